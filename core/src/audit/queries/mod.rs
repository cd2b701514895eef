//! Relations that change the words of a query.

mod judge;
mod searcher;
mod terms;
mod trial;

use async_trait::async_trait;

use self::judge::{Comparison, judge};
use self::searcher::Searcher;
use self::trial::{Kind, Trial, prepare};
use super::lists::shows_answer;
use super::universes::contrast::Contrast;
use super::universes::rule::Rule;
use super::universes::{FIRST_TURNS, TURNS, TURNS_FOR_RESULTS, input_name, page_limit, query_of, role};
use super::{Family, Fit, Session, Source, Stop, View};
use crate::relation::Relation;
use crate::report::{Outcome, Question};
use crate::t;

/// Relations that change the words of a query.
pub struct Queries;

#[async_trait(?Send)]
impl Family for Queries {
    fn fit(&self, relation: &Relation, view: &View) -> Fit {
        if view.page.search.is_none() {
            return Fit::No(t!("queries-no-search"));
        }
        let suggestion = query_of(view).or_else(|| terms::further_word(&view.page.items, &[]));
        let name = input_name(relation, "query").into();
        let question = Question { name, label: t!("queries-ask"), required: suggestion.is_none(), suggestion };
        Rule::refusal(relation).map_or(Fit::Offered(vec![question]), Fit::No)
    }

    /// A search box alone is not enough, since it is often drawn before the results.
    fn recognises(&self, view: &View) -> bool {
        view.page.search.is_some() && shows_answer(view)
    }

    async fn run(&self, relation: &Relation, source: &Source, session: &Session<'_>) -> Result<Outcome, Stop> {
        let kind = relation.input.first().map_or(Kind::WordOrder, Kind::of);
        let query = session.input(input_name(relation, "query")).map(str::to_owned).or_else(|| query_of(&source.view));
        let mut searcher =
            Searcher::new(session, &source.view, page_limit(relation, session, TURNS_FOR_RESULTS as u32));
        let outcome = match prepare(kind, query, &source.view, &mut searcher).await? {
            Err(reason) => Outcome::not_applicable(relation, reason),
            Ok(trial) => {
                let rule = Rule::of(relation, session);
                ask(&trial, &rule, &mut searcher).await?;
                let compare =
                    |query: &String| Comparison::of(&rule, searcher.answers(query), searcher.answers(&trial.follow_up));
                judge(relation, &rule, &trial, &trial.sources.iter().map(compare).collect::<Vec<_>>())
            }
        };
        Ok(Outcome { readings: searcher.searches.into_iter().map(|search| search.reading).collect(), ..outcome })
    }
}

/// Asks each source and the follow-up in turn, for as long as a difference remains to be confirmed.
async fn ask(trial: &Trial, rule: &Rule, searcher: &mut Searcher<'_>) -> Result<(), Stop> {
    for source in &trial.sources {
        for (turn, &follow_up) in TURNS[..TURNS_FOR_RESULTS].iter().enumerate() {
            let query = if follow_up { &trial.follow_up } else { source };
            if searcher.answers(query).len() > TURNS[..turn].iter().filter(|&&earlier| earlier == follow_up).count() {
                continue;
            }
            let open =
                || match Comparison::of(rule, searcher.answers(source), searcher.answers(&trial.follow_up)).contrast {
                    Contrast::Differ(_) => true,
                    Contrast::Unsteady => searcher.answers(&trial.follow_up).len() < 2,
                    _ => false,
                };
            if turn >= FIRST_TURNS && !open() {
                break;
            }
            match searcher.ask(query, role(turn, follow_up)).await {
                // What was confirmed before the budget ran out stands.
                Err(Stop::Budget(_)) if turn >= FIRST_TURNS => return Ok(()),
                asked => drop(asked?),
            }
        }
    }
    Ok(())
}

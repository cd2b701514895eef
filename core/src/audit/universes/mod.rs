//! Relations that ask as someone else: in another language, from another place, on a phone, on a sister domain,
//! or signed out. What the query and media families share with them is here too.

pub(super) mod address;
pub(super) mod contrast;
mod fetched;
mod judge;
pub(super) mod markup;
mod matching;
mod plan;
pub(super) mod pool;
mod prices;
pub(super) mod rule;
mod switch;
mod travel;
pub(super) mod words;

use async_trait::async_trait;

use self::contrast::Contrast;
use self::judge::{Comparison, Visit};
use self::plan::Plan;
use self::rule::Rule;
pub(super) use self::travel::query_of;
use self::travel::{Queries, Traveller};
use super::lists::shows_answer;
use super::{Family, Fit, Session, Source, Stop, View};
use crate::relation::{Generator, InputTransform, Relation, Universe};
use crate::report::{Outcome, Question, Verdict};
use crate::t;

/// Whether each reading is of the follow-up. The order is irregular, so that a site that takes turns between two
/// answers cannot keep step with it. The third is the control, which always runs.
pub(super) const TURNS: [bool; 12] = [false, true, false, false, true, true, false, true, true, false, false, true];
/// The readings that are always made.
pub(super) const FIRST_TURNS: usize = 3;
/// The readings after which other results are believed. Another price gets them all.
pub(super) const TURNS_FOR_RESULTS: usize = 8;

/// Relations that ask as someone else.
pub struct Universes;

/// The name of the input that the relation's generator asks for.
pub(super) fn input_name<'a>(relation: &'a Relation, usual: &'a str) -> &'a str {
    match &relation.generator {
        Generator::Ask(name) => name,
        _ => usual,
    }
}

/// How many pages of a list to read, so that `readings` of them fit this relation's share of the budget.
pub(super) fn page_limit(relation: &Relation, session: &Session, readings: u32) -> impl Fn(&View) -> u32 + use<> {
    let to_come = session.options().relations.iter().skip_while(|named| named.id != relation.id).count().max(1);
    let most = (session.loads_left() / to_come as u32 / readings).max(1);
    move |view| {
        let stated = view.page.stated_count.map_or(0, |count| count.value);
        // A list that cannot be read whole is only sampled.
        if stated > u64::from(most) * view.page.items.len() as u64 { most.min(2) } else { most }
    }
}

fn universe(relation: &Relation) -> Option<Universe> {
    match relation.input.first()? {
        InputTransform::AskAs(universe) => Some(*universe),
        _ => None,
    }
}

fn place_input(relation: &Relation, universe: Universe) -> &str {
    let usual = match universe {
        Universe::Language => "language",
        Universe::Domain => "domain",
        _ => "location",
    };
    input_name(relation, usual)
}

#[async_trait(?Send)]
impl Family for Universes {
    fn fit(&self, relation: &Relation, view: &View) -> Fit {
        let Some(universe) = universe(relation).filter(|_| self.recognises(view)) else {
            return Fit::No(t!("universes-no-list"));
        };
        if let Some(reason) = Rule::refusal(relation) {
            return Fit::No(reason);
        }
        let place = plan::question(universe, place_input(relation, universe), view);
        let translated = query_of(view).filter(|_| universe == Universe::Language);
        let query = translated.map(|query| Question {
            name: "query".into(),
            label: t!("universes-ask-query", query = query),
            ..Question::default()
        });
        Fit::Offered(place.into_iter().chain(query).collect())
    }

    fn recognises(&self, view: &View) -> bool {
        shows_answer(view)
    }

    async fn run(&self, relation: &Relation, source: &Source, session: &Session<'_>) -> Result<Outcome, Stop> {
        let universe = universe(relation).ok_or_else(|| Stop::Page(t!("universes-no-list")))?;
        let input = session.input(place_input(relation, universe));
        let plan = match Plan::new(universe, &source.view, input) {
            Err(stop) if input.is_none() => return Ok(Outcome::not_applicable(relation, stop.to_string())),
            plan => plan?,
        };
        let mut traveller = Traveller::new(session, &source.view, &plan, queries(&plan, &source.view, session).await);
        let mut visits = Vec::new();
        let mut explored = explore(relation, &plan, session, &mut traveller, &mut visits).await;
        if universe == Universe::SignedOut
            && traveller.way.is_none()
            && matches!(explored, Err(Stop::Page(_) | Stop::Browser(_)))
        {
            // A fetched page is compared only with a fetched one, since scripts may change what is shown.
            (traveller.fetching, visits) = (true, Vec::new());
            explored = explore(relation, &plan, session, &mut traveller, &mut visits).await;
        }
        traveller.finish().await;
        match explored {
            // What was confirmed before the budget ran out stands.
            Err(Stop::Budget(_)) if visits.len() >= FIRST_TURNS => {}
            explored => explored?,
        }
        if judge::stayed_there(&visits) {
            session.notice(t!("universes-notice-remembered", there = &plan.there));
        }
        let comparison = Comparison::of(&visits, &Rule::of(relation, session), universe).zip(traveller.way);
        let outcome = match comparison.map(|(comparison, way)| comparison.outcome(relation, &plan, way)) {
            None => Outcome::inconclusive(relation, t!("universes-unmatched", place = &plan.there)),
            Some(outcome) if outcome.verdict == Verdict::Holds && traveller.persona_failed => {
                Outcome::inconclusive(relation, t!("universes-persona-failed", place = &plan.there))
            }
            Some(outcome) => outcome,
        };
        Ok(Outcome { readings: visits.into_iter().map(|visit| visit.reading).collect(), ..outcome })
    }
}

/// The query on each side. In another language it is the person's own translation, the browser's, or the same.
async fn queries(plan: &Plan, view: &View, session: &Session<'_>) -> Queries {
    let shown = query_of(view);
    let (shown, given) = (shown.as_deref(), session.input("query").filter(|_| view.page.search.is_some()));
    let there = match (&plan.change, shown, given) {
        (Some(change), Some(query), None) if plan.universe == Universe::Language => {
            let codes = change.from.as_deref().and_then(words::language_of_tag).zip(words::language_of_tag(&change.to));
            match codes {
                Some((from, to)) => session.browser().translate(query, from, to).await,
                None => None,
            }
        }
        _ => given.map(str::to_owned),
    };
    let here = if plan.universe == Universe::Language { shown.or(given) } else { given.or(shown) }.map(str::to_owned);
    Queries { there: there.or_else(|| here.clone()), here }
}

/// Reads both sides in turn, for as long as a difference remains to be confirmed.
async fn explore(
    relation: &Relation,
    plan: &Plan,
    session: &Session<'_>,
    traveller: &mut Traveller<'_>,
    visits: &mut Vec<Visit>,
) -> Result<(), Stop> {
    let (rule, limit) = (Rule::of(relation, session), page_limit(relation, session, TURNS_FOR_RESULTS as u32 + 1));
    for (turn, there) in TURNS.into_iter().enumerate() {
        let mut as_far_as = None;
        if turn >= FIRST_TURNS {
            let Some(comparison) = Comparison::of(visits, &rule, plan.universe) else { break };
            let results_open = match comparison.results {
                Contrast::Differ(_) => turn < TURNS_FOR_RESULTS,
                Contrast::Unsteady => turn < 5,
                _ => false,
            };
            let first_gap = comparison.prices.gaps.iter().map(|gap| gap.page).min();
            if !results_open && first_gap.is_none() {
                break;
            }
            as_far_as = first_gap.filter(|_| !results_open && turn >= 5);
        }
        let pages = |view: &View| as_far_as.unwrap_or_else(|| limit(view));
        let mut reading = if there { traveller.there(pages).await? } else { traveller.here(pages).await? };
        reading.role = role(turn, there).into();
        visits.push(Visit { there, shallow: as_far_as.is_some(), reading });
    }
    Ok(())
}

/// A reading's part in the report.
pub(super) fn role(turn: usize, follow_up: bool) -> &'static str {
    match (turn, follow_up) {
        (_, true) => "follow-up",
        (0, false) => "source",
        (_, false) => "control",
    }
}

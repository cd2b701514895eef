//! Relations on directions and nearby searches.
//!
//! A [`planner::Planner`] or a [`finder::Finder`] asks the site in a working tab, [`judge`] compares
//! what was read, and one module for each relation holds its procedure and its findings.

mod finder;
mod judge;
mod mutual;
mod nudge;
mod planner;
mod pool;
mod swap;
mod trip;
mod typing;
mod via;
mod wording;

use async_trait::async_trait;

use self::judge::Rule;
use super::{Family, Fit, Persona, Session, Source, Stop, View};
use crate::read::route::{Directions, Nearby, Place, Point};
use crate::relation::{InputTransform, Relation};
use crate::report::{Finding, Outcome, Question, Verdict};
use crate::t;

/// Relations on directions and nearby searches.
pub struct Maps;

#[async_trait(?Send)]
impl Family for Maps {
    fn fit(&self, relation: &Relation, view: &View) -> Fit {
        let is_route = matches!(relation.input.as_slice(), [InputTransform::SwapEnds | InputTransform::AddStop]);
        let expect = relation.comparer.expect;
        let can_judge = match relation.input.as_slice() {
            [InputTransform::SearchFromResult] => judge::places::judges_pairs(expect),
            [InputTransform::Nudge(_)] => judge::places::judges_lists(expect),
            _ => judge::routes::judges(expect),
        };
        match (can_judge, is_route) {
            (false, _) => Fit::No(t!("maps-wrong-comparer")),
            (true, true) => fit_route(relation, view),
            (true, false) => fit_nearby(view),
        }
    }

    fn recognises(&self, view: &View) -> bool {
        directions(view).is_some() || nearby(view).is_some_and(|nearby| !nearby.places.is_empty())
    }

    async fn run(&self, relation: &Relation, source: &Source, session: &Session<'_>) -> Result<Outcome, Stop> {
        let rule = Rule::of(relation, session.options());
        match relation.input.as_slice() {
            [InputTransform::SwapEnds] => swap::run(relation, rule, source, session).await,
            [InputTransform::AddStop] => via::run(relation, rule, source, session).await,
            [InputTransform::Nudge(metres)] => nudge::run(relation, rule, f64::from(*metres), source, session).await,
            _ => mutual::run(relation, rule, source, session).await,
        }
    }
}

fn fit_route(relation: &Relation, view: &View) -> Fit {
    let shows_route = directions(view).is_some();
    if !shows_route && !Directions::can_be_asked(&view.document) {
        return Fit::No(t!("maps-no-route"));
    }
    let ends = ["from", "to"].into_iter().filter(|_| !shows_route).map(|name| question(name, true));
    let stop = (relation.input == [InputTransform::AddStop]).then(|| question("via", false));
    let questions: Vec<_> = ends.chain(stop).collect();
    if questions.is_empty() { Fit::Unasked } else { Fit::Offered(questions) }
}

/// Each follow-up is a new search, which a site may keep in the person's history.
fn fit_nearby(view: &View) -> Fit {
    match nearby(view) {
        Some(_) if directions(view).is_some() => Fit::No(t!("maps-no-nearby")),
        Some(nearby) if nearby.centre().is_some() || nearby.has_links() => Fit::Offered(Vec::new()),
        Some(_) => Fit::Offered(vec![question("location", finder::located(view).is_none())]),
        None if view.page.items.is_empty() && Nearby::is_announced(&view.document) => {
            Fit::Offered(vec![question("location", true)])
        }
        None => Fit::No(t!("maps-no-nearby")),
    }
}

fn question(name: &str, required: bool) -> Question {
    Question { name: name.to_owned(), label: t!(&format!("maps-ask-{name}")), required, ..Question::default() }
}

fn directions(view: &View) -> Option<Directions> {
    Directions::read(&view.document, &view.page)
}

fn nearby(view: &View) -> Option<Nearby> {
    Nearby::read(&view.document, &view.page)
}

/// The place that the person gave under this name. Their coordinates need no decimals.
fn given_place(session: &Session, name: &str) -> Option<Place> {
    session.input(name).map(|text| Point::parse(text).map_or_else(|| Place::parse(text), Place::from))
}

/// The person, at a point if one is given.
fn persona(point: Option<Point>) -> Persona {
    Persona { location: point.map(|point| (point.lat, point.lon)), ..Persona::default() }
}

/// The outcome of a relation with one check: violated if there is a finding, and else holding with this headline.
fn concluded(relation: &Relation, check: &str, finding: Option<Finding>, holds: String) -> Outcome {
    let (verdict, headline) = match &finding {
        Some(finding) => (Verdict::Violated, finding.summary.clone()),
        None => (Verdict::Holds, holds),
    };
    let checks = [(check.to_owned(), verdict)].into();
    Outcome { checks, findings: finding.into_iter().collect(), ..Outcome::new(relation, verdict, headline) }
}

//! From a judged price sort to what the person is told: the true cheapest, and how far it can be trusted.

use crate::answer::{Checker, Derivation, Pool, Pricing, Standing, calculate};
use crate::identity::Identities;
use crate::read::{Direction, Item};
use crate::relation::Relation;
use crate::relation::comparer::lists::{COMPLETENESS, Judgement, ORDERING, doubt_about, interval};
use crate::report::{Answer, Listing, Outcome, Severity, Trust, Verdict};
use crate::t;

/// What follow-up questions have established.
#[derive(Debug, Default)]
pub(super) struct Established {
    /// Whether a filter showed that nothing is cheaper, and that nothing is dearer.
    pub extremes: [bool; 2],
    pub capped: bool,
    /// Whether every part of a capped list fitted, if recovering was tried.
    pub recovered: Option<bool>,
}

/// What can be said from the first page.
pub(super) fn provisional(relation: &Relation, first: &Listing, pricing: Pricing) -> Outcome {
    let mut outcome = Outcome::new(relation, Verdict::Inconclusive, String::new());
    let pool = Pool::of([first], &Identities::learn([first]), pricing);
    if doubt_about([first].into_iter()).is_none() {
        outcome.headline = pool
            .first_firm(Direction::Ascending)
            .map_or_else(String::new, |item| t!("headline-so-far", price = pricing.text(item)));
        let cheapest = pool.first(Direction::Ascending).cloned();
        outcome.answer = Answer {
            trust: Trust::Approximate,
            cheapest,
            items: pool.to_items(),
            with_shipping: pricing == Pricing::Total,
            ..Answer::default()
        };
    }
    outcome
}

/// The outcome of a price sort. The sorted listings come first.
pub(super) fn conclude(
    relation: &Relation,
    judgement: Judgement,
    listings: Vec<Listing>,
    pricing: Pricing,
    established: Established,
) -> Outcome {
    let complete = judgement.holds(COMPLETENESS);
    let mut outcome = judgement.into_outcome(relation, ORDERING);
    // Notes do not make up for a sort that could not be judged.
    let unjudged = outcome.reasons.get(ORDERING).filter(|_| outcome.severity() < Some(Severity::Warning)).cloned();
    let usable = listings.iter().filter(|listing| listing.doubts.is_empty() || !listing.ask.narrows());
    let pool = Pool::of(usable.clone(), &Identities::learn(&listings), pricing);
    let stated = listings
        .iter()
        .filter(|listing| !listing.ask.narrows())
        .filter_map(|listing| listing.stated_count)
        .max_by_key(|count| count.value);
    let (read, least) = (pool.ordinary().count() as u64, stated.map_or(0, |count| interval(count).0));
    let has_all = match established.recovered {
        Some(all_fit) => all_fit && read >= least,
        None => {
            !established.capped
                && (complete || stated.is_some_and(|count| count.exact))
                && (read >= least
                    || complete && listings.iter().all(|listing| listing.size() <= Some(pool.to_items().len() as u64)))
        }
    };
    outcome.answer.items = pool.to_items();
    outcome.answer.with_shipping = pricing == Pricing::Total;
    outcome.answer.ranking = ranking(&outcome, &listings, &established);
    let unsure =
        doubt_about(usable).or_else(|| pool.first(Direction::Ascending).is_none().then(|| t!("sort-prices-unread")));
    if unsure.is_none() {
        [outcome.answer.cheapest, outcome.answer.dearest] =
            Direction::BOTH.map(|direction| pool.first(direction).cloned());
        (outcome.answer.trust, outcome.answer.basis) = trust(&outcome.answer.ranking, &listings, has_all, &established);
        outcome.headline = headline(&outcome, &pool, &listings, pricing);
    }
    outcome.answer.basis = outcome.answer.basis.take().or(unsure);
    outcome.headline = unjudged.unwrap_or(outcome.headline);
    let read_whole = has_all && (established.recovered.is_some() || listings.iter().any(Listing::read_to_end));
    outcome.coverage = Some(match stated.map(|count| count.value).filter(|stated| *stated > read) {
        _ if read_whole => t!("coverage-all", count = read),
        Some(stated) if established.recovered.is_some() => {
            t!("coverage-out-of-reach", count = read, stated = stated, left = stated - read)
        }
        Some(stated) => t!("coverage-of", count = read, stated = stated),
        None => t!("coverage-some", count = read),
    });
    outcome.readings = super::readings(listings);
    outcome
}

/// Each check counts for the lists that passed it, and each finding against those in which it marks something.
fn ranking(outcome: &Outcome, listings: &[Listing], established: &Established) -> Vec<Standing> {
    let mut checker = Checker::default();
    let sorted = listings.iter().filter(|listing| listing.ask.sort.is_some()).map(|listing| listing.ask.label());
    let held = outcome.checks.values().filter(|verdict| **verdict == Verdict::Holds);
    held.for_each(|_| checker.record(sorted.clone(), true));
    for finding in &outcome.findings {
        let sides = &finding.evidence.sides;
        let marks = |side: &&crate::report::Side| side.rows.iter().any(|row| row.marked);
        let blamed = sides.iter().filter(|side| {
            marks(side) != (finding.cause == "stray" || finding.cause == "missing")
                || !sides.iter().any(|side| marks(&side))
        });
        checker.record(blamed.map(|side| side.label.clone()), finding.severity == Severity::Note);
    }
    let proofs = Direction::BOTH.into_iter().zip(established.extremes).filter(|(_, settled)| *settled);
    for (direction, _) in proofs {
        let open_end = |listing: &&Listing| {
            if direction == Direction::Ascending { listing.ask.band.min } else { listing.ask.band.max }.is_none()
        };
        checker.record(
            listings.iter().filter(|listing| listing.ask.narrows()).rfind(open_end).map(|listing| listing.ask.label()),
            true,
        );
    }
    checker.ranking()
}

fn trust(
    ranking: &[Standing],
    listings: &[Listing],
    has_all: bool,
    established: &Established,
) -> (Trust, Option<String>) {
    let derive = |standing: &Standing| {
        let listing = listings.iter().find(|listing| listing.ask.label() == standing.output)?;
        let derivation = match listing.read_to_end() && !listing.count_changed && has_all {
            _ if listing.ask.narrows() => (established.extremes == [true; 2]).then_some(Derivation::Narrowed)?,
            true if standing.violated == 0 && listing.ask.direction() == Some(Direction::Ascending) => {
                Derivation::Equivalent
            }
            true => Derivation::Computed,
            false => (has_all && established.recovered.is_some()).then_some(Derivation::Computed)?,
        };
        Some((derivation, ()))
    };
    match calculate(ranking, derive).map(|calculated| calculated.derivation) {
        Some(Derivation::Equivalent) => (Trust::Confirmed, Some(t!("basis-equivalent"))),
        Some(Derivation::Computed) => (Trust::Confirmed, Some(t!("basis-computed"))),
        Some(Derivation::Narrowed) => (Trust::Confirmed, Some(t!("basis-narrowed"))),
        None if established.extremes[0] => (Trust::Approximate, Some(t!("basis-cheapest-only"))),
        None => (Trust::Approximate, Some(t!("basis-sample"))),
    }
}

fn headline(outcome: &Outcome, pool: &Pool, listings: &[Listing], pricing: Pricing) -> String {
    let shown_first = |direction| {
        let listing = listings.iter().find(|listing| listing.ask.direction() == Some(direction))?;
        listing.items().find(|item| !item.sponsored && pricing.cost(item).is_some())
    };
    // What the list shows first is quoted only if it is a firm price too, and a worse one.
    let beaten = |direction| {
        let (best, shown) = (pool.first_firm(direction)?, shown_first(direction)?);
        let better = if direction == Direction::Ascending {
            pricing.cost(best) < pricing.cost(shown)
        } else {
            pricing.cost(best) > pricing.cost(shown)
        };
        (better && shown.price_kind == crate::read::PriceKind::Fixed).then(|| (pricing.text(best), pricing.text(shown)))
    };
    let Some(cheapest) = pool.first_firm(Direction::Ascending) else {
        return if outcome.severity() > Some(Severity::Note) {
            outcome.headline.clone()
        } else {
            t!("headline-right-unpriced")
        };
    };
    let undercut =
        pool.first(Direction::Ascending).is_some_and(|lowest: &Item| pricing.cost(lowest) < pricing.cost(cheapest));
    let what = match (undercut, outcome.answer.trust) {
        (true, _) => t!("headline-cheapest-firm"),
        (false, Trust::Confirmed) => t!("headline-cheapest"),
        (false, _) => t!("headline-cheapest-found"),
    };
    let price = pricing.text(cheapest);
    let Some(gravest) = outcome.findings.first().filter(|finding| finding.severity > Severity::Note) else {
        return t!("headline-right", what = what, price = price);
    };
    match (beaten(Direction::Ascending), beaten(Direction::Descending)) {
        (Some((_, shown)), _) => t!("headline-cheaper", what = what, price = price, shown = shown),
        (_, Some((dearest, shown))) => {
            t!("headline-dearer", what = what, price = price, dearest = dearest, shown = shown)
        }
        _ => t!("headline-but", what = what, price = price, check = &gravest.check),
    }
}

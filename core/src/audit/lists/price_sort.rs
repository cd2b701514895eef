//! The price sort: read both directions, judge, confirm, and find the true cheapest.

use futures::future::join;
use itertools::Itertools;

use super::asker::Asker;
use super::better_answer::{Established, conclude};
use super::extremes::positions_served;
use super::reading::Depth;
use super::shelf::Serving;
use super::sorting::not_offered;
use crate::answer::Pricing;
use crate::audit::Stop;
use crate::read::{Direction, SortKey, SortOption};
use crate::relation::Relation;
use crate::relation::comparer::lists::{CHECKS, COMPLETENESS, COUNT, Judgement, ORDERING, judge_price};
use crate::report::{Ask, Listing, OfferKind, Outcome};
use crate::t;

/// How many pages are read at each end of a long list.
const END_PAGES: u32 = 3;
/// What a correct list of any length may cost, where its last page can be addressed.
const TARGET_LOADS: u32 = 16;
/// Loads that reading leaves for confirming and for the filter.
const RESERVE: u32 = 4;
/// Loads that reading more than is needed leaves for that, and for other relations.
const WIDE_RESERVE: u32 = 14;

/// Whether an option sorts by what one pays.
pub(super) fn is_by_price(option: &SortOption) -> bool {
    matches!(option.key, SortKey::Price | SortKey::TotalPrice)
}

/// Runs the relation.
pub(super) async fn run(asker: Asker<'_>, relation: &Relation) -> Result<Outcome, Stop> {
    let Some(key) = key_to_flip(&asker.sorts(&is_by_price).await?) else {
        return Ok(Outcome::not_applicable(relation, t!("fit-no-price-sort")));
    };
    Ok(audit(asker, relation, &key).await)
}

/// The sort in force, else one that goes both ways, and the plain price before the total.
fn key_to_flip(options: &[SortOption]) -> Option<SortKey> {
    let both_ways = |key: &SortKey| {
        options.iter().filter(|option| option.key == *key).map(|option| option.direction).unique().count() > 1
    };
    let rank = |option: &&SortOption| (!both_ways(&option.key), !option.control.active, option.key != SortKey::Price);
    options.iter().filter(|option| is_by_price(option)).min_by_key(rank).map(|option| option.key.clone())
}

async fn audit(asker: Asker<'_>, relation: &Relation, key: &SortKey) -> Outcome {
    let pricing = Pricing::of(key);
    let (mut listings, stop) = read_both_ways(asker, relation, key).await;
    let directions = listings.len();
    listings.push(asker.own_listing());
    if let Some(stop) = stop {
        let judgement = Judgement::inconclusive(&CHECKS, &stop.to_string());
        return conclude(relation, judgement, listings, pricing, Established::default());
    }

    let first_look = judge_price(&listings);
    let mut established = Established::default();
    let whole_and_right = directions == 2
        && listings[..2].iter().all(Listing::read_to_end)
        && [COUNT, COMPLETENESS, ORDERING].iter().all(|check| first_look.holds(check));
    if !whole_and_right && !listings[..directions].iter().any(|listing| !listing.doubts.is_empty()) {
        for (direction, settled) in Direction::BOTH.into_iter().zip(&mut established.extremes) {
            *settled = asker.settle_extreme(&mut listings, direction, pricing).await == Ok(true);
        }
    }
    // In a sample, a result that is elsewhere looks like one that is missing, and sections like disorder.
    let second_look = judge_price(&listings);
    if ["stray", "missing", "runs"].iter().any(|cause| second_look.has_cause(cause)) && !second_look.has_cause("cap") {
        read_whole(asker, &mut listings[..directions]).await;
    }

    let mut judgement = asker.confirm(&mut listings, &judge_price).await;
    if judgement.has_cause("cap") {
        established.capped = true;
        judge_beneath_cap(asker, &listings, key, &mut judgement).await;
    }
    let at_fault = judgement.is_open(ORDERING) || judgement.suspicions.iter().any(|suspicion| suspicion.accuses());
    if asker.session.options().recover || (at_fault && !established.capped && established.extremes != [true; 2]) {
        read_whole(asker, &mut listings[..1]).await;
    }
    if established.capped {
        established.recovered = recover_or_offer(asker, &mut listings).await;
    }
    conclude(relation, judgement, listings, pricing, established)
}

/// The directions that the site offers, ascending first, and what stopped the reading short.
async fn read_both_ways(asker: Asker<'_>, relation: &Relation, key: &SortKey) -> (Vec<Listing>, Option<Stop>) {
    let mut listings = Direction::BOTH.map(|direction| {
        let ask = Ask::sorted(key, direction);
        asker.shelf().listing(&ask).unwrap_or(Listing { ask, ..Listing::default() })
    });
    // The first load of the person's page counts towards the target.
    let began = asker.session.loads().saturating_sub(1);
    let [ascending, descending] = &mut listings;
    let offered = |read: Result<(), Stop>| read.or_else(|stop| if stop == not_offered() { Ok(()) } else { Err(stop) });
    let read = async {
        asker.session.announce(t!("activity-sorting", list = ascending.ask.label()));
        offered(asker.extend(ascending, Depth::head(1)).await)?;
        let rises = !ascending.batches.is_empty();
        if rises {
            asker.session.preview(super::better_answer::provisional(relation, ascending, Pricing::of(key)));
        }
        if rises && asker.shelf().serving.get() == Serving::ByAddress {
            let heads = Depth::head(END_PAGES);
            let (one, other) = join(asker.extend(ascending, heads), asker.extend(descending, heads)).await;
            one.and(offered(other))?;
        }
        let walk = ascending.last_page() + asker.session.loads_left().saturating_sub(RESERVE) / 2;
        // A control with no direction of its own takes a load more to be flipped.
        let flipping = u32::from(
            asker.person().sorting.options.iter().any(|option| option.key == *key && option.direction.is_none())
                && descending.batches.is_empty(),
        );
        if rises {
            let pages =
                allowance(asker, began).saturating_sub(flipping) + ascending.last_page() + descending.last_page();
            let depth = depth_within(pages.div_ceil(2).saturating_sub(ascending.last_page()), ascending, walk);
            asker.extend(ascending, depth).await?;
        }
        let depth = match ascending.end.is_reached() {
            // With one far end unread, the other has nothing to be compared with.
            false if rises => Depth::head(END_PAGES),
            ended => Depth {
                hint: ended.then(|| ascending.last_page()),
                ..depth_within(
                    allowance(asker, began).saturating_sub(flipping),
                    descending,
                    walk.max(ascending.last_page() + 2),
                )
            },
        };
        asker.session.announce(t!("activity-sorting", list = descending.ask.label()));
        offered(asker.extend(descending, depth).await)
    };
    let stop = read.await.err();
    let listings: Vec<_> = listings.into_iter().filter(|listing| !listing.batches.is_empty()).collect();
    // A spent budget leaves a smaller sample, which can still be judged.
    let stop = stop.filter(|stop| !matches!(stop, Stop::Budget(_)) || listings.len() < 2);
    let stop = stop.or_else(|| listings.is_empty().then(|| Stop::Page(t!("sort-no-effect"))));
    (listings, stop)
}

/// The loads that reading a correct list may still take, so that with all that follows it stays within the target.
fn allowance(asker: Asker<'_>, began: u32) -> u32 {
    let filters = asker.person().price_filter.is_some();
    let restoring = match asker.shelf().serving.get() {
        Serving::ByAddress => u32::from(filters),
        _ => {
            2 + u32::from(
                asker.person().sorting.options.iter().any(|option| is_by_price(option) && option.direction.is_none()),
            )
        }
    };
    (began + TARGET_LOADS).saturating_sub(asker.session.loads() + 2 * u32::from(filters) + restoring)
}

/// How deep to read a direction with this many loads. The pages farthest from an end give way first.
fn depth_within(loads: u32, read: &Listing, walk: u32) -> Depth {
    let pages = loads + read.last_page();
    let head = pages.saturating_sub(1).clamp(2, END_PAGES);
    Depth { head, tail: pages.saturating_sub(head).clamp(1, END_PAGES), walk, hint: None }
}

/// Reads the pages that a sample left out, if the budget covers them all.
async fn read_whole(asker: Asker<'_>, listings: &mut [Listing]) {
    let unread =
        |listing: &Listing| listing.end.is_reached().then(|| listing.last_page() - listing.batches.len() as u32);
    let affordable = listings
        .iter()
        .map(unread)
        .sum::<Option<u32>>()
        .is_some_and(|pages| pages + WIDE_RESERVE <= asker.session.loads_left());
    for listing in listings.iter_mut().filter(|_| affordable || asker.session.options().recover) {
        asker.session.announce(t!("activity-sorting", list = listing.ask.label()));
        if asker.extend(listing, Depth::head(u32::MAX)).await.is_err() {
            break;
        }
    }
}

/// A cap hides each direction's far end, so sections and ties are judged in a part of the list that fits.
async fn judge_beneath_cap(asker: Asker<'_>, listings: &[Listing], key: &SortKey, judgement: &mut Judgement) {
    let second_page = listings[0]
        .batches
        .get(1)
        .and_then(|batch| batch.items.iter().find_map(|item| Pricing::Price.cost(item).filter(|_| !item.sponsored)));
    let can_filter = asker.person().price_filter.as_ref().is_some_and(|filter| filter.max.is_some());
    let Some(bound) =
        second_page.filter(|_| can_filter && judgement.holds(ORDERING) && asker.session.loads_left() >= WIDE_RESERVE)
    else {
        return;
    };
    let mut narrowed = Vec::new();
    for direction in Direction::BOTH {
        let ask = Ask { sort: Some((key.clone(), direction)), ..Ask::priced(None, Some(bound.ceil())) };
        match asker.read(&ask, Depth::head(END_PAGES)).await {
            Ok(listing) if listing.is_whole() => narrowed.push(listing),
            _ => return,
        }
    }
    let mut beneath = asker.confirm(&mut narrowed, &judge_price).await.without(&[COUNT, COMPLETENESS]);
    beneath.suspicions.retain(|suspicion| !judgement.has_cause(&suspicion.finding.cause));
    judgement.absorb(beneath);
}

/// Gives whether every hidden result was recovered, if that was asked for.
async fn recover_or_offer(asker: Asker<'_>, listings: &mut Vec<Listing>) -> Option<bool> {
    let cap = positions_served(&listings[0]) as u64;
    if asker.session.options().recover {
        return Some(asker.recover(listings, cap).await == Ok(true));
    }
    let page_size = listings[0].batches[0].items.len().max(1) as u64;
    let total = listings[0].stated_count.map_or(0, |count| count.value).max(2 * cap);
    // Parts come out about half full, and each costs a look and a last page that is not full.
    let loads = total / page_size + 8 * total.div_ceil(cap.max(1)) + u64::from(asker.session.loads());
    if asker.person().price_filter.is_some() || !asker.person().facets.is_empty() {
        asker.offer(OfferKind::Recover(u32::try_from(loads).unwrap_or(u32::MAX)), "recover");
    }
    None
}

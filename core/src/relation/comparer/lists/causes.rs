//! What a site might have sorted by, if not by the prices that it shows.

use rust_decimal::Decimal;

use super::lineup::{Entry, Lineup};
use super::monotone::Span;
use super::sections::{Lane, Ranker, disorder};
use crate::answer::Pricing;
use crate::identity::amount;
use crate::ordered::ordered_set;
use crate::read::{Direction, Item, PriceKind};
use crate::report::Severity;

/// The value shown, and nothing else.
pub fn as_shown(lineup: &Lineup, entry: &Entry) -> Span {
    Span::exactly(lineup.rank(entry))
}

/// Any price that the card itself shows or implies: a range, a coupon, the dearer variants of a "from" price.
pub fn as_the_card_allows(lineup: &Lineup, entry: &Entry) -> Span {
    let (item, shown) = (entry.item, entry.value.unwrap_or_default());
    let moved_to = |price: Option<Decimal>| {
        price.map(|price| shown.saturating_add(price.saturating_sub(amount(item).unwrap_or_default())))
    };
    let descending = lineup.direction() == Direction::Descending;
    let open_ended = item.price_kind == PriceKind::Bid || (item.price_kind == PriceKind::From && descending);
    let (top, coupon) = (moved_to(item.price_high), moved_to(item.conditional_price));
    let high = if open_ended { Decimal::MAX } else { top.unwrap_or(shown).max(coupon.unwrap_or(shown)) };
    let likely = top.filter(|_| descending).unwrap_or(shown);
    lineup.span(coupon.unwrap_or(shown).min(shown), likely, high.max(shown))
}

/// The cause under which the disorder all but vanishes, with the severity that it deserves.
pub fn explain(lanes: &[Lane], pricing: Pricing) -> Option<(&'static str, Severity)> {
    let before = disorder(lanes, &as_the_card_allows);
    let explains = |ranker: &Ranker| disorder(lanes, ranker) * 5 < before;
    let any = |has: fn(&Item) -> bool| lanes.iter().flat_map(Lane::entries).any(|entry| has(entry.item));
    let by = |value: fn(&Item) -> Option<Decimal>| {
        explains(&|lineup, entry| {
            value(entry.item).map_or_else(|| as_shown(lineup, entry), |value| Span::exactly(lineup.signed(value)))
        })
    };
    let error = |cause| Some((cause, Severity::Error));
    match pricing {
        Pricing::Price if any(|item| item.shipping.is_some()) && disorder(lanes, &with_shipping) == 0 => {
            return Some(("shipping", Severity::Note));
        }
        Pricing::Total if by(amount) => return error("shipping-ignored"),
        _ => {}
    }
    if any(|item| item.list_price.is_some()) && explains(&up_to_list_price) {
        return error("list-price");
    }
    if any(|item| item.price_kind == PriceKind::From) && explains(&by_any_variant) {
        return error("variant");
    }
    if [written, plain].into_iter().any(|text| explains(&as_text(lanes, text))) {
        return error("text-order");
    }
    if by(|item| amount(item).map(|price| price.floor())) {
        return error("whole-units");
    }
    let commas_dropped = |item: &Item| written(item).replace(',', "").parse().ok();
    let cut_at_separator =
        |item: &Item| written(item).split([',', ' ', '\u{a0}', '\u{202f}', '\'']).next()?.parse().ok();
    (by(commas_dropped) || by(cut_at_separator)).then_some(("separator", Severity::Error))
}

fn with_shipping(lineup: &Lineup, entry: &Entry) -> Span {
    let total = Pricing::Total.cost(entry.item);
    total.map_or_else(|| as_the_card_allows(lineup, entry), |total| Span::exactly(lineup.signed(total)))
}

fn up_to_list_price(lineup: &Lineup, entry: &Entry) -> Span {
    let shown = entry.value.unwrap_or_default();
    entry.item.list_price.map_or_else(|| as_the_card_allows(lineup, entry), |list| lineup.span(shown, list, list))
}

fn by_any_variant(lineup: &Lineup, entry: &Entry) -> Span {
    let shown = entry.value.unwrap_or_default();
    match entry.item.price_kind {
        PriceKind::From => lineup.span(shown, shown, Decimal::MAX),
        _ => as_the_card_allows(lineup, entry),
    }
}

/// Ranks results by a text of theirs, character by character.
pub fn as_text<F: Fn(&Item) -> String>(lanes: &[Lane], text: F) -> impl Fn(&Lineup, &Entry) -> Span + use<F> {
    let texts = ordered_set(lanes.iter().flat_map(Lane::entries).map(|entry| text(entry.item)));
    move |lineup, entry| Span::exactly(lineup.signed(texts.binary_search(&text(entry.item)).unwrap_or_default().into()))
}

/// The first number of a price as the page writes it, separators and all.
fn written(item: &Item) -> String {
    let number = item.price_text.chars().skip_while(|character| !character.is_ascii_digit());
    let number: String = number
        .take_while(|character| character.is_ascii_digit() || ".,' \u{a0}\u{202f}".contains(*character))
        .collect();
    number.trim_end().to_owned()
}

fn plain(item: &Item) -> String {
    amount(item).map(|price| price.normalize().to_string()).unwrap_or_default()
}

//! The main list: which elements are its results, and what each says.

mod card;
mod choose;
mod groups;
mod identity;
mod marks;
mod price;
mod role;
mod single;
mod table;

use std::collections::HashSet;

use card::Card;
pub use choose::{Candidates, Signs};
pub use groups::{Group, are_alike, could_be_card};
use itertools::Itertools;
use price::Prices;
use rust_decimal::Decimal;
pub use table::{Column, Table};

use super::outline::{Id, Outline, Placed, Role};
use super::words::{Hint, Term};
use super::{Doubt, Item, NumberFormat, PriceKind};
use crate::ordered::{Ordered, ordered};

/// How many of a card's figures are weighed.
const MOST_FIGURES: usize = 24;

/// A list, read.
#[derive(Default)]
pub struct List {
    pub items: Vec<Item>,
    pub format: NumberFormat,
    pub doubts: Vec<Doubt>,
}

/// Reads the cards of a group. `taught` are the elements that a person named as prices.
pub fn read(outline: &Outline, group: &Group, taught: Option<&[Id]>, sorts_by_price: bool) -> List {
    let table = group.cards.first().and_then(|&row| Table::of(outline, row));
    let fits = |&card: &Id| table.as_ref().is_none_or(|table| table.fits(outline, card));
    let cards: Vec<_> = group.cards.iter().copied().filter(fits).collect();
    let price_column = table.as_ref().and_then(|table| Some((table, table.price_column()?.header)));
    let lacks_prices = sorts_by_price && table.is_none() && cards.iter().all(|&card| outline.figures(card).is_empty());
    let unsigned = lacks_prices.then(|| unsigned_prices(outline, &cards)).flatten();
    let taught = taught.or(unsigned.as_deref());
    let figures_of = |&card: &Id| {
        let mut figures = match (taught, price_column) {
            (Some(taught), _) => named_figures(
                outline,
                taught[taught.partition_point(|&id| id < card)..]
                    .iter()
                    .copied()
                    .take_while(|&id| outline.contains(card, id)),
            ),
            (_, Some((table, header))) => named_figures(
                outline,
                table.cells(outline, card).filter(|(column, _)| column.header == header).map(|(_, cell)| cell),
            ),
            _ => outline.figures(card).to_vec(),
        };
        figures.truncate(MOST_FIGURES);
        figures
    };
    let figures: Vec<_> = cards.iter().map(figures_of).collect();
    let prices = Prices::new(outline, &cards, &figures, taught.is_some() || price_column.is_some());
    let read_card = |(index, &card)| Card::read(outline, card, table.as_ref(), &prices, index);
    let mut cards: Vec<_> = cards.iter().enumerate().map(read_card).collect();
    drop_tiles(outline, &mut cards);
    name_sections(outline, &mut cards);
    let doubts = prices.doubts(cards.iter().map(|card| card.index)).collect();
    let mut items: Vec<_> = cards.into_iter().map(|card| card.item).collect();
    drop_shared_identities(&mut items);
    mark_placeholders(&mut items);
    List { items, format: prices.format, doubts }
}

/// The elements that show prices whose sign is a picture: in every card, one bare number with cents.
fn unsigned_prices(outline: &Outline, cards: &[Id]) -> Option<Vec<Id>> {
    let only_price = |&card: &Id| {
        let is_bare = |placed: &Placed| {
            placed.figure.number.decimals() == 2 && outline.flowed(placed.owner).len() == placed.figure.span.len()
        };
        let is_other = |placed: &Placed| {
            outline.near(placed.owner, 2, Hint::Struck) || outline.near(placed.owner, 2, Hint::Rating)
        };
        outline.numbers_in(card).into_iter().filter(|placed| is_bare(placed) && !is_other(placed)).exactly_one().ok()
    };
    let prices: Vec<_> = cards.iter().map(only_price).collect::<Option<_>>()?;
    // Ratings look the same, but stay under ten.
    prices
        .iter()
        .any(|placed| placed.figure.amount(NumberFormat::Unknown) > Decimal::TEN)
        .then(|| prices.iter().map(|placed| placed.owner).collect())
}

/// The figures of elements that are known to hold a price, so that it needs no sign.
fn named_figures(outline: &Outline, elements: impl Iterator<Item = Id>) -> Vec<Placed> {
    let of_element =
        |id| if outline.figures(id).is_empty() { outline.numbers_in(id) } else { outline.figures(id).to_vec() };
    let mut figures: Vec<_> = elements.flat_map(of_element).collect();
    figures.order_by_key(|placed| placed.figure.span.start);
    figures.dedup_by_key(|placed| placed.figure.span.start);
    figures
}

/// Drops placeholders, and promotions that sit in the grid but are not built like the results.
fn drop_tiles(outline: &Outline, cards: &mut Vec<Card>) {
    cards.retain(|card| !card.item.title.is_empty() || card.item.price.is_some());
    let priced: Vec<_> = cards.iter().filter(|card| card.item.price.is_some()).collect();
    if priced.len() * 2 <= cards.len() {
        return;
    }
    let usual_depths = [0, 1]
        .map(|part| ordered(priced.iter().map(|card| card.depths[part])).get(priced.len() / 2).copied().unwrap_or(0));
    let is_usual =
        |card: &Card| !card.is_strip && (0..2).any(|part| card.depths[part].abs_diff(usual_depths[part]) <= 2 - part);
    let usual = priced.iter().filter(|card| is_usual(card)).step_by(priced.len().div_ceil(12));
    let models: Vec<_> = usual.map(|card| outline[card.id].shape).collect();
    // A template that many results share is the site's second one, not a promotion.
    let is_rare = priced.iter().filter(|card| !is_usual(card)).count() * 5 <= priced.len();
    cards.retain(|card| {
        let resembles = |needed| models.iter().any(|&model| model.likeness(outline[card.id].shape) >= needed);
        let explains_itself = || card.item.sold_out || outline.phrase(card.id).has(Term::OnRequest);
        match card.item.price {
            Some(_) => is_usual(card) || !is_rare || resembles(0.8),
            None => resembles(if is_usual(card) { 0.45 } else { 0.7 }) || explains_itself(),
        }
    });
}

/// Gives results the heading that stands between them and those before.
fn name_sections(outline: &Outline, cards: &mut [Card]) {
    let (mut section, mut previous_end) = (None, None);
    for Card { id: card, item, .. } in cards {
        let is_heading = |&id: &Id| {
            let node = &outline[id];
            let is_bare = || {
                outline.upward(id).take_while(|&outer| !outline.contains(outer, *card)).all(|outer| {
                    outline[outer].text.len() < 200
                        && !outline[outer].holds.has(Role::Link)
                        && !outline[outer].holds.has(Role::Image)
                })
            };
            !node.hidden
                && !node.text.is_empty()
                && node.end <= *card
                && (node.role == Role::Heading || node.hints.has(Hint::Title))
                && is_bare()
        };
        if let Some(heading) = previous_end.and_then(|end| (end..*card).find(is_heading)) {
            section = Some(outline.text(heading));
        }
        item.section.clone_from(&section);
        previous_end = Some(outline[*card].end);
    }
}

/// An id or an address that all results share, whatever their names, is that of the list.
fn drop_shared_identities(items: &mut [Item]) {
    let [first, rest @ ..] = &*items else { return };
    if items.iter().map(|item| &item.title).collect::<HashSet<_>>().len() < 3 {
        return;
    }
    let (same_id, same_url) =
        (rest.iter().all(|item| item.product_id == first.product_id), rest.iter().all(|item| item.url == first.url));
    for item in items {
        item.product_id.take_if(|_| same_id);
        item.url.take_if(|_| same_url);
    }
}

/// A price of 0 that is not called free, or of 1 among prices in the thousands, stands for "ask us".
fn mark_placeholders(items: &mut [Item]) {
    let mut amounts: Vec<_> = items
        .iter()
        .filter_map(|item| Some(item.price.as_ref()?.amount))
        .filter(|&amount| amount > Decimal::ONE)
        .collect();
    amounts.order();
    let is_dear = amounts.get(amounts.len() / 2).is_some_and(|&median| median >= Decimal::from(500));
    for item in items
        .iter_mut()
        .filter(|item| item.price_kind == PriceKind::Fixed && item.price_text.contains(char::is_numeric))
    {
        if item.price.as_ref().is_some_and(|price| price.amount.is_zero() || is_dear && price.amount == Decimal::ONE) {
            item.price_kind = PriceKind::Placeholder;
        }
    }
}

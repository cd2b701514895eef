//! The main list: which elements are its results, and what each says.

mod choose;
mod groups;
mod identity;
mod marks;
mod price;
mod role;
mod table;

use std::collections::HashSet;

pub use choose::{Candidates, Signs};
pub use groups::{Group, are_alike, could_be_card};
use price::Prices;
use rust_decimal::Decimal;
pub use table::{Column, Table};

use super::outline::{Id, Outline, Placed, Role};
use super::words::{Hint, Term, letters};
use super::{Doubt, Item, NodeId, NumberFormat, PriceKind};

/// The longest [`Item::text`], in characters.
const LONGEST_TEXT: usize = 400;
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
pub fn read(outline: &Outline, group: &Group, taught: Option<&[Id]>) -> List {
    let table = group.cards.first().and_then(|&row| Table::of(outline, row));
    let fits = |&card: &Id| table.as_ref().is_none_or(|table| table.fits(outline, card));
    let cards: Vec<_> = group.cards.iter().copied().filter(fits).collect();
    let price_column = table.as_ref().and_then(|table| Some((table, table.price_column()?.header)));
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
    let mut items: Vec<_> = cards
        .iter()
        .enumerate()
        .map(|(index, &card)| (card, item(outline, card, table.as_ref(), |item| prices.fill(index, item))))
        .collect();
    drop_tiles(outline, &mut items);
    name_sections(outline, &mut items);
    let mut items: Vec<_> = items.into_iter().map(|(_, item)| item).collect();
    drop_shared_identities(&mut items);
    mark_placeholders(&mut items);
    List { items, format: prices.format, doubts: prices.doubts().collect() }
}

/// The figures of elements that are known to hold a price, so that it needs no sign.
fn named_figures(outline: &Outline, elements: impl Iterator<Item = Id>) -> Vec<Placed> {
    let of_element =
        |id| if outline.figures(id).is_empty() { outline.numbers_in(id) } else { outline.figures(id).to_vec() };
    let mut figures: Vec<_> = elements.flat_map(of_element).collect();
    figures.sort_by_key(|placed| placed.figure.span.start);
    figures.dedup_by_key(|placed| placed.figure.span.start);
    figures
}

fn item(outline: &Outline, card: Id, table: Option<&Table>, fill_prices: impl Fn(&mut Item)) -> Item {
    let title_cell = table.and_then(|table| title_cell(outline, table, card));
    let mut identity = identity::identity(outline, title_cell.unwrap_or(card));
    if title_cell.is_some() && identity.url.is_none() {
        identity.url = identity::identity(outline, card).url;
    }
    let text = outline.flowed(card);
    let mut item = Item {
        product_id: identity::product_id(outline, card, identity.url.as_ref()),
        title: identity.title,
        url: identity.url,
        text: super::flow::plain(&text[..text.floor_char_boundary(LONGEST_TEXT * 4)])
            .chars()
            .take(LONGEST_TEXT)
            .collect(),
        node: NodeId::of(outline[card].element),
        ..Item::default()
    };
    fill_prices(&mut item);
    marks::fill(outline, card, identity.element, &mut item);
    for (column, cell) in
        table.iter().flat_map(|table| table.cells(outline, card)).filter(|(column, _)| !column.name.is_empty())
    {
        let text = outline.text(cell);
        if column.phrase.is(Term::Identifier) && !text.is_empty() {
            item.product_id.get_or_insert_with(|| text.clone());
        } else if column.phrase.is(Term::Shipping) {
            item.shipping = super::parse_price(&text, NumberFormat::Unknown).map(|price| price.amount);
        } else if title_cell == Some(cell) && item.title.is_empty() {
            item.title.clone_from(&text);
        }
        item.fields.insert(column.name.clone(), text);
    }
    item
}

/// The cell that names a row: by its header, else the first with a link, else the first with words.
fn title_cell(outline: &Outline, table: &Table, row: Id) -> Option<Id> {
    let cells = || {
        table.cells(outline, row).filter(|&(column, cell)| {
            !column.phrase.is(Term::Identifier) && !column.phrase.has(Term::Price) && letters(outline.flowed(cell)) > 1
        })
    };
    let is_named = |(column, _): &(&Column, Id)| column.phrase.has(Term::ByName) || column.phrase.is(Term::Results);
    let is_linked = |&(_, cell): &(&Column, Id)| {
        outline[cell].holds.has(Role::Link)
            && outline.phrase(cell).letters_beside(&[Term::Boilerplate, Term::Buy, Term::Harm, Term::HarmAlone]) > 4
    };
    cells().find(is_named).or_else(|| cells().find(is_linked)).or_else(|| cells().next()).map(|(_, cell)| cell)
}

/// Drops placeholders, and promotions that sit in the grid but lack the price and the shape of a result.
fn drop_tiles(outline: &Outline, items: &mut Vec<(Id, Item)>) {
    items.retain(|(_, item)| !item.title.is_empty() || item.price.is_some());
    let priced: Vec<_> = items.iter().filter(|(_, item)| item.price.is_some()).map(|&(card, _)| card).collect();
    if priced.len() * 2 <= items.len() {
        return;
    }
    let models: Vec<_> = priced.iter().step_by(priced.len().div_ceil(12)).map(|&card| outline[card].shape).collect();
    items.retain(|(card, item)| {
        let explains_itself = || item.sold_out || outline.phrase(*card).has(Term::OnRequest);
        item.price.is_some()
            || models.iter().any(|&model| model.likeness(outline[*card].shape) >= 0.5)
            || explains_itself()
    });
}

/// Gives results the heading that stands between them and those before.
fn name_sections(outline: &Outline, items: &mut [(Id, Item)]) {
    let (mut section, mut previous_end) = (None, None);
    for (card, item) in items {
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
    amounts.sort_unstable();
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

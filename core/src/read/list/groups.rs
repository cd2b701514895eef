//! Finding the runs of like elements on a page, and how much each looks like a list of results.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::table::Table;
use crate::ordered::Ordered;
use crate::read::Template;
use crate::read::outline::{Id, Outline, Role};
use crate::read::words::{Hint, Term, letters};

/// How many unlike kinds of child are told apart under one parent.
const MOST_CLUSTERS: usize = 24;
/// How many members stand for a group when it is scored.
const SAMPLE: usize = 24;
/// The longest text of one result, in bytes.
const LONGEST_CARD: usize = 12_000;

/// Like elements, in page order. None holds another.
#[derive(Clone, Debug)]
pub struct Group {
    pub cards: Vec<Id>,
    /// How much it looks like the page's main list.
    pub score: f32,
    /// The share of its cards that show a price.
    pub priced: f32,
    /// Whether it stands where main lists do not: in a carousel, a menu, a strip of recommendations.
    pub aside: bool,
}

/// Every group, the likeliest first.
pub fn groups(outline: &Outline) -> Vec<Group> {
    // Rows of one grid hold the same kind of card in the same kind of parent.
    let mut merged = IndexMap::<_, Vec<Id>>::new();
    for parent in outline.all().filter(|&parent| !outline[parent].hidden && outline[parent].end > parent + 2) {
        for cluster in clusters(outline, parent).into_iter().filter(|cluster| cluster.len() > 1) {
            let card = &outline[cluster[cluster.len() / 2]];
            let key = (outline[parent].kind, card.kind, card.depth, is_aside(outline, cluster[0]));
            merged.entry(key).or_default().extend(cluster);
        }
    }
    let parts = merged
        .into_iter()
        .flat_map(|((.., aside), cards)| neighbourhoods(outline, cards).into_iter().map(move |cards| (cards, aside)));
    let mut groups: Vec<_> = parts.map(|(cards, aside)| Group::new(outline, cards, aside)).collect();
    groups.order_by(|first, second| second.score.total_cmp(&first.score));
    groups
}

impl Group {
    pub fn new(outline: &Outline, cards: Vec<Id>, aside: bool) -> Self {
        let sample: Vec<_> = cards.iter().copied().step_by(cards.len().div_ceil(SAMPLE).max(1)).collect();
        let size = sample.len().max(1) as f32;
        let mut links = HashSet::new();
        let table = cards.first().and_then(|&row| Table::of(outline, row));
        let is_table = table.is_some();
        let is_sortable =
            table.as_ref().and_then(Table::price_column).is_some_and(|price| is_sorting_header(outline, price.header));
        let quality =
            sample.iter().map(|&card| quality(outline, card, &mut links)).sum::<f32>() / size + f32::from(is_table);
        let priced = sample.iter().filter(|&&card| !outline.figures(card).is_empty()).count() as f32 / size;
        let texts: HashSet<_> = sample.iter().map(|&card| outline.flowed(card)).collect();
        let variety = texts.len() as f32 / size;
        let place = match cards.last() {
            _ if aside => 0.08,
            Some(&last)
                if is_followed_by_pager(outline, last)
                    || straggler(outline, last).is_some_and(|lone| is_followed_by_pager(outline, lone)) =>
            {
                4.0
            }
            _ if is_sortable || cards.first().is_some_and(|&first| follows_sort(outline, first)) => 2.5,
            _ => 1.0,
        };
        let score = quality.powi(3) * (cards.len() as f32).powf(0.8) * variety * place;
        Self { cards, score, priced, aside }
    }

    /// The elements from its first card to the end of its last.
    pub fn span(&self, outline: &Outline) -> std::ops::Range<Id> {
        self.cards.first().copied().unwrap_or(0)..self.cards.last().map_or(0, |&last| outline[last].end)
    }

    /// What its cards are built from.
    pub fn template(&self, outline: &Outline) -> Option<Template> {
        let card = &outline[*self.cards.get(self.cards.len() / 2)?];
        Some(Template([outline[card.parent].kind, card.kind, u32::try_from(card.depth).ok()?]))
    }

    /// The card that holds an element.
    pub fn card_of(&self, outline: &Outline, id: Id) -> Option<Id> {
        let last_before = self.cards[..self.cards.partition_point(|&card| card <= id)].last();
        last_before.copied().filter(|&card| outline.contains(card, id))
    }
}

/// A card that follows alone in a last row, and so is not yet in its group.
fn straggler(outline: &Outline, last: Id) -> Option<Id> {
    let is_like = |&id: &Id| {
        outline[id].depth == outline[last].depth && could_be_card(outline, id) && are_alike(outline, id, last)
    };
    (outline[last].end..outline.all().end).take(20).find(is_like)
}

/// Whether paging comes just after a card.
pub fn is_followed_by_pager(outline: &Outline, card: Id) -> bool {
    let turns_page = |id: Id| {
        outline[id].text.len() < 32 && [Term::Next, Term::Previous].into_iter().any(|term| outline.phrase(id).is(term))
    };
    let is_pager = |id: Id| {
        let node = &outline[id];
        let is_page_link = node.role == Role::Link
            && (matches!(outline.flowed(id), "1" | "2")
                || turns_page(id)
                || matches!(node.attr("rel"), Some("next" | "prev")));
        (node.hints.has(Hint::Paging) && !node.text.is_empty() || is_page_link) && !node.zone.has(Hint::Carousel)
    };
    let shown = (outline[card].end..outline.all().end).take(60).filter(|&id| !outline[id].offstage);
    let is_other_card =
        |id: Id| outline[id].role == Role::Image || outline[id].has_own_text && !outline.figures(id).is_empty();
    shown.take_while(|&id| outline[id].text.start < outline[card].text.end + 120 && !is_other_card(id)).any(is_pager)
}

fn follows_sort(outline: &Outline, card: Id) -> bool {
    let shown = (card.saturating_sub(60)..card).rev().filter(|&id| !outline[id].hidden);
    let is_close = |&id: &Id| outline[id].offstage || outline[id].text.end + 80 > outline[card].text.start;
    let is_sort = |id: Id| {
        outline[id].hints.has(Hint::Sort)
            || outline[id].name() == "option" && outline.phrase(id).has_any(&[Term::Price, Term::Cheapest])
    };
    shown.take_while(is_close).any(is_sort)
}

/// Whether an element is a table's header that looks as if it sorts.
pub fn is_sorting_header(outline: &Outline, id: Id) -> bool {
    let node = &outline[id];
    let is_marked = || node.attr("aria-sort").is_some() || node.hints.has(Hint::Sortable);
    node.role == Role::Header
        && !node.hidden
        && (is_marked() || node.holds.has(Role::Link) || node.holds.has(Role::Button))
}

/// Whether an element has enough in it to be a result.
pub fn could_be_card(outline: &Outline, id: Id) -> bool {
    let node = &outline[id];
    !node.offstage
        && (3..LONGEST_CARD).contains(&node.text.len())
        && !matches!(node.role, Role::Select | Role::Cell | Role::Header | Role::Label | Role::Choice if node.end < id + 6)
        && (node.end > id + 1 || !outline.figures(id).is_empty())
}

/// Whether two elements come from one template.
pub fn are_alike(outline: &Outline, first: Id, second: Id) -> bool {
    let (first, second) = (&outline[first], &outline[second]);
    let needed = match (first.attr("class"), second.attr("class")) {
        // A list that recycles its rows may put a card into the element that held a promotion.
        (Some(one), Some(other)) if first.name() != second.name() && one == other && !one.is_empty() => 0.6,
        _ if first.name() != second.name() => return false,
        (Some(_), Some(_)) if first.kind == second.kind => 0.3,
        (None, None) if matches!(first.name(), "li" | "tr" | "article") => 0.25,
        _ => 0.45,
    };
    first.shape.likeness(second.shape) >= needed
}

fn clusters(outline: &Outline, parent: Id) -> Vec<Vec<Id>> {
    let mut clusters: Vec<Vec<Id>> = Vec::new();
    for child in outline.children(parent).filter(|&child| could_be_card(outline, child)) {
        let fits = |cluster: &&mut Vec<Id>| {
            [cluster[0], cluster[cluster.len() - 1]].iter().any(|&member| are_alike(outline, member, child))
        };
        let has_room = clusters.len() < MOST_CLUSTERS;
        match clusters.iter_mut().filter(fits).max_by_key(|cluster| cluster.len()) {
            Some(cluster) => cluster.push(child),
            None if has_room => clusters.push(vec![child]),
            None => {}
        }
    }
    clusters
}

/// Splits cards of one kind where they stand in distant parts of the page.
fn neighbourhoods(outline: &Outline, mut cards: Vec<Id>) -> Vec<Vec<Id>> {
    cards.order();
    cards.chunk_by(|&first, &second| outline.distance(first, second) <= 4).map(<[Id]>::to_vec).collect()
}

/// Whether a card stands in the site's frame, a carousel, a filter, or under a heading such as "You may also like".
pub fn is_aside(outline: &Outline, card: Id) -> bool {
    const ZONES: [Hint; 6] = [Hint::Chrome, Hint::Sidebar, Hint::Carousel, Hint::Related, Hint::Paging, Hint::Consent];
    let parent = &outline[outline[card].parent];
    parent.zone.has_any(&ZONES)
        || parent.zone.has(Hint::Cart) && !parent.zone.has(Hint::Card)
        || outline.upward(card).take(6).any(|outer| outline[outer].name() == "nav")
        || heading_before(outline, card).is_some_and(|heading| {
            let phrase = outline.phrase(heading);
            let is_block_of_ads = phrase.starts_with(Term::Sponsored)
                && outline.children(outline[card].parent).nth(6).is_none()
                && outline[heading].parent != outline[card].parent;
            outline[heading].name() != "h1" && (phrase.has(Term::Related) || is_block_of_ads)
        })
}

/// The heading, or other short text, that comes just before a block of cards.
pub fn heading_before(outline: &Outline, card: Id) -> Option<Id> {
    let start = outline[card].text.start;
    let earlier =
        (card.saturating_sub(40)..card).rev().filter(|&id| !outline[id].hidden && !outline.contains(id, card));
    let mut close = earlier
        .filter(|&id| !outline[id].text.is_empty())
        .take_while(|&id| start.saturating_sub(outline[id].text.end) < 60);
    close.find(|&id| {
        let node = &outline[id];
        let is_title = node.role == Role::Heading || node.hints.has(Hint::Title);
        is_title && node.text.len() < 160 && outline.distance(id, card) <= 6 && !are_in_like_cards(outline, id, card)
    })
}

fn are_in_like_cards(outline: &Outline, inner: Id, card: Id) -> bool {
    outline
        .upward(inner)
        .take(8)
        .any(|outer| outline[outer].depth == outline[card].depth && are_alike(outline, outer, card))
}

/// How much one element looks like a result, from about 0 to 5.
fn quality<'a>(outline: &Outline<'a>, card: Id, links: &mut HashSet<&'a str>) -> f32 {
    let node = &outline[card];
    let text = outline.flowed(card);
    let figures = outline.figures(card);
    let signs: usize =
        figures.iter().take(8).map(|placed| letters(&outline.page_text()[placed.figure.span.clone()])).sum();
    const AROUND_PRICES: [Term; 12] = [
        Term::Price,
        Term::From,
        Term::To,
        Term::Under,
        Term::Over,
        Term::Was,
        Term::Now,
        Term::Plus,
        Term::BeforeTax,
        Term::Shipping,
        Term::Conditional,
        Term::Save,
    ];
    // "From $10 to $20" names a filter or a part of a card, not a result.
    let is_caption = !figures.is_empty() && text.len() < 48;
    let written = if is_caption {
        outline.phrase(card).letters_beside(&AROUND_PRICES)
    } else {
        letters(&text[..text.floor_char_boundary(300)])
    };
    let pictured = || outline.shown(card).take(12).find_map(|id| outline[id].attr("alt")).map_or(0, letters).min(8);
    let words = written.saturating_sub(signs).max(if is_caption { pictured() } else { 0 });
    if words < 3 {
        return 0.1;
    }
    let is_link = |&id: &Id| outline[id].role == Role::Link;
    let hrefs = outline.subtree(card).take(200).filter(is_link).filter_map(|link| outline[link].attr("href"));
    let has_own_link = hrefs.filter(|href| href.len() > 1).take(3).filter(|href| links.insert(href)).count() > 0;
    let is_filter =
        node.zone.has(Hint::Filter) && !node.holds.has(Role::Image) && !node.holds.has(Role::Heading) && words < 40;
    let price = match figures.len() {
        0 => 0.0,
        _ if is_filter => 0.0,
        1..=8 => 1.5,
        _ => 1.0,
    };
    let traits = [
        (has_own_link, 0.5),
        (node.holds.has(Role::Image), 0.5),
        (node.holds.has(Role::Heading), 0.4),
        (node.hints.has(Hint::Card) || node.name() == "article", 0.2),
        (node.end > card + 5, 0.3),
    ];
    0.1 + price
        + words.min(100) as f32 / 140.0
        + traits.iter().filter(|(holds, _)| *holds).map(|(_, worth)| worth).sum::<f32>()
}

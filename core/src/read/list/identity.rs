//! What tells one result from another: its link, title and id. Each is read from its card alone, so that a product
//! is the same on whatever page and beside whatever others it stands.

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use url::Url;

use crate::ordered::Ordered;
use crate::read::element::{filled, has_token, tidy};
use crate::read::flow::LINE;
use crate::read::harm::is_command;
use crate::read::outline::{Id, Outline, Role};
use crate::read::words::{Hint, Phrase, Term, fold, letters};

/// The longest title, in bytes.
const LONGEST_TITLE: usize = 600;
const ID_ATTRIBUTES: [&str; 12] = [
    "data-product-id",
    "data-productid",
    "data-product_id",
    "data-id-product",
    "data-sku",
    "data-product-sku",
    "data-item-id",
    "data-itemid",
    "data-listing-id",
    "data-listingid",
    "data-article-id",
    "data-pid",
];

/// A card's title, the element that shows it, and its link.
pub struct Identity {
    pub title: String,
    pub element: Option<Id>,
    pub url: Option<Url>,
}

pub fn identity(outline: &Outline, card: Id) -> Identity {
    let links = links(outline, card);
    let main = links.first().copied();
    let alts: Vec<_> = outline
        .shown(card)
        .filter(|&id| outline[id].role == Role::Image)
        .filter_map(|id| filled(outline[id].element, "alt"))
        .take(3)
        .map(tidy)
        .collect();
    let element = title_element(outline, card, main, &alts);
    let own_link = element.and_then(|title| link_at(outline, card, title)).filter(|href| links.contains(href));
    let hrefs = own_link.into_iter().chain(links);
    let url = hrefs.filter_map(|href| outline.document.resolve(href)).find(|url| !is_command(url));
    let spoken = || {
        outline
            .shown(card)
            .find_map(|id| filled(outline[id].element, "aria-label").or(filled(outline[id].element, "title")))
            .map(tidy)
    };
    let title = match element {
        Some(element) => untruncated(outline, card, element),
        None => alts.into_iter().next().or_else(spoken).unwrap_or_else(|| words_beside_figures(outline, card)),
    };
    Identity { title, element, url }
}

/// The site's id for the product: one that is named so, or any that the product's address bears out.
pub fn product_id(outline: &Outline, card: Id, url: Option<&Url>) -> Option<String> {
    let named = |id: Id| {
        let element = outline[id].element;
        let is_sku = has_token(element, "itemprop", "sku") || has_token(element, "itemprop", "productID");
        let stated = || {
            filled(element, "content")
                .map(str::to_owned)
                .or_else(|| Some(outline.text(id)).filter(|text| !text.is_empty()))
        };
        let keyed =
            element.value().attrs().find(|(key, value)| ID_ATTRIBUTES.contains(key) && !value.trim().is_empty());
        keyed.map(|(_, value)| value.trim().to_owned()).or_else(|| is_sku.then(stated).flatten())
    };
    let in_address = || {
        let is_id = |value: &&str| value.len() >= 5 && value.contains(|letter: char| letter.is_ascii_digit());
        let values = outline.subtree(card).take(5).flat_map(|id| outline[id].element.value().attrs());
        let mut values = values
            .filter(|(key, _)| key.starts_with("data-") && !key.starts_with("data-vv"))
            .map(|(_, value)| value)
            .filter(is_id);
        let path = url?.path();
        values.find(|value| path.split(['/', '-', '_', '.']).any(|part| part == *value)).map(str::to_owned)
    };
    outline.subtree(card).find_map(named).filter(|id| id.len() <= 80).or_else(in_address)
}

/// The addresses in a card, the likeliest to be its own first.
fn links<'a>(outline: &Outline<'a>, card: Id) -> Vec<&'a str> {
    let mut scored: Vec<(&str, usize)> = Vec::new();
    let around = outline.upward(card).skip(1).take(2);
    for id in around.chain(outline.shown(card)).filter(|&id| outline[id].role == Role::Link).take(40) {
        let node = &outline[id];
        let Some(href) = filled(node.element, "href")
            .filter(|href| (!href.starts_with('#') || href.starts_with("#/")) && !href.starts_with("javascript:"))
        else {
            continue;
        };
        let is_title = node.holds.has(Role::Heading)
            || outline[node.parent].role == Role::Heading
            || outline.near(id, 1, Hint::Title);
        let worth = 1
            + 3 * usize::from(is_title)
            + 2 * usize::from(node.holds.has(Role::Image))
            + usize::from(node.text.len() > 20);
        let worth = if outline.near(id, 1, Hint::Byline) { 1 } else { worth };
        match scored.iter_mut().find(|(known, _)| *known == href) {
            Some((_, sum)) => *sum += worth,
            None => scored.push((href, worth)),
        }
    }
    scored.order_by_key(|&(_, worth)| std::cmp::Reverse(worth));
    scored.into_iter().map(|(href, _)| href).collect()
}

/// The address of the link around or inside an element.
fn link_at<'a>(outline: &Outline<'a>, card: Id, id: Id) -> Option<&'a str> {
    let mut near = outline.upward(id).take_while(|&outer| outer >= card).chain(outline.shown(id).take(8));
    near.find(|&link| outline[link].role == Role::Link).and_then(|link| filled(outline[link].element, "href"))
}

fn title_element(outline: &Outline, card: Id, main: Option<&str>, alts: &[String]) -> Option<Id> {
    let mut scored: Vec<_> =
        outline.shown(card).filter_map(|id| Some((id, title_score(outline, card, id, main, alts)?))).collect();
    scored.order_by(|first, second| second.1.total_cmp(&first.1));
    scored.truncate(12);
    let slug =
        fold(&percent_decode_str(main.and_then(|href| href.split('?').next()).unwrap_or_default()).decode_utf8_lossy());
    scored.iter_mut().take(5).for_each(|(id, score)| *score += likeness_to_slug(outline.flowed(*id), &slug));
    scored.order_by(|first, second| second.1.total_cmp(&first.1));
    const NEVER: [Term; 8] = [
        Term::Boilerplate,
        Term::Sponsored,
        Term::SoldOut,
        Term::Buy,
        Term::FreeShipping,
        Term::OnRequest,
        Term::Reviews,
        Term::Price,
    ];
    let is_name = |&id: &Id| {
        let phrase = outline.phrase(id);
        phrase.letters_beside(&NEVER) > 0 && !phrase.starts_with(Term::Buy)
    };
    scored.into_iter().map(|(id, _)| id).find(is_name).map(|title| without_badges(outline, title))
}

/// Addresses are often made from titles. From 0 to 3.
fn likeness_to_slug(text: &str, slug: &str) -> f32 {
    let text = fold(&text[..text.floor_char_boundary(80)]);
    let shared: usize =
        text.split(' ').filter(|word| word.len() > 2 && slug.split(' ').contains(word)).map(str::len).sum();
    if shared * 2 > text.len() { shared.min(24) as f32 / 8.0 } else { 0.0 }
}

fn title_score(outline: &Outline, card: Id, id: Id, main: Option<&str>, alts: &[String]) -> Option<f32> {
    let node = &outline[id];
    let is_marked = node.role == Role::Heading || node.hints.has(Hint::Title);
    if !(node.has_own_text || is_marked || node.role == Role::Link)
        || node.text.len() > LONGEST_TITLE
        || node.role == Role::Choice
    {
        return None;
    }
    let text = outline.flowed(id);
    let in_figures: usize = outline.figures(id).iter().map(|placed| placed.figure.span.len()).sum();
    let length = letters(text);
    if length == 0
        || in_figures > 0 && (text.len() < in_figures + if node.role == Role::Heading { 8 } else { 12 } || id == card)
        || outline
            .figures(node.parent)
            .iter()
            .any(|placed| placed.figure.span.contains(&(node.text.end - 1)) && in_figures == 0)
    {
        return None;
    }
    let path = || outline.upward(id).take_while(|&outer| outer > card).take(4);
    let is_under = |hint| path().take(3).any(|outer| outline[outer].hints.has(hint));
    let is_heading = path().any(|outer| outline[outer].role == Role::Heading);
    let is_part = path().skip(1).any(|outer| {
        (outline[outer].role == Role::Heading || outline[outer].has_own_text) && !outline.flowed(outer).contains(LINE)
    });
    let link = link_at(outline, card, id);
    let traits = [
        (is_heading, 3.0),
        (node.hints.has(Hint::Title), 2.5),
        (!node.hints.has(Hint::Title) && is_under(Hint::Title), 1.5),
        (has_token(node.element, "itemprop", "name"), 1.0),
        (link.is_some() && link == main, 2.0),
        (link.is_some() && link != main, 0.5),
        (length > 3 && alts.iter().any(|alt| alt.len() < text.len() * 2 && alt.contains(text)), 2.5),
        (is_part, -1.0),
        (node.hints.has(Hint::Byline), -3.5),
        (!node.hints.has(Hint::Byline) && is_under(Hint::Byline), -1.5),
        (node.hints.has_any(&[Hint::Price, Hint::Rating, Hint::Date, Hint::Shipping, Hint::Spoken]), -3.0),
        (path().any(|outer| outline[outer].name() == "button"), -3.0),
        (in_figures > 0, -2.5),
        (node.zone.has(Hint::Carousel) && !outline[card].zone.has(Hint::Carousel), -2.0),
        (text.ends_with('.') && !is_marked, -1.0),
    ];
    let by_length = if length > 160 { 0.0 } else { length.min(30) as f32 / 20.0 };
    let by_place = (node.text.start - outline[card].text.start).min(300) as f32 / 200.0;
    let lines = text.matches(LINE).count() as f32;
    Some(
        by_length - by_place - lines * 1.5
            + traits.iter().filter(|(holds, _)| *holds).map(|(_, worth)| worth).sum::<f32>(),
    )
}

/// The child that holds the name, where "Sponsored" or "New" stands beside it in the same heading.
fn without_badges(outline: &Outline, title: Id) -> Id {
    let is_badge = |id: Id| {
        let phrase = outline.phrase(id);
        outline[id].hints.has(Hint::Spoken)
            || outline[id].name() != "mark"
                && [Term::Sponsored, Term::SoldOut, Term::Boilerplate].into_iter().any(|term| phrase.is(term))
    };
    let mut title = title;
    while !outline[title].has_own_text {
        let mut named = outline
            .children(title)
            .filter(|&child| !outline[child].hidden && !outline.flowed(child).is_empty() && !is_badge(child));
        match (named.next(), named.next()) {
            (Some(only), None) => title = only,
            _ => break,
        }
    }
    title
}

/// A title's text, or its tooltip where the text is cut short.
fn untruncated(outline: &Outline, card: Id, title: Id) -> String {
    let text = outline.text(title);
    let Some(start) = text.strip_suffix("...").or(text.strip_suffix('…')).map(str::trim_end) else { return text };
    let tooltips =
        outline.subtree(card).flat_map(|id| ["title", "alt"].map(|key| filled(outline[id].element, key))).flatten();
    tooltips.map(tidy).find(|whole| whole.starts_with(start)).unwrap_or(text)
}

/// The name in a card that is only a line of text with a price in it.
fn words_beside_figures(outline: &Outline, card: Id) -> String {
    let (text, own) = (outline.page_text(), &outline[card].text);
    let Some(first) = outline.figures(card).first() else { return String::new() };
    let sides = [own.start..first.figure.span.start, first.figure.span.end..own.end]
        .into_iter()
        .filter_map(|side| text.get(side));
    let mut names = sides
        .map(|side| crate::read::flow::plain(side).trim_matches([' ', '-', '–', '—', ':', ',', '·', '|']).to_owned());
    names
        .find(|name| {
            Phrase::new(name).letters_beside(&[Term::Buy, Term::From, Term::Price]) > 1 && name.len() < LONGEST_TITLE
        })
        .unwrap_or_default()
}

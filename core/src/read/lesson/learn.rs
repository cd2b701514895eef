//! From one element that a person pointed at to a selector for all its like.

use itertools::Itertools;

use super::follow::{matches, outermost};
use super::{Lesson, LessonError, Part};
use crate::read::element::self_and_ancestors;
use crate::read::list::{Candidates, Group, are_alike, could_be_card};
use crate::read::outline::{Id, Outline, Role};
use crate::read::words::{Hint, Hints, letters};
use crate::read::{Document, NodeId, control_for, form};

/// Attributes that say what a control is, and stay the same from page to page.
const TELLING: [&str; 9] =
    ["rel", "value", "data-value", "data-sort", "name", "for", "aria-label", "title", "data-testid"];

impl Lesson {
    /// Adds to a lesson what one element of a live page shows. For a `select`, that is its chosen option.
    pub fn learn(document: &Document, previous: Option<&Self>, what: Part, node: NodeId) -> Result<Self, LessonError> {
        let outline = Outline::new(document);
        let id = locate(&outline, node).ok_or(LessonError::Gone)?;
        let mut lesson = previous.filter(|lesson| lesson.is_for(document.url())).cloned().unwrap_or_default();
        (lesson.version, lesson.origin) = (Self::VERSION, document.url().origin().ascii_serialization());
        match what {
            Part::Result => lesson.result = Some(result_selector(&outline, &cards_around(&outline, id)?)),
            Part::Price => lesson.learn_price(&outline, id)?,
            Part::Ascending => lesson.ascending = Some(control_selector(&outline, id)?),
            Part::Descending => lesson.descending = Some(control_selector(&outline, id)?),
            Part::Next => lesson.next = Some(control_selector(&outline, id)?),
        }
        Ok(lesson)
    }

    fn learn_price(&mut self, outline: &Outline, id: Id) -> Result<(), LessonError> {
        // The person may have hit only the sign or the cents.
        let covers = |outer: Id| {
            outline.figures(outer).first().is_some_and(|placed| {
                placed.figure.span.end <= outline[outer].text.end
                    && placed.figure.span.start >= outline[outer].text.start
            })
        };
        let near = || {
            outline.upward(id).take(3).take_while(|&outer| {
                outline[outer].text.len() < 80 && (outer == id || letters(outline.flowed(id)) <= 3)
            })
        };
        let price = near()
            .find(|&outer| covers(outer) && outline[outer].text.len() < outline[id].text.len() + 16)
            .or_else(|| near().find(|&outer| !outline.numbers_in(outer).is_empty()))
            .ok_or(LessonError::NoPrice)?;
        let known = match &self.result {
            Some(css) => Some(Group::new(outline, outermost(outline, matches(outline, css)), false)),
            None => Candidates::of(outline).best,
        };
        let card = match known.and_then(|group| group.card_of(outline, price)) {
            Some(card) => card,
            None => {
                let cards = cards_around(outline, price)?;
                self.result = Some(result_selector(outline, &cards));
                cards.card_of(outline, price).ok_or(LessonError::NoList)?
            }
        };
        let is_exact = |css: &String| {
            matches(outline, css)
                .into_iter()
                .filter(|&found| outline.contains(card, found) && !outline[found].hidden)
                .eq([price])
        };
        let by_class =
            (1..=3).map(|levels| path(outline, price, levels, false)).find(|css| css.contains('.') && is_exact(css));
        let levels = outline[price].depth - outline[card].depth;
        let by_place = || match outline[card].is_record {
            true => path(outline, price, levels + 1, true),
            false => format!("{} > {}", outline[card].name(), path(outline, price, levels.max(1), true)),
        };
        self.price = Some(by_class.unwrap_or_else(by_place));
        Ok(())
    }
}

/// The likeliest list of which an element is in a member.
fn cards_around(outline: &Outline, id: Id) -> Result<Group, LessonError> {
    let with_like = |card: Id| {
        let parent = outline[card].parent;
        let rows = outline.children(outline[parent].parent).filter(|&row| {
            outline[row].kind == outline[parent].kind && (row == parent || outline[parent].attr("class").is_some())
        });
        let cards = rows
            .flat_map(|row| outline.children(row))
            .filter(|&other| could_be_card(outline, other) && are_alike(outline, card, other));
        Some(Group::new(outline, cards.collect(), false)).filter(|group| group.cards.len() > 1)
    };
    let groups = outline.upward(id).take(16).filter(|&card| could_be_card(outline, card)).filter_map(with_like);
    groups.reduce(|best, other| if other.score > best.score { other } else { best }).ok_or(LessonError::NoList)
}

/// The shortest selector that finds the cards and as little else as any does.
fn result_selector(outline: &Outline, group: &Group) -> String {
    let first = group.cards[0];
    let shared =
        classes(outline, first).filter(|class| group.cards.iter().all(|&card| classes(outline, card).contains(class)));
    let own = format!("{}{}", outline[first].name(), shared.take(3).map(|class| format!(".{class}")).join(""));
    let selectors = (1..=4).map(|levels| format!("{} > {own}", path(outline, outline[first].parent, levels, false)));
    let errors = |css: &String| {
        let found = outermost(outline, matches(outline, css));
        let right = found.iter().filter(|card| group.cards.binary_search(card).is_ok()).count();
        (group.cards.len() - right, found.len() - right)
    };
    selectors.min_by_key(errors).unwrap_or(own)
}

fn control_selector(outline: &Outline, id: Id) -> Result<String, LessonError> {
    let is_control = |&outer: &Id| {
        outline[outer].role.is_pressed() || matches!(outline[outer].role, Role::Select | Role::Input | Role::Header)
    };
    let mut id = outline.upward(id).take(4).find(is_control).unwrap_or(id);
    if let Some(option) = form::chosen_option(outline[id].element).filter(|_| outline[id].role == Role::Select) {
        id = outline.subtree(id).find(|&inner| outline[inner].element == option).unwrap_or(id);
    }
    control_for(outline.document, outline[id].element).ok_or(LessonError::Harmful)?;
    steady_selector(outline, id).ok_or(LessonError::Gone)
}

/// A CSS selector for one element of a live page, made to hold on other pages of its site.
pub fn selector_for(document: &Document, node: NodeId) -> Option<String> {
    let outline = Outline::new(document);
    steady_selector(&outline, locate(&outline, node)?)
}

/// The element with this number or, inside a drawing, the nearest that the outline has.
fn locate(outline: &Outline, node: NodeId) -> Option<Id> {
    self_and_ancestors(outline.document.element(node)?)
        .find_map(|element| outline.all().find(|&id| outline[id].element == element))
}

fn steady_selector(outline: &Outline, id: Id) -> Option<String> {
    let node = &outline[id];
    let is_quotable = |value: &&str| !value.is_empty() && value.len() < 80 && !value.contains(['"', '\\', '\n', '?']);
    let is_steady = |key: &str, value: &str| key.ends_with("value") || !value.contains(char::is_numeric);
    let by_attribute = TELLING.iter().filter_map(|key| {
        node.attr(key)
            .filter(is_quotable)
            .filter(|value| is_steady(key, value))
            .map(|value| format!("{}[{key}=\"{value}\"]", node.name()))
    });
    let query = node.attr("href").and_then(|href| href.split_once('?')).map_or("", |(_, query)| query);
    let by_parameter = query
        .split('&')
        .filter(is_quotable)
        .filter(|pair| !pair.ends_with(char::is_numeric))
        .map(|pair| format!("a[href*=\"{pair}\"]"));
    let by_class = (1..=3).map(|levels| path(outline, id, levels, false)).filter(|css| css.contains(['.', '#']));
    let by_place = (2..=8).map(|levels| path(outline, id, levels, true));
    // A control may stand above and below the list.
    let is_exact = |css: &String| {
        let found = matches(outline, css);
        found.contains(&id)
            && found.len() <= 3
            && found.iter().all(|&other| {
                outline.flowed(other) == outline.flowed(id) && outline[other].attr("href") == node.attr("href")
            })
    };
    by_attribute.chain(by_class).chain(by_parameter).chain(by_place).find(is_exact)
}

/// A selector for an element and so many levels of its ancestry, by their classes and, if asked, by their places.
fn path(outline: &Outline, id: Id, levels: usize, by_place: bool) -> String {
    let step = |id: Id| {
        let node = &outline[id];
        let named = node
            .attr("id")
            .filter(|name| is_identifier(name) && !name.contains(char::is_numeric))
            .map(|name| format!("#{name}"));
        let names = named.unwrap_or_else(|| classes(outline, id).take(2).map(|class| format!(".{class}")).join(""));
        let siblings = || {
            node.element
                .parent()
                .and_then(scraper::ElementRef::wrap)
                .into_iter()
                .flat_map(|parent| parent.child_elements())
        };
        let like = || siblings().filter(|other| other.value().name() == node.name());
        let place = match like().position(|other| other == node.element).filter(|_| !outline[node.parent].is_record) {
            Some(index) if by_place && index > 0 && like().last() == Some(node.element) => ":last-of-type".to_owned(),
            Some(index) if by_place && like().nth(1).is_some() => format!(":nth-of-type({})", index + 1),
            _ => String::new(),
        };
        format!("{}{names}{place}", if is_identifier(node.name()) { node.name() } else { "*" })
    };
    let steps: Vec<_> = outline.upward(id).filter(|&outer| !outline[outer].is_record).take(levels).map(step).collect();
    steps.into_iter().rev().join(" > ")
}

/// The classes that say what an element is, and not what state it is in.
fn classes<'a>(outline: &Outline<'a>, id: Id) -> impl Iterator<Item = &'a str> + use<'a> {
    let is_steady = |class: &&str| {
        is_identifier(class) && !Hints::of(class).has_any(&[Hint::Active, Hint::Disabled, Hint::Sortable])
            || is_identifier(class) && Hints::of(class).has(Hint::Price)
    };
    outline[id].attr("class").unwrap_or_default().split_ascii_whitespace().filter(is_steady)
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '_')
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'))
}

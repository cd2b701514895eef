//! What one figure on a card is, by the words and the markup around it.

use std::ops::Range;

use crate::read::flow::{LINE, is_gap, is_seam, plain};
use crate::read::outline::{Id, Outline, Placed, Role};
use crate::read::words::{Hint, Hints, Phrase, Term, letters};

/// How far words can stand from the figure that they explain, in bytes.
const REACH: usize = 60;
const PERIODS: [Term; 4] = [Term::Month, Term::Week, Term::Day, Term::Year];

/// What a figure stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Nothing says that it is not the price.
    Plain,
    /// Probably the price before a reduction.
    Old,
    /// Certainly that.
    Struck,
    Conditional,
    BeforeTax,
    PerUnit,
    Instalment,
    Shipping,
    /// A saving, a threshold, a deposit, or part of a sentence.
    Other,
}

/// A figure with its surroundings.
pub struct Reading<'o> {
    pub placed: &'o Placed,
    pub meaning: Meaning,
    /// The hints of the elements that hold this figure and no other.
    pub hints: Hints,
    /// Whether any element around it is named as a price.
    pub is_named_price: bool,
    /// Whether only a class name gave it its meaning.
    pub is_guessed: bool,
    /// Whether the elements that hold it alone hold no words.
    pub stands_alone: bool,
    /// The words before it.
    pub before: Phrase,
    /// The words after it.
    pub after: Phrase,
    /// The time that it pays for.
    pub period: Option<Term>,
    /// A hash of the kinds of element from the card down to it.
    pub slot: u32,
}

/// Reads each of a card's figures.
pub fn readings<'o>(outline: &Outline, card: Id, figures: &'o [Placed]) -> Vec<Reading<'o>> {
    let scopes: Vec<_> = (0..figures.len()).map(|index| scope(outline, card, figures, index)).collect();
    let read = |(index, placed): (usize, &'o Placed)| {
        let path = || outline.upward(placed.owner).take_while(|&outer| outer != card);
        let own = || path().take_while(|&outer| scopes[index].is_some_and(|scope| outer >= scope));
        let hints = own().fold(Hints::default(), |hints, outer| hints | outline[outer].hints);
        let (before, after) = surroundings(outline, card, figures, &scopes, index);
        let (before, after) = (&outline.page_text()[before], &outline.page_text()[after]);
        let mut reading = Reading {
            placed,
            meaning: Meaning::Plain,
            hints,
            is_named_price: path().take(5).any(|outer| outline[outer].hints.has(Hint::Price)),
            stands_alone: scopes[index].is_some_and(|scope| {
                letters(outline.flowed(scope)) <= 2 * letters(&outline.page_text()[placed.figure.span.clone()])
            }),
            is_guessed: false,
            before: Phrase::new(&plain(before)),
            after: Phrase::new(&plain(after)),
            period: None,
            slot: path().fold(0, |hash, outer| hash.wrapping_mul(31).wrapping_add(outline[outer].kind)),
        };
        reading.period = PERIODS.into_iter().find(|&period| reading.names_period(period));
        let by_words = reading.meaning_by_words(before, after);
        reading.is_guessed = by_words.is_none() && reading.meaning_by_hints().is_some();
        let inner = outline.owner(placed.figure.number.span.start);
        let strikes = |outer: Id| {
            outline[outer].hints.has(Hint::Struck)
                && (outline[outer].text.len() < 100 || outline[outer].attr("data-vv-struck").is_some())
        };
        let is_prose =
            |outer: Id| letters(outline.flowed(outer)) > if outline[outer].role == Role::Heading { 24 } else { 48 };
        reading.meaning = match outline.upward(inner).take_while(|&outer| outer != card).any(strikes) {
            true => Meaning::Struck,
            false => match by_words.or_else(|| reading.meaning_by_hints()) {
                None if inner != card
                    && outline[inner].text.len() > 24
                    && is_prose(inner)
                    && !hints.has(Hint::Price) =>
                {
                    Meaning::Other
                }
                meaning => meaning.unwrap_or(Meaning::Plain),
            },
        };
        reading
    };
    figures.iter().enumerate().map(read).collect()
}

impl Reading<'_> {
    fn names_period(&self, period: Term) -> bool {
        let leads = |words: &str| words.is_empty() || Phrase::new(words).is(Term::Per);
        self.after.before(period).is_some_and(leads) || self.before.is(period)
    }

    fn meaning_by_words(&self, raw_before: &str, raw_after: &str) -> Option<Meaning> {
        let (before, after) = (&self.before, &self.after);
        let (lead, trail) = (raw_before.trim_end_matches(is_gap), raw_after.trim_start_matches(is_gap));
        let just_before = |term| {
            before.after(term).is_some_and(|rest| letters(rest) <= 12)
                && before.position(Term::Now).is_none_or(|now| Some(now) <= before.position(term))
        };
        let just_after = |term| {
            after
                .before(term)
                .is_some_and(|words| letters(words) <= 4 && !words.contains(|letter: char| letter.is_ascii_digit()))
        };
        let goes_on = trail.starts_with(['+', '·', '|', '•', ',']) || after.starts_with(Term::Plus);
        let is_per = trail.starts_with(['/', '／']) || after.starts_with(Term::Per);
        let times = lead.strip_suffix(" de").unwrap_or(lead).strip_suffix(['x', 'X', '×']);
        let is_negative = raw_before.trim_end_matches(is_seam).ends_with(['-', '−']) && letters(lead) == 0
            || lead == "-" && self.hints.has(Hint::Saving);
        Some(
            if before.has(Term::FreeShipping) && !before.ends_with(Term::FreeShipping) && !self.hints.has(Hint::Price) {
                Meaning::Other
            } else if just_before(Term::Shipping) && !before.has(Term::FreeShipping) && !before.has(Term::Price)
                || just_after(Term::Shipping) && !goes_on && !after.has(Term::FreeShipping)
            {
                Meaning::Shipping
            } else if just_before(Term::Was) || after.is(Term::Was) {
                Meaning::Old
            } else if just_before(Term::Save)
                && !before.has(Term::Price)
                && !before.text().ends_with(|letter: char| letter.is_ascii_digit())
                || after.starts_with(Term::Off) && !goes_on
                || is_negative
                || just_before(Term::Extra)
                || after.starts_with(Term::Extra) && !goes_on
                || lead.ends_with('+')
            {
                Meaning::Other
            } else if times
                .is_some_and(|count| count.trim_end_matches(is_gap).ends_with(|letter: char| letter.is_ascii_digit()))
                || before.has(Term::Instalment)
                || just_after(Term::Instalment)
            {
                Meaning::Instalment
            } else if is_per
                && (just_after(Term::Measure) || after.text().starts_with(|letter: char| letter.is_ascii_digit()))
                || before.has(Term::UnitPrice)
                || lead.ends_with('=')
            {
                Meaning::PerUnit
            } else if before.has(Term::Conditional)
                || after.before(Term::Conditional).is_some_and(|words| letters(words) <= 10)
            {
                Meaning::Conditional
            } else if just_before(Term::BeforeTax) || after.starts_with(Term::BeforeTax) {
                Meaning::BeforeTax
            } else {
                return None;
            },
        )
    }

    fn meaning_by_hints(&self) -> Option<Meaning> {
        const MEANINGS: [(Hint, Meaning); 6] = [
            (Hint::Old, Meaning::Old),
            (Hint::UnitPrice, Meaning::PerUnit),
            (Hint::Shipping, Meaning::Shipping),
            (Hint::Saving, Meaning::Other),
            (Hint::Instalment, Meaning::Instalment),
            (Hint::Conditional, Meaning::Conditional),
        ];
        MEANINGS.into_iter().find(|&(hint, _)| self.hints.has(hint)).map(|(_, meaning)| meaning)
    }
}

/// The largest short element around a figure that holds no other amount.
fn scope(outline: &Outline, card: Id, figures: &[Placed], index: usize) -> Option<Id> {
    let Placed { figure, owner } = &figures[index];
    // A price is often written twice, once for screen readers.
    let differs = |other: &&Placed| other.figure.amount(Default::default()) != figure.amount(Default::default());
    let neighbours = [figures[..index].iter().rev().find(differs), figures[index..].iter().find(differs)];
    let is_own = |&outer: &Id| {
        let text = &outline[outer].text;
        let holds_title = outer != *owner && outline[outer].holds.has(Role::Heading);
        outer != card
            && text.len() < 2 * REACH
            && !holds_title
            && !neighbours.iter().flatten().any(|other| text.contains(&other.figure.number.span.start))
    };
    outline.upward(*owner).take_while(is_own).last()
}

/// The text before and after a figure that speaks of it, and not of its neighbours.
fn surroundings(
    outline: &Outline,
    card: Id,
    figures: &[Placed],
    scopes: &[Option<Id>],
    index: usize,
) -> (Range<usize>, Range<usize>) {
    let text = outline.page_text();
    let span = &figures[index].figure.span;
    let claim = |other: usize| {
        let scope = scopes[other].filter(|&scope| !outline[scope].text.contains(&span.start));
        scope.map_or(figures[other].figure.span.clone(), |scope| outline[scope].text.clone())
    };
    let mut line = outline.line_around(span.clone(), REACH);
    if let Some(own) = scopes[index].map(|scope| &outline[scope].text) {
        // A label may stand on the line above, and a unit on the line below.
        let above = &text[own.start.min(line.start)..line.start];
        if letters(&text[line.start..span.start]) == 0
            && above.trim_matches(is_gap).split(LINE).count() == 1
            && above.len() < 32
        {
            line.start -= above.len();
        }
        let below = text[line.end..own.end.max(line.end)].trim_start_matches(is_gap);
        let goes_on = |words: Phrase| {
            words.starts_with(Term::Off)
                || words.starts_with(Term::Per)
                || PERIODS.iter().any(|&period| words.is(period))
        };
        if line.end == span.end && !below.is_empty() && (below.starts_with('/') || goes_on(Phrase::new(below))) {
            line.end = own.end;
        }
        // Words of its own leave no room for those of other elements.
        if letters(&text[own.start.min(span.start)..span.start]) > 0 {
            line.start = line.start.max(own.start.min(span.start));
        }
    }
    let from =
        index.checked_sub(1).map_or(0, |previous| claim(previous).end).max(outline[card].text.start).max(line.start);
    let to = if index + 1 < figures.len() { claim(index + 1).start } else { usize::MAX }
        .min(outline[card].text.end)
        .min(line.end);
    let (before, mut after) = (from.min(span.start)..span.start, span.end..to.max(span.end));
    // In "$10 Shipping: $4" the word introduces the next figure.
    if figures.get(index + 1).is_some_and(|next| next.figure.span.start == after.end) {
        let words = text[after.clone()].trim_matches(is_gap);
        if !words.starts_with(['/', '／']) {
            after.end = after.start + text[after.clone()].find(is_seam).unwrap_or(0);
        }
    }
    (own_words(outline, before, true), own_words(outline, after, false))
}

/// Cuts a title or a button off the words beside a figure.
fn own_words(outline: &Outline, words: Range<usize>, are_before: bool) -> Range<usize> {
    let figure = outline.owner(if are_before { words.end } else { words.start.saturating_sub(1) });
    let is_foreign = |at: usize| {
        let mut path = outline.upward(outline.owner(at)).take_while(|&outer| !outline.contains(outer, figure));
        path.any(|outer| {
            matches!(outline[outer].role, Role::Link | Role::Button | Role::Heading)
                || outline[outer].hints.has(Hint::Title) && !outline[outer].hints.has(Hint::Price)
        })
    };
    let pieces = outline.page_text()[words.clone()].split(is_seam).scan(words.start, |at, piece| {
        let start = std::mem::replace(at, *at + piece.len() + 1);
        Some(start..start + piece.len())
    });
    let mut foreign = pieces.filter(|piece| !piece.is_empty() && is_foreign(piece.start));
    match are_before {
        true => foreign.last().map_or(words.start, |piece| piece.end)..words.end,
        false => words.start..foreign.next().map_or(words.end, |piece| piece.start),
    }
}

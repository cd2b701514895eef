//! Which of a card's figures is paid, settled with the help of the whole list.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use rust_decimal::Decimal;

use super::role::{Meaning, Reading, readings};
use crate::read::element::{attr, name};
use crate::read::flow::plain;
use crate::read::money::settle_format;
use crate::read::outline::{Id, Outline, Placed};
use crate::read::words::{Hint, Term, letters};
use crate::read::{Doubt, Item, Money, NumberFormat, PriceKind};

/// The prices of a list's cards.
pub struct Prices<'o> {
    outline: &'o Outline<'o>,
    cards: Vec<Vec<Reading<'o>>>,
    /// For each slot, the share of priced cards that have a plain figure in it.
    slots: HashMap<u32, f32>,
    /// Currencies and countries that the page points to.
    clues: Vec<String>,
    pub format: NumberFormat,
    format_is_open: bool,
}

impl<'o> Prices<'o> {
    /// Reads the figures of each card. Those that a person or a header has named as the price are taken as such.
    pub fn new(outline: &'o Outline<'o>, cards: &[Id], figures: &'o [Vec<Placed>], named: bool) -> Self {
        let mut cards: Vec<_> =
            cards.iter().zip(figures).map(|(&card, figures)| readings(outline, card, figures)).collect();
        let priced = cards.iter().filter(|card| !card.is_empty()).count();
        for card in &mut cards {
            match card.as_mut_slice() {
                [only] if named && only.meaning != Meaning::Struck => only.meaning = Meaning::Plain,
                card => share_meanings(card),
            }
        }
        restore_prices(&mut cards);

        let mut slots = HashMap::new();
        for card in &cards {
            let plain: HashSet<_> =
                card.iter().filter(|reading| reading.meaning == Meaning::Plain).map(|reading| reading.slot).collect();
            plain.into_iter().for_each(|slot| *slots.entry(slot).or_default() += 1.0 / priced as f32);
        }
        let payable = cards
            .iter()
            .flatten()
            .filter(|reading| matches!(reading.meaning, Meaning::Plain | Meaning::Old | Meaning::Struck));
        // A second currency may have a format of its own.
        let sign_of = |reading: &Reading| reading.placed.figure.sign.map(|sign| sign.text);
        let usual = payable
            .clone()
            .map(sign_of)
            .counts()
            .into_iter()
            .max_by_key(|&(sign, count)| (count, sign))
            .and_then(|(sign, _)| sign);
        let (format, format_is_open) =
            settle_format(payable.filter(|reading| sign_of(reading) == usual).map(|reading| &reading.placed.figure));
        Self { outline, cards, slots, clues: currency_clues(outline), format, format_is_open }
    }

    /// Gives the item of a card its prices.
    pub fn fill(&self, index: usize, item: &mut Item) {
        let card = &self.cards[index];
        let amount_of = |meanings: &[Meaning]| {
            card.iter().find(|reading| meanings.contains(&reading.meaning)).map(|reading| self.amount(reading))
        };
        let Some((paid, _)) = self.choose(card) else { return };
        let is_shipping = |reading: &&Reading| {
            reading.meaning == Meaning::Shipping && !(reading.is_guessed && paid.meaning == Meaning::Shipping)
        };
        item.shipping = card.iter().find(is_shipping).map(|reading| self.amount(reading));
        let (figure, amount) = (&paid.placed.figure, self.amount(paid));
        let twins = || card.iter().filter(|reading| self.amount(reading) == amount);
        let currency = twins().find_map(|twin| twin.placed.figure.sign).and_then(|sign| sign.code(&self.clues));
        let stated = || self.clues.first().filter(|clue| clue.len() == 3).cloned();
        item.price = Some(Money { amount, currency: currency.map(str::to_owned).or_else(stated) });
        item.price_text = self.written(paid);
        item.price_high = figure.high_amount(self.format);
        let is_dearer = |reading: &&Reading| self.amount(reading) > amount && reading.placed.figure.sign == figure.sign;
        let is_former = |reading: &&Reading| {
            matches!(reading.meaning, Meaning::Old | Meaning::Struck) || self.is_reduced(reading, paid)
        };
        item.list_price = card.iter().filter(is_dearer).find(is_former).map(|reading| self.amount(reading));
        item.conditional_price = amount_of(&[Meaning::Conditional])
            .filter(|&conditional| conditional != amount && conditional > amount / Decimal::from(3));
        let is_open_ended = self.outline.page_text()[figure.span.end..].starts_with(['~', '～', '〜', '起']);
        item.price_kind = if item.price_high.is_some() {
            PriceKind::Range
        } else if paid.before.has(Term::Bid) || paid.after.has(Term::Bid) {
            PriceKind::Bid
        } else if is_open_ended || twins().any(|twin| twin.before.ends_with(Term::From) || twin.after.is(Term::From)) {
            PriceKind::From
        } else {
            PriceKind::Fixed
        };
    }

    /// The element that shows a card's price.
    pub fn element(&self, index: usize) -> Option<Id> {
        self.choose(&self.cards[index]).map(|(paid, _)| paid.placed.owner)
    }

    /// Why the prices may be misread.
    pub fn doubts(&self, indices: impl Iterator<Item = usize>) -> impl Iterator<Item = Doubt> {
        let chosen: Vec<_> = indices.filter_map(|index| self.choose(&self.cards[index])).collect();
        let undecided = chosen.iter().filter(|(_, is_sure)| !is_sure).count();
        let currencies: HashSet<_> =
            chosen.iter().filter_map(|(paid, _)| paid.placed.figure.sign?.code(&self.clues)).collect();
        let periods: HashSet<_> =
            chosen.iter().filter_map(|(paid, _)| paid.period.map(|period| period as u8)).collect();
        let doubts = [
            (undecided > 0 && undecided * 5 >= chosen.len(), Doubt::RivalPrices),
            (self.format_is_open, Doubt::NumberFormat),
            (currencies.len() > 1 || periods.len() > 1, Doubt::MixedUnits),
        ];
        doubts.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt))
    }

    fn amount(&self, reading: &Reading) -> Decimal {
        reading.placed.figure.amount(self.format)
    }

    /// The price as a person sees it, with a mark before cents that only their size sets apart.
    fn written(&self, paid: &Reading) -> String {
        let figure = &paid.placed.figure;
        let mut text = self.outline.page_text()[figure.span.clone()].to_owned();
        let digits = &self.outline.page_text()[figure.number.span.clone()];
        if figure.number.decimals() == 2
            && let Some((at, _)) = digits.char_indices().nth_back(2).filter(|&(_, gap)| crate::read::flow::is_seam(gap))
            && digits[..at].ends_with(char::is_numeric)
        {
            let at = figure.number.span.start - figure.span.start + at;
            let leads = figure.span.start < figure.number.span.start;
            text.replace_range(
                at..=at,
                if digits.contains('.') || !leads && !digits.contains(',') { "," } else { "." },
            );
        }
        plain(&text)
    }

    /// The figure that is paid, and whether anything tells it from the next best.
    fn choose<'c>(&self, card: &'c [Reading<'o>]) -> Option<(&'c Reading<'o>, bool)> {
        let scored = || card.iter().filter_map(|reading| Some((reading, self.score(reading)?)));
        let (best, top) = scored().reduce(|best, other| if other.1 > best.1 + 0.25 { other } else { best })?;
        let is_rival = |&(other, score): &(&Reading, f32)| {
            score > top - 1.0
                && self.amount(other) != self.amount(best)
                && other.placed.figure.sign == best.placed.figure.sign
                && other.period == best.period
        };
        if let Some(reduced) = card.iter().find(|other| {
            other.meaning == Meaning::Plain && self.is_reduced(best, other) && self.score(other) > Some(top - 2.6)
        }) {
            let is_marked =
                best.hints.has(Hint::Regular) || reduced.hints.has(Hint::Current) || reduced.before.has(Term::Now);
            // A browser would have said that one of the two is struck through.
            return Some((reduced, is_marked || self.outline[best.placed.owner].attr("data-vv").is_none()));
        }
        let is_explained =
            |other: &Reading| self.is_reduced(other, best) && self.outline[best.placed.owner].attr("data-vv").is_none();
        Some((best, scored().filter(is_rival).all(|(other, _)| is_explained(other))))
    }

    /// Whether two unmarked figures stand side by side as a price and its reduction do.
    fn is_reduced(&self, former: &Reading, now: &Reading) -> bool {
        let (first, second) = (&former.placed.figure, &now.placed.figure);
        let between = first.span.end.min(second.span.end)..first.span.start.max(second.span.start);
        let is_beside =
            self.outline.page_text().get(between).is_some_and(|between| between.len() < 48 && letters(between) <= 3);
        let (high, low) = (self.amount(former), self.amount(now));
        let is_likely =
            high > low && low > high / Decimal::from(5) && first.sign == second.sign && former.period == now.period;
        former.meaning == Meaning::Plain
            && is_beside
            && is_likely
            && (now.hints.has(Hint::Current) || !former.hints.has(Hint::Current))
    }

    /// How likely a figure is the one paid. `None` for one that cannot be.
    fn score(&self, reading: &Reading) -> Option<f32> {
        let by_meaning = match reading.meaning {
            Meaning::Plain => 0.0,
            Meaning::BeforeTax | Meaning::Conditional => -6.0,
            Meaning::PerUnit | Meaning::Old => -7.0,
            Meaning::Instalment => -8.0,
            // "price-and-shipping" is a wrapper of the price.
            Meaning::Shipping | Meaning::Other if reading.is_guessed && reading.hints.has(Hint::Price) => -6.5,
            Meaning::Struck | Meaning::Shipping | Meaning::Other => return None,
        };
        let traits = [
            (reading.placed.figure.sign.is_some(), 3.0),
            (reading.is_named_price, 1.0),
            (reading.hints.has(Hint::Price), 0.5),
            (reading.hints.has(Hint::Current) || reading.before.ends_with(Term::Now), 1.5),
            (reading.hints.has(Hint::Regular), -0.5),
            (reading.period.is_some(), -1.5),
            (reading.before.ends_with(Term::About), -3.0),
            (self.amount(reading).is_zero(), -2.0),
        ];
        let usual = self.slots.get(&reading.slot).copied().unwrap_or_default();
        Some(by_meaning + usual * 1.5 + traits.iter().filter(|(holds, _)| *holds).map(|(_, worth)| worth).sum::<f32>())
    }
}

/// An amount that is written twice, once for screen readers, may be explained only once.
fn share_meanings(card: &mut [Reading]) {
    let amount = |reading: &Reading| reading.placed.figure.amount(NumberFormat::Unknown);
    for index in 1..card.len() {
        for (told, twin) in [(index - 1, index), (index, index - 1)] {
            let leaves_a_price =
                || card.iter().any(|other| other.meaning == Meaning::Plain && amount(other) != amount(&card[twin]));
            if card[twin].meaning == Meaning::Plain && amount(&card[twin]) == amount(&card[told]) && leaves_a_price() {
                card[twin].meaning = card[told].meaning;
            }
        }
    }
}

/// Words beside a figure can mislead, as in "Spare wheel $50". So a card that is left with no price takes the
/// figure that is named as one, or that stands where the other cards have theirs.
fn restore_prices(cards: &mut [Vec<Reading>]) {
    let is_refused =
        |reading: &Reading| matches!(reading.meaning, Meaning::Other | Meaning::Shipping | Meaning::Struck);
    let first_bare = |card: &Vec<Reading>| {
        card.iter()
            .find(|reading| reading.meaning == Meaning::Plain)
            .or(card.iter().find(|reading| reading.stands_alone && reading.meaning != Meaning::Struck))
            .map(|reading| reading.slot)
    };
    let slots = cards.iter().filter_map(first_bare).counts();
    let total = cards.len();
    let is_price = |reading: &&mut Reading| {
        let is_usual = slots.get(&reading.slot).is_some_and(|&count| count * 2 > total) && reading.slot != 0;
        reading.meaning != Meaning::Struck
            && (is_usual || reading.stands_alone && reading.hints.has(Hint::Price) && !reading.is_guessed)
    };
    for card in cards.iter_mut().filter(|card| card.iter().all(is_refused)) {
        card.iter_mut().filter(is_price).take(1).for_each(|reading| reading.meaning = Meaning::Plain);
    }
}

/// What tells which dollar or krone is meant: a stated currency, then the site's country, then its language.
fn currency_clues(outline: &Outline) -> Vec<String> {
    let document = outline.document;
    let metas =
        document.html().tree.nodes().filter_map(scraper::ElementRef::wrap).filter(|&element| name(element) == "meta");
    let states_currency = |&meta: &_| {
        attr(meta, "itemprop")
            .or(attr(meta, "property"))
            .is_some_and(|key| key == "priceCurrency" || key.ends_with("price:currency"))
    };
    let stated = metas
        .filter(states_currency)
        .find_map(|meta| attr(meta, "content"))
        .filter(|code| iso_currency::Currency::from_code(code).is_some());
    let domain = document.url().domain().and_then(|domain| domain.rsplit('.').next());
    let (language, region) = document.language().map_or(("", ""), |tag| tag.split_once('-').unwrap_or((tag, "")));
    let homeland = match language {
        "sv" => "SE",
        "da" => "DK",
        "no" | "nb" | "nn" => "NO",
        "cs" => "CZ",
        "zh" => "CN",
        _ => "",
    };
    let countries = [domain.unwrap_or_default(), region, homeland].into_iter().filter(|country| country.len() == 2);
    stated.into_iter().chain(countries).map(str::to_ascii_uppercase).collect()
}

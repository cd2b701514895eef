//! Candidate pairs: how two frames differ, and the search for those that a person wants to see.

use serde::{Deserialize, Serialize};

use super::frames::{Step, Walk};
use super::{Frame, Sheet};

/// The way in which two frames differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// They have the same categories, and other choices in some.
    Choice,
    /// One has categories that the other lacks, and the rest is the same.
    Category,
    /// Both.
    CategoryChoice,
}

impl Kind {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Choice, Self::Category, Self::CategoryChoice];

    /// Its name in JSON and in message ids.
    pub fn id(self) -> &'static str {
        match self {
            Self::Choice => "choice",
            Self::Category => "category",
            Self::CategoryChoice => "category-choice",
        }
    }
}

/// How two frames differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    /// In which way.
    pub kind: Kind,
    /// How many categories only one of them has.
    pub categories: usize,
    /// How many categories have another choice in each.
    pub choices: usize,
}

impl Difference {
    /// Of the two frames' picks, category by category.
    pub(super) fn of<T: PartialEq>(picks: impl Iterator<Item = (Option<T>, Option<T>)>) -> Self {
        let (mut categories, mut choices) = (0, 0);
        for (one, other) in picks.filter(|(one, other)| one != other) {
            *(if one.is_some() && other.is_some() { &mut choices } else { &mut categories }) += 1;
        }
        let kind = match (categories, choices) {
            (0, _) => Kind::Choice,
            (_, 0) => Kind::Category,
            _ => Kind::CategoryChoice,
        };
        Self { kind, categories, choices }
    }
}

impl Frame {
    /// How it differs from another frame of its sheet.
    pub fn difference(&self, other: &Self) -> Difference {
        Difference::of(self.0.iter().copied().zip(other.0.iter().copied()))
    }
}

/// The fewest and the most differences of one sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    /// The fewest.
    pub least: usize,
    /// The most.
    pub most: usize,
}

/// A category that matters: at least one frame of each pair has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Critical {
    /// Its name.
    pub category: String,
    /// Whether the two frames must also differ in it.
    pub must_differ: bool,
}

/// Which pairs a person wants to see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// Of which kinds.
    pub kinds: Vec<Kind>,
    /// How many categories only one frame has, in the kinds that have any.
    pub categories: Bounds,
    /// How many choices differ, in the kinds in which any do.
    pub choices: Bounds,
    /// The critical categories.
    pub critical: Vec<Critical>,
    /// How many usable pairs are enough.
    pub wanted: Option<usize>,
}

impl Default for Selection {
    /// Pairs with one difference, which are the easiest to judge.
    fn default() -> Self {
        let one = Bounds { least: 1, most: 1 };
        Self {
            kinds: vec![Kind::Choice, Kind::Category],
            categories: one,
            choices: one,
            critical: Vec::new(),
            wanted: None,
        }
    }
}

impl Selection {
    /// Whether differences so far can still come to a wanted pair, when `open` categories are not settled, of which
    /// `optional` can be left out.
    fn reachable(&self, so_far: Difference, open: usize, optional: usize) -> bool {
        let missing = |used: bool, bounds: Bounds, count: usize| match used {
            true => (count <= bounds.most).then(|| bounds.least.max(1).saturating_sub(count)),
            false => (count == 0).then_some(0),
        };
        self.kinds.iter().any(|&kind| {
            let categories = missing(kind != Kind::Choice, self.categories, so_far.categories);
            let choices = missing(kind != Kind::Category, self.choices, so_far.choices);
            categories.zip(choices).is_some_and(|(j, k)| j <= optional && j.saturating_add(k) <= open)
        })
    }
}

/// What some steps of a search came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Searched {
    /// The next pair.
    Pair(Frame, Frame),
    /// Nothing yet.
    Going,
    /// There are no more.
    Done,
}

/// A search for the pairs of a selection, each once. It works in slices, so that a page stays responsive.
#[derive(Clone, Debug)]
pub struct PairSearch {
    sheet: Sheet,
    selection: Selection,
    /// By category: whether it is critical, and then whether it must differ.
    critical: Vec<Option<bool>>,
    /// By the number of categories settled: how many of the others can be left out.
    optional_after: Vec<usize>,
    sources: Walk,
    partners: Option<(Frame, Walk)>,
}

impl PairSearch {
    /// A search from the start.
    pub fn new(sheet: &Sheet, selection: &Selection) -> Self {
        let demand = |name: &str| selection.critical.iter().find(|c| c.category == name).map(|c| c.must_differ);
        let optional = |index: &&usize| {
            let category = &sheet.categories[**index];
            category.needs().next().is_some() || category.rules.iter().any(|rule| rule.pick.is_none())
        };
        Self {
            critical: sheet.categories.iter().map(|category| demand(&category.name)).collect(),
            optional_after: (0..=sheet.order.len())
                .map(|at| sheet.order[at..].iter().filter(optional).count())
                .collect(),
            sources: Walk::new(sheet),
            partners: None,
            sheet: sheet.clone(),
            selection: selection.clone(),
        }
    }

    /// Searches on for at most this many steps.
    pub fn advance(&mut self, steps: usize) -> Searched {
        let nothing = Difference::of::<usize>(std::iter::empty());
        if !self.selection.reachable(nothing, self.sheet.order.len(), self.optional_after[0]) {
            return Searched::Done;
        }
        for _ in 0..steps {
            let Some((source, mut walk)) = self.partners.take() else {
                let Some(source) = self.sources.next_frame(&self.sheet) else { return Searched::Done };
                self.partners = Some((source, Walk::new(&self.sheet)));
                continue;
            };
            match walk.step(&self.sheet, |partner, settled| self.promising(&source, partner, settled)) {
                Step::Frame(partner) => {
                    self.partners = Some((source.clone(), walk));
                    return Searched::Pair(source, partner);
                }
                Step::Going => self.partners = Some((source, walk)),
                Step::Done => {}
            }
        }
        Searched::Going
    }

    fn promising(&self, source: &Frame, partner: &Frame, settled: usize) -> bool {
        let (done, open) = self.sheet.order.split_at(settled);
        let picks = done.iter().map(|&category| (source.pick(category), partner.pick(category)));
        // A partner that comes before the source has had its turn as a source.
        let follows = picks.clone().find(|(one, other)| one != other).is_none_or(|(one, other)| one < other);
        let serves = done.iter().zip(picks.clone()).all(|(&category, (one, other))| match self.critical[category] {
            Some(true) => one != other,
            Some(false) => one.or(other).is_some(),
            None => true,
        });
        follows && serves && self.selection.reachable(Difference::of(picks), open.len(), self.optional_after[settled])
    }
}

//! Execution profiles, and the distances between them.

use std::collections::BTreeMap;

use itertools::{EitherOrBoth, Itertools};
use url::{Url, form_urlencoded};

use crate::audit::View;

/// How often each feature occurred in one run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile(BTreeMap<String, u64>);

/// A measure of how much two runs differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    /// CMD: how many features only one run has.
    CoverageManhattan,
    /// FMD: the sum of the differences between their counts.
    FrequencyManhattan,
    /// FHD: how many features have another count in each.
    FrequencyHamming,
}

impl Distance {
    /// All three.
    pub const ALL: [Self; 3] = [Self::CoverageManhattan, Self::FrequencyManhattan, Self::FrequencyHamming];

    /// The distance between two profiles.
    pub fn between(self, one: &Profile, other: &Profile) -> u64 {
        let merged = one.0.iter().merge_join_by(&other.0, |left, right| left.0.cmp(right.0));
        let counts = merged.map(|both| both.map_any(|left| *left.1, |right| *right.1)).map(EitherOrBoth::or_default);
        let term = |(one, other): (u64, u64)| match self {
            Self::CoverageManhattan => u64::from((one == 0) != (other == 0)),
            Self::FrequencyManhattan => one.abs_diff(other),
            Self::FrequencyHamming => u64::from(one != other),
        };
        counts.map(term).sum()
    }
}

impl Profile {
    /// What can be seen of a run: its address, the requests made, their parameters, and the shapes rendered.
    pub fn of(view: &View) -> Self {
        let mut profile = Self::default();
        profile.count_address(view.url());
        for request in view.state.requests.iter().filter_map(|request| view.url().join(request).ok()) {
            profile.count_address(&request);
        }
        let elements = view.document.html().tree.values().filter_map(|node| node.as_element());
        for element in elements.filter(|element| element.attr("data-vv-hidden").is_none()) {
            profile.count(&format!("{}.{}", element.name(), element.classes().join(".")));
        }
        profile
    }

    fn count_address(&mut self, url: &Url) {
        self.count(url.path());
        let fragment = url.fragment().map(|fragment| fragment.rsplit('?').next().unwrap_or(fragment));
        for (name, value) in url.query_pairs().chain(form_urlencoded::parse(fragment.unwrap_or_default().as_bytes())) {
            self.count(&format!("?{name}"));
            self.count(&format!("?{name}={value}"));
        }
    }

    /// Digits are left out: `post-17` and `post-18` come from the same code.
    fn count(&mut self, feature: &str) {
        *self.0.entry(feature.replace(|character: char| character.is_ascii_digit(), "")).or_default() += 1;
    }
}

impl FromIterator<(String, u64)> for Profile {
    fn from_iter<T: IntoIterator<Item = (String, u64)>>(counts: T) -> Self {
        let mut profile = Self::default();
        for (feature, count) in counts {
            *profile.0.entry(feature).or_default() += count;
        }
        profile
    }
}

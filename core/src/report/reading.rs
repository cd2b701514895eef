//! What was read, kept in the report so that it can be judged again without a browser.

use serde::{Deserialize, Serialize};
use url::Url;

use crate::read::route::Route;
use crate::read::{Disclosure, Doubt, Item, StatedCount};

/// One answer of the site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// Its part in the relation, such as `ascending`, `descending`, `source`, `follow-up` or `control`.
    pub role: String,
    /// Where it was read.
    pub url: Url,
    /// When, in milliseconds since 1970.
    pub at: u64,
    /// What the site answered.
    pub output: Output,
}

/// What a site answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Output {
    /// A list.
    List(Listing),
    /// A route.
    Route(Route),
    /// Text.
    Text(String),
}

/// As much of one list as was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Listing {
    /// Its pages or batches in order. Where the middle was skipped, their numbers jump.
    pub batches: Vec<Batch>,
    /// The total that its first page states.
    pub stated_count: Option<StatedCount>,
    /// The facets' counts on its first page, by "group: label".
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub facet_counts: Vec<(String, u64)>,
    /// Why reading ended.
    pub end: End,
    /// Its language tag.
    pub language: Option<String>,
    /// What its pages say about it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub disclosures: Vec<Disclosure>,
    /// Why it may be misread.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Doubt>,
}

impl Listing {
    /// Every result read, in order.
    pub fn items(&self) -> impl Iterator<Item = &Item> + Clone {
        self.batches.iter().flat_map(|batch| &batch.items)
    }

    /// Whether every page that the site gives was read. The site may still have capped the list.
    pub fn read_to_end(&self) -> bool {
        self.end.is_reached() && self.batches.iter().zip(1..).all(|(batch, number)| batch.number == number)
    }

    /// Whether it is known to be all the results: read to the end, with no fewer than are stated.
    pub fn is_whole(&self) -> bool {
        let stated = self.stated_count.filter(|count| count.exact || count.at_least).map_or(0, |count| count.value);
        self.read_to_end() && self.items().count() as u64 >= stated
    }
}

/// One page of a list, or what one "load more" added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    /// Its number, from 1.
    pub number: u32,
    /// The address at which it was read.
    pub url: Url,
    /// When, in milliseconds since 1970.
    pub at: u64,
    /// Its results.
    pub items: Vec<Item>,
}

/// Why reading a list ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    /// viceversa stopped, and more may follow.
    #[default]
    Unread,
    /// The list stopped growing while its window was hidden, so more may follow.
    Hidden,
    /// The site offers no further page.
    Last,
    /// The next page was empty, or refused.
    Empty,
    /// The next page was the last one again.
    Repeated,
}

impl End {
    /// Whether the site gives nothing after the last batch.
    pub fn is_reached(self) -> bool {
        matches!(self, Self::Last | Self::Empty | Self::Repeated)
    }
}

//! The format of a relation file.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::{self, FluentArgs};

/// A way to ask again, and what must then be true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Relation {
    /// The format's version: 1.
    pub version: u32,
    /// Its name on the command line and in reports.
    pub id: String,
    /// Its name in the panel.
    pub title: String,
    /// What it checks, in a sentence.
    #[serde(default)]
    pub description: String,
    /// Its patterns, such as `symmetry` and `change-direction`.
    #[serde(default)]
    pub patterns: Vec<String>,
    /// The ISO/IEC 25010 characteristics that it bears on.
    #[serde(default)]
    pub characteristics: Vec<String>,
    /// When a violation is no fault.
    #[serde(default)]
    pub caveat: String,
    /// The kind of page that it applies to.
    pub artifact: Artifact,
    /// Where the source inputs come from.
    pub generator: Generator,
    /// How a source input becomes its follow-up.
    pub input: Vec<InputTransform>,
    /// What is done to the follow-up's output before comparing.
    pub output: Vec<OutputTransform>,
    /// How the outputs must agree.
    pub comparer: Comparer,
}

impl Relation {
    /// The title, in the person's language where there is a message `relation-ID-title`.
    pub fn local_title(&self) -> String {
        self.local("title", &self.title)
    }

    /// The description, likewise.
    pub fn local_description(&self) -> String {
        self.local("description", &self.description)
    }

    /// The caveat, likewise.
    pub fn local_caveat(&self) -> String {
        self.local("caveat", &self.caveat)
    }

    fn local(&self, part: &str, written: &str) -> String {
        text::find(&format!("relation-{}-{part}", self.id), &FluentArgs::new()).unwrap_or_else(|| written.to_owned())
    }
}

/// The kind of page that a relation applies to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Artifact {
    /// A list of results.
    List,
    /// A page with a search box.
    Search,
    /// Directions between places.
    Route,
    /// Places near a point.
    Nearby,
    /// A page that takes text.
    Text,
    /// A page that takes a file.
    Upload,
}

/// Where source inputs come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Generator {
    /// The question that the page is already answering.
    Page,
    /// What the person gives under this name, else what the page offers.
    Ask(String),
}

/// How a source input becomes its follow-up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum InputTransform {
    /// Sort the other way round.
    FlipSort(SortedBy),
    /// Filter by two adjoining price bands.
    SplitPrices,
    /// Choose a facet.
    ChooseFacet,
    /// Show another number of results a page.
    ChangePageSize,
    /// Swap origin and destination, and reverse the stops between them.
    SwapEnds,
    /// Add a stop to the route.
    AddStop,
    /// Search from one of the places found.
    SearchFromResult,
    /// Move the search point by this many metres.
    Nudge(u32),
    /// Reverse the words of the query.
    SwapWords,
    /// Add a word to the query.
    AddTerm,
    /// Join two queries with OR.
    JoinWithOr,
    /// Ask the same thing as someone else.
    AskAs(Universe),
    /// Translate the translation back.
    TranslateBack,
    /// Mirror the picture left to right.
    MirrorImage,
    /// Play the video backwards.
    ReverseVideo,
}

/// Which sort to flip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SortedBy {
    /// The price.
    Price,
    /// Any other column that can be read: name, date, rating or a number.
    Column,
}

/// Who or where else to ask as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Universe {
    /// In another language.
    Language,
    /// From another place.
    Location,
    /// As a phone.
    Device,
    /// On a sister domain.
    Domain,
    /// Without the person's cookies.
    SignedOut,
}

/// What is done to the follow-up's output before comparing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum OutputTransform {
    /// Read it from the end.
    Reverse,
    /// Mirror its boxes left to right.
    MirrorBoxes,
}

/// How the outputs must agree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Comparer {
    /// What must hold between the follow-up's output and the source's.
    pub expect: Expectation,
    /// The difference allowed, as a share of the larger value: 0.1 is 10%.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tolerance: Option<f64>,
}

/// What must hold between the follow-up's output and the source's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Expectation {
    /// The same order by the sort key, with the five checks of a sort.
    Sorted,
    /// The same results, in any order.
    Equivalence,
    /// The same results in the same order, or the same value.
    Equality,
    /// The follow-up has nothing that the source lacks.
    Subset,
    /// The follow-up has all that the source has.
    Superset,
    /// No result is in both.
    Disjoint,
    /// The follow-ups share nothing, and together are the source.
    Complete,
    /// The outputs differ.
    Difference,
    /// Numbers or text within the tolerance.
    Similar,
    /// The follow-up's number is not below the source's.
    AtLeast,
    /// The follow-up's results include the source's input.
    Mutual,
}

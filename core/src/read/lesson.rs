//! What a person taught about one site by pointing at things.

use serde::{Deserialize, Serialize};

/// CSS selectors that correct the reader on one site.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    /// The format's version.
    pub version: u32,
    /// The site that it is for.
    pub origin: String,
}

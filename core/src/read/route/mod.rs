//! Reading a directions page.

use serde::{Deserialize, Serialize};

/// A route's total.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Route {
    /// Its length.
    pub metres: Option<f64>,
    /// How long it takes.
    pub seconds: Option<f64>,
}

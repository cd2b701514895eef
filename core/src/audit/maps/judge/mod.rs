//! Pure comparisons of routes and of lists of places.

pub mod places;
pub mod routes;

use crate::audit::Options;
use crate::relation::{Expectation, Relation};

/// A relation's comparer, with the tolerance that the person set.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub expect: Expectation,
    /// The difference allowed, as a share.
    pub tolerance: f64,
    /// The difference that is always allowed, in metres or seconds, if not the usual.
    pub within: Option<f64>,
}

impl Rule {
    pub fn of(relation: &Relation, options: &Options) -> Self {
        let tolerance = options.tolerances.get(&relation.id).copied().or(relation.comparer.tolerance);
        Self { expect: relation.comparer.expect, tolerance: tolerance.unwrap_or(0.0), within: relation.comparer.within }
    }
}

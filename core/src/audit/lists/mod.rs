//! Relations that use a list's own controls.

use async_trait::async_trait;

use super::{Family, Fit, Session, Source, Stop, View};
use crate::relation::Relation;
use crate::report::Outcome;

/// Relations that use a list's own controls.
pub struct Lists;

#[async_trait(?Send)]
impl Family for Lists {
    fn fit(&self, relation: &Relation, _view: &View) -> Fit {
        Fit::No(relation.local_description())
    }

    async fn run(&self, relation: &Relation, _source: &Source, _session: &Session<'_>) -> Result<Outcome, Stop> {
        Ok(Outcome::not_applicable(relation, relation.local_description()))
    }
}

/// Lists already read.
#[derive(Default)]
pub struct Shelf {}

/// How to get from an address to a part of a list that has no address of its own.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Replay {}

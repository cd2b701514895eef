//! Relations on directions and nearby searches.

use async_trait::async_trait;

use super::{Family, Fit, Session, Source, Stop, View};
use crate::relation::Relation;
use crate::report::Outcome;

/// Relations on directions and nearby searches.
pub struct Maps;

#[async_trait(?Send)]
impl Family for Maps {
    fn fit(&self, relation: &Relation, _view: &View) -> Fit {
        Fit::No(relation.local_description())
    }

    async fn run(&self, relation: &Relation, _source: &Source, _session: &Session<'_>) -> Result<Outcome, Stop> {
        Ok(Outcome::not_applicable(relation, relation.local_description()))
    }
}

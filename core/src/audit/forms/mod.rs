//! Relations that name their own fields and outputs.

use async_trait::async_trait;

use super::{Family, Fit, Session, Source, Stop, View};
use crate::relation::Relation;
use crate::report::Outcome;

/// Relations that name their own fields and outputs.
pub struct Forms;

#[async_trait(?Send)]
impl Family for Forms {
    fn fit(&self, relation: &Relation, _view: &View) -> Fit {
        Fit::No(relation.local_description())
    }

    async fn run(&self, relation: &Relation, _source: &Source, _session: &Session<'_>) -> Result<Outcome, Stop> {
        Ok(Outcome::not_applicable(relation, relation.local_description()))
    }
}

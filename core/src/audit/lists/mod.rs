//! Relations that use a list's own controls.

mod cursor;
mod fields;
mod numbering;
mod paging;

use async_trait::async_trait;
pub use cursor::{Cursor, shows_answer};

use super::{Family, Fit, Session, Source, Stop, View};
pub use crate::identity::Identities;
use crate::relation::Relation;
use crate::report::Outcome;

/// Relations that use a list's own controls.
pub struct Lists;

#[async_trait(?Send)]
impl Family for Lists {
    fn fit(&self, relation: &Relation, _view: &View) -> Fit {
        Fit::No(relation.local_description())
    }

    fn recognises(&self, view: &View) -> bool {
        shows_answer(view)
    }

    async fn run(&self, relation: &Relation, _source: &Source, _session: &Session<'_>) -> Result<Outcome, Stop> {
        Ok(Outcome::not_applicable(relation, relation.local_description()))
    }
}

/// Lists already read.
#[derive(Default)]
pub struct Shelf {}

//! Relations that turn a text, a picture or a video round.

mod boxes;
mod found;
mod inputs;
mod output;
mod round_trip;
mod similarity;
mod translate;
mod translator;
mod turned;
mod upload;
mod watch;
mod words;

use async_trait::async_trait;

use self::inputs::{Medium, file_input};
use self::translator::is_translator;
use super::universes::rule::Rule;
use super::{Family, Fit, Session, Source, Stop, View};
use crate::relation::{InputTransform, Relation};
use crate::report::Outcome;
use crate::t;

/// Relations that turn a text, a picture or a video round.
pub struct Media;

/// The kind of file that a relation takes; none for a text.
fn medium(relation: &Relation) -> Option<Medium> {
    match relation.input.first()? {
        InputTransform::MirrorImage => Some(Medium::Picture),
        InputTransform::ReverseVideo => Some(Medium::Video),
        _ => None,
    }
}

#[async_trait(?Send)]
impl Family for Media {
    fn fit(&self, relation: &Relation, view: &View) -> Fit {
        if let Some(reason) = Rule::refusal(relation) {
            return Fit::No(reason);
        }
        match medium(relation) {
            Some(medium) if file_input(&view.document, medium).is_some() => {
                Fit::Offered(vec![upload::question(medium)])
            }
            Some(_) => Fit::No(t!("media-no-file-input")),
            None if is_translator(&view.document) => Fit::Offered(translate::questions(relation, view)),
            None => Fit::No(t!("media-no-translator")),
        }
    }

    fn recognises(&self, view: &View) -> bool {
        // A shop's search by picture is there before its results are.
        let takes = |medium| view.page.search.is_none() && file_input(&view.document, medium).is_some();
        takes(Medium::Picture) || takes(Medium::Video) || is_translator(&view.document)
    }

    async fn run(&self, relation: &Relation, source: &Source, session: &Session<'_>) -> Result<Outcome, Stop> {
        match medium(relation) {
            Some(medium) => upload::run(relation, medium, source, session).await,
            None => translate::run(relation, source, session).await,
        }
    }
}

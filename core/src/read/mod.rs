//! From a snapshot or a saved page to a [`Page`]: the main list, its prices, counts and controls.

mod control;
mod document;
mod item;
mod lesson;
mod page;
pub mod route;

pub use control::*;
pub use document::{Document, NodeId, ReadError};
pub use item::*;
pub use lesson::Lesson;
pub use page::*;

/// Reads a document, following what the person taught about its site where that still fits.
pub fn read(document: &Document, _lesson: Option<&Lesson>) -> Page {
    Page { url: Some(document.url().clone()), ..Page::default() }
}

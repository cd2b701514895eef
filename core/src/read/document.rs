//! A parsed page, live or saved.
//!
//! A live snapshot is HTML in which every tag name has the prefix `v-` (so that the parser keeps
//! nestings that only a script can build) and every element is closed. What only the browser knows
//! stands in attributes: `data-vv` (the node's number), `data-vv-hidden`, `data-vv-struck`,
//! `data-vv-pointer`, and the current `value`, `checked` and `selected`. Parsing restores the tag names.

use scraper::{ElementRef, Html, Node};
use serde::{Deserialize, Serialize};
use url::Url;

/// The number by which the agent in a page knows an element. It lasts as long as the element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct NodeId(pub u32);

impl NodeId {
    /// The element's number, if it comes from a live snapshot.
    pub fn of(element: ElementRef) -> Option<Self> {
        element.attr("data-vv")?.parse().ok().map(Self)
    }
}

/// Why a page could not be parsed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// There is nothing in it.
    #[error("the page is empty")]
    Empty,
}

/// A parsed page and its address.
#[derive(Debug)]
pub struct Document {
    html: Html,
    url: Url,
}

impl Document {
    /// Parses a snapshot or ordinary HTML.
    pub fn parse(markup: &str, url: Url) -> Result<Self, ReadError> {
        if markup.trim().is_empty() {
            return Err(ReadError::Empty);
        }
        let mut html = Html::parse_document(markup);
        for node in html.tree.values_mut() {
            if let Node::Element(element) = node
                && let Some(name) = element.name.local.strip_prefix("v-")
            {
                element.name.local = name.into();
            }
        }
        Ok(Self { html, url })
    }

    /// The tree.
    pub fn html(&self) -> &Html {
        &self.html
    }

    /// Where the page is.
    pub fn url(&self) -> &Url {
        &self.url
    }
}

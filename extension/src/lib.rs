//! The extension: one WebAssembly module with an entry point for each context.
#![cfg(target_arch = "wasm32")]

mod background;
mod platform;
mod store;
mod ui;
mod workshop;

use viceversa_core::read::{self, Document};
use wasm_bindgen::prelude::wasm_bindgen;

/// Runs in every context, before its entry point.
#[wasm_bindgen(start)]
fn prepare() {
    std::panic::set_hook(Box::new(|panic| gloo::console::error!(panic.to_string())));
    viceversa_core::text::set_language(&platform::language());
}

/// Parses and reads a page, and gives the number of results in its list. The benchmark times the reader by it.
#[wasm_bindgen]
pub fn count_results(html: &str, url: &str) -> usize {
    let document = url.parse().ok().and_then(|url| Document::parse(html, url).ok());
    document.map_or(0, |document| read::read(&document, None).items.len())
}

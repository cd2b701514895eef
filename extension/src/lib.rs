//! The extension: one WebAssembly module with an entry point for each context.
#![cfg(target_arch = "wasm32")]

mod background;
mod platform;
mod store;
mod ui;
mod workshop;

use wasm_bindgen::prelude::wasm_bindgen;

/// Runs in every context, before its entry point.
#[wasm_bindgen(start)]
fn prepare() {
    std::panic::set_hook(Box::new(|panic| gloo::console::error!(panic.to_string())));
    viceversa_core::text::set_language(&platform::language());
}

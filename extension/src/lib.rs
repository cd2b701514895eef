//! The extension: one WebAssembly module with an entry point for each context.
#![cfg(target_arch = "wasm32")]

mod background;
mod platform;
mod store;
mod ui;
mod workshop;

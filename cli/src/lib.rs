//! The built extension, and browsers that run it. The `viceversa` binary, its tests and its benchmarks share them.
//!
//! This library is internal, and its items change freely.

pub mod browser;
pub mod package;

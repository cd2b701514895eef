//! A relation says how to ask a page's question again, and how the two answers must agree.

mod builtin;
pub mod comparer;
mod model;

pub use builtin::built_in;
pub use model::*;

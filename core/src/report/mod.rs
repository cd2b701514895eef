//! The report of an audit, and the forms in which it is shown and exported.

mod ask;
mod evidence;
pub mod export;
pub mod html;
mod model;
mod reading;
#[cfg(test)]
pub(crate) mod samples;

pub use ask::*;
pub use evidence::*;
pub use model::*;
pub use reading::*;

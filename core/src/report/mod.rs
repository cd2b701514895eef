//! The report of an audit, and the forms in which it is shown and exported.

mod evidence;
pub mod export;
pub mod html;
mod model;
mod reading;

pub use evidence::*;
pub use model::*;
pub use reading::*;

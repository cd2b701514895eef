//! Pure comparisons of outputs.

pub mod lists;
pub mod sets;
pub mod values;

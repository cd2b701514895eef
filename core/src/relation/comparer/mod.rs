//! Pure comparisons of outputs.

pub mod sets;
pub mod sort;
pub mod values;

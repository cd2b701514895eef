//! Finding the controls of a list.

mod facets;
mod fields;
mod labels;
mod paging;
mod sort;
mod sort_label;

pub use facets::facets;
pub use fields::{inputs, price_filter, search_box};
pub use labels::labels;
pub use paging::{page_sizes, paging};
pub use sort::sorting;

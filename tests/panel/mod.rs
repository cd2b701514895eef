//! The panel and the other pages.

//! The page for writing and discovering relations.

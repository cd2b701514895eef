//! The order in which relations run.

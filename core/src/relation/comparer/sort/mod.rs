//! Judging a list that was read in both directions.

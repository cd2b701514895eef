//! Writing and discovering relations.

//! Relations that reword a search.

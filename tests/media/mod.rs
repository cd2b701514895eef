//! Relations that turn a text or a file round.

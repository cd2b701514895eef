//! Relations that ask as someone else.

//! Which output to trust, and the better answer.

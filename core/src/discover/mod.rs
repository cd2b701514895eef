//! Finding new relations: test frames and candidate pairs from categories and choices.

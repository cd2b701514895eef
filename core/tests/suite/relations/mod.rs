//! People's own relations.

//! Bindings to the extension APIs.

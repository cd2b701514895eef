//! What goes wrong around an audit.

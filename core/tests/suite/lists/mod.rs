//! Relations on a list's own controls.

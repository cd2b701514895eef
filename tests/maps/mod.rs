//! Relations on maps.

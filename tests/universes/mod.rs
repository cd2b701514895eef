//! Asking as someone else, and in other words.

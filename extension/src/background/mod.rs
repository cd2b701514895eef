//! The background: runs audits and implements the browser for them.

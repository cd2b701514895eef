//! Audits of third-party shops.

//! Audits of the fixture shops.

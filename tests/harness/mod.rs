//! Browsers, sites and the binary, for tests.

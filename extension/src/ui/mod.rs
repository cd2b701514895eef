//! The panel, the first-run page and the settings.

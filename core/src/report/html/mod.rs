//! The report as HTML, for the panel and as a file.

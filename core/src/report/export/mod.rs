//! Reports as tables and for other programs.

//! Tests of the built extension and the command line, in real browsers.

mod command_line;
mod faults;
mod harness;
mod maps;
mod media;
mod panel;
mod real_shops;
mod relations;
mod shops;
mod universes;

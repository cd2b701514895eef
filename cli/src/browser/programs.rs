//! Finds a browser and its driver, or says how to get them.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use viceversa_core::t;

use super::Kind;
use super::catalogue::{CHROMEDRIVER, CHROMIUM, FIREFOX, GECKODRIVER, Program};

/// The browser's executable.
pub fn find_browser(kind: Kind) -> Result<PathBuf> {
    find(if kind == Kind::Firefox { &FIREFOX } else { &CHROMIUM })
}

pub(super) fn find_driver(kind: Kind) -> Result<PathBuf> {
    find(if kind == Kind::Firefox { &GECKODRIVER } else { &CHROMEDRIVER })
}

fn find(program: &Program) -> Result<PathBuf> {
    let variable = program.variable;
    program.locate().with_context(|| match env::var_os(variable) {
        Some(named) => t!("cli-program-misnamed", variable = variable, path = named.to_string_lossy()),
        None => t!(
            "cli-program-missing",
            program = program.candidates[0],
            command = program.installer(),
            variable = variable
        ),
    })
}

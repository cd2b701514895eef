//! Finds a browser and its driver, or says how to get them.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use viceversa_core::t;

use super::Kind;

struct Program {
    /// The environment variable that names it.
    variable: &'static str,
    /// Its usual names and places, best first.
    candidates: &'static [&'static str],
    /// The command that installs it, by the package manager that it needs. The last is the fallback.
    installers: &'static [(&'static str, &'static str)],
}

const CHROMIUM_INSTALLERS: &[(&str, &str)] = &[
    ("dnf", "sudo dnf install chromium chromedriver"),
    ("pacman", "sudo pacman -S chromium"),
    ("brew", "brew install --cask chromium chromedriver"),
    ("apt-get", "sudo apt-get install chromium chromium-driver"),
];

const CHROMIUM: Program = Program {
    variable: "VICEVERSA_CHROMIUM",
    candidates: &[
        "chromium",
        "chromium-browser",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "chrome",
        "google-chrome",
    ],
    installers: CHROMIUM_INSTALLERS,
};

const CHROMEDRIVER: Program = Program {
    variable: "VICEVERSA_CHROMEDRIVER",
    candidates: &["chromedriver", "chromium.chromedriver"],
    installers: CHROMIUM_INSTALLERS,
};

const FIREFOX: Program = Program {
    variable: "VICEVERSA_FIREFOX",
    candidates: &["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    installers: &[
        ("dnf", "sudo dnf install firefox"),
        ("pacman", "sudo pacman -S firefox"),
        ("brew", "brew install --cask firefox"),
        ("apt-get", "sudo apt-get install firefox-esr"),
    ],
};

const GECKODRIVER: Program = Program {
    variable: "VICEVERSA_GECKODRIVER",
    candidates: &["geckodriver"],
    installers: &[
        ("pacman", "sudo pacman -S geckodriver"),
        ("brew", "brew install geckodriver"),
        ("cargo", "cargo install --locked geckodriver"),
    ],
};

/// The browser's executable.
pub fn find_browser(kind: Kind) -> Result<PathBuf> {
    match kind {
        Kind::Chromium => CHROMIUM.find(),
        Kind::Firefox => FIREFOX.find(),
    }
}

pub(super) fn find_driver(kind: Kind) -> Result<PathBuf> {
    match kind {
        Kind::Chromium => CHROMEDRIVER.find(),
        Kind::Firefox => GECKODRIVER.find(),
    }
}

impl Program {
    fn find(&self) -> Result<PathBuf> {
        if let Some(named) = env::var_os(self.variable) {
            let missing = || t!("cli-program-misnamed", variable = self.variable, path = named.to_string_lossy());
            return which::which(&named).ok().with_context(missing);
        }
        self.candidates.iter().find_map(|name| which::which(name).ok()).with_context(|| {
            t!(
                "cli-program-missing",
                program = self.candidates[0],
                command = self.installer(),
                variable = self.variable
            )
        })
    }

    fn installer(&self) -> &'static str {
        let usable = self.installers.iter().find(|(manager, _)| which::which(manager).is_ok());
        usable.or(self.installers.last()).map_or("", |(_, command)| command)
    }
}

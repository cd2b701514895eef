//! The programs that a browser run needs: their names, and how to install them. `xtask` shares this file.

use std::env;
use std::path::PathBuf;

pub struct Program {
    /// The environment variable that names it.
    pub variable: &'static str,
    /// Its usual names and places, best first.
    pub candidates: &'static [&'static str],
    /// The command that installs it, by the package manager that it needs. The last is the fallback.
    installers: &'static [(&'static str, &'static str)],
}

const CHROMIUM_INSTALLERS: &[(&str, &str)] = &[
    ("dnf", "sudo dnf install chromium chromedriver"),
    ("pacman", "sudo pacman -S chromium"),
    ("brew", "brew install --cask chromium chromedriver"),
    ("apt-get", "sudo apt-get install chromium chromium-driver"),
];

pub const CHROMIUM: Program = Program {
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

pub const CHROMEDRIVER: Program = Program {
    variable: "VICEVERSA_CHROMEDRIVER",
    candidates: &["chromedriver", "chromium.chromedriver"],
    installers: CHROMIUM_INSTALLERS,
};

pub const FIREFOX: Program = Program {
    variable: "VICEVERSA_FIREFOX",
    candidates: &["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    installers: &[
        ("dnf", "sudo dnf install firefox"),
        ("pacman", "sudo pacman -S firefox"),
        ("brew", "brew install --cask firefox"),
        ("apt-get", "sudo apt-get install firefox-esr"),
    ],
};

pub const GECKODRIVER: Program = Program {
    variable: "VICEVERSA_GECKODRIVER",
    candidates: &["geckodriver"],
    installers: &[
        ("pacman", "sudo pacman -S geckodriver"),
        ("brew", "brew install geckodriver"),
        ("cargo", "cargo install --locked geckodriver"),
    ],
};

impl Program {
    /// Where it is: where its variable says, or else the first candidate that exists.
    pub fn locate(&self) -> Option<PathBuf> {
        match env::var_os(self.variable) {
            Some(named) => which::which(named).ok(),
            None => self.candidates.iter().find_map(|name| which::which(name).ok()),
        }
    }

    /// The command that installs it on this machine.
    pub fn installer(&self) -> &'static str {
        let usable = self.installers.iter().find(|(manager, _)| which::which(manager).is_ok());
        usable.or(self.installers.last()).map_or("", |(_, command)| command)
    }
}

//! A real browser with the extension in it, here or on a Selenium Grid.

mod catalogue;
mod chromium;
mod firefox;
mod process;
mod programs;
mod session;

use url::Url;

pub use chromium::ARGUMENTS as CHROMIUM_ARGUMENTS;
pub use programs::find_browser;
pub use session::{Launcher, Session};

/// Which browser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Kind {
    /// Chromium, and browsers built on it.
    #[default]
    #[value(help = None)]
    Chromium,
    /// Firefox.
    #[value(help = None)]
    Firefox,
}

impl Kind {
    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Chromium => "chromium",
            Self::Firefox => "firefox",
        }
    }
}

/// How to start a browser.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Which.
    pub kind: Kind,
    /// Further arguments for it.
    pub arguments: Vec<String>,
    /// Whether it shows its windows.
    pub visible: bool,
    /// A running WebDriver server to use in place of a local driver.
    pub webdriver: Option<Url>,
}

/// Headless browsers default to a window so small that sites show their phone layout.
const WINDOW: (u32, u32) = (1366, 900);

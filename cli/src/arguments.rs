//! The commands and their flags. The doc comments here are the help text.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use viceversa::browser::Kind;
use viceversa_core::report::Severity;

const EXIT_STATUS: &str = "Exit status:
  0  nothing at the --fail-on level was found
  1  something was
  2  it could not run: arguments, browser or an unreachable page
  3  nothing was found, but a named relation, or else every relation, was inconclusive or not applicable";

/// Asks a web page the same question the other way round, and tells you what the site got wrong.
#[derive(Parser)]
#[command(name = "viceversa", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the demo sites in a browser with the extension; with no display, audit them and print the reports
    Demo {
        #[command(flatten)]
        browser: Browser,
        /// Only serve the sites, to open in your own browser
        #[arg(long)]
        serve: bool,
    },
    /// Audit pages in a fresh browser, just as a click on the toolbar button would
    #[command(after_help = EXIT_STATUS)]
    Audit(Box<Audit>),
    /// Print what the reader finds in a saved page; no browser is started
    Read(Read),
    /// List the built-in relations, or check a relation file
    Relations {
        #[command(subcommand)]
        command: Relations,
        /// Print JSON
        #[arg(long, global = true)]
        json: bool,
    },
    /// Make test frames and candidate pairs from a sheet of categories and choices
    Frames(Frames),
    /// Write the extension, to load in your own browser or to send to a store
    Extension {
        /// The browser that it is for
        #[arg(long, value_enum, default_value_t)]
        browser: Kind,
        /// A folder, or a file that ends in .zip
        #[arg(long, value_name = "PATH")]
        out: PathBuf,
    },
}

#[derive(Args)]
pub struct Read {
    /// A saved page in any encoding, gzipped or not; - is standard input
    pub file: PathBuf,
    /// The address from which it was saved, for its relative links
    #[arg(long)]
    pub url: Option<String>,
    /// What you taught the panel about the site, as exported there
    #[arg(long, value_name = "FILE")]
    pub taught: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Relations {
    /// List the built-in relations
    List,
    /// Say whether a relation file is valid, or else where and how to mend it
    Check {
        /// A relation, in YAML
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct Frames {
    /// CSV or XLSX with the columns category, choice and, optionally, requires
    pub sheet: PathBuf,
    /// Use only the first N frames
    #[arg(long, value_name = "N")]
    pub limit: Option<NonZeroUsize>,
    /// Print JSON, with every pair
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Default)]
pub struct Audit {
    /// The pages to audit
    #[arg(value_name = "URL", required_unless_present = "urls")]
    pub pages: Vec<String>,
    #[command(flatten, next_help_heading = "What to check")]
    pub scope: Scope,
    #[command(flatten, next_help_heading = "Browser")]
    pub browser: Browser,
    /// Cookies for the audited site, as a Netscape cookies.txt
    #[arg(long, value_name = "FILE")]
    pub cookies: Option<PathBuf>,
    /// A header for requests to the audited origin (repeatable)
    #[arg(long = "header", value_name = "NAME:VALUE")]
    pub headers: Vec<String>,
    #[command(flatten, next_help_heading = "Output")]
    pub output: Output,
    /// A list of pages, one a line; - is standard input
    #[arg(long, value_name = "FILE", help_heading = "Batches")]
    pub urls: Option<PathBuf>,
    /// How many browsers work at once [default: 1]
    #[arg(long, value_name = "N", help_heading = "Batches")]
    pub jobs: Option<NonZeroUsize>,
    /// Use the browsers of this Selenium Grid, or other WebDriver server
    #[arg(long, value_name = "URL", help_heading = "Batches")]
    pub webdriver: Option<String>,
    /// Add each report to this file as a line of JSON, and skip the pages that it already has
    #[arg(long, value_name = "FILE", help_heading = "Batches")]
    pub resume: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct Scope {
    /// A relation to run (repeatable) [default: those that one click would run]
    #[arg(long = "relation", value_name = "ID_OR_FILE")]
    pub relations: Vec<String>,
    /// An input, such as query, language, location (lat,lon), domain, file, from or to (repeatable)
    #[arg(long = "set", value_name = "NAME=VALUE")]
    pub inputs: Vec<String>,
    /// The budget of page loads and in-page updates for each page [default: 60; 2000 with --recover]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub max_loads: Option<u32>,
    /// The least time between two requests to one site [default: 500; 0 on loopback]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(..=3_600_000))]
    pub pace: Option<u64>,
    /// Also collect the results that a cap hides
    #[arg(long)]
    pub recover: bool,
    /// What you taught the panel about a site, as exported there (repeatable)
    #[arg(long, value_name = "FILE")]
    pub taught: Vec<PathBuf>,
}

#[derive(Args, Default)]
pub struct Browser {
    /// Which browser to start
    #[arg(long = "browser", value_name = "BROWSER", value_enum, default_value_t)]
    pub kind: Kind,
    /// An argument for the browser (repeatable)
    #[arg(long = "browser-arg", value_name = "ARG", allow_hyphen_values = true)]
    pub arguments: Vec<String>,
}

#[derive(Args, Default)]
pub struct Output {
    /// Print each report as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Write the report as one HTML file; for several pages, a table of them
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Write JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Write a CSV table of the checks and findings
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// The least severity that sets exit status 1
    #[arg(long, value_name = "LEVEL", value_enum, default_value_t)]
    pub fail_on: FailOn,
    /// Findings that are accepted: the --json output of an earlier run
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum FailOn {
    #[default]
    Warning,
    Error,
}

impl From<FailOn> for Severity {
    fn from(level: FailOn) -> Self {
        match level {
            FailOn::Warning => Self::Warning,
            FailOn::Error => Self::Error,
        }
    }
}

//! The messages between the background and whoever starts audits: the panel, a page or the command line.

use serde::{Deserialize, Serialize};
use url::Url;

use crate::audit::{Progress, Request};
use crate::report::{Report, Side};

/// What the background is asked to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "kebab-case")]
pub enum Command {
    /// Start an audit.
    Audit {
        /// Names the audit in later messages; chosen by the sender.
        id: String,
        /// What to audit.
        request: Box<Request>,
        /// Headers to add to requests to the audited origin.
        #[serde(default)]
        headers: Vec<(String, String)>,
    },
    /// Stop an audit. It still ends with a report.
    Cancel {
        /// Which.
        id: String,
    },
    /// Open a finding's side in a new tab and highlight its marked results.
    Show {
        /// The page that was audited.
        audited: Url,
        /// What to show.
        side: Box<Side>,
    },
}

/// What the background tells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// An audit moved on.
    Progress {
        /// Which.
        id: String,
        /// How far it is.
        progress: Progress,
    },
    /// An audit ended, and its tabs and rules are gone.
    Finished {
        /// Which.
        id: String,
        /// What it found.
        report: Box<Report>,
    },
    /// A command could not be carried out.
    Failed {
        /// Which audit it was about, if any.
        id: Option<String>,
        /// Why, in plain words.
        reason: String,
    },
}

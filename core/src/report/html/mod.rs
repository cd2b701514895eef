//! The report as HTML.

use maud::{DOCTYPE, html};

use super::Report;

/// The report as one HTML document that needs nothing else and runs no script.
pub fn standalone(report: &Report) -> String {
    html! {
        (DOCTYPE)
        meta charset="utf-8";
        title { (report.title) }
        @for outcome in &report.results { p { (outcome.headline) } }
    }
    .into_string()
}

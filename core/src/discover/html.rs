//! A person's judgements as a page that stands alone.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Difference, Judgement, NONE, Usability, Work};
use crate::{t, text};

const STYLE: &str = ":root{color-scheme:light dark}\
body{max-width:50rem;margin:2rem auto;padding:0 1rem;font:1rem/1.5 system-ui,sans-serif;overflow-wrap:anywhere}\
section section{margin-block:1.5rem;break-inside:avoid}h3{margin-bottom:0}p{white-space:pre-wrap;margin:.4rem 0}\
table{width:100%;table-layout:fixed;border-collapse:collapse}\
th,td{padding:.3rem .5rem;border-bottom:1px solid #8886;text-align:left}mark{padding:0 .2rem;font-weight:600}";

impl Difference {
    /// In words, with the paper's notation.
    pub fn describe(self) -> String {
        t!("discover-difference", kind = self.kind.id(), categories = self.categories, choices = self.choices)
    }
}

impl Work {
    /// Every judgement, the usable pairs first.
    pub fn to_html(&self) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(text::language()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (t!("discover-title")) }
                    style { (PreEscaped(STYLE)) }
                }
                body { main {
                    h1 { (t!("discover-title")) }
                    @if let Some(origin) = &self.origin { p { (origin.url) } }
                    @for usability in Usability::ALL {
                        section {
                            h2 { (t!(&format!("discover-{}", usability.id()))) " (" (self.judged(usability).count()) ")" }
                            @for judgement in self.judged(usability) { (entry(judgement)) }
                        }
                    }
                } }
            }
        };
        page.into_string()
    }
}

fn entry(Judgement { pair, description, .. }: &Judgement) -> Markup {
    html! {
        section {
            h3 { (pair.summary()) }
            @if !description.is_empty() { p { (description) } }
            table {
                @if let Some(difference) = pair.difference() { caption { (difference.describe()) } }
                tr { th { (t!("discover-category")) } th { (t!("forms-source")) } th { (t!("forms-follow-up")) } }
                @for category in pair.categories() {
                    @let choices = pair.choices(category);
                    tr {
                        th scope="row" { (category) }
                        @for choice in choices.map(|choice| choice.unwrap_or(NONE)) {
                            td { @if choices[0] == choices[1] { (choice) } @else { mark { (choice) } } }
                        }
                    }
                }
            }
        }
    }
}

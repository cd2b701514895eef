//! A report, with what can be done next.

use maud::{Markup, html};
use viceversa_core::audit::TabId;
use viceversa_core::protocol::Command;
use viceversa_core::report::html::{self as markup, Icon, Medium, Tone};
use viceversa_core::report::{Report, Side, Verdict};
use viceversa_core::t;

use super::{Panel, offers};
use crate::ui::app::App;
use crate::ui::dom;
use crate::ui::parts::{Message, abilities, file_name, moment};

/// A report in the panel.
pub struct Shown {
    /// Its audit's id.
    pub id: String,
    pub report: Report,
    /// The person's tab that showed the page, which may have moved on since.
    pub tab: Option<TabId>,
}

impl Shown {
    /// The side with this path: the indices of its outcome, its finding and itself.
    fn side(&self, path: &str) -> Option<&Side> {
        let mut indices = path.split('.').map_while(|index| index.parse::<usize>().ok());
        self.report.results.get(indices.next()?)?.findings.get(indices.next()?)?.evidence.sides.get(indices.next()?)
    }
}

pub fn view(shown: &Shown, panel: &Panel) -> Markup {
    let report = &shown.report;
    let nothing_to_check = report.results.iter().all(|outcome| outcome.verdict == Verdict::NotApplicable);
    let moved_on = panel.layers.is_empty() && panel.here.as_ref().is_some_and(|(_, url)| *url != report.url);
    html! {
        @if moved_on {
            div.notice.status {
                span { (t!("panel-moved-on")) }
                button.small.primary data-action="check" { (t!("panel-check")) }
            }
        }
        @if nothing_to_check {
            (markup::subject(&report.url, &report.title))
            (markup::summary(Tone::NotApplicable, markup::headline(report)))
            (markup::notices(report))
        } @else {
            (markup::body(report, Medium::Panel))
        }
        (offers::view(&report.offers, &panel.offers, nothing_to_check))
        @if nothing_to_check { (abilities()) }
        (further(shown, panel))
        (markup::receipt(report, &moment(report.started)))
    }
}

fn further(shown: &Shown, panel: &Panel) -> Markup {
    let on_site = panel.here.as_ref().filter(|(_, url)| url.origin() == shown.report.url.origin());
    html! {
        div.card.menu {
            @if on_site.is_some_and(|(_, url)| *url == shown.report.url) {
                button data-key="again" data-action="check" { (Icon::Repeat) (t!("panel-check-again")) }
            }
            button data-key="save" data-action="save" { (Icon::Download) (t!("panel-save")) }
            @if let Some((tab, _)) = on_site {
                button data-key="teach" data-action="teach" { (Icon::Pointer) (t!("panel-teach")) }
                a.button href={ "workshop.html?tab=" (tab.0) } target="_blank" { (Icon::Pencil) (t!("panel-workshop")) }
            }
        }
    }
}

pub fn show(app: &App<Panel>, path: &str) {
    let Some(shown) = app.state().shown() else { return };
    let Some(side) = shown.side(path) else { return };
    app.update(|panel| {
        panel.showing = true;
        panel.say(Some(Message::Working(t!("panel-showing"))));
        panel.background.send(&Command::Show { audited: shown.report.url.clone(), side: Box::new(side.clone()) });
    });
}

/// Tells how "show me" ended.
pub fn shown(app: &App<Panel>, message: Message) {
    app.update(|panel| {
        panel.showing = false;
        panel.say(Some(message));
    });
}

pub fn save(app: &App<Panel>) {
    if let Some(shown) = app.state().shown() {
        dom::download(&file_name(&shown.report.url, "html"), "text/html", &markup::standalone(&shown.report));
    }
}

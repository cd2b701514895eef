//! Past reports.

use std::rc::Rc;

use maud::{Markup, html};
use viceversa_core::report::html::{Icon, Tone, site_of};
use viceversa_core::t;

use super::report::Shown;
use super::{Panel, Screen, fail};
use crate::store::{self, ReportSummary};
use crate::ui::app::App;
use crate::ui::dom;
use crate::ui::parts::{Message, moment};

pub fn view(reports: &[ReportSummary]) -> Markup {
    html! {
        h1 tabindex="-1" { (t!("panel-history")) }
        p.muted { (t!(if reports.is_empty() { "panel-history-empty" } else { "panel-history-kept" })) }
        @if !reports.is_empty() { ul.stack #reports { @for report in reports { (entry(report)) } } }
    }
}

fn entry(report: &ReportSummary) -> Markup {
    let (site, when) = (site_of(&report.url), moment(report.started));
    html! {
        li.card.past data-key=(report.id) {
            button.entry data-action="reopen" data-value=(report.id) {
                (Tone::new(report.verdict, report.severity))
                span { (report.headline) }
                span.subject { strong { (site) } " " bdi { (report.title) } }
                span.muted { (when) }
            }
            button.tool data-action="delete" data-value=(report.id) title=(t!("panel-delete"))
                aria-label=(t!("panel-delete-label", site = &site, when = &when)) { (Icon::Trash) }
        }
    }
}

pub fn open(app: &App<Panel>) {
    app.spawn(async |app| {
        let reports = store::reports().await;
        if app.state().layers.is_empty() {
            super::open(&app, Screen::History(reports));
        }
    });
}

pub fn reopen(app: &App<Panel>, id: String) {
    app.spawn(async |app| match load(id).await {
        Ok(_) if !matches!(app.state().screen(), Some(Screen::History(_))) => {}
        Ok(shown) => super::open(&app, Screen::Past(shown)),
        Err(reason) => fail(&app, reason),
    });
}

pub fn delete(app: &App<Panel>, id: String) {
    app.spawn(async move |app| {
        let kept = load(id.clone()).await.ok();
        let deleted = store::delete_report(&id).await;
        let undoable = kept.filter(|_| deleted.is_ok());
        refresh(&app, Message::of(deleted, t!("panel-deleted"))).await;
        app.update(|panel| panel.deleted = undoable);
        dom::find("#undo").inspect(dom::focus);
    });
}

pub fn undo(app: &App<Panel>) {
    let Some(shown) = app.state().deleted.clone() else { return };
    app.spawn(async move |app| {
        let restored = store::save_report(&shown.id, &shown.report).await;
        refresh(&app, Message::of(restored, t!("panel-restored"))).await;
    });
}

async fn load(id: String) -> Result<Rc<Shown>, String> {
    let report = store::report(&id).await.map_err(|error| error.to_string())?;
    Ok(Rc::new(Shown { report: report.ok_or_else(|| t!("panel-report-gone"))?, id, tab: None }))
}

async fn refresh(app: &App<Panel>, message: Message) {
    let reports = store::reports().await;
    app.update(|panel| {
        if let Some(Screen::History(listed)) = panel.screen_mut() {
            *listed = reports;
        }
        panel.say(Some(message));
    });
}

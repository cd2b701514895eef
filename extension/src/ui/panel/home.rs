//! The window's latest audit, from asking for the permission to its report.

use std::rc::Rc;

use gloo::utils::window;
use maud::{Markup, html};
use url::Url;
use viceversa_core::audit::{Options, Progress, Request, TabId};
use viceversa_core::protocol::{Command, Event};
use viceversa_core::report::Outcome;
use viceversa_core::report::html::{self as markup, Icon, Tone, site_of};
use viceversa_core::t;

use super::report::{self, Shown};
use super::{Panel, background};
use crate::platform::{permissions, unique_id};
use crate::ui::app::App;
use crate::ui::parts::{Message, abilities};

#[derive(Default)]
pub enum Stage {
    #[default]
    Idle,
    Asking(Url),
    Refused(TabId, Url),
    Running(Box<Running>),
    Done(Rc<Shown>),
    Failed(String),
}

pub struct Running {
    id: String,
    url: Url,
    tab: Option<TabId>,
    progress: Progress,
    provisional: Option<Box<Outcome>>,
    cancelled: bool,
}

impl Stage {
    /// Differs between stages, and stays the same while one goes on.
    pub fn key(&self) -> String {
        match self {
            Self::Idle => String::new(),
            Self::Asking(url) => format!("asking {url}"),
            Self::Refused(_, url) => format!("refused {url}"),
            Self::Running(running) => format!("running {}", running.id),
            Self::Done(shown) => format!("done {}", shown.id),
            Self::Failed(reason) => format!("failed {reason}"),
        }
    }

    /// What a screen reader says on reaching this stage.
    pub fn announcement(&self) -> String {
        match self {
            Self::Idle | Self::Asking(_) => String::new(),
            Self::Refused(_, url) => t!("panel-refused", site = site_of(url)),
            Self::Running(_) => t!("panel-running"),
            Self::Done(shown) => markup::headline(&shown.report).to_owned(),
            Self::Failed(reason) => reason.clone(),
        }
    }

    fn running(&mut self, id: &str) -> Option<&mut Running> {
        match self {
            Self::Running(running) if running.id == id => Some(running),
            _ => None,
        }
    }
}

/// Acts on what the background tells.
pub fn hear(app: &App<Panel>, event: Event) {
    match event {
        Event::Asking { url } => enter(app, Stage::Asking(url)),
        Event::Refused { url, tab } => enter(app, Stage::Refused(tab, url)),
        Event::Started { id, .. } if app.state().latest == id => {}
        Event::Started { id, url, tab } => {
            app.update(|panel| (panel.latest, panel.showing) = (id.clone(), false));
            let running = Running { id, url, tab, progress: Progress::default(), provisional: None, cancelled: false };
            enter(app, Stage::Running(Box::new(running)));
        }
        Event::Progress { id, mut progress } => app.update(|panel| {
            if let Some(running) = panel.stage.running(&id) {
                running.provisional = progress.provisional.take().or(running.provisional.take());
                running.progress = progress;
            }
        }),
        Event::Finished { id, report } => {
            let tab = match &app.state().stage {
                Stage::Running(running) => running.tab,
                _ => None,
            };
            enter(app, Stage::Done(Rc::new(Shown { id, report: *report, tab })));
        }
        Event::Shown { found: 0 } => report::shown(app, Message::Failed(t!("panel-shown-none"))),
        Event::Shown { found } => report::shown(app, Message::Done(t!("panel-shown", count = found))),
        Event::Failed { id: None, reason } if app.state().showing => report::shown(app, Message::Failed(reason)),
        // The answer to a question that was given up.
        Event::Failed { id: Some(id), .. } if id.starts_with(background::QUESTION) => {}
        Event::Failed { reason, .. } => enter(app, Stage::Failed(reason)),
        Event::Read { .. } | Event::Pointed { .. } => {}
    }
}

fn enter(app: &App<Panel>, stage: Stage) {
    if app.state().stage.key() == stage.key() {
        return;
    }
    // The end of an audit does not take the person away from what they opened meanwhile.
    let interrupts = !matches!(stage, Stage::Done(_));
    app.update(|panel| {
        while interrupts && panel.close_layer().is_some() {}
        panel.say(None);
        panel.stage = stage;
    });
    if app.state().layers.is_empty() {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Checks the page in front, or the one that was refused.
pub fn check(app: &App<Panel>) {
    let refused = match &app.state().stage {
        Stage::Refused(tab, url) => Some((*tab, url.clone())),
        _ => None,
    };
    let Some((tab, url)) = refused.or_else(|| app.state().here.clone()) else { return };
    let allowed = permissions::request(&url);
    app.spawn(async move |app| match allowed.await {
        true => start(&app, Request { url, tab: Some(tab), options: Options::default() }),
        false => enter(&app, Stage::Refused(tab, url)),
    });
}

pub fn start(app: &App<Panel>, request: Request) {
    app.state().background.send(&Command::Audit { id: unique_id(), request: Box::new(request), headers: Vec::new() });
}

pub fn cancel(app: &App<Panel>) {
    app.update(|panel| {
        if let Stage::Running(running) = &mut panel.stage {
            running.cancelled = true;
            panel.background.send(&Command::Cancel { id: running.id.clone() });
        }
    });
}

pub fn view(panel: &Panel) -> Markup {
    html! {
        @match &panel.stage {
            Stage::Idle => {
                (prompt(Icon::Swap, &t!("panel-idle"), html! {
                    p { (t!("panel-idle-how")) }
                    @if panel.here.is_some() { (check_button(&t!("panel-check"))) }
                    a href="welcome.html" target="_blank" { (t!("panel-try")) }
                }))
                (abilities())
            }
            Stage::Asking(url) => (prompt(Icon::Lock, &t!("panel-asking", site = site_of(url)), html! {
                p { (t!("panel-asking-how")) }
                p.muted { (t!("panel-permission-why")) }
            })),
            Stage::Refused(_, url) => (prompt(Icon::Lock, &t!("panel-refused", site = site_of(url)), html! {
                p { (t!("panel-refused-how")) }
                p.muted { (t!("panel-permission-why")) }
                (check_button(&t!("panel-allow")))
            })),
            Stage::Running(running) => (progress(running)),
            Stage::Done(shown) => (report::view(shown, panel)),
            Stage::Failed(reason) => {
                (markup::summary(Tone::Inconclusive, reason))
                @if panel.here.is_some() { (check_button(&t!("panel-check"))) }
                (abilities())
            }
        }
    }
}

fn check_button(label: &str) -> Markup {
    html! { button.primary #check data-action="check" { (label) } }
}

fn prompt(icon: Icon, heading: &str, content: Markup) -> Markup {
    html! { div.card.prompt { span.emblem { (icon) } h1 tabindex="-1" { (heading) } (content) } }
}

fn progress(running: &Running) -> Markup {
    let Progress { activity, loads, max_loads, .. } = &running.progress;
    html! {
        (markup::subject(&running.url, ""))
        div.card.stack #running {
            h1 tabindex="-1" { (t!("panel-running")) }
            div.working {}
            div.status {
                div {
                    p #activity { @if running.cancelled { (t!("panel-cancelling")) } @else { (activity) } }
                    p.muted { @if *max_loads > 0 { (t!("panel-loads", loads = *loads, most = *max_loads)) } }
                }
                button #cancel data-action="cancel" { (t!("panel-cancel")) }
            }
        }
        @if let Some(outcome) = &running.provisional { (markup::provisional(outcome)) }
    }
}

//! The side panel. It follows its window's latest audit, and opens further screens on top of that.

mod background;
mod history;
mod home;
mod list;
mod offers;
mod report;
mod teach;

use std::rc::Rc;

use gloo::utils::{document, window};
use maud::{Markup, html};
use url::Url;
use viceversa_core::audit::TabId;
use viceversa_core::report::html::{Icon, brand};
use viceversa_core::t;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Element;

use self::background::Background;
use self::home::Stage;
use self::report::Shown;
use super::app::{Action, App, Page, adopt_language};
use super::dom;
use super::parts::{Message, toast};

/// The entry point of `panel.html`.
#[wasm_bindgen]
pub async fn start_panel() {
    adopt_language().await;
    let app = App::start(Panel::default());
    list::follow_scrolling(&app);
    background::connect(&app).await;
}

#[derive(Default)]
struct Panel {
    background: Background,
    /// The page that the person is looking at, where the browser tells its address.
    here: Option<(TabId, Url)>,
    stage: Stage,
    /// The audit that began last. The background tells of it again whenever it restarts.
    latest: String,
    /// Whether "show me" has yet to answer.
    showing: bool,
    /// The screens that are open on top of the stage.
    layers: Vec<Layer>,
    message: Option<Message>,
    /// The report that was just deleted, for as long as that can be undone.
    deleted: Option<Rc<Shown>>,
    offers: offers::Memory,
}

enum Screen {
    History(Vec<crate::store::ReportSummary>),
    Past(Rc<Shown>),
    List(list::List),
    Teach(Box<teach::Teach>),
}

/// A screen, and where the person was when they opened it.
struct Layer {
    screen: Screen,
    opener: Option<Element>,
    scroll: f64,
}

impl Panel {
    fn screen(&self) -> Option<&Screen> {
        self.layers.last().map(|layer| &layer.screen)
    }

    fn screen_mut(&mut self) -> Option<&mut Screen> {
        self.layers.last_mut().map(|layer| &mut layer.screen)
    }

    /// The report in view.
    fn shown(&self) -> Option<Rc<Shown>> {
        match (self.screen(), &self.stage) {
            (Some(Screen::Past(shown)), _) | (None, Stage::Done(shown)) => Some(shown.clone()),
            _ => None,
        }
    }

    fn say(&mut self, message: Option<Message>) {
        (self.message, self.deleted) = (message, None);
    }

    fn close_layer(&mut self) -> Option<Layer> {
        let layer = self.layers.pop()?;
        if let Screen::Teach(teach) = &layer.screen {
            teach.leave(&self.background);
        }
        self.say(None);
        Some(layer)
    }

    fn bar(&self) -> Markup {
        let (covered, history, settings) = (!self.layers.is_empty(), t!("panel-history"), t!("settings-title"));
        html! {
            header.bar {
                button.quiet #back hidden[!covered] data-action="back" { (Icon::Back) (t!("panel-back")) }
                @if !covered { (brand()) }
                button.tool #history hidden[covered] data-action="history" title=(history) aria-label=(history) {
                    (Icon::Clock)
                }
                a.button.tool hidden[covered] href="settings.html" target="_blank" title=(settings) aria-label=(settings) {
                    (Icon::Sliders)
                }
            }
        }
    }
}

impl Page for Panel {
    fn title(&self) -> String {
        "viceversa".to_owned()
    }

    /// Screens that are covered stay in the document, so that going back finds them as they were.
    fn view(&self) -> Markup {
        let undo =
            html! { @if self.deleted.is_some() { button.small.quiet #undo data-action="undo" { (t!("panel-undo")) } } };
        html! {
            (self.bar())
            main.page {
                div.stack #stage data-key=(self.stage.key()) hidden[!self.layers.is_empty()] { (home::view(self)) }
                @for (depth, layer) in (1..).zip(&self.layers) {
                    div.stack data-key=(depth) hidden[depth < self.layers.len()] {
                        @match &layer.screen {
                            Screen::History(reports) => (history::view(reports)),
                            Screen::Past(shown) => (report::view(shown, self)),
                            Screen::List(list) => (list.view()),
                            Screen::Teach(teach) => (teach.view()),
                        }
                    }
                }
                p.unseen #announcement role="status" { (self.stage.announcement()) }
                (toast(self.message.as_ref(), undo))
            }
        }
    }

    fn act(app: &App<Self>, action: &Action) {
        match action.name.as_str() {
            "back" => back(app),
            "dismiss" => app.update(|panel| panel.say(None)),
            "check" => home::check(app),
            "cancel" => home::cancel(app),
            "show" => report::show(app, &action.value),
            "save" => report::save(app),
            "offer" => offers::take(app, action),
            "point-output" => offers::point_at_output(app),
            "list" => list::open(app, &action.value),
            "narrow" => list::narrow(app, action),
            "export-list" => list::export(app),
            "history" => history::open(app),
            "reopen" => history::reopen(app, action.value.clone()),
            "delete" => history::delete(app, action.value.clone()),
            "undo" => history::undo(app),
            "teach" => teach::open(app),
            "point" => teach::point(app, &action.value),
            "stop-pointing" => app.state().background.stop_pointing(),
            "export-lesson" => teach::export(app),
            "forget" => teach::forget(app),
            _ => {}
        }
    }
}

fn open(app: &App<Panel>, screen: Screen) {
    let layer = Layer { screen, opener: document().active_element(), scroll: window().scroll_y().unwrap_or_default() };
    app.update(|panel| {
        panel.say(None);
        panel.layers.push(layer);
    });
    window().scroll_to_with_x_and_y(0.0, 0.0);
    dom::focus_heading();
}

fn back(app: &App<Panel>) {
    let Some(layer) = app.update(Panel::close_layer) else { return };
    window().scroll_to_with_x_and_y(0.0, layer.scroll);
    layer.opener.filter(|opener| opener.is_connected()).map_or_else(dom::focus_heading, |opener| dom::focus(&opener));
}

fn fail(app: &App<Panel>, reason: impl ToString) {
    app.update(|panel| panel.say(Some(Message::Failed(reason.to_string()))));
}

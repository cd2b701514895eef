//! What every page is made of: a state that is drawn anew whenever it changes.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{body, document, document_element};
use maud::Markup;
use viceversa_core::text;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use super::dom;
use crate::store;

/// Each event that is acted on, and the elements on which it counts.
const TRIGGERS: [(&str, &str); 3] = [
    ("click", "button[data-action]"),
    ("submit", "form[data-action]"),
    ("input", ":is(input, select, textarea)[data-action]"),
];

/// The state of a page.
pub trait Page: Sized + 'static {
    /// The document's title.
    fn title(&self) -> String;

    /// The content of its body.
    fn view(&self) -> Markup;

    /// Does what a control asks. It runs inside the person's gesture, so it may ask for a permission.
    fn act(app: &App<Self>, action: &Action);
}

/// A control was used.
pub struct Action {
    /// Its `data-action`.
    pub name: String,
    /// Its `data-value`.
    pub value: String,
    pub element: Element,
}

/// A handle on a page's state.
pub struct App<P>(Rc<RefCell<P>>);

impl<P> Clone for App<P> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<P: Page> App<P> {
    /// Draws the page, and from then on hands it every action.
    pub fn start(page: P) -> Self {
        let app = Self(Rc::new(RefCell::new(page)));
        for (kind, selector) in TRIGGERS {
            let app = app.clone();
            let listener = move |event: &web_sys::Event| {
                let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
                let Some(element) = target.and_then(|target| target.closest(selector).ok()?) else { return };
                event.prevent_default();
                let data = |name| element.get_attribute(name).unwrap_or_default();
                P::act(&app, &Action { name: data("data-action"), value: data("data-value"), element });
            };
            EventListener::new_with_options(&body(), kind, EventListenerOptions::enable_prevent_default(), listener)
                .forget();
        }
        app.update(|_| ());
        app
    }

    pub fn state(&self) -> Ref<'_, P> {
        self.0.borrow()
    }

    /// Changes the state and draws it.
    pub fn update<T>(&self, change: impl FnOnce(&mut P) -> T) -> T {
        let result = change(&mut self.0.borrow_mut());
        let (title, view) = (self.state().title(), self.state().view());
        document().set_title(&title);
        dom::patch(&body(), view);
        result
    }

    /// Goes on with something that has to wait.
    pub fn spawn(&self, task: impl AsyncFnOnce(Self) + 'static) {
        let app = self.clone();
        spawn_local(async move { task(app).await });
    }
}

/// Speaks the language of the settings, else the browser's.
pub async fn adopt_language() {
    store::settings().await.speak();
    document_element().set_attribute("lang", text::language()).ok();
}

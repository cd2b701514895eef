//! The settings page. A change is saved as soon as it is valid.

use maud::{Markup, html};
use viceversa_core::audit::{DEFAULT_MAX_LOADS, DEFAULT_PACE};
use viceversa_core::read::Lesson;
use viceversa_core::relation::built_in;
use viceversa_core::report::html::{Icon, brand};
use viceversa_core::{t, text};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{HtmlInputElement, HtmlSelectElement};

use super::app::{Action, App, Page, adopt_language};
use super::dom;
use super::parts::{Message, export_lesson, toast};
use crate::store::{self, Settings};

/// The entry point of `settings.html`.
#[wasm_bindgen]
pub async fn start_settings() {
    App::start(SettingsPage::load(0).await);
}

struct SettingsPage {
    settings: Settings,
    lessons: Vec<Lesson>,
    /// The field whose value was refused.
    invalid: Option<String>,
    confirming: bool,
    message: Option<Message>,
    /// Counts the times that everything was deleted, after which the fields start afresh.
    generation: u32,
}

/// A field for a whole number. Left empty, it has its default.
struct Number {
    name: String,
    label: String,
    hint: Option<String>,
    value: Option<u64>,
    default: u64,
    least: u64,
    most: u64,
}

impl SettingsPage {
    async fn load(generation: u32) -> Self {
        adopt_language().await;
        let (settings, lessons) = (store::settings().await, store::lessons().await);
        Self { settings, lessons, invalid: None, confirming: false, message: None, generation }
    }

    fn number(&self, number: Number) -> Markup {
        let Number { name, label, hint, value, default, least, most } = number;
        let invalid = self.invalid.as_ref() == Some(&name);
        html! {
            label.field.beside {
                span { (label) }
                input type="number" name=(name) data-action="number" data-value=(name) value=[value] placeholder=(default)
                    min=(least) max=(most) aria-invalid=(invalid);
                @if let Some(hint) = hint { span.muted { (hint) } }
                span.refusal role="status" { @if invalid { (t!("settings-range", least = least, most = most)) } }
            }
        }
    }

    fn checking(&self) -> Markup {
        let budget = Number {
            name: "max-loads".to_owned(),
            label: t!("settings-budget"),
            hint: Some(t!("settings-budget-hint")),
            value: self.settings.max_loads.map(u64::from),
            default: DEFAULT_MAX_LOADS.into(),
            least: 5,
            most: 5_000,
        };
        let pace = Number {
            name: "pace".to_owned(),
            label: t!("settings-pace"),
            hint: Some(t!("settings-pace-hint")),
            value: self.settings.pace,
            default: DEFAULT_PACE,
            least: 100,
            most: 20_000,
        };
        html! {
            section.card.stack {
                h2 { (t!("settings-general")) }
                label.field.beside {
                    span { (t!("settings-language")) }
                    select name="language" data-action="language" {
                        option value="" { (t!("settings-language-browser")) }
                        @for tag in text::LANGUAGES {
                            option value=(tag) lang=(tag) selected[self.settings.language.as_deref() == Some(tag)] {
                                (t!(&format!("settings-language-{tag}")))
                            }
                        }
                    }
                }
                (self.number(budget))
                (self.number(pace))
            }
        }
    }

    fn tolerances(&self) -> Markup {
        let percent = |share: f64| (share * 100.0).round() as u64;
        let fields = built_in().iter().filter_map(|relation| {
            let (default, name) = (percent(relation.comparer.tolerance?), relation.id.clone());
            let value = self.settings.tolerances.get(&name).copied().map(percent);
            Some(Number { name, label: relation.local_title(), hint: None, value, default, least: 0, most: 100 })
        });
        html! {
            section.card.stack {
                h2 { (t!("settings-tolerances")) }
                p.muted { (t!("settings-tolerances-hint")) }
                @for field in fields { (self.number(field)) }
            }
        }
    }

    fn taught_sites(&self) -> Markup {
        html! {
            section.card.stack #lessons {
                h2 { (t!("settings-taught")) }
                @if self.lessons.is_empty() { p.muted { (t!("settings-taught-none")) } }
                @for Lesson { origin, .. } in &self.lessons {
                    div.heading data-key=(origin) {
                        span { (origin) }
                        div.row {
                            @for (action, label) in [("export", "panel-export-lesson"), ("forget", "panel-forget")] {
                                button.small data-action=(action) data-value=(origin) { (t!(label)) span.unseen { ": " (origin) } }
                            }
                        }
                    }
                }
            }
        }
    }

    fn data(&self) -> Markup {
        html! {
            section.card.stack #data {
                h2 { (t!("settings-data")) }
                p { (t!("settings-data-hint")) " " a href="welcome.html#privacy" { (t!("settings-privacy")) } }
                @if self.confirming { p.notice.error role="alert" { (Icon::Warning) span { (t!("settings-delete-sure")) } } }
                div.row {
                    button #ask data-action="ask" {
                        @if self.confirming { (t!("settings-keep")) } @else { (Icon::Trash) (t!("settings-delete")) }
                    }
                    @if self.confirming { button.danger #delete data-action="delete" { (t!("settings-delete-yes")) } }
                }
            }
        }
    }
}

fn own_checks() -> Markup {
    html! {
        section.card.stack {
            h2 { (t!("settings-own")) }
            p { a href="workshop.html#write" { (t!("settings-own-open")) } }
        }
    }
}

impl Page for SettingsPage {
    fn title(&self) -> String {
        format!("{} · viceversa", t!("settings-title"))
    }

    fn view(&self) -> Markup {
        html! {
            header.bar { (brand()) }
            main.page.stack.roomy {
                h1 tabindex="-1" { (t!("settings-title")) }
                div.stack data-key=(self.generation) { (self.checking()) (self.tolerances()) (self.taught_sites()) (own_checks()) (self.data()) }
                (toast(self.message.as_ref(), Markup::default()))
            }
        }
    }

    fn act(app: &App<Self>, action: &Action) {
        match action.name.as_str() {
            "number" => set_number(app, &action.value, action.element.unchecked_ref()),
            "language" => {
                let tag = action.element.unchecked_ref::<HtmlSelectElement>().value();
                save(app, |settings| settings.language = Some(tag).filter(|tag| !tag.is_empty()));
            }
            "export" => {
                app.state().lessons.iter().filter(|lesson| lesson.origin == action.value).for_each(export_lesson)
            }
            "forget" => forget(app, action.value.clone()),
            "ask" => app.update(|page| page.confirming = !page.confirming),
            "delete" => delete_everything(app),
            "dismiss" => app.update(|page| page.message = None),
            _ => {}
        }
    }
}

fn set_number(app: &App<SettingsPage>, name: &str, input: &HtmlInputElement) {
    if !input.check_validity() {
        return app.update(|page| (page.invalid, page.message) = (Some(name.to_owned()), None));
    }
    let number = Some(input.value_as_number()).filter(|number| number.is_finite());
    save(app, |settings| match (name, number) {
        ("max-loads", _) => settings.max_loads = number.map(|loads| loads as u32),
        ("pace", _) => settings.pace = number.map(|pace| pace as u64),
        (relation, Some(percent)) => drop(settings.tolerances.insert(relation.to_owned(), percent / 100.0)),
        (relation, None) => drop(settings.tolerances.remove(relation)),
    });
}

fn save(app: &App<SettingsPage>, change: impl FnOnce(&mut Settings)) {
    let settings = app.update(|page| {
        change(&mut page.settings);
        page.invalid = None;
        page.settings.clone()
    });
    app.spawn(async move |app| {
        let saved = store::save_settings(&settings).await;
        adopt_language().await;
        app.update(|page| page.message = page.invalid.is_none().then(|| Message::of(saved, t!("settings-saved"))));
    });
}

fn forget(app: &App<SettingsPage>, origin: String) {
    app.spawn(async move |app| {
        let message = Message::of(store::delete_lesson(&origin).await, t!("panel-forgotten"));
        let lessons = store::lessons().await;
        app.update(|page| (page.lessons, page.message) = (lessons, Some(message)));
    });
}

fn delete_everything(app: &App<SettingsPage>) {
    let generation = app.state().generation + 1;
    app.spawn(async move |app| {
        let deleted = store::delete_everything().await;
        let fresh = SettingsPage::load(generation).await;
        app.update(|page| {
            *page = SettingsPage { message: Some(Message::of(deleted, t!("settings-deleted"))), ..fresh }
        });
        dom::find("#ask").inspect(dom::focus);
    });
}

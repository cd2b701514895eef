//! Importing, editing, trying, saving and exporting relation files.

use maud::{Markup, html};
use url::Url;
use viceversa_core::discover::decode;
use viceversa_core::relation::{Relation, RelationError, built_in};
use viceversa_core::report::Outcome;
use viceversa_core::report::html::{self as report, Icon, Medium};
use viceversa_core::t;

use super::trial::{self, Purpose};
use super::{Undo, Workshop, entered, picked, picker, sheet};
use crate::platform::{self, Tab};
use crate::store::{self, SavedRelation};
use crate::ui::app::{Action, App};
use crate::ui::dom;
use crate::ui::parts::Message;

/// Where the text in the editor is kept, and the version of that format.
const DRAFT: (&str, u32) = ("workshop/draft", 1);
const STARTER: &str = include_str!("../../../examples/search-ignores-case.yaml");

#[derive(Default)]
pub struct Editor {
    text: String,
    parsed: Option<Result<Relation, RelationError>>,
    /// The page to try it on, as typed.
    address: String,
    saved: Vec<SavedRelation>,
    pub tried: Option<Result<Outcome, String>>,
}

impl Editor {
    pub async fn load(tab: Option<&Tab>) -> Self {
        let text = store::load(DRAFT.0, DRAFT.1).await.ok().flatten().unwrap_or_else(|| STARTER.to_owned());
        let address = tab.and_then(Tab::url).map(String::from).unwrap_or_default();
        Self { parsed: Some(Relation::parse(&text)), text, address, saved: store::relations().await, tried: None }
    }

    fn relation(&self) -> Option<&Relation> {
        self.parsed.as_ref()?.as_ref().ok()
    }

    /// Whether replacing the text would lose something.
    fn has_unsaved_text(&self) -> bool {
        self.text != STARTER && !self.text.trim().is_empty() && self.saved.iter().all(|saved| saved.text != self.text)
    }
}

pub fn view(page: &Workshop) -> Markup {
    let editor = &page.editor;
    html! {
        h1 tabindex="-1" { (t!("workshop-write-title")) }
        p.lead { (t!("workshop-write-lead")) }
        div.halves {
            section.card.stack {
                div.heading {
                    h2 { label for="source" { (t!("workshop-file")) } }
                    div.row {
                        button.quiet data-action="editor-new" { (t!("workshop-new")) }
                        (picker("editor-import", ".yaml,.yml,.json,.txt", t!("workshop-import")))
                        button data-action="editor-export" { (Icon::Download) (t!("workshop-export")) }
                        button.primary data-action="editor-save" disabled[editor.relation().is_none()] { (t!("workshop-save")) }
                    }
                }
                textarea #source spellcheck="false" autocomplete="off" aria-describedby="validity" data-action="editor-text"
                    data-chosen=(editor.text) { (editor.text) }
                div #validity role="status" { (validity(editor)) }
            }
            div.stack { (trying(page)) (saved(&editor.saved)) }
        }
    }
}

fn validity(editor: &Editor) -> Markup {
    html! {
        @if let Some(Err(error)) = &editor.parsed {
            div.notice.error {
                (Icon::Warning)
                p { (error) }
                button.small data-action="editor-line" data-value=(error.line) { (t!("workshop-go-to-line")) }
            }
        } @else {
            div.notice.holds { (Icon::Tick) p { (t!("workshop-valid")) } }
        }
    }
}

fn trying(page: &Workshop) -> Markup {
    let editor = &page.editor;
    html! {
        section.card.stack {
            h2 { (t!("workshop-on-page")) }
            label.field {
                span { (t!("workshop-address")) }
                input type="url" value=(editor.address) placeholder="https://" data-action="editor-address";
            }
            (trial::button(page, "editor-try", editor.relation().is_some()))
        }
        div #tried .stack role="status" {
            @match &editor.tried {
                Some(Ok(outcome)) => (report::outcome(outcome, Medium::File)),
                Some(Err(cause)) => p.notice.error { (Icon::Warning) (cause) },
                None => {},
            }
        }
    }
}

fn saved(relations: &[SavedRelation]) -> Markup {
    html! {
        section #saved .card.stack {
            h2 { (t!("workshop-saved")) }
            p.muted { (t!(if relations.is_empty() { "workshop-none-saved" } else { "workshop-saved-hint" })) }
            ul.listed {
                @for Relation { id, title, .. } in relations.iter().map(|saved| &saved.relation) {
                    li data-key=(id) {
                        div { p #{ "saved-" (id) } { (title) } p.muted { (id) } }
                        div.row {
                            @for verb in ["open", "delete"] {
                                button.small data-action={ "editor-" (verb) } data-value=(id) aria-describedby={ "saved-" (id) } {
                                    (t!(&format!("workshop-{verb}")))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub fn act(app: &App<Workshop>, verb: &str, action: &Action) {
    let named = app.state().editor.saved.iter().find(|saved| saved.relation.id == action.value).cloned();
    let (text, relation) = (app.state().editor.text.clone(), app.state().editor.relation().cloned());
    match (verb, named, relation) {
        ("text", ..) => set_text(app, entered(action)),
        ("address", ..) => app.update(|page| page.editor.address = entered(action)),
        ("new", ..) => replace_text(app, STARTER.to_owned()),
        ("import", ..) => import(app, action.element.clone()),
        ("line", ..) => select_line(&text, action.value.parse().unwrap_or(1)),
        ("export", _, relation) => {
            let name = relation.map_or_else(|| "relation".to_owned(), |relation| relation.id);
            dom::download(&format!("{name}.yaml"), "application/yaml", &text);
        }
        ("save", _, Some(relation)) => keep(app, SavedRelation { text, relation }),
        ("try", _, Some(relation)) => try_out(app, relation),
        ("open", Some(saved), _) => replace_text(app, saved.text),
        ("delete", Some(saved), _) => app.spawn(async |app| {
            let message = Message::of(store::delete_relation(&saved.relation.id).await, t!("workshop-deleted"));
            refresh(&app, message, Some(saved)).await;
        }),
        _ => {}
    }
}

pub fn set_text(app: &App<Workshop>, text: String) {
    app.update(|page| (page.editor.parsed, page.editor.text) = (Some(Relation::parse(&text)), text.clone()));
    super::pair::show_choices();
    app.spawn(async move |app| {
        if let Err(error) = store::save(DRAFT.0, DRAFT.1, &text).await {
            app.update(|page| page.say(Message::Failed(error.to_string()), None));
        }
    });
}

fn replace_text(app: &App<Workshop>, text: String) {
    app.update(|page| {
        page.editor.tried = None;
        if page.editor.has_unsaved_text() {
            page.say(Message::Done(t!("workshop-replaced")), Some(Undo::Text(page.editor.text.clone())));
        }
    });
    set_text(app, text);
    sheet::focus("#source");
}

/// Saves a relation that was made of a pair, under an id of its own, and shows its file.
pub fn open_new(app: &App<Workshop>, mut relation: Relation, page: &Url) {
    while app.state().editor.saved.iter().any(|saved| saved.relation.id == relation.id && saved.relation != relation) {
        relation.id += "-2";
    }
    let text = relation.to_yaml();
    app.update(|workshop| workshop.editor.address = page.to_string());
    super::show(app, true);
    replace_text(app, text.clone());
    if let Ok(relation) = Relation::parse(&text) {
        keep(app, SavedRelation { text, relation });
    }
}

/// Saves a relation, so that the panel offers it.
pub fn keep(app: &App<Workshop>, saved: SavedRelation) {
    let id = saved.relation.id.clone();
    if built_in().iter().any(|relation| relation.id == id) {
        return app.update(|page| page.say(Message::Failed(t!("workshop-id-taken", id = id)), None));
    }
    let replaced = app.state().editor.saved.iter().find(|old| old.relation.id == id && **old != saved).cloned();
    app.spawn(async move |app| {
        let message = Message::of(store::save_relation(&saved).await, t!("workshop-kept"));
        refresh(&app, message, replaced).await;
    });
}

async fn refresh(app: &App<Workshop>, message: Message, before: Option<SavedRelation>) {
    let saved = store::relations().await;
    app.update(|page| {
        page.editor.saved = saved;
        let unsaved_text = page.undo.take().filter(|undo| matches!(undo, Undo::Text(_)));
        page.say(message, before.map(|before| Undo::Relation(Box::new(before))).or(unsaved_text));
    });
}

fn try_out(app: &App<Workshop>, relation: Relation) {
    let url = Url::parse(app.state().editor.address.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    app.update(|page| page.editor.tried = url.is_none().then(|| Err(t!("workshop-no-address"))));
    if let Some(url) = url {
        trial::start(app, url, relation, Purpose::Editor);
    }
}

fn import(app: &App<Workshop>, input: web_sys::Element) {
    const MOST_BYTES: usize = 100_000;
    app.spawn(async |app| match picked(input).await {
        Ok((_, bytes)) if bytes.len() <= MOST_BYTES => replace_text(&app, decode(&bytes).replace("\r\n", "\n")),
        failed => {
            let cause = failed.err().unwrap_or_else(|| t!("relation-file-too-large", limit = MOST_BYTES));
            app.update(|page| page.say(Message::Failed(cause), None));
        }
    });
}

fn select_line(text: &str, line: usize) {
    let Some(source) = dom::find("#source") else { return };
    let end_of = |lines| text.split_inclusive('\n').take(lines).flat_map(str::encode_utf16).count() as u32;
    platform::invoke(&source, "setSelectionRange", &[end_of(line.saturating_sub(1)).into(), end_of(line).into()]).ok();
    sheet::focus("#source");
}

//! "What I read": the reader's view of the person's page, which they correct by pointing.

use maud::{Markup, html};
use viceversa_core::audit::TabId;
use viceversa_core::protocol::Command;
use viceversa_core::read::{self, Direction, Document, Doubt, Lesson, Page, Part, SortKey};
use viceversa_core::report::html::{Icon, item_line};
use viceversa_core::t;

use super::background::{self, Background};
use super::{Panel, Screen, fail};
use crate::store;
use crate::ui::app::App;
use crate::ui::parts::{Message, export_lesson};

/// How many results are listed. All are outlined in the page.
const LISTED: usize = 60;

pub struct Teach {
    tab: TabId,
    page: Page,
    lesson: Option<Lesson>,
    pointing: Option<Part>,
}

impl Teach {
    pub fn leave(&self, background: &Background) {
        background.stop_pointing();
        background.send(&Command::Highlight { tab: self.tab, nodes: Vec::new() });
    }

    pub fn view(&self) -> Markup {
        html! {
            h1 tabindex="-1" { (t!("panel-read")) }
            p.muted { (t!("panel-read-how")) }
            @if self.page.lesson_dropped { p.notice { (Icon::Info) span { (t!("notice-lesson-dropped")) } } }
            @for &doubt in &self.page.doubts { p.notice { (Icon::Question) span { (t!(doubt_message(doubt))) } } }
            ul.card.lines #parts { @for (index, part) in Part::ALL.into_iter().enumerate() { (self.part(index, part)) } }
            @if self.lesson.is_some() {
                div.card.stack #lesson {
                    p { (t!("panel-taught")) }
                    div.row {
                        button.small data-action="export-lesson" { (Icon::Download) (t!("panel-export-lesson")) }
                        button.small data-action="forget" { (Icon::Trash) (t!("panel-forget")) }
                    }
                }
            }
            button data-action="check" { (Icon::Repeat) (t!("panel-check-again")) }
            @if !self.page.items.is_empty() {
                section.card.stack #read {
                    h2 { (t!("panel-read-results")) }
                    ol.items { @for item in self.page.items.iter().take(LISTED) { li.item { (item_line(item)) } } }
                }
            }
        }
    }

    fn part(&self, index: usize, part: Part) -> Markup {
        let (name, found) = (t!(&format!("panel-part-{}", part_name(part))), self.found(part));
        let pointing = self.pointing == Some(part);
        let (action, label) =
            if pointing { ("stop-pointing", "panel-stop-pointing") } else { ("point", "panel-point") };
        html! {
            li.status data-part=(part_name(part)) {
                div {
                    strong { (name) }
                    p.muted.pointing[pointing] role="status" {
                        @if pointing { (t!("panel-pointing")) } @else { (found.unwrap_or_else(|| t!("panel-not-found"))) }
                    }
                }
                button.small data-action=(action) data-value=(index) { (t!(label)) span.unseen { ": " (name) } }
            }
        }
    }

    fn found(&self, part: Part) -> Option<String> {
        let Page { items, stated_count, paging, .. } = &self.page;
        let count = items.len();
        match part {
            Part::Result if count == 0 => None,
            Part::Result => Some(match stated_count {
                Some(stated) => t!("panel-found-of", count = count, stated = stated.value),
                None => t!("panel-found", count = count),
            }),
            Part::Price => {
                let first = items.iter().find(|item| item.price.is_some())?;
                let priced = items.iter().filter(|item| item.price.is_some()).count();
                Some(t!("panel-found-prices", priced = priced, count = count, first = &first.price_text))
            }
            Part::Ascending => self.sort_label(Direction::Ascending),
            Part::Descending => self.sort_label(Direction::Descending),
            Part::Next => paging.next.as_ref().or(paging.more.as_ref()).map(|control| quoted(&control.label)),
        }
    }

    fn sort_label(&self, direction: Direction) -> Option<String> {
        let sorting = &self.page.sorting;
        let by_price =
            sorting.options.iter().filter(|option| matches!(option.key, SortKey::Price | SortKey::TotalPrice));
        let fitting = by_price.filter(|option| option.direction != Some(direction.flipped()));
        let option = fitting.min_by_key(|option| option.direction.is_none());
        let in_menu = || sorting.menu.as_ref().map(|menu| t!("panel-found-menu", label = &menu.label));
        option.map(|option| quoted(&option.control.label)).or_else(in_menu)
    }
}

fn quoted(label: &str) -> String {
    if label.is_empty() { t!("panel-found-unlabelled") } else { t!("panel-found-control", label = label) }
}

fn part_name(part: Part) -> &'static str {
    match part {
        Part::Result => "result",
        Part::Price => "price",
        Part::Ascending => "ascending",
        Part::Descending => "descending",
        Part::Next => "next",
    }
}

fn doubt_message(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::RivalList => "panel-doubt-rival-list",
        Doubt::RivalPrices => "panel-doubt-rival-prices",
        Doubt::NumberFormat => "panel-doubt-number-format",
        Doubt::MixedUnits => "panel-doubt-mixed-units",
    }
}

fn teaching(panel: &mut Panel) -> Option<&mut Teach> {
    match panel.screen_mut() {
        Some(Screen::Teach(teach)) => Some(teach),
        _ => None,
    }
}

pub fn open(app: &App<Panel>) {
    let Some((tab, _)) = app.state().here.clone() else { return };
    app.spawn(async move |app| read_again(&app, tab).await);
}

async fn read_again(app: &App<Panel>, tab: TabId) {
    match background::read(app, tab).await {
        Ok(document) => present(app, tab, &document).await,
        Err(reason) => fail(app, reason),
    }
}

/// Reads the page with what is taught about it, and outlines the results there.
async fn present(app: &App<Panel>, tab: TabId, document: &Document) {
    let mut lesson = store::lesson(document.url()).await;
    let page = read::read(document, lesson.as_ref());
    if let Some(stale) = lesson.take_if(|_| page.lesson_dropped) {
        store::delete_lesson(&stale.origin).await.ok();
    }
    let nodes = page.items.iter().filter_map(|item| item.node).collect();
    app.state().background.send(&Command::Highlight { tab, nodes });
    let teach = Teach { tab, page, lesson, pointing: None };
    if matches!(app.state().screen(), Some(Screen::Teach(_))) {
        app.update(|panel| teaching(panel).map(|open| *open = teach));
    } else {
        super::open(app, Screen::Teach(Box::new(teach)));
    }
}

pub fn point(app: &App<Panel>, index: &str) {
    let Some(&part) = index.parse().ok().and_then(|index: usize| Part::ALL.get(index)) else { return };
    let begun = app.update(|panel| {
        panel.say(None);
        let teach = teaching(panel)?;
        teach.pointing = Some(part);
        Some((teach.tab, teach.lesson.clone()))
    });
    let Some((tab, lesson)) = begun else { return };
    app.spawn(async move |app| {
        let learnt = learn(&app, tab, lesson, part).await;
        app.update(|panel| teaching(panel)?.pointing.take_if(|pointing| *pointing == part));
        learnt.unwrap_or_else(|reason| fail(&app, reason));
    });
}

async fn learn(app: &App<Panel>, tab: TabId, previous: Option<Lesson>, part: Part) -> Result<(), String> {
    let Some((document, node)) = background::point(app, tab).await? else { return Ok(()) };
    let previous = previous.filter(|lesson| lesson.is_for(document.url()));
    let lesson = Lesson::learn(&document, previous.as_ref(), part, node).map_err(|error| error.to_string())?;
    store::save_lesson(&lesson).await.map_err(|error| error.to_string())?;
    present(app, tab, &document).await;
    app.update(|panel| panel.say(Some(Message::Done(t!("panel-learnt")))));
    Ok(())
}

fn taught(app: &App<Panel>) -> Option<(TabId, Lesson)> {
    match app.state().screen()? {
        Screen::Teach(teach) => Some((teach.tab, teach.lesson.clone()?)),
        _ => None,
    }
}

pub fn export(app: &App<Panel>) {
    if let Some((_, lesson)) = taught(app) {
        export_lesson(&lesson);
    }
}

pub fn forget(app: &App<Panel>) {
    let Some((tab, lesson)) = taught(app) else { return };
    app.spawn(async move |app| {
        let forgotten = store::delete_lesson(&lesson.origin).await;
        app.update(|panel| panel.say(Some(Message::of(forgotten, t!("panel-forgotten")))));
        read_again(&app, tab).await;
    });
}

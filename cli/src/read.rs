//! `viceversa read`.

use std::path::{self, Path};
use std::slice;

use anyhow::{Context, Result};
use console::{Alignment, measure_text_width, pad_str, style};
use flate2::read::MultiGzDecoder;
use serde_json::Value;
use url::Url;
use viceversa_core::read::{Document, Item, Page, read};
use viceversa_core::t;

use crate::arguments::Read;
use crate::audit::pages;
use crate::input;
use crate::status::Status;
use crate::terminal::{self, BOLD, DIM, PLAIN, Sheet};

const GZIP: [u8; 2] = [0x1f, 0x8b];

pub fn run(arguments: &Read) -> Result<Status> {
    let url = match &arguments.url {
        Some(written) => pages::address(written)?,
        None => file_url(&arguments.file).with_context(|| input::unreadable(&arguments.file))?,
    };
    let bytes = input::bytes(&arguments.file)?;
    let document = parse(bytes, url).with_context(|| input::unreadable(&arguments.file))?;
    let lesson =
        arguments.taught.as_ref().map(|path| input::lesson(path, slice::from_ref(document.url()))).transpose()?;
    let page = read(&document, lesson.as_ref().filter(|lesson| lesson.is_for(document.url())));
    if page.lesson_dropped {
        eprintln!("{}", terminal::warning(&t!("notice-lesson-dropped")));
    }
    if arguments.json {
        terminal::print_json(&page.summary())?
    } else {
        terminal::print(&describe(&page)?)?
    }
    Ok(Status::Clean)
}

fn file_url(path: &Path) -> Option<Url> {
    Url::from_file_path(path::absolute(path).ok()?).ok()
}

fn parse(mut bytes: Vec<u8>, url: Url) -> Result<Document> {
    if bytes.starts_with(&GZIP) {
        bytes = input::limited(MultiGzDecoder::new(bytes.as_slice())).with_context(|| t!("cli-gzip"))?;
    }
    Ok(Document::from_bytes(&bytes, url)?)
}

fn describe(page: &Page) -> Result<String> {
    let mut sheet = Sheet::new();
    if !page.title.is_empty() {
        sheet.clipped("", &page.title, BOLD);
    }
    sheet.paragraph("", &t!("cli-read-items", count = page.items.len()), PLAIN);
    items(&mut sheet, &page.items);

    let summary = serde_json::to_value(page.summary())?;
    let text = |value: &Value| value.as_str().map(String::from);
    let count =
        page.stated_count.map(|count| t!("cli-read-count", count = count.value, exact = count.exact.to_string()));
    let next = &summary["next_page"];
    let facts = [
        (t!("cli-read-stated"), count),
        (t!("cli-read-ascending"), text(&summary["sort"]["ascending"])),
        (t!("cli-read-descending"), text(&summary["sort"]["descending"])),
        (t!("cli-read-next"), text(&next["url"]).or(next.is_object().then(|| t!("cli-read-button")))),
    ];
    let width = facts.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    sheet.blank();
    for (name, value) in facts {
        let look = if value.is_some() { PLAIN } else { DIM };
        sheet.paragraph(&format!("{name:width$}  "), &value.unwrap_or_else(|| t!("cli-read-none")), look);
    }
    if !page.doubts.is_empty() {
        let doubts: Vec<String> = serde_json::from_value(serde_json::to_value(&page.doubts)?)?;
        sheet.paragraph("", &t!("cli-read-unsure", doubts = doubts.join(", ")), BOLD);
    }
    Ok(sheet.finish())
}

fn items(sheet: &mut Sheet, items: &[Item]) {
    let width = items.iter().map(|item| measure_text_width(&terminal::price(item))).max().unwrap_or(0);
    for (position, item) in (1..).zip(items) {
        let price = pad_str(&terminal::price(item), width, Alignment::Right, None).into_owned();
        let marks = [(item.sponsored, "cli-read-sponsored"), (item.sold_out, "cli-read-sold-out")];
        let marks: String = marks.into_iter().filter(|(is, _)| *is).map(|(_, id)| format!("[{}] ", t!(id))).collect();
        let lead = format!("{:>4}  {}  {}", style(position).dim(), style(price).bold(), style(marks).yellow());
        sheet.clipped(&lead, &item.title, PLAIN);
    }
}

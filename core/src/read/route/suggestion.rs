//! The places that a field suggests while one types.

use scraper::ElementRef;

use super::markup::{elements, is_hinted, is_tag, lineage};
use crate::read::{Control, Document, control_for, is_hidden, visible_text};

const LIST_HINTS: &[&str] = &["suggestion", "suggestions", "suggest", "autocomplete", "typeahead", "geocoder", "pac"];
const MOST_SUGGESTIONS: usize = 30;

/// The suggestions that are open on a page: what each says, and what to press for it.
pub fn suggestions(document: &Document) -> Vec<(String, Control)> {
    let offered = elements(document).filter(|&entry| is_entry(entry) && !is_hidden(entry));
    let read = |entry: ElementRef| {
        // A listener may sit on any element of the entry, and a press on the innermost reaches them all.
        let text = visible_text(entry);
        let innermost = entry.descendent_elements().take(12).filter(|&part| visible_text(part) == text).last()?;
        control_for(document, entry)?;
        Some((text, control_for(document, innermost)?)).filter(|(text, _)| !text.is_empty())
    };
    offered.filter_map(read).take(MOST_SUGGESTIONS).collect()
}

fn is_entry(element: ElementRef) -> bool {
    if element.attr("role") == Some("option") {
        return true;
    }
    let is_list = |list: ElementRef| list.attr("role") == Some("listbox") || is_hinted(list, LIST_HINTS);
    let reach = match element.value().name() {
        "li" | "tr" => 3,
        "div" | "button" | "a" => 1,
        _ => return false,
    };
    let holds_more = |part| is_tag(part, &["input", "li", "tr"]) || part.attr("role") == Some("option");
    lineage(element).skip(1).take(reach).any(is_list) && !element.descendent_elements().skip(1).any(holds_more)
}

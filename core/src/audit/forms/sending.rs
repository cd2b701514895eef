//! How the fields that a relation fills are sent, and whether they may be.

use scraper::ElementRef;

use super::fields::{Field, elements, form_of, kind, select};
use super::secrets::holds_secrets;
use crate::audit::Action;
use crate::read::{Document, NodeId, control_for, is_hidden, label_of};
use crate::relation::Form;
use crate::t;

/// How a relation's fields are sent: by a button, by Enter, or by the page itself as they change.
pub fn sending(document: &Document, form: &Form) -> Result<Option<Action>, String> {
    let fields: Vec<_> = form.inputs.values().filter_map(|place| Field::at(document, place)?.ok()).collect();
    // Each field's form is looked at, since a change alone may send it.
    let mut own = None;
    for field in &fields {
        own = own.or(default_sending(document, field)?);
    }
    let Some(css) = &form.submit else { return Ok(own) };
    let button = select(document, css).into_iter().find(|button| !is_hidden(*button));
    press(document, button.ok_or_else(|| t!("forms-no-button", name = css))?).map(Some)
}

fn default_sending(document: &Document, field: &Field) -> Result<Option<Action>, String> {
    let Some(form) = form_of(document, field.first) else { return Ok(None) };
    let sends = |element: &ElementRef| matches!(kind(*element).as_str(), "submit" | "image");
    if let Some(button) = elements(document).filter(sends).find(|button| form_of(document, *button) == Some(form)) {
        return press(document, button).map(Some);
    }
    // With no button to say what it does, only a form that merely asks is sent.
    let asks = form.attr("method").is_none_or(|method| method.eq_ignore_ascii_case("get"));
    let action = document.resolve(form.attr("action").unwrap_or_default());
    if !asks || action.is_some_and(|action| action.origin() != document.url().origin()) {
        return Err(t!("forms-harmful", name = field.label()));
    }
    let enters = field.is_typed() && kind(field.first) != "textarea";
    Ok(NodeId::of(field.first).filter(|_| enters).map(|node| Action::Enter { node }))
}

fn press(document: &Document, button: ElementRef) -> Result<Action, String> {
    let name = label_of(document, button);
    if form_of(document, button).is_some_and(|form| holds_secrets(document, form)) {
        return Err(t!("forms-secret", name = name));
    }
    let node = control_for(document, button).and(NodeId::of(button));
    node.map(|node| Action::Click { node }).ok_or_else(|| t!("forms-harmful", name = name))
}

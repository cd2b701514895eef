//! Each window's panel, and what one that opens later must be told.

use std::cell::RefCell;
use std::collections::HashMap;

use viceversa_core::protocol::Event;

use super::ledger::{self, Latest};
use crate::platform::Channel;
use crate::store;

thread_local! {
    static PANELS: RefCell<Vec<(i32, Channel)>> = RefCell::default();
    /// For each window, the events that bring a panel up to date.
    static STORIES: RefCell<HashMap<i32, Vec<Event>>> = RefCell::default();
}

/// Makes a port a window's panel, and brings it up to date.
pub async fn watch(window: i32, port: Channel) {
    forget(&port);
    PANELS.with_borrow_mut(|panels| panels.push((window, port.clone())));
    if let Some(story) = STORIES.with_borrow(|stories| stories.get(&window).cloned()) {
        return story.iter().for_each(|event| _ = port.post(event));
    }
    let recalled = recall(window).await;
    // What has happened meanwhile is newer, and has been told.
    if !STORIES.with_borrow(|stories| stories.contains_key(&window)) {
        recalled.iter().flatten().for_each(|event| _ = port.post(event));
    }
}

/// The beginning and the end of the window's latest audit, which an earlier background ran.
async fn recall(window: i32) -> Option<[Event; 2]> {
    let Latest { id, url, tab } = ledger::latest(window)?;
    let end = match ledger::interruption(&id) {
        Some(failed) => failed,
        None => Event::Finished { id: id.clone(), report: Box::new(store::report(&id).await.ok()??) },
    };
    Some([Event::Started { id, url, tab }, end])
}

/// A port is no panel any more.
pub fn forget(port: &Channel) {
    PANELS.with_borrow_mut(|panels| panels.retain(|(_, panel)| panel != port));
}

/// The window whose panel a port is.
pub fn window_of(port: &Channel) -> Option<i32> {
    PANELS.with_borrow(|panels| panels.iter().find(|(_, panel)| panel == port).map(|(window, _)| *window))
}

/// Tells a window's panel of something new, in place of all before.
pub fn begin(window: i32, event: Event) {
    let latest = match &event {
        Event::Started { id, url, tab } => Some(Latest { id: id.clone(), url: url.clone(), tab: *tab }),
        _ => None,
    };
    ledger::set_latest(window, latest);
    post(window, &event);
    STORIES.with_borrow_mut(|stories| stories.insert(window, vec![event]));
}

/// Tells a window's panel how an audit goes on, if that is still the one it shows.
pub fn go_on(window: i32, audit: &str, mut event: Event) {
    if ledger::latest(window).is_none_or(|latest| latest.id != audit) {
        return;
    }
    post(window, &event);
    STORIES.with_borrow_mut(|stories| {
        let story = stories.entry(window).or_default();
        let before = story.pop_if(|last| matches!(last, Event::Progress { .. }));
        if let (Some(Event::Progress { progress: before, .. }), Event::Progress { progress, .. }) = (before, &mut event)
        {
            progress.provisional = progress.provisional.take().or(before.provisional);
        }
        story.push(event);
    });
}

fn post(window: i32, event: &Event) {
    PANELS.with_borrow(|panels| {
        panels.iter().filter(|(watched, _)| *watched == window).for_each(|(_, panel)| _ = panel.post(event));
    });
}

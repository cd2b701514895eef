//! The one click.

use js_sys::Promise;
use viceversa_core::audit::{Options, Request};
use viceversa_core::protocol::Event;
use viceversa_core::t;
use wasm_bindgen_futures::JsFuture;

use super::audits::{self, Job, Origin};
use super::{ledger, panels};
use crate::platform::{self, Tab, permissions};

/// Audits a tab once the person has allowed its site. The panel is opening already.
pub async fn pressed(tab: Tab, allowed: Promise) {
    crate::store::settings().await.speak();
    let window = tab.window_id;
    let Some(url) = tab.url() else {
        return panels::begin(window, Event::Failed { id: None, reason: t!("background-not-a-page") });
    };
    let same = ledger::latest(window).filter(|latest| latest.tab == Some(tab.id) && latest.url == url);
    if same.is_some_and(|latest| audits::is_running(&latest.id)) {
        return;
    }
    if !permissions::granted(&url).await {
        panels::begin(window, Event::Asking { url: url.clone() });
        if !JsFuture::from(allowed).await.is_ok_and(|allowed| allowed.is_truthy()) {
            return panels::begin(window, Event::Refused { url, tab: tab.id });
        }
    }
    let request = Request { url, tab: Some(tab.id), options: Options::default() };
    audits::start(Job { id: platform::unique_id(), request, headers: Vec::new(), origin: Origin::Panel(window) });
}

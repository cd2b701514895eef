//! Staying awake and watching requests, but only while there is work: otherwise the background sleeps.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Interval;
use serde::Deserialize;
use serde_json::{Value, json};
use viceversa_core::audit::TabId;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::traffic::{Details, Step};
use super::{fetch, ledger, page, signal};
use crate::platform::{call, from_js, get, invoke, to_js};

/// Browsers stop a background that has called no extension API for 30 seconds.
const HEARTBEAT: u32 = 20_000;
/// Wakes a new background, should this one be stopped all the same.
const ALARM: &str = "recover";

thread_local! {
    static CURRENT: RefCell<Weak<Vigil>> = RefCell::default();
}

/// Keeps the background awake and listening until the last holder drops it.
pub struct Vigil {
    _listeners: Vec<Listener>,
    _heartbeat: Interval,
}

impl Vigil {
    /// Begins a vigil, or joins the one that is on.
    pub fn keep() -> Rc<Self> {
        CURRENT.with_borrow(Weak::upgrade).unwrap_or_else(|| {
            fire("alarms.create", json!([ALARM, { "periodInMinutes": 0.5 }]));
            let heartbeat = Interval::new(HEARTBEAT, || fire("runtime.getPlatformInfo", json!([])));
            let vigil = Rc::new(Self { _listeners: listeners(), _heartbeat: heartbeat });
            CURRENT.set(Rc::downgrade(&vigil));
            vigil
        })
    }
}

impl Drop for Vigil {
    fn drop(&mut self) {
        fire("alarms.clear", json!([ALARM]));
    }
}

/// Calls an extension API whose answer is of no consequence.
pub fn fire(path: &str, arguments: Value) {
    let answer = call::<serde::de::IgnoredAny>(path, arguments);
    spawn_local(async { drop(answer.await) });
}

fn listeners() -> Vec<Listener> {
    let types = ["main_frame", "sub_frame", "xmlhttprequest", "script"];
    let filter = json!({ "urls": ["http://*/*", "https://*/*"], "types": types });
    let request = |event, step, more: &[Value]| {
        let arguments = [std::slice::from_ref(&filter), more].concat();
        Listener::add(event, &arguments, move |details: Details| observe(step, &details))
    };
    vec![
        request("webRequest.onBeforeRequest", Step::Sent, &[]),
        request("webRequest.onHeadersReceived", Step::Answered, &[json!(["responseHeaders"])]),
        request("webRequest.onBeforeRedirect", Step::Redirected, &[]),
        request("webRequest.onCompleted", Step::Completed, &[]),
        request("webRequest.onErrorOccurred", Step::Failed, &[]),
        Listener::add("tabs.onRemoved", &[], page::closed),
        Listener::add("tabs.onCreated", &[], close_pop_up),
    ]
}

fn observe(step: Step, request: &Details) {
    if request.tab_id.0 < 0 {
        fetch::observe(request);
    } else {
        page::observe(step, request);
    }
    signal::notify();
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct NewTab {
    id: TabId,
    opener_tab_id: Option<TabId>,
}

/// A page that a service worker made escapes the sandbox of the tab's rules.
fn close_pop_up(tab: NewTab) {
    if tab.opener_tab_id.is_some_and(ledger::holds_tab) {
        fire("tabs.remove", json!([tab.id]));
    }
}

/// Listens to an extension event until it is dropped.
struct Listener {
    event: JsValue,
    closure: Closure<dyn Fn(JsValue)>,
}

impl Listener {
    fn add<T: serde::de::DeserializeOwned>(event: &str, more: &[Value], listener: impl Fn(T) + 'static) -> Self {
        let event = get(&format!("chrome.{event}"));
        let closure = Closure::<dyn Fn(JsValue)>::new(move |first| from_js(first).map_or((), &listener));
        let arguments: Vec<_> = std::iter::once(closure.as_ref().clone()).chain(more.iter().map(to_js)).collect();
        invoke(&event, "addListener", &arguments).ok();
        Self { event, closure }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        invoke(&self.event, "removeListener", std::slice::from_ref(self.closure.as_ref())).ok();
    }
}

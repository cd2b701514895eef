//! Bindings to the extension APIs, which Chromium and Firefox both offer under `chrome`.

mod api;
pub mod permissions;
mod port;

pub use api::{Error, call, call_js, call_method, construct, from_js, get, invoke, listen, to_js};
pub use port::{Channel, PAGE_PORT, Port};
use serde::Deserialize;
use serde_json::json;
use url::Url;
use viceversa_core::audit::TabId;

/// What the browser tells about a tab.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tab {
    /// Which tab.
    pub id: TabId,
    /// The window that holds it.
    pub window_id: i32,
    /// Its address, which is empty or absent without the site's permission.
    url: Option<String>,
}

impl Tab {
    /// Its address, if that is a web page that the extension may know of.
    pub fn url(&self) -> Option<Url> {
        Url::parse(self.url.as_deref()?).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
    }
}

/// A tab, if it is still open.
pub async fn tab(id: TabId) -> Option<Tab> {
    call("tabs.get", json!([id])).await.ok()
}

/// The language of the browser's own menus.
pub fn language() -> String {
    invoke(&get("chrome.i18n"), "getUILanguage", &[]).ok().and_then(|tag| tag.as_string()).unwrap_or_default()
}

/// The address of one of the extension's own pages.
pub fn own_page(file: &str) -> String {
    invoke(&get("chrome.runtime"), "getURL", &[file.into()]).ok().and_then(|url| url.as_string()).unwrap_or_default()
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// A name for an audit or a question that no other has.
pub fn unique_id() -> String {
    format!("{}-{:08x}", now(), (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}

//! The permission to look at a site.

use serde_json::json;
use url::Url;

use super::call;

/// The match pattern for a page's site. It names no port, since Firefox knows none in patterns.
pub fn pattern(url: &Url) -> String {
    format!("{}://{}/*", url.scheme(), url.host_str().unwrap_or_default())
}

/// Whether the person has allowed this page's site.
pub async fn granted(url: &Url) -> bool {
    call("permissions.contains", json!([{ "origins": [pattern(url)] }])).await.unwrap_or(false)
}

/// Asks for this page's site, unless it is allowed already. Call it in a click's handler, before any `await`.
pub fn request(url: &Url) -> impl Future<Output = bool> + use<> {
    let answer = call("permissions.request", json!([{ "origins": [pattern(url)] }]));
    async { answer.await.unwrap_or(false) }
}

/// Gives back every site that the person has allowed.
pub async fn revoke_all() {
    let Ok(all) = call::<serde_json::Value>("permissions.getAll", json!([])).await else { return };
    call::<bool>("permissions.remove", json!([{ "origins": all["origins"] }])).await.ok();
}

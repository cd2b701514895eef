//! What is particular to Firefox.

use std::path::Path;

use anyhow::Result;
use fantoccini::Client;
use serde_json::{Value, json};

use super::session::Vendor;
use super::{Launch, WINDOW};

/// Firefox makes up an extension's origin at install, unless a preference has fixed it.
const UUID: &str = "7c1f0a52-93b4-4e6d-8a27-5d0c9e3b41f8";

/// The features that make requests of their own, beyond those that geckodriver turns off.
const SWITCHED_OFF: [&str; 17] = [
    "app.normandy.enabled",
    "browser.newtabpage.enabled",
    "browser.region.update.enabled",
    "browser.safebrowsing.downloads.remote.enabled",
    "browser.search.suggest.enabled",
    "browser.topsites.contile.enabled",
    "datareporting.usage.uploadEnabled",
    "dom.push.connection.enabled",
    "extensions.blocklist.enabled",
    "extensions.getAddons.cache.enabled",
    "extensions.systemAddon.update.enabled",
    "media.gmp-manager.updateEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "network.prefetch-next",
    "security.remote_settings.crlite_filters.enabled",
    "security.remote_settings.intermediates.enabled",
];

pub(super) fn capabilities(launch: &Launch, binary: Option<&Path>, manifest: &Value) -> Value {
    let id = manifest["browser_specific_settings"]["gecko"]["id"].as_str().unwrap_or_default();
    let mut preferences = json!({
        "browser.region.network.url": "",
        "dom.disable_open_during_load": true,
        "extensions.webextensions.uuids": json!({id: UUID}).to_string(),
        "network.trr.mode": 5,
        "services.settings.server": "data:,#remote-settings-dummy/v1",
    });
    for name in SWITCHED_OFF {
        preferences[name] = false.into();
    }
    let mut arguments = vec![format!("--width={}", WINDOW.0), format!("--height={}", WINDOW.1)];
    if !launch.visible {
        arguments.push("--headless".into());
    }
    for argument in &launch.arguments {
        match argument.strip_prefix("--setpref=").and_then(|setting| setting.split_once('=')) {
            Some((name, value)) => preferences[name] = value.parse().unwrap_or_else(|_| value.into()),
            None => arguments.push(argument.clone()),
        }
    }
    let mut options = json!({"args": arguments, "prefs": preferences});
    if let Some(binary) = binary {
        options["binary"] = binary.to_string_lossy().into();
    }
    json!({"browserName": "firefox", "moz:firefoxOptions": options})
}

/// Installs the extension, and gives its origin.
pub(super) async fn install(client: &Client, extension: &str) -> Result<String> {
    client.issue_cmd(Vendor("moz/addon/install", json!({"addon": extension, "temporary": true}))).await?;
    Ok(format!("moz-extension://{UUID}"))
}

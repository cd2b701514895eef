//! The extension that the binary carries, as a folder or a zip for either browser.

use std::borrow::Cow;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::browser::Kind;

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
static MANIFESTS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/manifests.rs"));

/// What the command line needs to give each page a clean profile with the cookies that it was given.
const DRIVER_PERMISSIONS: [&str; 2] = ["browsingData", "cookies"];

/// Zopfli chooses its codes for each piece that it is given, and does best with pieces of about this size.
const PIECE: usize = 1 << 16;

/// Who a package is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// People: it asks for each site, and nothing outside it can start an audit.
    Store,
    /// The demo: the store's, with the demo sites allowed already.
    Demo,
    /// WebDriver, which cannot answer a prompt: every site is allowed, and `driver.html` takes commands.
    Driver,
}

/// The extension for one browser.
#[derive(Clone, Debug)]
pub struct Package {
    /// Its `manifest.json`.
    pub manifest: Value,
    build: Build,
}

impl Package {
    /// Puts the package together.
    pub fn new(kind: Kind, build: Build) -> Result<Self> {
        let mut manifest = json!({});
        let driver = (build == Build::Driver).then_some("driver");
        for name in ["base", kind.name()].into_iter().chain(driver) {
            let (_, patch) = MANIFESTS.iter().find(|(known, _)| *known == name).context("a manifest is missing")?;
            merge(&mut manifest, serde_json::from_slice(patch).with_context(|| format!("manifest/{name}.json"))?);
        }
        manifest["version"] = env!("CARGO_PKG_VERSION").into();
        if build == Build::Demo {
            manifest["host_permissions"] = json!(["http://127.0.0.1/*"]);
        }
        if let (Build::Driver, Some(permissions)) = (build, manifest["permissions"].as_array_mut()) {
            permissions.extend(DRIVER_PERMISSIONS.map(Value::from));
        }
        Ok(Self { manifest, build })
    }

    /// Writes it as a folder that a browser can load unpacked.
    pub fn write_folder(&self, folder: &Path) -> Result<()> {
        for (name, content) in self.files() {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, content)?;
        }
        Ok(())
    }

    /// Packs it quickly, for a browser that is about to start.
    pub fn zip(&self) -> Result<Vec<u8>> {
        self.zip_at(1)
    }

    /// Packs it as small as it goes, which takes some seconds. The same source always gives the same bytes.
    pub fn smallest_zip(&self) -> Result<Vec<u8>> {
        // Each level above 9 is a round of Zopfli, which a debug build's large module is not worth.
        self.zip_at(if cfg!(debug_assertions) { 1 } else { 14 })
    }

    fn zip_at(&self, level: i64) -> Result<Vec<u8>> {
        let options = SimpleFileOptions::default().compression_level(Some(level));
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in self.files() {
            archive.start_file(name, options)?;
            content.chunks(PIECE).try_for_each(|piece| archive.write_all(piece))?;
        }
        Ok(archive.finish()?.into_inner())
    }

    fn files(&self) -> impl Iterator<Item = (&'static str, Cow<'static, [u8]>)> {
        let manifest = format!("{:#}\n", self.manifest).into_bytes();
        let files = FILES.iter().filter(|(name, _)| self.build == Build::Driver || !name.starts_with("driver."));
        [("manifest.json", manifest.into())].into_iter().chain(files.map(|&(name, content)| (name, content.into())))
    }
}

/// Applies a JSON merge patch (RFC 7386).
fn merge(target: &mut Value, patch: Value) {
    let Value::Object(changes) = patch else { return *target = patch };
    if !target.is_object() {
        *target = json!({});
    }
    for (key, change) in changes {
        match (change, target.as_object_mut()) {
            (Value::Null, Some(members)) => drop(members.remove(&key)),
            (change, _) => merge(&mut target[key], change),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_adds_replaces_and_removes() {
        let mut manifest = json!({"background": {"type": "module", "page": "a"}, "permissions": ["a"], "key": 1});
        merge(
            &mut manifest,
            json!({"background": {"page": null, "scripts": ["b"]}, "permissions": ["b"], "key": null}),
        );
        assert_eq!(manifest, json!({"background": {"type": "module", "scripts": ["b"]}, "permissions": ["b"]}));
    }
}

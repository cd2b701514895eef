//! `viceversa extension`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use viceversa::browser::Kind;
use viceversa::package::{Build, Package};
use viceversa_core::t;

use crate::status::Status;

pub fn run(kind: Kind, out: &Path) -> Result<Status> {
    let package = Package::new(kind, Build::Store)?;
    let path = out.display().to_string();
    let unwritable = || t!("cli-unwritable", path = &path);
    if out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        fs::create_dir_all(out.parent().unwrap_or(out)).with_context(unwritable)?;
        fs::write(out, package.smallest_zip()?).with_context(unwritable)?;
        eprintln!("{}", t!("cli-extension-zip", path = &path));
    } else {
        let is_another = out.join("manifest.json").exists() && !out.join("viceversa_bg.wasm").exists();
        ensure!(!is_another, t!("cli-extension-occupied", path = &path));
        package.write_folder(out).with_context(unwritable)?;
        eprintln!("{}", t!("cli-extension-folder", path = &path, browser = kind.name()));
    }
    Ok(Status::Clean)
}

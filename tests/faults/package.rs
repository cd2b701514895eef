//! The packages that people install.

use std::fs;

use crate::harness::{Build, Kind, Package};

#[test]
fn the_store_builds_have_no_site_no_driver_and_no_way_in() {
    for kind in [Kind::Chromium, Kind::Firefox] {
        let package = Package::new(kind, Build::Store).unwrap();
        for key in ["host_permissions", "content_scripts", "externally_connectable", "web_accessible_resources", "key"]
        {
            assert!(package.manifest.get(key).is_none(), "{key}");
        }
        let folder = tempfile::tempdir().unwrap();
        package.write_folder(folder.path()).unwrap();
        for file in fs::read_dir(folder.path()).unwrap().map(Result::unwrap) {
            let text = fs::read_to_string(file.path()).unwrap_or_default();
            assert!(!text.contains("viceversaDriver") && !text.contains("External"), "{:?}", file.file_name());
        }
    }
}

#[test]
fn the_shortcut_opens_none_of_firefoxs_menus() {
    let manifest = Package::new(Kind::Firefox, Build::Store).unwrap().manifest;
    let keys = manifest["commands"]["_execute_action"]["suggested_key"]["default"].as_str().unwrap();
    // With Alt, these letters open a menu in English or German, whether or not Shift is down.
    assert!(!keys.ends_with(|letter| "FEVSBTHDACLX".contains(letter)), "{keys}");
}

#[test]
fn the_privacy_statement_gives_a_reason_for_each_permission() {
    let statement = include_str!("../../docs/privacy.md");
    for kind in [Kind::Chromium, Kind::Firefox] {
        let manifest = Package::new(kind, Build::Store).unwrap().manifest;
        for permission in
            ["permissions", "optional_host_permissions"].iter().flat_map(|key| manifest[key].as_array().unwrap())
        {
            assert!(statement.contains(&format!("`{}`", permission.as_str().unwrap())), "{permission}");
        }
    }
}

//! The first-run page and the settings.

use serde_json::json;

use super::person::{Person, chromium, visit};
use crate::harness::{Browser, Build, Kind};

#[test]
fn the_first_run_page_finds_its_own_shops_fault_with_no_permission() {
    let browser = Browser::start_with(Kind::Chromium, Build::Store, &[]);
    let page = visit(&browser, &browser.extension_url("welcome.html#try"));
    assert_eq!(page.see("#shop .price"), "$24");
    page.assert_accessible();
    page.press_by_keyboard("#try");
    let headline = page.see("#verdict .summary.error .headline");
    assert!(headline.contains("$19") && headline.contains("$24"), "{headline}");
    page.press("#shop .pagination button:last-child");
    page.see_text("#shop", "$19");
    page.assert_accessible();
}

#[test]
fn settings_are_saved_refused_and_deleted() {
    let browser = chromium();
    let page = visit(&browser, &browser.extension_url("settings.html"));
    let stored = |name: &str| format!("JSON.parse((await chrome.storage.local.get('settings')).settings.json).{name}");
    page.fill("[name=max-loads]", "25");
    page.fill("[name=route-swap]", "20");
    page.wait_for(&format!("return {} === 0.2", stored("tolerances['route-swap']")));
    page.fill("[name=max-loads]", "0");
    page.see_text(".refusal", "from 5 to 5,000");
    assert_eq!(page.script(&format!("return {}", stored("max_loads"))), 25);

    page.script("document.querySelector('[name=language]').focus()");
    page.key("End", 35);
    page.see_text("h1", "Einstellungen");
    assert_eq!(page.script("return document.documentElement.lang"), "de");
    page.press_by_keyboard("#ask");
    page.assert_accessible();
    page.press_by_keyboard("#delete");
    page.see_text("#toast", "Everything was deleted");
    assert_eq!(page.script("return await chrome.storage.local.getKeys()"), json!([]));
    assert_eq!(page.script("return document.querySelector('[name=max-loads]').value"), "");
}

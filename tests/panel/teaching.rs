//! "What I read", and correcting it by pointing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use viceversa_core::read::Lesson;
use viceversa_fixtures::{Request, Response, Server};

use super::person::{Downloads, Person, check, chromium};

/// Each card shows two prices, and nothing says that the second is the one to pay.
fn two_prices(redesigned: bool) -> Response {
    let card = |number: u32| {
        let (first, second) = (100 + number, 10 + number);
        if redesigned {
            format!("<article><a href=/p/{number}>Lamp {number}</a> <i>${second}.00</i></article>")
        } else {
            format!(
                "<li class=card><a href=/p/{number}>Lamp {number}</a> <b class=price>${first}.00</b> <span class=ours>${second}.00</span></li>"
            )
        }
    };
    let cards: String = (1..=8).map(card).collect();
    Response::html(format!("<title>Lamps</title><main><ul>{cards}</ul></main>"))
}

#[test]
fn a_price_that_is_pointed_at_is_remembered_until_the_site_changes() {
    let redesigned = Arc::new(AtomicBool::new(false));
    let changed = redesigned.clone();
    let server = Server::start(move |_: &Request| two_prices(changed.load(Ordering::Relaxed))).unwrap();
    let browser = chromium();
    let downloads = Downloads::of(&browser, "lesson");
    let panel = check(&browser, server.url());
    let page = browser.cdp().attach(server.url().as_str());
    panel.press_by_keyboard("[data-action=teach]");
    panel.see_text("[data-part=result]", "8 on this page");
    panel.see_text("[data-part=price]", "$101.00");

    panel.press_by_keyboard("[data-part=price] button");
    panel.see_text("[data-part=price]", "Now click it");
    panel.assert_accessible();
    page.point_at(".ours");
    panel.see_text("[data-part=price]", "$11.00");
    panel.press_by_keyboard("[data-action=export-lesson]");
    assert!(Lesson::from_json(&downloads.text(".json")).unwrap().is_for(&server.url()));

    panel.press("#back");
    panel.press("[data-action=teach]");
    panel.see_text("[data-part=price]", "$11.00");

    panel.press("#back");
    redesigned.store(true, Ordering::Relaxed);
    page.script("location.reload()");
    page.see("article");
    panel.press("[data-action=teach]");
    panel.see_text(".notice", "no longer fits");
    assert_eq!(
        browser.script("return (await chrome.storage.local.getKeys()).some(key => key.startsWith('lesson/'))"),
        false
    );
}

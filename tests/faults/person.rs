//! Reading and pointing in the person's own tab.

use fantoccini::Locator;
use viceversa_core::read::Document;
use viceversa_fixtures::Response;

use super::agent::{node, text};
use super::*;

#[test]
fn pointing_gives_the_element_and_the_page_no_click() {
    let server = Server::start(|_: &viceversa_fixtures::Request| Response::html(include_str!("agent.html"))).unwrap();
    let browser = Browser::start();
    let window = browser.window(server.url());
    let found = browser.script("return (await chrome.tabs.query({url: 'http://127.0.0.1/*'}))[0].id");
    let tab: TabId = serde_json::from_value(found).unwrap();
    let panel = Panel::open(&browser);
    let point = || {
        panel.send(&Command::Point { id: "point".into(), tab });
        // What is under the pointer is outlined once the agent listens.
        window.wait_for("button.dispatchEvent(new Event('pointermove')); return button.getAnimations().length > 0");
    };
    let press = || window.webdriver(async |client| client.find(Locator::Id("button")).await?.click().await).unwrap();

    point();
    press();
    let Event::Pointed { node: pointed, snapshot, .. } = panel.next() else { panic!("nothing was pointed at") };
    let page = Document::parse(&snapshot.html, snapshot.url).unwrap();
    assert_eq!(pointed, Some(node(&page, "button")));
    assert_eq!(window.script("return log.textContent.replace('seen ', '')"), "");

    point();
    window.script("button.dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'}))");
    assert!(matches!(panel.next(), Event::Pointed { node: None, .. }));
    point();
    panel.send(&Command::Cancel { id: "point".into() });
    assert!(matches!(panel.next(), Event::Pointed { node: None, .. }));

    wait_for("the page to get its clicks back", || {
        press();
        panel.send(&Command::Read { id: "read".into(), tab });
        let Event::Read { snapshot, .. } = panel.next() else { panic!("the tab was not read") };
        text(&Document::parse(&snapshot.html, snapshot.url).unwrap(), "log").contains("click").then_some(())
    });
}

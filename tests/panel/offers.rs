//! What is offered as a button.

use viceversa_fixtures::Server;
use viceversa_fixtures::shop::{Beyond, Cap, Catalogue, Shop};

use super::person::{Person, check, chromium};

#[test]
fn hidden_results_are_recovered_once_the_cost_is_stated() {
    let cap = Some(Cap { limit: 24, beyond: Beyond::NoLink });
    let shop = Shop { catalogue: Catalogue::of(70), cap, ..Shop::default() }.open();
    let (server, browser) = (Server::start(shop.clone()).unwrap(), chromium());
    let panel = check(&browser, server.at(&shop.path()));
    panel.see_text(".remedy", "page loads");
    panel.see(".plot .legend .band");
    panel.press_by_keyboard(".remedy button");
    panel.see_text("[data-action=list]", "See all 70 results");
}

#[test]
fn an_offered_check_runs_with_what_was_typed() {
    let shop = Shop::default().open();
    let (server, browser) = (Server::start(shop.clone()).unwrap(), chromium());
    let panel = check(&browser, server.at(&shop.path()));
    panel.press_by_keyboard(".offers [data-relation=word-order] summary");
    panel.fill(".offers [open] [name=query]", "copper kettle");
    panel.press_by_keyboard(".offers [open] button");
    panel.wait_for(
        "return document.querySelector('.receipt') && !document.querySelector('.outcome[data-relation=price-sort]')",
    );
    let asked =
        |words: &str| server.log().iter().any(|logged| logged.request.url.as_str().replace("%20", "+").contains(words));
    assert!(asked("copper+kettle") && asked("kettle+copper"));
}

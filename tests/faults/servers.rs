//! Servers that drop, hang, fail or send the browser elsewhere.

use viceversa_core::protocol::Command;
use viceversa_fixtures::shop::{Kept, Shop};
use viceversa_fixtures::{Request, Response, Server, Site};

use super::{assert_nothing_left, assert_stopped, assert_true_report, price_sort, request};
use crate::harness::Browser;

/// A shop that answers so once it is asked for anything but its first page.
fn failing_later(plan: &Shop, answer: Response) -> (Server, url::Url) {
    let shop = plan.open();
    let first = shop.path();
    let server = Server::start(move |request: &Request| {
        let later = request.url.query().is_some_and(|query| query.contains("sort"));
        if later { answer.clone() } else { shop.respond(request) }
    });
    let server = server.unwrap();
    let url = server.at(&first);
    (server, url)
}

#[test]
fn a_failing_server_gives_the_reason_and_no_finding() {
    let browser = Browser::start();
    let elsewhere = Server::start(Shop::default().open()).unwrap();
    let away = elsewhere.url().origin().ascii_serialization();
    let faults = [
        (Response::hanging(), "did not answer in time"),
        (Response::dropped(), "could not be reached"),
        (Response::html("<h1>Sorry</h1>").with_status(500), "error 500"),
        (Response::html("").with_status(500), "error 500"),
        (Response::html("").with_status(429).with_header("retry-after", "120"), "fewer requests"),
        (Response::redirect(elsewhere.url().as_str()), away.as_str()),
    ];
    // All run at once, so that the hanging ones are waited for together.
    let mut audits = Vec::new();
    for (answer, words) in faults {
        let (later, later_url) = failing_later(&Shop::default(), answer.clone());
        let at_once = Server::start(move |_: &Request| answer.clone()).unwrap();
        audits.push((browser.begin(request(&at_once.url(), None)), words, at_once));
        audits.push((browser.begin(request(&later_url, None)), words, later));
    }
    for (id, words, _server) in &audits {
        assert_stopped(&browser.finish(id), words);
    }
    assert_nothing_left(&browser, 0);
}

#[test]
fn a_list_whose_data_requests_fail_is_not_judged() {
    let browser = Browser::start();
    let (_server, url) =
        failing_later(&Shop { kept: Kept::Script, ..Shop::default() }, Response::html("").with_status(429));
    assert_stopped(&browser.audit(url, price_sort()), "fewer requests");
    assert_nothing_left(&browser, 0);
}

#[test]
fn headers_reach_the_audited_origin_alone() {
    let browser = Browser::start();
    let elsewhere = Server::start(|_: &Request| Response::html("")).unwrap();
    let (shop, picture) = (Shop::default().open(), elsewhere.at("/direct"));
    let (site, moved) = (shop.clone(), elsewhere.at("/redirected"));
    let server = Server::start(move |request: &Request| {
        if request.url.path() == "/moved" {
            return Response::redirect(moved.as_str());
        }
        let mut response = site.respond(request);
        if response.header("content-type").is_some_and(|kind| kind.starts_with("text/html")) {
            response.body.extend(format!("<script src='{picture}'></script><script src='/moved'></script>").bytes());
        }
        response
    })
    .unwrap();
    let headers = vec![("Authorization".into(), "Bearer secret".into())];
    let request = Box::new(request(&server.at(&shop.path()), None));
    browser.send(&Command::Audit { id: "staging".into(), request, headers });

    assert_true_report(&browser.finish("staging"), &shop);
    let pages = server.log().into_iter().filter(|logged| !logged.request.url.path().contains("favicon"));
    pages.for_each(|logged| assert_eq!(logged.request.header("authorization"), Some("Bearer secret")));
    for path in ["/direct", "/redirected"] {
        assert!(elsewhere.log().iter().any(|logged| logged.request.url.path() == path));
    }
    assert!(elsewhere.log().iter().all(|logged| logged.request.header("authorization").is_none()));
    assert_nothing_left(&browser, 0);
}

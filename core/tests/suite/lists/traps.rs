//! Sites on which an address taken from the markup asks another question than the person's.

use viceversa_core::audit::Options;
use viceversa_core::report::Trust;
use viceversa_fixtures::shop::{Catalogue, Clutter, Expected, Markup, Shop};
use viceversa_fixtures::{Request, Response, Site};

use super::{assert_none, only, shortfalls};
use crate::simulated::Simulated;

#[test]
fn a_filter_that_drops_the_category_finds_no_bargain() {
    let shop = Shop { catalogue: Catalogue::of(600), ..Shop::default() }.open();
    let all = shop.clone();
    let category = {
        let report =
            Simulated::new(shop.clone()).audit(&shop.path(), Options { max_loads: Some(8), ..only("facet-filter") });
        report.results[0].readings[0].url.clone()
    };
    let (name, _) = category.query_pairs().into_owned().next().unwrap();
    let site = move |request: &Request| -> Response {
        let mut response = all.respond(request);
        let page = String::from_utf8(response.body).unwrap();
        let (sorter, filter) = page
            .split_once("min_price")
            .map_or((page.as_str(), ""), |(before, _)| page.split_at(before.rfind("<form").unwrap()));
        let (form, rest) = filter.split_once("</form>").unwrap_or((filter, ""));
        response.body =
            format!("{sorter}{}</form>{rest}", form.replace(&format!("name=\"{name}\""), "name=\"lost\"")).into_bytes();
        response
    };
    let report = Simulated::new(site).audit(&category[url::Position::BeforePath..], only("price-sort"));
    assert_eq!(report.severity(), None);
    assert_eq!(report.results[0].answer.trust, Trust::Approximate);
}

#[test]
fn a_carousel_is_not_taken_for_the_few_results_of_a_narrow_filter() {
    let clutter = Clutter { carousel: true, generated_classes: true, ..Clutter::default() };
    assert_none((0..12).flat_map(|seed| {
        let catalogue = Catalogue { seed, ..Catalogue::of(53) };
        let shop = Shop { catalogue, clutter, markup: Markup::Table, page_size: 13, ..Shop::default() };
        shortfalls(&format!("seed {seed}"), &shop, Expected::NoAccusation, Options::default())
    }));
}

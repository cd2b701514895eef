//! How a site numbers its pages in their addresses, learnt from its own links.

use std::collections::BTreeMap;

use itertools::Itertools;
use url::Url;

/// An address in which some numbers grow evenly with the page.
#[derive(Debug)]
pub struct Numbering {
    page: u32,
    parts: Vec<Part>,
}

#[derive(Debug)]
enum Part {
    Fixed(String),
    Counting { value: i64, step: i64 },
}

impl Numbering {
    /// Learns from the addresses of pages of about `size` results. A cursor or a token teaches nothing.
    pub fn learn(addresses: &BTreeMap<u32, Url>, size: usize) -> Option<Self> {
        // The first page's address usually leaves its number out.
        let mut known = addresses.range(2..);
        let ((&page, first), (&later, second)) = (known.next()?, known.next()?);
        let (first, second) = (tokens(first), tokens(second));
        if first.len() != second.len() {
            return None;
        }
        let part = |(one, other): (&String, &String)| {
            if one == other {
                return Some(Part::Fixed(one.clone()));
            }
            let (value, rise) = (one.parse::<i64>().ok()?, other.parse::<i64>().ok()?.checked_sub(one.parse().ok()?)?);
            let pages = i64::from(later - page);
            let step = rise / pages;
            // A page number or an offset counts up from about nought; the id of the last result does not.
            let counts = rise % pages == 0 && step > 0 && (value - step.saturating_mul(i64::from(page) - 1)).abs() <= 1;
            (counts && step <= 4 * size.max(1) as i64).then_some(Part::Counting { value, step })
        };
        let parts: Vec<_> = first.iter().zip(&second).map(part).collect::<Option<_>>()?;
        parts.iter().any(|part| matches!(part, Part::Counting { .. })).then_some(Self { page, parts })
    }

    /// The address of a page.
    pub fn address(&self, page: u32) -> Option<Url> {
        let pages = i64::from(page) - i64::from(self.page);
        let text = self.parts.iter().map(|part| match part {
            Part::Fixed(text) => text.clone(),
            Part::Counting { value, step } => (value + step * pages).max(0).to_string(),
        });
        text.collect::<String>().parse().ok()
    }
}

/// The later page that an address names, and the address of the first, for pagers that show no number.
pub fn page_in_address(url: &Url) -> Option<(u32, Url)> {
    const NAMES: [&str; 7] = ["page", "paged", "pg", "pagenumber", "pagina", "seite", "sayfa"];
    let is_page = |name: &str| NAMES.iter().any(|known| known.eq_ignore_ascii_case(name));
    let number = url.query_pairs().find(|(name, _)| is_page(name))?.1.parse().ok().filter(|number| *number > 1)?;
    let mut first = url.clone();
    first.query_pairs_mut().clear().extend_pairs(url.query_pairs().filter(|(name, _)| !is_page(name)));
    Some((number, first))
}

/// The address in runs of digits and of other characters. The digits of a percent escape are no number.
fn tokens(url: &Url) -> Vec<String> {
    let mut escaped = 0_u8;
    let is_digit = |character: &char| {
        let inside = escaped > 0;
        escaped = if *character == '%' { 2 } else { escaped.saturating_sub(1) };
        character.is_ascii_digit() && !inside
    };
    url.as_str().chars().chunk_by(is_digit).into_iter().map(|(_, run)| run.collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tenth(second: &str, third: &str) -> Option<String> {
        let at = |path: &str| Url::parse("https://shop.example:8080").unwrap().join(path).unwrap();
        let numbering = Numbering::learn(&[(2, at(second)), (3, at(third))].into(), 24)?;
        Some(numbering.address(10)?[url::Position::BeforePath..].to_owned())
    }

    #[test]
    fn pages_offsets_and_paths_are_learnt() {
        assert_eq!(tenth("/s?q=7&page=2", "/s?q=7&page=3").unwrap(), "/s?q=7&page=10");
        assert_eq!(tenth("/s?p=1", "/s?p=2").unwrap(), "/s?p=9");
        assert_eq!(tenth("/s?start=24&sz=24", "/s?start=48&sz=24").unwrap(), "/s?start=216&sz=24");
        assert_eq!(tenth("/tv_Desde_49", "/tv_Desde_97").unwrap(), "/tv_Desde_433");
        assert_eq!(tenth("/s?state=page%3A2", "/s?state=page%3A3").unwrap(), "/s?state=page%3A10");
    }

    #[test]
    fn an_address_can_tell_its_own_page() {
        let named =
            |address: &str| page_in_address(&address.parse().unwrap()).map(|(page, first)| (page, first.to_string()));
        assert_eq!(named("https://shop.example/?q=a&page=6"), Some((6, "https://shop.example/?q=a".into())));
        assert_eq!(named("https://shop.example/?page=1"), None);
    }

    #[test]
    fn cursors_and_ids_are_not() {
        assert_eq!(tenth("/s?after=abc", "/s?after=abd"), None);
        assert_eq!(tenth("/s?after=1040", "/s?after=1064"), None);
    }
}

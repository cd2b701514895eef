//! Which addresses an audit may end up at.

use std::cell::RefCell;

use url::Url;
use viceversa_core::audit::Stop;

/// The sites that an audit was asked to visit. A redirect to any other ends the visit.
pub struct Bounds {
    asked: RefCell<Vec<Url>>,
}

impl Bounds {
    /// The bounds of an audit of this page.
    pub fn around(page: &Url) -> Self {
        Self { asked: RefCell::new(vec![page.clone()]) }
    }

    /// Takes in the site of an address that the audit itself names.
    pub fn extend(&self, url: &Url) {
        if self.check(url).is_err() {
            self.asked.borrow_mut().push(url.clone());
        }
    }

    /// Lets through an address on one of the sites.
    pub fn check(&self, url: &Url) -> Result<(), Stop> {
        let inside = is_web(url) && self.asked.borrow().iter().any(|asked| name(asked) == name(url));
        if inside { Ok(()) } else { Err(left_for(url)) }
    }
}

/// The stop for having been led to this address.
pub fn left_for(url: &Url) -> Stop {
    Stop::LeftSite(if is_web(url) { url.origin().ascii_serialization() } else { format!("{}:", url.scheme()) })
}

/// Whether an address is `http` or `https`.
pub fn is_web(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

/// What names a site: neither the step from `http` to `https`, nor `www.`, nor its edition for phones makes another.
pub fn name(url: &Url) -> String {
    let host = bare_host(url);
    url.port().map_or_else(|| host.to_owned(), |port| format!("{host}:{port}"))
}

/// A match pattern for every address that has this one's site name, whatever its port.
pub fn pattern(url: &Url) -> String {
    format!("*://{}{}/*", if url.domain().is_some() { "*." } else { "" }, bare_host(url))
}

fn bare_host(url: &Url) -> &str {
    let host = url.host_str().unwrap_or_default();
    let bare = ["www.", "m.", "mobile."].iter().find_map(|prefix| host.strip_prefix(prefix));
    bare.filter(|bare| bare.contains('.')).unwrap_or(host)
}

/// Whether an address is on the page's site or one of its subdomains, as a shop's regional edition is.
pub fn is_under(url: &Url, page: &Url) -> bool {
    format!(".{}", name(url)).ends_with(&format!(".{}", name(page)))
}

/// Whether a request goes to the page's own operator, as far as the names tell.
pub fn is_first_party(request: &Url, page: &Url) -> bool {
    let (Some(requested), Some(own)) = (request.domain(), page.domain()) else { return request.host() == page.host() };
    // `api.shop.example` is a sibling of `de.shop.example`, but `other.co.uk` is none of `shop.co.uk`.
    let parent = own.split_once('.').map(|(_, parent)| parent);
    let operator = parent
        .filter(|parent| own.starts_with("www.") || parent.split_once('.').is_some_and(|(name, _)| name.len() > 3));
    format!(".{requested}").ends_with(&format!(".{}", operator.unwrap_or(own)))
}

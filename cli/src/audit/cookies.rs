//! Netscape's `cookies.txt`, as curl, wget and browser extensions write it.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use url::Url;
use viceversa_core::t;

#[derive(Debug, PartialEq)]
pub struct Cookie {
    domain: String,
    subdomains: bool,
    path: String,
    secure: bool,
    http_only: bool,
    /// Seconds since 1970; 0 for a session cookie.
    expires: f64,
    name: String,
    pub value: String,
}

/// Every cookie of a file. An error names the line, and never quotes it.
pub fn parse(text: &str) -> Result<Vec<Cookie>> {
    let lines = (1..).zip(text.lines().map(str::trim_start)).filter_map(|(number, line)| {
        let marked = line.strip_prefix("#HttpOnly_");
        let is_cookie = marked.is_some() || !(line.is_empty() || line.starts_with('#'));
        is_cookie.then(|| (number, marked.unwrap_or(line), marked.is_some()))
    });
    let cookie = |(number, line, http_only): (usize, &str, bool)| {
        Cookie::parse(line, http_only).with_context(|| t!("cli-cookie-malformed", line = number.to_string()))
    };
    lines.map(cookie).collect()
}

impl Cookie {
    fn parse(line: &str, http_only: bool) -> Option<Self> {
        // Editors and chat windows turn tabs into spaces.
        let (fields, joint): (Vec<_>, _) = if line.trim_end().contains('\t') {
            (line.split('\t').map(str::trim).collect(), "")
        } else {
            (line.split_whitespace().collect(), " ")
        };
        let [domain, subdomains, path, secure, expires, name, value @ ..] = fields.as_slice() else { return None };
        let flag = |text: &str| text.to_ascii_lowercase().parse::<bool>().ok();
        // Some tools write the port, although cookies know none.
        let site = Url::parse(&format!("http://{}", domain.trim_start_matches('.')));
        Some(Self {
            domain: site
                .ok()
                .and_then(|site| site.host_str().map(String::from))
                .unwrap_or_else(|| format!("[{domain}]")),
            subdomains: flag(subdomains)? || domain.starts_with('.'),
            path: if path.starts_with('/') { path } else { "/" }.to_string(),
            secure: flag(secure)?,
            http_only,
            expires: if expires.is_empty() {
                0.0
            } else {
                expires.parse().ok().filter(|time: &f64| time.is_finite())?
            },
            name: name.to_string(),
            value: value.join(joint),
        })
    }

    /// Whether a browser would send it to this page's host at this time.
    pub fn is_for(&self, page: &Url, now: f64) -> bool {
        let rest = page.host_str().and_then(|host| host.strip_suffix(&self.domain));
        let host_fits = rest.is_some_and(|rest| rest.is_empty() || (self.subdomains && rest.ends_with('.')));
        host_fits && (self.expires <= 0.0 || self.expires > now)
    }

    /// The argument of `cookies.set`. It names no domain, so that only the page's own host gets the cookie.
    pub fn details(&self, page: &Url) -> Value {
        let scheme = if self.secure { "https" } else { page.scheme() };
        json!({
            "url": format!("{scheme}://{}/", page.host_str().unwrap_or_default()),
            "name": self.name,
            "value": self.value,
            "path": self.path,
            "secure": self.secure,
            "httpOnly": self.http_only,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sent_to(page: &str, file: &str) -> Vec<String> {
        let cookies = parse(file).unwrap().into_iter().filter(|cookie| cookie.is_for(&page.parse().unwrap(), 1000.0));
        cookies.map(|cookie| format!("{}={}", cookie.name, cookie.value)).collect()
    }

    #[test]
    fn a_page_gets_only_the_live_cookies_of_its_host() {
        let file = "# Netscape HTTP Cookie File\n\n\
            .shop.example\tTRUE\t/\tFALSE\t0\twide\t1\n\
            shop.example\tFALSE\t/\tFALSE\t0\tnarrow\t2\n\
            #HttpOnly_www.shop.example\tFALSE\t/\tTRUE\t2000\thidden\ta b\n\
            www.shop.example\tFALSE\t/\tFALSE\t999\texpired\t4\n\
            www.shop.example:8080  false  /  false  0  empty\n";
        assert_eq!(sent_to("https://www.shop.example/", file), ["wide=1", "hidden=a b", "empty="]);
        assert_eq!(sent_to("https://shop.example/", file), ["wide=1", "narrow=2"]);
        assert_eq!(sent_to("https://workshop.example/", file), [""; 0]);
    }

    #[test]
    fn a_bad_line_is_named_and_not_quoted() {
        let error = parse("# cookies\nsession=hunter2").unwrap_err().to_string();
        assert!(error.starts_with("line 2 ") && !error.contains("hunter2"), "{error}");
    }
}

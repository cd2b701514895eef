//! Addresses, and lists of them, as people type and save them.

use anyhow::{Context, Result, ensure};
use url::{Host, Url};
use viceversa_core::t;

/// What a spreadsheet's column of addresses is headed with.
const HEADINGS: [&str; 8] = ["url", "urls", "address", "adresse", "link", "page", "site", "website"];

/// One page's address. Without a scheme it is `https`, or `http` for a machine nearby.
pub fn address(written: &str) -> Result<Url> {
    let written = written.trim();
    let url = match Url::parse(written) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Some(url),
        _ => completed(written),
    };
    let url = url.with_context(|| t!("cli-not-an-address", text = written.chars().take(80).collect::<String>()))?;
    ensure!(url.username().is_empty() && url.password().is_none(), t!("cli-address-has-password"));
    Ok(url)
}

fn completed(written: &str) -> Option<Url> {
    let written = written.strip_prefix("//").unwrap_or(written);
    let authority = written.split(['/', '?', '#']).next()?;
    let url = Url::parse(&format!("http://{written}")).ok()?;
    let nearby = match url.host()? {
        _ if authority.is_empty() || authority.contains('@') || authority.ends_with(':') => return None,
        // A bare number also parses as an address.
        Host::Ipv4(_) if authority.matches('.').count() != 3 => return None,
        Host::Ipv4(address) => address.is_loopback() || address.is_private(),
        Host::Ipv6(address) => address.is_loopback(),
        Host::Domain(name) if name == "localhost" || name.ends_with(".localhost") => true,
        Host::Domain(name) if name.contains([',', ';']) => return None,
        Host::Domain(name) if name.trim_matches('.').contains('.') => false,
        Host::Domain(_) => url.port().map(|_| true)?,
    };
    if nearby { Some(url) } else { Url::parse(&format!("https://{written}")).ok() }
}

/// Each entry of a list, with the number of its line.
pub fn list(text: &str) -> Vec<(usize, Result<Url>)> {
    let mut column = None;
    let mut entries = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !entry(line).is_empty()) {
        if let Some(headed) = Column::headed_by(line).filter(|_| entries.is_empty()) {
            column = Some(headed).filter(|headed| !headed.is_alone);
            continue;
        }
        let cell = column.as_ref().map(|column| cells(line, column.delimiter).into_iter().nth(column.index));
        let written = cell.map_or_else(|| line.to_owned(), Option::unwrap_or_default);
        entries.push((number, address(entry(&written))));
    }
    entries
}

/// Where the addresses stand in a table. Only a heading can tell, since an address may hold commas.
struct Column {
    delimiter: u8,
    index: usize,
    is_alone: bool,
}

impl Column {
    fn headed_by(line: &str) -> Option<Self> {
        let is_heading = |cell: &String| HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(cell.trim()));
        b"\t;,".iter().find_map(|&delimiter| {
            let cells = cells(line, delimiter);
            let index = cells.iter().position(is_heading).filter(|_| !line.contains('/'))?;
            Some(Self { delimiter, index, is_alone: cells.len() == 1 })
        })
    }
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(line.as_bytes());
    reader.deserialize().next().and_then(Result::ok).unwrap_or_default()
}

/// A line without its comment, quotes and further cells.
fn entry(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'));
    if line.starts_with(['#', ';']) || line.starts_with("// ") {
        return "";
    }
    let line = line.strip_prefix("- ").or(line.strip_prefix("* ")).unwrap_or(line).trim_start();
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('<', '>')];
    let quoted = quotes.into_iter().find_map(|(open, close)| line.strip_prefix(open)?.split_once(close));
    let cell = quoted.map_or(line, |(inside, _)| inside);
    let cell = ["\t", " #"].into_iter().fold(cell, |cell, end| cell.split(end).next().unwrap_or(cell));
    cell.trim_end_matches([',', ';', ' '])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_scheme_is_supplied() {
        for (written, meant) in [
            ("shop.example/s?q=a b", "https://shop.example/s?q=a%20b"),
            ("shop.example:8443/s", "https://shop.example:8443/s"),
            ("shop.example/go?to=http://a.example", "https://shop.example/go?to=http://a.example"),
            ("//shop.example", "https://shop.example/"),
            ("localhost:8000/x", "http://localhost:8000/x"),
            ("127.0.0.1:8000", "http://127.0.0.1:8000/"),
            ("staging:3000", "http://staging:3000/"),
            ("HTTP://Shop.example/#a", "http://shop.example/#a"),
        ] {
            assert_eq!(address(written).unwrap().as_str(), meant);
        }
    }

    #[test]
    fn what_is_no_web_page_is_refused() {
        let refused =
            ["", "knives", "my shop.example", "42", "/s?q=a", "ftp://a.example", "file:///a", "javascript:a()"];
        for written in refused.into_iter().chain(["me@shop.example", "http://", "http://a.example:99999"]) {
            assert!(address(written).is_err(), "{written}");
        }
    }

    #[test]
    fn a_password_is_refused_without_being_repeated() {
        assert!(!address("https://me:hunter2@shop.example").unwrap_err().to_string().contains("hunter2"));
    }

    #[test]
    fn a_list_keeps_its_good_lines_and_numbers_its_bad_ones() {
        let text = "URL\n# shops\n\n a.example/#x # first\nno address\n\"b.example/?p=1,2\",note\nc.example\tnote\nd.example;;";
        let entries: Vec<_> = list(text).into_iter().map(|(line, url)| (line, url.ok().map(String::from))).collect();
        let good = |line, url: &str| (line, Some(format!("https://{url}")));
        let expected = [
            good(4, "a.example/#x"),
            (5, None),
            good(6, "b.example/?p=1,2"),
            good(7, "c.example/"),
            good(8, "d.example/"),
        ];
        assert_eq!(entries, expected);
    }

    #[test]
    fn a_table_is_read_by_its_heading() {
        for table in ["Name,URL,Note\nA,\"a.example/?p=1,2\",checked", "url;note\na.example/?p=1,2;checked"] {
            let [(2, Ok(url))] = &list(table)[..] else { panic!("{table}") };
            assert_eq!(url.as_str(), "https://a.example/?p=1,2");
        }
    }
}

//! Gives a page's elements their numbers, without the cost of parsing it.

use std::fmt::Write;

/// Elements whose content is not markup.
const RAW_TEXT: [&str; 5] = ["script", "style", "title", "textarea", "noscript"];

/// Adds what a live snapshot has, numbering from `next`. It expects `<` and `>` to be escaped in attributes.
pub fn numbered(markup: &str, next: &mut u32) -> String {
    let mut out = String::with_capacity(markup.len() * 3 / 2);
    let mut pieces = markup.split('<');
    out.push_str(pieces.next().unwrap_or_default());
    let mut raw = None;
    for piece in pieces {
        out.push('<');
        let bytes = piece.as_bytes();
        if raw.is_some_and(|name| piece.strip_prefix('/').is_some_and(|rest| rest.starts_with(name))) {
            raw = None;
        }
        if raw.is_some() || !bytes.first().is_some_and(u8::is_ascii_alphabetic) {
            out.push_str(piece);
            continue;
        }
        let (name, rest) = piece.split_at(bytes.iter().position(|byte| b" >/\n".contains(byte)).unwrap_or(0));
        let attributes = rest.split_once('>').map_or(rest, |(attributes, _)| attributes);
        write!(out, "{name} data-vv=\"{next}\"").unwrap();
        *next += 1;
        if attributes.ends_with(" hidden") || attributes.contains(" hidden ") || attributes.contains("display:none") {
            out.push_str(" data-vv-hidden");
        }
        if matches!(name, "s" | "del" | "strike") || attributes.contains("line-through") {
            out.push_str(" data-vv-struck");
        }
        out.push_str(rest);
        raw = RAW_TEXT.contains(&name).then_some(name);
    }
    out
}

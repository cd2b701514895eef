//! Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252.
//!
//! `encoding_rs` would link its tables for Chinese, Japanese and Korean into the extension too.

use std::borrow::Cow;

/// Where Windows-1252 differs from the first 256 characters of Unicode: from 0x80 on.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Decodes a file, and drops its byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        [0xff, 0xfe, rest @ ..] | rest @ [1..=255, 0, 1..=255, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=255, 0, 1..=255, ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().copied().map(windows_1252).collect(), Cow::from),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(byte: u8) -> char {
    let own = (0x80..0xa0).contains(&byte).then(|| WINDOWS_1252.chars().nth(usize::from(byte - 0x80)));
    own.flatten().unwrap_or(char::from(byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_of_windows_1252_reads_as_the_standard_says() {
        let bytes: Vec<u8> = (1..=255).collect();
        assert_eq!(decode(&bytes), encoding_rs::WINDOWS_1252.decode(&bytes).0);
    }

    #[test]
    fn utf16_is_read_either_way_round_and_with_or_without_its_mark() {
        for (text, bytes) in [("ab€😀", u16::to_le_bytes as fn(u16) -> [u8; 2]), ("\u{feff}ab€😀", u16::to_be_bytes)]
        {
            assert_eq!(decode(&text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()), "ab€😀");
        }
    }
}

//! From bytes in any encoding to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE};

use super::ReadError;

/// How much of a file's start is searched for a declaration, and for signs that it is no text.
const HEAD: usize = 8192;
/// How much the detector is given, from the first byte that is not ASCII.
const SAMPLE: usize = 1 << 18;

/// Decodes a saved page. A declaration is believed only where the bytes bear it out, since saving often re-encodes.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let encoding = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(head));
    let (text, ..) = encoding.unwrap_or_else(|| narrow_encoding(bytes, head)).decode(bytes);
    let is_control = |letter: &char| letter.is_ascii_control() && !letter.is_ascii_whitespace();
    let (length, controls) = (text.chars().take(HEAD).count(), text.chars().take(HEAD).filter(is_control).count());
    if controls * 50 > length || text.starts_with("%PDF-") { Err(ReadError::Binary) } else { Ok(text) }
}

/// Markup is mostly ASCII, so in UTF-16 most of every second byte is zero.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset| head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (even.max(odd) * 4 > head.len() && even.min(odd) * 16 < head.len()).then_some(if odd > even {
        UTF_16LE
    } else {
        UTF_16BE
    })
}

fn narrow_encoding(bytes: &[u8], head: &[u8]) -> &'static Encoding {
    let declared = declared(head);
    if declared != Some(ISO_2022_JP) && is_mostly_utf8(bytes) {
        return UTF_8;
    }
    declared.filter(|&encoding| encoding != UTF_8).unwrap_or_else(|| {
        let sample = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample[..sample.len().min(SAMPLE)], sample.len() <= SAMPLE);
        detector.guess(None, Utf8Detection::Deny)
    })
}

/// A few broken bytes, as in a text that was cut off, do not make a page another encoding.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if std::str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (sound, broken) = bytes.utf8_chunks().fold((0, 0), |(sound, broken), chunk| {
        (sound + chunk.valid().chars().filter(|letter| !letter.is_ascii()).count(), broken + chunk.invalid().len())
    });
    sound > broken * 4
}

fn declared(head: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(head).to_ascii_lowercase();
    head.split("<meta").skip(1).find_map(|tag| {
        let value = tag.split('>').next()?.split_once("charset")?.1.trim_start_matches([' ', '=', '"', '\'']);
        let label = value.split([' ', '"', '\'', ';', '/']).next()?;
        Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
    })
}

//! Alphabetical order as a language has it, for the Latin, Greek and Cyrillic scripts.
//!
//! A full collator's tables would outweigh the rest of the extension. This knows letters, not accents or
//! case, so texts that differ only in those are ties, and never out of order.

use itertools::Itertools;

use crate::unicode::{base_letter, composed, is_combining_mark};

/// Letters of their own, by language: each word is a plain letter and what follows it. `ĉ` stands for "ch".
const ALPHABETS: [(&[&str], &str); 12] = [
    (&["sv", "fi"], "zåäö"),
    (&["da", "no", "nb", "nn"], "zæøå"),
    (&["es"], "nñ"),
    (&["pl"], "aą cć eę lł nń oó sś zźż"),
    (&["cs", "sk"], "cč hĉ rř sš zž"),
    (&["hr", "sl", "bs"], "cčć dđ sš zž"),
    (&["tr"], "cç gğ hı oö sş uü"),
    (&["ro"], "aăâ iî sșş tțţ"),
    (&["vi"], "aăâ dđ eê oôơ uư"),
    (&["hu"], "oö uü"),
    (&["uk"], "гґ еє иіїй"),
    (&["ru", "bg"], "ий"),
];
const SPELLED_OUT: [(char, &str); 6] = [('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('ø', "o"), ('ł', "l"), ('ς', "σ")];
const ARTICLES: [&str; 12] = ["the ", "a ", "an ", "der ", "die ", "das ", "le ", "la ", "les ", "el ", "de ", "het "];

/// One of the ways in which a site may rightly sort text.
#[derive(Clone, Copy, Debug)]
pub struct Collation<'a> {
    alphabet: &'a str,
    skips_punctuation: bool,
    reads_numbers: bool,
    skips_articles: bool,
}

impl Collation<'_> {
    /// Every way that is right for a language.
    pub fn all_for(language: Option<&str>) -> Vec<Self> {
        let primary = language.and_then(|tag| tag.split(['-', '_']).next()).unwrap_or_default().to_lowercase();
        let own = ALPHABETS.iter().find(|(languages, _)| languages.contains(&primary.as_str()));
        let alphabet = own.map_or("", |(_, alphabet)| alphabet);
        let way = |bits: u8| Self {
            alphabet,
            skips_punctuation: bits & 1 > 0,
            reads_numbers: bits & 2 > 0,
            skips_articles: bits & 4 > 0,
        };
        (0..8).map(way).collect()
    }

    /// What texts are compared by. There is none for a script whose order is not known here.
    pub fn key(&self, text: &str) -> Option<Vec<u64>> {
        let mut text = if self.alphabet.contains('ı') { text.replace('I', "ı") } else { text.to_owned() };
        text = composed(&text).to_lowercase();
        if self.alphabet.contains('ĉ') {
            text = text.replace("ch", "ĉ");
        }
        let article = ARTICLES.iter().find_map(|article| text.strip_prefix(article)).filter(|_| self.skips_articles);
        let mut key = Vec::new();
        for (digits, run) in
            &article.unwrap_or(&text).chars().chunk_by(|letter| self.reads_numbers && letter.is_ascii_digit())
        {
            if digits {
                key.extend([weight('0', 0), run.collect::<String>().parse().unwrap_or(u64::MAX)]);
                continue;
            }
            for letter in run {
                self.push(letter, &mut key)?;
            }
        }
        Some(key)
    }

    fn push(&self, letter: char, key: &mut Vec<u64>) -> Option<()> {
        let own = self
            .alphabet
            .split(' ')
            .find_map(|word| Some(weight(word.chars().next()?, word.chars().position(|own| own == letter)?)));
        let spelled = SPELLED_OUT.iter().find(|(ligature, _)| *ligature == letter);
        match (own, spelled) {
            (Some(weight), _) => key.push(weight),
            (_, Some((_, letters))) => key.extend(letters.chars().map(|letter| weight(letter, 0))),
            _ if is_combining_mark(letter) => {}
            _ if !letter.is_alphanumeric() => {
                key.extend((!self.skips_punctuation).then_some(u64::from(!letter.is_whitespace())))
            }
            _ => key.push(weight(base_letter(letter).filter(|base| *base < '\u{530}')?, 0)),
        }
        Some(())
    }
}

fn weight(letter: char, after: usize) -> u64 {
    u64::from(letter) * 8 + after as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_order(language: &str, texts: &[&str]) -> bool {
        Collation::all_for(Some(language))
            .iter()
            .any(|collation| texts.iter().map(|text| collation.key(text)).is_sorted())
    }

    #[test]
    fn each_language_has_its_own_alphabet() {
        assert!(in_order("de-DE", &["Apfel", "Äpfel", "birne", "Zebra"]));
        assert!(!in_order("de", &["Birne", "Zebra", "Äpfel"]));
        assert!(in_order("sv", &["Zebra", "Ål", "Äpple", "Öl"]));
        assert!(in_order("cs", &["Cukr", "Čaj", "Hrnek", "Chléb", "Jablko"]));
    }

    #[test]
    fn numbers_punctuation_and_articles_may_go_either_way() {
        assert!(in_order("en", &["Lamp 2", "Lamp 10"]) && in_order("en", &["Lamp 10", "Lamp 2"]));
        assert!(in_order("en", &["Anvil", "The Bell", "Cup"]));
    }

    #[test]
    fn other_scripts_have_no_key() {
        assert_eq!(Collation::all_for(Some("ja"))[0].key("机"), None);
    }
}

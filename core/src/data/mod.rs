//! Reading JSON and YAML into typed values, through one tree.
//!
//! Serde compiles a type's reader anew for each format that it is read from, and those copies were a fifth of
//! the extension. Here libraries parse the text into a [`Tree`], and every type is read from that alone.

mod decode;
mod error;
mod tree;
mod yaml;

pub use error::{Error, Expected, Problem};
use serde::de::DeserializeOwned;
pub use tree::Tree;

/// Reads JSON text.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    Tree::from_json(text)?.decode()
}

/// Reads a YAML document.
pub fn from_yaml<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    Tree::from_yaml(text)?.decode()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde_json::{Value, json};

    use super::*;

    fn refusal<T: DeserializeOwned + std::fmt::Debug>(yaml: &str) -> (usize, Problem) {
        let error = from_yaml::<T>(yaml).unwrap_err();
        (error.line(), error.problem().clone())
    }

    #[test]
    fn json_comes_back_as_it_was() {
        let value = json!({"a": [1, -2, 1.0, 1e300, u64::MAX, true, null], "b": ["1", "true", "null", ""], "c": {}});
        assert_eq!(from_json::<Value>(&value.to_string()), Ok(value));
        assert_eq!(from_json(r#"{"7": null}"#), Ok(BTreeMap::from([(7, None::<u8>)])));
    }

    #[test]
    fn an_unquoted_value_is_whatever_is_asked_for() {
        assert_eq!(from_yaml("[007, no, 1.50]"), Ok(["007", "no", "1.50"].map(String::from)));
        assert_eq!(from_yaml("[007, true, 1.50, ~]"), Ok((7, true, 1.5, None::<u8>)));
        assert_eq!(from_yaml("[nan, infinity]"), Ok(json!(["nan", "infinity"])));
    }

    #[test]
    fn a_refusal_has_its_line() {
        type Lists = BTreeMap<String, Vec<u8>>;
        assert_eq!(refusal::<Lists>("a: []\nb:\n  - 1\n  - x"), (4, Problem::WrongType(Expected::Whole)));
        assert_eq!(refusal::<Lists>("a: []\nb: []\na: []"), (3, Problem::Twice("a".into())));
        assert_eq!(refusal::<Lists>("a: []\n---\nb: []").1, Problem::SeveralDocuments);
    }

    #[test]
    fn an_alias_repeats_its_anchor_but_cannot_fill_the_memory() {
        assert_eq!(from_yaml("[&a [1, 2], *a]"), Ok([[1, 2], [1, 2]]));
        let doublings: String = (0..40).map(|level| format!("- &a{} [*a{level}, *a{level}]\n", level + 1)).collect();
        assert_eq!(refusal::<Value>(&format!("- &a0 x\n{doublings}")).1, Problem::TooLarge);
        assert_eq!(refusal::<Value>(&"- ".repeat(100)).1, Problem::TooLarge);
    }
}

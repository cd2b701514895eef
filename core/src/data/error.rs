//! Why data could not be read.

use std::fmt;

use serde::de;

use crate::t;

/// What is wrong, and where. Boxed, because every step of reading passes it on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    problem: Problem,
    line: usize,
    key: Option<String>,
}

/// What can be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It is not JSON or YAML, in the parser's words.
    Syntax(String),
    /// The text holds more than one document.
    SeveralDocuments,
    /// It is nested too deeply, or its aliases multiply it.
    TooLarge,
    /// This key is needed and absent.
    Missing(&'static str),
    /// This name is none of those that are known.
    Unknown(String, &'static [&'static str]),
    /// This key is given twice.
    Twice(String),
    /// Nothing stands where a value is needed.
    NoValue,
    /// This name stands alone, and needs a value.
    NameAlone(String),
    /// Several names stand where one is expected.
    SeveralNames,
    /// The value is of another type.
    WrongType(Expected),
    /// The value's own type refused it, in these words.
    Invalid(String),
}

/// The type that a value should have had.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Truth,
    Whole,
    Number,
    Text,
    Name,
    List,
    Pair,
    Keys,
}

impl Error {
    /// What is wrong.
    pub fn problem(&self) -> &Problem {
        &self.0.problem
    }

    /// Its line in a YAML text, or else 0.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The innermost key under which it stands.
    pub fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }

    /// Gives it a line, unless it has one from further in.
    pub(super) fn on_line(mut self, line: usize) -> Self {
        if self.0.line == 0 {
            self.0.line = line;
        }
        self
    }

    /// Gives it a key, unless it has one from further in.
    pub(super) fn under(mut self, key: Option<&str>) -> Self {
        self.0.key = self.0.key.take().or_else(|| key.map(str::to_owned));
        self
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self(Box::new(Details { problem, line: 0, key: None }))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Syntax(words) | Self::Invalid(words) => words.clone(),
            Self::SeveralDocuments => t!("data-several-documents"),
            Self::TooLarge => t!("data-too-large"),
            Self::Missing(name) => t!("data-missing", name = *name),
            Self::Unknown(name, _) => t!("data-unknown", name = name),
            Self::Twice(name) => t!("data-twice", name = name),
            Self::NoValue => t!("data-no-value"),
            Self::NameAlone(name) => t!("data-name-alone", name = name),
            Self::SeveralNames => t!("data-several-names"),
            Self::WrongType(expected) => t!("data-wrong-type", expected = format!("{expected:?}").to_lowercase()),
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.key() {
            Some(key) => write!(formatter, "`{key}`: {}", self.problem()),
            None => self.problem().fmt(formatter),
        }
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: fmt::Display>(words: T) -> Self {
        Problem::Invalid(words.to_string()).into()
    }

    fn invalid_length(_: usize, _: &dyn de::Expected) -> Self {
        Problem::WrongType(Expected::Pair).into()
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Problem::Unknown(name.to_owned(), known).into()
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Problem::Unknown(name.to_owned(), known).into()
    }

    fn missing_field(name: &'static str) -> Self {
        Problem::Missing(name).into()
    }

    fn duplicate_field(name: &'static str) -> Self {
        Problem::Twice(name.to_owned()).into()
    }
}

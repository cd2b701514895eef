//! From the text of a relation file to a [`Relation`], and back.

use super::error::suggest_name;
use super::{Relation, RelationError, check};
use crate::data::{Error, Expected, Problem, Tree};
use crate::t;

/// The version of the format.
const VERSION: u32 = 1;
/// The most bytes of a relation file.
const LARGEST_FILE: usize = 100_000;

/// The keys that every file has, each with a way to write it.
const REQUIRED: [(&str, &str); 8] = [
    ("version", "version: 1"),
    ("id", "id: my-relation"),
    ("title", "title: My relation"),
    ("artifact", "artifact: {form: {inputs: {query: search}, read: results}}"),
    ("generator", "generator: page"),
    ("input", "input: [upper-case]"),
    ("output", "output: []"),
    ("comparer", "comparer: {expect: equality}"),
];
/// Ways to write the other keys that people get wrong.
const EXAMPLES: [(&str, &str); 24] = [
    ("patterns", "patterns: [symmetry]"),
    ("characteristics", "characteristics: [functional-correctness]"),
    ("inputs", "inputs: {query: {parameter: q}}"),
    ("read", "read: {text: \"#answer\"}"),
    ("expect", "expect: equality"),
    ("tolerance", "tolerance: 0.05"),
    ("within", "within: 0.01"),
    ("range", "range: {from: 1, to: 9, step: 2}"),
    ("from", "from: 1"),
    ("to", "to: 9"),
    ("random", "random: {seed: 1, pattern: \"{1..9}\"}"),
    ("seed", "seed: 1"),
    ("pattern", "pattern: \"{1..9} {red|green}\""),
    ("from-output", "from-output: 3"),
    ("set", "set: {query: knife}"),
    ("swap", "swap: [from, to]"),
    ("change", "change: {query: [upper-case]}"),
    ("replace", "replace: [\"old\", \"new\"]"),
    ("repeat", "repeat: 2"),
    ("shuffle", "shuffle: 1"),
    ("add", "add: [10, -5]"),
    ("multiply", "multiply: 2"),
    ("divide", "divide: 2"),
    ("rotate", "rotate: 90"),
];

impl Relation {
    /// Reads a relation file, and checks that the relation can be run.
    pub fn parse(text: &str) -> Result<Self, RelationError> {
        let refusal = |line, cause, suggestion| Err(RelationError { line, cause, suggestion });
        if text.len() > LARGEST_FILE {
            return refusal(1, t!("relation-file-too-large", limit = LARGEST_FILE), t!("relation-file-too-large-fix"));
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let tree = Tree::from_yaml(&text).map_err(|error| explain(&error, &text))?;
        // A later version may have names that this one lacks, so the version is the first thing to tell.
        if let Some(Ok(version)) = tree.get("version").map(Tree::decode::<u32>)
            && version != VERSION
        {
            let cause = t!("relation-file-version", version = version);
            return refusal(line_of(&text, &["version"]), cause, t!("relation-file-version-fix"));
        }
        let relation: Self = tree.decode().map_err(|error| explain(&error, &text))?;
        match check::runnable(&relation) {
            Ok(()) => Ok(relation),
            Err(flaw) => refusal(line_of(&text, &flaw.path), flaw.cause, flaw.suggestion),
        }
    }

    /// Reads a relation file as an editor saved it: UTF-8, UTF-16 with its mark, or Windows-1252.
    pub fn parse_bytes(bytes: &[u8]) -> Result<Self, RelationError> {
        Self::parse(&crate::discover::decode(bytes))
    }

    /// The text of its file.
    pub fn to_yaml(&self) -> String {
        serde_saphyr::to_string(self).unwrap_or_default()
    }
}

/// The JSON Schema of relation files.
pub fn json_schema() -> serde_json::Value {
    schemars::schema_for!(Relation).to_value()
}

fn explain(error: &Error, text: &str) -> RelationError {
    let mut line = error.line().clamp(1, text.lines().count().max(1));
    let written = text.lines().nth(line - 1).unwrap_or_default();
    let wrong_type = |problem: &Problem| {
        let cause = t!("relation-file-wrong-type", written = written.trim(), problem = problem.to_string());
        (cause, suggest_example(error.key()))
    };
    let problem = error.problem();
    let (cause, suggestion) = match problem {
        _ if text.lines().all(is_blank) => (t!("relation-file-empty"), suggest_example(Some("version"))),
        Problem::Missing(key) => {
            if error.key().is_none() {
                line = line_for_missing(text, key);
            }
            let is_role = REQUIRED[3..].iter().any(|(role, _)| role == key);
            let cause = if is_role { t!("relation-file-missing-role", name = *key) } else { problem.to_string() };
            (cause, suggest_example(Some(key)))
        }
        Problem::Unknown(name, known) => (problem.to_string(), suggest_name(name, known)),
        Problem::NameAlone(name) => (problem.to_string(), suggest_example(Some(name))),
        Problem::Twice(_) => (problem.to_string(), t!("relation-file-twice-fix")),
        Problem::NoValue if written.contains('#') => (problem.to_string(), t!("relation-file-quote-fix")),
        Problem::NoValue => (problem.to_string(), suggest_example(error.key())),
        Problem::SeveralDocuments => (t!("relation-file-several"), t!("relation-file-several-fix")),
        Problem::SeveralNames => (problem.to_string(), t!("relation-file-two-names-fix")),
        Problem::TooLarge => (problem.to_string(), t!("relation-file-too-large-fix")),
        Problem::WrongType(_) => wrong_type(problem),
        // Only numbers refuse a value in words of their own.
        Problem::Invalid(_) => wrong_type(&Problem::WrongType(Expected::Number)),
        Problem::Syntax(detail) => {
            let fix = if written.contains('\t') { "relation-file-tab-fix" } else { "relation-file-syntax-fix" };
            (t!("relation-file-syntax", detail = detail), t!(fix))
        }
    };
    RelationError { line, cause, suggestion }
}

fn suggest_example(key: Option<&str>) -> String {
    match REQUIRED.iter().chain(&EXAMPLES).find(|(known, _)| Some(*known) == key) {
        Some((_, example)) => t!("relation-file-example", example = *example),
        None => t!("relation-file-shape-fix"),
    }
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

fn has_key(line: &str, key: &str) -> bool {
    line.trim_start().trim_start_matches('"').strip_prefix(key).is_some_and(|rest| rest.starts_with([':', '"', ' ']))
}

/// The line of a top-level key, and then of each further word of `path` from there on.
fn line_of(text: &str, path: &[impl AsRef<str>]) -> usize {
    let lines: Vec<_> = text.lines().collect();
    let Some((key, words)) = path.split_first() else { return 1 };
    let indent = |at: &usize| lines[*at].len() - lines[*at].trim_start().len();
    let top = (0..lines.len()).filter(|&at| has_key(lines[at], key.as_ref())).min_by_key(indent).unwrap_or(0);
    let further = |from: usize, word: &str| {
        (from..lines.len()).find(|&at| !is_blank(lines[at]) && lines[at].contains(word)).unwrap_or(from)
    };
    words.iter().fold(top, |from, word| further(from, word.as_ref())) + 1
}

/// Where a missing top-level key belongs: before the next one that is there, or else at the end.
fn line_for_missing(text: &str, missing: &str) -> usize {
    let mut later = REQUIRED.iter().map(|(key, _)| *key).skip_while(|key| *key != missing);
    match later.find(|key| text.lines().any(|line| has_key(line, key))) {
        Some(key) => line_of(text, &[key]),
        None => text.trim_end().lines().count(),
    }
}

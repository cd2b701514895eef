//! From YAML text to a [`Tree`].

use std::collections::{HashMap, HashSet};

use granit_parser::{Event, Parser, ScalarStyle, StrInput};

use super::tree::Shape;
use super::{Error, Problem, Tree};

const DEEPEST: usize = 40;
/// The most that aliases and anchors may copy, in values and bytes of text.
const MOST_COPIED: usize = 1_000_000;

impl Tree {
    /// Parses one YAML document. Tags are ignored.
    pub fn from_yaml(text: &str) -> Result<Self, Error> {
        let mut reader = Reader { parser: Parser::new_from_str(text), anchors: HashMap::new(), copied: 0 };
        let tree = reader.value(0)?.unwrap_or(Self { line: 1, shape: Shape::Nothing });
        match reader.value(0)? {
            Some(Self { shape: Shape::Nothing, .. }) | None => Ok(tree),
            Some(second) => Err(refusal(Problem::SeveralDocuments, second.line)),
        }
    }

    /// Its size as [`MOST_COPIED`] counts it, and its depth.
    fn extent(&self) -> (usize, usize) {
        let with = |(size, depth): (usize, usize), inner: &Self| {
            let (more, below) = inner.extent();
            (size + more, depth.max(below + 1))
        };
        match &self.shape {
            Shape::List(items) => items.iter().fold((1, 1), with),
            Shape::Map(entries) => entries.iter().fold((1, 1), |sum, (key, value)| with(with(sum, key), value)),
            _ => (1 + self.text().map_or(0, str::len), 0),
        }
    }
}

struct Reader<'a> {
    parser: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Tree>,
    copied: usize,
}

impl Reader<'_> {
    /// The next value, or none at the end of a list, a map or the text.
    fn value(&mut self, depth: usize) -> Result<Option<Tree>, Error> {
        while let Some(parsed) = self.parser.next_event() {
            let (event, span) =
                parsed.map_err(|error| refusal(Problem::Syntax(error.info()), error.marker().line()))?;
            let (line, anchor) = (span.start.line(), event.anchor_id());
            let shape = match event {
                _ if depth > DEEPEST => return Err(refusal(Problem::TooLarge, line)),
                Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. } => match &*value {
                    "" | "~" | "null" | "Null" | "NULL" => Shape::Nothing,
                    _ => Shape::Bare(value.into_owned()),
                },
                Event::Scalar { value, .. } => Shape::Text(value.into_owned()),
                Event::SequenceStart { .. } => Shape::List(self.items(depth + 1)?),
                Event::MappingStart { .. } => Shape::Map(self.entries(depth + 1)?),
                Event::Alias { anchor_id, .. } => {
                    // An alias inside its own anchor would never end.
                    let original = self.anchors.get(&anchor_id).ok_or_else(|| refusal(Problem::TooLarge, line))?;
                    copy(original, &mut self.copied, depth, line)?.shape
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => break,
                _ => continue,
            };
            let tree = Tree { line, shape };
            if let Some(anchor) = anchor {
                self.anchors.insert(anchor, copy(&tree, &mut self.copied, depth, line)?);
            }
            return Ok(Some(tree));
        }
        Ok(None)
    }

    fn items(&mut self, depth: usize) -> Result<Vec<Tree>, Error> {
        std::iter::from_fn(|| self.value(depth).transpose()).collect()
    }

    fn entries(&mut self, depth: usize) -> Result<Vec<(Tree, Tree)>, Error> {
        let (mut entries, mut names) = (Vec::new(), HashSet::new());
        while let Some(key) = self.value(depth)? {
            if let Some(name) = key.text().and_then(|name| names.replace(name.to_owned())) {
                return Err(refusal(Problem::Twice(name), key.line));
            }
            // The parser puts an empty value wherever the next thing begins.
            let value = self.value(depth)?.filter(|value| !matches!(value.shape, Shape::Nothing));
            let value = value.unwrap_or(Tree { line: key.line, shape: Shape::Nothing });
            entries.push((key, value));
        }
        Ok(entries)
    }
}

fn copy(original: &Tree, copied: &mut usize, depth: usize, line: usize) -> Result<Tree, Error> {
    let (size, below) = original.extent();
    *copied += size;
    if *copied > MOST_COPIED || depth + below > DEEPEST {
        return Err(refusal(Problem::TooLarge, line));
    }
    Ok(original.clone())
}

fn refusal(problem: Problem, line: usize) -> Error {
    Error::from(problem).on_line(line)
}

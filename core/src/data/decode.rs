//! From a [`Tree`] to a typed value. The generic methods are kept thin, since each type gets its own copy.

use std::slice::Iter;
use std::str::FromStr;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};

use super::tree::Shape;
use super::{Error, Expected, Problem, Tree};

static NOTHING: Tree = Tree { line: 0, shape: Shape::Nothing };

impl Tree {
    fn refuse(&self, expected: Expected) -> Error {
        if self.is_nothing() { Problem::NoValue } else { Problem::WrongType(expected) }.into()
    }

    fn is_nothing(&self) -> bool {
        matches!(self.shape, Shape::Nothing)
    }

    fn scalar<T: FromStr>(&self, expected: Expected) -> Result<T, Error> {
        self.text().and_then(|text| text.parse().ok()).ok_or_else(|| self.refuse(expected))
    }

    fn string(&self) -> Result<&str, Error> {
        self.text().ok_or_else(|| self.refuse(Expected::Text))
    }

    fn items(&self, length: Option<usize>) -> Result<Items<'_>, Error> {
        match &self.shape {
            Shape::List(items) if length.is_none_or(|length| length == items.len()) => Ok(Items(items.iter())),
            Shape::Nothing if length.is_none() => Ok(Items([].iter())),
            _ => Err(self.refuse(if length.is_some() { Expected::Pair } else { Expected::List })),
        }
    }

    fn entries(&self) -> Result<Entries<'_>, Error> {
        let rest = match &self.shape {
            Shape::Map(entries) => entries.iter(),
            Shape::Nothing => [].iter(),
            _ => return Err(self.refuse(Expected::Keys)),
        };
        Ok(Entries { rest, present: Entry { key: &NOTHING, value: None } })
    }

    /// An enum's variant: a name alone, or a map of one name.
    fn variant(&self) -> Result<Entry<'_>, Error> {
        match &self.shape {
            Shape::Bare(_) | Shape::Text(_) => Ok(Entry { key: self, value: None }),
            Shape::Map(entries) => match entries.as_slice() {
                [(key, value)] => Ok(Entry { key, value: Some(value) }),
                [_, (second, _), ..] => Err(Error::from(Problem::SeveralNames).on_line(second.line)),
                [] => Err(self.refuse(Expected::Name)),
            },
            _ => Err(self.refuse(Expected::Name)),
        }
    }

    fn read<'de, S: DeserializeSeed<'de>>(&'de self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self).map_err(|error| error.on_line(self.line))
    }
}

/// Defines methods that take only a visitor, all with the same body.
macro_rules! methods {
    ($($method:ident)+ => |$tree:ident, $visitor:ident| $body:expr) => {$(
        fn $method<V: Visitor<'de>>(self, $visitor: V) -> Result<V::Value, Error> {
            let $tree = self;
            $body
        }
    )+};
}

impl<'de> Deserializer<'de> for &'de Tree {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self.shape {
            Shape::Nothing => visitor.visit_unit(),
            Shape::Bare(text) => match (text.parse(), text.parse(), text.parse(), text.parse::<f64>()) {
                (Ok(truth), ..) => visitor.visit_bool(truth),
                (_, Ok(natural), ..) => visitor.visit_u64(natural),
                (_, _, Ok(whole), _) => visitor.visit_i64(whole),
                (.., Ok(number)) if number.is_finite() => visitor.visit_f64(number),
                _ => visitor.visit_str(text),
            },
            Shape::Text(text) => visitor.visit_str(text),
            Shape::List(_) => self.deserialize_seq(visitor),
            Shape::Map(_) => self.deserialize_map(visitor),
        }
    }

    methods!(deserialize_bool => |tree, visitor| visitor.visit_bool(tree.scalar(Expected::Truth)?));
    methods!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
        => |tree, visitor| visitor.visit_u64(tree.scalar(Expected::Whole)?));
    methods!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        => |tree, visitor| visitor.visit_i64(tree.scalar(Expected::Whole)?));
    methods!(deserialize_f32 deserialize_f64 => |tree, visitor| visitor.visit_f64(tree.scalar(Expected::Number)?));
    methods!(deserialize_char deserialize_str deserialize_string deserialize_identifier
        deserialize_bytes deserialize_byte_buf => |tree, visitor| visitor.visit_str(tree.string()?));
    methods!(deserialize_option
        => |tree, visitor| if tree.is_nothing() { visitor.visit_none() } else { visitor.visit_some(tree) });
    methods!(deserialize_unit deserialize_ignored_any => |_tree, visitor| visitor.visit_unit());
    methods!(deserialize_seq => |tree, visitor| visitor.visit_seq(tree.items(None)?));
    methods!(deserialize_map => |tree, visitor| visitor.visit_map(tree.entries()?));

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self.items(Some(length))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_enum(self.variant()?)
    }
}

struct Items<'de>(Iter<'de, Tree>);

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        self.0.next().map(|item| item.read(seed)).transpose()
    }
}

struct Entries<'de> {
    rest: Iter<'de, (Tree, Tree)>,
    present: Entry<'de>,
}

impl<'de> MapAccess<'de> for Entries<'de> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.present = Entry { key, value: Some(value) };
        key.read(seed).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.present.newtype_variant_seed(seed)
    }
}

/// A key with its value, or a variant with its content.
#[derive(Clone, Copy)]
struct Entry<'de> {
    key: &'de Tree,
    value: Option<&'de Tree>,
}

impl<'de> Entry<'de> {
    fn value(self) -> Result<&'de Tree, Error> {
        self.value.ok_or_else(|| self.blame(Problem::NameAlone(self.key.text().unwrap_or_default().to_owned()).into()))
    }

    fn blame(self, error: Error) -> Error {
        error.on_line(self.value.unwrap_or(self.key).line).under(self.key.text())
    }
}

impl<'de> EnumAccess<'de> for Entry<'de> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((self.key.read(seed)?, self))
    }
}

impl<'de> VariantAccess<'de> for Entry<'de> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        match self.value {
            Some(value) if !value.is_nothing() => Err(self.blame(value.refuse(Expected::Name))),
            _ => Ok(()),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.value()?).map_err(|error| self.blame(error))
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        self.value()?.deserialize_tuple(length, visitor).map_err(|error| self.blame(error))
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        self.value()?.deserialize_map(visitor).map_err(|error| self.blame(error))
    }
}

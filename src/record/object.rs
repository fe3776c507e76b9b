//! A JSON object that keeps the user's text.

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::ops::Range;

/// A JSON object.
#[derive(Clone, PartialEq, Debug)]
pub struct Object {
    /// The object on one line.
    pub text: String,
    /// Each key, and the place of its value in the text.
    members: Vec<(Key, Range<usize>)>,
}

#[derive(Clone, PartialEq, Debug)]
enum Key {
    InText(Range<usize>),
    /// It has escapes there.
    Apart(String),
}

impl Object {
    pub fn parse(text: &str) -> Option<Object> {
        serde_json::from_str(text).ok().map(|members| Object::new(text, &members))
    }

    /// The object for a text and the members that were parsed from it.
    pub fn new(text: &str, members: &Members) -> Object {
        // JSON has no line end inside a string, so its lines can be joined without a look at them.
        let joined = || text.split(['\n', '\r']).map(|line| line.trim_matches([' ', '\t'])).collect::<String>();
        if let Some(object) = memchr::memchr2(b'\n', b'\r', text.as_bytes()).and_then(|_| Object::parse(&joined())) {
            return object;
        }
        let place = |part: &str| {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            start..start + part.len()
        };
        let members = members.0.iter().map(|(key, value)| match key {
            Cow::Borrowed(key) => (Key::InText(place(key)), place(value)),
            Cow::Owned(key) => (Key::Apart(key.clone()), place(value)),
        });
        Object { text: text.to_owned(), members: members.collect() }
    }

    /// Each key, and its value as JSON.
    pub fn members(&self) -> impl Iterator<Item = (&str, &str)> {
        self.members.iter().map(|(key, value)| match key {
            Key::InText(key) => (&self.text[key.clone()], &self.text[value.clone()]),
            Key::Apart(key) => (&key[..], &self.text[value.clone()]),
        })
    }
}

/// An object's members in order, each value as it was written.
pub struct Members<'a>(pub Vec<(Cow<'a, str>, &'a str)>);

#[derive(serde::Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Members<'de>, D::Error> {
        json.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Members<'de>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Members<'de>, A::Error> {
        while let Some((Name(key), value)) = map.next_entry::<Name, &RawValue>()? {
            self.0.push((key, value.get()));
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_object_is_put_on_one_line_with_its_strings_and_numbers_as_they_were() {
        let object = Object::parse("{\r\n  \"\\u00e9\": \" b \",\n  \"c\": [\n 1.50]\n}").unwrap();
        assert_eq!(object.text, "{\"\\u00e9\": \" b \",\"c\": [1.50]}");
        assert_eq!(object.members().collect::<Vec<_>>(), [("é", "\" b \""), ("c", "[1.50]")]);
    }
}

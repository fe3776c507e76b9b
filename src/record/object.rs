//! A JSON object that keeps the user's text.

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;

/// A JSON object, on one line.
#[derive(Clone, PartialEq, Debug)]
pub struct Object {
    pub text: String,
}

impl Object {
    /// From text that is known to be an object.
    #[inline]
    pub fn new(text: &str) -> Object {
        // JSON has no line end inside a string, so its lines can be joined without a look at them.
        let joined = || text.split(['\n', '\r']).map(|line| line.trim_matches([' ', '\t'])).collect();
        Object { text: if memchr::memchr2(b'\n', b'\r', text.as_bytes()).is_some() { joined() } else { text.into() } }
    }

    pub fn parse(text: &str) -> Option<Object> {
        serde_json::from_str::<Members>(text).ok().map(|_| Object::new(text))
    }

    /// Each key, and its value as JSON.
    pub fn members(&self) -> Vec<(Cow<'_, str>, &str)> {
        serde_json::from_str::<Members>(&self.text).map_or(Vec::new(), |members| members.0)
    }
}

/// An object's members in order, each value as it was written.
pub struct Members<'a>(pub Vec<(Cow<'a, str>, &'a str)>);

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
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.0.push((unquoted(key.get()), value.get()));
        }
        Ok(self)
    }
}

/// A JSON value as the text that it stands for.
#[inline]
pub fn unquoted(json: &str) -> Cow<'_, str> {
    match json.as_bytes() {
        [b'"', inside @ .., b'"'] if memchr::memchr(b'\\', inside).is_none() => json[1..json.len() - 1].into(),
        [b'"', ..] => serde_json::from_str::<String>(json).map_or(json.into(), Cow::from),
        b"null" => "".into(),
        _ => json.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_object_is_put_on_one_line_with_its_strings_and_numbers_as_they_were() {
        let object = Object::parse("{\r\n  \"\\u00e9\": \" b \",\n  \"c\": [\n 1.50]\n}").unwrap();
        assert_eq!(object.text, "{\"\\u00e9\": \" b \",\"c\": [1.50]}");
        assert_eq!(object.members(), [("é".into(), "\" b \""), ("c".into(), "[1.50]")]);
    }
}

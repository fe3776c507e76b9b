//! Named values: those that came with a record, and those that a tool adds.

use super::line;
use crate::grid::{Puzzle, Rules};
use crate::record::{Context, Record, Symbols, decode};
use std::borrow::Cow;

/// A field of a record or of an answer.
#[derive(Clone, PartialEq, Debug)]
pub enum Value<'a> {
    Empty,
    /// Like `Empty`, but text shows a dash for it.
    Missing,
    Grid(&'a Puzzle, Symbols),
    /// Our own text.
    Text(Cow<'a, str>),
    /// A cell of the user's table, in whatever encoding.
    Cell(&'a [u8]),
    /// The user's text that was no field when it came.
    Loose(Cow<'a, str>),
    /// A number or any other JSON.
    Json(Cow<'a, str>),
}

impl Value<'_> {
    /// A number, a list or an object, as serde writes it.
    pub fn json(value: &impl serde::Serialize) -> Value<'static> {
        serde_json::to_string(value).map_or(Value::Empty, |json| Value::Json(json.into()))
    }

    /// What a table's cell shows for the value.
    pub fn to_text(&self) -> Cow<'_, str> {
        match self {
            Value::Empty => "".into(),
            Value::Missing => "-".into(),
            Value::Grid(puzzle, symbols) => {
                let mut word = Vec::with_capacity(puzzle.values().len());
                line::word(&mut word, puzzle, *symbols, b'.');
                String::from_utf8(word).unwrap_or_default().into()
            }
            Value::Cell(bytes) => decode(bytes),
            Value::Json(json) if json == "null" => "".into(),
            Value::Json(json) if json.starts_with('"') => {
                serde_json::from_str(json).map_or(json[..].into(), Cow::Owned)
            }
            Value::Text(text) | Value::Loose(text) | Value::Json(text) => text[..].into(),
        }
    }
}

/// What a row or an object of the output is about.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Record(&'a Record),
    /// Text that should have been a record.
    Damage(&'a [u8], &'a Context),
}

impl<'a> Subject<'a> {
    pub fn context(self) -> &'a Context {
        match self {
            Subject::Record(record) => &record.details().context,
            Subject::Damage(_, context) => context,
        }
    }

    /// The rules, if they need saying and the user's own fields do not say them.
    pub fn unstated_rules(self) -> Option<&'a Rules> {
        let Subject::Record(record) = self else { return None };
        let has_own_fields = matches!(self.context(), Context::Row(_) | Context::Object(_));
        record.puzzle.special_rules().filter(|_| !has_own_fields || record.details().rules_are_apart)
    }

    /// The fields by name. A record that came without names has `puzzle`, and maybe `solution` and `note`.
    pub fn fields(self) -> Vec<(&'a str, Value<'a>)> {
        match (self, self.context()) {
            (_, context @ (Context::Row(_) | Context::Object(_))) => own_fields(context),
            (Subject::Damage(text, _), _) => vec![("puzzle", Value::Loose(decode(text)))],
            (Subject::Record(record), context) => {
                let grid = |puzzle| Value::Grid(puzzle, Symbols::USUAL);
                let mut fields = vec![("puzzle", grid(&record.puzzle))];
                fields.extend(record.details().solution.as_ref().map(|solution| ("solution", grid(solution))));
                if let Context::Line(line) = context
                    && !line.note.is_empty()
                {
                    fields.push(("note", Value::Loose(line.note[..].into())));
                }
                fields
            }
        }
    }
}

/// The fields of a row or an object, by name.
pub fn own_fields(context: &Context) -> Vec<(&str, Value<'_>)> {
    match context {
        Context::Row(row) => row.header.names.iter().map(String::as_str).zip(row.fields().map(Value::Cell)).collect(),
        Context::Object(object) => object.members().map(|(key, json)| (key, Value::Json(json.into()))).collect(),
        Context::None | Context::Line(_) => Vec::new(),
    }
}

/// The name, or `name_2` and so on if the user has a field by that name.
pub(super) fn free_name<'a, 'b>(name: &'a str, taken: impl Iterator<Item = &'b str> + Clone) -> Cow<'a, str> {
    let is_taken = |free: &str| taken.clone().any(|other| other.trim().eq_ignore_ascii_case(free));
    if !is_taken(name) {
        return name.into();
    }
    let taken: std::collections::HashSet<String> = taken.map(|other| other.trim().to_ascii_lowercase()).collect();
    (2..).map(|number| format!("{name}_{number}")).find(|free| !taken.contains(free)).unwrap_or_default().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_shows_in_a_table_without_quotes_and_null_as_nothing() {
        let text = |json: &str| Value::Json(json.into()).to_text().into_owned();
        assert_eq!([r#""a\"b""#, "null", "1.50", "[1]"].map(text), ["a\"b", "", "1.50", "[1]"]);
    }

    #[test]
    fn a_column_whose_name_is_taken_gets_the_next_free_number() {
        assert_eq!(free_name("rating", ["id"].into_iter()), "rating");
        assert_eq!(free_name("rating", [" Rating", "rating_2"].into_iter()), "rating_3");
    }
}

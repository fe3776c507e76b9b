//! Named values: those that came with a record, and those that a tool adds.

use super::line;
use crate::grid::{Puzzle, Rules};
use crate::link;
use crate::record::{Context, Record, Symbols, unquoted};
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
    /// The user's text that was no field when it came, in whatever encoding.
    Loose(Cow<'a, [u8]>),
    /// A number or any other JSON.
    Json(Cow<'a, str>),
}

impl Value<'_> {
    /// A number, a list or an object, as serde writes it.
    pub fn json(value: &impl serde::Serialize) -> Value<'static> {
        serde_json::to_string(value).map_or(Value::Empty, |json| Value::Json(json.into()))
    }

    /// What a table's cell shows for the value.
    pub fn to_bytes(&self) -> Cow<'_, [u8]> {
        match self {
            Value::Empty => b"".into(),
            Value::Missing => b"-".into(),
            Value::Grid(puzzle, symbols) => {
                let mut word = Vec::with_capacity(puzzle.values().len());
                line::word(&mut word, puzzle, *symbols, b'.');
                word.into()
            }
            Value::Cell(bytes) => Cow::from(*bytes),
            Value::Loose(bytes) => bytes[..].into(),
            Value::Json(json) if json == "null" || json.starts_with('"') => unquoted(json).as_bytes().to_vec().into(),
            Value::Text(text) | Value::Json(text) => text.as_bytes().into(),
        }
    }
}

pub(super) type Field<'a> = (Cow<'a, str>, Value<'a>);

/// What a row or an object of the output is about.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Record(&'a Record),
    /// Text that should have been a record.
    Damage(&'a [u8], &'a Context),
}

impl<'a> Subject<'a> {
    pub fn record(self) -> Option<&'a Record> {
        if let Subject::Record(record) = self { Some(record) } else { None }
    }

    pub fn context(self) -> &'a Context {
        match self {
            Subject::Record(record) => &record.details().context,
            Subject::Damage(_, context) => context,
        }
    }

    /// The rules, if they need saying and the user's own fields do not say them.
    pub fn unstated_rules(self) -> Option<&'a Rules> {
        let record = self.record()?;
        let has_own_fields = matches!(self.context(), Context::Row(_) | Context::Object(_));
        line::rules_to_state(record).filter(|_| !has_own_fields || record.details().rules_are_apart)
    }

    /// The fields by name.
    pub fn fields(self) -> Vec<Field<'a>> {
        let own = self.context().fields().into_iter();
        match (self, self.context()) {
            (_, Context::Row(_)) => own.map(|(name, bytes)| (name, Value::Cell(bytes))).collect(),
            (_, Context::Object(_)) => {
                own.map(|(name, json)| (name, Value::Json(String::from_utf8_lossy(json)))).collect()
            }
            (Subject::Damage(text, _), _) => vec![("puzzle".into(), Value::Loose(text.into()))],
            (Subject::Record(record), _) => {
                named(record).into_iter().map(|(name, value)| (name.into(), value)).collect()
            }
        }
    }
}

/// The fields of a record that came without names.
fn named(record: &Record) -> Vec<(&'static str, Value<'_>)> {
    let (details, grid) = (record.details(), |grid| Value::Grid(grid, Symbols::USUAL));
    let marks = record.clue_marks().map(|marks| Value::Text(line::places(marks).into()));
    let mut fields = vec![("puzzle", marks.unwrap_or(grid(&record.puzzle)))];
    fields.extend(details.solution.as_ref().map(|solution| ("solution", grid(solution))));
    if details.link.is_some() {
        // Every link has all of these, so that any two fit one table. Only the link itself holds what we do not read.
        let unread = details.unread.as_ref();
        let texts = [
            ("title", details.title.clone()),
            ("author", details.author.clone()),
            ("ruleset", unread.map(|unread| unread.text.clone().into())),
            ("link", unread.and_then(|_| link::write(record).ok()).map(String::into_bytes)),
        ];
        fields.extend(texts.map(|(name, text)| (name, text.map_or(Value::Empty, |text| Value::Loose(text.into())))));
    }
    if let Context::Line(line) = &details.context
        && !line.note.is_empty()
    {
        fields.push(("note", Value::Loose(line.note[..].into())));
    }
    fields
}

/// The name, or `name_2` and so on if the user has a field by that name.
pub(super) fn free_name<'a>(name: &'a str, taken: &[Field]) -> Cow<'a, str> {
    if !taken.iter().any(|(other, _)| other.trim().eq_ignore_ascii_case(name)) {
        return name.into();
    }
    let taken: std::collections::HashSet<String> = taken.iter().map(|it| it.0.trim().to_ascii_lowercase()).collect();
    (2..).map(|number| format!("{name}_{number}")).find(|free| !taken.contains(free)).unwrap_or_default().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_is_taken_in_any_letter_case_gets_the_first_free_number() {
        let taken = [" Rating", "rating_2", "id"].map(|name| (name.into(), Value::Empty));
        assert_eq!(["rating", "grade"].map(|name| free_name(name, &taken)), ["rating_3", "grade"]);
    }

    #[test]
    fn a_json_string_is_its_text_in_a_cell_and_null_is_nothing() {
        let cell = |json: &str| Value::Json(json.into()).to_bytes().into_owned();
        assert_eq!([cell("\"a\\nb\""), cell("null"), cell("[1]")], [&b"a\nb"[..], b"", b"[1]"]);
    }
}

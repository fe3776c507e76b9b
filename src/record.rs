//! What passes from the reader to a job and on to the writer: a grid, and all that stood around it.

use crate::{Grid, Marks};
use std::borrow::Cow;
use std::sync::Arc;

/// The assignment format's type number.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    Puzzle = 1,
    Solution = 2,
}

impl Kind {
    /// The type of a grid that came without one.
    #[inline]
    pub fn of(grid: &Grid) -> Kind {
        if grid.is_full() { Kind::Solution } else { Kind::Puzzle }
    }
}

/// How a grid was written, so that a tool can answer in kind.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Layout {
    /// In the assignment format, or drawn, or listed.
    Block,
    /// As 81 characters, with this one for blanks.
    Line { blank: u8 },
}

/// One grid of the input.
#[derive(Clone, PartialEq, Debug)]
pub struct Record {
    /// The puzzle, or the record's only grid.
    pub grid: Grid,
    /// The type number, if there was one.
    pub declared: Option<Kind>,
    pub layout: Layout,
    /// Where the record starts, from 1.
    pub line: u64,
    /// Boxed, because most records have none and millions of them pass each second.
    pub details: Option<Box<Details>>,
}

/// All that a record may have besides its grid.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Details {
    pub title: Option<String>,
    pub marks: Option<Box<Marks>>,
    /// The solution beside the puzzle. An empty field is the empty grid.
    pub solution: Option<Grid>,
    /// A doubt about how the record was read.
    pub warning: Option<String>,
    pub context: Context,
}

static NO_DETAILS: Details =
    Details { title: None, marks: None, solution: None, warning: None, context: Context::None };

impl Record {
    #[inline]
    pub fn new(grid: Grid, layout: Layout, line: u64) -> Record {
        Record { grid, declared: None, layout, line, details: None }
    }

    #[inline]
    pub fn kind(&self) -> Kind {
        self.declared.unwrap_or_else(|| Kind::of(&self.grid))
    }

    #[inline]
    pub fn details(&self) -> &Details {
        self.details.as_deref().unwrap_or(&NO_DETAILS)
    }

    pub fn details_mut(&mut self) -> &mut Details {
        self.details.get_or_insert_default()
    }
}

/// The user's own text around a grid, which goes back out as it came.
#[derive(Clone, PartialEq, Debug, Default)]
pub enum Context {
    #[default]
    None,
    Line(Annotated),
    Row(Row),
    Object(Object),
    /// Text that should have been a grid.
    Unreadable(String),
}

/// A line with more on it than a grid.
#[derive(Clone, PartialEq, Debug)]
pub struct Annotated {
    pub text: Vec<u8>,
    /// Where an answer goes: before any comment, and before trailing spaces.
    pub end: usize,
    /// What stands beside the grid.
    pub delimiter: u8,
    /// The text without its grids and its comment.
    pub note: String,
}

/// A table's first row.
#[derive(Clone, PartialEq, Debug)]
pub struct Header {
    pub text: Vec<u8>,
    pub names: Vec<String>,
    pub delimiter: u8,
    /// The column that holds the grid.
    pub grid: usize,
}

/// A table's row, with exactly as many fields as the header.
#[derive(Clone, PartialEq, Debug)]
pub struct Row {
    pub header: Arc<Header>,
    pub text: Vec<u8>,
    pub fields: Fields,
}

/// A row's fields without their quotes, end to end.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Fields {
    pub bytes: Vec<u8>,
    pub ends: Vec<usize>,
}

impl Fields {
    /// The field at this place. Past the last one, fields are empty.
    pub fn get(&self, index: usize) -> &[u8] {
        let Some(&end) = self.ends.get(index) else { return &[] };
        &self.bytes[index.checked_sub(1).map_or(0, |before| self.ends[before])..end]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.ends.len()).map(|index| self.get(index))
    }
}

/// A JSON object.
#[derive(Clone, PartialEq, Debug)]
pub struct Object {
    /// The object on one line.
    pub text: String,
    /// Each key, and its value as JSON.
    pub members: Vec<(String, String)>,
}

/// A field of a record or of an answer.
#[derive(Clone, PartialEq, Debug)]
pub enum Value<'a> {
    Empty,
    /// Like `Empty`, but text shows a dash for it.
    Missing,
    Grid(&'a Grid),
    Text(Cow<'a, str>),
    /// The user's text that was no field when it came.
    Loose(&'a str),
    /// A number or any other JSON.
    Json(Cow<'a, str>),
}

impl Value<'_> {
    /// What a table's cell shows for the value.
    pub fn to_text(&self) -> Cow<'_, str> {
        match self {
            Value::Empty => "".into(),
            Value::Missing => "-".into(),
            Value::Grid(grid) => grid.to_string().into(),
            Value::Json(json) if json == "null" => "".into(),
            Value::Json(json) if json.starts_with('"') => {
                serde_json::from_str(json).map_or(json[..].into(), Cow::Owned)
            }
            Value::Text(text) | Value::Json(text) => text[..].into(),
            Value::Loose(text) => (*text).into(),
        }
    }
}

impl Context {
    /// The fields that have names: a row's or an object's.
    pub fn fields(&self) -> Vec<(&str, Value<'_>)> {
        match self {
            Context::Row(row) => {
                let values = row.fields.iter().map(|field| Value::Text(decode(field)));
                row.header.names.iter().map(String::as_str).zip(values).collect()
            }
            Context::Object(object) => {
                object.members.iter().map(|(key, json)| (&key[..], Value::Json(json.into()))).collect()
            }
            Context::None | Context::Line(_) | Context::Unreadable(_) => Vec::new(),
        }
    }
}

/// The bytes as UTF-8, or else as Windows-1252, which takes in Latin-1 and cannot fail.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

/// The text with its control characters escaped, so that it cannot drive a terminal or break a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    let hidden = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(hidden) {
        return text.into();
    }
    text.chars().map(|c| if hidden(c) { c.escape_debug().to_string() } else { c.to_string() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, SOLUTION, grid};

    #[test]
    fn a_record_without_a_type_is_a_solution_only_if_it_is_full() {
        let kind = |line| Record::new(grid(line), Layout::Block, 1).kind();
        assert_eq!((kind(PUZZLE), kind(SOLUTION)), (Kind::Puzzle, Kind::Solution));
    }

    #[test]
    fn fields_past_the_end_of_a_row_are_empty() {
        let fields = Fields { bytes: b"abc".to_vec(), ends: vec![1, 1, 3] };
        assert_eq!([0, 1, 2, 3].map(|index| fields.get(index)), [&b"a"[..], b"", b"bc", b""]);
    }

    #[test]
    fn json_shows_in_a_table_without_quotes_and_null_as_nothing() {
        let text = |json: &str| Value::Json(json.into()).to_text().into_owned();
        assert_eq!([r#""a\"b""#, "null", "1.50", "[1]"].map(text), ["a\"b", "", "1.50", "[1]"]);
    }

    #[test]
    fn bytes_that_are_not_utf8_are_read_as_windows_1252() {
        assert_eq!(decode("Übung".as_bytes()), "Übung");
        assert_eq!(decode(b"\xdcbung \x80"), "Übung €");
    }

    #[test]
    fn control_characters_are_escaped_for_display() {
        assert_eq!(printable("é\x1b[2J\n"), "é\\u{1b}[2J\\n");
    }
}

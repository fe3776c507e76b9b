//! The user's own text around a grid: the rest of its line, row or object.

use super::object::Object;
use std::borrow::Cow;
use std::sync::Arc;

/// The user's own text around a grid, which goes back out as it came.
#[derive(Clone, PartialEq, Debug, Default)]
pub enum Context {
    #[default]
    None,
    Line(Annotated),
    Row(Row),
    Object(Object),
}

impl Context {
    /// The fields of a row or an object, by name. Those of an object are JSON.
    pub fn fields(&self) -> Vec<(Cow<'_, str>, &[u8])> {
        match self {
            Context::Row(row) => row.header.names.iter().map(Cow::from).zip(row.fields()).collect(),
            Context::Object(object) => object.members().into_iter().map(|(key, json)| (key, json.as_bytes())).collect(),
            Context::None | Context::Line(_) => Vec::new(),
        }
    }

    pub fn is_utf8(&self) -> bool {
        match self {
            Context::Line(line) => str::from_utf8(&line.note).is_ok(),
            Context::Row(row) => str::from_utf8(&row.text).and(str::from_utf8(&row.header.text)).is_ok(),
            Context::None | Context::Object(_) => true,
        }
    }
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
    pub note: Vec<u8>,
}

/// A table's first row.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Header {
    pub text: Vec<u8>,
    pub cells: Vec<Vec<u8>>,
    /// The fields as text.
    pub names: Vec<String>,
    pub delimiter: u8,
    /// The column that holds the grid.
    pub grid: usize,
    /// What a spreadsheet puts before it: a byte-order mark, and a line such as `sep=;`.
    pub has_mark: bool,
    pub has_separator_line: bool,
}

/// A table's row, with exactly as many fields as the header.
#[derive(Clone, PartialEq, Debug)]
pub struct Row {
    pub header: Arc<Header>,
    pub text: Vec<u8>,
    /// The fields, if the text has quotes. Any other text is cut again when they are asked for, which is seldom.
    pub unquoted: Option<Vec<Vec<u8>>>,
}

impl Row {
    pub fn fields(&self) -> Vec<&[u8]> {
        match &self.unquoted {
            Some(fields) => fields.iter().map(Vec::as_slice).collect(),
            None => split(&self.text, self.header.delimiter).collect(),
        }
    }
}

/// The fields of a row that has no quotes.
#[inline]
pub fn split(text: &[u8], delimiter: u8) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    let ends = memchr::memchr_iter(delimiter, text).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_has_one_more_field_than_it_has_delimiters() {
        assert!(split(b"a;;b,c;", b';').eq([&b"a"[..], b"", b"b,c", b""]));
    }
}

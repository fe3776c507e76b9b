//! Cuts a table's rows into fields.

use super::columns::same_name;
use super::records::Named;
use crate::read::decode::without_marks;
use crate::read::lex::words::comment_start;
use crate::read::stretch::{More, Stretch, line_ends, without_line_end};
use crate::record::{Fields, Header, Row, decode};
use csv_core::ReadRecordResult;
use std::borrow::Cow;
use std::sync::Arc;

/// As many columns as a spreadsheet has.
pub const FIELD_LIMIT: usize = 16_384;

pub struct Splitter {
    header: Arc<Header>,
    /// Those of the last row.
    pub fields: Fields,
    /// Built at the first quote: it is slow to build, and rows without quotes do not need it.
    reader: Option<Box<csv_core::Reader>>,
}

impl Named for Splitter {
    fn len(&self) -> usize {
        self.header.names.len()
    }

    fn name(&self, place: usize) -> &str {
        &self.header.names[place]
    }

    #[inline]
    fn text(&self, place: usize) -> Cow<'_, [u8]> {
        self.fields.get(place).into()
    }
}

impl Splitter {
    pub fn new(header: Arc<Header>) -> Splitter {
        Splitter { header, fields: Fields::default(), reader: None }
    }

    /// Takes a row if all of it has been read, and gives its text.
    #[inline]
    pub fn next<'a>(&mut self, stretch: &mut Stretch<'a>) -> Option<&'a [u8]> {
        let (mut rest, mut start) = (*stretch, 0);
        let line = without_marks(rest.take_line()?);
        self.fields.bytes.clear();
        self.fields.ends.clear();
        if memchr::memchr(b'"', line).is_some() {
            return self.next_with_quotes(stretch, nom::Offset::offset(stretch.bytes, line));
        }
        for end in memchr::memchr_iter(self.header.delimiter, line).take(FIELD_LIMIT).chain([line.len()]) {
            self.fields.push(&line[start..end]);
            start = end + 1;
        }
        *stretch = rest;
        Some(line)
    }

    /// The same for a row that starts at this byte, and may run over several lines.
    fn next_with_quotes<'a>(&mut self, stretch: &mut Stretch<'a>, start: usize) -> Option<&'a [u8]> {
        let Splitter { header, fields, reader } = self;
        let build = || Box::new(csv_core::ReaderBuilder::new().delimiter(header.delimiter).build());
        let reader = reader.get_or_insert_with(build);
        let (mut end, mut bytes, mut ends) = (start, [0; 512], [0; 16]);
        reader.reset();
        loop {
            // A line feed ends an unfinished last line, and shows in a field whose quote is still open.
            let is_last = end == stretch.bytes.len();
            let piece = if is_last { (stretch.more == More::Nothing).then_some(b"\n")? } else { &stretch.bytes[end..] };
            let (result, read, written, ended) = reader.read_record(piece, &mut bytes, &mut ends);
            fields.bytes.extend(&bytes[..written]);
            fields.ends.extend(&ends[..ended]);
            fields.ends.extend((is_last && result != ReadRecordResult::Record).then_some(fields.bytes.len()));
            fields.ends.truncate(FIELD_LIMIT + 1);
            end += if is_last { 0 } else { read };
            if is_last || result == ReadRecordResult::Record {
                let text = stretch.take(end + usize::from(stretch.bytes[end - 1..].starts_with(b"\r\n")));
                return Some(without_line_end(&text[start..]));
            }
        }
    }

    /// A field that runs over several lines must be properly quoted. Otherwise a stray quote has swallowed rows.
    pub fn is_closed(&self, text: &[u8]) -> bool {
        let is_quoted = |field: &[u8]| {
            let quoted = format!("\"{}\"", String::from_utf8_lossy(field).replace('"', "\"\""));
            String::from_utf8_lossy(text).contains(&quoted)
        };
        self.reader.is_none() || self.fields.iter().filter(|field| line_ends(field) > 0).take(100).all(is_quoted)
    }

    pub fn has_surplus(&self) -> bool {
        (self.len()..self.fields.ends.len()).any(|place| !self.fields.get(place).trim_ascii().is_empty())
    }

    /// Whether a row without a grid is empty, a comment, the end of a Markdown fence, or the header again.
    pub fn is_filler(&self, text: &[u8]) -> bool {
        // A line with all the fields is a row, whatever it starts with. With one field, only `#REF!` and its like are.
        let is_whole = self.fields.ends.len() == self.len()
            && (self.len() > 1 || (text.len() < 12 && !text.contains(&b' ') && text.to_ascii_uppercase() == text));
        let is_comment = comment_start(text.trim_ascii_start()) == 0
            && !is_whole
            && self.fields.iter().skip(1).all(|field| field.len() < 64);
        is_comment
            || matches!(self.fields.bytes.trim_ascii(), b"" | b"```")
            || (self.header.has_separator_line && text.starts_with(b"sep="))
            || (0..self.len()).all(|place| same_name(&decode(self.fields.get(place)), self.name(place)))
    }

    /// The row, padded if it is short, and without surplus fields if they are empty.
    pub fn fitted(&self, text: &[u8]) -> Row {
        let has_quotes = self.reader.is_some() && text.contains(&b'"');
        let unquoted = has_quotes.then(|| Box::new(self.fields.clone()));
        let mut row = Row { header: self.header.clone(), text: text.to_vec(), unquoted };
        let (found, expected) = (self.fields.ends.len(), self.len());
        if found != expected && !self.has_surplus() {
            for _ in expected..found {
                row.text.truncate(memchr::memrchr(row.header.delimiter, &row.text).unwrap_or(0));
            }
            row.text.extend(std::iter::repeat_n(row.header.delimiter, expected.saturating_sub(found)));
            row.unquoted.iter_mut().for_each(|fields| fields.ends.resize(expected, fields.bytes.len()));
        }
        row
    }
}

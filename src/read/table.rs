//! Tables with a header: CSV, and its semicolon and tab cousins.

use super::encoding::without_marks;
use super::error::Cause;
use super::field::Columns;
use super::grammar::{self, Line};
use super::input::{Input, without_line_end};
use super::{Damage, FIELD_LIMIT, Settings, Step};
use crate::record::{Context, Fields, Header, Row, decode};
use csv_core::ReadRecordResult;
use std::sync::Arc;

pub(super) struct Table {
    header: Arc<Header>,
    columns: Columns,
    splitter: Splitter,
}

impl Table {
    /// The table that starts with this line, if a field of it is a grid's name.
    pub fn with_header(line: &[u8], settings: &Settings) -> Result<Table, Cause> {
        let tables = [b'\t', b';', b','].map(|delimiter| {
            let mut splitter = Splitter::new(delimiter);
            let fields = splitter.feed(line, true).unwrap_or_default();
            let names: Vec<String> = fields.iter().map(|name| decode(name).into_owned()).collect();
            let columns = Columns::find(names.iter().map(String::as_str), settings)?;
            let header = Header { text: line.to_vec(), names, delimiter, grid: columns.grid() };
            Ok(Table { header: Arc::new(header), columns, splitter })
        });
        let width = |table: &Result<Table, Cause>| table.as_ref().map_or(0, |table| table.header.names.len());
        tables.into_iter().max_by_key(width).unwrap_or(Err(Cause::NoColumn(None)))
    }

    /// Takes one line.
    pub fn step(&mut self, input: &mut Input, settings: &Settings) -> Step {
        if !self.splitter.is_in_row() {
            input.start_record();
        }
        let has_line = input.line().is_some();
        if !has_line && !input.has_ended() {
            return Step::Starved;
        } else if !has_line && !self.splitter.is_in_row() {
            return Step::End;
        }
        let (text, line) = (without_marks(input.record()), input.record_line());
        let Some(fields) = self.splitter.feed(text, !has_line) else { return Step::Nothing };
        let mut row = Row { header: self.header.clone(), text: without_line_end(text).to_vec(), fields };
        if row.fields.ends.len() > FIELD_LIMIT {
            return Step::Fatal(Cause::TooWide.at(line));
        } else if is_filler(&row) {
            return Step::Nothing;
        }
        let shaped = check_quotes(&row).and_then(|()| fit(&mut row));
        let field = |place: usize| (&self.header.names[place][..], row.fields.get(place));
        let read = shaped.and_then(|()| self.columns.read(settings, field));
        let cause = match read {
            Ok(mut record) => {
                record.line = line;
                record.details_mut().context = Context::Row(row);
                return Step::Record(record);
            }
            Err(cause) => cause,
        };
        let names: Vec<_> = row.fields.iter().map(decode).collect();
        // A row such as `#7,GRID` is no comment, even if its grid is damaged.
        let has_grid =
            matches!(grammar::line(&decode(row.fields.get(self.header.grid))), Line::Grids { .. } | Line::BadRecord(_));
        let is_comment = !has_grid && grammar::before_comment(&decode(&row.text)).trim().is_empty();
        if is_comment && cause != Cause::OpenQuote {
            Step::Nothing
        } else if Columns::find(names.iter().map(|name| &name[..]), settings).is_ok_and(|other| other != self.columns) {
            // Rows after it would be read from the wrong column.
            Step::Fatal(Cause::OtherHeader.at(line))
        } else {
            Step::Damage(Damage { error: cause.at(line), text: row.text.clone(), context: Context::Row(row) })
        }
    }
}

/// An empty row, the end of a Markdown fence, or the header again.
fn is_filler(row: &Row) -> bool {
    let mut names = row.header.names.iter().enumerate();
    matches!(row.fields.bytes.trim_ascii(), b"" | b"```")
        || (row.fields.get(row.header.grid).len() < 81
            && names.all(|(place, name)| super::same_name(&decode(row.fields.get(place)), name)))
}

/// A field that runs over several lines must be properly quoted. Otherwise a stray quote has swallowed rows.
fn check_quotes(row: &Row) -> Result<(), Cause> {
    let has_line_end = |bytes: &[u8]| memchr::memchr2(b'\n', b'\r', bytes).is_some();
    if !row.text.contains(&b'"') {
        return Ok(());
    }
    let is_closed = |field: &[u8]| {
        let quoted = format!("\"{}\"", String::from_utf8_lossy(field).replace('"', "\"\""));
        String::from_utf8_lossy(&row.text).contains(&quoted)
    };
    let closed = row.fields.iter().filter(|field| has_line_end(field)).take(100).all(is_closed);
    if closed { Ok(()) } else { Err(Cause::OpenQuote) }
}

/// Pads a short row, and drops surplus fields if they are empty.
fn fit(row: &mut Row) -> Result<(), Cause> {
    let (found, expected) = (row.fields.ends.len(), row.header.names.len());
    if row.fields.iter().skip(expected).any(|field| !field.trim_ascii().is_empty()) {
        return Err(Cause::ExtraFields { found, expected });
    }
    for _ in expected..found {
        row.text.truncate(memchr::memrchr(row.header.delimiter, &row.text).unwrap_or(0));
    }
    row.text.extend(std::iter::repeat_n(row.header.delimiter, expected.saturating_sub(found)));
    row.fields.ends.resize(expected, row.fields.bytes.len());
    Ok(())
}

/// Cuts a row into fields as its lines arrive.
struct Splitter {
    delimiter: u8,
    /// Built at the first quote: it is slow to build, and rows without quotes do not need it.
    reader: Option<Box<csv_core::Reader>>,
    /// The row so far, and how much of its text has gone into it.
    partial: Option<(Fields, usize)>,
}

impl Splitter {
    fn new(delimiter: u8) -> Splitter {
        Splitter { delimiter, reader: None, partial: None }
    }

    fn is_in_row(&self) -> bool {
        self.partial.is_some()
    }

    /// Takes the row's text so far, and gives its fields unless a quote is still open.
    fn feed(&mut self, text: &[u8], is_all: bool) -> Option<Fields> {
        if self.partial.is_none() && memchr::memchr(b'"', text).is_none() {
            return Some(split_plain(without_line_end(text), self.delimiter));
        }
        let builder = || Box::new(csv_core::ReaderBuilder::new().delimiter(self.delimiter).build());
        let reader = self.reader.get_or_insert_with(builder);
        let (mut fields, fed) = self.partial.take().unwrap_or_default();
        let (mut bytes, mut ends) = ([0; 256], [0; 16]);
        // A line feed ends an unfinished last line, and shows in a field whose quote is still open.
        let mut pieces = [&text[fed..], if is_all { b"\n" } else { b"" }].into_iter().filter(|piece| !piece.is_empty());
        let mut piece = pieces.next();
        while let Some(rest) = piece {
            let (result, read, written, ended) = reader.read_record(rest, &mut bytes, &mut ends);
            fields.bytes.extend(&bytes[..written]);
            fields.ends.extend(&ends[..ended]);
            fields.ends.truncate(FIELD_LIMIT + 1);
            if result == ReadRecordResult::Record {
                reader.reset();
                return Some(fields);
            }
            piece = Some(&rest[read..]).filter(|rest| !rest.is_empty()).or_else(|| pieces.next());
        }
        if is_all {
            reader.reset();
            fields.ends.push(fields.bytes.len());
            return Some(fields);
        }
        self.partial = Some((fields, text.len()));
        None
    }
}

fn split_plain(text: &[u8], delimiter: u8) -> Fields {
    let (mut fields, mut start) = (Fields { bytes: Vec::with_capacity(text.len()), ends: Vec::new() }, 0);
    for end in memchr::memchr_iter(delimiter, text).take(FIELD_LIMIT).chain([text.len()]) {
        fields.bytes.extend_from_slice(&text[start..end]);
        fields.ends.push(fields.bytes.len());
        start = end + 1;
    }
    fields
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::seeded;
    use proptest::prelude::*;

    #[test]
    fn a_quoted_field_may_hold_delimiters_quotes_and_line_ends() {
        let mut splitter = Splitter::new(b',');
        assert_eq!(splitter.feed(b"a,\"b,\"\"\r\n", false), None);
        let fields = splitter.feed(b"a,\"b,\"\"\r\nc\",d\r\n", false).unwrap();
        assert_eq!(fields.iter().collect::<Vec<_>>(), [&b"a"[..], b"b,\"\r\nc", b"d"]);
    }

    proptest! {
        #![proptest_config(seeded(200))]
        #[test]
        fn the_shortcut_for_rows_without_quotes_agrees_with_the_csv_reader(text in "[a;, ]{1,600}") {
            let mut general = Splitter { partial: Some(Default::default()), ..Splitter::new(b',') };
            prop_assert_eq!(general.feed(text.as_bytes(), true), Some(split_plain(text.as_bytes(), b',')));
        }
    }
}

//! Tables with a header: CSV, and its semicolon and tab cousins.

use super::batch::Batch;
use super::columns::{Columns, Named, Records, same_name};
use super::decode::without_marks;
use super::error::Cause;
use super::settings::Settings;
use super::stretch::{More, Stretch, without_line_end};
use super::words::comment_start;
use crate::record::{Context, Fields, Header, Row, decode};
use csv_core::ReadRecordResult;
use std::borrow::Cow;
use std::sync::Arc;

/// As many columns as a spreadsheet has.
pub(super) const FIELD_LIMIT: usize = 16_384;

#[derive(Clone)]
pub(super) struct Table {
    pub header: Arc<Header>,
    columns: Columns,
    records: Records,
}

impl Named for Row {
    fn len(&self) -> usize {
        self.header.names.len()
    }

    fn name(&self, place: usize) -> &str {
        &self.header.names[place]
    }

    fn text(&self, place: usize) -> Cow<'_, [u8]> {
        self.fields.get(place).into()
    }
}

impl Table {
    /// The table whose header is the next row, if a field of that has a grid's name. Only then is the row taken.
    /// `header` says what came before it.
    pub fn with_header(stretch: &mut Stretch, delimiters: &[u8], header: Header, settings: &Settings) -> Option<Table> {
        let tables = delimiters.iter().filter_map(|&delimiter| {
            let mut rest = *stretch;
            let (text, fields) =
                next_row(&mut rest, delimiter, &mut None).filter(|(text, fields)| is_closed(text, fields))?;
            let names: Vec<String> = fields.iter().map(|name| decode(name).into_owned()).collect();
            let columns = Columns::find(names.iter().map(String::as_str), settings, None).ok()?;
            let header =
                Header { text: text.to_vec(), fields, names, delimiter, grid: columns.grid()?, ..header.clone() };
            Some((rest, Table { header: Arc::new(header), columns, records: Records::default() }))
        });
        let table;
        (*stretch, table) = tables.max_by_key(|(_, table)| table.header.names.len())?;
        Some(table)
    }

    /// How many bytes hold up to `most` whole rows that any thread can read. Rows with quotes are not cut so cheaply.
    pub fn cut(&self, bytes: &[u8], most: usize) -> Option<usize> {
        let ends =
            memchr::memchr2_iter(b'\n', b'"', bytes).take_while(|&at| bytes[at] == b'\n' && self.records.has_first);
        ends.take(most).last().map(|end| end + 1)
    }

    /// Takes rows until the batch is full, or more bytes are needed.
    pub fn read(&mut self, stretch: &mut Stretch, settings: &Settings, batch: &mut Batch) {
        let (mut line, mut reader) = (stretch.line, None);
        while batch.room() > 0
            && let Some((text, fields)) = next_row(stretch, self.header.delimiter, &mut reader)
        {
            self.take(Row { header: self.header.clone(), text: text.to_vec(), fields }, line, settings, batch);
            line = stretch.line;
        }
    }

    fn take(&mut self, mut row: Row, line: u64, settings: &Settings, batch: &mut Batch) {
        let (found, expected) = (row.fields.ends.len(), row.header.names.len());
        if found > FIELD_LIMIT {
            return batch.fail(Cause::TooWide.at(line));
        } else if is_filler(&row) {
            return;
        }
        let shaped = if is_closed(&row.text, &row.fields) { fit(&mut row) } else { Err(Cause::OpenQuote) };
        let read = shaped.and_then(|()| {
            if self.records.has_first {
                return self.records.read(&row, &self.columns, settings);
            }
            let read =
                self.records.columns(&row, settings).and_then(|columns| self.records.read(&row, &columns, settings));
            self.columns = self.records.columns(&row, settings)?;
            read
        });
        // A line with all the fields is a row, whatever it starts with. Under a header of one, a comment has them too.
        let is_row = found == expected
            && (expected > 1 || row.text.get(1).is_some_and(u8::is_ascii_uppercase) && !row.text.contains(&b' '));
        let has_mark = comment_start(row.text.trim_ascii_start()) == 0;
        let find = |names: &[Cow<str>]| Columns::find(names.iter().map(|name| &name[..]), settings, None).ok();
        let is_other_header = || {
            let ours: Vec<_> = self.header.names.iter().map(Cow::from).collect();
            find(&row.fields.iter().map(decode).collect::<Vec<_>>())
                .is_some_and(|other| other.grid().is_some() && Some(other) != find(&ours))
        };
        match read {
            Ok(mut record) => {
                (record.line, record.details_mut().context) = (line, Context::Row(row));
                batch.records.push(record);
            }
            Err(cause)
                if has_mark
                    && !is_row
                    && cause != Cause::OpenQuote
                    && row.fields.iter().skip(1).all(|field| field.len() < 64) => {}
            // Rows after it would be read from the wrong column.
            Err(_) if is_other_header() => batch.fail(Cause::OtherHeader.at(line)),
            Err(cause) => batch.damage(cause.at(line), &row.text.clone(), Context::Row(row)),
        }
    }
}

/// An empty row, the end of a Markdown fence, or the header again.
fn is_filler(row: &Row) -> bool {
    let mut names = row.header.names.iter().enumerate();
    matches!(row.fields.bytes.trim_ascii(), b"" | b"```")
        || (row.header.has_separator_line && row.text.starts_with(b"sep="))
        || (row.fields.get(row.header.grid).len() < 81
            && names.all(|(place, name)| same_name(&decode(row.fields.get(place)), name)))
}

/// A field that runs over several lines must be properly quoted. Otherwise a stray quote has swallowed rows.
fn is_closed(text: &[u8], fields: &Fields) -> bool {
    let has_line_end = |bytes: &[u8]| memchr::memchr2(b'\n', b'\r', bytes).is_some();
    let is_quoted = |field: &[u8]| {
        let quoted = format!("\"{}\"", String::from_utf8_lossy(field).replace('"', "\"\""));
        String::from_utf8_lossy(text).contains(&quoted)
    };
    !has_line_end(&fields.bytes) || fields.iter().filter(|field| has_line_end(field)).take(100).all(is_quoted)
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

/// Takes a row if all of it has been read, and gives its text and its fields.
/// The CSV reader is built at the first quote: it is slow to build, and rows without quotes do not need it.
#[inline]
fn next_row<'a>(
    stretch: &mut Stretch<'a>,
    delimiter: u8,
    reader: &mut Option<Box<csv_core::Reader>>,
) -> Option<(&'a [u8], Fields)> {
    let mut rest = *stretch;
    let line = without_marks(rest.take_line()?);
    if memchr::memchr(b'"', line).is_none() {
        *stretch = rest;
        return Some((line, split_plain(line, delimiter)));
    }
    let reader = reader.get_or_insert_with(|| Box::new(csv_core::ReaderBuilder::new().delimiter(delimiter).build()));
    reader.reset();
    let start = nom::Offset::offset(stretch.bytes, line);
    let (mut fields, mut end, mut bytes, mut ends) = (Fields::default(), start, [0; 512], [0; 16]);
    loop {
        // A line feed ends an unfinished last line, and shows in a field whose quote is still open.
        let is_last = end == stretch.bytes.len();
        (!is_last || stretch.more == More::Nothing).then_some(())?;
        let (result, read, written, ended) =
            reader.read_record(if is_last { b"\n" } else { &stretch.bytes[end..] }, &mut bytes, &mut ends);
        fields.bytes.extend(&bytes[..written]);
        fields.ends.extend(&ends[..ended]);
        fields.ends.truncate(FIELD_LIMIT + 1);
        end += if is_last { 0 } else { read };
        if is_last && result != ReadRecordResult::Record {
            fields.ends.push(fields.bytes.len());
        }
        if is_last || result == ReadRecordResult::Record {
            let text = stretch.take(end + usize::from(stretch.bytes[end - 1..].starts_with(b"\r\n")));
            return Some((without_line_end(&text[start..]), fields));
        }
    }
}

#[inline]
fn split_plain(text: &[u8], delimiter: u8) -> Fields {
    let (mut fields, mut start) = (Fields { bytes: Vec::with_capacity(text.len()), ends: Vec::with_capacity(8) }, 0);
    for end in memchr::memchr_iter(delimiter, text).take(FIELD_LIMIT).chain([text.len()]) {
        fields.bytes.extend_from_slice(&text[start..end]);
        fields.ends.push(fields.bytes.len());
        start = end + 1;
    }
    fields
}

//! Tables with a header: CSV, and its semicolon and tab cousins.

use super::columns::{Columns, Named, Records, same_name};
use crate::read::batch::Batch;
use crate::read::decode::without_marks;
use crate::read::error::Cause;
use crate::read::lex::words::comment_start;
use crate::read::settings::Settings;
use crate::read::stretch::{More, Stretch, line_ends, without_line_end};
use crate::record::{Context, Fields, Header, Record, Row, decode};
use csv_core::ReadRecordResult;
use std::borrow::Cow;
use std::sync::Arc;

/// As many columns as a spreadsheet has.
pub const FIELD_LIMIT: usize = 16_384;

#[derive(Clone)]
pub struct Table {
    pub header: Arc<Header>,
    columns: Columns,
    records: Records,
}

/// Cuts rows into fields, and holds those of the last one.
struct Splitter {
    header: Arc<Header>,
    fields: Fields,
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

impl Table {
    /// The table whose header is the next row, if a field of that has a grid's name. Only then is the row taken.
    /// `before` says what came before it.
    pub fn with_header(
        stretch: &mut Stretch,
        delimiters: &[u8],
        before: &Header,
        settings: &Settings,
    ) -> Option<Table> {
        let tables = delimiters.iter().filter_map(|&delimiter| {
            let (mut rest, mut row) = (*stretch, Splitter::new(Arc::new(Header { delimiter, ..before.clone() })));
            let text = row.next(&mut rest).filter(|text| row.is_closed(text))?.to_vec();
            let names: Vec<String> = row.fields.iter().map(|name| decode(name).into_owned()).collect();
            let columns = Columns::find(names.iter().map(String::as_str), settings, None).ok()?;
            let header = Header { text, fields: row.fields, names, delimiter, grid: columns.grid()?, ..*before };
            Some((rest, Table { header: Arc::new(header), columns, records: Records::default() }))
        });
        let table;
        (*stretch, table) = tables.max_by_key(|(_, table)| table.header.names.len())?;
        Some(table)
    }

    /// Up to `most` whole rows that any thread can read. Rows with quotes are not cut so cheaply.
    pub fn cut<'a>(&self, stretch: &mut Stretch<'a>, most: usize) -> Option<&'a [u8]> {
        self.records.has_first.then(|| stretch.take_lines(most, |line, _| memchr::memchr(b'"', line).is_none()))?
    }

    /// Takes rows until the batch is full, or more bytes are needed.
    pub fn read(&mut self, stretch: &mut Stretch, settings: &Settings, batch: &mut Batch) {
        let mut row = Splitter::new(self.header.clone());
        while batch.room() > 0
            && let (line, Some(text)) = (stretch.line, row.next(stretch))
        {
            if row.fields.ends.len() > FIELD_LIMIT {
                return batch.fail(Cause::TooWide.at(line));
            }
            match self.record(&row, text, settings) {
                Ok(mut record)
                    if (row.text(self.header.grid).len() >= 16 && !settings.extract) || !row.is_filler(text) =>
                {
                    record.line = line;
                    if !settings.drops_context {
                        record.details_mut().context = Context::Row(row.fitted(text));
                    }
                    batch.records.push(record);
                }
                Err(cause) if cause == Cause::OpenQuote || !row.is_filler(text) => {
                    if self.is_other_header(&row.fields, settings) {
                        // Rows after it would be read from the wrong column.
                        return batch.fail(Cause::OtherHeader.at(line));
                    }
                    let row = row.fitted(text);
                    batch.damage(cause.at(line), &row.text.clone(), Context::Row(row));
                }
                _ => {}
            }
        }
    }

    #[inline]
    fn record(&mut self, row: &Splitter, text: &[u8], settings: &Settings) -> Result<Record, Cause> {
        if !row.is_closed(text) {
            return Err(Cause::OpenQuote);
        } else if row.has_surplus() {
            return Err(Cause::ExtraFields { found: row.fields.ends.len(), expected: row.len() });
        } else if self.records.has_first {
            return self.records.read(row, &self.columns, settings);
        }
        let record = self.records.columns(row, settings).and_then(|columns| self.records.read(row, &columns, settings));
        self.columns = self.records.columns(row, settings)?;
        record
    }

    fn is_other_header(&self, fields: &Fields, settings: &Settings) -> bool {
        let [ours, theirs] = [&self.header.fields, fields].map(|fields| {
            let names: Vec<Cow<str>> = fields.iter().map(decode).collect();
            Columns::find(names.iter().map(|name| &name[..]), settings, None).ok()
        });
        theirs.as_ref().is_some_and(|columns| columns.grid().is_some()) && theirs != ours
    }
}

impl Splitter {
    fn new(header: Arc<Header>) -> Splitter {
        Splitter { header, fields: Fields::default(), reader: None }
    }

    /// Takes a row if all of it has been read, and gives its text.
    #[inline]
    fn next<'a>(&mut self, stretch: &mut Stretch<'a>) -> Option<&'a [u8]> {
        let (Splitter { header, fields, reader }, mut rest) = (self, *stretch);
        let line = without_marks(rest.take_line()?);
        fields.bytes.clear();
        fields.ends.clear();
        if memchr::memchr(b'"', line).is_none() {
            let mut start = 0;
            for end in memchr::memchr_iter(header.delimiter, line).take(FIELD_LIMIT).chain([line.len()]) {
                fields.bytes.extend_from_slice(&line[start..end]);
                fields.ends.push(fields.bytes.len());
                start = end + 1;
            }
            *stretch = rest;
            return Some(line);
        }
        let build = || Box::new(csv_core::ReaderBuilder::new().delimiter(header.delimiter).build());
        let (reader, start) = (reader.get_or_insert_with(build), nom::Offset::offset(stretch.bytes, line));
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
    fn is_closed(&self, text: &[u8]) -> bool {
        let is_quoted = |field: &[u8]| {
            let quoted = format!("\"{}\"", String::from_utf8_lossy(field).replace('"', "\"\""));
            String::from_utf8_lossy(text).contains(&quoted)
        };
        self.reader.is_none() || self.fields.iter().filter(|field| line_ends(field) > 0).take(100).all(is_quoted)
    }

    fn has_surplus(&self) -> bool {
        (self.len()..self.fields.ends.len()).any(|place| !self.fields.get(place).trim_ascii().is_empty())
    }

    /// Whether a row without a grid is empty, a comment, the end of a Markdown fence, or the header again.
    fn is_filler(&self, text: &[u8]) -> bool {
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
    fn fitted(&self, text: &[u8]) -> Row {
        let mut row = Row { header: self.header.clone(), text: text.to_vec(), fields: self.fields.clone() };
        let (found, expected) = (self.fields.ends.len(), self.len());
        if found != expected && !self.has_surplus() {
            for _ in expected..found {
                row.text.truncate(memchr::memrchr(row.header.delimiter, &row.text).unwrap_or(0));
            }
            row.text.extend(std::iter::repeat_n(row.header.delimiter, expected.saturating_sub(found)));
            row.fields.ends.resize(expected, row.fields.bytes.len());
        }
        row
    }
}

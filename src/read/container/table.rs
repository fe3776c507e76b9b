//! Tables with a header: CSV, and its semicolon and tab cousins.

use super::columns::Columns;
use super::records::{Named, Records};
use super::splitter::{FIELD_LIMIT, Splitter};
use crate::read::batch::Batch;
use crate::read::error::Cause;
use crate::read::settings::Settings;
use crate::read::stretch::Stretch;
use crate::record::{Context, Fields, Header, Record, decode};
use std::borrow::Cow;
use std::sync::Arc;

#[derive(Clone)]
pub struct Table {
    pub header: Arc<Header>,
    columns: Columns,
    records: Records,
}

impl Table {
    /// Whether all of the next row has been read, whichever of these is the delimiter.
    pub fn has_row(stretch: &Stretch, delimiters: &[u8]) -> bool {
        let splitter = |&delimiter: &u8| Splitter::new(Arc::new(Header { delimiter, ..Header::default() }));
        delimiters.iter().map(splitter).all(|mut row| row.next(&mut { *stretch }).is_some())
    }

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

    /// Up to `most` whole rows that any thread can read: lines whose quotes come in pairs, each at a field's start.
    pub fn cut<'a>(&self, stretch: &mut Stretch<'a>, most: usize) -> Option<&'a [u8]> {
        let is_row = |line: &[u8], _: &[u8]| {
            let opens = |at: usize| at == 0 || [self.header.delimiter, b'"'].contains(&line[at - 1]);
            let mut quotes = memchr::memchr_iter(b'"', line);
            std::iter::from_fn(|| Some((quotes.next()?, quotes.next())))
                .all(|(first, last)| opens(first) && last.is_some())
        };
        self.records.has_first.then(|| stretch.take_lines(most, is_row))?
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
            let read = self.record(&row, text, settings);
            // A row with a grid is no filler, which is slow to tell.
            let has_grid = read.is_ok() && row.text(self.header.grid).len() >= 16 && !settings.extract;
            if !has_grid && !matches!(read, Err(Cause::OpenQuote)) && row.is_filler(text) {
                continue;
            }
            match read {
                Ok(mut record) => {
                    record.line = line;
                    if !settings.drops_context {
                        record.details_mut().context = Context::Row(row.fitted(text));
                    }
                    batch.records.push(record);
                }
                // Rows after it would be read from the wrong column.
                Err(_) if self.is_other_header(&row.fields, settings) => batch.fail(Cause::OtherHeader.at(line)),
                Err(cause) => {
                    let row = row.fitted(text);
                    batch.damage(cause.at(line), &row.text.clone(), Context::Row(row));
                }
            }
        }
    }

    #[inline]
    fn record(&mut self, row: &Splitter, text: &[u8], settings: &Settings) -> Result<Record, Cause> {
        if !row.is_closed(text) {
            return Err(Cause::OpenQuote);
        } else if row.has_surplus() {
            let (found, expected) = (row.fields.ends.len(), row.len());
            return Err(Cause::Damaged(format!("this row has {found} fields, but the header has {expected}")));
        } else if self.records.has_first {
            return self.records.read(row, &self.columns, settings);
        }
        // The first record may show that other columns are meant than those that the names suggest.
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

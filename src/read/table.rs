//! Tables: a header that names the grid's column, and then a record in each row.

use super::error::{ReadError, ReadErrorKind, counted, damaged};
use super::fields::{self, Field, Fields, Role};
use super::input::{Input, without_marks};
use super::settings::{Format, Settings};
use super::stated::Stated;
use super::{Damage, Item};
use crate::record::{Context, Header, Record, Row, split};
use csv_core::ReadFieldResult;
use std::borrow::Cow;
use std::sync::Arc;

/// As many columns as a spreadsheet has.
pub const FIELD_LIMIT: usize = 16_384;

pub struct Table {
    pub header: Arc<Header>,
    pub roles: Vec<Role>,
    splitter: Splitter,
}

impl Table {
    /// The table whose header starts here, perhaps under a spreadsheet's `sep=;` line.
    pub fn start(input: Input) -> Option<(Input, Result<Box<Table>, ReadError>)> {
        let (after, line) = input.raw_line().filter(|_| matches!(input.settings.format, None | Some(Format::Table)))?;
        let (start, delimiters) = match line.strip_prefix(b"sep=") {
            Some(delimiter @ [b'\t' | b'!'..=b'~']) => (after, delimiter),
            _ => (input, &b"\t;,"[..]),
        };
        let (has_mark, has_separator_line) = (input.bytes.starts_with("\u{feff}".as_bytes()), delimiters.len() == 1);
        let tables = delimiters.iter().filter_map(|&delimiter| {
            let mut splitter = Splitter { delimiter, reader: None };
            let (rest, Some((text, cells))) = splitter.row(start, 16)? else { return None };
            let names: Vec<String> = cells.iter().map(|name| String::from_utf8_lossy(name).into()).collect();
            let roles: Vec<Role> = names.iter().map(|name| fields::role(name, input.settings)).collect();
            let has_role = |wanted: &[Role]| roles.iter().position(|role| wanted.contains(role));
            let grid = has_role(&[Role::Puzzle]).or(has_role(&[Role::Solution, Role::Reply]));
            let grid = grid.or(has_role(&[Role::Rules]).filter(|_| names.len() > 1).map(|_| 0))?;
            let (text, cells) = (text.to_vec(), cells.into_iter().map(Cow::into_owned).collect());
            let header = Header { text, cells, names, delimiter, grid, has_mark, has_separator_line };
            Some((rest, Table { header: Arc::new(header), roles, splitter }))
        });
        // The delimiter that gives the most columns wins. In a tie it is the last one, the comma.
        let (rest, table) = tables.max_by_key(|(_, table)| table.roles.len())?;
        Some((rest, fields::require_columns(table.roles.iter().copied(), input.settings).map(|()| Box::new(table))))
    }

    /// Whether a line has all the fields, or at least a delimiter. Then it is a row, whatever it starts with.
    pub fn claims(&self, line: &[u8], is_comment: bool) -> bool {
        let count = memchr::memchr_iter(self.header.delimiter, line).count();
        count > 0 && (!is_comment || count + 1 == self.roles.len() || line.len() > 80)
    }

    /// Whether the next line is a row with a grid in it, or one that has quotes and several fields.
    pub fn has_row(&mut self, input: Input) -> bool {
        let has_grid =
            |record: &Record| record.details().solution.as_ref().unwrap_or(&record.puzzle).givens().count() > 0;
        let row = self.splitter.row(input, usize::MAX).and_then(|(_, row)| row);
        row.is_some_and(|(text, cells)| text.contains(&b'"') && cells.len() > 1)
            || matches!(self.row(input), Some((_, Some(Ok(record)))) if has_grid(&record) || self.roles.len() > 1)
    }

    /// Reads the next row, unless the input is at its end. An empty row, or the header again, is no item.
    pub fn row<'a>(&mut self, input: Input<'a>) -> Option<(Input<'a>, Option<Item>)> {
        let (rest, row) = self.splitter.row(input, usize::MAX)?;
        let are_empty = |cells: &[Cow<[u8]>]| cells.iter().all(|cell| cell.trim_ascii().is_empty());
        let width = self.roles.len();
        let (record, context) = match row {
            None => (Err(damaged("a quote in this row is never closed")), Context::None),
            Some((text, cells)) if text == self.header.text || are_empty(&cells) => return Some((rest, None)),
            Some((_, cells)) if cells.len() > FIELD_LIMIT => {
                let cause = "this row has more fields than the limit of 16,384";
                (Err(ReadError::new(ReadErrorKind::Limit, cause)), Context::None)
            }
            Some((_, cells)) if cells.len() > width && !are_empty(&cells[width..]) => {
                let cause = format!("this row has {}, but the header has {width}", counted(cells.len(), "field"));
                (Err(damaged(cause)), Context::None)
            }
            Some((text, cells)) => (self.record(&cells, input.settings), self.context(text, cells)),
        };
        let item = match record {
            Ok(mut record) => {
                record.details_mut().context = context;
                Ok(Record { line: input.line, ..record })
            }
            Err(error) => Err(Damage::new(error.on_line(input.line), input.up_to(rest), context)),
        };
        Some((rest, Some(item)))
    }

    fn record(&mut self, cells: &Cells, settings: &Settings) -> Result<Record, ReadError> {
        let named = self.header.names.iter().zip(&self.roles).enumerate();
        let text = |place: usize| cells.get(place).map_or(&[][..], |cell| cell);
        let all: Vec<Field> = named.map(|(place, (name, &role))| Field { name, role, text: text(place) }).collect();
        let fields = Fields::new(&all, Stated::default(), settings)?;
        let puzzles = fields.puzzles();
        let record = fields.record(&puzzles)?;
        // A column that has held the puzzle still does in a row where it is damaged.
        if let Some(place) = puzzles.first().copied().filter(|&place| self.roles[place] == Role::Other) {
            self.roles.iter_mut().filter(|role| **role == Role::Puzzle).for_each(|role| *role = Role::Passed);
            self.roles[place] = Role::Puzzle;
        }
        Ok(record)
    }

    /// The row, padded if it is short, and without surplus fields, which are empty.
    fn context(&self, text: &[u8], mut cells: Cells) -> Context {
        let (width, delimiter, mut text) = (self.roles.len(), self.header.delimiter, text.to_vec());
        for _ in width..cells.len() {
            text.truncate(memchr::memrchr(delimiter, &text).unwrap_or(0));
        }
        text.extend(std::iter::repeat_n(delimiter, width.saturating_sub(cells.len())));
        cells.resize(width, Cow::default());
        let unquoted = text.contains(&b'"').then(|| cells.into_iter().map(Cow::into_owned).collect());
        Context::Row(Row { header: self.header.clone(), text, unquoted })
    }
}

/// A row's cells, without their quotes.
type Cells<'a> = Vec<Cow<'a, [u8]>>;
/// A row's text, and its cells.
type Split<'a> = (&'a [u8], Cells<'a>);

/// Cuts rows into cells. A row's own bytes must go back out as they came, so this uses the core of the `csv` crate.
struct Splitter {
    delimiter: u8,
    /// It is slow to build, and rows without quotes do not need it.
    reader: Option<Box<csv_core::Reader>>,
}

impl Splitter {
    /// Takes a row of at most so many lines. It cannot be split if a quote is never closed.
    fn row<'a>(&mut self, input: Input<'a>, most_lines: usize) -> Option<(Input<'a>, Option<Split<'a>>)> {
        let (after, line) = input.raw_line()?;
        if !line.contains(&b'"') {
            let cells = split(line, self.delimiter).take(FIELD_LIMIT + 1).map(Cow::from).collect();
            return Some((after, Some((line, cells))));
        }
        Some(match self.quoted_row(input, most_lines) {
            Some((rest, cells)) => (rest, Some((without_marks(input.up_to(rest)), cells))),
            None => (after, None),
        })
    }

    fn quoted_row<'a>(&mut self, input: Input<'a>, most_lines: usize) -> Option<(Input<'a>, Cells<'a>)> {
        let new_reader = || Box::new(csv_core::ReaderBuilder::new().delimiter(self.delimiter).build());
        let reader = self.reader.get_or_insert_with(new_reader);
        reader.reset();
        let (mut rest, mut cells, mut cell, mut bytes) = (input, Cells::new(), Vec::new(), [0; 512]);
        for _ in 0..most_lines {
            let (after, line) = rest.raw_line()?;
            // A line end inside a field is a line feed from here on. The row's own text keeps what it was.
            for mut piece in [line, b"\n"] {
                while !piece.is_empty() {
                    let (result, read, written) = reader.read_field(piece, &mut bytes);
                    cell.extend(&bytes[..written]);
                    piece = &piece[read..];
                    let ReadFieldResult::Field { record_end } = result else { continue };
                    cells.truncate(FIELD_LIMIT);
                    cells.push(std::mem::take(&mut cell).into());
                    if record_end {
                        return is_closed(&cells, input.up_to(after)).then_some((after, cells));
                    }
                }
            }
            // The row goes on inside quotes, so it can end only if another quote follows.
            if rest.line == input.line && !after.bytes.contains(&b'"') {
                after.all();
                break;
            }
            rest = after;
        }
        None
    }
}

/// A field of several lines must end where its quotes do. Otherwise a stray quote has swallowed rows.
fn is_closed(cells: &Cells, text: &[u8]) -> bool {
    let is_quoted = |cell: &Cow<[u8]>| {
        let last_line = cell.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let quoted = String::from_utf8_lossy(last_line).replace('"', "\"\"") + "\"";
        String::from_utf8_lossy(text)
            .split(['\n', '\r'])
            .skip(1)
            .any(|line| line.starts_with(&quoted) && !line[quoted.len()..].starts_with(char::is_alphanumeric))
    };
    cells.iter().filter(|cell| cell.contains(&b'\n')).take(100).all(is_quoted)
}

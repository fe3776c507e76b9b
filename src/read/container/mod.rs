//! Which container the input is: JSON, a table, or text.

pub mod columns;
pub mod field;
pub mod json;
pub mod table;

use crate::grid::SIDES;
use crate::read::batch::Batch;
use crate::read::decode::BYTE_ORDER_MARK;
use crate::read::error::{Cause, ReadError};
use crate::read::grammar::expected::{Expected, Past, Settled};
use crate::read::grammar::is_type;
use crate::read::grammar::rows::is_row;
use crate::read::lex::words::{is_cells, is_letter, is_opener, word};
use crate::read::lex::{self, Above, Line, Shape};
use crate::read::prose::{has_grid, is_prose};
use crate::read::settings::{Format, Settings};
use crate::read::stretch::{More, Stretch};
use crate::read::text::Text;
use crate::record::{Header, decode};
use columns::Columns;
use json::{Json, grid_text, value_end};
use table::Table;

/// No table has so many titles, or a megabyte of names.
const MOST_TITLES: usize = 1000;

#[derive(Clone)]
pub enum Container {
    Text(Text),
    Table(Table),
    Json(Json),
}

/// Why there is no answer yet.
pub enum Unknown {
    Starved,
    Refused(ReadError),
}

impl Container {
    /// Looks past any titles and comments, and leaves the stretch where the container should start to read.
    pub fn detect(stretch: &mut Stretch, settings: &Settings) -> Result<Container, Unknown> {
        let text = || Container::Text(Text::default());
        let may_be_json = match settings.format {
            Some(Format::Assignment | Format::Bare) => return Ok(text()),
            Some(Format::Json) => {
                let is_list = after_margin(stretch)?.starts_with(b"[") && !starts_json(stretch, settings)?;
                return Ok(if is_list { text() } else { Container::Json(Json::default()) });
            }
            format => format.is_none(),
        };
        let mut header = Header { has_mark: stretch.bytes.starts_with(BYTE_ORDER_MARK), ..Header::default() };
        let (mut rest, mut delimiters, mut titles) = (*stretch, &b"\t;,"[..], 0);
        while titles < MOST_TITLES {
            if may_be_json && starts_json(&rest, settings)? {
                *stretch = rest;
                return Ok(Container::Json(Json::default()));
            }
            let mut below = rest;
            let Some(line) = next_line(&mut rest)? else { break };
            let may_be_header = !line.is_gap()
                && line.raw.len() < 1 << 20
                && !has_grid(&line, 9)
                && line.code().iter().any(|&byte| is_letter(byte));
            if let Some(delimiter @ [b'\t' | b'!'..=b'~']) = line.raw.strip_prefix(b"sep=") {
                (delimiters, header.has_separator_line) = (delimiter, true);
            } else if may_be_header || (line.raw.starts_with(b"\"") && !has_grid(&line, 9)) {
                // A quote that is still open may close on a later line of the header.
                let quotes = |bytes: &[u8]| memchr::memchr_iter(b'"', bytes).count();
                if quotes(line.raw) % 2 == 1 && below.more == More::Coming && below.bytes.len() < 4096 {
                    return Err(Unknown::Starved);
                }
                if let Some(table) = Table::with_header(&mut below, delimiters, &header, settings)
                    && !(may_be_json && rows_follow(below, &table.header, settings)?)
                {
                    *stretch = below;
                    return Ok(Container::Table(table));
                }
            }
            titles += usize::from(!line.is_gap());
            let opens_list = line.code().trim_ascii_end().last().is_some_and(|&last| is_opener(last));
            if opens_list || !(line.is_gap() || is_prose(&line, 9)) {
                break;
            }
        }
        let wants_table = settings.puzzle_column.is_some() || settings.solution_column.is_some() || !may_be_json;
        if wants_table && !stretch.bytes.trim_ascii().is_empty() {
            let cause = Columns::find(std::iter::empty(), settings, None).err().unwrap_or(Cause::NoColumn(None));
            return Err(Unknown::Refused(cause.at(1)));
        }
        Ok(text())
    }

    /// Takes up to `most` whole records that any thread can read, if their ends are quick to find.
    pub fn cut<'a>(&self, stretch: &mut Stretch<'a>, most: usize) -> Option<&'a [u8]> {
        match self {
            // Only the grammar can tell where a record of text ends.
            Container::Text(_) => None,
            Container::Table(table) => table.cut(stretch, most),
            Container::Json(json) => json.cut(stretch, most),
        }
    }

    /// Takes records until the batch is full, or more bytes are needed.
    pub fn read(&mut self, stretch: &mut Stretch, settings: &Settings, batch: &mut Batch, shortcuts: bool) {
        match self {
            Container::Text(text) => text.read(stretch, settings, batch, shortcuts),
            Container::Table(table) => table.read(stretch, settings, batch),
            Container::Json(json) => json.read(stretch, settings, batch),
        }
    }
}

fn next_line<'a>(stretch: &mut Stretch<'a>) -> Result<Option<Line<'a>>, Unknown> {
    match lex::line(stretch, Above::default()) {
        None if stretch.more != More::Nothing => Err(Unknown::Starved),
        line => Ok(line),
    }
}

/// Whether a grid in rows comes first, so that "Puzzle" or "Answer" above it is a title and no header.
fn rows_follow(mut rest: Stretch, header: &Header, settings: &Settings) -> Result<bool, Unknown> {
    let expected = Settled::default().expected(settings, None, Past::default());
    for _ in 0..MOST_TITLES {
        let Some(line) = next_line(&mut rest)? else { break };
        let count = |byte| memchr::memchr_iter(byte, line.raw).count();
        let is_table_row = header.names.len() > 1 && count(header.delimiter) > 0;
        let is_other_row =
            SIDES.contains(&line.count) && !is_table_row && is_row(&line, Expected { side: line.count, ..expected });
        let is_grid_row = is_row(&line, expected) || is_other_row;
        let is_rules = line.rules.is_some() && line.count == 0;
        match line.shape {
            Shape::Empty | Shape::Filler => {}
            _ if count(b'"') % 2 == 1 || has_grid(&line, 9) || line.raw.starts_with(b"\"") && line.count > 9 => break,
            Shape::Rule => return Ok(true),
            _ if is_grid_row || is_type(&line, expected) || is_rules => return Ok(true),
            _ if is_table_row
                || !is_prose(&line, 9)
                || line.code().split(|&byte| byte == b' ').any(|word| word.len() >= 16) =>
            {
                break;
            }
            _ => {}
        }
    }
    Ok(false)
}

/// The bytes after any indentation and byte-order marks, once there are some.
fn after_margin<'a>(stretch: &Stretch<'a>) -> Result<&'a [u8], Unknown> {
    let margin =
        stretch.bytes.iter().take_while(|byte| b" \t".contains(byte) || BYTE_ORDER_MARK.contains(byte)).count();
    if margin == stretch.bytes.len() && stretch.more != More::Nothing {
        Err(Unknown::Starved)
    } else {
        Ok(&stretch.bytes[margin..])
    }
}

/// Whether the next line starts an object, or an array whose first element is a whole record.
/// Other brackets, such as those of a list of rows, are text.
fn starts_json(stretch: &Stretch, settings: &Settings) -> Result<bool, Unknown> {
    let [opener @ (b'{' | b'['), inside @ ..] = after_margin(stretch)? else { return Ok(false) };
    let (inside, is_all) = (inside.trim_ascii_start(), stretch.more == More::Nothing);
    let or_wait = |answer: Option<bool>, at_end: bool| answer.or(is_all.then_some(at_end)).ok_or(Unknown::Starved);
    match (opener, inside) {
        (_, []) => or_wait(None, *opener == b'{'),
        (b'{', [b'{', ..]) => Ok(false),
        (_, [b'{' | b'}', ..]) => Ok(true),
        // A row in braces starts with a cell, and no colon follows that.
        (b'{', _) => {
            let after = |(rest, first): (&[u8], &[u8])| {
                Some(!is_cells(first) || *rest.iter().find(|byte| !b"\"' ".contains(byte))? == b':')
            };
            or_wait(word(inside).ok().and_then(after), true)
        }
        (_, [b'"' | b'[', ..]) => match value_end(inside) {
            Ok(end) => {
                // Sixteen values may be a row, which the text grammar sorts out.
                let is_record = |end| {
                    field::grid(&grid_text(&decode(&inside[..end])), settings, &Settled::default(), None)
                        .is_ok_and(|record| record.puzzle.values().len() > 16)
                };
                or_wait(end.map(|end| is_record(end) || inside[..end].contains(&b'{')), false)
            }
            Err(_) => Err(Unknown::Refused(Cause::TooDeep.at(stretch.line))),
        },
        _ => Ok(false),
    }
}

//! Which container the input is, going by what follows any titles and comments.

use super::Container;
use super::columns::Columns;
use super::field::FieldReader;
use super::json::{Json, value_end};
use super::table::Table;
use super::values::grid_text;
use crate::grid::SIDES;
use crate::read::decode::BYTE_ORDER_MARK;
use crate::read::error::{Cause, ReadError};
use crate::read::grammar::expected::Expected;
use crate::read::grammar::rows::is_row;
use crate::read::grammar::typed::is_type;
use crate::read::lex::characters::{is_letter, is_opener};
use crate::read::lex::words::{is_cells, word};
use crate::read::lex::{self, Above, Line, Shape};
use crate::read::prose::{has_grid, is_prose};
use crate::read::settings::{Format, Settings};
use crate::read::settled::Settled;
use crate::read::stretch::{More, Stretch};
use crate::read::text::Text;
use crate::record::{Header, decode};

/// No table has so many titles.
const MOST_TITLES: usize = 1000;

/// Why there is no answer yet.
pub enum Unknown {
    Starved,
    Refused(ReadError),
}

/// Leaves the stretch where the container should start to read.
pub fn detect(stretch: &mut Stretch, settings: &Settings) -> Result<Container, Unknown> {
    let found = match settings.format {
        Some(Format::Assignment | Format::Bare) => None,
        Some(Format::Json) => {
            let is_list = after_margin(stretch)?.starts_with(b"[") && !starts_json(stretch, settings)?;
            (!is_list).then(|| Container::Json(Json::default()))
        }
        Some(Format::Table) | None => under_titles(stretch, settings)?,
    };
    Ok(found.unwrap_or_else(|| Container::Text(Text::default())))
}

/// The table or the JSON that comes before any grid.
fn under_titles(stretch: &mut Stretch, settings: &Settings) -> Result<Option<Container>, Unknown> {
    let is_open = settings.format.is_none();
    let mut header = Header { has_mark: stretch.bytes.starts_with(BYTE_ORDER_MARK), ..Header::default() };
    let (mut rest, mut delimiters, mut titles) = (*stretch, &b"\t;,"[..], 0);
    while titles < MOST_TITLES {
        let mut here = rest;
        if is_open && starts_json(&here, settings)? {
            *stretch = here;
            return Ok(Some(Container::Json(Json::default())));
        }
        let Some(line) = next_line(&mut rest)? else { break };
        if let Some(delimiter @ [b'\t' | b'!'..=b'~']) = line.raw.strip_prefix(b"sep=") {
            (delimiters, header.has_separator_line) = (delimiter, true);
        } else if may_be_header(&line) {
            // A quote that is still open may close on a later line of the header.
            if here.more == More::Coming && here.bytes.len() < 4096 && !Table::has_row(&here, delimiters) {
                return Err(Unknown::Starved);
            }
            if let Some(table) = Table::with_header(&mut here, delimiters, &header, settings)
                && !(is_open && rows_follow(here, &table.header, settings)?)
            {
                *stretch = here;
                return Ok(Some(Container::Table(table)));
            }
        }
        titles += usize::from(!line.is_gap());
        let opens_list = line.code().trim_ascii_end().last().is_some_and(|&last| is_opener(last));
        if opens_list || !(line.is_gap() || is_prose(&line, 9)) {
            break;
        }
    }
    let wants_table = settings.puzzle_column.is_some() || settings.solution_column.is_some() || !is_open;
    if wants_table && !stretch.bytes.trim_ascii().is_empty() {
        let cause = Columns::find(std::iter::empty(), settings, None).err().unwrap_or(Cause::NoColumn(None));
        return Err(Unknown::Refused(cause.at(1)));
    }
    Ok(None)
}

fn may_be_header(line: &Line) -> bool {
    let has_names = !line.is_gap() && line.raw.len() < 1 << 20 && line.code().iter().any(|&byte| is_letter(byte));
    (has_names || line.raw.starts_with(b"\"")) && !has_grid(line, 9)
}

fn has_open_quote(line: &Line) -> bool {
    memchr::memchr_iter(b'"', line.raw).count() % 2 == 1
}

fn next_line<'a>(stretch: &mut Stretch<'a>) -> Result<Option<Line<'a>>, Unknown> {
    match lex::line(stretch, Above::default()) {
        None if stretch.more != More::Nothing => Err(Unknown::Starved),
        line => Ok(line),
    }
}

/// Whether a grid in rows comes first, so that "Puzzle" or "Answer" above it is a title and no header.
fn rows_follow(mut rest: Stretch, header: &Header, settings: &Settings) -> Result<bool, Unknown> {
    let expected = Expected::new(settings);
    for _ in 0..MOST_TITLES {
        let Some(line) = next_line(&mut rest)? else { break };
        if matches!(line.shape, Shape::Empty | Shape::Filler) {
            continue;
        } else if has_open_quote(&line) || has_grid(&line, 9) || (line.raw.starts_with(b"\"") && line.count > 9) {
            break;
        }
        let is_table_row = header.names.len() > 1 && line.raw.contains(&header.delimiter);
        let is_row_of_its_own_size =
            SIDES.contains(&line.count) && !is_table_row && is_row(&line, &Expected { side: line.count, ..expected });
        let starts_grid =
            line.shape == Shape::Rule || is_type(&line, &expected) || (line.rules.is_some() && line.count == 0);
        if starts_grid || is_row(&line, &expected) || is_row_of_its_own_size {
            return Ok(true);
        }
        let has_small_grid = line.code().split(|&byte| byte == b' ').any(|word| word.len() >= 16);
        if is_table_row || has_small_grid || !is_prose(&line, 9) {
            break;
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
                let reader = FieldReader { settings, settled: &Settled::default(), own: None };
                let read = |end| reader.grid(&grid_text(&decode(&inside[..end])));
                let is_record = |end| read(end).is_ok_and(|record| record.puzzle.values().len() > 16);
                or_wait(end.map(|end| is_record(end) || inside[..end].contains(&b'{')), false)
            }
            Err(_) => Err(Unknown::Refused(Cause::TooDeep.at(stretch.line))),
        },
        _ => Ok(false),
    }
}

//! Where a damaged grid ends, which is where `--keep-going` resumes.

use crate::read::grammar::cells::{MOST_WORDS, written};
use crate::read::grammar::expected::Expected;
use crate::read::grammar::lines::*;
use crate::read::grammar::places::{places, width};
use crate::read::grammar::typed::is_type;
use crate::read::lex::characters::{is_blank, is_letter};
use crate::read::lex::words::pieces;
use crate::read::lex::{Line, Shape};
use crate::read::prose::{extent, has_grid, is_numeric, is_prose};
use nom::Parser;
use nom::combinator::opt;

/// A line with more values is no row, even of a size that we do not have.
pub const WIDEST_ROW: usize = 40;

pub struct Row<'a> {
    pub line: &'a Line<'a>,
    pub values: usize,
}

/// The lines that belong to a damaged grid. It ends when it is about whole, or where something else starts.
pub fn rows(mut input: Lines, is_typed: bool) -> Parsed<Vec<Row>> {
    let (expected, side, area) = (input.expected, input.expected.side, input.expected.area());
    let (mut rows, mut total) = (Vec::<Row>::new(), 0);
    while let (rest, Some(line)) = opt(next_line).parse(input)? {
        let is_column = rows.iter().all(|row| row.values == 1);
        // Until there has been a whole row, a lone 1 or 2 is a value.
        let wants_values = is_column || (is_typed && rows.iter().all(|row| row.values != side));
        let starts_record = (is_type(line, expected) && !wants_values) || (line.count >= area && total > 1);
        // Without a type, an empty line ends a grid, unless it parts two bands.
        let is_in_band = rows.len() % side.isqrt() != 0 || rows.len() >= side;
        let is_parted = !is_typed && is_in_band && input.up_to(rest).iter().any(|line| line.shape == Shape::Empty);
        if !rows.is_empty() && (starts_record || is_parted || line.rules.is_some() || !may_be_row(line, expected)) {
            break;
        }
        let places = sheet_row(line, side).filter(|_| !is_typed);
        let values = places.as_ref().map_or_else(|| count_values(line, side), Vec::len);
        // A sheet's line is one row, however wide it is.
        (input, total) = (rest, total + if places.is_some() { side } else { values });
        rows.push(Row { line, values });
        let is_about_whole = !is_typed && !is_column && rows.len() >= side && total + side / 2 >= area;
        if is_about_whole || values > WIDEST_ROW.max(area / 2) || total >= area + usize::from(is_typed || is_column) {
            break;
        }
    }
    Ok((input, rows))
}

/// Inside a grid, a number, a word of about a row's length, or a character or two is a spoiled row.
fn may_be_row(line: &Line, expected: &Expected) -> bool {
    let (side, (groups, length)) = (expected.side, extent(line));
    let is_name = pieces(line.code()).flatten().all(|&byte| is_letter(byte));
    let is_spoiled = is_numeric(line) || length <= 2 || (groups == 1 && length.abs_diff(side) <= 1 && !is_name);
    match line.shape {
        Shape::Words => !has_grid(line, side) && (is_spoiled || !is_prose(line, side)),
        _ => expected.is_strict(),
    }
}

fn count_values(line: &Line, side: usize) -> usize {
    let mut cells = Vec::new();
    if is_compact(line) {
        extent(line).1
    } else if line.count != side && written(line, side, &mut cells).is_some() {
        cells.len()
    } else {
        line.count.min(MOST_WORDS)
    }
}

/// The places of a row whose blanks have no symbol. It may have too many fields, or one too few.
pub fn sheet_row<'a>(line: &'a Line, side: usize) -> Option<Vec<&'a [u8]>> {
    let has_few_digits = line.count < side - 1
        && !line.is_listed
        && line.singles().is_some_and(|cells| !cells.iter().any(|&cell| is_blank(cell)));
    places(line, side).or_else(|| places(line, width(line)).filter(|places| has_few_digits && places.len() >= side - 1))
}

/// Whether its cells touch.
pub fn is_compact(line: &Line) -> bool {
    let (groups, length) = extent(line);
    groups <= 3 && length > 2 * groups && !pieces(line.code()).any(|piece| matches!(piece, b"null" | b"None"))
}

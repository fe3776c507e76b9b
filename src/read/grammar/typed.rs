//! The assignment format: a type, then the values in any arrangement.
//!
//! ```text
//! 1
//! 0 0 2 4 0 5 8 0 0
//! 0 4 1 8 0 0 0 2 0
//! ...
//! ```

use super::aligned::aligned;
use super::cells::{written, written_in};
use super::expected::Expected;
use super::lines::*;
use super::places::places;
use super::reading::Reading;
use crate::read::lex::Line;
use crate::read::lex::characters::is_space;
use crate::read::lex::words::{grid_words, number, word, words};
use crate::record::Kind;
use nom::Parser;
use nom::combinator::{map_opt, not, opt, peek, verify};
use nom::sequence::terminated;

pub fn typed(input: Lines) -> Parsed<Reading> {
    (kind, values).map(|(kind, reading)| Reading { declared: Some(kind), ..reading }).parse(input)
}

/// A 1 or 2 at the start of a line, unless it is a grid's first cell or a line's id. The line stays for `values`.
fn kind(input: Lines) -> Parsed<Kind> {
    let expected = input.expected;
    let is_row_or_grid = |line: &Line| line.count == expected.side || line.count == expected.area();
    let line = verify(next_line, |line: &Line| !line.is_listed && (expected.is_strict() || !is_row_or_grid(line)));
    let first_word = map_opt(line, |line| expected.kind(line.words().next()?));
    terminated(peek(first_word), (not(at_hand(aligned)), not(numbering))).parse(input)
}

/// As many values as the grid has cells, from the type's line on. They end with a line.
fn values(input: Lines) -> Parsed<Reading> {
    let expected = input.expected;
    let (mut rest, first) = next_line(input)?;
    let mut cells = beside_type(first, expected).ok_or(NO_FIT)?;
    let mut rows = Vec::from_iter((!cells.is_empty()).then_some(Row { line: first.number, width: cells.len() + 1 }));
    while cells.len() < expected.area() {
        let ((after, line), before) = (next_line(rest)?, cells.len());
        // After a whole row, a lone 1 or 2 starts the next record. So no record borrows from the next.
        require(!(is_type(line, expected) && rows.iter().any(|row| row.width == expected.side)))?;
        under_type(line, expected, &mut cells).ok_or(NO_FIT)?;
        rows.push(Row { line: line.number, width: cells.len() - before });
        rest = after;
    }
    // Any arrangement is 9x9. Another side must show, as one line or as a square with no further row.
    if expected.needs_proof() && rows.len() > 1 {
        require(rows.iter().all(|row| row.width == expected.side))?;
        not(at_hand(verify(any_line, |line: &Line| line.count == expected.side))).parse(rest)?;
    }
    let reading = expected.read(cells, first.number).ok_or(NO_FIT)?;
    Ok((rest, Reading { warning: uneven(&rows, expected), ..reading }))
}

/// A line that has values, and how many.
struct Row {
    line: u64,
    width: usize,
}

/// Whether the line is a type and nothing else. A spreadsheet pads it with empty fields.
pub fn is_type(line: &Line, expected: &Expected) -> bool {
    line.count == 1 && !line.is_listed && line.rules.is_none() && line.words().all(|word| expected.kind(word).is_some())
}

/// The cells after a type on its line: none, a grid as one word, or some values.
fn beside_type(line: &Line, expected: &Expected) -> Option<Vec<u8>> {
    let (after, mut cells) = (word(line.code()).ok()?.0, Vec::with_capacity(expected.area()));
    match words(after).next() {
        None => is_type(line, expected).then_some(())?,
        Some(grid) if grid.len() == expected.area() => {
            let is_alone = line.count == 2 && is_space(after[0]) && after.trim_ascii_start().starts_with(grid);
            is_alone.then(|| cells.extend(grid))?;
        }
        Some(_) if line.rules.is_some() || places(line, expected.side).is_some() => return None,
        Some(_) => written_in(after, expected.side, &mut cells)?,
    }
    Some(cells)
}

/// Adds the cells of a later line. After a type, a blank needs a symbol.
fn under_type(line: &Line, expected: &Expected, cells: &mut Vec<u8>) -> Option<()> {
    let code = line.code().trim_ascii();
    if line.count == 1 && code.len() == expected.area() && line.rules.is_none() {
        cells.extend(code);
        return Some(());
    }
    let has_empty_place = (2..expected.side).contains(&line.count) && places(line, expected.side).is_some();
    if has_empty_place { None } else { written(line, expected.side, cells) }
}

/// The warning for rows of different lengths.
fn uneven(rows: &[Row], expected: &Expected) -> Option<String> {
    rows.iter().find(|row| row.width != rows[0].width)?;
    let (Row { line, width }, area) = (rows.iter().find(|row| row.width != expected.side)?, expected.area());
    Some(format!("the rows are uneven (line {line} has {width} values); the {area} values are read in order"))
}

/// Lines such as `1 GRID`, `2 GRID`, whose numbers count on and so are the user's ids.
fn numbering(input: Lines) -> Parsed<()> {
    let (rest, first) = numbered_grid(input)?;
    if input.expected.past.has_note {
        return Ok((rest, ()));
    }
    let counts_on = match (first, opt(numbered_grid).parse(rest)?) {
        // A puzzle and then a solution have types, unless a third line counts on.
        ((1, false), (rest, Some((2, true)))) => matches!(opt(numbered_grid).parse(rest)?.1, Some((3, _))),
        ((number, _), (_, next)) => next.is_some_and(|(next, _)| next == number + 1),
    };
    require(counts_on).map(|()| (rest, ()))
}

/// The number in front of a one-line grid, and whether the grid is full.
fn numbered_grid(input: Lines) -> Parsed<(usize, bool)> {
    let read = |line: &Line| {
        let grid = grid_words(line.code(), input.expected.side).next()?;
        let is_full = input.expected.read(grid.to_vec(), line.number).is_some_and(|grid| grid.is_full());
        Some((number(line.words().next()?)?, is_full))
    };
    at_hand(map_opt(next_line, read)).parse(input)
}

//! A grid without a type, one row a line.
//!
//! ```text
//! rows = header? body
//! body = written | pencilled | sheet | labelled | inset
//! ```

use super::cells::{self, after_label, count_up, counts_columns, marks};
use super::expected::Expected;
use super::lines::*;
use super::places::{cells_of, places, width};
use super::reading::{EMPTY_PLACE, Reading};
use super::stack::{Stack, stack};
use super::typed::is_type;
use crate::DigitSet;
use crate::read::lex::characters::is_blank;
use crate::read::lex::words::words;
use crate::read::lex::{Line, Shape};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, not, opt, verify};
use nom::multi::count;
use nom::sequence::{preceded, terminated};

pub fn rows(input: Lines) -> Parsed<Reading> {
    alt((under_header, body)).parse(input)
}

fn body(input: Lines) -> Parsed<Reading> {
    alt((preceded(gaps, alt((written, pencilled))), sheet, labelled, preceded(gaps, inset))).parse(input)
}

/// A header is no row where the grid is whole without it, and no row is left over.
fn under_header(input: Lines) -> Parsed<Reading> {
    let (rest, header) = header(input)?;
    let mut grid = terminated(body, no_more_rows).map(|reading| Reading { has_labels: true, ..reading });
    // One that could be a row is taken for one, if the input pauses where that grid would end.
    let may_be_row = is_row(header, input.expected) && !input.expected.past.has_labels;
    if may_be_row { at_hand(grid).parse(rest) } else { grid.parse(rest) }
}

/// A line that has a Markdown rule under it, or that counts the columns.
fn header(input: Lines<'_>) -> Parsed<'_, &Line<'_>> {
    let (rest, line) = verify(next_line, Line::has_only_words).parse(input)?;
    let (rest, rule) = opt(verify(any_line, |line: &Line| line.shape == Shape::HeaderRule)).parse(rest)?;
    require(rule.is_some() || counts_columns(line, input.expected.side))?;
    Ok((rest, line))
}

/// Every cell has a symbol.
fn written(input: Lines) -> Parsed<Reading> {
    let (rest, rows) = stack(input, |line, cells| cells::written(line, input.expected.side, cells))?;
    Ok((rest, rows.read(input.expected).ok_or(NO_FIT)?))
}

/// Every cell has pencil marks.
fn pencilled(input: Lines) -> Parsed<Reading> {
    let side = input.expected.side;
    let row = |line: &Line, cells: &mut Vec<DigitSet>| {
        (line.count == side && line.has_only_words()).then_some(())?;
        words(line.values()).try_for_each(|word| marks(word, side).map(|marks| cells.push(marks)))
    };
    let (rest, Stack { cells, line, mut warning }) = stack(input, row)?;
    if cells.iter().filter(|marks| marks.len() > 1).count() == 1 {
        warning = Some("one cell has several digits; they are read as pencil marks in an empty cell".into());
    }
    Ok((rest, Reading { warning, ..Reading::of_marks(cells, line) }))
}

/// Rows with empty places. An empty row above them is a margin where the grid is whole without it.
fn sheet(input: Lines) -> Parsed<Reading> {
    let (below, margin) = gaps(input)?;
    let is_empty_row = |line: &Line| places(line, input.expected.side).is_some_and(|row| row.concat().is_empty());
    let Some(top) = margin.iter().position(is_empty_row) else { return placed(below) };
    let starts = (top..=margin.len()).filter(|&start| margin.get(start).is_none_or(is_empty_row));
    let mut fits = each_fit(starts.map(|start| input.skip(start)), terminated(placed, no_more_rows))?;
    match &fits[..] {
        [] => placed(input.skip(top)),
        [_] => Ok(fits.remove(0)),
        // An empty grid, as `sudoku-show` prints it.
        [(_, first), ..] if margin[top].shape == Shape::Empty && first.is_empty() => Ok(fits.remove(0)),
        // Otherwise only a Markdown rule can show which empty row is none of the grid's.
        _ => fits.pop().filter(|_| margin.iter().any(|line| line.shape == Shape::HeaderRule)).ok_or(NO_FIT),
    }
}

fn placed(input: Lines) -> Parsed<Reading> {
    let expected = input.expected;
    let (rest, rows) = stack(input, |line, cells| placed_row(line, expected.side, cells))?;
    // A first row that holds only a 1 or 2 is a damaged record's type, unless all shows it to be a row.
    let (first, others) = rows.cells.split_at(expected.side);
    if expected.kind(first.trim_ascii_end()).is_some() {
        require(others.contains(&EMPTY_PLACE) && !others.iter().any(|&cell| is_blank(cell)))?;
        let just_one_more_row = (further_row, not(further_row));
        not(just_one_more_row).parse(rest)?;
    }
    let reading = rows.read(expected).ok_or(NO_FIT)?;
    // With empty fields around it, a 9x9 grid has the shape of a larger one.
    let may_be_classic = reading.values.iter().all(|&value| value <= 9) && width(&input.rest[0]) > 1;
    require(!(expected.is_guess && expected.side > 9 && may_be_classic)).map(|()| (rest, reading))
}

/// Rows with one place too many, where the first ones count or are empty.
fn labelled<'a>(input: Lines<'a>) -> Parsed<'a, Reading> {
    let (expected, side, mut labels) = (input.expected, input.expected.side, Vec::new());
    let row = |line: &'a Line<'a>, cells: &mut Vec<u8>| {
        let (label, row) = match places(line, side + 1).filter(|_| !expected.needs_proof()) {
            Some(places) => (places[0], cells_of(&places[1..], side)?),
            None => after_label(line, side)?,
        };
        labels.push(label);
        cells.extend(row);
        (count_up(&labels) || labels.concat().is_empty()).then_some(())
    };
    let (below, margin) = gaps(input)?;
    let (rest, rows) = stack(below, row)?;
    // With an empty row at each end, either could be the grid's.
    let ends_empty = rows.cells[side * (side - 1)..].trim_ascii().is_empty() && labels.concat().is_empty();
    require(!(ends_empty && margin.last().is_some_and(|line| places(line, side + 1).is_some())))?;
    // One more such row shows a damaged grid of the next size.
    not(at_hand(verify(any_line, |line: &Line| expected.needs_proof() && line.count == side + 1))).parse(rest)?;
    Ok((rest, rows.read(expected).ok_or(NO_FIT)?))
}

/// Rows of a wider sheet. The grid's outer rows and columns must each have a digit, to show where it lies.
fn inset(input: Lines) -> Parsed<Reading> {
    let ((_, first), expected, side) = (any_line(input)?, input.expected, input.expected.side);
    let width = width(first);
    require(width > side && !expected.needs_proof() && !is_type(first, expected))?;
    let row = || map_opt(any_line, |line| cells_of(&places(line, width)?, side));
    let is_used = |cells: &[u8]| cells.iter().any(|&cell| cell != EMPTY_PLACE);
    let (rest, rows) = terminated(count(row(), side), not(at_hand(verify(row(), is_used)))).parse(input)?;
    let used: Vec<usize> = (0..width).filter(|&column| rows.iter().any(|row| row[column] != EMPTY_PLACE)).collect();
    let left = *used.first().ok_or(NO_FIT)?;
    require(used.last() == Some(&(left + side - 1)) && is_used(&rows[side - 1]))?;
    let cells = rows.iter().flat_map(|row| &row[left..left + side]).copied().collect();
    Ok((rest, Stack { cells, line: first.number, warning: None }.read(expected).ok_or(NO_FIT)?))
}

/// A row that is there already, on the very next line.
pub fn further_row(input: Lines<'_>) -> Parsed<'_, &Line<'_>> {
    at_hand(verify(any_line, |line: &Line| is_row(line, input.expected))).parse(input)
}

/// No further row follows, even under one drawn line, unless it is the next grid's header.
fn no_more_rows(input: Lines) -> Parsed<()> {
    let is_drawn = input.rest.first().is_some_and(|line| line.shape == Shape::Rule && line.count > 0);
    let left_over = verify(further_row, |line: &Line| !counts_columns(line, input.expected.side));
    not(left_over).parse(input.skip(is_drawn.into()))?;
    Ok((input, ()))
}

/// Whether the line is a row with something in it.
pub fn is_row(line: &Line, expected: &Expected) -> bool {
    let mut cells = Vec::new();
    line.count > 0
        && placed_row(line, expected.side, &mut cells).is_some()
        && cells.len() == expected.side
        && cells.iter().all(|&cell| expected.allows(cell))
}

/// Adds the cells of a row whose empty places are blanks, if it has any.
fn placed_row(line: &Line, side: usize, cells: &mut Vec<u8>) -> Option<()> {
    match places(line, side).and_then(|places| cells_of(&places, side)) {
        Some(row) => cells.extend(row),
        None => cells::written(line, side, cells)?,
    }
    Some(())
}

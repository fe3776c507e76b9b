//! A grid without a type, one row a line.
//!
//! ```text
//! rows = header? body
//! body = written | pencilled | sheet | labelled
//! ```

use super::cells::{self, after_label, count_up, counts_columns, marks};
use super::expected::Expected;
use super::lines::*;
use super::places::{cells_of, places};
use super::reading::{EMPTY_PLACE, Reading};
use crate::DigitSet;
use crate::read::lex::characters::is_blank;
use crate::read::lex::words::words;
use crate::read::lex::{Line, Shape};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, opt, verify};
use nom::sequence::{preceded, terminated};

pub fn rows(input: Lines) -> Parsed<Reading> {
    alt((under_header, body)).parse(input)
}

fn body(input: Lines) -> Parsed<Reading> {
    alt((preceded(gaps, alt((written, pencilled))), sheet, preceded(gaps, labelled))).parse(input)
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
    let (rest, line) = verify(next_line, Line::is_plain).parse(input)?;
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
        (line.count == side && line.is_plain()).then_some(())?;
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
    Ok((rest, rows.read(expected).ok_or(NO_FIT)?))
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
    let (rest, rows) = stack(input, row)?;
    // One more such row shows a damaged grid of the next size.
    not(at_hand(verify(any_line, |line: &Line| expected.needs_proof() && line.count == side + 1))).parse(rest)?;
    Ok((rest, rows.read(expected).ok_or(NO_FIT)?))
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

/// The cells of a grid's rows, the line of the first, and a doubt about them.
struct Stack<T> {
    cells: Vec<T>,
    line: u64,
    warning: Option<String>,
}

/// As many rows as the side, with gaps between the bands or after every row. `row` adds a line's cells.
#[inline]
fn stack<'a, T>(
    mut input: Lines<'a>,
    mut row: impl FnMut(&'a Line<'a>, &mut Vec<T>) -> Option<()>,
) -> Parsed<'a, Stack<T>> {
    let (&Expected { side, has_regions, .. }, first) = (input.expected, any_line(input)?.1.number);
    // Bit n of the gaps is set if an empty line or a drawn one follows the first n rows.
    let (mut cells, mut rows, mut gaps) = (Vec::with_capacity(side * side), 0, 0u32);
    while rows < side {
        let line;
        (input, line) = any_line(input)?;
        if row(line, &mut cells).is_some() {
            rows += 1;
            require(cells.len() == rows * side)?;
            continue;
        }
        require(line.is_gap() && rows > 0)?;
        let may_stand_anywhere = match line.shape {
            Shape::Rule => has_regions,
            Shape::HeaderRule => gaps == 0,
            shape => shape == Shape::Filler,
        };
        gaps |= u32::from(!may_stand_anywhere) << rows;
        // An odd gap before the last row shows that a row is missing.
        require(rows + 1 < side || odd_gap(gaps, side).is_none())?;
    }
    let doubt = |rows| format!("this grid has a gap after {rows} of its rows; it is read as one grid");
    Ok((input, Stack { cells, line: first, warning: odd_gap(gaps, side).map(doubt) }))
}

/// After how many rows the last gap stands that fits no pattern.
fn odd_gap(gaps: u32, side: usize) -> Option<usize> {
    let places = || (1..side).filter(move |rows| gaps >> rows & 1 != 0);
    let parts_bands = |band: usize| side.is_multiple_of(band) && places().all(|rows| rows % band == 0);
    if gaps == 0 || (2..side).all(|rows| gaps >> rows & 1 != 0) || (2..side).any(parts_bands) {
        return None;
    }
    places().rfind(|rows| rows % side.isqrt() != 0)
}

impl Stack<u8> {
    fn read(self, expected: &Expected) -> Option<Reading> {
        let is_mixed = self.cells.contains(&EMPTY_PLACE) && self.cells.iter().any(|&cell| is_blank(cell));
        let mut reading = Reading { warning: self.warning, ..expected.read(self.cells, self.line)? };
        if is_mixed && reading.symbols.first != b'0' {
            reading.warning = Some("this grid has both blank symbols and empty places; each is read as a blank".into());
        }
        // Sixteen lines of sixteen symbols with none above 4 are as many 4x4 grids.
        let is_of_small_grids = || matches!(reading.values.iter().max(), Some(1..=4));
        (!(expected.is_guess && expected.side == 16 && is_of_small_grids())).then_some(reading)
    }
}

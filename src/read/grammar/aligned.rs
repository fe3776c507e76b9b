//! A grid whose blanks are spaces, and whose rows may have lost their trailing ones.
//!
//! Its digits stand in evenly spaced columns, or in just as many as its side, and some row has a gap inside.

use super::cells::cell;
use super::expected::Expected;
use super::lines::*;
use super::reading::{EMPTY_PLACE, Reading};
use crate::read::lex::characters::is_blank;
use crate::read::lex::words::words;
use crate::read::lex::{Line, Shape};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, peek, verify};
use nom::multi::count;
use nom::sequence::{preceded, terminated};

/// A row's digits, each with the column that it ends in.
type Row = Vec<(usize, u8)>;

pub fn aligned(input: Lines) -> Parsed<Reading> {
    preceded(peek(preceded(gaps, row)), alt((at_hand(spaced_out), close_set))).parse(input)
}

/// Rows with an empty line after each one, or after each band.
fn spaced_out(input: Lines) -> Parsed<Reading> {
    let ((start, _), side) = (gaps(input)?, input.expected.side);
    let (rest, rows) = count(preceded(gaps, row), side).parse(start)?;
    let lines = start.up_to(rest);
    let is_parted = |rows: usize| lines.iter().enumerate().all(|(at, line)| line.is_gap() == (at % (rows + 1) == rows));
    require(is_parted(1) || is_parted(side.isqrt()))?;
    no_more_rows(rest)?;
    Ok((rest, in_columns(&rows, lines, input.expected).ok_or(NO_FIT)?))
}

/// Here an empty line is a row. Where that leaves a choice, one empty line parts two grids, as `sudoku-show` has it.
fn close_set(input: Lines) -> Parsed<Reading> {
    let ((_, margin), expected) = (gaps(input)?, input.expected);
    let empty = margin.iter().rev().take(expected.side - 1).take_while(|line| line.shape == Shape::Empty).count();
    let parts_grids = |line: &Line| expected.past.line_below == Some(line.number);
    let starts = (margin.len() - empty..=margin.len()).filter(|&start| !margin.get(start).is_some_and(parts_grids));
    let fits = each_fit(starts.map(|start| input.skip(start)), every_line_a_row)?;
    let doubt = "the empty line here is read as the first row; write blanks as dots to leave no doubt";
    let warning = (fits.len() > 1).then(|| doubt.to_owned());
    let (rest, reading) = fits.into_iter().next().ok_or(NO_FIT)?;
    Ok((rest, Reading { warning, ..reading }))
}

fn every_line_a_row(input: Lines) -> Parsed<Reading> {
    let (rest, rows) = terminated(count(row, input.expected.side), no_more_rows).parse(input)?;
    // Where the trailing spaces are still there, an empty row has them too.
    let lines = input.up_to(rest);
    require(!(lines.iter().any(is_padded) && lines.iter().any(|line| line.text.is_empty())))?;
    Ok((rest, in_columns(&rows, lines, input.expected).ok_or(NO_FIT)?))
}

/// A line of only digits and spaces.
fn row(input: Lines) -> Parsed<Row> {
    let ((rest, line), expected) = (any_line(input)?, input.expected);
    require(line.count <= expected.side && line.text.len() < 200)?;
    require(line.text.iter().all(|&byte| byte == b' ' || byte.is_ascii_alphanumeric()))?;
    let digit = |word| cell(word, expected.side).filter(|&cell| !is_blank(cell) && expected.allows(cell));
    // Up to 9x9, digits that touch are not one number.
    let digits = words(&line.text).flat_map(|word| word.chunks(if expected.side > 9 { 2 } else { 1 }));
    let row: Option<Row> = digits.map(|word| Some((line.place(word).end - 1, digit(word)?))).collect();
    Ok((rest, row.ok_or(NO_FIT)?))
}

fn no_more_rows(input: Lines) -> Parsed<()> {
    not(at_hand(verify(row, |digits: &Row| !digits.is_empty()))).parse(input)
}

fn is_padded(line: &Line) -> bool {
    line.text.ends_with(b" ")
}

/// The grid, if its digits show where its columns are.
fn in_columns(rows: &[Row], lines: &[Line], expected: &Expected) -> Option<Reading> {
    let (side, mut columns) = (expected.side, Vec::from_iter(rows.iter().flatten().map(|digit| digit.0)));
    columns.sort_unstable();
    columns.dedup();
    if columns.len() != side {
        // An empty column at the left cannot be told from an indent, so none is allowed for.
        let left = *columns.first().filter(|_| !expected.is_guess)?;
        let step = (2..=8).rfind(|step| columns.iter().all(|column| (column - left) % step == 0))?;
        columns = (left % step..).step_by(step).take(side).collect();
    } else if expected.needs_proof() {
        // A 9x9 grid with an empty column, or with a number out of line, is no grid of another size.
        let is_tight = side > 9 && columns.windows(2).any(|pair| pair[1] - pair[0] < 3);
        (!is_tight && !lines.iter().any(is_padded)).then_some(())?;
    }
    let mut cells = vec![EMPTY_PLACE; expected.area()];
    for (cells, row) in cells.chunks_mut(side).zip(rows) {
        for (column, digit) in row {
            cells[columns.binary_search(column).ok()?] = *digit;
        }
    }
    let has_gap = cells.chunks(side).any(|row| row.trim_ascii().contains(&EMPTY_PLACE));
    has_gap.then(|| expected.read(cells, lines[0].number))?
}

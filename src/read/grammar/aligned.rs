//! A grid whose blanks are spaces, and whose rows may have lost their trailing ones.
//!
//! Its digits stand in evenly spaced columns, or in just as many as its side, and some row has a gap inside.

use super::cells::cell;
use super::expected::{EMPTY_PLACE, Expected, Reading};
use super::lines::*;
use crate::read::lex::words::{is_blank, words};
use crate::read::lex::{Line, Shape};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, not, peek, verify};
use nom::multi::count;
use nom::sequence::{preceded, terminated};

/// A row's digits, each with the column that it ends in.
type Row = Vec<(usize, u8)>;

pub fn aligned<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    let first_row = peek(preceded(gaps, row(expected)));
    preceded(first_row, alt((at_hand(spaced_out(expected)), close_set(expected))))
}

/// Rows with an empty line after each one, or after each band.
fn spaced_out<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    move |input| {
        let (start, _) = gaps(input)?;
        let (rest, rows) = count(preceded(gaps, row(expected)), expected.side).parse(start)?;
        let (lines, band) = (start.up_to(rest), expected.side.isqrt());
        let is_parted =
            |rows: usize| lines.iter().enumerate().all(|(at, line)| line.is_gap() == (at % (rows + 1) == rows));
        require(is_parted(1) || is_parted(band))?;
        no_more_rows(expected).parse(rest)?;
        Ok((rest, in_columns(&rows, lines, expected).ok_or(MISFIT)?))
    }
}

/// Here an empty line is a row. Where that leaves a choice, one empty line parts two grids, as `sudoku-show` has it.
fn close_set<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    let grid = move |input: Lines<'a>| {
        let (rest, rows) = terminated(count(row(expected), expected.side), no_more_rows(expected)).parse(input)?;
        // Where the trailing spaces are still there, an empty row has them too.
        let lines = input.up_to(rest);
        require(!(lines.iter().any(is_padded) && lines.iter().any(|line| line.text.is_empty())))?;
        Ok((rest, in_columns(&rows, lines, expected).ok_or(MISFIT)?))
    };
    move |input: Lines<'a>| {
        let (_, margin) = gaps(input)?;
        let empty = margin.iter().rev().take(expected.side - 1).take_while(|line| line.shape == Shape::Empty).count();
        let parts_grids = |line: &Line| expected.past.end.is_some_and(|(end, _)| line.number == end + 1);
        let starts = (margin.len() - empty..=margin.len()).filter(|&start| !margin.get(start).is_some_and(parts_grids));
        let fits = each_fit(starts.map(|start| input.skip(start)), grid)?;
        let doubt = "the empty line here is read as the first row; write blanks as dots to leave no doubt";
        let warning = (fits.len() > 1).then(|| doubt.to_owned());
        let (rest, reading) = fits.into_iter().next().ok_or(MISFIT)?;
        Ok((rest, Reading { warning, ..reading }))
    }
}

/// A line of only digits and spaces.
fn row<'a>(expected: Expected) -> impl Parse<'a, Row> {
    map_opt(any_line, move |line: &Line| {
        let is_plain = line.count <= expected.side && line.text.len() < 200;
        let is_plain = is_plain && line.text.iter().all(|&byte| byte == b' ' || byte.is_ascii_alphanumeric());
        let digit = |word| cell(word, expected.side).filter(|&cell| !is_blank(cell) && expected.allows(cell));
        // Up to 9x9, digits that touch are not one number.
        let digits = words(&line.text).flat_map(|word| word.chunks(if expected.side > 9 { 2 } else { 1 }));
        is_plain.then(|| digits.map(|word| Some((line.place(word).end - 1, digit(word)?))).collect())?
    })
}

fn no_more_rows<'a>(expected: Expected) -> impl Parse<'a, ()> {
    not(at_hand(verify(row(expected), |digits: &Row| !digits.is_empty())))
}

fn is_padded(line: &Line) -> bool {
    line.text.ends_with(b" ")
}

fn in_columns(rows: &[Row], lines: &[Line], expected: Expected) -> Option<Reading> {
    let (side, mut columns) = (expected.side, Vec::from_iter(rows.iter().flatten().map(|digit| digit.0)));
    columns.sort_unstable();
    columns.dedup();
    if columns.len() != side {
        // An empty column at the left cannot be told from an indent, so none is allowed for.
        let left = *columns.first().filter(|_| !expected.is_guess)?;
        let step = (2..=8).rfind(|step| columns.iter().all(|column| (column - left) % step == 0))?;
        columns = (left % step..).step_by(step).take(side).collect();
    } else if expected.is_guess && side != 9 {
        // A 9x9 grid with an empty column, or with a number out of line, is no grid of another size.
        let is_tight = side > 9 && columns.windows(2).any(|pair| pair[1] - pair[0] < 3);
        (!is_tight && !lines.iter().any(is_padded)).then_some(())?;
    }
    let mut cells = vec![EMPTY_PLACE; expected.area()];
    for (cells, row) in cells.chunks_mut(side).zip(rows) {
        row.iter().try_for_each(|(column, digit)| columns.binary_search(column).ok().map(|at| cells[at] = *digit))?;
    }
    let has_gap = cells.chunks(side).any(|row| row.trim_ascii().contains(&EMPTY_PLACE));
    has_gap.then(|| expected.read(cells, lines[0].number))?
}

//! A grid whose blanks are spaces, and whose rows may have lost their trailing ones.
//!
//! Its digits stand in evenly spaced columns, and some row has a gap inside.

use super::cells::cell;
use super::expected::{EMPTY_PLACE, Expected, Reading};
use super::lex::{Line, Shape};
use super::lines::*;
use super::words::{is_blank, words};
use nom::Parser;
use nom::combinator::{map_opt, not, opt, verify};
use nom::multi::count;
use nom::sequence::terminated;

/// An empty line may be a row. Where that leaves a choice, one empty line parts two grids, as `sudoku-show` has it.
pub(super) fn aligned<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    move |input: Lines<'a>| {
        let (below, margin) = gaps(input)?;
        verify(any_line, |line: &Line| digits(line, expected).is_some()).parse(below)?;
        let empty = margin.iter().rev().take(expected.side - 1).take_while(|line| line.shape == Shape::Empty).count();
        let parts_grids = |line: &Line| expected.past.end.is_some_and(|(end, _)| line.number == end + 1);
        let mut fitting = Vec::new();
        for start in (margin.len() - empty..=margin.len()).filter(|&start| !margin.get(start).is_some_and(parts_grids))
        {
            let start = input.skip(start);
            let parsed = if fitting.is_empty() {
                opt(grid(expected)).parse(start)
            } else {
                opt(at_hand(grid(expected))).parse(start)
            };
            let (rest, found) = parsed?;
            fitting.extend(found.map(|reading| (rest, reading)));
        }
        let doubt = "the empty line here is read as the first row; write blanks as dots to leave no doubt";
        let warning = (fitting.len() > 1).then(|| doubt.to_owned());
        let (rest, reading) = fitting.into_iter().next().ok_or(MISFIT)?;
        Ok((rest, Reading { warning, ..reading }))
    }
}

fn grid<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    let row = move || map_opt(any_line, move |line: &Line| digits(line, expected));
    let left_over = at_hand(verify(row(), |digits: &Vec<_>| !digits.is_empty()));
    let mut rows = terminated(count(row(), expected.side), not(left_over));
    move |input: Lines<'a>| {
        let (rest, rows) = rows.parse(input)?;
        // Where the trailing spaces are still there, an empty row has them too.
        let lines = || input.up_to(rest).iter().map(|line| &line.text);
        require(!(lines().any(|text| text.ends_with(b" ")) && lines().any(|text| text.is_empty())))?;
        require(!expected.is_guess || expected.side == 9 || !lines().any(|text| text.ends_with(b" ")))?;
        let reading = in_columns(&rows, expected).and_then(|cells| expected.read(cells, input.rest[0].number));
        Ok((rest, reading.ok_or(MISFIT)?))
    }
}

/// The digits of a line that has only digits and spaces, each with the column that it ends in.
fn digits(line: &Line, expected: Expected) -> Option<Vec<(usize, u8)>> {
    let is_plain =
        line.count <= expected.side && line.text.iter().all(|byte| *byte == b' ' || byte.is_ascii_alphanumeric());
    let digit = |word| cell(word, expected.side).filter(|&cell| !is_blank(cell) && expected.allows(cell));
    is_plain.then(|| words(&line.text).map(|word| Some((line.place(word).end - 1, digit(word)?))).collect())?
}

fn in_columns(rows: &[Vec<(usize, u8)>], expected: Expected) -> Option<Vec<u8>> {
    let columns = || rows.iter().flatten().map(|digit| digit.0);
    let (side, left, right) = (expected.side, columns().min()?, columns().max()?);
    let step = (2..=8).rfind(|step| columns().all(|column| (column - left) % step == 0))?;
    // An indent cannot be told from an empty first column, unless every column has a digit.
    let spans_all = (right - left) / step + 1 == side;
    let start = if spans_all { left } else { left % step };
    let has_gap = rows.iter().any(|row| row.windows(2).any(|pair| pair[1].0 - pair[0].0 > step));
    if !has_gap || (right - start) / step >= side || (expected.is_guess && !spans_all) {
        return None;
    }
    let mut cells = vec![EMPTY_PLACE; expected.area()];
    for (cells, row) in cells.chunks_mut(side).zip(rows) {
        row.iter().for_each(|&(column, digit)| cells[(column - start) / step] = digit);
    }
    Some(cells)
}

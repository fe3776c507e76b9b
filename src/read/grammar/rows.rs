//! A grid without a type, one row a line.
//!
//! ```text
//! rows = header? body
//! body = written | pencilled | sheet | labelled
//! ```

use super::cells::{after_label, cells_of, count_up, counts_columns, marks, places, written};
use super::expected::{EMPTY_PLACE, Expected, Reading};
use super::lines::*;
use crate::DigitSet;
use crate::read::lex::words::{is_blank, words};
use crate::read::lex::{Line, Shape};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, verify};
use nom::sequence::{preceded, terminated};

pub fn rows<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    alt((under_header(expected), body(expected)))
}

fn body<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    let in_words = stack(expected, move |line, cells| written(line, expected.side, cells));
    let in_words = in_words.map_opt(move |rows| read(rows, expected));
    alt((preceded(gaps, alt((in_words, pencilled(expected)))), sheet(expected), labelled(expected)))
}

/// A line that counts the columns, or that has a Markdown rule under it.
fn header<'a>(expected: Expected) -> impl Parse<'a, &'a Line<'a>> {
    let line = || verify(next_line, |line: &Line| line.shape == Shape::Words && line.rules.is_none());
    let rule = verify(any_line, |line: &Line| line.shape == Shape::HeaderRule);
    alt((terminated(line(), rule), verify(line(), move |line: &Line| counts_columns(line, expected.side))))
}

/// A header is no row where the grid is whole without it, and no row is left over.
fn under_header<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    move |input| {
        let (rest, header) = header(expected).parse(input)?;
        let mut grid = terminated(body(expected), last_row(expected));
        let waits = expected.past.has_labels || !is_row(header, expected);
        let (rest, reading) = if waits { grid.parse(rest) } else { at_hand(grid).parse(rest) }?;
        Ok((rest, Reading { has_labels: true, ..reading }))
    }
}

/// No further row follows, unless it is the next grid's header.
fn last_row<'a>(expected: Expected) -> impl Parse<'a, ()> {
    move |input: Lines<'a>| {
        let rules = input.rest.iter().take(1).filter(|line| line.shape == Shape::Rule && line.count > 0).count();
        let is_left_over = |line: &Line| is_row(line, expected) && !counts_columns(line, expected.side);
        not(at_hand(verify(any_line, is_left_over))).parse(input.skip(rules)).map(|_| (input, ()))
    }
}

/// Whether the line is a row with something in it.
pub fn is_row(line: &Line, expected: Expected) -> bool {
    let mut cells = Vec::new();
    line.count > 0
        && placed_row(line, expected.side, &mut cells).is_some()
        && cells.len() == expected.side
        && cells.iter().all(|&cell| expected.allows(cell))
}

/// The cells of a grid's rows, the line of the first, and a doubt about them.
struct Stack<T> {
    cells: Vec<T>,
    line: u64,
    warning: Option<String>,
}

/// As many rows as the side, with gaps between the bands or after every row.
fn stack<'a, T>(
    expected: Expected,
    mut row: impl FnMut(&'a Line<'a>, &mut Vec<T>) -> Option<()>,
) -> impl Parse<'a, Stack<T>> {
    let side = expected.side;
    move |mut input: Lines<'a>| {
        let first = any_line(input)?.1.number;
        // Bit n is set if an empty line or a rule follows the first n rows.
        let (mut cells, mut rows, mut gaps) = (Vec::with_capacity(side * side), 0, 0u32);
        while rows < side {
            let line;
            (input, line) = any_line(input)?;
            if row(line, &mut cells).is_some() {
                rows += 1;
                require(cells.len() == rows * side)?;
            } else {
                require(line.is_gap() && rows > 0)?;
                let is_spacer = match line.shape {
                    Shape::Rule => expected.has_regions,
                    Shape::HeaderRule => gaps == 0,
                    shape => shape == Shape::Filler,
                };
                gaps |= u32::from(!is_spacer) << rows;
                // An odd gap before the last row shows that a row is missing.
                require(rows + 1 < side || odd_gap(gaps, side).is_none())?;
            }
        }
        let doubt = |rows| format!("this grid has a gap after {rows} of its rows; it is read as one grid");
        Ok((input, Stack { cells, line: first, warning: odd_gap(gaps, side).map(doubt) }))
    }
}

/// After how many rows the last gap stands that fits no pattern.
fn odd_gap(gaps: u32, side: usize) -> Option<usize> {
    let places = || (1..side).filter(move |rows| gaps >> rows & 1 != 0);
    let fits = |band: usize| side.is_multiple_of(band) && places().all(|rows| rows % band == 0);
    if gaps == 0 || (2..side).all(|rows| gaps >> rows & 1 != 0) || (2..side).any(fits) {
        return None;
    }
    places().rfind(|rows| rows % side.isqrt() != 0)
}

fn read(Stack { cells, line, warning }: Stack<u8>, expected: Expected) -> Option<Reading> {
    let is_mixed = cells.contains(&EMPTY_PLACE) && cells.iter().any(|&cell| is_blank(cell));
    let mixed = "this grid has both blank symbols and empty places; each is read as a blank";
    let reading = expected.read(cells, line)?;
    // Sixteen lines of sixteen symbols with none above 4 are as many 4x4 grids.
    if expected.is_guess
        && expected.side == 16
        && reading.values.iter().max().is_some_and(|most| (1..=4).contains(most))
    {
        return None;
    }
    Some(Reading {
        warning: (is_mixed && reading.symbols.first != b'0').then(|| mixed.to_owned()).or(warning),
        ..reading
    })
}

/// Pencil marks in every cell. A single digit is a placed one.
fn pencilled<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    let side = expected.side;
    let row = move |line: &Line, cells: &mut Vec<DigitSet>| {
        (line.count == side && line.shape == Shape::Words && line.rules.is_none()).then_some(())?;
        words(line.values()).try_for_each(|word| marks(word, side).map(|marks| cells.push(marks)))
    };
    stack(expected, row).map_opt(move |Stack { cells, line, warning }| {
        let is_slip = cells.iter().filter(|marks| marks.len() > 1).count() == 1;
        let slip = "one cell has several digits; they are read as pencil marks in an empty cell";
        Some(Reading { warning: is_slip.then(|| slip.to_owned()).or(warning), ..with_marks(cells, expected, line)? })
    })
}

/// The reading of every cell's marks.
pub fn with_marks(marks: Vec<DigitSet>, expected: Expected, line: u64) -> Option<Reading> {
    let placed = |marks: &DigitSet| marks.first().filter(|_| marks.len() == 1).map_or(0, |digit| digit.get());
    let values = marks.iter().map(placed).collect();
    Some(Reading { values, marks: Some(marks), ..expected.read(Vec::new(), line)? })
}

/// Adds the cells of a row whose empty places are blanks, if it has any.
fn placed_row(line: &Line, side: usize, cells: &mut Vec<u8>) -> Option<()> {
    match places(line, side).and_then(|places| cells_of(&places, side)) {
        Some(row) => cells.extend(row),
        None => written(line, side, cells)?,
    }
    Some(())
}

/// Rows with empty places. An empty row above them is a margin where the grid is whole without it.
fn sheet<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    move |input: Lines<'a>| {
        let (below, margin) = gaps(input)?;
        let is_empty_row = |line: &Line| places(line, expected.side).is_some_and(|row| row.concat().is_empty());
        let Some(top) = margin.iter().position(is_empty_row) else { return placed(expected).parse(below) };
        let starts = (top..=margin.len()).filter(|&start| margin.get(start).is_none_or(is_empty_row));
        let mut fits =
            each_fit(starts.map(|start| input.skip(start)), terminated(placed(expected), last_row(expected)))?;
        match &fits[..] {
            [] => placed(expected).parse(input.skip(top)),
            [_] => Ok(fits.remove(0)),
            [(_, first), ..] if margin[top].shape == Shape::Empty && first.values.iter().all(|&value| value == 0) => {
                Ok(fits.remove(0))
            }
            _ => fits.pop().filter(|_| margin.iter().any(|line| line.shape == Shape::HeaderRule)).ok_or(MISFIT),
        }
    }
}

fn placed<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    move |input| {
        let (rest, rows) = stack(expected, |line, cells| placed_row(line, expected.side, cells)).parse(input)?;
        // A first row that holds only a 1 or 2 is a damaged record's type, unless all shows it to be a row.
        let (first, others) = rows.cells.split_at(expected.side);
        if expected.kind(first.trim_ascii_end()).is_some() {
            require(others.contains(&EMPTY_PLACE) && !others.iter().any(|&cell| is_blank(cell)))?;
            let row = || at_hand(verify(any_line, |line: &Line| is_row(line, expected)));
            not((row(), not(row()))).parse(rest)?;
        }
        Ok((rest, read(rows, expected).ok_or(MISFIT)?))
    }
}

/// Rows with one place too many, where the first ones count or are empty.
fn labelled<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    let (side, is_sure) = (expected.side, expected.side == 9 || !expected.is_guess);
    move |input: Lines<'a>| {
        let mut labels = Vec::new();
        let row = |line: &'a Line<'a>, cells: &mut Vec<u8>| {
            let (label, row) = match places(line, side + 1).filter(|_| is_sure) {
                Some(places) => (places[0], cells_of(&places[1..], side)?),
                None => after_label(line, side)?,
            };
            labels.push(label);
            cells.extend(row);
            (count_up(&labels) || labels.concat().is_empty()).then_some(())
        };
        let (rest, rows) = preceded(gaps, stack(expected, row)).parse(input)?;
        // One more such row shows a damaged grid of the next size.
        not(at_hand(verify(any_line, |line: &Line| !is_sure && line.count == side + 1))).parse(rest)?;
        Ok((rest, read(rows, expected).ok_or(MISFIT)?))
    }
}

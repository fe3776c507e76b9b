//! A grid without a type, one row a line.
//!
//! ```text
//! rows   = header body | body
//! header = a line that counts the columns, or that has a Markdown rule under it
//! body   = written{side} | pencilled{side} | placed{side} | (label written | label placed){side}
//! ```

use super::cells::{after_label, cell, count_up, counts_columns, marks, places, written, written_in};
use super::expected::{EMPTY_PLACE, Expected, Reading};
use super::lex::{Line, Shape};
use super::lines::*;
use super::words::{is_blank, words};
use crate::DigitSet;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, opt, verify};
use nom::sequence::{preceded, terminated};

pub(super) fn rows<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    alt((under_header(expected), body(expected)))
}

/// A header is no row where the grid is whole without it, and no row is left over.
fn under_header<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    move |input| {
        let (rest, header) = next_line(input)?;
        require(header.rules.is_none() && header.shape == Shape::Words)?;
        require(counts_columns(header, expected.side) || any_line(rest)?.1.shape == Shape::HeaderRule)?;
        let rest = rest.skip(usize::from(any_line(rest)?.1.shape == Shape::HeaderRule));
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
pub(super) fn is_row(line: &Line, expected: Expected) -> bool {
    let mut cells = Vec::new();
    line.count > 0
        && placed_row(line, expected.side, &mut cells).is_some()
        && cells.len() == expected.side
        && cells.iter().all(|&cell| expected.allows(cell))
}

fn body<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    let side = expected.side;
    let in_words = preceded(gaps, stack(side, move |line, cells| written(line, side, cells)));
    let in_words = in_words.map_opt(move |stack| read(stack, expected));
    alt((in_words, preceded(gaps, pencilled(expected)), sheet(expected), labelled(expected)))
}

/// The cells of a grid's rows, the line of the first, and a doubt about them.
struct Stack<T> {
    cells: Vec<T>,
    line: u64,
    warning: Option<String>,
}

/// As many rows as the side, with gaps between the bands or after every row.
fn stack<'a, T>(side: usize, mut row: impl FnMut(&'a Line<'a>, &mut Vec<T>) -> Option<()>) -> impl Parse<'a, Stack<T>> {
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
                let is_spacer = line.shape == Shape::Filler || (line.shape == Shape::HeaderRule && gaps == 0);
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
    stack(side, row).map_opt(move |Stack { cells, line, warning }| {
        let is_slip = cells.iter().filter(|marks| marks.len() > 1).count() == 1;
        let slip = "one cell has several digits; they are read as pencil marks in an empty cell";
        Some(Reading { warning: is_slip.then(|| slip.to_owned()).or(warning), ..with_marks(cells, expected, line)? })
    })
}

/// The reading of every cell's marks.
pub(super) fn with_marks(marks: Vec<DigitSet>, expected: Expected, line: u64) -> Option<Reading> {
    let placed = |marks: &DigitSet| marks.first().filter(|_| marks.len() == 1).map_or(0, |digit| digit.get());
    let values = marks.iter().map(placed).collect();
    Some(Reading { values, marks: Some(marks), ..expected.read(Vec::new(), line)? })
}

/// Adds the cells of a row whose empty places are blanks, if it has any.
fn placed_row(line: &Line, side: usize, cells: &mut Vec<u8>) -> Option<()> {
    let Some(places) = places(line, side) else { return written(line, side, cells) };
    let found: Option<Vec<u8>> = places.iter().map(|place| cell(place, side)).collect();
    found.map(|found| cells.extend(found)).or_else(|| written(line, side, cells))
}

/// Rows with empty places. An empty row above them is a margin where the grid is whole without it.
fn sheet<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    let side = expected.side;
    let grid = move || {
        let rows = stack(side, move |line, cells| placed_row(line, side, cells));
        move_on_from_type(expected, rows).map_opt(move |stack| read(stack, expected))
    };
    move |input: Lines<'a>| {
        let (below, margin) = gaps(input)?;
        let is_void =
            |line: &Line| line.count == 0 && places(line, side).is_some_and(|places| places.concat().is_empty());
        let Some(top) = margin.iter().position(is_void) else { return grid().parse(below) };
        let mut fitting = Vec::new();
        for start in (top..=margin.len()).filter(|&start| margin.get(start).is_none_or(is_void)) {
            let mut whole = terminated(grid(), last_row(expected));
            let start = input.skip(start);
            let waits = fitting.is_empty() || expected.past.has_labels;
            let (rest, found) =
                if waits { opt(whole).parse(start) } else { opt(at_hand(|input| whole.parse(input))).parse(start) }?;
            fitting.extend(found.map(|reading| (rest, reading)));
        }
        let is_blank = |reading: &Reading| reading.values.iter().all(|&value| value == 0);
        let has_header = margin.iter().any(|line| line.shape == Shape::HeaderRule);
        match fitting.len() {
            0 => grid().parse(input.skip(top)),
            _ if is_blank(&fitting[0].1) && margin[top].shape == Shape::Empty => Ok(fitting.remove(0)),
            count if count == 1 || has_header => {
                let (rest, reading) = fitting.remove(count - 1);
                Ok((rest, Reading { has_labels: reading.line > margin[top].number, ..reading }))
            }
            _ => Err(MISFIT),
        }
    }
}

/// A first row that holds only a 1 or 2 is a damaged record's type, unless all shows it to be a row.
fn move_on_from_type<'a>(expected: Expected, mut rows: impl Parse<'a, Stack<u8>>) -> impl Parse<'a, Stack<u8>> {
    move |input| {
        let (rest, stack) = rows.parse(input)?;
        let (first, others) = stack.cells.split_at(expected.side);
        if expected.kind(first.trim_ascii_end()).is_some() {
            require(others.contains(&EMPTY_PLACE) && !others.iter().any(|&cell| is_blank(cell)))?;
            let row = || at_hand(verify(any_line, |line: &Line| is_row(line, expected)));
            not((row(), not(row()))).parse(rest)?;
        }
        Ok((rest, stack))
    }
}

/// Rows with one place too many, where the first ones count or are empty.
fn labelled<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    let side = expected.side;
    move |input: Lines<'a>| {
        let mut labels = Vec::new();
        let row = |line: &'a Line<'a>, cells: &mut Vec<u8>| {
            let placed = places(line, side + 1).filter(|_| line.count > 0 || !cells.is_empty()).and_then(|places| {
                Some((places[0], places[1..].iter().map(|place| cell(place, side)).collect::<Option<Vec<u8>>>()?))
            });
            let (label, found) = placed.or_else(|| {
                let ((label, code), mut found) = (after_label(line)?, Vec::new());
                written_in(code, side, &mut found).map(|()| (label, found))
            })?;
            labels.push(label);
            cells.extend(found);
            (count_up(&labels) || labels.concat().is_empty()).then_some(())
        };
        let (rest, stack) = preceded(gaps, stack(side, row)).parse(input)?;
        // An empty first column with no other blank is rather a damaged grid of the next size.
        require(!expected.is_guess || side == 9 || !labels[0].is_empty())?;
        not(verify(|input| Ok((input, &labels)), |labels: &Vec<_>| labels.len() != side)).parse(rest)?;
        if side != 9 && expected.is_guess {
            not(at_hand(verify(any_line, |line: &Line| line.count == side + 1))).parse(rest)?;
        }
        Ok((rest, read(stack, expected).ok_or(MISFIT)?))
    }
}

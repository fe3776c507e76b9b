//! Rows of cells, and the grid that they make. N rows of N cells are a grid of side N: the side is counted.

use super::cells::{self, Written};
use super::error::{ReadError, counted, damaged};
use super::input::{Input, OTHER_LAYOUT, Parsed, require};
use super::line::{Line, Shape};
use super::words::{Span, is_blank};
use super::{marks, prose};
use crate::record::Symbols;

/// More rows than this are not gathered. It is enough to refuse a 25x25 grid by name.
const MOST_ROWS: usize = 25;

pub struct Row<'a> {
    pub line: Line<'a>,
    /// An empty or drawn line stands above it.
    pub is_after_gap: bool,
    /// The input after its line.
    pub rest: Input<'a>,
}

/// Says whether a layout takes a line for a row, and may split the line into cells afresh.
pub type Splitter = fn(&mut Line) -> bool;

impl Row<'_> {
    pub fn len(&self) -> usize {
        self.line.cells.len()
    }

    pub fn cell(&self, column: usize) -> &[u8] {
        self.line.text(&self.line.cells[column])
    }

    pub fn is_type(&self) -> bool {
        self.len() == 1 && matches!(self.cell(0), b"1" | b"2")
    }

    /// Whether the row is short because spaces or empty fields stand for its blanks.
    pub fn has_holes(&self, side: usize) -> bool {
        let is_hole = |pair: &[Span]| {
            let between = &self.line.ascii[pair[0].end..pair[1].start];
            between.ends_with(b"   ") || between.iter().filter(|byte| b",;\t".contains(byte)).count() > 1
        };
        self.len() < side
            && self.line.cells.windows(2).any(is_hole)
            && !self.line.cell_texts().any(|cell| matches!(cell, [symbol] if is_blank(*symbol)))
    }

    pub fn wrong_length(&self, side: usize, in_all: usize) -> ReadError {
        let (found, area) = (counted(self.len(), "value"), side * side);
        let total = if in_all.abs_diff(area) == self.len().abs_diff(side) {
            format!(" ({in_all} in all, not {area})")
        } else {
            String::new()
        };
        match self.line.cells.iter().find(|cell| prose::has_word(self.line.text(cell))) {
            Some(word) => {
                self.line.damage_at(word, format!("expected only values in this row, found {}", self.line.quoted()))
            }
            None => self.line.damage(format!("this row has {found}, not {side}{total}")),
        }
    }
}

/// Any number of cells, up to a whole grid.
pub fn any_cells(line: &mut Line) -> bool {
    line.shape == Shape::Row || (line.shape == Shape::OneLine && line.cells.iter().all(|cell| cell.len() == 1))
}

/// Two cells or more, each with its symbol.
pub fn written_cells(line: &mut Line) -> bool {
    match line.shape {
        Shape::Row => line.cells.len() > 1,
        // Letters for digits, or a letter among digits, may look like a word.
        Shape::Prose => line.is_one_word() && (line.cells.len() > 11 || line.has_digits()),
        _ => false,
    }
}

/// The next row, after any gaps.
pub fn next_row(input: Input, splitter: Splitter) -> Option<Row> {
    let mut is_after_gap = false;
    for (rest, mut line) in input.lines() {
        if splitter(&mut line) {
            return Some(Row { line, is_after_gap, rest });
        } else if !line.is_gap() {
            break;
        }
        is_after_gap |= line.shape != Shape::Comment;
    }
    None
}

/// The length that most of the first three rows have, so that a slip in one is blamed on that one.
pub fn usual_length(rows: &[Row]) -> usize {
    match rows {
        [_, second, third, ..] if second.len() == third.len() => second.len(),
        _ => rows.first().map_or(0, Row::len),
    }
}

/// As many rows as they have cells, or fewer if they end first.
pub fn gather(input: Input, splitter: Splitter) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::with_capacity(9);
    while rows.len() < usual_length(&rows).clamp(3, MOST_ROWS) {
        let Some(row) = next_row(rows.last().map_or(input, |last| last.rest), splitter) else { return rows };
        rows.push(row);
    }
    // Gaps may part the rows into bands. But a short grid must not borrow the first rows of the grid after its gap.
    let gaps = || (1..rows.len()).filter(|&place| rows[place].is_after_gap);
    if let (Some(band), Some(last_gap)) = (gaps().next(), gaps().next_back())
        && !gaps().chain([rows.len()]).eq((band..=rows.len()).step_by(band))
        && goes_on(rows[rows.len() - 1].rest)
    {
        rows.truncate(last_gap);
    }
    rows
}

/// Whether the very next line is a row, or as many spaces as a row of blanks has.
pub fn goes_on(input: Input) -> bool {
    input
        .next_line()
        .is_some_and(|(_, line)| line.shape == Shape::Row || (line.shape == Shape::Empty && line.raw.len() > 6))
}

/// Rows in which each cell has its symbol.
pub fn written(input: Input) -> Parsed<Written> {
    let rows = gather(input, written_cells);
    // A damaged 4x4 line is no row of the 4x4 lines after it.
    let is_small = |row: &Row| row.line.is_one_word() && is_small_grid(&row.line, row.rest);
    require(rows.first().is_some_and(|first| first.len() == 16 || !rows.get(1).is_some_and(is_small)))?;
    // Wide gaps are no blanks if they stand in the same places in every row.
    let starts = |row: &Row| row.line.cells.iter().map(|cell| cell.start).collect::<Vec<_>>();
    require(!rows.iter().any(|row| row.has_holes(input.side.unwrap_or(9)) && starts(row) != starts(&rows[0])))?;
    labelled(rows, input)
}

/// The grid of these rows, if they are alike enough to be meant as one. A first column that counts is left out.
pub fn labelled<'a>(mut rows: Vec<Row<'a>>, input: Input<'a>) -> Parsed<'a, Written> {
    let width = usual_length(&rows);
    require(width > 3 && rows.len() > 1 && 3 * rows.iter().filter(|row| row.len() == width).count() >= 2 * rows.len())?;
    let (body, next) = rows.split_at(rows.len().min(width - 1));
    let goes_on =
        next.first().is_some_and(|next| !next.is_after_gap && next.len() == width && next.cell(0) != body[0].cell(0));
    let may_have_labels = width > 4 && input.side != Some(width) && body.len() == width - 1 && !goes_on;
    if may_have_labels && counts(body.iter().map(|row| row.cell(0))) {
        rows.truncate(width - 1);
        rows.iter_mut().for_each(|row| _ = row.line.cells.remove(0));
    }
    square(rows, input)
}

/// The grid of these rows, if there are as many as each has cells.
pub fn square<'a>(rows: Vec<Row<'a>>, input: Input<'a>) -> Parsed<'a, Written> {
    let (side, rest) = (usual_length(&rows), rows.last().ok_or(OTHER_LAYOUT)?.rest);
    if let Some(row) = rows.iter().find(|row| row.len() != side) {
        return rest.fail(row.wrong_length(side, rows.iter().map(Row::len).sum()));
    } else if rows.len() < side {
        return rest.fail(stops_after(rows.len(), side));
    }
    let boxes = drawn_boxes(&rows);
    match marks::pencilled(&rows, rest) {
        Some((rest, grid)) => Ok((rest, Written { boxes, ..grid })),
        None => rest.give(grid(&rows, input).map(|grid| Written { boxes, ..grid })),
    }
}

pub fn stops_after(rows: usize, side: usize) -> ReadError {
    damaged(format!("the grid that starts here stops after {} of {side}", counted(rows, "row")))
}

/// The grid of all the cells of these rows, whose number is a square.
pub fn grid(rows: &[Row], input: Input) -> Result<Written, ReadError> {
    let cells: Vec<_> = rows.iter().flat_map(|row| row.line.cells.iter().map(|cell| (&row.line, cell))).collect();
    let texts: Vec<&[u8]> = cells.iter().map(|(line, cell)| line.text(cell)).collect();
    Written::new(&texts, input, &|place, expected| {
        let (line, cell) = cells[place];
        line.damage_at(cell, cells::unexpected(expected, line.raw_text(cell)))
    })
}

/// The boxes that bars or drawn lines show. Where boxes can only be square, lines say nothing new.
fn drawn_boxes(rows: &[Row]) -> Option<(usize, usize)> {
    let side = Some(rows.len()).filter(|side| side.isqrt().pow(2) != *side)?;
    let step = |has_line: &dyn Fn(usize) -> bool| {
        let step = (2..side).find(|&place| has_line(place)).filter(|&step| side.is_multiple_of(step))?;
        (1..side).all(|place| has_line(place) == place.is_multiple_of(step)).then_some(step)
    };
    let has_bar = |row: &Row, column: usize| {
        row.line.ascii[row.line.cells[column - 1].end..row.line.cells[column].start].contains(&b'|')
    };
    let has_stroke = |row: usize| {
        rows[row].is_after_gap && rows[row - 1].rest.next_line().is_some_and(|(_, line)| line.shape == Shape::Drawn)
    };
    let columns =
        step(&|column| rows.iter().all(|row| has_bar(row, column))).or(step(&has_stroke).map(|it| side / it))?;
    Some((side / columns, columns))
}

/// Whether the cells count up from 0, 1, A or C1, as labels do.
pub fn counts<'a>(cells: impl Iterator<Item = &'a [u8]>) -> bool {
    let mut numbers = cells.map(|cell| match cell {
        [letter] if letter.is_ascii_alphabetic() => Some((letter.to_ascii_uppercase() - b'A' + 1).into()),
        [b'C' | b'c', digits @ ..] | digits => str::from_utf8(digits).ok()?.parse::<usize>().ok(),
    });
    let Some(first @ 0..2) = numbers.next().flatten() else { return false };
    numbers.zip(first + 1..).all(|(number, next)| number == Some(next))
}

/// Whether a line of 16 cells is meant as a whole 4x4 grid, and not as the first row of a 16x16.
pub fn is_small_grid(line: &Line, rest: Input) -> bool {
    let symbols = rest.settings.symbols.unwrap_or(Symbols::USUAL);
    let is_small = |cell: &[u8]| matches!(cell, [it] if cells::value(*it, symbols).is_some_and(|value| value <= 4));
    let is_large = |line: &Line| !line.cell_texts().all(is_small);
    let below = || rest.lines().map(|(_, line)| line).take(15).take_while(|line| line.cells.len() == 16);
    match rest.side {
        _ if line.cells.len() != 16 || line.shape != Shape::Row => false,
        Some(side) => side == 4,
        None if !line.is_one_word() => !is_large(line) && !line.ascii.starts_with(b"|") && below().next().is_none(),
        None if !is_large(line) && !below().next().is_some_and(|next| is_large(&next)) => true,
        // A large digit in just one line is a slip in one of many small grids.
        None => below().filter(is_large).nth(usize::from(!is_large(line))).is_none(),
    }
}

//! The text forms of a grid.

use crate::grid::{Highlights, Role};
use crate::record::{Context, Kind, Layout, Record, Value};
use crate::{Cell, Digit, DigitSet, Grid, Marks};
use anstyle::{AnsiColor, Style};

/// The forms that are for the eye.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Drawn {
    /// Nine rows with spaces for blanks, and no lines.
    Spaced,
    Boxed,
    /// Boxed, with each empty cell's candidates in it.
    Pencil,
}

impl Drawn {
    /// Draws the grid. `marks` are the player's own, if they gave any.
    pub(super) fn write(self, out: &mut Vec<u8>, grid: &Grid, marks: Option<&Marks>, colour: bool) {
        let clashes = || Highlights {
            wrong: crate::grid::Puzzle::from(*grid).clashes().flat_map(|clash| clash.squares).collect(),
            ..Highlights::default()
        };
        match self {
            Drawn::Spaced => rows(out, grid, b' '),
            Drawn::Boxed => pencil(out, &Marks::new(*grid, |_| DigitSet::EMPTY), colour.then(clashes).as_ref()),
            Drawn::Pencil => {
                pencil(out, &marks.cloned().unwrap_or_else(|| grid.candidates()), colour.then(clashes).as_ref())
            }
        }
    }
}

/// A boxed grid with each empty cell's marks in it, or a dot for none. With highlights, it is in colour.
pub(super) fn pencil(out: &mut Vec<u8>, marks: &Marks, highlights: Option<&Highlights>) {
    let painted = |cell: Cell, digit: Digit| {
        let style = highlights.map_or(Style::new(), |highlights| style(highlights, marks, cell, digit));
        format!("{style}{digit}{style:#}")
    };
    boxed(out, |cell| match marks.grid().get(cell).map_or(marks.get(cell), DigitSet::from) {
        DigitSet::EMPTY => ("·".to_owned(), 1),
        digits => (digits.iter().map(|digit| painted(cell, digit)).collect(), digits.len()),
    });
}

fn style(highlights: &Highlights, marks: &Marks, cell: Cell, digit: Digit) -> Style {
    match highlights.role((cell.into(), digit)) {
        Some(Role::Off) => AnsiColor::Yellow.on_default().invert(),
        Some(Role::On) => AnsiColor::Blue.on_default().invert(),
        Some(Role::Removed) => AnsiColor::Red.on_default().invert().strikethrough(),
        Some(Role::Placed) => AnsiColor::Green.on_default().invert(),
        None if highlights.wrong.contains(&cell.into()) => AnsiColor::Red.on_default().bold(),
        None => {
            let is_in_view = cell.units().iter().any(|&unit| highlights.houses.contains(&unit.into()));
            let style = if is_in_view { AnsiColor::Cyan.on_default() } else { Style::new() };
            if marks.grid().get(cell).is_some() { style.bold() } else { style }
        }
    }
}

/// The grid in box-drawing lines. `cell` gives a cell's text, and its width on the screen.
fn boxed(out: &mut Vec<u8>, cell: impl Fn(Cell) -> (String, usize)) {
    let cells: Vec<(String, usize)> = Cell::all().map(cell).collect();
    let widths: Vec<usize> =
        (0..9).map(|column| (0..9).map(|row| cells[9 * row + column].1).fold(1, usize::max)).collect();
    let rule = |[left, middle, right]: [&str; 3]| {
        let stacks: Vec<String> = widths.chunks(3).map(|stack| "─".repeat(stack.iter().sum::<usize>() + 4)).collect();
        format!("{left}{}{right}\n", stacks.join(middle))
    };
    let mut text = rule(["┌", "┬", "┐"]);
    for (row, cells) in cells.chunks(9).enumerate() {
        for (column, (cell, width)) in cells.iter().enumerate() {
            let bar = if column % 3 == 0 { "│ " } else { "" };
            text += &format!("{bar}{cell}{} ", " ".repeat(widths[column] - width));
        }
        text += "│\n";
        match row {
            2 | 5 => text += &rule(["├", "┼", "┤"]),
            8 => text += &rule(["└", "┴", "┘"]),
            _ => {}
        }
    }
    out.extend_from_slice(text.as_bytes());
}

#[inline]
fn symbol(value: u8, blank: u8) -> u8 {
    if value == 0 { blank } else { b'0' + value }
}

/// Nine rows, with single spaces between the cells.
#[inline]
fn rows(out: &mut Vec<u8>, grid: &Grid, blank: u8) {
    let mut text = [[b' '; 2]; 81];
    for (pair, &value) in text.iter_mut().zip(grid.values()) {
        pair[0] = symbol(value, blank);
    }
    text.iter_mut().skip(8).step_by(9).for_each(|last| last[1] = b'\n');
    out.extend_from_slice(text.as_flattened());
}

#[inline]
pub(super) fn assignment(out: &mut Vec<u8>, grid: &Grid, kind: Kind) {
    out.extend_from_slice(&[b'0' + kind as u8, b'\n']);
    rows(out, grid, b'0');
}

#[inline]
pub(super) fn line(out: &mut Vec<u8>, grid: &Grid, blank: u8) {
    // Straight into the buffer: a copy of bytes that were just written has to wait for them.
    let (blocks, last) = grid.values().as_chunks::<16>();
    blocks.iter().for_each(|block| out.extend_from_slice(&block.map(|value| symbol(value, blank))));
    out.extend_from_slice(&[symbol(last[0], blank), b'\n']);
}

/// A line with the answers added before its comment. With `keep`, it is the user's own line; else just its grid.
pub(super) fn annotated<'a>(
    out: &mut Vec<u8>,
    record: &Record,
    keep: bool,
    answers: impl Iterator<Item = &'a Value<'a>>,
) {
    let (delimiter, comment) = match (&record.details().context, record.layout) {
        (Context::Line(line), _) if keep => {
            out.extend_from_slice(&line.text[..line.end]);
            (line.delimiter, &line.text[line.end..])
        }
        (_, layout) => {
            line(out, &record.grid, if let (Layout::Line { blank }, true) = (layout, keep) { blank } else { b'.' });
            out.pop();
            (b'\t', &[][..])
        }
    };
    for answer in answers.filter(|&answer| *answer != Value::Empty) {
        out.push(delimiter);
        out.extend_from_slice(answer.to_text().as_bytes());
    }
    out.extend_from_slice(comment);
    out.push(b'\n');
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, grid};

    #[test]
    fn on_a_terminal_only_the_clashing_digits_are_red() {
        let mut out = Vec::new();
        Drawn::Boxed.write(&mut out, &grid(&PUZZLE.replacen('.', "8", 1)), None, true);
        let text = String::from_utf8(out).unwrap();
        assert_eq!(text.matches("\x1b[31m").count(), 2);
        assert_eq!(text.lines().nth(1).unwrap().matches("\x1b[31m8").count(), 2);
    }
}

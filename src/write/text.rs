//! The plain text forms: rows of values, lists of candidates, and lines with answers on them.

use super::field::Value;
use super::line;
use crate::grid::{Marks, Puzzle};
use crate::record::{Context, Kind, Record, Symbols};

/// The assignment's format, under the word for the rules unless the size says it all.
#[inline]
pub(super) fn assignment(out: &mut Vec<u8>, puzzle: &Puzzle, kind: Kind) {
    if let Some(rules) = puzzle.special_rules() {
        out.extend_from_slice(format!("{rules}\n").as_bytes());
    }
    out.extend_from_slice(&[b'0' + kind as u8, b'\n']);
    rows(out, puzzle, b'0');
}

/// A heading and a line for each clue, unless the size says it all.
pub(super) fn sheet_above(out: &mut Vec<u8>, puzzle: &Puzzle) {
    if let Some(rules) = puzzle.special_rules() {
        let side = rules.side();
        out.extend_from_slice(format!("sudoku:{side}x{side}\n{}\n", rules.sheet_lines().join("\n")).as_bytes());
    }
}

/// The rows, with spaces for blanks. Under a sheet blanks are dots, since there may be nothing else.
pub(super) fn spaced(out: &mut Vec<u8>, puzzle: &Puzzle) {
    sheet_above(out, puzzle);
    rows(out, puzzle, if puzzle.special_rules().is_some() { b'.' } else { b' ' });
}

/// The rows, with single spaces between their columns.
#[inline]
fn rows(out: &mut Vec<u8>, puzzle: &Puzzle, blank: u8) {
    let last_figure = |value: u8| if value == 0 { blank } else { b'0' + value % 10 };
    if let Some(grid) = puzzle.classic() {
        // With its length known, this is a few vector instructions.
        let mut text = grid.values().map(|value| [if value == 0 { blank } else { b'0' + value }, b' ']);
        text.iter_mut().skip(8).step_by(9).for_each(|last| last[1] = b'\n');
        return out.extend_from_slice(text.as_flattened());
    }
    let side = puzzle.rules().side();
    for row in puzzle.values().chunks(side) {
        for &value in row {
            out.extend((side > 9).then_some(if value > 9 { b'1' } else { b' ' }));
            out.extend_from_slice(&[last_figure(value), b' ']);
        }
        out.pop();
        out.push(b'\n');
    }
}

/// A line such as `[0][4]: 1, 6, 9` for each empty cell.
pub(super) fn candidates(out: &mut Vec<u8>, marks: &Marks) {
    /// Writes a number up to 19 between two texts.
    #[inline(always)]
    fn number(out: &mut Vec<u8>, before: u8, number: u8, after: u8) {
        match number {
            ..10 => out.extend_from_slice(&[before, b'0' + number, after]),
            _ => out.extend_from_slice(&[before, b'1', b'0' + number - 10, after]),
        }
    }
    for (cell, digits) in marks.open() {
        number(out, b'[', cell.row() as u8, b']');
        number(out, b'[', cell.column() as u8, b']');
        out.push(b':');
        digits.iter().for_each(|digit| number(out, b' ', digit.get(), b','));
        out.pop_if(|last| *last == b',');
        out.push(b'\n');
    }
}

/// A line of the record and the answers. `in_kind`, that is the user's own line, and they go before its comment.
pub(super) fn with_answers(out: &mut Vec<u8>, record: &Record, symbols: Symbols, in_kind: bool, answers: &[Value]) {
    let (delimiter, rest) = match &record.details().context {
        Context::Line(own) if in_kind => {
            out.extend_from_slice(&own.text[..own.end]);
            line::rules(out, line::rules_to_state(record).filter(|_| record.details().rules_are_apart), own.delimiter);
            (own.delimiter, &own.text[own.end..])
        }
        _ => {
            line::record(out, record, symbols, if in_kind { line::own_blank(record) } else { b'.' }, b'\t');
            (b'\t', &[][..])
        }
    };
    for answer in answers.iter().filter(|answer| !matches!(answer, Value::Empty)) {
        out.push(delimiter);
        out.extend_from_slice(&answer.to_bytes());
    }
    out.extend_from_slice(rest);
    out.push(b'\n');
}

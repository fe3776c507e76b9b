//! A grid as one word, and as a line.

use crate::grid::{Digit, DigitSet, Marks, Puzzle, Rules};
use crate::record::{Layout, Record, Symbols};

/// One symbol for each cell.
#[inline(always)]
pub(super) fn word(out: &mut Vec<u8>, puzzle: &Puzzle, symbols: Symbols, blank: u8) {
    match puzzle.classic() {
        Some(grid) if symbols == Symbols::USUAL => {
            // Straight into the buffer: a copy of bytes that were just written has to wait for them.
            let symbol = |value: u8| if value == 0 { blank } else { b'0' + value };
            let (blocks, last) = grid.values().as_chunks::<16>();
            for block in blocks {
                out.extend_from_slice(&block.map(symbol));
            }
            out.push(symbol(last[0]));
        }
        _ => out.extend(puzzle.values().iter().map(|&value| if value == 0 { blank } else { symbols.of(value) })),
    }
}

/// The symbol that the record had for blanks.
pub(super) fn own_blank(record: &Record) -> u8 {
    if let Layout::Line { blank } = record.layout { blank } else { b'.' }
}

/// A place for each digit of each cell, with a dot where the digit is ruled out.
pub(crate) fn places(marks: &Marks) -> String {
    let (puzzle, rules) = (marks.puzzle(), marks.puzzle().rules());
    let open = rules.cells().map(|cell| puzzle.get(cell).map_or(marks.get(cell), DigitSet::from));
    let place = |open: DigitSet, digit: Digit| if open.contains(digit) { digit.symbol().into() } else { '.' };
    open.flat_map(|open| rules.digits().iter().map(move |digit| place(open, digit))).collect()
}

/// A record's rules, unless its word says it all. Places for marks show their side only at 9x9.
#[inline]
pub(super) fn rules_to_state(record: &Record) -> Option<&Rules> {
    let puzzle = &record.puzzle;
    puzzle.special_rules().or_else(|| record.clue_marks().map(|_| puzzle.rules()).filter(|rules| rules.side() != 9))
}

/// The word for some rules, after a delimiter.
#[inline(always)]
pub(super) fn rules(out: &mut Vec<u8>, rules: Option<&Rules>, delimiter: u8) {
    if let Some(rules) = rules {
        out.push(delimiter);
        out.extend_from_slice(rules.to_string().as_bytes());
    }
}

/// A record's own puzzle, or its marks if those are its clues, and then its rules after a delimiter.
#[inline]
pub(super) fn record(out: &mut Vec<u8>, record: &Record, symbols: Symbols, blank: u8, delimiter: u8) {
    match record.clue_marks() {
        Some(marks) => out.extend_from_slice(places(marks).as_bytes()),
        None => word(out, &record.puzzle, symbols, blank),
    }
    rules(out, rules_to_state(record), delimiter);
}

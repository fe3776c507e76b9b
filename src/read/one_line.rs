//! A record that is one line: a grid, and whatever stands beside it.

use super::error::offset;
use super::grammar::{Whole, is_blank, is_separator, is_space};
use super::input::Numbered;
use crate::record::{Annotated, Context, Layout, Record};

const DELIMITERS: [char; 6] = [',', ';', '\t', ':', '|', ' '];

/// The record for a line. `code` is its text without the comment, and `grids` are the whole grids in that.
pub(super) fn record(&Numbered { number: line, raw, text }: &Numbered, code: &str, grids: &[Whole]) -> Record {
    let (word, grid) = grids[0];
    if text.trim_start().starts_with('<') {
        // An XML element has no place for an answer.
        return Record::new(grid, Layout::Block, line);
    }
    let blank = word.chars().find(|&c| is_blank(c)).filter(char::is_ascii).unwrap_or('.') as u8;
    let mut record = Record::new(grid, Layout::Line { blank }, line);
    let (before, after) = around(text, word);
    if before.chars().chain(after.chars()).all(is_separator) {
        return record;
    }
    let next = after.trim_start_matches('"').chars().next();
    let previous = before.trim_end_matches('"').trim_end_matches(' ').chars().next_back();
    let beside = [next.filter(|_| after.trim() != ""), previous, before.chars().next_back()];
    let delimiter = beside.into_iter().flatten().find(|c| DELIMITERS.contains(c)).unwrap_or('\t');
    let kept = code.trim_end_matches(|c| is_space(c) && (c != '\t' || delimiter != '\t' || code != text));
    // Text that is not UTF-8 has one byte for each character.
    let end = if raw.len() == text.len() { kept.len() } else { kept.chars().count() };
    let note = note(code, &grids[..grids.len().min(2)], delimiter);

    let details = record.details_mut();
    details.context = Context::Line(Annotated { text: raw.to_vec(), end, delimiter: delimiter as u8, note });
    details.solution = grids.get(1).map(|&(_, solution)| solution.into());
    if grids.get(1).is_some_and(|&(_, second)| grid.is_full() && !second.is_full() && grid.keeps_clues_of(&second)) {
        details.warning = Some("the first grid on a line is read as the puzzle, but here it solves the second".into());
    }
    record
}

/// What stands before and after a slice of the text.
fn around<'a>(text: &'a str, word: &str) -> (&'a str, &'a str) {
    let start = offset(text, word);
    (&text[..start], &text[start + word.len()..])
}

/// The text between the grids, joined by the line's delimiter.
fn note(mut code: &str, grids: &[Whole], delimiter: char) -> String {
    let mut pieces = Vec::new();
    for (word, _) in grids {
        let (before, after) = around(code, word);
        pieces.push(before.strip_suffix('"').unwrap_or(before));
        code = after.strip_prefix('"').unwrap_or(after);
    }
    pieces.push(code);
    let pieces = pieces.iter().map(|piece| piece.trim_matches(|c| c == delimiter || is_space(c)));
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(delimiter.encode_utf8(&mut [0; 4]))
}

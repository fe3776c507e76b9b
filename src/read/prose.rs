//! What may be passed over outside a record. Whatever looks like a grid, or like a row of one, may not.

use super::grammar::cells::{marks, places};
use super::grammar::expected::Expected;
use super::grammar::lines::*;
use super::grammar::rows::is_row;
use super::grammar::sides::record_of_any_side;
use super::lex::words::*;
use super::lex::{Line, Shape};
use crate::record::decode;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, peek, verify};
use nom::multi::count;

/// A line that is neither a grid nor a row, however many digits it has.
pub(super) fn prose<'a>(expected: Expected) -> impl Parse<'a, &'a Line<'a>> {
    move |input| {
        let (rest, line) = next_line(input)?;
        require(is_prose(line, expected.side) && line.rules.is_none())?;
        // A short word is a row if more like it follow and make no record, or if it is digits among grids written so.
        let (groups, length) = extent(line);
        let is_alike = move |next: &Line| extent(next).0 == groups && extent(next).1.abs_diff(length) <= 1;
        if groups <= 3 && (is_numeric(line) || length.abs_diff(expected.side) <= 1) {
            let row = at_hand(verify(any_line, |next: &Line| is_row(next, expected)));
            let whole_record = peek((record_of_any_side(expected, None), not(row))).map(drop);
            alt((not(count(verify(any_line, is_alike), 3)), whole_record)).parse(rest)?;
        }
        let is_digits = line.count == 1 && words(line.code()).all(|word| word.iter().all(u8::is_ascii_digit));
        require(!(is_digits && expected.past.end.is_some_and(|(_, cells_touch)| cells_touch)))?;
        Ok((rest, line))
    }
}

/// Whether a line, seen by itself, is prose.
pub(super) fn is_prose(line: &Line, side: usize) -> bool {
    line.shape == Shape::Words && !has_grid(line, side) && !has_row(line, side) && !is_saved_game(line)
}

/// Whether a word of it is meant as a grid, in whatever symbols.
pub(super) fn has_grid(line: &Line, side: usize) -> bool {
    let code = line.code();
    grid_words(code, side).next().is_some()
        || words(code).any(|word| rounded(&code[line.place(word).start..]).is_ok())
        || pieces(&line.text).any(|piece| piece.len() == 81 && has_few_symbols(piece))
}

/// Whether it is about a side's worth of single characters, or else only cells that make no number or date.
fn has_row(line: &Line, side: usize) -> bool {
    let is_value = |word: &&[u8]| word.len() == 1 || number(word).is_some_and(|n| n < 100) || marks(word, 9).is_some();
    let all = || words(line.code()).take(1000).filter(|word| word.iter().all(|&byte| is_in_word(byte)));
    let (values, others) =
        (all().filter(is_value).count(), all().filter(|word| !is_value(word) && !is_cells(word)).count());
    let is_sheet_row = |places: Vec<&[u8]>| {
        let strays = places.iter().filter(|place| place.len() > 1).count();
        strays <= 2 && strays < places.iter().filter(|place| place.len() == 1).count()
    };
    (values + 2 >= side.max(6) && values > 2 * others)
        || (line.has_only_singles && line.count + 2 >= side.max(6) && line.values().iter().any(u8::is_ascii_digit))
        || all().filter(|word| word.len() == side && is_cells(word)).count() + 2 >= side.max(6)
        || (words(line.code()).all(is_cells) && !is_numeric(line) && !line.code().contains(&b'?'))
        || places(line, side).is_some_and(is_sheet_row)
}

/// A number, a date or a time.
pub(super) fn is_numeric(line: &Line) -> bool {
    let is_number = |word: &[u8]| {
        let mut parts = word.strip_suffix(b".").unwrap_or(word).splitn(3, |byte| b".-".contains(byte));
        parts.all(|digits| !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
    };
    line.count <= 6 && !line.has_only_singles && words(line.code()).all(is_number)
}

pub(super) fn is_saved_game(line: &Line) -> bool {
    line.text.trim_ascii().eq_ignore_ascii_case(b"[state]")
}

/// How many pieces it has between separators, and how many characters they have.
pub(super) fn extent(line: &Line) -> (usize, usize) {
    pieces(line.code()).fold((0, 0), |(count, length), piece| (count + 1, length + piece.len()))
}

/// A title's words, unless it is only markup. The number in "Puzzle #3" belongs to them.
pub(super) fn title(line: &Line) -> Option<String> {
    let is_numbered = matches!(line.text[line.code().len()..], [b'#', b'0'..=b'9', ..]);
    let text = decode(line.original(0..if is_numbered { line.text.len() } else { line.code().len() }));
    let title = text.trim_matches(|c| is_space(simplified(c)) || matches!(c, ',' | ';'));
    (!title.starts_with(['<', '[', '`']) && !title.ends_with(['[', '(', '{'])).then(|| title.to_owned())
}

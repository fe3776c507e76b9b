//! What may be passed over outside a record. Whatever looks like a grid, or like a row of one, may not.

use super::grammar::cells::{MOST_WORDS, marks};
use super::grammar::lines::*;
use super::grammar::places::places;
use super::grammar::rows::further_row;
use super::grammar::sides::record_of_any_side;
use super::lex::characters::{is_in_word, is_space, simplified};
use super::lex::words::*;
use super::lex::{Line, Shape};
use crate::record::decode;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, verify};
use nom::multi::count;

/// A line that is neither a grid nor a row, however many digits it has.
pub fn prose(input: Lines<'_>) -> Parsed<'_, &Line<'_>> {
    let ((rest, line), expected) = (next_line(input)?, input.expected);
    require(is_prose(line, expected.side) && line.rules.is_none())?;
    // A short word is a row if three more like it follow, and make no record without it.
    let (groups, length) = extent(line);
    if groups <= 3 && (is_numeric(line) || length.abs_diff(expected.side) <= 1) {
        let is_alike = |next: &Line| extent(next).0 == groups && extent(next).1.abs_diff(length) <= 1;
        let whole_record = (record_of_any_side, not(further_row)).map(drop);
        alt((not(count(verify(any_line, is_alike), 3)), whole_record)).parse(rest)?;
    }
    // So is a word of digits among grids whose cells touch.
    require(!(expected.past.cells_touch && line.count == 1 && line.words().all(is_digits)))?;
    Ok((rest, line))
}

/// Whether a line, seen by itself, is prose.
pub fn is_prose(line: &Line, side: usize) -> bool {
    line.shape == Shape::Words && !has_grid(line, side) && !has_row(line, side) && !is_saved_game(line)
}

/// Whether a word of it is meant as a grid, in whatever symbols.
pub fn has_grid(line: &Line, side: usize) -> bool {
    grid_words(line.code(), side).next().is_some()
        || line.rounded().is_some()
        || pieces(&line.text).any(|piece| piece.len() == 81 && has_few_symbols(piece))
}

/// Whether it has the shape of a row, in whatever symbols.
fn has_row(line: &Line, side: usize) -> bool {
    let is_about_a_side = |count: usize| count + 2 >= side.max(6);
    let words = || line.words().take(MOST_WORDS).filter(|word| word.iter().all(|&byte| is_in_word(byte)));
    let is_value = |word: &&[u8]| word.len() == 1 || number(word).is_some_and(|n| n < 100) || marks(word, 9).is_some();
    let values = words().filter(is_value).count();
    let others = words().filter(|word| !is_value(word) && !is_cells(word)).count();
    let short_rows = words().filter(|word| word.len() == side && is_cells(word)).count();

    let is_mostly_values = is_about_a_side(values) && values > 2 * others;
    let is_singles =
        line.has_only_singles && is_about_a_side(line.count) && line.values().iter().any(u8::is_ascii_digit);
    let is_only_cells = line.words().all(is_cells) && !is_numeric(line) && !line.code().contains(&b'?');
    let is_sheet_row = |places: Vec<&[u8]>| {
        let strays = places.iter().filter(|place| place.len() > 1).count();
        strays <= 2 && strays < places.iter().filter(|place| place.len() == 1).count()
    };
    is_mostly_values
        || is_singles
        || is_only_cells
        || is_about_a_side(short_rows)
        || places(line, side).is_some_and(is_sheet_row)
}

/// A number, a date or a time.
pub fn is_numeric(line: &Line) -> bool {
    let is_number =
        |word: &[u8]| word.strip_suffix(b".").unwrap_or(word).splitn(3, |byte| b".-".contains(byte)).all(is_digits);
    line.count <= 6 && !line.has_only_singles && line.words().all(is_number)
}

/// SadMan Sudoku saves a player's progress under this line, below the puzzle.
pub fn is_saved_game(line: &Line) -> bool {
    line.text.trim_ascii().eq_ignore_ascii_case(b"[state]")
}

/// How many pieces it has between separators, and how many characters they have.
pub fn extent(line: &Line) -> (usize, usize) {
    pieces(line.code()).fold((0, 0), |(count, length), piece| (count + 1, length + piece.len()))
}

/// A title's words, unless it is only markup. The number in "Puzzle #3" belongs to them.
pub fn title(line: &Line) -> Option<String> {
    let is_numbered = matches!(line.text[line.code().len()..], [b'#', b'0'..=b'9', ..]);
    let text = decode(line.original(0..if is_numbered { line.text.len() } else { line.code().len() }));
    let title = text.trim_matches(|c| is_space(simplified(c)) || matches!(c, ',' | ';'));
    (!title.starts_with(['<', '[', '`']) && !title.ends_with(['[', '(', '{'])).then(|| title.to_owned())
}

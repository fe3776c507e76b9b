//! The cells of one line, in each way that a row can be written.
//!
//! ```text
//! 5 3 . . 7 . . . .                written: each cell is a word, or they touch in equal groups
//! 5 3 124 26 7 2468 1489 1249 248  pencilled: each cell is a word of ascending digits
//! 5,3,,,7,,,,                      placed: a blank has no symbol, so only its place says which cell a digit is in
//! | 5 3   |   7   |       |
//! ```

use super::expected::{EMPTY_PLACE, MINUS_ONE, NUMBER, value};
use crate::read::lex::words::{is_bar, is_letter, is_space, number, words};
use crate::read::lex::{Line, Shape};
use crate::record::Symbols;
use crate::{Digit, DigitSet};

/// The cell that a word or a place stands for.
pub fn cell(word: &[u8], side: usize) -> Option<u8> {
    match word {
        [] => Some(EMPTY_PLACE),
        &[single] => Some(single),
        b"null" | b"None" => Some(b'.'),
        b"-1" => Some(MINUS_ONE),
        [b'1', _] => number(word).filter(|&number| number <= side).map(|number| NUMBER + number as u8),
        _ => None,
    }
}

/// Adds the cells of some code, which has no comment.
pub fn written_in(code: &[u8], side: usize, cells: &mut Vec<u8>) -> Option<()> {
    let start = cells.len();
    if words(code).take(1000).all(|word| cell(word, side).map(|cell| cells.push(cell)).is_some()) {
        return Some(());
    }
    cells.truncate(start);
    // A `+` before a placed digit cuts a group in two.
    let (width, has_plus) = (words(code).next()?.len(), code.contains(&b'+'));
    for word in words(code).take(1000) {
        (has_plus || (word.len() == width && side.is_multiple_of(width))).then(|| cells.extend(word))?;
    }
    (cells.len() - start).is_multiple_of(side).then_some(())
}

/// Adds a line's cells.
#[inline]
pub fn written(line: &Line, side: usize, cells: &mut Vec<u8>) -> Option<()> {
    match line.initials[..17].get(..line.count) {
        _ if line.shape != Shape::Words || line.rules.is_some() => None,
        Some(singles) if line.has_only_singles => {
            cells.extend_from_slice(singles);
            Some(())
        }
        _ => written_in(line.values(), side, cells),
    }
}

/// A cell's pencil marks: symbols in ascending order.
pub fn marks(word: &[u8], side: usize) -> Option<DigitSet> {
    let digit = |&symbol: &u8| {
        let value = value(symbol, Symbols::USUAL).filter(|&value| (1..=side).contains(&value.into()))?;
        Some(Digit::from_index(usize::from(value) - 1))
    };
    word.is_sorted_by(|a, b| a < b).then(|| word.iter().map(digit).collect())?
}

/// The value of a row's or a column's label: a number, maybe after letters as in `R1`, or else a letter, from 10.
fn label(word: &[u8]) -> Option<usize> {
    match word {
        &[letter] if letter.is_ascii_alphabetic() => char::from(letter).to_digit(36).map(|value| value as usize),
        _ => number(&word[word.iter().take_while(|&&byte| is_letter(byte)).count()..]),
    }
}

/// Whether these are labels: they count from 0, 1 or A.
pub fn count_up(labels: &[&[u8]]) -> bool {
    let first = labels.first().and_then(|first| label(first)).filter(|first| matches!(first, 0 | 1 | 10));
    first.is_some_and(|first| labels.iter().zip(first..).all(|(word, due)| label(word) == Some(due)))
}

/// Whether the line counts the columns, maybe after a corner.
pub fn counts_columns(line: &Line, side: usize) -> bool {
    let labels: Vec<&[u8]> = match line.count {
        // Most rows show at once that they do not.
        count if count == side && line.has_only_singles && !line.initials[..4].is_sorted_by(|a, b| a + 1 == *b) => {
            return false;
        }
        count if count == side || count == side + 1 => words(line.values()).skip(count - side).collect(),
        count if count < side => words(line.values()).flat_map(|word| word.chunks(1)).take(side + 1).collect(),
        _ => return false,
    };
    labels.len() == side && count_up(&labels)
}

/// The label that a line starts with, as in `A`, `R1` or `Row 1:`, and the cells after it.
pub fn after_label<'a>(line: &'a Line, side: usize) -> Option<(&'a [u8], Vec<u8>)> {
    let label = words(line.code()).find(|word| !word.eq_ignore_ascii_case(b"row"));
    let (label, mut cells) = (label.filter(|_| line.shape == Shape::Words && line.rules.is_none())?, Vec::new());
    written_in(&line.code()[line.place(label).end..], side, &mut cells).map(|()| (label, cells))
}

pub fn cells_of(places: &[&[u8]], side: usize) -> Option<Vec<u8>> {
    places.iter().map(|place| cell(place, side)).collect()
}

/// The text of each place, if the line is laid out in this many and one of them is empty.
pub fn places<'a>(line: &'a Line, count: usize) -> Option<Vec<&'a [u8]>> {
    // Even 256 quoted fields are shorter than this.
    let code = Some(line.code()).filter(|code| !code.is_empty() && code.len() < 2000 && line.rules.is_none())?;
    // A spreadsheet's `#N/A` in a field is no comment.
    let with_errors = fields(&line.text, count).filter(|_| matches!(code.last(), Some(b',' | b';' | b'\t')));
    let places = with_errors.or_else(|| fields(code, count)).or_else(|| spaced(&line.text, count));
    let places = places.or_else(|| between_bars(code, count))?;
    let trimmed = |place: &'a [u8]| place.trim_ascii().strip_prefix(b"\"")?.strip_suffix(b"\"");
    let places: Vec<&[u8]> = places.into_iter().map(|place| trimmed(place).unwrap_or(place).trim_ascii()).collect();
    places.iter().any(|place| place.is_empty()).then_some(places)
}

/// A sheet's row.
fn fields(code: &[u8], count: usize) -> Option<Vec<&[u8]>> {
    let delimiter = b",;\t".iter().find(|&&delimiter| memchr::memchr_iter(delimiter, code).count() + 1 == count)?;
    Some(code.split(|byte| byte == delimiter).collect())
}

/// Exactly this many places of one character or of two, with a space between each two, as `sudoku-show` prints them.
fn spaced(text: &[u8], count: usize) -> Option<Vec<&[u8]>> {
    let step = [2, 3]
        .into_iter()
        .find(|step| step * count == text.len() + 1 && (count > 9 || *step == 2) && !text.contains(&b'\t'))?;
    text.chunks(step).map(|place| if place.len() < step { Some(place) } else { place.strip_suffix(b" ") }).collect()
}

/// A bar around every cell, or around every box. Without a frame, the spaces at the ends are places.
fn between_bars(code: &[u8], count: usize) -> Option<Vec<&[u8]>> {
    let framed = match code.trim_ascii() {
        [first, inner @ .., last] if is_bar(*first) && is_bar(*last) => Some(inner),
        _ => None,
    };
    [framed, Some(code)].into_iter().flatten().find_map(|inner| {
        let parts: Vec<&[u8]> = inner.split(|&byte| is_bar(byte)).filter(|part| !part.is_empty()).collect();
        let width = Some(count / parts.len().max(1)).filter(|&width| width * parts.len() == count && width < count)?;
        let places = parts.iter().enumerate().map(|(place, &part)| {
            // Without a frame, the first and the last box may lack the margin on their outer side.
            let left = usize::from(framed.is_some() || place > 0 || part.len() != 2 * width);
            let right = usize::from(framed.is_some() || place + 1 < parts.len() || part.len() != 2 * width);
            let has_margins = part[..left].iter().chain(&part[part.len() - right..]).all(|&byte| is_space(byte));
            match part.len() {
                _ if width == 1 => Some(vec![part]),
                length if length == width && count <= 9 => Some(part.chunks(1).collect()),
                length => spaced(part.get(left..length - right).filter(|_| has_margins)?, width),
            }
        });
        places.collect::<Option<Vec<_>>>().map(|boxes| boxes.concat())
    })
}

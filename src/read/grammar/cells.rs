//! The cells of a line on which every cell has a symbol, and the labels beside them.
//!
//! ```text
//! 5 3 . . 7 . . . .                written: each cell is a word,
//! 53. .7. ...                      or they touch in equal groups
//! 5 3 124 26 7 2468 1489 1249 248  pencilled: each cell is a word of ascending digits
//! ```

use super::reading::{EMPTY_PLACE, MINUS_ONE, NUMBER, value};
use crate::read::lex::Line;
use crate::read::lex::characters::is_letter;
use crate::read::lex::words::{number, without_point, words};
use crate::record::Symbols;
use crate::{Digit, DigitSet};

/// No more words of a line are looked at. A grid has far fewer.
pub const MOST_WORDS: usize = 1000;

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
    let (start, all) = (cells.len(), || words(code).take(MOST_WORDS));
    let has_floats = has_floats(code, side);
    let mut apart = all().map(|word| cell(if has_floats { without_point(word) } else { word }, side));
    if apart.all(|cell| cell.map(|cell| cells.push(cell)).is_some()) {
        return Some(());
    }
    cells.truncate(start);
    // A `+` before a placed digit cuts a group in two.
    let (width, has_plus) = (all().next()?.len(), code.contains(&b'+'));
    for word in all() {
        (has_plus || (word.len() == width && side.is_multiple_of(width))).then(|| cells.extend(word))?;
    }
    (cells.len() - start).is_multiple_of(side).then_some(())
}

/// Whether the code is whole rows of floats. Anywhere else, `5.` is a digit and a blank.
pub fn has_floats(code: &[u8], side: usize) -> bool {
    let all = || words(code).take(MOST_WORDS);
    all().all(|word| word[0].is_ascii_digit() && word.contains(&b'.')) && all().count().is_multiple_of(side)
}

/// Adds a line's cells.
#[inline]
pub fn written(line: &Line, side: usize, cells: &mut Vec<u8>) -> Option<()> {
    match line.singles() {
        _ if !line.has_only_words() => None,
        Some(singles) => {
            cells.extend_from_slice(singles);
            Some(())
        }
        None => written_in(line.values(), side, cells),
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
    // Most rows show at once that they do not.
    let is_row = |singles: &[u8]| singles.len() == side && !singles[..4].is_sorted_by(|a, b| a + 1 == *b);
    if line.count > side + 1 || line.singles().is_some_and(is_row) {
        return false;
    }
    let labels: Vec<&[u8]> = match line.count.checked_sub(side) {
        Some(corner) => words(line.values()).skip(corner).collect(),
        None => words(line.values()).flat_map(|word| word.chunks(1)).take(side + 1).collect(),
    };
    labels.len() == side && count_up(&labels)
}

/// The label that a line starts with, as in `A`, `R1` or `Row 1:`, and the cells after it.
pub fn after_label<'a>(line: &'a Line, side: usize) -> Option<(&'a [u8], Vec<u8>)> {
    let label = line.words().find(|word| !word.eq_ignore_ascii_case(b"row")).filter(|_| line.has_only_words())?;
    let mut cells = Vec::new();
    written_in(&line.code()[line.place(label).end..], side, &mut cells).map(|()| (label, cells))
}

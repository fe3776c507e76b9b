//! The words of a line.

use super::characters::*;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{opt, recognize, verify};
use nom::{IResult, Input, Parser};

pub type Lexed<'a, T> = IResult<&'a [u8], T, ()>;

/// Letters and cells that touch, or any one character that is no separator.
#[inline(always)]
pub fn word(code: &[u8]) -> Lexed<'_, &[u8]> {
    let (code, _) = code.split_at_position_complete(|byte| !is_separator(byte))?;
    let (_, touching) = code.split_at_position_complete(|byte| !is_in_word(byte))?;
    let (word, rest) = code.split_at_checked(touching.len().max(1)).ok_or(nom::Err::Error(()))?;
    Ok((rest, word))
}

#[inline(always)]
pub fn words(mut code: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || word(code).ok().inspect(|(rest, _)| code = rest).map(|(_, word)| word))
}

/// What the grammar asks of every line's words. It is found in one pass.
pub struct Census {
    pub count: usize,
    pub has_only_singles: bool,
    /// The classes of the separators, and of each word's first character.
    pub classes: u8,
}

/// If there are fewer than 32 words, it leaves the first character of each in `initials`.
#[inline]
pub fn census(code: &[u8], initials: &mut [u8; 32]) -> Census {
    let (mut rest, mut before) = (code, 0);
    let mut census = Census { count: 0, has_only_singles: true, classes: 0 };
    while let [byte, after @ ..] = rest {
        let classes = classes(*byte);
        if classes & before & IN_WORD != 0 {
            census.has_only_singles = false;
            rest = &rest[rest.iter().take_while(|&&byte| is_in_word(byte)).count()..];
            continue;
        }
        // Unless a word starts here, a later character overwrites this one.
        initials[census.count % 32] = *byte;
        census.count += usize::from(classes & SEPARATOR == 0);
        census.classes |= classes;
        (rest, before) = (after, classes);
    }
    census
}

/// What stands between separators, whatever its characters are.
pub fn pieces(code: &[u8]) -> impl Iterator<Item = &[u8]> {
    code.split(|&byte| is_separator(byte)).filter(|piece| !piece.is_empty())
}

pub fn is_digits(word: &[u8]) -> bool {
    !word.is_empty() && word.iter().all(u8::is_ascii_digit)
}

/// Only digits and blanks, or what a list has for a blank.
pub fn is_cells(word: &[u8]) -> bool {
    word.iter().all(|&byte| is_cell(byte)) || matches!(word, b"null" | b"None")
}

/// The value of a word of digits, unless it is long.
pub fn number(word: &[u8]) -> Option<usize> {
    let value = || word.iter().fold(0, |number, digit| 10 * number + usize::from(digit - b'0'));
    (word.len() < 8 && is_digits(word)).then(value)
}

/// The `5` of `5.0` or `5.`, as pandas and numpy write it among floats. Any other word stays as it is.
pub fn without_point(word: &[u8]) -> &[u8] {
    word.strip_suffix(b".0").or(word.strip_suffix(b".")).filter(|digits| is_digits(digits)).unwrap_or(word)
}

/// A number like `4.30021E+78`, which is what a spreadsheet leaves of a grid.
pub fn rounded(code: &[u8]) -> Lexed<'_, &[u8]> {
    let exponent = verify(digit1, |digits: &[u8]| number(digits).is_some_and(|power| (12..256).contains(&power)));
    recognize((digit1, opt((one_of(".,"), digit1)), one_of("Ee"), char('+'), exponent)).parse(code)
}

/// Where a comment starts, or else the end.
pub fn comment_start(text: &[u8]) -> usize {
    let mark = |text| -> Lexed<_> { alt((tag("#"), tag("//"), tag("%"))).parse(text) };
    memchr::memchr3_iter(b'#', b'/', b'%', text).find(|&at| mark(&text[at..]).is_ok()).unwrap_or(text.len())
}

/// The words that are meant as whole grids of this side, whether or not they can be read.
/// Such a word may have `+` before its placed digits.
pub fn grid_words(code: &[u8], side: usize) -> impl Iterator<Item = &[u8]> {
    let runs = code.split(|&byte| classes(byte) & (IN_WORD | PLUS) == 0).filter(|run| run.len() >= 12);
    let pieces = runs.flat_map(move |run| {
        // In a link, `?` and `+` stand beside a grid and not in it.
        let is_joint = |byte: &u8| matches!(byte, b'?' | b'+');
        let is_joined = run.len() > side * side && run.split(is_joint).any(|piece| piece.len() == side * side);
        run.splitn(if is_joined { usize::MAX } else { 1 }, is_joint)
    });
    pieces.filter(move |word| is_meant_as_grid(word, side))
}

/// The shorter a word is, the likelier it is an id or a name, so the more it must look like a grid.
fn is_meant_as_grid(word: &[u8], side: usize) -> bool {
    // Without an early exit, this test for the usual grid is vector code.
    if word.len() == side * side && word.iter().fold(true, |all, &byte| all & (byte.is_ascii_digit() | (byte == b'.')))
    {
        return true;
    }
    let cells = word.iter().filter(|&&byte| classes(byte) & (CELL | PLUS) != 0).count();
    let has_digit = || word.iter().any(|&byte| byte.is_ascii_digit() || byte == b'.');
    // A hash or a UUID may well hold twenty digits in a row.
    let is_hash = || word.iter().all(|&byte| byte.is_ascii_hexdigit() || byte == b'-');
    let has_long_run = || word.split(|&byte| !is_cell(byte)).any(|run| run.len() >= 20);
    let is_lettered = |&byte: &u8| byte == b'.' || usize::from(byte.to_ascii_uppercase().wrapping_sub(b'A')) < side;
    match word.len() {
        length if length == side * side && (cells == length || side > 9) => length > 64 || has_digit(),
        length if length == side * side && word.iter().all(is_lettered) => true,
        ..12 => false,
        12..20 => side == 4 && word.iter().all(|&byte| is_blank(byte) || (b'1'..=b'4').contains(&byte)) && has_digit(),
        20..=64 => has_long_run() && has_digit() && (cells == word.len() || !is_hash()),
        length => (has_digit() && (has_long_run() || 10 * cells > 8 * length)) || has_few_symbols(word),
    }
}

/// Whether a long word repeats as few characters as a grid of about its length would, whatever they are.
pub fn has_few_symbols(word: &[u8]) -> bool {
    let mut seen = [false; 256];
    word.iter().for_each(|&byte| seen[usize::from(byte)] = true);
    let (symbols, side) = (seen.iter().filter(|&&seen| seen).count(), (word.len() + 9).isqrt());
    // All letters outside ASCII look alike here.
    (word.len() > 72 && (3..=side + 3).contains(&symbols))
        || (word.len() == 81 && seen[usize::from(LETTER)] && symbols < 3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_census_agrees_with_taking_the_words_one_by_one(code in prop::collection::vec(any::<u8>(), 0..32)) {
            let (all, mut initials) = (words(&code).collect::<Vec<_>>(), [0; 32]);
            let Census { count, has_only_singles, .. } = census(&code, &mut initials);
            prop_assert!(initials[..count].iter().eq(all.iter().map(|word| &word[0])));
            prop_assert_eq!(has_only_singles, all.iter().all(|word| word.len() == 1));
        }
    }
}

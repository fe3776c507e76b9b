//! Characters and words.
//!
//! The lexer sees one byte for each character, so that a place in a line is its column. ASCII stands for itself.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{opt, recognize, verify};
use nom::{IResult, Input, Parser};

pub type Lexed<'a, T> = IResult<&'a [u8], T, ()>;

/// Any letter outside ASCII, any dash outside ASCII, and all else outside it.
const LETTER: u8 = 0x80;
const DASH: u8 = 0x81;
const STRAY: u8 = 0x82;

/// The byte that stands for a character.
#[inline]
pub fn simplified(c: char) -> u8 {
    match c {
        '\0'..='\x7f' => c as u8,
        '·' => b'.',
        '─' | '━' | '═' => b'=',
        '\u{2500}'..='\u{257f}' => b'|',
        '！'..='～' => (c as u32 - '！' as u32) as u8 + b'!',
        '\u{2010}'..='\u{2015}' | '−' => DASH,
        '‘'..='”' => b'"',
        '\u{feff}' | '\u{200b}' => b' ',
        _ if c.is_whitespace() => b' ',
        _ if c.is_alphanumeric() => LETTER,
        _ => STRAY,
    }
}

pub const fn is_blank(byte: u8) -> bool {
    matches!(byte, b'0' | b'.' | b'_' | b'-' | b'*' | b'x' | b'X' | b'?' | DASH)
}

/// A digit or a blank.
pub const fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() || is_blank(byte)
}

pub const fn is_letter(byte: u8) -> bool {
    (byte.is_ascii_alphabetic() || byte == LETTER) && !is_blank(byte)
}

pub const fn is_dash(byte: u8) -> bool {
    matches!(byte, b'-' | DASH)
}

/// Editors on DOS ended a file with Ctrl-Z.
pub const fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

pub const fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!')
}

pub const fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

pub const fn is_bracket(byte: u8) -> bool {
    is_opener(byte) || matches!(byte, b']' | b')' | b'}')
}

/// A table of a test's answers, because digits and dots alternate too randomly for a branch.
macro_rules! tabled {
    ($byte:ident => $test:expr) => {{
        static TABLE: [bool; 256] = {
            let (mut table, mut place) = ([false; 256], 0);
            while place < 256 {
                let $byte = place as u8;
                table[place] = $test;
                place += 1;
            }
            table
        };
        TABLE[usize::from($byte)]
    }};
}

#[inline]
pub fn is_separator(b: u8) -> bool {
    tabled!(b => is_space(b) || is_bar(b) || is_bracket(b) || matches!(b, b',' | b';' | b':' | b'/' | b'+' | b'=' | b'"' | b'\''))
}

#[inline]
pub fn is_in_word(b: u8) -> bool {
    tabled!(b => (is_cell(b) || is_letter(b)) && b != DASH)
}

/// Whether a line needs more than cutting into words: it may have a comment, a list, rules, or more than ASCII.
#[inline]
pub fn is_special(b: u8) -> bool {
    tabled!(b => is_bracket(b) || matches!(b, b'#' | b'/' | b'%' | b':' | 0 | 0x80..))
}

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

/// What stands between separators, whatever its characters are.
pub fn pieces(code: &[u8]) -> impl Iterator<Item = &[u8]> {
    code.split(|&byte| is_separator(byte)).filter(|piece| !piece.is_empty())
}

/// Only digits and blanks, or what a list has for a blank.
pub fn is_cells(word: &[u8]) -> bool {
    word.iter().all(|&byte| is_cell(byte)) || matches!(word, b"null" | b"None")
}

/// The value of a word of digits, unless it is long.
pub fn number(word: &[u8]) -> Option<usize> {
    let is_short_number = (1..8).contains(&word.len()) && word.iter().all(u8::is_ascii_digit);
    is_short_number.then(|| word.iter().fold(0, |number, digit| 10 * number + usize::from(digit - b'0')))
}

/// Where a comment starts, or else the end.
pub fn comment_start(text: &[u8]) -> usize {
    let mark = |text| -> Lexed<_> { alt((tag("#"), tag("//"), tag("%"))).parse(text) };
    memchr::memchr3_iter(b'#', b'/', b'%', text).find(|&at| mark(&text[at..]).is_ok()).unwrap_or(text.len())
}

/// The words that are meant as whole grids of this side, whether or not they can be read.
/// Such a word may have `+` before its placed digits.
pub fn grid_words(code: &[u8], side: usize) -> impl Iterator<Item = &[u8]> {
    let runs = code.split(|&b| tabled!(b => !(is_cell(b) || is_letter(b) || b == b'+') || b == DASH));
    let pieces = runs.filter(|run| run.len() >= 12).flat_map(move |run| {
        // In a link, `?` and `+` stand beside a grid and not in it.
        let is_joint = |byte: &u8| matches!(byte, b'?' | b'+');
        let is_joined = run.len() > side * side && run.split(is_joint).any(|piece| piece.len() == side * side);
        run.splitn(if is_joined { usize::MAX } else { 1 }, is_joint)
    });
    pieces.filter(move |word| is_meant_as_grid(word, side))
}

fn is_meant_as_grid(word: &[u8], side: usize) -> bool {
    let cells = word.iter().filter(|&&b| tabled!(b => is_cell(b) || b == b'+')).count();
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

/// A number like `4.30021E+78`, which is what a spreadsheet leaves of a grid.
pub fn rounded(code: &[u8]) -> Lexed<'_, &[u8]> {
    let exponent = verify(digit1, |digits: &[u8]| number(digits).is_some_and(|power| (12..256).contains(&power)));
    recognize((digit1, opt((one_of(".,"), digit1)), one_of("Ee"), char('+'), exponent)).parse(code)
}

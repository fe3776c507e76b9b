//! The grammar of one line. Every grid, in any container, is read by it.
//!
//! ```text
//! line    = (word | punctuation)* comment?
//! comment = ("#" | "//" | "%") anything
//! word    = (letter | cell)+
//! cell    = "1".."9" | blank
//! blank   = "0" | "." | "_" | "-" | "*" | "x" | "X" | "·"
//! ```
//!
//! A line is the first of these that fits: a rule, whole grids, values, a title. Anything else is an error.

use super::encoding::BINARY;
use super::error::{Cause, ReadError, offset};
use super::fast;
use crate::{Digit, DigitSet, Grid};
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while1};
use nom::character::complete::{anychar, char, digit1, one_of};
use nom::combinator::{all_consuming, iterator, opt, recognize, verify};
use nom::multi::{many0_count, many1_count};
use nom::sequence::preceded;
use nom::{IResult, Parser};

type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// A run of this many cells is no row, count or date: it is meant as a whole grid.
const LONG_RUN: usize = 20;
/// More words than this are not kept: no record has them, and a line may hold millions.
pub(super) const MOST_WORDS: usize = 1000;

/// A word of 81 cells, and its grid.
pub(super) type Whole<'a> = (&'a str, Grid);

/// What a line is. Every `&str` is a slice of the line.
#[derive(PartialEq, Debug)]
pub(super) enum Line<'a> {
    Empty,
    /// A comment, or only separators.
    Filler,
    /// A border, or a line between bands.
    Rule,
    Title,
    /// One or more words of 81 cells, and the line without its comment.
    Grids {
        code: &'a str,
        grids: Vec<Whole<'a>>,
    },
    /// Only cells and separators.
    Values {
        code: &'a str,
        words: Vec<&'a str>,
    },
    /// Meant as a whole record, but damaged.
    BadRecord(ReadError),
    /// Meant as a part of a grid, but damaged.
    BadRow(ReadError),
}

pub(super) fn line(text: &str) -> Line<'_> {
    let code = before_comment(text);
    if text.contains('\0') {
        return Line::BadRecord(BINARY.into());
    } else if code.chars().all(is_space) {
        return if code.len() == text.len() { Line::Empty } else { Line::Filler };
    } else if is_rule(code) {
        return Line::Rule;
    } else if let Some(line) = whole_grids(text, code).or_else(|| other_program(text)) {
        return line;
    }
    let values = after_label(code).unwrap_or(code);
    let Some(stray) = first_stray(values) else {
        let words: Vec<&str> = words(values).take(MOST_WORDS).collect();
        return match list_fault(values) {
            Some(cause) => Line::BadRow(cause.into()),
            None if words.is_empty() => Line::Filler,
            None => Line::Values { code: values, words },
        };
    };
    if is_title(code) {
        // In "Puzzle #3: GRID" or "https://site/GRID" the mark is part of the label, and starts no comment.
        let run = words(&text[code.len()..]).find(|word| is_meant_as_grid(word));
        let code = run.map(|run| &text[..offset(text, run) + before_comment(&text[offset(text, run)..]).len()]);
        return code.and_then(|code| whole_grids(text, code)).unwrap_or(Line::Title);
    }
    let is_prose = stray.chars().filter(|c| c.is_alphabetic()).count() > 2 && words(code).next() == Some(stray);
    let cause = if is_prose { Cause::NotATitle(code.trim().into()) } else { Cause::bad_value(stray) };
    Line::BadRow(cause.within(text, stray))
}

/// A line of the assignment format alone: single digits, and whitespace.
pub(super) fn assignment_line(text: &str) -> Line<'_> {
    let words: Vec<&str> = text.split(is_space).filter(|word| !word.is_empty()).take(MOST_WORDS).collect();
    match words.iter().find(|word| !matches!(word.as_bytes(), [b'0'..=b'9'])) {
        Some(word) => Line::BadRow(Cause::bad_value(word).within(text, word)),
        None if words.is_empty() => Line::Empty,
        None => Line::Values { code: text, words },
    }
}

// Characters

pub(super) const fn is_blank(c: char) -> bool {
    matches!(c, '0' | '.' | '_' | '-' | '*' | 'x' | 'X' | '·')
}

pub(super) fn is_cell(c: char) -> bool {
    c.is_ascii_digit() || is_blank(c)
}

/// Spaces of any width, and the invisible marks that editors leave.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '\u{2500}'..='\u{257f}')
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | ':' | '/' | '+' | '=' | '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' | '‘'..='”')
        || is_space(c)
        || is_bar(c)
}

fn is_in_word(c: char) -> bool {
    // A table, because digits and dots alternate too randomly for a branch.
    static ASCII: [bool; 128] = {
        let (mut table, mut byte) = ([false; 128], 0u8);
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || is_blank(byte as char);
            byte += 1;
        }
        table
    };
    ASCII.get(c as usize).copied().unwrap_or_else(|| is_blank(c) || c.is_alphanumeric())
}

/// A cell's digit, or no digit for a blank.
pub(super) fn cell(c: char) -> DigitSet {
    c.to_digit(10).and_then(|value| Digit::new(value as u8)).map_or(DigitSet::EMPTY, DigitSet::from)
}

// Words

fn word(input: &str) -> Parsed<'_, &str> {
    preceded(take_till(is_in_word), take_while1(is_in_word)).parse(input)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    iterator(text, word)
}

/// The word that a list has for a blank.
pub(super) fn is_null(word: &str) -> bool {
    matches!(word, "null" | "None")
}

/// A cell's pencil marks: digits in ascending order.
pub(super) fn marks(word: &str) -> Option<DigitSet> {
    let ascending = word.as_bytes().is_sorted_by(|a, b| a < b);
    let digits = word.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    (ascending && digits).then(|| word.chars().fold(DigitSet::EMPTY, |marks, c| marks | cell(c)))
}

/// Whether the word is a number like `4.30021E+78`, which is what a spreadsheet leaves of a grid.
fn is_rounded(input: &str) -> Parsed<'_, &str> {
    let exponent = verify(digit1, |digits: &str| digits.len() == 2 && digits >= "20");
    recognize((digit1, opt((one_of(".,"), digit1)), one_of("Ee"), char('+'), exponent)).parse(input)
}

/// A hash or a UUID, which may well hold twenty digits in a row.
fn is_identifier(word: &str) -> bool {
    let hexadecimal = word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    word.len() <= 64 && hexadecimal && word.contains(char::is_alphabetic)
}

fn is_meant_as_grid(word: &str) -> bool {
    if word.len() < LONG_RUN || !word.contains(|c: char| c.is_ascii_digit() || c == '.') || is_identifier(word) {
        return false;
    }
    let runs = || word.split(|c| !is_cell(c)).map(|run| run.chars().count());
    runs().any(|run| run >= LONG_RUN) || (word.len() > 64 && 10 * runs().sum::<usize>() > 8 * word.len())
}

fn whole_grid(line: &str, word: &str) -> Result<Grid, ReadError> {
    if let Some(stray) = word.matches(|c| !is_cell(c)).next() {
        return Err(Cause::bad_value(stray).within(line, stray));
    }
    let values: Vec<u8> = word.chars().map(|c| c.to_digit(10).unwrap_or(0) as u8).collect();
    let (cells, only_digits) = (values.len(), word.bytes().all(|byte| byte.is_ascii_digit()));
    values.try_into().map(Grid::from_values).map_err(|_| Cause::RunLength { cells, only_digits }.within(line, word))
}

// Lines

fn comment_mark(input: &str) -> Parsed<'_, &str> {
    alt((tag("#"), tag("//"), tag("%"))).parse(input)
}

pub(super) fn before_comment(text: &str) -> &str {
    let mut marks = memchr::memchr3_iter(b'#', b'/', b'%', text.as_bytes());
    &text[..marks.find(|&at| comment_mark(&text[at..]).is_ok()).unwrap_or(text.len())]
}

fn is_rule(code: &str) -> bool {
    let code = code.trim();
    let dashes = verify(many1_count(char::<_, ()>('-')), |&count| count >= 3);
    let dotted_corners = all_consuming((char('.'), many1_count((dashes, char('.'))))).parse(code).is_ok();
    let repeated = |c| !matches!(code.len(), 0..=9 | 81) && code.chars().all(|other| other == c);
    let lines_only = code.contains(|c| is_bar(c) || c == '=') && code.chars().all(is_separator);
    let has_cells = code.contains(|c: char| c.is_ascii_digit() || c == '.');
    (!has_cells && (code.contains("---") || repeated('*') || repeated('_') || lines_only)) || dotted_corners
}

/// The line's words of 81 cells, if any word is meant as one.
fn whole_grids<'a>(text: &'a str, code: &'a str) -> Option<Line<'a>> {
    let mut grids = Vec::new();
    for word in words(code) {
        let grid = if let Some((grid, _)) = word.as_bytes().try_into().ok().and_then(fast::grid) {
            Ok(grid)
        } else if let (true, Ok((_, number))) = (grids.is_empty(), is_rounded(&code[offset(code, word)..])) {
            Err(Cause::Rounded(number.into()).within(text, word))
        } else if is_meant_as_grid(word) {
            whole_grid(text, word)
        } else {
            continue;
        };
        match grid {
            Ok(grid) => grids.push((word, grid)),
            Err(error) => return Some(Line::BadRecord(error)),
        }
    }
    (!grids.is_empty()).then_some(Line::Grids { code, grids })
}

/// Lines of other programs that would pass for titles, so that a puzzle would be lost or invented.
fn other_program(text: &str) -> Option<Line<'_>> {
    let size = (digit1::<_, ()>, char('x'), digit1, many0_count(verify(anychar, char::is_ascii_lowercase)));
    let mut game_id = all_consuming((size, char(':'), take_while1(is_in_word)));
    if text.trim().eq_ignore_ascii_case("[state]") {
        Some(Line::BadRow(Cause::SavedGame.into()))
    } else {
        game_id.parse(text.trim()).is_ok().then(|| Line::BadRecord(Cause::GameId.into()))
    }
}

/// The list in source code such as `board = [[5, 3, 0, ...` or `array([[5, 3, 0, ...`.
fn after_label(code: &str) -> Option<&str> {
    let list = code[code.rfind('=').map(|at| at + 1).or_else(|| code.find('('))?..].trim_start();
    let list = list.split_once('(').map_or(list, |(call, inside)| if call.is_empty() { list } else { inside });
    (list.starts_with(['[', '{', '(']) && words(list).nth(8).is_some() && first_stray(list).is_none()).then_some(list)
}

/// Whether the line's last square bracket, if it has one, opens a list.
pub(super) fn leaves_list_open(code: &str) -> Option<bool> {
    code.matches(['[', ']']).next_back().map(|bracket| bracket == "[")
}

/// What is wrong with a list of lists on one line, where counting the values would not show it.
fn list_fault(code: &str) -> Option<Cause> {
    leaves_list_open(code)?;
    let mut depths = code.matches(['[', ']']).scan(0, |depth, bracket| {
        *depth += if bracket == "[" { 1 } else { -1 };
        Some(*depth)
    });
    if depths.any(|depth| depth > super::DEPTH_LIMIT as i64) {
        return Some(Cause::TooDeep);
    }
    let mut lengths = code.split(']').map(|row| words(row).count()).filter(|&length| length > 0);
    let first = lengths.next()?;
    lengths.any(|length| length != first).then_some(Cause::UnevenList)
}

/// A title's words, unless it is only markup. The number in "Puzzle #3" belongs to them.
pub(super) fn title(text: &str) -> Option<&str> {
    let code = before_comment(text);
    let is_numbered = matches!(text.as_bytes()[code.len()..], [b'#', b'0'..=b'9', ..]);
    let title = if is_numbered { text } else { code }.trim_matches(|c| is_space(c) || matches!(c, ',' | ';'));
    Some(title).filter(|title| !title.starts_with(['<', '[', '`']) && !title.ends_with(['[', '(', '{']))
}

/// The first word or character that is neither a cell nor a separator.
fn first_stray(code: &str) -> Option<&str> {
    let pieces = code.split(is_separator);
    pieces.filter(|piece| !is_null(piece)).find(|piece| !piece.chars().all(is_cell))
}

/// Under half of a title's characters are cells. In a word such as "Box", `x` is a letter.
fn is_title(code: &str) -> bool {
    let (mut cells, mut all) = (0, 0);
    for piece in code.split(is_separator) {
        let is_prose = piece.contains(|c: char| c.is_alphabetic() && !is_cell(c));
        cells += piece.chars().filter(|&c| is_cell(c) && !(is_prose && c.is_alphabetic())).count();
        all += piece.chars().count();
    }
    2 * cells < all
}

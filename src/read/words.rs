//! The words of a line: which are cells, which are meant as whole grids, and which state rules.

use super::prose;
use crate::grid::{Rules, Variant};
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while};
use nom::character::complete::{digit1, one_of, space0, space1};
use nom::combinator::{opt, peek};
use nom::{IResult, Parser};

/// A part of a line.
pub type Span = std::ops::Range<usize>;

/// The result of a parser that works within a line.
pub type Lexed<'a, T> = IResult<&'a [u8], T, ()>;

/// More words than a line of any layout has. Further ones are not looked at, so that a huge line is refused quickly.
const MOST_WORDS: usize = 5000;

pub fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'' | b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b'0' | b'.' | b'_' | b'-' | b'*' | b'x' | b'X' | b'?')
}

/// Whether the byte stands for a cell of a grid of up to 9x9.
pub fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_digit() || is_blank(byte)
}

/// A word that programs write for a blank.
pub fn is_null(word: &[u8]) -> bool {
    word.eq_ignore_ascii_case(b"null") || word == b"None"
}

/// The digits of `5.0` or `5.`.
pub fn whole_float(word: &[u8]) -> Option<&[u8]> {
    let digits = word.strip_suffix(b".0").or(word.strip_suffix(b"."))?;
    (matches!(digits.len(), 1 | 2) && digits.iter().all(u8::is_ascii_digit)).then_some(digits)
}

/// The text without the delimiters and quotes that a spreadsheet puts around a lone cell.
pub fn trimmed(text: &[u8]) -> &[u8] {
    let is_content = |byte: &u8| !b" \t,;:|\"".contains(byte);
    let end = text.iter().rposition(is_content).map_or(0, |last| last + 1);
    &text[text.iter().position(is_content).unwrap_or(0)..end]
}

/// The stretches of text between separators, from a place on.
fn split(text: &[u8], mut at: usize, is_separator: impl Fn(u8) -> bool) -> impl Iterator<Item = Span> {
    std::iter::from_fn(move || {
        let start = at + text[at..].iter().position(|&byte| !is_separator(byte))?;
        at = start + text[start..].iter().take_while(|&&byte| !is_separator(byte)).count();
        Some(start..at)
    })
}

/// `Row 1:`, `| R1` or `1: `.
fn row_label(text: &[u8]) -> Lexed<'_, ()> {
    let named = (tag_no_case("r"), opt(tag_no_case("ow")), space0, digit1, opt(one_of(":.)")), peek(one_of(" \t,;|")));
    (take_while(is_separator), alt((named.map(drop), (digit1, tag(":"), space1).map(drop)))).map(drop).parse(text)
}

/// Where a row's cells start: after its label, if it has one and then no word.
pub fn after_label(text: &[u8]) -> usize {
    let is_cells = |rest: &[u8]| rest.len() >= 4 && !prose::has_word(rest);
    row_label(text).ok().filter(|(rest, ())| is_cells(rest)).map_or(0, |(rest, ())| text.len() - rest.len())
}

pub fn words(text: &[u8]) -> Vec<Span> {
    let mut words = Vec::with_capacity(text.len().min(16));
    words.extend(split(text, after_label(text), is_separator).take(MOST_WORDS));
    words
}

/// A row's cells: its words, or their characters if the cells touch, as in `53.|.7.|...`.
pub fn cells(text: &[u8], words: Vec<Span>) -> Vec<Span> {
    let texts = words.iter().map(|word| &text[word.clone()]);
    let is_one_cell = |word: &[u8]| word.len() == 1 || word == b"-1" || is_null(word);
    if texts.clone().any(is_one_cell) || is_pencil_row(text, &words) {
        return words;
    }
    let is_even = words.iter().all(|word| word.len() == words[0].len());
    let touch = match (words.len(), words.iter().all(|word| word.len() == 2)) {
        (count, _) if count > 3 && texts.clone().all(|word| whole_float(word).is_some()) => false,
        (2..=4, true) => texts.flatten().all(|&byte| is_symbol(byte)),
        // Words of two characters are otherwise numbers, such as 12.
        (_, true) => false,
        (count, false) => count <= 4 || is_even,
    };
    if touch { words.iter().flat_map(|word| symbols(text, word)).take(MOST_WORDS).collect() } else { words }
}

/// The characters of a word whose cells touch. Some programs write `+` before a digit that the player placed.
pub fn symbols(text: &[u8], word: &Span) -> impl Iterator<Item = Span> {
    word.clone().filter(|&at| !matches!(text[at..], [b'+', b'1'..=b'9', ..])).map(|at| at..at + 1)
}

/// Whether there are N words of ascending digits from 1 to N, such as `37 39 2 4 169 5 8 17 7`.
pub fn is_pencil_row(text: &[u8], words: &[Span]) -> bool {
    let is_marks =
        |word: &Span| text[word.clone()] == *b"." || super::cells::marks(&text[word.clone()], words.len()).is_some();
    (4..=16).contains(&words.len()) && words.iter().all(is_marks)
}

/// The parts of a line between punctuation, outside its rules. Each may be a grid, even inside an address or a tag.
pub fn runs(text: &[u8], rules: Option<&Span>) -> impl Iterator<Item = Span> {
    let is_address = memchr::memmem::find(text, b"://").is_some();
    let ends = move |byte: u8| is_separator(byte) || b":=/&#<>`\\".contains(&byte) || (is_address && byte == b'?');
    let rules = rules.cloned().unwrap_or(0..0);
    split(&text[..rules.start], 0, ends).chain(split(text, rules.end, ends))
}

/// The runs that are meant as whole grids, sound or not.
pub fn grid_words(text: &[u8], rules: Option<&Span>) -> impl Iterator<Item = Span> {
    let has_rules = rules.is_some();
    runs(text, rules).filter(move |run| {
        let (before, word) = (&text[..run.start], &text[run.clone()]);
        if word.len() < 15 {
            false
        } else if !word.iter().any(|&byte| byte.is_ascii_alphanumeric()) {
            // After a word, blanks alone are a line to write on: `Name: ................`.
            word.iter().all(|&byte| is_blank(byte)) && (has_rules || (word[0] == b'.' && !ends_in_label(before)))
        } else {
            is_meant_as_grid(word) && !(word.len() < 25 && is_id_label(before))
        }
    })
}

fn ends_in_label(text: &[u8]) -> bool {
    text.trim_ascii_end().last().is_some_and(|&last| last == b':' || last.is_ascii_alphabetic())
}

fn is_id_label(text: &[u8]) -> bool {
    let label = text.rsplit(|byte| !byte.is_ascii_alphanumeric()).find(|word| !word.is_empty());
    label.is_some_and(|label| label.eq_ignore_ascii_case(b"id"))
}

/// A long word is meant as a grid if it is mostly digits and blanks, or all in one alphabet.
fn is_meant_as_grid(word: &[u8]) -> bool {
    let others = word.iter().filter(|&&byte| !is_symbol(byte) && byte != b'+').count();
    let digits = word.iter().filter(|byte| byte.is_ascii_digit()).count();
    let is_mostly_cells = others <= word.len() / 8 && digits >= others;
    let is_large_square = word.len() >= 100 && word.len().isqrt().pow(2) == word.len();
    let is_too_long_for_prose = is_large_square || (word.len() >= 50 && digits >= word.len() / 6);
    (is_mostly_cells || is_too_long_for_prose || !prose::has_word(word)) && !prose::is_hash(word)
}

/// The line's `sudoku:` word, sound or not. It takes in spaces beside a `+`, as in `sudoku:9x9 + diagonal`.
pub fn rules_word(text: &[u8]) -> Option<Span> {
    memchr::memchr2(b':', b'+', text)?;
    let mut words = split(text, 0, is_separator).peekable();
    let mut span = words.find(|word| is_meant_as_rules(&text[word.clone()]))?;
    while let Some(next) = words.next_if(|next| text[next.start] == b'+' || text[span.end - 1] == b'+') {
        span.end = next.end;
    }
    // The word may be the value in `rules=sudoku:9x9`.
    let start = text[span.clone()].windows(7).position(|start| start.eq_ignore_ascii_case(b"sudoku:"));
    Some(span.start + start.unwrap_or(0)..span.end)
}

/// Even a mistyped word is taken for rules, and so refused, if it has a part such as `+diagonal` or `killer:16=`.
fn is_meant_as_rules(word: &[u8]) -> bool {
    let is_part = |(place, part): (usize, &[u8])| {
        let mut pieces = part.split(|&byte| byte == b':');
        let name = str::from_utf8(pieces.next().unwrap_or_default()).unwrap_or_default();
        let has_fields = pieces.next().is_some_and(|fields| fields.len() > 2 && fields[0].is_ascii_digit());
        (place > 0 || has_fields) && name.len() > 1 && (name == "boxes" || name.parse::<Variant>().is_ok())
    };
    let is_sized = |part: &[u8]| matches!(part, [.., b'x', b'4'..=b'9'] | [.., b'x', b'1', b'0'..=b'6']);
    let parts = || word.split(|&byte| byte == b'+');
    let starts_with_size = word.contains(&b'+') && parts().take(1).all(|first| is_sized(first) && first.len() < 16);
    word.split(|&byte| byte == b'=').any(Rules::is_word)
        || (starts_with_size && prose::has_word(word))
        || parts().take(50).enumerate().any(is_part)
}

//! One line: its characters as ASCII, its cells, and what it is.

use super::error::{ReadError, damaged, quoted};
use super::words::{self, Span};
use super::{prose, solo};
use crate::link;
use std::borrow::Cow;

/// What a line is. Each line is classified once, by itself.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Shape {
    /// Nothing but spaces.
    Empty,
    /// A spreadsheet's empty row, such as `,,,,`.
    EmptyFields,
    Comment,
    /// Dashes, bars, brackets and the like.
    Drawn,
    /// Words, a date or a heading.
    Prose,
    /// A `sudoku:` word, and no grid.
    Rules,
    /// A whole grid as one word, or what is meant as one, and perhaps more.
    OneLine,
    /// Cells. Whatever is none of the others counts as a row, so that it cannot pass unnoticed.
    Row,
}

pub struct Line<'a> {
    pub number: u64,
    pub raw: &'a [u8],
    /// One byte for each character of `raw`, without the comment.
    pub ascii: Cow<'a, [u8]>,
    /// Where the cells are in `ascii`, if the line is read as a row.
    pub cells: Vec<Span>,
    pub shape: Shape,
}

impl<'a> Line<'a> {
    pub fn new(raw: &'a [u8], number: u64) -> Line<'a> {
        let mut ascii = if raw.is_ascii() { Cow::from(raw) } else { to_ascii(raw).into() };
        let comment = comment_start(&ascii);
        match (&mut ascii, comment) {
            (Cow::Borrowed(text), Some(start)) => *text = &text[..start],
            (Cow::Owned(text), Some(start)) => text.truncate(start),
            (_, None) => {}
        }
        let words = words::words(&ascii);
        let shape = match shape(&ascii, &words) {
            Shape::Empty | Shape::EmptyFields if comment.is_some() => Shape::Comment,
            shape => shape,
        };
        Line { number, raw, cells: words::cells(&ascii, words), ascii, shape }
    }

    pub fn text(&self, span: &Span) -> &[u8] {
        &self.ascii[span.clone()]
    }

    pub fn cell_texts(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.cells.iter().map(|cell| self.text(cell))
    }

    /// Whether all its cells touch.
    pub fn is_one_word(&self) -> bool {
        self.cells.len() > 3 && self.cells[self.cells.len() - 1].end - self.cells[0].start == self.cells.len()
    }

    pub fn has_digits(&self) -> bool {
        self.ascii.iter().any(u8::is_ascii_digit)
    }

    /// Whether the line holds nothing, and only parts rows or records.
    pub fn is_gap(&self) -> bool {
        matches!(self.shape, Shape::Empty | Shape::EmptyFields | Shape::Comment | Shape::Drawn)
    }

    /// Where a place in `ascii` is in `raw`.
    pub fn raw_place(&self, place: usize) -> usize {
        if self.raw.is_ascii() { place } else { characters(self.raw).take(place).map(|(_, length)| length).sum() }
    }

    /// The user's own bytes for a part of `ascii`.
    pub fn raw_text(&self, span: &Span) -> &'a [u8] {
        &self.raw[self.raw_place(span.start)..self.raw_place(span.end)]
    }

    pub fn quoted(&self) -> String {
        quoted(self.raw.trim_ascii())
    }

    pub fn damage(&self, cause: impl Into<String>) -> ReadError {
        damaged(cause).on_line(self.number)
    }

    pub fn damage_at(&self, span: &Span, cause: impl Into<String>) -> ReadError {
        self.damage(cause).in_column(span.start + 1)
    }
}

fn shape(text: &[u8], words: &[Span]) -> Shape {
    let mut texts = words.iter().map(|word| &text[word.clone()]);
    if words.len() >= 4 && texts.clone().all(|word| matches!(word, [b'0'..=b'9' | b'.'])) {
        Shape::Row
    } else if text.iter().all(|&byte| byte == b' ') {
        Shape::Empty
    } else if text.iter().all(|byte| b" \t,;\"".contains(byte)) || is_empty_markdown_row(text) {
        Shape::EmptyFields
    } else if is_drawn(text) {
        Shape::Drawn
    } else if words::is_pencil_row(text, words) {
        Shape::Row
    } else if link::find(text).is_some() || solo::find(text).is_some() {
        Shape::OneLine
    } else {
        let rules = words::rules_word(text);
        // One short word may be a row as well as a 4x4 grid. The line after it tells.
        let is_short_word = words.len() == 1 && texts.all(|word| word.len() <= 16);
        let grid = words::grid_words(text, rules.as_ref()).next();
        match (grid, rules) {
            (Some(_), _) if is_short_word => Shape::Row,
            (Some(_), _) => Shape::OneLine,
            (None, Some(_)) => Shape::Rules,
            (None, None) if prose::is_prose(text, words) => Shape::Prose,
            (None, None) => Shape::Row,
        }
    }
}

fn is_empty_markdown_row(text: &[u8]) -> bool {
    text.iter().all(|byte| b" |".contains(byte)) && text.iter().filter(|&&byte| byte == b'|').count() > 2
}

/// Dots are blanks, unless they are the corners of a line of dashes.
fn is_drawn(text: &[u8]) -> bool {
    let is_stroke = |byte: &u8| matches!(byte, b' ' | b'\t') || (byte.is_ascii_punctuation() && *byte != b'?');
    text.iter().all(is_stroke) && (!text.contains(&b'.') || text.windows(3).any(|it| it == b"---" || it == b"==="))
}

/// `#`, `//` and `%` start a comment at the start of a line or after a space, but `#3` and `#REF!` do not.
fn comment_start(text: &[u8]) -> Option<usize> {
    let starts_comment = |&at: &usize| {
        let (before, here) = text.split_at(at);
        let is_marker = (here[0] != b'/' || here.starts_with(b"//")) && !prose::is_spreadsheet_error(here);
        let is_number = here[0] == b'#' && here.get(1).is_some_and(u8::is_ascii_digit);
        is_marker && before.last().is_none_or(u8::is_ascii_whitespace) && (!is_number || before.trim_ascii().is_empty())
    };
    memchr::memchr3_iter(b'#', b'/', b'%', text).find(starts_comment)
}

/// Each character and its length. A byte that is not UTF-8 is taken for a letter.
fn characters(raw: &[u8]) -> impl Iterator<Item = (char, usize)> {
    raw.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().map(|c| (c, c.len_utf8())).chain(chunk.invalid().iter().map(|_| ('z', 1)))
    })
}

/// The text with an ASCII character for each of its own, one that plays the same part.
pub fn to_ascii(raw: &[u8]) -> Vec<u8> {
    let mut ascii = Vec::with_capacity(raw.len());
    characters(raw).for_each(|(c, _)| {
        ascii.push(match c {
            '\0'..='\x7f' => c as u8,
            '·' | '•' | '∙' | '⋅' => b'.',
            '─' | '━' | '═' | '\u{2010}'..='\u{2015}' | '−' => b'-',
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => b'|',
            '\u{2500}'..='\u{257f}' => b'+',
            '‘' | '’' | '“' | '”' => b'"',
            // Full-width characters, as a Japanese or Chinese keyboard types them.
            '\u{ff01}'..='\u{ff5e}' => (c as u32 - 0xfee0) as u8,
            '\u{feff}' | '\u{200b}' => b' ',
            _ if c.is_whitespace() => b' ',
            _ if c.is_alphabetic() => b'z',
            _ => b'@',
        })
    });
    ascii
}

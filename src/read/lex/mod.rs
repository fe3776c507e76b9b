//! Each line once: its comment, its rules, its brackets and its words.

pub mod rules_word;
pub mod solo;
pub mod words;

use crate::read::decode::without_marks;
use crate::read::stretch::Stretch;
use crate::record::decode;
use nom::character::complete::{char, space0};
use nom::combinator::{all_consuming, opt, verify};
use nom::multi::many1_count;
use nom::{Offset, Parser};
use rules_word::is_rules_word;
use solo::is_game_id;
use std::borrow::Cow;
use std::ops::Range;
use words::*;

pub const DEPTH_LIMIT: usize = 64;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Shape {
    Empty,
    /// A comment, or only separators.
    Filler,
    /// A border, or a line between bands.
    Rule,
    /// The line under a Markdown table's header.
    HeaderRule,
    Words,
    /// It has a NUL or too many brackets, or else `--from` forbids it.
    Unreadable,
}

/// What a line's meaning takes from the lines above it.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Above {
    /// The brackets that are open.
    pub depth: usize,
    /// How many lines in a row have started with a bar or been a rule.
    barred: usize,
}

pub struct Line<'a> {
    pub number: u64,
    pub raw: &'a [u8],
    /// One byte for each character, with the rules word masked by colons.
    pub text: Cow<'a, [u8]>,
    /// Where a list starts after its label, as in `board = [[`, up to where a comment starts.
    values: Range<usize>,
    /// The place of a rules word or a game ID.
    pub rules: Option<Range<usize>>,
    pub shape: Shape,
    /// How many words the values are, whether each is one character, and how the first few start.
    pub count: usize,
    pub has_only_singles: bool,
    pub initials: [u8; 18],
    /// The brackets that were open before it, and the most that are open on it.
    pub depth: usize,
    deepest: usize,
    /// What it leaves for the next line.
    pub below: Above,
    /// The bytes that it takes up, with its line end.
    pub length: usize,
}

/// The next line, if all of it has been read.
#[inline]
pub fn line<'a>(stretch: &mut Stretch<'a>, above: Above) -> Option<Line<'a>> {
    let (number, before) = (stretch.line, stretch.bytes.len());
    let raw = without_marks(stretch.take_line()?);
    let mut line = Line {
        number,
        raw,
        text: raw.into(),
        values: 0..raw.len(),
        rules: None,
        shape: Shape::Words,
        count: 0,
        has_only_singles: true,
        initials: [0; 18],
        depth: above.depth,
        deepest: 0,
        below: above,
        length: before - stretch.bytes.len(),
    };
    if above.depth > 0 || raw.iter().fold(false, |found, &byte| found | is_special(byte)) {
        line.take_apart();
    }
    let (mut count, mut longest) = (0, 1);
    for word in words(&line.text[line.values.clone()]) {
        line.initials[count.min(17)] = word[0];
        (count, longest) = (count + 1, longest | word.len());
    }
    (line.count, line.has_only_singles) = (count, longest == 1);
    if line.shape == Shape::Words && line.rules.is_none() && !line.initials[0].is_ascii_digit() {
        line.shape = shape(line.code(), line.has_comment(), count, above);
    }
    let is_barred = line.shape == Shape::Rule || line.text.trim_ascii_start().first() == Some(&b'|');
    line.below.barred = if is_barred { above.barred + 1 } else { 0 };
    Some(line)
}

impl<'a> Line<'a> {
    fn take_apart(&mut self) {
        if !self.raw.is_ascii() {
            let mut text = Vec::with_capacity(self.raw.len());
            text.extend(decode(self.raw).chars().map(simplified));
            self.values.end = text.len();
            self.text = text.into();
            if self.depth == 0 && !self.text.iter().any(|&byte| is_special(byte)) {
                return;
            }
        }
        self.values.end = code_end(&self.text);
        self.rules = rules(self.code());
        if let Some(rules) = self.rules.clone() {
            self.text.to_mut()[rules].fill(b':');
        }
        let (mut depth, mut deepest) = (self.depth, self.depth);
        for &bracket in self.code().iter().filter(|&&byte| is_bracket(byte)) {
            depth = if is_opener(bracket) { depth + 1 } else { depth.saturating_sub(1) };
            deepest = deepest.max(depth);
        }
        self.deepest = deepest;
        if deepest > 0 {
            self.mark_empty_strings();
            self.values.start = label_end(self.code());
        }
        // Prose need not balance its brackets.
        let goes_on = matches!(self.code().trim_ascii_end().last(), None | Some(b',' | b'[' | b'(' | b'{'));
        self.below.depth = if depth > 0 && (goes_on || words(self.values()).all(is_value)) { depth } else { 0 };
        if deepest > DEPTH_LIMIT || self.raw.contains(&0) {
            (self.shape, self.below.depth) = (Shape::Unreadable, 0);
        }
    }

    /// In a list of cells, `""` and `' '` are blanks.
    fn mark_empty_strings(&mut self) {
        let items = self.code().split(|&byte| byte == b',' || is_bracket(byte)).map(<[u8]>::trim_ascii);
        let empty = items.filter(|item| matches!(*item, b"''" | b"' '" | b"\"\"" | b"\" \""));
        let places: Vec<usize> = empty.map(|item| self.place(item).start).collect();
        if !places.is_empty() && words(self.code()).all(|word| word.len() < 16) {
            places.into_iter().for_each(|place| self.text.to_mut()[place] = b'.');
        }
    }

    /// The text without its comment.
    pub fn code(&self) -> &[u8] {
        &self.text[..self.values.end]
    }

    /// The code without a list's label.
    pub fn values(&self) -> &[u8] {
        &self.text[self.values.clone()]
    }

    pub fn has_comment(&self) -> bool {
        self.values.end < self.text.len()
    }

    /// Whether it has nothing to read.
    #[inline]
    pub fn is_gap(&self) -> bool {
        !matches!(self.shape, Shape::Words | Shape::Unreadable)
    }

    /// Whether it opens a list, or stands in one.
    pub fn is_listed(&self) -> bool {
        self.deepest > 0
    }

    /// Where a slice of the text stands in it.
    pub fn place(&self, part: &[u8]) -> Range<usize> {
        let start = self.text.offset(part);
        start..start + part.len()
    }

    /// The user's own bytes for a range of the text.
    pub fn original(&self, range: Range<usize>) -> &'a [u8] {
        if self.raw.len() == self.text.len() {
            return &self.raw[range];
        }
        let starts = (0..self.raw.len()).filter(|&at| !matches!(self.raw[at], 0x80..0xc0));
        let offset = |place| starts.clone().nth(place).unwrap_or(self.raw.len());
        &self.raw[offset(range.start)..offset(range.end)]
    }
}

/// In `Puzzle #3: GRID` or `https://site/GRID` the mark is a part of the label, and starts no comment.
fn code_end(text: &[u8]) -> usize {
    let end = comment_start(text);
    let is_label =
        || text[..end].iter().any(|&byte| is_letter(byte)) && words(&text[..end]).all(|word| word.len() < 36);
    let grid = grid_words(&text[end..], 9).next().filter(|_| is_label() && rules(&text[..end]).is_none());
    grid.map_or(end, |grid| text.offset(grid) + comment_start(&text[text.offset(grid)..]))
}

/// The place of a rules word, or of a game ID at the start.
fn rules(code: &[u8]) -> Option<Range<usize>> {
    memchr::memchr(b':', code)?;
    let first = code.trim_ascii_start().split(|&byte| is_space(byte)).next().filter(|first| is_game_id(first));
    let ends_word = |&byte: &u8| is_space(byte) || is_bracket(byte) || b",;|\"'".contains(&byte);
    let word = first.or_else(|| code.split(ends_word).find(|word| is_rules_word(word)))?;
    Some(code.offset(word)..code.offset(word) + word.len())
}

/// A letter alone may be a value above 9.
fn is_value(word: &[u8]) -> bool {
    is_cells(word) || (word.len() == 1 && is_letter(word[0]))
}

/// Where the list starts in source code such as `board = [[5, 3, 0` or `array([[5, 3, 0`.
fn label_end(code: &[u8]) -> usize {
    let name = words(code).filter(|word| !is_value(word)).last().map(|name| code.offset(name) + name.len());
    let end = name.max(memchr::memrchr(b'=', code).map(|at| at + 1)).unwrap_or(0);
    let list = code[end..].trim_ascii_start();
    if list.first().is_some_and(|&byte| is_opener(byte)) && word(list).is_ok() { end } else { 0 }
}

fn shape(code: &[u8], has_comment: bool, words: usize, above: Above) -> Shape {
    let code = code.trim_ascii();
    let dashes = || many1_count(char::<_, ()>('-'));
    let column = (space0, opt(char(':')), dashes(), opt(char(':')), space0, char('|'));
    if code.is_empty() {
        return if has_comment { Shape::Filler } else { Shape::Empty };
    } else if above.barred == 1 && all_consuming((char('|'), many1_count(column))).parse(code).is_ok() {
        return Shape::HeaderRule;
    }
    let is_drawn = || {
        let repeats = |byte| !matches!(code.len(), 0..=9 | 81) && code.iter().all(|&other| other == byte);
        let has_dashes = || code.windows(3).any(|three| three.iter().all(|&byte| is_dash(byte)));
        !code.iter().any(|&byte| byte.is_ascii_digit() || byte == b'.')
            && (repeats(b'*') || repeats(b'_') || has_dashes())
    };
    let corners = (char('.'), many1_count((verify(dashes(), |&count| count >= 3), char('.'))));
    match words {
        0 if code.iter().any(|&byte| is_bar(byte) || byte == b'=') => Shape::Rule,
        0 => Shape::Filler,
        _ if is_drawn() || all_consuming(corners).parse(code).is_ok() => Shape::Rule,
        _ => Shape::Words,
    }
}

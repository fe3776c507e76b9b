//! What the first line of a record means: is its first number a type, a count, or a cell?

use super::Format;
use super::draft::Draft;
use super::error::Cause;
use super::input::Numbered;
use crate::record::Kind;

/// What came before the current line.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Last {
    #[default]
    Nothing,
    /// A grid that ended on this line.
    Rows(u64),
    /// A sheet whose first row is empty.
    SheetWithMargin,
    AnnotatedLine,
    Other,
}

/// All that a line's meaning depends on, besides the line.
#[derive(Default)]
pub(super) struct History {
    pub format: Option<Format>,
    pub last: Last,
    /// A line of 81 values came before, so a first value of 1 or 2 is no type.
    pub has_bare_lines: bool,
}

impl History {
    /// The type that a word stands for.
    pub fn kind(&self, word: &str) -> Option<Kind> {
        match word {
            _ if self.format == Some(Format::Bare) => None,
            "1" => Some(Kind::Puzzle),
            "2" => Some(Kind::Solution),
            _ => None,
        }
    }

    /// The type in a line such as `1 GRID`. Among lines with other numbers in front, a 1 or 2 is one more of those.
    pub fn kind_before(&self, code: &str, grid: &str) -> Option<Kind> {
        let kind = self.kind(code.trim_end().strip_suffix(grid)?.trim());
        kind.filter(|_| self.last != Last::AnnotatedLine)
    }

    /// The draft that a line of values opens, and those of its words that are cells. A list has no type.
    pub fn open<'w, 't>(&mut self, line: &Numbered, words: &'w [&'t str], is_list: bool) -> (Draft, &'w [&'t str]) {
        let (first, rest, number) = (words[0], &words[1..], line.number);
        let here = |cause: Cause| cause.within(line.text, first).on_line(number);
        let (untyped, typed) =
            (Draft::new(number, None, false), |kind| Draft::new(number, Some(kind), !rest.is_empty()));
        let bad_type = || (typed(Kind::Puzzle).failed(here(Cause::BadType(first.into()))), rest);
        let is_number = first.len() < 8 && first.bytes().all(|byte| byte.is_ascii_digit());
        let opened = match (words.len(), self.kind(first)) {
            (_, kind) if self.format == Some(Format::Assignment) => {
                kind.map_or_else(bad_type, |kind| (typed(kind), rest))
            }
            _ if is_list => (untyped, words),
            (81, Some(_)) if !self.has_bare_lines => (untyped.failed(Cause::TypeOrValue.at(number)), words),
            (9 | 81, _) => (untyped, words),
            (_, Some(kind)) => (typed(kind), rest),
            _ if !is_number => (untyped, words),
            (1, None) if self.last == Last::Nothing => (untyped.counting(here(Cause::BadType(first.into()))), rest),
            _ if self.format == Some(Format::Bare) => (untyped, words),
            (1, None) if self.last == Last::Rows(number - 1) => {
                (untyped.failed(here(Cause::ExtraValue(first.into()))), words)
            }
            (1 | 82, None) => bad_type(),
            _ => (untyped, words),
        };
        self.has_bare_lines |= words.len() == 81 && opened.0.kind.is_none() && opened.0.error.is_none();
        opened
    }
}

//! What passes from the reader to a job and on to the writer: a puzzle, and all that stood around it.

mod context;
mod object;

pub use context::{Annotated, Context, Header, Row, split};
pub use object::{Members, Object, unquoted};

use crate::grid::{Marks, Puzzle, Rules};
use std::sync::LazyLock;

/// Starts the comment under a grid of marks that lists the empty cells whose marks could pass for a placed digit.
pub const STILL_OPEN: &str = "# still open:";

/// Other bytes pass from table to table as they are, but cannot become JSON or print.
pub const NOT_UTF8: &str = "this record has text that is not UTF-8; save the file as UTF-8";

/// The assignment format's type number.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    Puzzle = 1,
    Solution = 2,
}

/// How a grid was written, so that a tool can answer in kind.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Layout {
    /// In the assignment format, or drawn, or listed.
    Block,
    /// As one word, with this character for blanks.
    Line { blank: u8 },
}

/// The characters that stand for the digits in a one-line grid.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Symbols {
    /// What stands for 1: `1`, `0` or `A`. After `9` come the letters.
    pub first: u8,
    pub is_lower_case: bool,
}

impl Default for Symbols {
    fn default() -> Symbols {
        Symbols::USUAL
    }
}

impl Symbols {
    /// `1` to `9`, then `A` to `G`.
    pub const USUAL: Symbols = Symbols { first: b'1', is_lower_case: false };

    /// What stands for a value from 1 to 16.
    #[inline]
    pub fn of(self, value: u8) -> u8 {
        let code = self.first + value - 1;
        let symbol = if self.first <= b'9' && code > b'9' { code - b'9' - 1 + b'A' } else { code };
        if self.is_lower_case { symbol.to_ascii_lowercase() } else { symbol }
    }
}

/// One grid of the input.
#[derive(Clone, PartialEq, Debug)]
pub struct Record {
    /// The puzzle, or the record's only grid.
    pub puzzle: Puzzle,
    /// The type number, if there was one.
    pub declared: Option<Kind>,
    pub layout: Layout,
    pub symbols: Symbols,
    /// Where the record starts, from 1.
    pub line: u64,
    /// Boxed, because most records have none and millions of them pass each second.
    pub details: Option<Box<Details>>,
}

/// All that a record may have besides its grid.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Details {
    /// The line above the record, in whatever encoding, or the title in its link.
    pub title: Option<Vec<u8>>,
    pub author: Option<Vec<u8>>,
    /// The JSON of the link that the record came in.
    pub link: Option<String>,
    pub marks: Option<Box<Marks>>,
    /// The placed digits alone leave several solutions, as in a sukaku. Otherwise marks are a player's notes.
    pub marks_are_clues: bool,
    /// The only solution, if the check on unread rules has found it.
    pub proved: Option<Box<Puzzle>>,
    /// The solution beside the puzzle. An empty field is the empty grid.
    pub solution: Option<Puzzle>,
    pub unread: Option<Unread>,
    /// A doubt about the record that cannot change an answer.
    pub warning: Option<String>,
    pub context: Context,
    /// The rules came from elsewhere than the context, so the writer adds them to it.
    pub rules_are_apart: bool,
    /// In a row or an object, the places of the fields that the puzzle and the solution came from.
    pub grid_fields: [Option<usize>; 2],
}

/// Rules that a record states in a way that we do not read, such as in prose.
#[derive(Clone, PartialEq, Debug)]
pub struct Unread {
    /// Such as `the field "rules"`.
    pub place: String,
    pub text: String,
    /// They are in no field of the record's own row or object.
    pub is_apart: bool,
}

static NO_DETAILS: LazyLock<Details> = LazyLock::new(Details::default);

impl Record {
    #[inline]
    pub fn new(puzzle: impl Into<Puzzle>, layout: Layout, line: u64) -> Record {
        Record { puzzle: puzzle.into(), declared: None, layout, symbols: Symbols::USUAL, line, details: None }
    }

    /// A grid that came without a type is a solution if it is full.
    #[inline]
    pub fn kind(&self) -> Kind {
        self.declared.unwrap_or_else(|| if self.puzzle.is_full() { Kind::Solution } else { Kind::Puzzle })
    }

    #[inline]
    pub fn details(&self) -> &Details {
        self.details.as_deref().unwrap_or_else(|| &NO_DETAILS)
    }

    pub fn details_mut(&mut self) -> &mut Details {
        self.details.get_or_insert_default()
    }

    /// The pencil marks, if every solution must keep to them.
    #[inline]
    pub fn clue_marks(&self) -> Option<&Marks> {
        self.details.as_ref().filter(|details| details.marks_are_clues)?.marks.as_deref()
    }

    /// Puts the puzzle, its marks and its solution under other rules of the same side.
    pub fn set_rules(&mut self, rules: &Rules) {
        let fits = |grid: &Puzzle| grid.values().len() == rules.area();
        let grids = self.details.iter_mut().flat_map(|details| &mut details.solution).chain([&mut self.puzzle]);
        grids.filter(|grid| fits(grid)).for_each(|grid| *grid = Puzzle::from_values(rules, grid.values()));
        if let Some(Details { marks, .. }) = self.details.as_deref_mut() {
            *marks = marks.take().map(|marks| Box::new(Marks::new(self.puzzle.clone(), |cell| marks.get(cell))));
        }
    }

    /// The text of the user's field with this name, in any letter case.
    pub fn field(&self, name: &str) -> Result<Option<String>, &'static str> {
        let context = &self.details().context;
        let is_named = |own: &str| own.trim().to_lowercase() == name.trim().to_lowercase();
        let Some((_, bytes)) = context.fields().into_iter().find(|field| is_named(&field.0)) else { return Ok(None) };
        let text = str::from_utf8(bytes).map_err(|_| NOT_UTF8)?;
        Ok(Some(if matches!(context, Context::Object(_)) { unquoted(text).into() } else { text.into() }))
    }

    /// From the field of that name, from the record's link, or from the line above it.
    pub fn title(&self) -> Result<Option<String>, &'static str> {
        self.field_or("title", &self.details().title)
    }

    pub fn author(&self) -> Result<Option<String>, &'static str> {
        self.field_or("author", &self.details().author)
    }

    fn field_or(&self, name: &str, other: &Option<Vec<u8>>) -> Result<Option<String>, &'static str> {
        match self.field(name)?.filter(|text| !text.is_empty()) {
            None => other.clone().map(String::from_utf8).transpose().map_err(|_| NOT_UTF8),
            found => Ok(found),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, SOLUTION, grid};

    #[test]
    fn a_record_without_a_type_is_a_solution_only_if_it_is_full() {
        let kind = |line| Record::new(grid(line), Layout::Block, 1).kind();
        assert_eq!((kind(PUZZLE), kind(SOLUTION)), (Kind::Puzzle, Kind::Solution));
    }

    #[test]
    fn each_alphabet_has_sixteen_symbols_in_either_letter_case() {
        let all = |first, is_lower_case| (1..=16).map(move |value| Symbols { first, is_lower_case }.of(value));
        assert!(all(b'1', false).eq(*b"123456789ABCDEFG") && all(b'0', true).eq(*b"0123456789abcdef"));
        assert!(all(b'A', false).eq(*b"ABCDEFGHIJKLMNOP"));
    }
}

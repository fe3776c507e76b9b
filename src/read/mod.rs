//! Bytes to records.
//!
//! [`encoding`] makes text of the bytes, and [`container`] decides whether that is JSON, a table or plain text.
//! [`json`] and [`table`] cut their input into fields. Plain text, and the text of every field, goes line by line
//! through the one [`grammar`], and [`text`] gathers the lines into records.

#[cfg(any(test, fuzzing))]
mod check;
mod container;
mod draft;
mod encoding;
mod error;
mod fast;
mod field;
mod grammar;
mod input;
mod json;
mod marks;
mod one_line;
mod opening;
mod rules_word;
mod spaced;
mod table;
#[cfg(test)]
mod tests;
mod text;

#[cfg(any(test, fuzzing))]
pub use check::check_reader;
pub use error::ReadError;
pub(crate) use error::{Cause, describe};
pub(crate) use field::same_name;
pub(crate) use marks::read_marks;
pub(crate) use rules_word::read_rules;

use crate::Grid;
use crate::record::{Context, Record};
use container::Container;
use input::Input;
use std::io::Read;

const DEPTH_LIMIT: usize = 64;
/// As many columns as a spreadsheet has.
const FIELD_LIMIT: usize = 16_384;

/// Reads every grid of a text, a table or JSON, as the tools do. The first error ends it.
///
/// ```
/// let table = "id,puzzle\n\
///     7,..24.58...418...2.6...7..392...3..96..96.71..17..5...396..8...1.2...956...83.69..\n\
///     8,..24.58\n";
/// let mut grids = sudoku_filters::read_grids(table.as_bytes());
/// assert_eq!(grids.next().unwrap()?.clues().count(), 36);
/// assert_eq!(grids.next().unwrap().unwrap_err().line(), Some(3));
/// # Ok::<(), sudoku_filters::ReadError>(())
/// ```
pub fn read_grids<'a>(source: impl Read + Send + 'a) -> impl Iterator<Item = Result<Grid, ReadError>> + 'a {
    Reader::new(source, Settings::default())
        .map(|record| record.map(|record| *record.puzzle.classic().unwrap_or(&Grid::EMPTY)))
}

/// Reads a text that holds exactly one grid, in any layout that the tools read.
impl std::str::FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Grid, ReadError> {
        let mut records = Reader::new(text.as_bytes(), Settings::default());
        let first = records.next().unwrap_or(Err(Cause::NoGrid.into()))?;
        records.next().map_or(Ok(*first.puzzle.classic().unwrap_or(&Grid::EMPTY)), |second| {
            Err(Cause::SeveralGrids.at(second?.line))
        })
    }
}

/// A container that the user names, in place of the one that the input looks like.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Format {
    /// The assignment format and nothing else.
    Assignment,
    /// Text without type numbers.
    Bare,
    Table,
    Json,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub format: Option<Format>,
    pub puzzle_column: Option<String>,
    pub solution_column: Option<String>,
    /// Read a record's solution field too. Otherwise it is the user's text, like any other.
    pub with_solutions: bool,
    /// Go on after a damaged record.
    pub keep_going: bool,
}

/// A record that cannot be read, with its text so that it can keep its place in the output.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Damage {
    pub error: ReadError,
    pub text: Vec<u8>,
    pub context: Context,
}

impl From<ReadError> for Damage {
    fn from(error: ReadError) -> Damage {
        Damage { error, text: Vec::new(), context: Context::None }
    }
}

/// What a container made of the next piece of input.
enum Step {
    Nothing,
    Record(Record),
    Damage(Damage),
    /// Damage that no reading can resume after.
    Fatal(ReadError),
    /// The container needs more bytes.
    Starved,
    End,
}

enum State<'a> {
    Unopened(encoding::Source<'a>),
    Open(Box<(Input<'a>, Container)>),
    Finished,
}

/// Reads the records of one source, in batches.
pub(crate) struct Reader<'a> {
    state: State<'a>,
    settings: Settings,
    has_found: bool,
    taken: u64,
    /// Tests turn the shortcuts off, to compare them with the grammar.
    shortcuts: bool,
}

impl<'a> Reader<'a> {
    pub fn new(source: impl Read + Send + 'a, settings: Settings) -> Reader<'a> {
        Reader { state: State::Unopened(Box::new(source)), settings, has_found: false, taken: 0, shortcuts: true }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.state, State::Finished)
    }

    /// How many bytes have been read as records.
    pub fn taken(&self) -> u64 {
        self.taken
    }

    /// Fills an empty list with up to `most` records, and gives the damaged one that comes after them, if any.
    /// It waits for input only while it has no record, so none is held back when input pauses.
    pub fn read(&mut self, records: &mut Vec<Record>, most: usize) -> Option<Damage> {
        let damage = self.try_read(records, most).unwrap_or_else(|error| Some(error.into()));
        self.has_found |= damage.is_some() || !records.is_empty();
        if damage.is_some() && !self.settings.keep_going {
            self.state = State::Finished;
        }
        if self.is_finished() && !std::mem::replace(&mut self.has_found, true) {
            return Some(ReadError::from(Cause::NoGrid).into());
        }
        damage
    }

    /// Unless this returns normally before the end of the input, the reader is finished.
    fn try_read(&mut self, records: &mut Vec<Record>, most: usize) -> Result<Option<Damage>, ReadError> {
        let mut open = match std::mem::replace(&mut self.state, State::Finished) {
            State::Finished => return Ok(None),
            State::Open(open) => open,
            State::Unopened(source) => {
                let mut input = Input::new(encoding::as_text(source)?);
                let container = container::detect(&mut input, &self.settings)?;
                Box::new((input, container))
            }
        };
        let (input, container) = &mut *open;
        let mut damage = None;
        while damage.is_none() {
            if let (Container::Text(text), true) = (&mut *container, self.shortcuts) {
                text.take_plain(input, records, most);
            }
            let step = match container {
                _ if records.len() >= most => break,
                Container::Text(text) => text.step(input),
                Container::Table(table) => table.step(input, &self.settings),
                Container::Json(json) => json.step(input, &self.settings),
            };
            match step {
                Step::Nothing => {}
                Step::Record(record) => records.push(record),
                Step::Damage(found) => damage = Some(found),
                Step::Fatal(error) => return Err(error),
                Step::Starved if records.is_empty() => input.fill()?,
                Step::Starved => break,
                Step::End => return Ok(None),
            }
        }
        self.taken = input.taken();
        self.state = State::Open(open);
        Ok(damage)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut records = Vec::new();
        let damage = self.read(&mut records, 1);
        records.pop().map(Ok).or(damage.map(|damage| Err(damage.error)))
    }
}

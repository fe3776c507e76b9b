//! Reading with the solver's help: the check on marks and unread rules, and the library's own ways to read.

use crate::grid::{Grid, Marks, Puzzle};
use crate::read::{ReadError, ReadErrorKind, Reader, Settings, bad_rules, disagreement, quoted};
use crate::record::Record;
use crate::solve::solutions_of;
use std::io::Read;
use std::str::FromStr;

/// Decides whether a record's marks are clues, and refuses a record whose unread rules could change an answer.
pub(crate) fn check(record: &mut Record, settings: &Settings) -> Result<(), ReadError> {
    if let Some(marks) = &record.details().marks {
        let rule_out_some = || record.puzzle.candidates().open().any(|(cell, all)| !(all - marks.get(cell)).is_empty());
        let are_clues = settings.use_marks || (rule_out_some() && solutions_of(&record.puzzle, 2).len() > 1);
        record.details_mut().marks_are_clues = are_clues;
    }
    let Some(unread) = &record.details().unread else { return Ok(()) };
    if settings.ignore_unread || settings.keeps_unread.is_some_and(|keeps| keeps(record)) {
        return Ok(());
    }
    // A full grid is its own only solution, whatever rule it breaks.
    let solutions = if record.puzzle.is_full() { None } else { Some(solutions_of(&*record, 2)) };
    let cause = match solutions.as_ref().map(Vec::len) {
        Some(1) => {
            record.details_mut().proved = solutions.and_then(|mut only| only.pop()).map(Box::new);
            return Ok(());
        }
        Some(0) => "without them the puzzle has no solution",
        Some(_) if record.puzzle.givens().next().is_some() || record.details().solution.is_none() => {
            "without them the puzzle has several solutions"
        }
        _ => "they may decide whether this grid is right",
    };
    let (place, text) = (&unread.place, quoted(&unread.text));
    Err(bad_rules(format!(
        "{place} has rules that we do not read, {text}, and {cause}; to go on all the same, use --ignore-unread"
    )))
}

impl<'a> From<&'a Record> for crate::solve::Problem<'a> {
    fn from(record: &'a Record) -> Self {
        crate::solve::Problem { puzzle: &record.puzzle, marks: record.clue_marks() }
    }
}

fn records<'a>(source: impl Read + Send + 'a) -> impl Iterator<Item = Result<Record, ReadError>> + 'a {
    let reader = Reader::new(source, Settings { check: Some(check), ..Settings::default() });
    reader.items().map(|item| item.map_err(|damage| damage.error))
}

/// The items up to the first error.
fn until_error<T>(items: impl Iterator<Item = Result<T, ReadError>>) -> impl Iterator<Item = Result<T, ReadError>> {
    items.scan(false, |has_failed, item| (!std::mem::replace(has_failed, item.is_err())).then_some(item))
}

/// Reads every classic 9x9 grid of a text, a table or JSON, as the tools do. The first error ends it.
///
/// ```
/// let table = "id,puzzle\n\
///     7,..24.58...418...2.6...7..392...3..96..96.71..17..5...396..8...1.2...956...83.69..\n\
///     8,..24.58\n";
/// let mut grids = sudoku_filters::read_grids(table.as_bytes());
/// assert_eq!(grids.next().unwrap()?.givens().count(), 36);
/// assert_eq!(grids.next().unwrap().unwrap_err().line(), Some(3));
/// # Ok::<(), sudoku_filters::ReadError>(())
/// ```
pub fn read_grids<'a>(source: impl Read + Send + 'a) -> impl Iterator<Item = Result<Grid, ReadError>> + 'a {
    until_error(records(source).map(|record| grid(record?)))
}

/// Reads every grid of any size and rules, as [`read_grids`] does for classic ones.
pub fn read_puzzles<'a>(source: impl Read + Send + 'a) -> impl Iterator<Item = Result<Puzzle, ReadError>> + 'a {
    until_error(records(source).map(|record| puzzle(record?)))
}

fn puzzle(record: Record) -> Result<Puzzle, ReadError> {
    match record.clue_marks() {
        Some(_) => Err(bad_rules("this puzzle's clues are pencil marks, so read it as Marks").on_line(record.line)),
        None => Ok(record.puzzle),
    }
}

fn grid(record: Record) -> Result<Grid, ReadError> {
    let line = record.line;
    let puzzle = puzzle(record)?;
    puzzle.classic().copied().ok_or_else(|| disagreement(puzzle.rules(), "a classic 9x9 grid").on_line(line))
}

fn only_record(text: &str) -> Result<Record, ReadError> {
    let mut records = records(text.as_bytes());
    let first = records.next().ok_or_else(ReadError::no_puzzle)??;
    let several = |line| ReadError::new(ReadErrorKind::Damaged, "there is more than one grid").on_line(line);
    records.next().map_or(Ok(first), |second| Err(several(second?.line)))
}

/// Reads a text that holds exactly one classic grid, in any layout that the tools read.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Grid, ReadError> {
        grid(only_record(text)?)
    }
}

/// Reads a text that holds exactly one grid of any size, with its rules if it states them.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        puzzle(only_record(text)?)
    }
}

/// Reads one grid of pencil marks. A grid without marks gets all its candidates.
impl FromStr for Marks {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Marks, ReadError> {
        let record = only_record(text)?;
        Ok(record.details().marks.as_deref().cloned().unwrap_or_else(|| record.puzzle.candidates()))
    }
}

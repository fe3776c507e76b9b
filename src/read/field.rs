//! The named fields of a table or an object: which of them hold grids, and the grid in one.

use super::error::Cause;
use super::text::{Outcome, Text};
use super::{Settings, fast, grammar};
use crate::Grid;
use crate::record::{Layout, Record};

const PUZZLE_NAMES: [&str; 5] = ["puzzle", "puzzles", "quiz", "quizzes", "question"];
const SOLUTION_NAMES: [&str; 3] = ["solution", "solutions", "answer"];

/// The places of the fields that hold grids. At least one is there.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Columns {
    puzzle: Option<usize>,
    solution: Option<usize>,
}

impl Columns {
    pub fn find<'a>(names: impl Iterator<Item = &'a str> + Clone, settings: &Settings) -> Result<Columns, Cause> {
        let place = |wanted: &[&str], taken: Option<usize>| {
            let is_wanted = |name: &str| wanted.iter().any(|wanted| same_name(name, wanted));
            names.clone().enumerate().position(|(place, name)| is_wanted(name) && Some(place) != taken)
        };
        let chosen = |name: &Option<String>| match name.as_deref() {
            None => Ok(None),
            Some(name) => {
                let found = names.clone().position(|other| other == name).or_else(|| place(&[name], None));
                found.map(Some).ok_or_else(|| Cause::NoColumn(Some(name.into())))
            }
        };
        let (puzzle, solution) = (chosen(&settings.puzzle_column)?, chosen(&settings.solution_column)?);
        let puzzle = puzzle.or_else(|| place(&PUZZLE_NAMES, solution));
        let solution = solution.or_else(|| place(&SOLUTION_NAMES, puzzle));
        puzzle.or(solution).map(|_| Columns { puzzle, solution }).ok_or(Cause::NoColumn(None))
    }

    /// The puzzle's place, or else the solution's.
    pub fn grid(self) -> usize {
        self.puzzle.or(self.solution).unwrap_or_default()
    }

    /// Reads a record's grids. `field` gives the name and the text at a place.
    pub fn read<'a, T: AsRef<[u8]>>(
        self,
        settings: &Settings,
        field: impl Fn(usize) -> (&'a str, T),
    ) -> Result<Record, Cause> {
        let read = |place: usize, may_be_empty: bool| {
            let (name, text) = field(place);
            let record = match text.as_ref().trim_ascii() {
                [] if may_be_empty => Ok(Record::new(Grid::EMPTY, Layout::Block, 0)),
                _ => grid(text.as_ref()),
            };
            record.map_err(|cause| Cause::InField(name.into(), Box::new(cause)))
        };
        let Some(place) = self.solution.filter(|_| settings.with_solutions) else { return read(self.grid(), false) };
        let mut record = match self.puzzle {
            Some(place) => read(place, false)?,
            None => Record::new(Grid::EMPTY, Layout::Block, 0),
        };
        let solution = read(place, true)?;
        let details = record.details_mut();
        details.solution = Some(solution.puzzle.clone());
        details.warning = details.warning.take().or(solution.details().warning.clone());
        Ok(record)
    }
}

/// Whether a field's name is this one, in any letter case and with any spaces around it.
pub(crate) fn same_name(name: &str, wanted: &str) -> bool {
    let [name, wanted] = [name, wanted].map(|text| text.trim_matches(grammar::is_space));
    if name.is_ascii() { name.eq_ignore_ascii_case(wanted) } else { name.to_lowercase() == wanted.to_lowercase() }
}

/// The one grid in a field, in any layout that a text may have.
pub(super) fn grid(field: &[u8]) -> Result<Record, Cause> {
    if let Some((grid, blank)) = field.try_into().ok().and_then(fast::grid) {
        return Ok(Record::new(grid, Layout::Line { blank }, 0));
    }
    let (mut text, mut found) = (Text::for_field(), None);
    let lines = field
        .split(|&byte| byte == b'\n')
        .flat_map(|line| line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r'));
    for (number, line) in (1..).zip(lines) {
        match text.take(number, line) {
            None => {}
            Some(Outcome::Record(record)) if found.is_none() && record.details().solution.is_none() => {
                found = Some(record);
            }
            Some(Outcome::Record(_)) => return Err(Cause::SeveralGrids),
            Some(Outcome::Damage(error) | Outcome::DamageBefore(error)) => return Err(error.cause),
        }
    }
    match text.interrupt() {
        Some(error) => Err(error.cause),
        None => found.ok_or(Cause::EmptyField),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{self, PUZZLE};

    fn find(names: &[&str], puzzle: Option<&str>) -> Result<(Option<usize>, Option<usize>), Cause> {
        let settings = Settings { puzzle_column: puzzle.map(String::from), ..Settings::default() };
        Columns::find(names.iter().copied(), &settings).map(|columns| (columns.puzzle, columns.solution))
    }

    #[test]
    fn the_first_field_with_a_known_name_is_taken_in_any_letter_case() {
        assert_eq!(find(&["id", " Answer ", "QUIZ", "puzzle"], None), Ok((Some(2), Some(1))));
        assert_eq!(find(&["id", "grid"], None), Err(Cause::NoColumn(None)));
    }

    #[test]
    fn a_column_that_the_user_names_must_be_there_and_serves_only_once() {
        assert_eq!(find(&["puzzle", "solution"], Some("solution")), Ok((Some(1), None)));
        assert_eq!(find(&["puzzle"], Some("grid")), Err(Cause::NoColumn(Some("grid".into()))));
    }

    #[test]
    fn a_field_holds_exactly_one_grid_in_any_layout() {
        let rows: Vec<&str> = (0..9).map(|row| &PUZZLE[9 * row..][..9]).collect();
        for text in [format!(" {PUZZLE} "), rows.join("/"), format!("Here it is:\r\n{}", rows.join("\r\n"))] {
            assert_eq!(grid(text.as_bytes()).unwrap().puzzle, samples::grid(PUZZLE).into(), "{text}");
        }
        assert_eq!(grid(format!("{PUZZLE} {PUZZLE}").as_bytes()), Err(Cause::SeveralGrids));
        assert_eq!(grid(b"no idea"), Err(Cause::EmptyField));
    }
}

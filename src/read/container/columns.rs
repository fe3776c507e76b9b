//! Which fields of a row or an object hold its puzzle, its solution and its rules, going by their names.

use crate::read::error::Cause;
use crate::read::settings::Settings;

const PUZZLE_NAMES: [&str; 5] = ["puzzle", "puzzles", "quiz", "quizzes", "question"];
const SOLUTION_NAMES: [&str; 3] = ["solution", "solutions", "answer"];
/// With `--extract`, these serve where no field has a solution's name.
const REPLY_NAMES: [&str; 4] = ["reply", "response", "completion", "output"];

/// The place of the field that serves for something, and of a later one that could serve as well.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct Choice {
    pub taken: Option<usize>,
    pub rival: Option<usize>,
}

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Columns {
    pub puzzle: Choice,
    pub solution: Choice,
    pub rules: Vec<usize>,
}

impl Choice {
    /// Takes a field, unless one is taken already.
    pub fn offer(&mut self, place: usize) {
        if *self.taken.get_or_insert(place) != place {
            self.rival.get_or_insert(place);
        }
    }
}

impl Columns {
    /// `passed` is the name of a field that is no puzzle, whatever it is called.
    pub fn find<'a>(
        names: impl Iterator<Item = &'a str> + Clone,
        settings: &Settings,
        passed: Option<&str>,
    ) -> Result<Columns, Cause> {
        let place_of = |wanted: &String| {
            let exact = names.clone().position(|name| name == wanted);
            let place = exact.or_else(|| names.clone().position(|name| same_name(name, wanted)));
            place.ok_or_else(|| Cause::NoColumn(Some(wanted.clone())))
        };
        let puzzle = settings.puzzle_column.as_ref().map(place_of).transpose()?;
        let solution = settings.solution_column.as_ref().map(place_of).transpose()?;
        let (mut columns, mut reply) = (Columns::default(), None);
        (columns.puzzle.taken, columns.solution.taken) = (puzzle, solution);
        for (place, name) in names.enumerate() {
            if [puzzle, solution].contains(&Some(place)) || passed == Some(name) {
                continue;
            }
            let name = trimmed(name);
            let is_in = |known: &[&str]| known.iter().any(|known| name.eq_ignore_ascii_case(known));
            if puzzle.is_none() && is_in(&PUZZLE_NAMES) {
                columns.puzzle.offer(place);
            } else if solution.is_none() && is_in(&SOLUTION_NAMES) {
                columns.solution.offer(place);
            } else if solution.is_none() && settings.extract && is_in(&REPLY_NAMES) {
                reply.get_or_insert(place);
            } else if name.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("rules")) {
                columns.rules.push(place);
            }
        }
        if let Some(reply) = reply {
            columns.solution.offer(reply);
        }
        Ok(columns)
    }

    /// The puzzle's place, or else the solution's.
    pub fn grid(&self) -> Option<usize> {
        self.puzzle.taken.or(self.solution.taken)
    }
}

/// Whether a field's name is this one, in any letter case and with any spaces around it.
pub(crate) fn same_name(name: &str, wanted: &str) -> bool {
    let [name, wanted] = [name, wanted].map(trimmed);
    if name.is_ascii() { name.eq_ignore_ascii_case(wanted) } else { name.to_lowercase() == wanted.to_lowercase() }
}

#[inline]
fn trimmed(name: &str) -> &str {
    if name.is_ascii() {
        name.trim_ascii()
    } else {
        name.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
    }
}

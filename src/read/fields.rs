//! The fields of a row or an object, as a record. Their names say which hold the puzzle, the answer and the rules.

use super::error::{ReadError, bad_rules, damaged, quoted};
use super::settings::Settings;
use super::stated::Stated;
use super::words::{self, is_symbol};
use super::{extract, fast, prose, solo, text};
use crate::grid::{Puzzle, Rules};
use crate::link;
use crate::record::{Layout, Record};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Role {
    Puzzle,
    Solution,
    /// A language model's reply, in a log of its evaluation.
    Reply,
    Rules,
    /// It is no grid of this record, whatever it holds: one of our own answers, or a field that an option passed over.
    Passed,
    /// It may hold the puzzle if no field has a puzzle's name.
    Other,
}

const NAMES: [(Role, &[&str]); 5] = [
    (Role::Puzzle, &["puzzle", "puzzles", "quiz", "quizzes", "question"]),
    (Role::Solution, &["solution", "solutions", "answer"]),
    (Role::Reply, &["reply", "response", "completion", "output"]),
    (Role::Rules, &["rules", "ruleset", "variant", "variants", "constraints", "cages", "regions"]),
    (Role::Passed, &["canonical", "candidates"]),
];

pub struct Field<'a> {
    pub name: &'a str,
    pub role: Role,
    pub text: &'a [u8],
}

pub fn role(name: &str, settings: &Settings) -> Role {
    let name = name.trim();
    let is_named = |column: &Option<String>| column.as_ref().is_some_and(|it| it.to_lowercase() == name.to_lowercase());
    // Where a name is taken, we add `rules_2` or `solution_2`.
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix('_').unwrap_or(name);
    let known = NAMES.iter().find(|(_, names)| names.iter().any(|known| stem.eq_ignore_ascii_case(known)));
    match known.map_or(Role::Other, |(role, _)| *role) {
        _ if is_named(&settings.puzzle_column) => Role::Puzzle,
        _ if is_named(&settings.solution_column) => Role::Solution,
        Role::Puzzle if settings.puzzle_column.is_some() || stem != name => Role::Passed,
        Role::Solution | Role::Reply if settings.solution_column.is_some() || stem != name => Role::Passed,
        role => role,
    }
}

/// Checks that the columns which options name are there.
pub fn require_columns(roles: impl Iterator<Item = Role> + Clone, settings: &Settings) -> Result<(), ReadError> {
    let columns = [(&settings.puzzle_column, Role::Puzzle), (&settings.solution_column, Role::Solution)];
    match columns.into_iter().find(|(name, role)| name.is_some() && !roles.clone().any(|it| it == *role)) {
        Some((Some(name), _)) => Err(damaged(format!("there is no column named {}", quoted(name)))),
        _ => Ok(()),
    }
}

pub fn no_column() -> ReadError {
    damaged("no column is named puzzle or solution; name one with --puzzle-column")
}

pub struct Fields<'a> {
    pub all: &'a [Field<'a>],
    pub stated: Stated,
    pub settings: &'a Settings,
}

impl<'a> Fields<'a> {
    pub fn new(all: &'a [Field<'a>], mut stated: Stated, settings: &'a Settings) -> Result<Fields<'a>, ReadError> {
        for field in all.iter().filter(|field| field.role == Role::Rules) {
            stated.add(field.name, field.text).map_err(|error| error.in_field(field.name))?;
        }
        Ok(Fields { all, stated, settings })
    }

    fn places(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(move |&place| self.all[place].role == role)
    }

    /// The fields that may hold the answer. With `--extract`, a solution beside a reply is the data set's key.
    pub fn answers(&self) -> impl Iterator<Item = usize> {
        let only_replies = self.settings.extract && self.places(Role::Reply).next().is_some();
        self.places(Role::Solution).filter(move |_| !only_replies).chain(self.places(Role::Reply))
    }

    /// The fields that may hold the puzzle: those with a puzzle's name, or else any with a grid that has blanks.
    pub fn puzzles(&self) -> Vec<usize> {
        let is_named = |&place: &usize| !is_id(self.all[place].text) || self.settings.puzzle_column.is_some();
        let named: Vec<usize> = self.places(Role::Puzzle).filter(is_named).collect();
        if named.len() == 1 {
            return named;
        }
        let places = if named.is_empty() { self.places(Role::Other).collect() } else { named.clone() };
        let mut grids: Vec<(usize, bool)> = places.into_iter().filter_map(|at| Some((at, self.is_full(at)?))).collect();
        // Beside an answer or a puzzle, a full grid is somebody's solution.
        if self.answers().next().is_some() || (grids.len() == 2 && grids[0].1 != grids[1].1) {
            grids.retain(|(_, is_full)| !is_full);
        }
        if grids.is_empty() { named } else { grids.into_iter().map(|(place, _)| place).collect() }
    }

    /// Whether a field is a full grid, if it is meant as a grid at all.
    fn is_full(&self, place: usize) -> Option<bool> {
        let text = self.all[place].text;
        // Beside a larger grid, sixteen digits are an id.
        let has_larger = !self.settings.extract && self.answers().any(|answer| self.all[answer].text.len() >= 36);
        if text.len() < 15 || (has_larger && text.len() < 25 && text.iter().all(u8::is_ascii_digit)) {
            return None;
        }
        let grid = self.grid(place, self.stated.rules.as_ref());
        grid.map_or(is_meant_as_grid(text).then_some(false), |record| Some(record.puzzle.is_full()))
    }

    /// The one grid of a field, in any layout that a text may have.
    pub fn grid(&self, place: usize, rules: Option<&Rules>) -> Result<Record, ReadError> {
        let Field { name, text, .. } = self.all[place];
        let is_classic = rules.is_none_or(Rules::is_classic) && self.settings.takes_classic();
        if is_classic && let Some((grid, blank)) = fast::grid(text) {
            return Ok(Record::new(grid, Layout::Line { blank }, 0));
        }
        let mut records = text::all(text, self.settings, rules).map_err(|error| error.in_field(name))?;
        let only = records.pop().filter(|_| records.is_empty());
        only.ok_or_else(|| damaged("there is more than one grid").in_field(name))
    }

    /// The record, given the fields that may hold its puzzle.
    pub fn record(&self, puzzles: &[usize]) -> Result<Record, ReadError> {
        // A job that judges no answer takes the solution for its puzzle.
        let answers = self.answers().filter(|_| puzzles.is_empty() && !self.settings.with_solutions);
        let place = self.only(puzzles.iter().copied().chain(answers), "puzzle; choose with --puzzle-column")?;
        let puzzle = place.map(|place| self.grid(place, self.stated.rules.as_ref())).transpose()?;
        let mut record = self.with_answer(puzzle)?;
        let has_rules = record.puzzle.special_rules().is_some();
        let details = record.details_mut();
        let has_word = || place.or(details.grid_fields[1]).is_some_and(|place| self.all[place].text.contains(&b':'));
        details.rules_are_apart |= has_rules && self.stated.is_silent() && !has_word();
        details.grid_fields[0] = place;
        Ok(record)
    }

    /// The record for a puzzle and the answer to it. Where one is missing, an empty grid stands in.
    pub fn with_answer(&self, mut puzzle: Option<Record>) -> Result<Record, ReadError> {
        let choice = match self.places(Role::Reply).next() {
            Some(_) if !self.settings.extract => "answer; choose with --extract or --solution-column",
            _ => "answer; choose with --solution-column",
        };
        let place = self.only(self.answers().filter(|_| self.settings.with_solutions), choice)?;
        puzzle.iter_mut().try_for_each(|record| self.stated.apply(record))?;
        let Some(place) = place else { return puzzle.ok_or_else(no_column) };

        let rules = puzzle.as_ref().map(|record| record.puzzle.rules()).or(self.stated.rules.as_ref());
        let Field { name, text, .. } = self.all[place];
        let mut answer = match self.settings.extract || text.trim_ascii().is_empty() {
            true => extract::last_grid(text, self.settings, rules)?,
            false => self.grid(place, rules)?,
        };
        self.stated.apply(&mut answer)?;
        let mut record =
            puzzle.unwrap_or_else(|| Record { puzzle: Puzzle::empty(answer.puzzle.rules()), ..answer.clone() });
        if record.puzzle.special_rules() != answer.puzzle.special_rules() {
            return Err(bad_rules("the answer states rules that its puzzle does not have").in_field(name));
        }
        let details = record.details_mut();
        (details.solution, details.grid_fields[1]) = (Some(answer.puzzle), Some(place));
        Ok(record)
    }

    /// The one of these fields to read. Several will do if they agree.
    fn only(&self, mut places: impl Iterator<Item = usize>, choice: &str) -> Result<Option<usize>, ReadError> {
        let Some(first) = places.next() else { return Ok(None) };
        let read = |place: usize| self.grid(place, self.stated.rules.as_ref()).ok().map(|record| record.puzzle);
        let agrees = |other: usize| {
            self.all[first].text == self.all[other].text || read(other).is_some_and(|it| Some(it) == read(first))
        };
        let Some(second) = places.find(|&other| !agrees(other)) else { return Ok(Some(first)) };
        let [first, second] = [first, second].map(|place| quoted(self.all[place].name));
        Err(damaged(format!("{first} and {second} could each be the {choice}")))
    }
}

/// Such as `7` or `Q12`.
fn is_id(text: &[u8]) -> bool {
    text.len() < 7
        && text.iter().all(u8::is_ascii_alphanumeric)
        && matches!(text, [b'1'..=b'9'] | [b'1'..=b'z', .., b'0'..=b'9'])
}

/// Whether a text that cannot be read was meant as a grid, and is not just an id, a time or a remark.
pub fn is_meant_as_grid(text: &[u8]) -> bool {
    let is_rows = (70..90).contains(&text.iter().filter(|&&byte| is_symbol(byte)).count()) && !prose::has_word(text);
    let is_word = words::grid_words(text, None).any(|word| word.len() > 25 || prose::is_piece_of_grid(&text[word]));
    is_rows || is_word || link::find(text).is_some() || solo::find(text).is_some()
}

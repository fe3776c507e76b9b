//! Which fields of a row or an object hold its puzzle, its solution and its rules.

use super::field::{grid, unnamed_grid};
use crate::grid::{Puzzle, Rules};
use crate::read::error::Cause;
use crate::read::extract::last_grid;
use crate::read::grammar::expected::Settled;
use crate::read::lex::rules_word::read_rules;
use crate::read::settings::Settings;
use crate::record::{Layout, Record, decode};
use std::borrow::Cow;

const PUZZLE_NAMES: [&str; 5] = ["puzzle", "puzzles", "quiz", "quizzes", "question"];
const SOLUTION_NAMES: [&str; 3] = ["solution", "solutions", "answer"];
/// With `--extract`, these serve where no field has a solution's name.
const REPLY_NAMES: [&str; 4] = ["reply", "response", "completion", "output"];

/// The fields of a row or an object.
pub trait Named {
    fn len(&self) -> usize;
    fn name(&self, place: usize) -> &str;
    /// A field as the grammar should see it.
    fn text(&self, place: usize) -> Cow<'_, [u8]>;
}

/// The places of the fields that are known by their names.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Columns {
    pub puzzle: Option<usize>,
    pub solution: Option<usize>,
    /// Later fields that could serve as well.
    rivals: [Option<usize>; 2],
    rules: Vec<usize>,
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

impl Columns {
    /// `passed` is the name of a field that is no puzzle, whatever it is called.
    pub fn find<'a>(
        names: impl Iterator<Item = &'a str> + Clone,
        settings: &Settings,
        passed: Option<&str>,
    ) -> Result<Columns, Cause> {
        let chosen = |wanted: &Option<String>| match wanted.as_deref() {
            None => Ok(None),
            Some(wanted) => {
                let place = names.clone().position(|name| name == wanted);
                let place = place.or_else(|| names.clone().position(|name| same_name(name, wanted)));
                place.map(Some).ok_or_else(|| Cause::NoColumn(Some(wanted.into())))
            }
        };
        let chosen = [chosen(&settings.puzzle_column)?, chosen(&settings.solution_column)?];
        let (mut found, mut rivals, mut rules, mut reply) = (chosen, [None; 2], Vec::new(), None);
        for (place, name) in
            names.enumerate().filter(|&(place, name)| !chosen.contains(&Some(place)) && passed != Some(name))
        {
            let name = trimmed(name);
            let is_in = |known: &[&str]| known.iter().any(|known| name.eq_ignore_ascii_case(known));
            let role = if is_in(&PUZZLE_NAMES) {
                0
            } else if is_in(&SOLUTION_NAMES) {
                1
            } else {
                if name.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("rules")) {
                    rules.push(place);
                }
                reply = reply.or((settings.extract && is_in(&REPLY_NAMES)).then_some(place));
                continue;
            };
            if chosen[role].is_none() && *found[role].get_or_insert(place) != place {
                rivals[role].get_or_insert(place);
            }
        }
        rivals[1] = rivals[1].or(reply.filter(|_| found[1].is_some() && chosen[1].is_none()));
        Ok(Columns { puzzle: found[0], solution: found[1].or(reply), rivals, rules })
    }

    /// The puzzle's place, or else the solution's.
    pub fn grid(&self) -> Option<usize> {
        self.puzzle.or(self.solution)
    }
}

/// Reads rows or objects. What the first record shows holds for the rest, so after it any thread can read any of them.
#[derive(Clone, Default)]
pub struct Records {
    pub settled: Settled,
    pub has_first: bool,
    /// A field with a puzzle's name that holds only an id, and a field with another name that holds the puzzle.
    passed: Option<String>,
    found: Option<String>,
    has_warned: bool,
}

impl Records {
    pub fn columns(&mut self, fields: &impl Named, settings: &Settings) -> Result<Columns, Cause> {
        let names = || (0..fields.len()).map(|place| fields.name(place));
        let mut columns = Columns::find(names(), settings, self.passed.as_deref())?;
        let is_id = |text: &[u8]| {
            text.len() < 9 && text.last().is_some_and(u8::is_ascii_digit) && text.iter().all(u8::is_ascii_alphanumeric)
        };
        if let (false, None, Some(place)) = (self.has_first, &settings.puzzle_column, columns.puzzle)
            && is_id(fields.text(place).trim_ascii())
            && !self.unnamed(fields, |other| other != place, settings, None).is_empty()
        {
            self.passed = Some(fields.name(place).to_owned());
            columns = Columns::find(names(), settings, self.passed.as_deref())?;
        }
        columns.puzzle = columns.puzzle.or_else(|| names().position(|name| Some(name) == self.found.as_deref()));
        Ok(columns)
    }

    /// The grids of those fields that are meant as grids, but for our `canonical`.
    fn unnamed(
        &self,
        fields: &impl Named,
        is_free: impl Fn(usize) -> bool,
        settings: &Settings,
        own: Option<&Rules>,
    ) -> Vec<(usize, Result<Record, Cause>)> {
        let places = (0..fields.len()).filter(|&place| is_free(place) && !fields.name(place).starts_with("canonical"));
        let read = |place| {
            let text = fields.text(place);
            let is_nested = text.starts_with(b"{") || (text.starts_with(b"[") && text.contains(&b'{'));
            let read = unnamed_grid(&text, settings, &self.settled, own)?;
            Some((place, if is_nested { Err(Cause::SeveralGrids) } else { read }))
        };
        places.filter_map(read).take(3).collect()
    }

    /// The place of a puzzle that has no puzzle's name, and of another field that could serve.
    fn search(
        &self,
        fields: &impl Named,
        solution: Option<usize>,
        settings: &Settings,
        own: Option<&Rules>,
    ) -> [Option<usize>; 2] {
        let mut grids = self.unnamed(fields, |place| Some(place) != solution, settings, own);
        let has_blanks = |(place, read): &(usize, Result<Record, Cause>)| match read {
            Ok(record) => !record.puzzle.is_full(),
            Err(cause) => *cause != Cause::SeveralGrids && fields.text(*place).iter().any(|byte| b".0".contains(byte)),
        };
        let Some(solution) = solution else {
            return match &grids[..] {
                [(place, Ok(_))] => [Some(*place), None],
                [a @ (_, Ok(_)), b @ (_, Ok(_))] if has_blanks(a) && !has_blanks(b) => [Some(a.0), Some(b.0)],
                [a @ (_, Ok(_)), b @ (_, Ok(_))] if has_blanks(b) && !has_blanks(a) => [Some(b.0), Some(a.0)],
                _ => [None, None],
            };
        };
        // A long id is no small puzzle.
        let is_small = |record: &Record| {
            record.puzzle.values().len() < 81 && fields.text(solution).len() > 4 * record.puzzle.values().len()
        };
        grids.retain(|grid| has_blanks(grid) && !grid.1.as_ref().is_ok_and(is_small));
        [0, 1].map(|index| grids.get(index).map(|grid| grid.0))
    }

    pub fn read(&mut self, fields: &impl Named, columns: &Columns, settings: &Settings) -> Result<Record, Cause> {
        let in_field = |place: usize| move |cause| Cause::InField(fields.name(place).into(), Box::new(cause));
        let is_rules =
            |text: &[u8]| text.trim_ascii().get(..7).is_some_and(|start| start.eq_ignore_ascii_case(b"sudoku:"));
        let own = columns.rules.iter().find(|&&place| is_rules(&fields.text(place)));
        let own =
            own.map(|&place| read_rules(decode(&fields.text(place)).trim()).map_err(in_field(place))).transpose()?;
        let [puzzle, rival] = match columns.puzzle {
            None => self.search(fields, columns.solution, settings, own.as_ref()),
            named => [named, columns.rivals[0]],
        };
        let solution = columns.solution.filter(|_| settings.with_solutions);
        let read = |place, own| grid(&fields.text(place), settings, &self.settled, own).map_err(in_field(place));
        let first = puzzle.or(columns.solution).ok_or(Cause::NoColumn(None))?;
        let first = if Some(first) == solution { None } else { Some(read(first, own.as_ref())?) };
        let rules = first.as_ref().map(|first| first.puzzle.rules()).or(own.as_ref());
        let answer = match solution {
            Some(place) if settings.extract => last_grid(&fields.text(place), settings, rules),
            Some(place) if !fields.text(place).trim_ascii().is_empty() => Some(read(place, rules)?),
            _ => None,
        };
        let has_grid = first.is_some() || answer.is_some();
        let mut record = match (first, &answer) {
            (Some(first), _) => first,
            (None, Some(answer)) => Record {
                symbols: answer.symbols,
                ..Record::new(Puzzle::empty(answer.puzzle.rules()), Layout::Block, 0)
            },
            (None, None) => {
                let side = settings.given.side().or(self.settled.side).unwrap_or(9);
                Record::new(Puzzle::empty(&self.settled.clone().rules(settings, own.as_ref(), side)?), Layout::Block, 0)
            }
        };
        let empty = || Puzzle::empty(record.puzzle.rules());
        let (answer, doubt) = match answer {
            Some(answer) => (Some(answer.puzzle), answer.details.and_then(|details| details.warning)),
            None => (solution.map(|_| empty()), None),
        };
        let uses_solution = solution.is_some() || puzzle.is_none();
        let choices =
            [(puzzle, rival, "puzzle"), (columns.solution.filter(|_| uses_solution), columns.rivals[1], "solution")];
        let choice = choices.into_iter().filter(|_| !self.has_warned).find_map(|(taken, rival, role)| {
            let (taken, rival) =
                (fields.name(taken?), fields.name(rival.filter(|&rival| fields.text(rival).len() >= 16)?));
            Some(format!("{taken:?} is read as the {role}, and {rival:?} is not; choose with --{role}-column"))
        });
        if !self.has_first && has_grid {
            (self.has_first, self.has_warned) = (true, choice.is_some());
            self.found = puzzle.filter(|_| columns.puzzle.is_none()).map(|place| fields.name(place).to_owned());
            self.settled.settle(record.puzzle.rules().side(), record.symbols);
        }
        let is_in_grid = || puzzle.or(solution).is_some_and(|place| fields.text(place).contains(&b':'));
        let rules_are_apart = own.is_none() && record.puzzle.special_rules().is_some() && !is_in_grid();
        if settings.drops_context && answer.is_none() && choice.is_none() {
            return Ok(record);
        }
        let details = record.details_mut();
        (details.solution, details.rules_are_apart) = (answer, rules_are_apart);
        details.grid_fields = [puzzle.or(columns.solution.filter(|_| solution.is_none())), solution];
        details.warning = details.warning.take().or(doubt).or(choice);
        Ok(record)
    }
}

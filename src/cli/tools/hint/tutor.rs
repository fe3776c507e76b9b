//! What `sudoku-hint` has to tell the player of one grid.

use crate::DigitSet;
use crate::cli::status::Status;
use crate::grid::{Cell, Digit, Highlights, Marks, Puzzle};
use crate::logic::audit_attempt;
use crate::record::Record;
use crate::write::Value;
use crate::{Fault, FaultKind, Hint, Ladder, Notation, Technique};

/// One thing to tell the player.
pub(super) struct Advice {
    pub text: String,
    /// The same as the members of a JSON object, which a step has only if they will be written. Cells count from 0.
    pub facts: Vec<(&'static str, Value<'static>)>,
    pub status: Status,
    /// Only if it will be shown.
    pub picture: Option<(Marks, Highlights)>,
}

/// Which steps are wanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Next,
    All,
    EveryOf(Technique),
}

pub(super) struct Tutor {
    pub ladder: Ladder,
    pub extent: Extent,
    /// The puzzle that the player started from.
    pub puzzle: Option<Record>,
    pub nudge: bool,
    pub notation: Notation,
    pub draws: bool,
    pub writes_json: bool,
}

impl Tutor {
    /// `listed` has the marks from a file, by cell. An error says why the record cannot be taken at all.
    pub fn advise(&self, record: &Record, listed: Option<&[Option<DigitSet>]>) -> Result<Vec<Advice>, String> {
        let (attempt, own) = (self.under_its_rules(&record.puzzle)?, record.details().marks.as_deref());
        let rules = attempt.rules().clone();
        if let Extent::EveryOf(technique) = self.extent
            && !rules.is_classic()
            && technique.ladder() == Ladder::Explainer
            && !Ladder::Modern.techniques(&rules).contains(&technique)
        {
            return Err(format!("the technique {technique} is only for classic 9x9"));
        }
        let keeps_marks = own.is_some() || listed.is_some();
        let written =
            own.cloned().unwrap_or_else(|| if keeps_marks { attempt.candidates() } else { attempt.unmarked() });
        let listed = |cell| listed.and_then(|listed| listed[rules.index(cell)]);
        // A player of a sukaku need not repeat its marks either.
        let clues = self.puzzle.as_ref().and_then(Record::clue_marks).or(record.clue_marks());
        let allowed = |cell| clues.map_or(rules.digits(), |clues| clues.get(cell));
        let marks = Marks::new(attempt, |cell| listed(cell).unwrap_or(written.get(cell)) & allowed(cell));
        let advice = match (self.hints(&marks, keeps_marks), self.extent) {
            (Ok(hints), _) if !hints.is_empty() => return Ok(hints.iter().map(|hint| self.step(hint)).collect()),
            (Ok(_), Extent::EveryOf(technique)) if !marks.puzzle().is_full() => {
                let text = format!("These marks have no step of the kind {technique}.");
                self.state("not-found", Status::Negative, text, marks, &[])
            }
            (Ok(_), _) => {
                self.state("finished", Status::Fine, "The grid is finished, and it is right.".into(), marks, &[])
            }
            (Err(fault), _) => {
                let mut text = fault.explain(self.notation);
                if fault.kind() == FaultKind::NoSolution && self.puzzle.is_none() {
                    text += " If some digits are your own, give the puzzle with --against to learn which are wrong.";
                }
                self.state(fault.kind().name(), Status::Negative, text, marks, fault.cells())
            }
        };
        Ok(vec![advice])
    }

    /// A player who types an attempt need not repeat the puzzle's rules.
    fn under_its_rules(&self, attempt: &Puzzle) -> Result<Puzzle, String> {
        match (self.puzzle.as_ref().map(|start| start.puzzle.rules()), attempt.rules()) {
            (Some(rules), own) if own.is_plain() && own.side() == rules.side() => {
                Ok(Puzzle::from_values(rules, attempt.values()))
            }
            (Some(rules), own) if rules != own => {
                Err("this grid and the puzzle of --against have different rules".into())
            }
            _ => Ok(attempt.clone()),
        }
    }

    fn hints(&self, marks: &Marks, keeps_marks: bool) -> Result<Vec<Hint>, Fault> {
        if let Some(start) = &self.puzzle {
            audit_attempt(&start.clue_marks().cloned().unwrap_or_else(|| start.puzzle.candidates()), marks.puzzle())?;
        }
        match self.extent {
            Extent::EveryOf(technique) => self.ladder.every_hint(technique, marks),
            Extent::All => self.ladder.walk_through(marks),
            Extent::Next if keeps_marks => Ok(self.ladder.hints(marks)?.take(1).collect()),
            // Of the steps to the next digit, the hardest is the one that the player has missed.
            Extent::Next if self.nudge => {
                Ok(self.ladder.next_placement(marks)?.into_iter().rev().max_by_key(Hint::score).into_iter().collect())
            }
            // A player without marks cannot write down a removal, and would be given the same one for ever.
            Extent::Next => self.ladder.next_placement(marks),
        }
    }

    /// Why there is no step to give.
    fn state(&self, name: &str, status: Status, text: String, marks: Marks, wrong: &[Cell]) -> Advice {
        let cells: Vec<_> = wrong.iter().map(|cell| [cell.row(), cell.column()]).collect();
        let facts = vec![("state", Value::json(&name)), ("cells", Value::json(&cells)), ("text", Value::json(&text))];
        let picture = self.draws.then(|| (marks, Highlights { wrong: wrong.to_vec(), ..Highlights::default() }));
        Advice { text, facts, status, picture }
    }

    fn step(&self, hint: &Hint) -> Advice {
        let text = if self.nudge { hint.nudge(self.notation) } else { hint.explain(self.notation) };
        let facts = if self.writes_json { self.facts(hint, &text) } else { Vec::new() };
        let highlights = || if self.nudge { hint.nudge_highlights() } else { hint.highlights() };
        Advice { text, facts, status: Status::Fine, picture: self.draws.then(|| (hint.before().clone(), highlights())) }
    }

    fn facts(&self, hint: &Hint, text: &str) -> Vec<(&'static str, Value<'static>)> {
        let triples = |marks: Vec<(Cell, Digit)>| {
            let told = marks.into_iter().filter(|_| !self.nudge);
            Value::json(&Vec::from_iter(told.map(|(cell, digit)| (cell.row(), cell.column(), digit.get()))))
        };
        let mut facts = vec![
            ("technique", Value::json(&hint.technique().name())),
            ("rating", Value::Json(hint.score().to_string().into())),
            ("place", triples(hint.placement().into_iter().collect())),
            ("remove", triples(hint.removals())),
            ("text", Value::json(&text)),
        ];
        if !self.nudge {
            facts.extend(hint.eureka().map(|eureka| ("eureka", Value::json(&eureka))));
        }
        facts
    }
}

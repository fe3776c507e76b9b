//! Before any advice: has the player gone wrong? The answer names cells, and never gives a digit away.

use super::words::{Notation, list};
use crate::grid::{Cell, Marks, Puzzle};
use crate::logic::ladder::solved;
use crate::logic::{Geometry, Unrated};
use std::sync::Arc;

/// Why there is no advice to give, under any rules. It prints as a sentence for the player.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{}", self.explain(Notation::Brackets))]
pub struct Fault {
    pub(super) kind: FaultKind,
    pub(super) cells: Vec<Cell>,
}

/// What is wrong.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum FaultKind {
    /// The puzzle has no solution. The cells, if any, clash with one another.
    NoSolution,
    /// The puzzle has more than one solution.
    SeveralSolutions,
    /// The puzzle's givens in these cells are changed or gone.
    ChangedGivens,
    /// The digits in these cells are not those of the puzzle's solution.
    WrongEntries,
    /// The marks of these cells have lost the solution's digit.
    LostCandidates,
}

/// Checks a player's digits against the puzzle that they started from.
///
/// # Errors
///
/// If the attempt has changed a given or has a wrong digit, or if the puzzle does not have exactly one solution. An
/// attempt of another size has changed every given.
pub fn audit(puzzle: impl Into<Puzzle>, attempt: impl Into<Puzzle>) -> Result<(), Fault> {
    audit_attempt(&puzzle.into().candidates(), &attempt.into())
}

/// The same for a puzzle whose marks may be clues.
pub(crate) fn audit_attempt(start: &Marks, attempt: &Puzzle) -> Result<(), Fault> {
    let puzzle = start.puzzle();
    let (solution, _) = solved(start).map_err(|why| fault_of(puzzle, why))?;
    let same_size = puzzle.rules().side() == attempt.rules().side();
    let changed = puzzle.givens().filter(|&(cell, digit)| !same_size || attempt.get(cell) != Some(digit));
    refuse_any(changed.map(|given| given.0), FaultKind::ChangedGivens)?;
    let wrong = attempt.givens().filter(|&(cell, digit)| !same_size || solution.get(cell) != Some(digit));
    refuse_any(wrong.map(|entry| entry.0), FaultKind::WrongEntries)
}

/// The solution and the tables for the puzzle, if the marks still lead to it.
pub(super) fn audit_marks(marks: &Marks) -> Result<(Puzzle, Arc<Geometry>), Fault> {
    let (solution, geometry) = solved(marks).map_err(|why| fault_of(marks.puzzle(), why))?;
    let has_lost = |&cell: &Cell| solution.get(cell).is_some_and(|digit| !marks.get(cell).contains(digit));
    refuse_any(marks.puzzle().blanks().filter(has_lost), FaultKind::LostCandidates)?;
    Ok((solution, geometry))
}

fn fault_of(puzzle: &Puzzle, why: Unrated) -> Fault {
    match why {
        Unrated::SeveralSolutions => Fault { kind: FaultKind::SeveralSolutions, cells: Vec::new() },
        _ => Fault { kind: FaultKind::NoSolution, cells: puzzle.clashes().take(1).flat_map(|it| it.cells).collect() },
    }
}

fn refuse_any(cells: impl Iterator<Item = Cell>, kind: FaultKind) -> Result<(), Fault> {
    let cells: Vec<Cell> = cells.collect();
    if cells.is_empty() { Ok(()) } else { Err(Fault { kind, cells }) }
}

impl FaultKind {
    /// A short name, for programs.
    pub(crate) fn name(self) -> &'static str {
        match self {
            FaultKind::NoSolution => "no-solution",
            FaultKind::SeveralSolutions => "several-solutions",
            FaultKind::ChangedGivens => "changed-clue",
            FaultKind::WrongEntries => "wrong-entry",
            FaultKind::LostCandidates => "lost-candidate",
        }
    }
}

impl Fault {
    /// What is wrong.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// Where, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The sentence for the player.
    pub fn explain(&self, notation: Notation) -> String {
        use FaultKind::*;
        let cells = list(self.cells.iter().map(|&cell| notation.cell(cell)), "and");
        match (self.kind, self.cells.len()) {
            (NoSolution, 0) => "This grid has no solution.".to_owned(),
            (NoSolution, _) => format!("This grid has no solution: {cells} clash."),
            (SeveralSolutions, _) => "This grid has several solutions, so no reasoning can finish it.".into(),
            (ChangedGivens, 1) => format!("The puzzle's clue in {cells} has been changed. Put it back."),
            (ChangedGivens, _) => format!("The puzzle's clues in {cells} have been changed. Put them back."),
            (WrongEntries, 1) => format!("The entry in {cells} is wrong. Take it out."),
            (WrongEntries, _) => format!("The entries in {cells} are wrong. Take them out."),
            (LostCandidates, 1) => format!("The marks of {cells} have lost the true digit. Mark it afresh."),
            (LostCandidates, _) => format!("The marks of {cells} have lost the true digit. Mark them afresh."),
        }
    }
}

//! Before any advice: has the player gone wrong? The answer names cells, and never gives a digit away.

use super::words::{Notation, list};
use crate::grid::{MarkedPuzzle, Puzzle, Square};
use crate::logic::Unrated;
use crate::logic::ladder::only_solution;
use std::fmt;

/// Why there is no advice to give, under any rules. It prints as a sentence for the player.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Fault {
    pub(super) kind: FaultKind,
    pub(super) squares: Vec<Square>,
}

/// What is wrong.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum FaultKind {
    /// The puzzle has no solution. The squares, if any, clash with one another.
    NoSolution,
    /// The puzzle has more than one solution.
    SeveralSolutions,
    /// The puzzle's clues in these squares are changed or gone.
    ChangedClues,
    /// The digits in these squares are not those of the puzzle's solution.
    WrongEntries,
    /// The marks of these squares have lost the solution's digit.
    LostCandidates,
}

impl Puzzle {
    /// Checks a player's digits against the puzzle that they started from, which is this one.
    ///
    /// # Errors
    ///
    /// If the attempt has changed a clue or has a wrong digit, or if the puzzle does not have exactly one solution. An
    /// attempt of another size has changed every clue.
    pub fn audit(&self, attempt: &Puzzle) -> Result<(), Fault> {
        let solution = solution_of(self)?;
        let same_size = self.rules().side() == attempt.rules().side();
        let changed = self.clues().filter(|&(square, digit)| !same_size || attempt.get(square) != Some(digit));
        refuse_any(changed.map(|clue| clue.0), FaultKind::ChangedClues)?;
        let wrong = attempt.clues().filter(|&(square, digit)| !same_size || solution.get(square) != Some(digit));
        refuse_any(wrong.map(|entry| entry.0), FaultKind::WrongEntries)
    }
}

/// The solution, if the marks still lead to it.
pub(super) fn audit_marks(marks: &MarkedPuzzle) -> Result<Puzzle, Fault> {
    let solution = solution_of(marks.puzzle())?;
    let has_lost = |&square: &Square| solution.get(square).is_some_and(|digit| !marks.get(square).contains(digit));
    refuse_any(marks.puzzle().blanks().filter(has_lost), FaultKind::LostCandidates)?;
    Ok(solution)
}

fn solution_of(puzzle: &Puzzle) -> Result<Puzzle, Fault> {
    only_solution(puzzle).map_err(|why| match why {
        Unrated::SeveralSolutions => Fault { kind: FaultKind::SeveralSolutions, squares: Vec::new() },
        _ => {
            Fault { kind: FaultKind::NoSolution, squares: puzzle.clashes().take(1).flat_map(|it| it.squares).collect() }
        }
    })
}

fn refuse_any(squares: impl Iterator<Item = Square>, kind: FaultKind) -> Result<(), Fault> {
    let squares: Vec<Square> = squares.collect();
    if squares.is_empty() { Ok(()) } else { Err(Fault { kind, squares }) }
}

impl FaultKind {
    /// A short name, for programs.
    pub(crate) fn name(self) -> &'static str {
        match self {
            FaultKind::NoSolution => "no-solution",
            FaultKind::SeveralSolutions => "several-solutions",
            FaultKind::ChangedClues => "changed-clue",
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
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The sentence for the player.
    pub fn explain(&self, notation: Notation) -> String {
        use FaultKind::*;
        let cells = list(self.squares.iter().map(|&square| notation.square(square)), "and");
        match (self.kind, self.squares.len()) {
            (NoSolution, 0) => "This grid has no solution.".to_owned(),
            (NoSolution, _) => format!("This grid has no solution: {cells} clash."),
            (SeveralSolutions, _) => "This grid has several solutions, so no reasoning can finish it.".into(),
            (ChangedClues, 1) => format!("The puzzle's clue in {cells} has been changed. Put it back."),
            (ChangedClues, _) => format!("The puzzle's clues in {cells} have been changed. Put them back."),
            (WrongEntries, 1) => format!("The entry in {cells} is wrong. Take it out."),
            (WrongEntries, _) => format!("The entries in {cells} are wrong. Take them out."),
            (LostCandidates, 1) => format!("The marks of {cells} have lost the true digit. Mark it afresh."),
            (LostCandidates, _) => format!("The marks of {cells} have lost the true digit. Mark them afresh."),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Notation::Brackets))
    }
}

impl std::error::Error for Fault {}

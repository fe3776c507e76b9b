//! Before any advice: has the player gone wrong? The answer names cells, and never gives a digit away.

use super::Notation;
use super::words::list;
use crate::{Cell, Grid, Marks, Solutions, solve};
use std::fmt;

/// Why there is no advice to give. It prints as a sentence for the player.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum NoHint {
    /// The grid has no solution. The cells, if any, clash with one another.
    NoSolution(Vec<Cell>),
    /// The grid has more than one solution.
    SeveralSolutions,
    /// The puzzle's clues in these cells are changed or gone.
    ChangedClues(Vec<Cell>),
    /// The digits in these cells are not those of the puzzle's solution.
    WrongEntries(Vec<Cell>),
    /// The marks of these cells have lost the solution's digit.
    LostCandidates(Vec<Cell>),
}

fn only_solution(grid: &Grid) -> Result<Grid, NoHint> {
    match solve(grid) {
        Solutions::One(solution) => Ok(solution),
        Solutions::Several => Err(NoHint::SeveralSolutions),
        Solutions::None => {
            let clash = crate::grid::Puzzle::from(*grid).clashes().next();
            let squares = clash.iter().flat_map(|clash| clash.squares);
            Err(NoHint::NoSolution(squares.filter_map(|square| Cell::new(square.row(), square.column())).collect()))
        }
    }
}

fn refuse_any(cells: impl Iterator<Item = Cell>, fault: fn(Vec<Cell>) -> NoHint) -> Result<(), NoHint> {
    let cells: Vec<Cell> = cells.collect();
    if cells.is_empty() { Ok(()) } else { Err(fault(cells)) }
}

/// Checks a player's digits against the puzzle that they started from.
pub(crate) fn audit_entries(attempt: &Grid, puzzle: &Grid) -> Result<(), NoHint> {
    let solution = only_solution(puzzle)?;
    let differ = |from: Grid, to: Grid| {
        Cell::all().filter(move |&cell| from.get(cell).is_some_and(|digit| to.get(cell) != Some(digit)))
    };
    refuse_any(differ(*puzzle, *attempt), NoHint::ChangedClues)?;
    refuse_any(differ(*attempt, solution), NoHint::WrongEntries)
}

pub(super) fn audit_marks(marks: &Marks) -> Result<(), NoHint> {
    let solution = only_solution(marks.grid())?;
    let has_lost = |&cell: &Cell| solution.get(cell).is_some_and(|digit| !marks.get(cell).contains(digit));
    refuse_any(marks.grid().blanks().filter(has_lost), NoHint::LostCandidates)
}

impl NoHint {
    /// A short name, for programs.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            NoHint::NoSolution(_) => "no-solution",
            NoHint::SeveralSolutions => "several-solutions",
            NoHint::ChangedClues(_) => "changed-clue",
            NoHint::WrongEntries(_) => "wrong-entry",
            NoHint::LostCandidates(_) => "lost-candidate",
        }
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        match self {
            NoHint::SeveralSolutions => &[],
            NoHint::NoSolution(cells)
            | NoHint::ChangedClues(cells)
            | NoHint::WrongEntries(cells)
            | NoHint::LostCandidates(cells) => cells,
        }
    }

    pub(crate) fn explain(&self, notation: Notation) -> String {
        let cells = list(self.cells().iter().map(|&cell| notation.cell(cell)), "and");
        match (self, self.cells().len()) {
            (NoHint::NoSolution(_), 0) => "This grid has no solution.".to_owned(),
            (NoHint::NoSolution(_), _) => format!("This grid has no solution: {cells} clash."),
            (NoHint::SeveralSolutions, _) => "This grid has several solutions, so no reasoning can finish it.".into(),
            (NoHint::ChangedClues(_), 1) => format!("The puzzle's clue in {cells} has been changed. Put it back."),
            (NoHint::ChangedClues(_), _) => format!("The puzzle's clues in {cells} have been changed. Put them back."),
            (NoHint::WrongEntries(_), 1) => format!("The entry in {cells} is wrong. Take it out."),
            (NoHint::WrongEntries(_), _) => format!("The entries in {cells} are wrong. Take them out."),
            (NoHint::LostCandidates(_), 1) => format!("The marks of {cells} have lost the true digit. Mark it afresh."),
            (NoHint::LostCandidates(_), _) => {
                format!("The marks of {cells} have lost the true digit. Mark them afresh.")
            }
        }
    }
}

impl fmt::Display for NoHint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Notation::Brackets))
    }
}

impl std::error::Error for NoHint {}

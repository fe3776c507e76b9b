//! Hints in the types of the classic 9x9 board.

use super::audit::{Fault, FaultKind};
use super::puzzle_hint::PuzzleHint;
use crate::grid::{Puzzle, Square};
use crate::logic::{Ladder, Score, Technique};
use crate::{Cell, Digit, Grid, Marks};
use std::fmt;

/// One step that a player can take on a classic grid. It prints as its explanation.
///
/// It is also a [`PuzzleHint`], which has its nudge, its words in either notation and its highlights.
#[derive(Clone, PartialEq, Debug)]
pub struct Hint(PuzzleHint);

/// The steps from a player's marks to the solution, each the easiest on Explainer's ladder. A finished grid has none.
///
/// # Errors
///
/// If the grid does not have exactly one solution, or the marks have lost one of its digits.
///
/// ```
/// let puzzle: sudoku_filters::Grid = "
///     . . 2  4 . 5  8 . .
///     . 4 1  8 . .  . 2 .
///     6 . .  . 7 .  . 3 9
///     2 . .  . 3 .  . 9 6
///     . . 9  6 . 7  1 . .
///     1 7 .  . 5 .  . . 3
///     9 6 .  . 8 .  . . 1
///     . 2 .  . . 9  5 6 .
///     . . 8  3 . 6  9 . .
/// ".parse()?;
/// let hint = sudoku_filters::hints(&puzzle.candidates())?.next().unwrap();
/// assert_eq!(hint.technique().name(), "hidden-single");
/// assert!(hint.to_string().ends_with("Place 8 in [2][1]."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hints(marks: &Marks) -> Result<impl Iterator<Item = Hint> + use<>, NoHint> {
    Ok(Ladder::Explainer.hints(&marks.into()).map_err(NoHint::of)?.map(Hint))
}

/// Checks a player's digits against the puzzle that they started from.
///
/// # Errors
///
/// If the attempt has changed a clue or has a wrong digit, or if the puzzle does not have exactly one solution.
pub fn audit(puzzle: &Grid, attempt: &Grid) -> Result<(), NoHint> {
    Puzzle::from(*puzzle).audit(&(*attempt).into()).map_err(NoHint::of)
}

fn cell(square: Square) -> Cell {
    Cell::from_index(9 * square.row() + square.column())
}

impl Hint {
    /// The kind of reasoning.
    pub fn technique(&self) -> Technique {
        self.0.technique()
    }

    /// How hard the step is.
    pub fn score(&self) -> Score {
        self.0.score()
    }

    /// The digit that the step places, if it places one.
    pub fn place(&self) -> Option<(Cell, Digit)> {
        self.0.placement().map(|(square, digit)| (cell(square), digit))
    }

    /// The marks that the step removes, in reading order.
    pub fn remove(&self) -> Vec<(Cell, Digit)> {
        self.0.removals().into_iter().map(|(square, digit)| (cell(square), digit)).collect()
    }

    /// Takes the step on a player's marks. A placed digit leaves the marks of the cells that see it.
    pub fn apply(&self, marks: &mut Marks) {
        if let Some(after) = self.0.applied_to(&(&*marks).into()).classic() {
            *marks = after;
        }
    }
}

impl std::ops::Deref for Hint {
    type Target = PuzzleHint;

    fn deref(&self) -> &PuzzleHint {
        &self.0
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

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

impl NoHint {
    fn of(fault: Fault) -> NoHint {
        let cells = fault.squares.into_iter().map(cell).collect();
        match fault.kind {
            FaultKind::NoSolution => NoHint::NoSolution(cells),
            FaultKind::SeveralSolutions => NoHint::SeveralSolutions,
            FaultKind::ChangedClues => NoHint::ChangedClues(cells),
            FaultKind::WrongEntries => NoHint::WrongEntries(cells),
            FaultKind::LostCandidates => NoHint::LostCandidates(cells),
        }
    }
}

impl fmt::Display for NoHint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, cells) = match self {
            NoHint::NoSolution(cells) => (FaultKind::NoSolution, &cells[..]),
            NoHint::SeveralSolutions => (FaultKind::SeveralSolutions, &[][..]),
            NoHint::ChangedClues(cells) => (FaultKind::ChangedClues, &cells[..]),
            NoHint::WrongEntries(cells) => (FaultKind::WrongEntries, &cells[..]),
            NoHint::LostCandidates(cells) => (FaultKind::LostCandidates, &cells[..]),
        };
        Fault { kind, squares: cells.iter().map(|&cell| cell.into()).collect() }.fmt(f)
    }
}

impl std::error::Error for NoHint {}

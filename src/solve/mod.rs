//! Solving, and proving that a solution is the only one.

pub(crate) mod plain;

use crate::{Cell, Grid};
use std::ops::ControlFlow;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Solutions {
    /// It has none.
    None,
    /// It has this one and no other.
    One(Grid),
    /// It has two or more.
    Several,
}

/// Solves one puzzle.
pub fn solve(puzzle: &Grid) -> Solutions {
    match plain::solutions(puzzle, 2)[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        _ => Solutions::Several,
    }
}

/// Solves many puzzles, faster than one by one.
pub fn solve_each(puzzles: &[Grid]) -> Vec<Solutions> {
    puzzles.iter().map(solve).collect()
}

/// Counts a puzzle's solutions, and stops at `limit`.
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    plain::solutions(puzzle, limit as usize).len() as u64
}

/// [`count_solutions`] for many puzzles.
pub(crate) fn count_each(puzzles: &[Grid], limit: u64) -> Vec<u64> {
    puzzles.iter().map(|puzzle| count_solutions(puzzle, limit)).collect()
}

/// One solution of each puzzle that has any: the same on every CPU, whatever else is in the batch.
pub(crate) fn first_each(puzzles: &[Grid]) -> Vec<Option<Grid>> {
    puzzles.iter().map(|puzzle| plain::solutions(puzzle, 1).pop()).collect()
}

/// Visits a puzzle's solutions until told to stop, in the same order on every CPU.
pub(crate) fn visit_solutions(puzzle: &Grid, visit: impl FnMut(&Grid) -> ControlFlow<()>) {
    let _ = plain::solutions(puzzle, 10_000).iter().try_for_each(visit);
}

/// For each grid and one of its filled cells: is there a solution that keeps the other clues and has another
/// digit in that cell? If the grid has one solution, the answer is no exactly when that clue can go.
pub(crate) fn differs_each(questions: &[(Grid, Cell)]) -> Vec<bool> {
    let differs = |&(grid, cell): &(Grid, Cell)| {
        crate::Digit::all().filter(|&digit| Some(digit) != grid.get(cell)).any(|digit| {
            let mut other = grid;
            other.set(cell, Some(digit));
            count_solutions(&other, 1) > 0
        })
    };
    questions.iter().map(differs).collect()
}

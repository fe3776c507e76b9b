//! Solutions in ascending order, which is a fact about the puzzle and not about how the search went.
//!
//! Filling cells in reading order would give that order, but can take for ever on a sparse grid. So the search
//! stays free to guess where it likes, and is asked about the puzzle with its first blanks filled in.

use super::queue::Puzzles;
use super::search::search;
use crate::{Cell, Digit, DigitSet, Grid};
use fearless_simd::Level;
use std::ops::ControlFlow;

/// The digits that no clue in the cell's row, column or box has.
fn candidates(grid: &Grid, cell: Cell) -> DigitSet {
    let seen = cell.units().into_iter().flat_map(|unit| unit.cells());
    DigitSet::from_bits(!(seen.fold(0, |seen, other| seen | 1 << grid.values()[other.index()]) >> 1))
}

/// A puzzle on the way to its smallest solution.
struct Descent {
    index: usize,
    /// The clues, and the smallest solution's digits before `cell`.
    known: Grid,
    cell: Cell,
    /// The digit on trial in `cell`. No smaller one leads to a solution.
    tried: Option<Digit>,
}

impl Descent {
    /// The next grid that may have a smaller solution than `best`, if there is one.
    fn next_trial(&mut self, best: &Grid) -> Option<Grid> {
        for cell in Cell::all().skip(self.cell.index()) {
            if self.known.get(cell).is_some() {
                continue;
            }
            let untried = |&digit: &Digit| cell != self.cell || Some(digit) > self.tried;
            let digit = candidates(&self.known, cell).iter().find(untried);
            if digit.is_some() && digit < best.get(cell) {
                (self.cell, self.tried) = (cell, digit);
                let mut trial = self.known;
                trial.set(cell, digit);
                return Some(trial);
            }
            self.known.set(cell, best.get(cell));
        }
        None
    }
}

/// The smallest solution of each puzzle that has any.
pub(super) fn smallest_each(level: Level, puzzles: &[Grid]) -> Vec<Option<Grid>> {
    let mut best = vec![None; puzzles.len()];
    let counts = search(level, Puzzles::Plain(puzzles), 2, 1, |index, solution| best[index] = Some(solution));
    let mut descents: Vec<Descent> = (0..puzzles.len())
        .filter(|&index| counts[index] > 1)
        .map(|index| Descent { index, known: puzzles[index], cell: Cell::from_index(0), tried: None })
        .collect();
    while !descents.is_empty() {
        let mut trials = Vec::with_capacity(descents.len());
        descents.retain_mut(|descent| {
            let trial = best[descent.index].and_then(|best| descent.next_trial(&best));
            trials.extend(trial);
            trial.is_some()
        });
        search(level, Puzzles::Plain(&trials), 1, 1, |i, solution| best[descents[i].index] = Some(solution));
    }
    best
}

/// Visits a puzzle's solutions in ascending order. Under a `handful` of them are sorted; more are divided by the digit
/// in the first blank.
pub(super) fn visit_ascending(
    level: Level,
    puzzle: &Grid,
    handful: u64,
    visit: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut found = Vec::new();
    search(level, Puzzles::Plain(&[*puzzle]), handful, handful, |_, solution| found.push(solution));
    let Some(cell) = puzzle.blanks().next().filter(|_| found.len() as u64 == handful) else {
        found.sort_unstable();
        return found.iter().try_for_each(visit);
    };
    drop(found);
    candidates(puzzle, cell).iter().try_for_each(|digit| {
        let mut part = *puzzle;
        part.set(cell, Some(digit));
        visit_ascending(level, &part, handful, visit)
    })
}

//! Solutions in ascending order, which is a fact about the puzzle and not about how the search went.
//!
//! Filling cells in reading order would give that order, but can take for ever on a sparse grid. So the search
//! stays free to guess where it likes, and is asked about the puzzle with its first blanks filled in.

use super::{Problem, Solved, Solver};
use crate::grid::{Digit, DigitSet, Marks, Puzzle};
use std::ops::ControlFlow;

/// The most solutions of one puzzle that are held at once, to be put in order.
const HANDFUL: u64 = 2048;

/// How many puzzles are asked about at once, while listing.
const PARTS: usize = 8;

impl Puzzle {
    /// The first `limit` solutions, in ascending order by their digits in reading order. To tell whether a puzzle has
    /// exactly one, ask for two.
    ///
    /// ```
    /// use sudoku_filters::{Puzzle, Rules};
    ///
    /// let solutions = Puzzle::empty(Rules::classic()).solutions(2);
    /// assert!(solutions.len() == 2 && solutions[0].to_string().starts_with("123456789456"));
    /// ```
    pub fn solutions(&self, limit: usize) -> Vec<Puzzle> {
        let (mut solver, mut found) = (Solver::default(), Vec::new());
        if let Some(first) = solver.first_each(&[self.into()]).remove(0).filter(|_| limit > 0) {
            let _ = solver.visit_from(self.into(), &first, limit as u64, &mut |solution| {
                found.push(solution.clone());
                if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        }
        found
    }
}

/// The digits that are worth a try in the blank at this place in reading order.
fn candidates(puzzle: &Puzzle, marks: Option<&Marks>, place: usize) -> DigitSet {
    let (rules, values) = (puzzle.rules(), puzzle.values());
    let seen: DigitSet = rules.peers(place).places().filter_map(|peer| Digit::new(values[usize::from(peer)])).collect();
    marks.map_or(rules.digits(), |marks| marks.get(rules.cell(place))) - seen
}

/// A puzzle on the way to its smallest solution.
struct Descent<'a> {
    index: usize,
    /// The givens, and the smallest solution's digits before `place`.
    known: Puzzle,
    marks: Option<&'a Marks>,
    place: usize,
    /// The digit on trial at `place`. No smaller one leads to a solution.
    tried: Option<Digit>,
}

impl Descent<'_> {
    /// The next puzzle that may have a smaller solution than `best`, if there is one.
    fn next_trial(&mut self, best: &Puzzle) -> Option<Puzzle> {
        for (place, (cell, least)) in best.givens().enumerate().skip(self.place) {
            if self.known.get(cell).is_some() {
                continue;
            }
            let untried = |&digit: &Digit| place != self.place || Some(digit) > self.tried;
            if let Some(digit) =
                candidates(&self.known, self.marks, place).iter().find(untried).filter(|&it| it < least)
            {
                (self.place, self.tried) = (place, Some(digit));
                return Some(self.known.with(cell, digit));
            }
            self.known.set(cell, Some(least));
        }
        None
    }
}

impl Solver {
    /// The smallest solution of each problem that has any. Solutions sort by their digits in reading order.
    pub fn first_each(&mut self, problems: &[Problem]) -> Vec<Option<Solved>> {
        let alike = problems.chunk_by(|a, b| a.puzzle.special_rules() == b.puzzle.special_rules());
        alike.flat_map(|problems| self.first_of_alike(problems)).collect()
    }

    /// With the same rules for all, the solver is made ready just once.
    fn first_of_alike(&mut self, problems: &[Problem]) -> Vec<Option<Solved>> {
        let mut best = self.solve_each(problems);
        let several = problems.iter().enumerate().filter(|it| best[it.0].as_ref().is_some_and(|it| !it.is_only));
        let start = |(index, &Problem { puzzle, marks })| Descent {
            index,
            known: Puzzle::clone(puzzle),
            marks,
            place: 0,
            tried: None,
        };
        let mut descents: Vec<Descent> = several.map(start).collect();
        while !descents.is_empty() {
            let mut trials = Vec::with_capacity(descents.len());
            descents.retain_mut(|descent| {
                let trial = best[descent.index].as_ref().and_then(|best| descent.next_trial(&best.solution));
                trial.map(|trial| trials.push(trial)).is_some()
            });
            let trials: Vec<_> =
                trials.iter().zip(&descents).map(|(puzzle, it)| Problem { puzzle, marks: it.marks }).collect();
            self.search(&trials, 1, 1, |i, solution| {
                best[descents[i].index] = Some(Solved { solution, is_only: false })
            });
        }
        best
    }

    /// Visits a problem's solutions in ascending order until told to stop, given the first of them. Memory does not grow
    /// with their number. `wanted` is about how many will be taken, and bears only on the speed.
    ///
    /// The next solutions share the most cells with the first. So the rest of the puzzle is divided by the first cell
    /// that differs, from the last cell back. A part with few solutions is sorted, and another is divided in its turn.
    pub fn visit_from(
        &mut self,
        problem: Problem,
        first: &Solved,
        wanted: u64,
        visit: &mut dyn FnMut(&Puzzle) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit(&first.solution)?;
        let handful = wanted.saturating_mul(2).clamp(16, HANDFUL);
        let parts = if first.is_only { Vec::new() } else { parts_after(problem, &first.solution) };
        for parts in parts.chunks(PARTS) {
            let parts: Vec<Problem> = parts.iter().map(|puzzle| Problem { puzzle, ..problem }).collect();
            let mut found = vec![Vec::new(); parts.len()];
            let counts = self.search(&parts, handful, handful, |index, solution| found[index].push(solution));
            // Only the small parts stay in memory while a large one is divided.
            found.iter_mut().zip(&counts).filter(|(_, count)| **count == handful).for_each(|it| *it.0 = Vec::new());
            for ((&part, mut found), count) in parts.iter().zip(found).zip(counts) {
                if count < handful {
                    found.sort_unstable_by(|a, b| a.values().cmp(b.values()));
                    found.iter().try_for_each(&mut *visit)?;
                } else if let Some(first) = self.first_of_alike(&[part]).remove(0) {
                    self.visit_from(part, &first, wanted, visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Puzzles that share out the solutions after this one, in ascending order.
fn parts_after(Problem { puzzle, marks }: Problem, solution: &Puzzle) -> Vec<Puzzle> {
    let (mut known, mut parts) = (puzzle.clone(), Vec::new());
    for (place, (cell, own)) in solution.givens().enumerate().filter(|(_, (cell, _))| puzzle.get(*cell).is_none()) {
        let (start, larger) = (parts.len(), candidates(&known, marks, place).iter().filter(|&digit| digit > own));
        parts.extend(larger.map(|digit| known.with(cell, digit)));
        parts[start..].reverse();
        known.set(cell, Some(own));
    }
    parts.reverse();
    parts
}

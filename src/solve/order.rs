//! Solutions in ascending order, which is a fact about the puzzle and not about how the search went.
//!
//! Filling cells in reading order would give that order, but can take for ever on a sparse grid. So the search
//! stays free to guess where it likes, and is asked about the puzzle with its first blanks filled in.

use super::{Problem, Solved, Solver};
use crate::grid::{Digit, DigitSet, Held, Marks, Puzzle, Rules};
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

/// A puzzle whose blanks are filled in reading order, on the way to its smallest solution.
struct Descent<'a> {
    rules: &'a Rules,
    marks: Option<&'a Marks>,
    /// The givens, and the smallest solution's values before `place`.
    known: Vec<u8>,
    held: Held,
    place: usize,
    /// The digits that have been on trial at `place`, and lead to no smaller solution.
    tried: DigitSet,
}

impl Descent<'_> {
    fn new(Problem { puzzle, marks }: Problem) -> Descent {
        let (rules, known, held) = (puzzle.rules(), puzzle.values().to_vec(), Held::of(puzzle));
        Descent { rules, marks, known, held, place: 0, tried: DigitSet::EMPTY }
    }

    /// Moves to the next blank. It gives the digits that are worth a try there, and the one that a solution has.
    #[inline]
    fn next_blank(&mut self, solution: &[u8]) -> Option<(DigitSet, Digit)> {
        self.place += self.known[self.place..].iter().position(|&value| value == 0)?;
        let allowed = self.marks.map_or(self.rules.digits(), |marks| marks.get(self.rules.cell(self.place)));
        let seen = self.held.seen(self.rules.memberships()[self.place]);
        Some((allowed - seen - self.tried, Digit::new(solution[self.place])?))
    }

    fn fill(&mut self, digit: Digit) {
        (self.known[self.place], self.tried) = (digit.get(), DigitSet::EMPTY);
        self.held.add(self.rules.memberships()[self.place], digit.into());
    }

    /// The puzzle so far, with this digit in the blank.
    fn with(&self, digit: Digit) -> Puzzle {
        Puzzle::from_values(self.rules, &self.known).with(self.rules.cell(self.place), digit)
    }

    /// The next puzzle that may have a smaller solution than `best`, if there is one.
    fn next_trial(&mut self, best: &[u8]) -> Option<Puzzle> {
        loop {
            let (open, least) = self.next_blank(best)?;
            if let Some(digit) = open.first().filter(|&digit| digit < least) {
                self.tried |= digit;
                return Some(self.with(digit));
            }
            self.fill(least);
        }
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
        let several = (0..problems.len()).filter(|&index| best[index].as_ref().is_some_and(|found| !found.is_only));
        let mut descents: Vec<_> = several.map(|index| (index, Box::new(Descent::new(problems[index])))).collect();
        while !descents.is_empty() {
            let mut trials = Vec::with_capacity(descents.len());
            descents.retain_mut(|(index, descent)| {
                let trial = best[*index].as_ref().and_then(|best| descent.next_trial(best.solution.values()));
                trial.map(|trial| trials.push((trial, descent.marks))).is_some()
            });
            let trials: Vec<_> = trials.iter().map(|(puzzle, marks)| Problem { puzzle, marks: *marks }).collect();
            self.search(&trials, 1, 1, |i, solution| best[descents[i].0] = Some(Solved { solution, is_only: false }));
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
fn parts_after(problem: Problem, solution: &Puzzle) -> Vec<Puzzle> {
    let (mut descent, mut parts) = (Descent::new(problem), Vec::new());
    while let Some((open, own)) = descent.next_blank(solution.values()) {
        let start = parts.len();
        parts.extend(open.iter().filter(|&digit| digit > own).map(|digit| descent.with(digit)));
        parts[start..].reverse();
        descent.fill(own);
    }
    parts.reverse();
    parts
}

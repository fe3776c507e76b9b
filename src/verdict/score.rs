//! Partial credit: how many of a puzzle's blanks an answer filled rightly.

use crate::grid::{Marks, Puzzle};
use crate::solve::solutions_of;

/// With up to this many solutions, an answer is compared with each.
const FEW: usize = 100;

/// Marks answers. It keeps the solutions of the latest puzzle, which is often the next one too.
#[derive(Default)]
pub struct Key {
    latest: Option<(Puzzle, Option<Marks>)>,
    solutions: Vec<Puzzle>,
}

impl Key {
    /// How many blanks the answer filled as the solution nearest to it does. `marks` are the clues of a sukaku.
    ///
    /// Among more than [`FEW`] solutions, an entry is right if one of them has it and all the right entries before it.
    pub fn right(&mut self, answer: &Puzzle, puzzle: &Puzzle, marks: Option<&Marks>) -> usize {
        if answer.rules().side() != puzzle.rules().side() {
            return 0;
        } else if self.latest.as_ref().is_none_or(|latest| (&latest.0, latest.1.as_ref()) != (puzzle, marks)) {
            self.solutions = marks.map_or_else(|| solutions_of(puzzle, FEW + 1), |marks| solutions_of(marks, FEW));
            self.latest = Some((puzzle.clone(), marks.cloned()));
        }
        let entries = || puzzle.blanks().filter(|&cell| answer.get(cell).is_some());
        let shared = |solution: &Puzzle| entries().filter(|&at| solution.get(at) == answer.get(at)).count();
        if self.solutions.len() <= FEW {
            return self.solutions.iter().map(shared).max().unwrap_or(0);
        }
        // `nearest` is always a solution of `kept`, so an entry that it has needs no search.
        let (mut kept, mut nearest) = (puzzle.clone(), self.solutions[0].clone());
        for cell in entries() {
            kept.set(cell, answer.get(cell));
            if nearest.get(cell) != answer.get(cell) {
                match solutions_of(&kept, 1).pop() {
                    Some(solution) => nearest = solution,
                    None => kept.set(cell, None),
                }
            }
        }
        shared(&nearest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, SOLUTION, puzzle};

    fn right(givens: &str, answer: &str) -> usize {
        let read = |grid: &str| puzzle(grid, if grid.len() == 16 { "4x4" } else { "9x9" });
        Key::default().right(&read(answer), &read(givens), None)
    }

    #[test]
    fn only_blanks_count_and_only_if_they_hold_the_solutions_digit() {
        let answers = [SOLUTION, PUZZLE, &SOLUTION.replacen("39", "7.", 1), &SOLUTION.replacen('2', "1", 1)];
        assert_eq!(answers.map(|answer| right(PUZZLE, answer)), [45, 0, 43, 45]);
    }

    #[test]
    fn among_a_few_solutions_the_nearest_counts() {
        // Its first entry is that of the other solution.
        assert_eq!(right("..343412..434321", "2234341221434321"), 3);
        assert_eq!(right("..343412..434321", "2134341212434321"), 4);
    }

    #[test]
    fn among_many_solutions_an_entry_is_right_if_it_goes_with_those_before_it() {
        let empty = ".".repeat(16);
        assert_eq!(right(&empty, "1234341221434321"), 16);
        assert_eq!(right(&empty, "1234341221434322"), 15);
        assert_eq!(right(&empty, "1111111111111111"), 4);
    }

    #[test]
    fn nothing_is_right_without_a_solution_or_in_another_size() {
        assert_eq!(right(&PUZZLE.replacen('.', "8", 1), SOLUTION), 0);
        assert_eq!(right(PUZZLE, "1234341221434321"), 0);
    }
}

//! The digits that some solution has.

use super::{Problem, Solver};
use crate::grid::{DigitSet, Marks, Puzzle};

/// So many solutions are listed first. If there are no more, they tell all.
const LISTED: u64 = 64;

/// For each empty cell, the digits that it holds in some solution. A puzzle with one solution gets one mark in each.
///
/// ```
/// use sudoku_filters::{Cell, Puzzle, true_candidates};
///
/// let puzzle: Puzzle = "................ sudoku:4x4+thermo:00.01.02+odd:03".parse()?;
/// let corner = Cell::new(0, 0).unwrap();
/// assert_eq!(true_candidates(&puzzle).get(corner).to_string(), "1, 2");
/// # Ok::<(), sudoku_filters::ReadError>(())
/// ```
pub fn true_candidates(puzzle: impl Into<Puzzle>) -> Marks {
    Solver::default().true_candidates((&puzzle.into()).into())
}

impl Solver {
    /// [`true_candidates`], among the solutions that keep to the marks if there are any.
    pub fn true_candidates(&mut self, problem: Problem) -> Marks {
        let Problem { puzzle, marks } = problem;
        let mut found = Marks::new(puzzle.clone(), |_| DigitSet::EMPTY);
        let note = |found: &mut Marks, solution: Puzzle| {
            solution.givens().for_each(|(cell, digit)| found.set(cell, found.get(cell) | digit));
        };
        if self.search(&[problem], LISTED, LISTED, |_, solution| note(&mut found, solution))[0] < LISTED {
            return found;
        }
        let candidates = puzzle.candidates();
        for cell in puzzle.blanks() {
            let unseen =
                (candidates.get(cell) - found.get(cell)) & marks.map_or(!DigitSet::EMPTY, |marks| marks.get(cell));
            let trials: Vec<Puzzle> = unseen.iter().map(|digit| puzzle.clone().with(cell, digit)).collect();
            let problems: Vec<Problem> = trials.iter().map(|puzzle| Problem { puzzle, marks }).collect();
            self.search(&problems, 1, 1, |_, solution| note(&mut found, solution));
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, cell, digits, puzzle};
    use crate::solve::plain::solutions_under_rules;

    #[test]
    fn the_true_candidates_are_those_of_all_the_solutions_whether_there_are_none_few_or_many() {
        let loose = format!("{:.>81}", &PUZZLE[24..]);
        let puzzles = [
            puzzle(PUZZLE, "9x9"),
            puzzle(&loose, "9x9"),
            puzzle(&".".repeat(16), "4x4+anti-king"),
            puzzle(&".".repeat(16), "4x4+white-dot:00.01+even:33"),
            puzzle(&format!("{:.<36}", "123456......2"), "6x6+thermo:10.11.12+renban:50.40.41+odd:55/33"),
        ];
        for puzzle in &puzzles {
            let some =
                Marks::new(puzzle.clone(), |at| if at == cell(3, 1) { digits("1348") } else { !DigitSet::EMPTY });
            for marks in [None, Some(&some)] {
                let all = solutions_under_rules(puzzle, marks, usize::MAX);
                let expected = Marks::new(puzzle.clone(), |at| all.iter().filter_map(|it| it.get(at)).collect());
                assert_eq!(Solver::default().true_candidates(Problem { puzzle, marks }), expected);
            }
        }
    }
}

//! Solving, and proving that a solution is the only one.
//!
//! There are two solvers: [`classic`] for the classic rules, and [`general`] for any. Each runs one search in each
//! lane of the widest vectors that the CPU has. `docs/solver.md` has the whole picture.

mod any;
mod branches;
mod classic;
mod general;
mod lanes;
mod order;
#[cfg(test)]
mod tests;
mod true_candidates;

pub(crate) use any::{Problem, Solved, Solver, solutions_of};
pub(crate) use general::all_houses;
#[cfg(test)]
pub(crate) use tests::plain;
pub use true_candidates::true_candidates;

use crate::{Cell, Grid, Puzzle};
use classic::{Puzzles, search, solve_lone};
use fearless_simd::{Level, dispatch};

/// How many solutions a puzzle has.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Solutions {
    /// It has none.
    None,
    /// It has this one and no other.
    One(Puzzle),
    /// It has two or more.
    Several,
}

/// Solves one puzzle, under any rules.
///
/// ```
/// use sudoku_filters::{Grid, Solutions, solve};
///
/// assert_eq!(solve(Grid::EMPTY), Solutions::Several);
/// ```
pub fn solve(puzzle: impl Into<Puzzle>) -> Solutions {
    let puzzle = puzzle.into();
    match puzzle.classic().and_then(|grid| dispatch!(Level::new(), simd => solve_lone(simd, grid))) {
        Some((0, _)) => Solutions::None,
        Some((1, solution)) => Solutions::One(solution.into()),
        Some(_) => Solutions::Several,
        None => solve_each(&[puzzle]).remove(0),
    }
}

/// Solves many puzzles. Those with the same rules are far faster together than one by one, and a few hundred at a time
/// is enough for full speed.
///
/// ```
/// use sudoku_filters::{Solutions, read_puzzles, solve_each};
///
/// let line = "..24.58...418...2.6...7..392...3..96..96.71..17..5...396..8...1.2...956...83.69..";
/// let puzzles = read_puzzles(line.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// let [Solutions::One(solution)] = &solve_each(&puzzles)[..] else { panic!("not a proper puzzle") };
/// assert!(solution.to_string().starts_with("392465817"));
/// # Ok::<(), sudoku_filters::ReadError>(())
/// ```
pub fn solve_each(puzzles: &[Puzzle]) -> Vec<Solutions> {
    let answer = |solved| match solved {
        None => Solutions::None,
        Some(Solved { solution, is_only: true }) => Solutions::One(solution),
        Some(_) => Solutions::Several,
    };
    let problems: Vec<Problem> = puzzles.iter().map(Problem::from).collect();
    Solver::default().solve_each(&problems).into_iter().map(answer).collect()
}

/// Counts a puzzle's solutions, and stops at `limit`. This is far faster than listing them.
///
/// ```
/// use sudoku_filters::{Grid, count_solutions};
///
/// assert_eq!(count_solutions(Grid::EMPTY, 1000), 1000);
/// ```
pub fn count_solutions(puzzle: impl Into<Puzzle>, limit: u64) -> u64 {
    Solver::default().count_each(&[(&puzzle.into()).into()], limit)[0]
}

/// For each grid and one of its filled cells: is there a solution that keeps the other givens and has another
/// digit in that cell? If the grid has one solution, the answer is no exactly when that given can go.
pub(crate) fn differs_each(questions: &[(Grid, Cell)]) -> Vec<bool> {
    let counts = search(Level::new(), Puzzles::Differing(questions), 1, 0, &mut |_, _| ());
    counts.into_iter().map(|count| count > 0).collect()
}

//! Solving under any rules: each puzzle goes to the solver that suits it.

use super::classic::{Classic, Puzzles, search};
use super::general::General;
use super::order::{First, Searcher, first_each, visit_after};
use crate::Grid;
use crate::grid::{MarkedPuzzle, Puzzle, Rules};
use fearless_simd::Level;
use std::ops::ControlFlow;

/// A puzzle to solve, and perhaps pencil marks that its solutions must keep to.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub puzzle: &'a Puzzle,
    pub marks: Option<&'a MarkedPuzzle>,
}

impl<'a> From<&'a Puzzle> for Problem<'a> {
    fn from(puzzle: &'a Puzzle) -> Problem<'a> {
        Problem { puzzle, marks: None }
    }
}

impl<'a> From<&'a MarkedPuzzle> for Problem<'a> {
    fn from(marks: &'a MarkedPuzzle) -> Problem<'a> {
        Problem { puzzle: marks.puzzle(), marks: Some(marks) }
    }
}

impl Problem<'_> {
    fn classic(&self) -> Option<Grid> {
        self.puzzle.classic().copied().filter(|_| self.marks.is_none())
    }

    fn board(&self) -> Vec<u16> {
        General::board(self.puzzle, self.marks)
    }
}

/// Up to `limit` of a puzzle's solutions. If it has more, which ones come back may differ from one CPU to another.
pub(crate) fn solutions_of<'a>(problem: impl Into<Problem<'a>>, limit: usize) -> Vec<Puzzle> {
    let mut found = Vec::new();
    Solver::default().search(&[problem.into()], limit as u64, limit as u64, |_, solution| found.push(solution));
    found
}

/// Solves puzzles under any rules. It remembers what it worked out about the latest rules, so keep it for many puzzles.
#[derive(Default)]
pub(crate) struct Solver {
    general: Option<General>,
}

/// Neighbouring problems that one solver takes together.
enum Batch<'a> {
    Classic(Vec<Grid>),
    General(&'a Rules, Vec<Vec<u16>>),
}

fn batches<'a>(problems: &[Problem<'a>]) -> impl Iterator<Item = Batch<'a>> {
    let is_classic = |problem: &Problem| problem.marks.is_none() && problem.puzzle.classic().is_some();
    let runs = problems.chunk_by(move |a, b| is_classic(a) == is_classic(b) && a.puzzle.rules() == b.puzzle.rules());
    runs.map(|run| match run.iter().map(Problem::classic).collect() {
        Some(grids) => Batch::Classic(grids),
        None => Batch::General(run[0].puzzle.rules(), run.iter().map(Problem::board).collect()),
    })
}

impl Solver {
    fn general(&mut self, rules: &Rules) -> &mut General {
        self.general.get_or_insert_with(|| General::new(Level::new(), rules)).under(rules)
    }

    /// Counts each problem's solutions up to `limit`, and gives any `shown` of them to `show`, with the problem's index.
    /// Many problems with the same rules are far faster together than one by one.
    pub fn search(
        &mut self,
        problems: &[Problem],
        limit: u64,
        shown: u64,
        mut show: impl FnMut(usize, Puzzle),
    ) -> Vec<u64> {
        let mut counts = Vec::with_capacity(problems.len());
        for batch in batches(problems) {
            let start = counts.len();
            counts.extend(match batch {
                Batch::Classic(grids) => {
                    search(Level::new(), Puzzles::Plain(&grids), limit, shown, |i, grid| show(start + i, grid.into()))
                }
                Batch::General(rules, boards) => self
                    .general(rules)
                    .search(&boards, limit, shown, |i, board| show(start + i, General::solution(rules, &board))),
            });
        }
        counts
    }

    /// How many solutions each problem has, up to `limit`.
    pub fn count_each(&mut self, problems: &[Problem], limit: u64) -> Vec<u64> {
        self.search(problems, limit, 0, |_, _| ())
    }

    /// The smallest solution of each problem that has any. Solutions sort by their digits in reading order.
    pub fn first_each(&mut self, problems: &[Problem]) -> Vec<Option<First<Puzzle>>> {
        let mut firsts = Vec::with_capacity(problems.len());
        for batch in batches(problems) {
            match batch {
                Batch::Classic(grids) => {
                    let found = first_each(&mut Classic(Level::new()), &grids).into_iter();
                    firsts.extend(found.map(|first| Some(first?.map(Puzzle::from))));
                }
                Batch::General(rules, boards) => {
                    let found = first_each(self.general(rules), &boards).into_iter();
                    firsts.extend(found.map(|first| Some(first?.map(|board| General::solution(rules, &board)))));
                }
            }
        }
        firsts
    }

    /// Visits a problem's solutions in ascending order until told to stop, given the first of them.
    ///
    /// Memory does not grow with their number. `wanted` is about how many will be taken, and bears only on the speed.
    pub fn visit_from(
        &mut self,
        problem: Problem,
        first: &First<Puzzle>,
        wanted: u64,
        mut visit: impl FnMut(&Puzzle) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit(&first.solution)?;
        if first.is_only {
            ControlFlow::Continue(())
        } else if let (Some(grid), Some(smallest)) = (problem.classic(), first.solution.classic()) {
            visit_after(&mut Classic(Level::new()), &grid, smallest, wanted, &mut |&grid| visit(&grid.into()))
        } else {
            let (rules, smallest) = (problem.puzzle.rules(), General::board(&first.solution, None));
            let mut visit = |board: &Vec<u16>| visit(&General::solution(rules, board));
            visit_after(self.general(rules), &problem.board(), &smallest, wanted, &mut visit)
        }
    }
}

//! Solving under any rules: each puzzle goes to the solver that suits it.

use super::classic::{Puzzles, search};
use super::general::{Board, General};
use crate::Grid;
use crate::grid::{Cell, Marks, Puzzle, Rules};
use fearless_simd::Level;

/// A puzzle to solve, and perhaps pencil marks that its solutions must keep to.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub puzzle: &'a Puzzle,
    pub marks: Option<&'a Marks>,
}

impl<'a> From<&'a Puzzle> for Problem<'a> {
    fn from(puzzle: &'a Puzzle) -> Problem<'a> {
        Problem { puzzle, marks: None }
    }
}

impl<'a> From<&'a Marks> for Problem<'a> {
    fn from(marks: &'a Marks) -> Problem<'a> {
        Problem { puzzle: marks.puzzle(), marks: Some(marks) }
    }
}

impl<'a> Problem<'a> {
    fn classic(&self) -> Option<&'a Grid> {
        self.puzzle.classic().filter(|_| self.marks.is_none())
    }
}

/// Up to `limit` of a puzzle's solutions. If it has more, which ones come back may differ from one CPU to another.
pub(crate) fn solutions_of<'a>(problem: impl Into<Problem<'a>>, limit: usize) -> Vec<Puzzle> {
    let mut found = Vec::new();
    Solver::default().search(&[problem.into()], limit as u64, limit as u64, |_, solution| found.push(solution));
    found
}

/// One of a puzzle's solutions.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) struct Solved {
    pub solution: Puzzle,
    /// Whether there is no other.
    pub is_only: bool,
}

/// Solves puzzles under any rules. It remembers what it worked out about the latest rules, so keep it for many puzzles.
#[derive(Default)]
pub(crate) struct Solver {
    general: Option<General>,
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
        while let Some(first) = problems.get(counts.len()) {
            let (start, rules) = (counts.len(), first.puzzle.rules());
            let mut show = |index, solution| show(start + index, solution);
            counts.extend(if first.classic().is_some() {
                let grids = leading_grids(&problems[start..]);
                search(Level::new(), Puzzles::Plain(&grids), limit, shown, &mut |index, grid| show(index, grid.into()))
            } else {
                self.general(rules).search(&leading_boards(&problems[start..], rules), limit, shown, &mut show)
            });
        }
        counts
    }

    /// How many solutions each problem has, up to `limit`.
    pub fn count_each(&mut self, problems: &[Problem], limit: u64) -> Vec<u64> {
        self.search(problems, limit, 0, |_, _| ())
    }

    /// A solution of each problem that has any. Of several, which one it is may differ from one CPU to another.
    pub fn solve_each(&mut self, problems: &[Problem]) -> Vec<Option<Solved>> {
        let mut found = Vec::new();
        found.resize_with(problems.len(), || None);
        let counts = self.search(problems, 2, 1, |i, solution| found[i] = Some(Solved { solution, is_only: true }));
        for (solved, count) in found.iter_mut().zip(counts) {
            solved.iter_mut().for_each(|solved| solved.is_only = count == 1);
        }
        found
    }

    /// For puzzles that all have these rules, and a given of each: is there a solution that keeps the other givens and
    /// has another digit in that cell?
    pub fn differs_each<'a>(&mut self, rules: &Rules, questions: impl Iterator<Item = Question<'a>>) -> Vec<bool> {
        let boards: Vec<Board> = questions.map(|it| board_with(it, |given| rules.digits().bits() ^ given)).collect();
        self.general(rules).search(&boards, 1, 0, &mut |_, _| ()).into_iter().map(|count| count > 0).collect()
    }

    /// For the same questions, under rules that are only houses and imply no others: do singles fill the puzzle without
    /// that given?
    pub fn singles_suffice_each<'a>(&mut self, rules: &Rules, asked: impl Iterator<Item = Question<'a>>) -> Vec<bool> {
        self.general(rules).fills_each(&asked.map(|it| board_with(it, |_| rules.digits().bits())).collect::<Vec<_>>())
    }
}

/// A puzzle, and one of its givens.
type Question<'a> = (&'a Puzzle, Cell);

/// The puzzle's board, with other candidates in place of that given.
fn board_with((puzzle, cell): Question, change: impl Fn(u16) -> u16) -> Board {
    let (mut board, place) = (General::board(puzzle, None), puzzle.rules().index(cell));
    board[place] = change(board[place]);
    board
}

/// The grids of the first problems, for as long as the classic solver can take them.
fn leading_grids(problems: &[Problem]) -> Vec<Grid> {
    let mut grids = Vec::with_capacity(problems.len());
    // `push` would copy each grid twice.
    problems.iter().map_while(Problem::classic).for_each(|grid| grids.extend_from_slice(std::slice::from_ref(grid)));
    grids
}

/// The same for the general solver, while the problems have these rules.
fn leading_boards(problems: &[Problem], rules: &Rules) -> Vec<Board> {
    let alike = problems.iter().take_while(|next| next.classic().is_none() && next.puzzle.rules() == rules);
    alike.map(|problem| General::board(problem.puzzle, problem.marks)).collect()
}

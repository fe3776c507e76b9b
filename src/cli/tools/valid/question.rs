//! What is asked of each grid.

use crate::cli::notes::why_no_solution;
use crate::grid::{Grid, Notation, Puzzle, solved_each};
use crate::record::{Kind, Record};
use crate::solve::{Problem, Solver, solutions_of};
use crate::verdict;

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    /// Is the grid full and right?
    Solved,
    /// Has the puzzle exactly one solution?
    Proper,
    /// Is there no clash so far?
    Partial,
}

impl Question {
    /// The grid to judge, and the puzzle that it answers, if that came with it.
    #[inline]
    pub fn subject(self, record: &Record) -> (&Puzzle, Option<&Puzzle>) {
        let solution = record.details().solution.as_ref().filter(|_| self != Question::Proper);
        solution.map_or((&record.puzzle, None), |answer| (answer, Some(&record.puzzle)))
    }

    /// The answer by the grid's rules alone, whatever puzzle it was meant for.
    pub fn ask(self, grid: &Puzzle) -> bool {
        match self {
            Question::Solved => grid.is_solved(),
            Question::Partial => grid.is_sound(),
            Question::Proper => solutions_of(grid, 2).len() == 1,
        }
    }

    /// The same for each record, in batches where that is faster.
    pub fn ask_each(self, records: &[Record]) -> Vec<bool> {
        let grids = records.iter().map(|record| self.subject(record).0);
        match self {
            Question::Solved | Question::Partial => {
                // Solved classic grids are found in bulk. All others are then asked one by one.
                let mut answers = solved_each(grids.map(|grid| grid.classic().unwrap_or(&Grid::EMPTY)));
                for (answer, record) in answers.iter_mut().zip(records).filter(|(answer, _)| !**answer) {
                    *answer = self.ask(self.subject(record).0);
                }
                answers
            }
            Question::Proper => {
                let problems: Vec<Problem> = records.iter().map(Problem::from).collect();
                Solver::default().count_each(&problems, 2).into_iter().map(|count| count == 1).collect()
            }
        }
    }

    /// The reason for a No to a record, whose grid is judged as `answer`.
    pub fn why_not(self, record: &Record, answer: &Puzzle, puzzle: Option<&Puzzle>, notation: Notation) -> String {
        match self {
            Question::Solved => verdict::why_not(answer, puzzle, notation),
            Question::Partial => verdict::why_unsound(answer, puzzle, notation),
            _ if solutions_of(record, 1).is_empty() => why_no_solution(record, notation),
            _ => "several solutions".to_owned(),
        }
    }

    /// For a No, the option that the user may have left out.
    pub fn missing_option(self, record: &Record) -> Option<&'static str> {
        let is_puzzle = record.kind() == Kind::Puzzle && record.details().solution.is_none();
        (self == Question::Solved && is_puzzle)
            .then_some("this is a puzzle, not a solution; to check a puzzle, use --proper")
    }
}

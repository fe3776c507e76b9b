//! What is asked of each grid.

use crate::grid::{Puzzle, solved_each};
use crate::logic::Notation;
use crate::record::Record;
use crate::solve::solutions_of;
use crate::{Grid, Solutions, solve_each, verdict};
use bpaf::Bpaf;

#[derive(Bpaf, Clone, Copy, PartialEq)]
pub enum Question {
    /// Is the grid full and right?
    #[bpaf(skip)]
    Solved,
    /// Ask instead: has the puzzle exactly one solution?
    Proper,
    /// Ask instead: is there no clash so far?
    Partial,
}

/// The grid to judge, and the puzzle that came with it.
#[inline]
pub fn answer_and_puzzle(record: &Record) -> (&Puzzle, Option<&Puzzle>) {
    record.details().solution.as_ref().map_or((&record.puzzle, None), |answer| (answer, Some(&record.puzzle)))
}

impl Question {
    /// The answer by the grid's rules alone, whatever puzzle it was meant for.
    pub fn ask(self, grid: &Puzzle) -> bool {
        match self {
            Question::Solved => grid.is_solved(),
            Question::Partial => grid.is_sound(),
            Question::Proper => solutions_of(grid, 2).len() == 1,
        }
    }

    /// The same for each record, with the classic ones in one batch.
    pub fn ask_each(self, records: &[Record]) -> Vec<bool> {
        let grids =
            records.iter().map(|it| if self == Question::Proper { &it.puzzle } else { answer_and_puzzle(it).0 });
        let mut answers = match self {
            Question::Partial => return grids.map(Puzzle::is_sound).collect(),
            Question::Solved => solved_each(grids.clone().map(|grid| grid.classic().unwrap_or(&Grid::EMPTY))),
            Question::Proper => {
                let classic: Vec<Grid> = grids.clone().filter_map(Puzzle::classic).copied().collect();
                let mut found = solve_each(&classic).into_iter();
                let mut is_proper = || matches!(found.next(), Some(Solutions::One(_)));
                grids.clone().map(|grid| grid.classic().is_some() && is_proper()).collect()
            }
        };
        for (answer, grid) in answers.iter_mut().zip(grids).filter(|(_, grid)| grid.classic().is_none()) {
            *answer = self.ask(grid);
        }
        answers
    }

    /// The reason for a No.
    pub fn why_not(self, grid: &Puzzle, puzzle: Option<&Puzzle>, notation: Notation) -> String {
        match self {
            Question::Solved => verdict::why_not(grid, puzzle, notation),
            Question::Partial => verdict::why_unsound(grid, puzzle, notation),
            Question::Proper if solutions_of(grid, 1).is_empty() => verdict::why_unsolvable_in(grid, notation),
            Question::Proper => "several solutions".to_owned(),
        }
    }
}

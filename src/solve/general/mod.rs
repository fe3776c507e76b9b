//! The solver for any rules, whose boards are the cells' candidates.

mod blame;
mod matching;
mod narrow;
mod open;
mod pairs;
mod plan;
mod search;
mod singles;
mod sums;
mod tally;
#[cfg(test)]
mod tests;

use crate::grid::{Marks, Puzzle, Rules};
use fearless_simd::{Level, dispatch};
use plan::Plan;
pub(crate) use plan::all_houses;
use search::Crew;

/// Each cell's candidates as bits, in reading order. A filled cell has just its digit.
pub(super) type Board = Vec<u16>;

type Show<'a> = &'a mut dyn FnMut(usize, Puzzle);

/// The solver, made ready for some rules.
pub(super) struct General {
    level: Level,
    rules: Rules,
    plan: Plan,
    crew: Box<Crew>,
}

impl General {
    pub(super) fn new(level: Level, rules: &Rules) -> General {
        General { level, rules: rules.clone(), plan: Plan::new(rules), crew: Crew::new() }
    }

    /// Makes the solver ready for other rules, if they are other ones.
    pub(super) fn under(&mut self, rules: &Rules) -> &mut General {
        if self.rules != *rules {
            (self.rules, self.plan) = (rules.clone(), Plan::new(rules));
        }
        self
    }

    pub(super) fn fills_each(&self, boards: &[Board]) -> Vec<bool> {
        dispatch!(self.level, simd => singles::fills_each(simd, &self.plan, boards))
    }

    /// The board of a puzzle, whose blanks keep to the marks if there are any.
    pub(super) fn board(puzzle: &Puzzle, marks: Option<&Marks>) -> Board {
        let mut bits: [u16; 32] = std::array::from_fn(|value| (1u32 << value >> 1) as u16);
        bits[0] = puzzle.rules().digits().bits();
        let mut board: Board = puzzle.values().iter().map(|&value| bits[usize::from(value % 32)]).collect();
        if let Some(marks) = marks {
            puzzle.blanks().for_each(|cell| board[puzzle.rules().index(cell)] &= marks.get(cell).bits());
        }
        board
    }

    /// Counts each board's solutions up to `limit`, and gives any `shown` of them to `show`, with the board's index.
    pub(super) fn search(&mut self, boards: &[Board], limit: u64, shown: u64, show: Show) -> Vec<u64> {
        let (tallies, mut values) = (self.crew.search(self.level, &self.plan, boards, limit, shown), [0; 256]);
        for (index, tally) in tallies.iter().enumerate() {
            for solved in &tally.solutions {
                values.iter_mut().zip(solved).for_each(|(value, digit)| *value = digit.trailing_zeros() as u8 + 1);
                show(index, Puzzle::from_values(&self.rules, &values[..solved.len()]));
            }
        }
        tallies.iter().map(|tally| tally.count).collect()
    }
}

//! The solver for classic 9x9 grids, whose boards are routes and not cells.

mod board;
mod convert;
mod guess;
mod lone;
mod narrow;
mod queue;
mod search;
mod tally;
#[cfg(test)]
mod tests;

pub(super) use lone::solve_lone;
pub(super) use queue::Puzzles;
pub(super) use search::search;

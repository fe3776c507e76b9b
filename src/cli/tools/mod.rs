//! One file a tool: its help, its options and its `run`.

pub mod cands;
pub mod canon;
pub mod emit;
pub mod hint;
mod print;
pub mod rate;
mod replace;
pub mod show;
pub mod solve;
mod split;
mod tutor;
pub mod valid;

use crate::Grid;
use crate::grid::Puzzle;
use crate::record::Record;

/// The grid of a puzzle, for a tool that knows only the classic rules.
fn classic(puzzle: &Puzzle) -> &Grid {
    puzzle.classic().unwrap_or(&Grid::EMPTY)
}

/// The records' grids side by side, as the classic solver takes them.
fn grids(records: &[Record]) -> Vec<Grid> {
    records.iter().map(|record| *classic(&record.puzzle)).collect()
}

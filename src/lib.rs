//! Make, check, solve, rate and print Sudoku puzzles.

#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod grid;

mod read;
mod record;
mod verdict;
#[cfg(feature = "cli")]
mod write;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

mod solve;

mod random;

mod canon;

mod logic;

mod generate;

#[cfg(test)]
mod samples;

pub use grid::{Cell, Digit, DigitSet, Grid, Marks, Unit};
#[cfg(fuzzing)]
pub use read::check_reader;
pub use read::{ReadError, read_grids};

pub use solve::{Solutions, count_solutions, solve, solve_each};

pub use canon::canonical;

pub use logic::{Difficulty, Grade, Hint, NoHint, ParseScaleError, Rating, Score, Technique, hints, rate};

pub use generate::{GaveUp, Grids, Impossible, Request, Symmetry, generate};

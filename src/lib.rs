//! Make, check, solve, rate and explain Sudoku puzzles. This is the library behind the `sudoku-*` tools; for it alone,
//! turn off the default feature `cli`.
//!
//! | job | entry point |
//! |---|---|
//! | read | [`str::parse`] into a [`Grid`], or [`read_grids`] for a stream |
//! | list candidates | [`Grid::candidates`] |
//! | check | [`Grid::is_solved`], [`Grid::has_clash`], [`Grid::keeps_clues_of`] |
//! | solve | [`solve()`], [`solve_each`], [`count_solutions`] |
//! | rate | [`rate`] |
//! | explain | [`hints`] |
//! | compare | [`canonical`] |
//! | make | [`generate()`] |
//!
//! ```
//! use sudoku_filters::{Cell, Grid, Solutions, solve};
//!
//! let puzzle: Grid = "
//!     . . 2 | 4 . 5 | 8 . .
//!     . 4 1 | 8 . . | . 2 .
//!     6 . . | . 7 . | . 3 9
//!     ------+-------+------
//!     2 . . | . 3 . | . 9 6
//!     . . 9 | 6 . 7 | 1 . .
//!     1 7 . | . 5 . | . . 3
//!     ------+-------+------
//!     9 6 . | . 8 . | . . 1
//!     . 2 . | . . 9 | 5 6 .
//!     . . 8 | 3 . 6 | 9 . .
//! ".parse()?;
//!
//! let cell = Cell::new(0, 4).unwrap();
//! assert_eq!(puzzle.candidates().get(cell).to_string(), "1, 6, 9");
//!
//! let Solutions::One(solution) = solve(&puzzle) else { panic!("it has one solution") };
//! assert!(solution.is_solved() && solution.keeps_clues_of(&puzzle));
//! # Ok::<(), sudoku_filters::ReadError>(())
//! ```

// Much that is internal serves only the tools.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// The algorithms. Each imports only those above it.
mod bits;
mod grid;
mod random;

mod canon;
mod solve;

mod logic;
mod verdict;

mod generate;

// Bytes to records, records to bytes, and the tools around them.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod read;
mod record;
#[cfg(feature = "serde")]
mod serialize;
#[cfg(feature = "cli")]
mod write;

#[cfg(test)]
mod samples;

pub use canon::canonical;
pub use generate::{GaveUp, Grids, Impossible, Request, Symmetry, Variety, generate, generate_under};
pub use grid::{Arrow, Cage, Highlights, House, HouseKind, MarkedPuzzle, Puzzle, Role, Rules, Square};
pub use grid::{Cell, Digit, DigitSet, Digits, Grid, Marks, Unit};
pub use logic::{Difficulty, Grade, Hint, NoHint, ParseScaleError, Rating, Score, Technique, hints, rate};
pub use logic::{Fault, FaultKind, Ladder, Notation, PuzzleHint, Unrated, audit};
#[cfg(fuzzing)]
pub use read::check_reader;
pub use read::{ReadError, ReadErrorKind, read_grids, read_puzzles};
pub use solve::{Solutions, count_solutions, solve, solve_each};

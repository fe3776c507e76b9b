//! Make, check, solve, rate and explain Sudoku puzzles. This is the library behind the `sudoku-*` tools; for it alone,
//! turn off the default feature `cli`.
//!
//! ```
//! use sudoku_filters::{Cell, Grid, Solutions, solve};
//!
//! fn main() -> Result<(), Box<dyn std::error::Error>> {
//!     let puzzle: Grid = "
//!         . . 2 | 4 . 5 | 8 . .
//!         . 4 1 | 8 . . | . 2 .
//!         6 . . | . 7 . | . 3 9
//!         ------+-------+------
//!         2 . . | . 3 . | . 9 6
//!         . . 9 | 6 . 7 | 1 . .
//!         1 7 . | . 5 . | . . 3
//!         ------+-------+------
//!         9 6 . | . 8 . | . . 1
//!         . 2 . | . . 9 | 5 6 .
//!         . . 8 | 3 . 6 | 9 . .
//!     ".parse()?;
//!
//!     let cell = Cell::new(0, 4).unwrap();
//!     assert_eq!(puzzle.candidates().get(cell).to_string(), "1, 6, 9");
//!
//!     let Solutions::One(solution) = solve(&puzzle) else { panic!("it has one solution") };
//!     assert!(solution.is_solved() && solution.keeps_clues_of(&puzzle));
//!     Ok(())
//! }
//! ```
//!
//! A [`Puzzle`] carries its [`Rules`]: a side from 4 to 16, and any [`Clue`]s, such as cages or thermometers. Each job
//! has one function, under any rules. A [`Grid`] is classic 9x9 in 81 bytes, and turns `into` a puzzle.
//!
//! | job | with |
//! |---|---|
//! | read | [`str::parse`], [`read_puzzles`], [`Grid::from_rows`], [`Rules::new`] |
//! | keep marks | [`Puzzle::candidates`], [`true_candidates`], [`Marks`] |
//! | check | [`Puzzle::is_solved`], [`Puzzle::clashes`], [`Puzzle::broken_clues`], [`audit`] |
//! | solve | [`solve()`], [`solve_each`], [`count_solutions`], [`Puzzle::solutions`] |
//! | rate and explain | [`rate`], [`hints`], and a [`Ladder`] to choose the techniques |
//! | compare | [`canonical`], [`Puzzle::disguised`] |
//! | make | [`generate()`], [`generate_from`] |
//!
//! `examples/play.rs` plays a classic puzzle and a killer to their ends. Without `cli` the crate also builds for
//! WebAssembly. With the feature `serde`, puzzles, rules, marks and hints serialize.

// Much that is internal serves only the tools.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[macro_use]
mod prints;

// The algorithms. Each imports only those above it.
mod bits;
mod quote;
mod random;

mod grid;

mod canon;
mod solve;

mod logic;
mod verdict;

mod generate;

// Bytes to records, records to bytes, and the tools around them.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod link;
mod load;
mod read;
mod record;
#[cfg(feature = "serde")]
mod serialize;
#[cfg(feature = "cli")]
mod write;

#[cfg(test)]
#[path = "tests/samples.rs"]
mod samples;

pub use canon::canonical;
pub use generate::{GaveUp, Grids, Impossible, Request, generate, generate_from};
pub use grid::{Arrow, Cell, Clash, Digit, DigitSet, Digits, Grid, Highlights, House, HouseKind, Marks, Puzzle, Role};
pub use grid::{BadRules, Clue, Notation, Rules, Symmetry, Variant, clues};
pub use load::{read_grids, read_puzzles};
pub use logic::{Difficulty, Grade, Ladder, ParseScaleError, Rating, Score, Technique, Unrated, rate};
pub use logic::{Effort, Level, effort, effort_of_marks};
pub use logic::{Fault, FaultKind, Hint, audit, hints};
#[cfg(fuzzing)]
pub use read::tests::check_reader;
pub use read::{ReadError, ReadErrorKind};
pub use solve::{Solutions, count_solutions, solve, solve_each, true_candidates};

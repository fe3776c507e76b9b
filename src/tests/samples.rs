//! Grids and short constructors for the unit tests.

use crate::grid::{Puzzle, Rules};
use crate::{Cell, Digit, DigitSet, Grid};
use proptest::test_runner::{Config, RngSeed};

/// The assignment's sample puzzle.
pub const PUZZLE: &str = "..24.58...418...2.6...7..392...3..96..96.71..17..5...396..8...1.2...956...83.69..";
/// Its one solution.
pub const SOLUTION: &str = "392465817741893625685271439254138796839627154176954283967582341423719568518346972";

/// The grid for 81 characters, read without the grammar so that the grammar can be tested against it.
pub fn grid(line: &str) -> Grid {
    let values: Vec<u8> = line.chars().map(|c| c.to_digit(10).unwrap_or(0) as u8).collect();
    Grid::from_values(values.try_into().expect("81 characters"))
}

/// The rules for a word without its `sudoku:`, such as `6x6+diagonal`.
pub fn rules(word: &str) -> Rules {
    format!("sudoku:{word}").parse().unwrap()
}

/// The puzzle for one line of symbols, under the rules of such a word.
pub fn puzzle(line: &str, word: &str) -> Puzzle {
    let values: Vec<u8> = line.chars().map(|c| c.to_digit(17).unwrap_or(0) as u8).collect();
    Puzzle::from_values(&rules(word), &values)
}

pub fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row, column).unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn digits(text: &str) -> DigitSet {
    text.bytes().map(|byte| digit(byte - b'0')).collect()
}

/// Whether one can walk from any of the cells to any other without leaving them.
pub fn is_connected(cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    while let Some(&next) =
        cells.iter().find(|it| !reached.contains(it) && reached.iter().any(|at| at.distance(**it) == 1))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

/// Settings for a property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}

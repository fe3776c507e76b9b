//! A grid of any size together with its rules.

use super::{Cell, Digit, Grid, Rules};
use std::fmt;

/// A puzzle or a solution under any rules. It may break them.
///
/// It prints as one line of symbols with `.` for blanks, and then its rules unless the size says it all. Its methods
/// panic if they are given a cell or a digit of a larger board.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle(Storage);

/// The tag fills a word, so that the grid after it is copied in a few large pieces, and no padding shifts them.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(u64)]
enum Storage {
    /// Millions of these pass each second, so they allocate nothing.
    Classic(Grid),
    Other(Rules, Box<[u8]>),
}

impl Puzzle {
    /// The puzzle with these values in reading order, one for each cell: 0 for a blank, else 1 to the side.
    pub(crate) fn from_values(rules: &Rules, values: &[u8]) -> Puzzle {
        debug_assert!(values.len() == rules.area() && values.iter().all(|&value| usize::from(value) <= rules.side()));
        match values.try_into() {
            Ok(values) if rules.is_classic() => Grid::from_values(values).into(),
            _ => Puzzle(Storage::Other(rules.clone(), values.into())),
        }
    }

    /// The puzzle with no digit in it.
    pub fn empty(rules: &Rules) -> Puzzle {
        Puzzle::from_values(rules, &[0; 256][..rules.area()])
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        match &self.0 {
            Storage::Classic(_) => Rules::classic(),
            Storage::Other(rules, _) => rules,
        }
    }

    /// The rules, unless the side says it all.
    pub(crate) fn special_rules(&self) -> Option<&Rules> {
        match &self.0 {
            Storage::Other(rules, _) if !rules.is_plain() => Some(rules),
            _ => None,
        }
    }

    /// The same puzzle as a [`Grid`], if its rules are the classic ones.
    pub fn classic(&self) -> Option<&Grid> {
        match &self.0 {
            Storage::Classic(grid) => Some(grid),
            Storage::Other(..) => None,
        }
    }

    /// The values in reading order, with 0 for a blank.
    pub(crate) fn values(&self) -> &[u8] {
        match &self.0 {
            Storage::Classic(grid) => grid.values(),
            Storage::Other(_, values) => values,
        }
    }

    /// The digit in a cell, or `None` for a blank.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values()[self.rules().index(cell)])
    }

    /// Writes a digit in a cell, or blanks it.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        assert!(digit.is_none_or(|digit| self.rules().digits().contains(digit)), "a digit of a larger board");
        let index = self.rules().index(cell);
        match &mut self.0 {
            Storage::Classic(grid) => grid.set(cell, digit),
            Storage::Other(_, values) => values[index] = digit.map_or(0, Digit::get),
        }
    }

    /// The same with one more digit.
    pub(crate) fn with(mut self, cell: Cell, digit: Digit) -> Puzzle {
        self.set(cell, Some(digit));
        self
    }

    /// The filled cells and their digits, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.rules().cells().zip(self.values()).filter_map(|(cell, &value)| Some((cell, Digit::new(value)?)))
    }

    /// The empty cells, in reading order.
    pub fn blanks(&self) -> impl Iterator<Item = Cell> + Clone {
        self.rules().cells().zip(self.values()).filter(|(_, value)| **value == 0).map(|(cell, _)| cell)
    }

    /// Whether no cell is blank.
    pub fn is_full(&self) -> bool {
        self.classic().map_or_else(|| !self.values().contains(&0), Grid::is_full)
    }
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Puzzle {
        Puzzle(Storage::Classic(grid))
    }
}

impl From<&Grid> for Puzzle {
    fn from(grid: &Grid) -> Puzzle {
        Puzzle::from(*grid)
    }
}

impl From<&Puzzle> for Puzzle {
    fn from(puzzle: &Puzzle) -> Puzzle {
        puzzle.clone()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell| self.get(cell).map_or('.', |digit| digit.symbol().into());
        let rules = self.special_rules().map(|rules| format!(" {rules}"));
        f.pad(&(self.rules().cells().map(symbol).collect::<String>() + &rules.unwrap_or_default()))
    }
}

prints!(Debug for Puzzle, |puzzle| puzzle);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, digit, grid, puzzle, rules};

    #[test]
    fn only_a_puzzle_under_the_classic_rules_is_handed_to_the_tuned_code() {
        assert_eq!(puzzle(PUZZLE, "9x9").classic(), Some(&grid(PUZZLE)));
        assert_eq!(puzzle(PUZZLE, "9x9+diagonal").classic(), None);
    }

    #[test]
    fn a_cell_holds_what_was_last_written_in_it_at_any_size() {
        for word in ["4x4", "9x9", "16x16"] {
            let (mut puzzle, cell) = (Puzzle::empty(&rules(word)), Cell::at(3, 2));
            puzzle.set(cell, Some(digit(4)));
            assert_eq!(puzzle.givens().collect::<Vec<_>>(), [(cell, digit(4))]);
            assert_eq!((puzzle.blanks().count(), puzzle.is_full()), (puzzle.rules().area() - 1, false));
            puzzle.set(cell, None);
            assert_eq!(puzzle, Puzzle::empty(&rules(word)));
        }
    }

    #[test]
    fn a_puzzle_prints_as_one_word_with_letters_above_9_and_then_any_rules_of_its_own() {
        let line = format!("{:.<256}", "19AG");
        assert_eq!(format!("{:?}", puzzle(&line, "16x16")), line);
        assert_eq!(puzzle(&line, "16x16+diagonal").to_string(), format!("{line} sudoku:16x16+diagonal"));
    }

    #[test]
    #[should_panic = "a cell of a larger board"]
    fn a_cell_of_a_larger_board_is_not_taken_for_another() {
        Puzzle::empty(&rules("4x4")).get(Cell::at(0, 4));
    }
}

//! The classic 9x9 grid, which the tuned code works on.

use super::{Cell, Digit};

/// A puzzle or a solution, in 81 bytes. It may break the rules.
///
/// It prints as one line of 81 characters with `.` for blanks, and sorts as that line does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    /// The grid with no digit in it.
    pub const EMPTY: Grid = Grid([0; 81]);

    /// The grid with these rows, in which 0 is a blank, if no value is above 9.
    pub fn from_rows(rows: [[u8; 9]; 9]) -> Option<Grid> {
        Grid::from_array(std::array::from_fn(|index| rows[index / 9][index % 9]))
    }

    /// The grid with these values in reading order, in which 0 is a blank, if none is above 9.
    pub fn from_array(values: [u8; 81]) -> Option<Grid> {
        values.iter().all(|&value| value <= 9).then_some(Grid(values))
    }

    /// The rows, with 0 for a blank.
    pub fn to_rows(self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| std::array::from_fn(|column| self.0[9 * row + column]))
    }

    /// The values in reading order, with 0 for a blank.
    pub const fn to_array(self) -> [u8; 81] {
        self.0
    }

    /// The digit in a cell, or `None` for a blank.
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.classic_place()])
    }

    /// Writes a digit in a cell, or blanks it.
    ///
    /// # Panics
    ///
    /// If the digit is above 9, as only those of a larger board are.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        assert!(digit.is_none_or(|digit| digit.get() <= 9), "a digit of a larger board");
        self.0[cell.classic_place()] = digit.map_or(0, Digit::get);
    }

    /// The filled cells and their digits, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        Cell::all_classic().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The empty cells, in reading order.
    pub fn blanks(&self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all_classic().filter(|&cell| self.get(cell).is_none())
    }

    /// Whether no cell is blank.
    pub fn is_full(&self) -> bool {
        // Without an early exit this is a few vector instructions.
        self.0.iter().fold(true, |full, &value| full & (value != 0))
    }

    /// The grid with these values in reading order: 0 for a blank, else 1 to 9.
    pub(crate) fn from_values(values: [u8; 81]) -> Grid {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Grid(values)
    }

    pub(crate) const fn values(&self) -> &[u8; 81] {
        &self.0
    }
}

prints!(Display for Grid, |grid| String::from_utf8_lossy(&grid.0.map(|value| b".123456789"[usize::from(value)])));

prints!(Debug for Grid, |grid| grid);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, SOLUTION, cell, digit, grid};

    #[test]
    fn a_grid_takes_81_bytes() {
        assert_eq!(size_of::<Grid>(), 81);
    }

    #[test]
    fn a_cell_holds_what_was_last_written_in_it() {
        let mut grid = Grid::EMPTY;
        grid.set(cell(2, 7), Some(digit(5)));
        assert_eq!(grid.givens().collect::<Vec<_>>(), [(cell(2, 7), digit(5))]);
        assert_eq!(grid.blanks().count(), 80);
        grid.set(cell(2, 7), None);
        assert_eq!(grid, Grid::EMPTY);
    }

    #[test]
    fn a_grid_goes_to_arrays_and_back_but_no_value_above_9_comes_in() {
        let grid = grid(PUZZLE);
        assert_eq!((grid.to_rows()[1][2], grid.to_array()[11]), (1, 1));
        assert_eq!((Grid::from_rows(grid.to_rows()), Grid::from_array(grid.to_array())), (Some(grid), Some(grid)));
        assert_eq!((Grid::from_rows([[10; 9]; 9]), Grid::from_array([10; 81])), (None, None));
    }

    #[test]
    fn only_a_grid_without_blanks_is_full() {
        assert!(grid(SOLUTION).is_full() && !grid(PUZZLE).is_full());
    }

    #[test]
    fn a_grid_prints_as_one_line_with_dots_for_blanks() {
        assert_eq!(grid(PUZZLE).to_string(), PUZZLE);
    }
}

//! Pencil marks.

use super::{Cell, Digit, DigitSet, Grid};

/// A grid, and for each of its empty cells the digits that may still go there.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Marks {
    grid: Grid,
    pub(super) candidates: [DigitSet; 81],
}

impl Marks {
    /// The grid, with the given marks in each of its empty cells.
    pub fn new(grid: Grid, mut marks: impl FnMut(Cell) -> DigitSet) -> Marks {
        let mut candidates = [DigitSet::EMPTY; 81];
        grid.blanks().for_each(|cell| candidates[cell.index()] = marks(cell) & DigitSet::ALL);
        Marks { grid, candidates }
    }

    /// The digits placed so far.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// A cell's marks. A filled cell has none.
    #[inline]
    pub const fn get(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// Replaces an empty cell's marks. A filled cell stays without.
    pub fn set(&mut self, cell: Cell, marks: DigitSet) {
        if self.grid.get(cell).is_none() {
            self.candidates[cell.index()] = marks & DigitSet::ALL;
        }
    }

    /// Writes a digit in a cell, and rubs out its marks in that row, column and box.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, Some(digit));
        self.candidates[cell.index()] = DigitSet::EMPTY;
        cell.units().iter().flat_map(|unit| unit.cells()).for_each(|peer| self.candidates[peer.index()] -= digit);
    }
}

#[cfg(test)]
mod tests {
    use crate::samples::{PUZZLE, cell, digit, digits, grid};

    #[test]
    fn placing_a_digit_rubs_it_out_of_the_cells_that_see_it() {
        let mut marks = grid(PUZZLE).candidates();
        marks.place(cell(0, 0), digit(3));
        assert_eq!(marks, grid(&PUZZLE.replacen('.', "3", 1)).candidates());
    }

    #[test]
    fn only_an_empty_cell_takes_marks() {
        let mut marks = grid(PUZZLE).candidates();
        [cell(0, 0), cell(0, 2)].into_iter().for_each(|cell| marks.set(cell, digits("45")));
        assert_eq!([marks.get(cell(0, 0)), marks.get(cell(0, 2))], [digits("45"), digits("")]);
    }
}

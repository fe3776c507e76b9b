//! The cells and the rules of the classic 9x9 board.

use super::{Cell, Grid, Marks, Puzzle};

impl Cell {
    /// The cell at this place in the reading order of a 9x9 board.
    pub(crate) const fn classic(place: usize) -> Cell {
        Cell::at(place / 9, place % 9)
    }

    /// The 81 cells of a 9x9 board, in reading order.
    pub(crate) fn all_classic() -> impl Iterator<Item = Cell> + Clone {
        (0..81).map(Cell::classic)
    }

    /// The place in the reading order of a 9x9 board.
    pub(crate) const fn classic_place(self) -> usize {
        assert!(self.column() < 9, "a cell of a larger board");
        9 * self.row() + self.column()
    }

    /// The number of the cell's box on a 9x9 board.
    pub(crate) const fn classic_box(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// The places of the cell's row, column and box among the 27 houses of a 9x9 board.
    pub(crate) const fn classic_houses(self) -> [usize; 3] {
        [self.row(), 9 + self.column(), 18 + self.classic_box()]
    }
}

impl Grid {
    /// Whether the grid is full and obeys the rules.
    pub fn is_solved(&self) -> bool {
        Puzzle::from(self).is_solved()
    }

    /// Whether some row, column or box holds a digit twice.
    pub fn has_clash(&self) -> bool {
        !Puzzle::from(self).is_sound()
    }

    /// Whether every given of the puzzle stands unchanged in this grid.
    pub fn keeps_givens_of(&self, puzzle: &Grid) -> bool {
        Puzzle::from(self).keeps_givens_of(&puzzle.into())
    }

    /// For each empty cell, the digits that are absent from its row, column and box.
    pub fn candidates(&self) -> Marks {
        Puzzle::from(self).candidates()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Digit, DigitSet, House, HouseKind, Rules};
    use crate::samples::{PUZZLE, SOLUTION, cell, digits, grid, seeded};
    use proptest::prelude::*;

    #[test]
    fn a_cells_candidates_are_the_digits_absent_from_its_row_column_and_box() {
        let marks = grid(PUZZLE).candidates();
        assert_eq!((marks.get(cell(0, 4)), marks.get(cell(0, 2))), (digits("169"), DigitSet::EMPTY));
        assert_eq!(marks.puzzle(), &grid(PUZZLE).into());
    }

    #[test]
    fn a_solution_keeps_the_givens_of_its_puzzle_but_not_the_other_way_round() {
        assert!(grid(SOLUTION).keeps_givens_of(&grid(PUZZLE)) && !grid(PUZZLE).keeps_givens_of(&grid(SOLUTION)));
    }

    #[test]
    fn two_cells_that_share_a_row_and_a_box_clash_once() {
        let puzzle = Puzzle::from(grid(&format!("{:.<81}", "55")));
        assert!(puzzle.clashes().map(|clash| clash.house).eq([Some(House { kind: HouseKind::Row, number: 0 })]));
    }

    proptest! {
        #![proptest_config(seeded(500))]
        #[test]
        fn the_rules_agree_with_a_comparison_of_every_pair_of_cells(
            changes in prop::collection::vec((0..81usize, prop_oneof![Just(0), 0..10u8]), 0..4),
        ) {
            let mut grid = grid(SOLUTION);
            changes.into_iter().for_each(|(index, value)| grid.set(Cell::classic(index), Digit::new(value)));
            let clash = grid.givens().any(|(a, x)| grid.givens().any(|(b, y)| Rules::classic().sees(a, b) && x == y));
            prop_assert_eq!((grid.has_clash(), Puzzle::from(grid).clashes().next().is_some()), (clash, clash));
            prop_assert_eq!(grid.is_solved(), !clash && grid.blanks().count() == 0);
        }
    }
}

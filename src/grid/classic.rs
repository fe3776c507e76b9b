//! The cells and the rules of the classic 9x9 board.

use super::{Cell, DigitSet, Grid, Marks, Puzzle};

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
        // Without a repeat, each given adds a digit to three houses. In bytes, each sum is a few vector instructions.
        let held: u8 = self.digits_by_house().iter().map(|digits| digits.len() as u8).sum();
        held != 3 * self.values().iter().map(|&value| u8::from(value != 0)).sum::<u8>()
    }

    /// Whether every given of the puzzle stands unchanged in this grid.
    pub fn keeps_clues_of(&self, puzzle: &Grid) -> bool {
        Puzzle::from(self).keeps_clues_of(puzzle)
    }

    /// For each empty cell, the digits that are absent from its row, column and box.
    pub fn candidates(&self) -> Marks {
        let (held, mut marks) = (self.digits_by_house(), [DigitSet::EMPTY; 81]);
        for cell in self.blanks() {
            let [row, column, block] = cell.classic_houses().map(|house| held[house]);
            marks[cell.classic_place()] = DigitSet::CLASSIC - row - column - block;
        }
        Marks { puzzle: self.into(), marks: marks.into() }
    }

    fn digits_by_house(&self) -> [DigitSet; 27] {
        // The set of each value, which for a blank is empty.
        const BITS: [u16; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut held = [DigitSet::EMPTY; 27];
        for (row, values) in self.values().as_chunks::<9>().0.iter().enumerate() {
            let sets = values.map(|value| DigitSet::from_bits(BITS[usize::from(value % 16)]));
            (0..9).for_each(|column| held[9 + column] |= sets[column]);
            for (stack, &[a, b, c]) in sets.as_chunks().0.iter().enumerate() {
                held[row] |= a | b | c;
                held[18 + row / 3 * 3 + stack] |= a | b | c;
            }
        }
        held
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Digit, House, HouseKind, Rules};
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
        assert!(grid(SOLUTION).keeps_clues_of(&grid(PUZZLE)) && !grid(PUZZLE).keeps_clues_of(&grid(SOLUTION)));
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
            for blank in grid.blanks() {
                let seen = grid.givens().filter(|&(other, _)| Rules::classic().sees(blank, other)).map(|given| given.1);
                prop_assert_eq!(grid.candidates().get(blank), DigitSet::CLASSIC - seen.collect::<DigitSet>());
            }
        }
    }
}

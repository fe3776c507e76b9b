//! The classic rules, on the fixed tables of the 9x9 board.

use super::{Cell, DigitSet, Grid, Marks, Unit};

impl Grid {
    /// Whether the grid is full and obeys the rules.
    #[inline]
    pub fn is_solved(&self) -> bool {
        // Nine cells that hold all nine digits hold each once. A blank adds no digit.
        self.digits_by_unit().iter().fold(DigitSet::ALL, |all, &held| all & held) == DigitSet::ALL
    }

    /// Whether some row, column or box holds a digit twice.
    pub fn has_clash(&self) -> bool {
        // In bytes, each sum is a few vector instructions.
        let distinct: u8 = self.digits_by_unit().iter().map(|held| held.len() as u8).sum();
        distinct != 3 * self.0.iter().map(|&value| u8::from(value != 0)).sum::<u8>()
    }

    /// Whether every clue of the puzzle stands unchanged in this grid.
    #[inline]
    pub fn keeps_clues_of(&self, puzzle: &Grid) -> bool {
        std::iter::zip(self.0, puzzle.0).fold(true, |kept, (value, clue)| kept & (clue == 0 || clue == value))
    }

    /// For each empty cell, the digits that are absent from its row, column and box.
    pub fn candidates(&self) -> Marks {
        let held = self.digits_by_unit();
        Marks::new(*self, |cell| cell.units().iter().fold(DigitSet::ALL, |open, unit| open - held[unit.index()]))
    }

    /// Every pair of cells that hold one digit in one row, column or box, the earlier cell first.
    pub fn clashes(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.clues().flat_map(move |(first, digit)| {
            let clashes = move |&(second, other): &(Cell, _)| first < second && other == digit && first.sees(second);
            self.clues().filter(clashes).map(move |(second, _)| [first, second])
        })
    }

    #[inline]
    fn digits_by_unit(&self) -> [DigitSet; 27] {
        static SETS: [DigitSet; 256] = {
            let (mut sets, mut value) = ([DigitSet::EMPTY; 256], 1);
            while value <= 9 {
                (sets[value], value) = (DigitSet::from_bits(1 << (value - 1)), value + 1);
            }
            sets
        };
        let mut held = [DigitSet::EMPTY; 27];
        for (row, values) in self.0.as_chunks::<9>().0.iter().enumerate() {
            let sets = values.map(|value| SETS[usize::from(value)]);
            (0..9).for_each(|column| held[Unit::column(column).index()] |= sets[column]);
            for (stack, &[a, b, c]) in sets.as_chunks().0.iter().enumerate() {
                held[Unit::row(row).index()] |= a | b | c;
                held[Unit::block(row / 3 * 3 + stack).index()] |= a | b | c;
            }
        }
        held
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Digit, Puzzle, Square};
    use crate::samples::{PUZZLE, SOLUTION, cell, digits, grid, seeded};
    use proptest::prelude::*;

    #[test]
    fn a_cells_candidates_are_the_digits_absent_from_its_row_column_and_box() {
        let marks = grid(PUZZLE).candidates();
        assert_eq!((marks.get(cell(0, 4)), marks.get(cell(0, 2))), (digits("169"), DigitSet::EMPTY));
        assert_eq!(marks.grid(), &grid(PUZZLE));
    }

    #[test]
    fn a_solution_keeps_the_clues_of_its_puzzle_but_not_the_other_way_round() {
        assert!(grid(SOLUTION).keeps_clues_of(&grid(PUZZLE)) && !grid(PUZZLE).keeps_clues_of(&grid(SOLUTION)));
    }

    #[test]
    fn two_cells_that_share_a_row_and_a_box_clash_once() {
        let puzzle = Puzzle::from(grid(&format!("{:.<81}", "55")));
        assert!(puzzle.clashes().map(|clash| clash.house).eq([Some(Unit::row(0).into())]));
    }

    proptest! {
        #![proptest_config(seeded(500))]
        #[test]
        fn the_rules_agree_with_a_comparison_of_every_pair_of_cells(
            changes in prop::collection::vec((0..81usize, prop_oneof![Just(0), 0..10u8]), 0..4),
        ) {
            let mut grid = grid(SOLUTION);
            changes.into_iter().for_each(|(index, value)| grid.set(Cell::from_index(index), Digit::new(value)));
            let clash = grid.clues().any(|(a, x)| grid.clues().any(|(b, y)| a.sees(b) && x == y));
            prop_assert_eq!((grid.has_clash(), Puzzle::from(grid).clashes().next().is_some()), (clash, clash));
            let general = Puzzle::from(grid);
            prop_assert!(grid.clashes().map(|cells| cells.map(Square::from)).eq(general.clashes().map(|clash| clash.squares)));
            prop_assert_eq!(grid.is_solved(), !clash && grid.blanks().count() == 0);
        }
    }
}

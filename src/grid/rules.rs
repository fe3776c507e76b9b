//! The rules: no digit twice in a row, column or box.

use super::{Cell, Digit, DigitSet, Grid, Marks, Unit};

impl Grid {
    /// Whether the grid is full and obeys the rules.
    #[inline]
    pub fn is_solved(&self) -> bool {
        // Nine cells that hold all nine digits hold each once. A blank adds no digit.
        self.digits_by_unit().iter().fold(DigitSet::ALL, |all, &held| all & held) == DigitSet::ALL
    }

    /// Whether some row, column or box holds a digit twice.
    pub fn has_clash(&self) -> bool {
        let distinct: usize = self.digits_by_unit().iter().map(|held| held.len()).sum();
        distinct != 3 * self.clues().count()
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

    /// Every pair of cells that hold one digit in one unit, the earlier cell first.
    pub(crate) fn clashes(&self) -> impl Iterator<Item = Clash> {
        self.clues().flat_map(move |(first, digit)| {
            self.clues().filter(move |&(second, other)| first < second && other == digit).filter_map(
                move |(second, _)| {
                    let unit = first.units().into_iter().find(|unit| second.units().contains(unit))?;
                    Some(Clash { cells: [first, second], digit, unit })
                },
            )
        })
    }

    #[inline]
    fn digits_by_unit(&self) -> [DigitSet; 27] {
        let mut held = [DigitSet::EMPTY; 27];
        for row in 0..9 {
            for column in 0..9 {
                let digit = DigitSet::from_bits(1 << (self.0[row * 9 + column] & 15) >> 1);
                held[Unit::row(row).index()] |= digit;
                held[Unit::column(column).index()] |= digit;
                held[Unit::block(row / 3 * 3 + column / 3).index()] |= digit;
            }
        }
        held
    }
}

/// Two cells of one unit that hold the same digit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Clash {
    pub cells: [Cell; 2],
    pub digit: Digit,
    pub unit: Unit,
}

impl std::fmt::Display for Clash {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Clash { cells: [first, second], digit, unit } = self;
        write!(f, "{first} and {second} both hold {digit} in {unit}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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
        let clashes: Vec<String> = grid(&format!("{:.<81}", "55")).clashes().map(|clash| clash.to_string()).collect();
        assert_eq!(clashes, ["[0][0] and [0][1] both hold 5 in row 0"]);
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
            prop_assert_eq!((grid.has_clash(), grid.clashes().next().is_some()), (clash, clash));
            prop_assert_eq!(grid.is_solved(), !clash && grid.blanks().count() == 0);
        }
    }
}

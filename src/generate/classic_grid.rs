//! Random full grids under the classic rules, without backtracking.
//!
//! First each box's digits are dealt to its three columns, so that every column of the grid gets all nine. Then each
//! band, on its own, deals its columns' digits to its three rows. That always succeeds: digits and columns form a
//! regular bipartite graph, whose edges can be coloured with three colours (König's theorem). Every grid can come out.

use crate::canon::disguised;
use crate::random::Random;
use crate::{Digit, DigitSet, Grid};
use std::hint::select_unpredictable;

/// The digits of a box, column by column.
type Block = [[Digit; 3]; 3];

/// A solved grid. Equivalent grids are equally likely.
pub(super) fn random_grid(random: &mut Random) -> Grid {
    let stacks = [random_stack(random), random_stack(random), random_stack(random)];
    let mut values = [0; 81];
    for (band, rows) in values.chunks_exact_mut(27).enumerate() {
        let mut columns = [stacks[0][band][0]; 9];
        columns.copy_from_slice([stacks[0][band], stacks[1][band], stacks[2][band]].as_flattened());
        deal_first_row(&mut columns, random);
        deal_other_rows(&mut columns, random);
        for (row, line) in rows.chunks_exact_mut(9).enumerate() {
            line.iter_mut().zip(&columns).for_each(|(value, digits)| *value = digits[row].get());
        }
    }
    disguised(&Grid::from_values(values), random)
}

/// Three boxes that put each digit in each column once. All 1,680 × 56 ways are equally likely.
fn random_stack(random: &mut Random) -> [Block; 3] {
    let digits = random.order::<9>();
    let top: Block = std::array::from_fn(|column| std::array::from_fn(|i| Digit::from_index(digits[3 * column + i])));
    // From box to box, some of each column's digits move right and the rest move left, as many in every column.
    // None or all can move right in 1 way each, and one or two in 27 ways each.
    let way = random.below(56);
    let moving_right = usize::from(way >= 1) + usize::from(way >= 28) + usize::from(way >= 55);
    let mut stack = [top; 3];
    for i in 0..3 {
        let [a, b, c] = [top[0][i], top[1][i], top[2][i]];
        let (right, left) = ([c, a, b], [b, c, a]);
        let (middle, bottom) = select_unpredictable(i < moving_right, (right, left), (left, right));
        for column in 0..3 {
            (stack[1][column][i], stack[2][column][i]) = (middle[column], bottom[column]);
        }
    }
    stack
}

/// Moves one digit of each column to its top, so that the nine differ. All ways are equally likely.
fn deal_first_row(columns: &mut [[Digit; 3]; 9], random: &mut Random) {
    // The first two stacks can each give the row one of 27 sets. The last must give what is left.
    let mut offers = [[DigitSet::EMPTY; 27]; 2];
    for (offers, stack) in offers.iter_mut().zip(columns.chunks_exact(3)) {
        for (k, &c) in stack[2].iter().enumerate() {
            for (j, &b) in stack[1].iter().enumerate() {
                for (i, &a) in stack[0].iter().enumerate() {
                    offers[9 * k + 3 * j + i] = DigitSet::from(a) | b | c;
                }
            }
        }
    }
    let last_stack = [6, 7, 8].map(|column| DigitSet::from_iter(columns[column]));
    let row = loop {
        let ways = random.below(27 * 27);
        let (left, middle) = (offers[0][ways % 27], offers[1][ways / 27]);
        let right = DigitSet::CLASSIC - left - middle;
        if last_stack.iter().fold((left & middle).is_empty(), |fits, &column| fits & !(column & right).is_empty()) {
            break [left, middle, right];
        }
    };
    for (column, digits) in columns.iter_mut().enumerate() {
        let is_chosen = |i: usize| usize::from(row[column / 3].contains(digits[i]));
        let chosen = is_chosen(1) + 2 * is_chosen(2);
        digits.swap(0, chosen);
    }
}

/// Orders the other two digits of each column. Each digit is left in two columns, which links the columns in rings,
/// and a coin decides for each ring.
fn deal_other_rows(columns: &mut [[Digit; 3]; 9], random: &mut Random) {
    // The sum of a digit's two columns leads from one to the other.
    let mut sums = [0; 9];
    for (column, [_, second, third]) in columns.iter().enumerate() {
        sums[second.index()] += column;
        sums[third.index()] += column;
    }
    let coins = random.below(1 << 9);
    let mut open: u32 = 0x1ff;
    while open != 0 {
        let mut column = open.trailing_zeros() as usize;
        let mut second = columns[column][1 + (coins >> column & 1)];
        while open >> column & 1 != 0 {
            open ^= 1 << column;
            let [first, a, b] = columns[column];
            let third = Digit::from_index(a.index() + b.index() - second.index());
            columns[column] = [first, second, third];
            (column, second) = (sums[third.index()] - column, third);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canonical;
    use crate::random::Purpose;
    use std::collections::HashSet;

    #[test]
    fn random_grids_obey_the_rules_and_are_not_each_other_in_disguise() {
        let grids: Vec<Grid> = (0..2_000).map(|i| random_grid(&mut Random::new(1, Purpose::Puzzle(0), i))).collect();
        assert!(grids.iter().all(Grid::is_solved));
        assert_eq!(grids.iter().map(canonical).collect::<HashSet<_>>().len(), grids.len());
    }

    #[test]
    fn a_band_deals_its_columns_to_its_rows_in_every_possible_way() {
        // Three boxes with the same three columns allow 12 Latin squares for each column's digits.
        let start = std::array::from_fn(|column| [0, 1, 2].map(|i| Digit::from_index(column % 3 * 3 + i)));
        let mut random = Random::new(1, Purpose::Puzzle(0), 0);
        let deal = |_| {
            let mut columns = start;
            deal_first_row(&mut columns, &mut random);
            deal_other_rows(&mut columns, &mut random);
            columns
        };
        assert_eq!((0..30_000).map(deal).collect::<HashSet<_>>().len(), 12 * 12 * 12);
    }
}

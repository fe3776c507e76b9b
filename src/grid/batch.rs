//! [`Grid::is_solved`] for grids by the million, with one row in each vector.
//!
//! A byte has room for eight bits, so they stand for the digits 1 to 8. If every unit has those eight and every
//! column sums to 45, then each digit occurs nine times, and the one cell left in each unit holds a 9.

use super::Grid;
use fearless_simd::{Level, dispatch, prelude::*, u8x16};

const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
/// Shuffles that move each of the nine cells one place on within its box, and one box on within its row.
const NEXT_CELL: [u8; 16] = [1, 2, 0, 4, 5, 3, 7, 8, 6, 0, 0, 0, 0, 0, 0, 0];
const NEXT_BOX: [u8; 16] = [3, 4, 5, 6, 7, 8, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0];

/// Whether each grid is full and obeys the rules.
pub(crate) fn solved_each<'a>(grids: impl ExactSizeIterator<Item = &'a Grid>) -> Vec<bool> {
    // For a few grids, asking the CPU what it can do takes longer than the work.
    if grids.len() < 16 { grids.map(Grid::is_solved).collect() } else { solved_at(Level::new(), grids) }
}

fn solved_at<'a>(level: Level, grids: impl Iterator<Item = &'a Grid>) -> Vec<bool> {
    grids.map(|grid| dispatch!(level, simd => is_solved(simd, grid))).collect()
}

/// Each cell joined with the two that `step` leads to from it.
#[inline(always)]
fn join_three<S: Simd>(cells: u8x16<S>, step: [u8; 16]) -> u8x16<S> {
    let next = cells.swizzle_dyn_within_blocks(step);
    cells | next | next.swizzle_dyn_within_blocks(step)
}

#[inline(always)]
fn is_solved<S: Simd>(simd: S, grid: &Grid) -> bool {
    let (none, values) = (u8x16::splat(simd, 0), grid.values());
    let (mut in_every_unit, mut columns, mut sums) = (!none, none, none);
    for band in 0..3 {
        let mut boxes = none;
        for row in 3 * band..3 * band + 3 {
            let row = match values.get(9 * row..9 * row + 16) {
                Some(bytes) => u8x16::from_slice(simd, bytes),
                None => u8x16::from_slice(simd, &values[65..]).slide::<7>(none),
            };
            let bits = u8x16::simd_from(simd, BITS).swizzle_dyn_within_blocks(row);
            let triads = join_three(bits, NEXT_CELL);
            in_every_unit &= join_three(triads, NEXT_BOX);
            (boxes, columns, sums) = (boxes | triads, columns | bits, sums + row);
        }
        in_every_unit &= boxes;
    }
    let right = (in_every_unit & columns).simd_eq(0xff) & sums.simd_eq(45);
    right.to_bitmask() & 0x1ff == 0x1ff
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{SOLUTION, grid, seeded};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(3000))]
        #[test]
        fn the_vector_check_agrees_with_the_plain_rules(
            rows in prop::collection::vec((0..9usize, 0..9usize), 0..2),
            swaps in prop::collection::vec((0..81usize, prop_oneof![1..3usize, Just(9), 0..81usize]), 0..2),
            changes in prop::collection::vec((0..81usize, 0..10u8), 0..2),
        ) {
            let mut values = *grid(SOLUTION).values();
            rows.into_iter().for_each(|(a, b)| values.as_chunks_mut::<9>().0.swap(a, b));
            swaps.into_iter().for_each(|(at, distance)| values.swap(at, (at + distance) % 81));
            changes.into_iter().for_each(|(at, value)| values[at] = value);
            let grids = [Grid::from_values(values); 16];
            prop_assert_eq!(solved_each(grids.iter()), [grids[0].is_solved(); 16]);
            prop_assert_eq!(solved_at(Level::fallback(), grids[..1].iter()), [grids[0].is_solved()]);
        }
    }
}

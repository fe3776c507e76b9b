//! The assignment's recipe: swap rows and columns of a base grid, then blank 25 cells.

use crate::random::Random;
use crate::solve::count_each;
use crate::{Cell, Grid};
use std::ops::RangeInclusive;

const SWAPS: RangeInclusive<usize> = 50..=100;
const BLANKS: usize = 25;

/// The base grid's first column. Each row counts up from there, and wraps from 9 to 1.
const FIRST_COLUMN: [u8; 9] = [1, 4, 7, 2, 5, 8, 3, 6, 9];

/// The base grid after 50 to 100 swaps, each of two rows of one band or two columns of one stack.
pub(super) fn swapped_base(random: &mut Random) -> Grid {
    let mut orders = [[0, 1, 2, 3, 4, 5, 6, 7, 8]; 2];
    for _ in 0..SWAPS.start() + random.below(SWAPS.count()) {
        // Choosing any of the 18 lines chooses a swap: that of the line and the next in its band or stack.
        let choice = random.below(18);
        let line = choice % 9;
        orders[choice / 9].swap(line, line / 3 * 3 + (line + 1) % 3);
    }
    let [rows, columns] = orders;
    base_in_order(rows, columns)
}

fn base_in_order(rows: [u8; 9], columns: [u8; 9]) -> Grid {
    let mut values = [0; 81];
    for (line, row) in values.chunks_exact_mut(9).zip(rows) {
        line.copy_from_slice(&columns.map(|column| (FIRST_COLUMN[usize::from(row)] - 1 + column) % 9 + 1));
    }
    Grid::from_values(values)
}

/// Blanks 25 cells of each solution, and draws the blanks again until the puzzle has no other.
pub(super) fn blank_each(mut solutions: Vec<(Grid, Random)>) -> Vec<Grid> {
    let mut puzzles = vec![Grid::EMPTY; solutions.len()];
    let mut pending: Vec<usize> = (0..solutions.len()).collect();
    while !pending.is_empty() {
        for &i in &pending {
            let (solution, random) = &mut solutions[i];
            puzzles[i] = blanked(*solution, random);
        }
        let drawn: Vec<Grid> = pending.iter().map(|&i| puzzles[i]).collect();
        let mut counts = count_each(&drawn, 2).into_iter();
        pending.retain(|_| counts.next() != Some(1));
    }
    puzzles
}

fn blanked(mut grid: Grid, random: &mut Random) -> Grid {
    let mut filled: [Cell; 81] = std::array::from_fn(Cell::from_index);
    for last in (81 - BLANKS..81).rev() {
        filled.swap(last, random.below(last + 1));
        grid.set(filled[last], None);
    }
    grid
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::random::Purpose;
    use crate::samples::{SOLUTION, grid};
    use crate::solve::plain;
    use std::collections::HashSet;

    const IN_ORDER: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

    /// Whether the grid is the base grid with its rows moved within their bands, and its columns within their stacks.
    pub fn is_swapped_base(grid: &Grid) -> bool {
        let value = |row: usize, column: usize| grid.values()[9 * row + column];
        (0..3).any(|top| {
            let columns = IN_ORDER.map(|column| (value(0, column.into()) + 9 - FIRST_COLUMN[top]) % 9);
            let first = |row: u8| (value(row.into(), 0) + 8 - columns[0]) % 9 + 1;
            let rows = IN_ORDER.map(|row| FIRST_COLUMN.iter().position(|&v| v == first(row)).unwrap() as u8);
            let stays_at_home = |order: [u8; 9]| order.map(|line| line / 3) == IN_ORDER.map(|line| line / 3);
            grid.is_solved() && stays_at_home(rows) && stays_at_home(columns) && base_in_order(rows, columns) == *grid
        })
    }

    fn random(index: u64) -> Random {
        Random::new(1, Purpose::Puzzle(0), index)
    }

    #[test]
    fn the_base_grid_is_the_one_in_the_assignment() {
        let rows = "123456789 456789123 789123456 234567891 567891234 891234567 345678912 678912345 912345678";
        assert_eq!(base_in_order(IN_ORDER, IN_ORDER), grid(&rows.replace(' ', "")));
    }

    #[test]
    fn the_swaps_move_rows_only_within_a_band_and_columns_only_within_a_stack() {
        let grids: HashSet<Grid> = (0..500).map(|i| swapped_base(&mut random(i))).collect();
        assert!(grids.len() > 490 && grids.iter().all(is_swapped_base));
        assert!(!is_swapped_base(&grid(SOLUTION)));
        assert!(!is_swapped_base(&base_in_order(IN_ORDER, [3, 4, 5, 0, 1, 2, 6, 7, 8])));
    }

    #[test]
    fn blanks_that_leave_two_solutions_are_drawn_again() {
        let solution = base_in_order(IN_ORDER, IN_ORDER);
        let puzzles = blank_each((0..300).map(|i| (solution, random(i))).collect());
        let redrawn = (0..).zip(&puzzles).filter(|&(i, puzzle)| *puzzle != blanked(solution, &mut random(i)));
        assert!(redrawn.count() > 3);
        assert!(
            puzzles.iter().all(|puzzle| puzzle.blanks().count() == 25 && plain::solutions(puzzle, 2) == [solution])
        );
    }
}

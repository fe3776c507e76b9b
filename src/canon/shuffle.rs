//! Random disguises.

use crate::Grid;
use crate::random::{Purpose, Random};

/// A random equivalent of the grid, each as likely as the next. It depends on nothing but the arguments.
pub(crate) fn shuffled(grid: &Grid, seed: u64, record: u64, copy: u64) -> Grid {
    disguised(grid, &mut Random::new(seed, Purpose::Disguise(copy), record))
}

/// The grid under one of the 1,218,998,108,160 transformations, each as likely as the next.
pub(crate) fn disguised(grid: &Grid, random: &mut Random) -> Grid {
    let (row_step, column_step) = [(9, 1), (1, 9)][random.below(2)];
    let (rows, columns) = (line_order(random), line_order(random));
    let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    random.shuffle(&mut labels[1..]);

    let mut values = [0; 81];
    for (line, row) in values.chunks_exact_mut(9).zip(rows) {
        for (value, column) in line.iter_mut().zip(columns) {
            *value = labels[usize::from(grid.values()[row * row_step + column * column_step])];
        }
    }
    Grid::from_values(values)
}

/// An order of nine rows that keeps each band together, or of nine columns that keeps each stack together.
fn line_order(random: &mut Random) -> [usize; 9] {
    let bands = random.order::<3>().map(|band| random.order::<3>().map(|line| 3 * band + line));
    std::array::from_fn(|i| bands[i / 3][i % 3])
}

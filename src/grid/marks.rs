//! Pencil marks.

use super::{Cell, DigitSet, Grid};

/// A grid, and for each of its empty cells the digits that may still go there.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Marks {
    grid: Grid,
    candidates: [DigitSet; 81],
}

impl Marks {
    /// The grid, with the given marks in each of its empty cells.
    pub fn new(grid: Grid, mut marks: impl FnMut(Cell) -> DigitSet) -> Marks {
        let mut candidates = [DigitSet::EMPTY; 81];
        grid.blanks().for_each(|cell| candidates[cell.index()] = marks(cell));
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
}

//! Symmetries of the clues.

use crate::Cell;
use std::fmt;

/// A pattern for the places of the clues. It prints as its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum Symmetry {
    // The numbers are part of what a seed stands for.
    /// Clues may stand anywhere.
    #[default]
    None = 0,
    /// The same after a half turn.
    Rotate180 = 1,
    /// The same after a quarter turn.
    Rotate90 = 2,
    /// The same from left to right.
    Mirror = 3,
    /// The same from top to bottom.
    Flip = 4,
    /// The same across the diagonal from the top left.
    Diagonal = 5,
}

impl Symmetry {
    pub(super) const ALL: [Symmetry; 6] =
        [Self::None, Self::Rotate180, Self::Rotate90, Self::Mirror, Self::Flip, Self::Diagonal];

    /// Every symmetry.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        Symmetry::ALL.into_iter()
    }

    /// The name that `sudoku-emit --symmetry` takes, such as `rotate180`.
    pub const fn name(self) -> &'static str {
        ["none", "rotate180", "rotate90", "mirror", "flip", "diagonal"][self as usize]
    }

    /// Where the symmetry takes a cell.
    pub(super) const fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Self::None => (row, column),
            Self::Rotate180 => (8 - row, 8 - column),
            Self::Rotate90 => (column, 8 - row),
            Self::Mirror => (row, 8 - column),
            Self::Flip => (8 - row, column),
            Self::Diagonal => (column, row),
        };
        Cell::from_index(9 * row + column)
    }

    /// The board's orbits, in the reading order of their first cells.
    pub(super) fn orbits(self) -> Vec<Orbit> {
        let orbit = |first| {
            let mut orbit = Orbit { cells: [first; 4], len: 1 };
            while self.image(orbit.cells[orbit.len() - 1]) != first {
                orbit.cells[orbit.len()] = self.image(orbit.cells[orbit.len() - 1]);
                orbit.len += 1;
            }
            orbit
        };
        Cell::all().map(orbit).filter(|orbit| orbit.cells().iter().all(|&cell| orbit.first() <= cell)).collect()
    }

    /// How many cells an orbit has, unless it is a lone cell on the centre or the axis.
    pub(super) const fn group_size(self) -> usize {
        [1, 2, 4, 2, 2, 2][self as usize]
    }
}

/// The cells that a symmetry binds together: all are clues, or all are blanks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Orbit {
    cells: [Cell; 4],
    len: u8,
}

impl Orbit {
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len()]
    }

    pub fn first(&self) -> Cell {
        self.cells[0]
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::cell;

    #[test]
    fn each_symmetry_takes_a_cell_where_its_name_says() {
        let images = Symmetry::ALL.map(|symmetry| symmetry.image(cell(0, 1)));
        assert_eq!(images, [cell(0, 1), cell(8, 7), cell(1, 8), cell(0, 7), cell(8, 1), cell(1, 0)]);
    }

    #[test]
    fn the_orbits_of_a_symmetry_hold_each_cell_once() {
        assert_eq!(Symmetry::ALL.map(|symmetry| symmetry.orbits().len()), [81, 41, 21, 45, 45, 45]);
        for symmetry in Symmetry::ALL {
            let orbits = symmetry.orbits();
            let mut cells: Vec<Cell> = orbits.iter().flat_map(Orbit::cells).copied().collect();
            cells.sort();
            assert!(Cell::all().eq(cells));
            assert!(orbits.iter().all(|orbit| [1, symmetry.group_size()].contains(&orbit.len())));
        }
    }

    #[test]
    fn a_symmetry_prints_as_its_name() {
        let names: Vec<String> = Symmetry::all().map(|symmetry| symmetry.to_string()).collect();
        assert_eq!(names, ["none", "rotate180", "rotate90", "mirror", "flip", "diagonal"]);
    }
}

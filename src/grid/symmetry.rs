//! Symmetries of the givens.

use super::{Cell, Rules};

/// A pattern for the places of the givens. It prints as its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum Symmetry {
    // The numbers are part of what a seed stands for.
    /// Givens may stand anywhere.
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
    pub(crate) const ALL: [Symmetry; 6] =
        [Self::None, Self::Rotate180, Self::Rotate90, Self::Mirror, Self::Flip, Self::Diagonal];

    /// Every symmetry.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        Symmetry::ALL.into_iter()
    }

    /// The name that `sudoku-emit --symmetry` takes, such as `rotate180`.
    pub const fn name(self) -> &'static str {
        ["none", "rotate180", "rotate90", "mirror", "flip", "diagonal"][self as usize]
    }

    /// Where the symmetry takes a cell, on a board with this side.
    pub(crate) const fn image(self, side: usize, cell: Cell) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), side - 1);
        match self {
            Self::None => cell,
            Self::Rotate180 => Cell::at(last - row, last - column),
            Self::Rotate90 => Cell::at(column, last - row),
            Self::Mirror => Cell::at(row, last - column),
            Self::Flip => Cell::at(last - row, column),
            Self::Diagonal => Cell::at(column, row),
        }
    }

    /// The board's orbits, in the reading order of their first cells.
    pub(crate) fn orbits(self, rules: &Rules) -> Vec<Orbit> {
        let orbit = |first: Cell| {
            let mut orbit = Orbit { places: [rules.index(first) as u8; 4], len: 1 };
            let mut next = self.image(rules.side(), first);
            while next != first {
                orbit.places[orbit.len()] = rules.index(next) as u8;
                orbit.len += 1;
                next = self.image(rules.side(), next);
            }
            orbit
        };
        rules.cells().map(orbit).filter(|orbit| orbit.places().all(|place| orbit.place(0) <= place)).collect()
    }

    /// How many cells an orbit has, unless it is a lone cell on the centre or the axis.
    pub(crate) const fn group_size(self) -> usize {
        [1, 2, 4, 2, 2, 2][self as usize]
    }
}

/// The cells that a symmetry binds together: all are givens, or all are blanks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Orbit {
    /// Their places in reading order.
    places: [u8; 4],
    len: u8,
}

impl Orbit {
    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.places[..self.len()].iter().map(|&place| place.into())
    }

    pub fn place(&self, number: usize) -> usize {
        self.places[number % 4].into()
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }
}

prints!(Display for Symmetry, |symmetry| symmetry.name());

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_symmetry_takes_a_cell_where_its_name_says() {
        let images = Symmetry::ALL.map(|symmetry| symmetry.image(9, Cell::at(0, 1)));
        let cell = Cell::at;
        assert_eq!(images, [cell(0, 1), cell(8, 7), cell(1, 8), cell(0, 7), cell(8, 1), cell(1, 0)]);
    }

    #[test]
    fn the_orbits_of_a_symmetry_hold_each_cell_once() {
        assert_eq!(Symmetry::ALL.map(|symmetry| symmetry.orbits(Rules::classic()).len()), [81, 41, 21, 45, 45, 45]);
        for (symmetry, side) in Symmetry::all().flat_map(|symmetry| [4, 9, 16].map(|side| (symmetry, side))) {
            let orbits = symmetry.orbits(Rules::plain(side).unwrap());
            let mut places: Vec<usize> = orbits.iter().flat_map(Orbit::places).collect();
            places.sort();
            assert!((0..side * side).eq(places));
            assert!(orbits.iter().all(|orbit| [1, symmetry.group_size()].contains(&orbit.len())));
        }
    }

    #[test]
    fn a_symmetry_prints_as_its_name() {
        let names: Vec<String> = Symmetry::all().map(|symmetry| symmetry.to_string()).collect();
        assert_eq!(names, ["none", "rotate180", "rotate90", "mirror", "flip", "diagonal"]);
    }
}

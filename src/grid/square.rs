//! Places on a board of any size: squares, and the houses that they form.
//!
//! [`Cell`] and [`Unit`] are the same two ideas on the classic board alone, where they index fixed tables.

use super::{Cell, Unit};
use std::fmt;

/// A cell of a board of up to 16 by 16. Squares sort in reading order, and print as `[row][column]`, from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at this row and column, both from 0 to 15.
    #[inline]
    pub(crate) const fn at(row: usize, column: usize) -> Square {
        debug_assert!(row < 16 && column < 16);
        Square((row << 4 | column) as u8)
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.0 as usize >> 4
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.0 as usize & 15
    }
}

impl From<Cell> for Square {
    #[inline]
    fn from(cell: Cell) -> Square {
        Square::at(cell.row(), cell.column())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}][{}]", self.row(), self.column())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What makes a house of some squares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum HouseKind {
    /// A line across.
    Row,
    /// A line down.
    Column,
    /// One of the rectangles that tile the board.
    Box,
    /// A jigsaw's stand-in for a box.
    Region,
    /// Number 0 starts at the top left, and number 1 at the top right.
    Diagonal,
    /// One of windoku's extra boxes.
    Window,
}

impl HouseKind {
    /// Its name in lower case, such as `row`.
    pub const fn name(self) -> &'static str {
        ["row", "column", "box", "region", "diagonal", "window"][self as usize]
    }
}

/// Squares that must hold every digit once. It prints as `row 3`, from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct House {
    /// Row, column, box, and so on.
    pub kind: HouseKind,
    /// Which of its kind it is, from 0 in reading order.
    pub number: u8,
}

impl Unit {
    /// Whether it is a row, a column or a box.
    pub const fn kind(self) -> HouseKind {
        [HouseKind::Row, HouseKind::Column, HouseKind::Box][self.index() / 9]
    }
}

impl From<Unit> for House {
    fn from(unit: Unit) -> House {
        House { kind: unit.kind(), number: unit.number() as u8 }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.name(), self.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_sort_in_reading_order_and_print_from_zero() {
        assert!(Square::at(0, 15) < Square::at(1, 0));
        assert_eq!(format!("{:?}", Square::at(15, 10)), "[15][10]");
    }

    #[test]
    fn classic_cells_and_units_keep_their_names_as_squares_and_houses() {
        assert!(Cell::all().all(|cell| Square::from(cell).to_string() == cell.to_string()));
        assert!(Unit::all().all(|unit| House::from(unit).to_string() == unit.to_string()));
    }
}

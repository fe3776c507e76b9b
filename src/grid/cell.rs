//! Places on a board of any size: cells, and the houses that they form.

use crate::bits::BitSet;

/// A cell of a board of up to 16 by 16. Cells sort in reading order, and print as `[row][column]`, from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at this row and column, if both are from 0 to 15.
    pub const fn new(row: usize, column: usize) -> Option<Cell> {
        if row < 16 && column < 16 { Some(Cell::at(row, column)) } else { None }
    }

    /// The same, for a row and a column that are known to be in range.
    pub(crate) const fn at(row: usize, column: usize) -> Cell {
        debug_assert!(row < 16 && column < 16);
        Cell((row << 4 | column) as u8)
    }

    /// The cells of a board with this side, in reading order.
    pub(crate) fn all(side: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..side).flat_map(move |row| (0..side).map(move |column| Cell::at(row, column)))
    }

    /// Every two cells of such a board that share an edge, the earlier one first.
    pub(super) fn edges(side: usize) -> impl Iterator<Item = [Cell; 2]> {
        Cell::all(side)
            .flat_map(move |cell| [(0, 1), (1, 0)].map(|step| Some([cell, cell.moved(step, side)?])))
            .flatten()
    }

    /// The cell that is so far down and right, if such a board has it.
    pub(crate) fn moved(self, (down, right): (isize, isize), side: usize) -> Option<Cell> {
        let (row, column) = (self.row().wrapping_add_signed(down), self.column().wrapping_add_signed(right));
        (row.max(column) < side).then(|| Cell::at(row, column))
    }

    /// How many steps across edges lead to the other cell.
    pub(crate) fn distance(self, other: Cell) -> usize {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.0 as usize >> 4
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.0 as usize & 15
    }
}

prints!(Display for Cell, |cell| format_args!("[{}][{}]", cell.row(), cell.column()));

prints!(Debug for Cell, |cell| cell);

/// A set of cells, by their places in reading order.
pub(crate) type Cells = BitSet<4>;

/// The places beside, above and below one, all in the reading order of a board with this side.
pub(super) fn neighbours(side: usize, place: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (place / side, place % side);
    let steps =
        [(row > 0, -(side as isize)), (column > 0, -1), (column + 1 < side, 1), (row + 1 < side, side as isize)];
    steps.into_iter().filter(|step| step.0).map(move |step| place.wrapping_add_signed(step.1))
}

/// What makes a house of some cells.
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
    /// The cells at one place in all the boxes, under the rule of disjoint groups.
    Group,
    /// A region besides the boxes.
    Extra,
}

impl HouseKind {
    /// Its name in lower case, such as `row`.
    pub const fn name(self) -> &'static str {
        ["row", "column", "box", "region", "diagonal", "window", "group", "extra region"][self as usize]
    }
}

/// Cells that must hold every digit once. It prints as `row 3`, from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct House {
    /// Row, column, box, and so on.
    pub kind: HouseKind,
    /// Which of its kind it is, from 0 in reading order.
    pub number: u8,
}

prints!(Display for House, |house| format_args!("{} {}", house.kind.name(), house.number));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_sort_in_reading_order_and_print_from_zero() {
        assert!(Cell::at(0, 15) < Cell::at(1, 0));
        assert_eq!(format!("{:?}", Cell::at(15, 10)), "[15][10]");
    }

    #[test]
    fn no_board_has_a_seventeenth_row_or_column() {
        assert_eq!([Cell::new(15, 15), Cell::new(16, 0), Cell::new(0, 16)], [Some(Cell::at(15, 15)), None, None]);
    }
}

//! Places on the board: cells, and the rows, columns and boxes that they form.

use std::fmt;

/// One of the 81 cells. Cells sort in reading order, and print as `[row][column]`, from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at this row and column, if both are from 0 to 8.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Cell> {
        if row < 9 && column < 9 { Some(Cell::from_index(row * 9 + column)) } else { None }
    }

    /// The 81 cells, in reading order.
    #[inline]
    pub fn all() -> impl Iterator<Item = Cell> + Clone {
        (0..81).map(Cell)
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The cell's row, column and box.
    #[inline]
    pub const fn units(self) -> [Unit; 3] {
        [Unit::row(self.row()), Unit::column(self.column()), Unit::block(self.block())]
    }

    /// The box, from 0 in reading order. (`box` is a keyword.)
    #[inline]
    pub(crate) const fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Whether the other cell is a different one in the same row, column or box.
    #[inline]
    pub(crate) const fn sees(self, other: Cell) -> bool {
        self.0 != other.0
            && (self.row() == other.row() || self.column() == other.column() || self.block() == other.block())
    }

    /// The cell at this place in reading order.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Cell {
        debug_assert!(index < 81);
        Cell(index as u8)
    }

    /// The place in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}][{}]", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A row, column or box: nine cells that must hold nine different digits. It prints as `row 3`, from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit(u8);

static CELLS: [[Cell; 9]; 27] = {
    let (mut cells, mut i) = ([[Cell(0); 9]; 27], 0);
    while i < 81 {
        let cell = Cell::from_index(i);
        let [row, column, block] = cell.units();
        cells[row.index()][cell.column()] = cell;
        cells[column.index()][cell.row()] = cell;
        cells[block.index()][cell.row() % 3 * 3 + cell.column() % 3] = cell;
        i += 1;
    }
    cells
};

impl Unit {
    /// The nine rows, then the columns, then the boxes.
    #[inline]
    pub fn all() -> impl Iterator<Item = Unit> + Clone {
        (0..27).map(Unit)
    }

    /// The unit's cells, in reading order.
    #[inline]
    pub const fn cells(self) -> [Cell; 9] {
        CELLS[self.index()]
    }

    #[inline]
    pub(crate) const fn row(number: usize) -> Unit {
        Unit(number as u8)
    }

    #[inline]
    pub(crate) const fn column(number: usize) -> Unit {
        Unit(9 + number as u8)
    }

    #[inline]
    pub(crate) const fn block(number: usize) -> Unit {
        Unit(18 + number as u8)
    }

    /// The place in [`Unit::all`].
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Which row, column or box it is, from 0.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() % 9
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", ["row", "column", "box"][self.index() / 9], self.number())
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::cell;

    #[test]
    fn cells_print_as_row_then_column_from_zero() {
        assert_eq!(cell(4, 8).to_string(), "[4][8]");
        assert_eq!((Cell::new(9, 0), Cell::new(0, 9)), (None, None));
    }

    #[test]
    fn a_cell_lies_in_one_row_one_column_and_one_box() {
        assert_eq!(cell(4, 8).units().map(|unit| unit.to_string()), ["row 4", "column 8", "box 5"]);
        for cell in Cell::all() {
            assert!(Unit::all().filter(|unit| unit.cells().contains(&cell)).eq(cell.units()));
        }
    }

    #[test]
    fn a_unit_lists_its_cells_in_reading_order() {
        assert!(Unit::all().all(|unit| unit.cells().is_sorted()));
    }

    #[test]
    fn every_cell_sees_twenty_others() {
        assert!(Cell::all().all(|cell| Cell::all().filter(|&other| cell.sees(other)).count() == 20));
    }
}

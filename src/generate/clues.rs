//! A puzzle that is being dug, with the bookkeeping that settles most removals without the solver.

use crate::{Cell, Digit, Grid};

/// A puzzle with one solution. Sets are bit masks: of digits, of a unit's cells, or of rows, columns or boxes.
pub(super) struct Clues {
    pub puzzle: Grid,
    pub solution: Grid,
    /// For the rows, the columns and the boxes: each one's digits, and its filled cells.
    digits: [[u16; 9]; 3],
    filled: [[u16; 9]; 3],
    /// For each digit: the rows, the columns and the boxes that hold it.
    units: [[u16; 3]; 9],
}

const ALL: u16 = 0x1ff;

/// For three bits, the nine that have each of them three times running.
const TRIPLED: [u16; 8] = [0o000, 0o007, 0o070, 0o077, 0o700, 0o707, 0o770, 0o777];

impl Clues {
    /// The solution itself, with every clue in it.
    pub fn full(solution: Grid) -> Clues {
        Clues { puzzle: solution, solution, digits: [[ALL; 9]; 3], filled: [[ALL; 9]; 3], units: [[ALL; 3]; 9] }
    }

    /// Blanks a filled cell, or fills a blank one from the solution.
    #[inline]
    pub fn toggle(&mut self, cell: Cell) {
        let digit = self.digit(cell);
        self.puzzle.set(cell, self.puzzle.get(cell).xor(Some(digit)));
        let (row, column) = (cell.row(), cell.column());
        let places = [(row, column), (column, row), (cell.block(), row % 3 * 3 + column % 3)];
        for (kind, (unit, place)) in places.into_iter().enumerate() {
            self.digits[kind][unit] ^= 1 << digit.index();
            self.filled[kind][unit] ^= 1 << place;
            self.units[digit.index()][kind] ^= 1 << unit;
        }
    }

    /// Whether the other clues force this one, as a naked or hidden single. Then it can go.
    #[inline]
    pub fn is_single(&self, cell: Cell) -> bool {
        let (row, column, block) = (cell.row(), cell.column(), cell.block());
        let seen = self.digits[0][row] | self.digits[1][column] | self.digits[2][block];

        let [rows, columns, blocks] = self.units[self.digit(cell).index()];
        let (rows, columns, blocks) = (rows ^ 1 << row, columns ^ 1 << column, blocks ^ 1 << block);
        let (top, left) = (row / 3 * 3, column / 3 * 3);
        let in_row = self.filled[0][row] | columns | TRIPLED[usize::from(blocks >> top & 7)];
        let in_column = self.filled[1][column] | rows | ((blocks >> (column / 3) & 0o111) * 7);
        let in_block = self.filled[2][block] | TRIPLED[usize::from(rows >> top & 7)] | ((columns >> left & 7) * 0o111);
        seen.max(in_row).max(in_column).max(in_block) == ALL
    }

    #[inline]
    fn digit(&self, cell: Cell) -> Digit {
        Digit::from_index(usize::from(self.solution.values()[cell.index()]) - 1)
    }
}

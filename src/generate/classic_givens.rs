//! The bookkeeping of a dig under the classic rules, which settles most removals without the solver.

use crate::{Cell, DigitSet, Grid};

/// Where a puzzle's givens are. Sets are bit masks: of digits, of a unit's cells, or of rows, columns or boxes.
/// Digits count from 0.
pub(super) struct ClassicGivens {
    /// For the rows, the columns and the boxes: each one's digits, and its filled cells.
    digits: [[u16; 9]; 3],
    filled: [[u16; 9]; 3],
    /// For each digit: the rows, the columns and the boxes that hold it.
    units: [[u16; 3]; 9],
    /// In the solution: for each digit and row, its column and its box.
    crossings: [[[u8; 2]; 9]; 9],
    /// In the solution: for each column and each box, and for each digit, its row.
    rows: [[[u8; 9]; 9]; 2],
}

const ALL: u16 = 0x1ff;

/// For three bits, the nine that have each of them three times running.
const TRIPLED: [u16; 8] = [0o000, 0o007, 0o070, 0o077, 0o700, 0o707, 0o770, 0o777];

impl ClassicGivens {
    /// With every cell given.
    pub fn full(solution: &Grid) -> ClassicGivens {
        let (mut crossings, mut rows) = ([[[0; 2]; 9]; 9], [[[0; 9]; 9]; 2]);
        for (row, line) in solution.values().chunks_exact(9).enumerate() {
            for (column, &value) in line.iter().enumerate() {
                let (digit, block) = (usize::from(value) - 1, row / 3 * 3 + column / 3);
                crossings[digit][row] = [column as u8, block as u8];
                (rows[0][column][digit], rows[1][block][digit]) = (row as u8, row as u8);
            }
        }
        ClassicGivens { digits: [[ALL; 9]; 3], filled: [[ALL; 9]; 3], units: [[ALL; 3]; 9], crossings, rows }
    }

    /// Takes a given away, or puts it back.
    #[inline]
    pub fn toggle(&mut self, cell: Cell, digit: usize) {
        let (row, column) = (cell.row(), cell.column());
        let places = [(row, column), (column, row), (cell.classic_box(), row % 3 * 3 + column % 3)];
        for (kind, (unit, place)) in places.into_iter().enumerate() {
            self.digits[kind][unit] ^= 1 << digit;
            self.filled[kind][unit] ^= 1 << place;
            self.units[digit][kind] ^= 1 << unit;
        }
    }

    /// Whether the other givens force this one, as a naked or hidden single. Then it can go.
    #[inline]
    pub fn is_single(&self, cell: Cell, digit: usize) -> bool {
        let (row, column, block) = (cell.row(), cell.column(), cell.classic_box());
        let [rows, columns, blocks] = self.units[digit];
        let (rows, columns, blocks) = (rows ^ 1 << row, columns ^ 1 << column, blocks ^ 1 << block);
        let (top, left) = (row / 3 * 3, column / 3 * 3);
        let in_row = self.filled[0][row] | columns | TRIPLED[usize::from(blocks >> top & 7)];
        let in_column = self.filled[1][column] | rows | ((blocks >> (column / 3) & 0o111) * 7);
        let in_block = self.filled[2][block] | TRIPLED[usize::from(rows >> top & 7)] | ((columns >> left & 7) * 0o111);
        self.seen_from(cell).max(in_row).max(in_column).max(in_block) == ALL
    }

    /// Whether this given alone keeps its digit from changing places with another in some rows. Then it must stay.
    ///
    /// ```text
    /// 1 . . | 2      With no other given among these four cells,
    /// 2 . . | 1      the 1s and the 2s could be swapped.
    /// ```
    #[inline]
    pub fn is_last_guard(&self, cell: Cell, digit: usize) -> bool {
        DigitSet::from_bits(ALL & !self.seen_from(cell)).iter().any(|other| {
            let other = other.index();
            let guarded = (self.units[digit][0] | self.units[other][0]) ^ 1 << cell.row();
            // A swap in one row forces one in the rows where the other digit has that column and that box.
            let (mut reached, mut visited) = (1u16 << cell.row(), 0);
            while reached & guarded == 0 && reached != visited {
                let row = (reached & !visited).trailing_zeros() as usize;
                let [column, block] = self.crossings[digit][row].map(usize::from);
                visited |= 1 << row;
                reached |= 1 << self.rows[0][column][other] | 1 << self.rows[1][block][other];
            }
            reached & guarded == 0
        })
    }

    #[inline]
    fn seen_from(&self, cell: Cell) -> u16 {
        self.digits[0][cell.row()] | self.digits[1][cell.column()] | self.digits[2][cell.classic_box()]
    }
}

/// Whether the blanks and one more cell can be filled one by one, each as the last of a row, column or box.
pub(super) fn yields_to_last_cells(puzzle: Grid, more: Cell) -> bool {
    let mut blanks: Vec<Cell> = memchr::memchr_iter(0, puzzle.values()).map(Cell::classic).chain([more]).collect();
    let mut counts = [0; 27];
    blanks.iter().flat_map(|cell| cell.classic_houses()).for_each(|house| counts[house] += 1);
    while let Some(last) = blanks.iter().position(|cell| cell.classic_houses().iter().any(|&house| counts[house] == 1))
    {
        blanks.swap_remove(last).classic_houses().iter().for_each(|&house| counts[house] -= 1);
    }
    blanks.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Digit;
    use crate::generate::classic_grid::random_grid;
    use crate::random::{Purpose, Random};
    use crate::solve::plain;

    /// Whether a blank has one candidate, or is the only place for the digit in one of its units.
    fn is_plainly_single(puzzle: &Grid, cell: Cell, digit: Digit) -> bool {
        let marks = puzzle.candidates();
        let places = |house: &[Cell]| house.iter().filter(|&&cell| marks.get(cell).contains(digit)).count();
        marks.get(cell).len() == 1
            || crate::Rules::classic().houses().any(|(_, house)| house.contains(&cell) && places(house) == 1)
    }

    #[test]
    fn the_short_cuts_find_every_single_and_never_keep_a_given_that_could_go() {
        let mut guards = 0;
        for index in 0..20 {
            let mut random = Random::new(1, Purpose::Puzzle(0), index);
            let solution = random_grid(&mut random);
            let (mut givens, mut puzzle) = (ClassicGivens::full(&solution), solution);
            for cell in random.order::<81>().map(Cell::classic) {
                let digit = solution.get(cell).unwrap();
                let (is_single, is_last_guard) =
                    (givens.is_single(cell, digit.index()), givens.is_last_guard(cell, digit.index()));
                puzzle.set(cell, None);
                assert_eq!(is_single, is_plainly_single(&puzzle, cell, digit));
                let is_needed = plain::solutions(&puzzle, 2).len() > 1;
                assert!(is_needed || !is_last_guard);
                guards += usize::from(is_last_guard);
                if is_needed {
                    puzzle.set(cell, Some(digit));
                } else {
                    givens.toggle(cell, digit.index());
                }
            }
        }
        assert!(guards > 100, "{guards}");
    }
}

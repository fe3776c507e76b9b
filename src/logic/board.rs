//! Pencil marks, indexed in each way that a technique looks at them.

use super::sets::count;
use super::{Candidate, Candidates, CellSet};
use crate::bits::ones;
use crate::{Cell, Digit, DigitSet, Marks, Unit};

/// The unit with this index.
#[inline]
pub(super) const fn unit_at(index: usize) -> Unit {
    match index {
        0..9 => Unit::row(index),
        9..18 => Unit::column(index - 9),
        _ => Unit::block(index - 18),
    }
}

/// A cell's units in the order in which Explainer follows links: box, row, column.
#[inline]
pub(super) const fn units_of(cell: Cell) -> [Unit; 3] {
    let [row, column, block] = cell.units();
    [block, row, column]
}

/// The units that hold all these cells: box, row, column.
pub(super) fn shared_units(cells: CellSet) -> impl Iterator<Item = Unit> + Clone {
    cells.first().into_iter().flat_map(units_of).filter(move |&unit| (cells - unit).is_empty())
}

/// The part of a board that is worth a scan: a pattern that was not there before needs a change to its digit or unit.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Scope {
    pub digits: DigitSet,
    /// A bit for each unit, by its index.
    units: u32,
}

impl Scope {
    pub const NOTHING: Scope = Scope { digits: DigitSet::EMPTY, units: 0 };
    pub const EVERYTHING: Scope = Scope { digits: DigitSet::ALL, units: (1 << 27) - 1 };

    /// The units in the order of Explainer's scans: boxes, columns, rows.
    #[inline]
    pub fn units(self) -> impl Iterator<Item = Unit> {
        let reordered = self.units >> 18 | self.units & 511 << 9 | (self.units & 511) << 18;
        ones(reordered).map(|place| unit_at(place + 18 - place / 9 * 18))
    }

    #[inline]
    pub fn widen(&mut self, other: Scope) {
        self.digits |= other.digits;
        self.units |= other.units;
    }
}

/// For each cell: its row, column and box, each as its index and the cell's bit among its nine positions.
static HOMES: [[(u8, u16); 3]; 81] = {
    let (mut homes, mut i) = ([[(0, 0); 3]; 81], 0);
    while i < 81 {
        let (row, column, block) = (i / 9, i % 9, Cell::from_index(i).block());
        homes[i] = [
            (Unit::row(row).index() as u8, 1 << column),
            (Unit::column(column).index() as u8, 1 << row),
            (Unit::block(block).index() as u8, 1 << (row % 3 * 3 + column % 3)),
        ];
        i += 1;
    }
    homes
};

/// The candidates by digit, by cell and by unit.
#[derive(Clone)]
pub(super) struct Board {
    candidates: Candidates,
    marks: [DigitSet; 81],
    positions: [[u16; 9]; 27],
}

impl Board {
    pub fn new(candidates: Candidates) -> Board {
        let mut board = Board { candidates, marks: [DigitSet::EMPTY; 81], positions: [[0; 9]; 27] };
        board.flip(&candidates);
        board
    }

    /// Drops the candidates that are not among these, and says where that changed the board.
    pub fn keep(&mut self, kept: Candidates) -> Scope {
        let gone = self.candidates - kept;
        self.candidates = self.candidates - gone;
        self.flip(&gone)
    }

    #[inline]
    fn flip(&mut self, candidates: &Candidates) -> Scope {
        let mut scope = Scope::NOTHING;
        for digit in Digit::all() {
            for cell in candidates.places(digit).iter() {
                let mark = &mut self.marks[cell.index()];
                *mark = DigitSet::from_bits(mark.bits() ^ 1 << digit.index());
                scope.digits |= digit;
                for (unit, bit) in HOMES[cell.index()] {
                    self.positions[usize::from(unit)][digit.index()] ^= bit;
                    scope.units |= 1 << unit;
                }
            }
        }
        scope
    }

    #[inline]
    pub const fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    #[inline]
    pub const fn places(&self, digit: Digit) -> CellSet {
        self.candidates.places(digit)
    }

    #[inline]
    pub const fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    /// The digits that any of these cells holds.
    #[inline]
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.marks(cell))
    }

    /// A cell's candidates, ascending.
    #[inline]
    pub fn candidates_in(&self, cell: Cell) -> impl Iterator<Item = Candidate> + Clone + use<> {
        self.marks(cell).iter().map(move |digit| Candidate { cell, digit })
    }

    /// For each digit, its places among the unit's nine positions.
    #[inline]
    pub const fn positions(&self, unit: Unit) -> &[u16; 9] {
        &self.positions[unit.index()]
    }

    /// For each of the unit's nine positions, the bits of its marks.
    #[inline]
    pub fn marks_along(&self, unit: Unit) -> [u16; 9] {
        unit.cells().map(|cell| self.marks(cell).bits())
    }

    /// How many of the unit's cells are empty.
    #[inline]
    pub fn blanks_in(&self, unit: Unit) -> usize {
        count(self.positions(unit).iter().fold(0, |all, positions| all | positions))
    }

    /// Whether a candidate that is gone has left two in its cell, or two places for its digit in one of its units.
    #[inline]
    pub fn leaves_two(&self, Candidate { cell, digit }: Candidate) -> bool {
        let left = cell.units().map(|unit| self.positions(unit)[digit.index()]);
        left.into_iter().chain([self.marks(cell).bits()]).any(|left| count(left) == 2)
    }

    /// The cells with exactly one candidate, exactly two, exactly three, and more.
    #[inline]
    pub fn cells_by_size(&self) -> [CellSet; 4] {
        let [one, two, three, four] = Digit::all().fold([CellSet::EMPTY; 4], |[one, two, three, four], digit| {
            let places = self.places(digit);
            [one | places, two | one & places, three | two & places, four | three & places]
        });
        [one - two, two - three, three - four, four]
    }
}

impl From<&Marks> for Candidates {
    fn from(marks: &Marks) -> Candidates {
        Cell::all().flat_map(|cell| marks.get(cell).iter().map(move |digit| Candidate { cell, digit })).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, cell, digit, grid};

    fn sample() -> Board {
        Board::new((&grid(PUZZLE).candidates()).into())
    }

    #[test]
    fn every_index_of_a_board_tells_the_same_marks() {
        let (board, marks) = (sample(), grid(PUZZLE).candidates());
        for unit in Unit::all() {
            assert_eq!(board.marks_along(unit), unit.cells().map(|cell| marks.get(cell).bits()));
            assert_eq!(board.blanks_in(unit), marks.grid().blanks().filter(|at| at.units().contains(&unit)).count());
            for digit in Digit::all() {
                assert_eq!(CellSet::at(unit, board.positions(unit)[digit.index()]), board.places(digit) & unit);
            }
        }
        for (size, cells) in (1..).zip(board.cells_by_size()) {
            assert!(cells.iter().eq(Cell::all().filter(|&cell| marks.get(cell).len().min(4) == size)));
        }
    }

    #[test]
    fn a_removal_changes_its_digit_and_its_three_units() {
        let mut board = sample();
        let scope = board.keep(*board.candidates() - board.candidates().within(cell(0, 7), digit(1)));
        assert_eq!(scope.digits, digit(1).into());
        assert!(scope.units().eq([Unit::block(2), Unit::column(7), Unit::row(0)]));
        assert_eq!(board.marks(cell(0, 7)), sample().marks(cell(0, 7)) - digit(1));
    }
}

//! Sets of cells and of candidates, as bits.

use crate::bits::ones;
use crate::{Cell, Digit, DigitSet, Unit};
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// How many of the low nine bits are set. A table, because the baseline x86-64 has no instruction for it.
#[inline]
pub(super) fn count(bits: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let (mut counts, mut i) = ([0; 512], 0);
        while i < 512 {
            counts[i] = i.count_ones() as u8;
            i += 1;
        }
        counts
    };
    COUNTS[usize::from(bits & 511)].into()
}

/// A set of cells. Bit `9 * row + column` stands for a cell.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct CellSet(u128);

static UNITS: [CellSet; 27] = {
    let (mut units, mut i) = ([CellSet::EMPTY; 27], 0);
    while i < 81 * 3 {
        units[Cell::from_index(i / 3).units()[i % 3].index()].0 |= 1 << (i / 3);
        i += 1;
    }
    units
};

static PEERS: [CellSet; 81] = {
    let (mut peers, mut i) = ([CellSet::EMPTY; 81], 0);
    while i < 81 {
        let [row, column, block] = Cell::from_index(i).units();
        peers[i].0 = (UNITS[row.index()].0 | UNITS[column.index()].0 | UNITS[block.index()].0) ^ 1 << i;
        i += 1;
    }
    peers
};

impl CellSet {
    pub const EMPTY: CellSet = CellSet(0);
    pub const ALL: CellSet = CellSet((1 << 81) - 1);

    /// The twenty cells that share a unit with this one.
    #[inline]
    pub fn peers(cell: Cell) -> CellSet {
        PEERS[cell.index()]
    }

    /// The cells at these positions of a unit, where bit 0 stands for its first cell.
    #[inline]
    pub(super) fn at(unit: Unit, positions: u16) -> CellSet {
        ones(positions).map(|position| unit.cells()[position]).collect()
    }

    /// The cells that are in two or more of these sets.
    #[inline]
    pub(super) fn in_several(sets: impl Iterator<Item = CellSet>) -> CellSet {
        sets.fold((CellSet::EMPTY, CellSet::EMPTY), |(one, two), set| (one | set, two | one & set)).1
    }

    /// The cells that see every cell of this set.
    #[inline]
    pub fn common_peers(self) -> CellSet {
        self.iter().fold(CellSet::ALL, |common, cell| common & CellSet::peers(cell))
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds two cells or more.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The first cell in reading order.
    #[inline]
    pub const fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { Some(Cell::from_index(self.0.trailing_zeros() as usize)) }
    }

    /// The cells, in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// The members that see a cell, in Explainer's order: those in its box, then in its row, then in its column.
    #[inline]
    pub(super) fn around(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let [row, column, block] = cell.units();
        let outside = self - block;
        ((self & block) - cell).iter().chain((outside & row).iter()).chain((outside & column).iter())
    }

    /// The three bands, 27 bits each.
    #[inline]
    pub(super) fn bands(self) -> [u32; 3] {
        [0, 27, 54].map(|start| (self.0 >> start) as u32 & ((1 << 27) - 1))
    }

    #[inline]
    pub(super) fn from_bands([top, middle, bottom]: [u32; 3]) -> CellSet {
        CellSet(u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54)
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> CellSet {
        CellSet(1 << cell.index())
    }
}

impl From<Unit> for CellSet {
    #[inline]
    fn from(unit: Unit) -> CellSet {
        UNITS[unit.index()]
    }
}

impl<T: Into<CellSet>> FromIterator<T> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> CellSet {
        parts.into_iter().fold(CellSet::EMPTY, |set, part| set | part)
    }
}

macro_rules! set_operators {
    ($($Op:ident $op:ident $Assign:ident $assign:ident: $bits:expr;)*) => {$(
        impl<T: Into<CellSet>> $Op<T> for CellSet {
            type Output = CellSet;
            #[inline]
            fn $op(mut self, other: T) -> CellSet {
                self.$assign(other);
                self
            }
        }
        impl<T: Into<CellSet>> $Assign<T> for CellSet {
            #[inline]
            fn $assign(&mut self, other: T) {
                self.0 = $bits(self.0, other.into().0);
            }
        }
    )*};
}
set_operators! {
    BitOr bitor BitOrAssign bitor_assign: u128::bitor;
    BitAnd bitand BitAndAssign bitand_assign: u128::bitand;
    Sub sub SubAssign sub_assign: |a: u128, b: u128| a & !b;
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub(crate) struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// A set of candidates.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Candidates([CellSet; 9]);

impl Candidates {
    pub const NONE: Candidates = Candidates([CellSet::EMPTY; 9]);

    /// The set that has each digit in the cells given for it.
    #[inline]
    pub fn by_digit(mut cells: impl FnMut(Digit) -> CellSet) -> Candidates {
        Candidates(std::array::from_fn(|index| cells(Digit::from_index(index))))
    }

    /// The members that lie in these cells and have one of these digits.
    #[inline]
    pub fn within(&self, cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> Candidates {
        let (cells, digits) = (cells.into(), digits.into());
        Candidates::by_digit(|digit| if digits.contains(digit) { self.places(digit) & cells } else { CellSet::EMPTY })
    }

    /// The cells in which the set has this digit.
    #[inline]
    pub const fn places(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    /// The digits that the set has in this cell.
    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self.places(digit).contains(cell)).collect()
    }

    /// The cells in which the set has any digit.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.into_iter().collect()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()] |= candidate.cell;
    }

    /// Takes a digit out of these cells.
    #[inline]
    pub(super) fn remove(&mut self, cells: CellSet, digit: Digit) {
        self.0[digit.index()] -= cells;
    }

    /// The members, by digit and then by cell, which is the faster order.
    #[inline]
    pub(super) fn by_digits(&self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(|digit| self.places(digit).iter().map(move |cell| Candidate { cell, digit }))
    }

    /// The members, by cell in reading order and then by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.cells().iter().flat_map(|cell| self.digits(cell).iter().map(move |digit| Candidate { cell, digit }))
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Candidates {
        let mut set = Candidates::NONE;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl BitOr for Candidates {
    type Output = Candidates;
    #[inline]
    fn bitor(self, other: Candidates) -> Candidates {
        Candidates::by_digit(|digit| self.places(digit) | other.places(digit))
    }
}

impl BitAnd for Candidates {
    type Output = Candidates;
    #[inline]
    fn bitand(self, other: Candidates) -> Candidates {
        Candidates::by_digit(|digit| self.places(digit) & other.places(digit))
    }
}

impl Sub for Candidates {
    type Output = Candidates;
    #[inline]
    fn sub(self, other: Candidates) -> Candidates {
        Candidates::by_digit(|digit| self.places(digit) - other.places(digit))
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.cells().iter().map(|cell| (cell, self.digits(cell)))).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{cell, digit, digits};

    #[test]
    fn a_cells_peers_are_the_cells_that_it_sees() {
        for cell in Cell::all() {
            assert!(CellSet::peers(cell).iter().eq(Cell::all().filter(|&other| cell.sees(other))));
            assert_eq!(CellSet::ALL.around(cell).collect::<CellSet>(), CellSet::peers(cell));
        }
    }

    #[test]
    fn peers_are_visited_box_first_then_row_then_column() {
        let set: CellSet = [cell(0, 4), cell(4, 0), cell(5, 5), cell(4, 4), cell(8, 8)].into_iter().collect();
        assert!(set.around(cell(4, 4)).eq([cell(5, 5), cell(4, 0), cell(0, 4)]));
        assert_eq!(format!("{:?}", set & Unit::row(4)), "{[4][0], [4][4]}");
    }

    #[test]
    fn opposite_corners_have_the_other_two_as_common_peers() {
        let common = (CellSet::from(cell(0, 0)) | cell(8, 8)).common_peers();
        assert!(common.iter().eq([cell(0, 8), cell(8, 0)]));
        assert!(common.has_several() && !(common - cell(0, 8)).has_several() && common.len() == 2);
        assert_eq!(CellSet::from_bands(common.bands()), common);
    }

    #[test]
    fn candidates_are_listed_by_cell_and_then_by_digit() {
        let all = Candidates::by_digit(|_| CellSet::ALL);
        let set = all.within(CellSet::at(Unit::block(4), 0b1001), digits("27")) - all.within(cell(4, 3), digit(2));
        assert_eq!(format!("{set:?}"), "{[3][3]: {2, 7}, [4][3]: {7}}");
        assert!(set.iter().is_sorted() && set.iter().collect::<Candidates>() == set);
        assert!((set - set).is_empty() && set | all == all);
    }
}

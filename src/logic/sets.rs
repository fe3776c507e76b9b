//! Cells and houses by number, and sets of cells and of candidates as bits.

use super::{AnySize, Size, Table};
use crate::{Digit, DigitSet};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// How many bits are set. A table, because the baseline x86-64 has no instruction for it.
pub(super) fn count(bits: u16) -> usize {
    static COUNTS: [u8; 1 << 16] = {
        let (mut counts, mut i) = ([0; 1 << 16], 0);
        while i < 1 << 16 {
            counts[i] = i.count_ones() as u8;
            i += 1;
        }
        counts
    };
    COUNTS[usize::from(bits)].into()
}

/// A cell's place in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub(crate) struct CellId(pub u8);

/// A house's place among those of its rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(crate) struct HouseId(pub u8);

impl CellId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl HouseId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of cells.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct CellSet<S: Size = AnySize>(pub(super) S::Bits);

impl<S: Size> CellSet<S> {
    pub const EMPTY: CellSet<S> = CellSet(S::NO_BITS);
    const WORDS: usize = S::Bits::LEN;

    /// Every cell that there is room for, on the board or not.
    pub fn everywhere() -> CellSet<S> {
        CellSet(Table::filled(u128::MAX))
    }

    /// The same cells, in a set of another size.
    pub fn resize<T: Size>(self) -> CellSet<T> {
        CellSet(Table::from_fn(|word| if word < Self::WORDS { self.0[word] } else { 0 }))
    }

    pub fn contains(self, cell: CellId) -> bool {
        self.0[cell.index() / 128 % Self::WORDS] >> (cell.index() % 128) & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        (0..Self::WORDS).fold(0, |any, word| any | self.0[word]) == 0
    }

    /// Whether each of these cells is in the other set too.
    pub fn is_within(self, other: CellSet<S>) -> bool {
        (self - other).is_empty()
    }

    /// Whether the two sets have a cell in common.
    pub fn meets(self, other: CellSet<S>) -> bool {
        !(self & other).is_empty()
    }

    /// Whether the set holds two cells or more.
    pub fn has_several(mut self) -> bool {
        self.pop();
        !self.is_empty()
    }

    pub fn len(self) -> usize {
        (0..Self::WORDS).map(|word| self.0[word].count_ones() as usize).sum()
    }

    /// The first cell in reading order.
    pub fn first(mut self) -> Option<CellId> {
        self.pop()
    }

    /// The set's cell, if it has exactly one.
    pub fn only(mut self) -> Option<CellId> {
        self.pop().filter(|_| self.is_empty())
    }

    /// The cells, in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = CellId> + Clone {
        std::iter::from_fn(move || self.pop())
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<CellId> {
        for word in 0..Self::WORDS {
            let bits = self.0[word];
            if bits != 0 {
                self.0[word] = bits & (bits - 1);
                return Some(CellId((128 * word as u32 + bits.trailing_zeros()) as u8));
            }
        }
        None
    }
}

impl<S: Size> From<CellId> for CellSet<S> {
    fn from(cell: CellId) -> CellSet<S> {
        let (home, bit) = (cell.index() / 128 % Self::WORDS, 1 << (cell.index() % 128));
        CellSet(Table::from_fn(|word| if word == home { bit } else { 0 }))
    }
}

impl<S: Size, T: Into<CellSet<S>>> FromIterator<T> for CellSet<S> {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> CellSet<S> {
        parts.into_iter().fold(CellSet::EMPTY, |set, part| set | part)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub(crate) struct Candidate {
    pub cell: CellId,
    pub digit: Digit,
}

/// A set of candidates.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Candidates<S: Size = AnySize>(S::PerDigit<CellSet<S>>);

impl<S: Size> Candidates<S> {
    const DIGITS: usize = S::PerDigit::<CellSet<S>>::LEN;

    pub fn none() -> Candidates<S> {
        Candidates(Table::filled(CellSet::EMPTY))
    }

    /// The set that has each digit in the cells given for it.
    pub fn by_digit(mut cells: impl FnMut(Digit) -> CellSet<S>) -> Candidates<S> {
        Candidates(Table::from_fn(|index| cells(Digit::from_index(index))))
    }

    /// Each of these digits in each of these cells.
    pub fn all_of(cells: impl Into<CellSet<S>>, digits: impl Into<DigitSet>) -> Candidates<S> {
        let (cells, digits) = (cells.into(), digits.into());
        Candidates::by_digit(|digit| if digits.contains(digit) { cells } else { CellSet::EMPTY })
    }

    /// The same candidates, in a set of another size.
    pub fn resize<T: Size>(&self) -> Candidates<T> {
        Candidates(Table::from_fn(|digit| if digit < Self::DIGITS { self.0[digit].resize() } else { CellSet::EMPTY }))
    }

    /// The members that lie in these cells and have one of these digits.
    pub fn within(&self, cells: impl Into<CellSet<S>>, digits: impl Into<DigitSet>) -> Candidates<S> {
        let (cells, digits) = (cells.into(), digits.into());
        Candidates::by_digit(|digit| if digits.contains(digit) { self.places(digit) & cells } else { CellSet::EMPTY })
    }

    /// The cells in which the set has this digit.
    pub fn places(&self, digit: Digit) -> CellSet<S> {
        self.0[digit.index()]
    }

    /// Every digit that there is room for, with its places.
    pub fn layers(&self) -> impl Iterator<Item = (Digit, CellSet<S>)> {
        (0..Self::DIGITS).map(|index| (Digit::from_index(index), self.0[index]))
    }

    /// The digits that the set has in this cell.
    pub fn digits(&self, cell: CellId) -> DigitSet {
        self.layers().filter(|layer| layer.1.contains(cell)).map(|layer| layer.0).collect()
    }

    /// The digits that the set has in any cell.
    pub fn all_digits(&self) -> DigitSet {
        self.layers().filter(|layer| !layer.1.is_empty()).map(|layer| layer.0).collect()
    }

    /// The cells in which the set has any digit.
    pub fn cells(&self) -> CellSet<S> {
        self.0.as_ref().iter().copied().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.layers().map(|layer| layer.1.len()).sum()
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()] |= candidate.cell;
    }

    /// Puts a digit in these cells.
    pub fn add(&mut self, cells: CellSet<S>, digit: Digit) {
        self.0[digit.index()] |= cells;
    }

    /// Takes a digit out of these cells.
    pub fn remove(&mut self, cells: CellSet<S>, digit: Digit) {
        self.0[digit.index()] -= cells;
    }

    /// The members, by digit and then by cell, which is the faster order.
    pub fn by_digits(&self) -> impl Iterator<Item = Candidate> {
        self.layers().flat_map(|(digit, cells)| cells.iter().map(move |cell| Candidate { cell, digit }))
    }

    /// The members, by cell in reading order and then by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.cells().iter().flat_map(|cell| self.digits(cell).iter().map(move |digit| Candidate { cell, digit }))
    }
}

impl<S: Size> FromIterator<Candidate> for Candidates<S> {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Candidates<S> {
        let mut set = Candidates::none();
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

/// Union, intersection and difference, for both kinds of set.
macro_rules! set_operators {
    ($($Op:ident $op:ident $Assign:ident $assign:ident: $bits:expr;)*) => {$(
        impl<S: Size, T: Into<CellSet<S>>> $Op<T> for CellSet<S> {
            type Output = CellSet<S>;
            #[inline(always)]
            fn $op(mut self, other: T) -> CellSet<S> {
                self.$assign(other);
                self
            }
        }
        impl<S: Size, T: Into<CellSet<S>>> $Assign<T> for CellSet<S> {
            #[inline(always)]
            fn $assign(&mut self, other: T) {
                let other = other.into();
                for word in 0..Self::WORDS {
                    self.0[word] = $bits(self.0[word], other.0[word]);
                }
            }
        }
        impl<S: Size> $Op for Candidates<S> {
            type Output = Candidates<S>;
            fn $op(self, other: Candidates<S>) -> Candidates<S> {
                Candidates::by_digit(|digit| self.places(digit).$op(other.places(digit)))
            }
        }
        impl<S: Size> $Assign for Candidates<S> {
            fn $assign(&mut self, other: Candidates<S>) {
                (0..Self::DIGITS).for_each(|digit| self.0[digit].$assign(other.0[digit]));
            }
        }
    )*};
}
set_operators! {
    BitOr bitor BitOrAssign bitor_assign: u128::bitor;
    BitAnd bitand BitAndAssign bitand_assign: u128::bitand;
    Sub sub SubAssign sub_assign: |a: u128, b: u128| a & !b;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::size::Classic;
    use crate::samples::{digit, digits};

    #[test]
    fn a_set_of_cells_works_across_its_two_words() {
        let set: CellSet = [255, 3, 128, 127].map(CellId).into_iter().collect();
        assert_eq!((set.iter().map(CellId::index).collect(), set.len(), set.only()), (vec![3, 127, 128, 255], 4, None));
        let last = set - CellId(3) - CellId(127) - CellId(128);
        assert!(last.is_within(set) && last.meets(set) && !last.has_several() && !last.contains(CellId(127)));
        assert_eq!((last.only(), (last | CellId(0)).has_several()), (Some(CellId(255)), true));
    }

    #[test]
    fn candidates_are_listed_by_cell_and_then_by_digit_at_either_size() {
        let cells = CellSet::from(CellId(30)) | CellId(39);
        let set: Candidates = Candidates::all_of(cells, digits("27")) - Candidates::all_of(CellId(39), digit(2));
        assert_eq!(([30, 39].map(|cell| set.digits(CellId(cell))), set.len()), (["27", "7"].map(digits), 3));
        assert!(set.iter().is_sorted() && set.iter().collect::<Candidates>() == set);
        assert!((set - set).is_empty() && set.resize::<Classic>().resize() == set);
    }
}

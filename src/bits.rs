//! Sets that are kept as the bits of a number, or of a few.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

/// The numbers of the bits that are set, ascending.
#[inline(always)]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// A set of the numbers below 64 times `WORDS`. The compiler turns its operators into vector instructions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
#[repr(align(16))]
pub(crate) struct BitSet<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    pub const ROOM: usize = 64 * WORDS;
    pub const NONE: Self = BitSet([0; WORDS]);
    pub const ALL: Self = BitSet([u64::MAX; WORDS]);

    pub fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 != 0
    }

    /// Adds the number, and says whether it is new.
    pub fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.0[number / 64] |= 1 << (number % 64);
        is_new
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    /// The members, ascending.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| ones(self.0[word]).map(move |bit| 64 * word + bit))
    }
}

impl<const WORDS: usize> FromIterator<usize> for BitSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut set = Self::NONE;
        numbers.into_iter().for_each(|number| _ = set.insert(number));
        set
    }
}

/// Union, intersection and difference.
macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $word:expr) => {
        impl<const WORDS: usize> $Op for BitSet<WORDS> {
            type Output = Self;
            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                BitSet(from_fn(|word| $word(self.0[word], other.0[word])))
            }
        }
        impl<const WORDS: usize> $Assign for BitSet<WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}
operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);

impl<const WORDS: usize> Not for BitSet<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        BitSet(from_fn(|word| !self.0[word]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn set_bits_are_listed_from_the_lowest() {
        assert!(ones(1u64 << 63 | 0b101).eq([0, 2, 63]));
        assert_eq!(ones(0u16).next(), None);
    }

    #[test]
    fn a_set_of_numbers_works_across_its_words() {
        let mut set = BitSet::<3>::NONE;
        assert_eq!([191, 0, 64, 0].map(|number| set.insert(number)), [true, true, true, false]);
        assert!(set.iter().eq([0, 64, 191]) && set.contains(64) && !set.contains(63));
        assert!((set & !set).is_empty() && set | !set == BitSet::ALL);
    }

    #[test]
    fn sets_join_meet_and_subtract_across_their_words() {
        let [a, b] = [[0, 64, 255], [64, 130, 255]].map(BitSet::<4>::from_iter);
        assert!((a | b).iter().eq([0, 64, 130, 255]) && (a - b).iter().eq([0]));
        assert!((a & b).len() == 2 && (a & b).is_within(a) && !a.is_within(b) && (a - a).is_empty());
    }
}

//! A set of small numbers, as a few words that the compiler turns into vector instructions.

use crate::bits::ones;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// A set of the numbers below 64 times `WORDS`.
#[derive(Clone, Copy, PartialEq, Debug)]
#[repr(align(16))]
pub(super) struct BitSet<const WORDS: usize>(pub [u64; WORDS]);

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

    /// The members, ascending.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| ones(self.0[word]).map(move |bit| 64 * word + bit))
    }
}

impl<const WORDS: usize> BitAnd for BitSet<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        BitSet(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for BitSet<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        BitSet(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitOrAssign for BitSet<WORDS> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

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
    fn a_set_of_numbers_works_across_its_words() {
        let mut set = BitSet::<3>::NONE;
        assert_eq!([191, 0, 64, 0].map(|number| set.insert(number)), [true, true, true, false]);
        assert!(set.iter().eq([0, 64, 191]) && set.contains(64) && !set.contains(63));
        assert!((set & !set).is_empty() && set | !set == BitSet::ALL);
    }
}

//! Digits, and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};
use std::sync::OnceLock;

/// A digit from 1 to 9, or up to 16 on a larger board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 16.
    pub const fn new(value: u8) -> Option<Digit> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 16 => Some(Digit(digit)),
            _ => None,
        }
    }

    /// The nine digits of the classic board, ascending.
    pub(crate) fn classic() -> impl Iterator<Item = Digit> + Clone {
        (0..9).map(Digit::from_index)
    }

    /// The value, from 1 to 16.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// What stands for the digit in a one-line grid: `1` to `9`, then `A` to `G`.
    pub(crate) const fn symbol(self) -> u8 {
        b"123456789ABCDEFG"[self.index()]
    }

    /// The digit at this place in a table, from 0 to 15.
    pub(crate) const fn from_index(index: usize) -> Digit {
        debug_assert!(index < 16);
        Digit(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The place in a table, from 0.
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

prints!(Display for Digit, |digit| digit.0);

/// A set of digits, such as a cell's candidates. It prints as `1, 6, 9`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct DigitSet(u16);

impl DigitSet {
    /// No digit.
    pub const EMPTY: DigitSet = DigitSet(0);
    /// The nine digits of the classic board.
    pub(crate) const CLASSIC: DigitSet = DigitSet(0x1ff);

    /// Whether the digit is in the set.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// How many digits the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, ascending.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        self.into_iter()
    }

    /// The lowest digit.
    pub(crate) const fn first(self) -> Option<Digit> {
        if self.is_empty() { None } else { Some(Digit::from_index(self.0.trailing_zeros() as usize)) }
    }

    /// The set whose bit 0 stands for 1, and so on.
    pub(crate) const fn from_bits(bits: u16) -> DigitSet {
        DigitSet(bits)
    }

    /// The digits from 1 to `side`.
    pub(crate) const fn up_to(side: usize) -> DigitSet {
        DigitSet(((1u32 << side) - 1) as u16)
    }

    /// Every way to pick `count` of these digits that add up to `sum`, those with the lowest digits first.
    pub(crate) fn subsets_with_sum(self, count: usize, sum: usize) -> impl Iterator<Item = DigitSet> {
        /// For each highest digit, the sets by their size and then by their sum.
        static TABLES: [OnceLock<Vec<Vec<Vec<DigitSet>>>>; 17] = [const { OnceLock::new() }; 17];
        let highest = 16 - self.0.leading_zeros() as usize;
        let table = TABLES[highest].get_or_init(|| {
            let mut table = vec![vec![Vec::new(); highest * (highest + 1) / 2 + 1]; highest + 1];
            // With its bits reversed, a count down gives the sets that have the lowest digits first.
            for count_down in (0..1u32 << highest).rev() {
                let set = DigitSet(((count_down << 16).reverse_bits() >> (16 - highest)) as u16);
                table[set.len()][set.sum()].push(set);
            }
            table
        });
        let sets = table.get(count).and_then(|by_sum| by_sum.get(sum)).map_or(&[][..], Vec::as_slice);
        sets.iter().copied().filter(move |&set| (set - self).is_empty())
    }

    /// What the digits add up to.
    pub(crate) fn sum(self) -> usize {
        self.iter().map(|digit| usize::from(digit.get())).sum()
    }

    pub(crate) const fn bits(self) -> u16 {
        self.0
    }
}

/// The digits of a [`DigitSet`], ascending.
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    fn next(&mut self) -> Option<Digit> {
        let lowest = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(lowest)
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    fn into_iter(self) -> Digits {
        Digits(self)
    }
}

impl From<Digit> for DigitSet {
    fn from(digit: Digit) -> DigitSet {
        DigitSet(1 << digit.index())
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> DigitSet {
        digits.into_iter().fold(DigitSet::EMPTY, |set, digit| set | digit)
    }
}

/// Union, intersection and difference, with another set or with one digit.
macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<DigitSet>> $Op<T> for DigitSet {
            type Output = DigitSet;
            fn $op(self, other: T) -> DigitSet {
                let ($a, $b) = (self.0, other.into().0);
                DigitSet($bits)
            }
        }
        impl<T: Into<DigitSet>> $Assign<T> for DigitSet {
            fn $assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// The digits up to 16 that the set lacks. Meet it with [`Rules::digits`](super::Rules::digits) for a smaller board.
impl Not for DigitSet {
    type Output = DigitSet;
    fn not(self) -> DigitSet {
        DigitSet(!self.0)
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().enumerate().try_for_each(|(i, digit)| write!(f, "{}{digit}", if i == 0 { "" } else { ", " }))
    }
}

prints!(Debug for DigitSet, |set| format_args!("{{{set}}}"));

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{digit, digits};

    #[test]
    fn only_1_to_16_are_digits() {
        let accepted: Vec<u8> = (0..=255).filter_map(Digit::new).map(Digit::get).collect();
        assert!(accepted.into_iter().eq(1..=16) && Digit::classic().map(Digit::get).eq(1..=9));
    }

    #[test]
    fn a_set_knows_its_size_and_members() {
        let set = digits("169");
        assert_eq!((set.len(), set.first(), set.bits()), (3, Some(digit(1)), 0b1_0010_0001));
        assert!(set.contains(digit(6)) && !set.contains(digit(7)));
        assert!(DigitSet::EMPTY.is_empty() && !set.is_empty());
    }

    #[test]
    fn sets_join_meet_subtract_and_invert() {
        assert_eq!(digits("12") | digits("23"), digits("123"));
        assert_eq!(digits("12") & digits("23"), digits("2"));
        assert_eq!(digits("12") - digit(2), digits("1"));
        assert_eq!(!digits("1234"), DigitSet::up_to(16) - DigitSet::up_to(4));
    }

    #[test]
    fn the_subsets_with_a_sum_are_those_that_trying_every_subset_finds() {
        let set = DigitSet::up_to(12) - digit(3);
        let total = |subset: DigitSet| subset.into_iter().map(|digit| usize::from(digit.get())).sum::<usize>();
        let subsets = (0..1 << 12).map(DigitSet::from_bits).filter(|&subset| subset & set == subset);
        for (count, sum) in [(0, 0), (0, 1), (1, 3), (2, 23), (4, 20), (11, 75), (12, 78)] {
            let mut found = Vec::from_iter(set.subsets_with_sum(count, sum));
            assert!(found.is_sorted_by(|a, b| a.iter().lt(b.iter())));
            found.sort_by_key(|subset| subset.bits());
            assert!(subsets.clone().filter(|&subset| subset.len() == count && total(subset) == sum).eq(found));
        }
    }

    #[test]
    fn a_set_prints_ascending_with_commas() {
        assert_eq!(digits("916").to_string(), "1, 6, 9");
        assert_eq!(format!("{:?}", DigitSet::EMPTY), "{}");
    }
}

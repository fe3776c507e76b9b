//! How much room a board's tables have. The patterns are compiled once for each [`Size`].

use std::fmt::Debug;
use std::ops::{Index, IndexMut};

pub(crate) trait Size: Copy + Eq + Debug + 'static {
    /// Whether the rules are known to be the classic ones, so that the side is a constant and the sweep applies.
    const IS_CLASSIC: bool;
    const NO_BITS: Self::Bits;
    /// A bit for each cell.
    type Bits: Table<u128>;
    /// An entry for each digit, or for each cell of a house.
    type PerDigit<T: Copy + Eq + Debug>: Table<T>;
    type PerCell<T: Copy + Eq + Debug>: Table<T>;
    type PerHouse<T: Copy + Eq + Debug>: Table<T>;
}

/// The classic rules and no more, for Explainer's ladder.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Classic;

/// Room for any rules, the classic ones included.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct AnySize;

impl Size for Classic {
    const IS_CLASSIC: bool = true;
    const NO_BITS: [u128; 1] = [0];
    type Bits = [u128; 1];
    type PerDigit<T: Copy + Eq + Debug> = [T; 9];
    type PerCell<T: Copy + Eq + Debug> = [T; 81];
    type PerHouse<T: Copy + Eq + Debug> = [T; 27];
}

impl Size for AnySize {
    const IS_CLASSIC: bool = false;
    const NO_BITS: [u128; 2] = [0; 2];
    type Bits = [u128; 2];
    type PerDigit<T: Copy + Eq + Debug> = [T; 16];
    type PerCell<T: Copy + Eq + Debug> = [T; 256];
    type PerHouse<T: Copy + Eq + Debug> = [T; 64];
}

/// An array, of a length that a [`Size`] has chosen.
pub(crate) trait Table<T>: Copy + Eq + Debug + Index<usize, Output = T> + IndexMut<usize> + AsRef<[T]> {
    const LEN: usize;
    fn from_fn(entry: impl FnMut(usize) -> T) -> Self;
    fn filled(entry: T) -> Self;
}

impl<T: Copy + Eq + Debug, const N: usize> Table<T> for [T; N] {
    const LEN: usize = N;

    #[inline(always)]
    fn from_fn(entry: impl FnMut(usize) -> T) -> [T; N] {
        std::array::from_fn(entry)
    }

    #[inline(always)]
    fn filled(entry: T) -> [T; N] {
        [entry; N]
    }
}

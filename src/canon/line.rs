//! A row of nine in one vector, and the sorting of columns that are still free to move.
//!
//! Each stack takes four bytes, and the first cell has the highest. So rows compare as numbers do:
//!
//! ```text
//! byte    15 14 13 12 | 11 10  9  8 |  7  6  5  4 |  3  2  1  0
//! column   -  -  -  - |  -  0  1  2 |  -  3  4  5 |  -  6  7  8
//! ```

use fearless_simd::{prelude::*, u8x16};

/// The byte of each column.
pub(super) const BYTES: [usize; 9] = [10, 9, 8, 6, 5, 4, 2, 1, 0];

/// As a shuffle, this moves nothing.
pub(super) const IN_PLACE: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// A byte that no column uses. In a row's values it is 0.
const SPARE: u8 = 15;

const LOW_NIBBLES: u128 = u128::MAX / 0xff * 0x0f;

#[inline(always)]
pub(super) fn number<S: Simd>(line: u8x16<S>) -> u128 {
    u128::from_le_bytes(line.into())
}

#[inline(always)]
pub(super) fn vector<S: Simd>(simd: S, line: u128) -> u8x16<S> {
    u8x16::simd_from(simd, line.to_le_bytes())
}

/// `table[index]`, for each index.
#[inline(always)]
pub(super) fn look_up<S: Simd>(table: u8x16<S>, indices: u8x16<S>) -> u8x16<S> {
    table.swizzle_dyn_within_blocks(indices)
}

/// Nine values, each in its column's byte. The other bytes hold `rest`.
pub(super) const fn spread(values: [u8; 9], rest: u8) -> [u8; 16] {
    let (mut line, mut column) = ([rest; 16], 0);
    while column < 9 {
        line[BYTES[column]] = values[column];
        column += 1;
    }
    line
}

/// The shuffle that takes a row from reading order to the columns given.
pub(super) const fn arranging(columns: [u8; 9]) -> [u8; 16] {
    spread(columns, SPARE)
}

/// The shuffle that takes a row back to reading order.
pub(super) const READING_ORDER: [u8; 16] = [10, 9, 8, 6, 5, 4, 2, 1, 0, 15, 15, 15, 15, 15, 15, 15];

/// Two neighbours that may change places: columns of a stack, or stacks.
#[derive(Clone, Copy)]
pub(super) struct Swap(u32);

/// For each bit of [`Ties`], the shuffle that swaps those neighbours.
static SWAPS: [[u8; 16]; 18] = {
    let (mut swaps, mut bit) = ([IN_PLACE; 18], 0);
    while bit < 18 {
        let (first, width) = if bit < 16 { (bit % 12, 1) } else { (4 * (bit - 16), 4) };
        let mut byte = first;
        while byte < first + width {
            (swaps[bit][byte], swaps[bit][byte + width]) = ((byte + width) as u8, byte as u8);
            byte += 1;
        }
        bit += 1;
    }
    swaps
};

impl Swap {
    #[inline(always)]
    pub fn apply<S: Simd>(self, line: u8x16<S>) -> u8x16<S> {
        look_up(line, u8x16::simd_from(line.simd, SWAPS[self.0 as usize]))
    }

    /// The swap that shares a column or a stack with this one, and comes before it among the ties.
    #[inline(always)]
    pub fn overlapped_in(self, ties: Ties) -> Option<Swap> {
        (ties.0 << 1 >> self.0 & 1 != 0).then(|| Swap(self.0 - 1))
    }
}

/// The neighbours that have been equal in every row so far, so that either may come first.
/// Bit `b` ties byte `b` to the next. Bits 16 and 17 tie a stack to the next.
#[derive(Clone, Copy)]
pub(super) struct Ties(u32);

impl Ties {
    pub const ALL: Ties = Ties(0x3_0333);
    pub const NONE: Ties = Ties(0);

    /// The ties that are left after this row.
    #[inline(always)]
    pub fn after<S: Simd>(self, row: u8x16<S>) -> Ties {
        let next_byte = u8x16::simd_from(row.simd, IN_PLACE) + 1;
        let columns = row.simd_eq(look_up(row, next_byte & 15)).to_bitmask() as u32;
        let [low, middle, high] = stacks(number(row));
        Ties(self.0 & (columns | u32::from(low == middle) << 16 | u32::from(middle == high) << 17))
    }

    /// The ties that are in this set and not in the other.
    #[inline(always)]
    pub fn without(self, other: Ties) -> Ties {
        Ties(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn swaps(mut self) -> impl Iterator<Item = Swap> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Swap(self.0.trailing_zeros()))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

#[inline(always)]
fn stacks(line: u128) -> [u32; 3] {
    [line as u32, (line >> 32) as u32, (line >> 64) as u32]
}

/// Sorts a row as far as the ties allow.
pub(super) struct Sorter<S: Simd> {
    /// Each byte's partner, when the lower and when the upper pair of a stack are compared. Untied, it is itself.
    partners: [u8x16<S>; 2],
    stack_ties: u32,
}

impl<S: Simd> Sorter<S> {
    #[inline(always)]
    pub fn new(simd: S, ties: Ties) -> Sorter<S> {
        let (lower, upper) = (ties.0 & 0x111, ties.0 & 0x222);
        Sorter { partners: [partners(simd, lower), partners(simd, upper)], stack_ties: ties.0 >> 16 }
    }

    /// The smallest order of the values, and the columns in that order.
    #[inline(always)]
    pub fn sort(&self, values: u8x16<S>, columns: u8x16<S>) -> (u128, u8x16<S>) {
        let simd = values.simd;
        // A column travels in the low half of its value's byte.
        let mut cells = values << 4 | columns;
        for partners in [self.partners[0], self.partners[1], self.partners[0]] {
            let other = look_up(cells, partners);
            let comes_first = partners.simd_lt(u8x16::simd_from(simd, IN_PLACE));
            cells = comes_first.select(cells.min(other), cells.max(other));
        }
        let mut line = number(cells);
        if self.stack_ties != 0 {
            line = self.sort_stacks(line);
            cells = vector(simd, line);
        }
        (line >> 4 & LOW_NIBBLES, cells & 15)
    }

    #[inline(always)]
    fn sort_stacks(&self, line: u128) -> u128 {
        let mut stacks = stacks(line);
        for i in [0, 1, 0] {
            let (later, earlier) = (stacks[i], stacks[i + 1]);
            let swap = (self.stack_ties >> i & 1 != 0) & (earlier & 0xf0f0f0 > later & 0xf0f0f0);
            (stacks[i], stacks[i + 1]) = std::hint::select_unpredictable(swap, (earlier, later), (later, earlier));
        }
        line >> 96 << 96 | u128::from(stacks[2]) << 64 | u128::from(stacks[1]) << 32 | u128::from(stacks[0])
    }
}

#[inline(always)]
fn partners<S: Simd>(simd: S, tied_to_next: u32) -> u8x16<S> {
    let place = u8x16::simd_from(simd, IN_PLACE);
    let lower = fearless_simd::mask8x16::from_bitmask(simd, u64::from(tied_to_next));
    let upper = fearless_simd::mask8x16::from_bitmask(simd, u64::from(tied_to_next << 1));
    lower.select(place + 1, upper.select(place - 1, place))
}

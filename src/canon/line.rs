//! A row of nine in one vector, and the sorting of columns that are still free to move.
//!
//! Each stack takes four bytes, and the first cell has the highest. So rows compare as numbers do:
//!
//! ```text
//! byte    15 14 13 12 | 11 10  9  8 |  7  6  5  4 |  3  2  1  0
//! column   -  -  -  - |  -  0  1  2 |  -  3  4  5 |  -  6  7  8
//! ```

use crate::bits::ones;
use fearless_simd::{mask8x16, prelude::*, u8x16, u32x4};

/// The byte of each column.
pub(super) const BYTES: [usize; 9] = [10, 9, 8, 6, 5, 4, 2, 1, 0];

/// The row 123456789.
pub(super) const ONE_TO_NINE: u128 = 0x00010203_00040506_00070809;

/// As a shuffle, this moves nothing.
pub(super) const IN_PLACE: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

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

/// The shuffle from reading order to this layout. Unused bytes come from byte 15, which is 0 in every line.
#[inline(always)]
pub(super) fn from_reading_order<S: Simd>(simd: S) -> u8x16<S> {
    vector(simd, 0x0f0f0f0f_0f000102_0f030405_0f060708)
}

#[inline(always)]
pub(super) fn in_reading_order<S: Simd>(row: u8x16<S>) -> u8x16<S> {
    look_up(row, vector(row.simd, 0x00_01_02_04_05_06_08_09_0a))
}

/// The shuffle that takes each stack's bytes from its own vector.
#[inline(always)]
pub(super) fn from_stacks<S: Simd>([left, middle, right]: [u8x16<S>; 3]) -> u8x16<S> {
    let simd = left.simd;
    let stacks = left & vector(simd, 0xffffff << 64) | middle & vector(simd, 0xffffff << 32);
    stacks | right & vector(simd, 0xffffff) | vector(simd, UNUSED)
}

/// The shuffle that takes each column's byte from its own vector.
#[inline(always)]
pub(super) fn from_columns<S: Simd>(columns: [u8x16<S>; 9]) -> u8x16<S> {
    let simd = columns[0].simd;
    let mut shuffle = vector(simd, UNUSED);
    for (column, byte) in columns.into_iter().zip(BYTES) {
        shuffle |= column & vector(simd, 0xff << (8 * byte));
    }
    shuffle
}

const UNUSED: u128 = 0x0f0f0f0f_0f000000_0f000000_0f000000;

/// For each cell, how many cells are chosen from the first one up to it.
#[inline(always)]
pub(super) fn running_count<S: Simd>(simd: S, chosen: mask8x16<S>) -> u8x16<S> {
    let zero = u8x16::splat(simd, 0);
    let mut count = chosen.select(zero + 1, zero);
    count += count.slide::<1>(zero);
    count += count.slide::<2>(zero);
    count += count.slide::<4>(zero);
    count + count.slide::<8>(zero)
}

/// Two neighbours that may change places: columns of a stack, or stacks. The number is their bit in [`Ties`].
#[derive(Clone, Copy)]
pub(super) struct Swap(usize);

/// The shuffle for each swap.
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
        look_up(line, u8x16::simd_from(line.simd, SWAPS[self.0]))
    }

    /// The swap that shares a column or a stack with this one, and comes before it among the ties.
    #[inline(always)]
    pub fn overlapped_in(self, ties: Ties) -> Option<Swap> {
        (ties.0 << 1 >> self.0 & 1 != 0).then(|| Swap(self.0 - 1))
    }
}

/// The neighbours that have been equal in every row so far, so that either may come first.
/// Bit `b` ties byte `b` to the next. Bits 16 and 17 tie a stack to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Ties(u32);

impl Ties {
    pub const ALL: Ties = Ties(0x3_0333);
    pub const NONE: Ties = Ties(0);

    /// The ties that are left after this row.
    #[inline(always)]
    pub fn after<S: Simd>(self, row: u8x16<S>) -> Ties {
        let columns = row.simd_eq(row.slide::<1>(row)).to_bitmask();
        let stacks: u32x4<S> = row.bitcast();
        Ties(self.0 & (columns | stacks.simd_eq(stacks.slide::<1>(stacks)).to_bitmask() << 16) as u32)
    }

    /// The ties that are in this set and not in the other.
    #[inline(always)]
    pub fn without(self, other: Ties) -> Ties {
        Ties(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn swaps(self) -> impl Iterator<Item = Swap> {
        ones(self.0).map(Swap)
    }
}

/// Sorts a row as far as the ties allow: three things take three comparisons of neighbours.
pub(super) struct Sorter<S: Simd> {
    /// Each byte's partner, when the lower and when the upper pair of a stack are compared. Untied, it is itself.
    partners: [u8x16<S>; 2],
    /// The same for whole stacks.
    stack_partners: [u8x16<S>; 2],
    ties: Ties,
}

impl<S: Simd> Sorter<S> {
    #[inline(always)]
    pub fn new(simd: S, ties: Ties) -> Sorter<S> {
        let (lower, upper) = (ties.0 & 0x111, ties.0 & 0x222);
        let [low, high] = [16, 17].map(|bit| if ties.0 >> bit & 1 != 0 { &SWAPS[bit] } else { &IN_PLACE });
        Sorter {
            partners: [partners(simd, lower), partners(simd, upper)],
            stack_partners: [u8x16::simd_from(simd, *low), u8x16::simd_from(simd, *high)],
            ties,
        }
    }

    /// The smallest order of the values, and the columns in that order.
    #[inline(always)]
    pub fn sort(&self, values: u8x16<S>, columns: u8x16<S>) -> (u8x16<S>, u8x16<S>) {
        if self.ties == Ties::NONE {
            return (values, columns);
        }
        let simd = values.simd;
        // A column travels in the low half of its value's byte.
        let mut cells = values << 4 | columns;
        for partners in [self.partners[0], self.partners[1], self.partners[0]] {
            let other = look_up(cells, partners);
            let comes_first = partners.simd_lt(u8x16::simd_from(simd, IN_PLACE));
            cells = comes_first.select(cells.min(other), cells.max(other));
        }
        if self.ties.0 >> 16 != 0 {
            cells = self.sort_stacks(cells);
        }
        (cells >> 4, cells & 15)
    }

    #[inline(always)]
    fn sort_stacks(&self, mut cells: u8x16<S>) -> u8x16<S> {
        for i in [0, 1, 0] {
            let other = look_up(cells, self.stack_partners[i]);
            let (own, others) = (stack_numbers(cells & 0xf0), stack_numbers(other & 0xf0));
            let comes_first = u32x4::simd_from(cells.simd, [0, 1, 2, 3]).simd_gt(i as u32);
            let is_in_order = own.simd_eq(comes_first.select(own.min(others), own.max(others)));
            cells = is_in_order.select(cells.bitcast::<u32x4<S>>(), other.bitcast()).bitcast();
        }
        cells
    }
}

/// Each stack as a number, with its first cell highest on a CPU of either byte order.
#[inline(always)]
fn stack_numbers<S: Simd>(line: u8x16<S>) -> u32x4<S> {
    const REVERSED: [u8; 16] = [3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12];
    if cfg!(target_endian = "big") { look_up(line, u8x16::simd_from(line.simd, REVERSED)) } else { line }.bitcast()
}

#[inline(always)]
fn partners<S: Simd>(simd: S, tied_to_next: u32) -> u8x16<S> {
    let place = u8x16::simd_from(simd, IN_PLACE);
    let lower = mask8x16::from_bitmask(simd, u64::from(tied_to_next));
    let upper = mask8x16::from_bitmask(simd, u64::from(tied_to_next << 1));
    lower.select(place + 1, upper.select(place - 1, place))
}

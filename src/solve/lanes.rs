//! Vectors with one search in each 16-bit lane, and the way in and out of them.

use crate::bits::ones;
use fearless_simd::{prelude::*, u8x16};

/// The lanes of the widest vector.
pub(super) const MAX_LANES: usize = 32;

/// As many words as the narrowest vector has.
pub(super) type Block = [u16; 8];

/// What one lane holds.
pub(super) type Words = [Block; 5];

/// The [`Words`] of every lane, one word in each vector.
pub(super) type Vectors<S> = [[<S as Simd>::u16s; 8]; 5];

/// The lanes that a level's vectors have.
#[inline(always)]
pub(super) const fn all_lanes<S: Simd>() -> LaneSet {
    LaneSet::MAX >> (MAX_LANES - S::u16s::LEN)
}

/// A vector with a set of digits in each lane.
pub(super) trait Digits<S: Simd>: SimdInt<S, Element = u16> {}

impl<S: Simd, V: SimdInt<S, Element = u16>> Digits<S> for V {}

/// A set of digits without its lowest, in every lane.
#[inline(always)]
pub(super) fn but_lowest<S: Simd, V: Digits<S>>(digits: V) -> V {
    digits & (digits - 1)
}

/// `array::from_fn`, unrolled, so that indices are constants and no closure loses the caller's CPU features.
macro_rules! each {
    ($i:ident < 2 => $e:expr) => { each!(@ $i, $e, 0 1) };
    ($i:ident < 3 => $e:expr) => { each!(@ $i, $e, 0 1 2) };
    ($i:ident < 5 => $e:expr) => { each!(@ $i, $e, 0 1 2 3 4) };
    ($i:ident < 6 => $e:expr) => { each!(@ $i, $e, 0 1 2 3 4 5) };
    ($i:ident < 8 => $e:expr) => { each!(@ $i, $e, 0 1 2 3 4 5 6 7) };
    ($i:ident < 9 => $e:expr) => { each!(@ $i, $e, 0 1 2 3 4 5 6 7 8) };
    (@ $i:ident, $e:expr, $($n:literal)*) => { [$({ let $i: usize = $n; $e }),*] };
}
pub(super) use each;

/// A bit for each lane.
pub(super) type LaneSet = u32;

/// The lanes in which the mask is true.
#[inline(always)]
pub(super) fn lanes_where<S: Simd>(mask: S::mask16s) -> LaneSet {
    mask.to_bitmask() as LaneSet
}

/// The set's lanes, ascending.
#[inline(always)]
pub(super) fn lanes_in(set: LaneSet) -> impl Iterator<Item = usize> {
    // The remainder changes nothing, but spares a bounds check wherever a lane is an index.
    ones(set).map(|lane| lane % MAX_LANES)
}

/// Where words wait on their way into or out of vectors.
///
/// Moving one lane word by word is slower than transposing all lanes at once, so single lanes are read and
/// written here, a block at a time.
#[repr(align(64))]
pub(super) struct Dock<const BLOCKS: usize = 5>([[Block; MAX_LANES]; BLOCKS]);

/// Where the transposition leaves a lane.
#[inline(always)]
fn berth<S: Simd>(lane: usize) -> usize {
    (lane % 8 * (S::u16s::LEN / 8) + lane / 8) % MAX_LANES
}

impl<const BLOCKS: usize> Dock<BLOCKS> {
    pub(super) const EMPTY: Self = Dock([[[0; 8]; MAX_LANES]; BLOCKS]);

    /// A lane's blocks, in order.
    #[inline(always)]
    pub(super) fn blocks<S: Simd>(&mut self, lane: usize) -> impl Iterator<Item = &mut Block> {
        self.0.iter_mut().map(move |blocks| &mut blocks[berth::<S>(lane)])
    }

    #[inline(always)]
    pub(super) fn block_mut<S: Simd>(&mut self, lane: usize, block: usize) -> &mut Block {
        &mut self.0[block][berth::<S>(lane)]
    }

    /// One block of every lane, as vectors.
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, block: usize) -> [S::u16s; 8] {
        let (words, width) = (self.0[block].as_flattened(), S::u16s::LEN);
        transpose(simd, each!(i < 8 => S::u16s::from_slice(simd, &words[i * width..][..width])))
    }

    /// Copies the given lanes into the vectors, and leaves the others as they are.
    #[inline(always)]
    pub(super) fn load_lanes<S: Simd>(&self, simd: S, lanes: LaneSet, vectors: &mut [[S::u16s; 8]]) {
        let chosen = S::mask16s::from_bitmask(simd, lanes.into());
        for (block, vectors) in vectors.iter_mut().enumerate() {
            let new = self.load(simd, block);
            each!(i < 8 => vectors[i] = chosen.select(new[i], vectors[i]));
        }
    }

    /// Overwrites every lane.
    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, simd: S, vectors: &[[S::u16s; 8]]) {
        for (blocks, vectors) in self.0.iter_mut().zip(vectors) {
            let (words, width, rows) = (blocks.as_flattened_mut(), S::u16s::LEN, transpose(simd, *vectors));
            each!(i < 8 => rows[i].store_slice(&mut words[i * width..][..width]));
        }
    }
}

impl Dock {
    /// A lane's blocks. Copying them one by one is faster than gathering them first.
    #[inline(always)]
    pub(super) fn lane<S: Simd>(&self, lane: usize) -> [&Block; 5] {
        each!(block < 5 => &self.0[block][berth::<S>(lane)])
    }

    #[inline(always)]
    pub(super) fn set_lane<S: Simd>(&mut self, lane: usize, blocks: [&Block; 5]) {
        each!(block < 5 => *self.block_mut::<S>(lane, block) = *blocks[block]);
    }
}

/// Transposes each 8 by 8 square of words. Staying inside 128 bits keeps every shuffle a cheap one.
#[inline(always)]
fn transpose<S: Simd>(simd: S, rows: [S::u16s; 8]) -> [S::u16s; 8] {
    shuffle(simd, shuffle(simd, shuffle(simd, rows)))
}

#[inline(always)]
fn shuffle<S: Simd>(simd: S, rows: [S::u16s; 8]) -> [S::u16s; 8] {
    each!(i < 8 => zip(simd, rows[i / 2], rows[i / 2 + 4], i % 2))
}

/// Interleaves the low (0) or high (1) half of each block of `a` with that of `b`.
#[inline(always)]
fn zip<S: Simd>(simd: S, a: S::u16s, b: S::u16s, half: usize) -> S::u16s {
    if S::u16s::LEN == 8 {
        return if half == 0 { a.zip_low(b) } else { a.zip_high(b) };
    }
    // The compiler folds all this into one instruction, which `fearless_simd` has no name for.
    let doubled = S::u8s::block_splat(u8x16::load_array(simd, [0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7]));
    let [a, b] = each!(i < 2 => [a, b][i].swizzle_dyn_within_blocks(doubled + 8 * half as u8));
    S::mask16s::from_bitmask(simd, 0x5555_5555).select(a, b)
}

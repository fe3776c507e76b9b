//! The other sides of guesses, waiting to be searched.

use super::lanes::{Block, LaneSet, MAX_LANES, Words, each, lanes_in};
use fearless_simd::prelude::*;

/// Each lane's stack of the branches that it has not taken yet.
#[derive(Default)]
pub(super) struct Branches<T = Words> {
    /// One row of lanes for each depth, added as needed. A guess settles something, so 255 rows are enough.
    boards: Vec<T>,
    bottoms: [u8; MAX_LANES],
    tops: [u8; MAX_LANES],
    /// The lanes whose stacks are not empty.
    lanes: LaneSet,
    last_victim: u32,
}

impl Branches {
    #[inline(always)]
    pub(super) fn push<S: Simd>(&mut self, lane: usize, board: [&Block; 5]) {
        let slot = self.grow::<S>(lane);
        each!(block < 5 => slot[block] = *board[block]);
    }
}

impl<T: Clone + Default> Branches<T> {
    /// The lanes that have a branch.
    #[inline(always)]
    pub(super) fn lanes(&self) -> LaneSet {
        self.lanes
    }

    /// Adds a branch to a lane's stack, for the caller to overwrite.
    #[inline(always)]
    pub(super) fn grow<S: Simd>(&mut self, lane: usize) -> &mut T {
        let row = usize::from(self.tops[lane]) * S::u16s::LEN;
        if row >= self.boards.len() {
            self.boards.resize(row + S::u16s::LEN, T::default());
        }
        self.tops[lane] += 1;
        self.lanes |= 1 << lane;
        &mut self.boards[row + lane]
    }

    /// A lane's newest branch, if it has any.
    #[inline(always)]
    pub(super) fn newest<S: Simd>(&self, lane: usize) -> Option<&T> {
        (self.lanes >> lane & 1 != 0).then(|| &self.boards[usize::from(self.tops[lane] - 1) * S::u16s::LEN + lane])
    }

    /// Takes a lane's newest branch.
    #[inline(always)]
    pub(super) fn pop<S: Simd>(&mut self, lane: usize) -> &T {
        self.tops[lane] -= 1;
        self.take::<S>(lane, self.tops[lane])
    }

    /// Takes a lane's oldest branch, which has the most work in it.
    #[inline(always)]
    pub(super) fn steal<S: Simd>(&mut self, lane: usize) -> &T {
        self.bottoms[lane] += 1;
        self.take::<S>(lane, self.bottoms[lane] - 1)
    }

    #[inline(always)]
    fn take<S: Simd>(&mut self, lane: usize, depth: u8) -> &T {
        // An emptied stack starts again at depth 0. Whether it is empty is too hard to predict for a branch.
        let emptied = self.bottoms[lane] == self.tops[lane];
        let kept = u8::from(emptied).wrapping_sub(1);
        self.bottoms[lane] &= kept;
        self.tops[lane] &= kept;
        self.lanes ^= LaneSet::from(emptied) << lane;
        &self.boards[usize::from(depth) * S::u16s::LEN + lane]
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, lane: usize) {
        (self.bottoms[lane], self.tops[lane]) = (0, 0);
        self.lanes &= !(1 << lane);
    }

    /// A lane that has a branch to spare. They take turns, so that every puzzle gets help.
    #[inline(always)]
    pub(super) fn next_victim(&mut self) -> Option<usize> {
        let from = self.last_victim + 1;
        let step = lanes_in(self.lanes.rotate_right(from)).next()?;
        self.last_victim = (from + step as u32) % LaneSet::BITS;
        Some(self.last_victim as usize)
    }
}

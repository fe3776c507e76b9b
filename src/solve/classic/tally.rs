//! The solutions found so far.

use super::convert::to_values;
use crate::Grid;
use crate::solve::lanes::{Block, Dock, MAX_LANES};
use fearless_simd::prelude::*;

/// Takes the index of a puzzle, and one of its solutions.
pub(super) type Show<'a> = &'a mut dyn FnMut(usize, Grid);

pub(super) struct Tally<'a> {
    counts: &'a mut [u64],
    limit: u64,
    /// How many of each puzzle's solutions to show.
    shown: u64,
    show: Show<'a>,
    /// Solved boards wait here until there is a vector's worth to turn into grids.
    solved: Dock,
    owners: [usize; MAX_LANES],
    held: usize,
}

impl<'a> Tally<'a> {
    #[inline(always)]
    pub(super) fn new(counts: &'a mut [u64], limit: u64, shown: u64, show: Show<'a>) -> Tally<'a> {
        Tally { counts, limit, shown: shown.min(limit), show, solved: Dock::EMPTY, owners: [0; _], held: 0 }
    }

    /// Records a solution, and tells whether its puzzle needs no more.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, puzzle: usize, board: [&Block; 5]) -> bool {
        let before = self.counts[puzzle];
        let after = before + u64::from(before < self.limit);
        self.counts[puzzle] = after;
        if before < self.shown {
            self.solved.set_lane::<S>(self.held, board);
            self.owners[self.held] = puzzle;
            self.held += 1;
            if self.held == S::u16s::LEN {
                self.flush(simd);
            }
        }
        after == self.limit
    }

    /// Shows the solutions that are waiting.
    #[inline(always)]
    pub(super) fn flush<S: Simd>(&mut self, simd: S) {
        let held = std::mem::take(&mut self.held);
        if held > 0 {
            let values = &mut [[0; 81]; MAX_LANES][..held];
            to_values(simd, &mut self.solved, values);
            self.owners.iter().zip(values).for_each(|(&owner, values)| (self.show)(owner, Grid::from_values(*values)));
        }
    }
}

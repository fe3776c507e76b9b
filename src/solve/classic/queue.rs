//! The puzzles that no lane has started.

use super::board::avoiding;
use super::convert::{Grids, to_boards};
use super::narrow::sweep;
use crate::solve::branches::Branches;
use crate::solve::lanes::Dock;
use crate::{Cell, Grid};
use fearless_simd::prelude::*;
use std::ops::Range;

/// What to search.
#[derive(Clone, Copy)]
pub(in crate::solve) enum Puzzles<'a> {
    /// Grids, as they are.
    Plain(&'a [Grid]),
    /// Grids in which one cell must hold another digit than it does.
    Differing(&'a [(Grid, Cell)]),
}

impl Puzzles<'_> {
    pub(super) fn len(self) -> usize {
        match self {
            Puzzles::Plain(grids) => grids.len(),
            Puzzles::Differing(questions) => questions.len(),
        }
    }
}

pub(super) struct Queue<'a> {
    puzzles: Puzzles<'a>,
    waiting: Range<usize>,
    /// The boards of the next few puzzles.
    ready: Dock,
}

impl Queue<'_> {
    #[inline(always)]
    pub(super) fn new(puzzles: Puzzles) -> Queue {
        Queue { puzzles, waiting: 0..puzzles.len(), ready: Dock::EMPTY }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.waiting.len()
    }

    /// Puts the next puzzle in a lane of the dock, and returns its index. May pass over some that have no solution.
    #[inline(always)]
    pub(super) fn deal<S: Simd>(
        &mut self,
        simd: S,
        lane: usize,
        dock: &mut Dock,
        branches: &mut Branches,
    ) -> Option<usize> {
        loop {
            let puzzle = self.waiting.next()?;
            if puzzle % S::u16s::LEN == 0 {
                self.prepare(simd, puzzle..self.waiting.end.min(puzzle + S::u16s::LEN));
            }
            let board = self.ready.lane::<S>(puzzle % S::u16s::LEN);
            let barred = match self.puzzles {
                Puzzles::Plain(_) => None,
                Puzzles::Differing(questions) => {
                    let (grid, cell) = &questions[puzzle];
                    grid.get(*cell).map(|digit| (*cell, digit))
                }
            };
            let Some((cell, digit)) = barred else {
                dock.set_lane::<S>(lane, board);
                return Some(puzzle);
            };
            match &avoiding(simd, board, cell, digit) {
                [(_, false), (_, false)] => continue,
                [(first, true), (second, true)] => {
                    dock.set_lane::<S>(lane, first.each_ref());
                    branches.push::<S>(lane, second.each_ref());
                }
                [(only, true), _] | [_, (only, true)] => dock.set_lane::<S>(lane, only.each_ref()),
            }
            return Some(puzzle);
        }
    }

    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, next: Range<usize>) {
        let mut grids = Grids::new(&mut self.ready);
        match self.puzzles {
            Puzzles::Plain(puzzles) => {
                for (lane, grid) in puzzles[next].iter().enumerate() {
                    grids.set(simd, lane, grid);
                }
            }
            Puzzles::Differing(questions) => {
                for (lane, (grid, cell)) in questions[next].iter().enumerate() {
                    grids.set(simd, lane, grid);
                    grids.blank::<S>(lane, *cell);
                }
            }
        }
        let mut boards = to_boards(simd, &grids);
        // Every puzzle needs a first sweep, and it costs least here. A fault stays for the next sweep to find.
        sweep(simd, &mut boards);
        self.ready.store(simd, &boards);
    }
}

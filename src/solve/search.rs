//! The search: keeps every lane at work on a puzzle, or on a branch of one.

use super::board::{self, Grids};
use super::guess::judge;
use super::lanes::{Dock, MAX_LANES, Vectors, Words, each, lanes_in};
use super::narrow::sweep;
use crate::{Cell, DigitSet, Grid};
use fearless_simd::{Level, dispatch, prelude::*};
use std::ops::Range;

/// What to search.
#[derive(Clone, Copy)]
pub(super) enum Puzzles<'a> {
    /// Grids, as they are.
    Plain(&'a [Grid]),
    /// Grids in which one cell must hold another digit than it does.
    Differing(&'a [(Grid, Cell)]),
}

/// Counts each puzzle's solutions up to `limit`, and shows the first `shown` of them to `show`, with the
/// puzzle's index. Which ones come first depends on the level and on the other puzzles.
pub(super) fn search(
    level: Level,
    puzzles: Puzzles,
    limit: u64,
    shown: u64,
    show: &mut dyn FnMut(usize, &Grid),
) -> Vec<u64> {
    let mut counts = match puzzles {
        Puzzles::Plain(grids) => vec![0; grids.len()],
        Puzzles::Differing(questions) => vec![0; questions.len()],
    };
    if limit > 0 {
        let mut queue = Queue { puzzles, ready: Grids::EMPTY, waiting: 0..counts.len() };
        let mut tally =
            Tally { counts: &mut counts, limit, shown, show, solved: Grids::EMPTY, owners: [0; _], held: 0 };
        dispatch!(level, simd => run(simd, &mut queue, &mut tally));
    }
    counts
}

#[inline(always)]
fn run<S: Simd>(simd: S, queue: &mut Queue, tally: &mut Tally) {
    let all = u32::MAX >> (MAX_LANES - S::u16s::LEN);
    let mut boards: Vectors<S> = [[S::u16s::splat(simd, 0); 8]; 5];
    let (mut dock, mut branches) = (Dock::EMPTY, Branches::default());
    let mut owners = [0; MAX_LANES];
    let mut idle = all;
    loop {
        let hungry = idle;
        for lane in lanes_in(idle & branches.lanes) {
            idle ^= 1 << lane;
            dock.set::<S>(lane, branches.pop::<S>(lane));
        }
        for lane in lanes_in(idle) {
            if let Some(puzzle) = queue.start(simd, lane, &mut dock, &mut branches) {
                owners[lane] = puzzle;
            } else if let Some(victim) = branches.next_victim() {
                owners[lane] = owners[victim];
                dock.set::<S>(lane, branches.steal::<S>(victim));
            } else {
                break;
            }
            idle ^= 1 << lane;
        }
        if idle == all {
            return tally.flush(simd);
        }
        if hungry != idle {
            let fed = S::mask16s::from_bitmask(simd, hungry.into());
            for (block, vectors) in boards.iter_mut().enumerate() {
                let new = dock.load(simd, block);
                each!(i < 8 => vectors[i] = fed.select(new[i], vectors[i]));
            }
        }

        let live = all & !idle & !sweep(simd, &mut boards);
        let verdicts = judge(simd, &mut boards, &mut dock, live, STALL);
        idle = all & (verdicts.dead | verdicts.solved);
        for lane in lanes_in(verdicts.split) {
            branches.push::<S>(lane, &dock.get::<S>(lane));
        }
        for lane in lanes_in(verdicts.solved) {
            if tally.add(simd, owners[lane], &dock.get::<S>(lane)) {
                let helpers = if queue.waiting.is_empty() { all } else { 1 << lane };
                for helper in lanes_in(helpers).filter(|&helper| owners[helper] == owners[lane]) {
                    branches.clear(helper);
                    idle |= 1 << helper;
                }
            }
        }
    }
}

/// The puzzles that no lane has started. They become boards a vector's worth at a time.
struct Queue<'a> {
    puzzles: Puzzles<'a>,
    ready: Grids,
    waiting: Range<usize>,
}

impl Queue<'_> {
    /// Gives the next puzzle to a lane, and returns its index.
    #[inline(always)]
    fn start<S: Simd>(&mut self, simd: S, lane: usize, dock: &mut Dock, branches: &mut Branches) -> Option<usize> {
        let puzzle = self.waiting.next()?;
        if puzzle % S::u16s::LEN == 0 {
            self.prepare(simd, puzzle);
        }
        let board = self.ready.dock.get::<S>(puzzle % S::u16s::LEN);
        match self.puzzles {
            Puzzles::Plain(_) => dock.set::<S>(lane, &board),
            Puzzles::Differing(questions) => {
                let (grid, cell) = &questions[puzzle];
                let [first, second] =
                    board::avoiding(&board, *cell, grid.get(*cell).map_or(DigitSet::EMPTY, Into::into));
                dock.set::<S>(lane, &first);
                branches.push::<S>(lane, &second);
            }
        }
        Some(puzzle)
    }

    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, first: usize) {
        for (lane, puzzle) in (first..self.waiting.end).take(S::u16s::LEN).enumerate() {
            match self.puzzles {
                Puzzles::Plain(grids) => self.ready.set::<S>(lane, &grids[puzzle]),
                Puzzles::Differing(questions) => {
                    let (mut grid, cell) = questions[puzzle];
                    grid.set(cell, None);
                    self.ready.set::<S>(lane, &grid);
                }
            }
        }
        board::to_boards(simd, &mut self.ready);
    }
}

/// Each lane's stack of the branches that it has not taken yet.
#[derive(Default)]
struct Branches {
    /// One row of lanes for each depth, added as needed. A guess settles a digit in a chute, so 55 rows are enough.
    boards: Vec<Words>,
    bottoms: [u8; MAX_LANES],
    tops: [u8; MAX_LANES],
    /// The lanes whose stacks are not empty.
    lanes: u32,
    last_victim: u32,
}

impl Branches {
    #[inline(always)]
    fn push<S: Simd>(&mut self, lane: usize, board: &Words) {
        let row = usize::from(self.tops[lane]) * S::u16s::LEN;
        if row >= self.boards.len() {
            self.boards.resize(row + S::u16s::LEN, Words::default());
        }
        self.boards[row + lane] = *board;
        self.tops[lane] += 1;
        self.lanes |= 1 << lane;
    }

    /// Takes a lane's newest branch.
    #[inline(always)]
    fn pop<S: Simd>(&mut self, lane: usize) -> &Words {
        self.tops[lane] -= 1;
        self.take::<S>(lane, self.tops[lane])
    }

    /// Takes a lane's oldest branch, which has the most work in it.
    #[inline(always)]
    fn steal<S: Simd>(&mut self, lane: usize) -> &Words {
        self.bottoms[lane] += 1;
        self.take::<S>(lane, self.bottoms[lane] - 1)
    }

    #[inline(always)]
    fn take<S: Simd>(&mut self, lane: usize, depth: u8) -> &Words {
        let emptied = self.bottoms[lane] == self.tops[lane];
        let kept = u8::from(emptied).wrapping_sub(1);
        self.bottoms[lane] &= kept;
        self.tops[lane] &= kept;
        self.lanes ^= u32::from(emptied) << lane;
        &self.boards[usize::from(depth) * S::u16s::LEN + lane]
    }

    #[inline(always)]
    fn clear(&mut self, lane: usize) {
        (self.bottoms[lane], self.tops[lane]) = (0, 0);
        self.lanes &= !(1 << lane);
    }

    /// A lane that has a branch to spare. They take turns, so that every puzzle gets help.
    #[inline(always)]
    fn next_victim(&mut self) -> Option<usize> {
        let from = self.last_victim + 1;
        let step = lanes_in(self.lanes.rotate_right(from)).next()?;
        self.last_victim = (from + step as u32) % u32::BITS;
        Some(self.last_victim as usize)
    }
}

/// The solutions so far. Those to be shown become grids a vector's worth at a time.
struct Tally<'a> {
    counts: &'a mut [u64],
    limit: u64,
    shown: u64,
    show: &'a mut dyn FnMut(usize, &Grid),
    solved: Grids,
    owners: [usize; MAX_LANES],
    held: usize,
}

impl Tally<'_> {
    /// Records a solution, and tells whether its puzzle needs no more.
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, puzzle: usize, board: &Words) -> bool {
        let before = self.counts[puzzle];
        self.counts[puzzle] += u64::from(before < self.limit);
        if before < self.shown {
            self.solved.dock.set::<S>(self.held, board);
            self.owners[self.held] = puzzle;
            self.held += 1;
            if self.held == S::u16s::LEN {
                self.flush(simd);
            }
        }
        self.counts[puzzle] == self.limit
    }

    #[inline(always)]
    fn flush<S: Simd>(&mut self, simd: S) {
        if self.held > 0 {
            board::to_grids(simd, &mut self.solved);
        }
        for lane in 0..std::mem::take(&mut self.held) {
            (self.show)(self.owners[lane], &self.solved.get::<S>(lane));
        }
    }
}
const STALL: u16 = 0;

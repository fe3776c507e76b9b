//! The search: keeps every lane at work on a puzzle, or on a branch of one.

use super::guess::{focus, judge};
use super::narrow::sweep;
use super::queue::{Puzzles, Queue};
use super::tally::{Show, Tally};
use crate::solve::branches::Branches;
use crate::solve::lanes::{Dock, LaneSet, MAX_LANES, Vectors, all_lanes, lanes_in};
use fearless_simd::{Level, dispatch, prelude::*};

/// Counts each puzzle's solutions up to `limit`, and gives the first `shown` of them to `show`, with the
/// puzzle's index. Which ones come first depends on the level and on the other puzzles.
pub(in crate::solve) fn search(level: Level, puzzles: Puzzles, limit: u64, shown: u64, show: Show) -> Vec<u64> {
    let mut counts = vec![0; puzzles.len()];
    if limit > 0 {
        let (mut queue, mut tally) = (Queue::new(puzzles), Tally::new(&mut counts, limit, shown, show));
        dispatch!(level, simd => run(simd, &mut queue, &mut tally));
    }
    counts
}

#[inline(always)]
fn run<S: Simd>(simd: S, queue: &mut Queue, tally: &mut Tally) {
    let all = all_lanes::<S>();
    let [mut boards, mut rest]: [Vectors<S>; 2] = [[[S::u16s::splat(simd, 0); 8]; 5]; 2];
    let mut crew = Crew { idle: all, owners: [0; _], branches: Branches::default(), dock: Dock::EMPTY };
    let mut fruitless = 0;
    loop {
        let waiting = queue.len();
        let fed = crew.feed(simd, queue);
        if crew.idle == all {
            return tally.flush(simd);
        }
        if fed != 0 {
            crew.dock.load_lanes(simd, fed, &mut boards);
        }
        let live = all & !crew.idle & !sweep(simd, &mut boards);
        let verdicts = judge(simd, &mut boards, &mut rest, live, focus(fruitless));
        fruitless = if verdicts.solved != 0 || queue.len() < waiting { 0 } else { fruitless + S::u16s::LEN as u64 };
        crew.idle = all & (verdicts.dead | verdicts.solved);
        if verdicts.split | verdicts.solved != 0 {
            crew.dock.store(simd, &rest);
        }
        for lane in lanes_in(verdicts.split) {
            crew.branches.push::<S>(lane, crew.dock.lane::<S>(lane));
        }
        for lane in lanes_in(verdicts.solved) {
            if tally.add(simd, crew.owners[lane], crew.dock.lane::<S>(lane)) {
                // Lanes share puzzles only once the queue is empty.
                crew.call_off(crew.owners[lane], if queue.len() == 0 { all } else { 1 << lane });
            }
        }
    }
}

/// What the lanes are working on.
struct Crew {
    idle: LaneSet,
    /// Each lane's puzzle.
    owners: [usize; MAX_LANES],
    branches: Branches,
    dock: Dock,
}

impl Crew {
    /// Docks a board for each idle lane: a branch of its own, else a new puzzle, else another lane's branch.
    /// Returns the lanes that got one.
    #[inline(always)]
    fn feed<S: Simd>(&mut self, simd: S, queue: &mut Queue) -> LaneSet {
        let mut fed = self.idle & self.branches.lanes();
        for lane in lanes_in(fed) {
            self.dock.set_lane::<S>(lane, self.branches.pop::<S>(lane).each_ref());
        }
        for lane in lanes_in(self.idle ^ fed) {
            if let Some(puzzle) = queue.deal(simd, lane, &mut self.dock, &mut self.branches) {
                self.owners[lane] = puzzle;
            } else if let Some(victim) = self.branches.next_victim() {
                self.owners[lane] = self.owners[victim];
                self.dock.set_lane::<S>(lane, self.branches.steal::<S>(victim).each_ref());
            } else {
                break;
            }
            fed |= 1 << lane;
        }
        self.idle ^= fed;
        fed
    }

    /// Stops those of the lanes that are working on the puzzle.
    #[inline(always)]
    fn call_off(&mut self, puzzle: usize, lanes: LaneSet) {
        for lane in lanes_in(lanes) {
            if self.owners[lane] == puzzle {
                self.branches.clear(lane);
                self.idle |= 1 << lane;
            }
        }
    }
}

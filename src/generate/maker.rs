//! From a request and a seed to numbered puzzles.
//!
//! Puzzle `i` is the first of its *draws* that meets the request, where a draw is a new solution, dug once. Each draw
//! has a random stream of its own, so any number of them can be dug ahead without changing the outcome. When the
//! draws all fail, the search of [`nearby`] takes over.

use super::dig::{Dig, Site};
use super::request::{Grids, Request};
use super::target::{Distance, Target};
use super::{full, recipe};
use crate::Grid;
use crate::random::{Purpose, Random};
use std::ops::Range;

/// How many draws a puzzle gets before the search. This is part of what a seed stands for.
pub(super) const DRAWS: u64 = 256;

/// How many digs keep the solver's lanes busy. This has no effect on the puzzles.
pub(super) const BATCH: u64 = 512;

pub(super) struct Maker {
    pub request: Request,
    pub site: Site,
    pub target: Target,
    seed: u64,
}

impl Maker {
    pub fn new(request: Request, seed: u64) -> Maker {
        Maker { request, site: request.site(), target: request.target(), seed }
    }

    pub fn random(&self, index: u64, attempt: u64) -> Random {
        Random::new(self.seed, Purpose::Puzzle(self.request.fingerprint()), index).attempt(attempt)
    }

    /// The puzzles with these numbers, where plain draws give them.
    pub fn draw_each(&self, indices: Range<u64>) -> Vec<Option<Grid>> {
        let solution_of = |index| {
            let mut random = self.random(index, 0);
            (self.solution(&mut random), random)
        };
        if !self.request.is_shaped() {
            recipe::blank_each(indices.map(solution_of).collect()).into_iter().map(Some).collect()
        } else if self.target.blanks == Some(0) {
            indices.map(|index| Some(solution_of(index).0)).collect()
        } else {
            self.dig_each(indices)
        }
    }

    fn dig_each(&self, indices: Range<u64>) -> Vec<Option<Grid>> {
        let mut pending: Vec<(usize, u64)> = indices.enumerate().collect();
        let mut puzzles = vec![None; pending.len()];
        let mut tried = 0;
        while !pending.is_empty() && tried < DRAWS {
            // The more draws have failed, the less is wasted by digging ahead.
            let ahead = (BATCH / pending.len() as u64).min(tried).min(DRAWS - tried).max(1);
            let attempts = tried..tried + ahead;
            let digs = self.draws(pending.iter().flat_map(|&(_, index)| attempts.clone().map(move |n| (index, n))));
            for (&(place, _), digs) in pending.iter().zip(digs.chunks(ahead as usize)) {
                puzzles[place] = digs.iter().map(Dig::puzzle).find(|puzzle| self.accepts(puzzle)).copied();
            }
            pending.retain(|&(place, _)| puzzles[place].is_none());
            tried += ahead;
        }
        puzzles
    }

    fn accepts(&self, puzzle: &Grid) -> bool {
        self.target.measure(puzzle).0 == Distance::None
    }

    /// The draws with these numbers of puzzle and attempt.
    pub fn draws(&self, numbers: impl Iterator<Item = (u64, u64)>) -> Vec<Dig> {
        let start = |(index, attempt)| {
            let mut random = self.random(index, attempt);
            let solution = self.solution(&mut random);
            self.site.start(&solution, solution, &mut random)
        };
        let mut digs: Vec<Dig> = numbers.map(start).collect();
        self.site.finish(&mut digs);
        digs
    }

    fn solution(&self, random: &mut Random) -> Grid {
        match self.request.source() {
            Grids::Base => recipe::swapped_base(random),
            Grids::Random => full::random_grid(random),
        }
    }
}

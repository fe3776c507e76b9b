//! The full grids that puzzles are dug from, with their clues.
//!
//! Every number here is part of what a seed stands for.

use super::recipe::Base;
use super::request::{Grids, Request};
use super::{classic_grid, fill};
use crate::grid::{Laid, Layout, Puzzle, Rules, Variant};
use crate::random::Random;

/// The short searches for a grid that random regions get, and how many times so many are made before giving up.
const SEARCHES: usize = 16;
const TRIES: usize = 1000;

pub(super) struct Solutions {
    pub request: Request,
    /// The rules before any random clue.
    pub frame: Rules,
    /// The base grid, if the solutions are to come from it.
    base: Option<Base>,
}

impl Solutions {
    pub fn new(request: Request, frame: Rules) -> Solutions {
        Solutions { request, base: Base::new(&frame).filter(|_| request.source() == Grids::Base), frame }
    }

    /// A full grid, before clues are laid over it. The search for one is bounded.
    #[inline]
    pub fn grid(&self, random: &mut Random) -> Option<Puzzle> {
        match &self.base {
            Some(base) => Some(base.swapped(random)),
            None if self.request.laid(Laid::BeforeDigits).next().is_some() => self.shaped(random),
            None if self.frame.is_classic() => Some(classic_grid::random_grid(random).into()),
            None => fill::filled(&self.frame, SEARCHES * self.tries(), random),
        }
    }

    /// For houses alone, it is far more than has been seen to be needed. Other rules often allow no grid at all.
    fn tries(&self) -> usize {
        if self.frame.has_only_houses() { TRIES } else { 20 * TRIES / self.frame.area() }
    }

    fn shaped(&self, random: &mut Random) -> Option<Puzzle> {
        let side = self.frame.side();
        (0..self.tries()).find_map(|attempt| {
            let shape = |variant: Variant| variant.shape(side, Some((attempt, &mut *random)));
            let shapes = self.request.laid(Laid::BeforeDigits).filter_map(shape);
            let rules = Rules::new(side, self.request.stated().chain(shapes).collect()).ok();
            fill::filled(&rules.filter(|rules| *rules != self.frame)?, SEARCHES, random)
        })
    }

    /// The same grid with clues of every variant laid over it, if it has room for them.
    #[inline]
    pub fn with_clues(&self, grid: Puzzle, random: &mut Random) -> Option<Puzzle> {
        if !self.request.lays_clues() {
            return Some(grid);
        }
        let laid = || self.request.laid(Laid::OverDigits);
        let mut layout = Layout::new(&grid, laid().count(), self.request.pattern(), self.request.minimal, random);
        let rules = grid.rules().with(laid().flat_map(|variant| variant.lay(&mut layout))).ok()?;
        laid().all(|variant| rules.has(variant)).then(|| Puzzle::from_values(&rules, grid.values()))
    }
}

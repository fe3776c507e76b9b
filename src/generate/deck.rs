//! Different full grids in a random order, for rules that have so few that chance would repeat one.
//!
//! Every number here is part of what a seed stands for.

use super::solutions::Solutions;
use crate::grid::Puzzle;
use crate::random::Random;
use std::collections::HashSet;

/// Puzzles past this number take their solutions by chance, so that no `--skip` takes long.
const MOST_DEALT: u64 = 1 << 16;

pub(super) struct Deck {
    random: Random,
    grids: Vec<Puzzle>,
    seen: HashSet<Vec<u8>>,
    /// How many draws in a row have given nothing new.
    misses: usize,
}

impl Deck {
    pub fn new(random: Random) -> Deck {
        Deck { random, grids: Vec::new(), seen: HashSet::new(), misses: 0 }
    }

    /// The grid for the puzzle with this number. When all have been dealt, they come round again.
    pub fn deal(&mut self, index: u64, solutions: &Solutions) -> Option<Puzzle> {
        let index = (index < MOST_DEALT).then_some(index as usize)?;
        // If one grid were left, the chance to miss it so often would be one in millions.
        while self.grids.len() <= index && self.misses < 16 * (self.grids.len() + 4) {
            let new = solutions.grid(&mut self.random).filter(|grid| self.seen.insert(grid.values().to_vec()));
            self.misses = if new.is_some() { 0 } else { self.misses + 1 };
            self.grids.extend(new);
        }
        self.grids.get(index.checked_rem(self.grids.len())?).cloned()
    }
}

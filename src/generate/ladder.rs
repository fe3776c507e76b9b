//! Rating under any rules, as far as the techniques go: they know only the classic ones.

use crate::grid::{Puzzle, Rules};
use crate::logic::{Rating, Score, Technique, rate_up_to};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ladder {
    Explainer,
    Modern,
}

impl Ladder {
    pub fn rate_up_to(self, puzzle: &Puzzle, ceiling: Score) -> Option<Rating> {
        rate_up_to(puzzle.classic()?, ceiling)
    }

    pub fn techniques(self, rules: &Rules) -> Vec<Technique> {
        Technique::ALL.iter().copied().filter(|_| rules.is_classic()).collect()
    }

    pub fn can_score(self, _: &Rules, _: Technique, _: Score) -> bool {
        true
    }
}

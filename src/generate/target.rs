//! Judging a dug puzzle: does it meet the request, and if not, how near is it?

use super::Request;
use crate::grid::{Puzzle, Rules};
use crate::logic::{Edition, Grade, Ladder, Rating, Score, Technique};
use std::cmp::Ordering;
use std::ops::RangeInclusive;

const WORK_OF_A_LEVEL: u64 = 80;

/// The parts of a request that digging alone does not ensure.
pub(super) struct Target {
    request: Request,
    /// The scores that are allowed, if the rating matters.
    scores: Option<RangeInclusive<Score>>,
}

/// How far a puzzle is from its target. They sort from the nearest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum Distance {
    None,
    OtherTechnique,
    /// By this many tenths.
    TooEasy(u8),
    /// By how much is not known, because rating stops at the first step that is too hard.
    TooHard,
    /// By this many. Such a puzzle is not rated.
    TooFewBlanks(usize),
}

impl Target {
    pub fn new(request: Request, rules: &Rules) -> Target {
        Target { request, scores: request.aim(rules) }
    }

    pub fn accepts(&self, puzzle: &Puzzle) -> bool {
        self.measure(puzzle).0 == Distance::None
    }

    /// The puzzle's distance, and the work that it took to rate it.
    pub fn measure(&self, puzzle: &Puzzle) -> (Distance, u64) {
        let Request { blanks, level, technique, .. } = self.request;
        if let Some(missing @ 1..) = blanks.map(|blanks| blanks - count_blanks(puzzle)) {
            return (Distance::TooFewBlanks(missing), 0);
        }
        let (lowest, highest) = match (level.map(|level| level.compare(puzzle)), &self.scores) {
            (Some(Ordering::Less), _) => return (Distance::TooEasy(u8::MAX), WORK_OF_A_LEVEL),
            (Some(Ordering::Greater), _) => return (Distance::TooHard, WORK_OF_A_LEVEL),
            (_, None) => return (Distance::None, 0),
            (_, Some(scores)) => (*scores.start(), *scores.end()),
        };
        // With no upper end, it is enough to know that the puzzle is not too easy. That spares the dearest steps.
        let is_open = highest == Score::MAX && technique.is_none();
        let (ladder, ceiling) = (self.request.ladder(), if is_open { just_under(lowest) } else { highest });
        let distance = |rating: Option<Rating>| match rating {
            None if is_open => Distance::None,
            None => Distance::TooHard,
            Some(rating) if rating.er() < lowest => Distance::TooEasy(lowest.tenths() - rating.er().tenths()),
            Some(rating) if technique.is_some() && rating.technique() != technique => Distance::OtherTechnique,
            Some(_) => Distance::None,
        };
        let rating = ladder.rate_by(Edition::ForSeeds, puzzle, ceiling);
        // The rating that the tools print may differ from the one that seeds stand for. It must fit too.
        let may_differ =
            ladder.under(puzzle.rules()) == Ladder::Modern && highest >= *Technique::Skyscraper.scores().start();
        let last =
            if may_differ && distance(rating) == Distance::None { ladder.rate_up_to(puzzle, ceiling) } else { rating };
        (distance(last), work_of_rating(rating.map_or(ceiling, Rating::er)))
    }

    /// Whether the puzzle reaches the lowest score, and the work that it took to tell.
    pub fn is_hard_enough(&self, puzzle: &Puzzle) -> (bool, u64) {
        let ceiling = self.scores.as_ref().map_or(Score::ZERO, |scores| just_under(*scores.start()));
        let rating = self.request.ladder().rate_by(Edition::ForSeeds, puzzle, ceiling);
        (rating.is_none(), work_of_rating(rating.map_or(ceiling, Rating::er)))
    }

    /// The blanks that are wanted, if the puzzle must also be harder than many givens tend to leave it.
    pub fn blanks_of_hard_puzzle(&self) -> Option<usize> {
        self.request.blanks.filter(|_| self.scores.as_ref().is_some_and(|scores| scores.start().grade() > Grade::Easy))
    }
}

pub(super) fn count_blanks(puzzle: &Puzzle) -> usize {
    puzzle.values().iter().filter(|&&value| value == 0).count()
}

const fn just_under(score: Score) -> Score {
    Score::from_tenths(score.tenths().saturating_sub(1))
}

/// Roughly what it costs to rate a puzzle up to this score, in units of the work of solving one.
const fn work_of_rating(score: Score) -> u64 {
    match score.tenths() {
        0..=25 => 15,
        26..=64 => 80,
        65..=75 => 400,
        76..=89 => 3_000,
        90..=94 => 15_000,
        95..=99 => 120_000,
        100.. => 1_000_000,
    }
}

//! From a request and a seed to numbered puzzles.
//!
//! Puzzle `i` is the first of its *draws* that meets the request, where a draw is a new solution, dug once. Each draw
//! has a random stream of its own, so any number of them can be dug ahead without changing the outcome. When the
//! draws all fail, the search of [`nearby`] takes over.

use super::deck::Deck;
use super::dig::{Dig, Site};
use super::request::{Impossible, Request};
use super::solutions::Solutions;
use super::target::Target;
use super::{bare, recipe, refusal};
use crate::grid::{Laid, Puzzle, Rules, Variant, list};
use crate::random::{Purpose, Random};
use std::cell::RefCell;
use std::ops::Range;

pub(super) struct Maker {
    pub solutions: Solutions,
    pub site: Site,
    pub target: Target,
    deck: Option<RefCell<Deck>>,
    seed: u64,
    purpose: Purpose,
    /// How many draws a puzzle gets before the search. This is part of what a seed stands for.
    pub plain_draws: u64,
    /// How many digs keep the solver's lanes busy. This has no effect on the puzzles.
    pub batch: u64,
}

impl Maker {
    pub fn new(request: Request, seed: u64) -> Result<Maker, Impossible> {
        let frame = request.frame().map_err(|bad| Impossible(bad.to_string()))?;
        // These rules have the same techniques as the puzzles will.
        let example = frame.with(request.laid(Laid::OverDigits).map(Variant::example)).unwrap_or(frame.clone());
        refusal::reason(&request, &example).map_or(Ok(()), |reason| Err(Impossible(reason)))?;
        let (side, purpose) = (frame.side(), Purpose::Puzzle(request.fingerprint()));
        let has_few_grids = side <= 6 || frame.tells_digits_apart() && request.stated().count() > 1;
        let deck = (request.level.is_some() && has_few_grids).then(|| Deck::new(Random::new(seed, purpose, u64::MAX)));
        let solutions = Solutions::new(request, frame);
        if !solutions.frame.has_only_houses() && solutions.grid(&mut Random::new(0, Purpose::Puzzle(0), 0)).is_none() {
            let grid = format!("full grid of {side}x{side} that is {}", list(request.variants(), "and"));
            return Err(Impossible(format!("gave up: found no {grid}, and there may be none")));
        }
        let (site, target) = (Site::new(&request, &example), Target::new(request, &example));
        let plain_draws = if side <= 12 || request.lays_clues() { 256 } else { 64 };
        // Puzzles with rules of their own cannot be dug together.
        let together = if side <= 9 { 512 } else { 64 };
        let have_own_rules = request.variants().any(|variant| variant.laid() != Laid::Never);
        let batch = if have_own_rules { 1 } else { together };
        Ok(Maker { solutions, site, target, deck: deck.map(RefCell::new), seed, purpose, plain_draws, batch })
    }

    pub fn random(&self, index: u64, attempt: u64) -> Random {
        Random::new(self.seed, self.purpose, index).attempt(attempt)
    }

    /// The puzzles with these numbers, where plain draws give them.
    pub fn draw_each(&self, indices: Range<u64>) -> Vec<Option<Puzzle>> {
        let solution_of = |index| {
            let mut random = self.random(index, 0);
            Some((self.solutions.with_clues(self.solutions.grid(&mut random)?, &mut random)?, random))
        };
        let Solutions { request, frame, .. } = &self.solutions;
        if request.blanks == Some(0) {
            indices.map(|index| Some(solution_of(index)?.0)).collect()
        } else if request.is_shaped() || request.lays_clues() || !frame.has_only_houses() {
            self.dig_each(indices)
        } else {
            recipe::blank_each(indices.map(solution_of).collect())
        }
    }

    fn dig_each(&self, indices: Range<u64>) -> Vec<Option<Puzzle>> {
        let mut pending: Vec<(usize, u64)> = indices.enumerate().collect();
        let mut puzzles = vec![None; pending.len()];
        let mut tried = 0;
        while !pending.is_empty() && tried < self.plain_draws {
            // The more draws have failed, the less is wasted by digging ahead.
            let ahead = (self.batch / pending.len() as u64).min(tried).min(self.plain_draws - tried).max(1);
            let numbers = pending.iter().flat_map(|&(_, index)| (tried..tried + ahead).map(move |n| (index, n)));
            let digs = self.draws(&numbers.collect::<Vec<_>>());
            for (&(place, _), digs) in pending.iter().zip(digs.chunks(ahead as usize)) {
                puzzles[place] =
                    digs.iter().flatten().map(|dig| &dig.puzzle).find(|dug| self.target.accepts(dug)).cloned();
            }
            pending.retain(|&(place, _)| puzzles[place].is_none());
            tried += ahead;
        }
        puzzles
    }

    /// The draws with these numbers of puzzle and attempt. Some come to nothing.
    pub fn draws(&self, numbers: &[(u64, u64)]) -> Vec<Option<Dig>> {
        let start = |&(index, attempt): &(u64, u64)| {
            let mut random = self.random(index, attempt);
            let deck = self.deck.as_ref().filter(|_| attempt < self.plain_draws);
            let dealt = deck.and_then(|deck| deck.borrow_mut().deal(index, &self.solutions));
            let solution =
                self.solutions.with_clues(dealt.or_else(|| self.solutions.grid(&mut random))?, &mut random)?;
            if !self.is_bare(solution.rules(), attempt) {
                return Some(self.site.start(solution.clone(), solution, &mut random));
            }
            // Where the rating that follows proves one solution, it is the cheaper test.
            let is_proper = self.site.is_proved_by_rating() || bare::suffice(&solution);
            is_proper.then(|| Dig { puzzle: Puzzle::empty(solution.rules()), solution, queue: Vec::new() })
        };
        let mut digs: Vec<Option<Dig>> = numbers.iter().map(start).collect();
        self.site.finish(digs.iter_mut().flatten());
        digs
    }

    /// Whether a draw is to have no given at all, as players expect where sums cover the board. Later draws keep the
    /// givens that they need. The first levels always have givens, and on boards up to 9x9 the others never do.
    fn is_bare(&self, rules: &Rules, attempt: u64) -> bool {
        let is_covered = rules.distinct_sums().iter().map(|sum| sum.cells.len()).sum::<usize>() == rules.area();
        let may_be_bare = self.site.blanks.is_none_or(|blanks| blanks == rules.area());
        let is_early = attempt < self.plain_draws / 4 * 3;
        let is_wanted = match self.solutions.request.level.map(|level| level.get()) {
            None => is_early,
            Some(level) if rules.side() <= 9 => level > 2,
            Some(level) => level > 3 && is_early,
        };
        is_covered && may_be_bare && is_wanted
    }
}

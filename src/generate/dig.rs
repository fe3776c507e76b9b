//! Digging: go through the orbits of givens in a random order, and remove each one if one solution remains.
//!
//! Many puzzles are dug in lock step, so that the solver gets their questions in batches.

use super::Request;
use super::givens::Givens;
use super::request::PROVING;
use crate::grid::{Cell, Orbit, Puzzle, Rules};
use crate::logic::{Edition, Ladder, Level, Score, Technique};
use crate::random::Random;
use crate::solve::{Solver, differs_each};

/// What all the digs of a request share.
#[derive(Clone)]
pub(super) struct Site {
    pub orbits: Vec<Orbit>,
    pub group_size: usize,
    /// Where to stop. Without it a dig tries every orbit.
    pub blanks: Option<usize>,
    /// A given also stays if the puzzle would rate higher than this without it. That is for requests that a minimal
    /// puzzle hardly ever meets, so that it is no use to dig first and rate afterwards.
    pub ceiling: Option<Score>,
    /// A puzzle that ends above this level gets givens back, unless their number is set.
    pub level: Option<Level>,
}

/// One puzzle, before or after its way down.
#[derive(Clone)]
pub(super) struct Dig {
    pub puzzle: Puzzle,
    pub solution: Puzzle,
    /// The numbers of the orbits that are to be tried, the next one last.
    pub queue: Vec<u8>,
}

impl Dig {
    /// Gives an orbit its digits again.
    pub fn give_back(&mut self, orbit: Orbit) {
        for cell in orbit.places().map(|place| self.solution.rules().cell(place)) {
            self.puzzle.set(cell, self.solution.get(cell));
        }
    }
}

impl Site {
    pub fn new(request: &Request, rules: &Rules) -> Site {
        let (pattern, blanks, ceiling) = (request.pattern(), request.blanks, request.ceiling(rules));
        let level = request.level.filter(|_| !request.minimal && blanks.is_none());
        Site { orbits: pattern.orbits(rules), group_size: pattern.group_size(), blanks, ceiling, level }
    }

    /// The orbits that are filled in the puzzle, or those that are blank.
    pub fn orbits_of(&self, puzzle: &Puzzle, are_filled: bool) -> Vec<Orbit> {
        let values = puzzle.values();
        self.orbits.iter().filter(|orbit| (values[orbit.place(0)] != 0) == are_filled).copied().collect()
    }

    /// Starts to dig a puzzle that has this solution and no other.
    pub fn start(&self, puzzle: Puzzle, solution: Puzzle, random: &mut Random) -> Dig {
        let (values, mut queue) = (puzzle.values(), Vec::with_capacity(self.orbits.len()));
        queue.extend((0..=u8::MAX).zip(&self.orbits).filter(|each| values[each.1.place(0)] != 0).map(|each| each.0));
        random.shuffle(&mut queue);
        Dig { puzzle, solution, queue }
    }

    /// Digs each puzzle to its end.
    pub fn finish<'a>(&self, digs: impl IntoIterator<Item = &'a mut Dig>) {
        let (mut digs, mut solver) = (Vec::from_iter(digs), Solver::default());
        for digs in digs.chunk_by_mut(|a, b| a.puzzle.rules() == b.puzzle.rules()) {
            self.finish_alike(digs, &mut solver);
        }
        let Some(level) = self.level else { return };
        for dig in digs {
            let orbits = dig.queue.iter().map(|&orbit| self.orbits[usize::from(orbit)]);
            for orbit in orbits.filter(|orbit| dig.puzzle.values()[orbit.place(0)] == 0).collect::<Vec<_>>() {
                if level.compare(&dig.puzzle).is_le() {
                    break;
                }
                dig.give_back(orbit);
            }
        }
    }

    /// Whether a rating under the ceiling proves that there is one solution.
    pub fn is_proved_by_rating(&self) -> bool {
        self.ceiling.is_some_and(|ceiling| ceiling <= PROVING)
    }

    /// Whether the ceiling allows every single and little more. Then a given goes if singles
    /// fill the puzzle without it, which the solver tells for many puzzles at once, and far faster than a rating.
    fn is_for_singles(&self, rules: &Rules) -> bool {
        let singles = *Technique::NakedSingle.scores().start()..*Technique::DirectHiddenTriple.scores().start();
        self.ceiling.is_some_and(|ceiling| singles.contains(&ceiling))
            && rules.has_only_houses()
            && rules.implied_houses().is_empty()
    }

    fn finish_alike(&self, digs: &mut [&mut Dig], solver: &mut Solver) {
        let rules = digs[0].puzzle.rules();
        let by_singles = self.is_for_singles(rules);
        let mut descents: Vec<Descent> = digs.iter().map(|dig| Descent::new(self, dig)).collect();
        let mut busy: Vec<&mut Descent> = descents.iter_mut().collect();
        loop {
            busy.retain_mut(|descent| descent.has_question());
            let others = || Vec::from_iter(busy.iter().map(|it| (it.givens.puzzle(), rules.cell(it.place()))));
            let are_needed = if busy.is_empty() {
                break;
            } else if rules.is_classic() {
                differs_each(&Vec::from_iter(busy.iter().map(|it| (it.givens.grid(), Cell::classic(it.place())))))
            } else if by_singles {
                let suffice = solver.singles_suffice_each(rules, others().iter().map(|it| (&it.0, it.1)));
                suffice.into_iter().map(|yes| !yes).collect()
            } else if self.is_proved_by_rating() && !rules.has_only_houses() {
                // A large killer can take the solver far longer than the rating that follows.
                vec![false; busy.len()]
            } else {
                solver.differs_each(rules, others().iter().map(|it| (&it.0, it.1)))
            };
            for (descent, is_needed) in busy.iter_mut().zip(are_needed) {
                descent.needs_rating = !by_singles;
                descent.settle(is_needed);
            }
        }
        let puzzles: Vec<Puzzle> = descents.iter().map(|descent| descent.givens.puzzle()).collect();
        digs.iter_mut().zip(puzzles).for_each(|(dig, puzzle)| dig.puzzle = puzzle);
    }
}

/// One puzzle on its way down.
struct Descent<'a> {
    site: &'a Site,
    givens: Givens<'a>,
    /// The orbits that are still to be tried.
    queue: &'a [u8],
    /// How many cells of the next orbit have gone. They go one by one, and all come back if one is needed.
    dug: usize,
    /// Whether one of those may have made the puzzle harder.
    needs_rating: bool,
    /// The blanks, not counting those.
    blanks: usize,
    /// How many of the queued orbits are lone cells.
    lone: usize,
}

impl<'a> Descent<'a> {
    fn new(site: &'a Site, dig: &'a Dig) -> Descent<'a> {
        let mut givens = Givens::full(&dig.solution);
        let blanks: Vec<usize> = memchr::memchr_iter(0, dig.puzzle.values()).collect();
        blanks.iter().for_each(|&place| givens.toggle(place));
        let is_lone = |&&orbit: &&u8| site.orbits[usize::from(orbit)].len() == 1;
        let lone = if site.blanks.is_some() { dig.queue.iter().filter(is_lone).count() } else { 0 };
        Descent { site, givens, queue: &dig.queue, dug: 0, needs_rating: false, blanks: blanks.len(), lone }
    }

    /// Digs on, and says whether it has come to a given that only the solver can judge.
    fn has_question(&mut self) -> bool {
        while !self.queue.is_empty() && Some(self.blanks) != self.site.blanks {
            let is_needed =
                if self.may_remove() { self.givens.is_needed(self.place(), self.site.ceiling) } else { Some(true) };
            let Some(is_needed) = is_needed else { return true };
            self.settle(is_needed);
        }
        false
    }

    /// Whether whole orbits can still make up exactly the blanks that are wanted, once the next one has gone.
    fn may_remove(&self) -> bool {
        self.site.blanks.is_none_or(|wanted| {
            let size = self.orbit().len();
            let lone = self.lone - usize::from(size == 1);
            wanted.checked_sub(self.blanks + size).is_some_and(|rest| rest % self.site.group_size <= lone)
        })
    }

    /// Keeps the next orbit, or removes its next cell.
    #[inline(always)]
    fn settle(&mut self, mut is_needed: bool) {
        let orbit = self.orbit();
        if !is_needed {
            self.givens.toggle(orbit.place(self.dug));
            self.dug += 1;
            if self.dug < orbit.len() {
                return;
            }
            let is_above =
                |ceiling| Ladder::Modern.rate_by(Edition::ForSeeds, &self.givens.puzzle(), ceiling).is_none();
            is_needed = self.needs_rating && self.site.ceiling.is_some_and(is_above);
        }
        if is_needed {
            (0..self.dug).for_each(|number| self.givens.toggle(orbit.place(number)));
        } else {
            self.blanks += orbit.len();
        }
        (self.dug, self.needs_rating, self.queue) = (0, false, &self.queue[..self.queue.len() - 1]);
        self.lone = self.lone.saturating_sub(usize::from(orbit.len() == 1));
    }

    fn orbit(&self) -> &'a Orbit {
        &self.site.orbits[usize::from(self.queue[self.queue.len() - 1])]
    }

    /// The cell whose turn it is.
    fn place(&self) -> usize {
        self.orbit().place(self.dug)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::fill::filled;
    use crate::grid::Symmetry;
    use crate::random::Purpose;
    use crate::samples::rules;
    use crate::solve::plain::solutions_under_rules;

    #[test]
    fn digging_in_lock_step_equals_removing_each_orbit_in_turn_if_one_solution_remains() {
        let kinds = ["9x9", "4x4", "6x6+diagonal", "5x5+jigsaw:1112213322133244534455554"].map(rules);
        for (symmetry, rules) in Symmetry::all().flat_map(|symmetry| kinds.iter().map(move |rules| (symmetry, rules))) {
            let site = Site::new(&Request::default().symmetry(symmetry), rules);
            let start = |index| {
                let mut random = Random::new(symmetry as u64, Purpose::Puzzle(0), index);
                let solution = filled(rules, 100, &mut random).unwrap();
                site.start(solution.clone(), solution, &mut random)
            };
            let mut digs: Vec<Dig> = (0..4).map(start).collect();
            site.finish(&mut digs);

            for Dig { puzzle, solution, queue } in digs {
                let plainly = queue.iter().rev().fold(solution, |puzzle, &orbit| {
                    let mut fewer = puzzle.clone();
                    site.orbits[usize::from(orbit)].places().for_each(|place| fewer.set(rules.cell(place), None));
                    if solutions_under_rules(&fewer, None, 2).len() == 1 { fewer } else { puzzle }
                });
                assert_eq!(puzzle, plainly);
            }
        }
    }
}

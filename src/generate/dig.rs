//! Digging: go through the orbits of clues in a random order, and remove each one if one solution remains.
//!
//! Many puzzles are dug in lock step, so that the solver gets their questions in batches.

use super::clues::Clues;
use super::symmetry::{Orbit, Symmetry};
use crate::random::Random;
use crate::solve::differs_each;
use crate::{Cell, Grid};

/// What all the digs of a request share.
pub(super) struct Site {
    orbits: Vec<Orbit>,
    group_size: usize,
    /// Where to stop. Without it a dig tries every orbit, and so ends with a minimal puzzle.
    blanks: Option<usize>,
    /// Whether a clue also stays if the puzzle would need more than last cells without it. Every minimal puzzle
    /// does, so for the lowest rating it is no use to dig first and rate afterwards.
    last_cells_only: bool,
}

impl Site {
    pub fn new(symmetry: Symmetry, blanks: Option<usize>, last_cells_only: bool) -> Site {
        Site { orbits: symmetry.orbits(), group_size: symmetry.group_size(), blanks, last_cells_only }
    }

    /// The orbits whose cells pass a test that treats all cells of an orbit alike.
    pub fn orbits_where(&self, test: impl Fn(Cell) -> bool) -> Vec<Orbit> {
        self.orbits.iter().filter(|orbit| test(orbit.first())).copied().collect()
    }

    /// Starts to dig a puzzle that has this solution and no other.
    pub fn start(&self, puzzle: &Grid, solution: Grid, random: &mut Random) -> Dig {
        let mut dig = Dig { clues: Clues::full(solution), queue: [0; 81], queued: 0, dug: 0, blanks: 0, lone: 0 };
        for (number, orbit) in (0..).zip(&self.orbits) {
            if puzzle.get(orbit.first()).is_some() {
                dig.queue[dig.queued] = number;
                dig.queued += 1;
                dig.lone += usize::from(orbit.len() == 1);
            } else {
                orbit.cells().iter().for_each(|&cell| dig.clues.toggle(cell));
                dig.blanks += orbit.len();
            }
        }
        random.shuffle(&mut dig.queue[..dig.queued]);
        dig
    }

    /// Digs each puzzle to its end.
    pub fn finish(&self, digs: &mut [Dig]) {
        let mut busy: Vec<&mut Dig> = digs.iter_mut().collect();
        let mut questions = Vec::with_capacity(busy.len());
        loop {
            questions.clear();
            busy.retain_mut(|dig| dig.next_question(self).map(|cell| questions.push((*dig.puzzle(), cell))).is_some());
            if busy.is_empty() {
                return;
            }
            for (dig, is_needed) in busy.iter_mut().zip(differs_each(&questions)) {
                dig.settle(self, is_needed);
            }
        }
    }
}

/// One puzzle on its way down.
pub(super) struct Dig {
    clues: Clues,
    /// The numbers of the orbits that are still to be tried, the next one last.
    queue: [u8; 81],
    queued: usize,
    /// How many cells of the next orbit have gone. They go one by one, and all come back if one is needed.
    dug: usize,
    /// The blanks, not counting those.
    blanks: usize,
    /// How many of the queued orbits are lone cells.
    lone: usize,
}

impl Dig {
    pub fn puzzle(&self) -> &Grid {
        &self.clues.puzzle
    }

    pub fn solution(&self) -> &Grid {
        &self.clues.solution
    }

    /// Digs on, up to a clue that only the solver can judge.
    fn next_question(&mut self, site: &Site) -> Option<Cell> {
        while self.queued > 0 && Some(self.blanks) != site.blanks {
            let orbit = self.orbit(site);
            let cell = orbit.cells()[self.dug];
            if !self.may_remove(orbit, site) {
                self.settle(site, true);
            } else if site.last_cells_only {
                let mut fewer = *self.puzzle();
                fewer.set(cell, None);
                self.settle(site, !yields_to_last_cells(fewer));
            } else if self.clues.is_single(cell) {
                self.settle(site, false);
            } else if self.clues.is_last_guard(cell) {
                self.settle(site, true);
            } else {
                return Some(cell);
            }
        }
        None
    }

    /// Whether whole orbits can still make up exactly the blanks that are wanted, once this one has gone.
    #[inline]
    fn may_remove(&self, orbit: &Orbit, site: &Site) -> bool {
        site.blanks.is_none_or(|wanted| {
            let lone = self.lone - usize::from(orbit.len() == 1);
            wanted.checked_sub(self.blanks + orbit.len()).is_some_and(|rest| rest % site.group_size <= lone)
        })
    }

    /// Keeps the next orbit, or removes its next cell.
    #[inline]
    fn settle(&mut self, site: &Site, is_needed: bool) {
        let orbit = self.orbit(site);
        if is_needed {
            orbit.cells()[..self.dug].iter().for_each(|&cell| self.clues.toggle(cell));
        } else {
            self.clues.toggle(orbit.cells()[self.dug]);
            self.dug += 1;
            if self.dug < orbit.len() {
                return;
            }
            self.blanks += orbit.len();
        }
        self.dug = 0;
        self.queued -= 1;
        self.lone -= usize::from(orbit.len() == 1);
    }

    #[inline]
    fn orbit<'a>(&self, site: &'a Site) -> &'a Orbit {
        &site.orbits[usize::from(self.queue[self.queued - 1])]
    }
}

/// Whether the blanks can be filled one by one, each as the last of a row, column or box.
fn yields_to_last_cells(puzzle: Grid) -> bool {
    let mut blanks: Vec<Cell> = puzzle.blanks().collect();
    let mut counts = [0; 27];
    blanks.iter().flat_map(|cell| cell.units()).for_each(|unit| counts[unit.index()] += 1);
    while let Some(last) = blanks.iter().position(|cell| cell.units().iter().any(|unit| counts[unit.index()] == 1)) {
        blanks.swap_remove(last).units().iter().for_each(|unit| counts[unit.index()] -= 1);
    }
    blanks.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::full::random_grid;
    use crate::random::Purpose;
    use crate::solve::plain;

    #[test]
    fn digging_in_lock_step_equals_removing_each_orbit_in_turn_if_one_solution_remains() {
        for symmetry in Symmetry::ALL {
            let site = Site::new(symmetry, None, false);
            let start = |index| {
                let mut random = Random::new(symmetry as u64, Purpose::Puzzle(0), index);
                let solution = random_grid(&mut random);
                site.start(&solution, solution, &mut random)
            };
            let mut digs: Vec<Dig> = (0..8).map(start).collect();
            site.finish(&mut digs);

            for (dug, fresh) in digs.iter().zip((0..).map(start)) {
                let plainly = fresh.queue[..fresh.queued].iter().rev().fold(*fresh.puzzle(), |puzzle, &orbit| {
                    let mut fewer = puzzle;
                    site.orbits[usize::from(orbit)].cells().iter().for_each(|&cell| fewer.set(cell, None));
                    if plain::solutions(&fewer, 2).len() == 1 { fewer } else { puzzle }
                });
                assert_eq!(*dug.puzzle(), plainly);
            }
        }
    }
}

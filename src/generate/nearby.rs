//! The search for a puzzle that plain draws are unlikely to give.
//!
//! It keeps the puzzles that came nearest to the request, and tries their neighbours: one orbit of clues is swapped
//! for another, with any digits that fit. A neighbour that has one solution is dug again, and joins the others.
//! Fresh draws keep coming too, in case the nearest puzzles lead nowhere.
//!
//! Every number here but the allowance is part of what a seed stands for.

use super::dig::Dig;
use super::maker::{DRAWS, Maker};
use super::request::Grids;
use super::symmetry::Orbit;
use super::target::Distance;
use crate::random::Random;
use crate::{Grid, Solutions, solve_each};
use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

/// Each round makes this many fresh draws, and tries this many swaps on each of this many puzzles.
const FRESH: u64 = 16;
const SWAPS: usize = 256;
const PARENTS: usize = 8;
/// A puzzle is dropped after this many rounds as a parent, or when this many others are nearer.
const ROUNDS: u8 = 8;
const KEPT: usize = 256;
/// The puzzles that have been seen are forgotten when there are more than this, which bounds the memory.
const REMEMBERED: usize = 12_000;

/// The work after which the search gives up. A unit is about the work of trying one swap.
const ALLOWANCE: u64 = 40_000_000;
const WORK_OF_A_DIG: u64 = 40;

/// Searches for the puzzle with this number, until it is found or the allowance is spent.
pub(super) fn search(maker: &Maker, index: u64) -> Option<Grid> {
    search_within(maker, index, ALLOWANCE)
}

fn search_within(maker: &Maker, index: u64, allowance: u64) -> Option<Grid> {
    let random = maker.random(index, u64::MAX);
    let mut search = Search { maker, random, nearest: Vec::new(), seen: HashSet::new(), allowance };
    (DRAWS..)
        .step_by(FRESH as usize)
        .try_for_each(|first| search.round(maker.draws((first..first + FRESH).map(|attempt| (index, attempt)))))
        .break_value()
        .flatten()
}

struct Search<'a> {
    maker: &'a Maker,
    random: Random,
    /// The nearest first, and of equally near ones the newest.
    nearest: Vec<Candidate>,
    seen: HashSet<Grid>,
    allowance: u64,
}

struct Candidate {
    puzzle: Grid,
    solution: Grid,
    distance: Distance,
    rounds_left: u8,
}

/// The search ends with a puzzle, or without one.
type Progress = ControlFlow<Option<Grid>>;

impl Search<'_> {
    fn round(&mut self, fresh: Vec<Dig>) -> Progress {
        fresh.iter().try_for_each(|dig| self.consider(dig))?;

        let neighbours = self.neighbours();
        self.spend(neighbours.len() as u64)?;
        let mut digs = Vec::new();
        for (neighbour, solutions) in neighbours.iter().zip(solve_each(&neighbours)) {
            if let Solutions::One(solution) = solutions {
                digs.push(self.maker.site.start(neighbour, solution, &mut self.random));
            }
        }
        self.maker.site.finish(&mut digs);
        digs.iter().try_for_each(|dig| self.consider(dig))?;

        if self.seen.len() > REMEMBERED {
            self.seen.clear();
        }
        Continue(())
    }

    fn consider(&mut self, dig: &Dig) -> Progress {
        let (puzzle, solution) = (*dig.puzzle(), *dig.solution());
        self.spend(WORK_OF_A_DIG)?;
        if !self.seen.insert(puzzle) {
            return Continue(());
        }
        let (distance, work) = self.maker.target.measure(&puzzle);
        if distance == Distance::NONE {
            return Break(Some(puzzle));
        }
        let place = self.nearest.partition_point(|other| other.distance < distance);
        self.nearest.insert(place, Candidate { puzzle, solution, distance, rounds_left: ROUNDS });
        self.nearest.truncate(KEPT);
        self.spend(work)
    }

    fn spend(&mut self, work: u64) -> Progress {
        self.allowance = self.allowance.saturating_sub(work);
        if self.allowance == 0 { Break(None) } else { Continue(()) }
    }

    /// Some neighbours of each of the nearest puzzles.
    fn neighbours(&mut self) -> Vec<Grid> {
        let mut neighbours = Vec::with_capacity(PARENTS * SWAPS);
        for parent in self.nearest.iter_mut().take(PARENTS) {
            parent.rounds_left -= 1;
            add_neighbours(self.maker, parent, &mut self.random, &mut neighbours);
        }
        self.nearest.retain(|candidate| candidate.rounds_left > 0);
        neighbours
    }
}

/// Takes out an orbit of clues, and tries filling several others of its size in its place. And so on.
fn add_neighbours(maker: &Maker, parent: &Candidate, random: &mut Random, neighbours: &mut Vec<Grid>) {
    const FILLINGS: usize = 32;
    let orbits = &maker.site.orbits;
    let clues: Vec<Orbit> = orbits.iter().filter(|orbit| parent.puzzle.get(orbit.first()).is_some()).copied().collect();
    let keeps_solution = maker.request.source() == Grids::Base;

    for _ in 0..SWAPS / FILLINGS {
        let (taken, mut rest) = (random.pick(&clues), parent.puzzle);
        taken.cells().iter().for_each(|&cell| rest.set(cell, None));
        let is_room = |orbit: &&Orbit| orbit.len() == taken.len() && rest.get(orbit.first()).is_none();
        let rooms: Vec<Orbit> = orbits.iter().filter(is_room).copied().collect();
        let marks = rest.candidates();

        for _ in 0..FILLINGS {
            let mut neighbour = rest;
            for &cell in random.pick(&rooms).cells() {
                // The solution's digit is among the candidates, so there is always one.
                let any = marks.get(cell).iter().nth(random.below(marks.get(cell).len()));
                neighbour.set(cell, if keeps_solution { parent.solution.get(cell) } else { any });
            }
            if neighbour != parent.puzzle {
                neighbours.push(neighbour);
            }
        }
    }
}

//! The search for a puzzle that plain draws are unlikely to give.
//!
//! It keeps the puzzles that came nearest to the request, and tries their neighbours: one orbit of clues is swapped
//! for another, with any digits that fit. A neighbour that has one solution is dug again, and joins the others.
//! Fresh draws keep coming too, in case the nearest puzzles lead nowhere.
//!
//! Every number here but the allowance is part of what a seed stands for.

use super::dig::{Dig, Site};
use super::maker::{DRAWS, Maker};
use super::request::Grids;
use super::target::Distance;
use crate::random::Random;
use crate::{Grid, Solutions, solve_each};
use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

/// Each round makes this many fresh draws, and tries this many swaps on each of this many puzzles.
const FRESH: u64 = 32;
const SWAPS: usize = 256;
const PARENTS: usize = 8;
/// It digs no more neighbours than this, since among many clues nearly every swap leaves one solution.
const CHILDREN: usize = 48;
/// A puzzle is dropped after this many rounds as a parent, or when this many others are nearer.
const ROUNDS: u8 = 8;
const KEPT: usize = 256;
/// The puzzles that have been seen are forgotten when there are more than this, which bounds the memory.
const REMEMBERED: usize = 12_000;

/// The work after which the search gives up. A unit is about the work of trying one swap.
pub(super) const ALLOWANCE: u64 = 40_000_000;
const WORK_OF_A_DIG: u64 = 40;

/// Searches for the puzzle with this number, until it is found or the allowance is spent.
pub(super) fn search(maker: &Maker, index: u64, allowance: u64) -> Option<Grid> {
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
        fresh.iter().try_for_each(|dig| self.consider(*dig.puzzle(), *dig.solution()))?;
        if let Some(blanks) = self.maker.target.blanks_of_hard_puzzle() {
            let site = Site::new(self.maker.request.pattern(), None, false);
            let mut deeper: Vec<Dig> =
                fresh.iter().map(|dig| site.start(dig.puzzle(), *dig.solution(), &mut self.random)).collect();
            site.finish(&mut deeper);
            deeper.iter().try_for_each(|dig| self.refill(*dig.puzzle(), *dig.solution(), blanks))?;
        }

        let neighbours = self.neighbours();
        self.spend(neighbours.len() as u64)?;
        let mut digs = Vec::new();
        for (neighbour, solutions) in neighbours.iter().zip(solve_each(&neighbours)) {
            if let Solutions::One(solution) = solutions
                && digs.len() < CHILDREN
            {
                digs.push(self.maker.site.start(neighbour, solution, &mut self.random));
            }
        }
        self.maker.site.finish(&mut digs);
        digs.iter().try_for_each(|dig| self.consider(*dig.puzzle(), *dig.solution()))?;

        if self.seen.len() > REMEMBERED {
            self.seen.clear();
        }
        Continue(())
    }

    /// Gives clues back to a minimal puzzle, each orbit only if the puzzle stays hard enough, until it has the blanks
    /// that are wanted. Hard puzzles with few blanks are far easier to reach from below than from above.
    fn refill(&mut self, mut puzzle: Grid, solution: Grid, blanks: usize) -> Progress {
        self.spend(WORK_OF_A_DIG)?;
        let mut surplus = puzzle.blanks().count().saturating_sub(blanks);
        if surplus == 0 || !self.is_hard_enough(&puzzle)? {
            return Continue(());
        }
        let mut holes = self.maker.site.orbits_where(|cell| puzzle.get(cell).is_none());
        self.random.shuffle(&mut holes);
        for hole in holes {
            let mut fuller = puzzle;
            hole.cells().iter().for_each(|&cell| fuller.set(cell, solution.get(cell)));
            if hole.len() <= surplus && self.is_hard_enough(&fuller)? {
                (puzzle, surplus) = (fuller, surplus - hole.len());
            }
        }
        if surplus == 0 { self.consider(puzzle, solution) } else { Continue(()) }
    }

    fn is_hard_enough(&mut self, puzzle: &Grid) -> ControlFlow<Option<Grid>, bool> {
        let (is_hard_enough, work) = self.maker.target.is_hard_enough(puzzle);
        self.spend(work).map_continue(|()| is_hard_enough)
    }

    fn consider(&mut self, puzzle: Grid, solution: Grid) -> Progress {
        self.spend(WORK_OF_A_DIG)?;
        if !self.seen.insert(puzzle) {
            return Continue(());
        }
        let (distance, work) = self.maker.target.measure(&puzzle);
        if distance == Distance::None {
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

/// Takes out one orbit of clues after another, and each time tries several orbits of the same size in its place.
fn add_neighbours(maker: &Maker, parent: &Candidate, random: &mut Random, neighbours: &mut Vec<Grid>) {
    const FILLINGS: usize = 32;
    let clues = maker.site.orbits_where(|cell| parent.puzzle.get(cell).is_some());
    let keeps_solution = maker.request.source() == Grids::Base;

    for _ in 0..SWAPS / FILLINGS {
        let (taken, mut rest) = (random.pick(&clues), parent.puzzle);
        taken.cells().iter().for_each(|&cell| rest.set(cell, None));
        let mut rooms = maker.site.orbits_where(|cell| rest.get(cell).is_none());
        rooms.retain(|room| room.len() == taken.len());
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

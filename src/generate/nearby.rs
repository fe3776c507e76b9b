//! The search for a puzzle that plain draws are unlikely to give.
//!
//! It keeps the puzzles that came nearest to the request, and tries their neighbours: one orbit of givens is swapped
//! for another, with any digits that fit. A neighbour that has one solution is dug again, and joins the others.
//! Fresh draws keep coming too, in case the nearest puzzles lead nowhere.
//!
//! Every number here but the allowance is part of what a seed stands for.

use super::dig::{Dig, Site};
use super::maker::Maker;
use super::request::Grids;
use super::target::{Distance, count_blanks};
use crate::grid::Puzzle;
use crate::random::Random;
use crate::solve::{Problem, Solved, Solver};
use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

/// Each round makes this many fresh draws, and tries this many swaps on each of this many puzzles.
const FRESH: u64 = 32;
const SWAPS: usize = 256;
const PARENTS: usize = 8;
/// It digs no more neighbours than this, since among many givens nearly every swap leaves one solution.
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
pub(super) fn search(maker: &Maker, index: u64, allowance: u64) -> Option<Puzzle> {
    let (request, side) = (maker.solutions.request, maker.solutions.frame.side() as u64);
    // Roughly, how many times as long as under the classic rules it takes to solve, dig or rate a puzzle. Lines and the
    // like are dug with a rating at each step. So is a level, which a small board may well lack.
    let is_dear = request.has_later_variant() || (request.level.is_some() && side < 6);
    let cost = if request.is_classic() { 1 } else { 4 + side.pow(8) / 1_500_000 } * if is_dear { 32 } else { 1 };
    let (random, allowance) = (maker.random(index, u64::MAX), allowance / cost);
    let mut search = Search { maker, random, nearest: Vec::new(), seen: HashSet::new(), allowance };
    (maker.plain_draws..).step_by(FRESH as usize).try_for_each(|first| search.round(index, first)).break_value()?
}

struct Search<'a> {
    maker: &'a Maker,
    random: Random,
    /// The nearest first, and of equally near ones the newest. Each has its distance, and its rounds left as a parent.
    nearest: Vec<(Dig, Distance, u8)>,
    seen: HashSet<Puzzle>,
    allowance: u64,
}

/// The search ends with a puzzle, or without one.
type Progress = ControlFlow<Option<Puzzle>>;

impl Search<'_> {
    /// `first` is the number of the round's first fresh draw.
    fn round(&mut self, index: u64, first: u64) -> Progress {
        let (Maker { site, target, .. }, numbers) =
            (self.maker, (first..first + FRESH).map(|attempt| (index, attempt)));
        let mut fresh: Vec<Dig> = self.maker.draws(&numbers.collect::<Vec<_>>()).into_iter().flatten().collect();
        self.spend((FRESH - fresh.len() as u64) * WORK_OF_A_DIG)?;
        fresh.iter().try_for_each(|dig| self.consider(dig))?;
        if let Some(blanks) = target.blanks_of_hard_puzzle() {
            fresh = fresh.into_iter().map(|dig| site.start(dig.puzzle, dig.solution, &mut self.random)).collect();
            Site { blanks: None, ..site.clone() }.finish(&mut fresh);
            fresh.into_iter().try_for_each(|dig| self.refill(dig, blanks))?;
        }

        let mut neighbours = Vec::with_capacity(PARENTS * SWAPS);
        for (parent, _, rounds_left) in self.nearest.iter_mut().take(PARENTS) {
            *rounds_left -= 1;
            add_neighbours(self.maker, parent, &mut self.random, &mut neighbours);
        }
        self.nearest.retain(|&(.., rounds_left)| rounds_left > 0);
        self.spend(neighbours.len() as u64)?;
        let answers = Solver::default().solve_each(&neighbours.iter().map(Problem::from).collect::<Vec<_>>());
        let proper =
            neighbours.into_iter().zip(answers).filter_map(|(it, answer)| Some((it, answer.filter(|it| it.is_only)?)));
        let start = |(puzzle, solved): (Puzzle, Solved)| site.start(puzzle, solved.solution, &mut self.random);
        let mut children: Vec<Dig> = proper.take(CHILDREN).map(start).collect();
        site.finish(&mut children);
        children.iter().try_for_each(|dig| self.consider(dig))?;

        if self.seen.len() > REMEMBERED {
            self.seen.clear();
        }
        Continue(())
    }

    /// Gives givens back to a minimal puzzle, each orbit only if the puzzle stays hard enough, until it has the blanks
    /// that are wanted. Hard puzzles with few blanks are far easier to reach from below than from above.
    fn refill(&mut self, mut dig: Dig, blanks: usize) -> Progress {
        self.spend(WORK_OF_A_DIG)?;
        let mut surplus = count_blanks(&dig.puzzle).saturating_sub(blanks);
        if surplus == 0 || !self.is_hard_enough(&dig.puzzle)? {
            return Continue(());
        }
        let mut holes = self.maker.site.orbits_of(&dig.puzzle, false);
        self.random.shuffle(&mut holes);
        for hole in holes {
            let mut fuller = dig.clone();
            fuller.give_back(hole);
            if hole.len() <= surplus && self.is_hard_enough(&fuller.puzzle)? {
                (dig, surplus) = (fuller, surplus - hole.len());
            }
        }
        if surplus == 0 { self.consider(&dig) } else { Continue(()) }
    }

    fn is_hard_enough(&mut self, puzzle: &Puzzle) -> ControlFlow<Option<Puzzle>, bool> {
        let (is_hard_enough, work) = self.maker.target.is_hard_enough(puzzle);
        self.spend(work).map_continue(|()| is_hard_enough)
    }

    fn consider(&mut self, dig: &Dig) -> Progress {
        self.spend(WORK_OF_A_DIG)?;
        if !self.seen.insert(dig.puzzle.clone()) {
            return Continue(());
        }
        let (distance, work) = self.maker.target.measure(&dig.puzzle);
        if distance == Distance::None {
            return Break(Some(dig.puzzle.clone()));
        }
        let place = self.nearest.partition_point(|&(_, other, _)| other < distance);
        self.nearest.insert(place, (dig.clone(), distance, ROUNDS));
        self.nearest.truncate(KEPT);
        self.spend(work)
    }

    fn spend(&mut self, work: u64) -> Progress {
        self.allowance = self.allowance.saturating_sub(work);
        if self.allowance == 0 { Break(None) } else { Continue(()) }
    }
}

/// Takes out one orbit of givens after another, and each time tries several orbits of the same size in its place.
fn add_neighbours(maker: &Maker, parent: &Dig, random: &mut Random, neighbours: &mut Vec<Puzzle>) {
    const FILLINGS: usize = 32;
    let (rules, givens) = (parent.puzzle.rules(), maker.site.orbits_of(&parent.puzzle, true));
    let keeps_solution = maker.solutions.request.source() == Grids::Base;

    // A killer may have no given.
    for _ in (0..SWAPS / FILLINGS).filter(|_| !givens.is_empty()) {
        let (taken, mut rest) = (random.pick(&givens), parent.puzzle.clone());
        taken.places().for_each(|place| rest.set(rules.cell(place), None));
        let mut rooms = maker.site.orbits_of(&rest, false);
        rooms.retain(|room| room.len() == taken.len());
        let marks = rest.candidates();

        for _ in 0..FILLINGS {
            let mut neighbour = rest.clone();
            for cell in random.pick(&rooms).places().map(|place| rules.cell(place)) {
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

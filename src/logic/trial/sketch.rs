//! Marks to try things on. A sketch follows the simple steps, keeps a log of them, and can be rubbed out.

use super::proof::{Cause, Line, Trial};
use crate::logic::patterns::innies;
use crate::logic::tie::Tie;
use crate::logic::{Board, Candidate, Candidates, CellId, CellSet, HouseId, count};
use crate::{Digit, DigitSet};
use std::collections::VecDeque;
use std::sync::Arc;

/// The outcome of a step. An error is a contradiction, with what has no way left.
pub(super) type Outcome = Result<(), Cause>;

/// The bits of a place in the memory of what ties allow.
const MEMORY_BITS: u32 = 15;

pub(super) struct Sketch<'a> {
    /// Where a tie may need it, a filled cell has its digit as its one mark.
    pub board: Board<'a>,
    filled: CellSet,
    ties: Vec<(Cause, Tie)>,
    ties_of_cell: Vec<Vec<usize>>,
    /// Trials meet the same marks again and again. Each entry has a tie's place, its marks, and the usable ones.
    memory: Vec<(usize, u128, u128)>,
    /// Each step so far: its cause, what it placed, and where its part of `removed` starts.
    log: Vec<(Cause, Option<Candidate>, usize)>,
    removed: Vec<(CellId, DigitSet)>,
    /// What is still to be looked at: singles come first, then ties, then digits with few places in a house.
    singles: VecDeque<Cause>,
    changed_ties: VecDeque<usize>,
    is_waiting: Vec<bool>,
    few_places: VecDeque<(HouseId, Digit)>,
}

/// A point to come back to.
pub(super) struct Bookmark<'a> {
    board: Board<'a>,
    filled: CellSet,
    steps: usize,
    removals: usize,
}

impl<'a> Sketch<'a> {
    pub fn new(board: &'a Board) -> Sketch<'a> {
        let constraints = board.rules.constraints().iter().enumerate().filter(|(_, it)| !it.is_about_repeats());
        let mut ties: Vec<_> = constraints.map(|(place, _)| (Cause::Constraint(place), board.tie(place))).collect();
        ties.extend(innies::for_trials(board).into_iter().map(|(sum, tie)| (Cause::Innies(Arc::new(sum)), tie)));
        let mut ties_of_cell = vec![Vec::new(); board.rules.area()];
        for (place, (_, tie)) in ties.iter().enumerate() {
            tie.cells.iter().for_each(|cell| ties_of_cell[cell.index()].push(place));
        }
        let placed = board.cells().filter_map(|cell| Some(Candidate { cell, digit: board.value(cell)? }));
        Sketch {
            board: Board::new(board, *board.candidates() | placed.collect()),
            filled: CellSet::everywhere() - board.candidates().cells(),
            memory: vec![(0, 0, 0); if ties.is_empty() { 0 } else { 1 << MEMORY_BITS }],
            is_waiting: vec![false; ties.len()],
            ties,
            ties_of_cell,
            log: Vec::new(),
            removed: Vec::new(),
            singles: VecDeque::new(),
            changed_ties: VecDeque::new(),
            few_places: VecDeque::new(),
        }
    }

    /// The cells with several marks, those with the fewest first.
    pub fn open_cells(&self) -> Vec<CellId> {
        let mut cells: Vec<CellId> = self.board.cells().filter(|&cell| self.board.marks(cell).len() > 1).collect();
        cells.sort_by_key(|&cell| self.board.marks(cell).len());
        cells
    }

    pub fn bookmark(&self) -> Bookmark<'a> {
        Bookmark { board: self.board.clone(), filled: self.filled, steps: self.log.len(), removals: self.removed.len() }
    }

    pub fn go_back(&mut self, to: &Bookmark<'a>) {
        (self.board, self.filled) = (to.board.clone(), to.filled);
        self.log.truncate(to.steps);
        self.removed.truncate(to.removals);
        self.singles.clear();
        self.few_places.clear();
        self.changed_ties.drain(..).for_each(|tie| self.is_waiting[tie] = false);
    }

    /// The digits that have been placed since a bookmark.
    pub fn placed_since(&self, start: &Bookmark) -> impl Iterator<Item = Candidate> {
        self.log[start.steps..].iter().filter_map(|step| step.1)
    }

    pub fn assume(&mut self, candidate: Candidate) {
        self.place(&Cause::Cell(candidate.cell), candidate);
    }

    /// Takes the simple steps until there is none left.
    pub fn follow(&mut self) -> Outcome {
        loop {
            if let Some(cause) = self.singles.pop_front() {
                self.take(&cause)?;
            } else if let Some(tie) = self.changed_ties.pop_front() {
                // It waits until its own removals are made, since they leave nothing for it to do.
                let outcome = self.narrow(tie);
                self.is_waiting[tie] = false;
                outcome?;
            } else if let Some((house, digit)) = self.few_places.pop_front() {
                self.take(&Cause::House(house, digit))?;
            } else {
                return Ok(());
            }
        }
    }

    /// Takes the step that a cause gives, if it gives one.
    pub fn take(&mut self, cause: &Cause) -> Outcome {
        match *cause {
            Cause::Cell(cell) => {
                let digit = self.board.marks(cell).first().ok_or_else(|| cause.clone())?;
                if self.board.marks(cell) == digit.into() {
                    self.place(cause, Candidate { cell, digit });
                }
            }
            Cause::House(house, digit) => {
                let places = self.board.places_in(house, digit);
                let cell = places.first().ok_or_else(|| cause.clone())?;
                if places.has_several() {
                    let losers = self.board.common_peers(places) & self.board.places(digit);
                    self.step(cause, None, losers.iter().map(|loser| (loser, digit.into())));
                } else {
                    self.place(cause, Candidate { cell, digit });
                }
            }
            Cause::Trial(ref trial) => self.step(cause, None, [(trial.assumed.cell, trial.assumed.digit.into())]),
            _ => self.ties.iter().position(|tie| tie.0 == *cause).map_or(Ok(()), |tie| self.narrow(tie))?,
        }
        Ok(())
    }

    /// The trial of the candidate that was assumed at the bookmark, with only the steps that its failure rests on.
    pub fn trial(&self, start: &Bookmark, assumed: Candidate, failure: Cause) -> Trial {
        let (mut needed, mut lines, mut end) = (Candidates::none(), Vec::new(), self.removed.len());
        failure.rests_on(&self.board, &mut needed);
        for &(ref cause, place, first) in self.log[start.steps + 1..].iter().rev() {
            let removed = self.removed[first..end].iter().map(|&(cell, digits)| {
                (cell, digits.iter().filter(|&digit| needed.places(digit).contains(cell)).collect::<DigitSet>())
            });
            let mut removed = removed.filter(|(_, digits)| !digits.is_empty()).peekable();
            if removed.peek().is_some() {
                let remove = if place.is_none() { removed.collect() } else { Vec::new() };
                cause.rests_on(&self.board, &mut needed);
                lines.push(Line { cause: cause.clone(), place, remove });
            }
            end = first;
        }
        lines.reverse();
        Trial { assumed, lines, failure }
    }

    fn place(&mut self, cause: &Cause, placed @ Candidate { cell, digit }: Candidate) {
        if !self.filled.contains(cell) {
            let peers = (self.board.peers(cell) & self.board.places(digit)) - self.filled;
            self.filled |= cell;
            let own = (cell, self.board.marks(cell) - digit);
            self.step(cause, Some(placed), std::iter::once(own).chain(peers.iter().map(|peer| (peer, digit.into()))));
        }
    }

    fn narrow(&mut self, tie: usize) -> Outcome {
        let (cause, Tie { cells, .. }) = &self.ties[tie];
        let marks = cells.iter().map(|&cell| self.board.marks(cell));
        let usable = if cells.len() <= 8 {
            let pack = |bits: u128, digits: DigitSet| bits << 16 | u128::from(digits.bits());
            let key = marks.clone().fold(0, pack);
            let mixed = (key as u64 ^ ((key >> 64) as u64).rotate_left(9) ^ (tie as u64) << 54)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let entry = &mut self.memory[(mixed >> (64 - MEMORY_BITS)) as usize];
            if (entry.0, entry.1) != (tie, key) {
                *entry = (tie, key, self.ties[tie].1.usable(&marks.collect::<Vec<_>>()).into_iter().fold(0, pack));
            }
            if entry.2 == key && key != 0 {
                return Ok(());
            }
            (0..cells.len()).rev().map(|at| DigitSet::from_bits((entry.2 >> (16 * at)) as u16)).collect()
        } else {
            self.ties[tie].1.usable(&marks.collect::<Vec<_>>())
        };
        if usable.iter().any(|digits| digits.is_empty()) {
            return Err(cause.clone());
        }
        let unusable: Vec<_> = cells.iter().zip(usable).map(|(&cell, usable)| (cell, !usable)).collect();
        self.step(&cause.clone(), None, unusable);
        Ok(())
    }

    /// Removes those of these marks that are there, and logs that.
    fn step(&mut self, cause: &Cause, place: Option<Candidate>, marks: impl IntoIterator<Item = (CellId, DigitSet)>) {
        let first = self.removed.len();
        marks.into_iter().for_each(|(cell, digits)| self.remove(cell, self.board.marks(cell) & digits));
        if place.is_some() || self.removed.len() > first {
            self.log.push((cause.clone(), place, first));
        }
    }

    /// Notes what the removal makes worth a look. A contradiction goes to the front.
    fn remove(&mut self, cell: CellId, gone: DigitSet) {
        if gone.is_empty() {
            return;
        }
        self.removed.push((cell, gone));
        gone.iter().for_each(|digit| _ = self.board.strike(cell, digit));
        match count(self.board.marks(cell).bits()) {
            0 => self.singles.push_front(Cause::Cell(cell)),
            1 => self.singles.push_back(Cause::Cell(cell)),
            _ => {}
        }
        for house in self.board.houses_of(cell) {
            for digit in gone.iter() {
                match count(self.board.positions(house)[digit.index()]) {
                    0 => self.singles.push_front(Cause::House(house, digit)),
                    1 => self.singles.push_back(Cause::House(house, digit)),
                    2 | 3 => self.few_places.push_back((house, digit)),
                    _ => {}
                }
            }
        }
        for &tie in &self.ties_of_cell[cell.index()] {
            if !std::mem::replace(&mut self.is_waiting[tie], true) {
                self.changed_ties.push_back(tie);
            }
        }
    }
}

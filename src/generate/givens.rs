//! A puzzle that is being dug, with the bookkeeping that settles many removals without the solver.

use super::classic_givens::{ClassicGivens, yields_to_last_cells};
use crate::bits::ones;
use crate::grid::{Cell, Grid, Puzzle};
use crate::logic::{Score, Technique};

/// A puzzle with one solution. Cells are named by their places in reading order.
pub(super) struct Givens<'a> {
    solution: &'a Puzzle,
    values: [u8; 256],
    /// Under the classic rules this keeps the books. Under others, each digit has a bit for each house that holds it.
    classic: Option<ClassicGivens>,
    holders: [u64; 16],
}

impl Givens<'_> {
    /// The solution itself, with every given in it.
    pub fn full(solution: &Puzzle) -> Givens<'_> {
        let mut values = [0; 256];
        values[..solution.values().len()].copy_from_slice(solution.values());
        Givens { solution, values, classic: solution.classic().map(ClassicGivens::full), holders: [u64::MAX; 16] }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::from_values(self.solution.rules(), &self.values[..self.solution.values().len()])
    }

    /// The same, if the rules are the classic ones.
    #[inline]
    pub fn grid(&self) -> Grid {
        Grid::from_values(*self.values.first_chunk().expect("there are 256"))
    }

    /// Blanks a filled cell, or fills a blank one from the solution.
    #[inline]
    pub fn toggle(&mut self, place: usize) {
        let value = self.solution.values()[place];
        self.values[place] ^= value;
        match (&mut self.classic, usize::from(value) - 1) {
            (Some(classic), digit) => classic.toggle(Cell::classic(place), digit),
            (None, digit) => self.holders[digit] ^= self.solution.rules().houses_of(self.solution.rules().cell(place)),
        }
    }

    /// Whether a given must stay, if that can be told at a glance. One that may go leaves the rating under the ceiling.
    #[inline]
    pub fn is_needed(&self, place: usize, ceiling: Option<Score>) -> Option<bool> {
        let digit = usize::from(self.values[place]) - 1;
        match &self.classic {
            None => self.single(place, digit).filter(|&score| ceiling.is_none_or(|it| score <= it)).map(|_| false),
            // The only ceiling under the classic rules is that of last cells.
            Some(_) if ceiling.is_some() => Some(!yields_to_last_cells(self.grid(), Cell::classic(place))),
            Some(classic) if classic.is_single(Cell::classic(place), digit) => Some(false),
            Some(classic) => classic.is_last_guard(Cell::classic(place), digit).then_some(true),
        }
    }

    /// The score of the easiest single that would put a given back, if there is one.
    fn single(&self, place: usize, digit: usize) -> Option<Score> {
        let rules = self.solution.rules();
        let own = rules.houses_of(rules.cell(place));
        let in_house = |number: usize| {
            let mut blanks =
                rules.houses().nth(number)?.1.iter().filter(|&&cell| self.values[rules.index(cell)] == 0).peekable();
            if blanks.peek().is_none() {
                return Some(*Technique::LastCell.scores().start());
            }
            let (in_block, in_other) = Technique::HiddenSingle.scores().into_inner();
            let is_hidden = blanks.all(|&cell| rules.houses_of(cell) & self.holders[digit] & !own != 0);
            is_hidden.then_some(if number / rules.side() == 2 { in_block } else { in_other })
        };
        let is_naked = || self.holders[..rules.side()].iter().all(|houses| houses & own != 0);
        ones(own).filter_map(in_house).min().or_else(|| is_naked().then(|| *Technique::NakedSingle.scores().start()))
    }
}

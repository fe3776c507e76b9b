//! The search for the smallest disguise, one row at a time.
//!
//! It keeps every draft that spells the smallest start. Each tries each row that may come next, and only the best
//! go on. Two things keep the drafts few. Columns that have been equal so far are not put in order until a row tells
//! them apart. And a digit has no label until it is first met.

use super::draft::{Draft, UNMET};
use super::line::{self, Sorter, Swap, Ties, number, vector};
use super::sheet::Sheet;
use super::solved;
use crate::Grid;
use crate::bits::ones;
use fearless_simd::{prelude::*, u8x16};
use fearless_simd_macros::simd;
use std::hint::select_unpredictable;
use std::ops::Range;

#[simd]
pub(super) fn smallest<S: Simd>(simd: S, grid: &Grid) -> Grid {
    let mut search = Search::new(simd, grid);
    let mut rows = [0; 9];
    let mut done: usize = 0;
    if let Some(start) = search.start_solved(grid) {
        done = start.len();
        rows[..done].copy_from_slice(&start);
    }
    while done < 9 && !(done.is_multiple_of(3) && search.is_decided()) {
        rows[done] = search.add_row(done);
        done += 1;
    }
    search.sort_bands(&mut rows[done..]);

    let mut values = [0; 72 + 16];
    for (i, row) in rows.into_iter().enumerate() {
        line::in_reading_order(vector(simd, row)).store_slice(&mut values[9 * i..][..16]);
    }
    Grid::from_values(std::array::from_fn(|cell| values[cell]))
}

struct Search<S: Simd> {
    simd: S,
    sheet: Sheet<S>,
    drafts: Vec<Draft<S>>,
    /// The next drafts, while they are being chosen.
    offers: Vec<Draft<S>>,
    // The drafts all spell the same rows, so they share the rest.
    ties: Ties,
    labelled: u8,
}

/// A contest for the smallest spelling of a row.
struct Contest<'a, S: Simd> {
    sheet: &'a Sheet<S>,
    sorter: Sorter<S>,
    best: u128,
    /// The first `count` spell the best. One more may follow, which lost.
    leaders: &'a mut Vec<Draft<S>>,
    count: usize,
}

impl<'a, S: Simd> Contest<'a, S> {
    #[inline(always)]
    fn new(sheet: &'a Sheet<S>, ties: Ties, leaders: &'a mut Vec<Draft<S>>) -> Contest<'a, S> {
        Contest { sheet, sorter: Sorter::new(sheet.lines[0].simd, ties), best: u128::MAX, leaders, count: 0 }
    }

    /// Sorts the draft's last row, and keeps the draft if none has been better.
    #[inline(always)]
    fn enter(&mut self, draft: Draft<S>) {
        if self.sheet.twins[draft.line] & draft.unused != 0 {
            return;
        }
        let (sorted, columns) = self.sorter.sort(draft.spelling(self.sheet), draft.columns);
        let mut spelling = number(sorted);
        if self.sheet.has_repeats {
            // What follows the first unmet digit may be that digit again, so it does not count yet.
            spelling &= u128::MAX << (8 * (sorted.simd_eq(UNMET).to_bitmask() | 1).ilog2());
        }
        // Who wins is a toss-up, so every draft is written down, and only the count depends on the outcome.
        let place = select_unpredictable(spelling < self.best, 0, self.count);
        self.leaders.truncate(place);
        self.leaders.push(Draft { columns, ..draft });
        self.count = place + usize::from(spelling <= self.best);
        self.best = self.best.min(spelling);
    }

    /// Replaces the drafts with the winners.
    #[inline(always)]
    fn hand_over(self, drafts: &mut Vec<Draft<S>>) {
        self.leaders.truncate(self.count);
        std::mem::swap(self.leaders, drafts);
    }
}

impl<S: Simd> Search<S> {
    #[inline(always)]
    fn new(simd: S, grid: &Grid) -> Search<S> {
        let (drafts, offers) = (Vec::with_capacity(20), Vec::with_capacity(20));
        Search { simd, sheet: Sheet::new(simd, grid), drafts, offers, ties: Ties::ALL, labelled: 0 }
    }

    /// Takes the short cut to the first two rows of a solved grid, if there is one.
    #[inline(always)]
    fn start_solved(&mut self, grid: &Grid) -> Option<[u128; 2]> {
        if grid.is_full() && !self.sheet.has_repeats {
            solved::first_rows(&self.sheet, &mut self.drafts);
        }
        if self.drafts.is_empty() {
            return None;
        }
        (self.ties, self.labelled) = (Ties::NONE, 9);
        let mut contest = Contest::new(&self.sheet, self.ties, &mut self.offers);
        for &draft in &self.drafts {
            contest.enter(draft);
        }
        let second = contest.best;
        contest.hand_over(&mut self.drafts);
        Some([line::ONE_TO_NINE, second])
    }

    /// Whether only the order of the other bands and their rows is left to find.
    #[inline(always)]
    fn is_decided(&self) -> bool {
        self.ties == Ties::NONE && self.labelled >= 8
    }

    /// Fills in the last bands, once all else is decided.
    #[inline(always)]
    fn sort_bands(&self, rows: &mut [u128]) {
        rows.fill(u128::MAX);
        for draft in &self.drafts {
            let draft = Draft { labels: draft.labels.min(9), ..*draft };
            let mut bands = [[u128::MAX; 3]; 2];
            for (band, top) in bands.iter_mut().zip(ones(draft.unused & 0o111_111)) {
                let a = number(draft.followed_by(top).spelling(&self.sheet));
                let b = number(draft.followed_by(top + 1).spelling(&self.sheet));
                let c = number(draft.followed_by(top + 2).spelling(&self.sheet));
                let (low, high) = (a.min(b), a.max(b));
                *band = [low.min(c), low.max(c).min(high), high.max(c)];
            }
            if bands[1] < bands[0] {
                bands.reverse();
            }
            let sorted = &bands.as_flattened()[..rows.len()];
            if sorted < rows {
                rows.copy_from_slice(sorted);
            }
        }
    }

    /// Makes the drafts one row longer, and returns that row.
    #[inline(always)]
    fn add_row(&mut self, row: usize) -> u128 {
        let mut contest = Contest::new(&self.sheet, self.ties, &mut self.offers);
        if row == 0 {
            for line in ones(self.sheet.first_lines()) {
                contest.enter(Draft::new(line, line::from_reading_order(self.simd)));
            }
        }
        for draft in &self.drafts {
            for line in ones(draft.next_lines(row)) {
                contest.enter(draft.followed_by(line));
            }
        }
        contest.hand_over(&mut self.drafts);

        let spelling = if self.sheet.has_repeats { self.label_by_trial() } else { self.label_every_order() };
        self.ties = self.ties.after(spelling);
        number(spelling)
    }

    /// Labels the last row's unmet digits, when no line repeats a digit. Where they stand in tied columns or
    /// stacks, every order spells the same row with other labels, so each order becomes a draft.
    #[inline(always)]
    fn label_every_order(&mut self) -> u8x16<S> {
        let sorted = self.drafts[0].spelling(&self.sheet);
        let is_unmet = sorted.simd_eq(UNMET);
        let spelling = is_unmet.select(line::running_count(self.simd, is_unmet) + self.labelled, sorted);

        let broken = self.ties.after(sorted).without(self.ties.after(spelling));
        for swap in broken.swaps() {
            let count = self.drafts.len();
            self.add_swapped(0..count, swap);
            if let Some(earlier) = swap.overlapped_in(broken) {
                self.add_swapped(count..2 * count, earlier);
            }
        }

        let unmet = is_unmet.to_bitmask() as u32;
        self.labelled += unmet.count_ones() as u8;
        for draft in &mut self.drafts {
            let digits = draft.digits(&self.sheet);
            for (byte, label) in ones(unmet).zip((1..=self.labelled).rev()) {
                draft.label(digits, byte, label);
            }
        }
        spelling
    }

    #[inline(always)]
    fn add_swapped(&mut self, drafts: Range<usize>, swap: Swap) {
        for i in drafts {
            let draft = self.drafts[i];
            self.drafts.push(Draft { columns: swap.apply(draft.columns), ..draft });
        }
    }

    /// Labels the last row's unmet digits, when a line may repeat one: each of them tries each next label.
    #[inline(always)]
    fn label_by_trial(&mut self) -> u8x16<S> {
        while self.drafts[0].spelling(&self.sheet).simd_eq(UNMET).any_true() {
            self.labelled += 1;
            let mut contest = Contest::new(&self.sheet, self.ties, &mut self.offers);
            for draft in &self.drafts {
                let digits = draft.digits(&self.sheet);
                let mut untried = draft.spelling(&self.sheet).simd_eq(UNMET).to_bitmask();
                while untried != 0 {
                    let byte = untried.trailing_zeros() as usize;
                    untried &= !digits.simd_eq(digits[byte]).to_bitmask();
                    let mut trial = *draft;
                    trial.label(digits, byte, self.labelled);
                    contest.enter(trial);
                }
            }
            contest.hand_over(&mut self.drafts);
        }
        self.drafts[0].spelling(&self.sheet)
    }
}

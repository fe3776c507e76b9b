//! The search for the smallest disguise, one row at a time.
//!
//! It keeps every *draft*: a choice of the first rows, with an order of the columns and labels for the digits, that
//! spells the smallest start. Each draft tries each row that may come next, and only the best go on.
//!
//! Two things keep the drafts few. Columns that have been equal so far are not put in order until a row tells them
//! apart. And a digit has no label until it is first met: till then it counts as higher than every label.

use super::line::{self, BYTES, Sorter, Ties, look_up, vector};
use super::solved;
use crate::Grid;
use fearless_simd::{prelude::*, u8x16};
use fearless_simd_macros::simd;

/// The label of a digit that has not been met.
const UNMET: u8 = 15;

/// A set of lines. Bits 0 to 8 are the rows, and bits 9 to 17 the columns, which are the transposed grid's rows.
type LineSet = u32;
const ROWS: LineSet = 0o777;
const COLUMNS: LineSet = 0o777_000;

/// The grid's rows, then its columns, each in reading order.
pub(super) type Lines<S> = [u8x16<S>; 18];

/// One way to spell the smallest start.
#[derive(Clone, Copy)]
pub(super) struct Draft<S: Simd> {
    /// The shuffle that puts a line's cells in this draft's order.
    columns: u8x16<S>,
    /// Each digit's label. A blank's is 0.
    labels: u8x16<S>,
    unused: LineSet,
    /// The line that was chosen last.
    line: usize,
}

impl<S: Simd> Draft<S> {
    /// The draft that starts with this line, in this order of columns, and has labelled nothing.
    #[inline(always)]
    pub fn new(simd: S, line: usize, columns: [u8; 9]) -> Draft<S> {
        Draft {
            columns: u8x16::simd_from(simd, line::arranging(columns)),
            labels: vector(simd, (u128::MAX / 0xff * u128::from(UNMET)) << 8),
            unused: if line < 9 { ROWS } else { COLUMNS } & !(1 << line),
            line,
        }
    }

    #[inline(always)]
    fn digits(&self, lines: &Lines<S>) -> u8x16<S> {
        look_up(lines[self.line], self.columns)
    }

    #[inline(always)]
    fn values(&self, lines: &Lines<S>) -> u8x16<S> {
        look_up(self.labels, self.digits(lines))
    }

    #[inline(always)]
    fn label(&mut self, digit: u8x16<S>, label: u8) {
        let simd = digit.simd;
        let is_digit = digit.simd_eq(u8x16::simd_from(simd, line::IN_PLACE));
        self.labels = is_digit.select(u8x16::splat(simd, label), self.labels);
    }
}

#[simd]
pub(super) fn smallest<S: Simd>(simd: S, grid: &Grid) -> Grid {
    let mut search = Search::new(simd, grid);
    let mut values = [0; 72 + 16];
    for row in 0..9 {
        let spelled = if row == 0 && search.start_solved(grid) { search.label_in_order() } else { search.add_row(row) };
        look_up(spelled, u8x16::simd_from(simd, line::READING_ORDER)).store_slice(&mut values[9 * row..][..16]);
    }
    Grid::from_values(std::array::from_fn(|cell| values[cell]))
}

struct Search<S: Simd> {
    simd: S,
    lines: Lines<S>,
    /// For each line, the equal ones that must be used before it. This spares trying every order of them.
    twins: [LineSet; 18],
    /// Whether some line holds a digit twice.
    has_repeats: bool,
    drafts: Vec<Draft<S>>,
    /// The best of the drafts offered since the last call of `keep_best`, and what they spell.
    offers: Vec<Draft<S>>,
    best: u128,
    // The drafts all spell the same rows, so they share the rest.
    ties: Ties,
    labelled: u8,
}

impl<S: Simd> Search<S> {
    #[inline(always)]
    fn new(simd: S, grid: &Grid) -> Search<S> {
        let mut cells = [[0; 16]; 18];
        let (mut held, mut summed) = ([0u16; 18], [0u16; 18]);
        for row in 0..9 {
            for column in 0..9 {
                let value = grid.values()[9 * row + column];
                (cells[row][column], cells[9 + column][row]) = (value, value);
                let bit = 1 << (value & 15) >> 1;
                for line in [row, 9 + column] {
                    held[line] |= bit;
                    summed[line] += bit;
                }
            }
        }
        let mut lines = [u8x16::splat(simd, 0); 18];
        for (line, cells) in lines.iter_mut().zip(cells) {
            *line = u8x16::simd_from(simd, cells);
        }
        Search {
            simd,
            lines,
            twins: twins(&cells),
            has_repeats: held != summed,
            drafts: Vec::with_capacity(20),
            offers: Vec::with_capacity(20),
            best: u128::MAX,
            ties: Ties::ALL,
            labelled: 0,
        }
    }

    /// Takes the short cut for the first row of a solved grid, if it applies.
    #[inline(always)]
    fn start_solved(&mut self, grid: &Grid) -> bool {
        if grid.is_full() && grid.is_solved() {
            solved::first_rows(self.simd, &self.lines, &mut self.drafts);
        }
        if !self.drafts.is_empty() {
            self.ties = Ties::NONE;
        }
        !self.drafts.is_empty()
    }

    /// Makes the drafts one row longer, and returns that row.
    #[inline(always)]
    fn add_row(&mut self, row: usize) -> u8x16<S> {
        let sorter = Sorter::new(self.simd, self.ties);
        if row == 0 {
            for line in 0..18 {
                self.offer_line(&sorter, Draft::new(self.simd, line, [0, 1, 2, 3, 4, 5, 6, 7, 8]));
            }
        }
        for i in 0..self.drafts.len() {
            let draft = self.drafts[i];
            let band = if row.is_multiple_of(3) { ROWS | COLUMNS } else { 0b111 << (draft.line / 3 * 3) };
            let mut open = draft.unused & band;
            while open != 0 {
                let line = open.trailing_zeros() as usize;
                open &= open - 1;
                self.offer_line(&sorter, Draft { unused: draft.unused & !(1 << line), line, ..draft });
            }
        }
        self.keep_best();

        let spelled = if self.has_repeats { self.label_by_trial(&sorter) } else { self.label_every_order() };
        self.ties = self.ties.after(spelled);
        spelled
    }

    #[inline(always)]
    fn offer_line(&mut self, sorter: &Sorter<S>, draft: Draft<S>) {
        if self.twins[draft.line] & draft.unused == 0 {
            self.offer(sorter, draft);
        }
    }

    /// Sorts the draft's last row, and keeps the draft if no offer has been better.
    #[inline(always)]
    fn offer(&mut self, sorter: &Sorter<S>, draft: Draft<S>) {
        let (mut spelled, columns) = sorter.sort(draft.values(&self.lines), draft.columns);
        if self.has_repeats {
            // What follows the first unmet digit may be that digit again, so it does not count yet.
            let unmet = vector(self.simd, spelled).simd_eq(UNMET).to_bitmask();
            spelled &= u128::MAX << (8 * (unmet | 1).ilog2());
        }
        if spelled <= self.best {
            self.offers.truncate(if spelled < self.best { 0 } else { usize::MAX });
            self.offers.push(Draft { columns, ..draft });
            self.best = spelled;
        }
    }

    #[inline(always)]
    fn keep_best(&mut self) {
        std::mem::swap(&mut self.drafts, &mut self.offers);
        self.offers.clear();
        self.best = u128::MAX;
    }

    /// Labels the last row's unmet digits, when no line repeats a digit. Where they stand in tied columns or
    /// stacks, every order spells the same row with other labels, so each order becomes a draft.
    #[inline(always)]
    fn label_every_order(&mut self) -> u8x16<S> {
        let sorted = self.drafts[0].values(&self.lines);
        let spelled = self.label_order_of(sorted);
        let broken = self.ties.after(sorted).without(self.ties.after(spelled));
        for swap in broken.swaps() {
            let count = self.drafts.len();
            self.add_swapped(0..count, swap);
            if let Some(earlier) = swap.overlapped_in(broken) {
                self.add_swapped(count..2 * count, earlier);
            }
        }
        self.label_in_order()
    }

    #[inline(always)]
    fn label_order_of(&self, sorted: u8x16<S>) -> u8x16<S> {
        // A running count of the unmet digits, from the highest byte down.
        let is_unmet = sorted.simd_eq(UNMET);
        let zero = u8x16::splat(self.simd, 0);
        let mut count = is_unmet.select(zero + 1, zero);
        count += count.slide::<1>(zero);
        count += count.slide::<2>(zero);
        count += count.slide::<4>(zero);
        count += count.slide::<8>(zero);
        is_unmet.select(count + self.labelled, sorted)
    }

    #[inline(always)]
    fn add_swapped(&mut self, drafts: std::ops::Range<usize>, swap: line::Swap) {
        for i in drafts {
            let draft = self.drafts[i];
            self.drafts.push(Draft { columns: swap.apply(draft.columns), ..draft });
        }
    }

    /// Gives the last row's unmet digits the next labels, from left to right.
    #[inline(always)]
    fn label_in_order(&mut self) -> u8x16<S> {
        let mut unmet = self.drafts[0].values(&self.lines).simd_eq(UNMET).to_bitmask();
        while unmet != 0 {
            let byte = unmet.ilog2() as u8;
            unmet ^= 1 << byte;
            self.labelled += 1;
            for draft in &mut self.drafts {
                draft.label(look_up(draft.digits(&self.lines), u8x16::splat(self.simd, byte)), self.labelled);
            }
        }
        self.drafts[0].values(&self.lines)
    }

    /// Labels the last row's unmet digits, when a line may repeat one: each of them tries each next label.
    #[inline(always)]
    fn label_by_trial(&mut self, sorter: &Sorter<S>) -> u8x16<S> {
        while self.drafts[0].values(&self.lines).simd_eq(UNMET).any_true() {
            self.labelled += 1;
            for i in 0..self.drafts.len() {
                let draft = self.drafts[i];
                let (digits, values) = (draft.digits(&self.lines), draft.values(&self.lines));
                let mut tried = 0u16;
                for byte in BYTES {
                    if values[byte] == UNMET && tried >> digits[byte] & 1 == 0 {
                        tried |= 1 << digits[byte];
                        let mut trial = draft;
                        trial.label(u8x16::splat(self.simd, digits[byte]), self.labelled);
                        self.offer(sorter, trial);
                    }
                }
            }
            self.keep_best();
        }
        self.drafts[0].values(&self.lines)
    }
}

/// For each line, the earlier lines of its band that equal it, and the earlier bands that equal its band.
#[inline(always)]
fn twins(lines: &[[u8; 16]; 18]) -> [LineSet; 18] {
    let mut twins = [0; 18];
    for (earlier, later) in [(0, 1), (0, 2), (1, 2)] {
        for band in [0, 3, 6, 9, 12, 15] {
            twins[band + later] |= LineSet::from(lines[band + earlier] == lines[band + later]) << (band + earlier);
        }
        for side in [0, 9] {
            let (earlier, later) = (side + 3 * earlier, side + 3 * later);
            if (0..3).all(|i| lines[earlier + i] == lines[later + i]) {
                twins[later..later + 3].iter_mut().for_each(|twins| *twins |= 0b111 << earlier);
            }
        }
    }
    twins
}

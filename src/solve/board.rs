//! How a partly solved grid is held, and its conversion from and to a [`Grid`].
//!
//! A *chute* is three boxes in a line: one of the three bands or the three stacks. Inside a chute, a digit
//! takes a different line in each box, so it follows one of six *routes*. These are the top band's:
//!
//! ```text
//!    0       1       2       3       4       5
//!  x . .   . . x   . x .   x . .   . x .   . . x
//!  . x .   x . .   . . x   . . x   x . .   . x .
//!  . . x   . x .   x . .   . x .   . . x   x . .
//! ```
//!
//! A board is 36 sets of digits: for each chute and route, the digits that may still follow it. That is all:
//! a cell's candidates are those that its band brings to its row and its stack brings to its column.

use super::lanes::{Dock, Vectors, Words, each};
use crate::{Cell, DigitSet, Grid};
use fearless_simd::{prelude::*, u8x16};
use fearless_simd_macros::simd;

pub(super) const ALL: u16 = DigitSet::ALL.bits();

/// Bands come first, then stacks.
pub(super) const FIRST_STACK: usize = 3;

/// The word after the routes: how many routes, over all digits, the board had when it was last looked at.
pub(super) const SIZE: usize = 36;

/// Which of the three wrapping diagonals a box lies on. A chute has one box on each.
#[inline(always)]
const fn diagonal(band: usize, stack: usize) -> usize {
    (stack + 3 - band) % 3
}

/// The line that a route takes through its chute's box on a diagonal.
#[inline(always)]
pub(super) const fn line_of(route: usize, diagonal: usize) -> usize {
    if route < 3 { (route + diagonal) % 3 } else { (route + 2 * diagonal) % 3 }
}

/// The digits that may lie in each *triad*, or line of three cells, of a chute's box on a diagonal.
#[inline(always)]
pub(super) fn triads<S: Simd>(routes: &[S::u16s; 6], diagonal: usize) -> [S::u16s; 3] {
    each!(line < 3 => routes[(line + 2 * diagonal) % 3] | routes[3 + (line + diagonal) % 3])
}

/// The routes of each chute.
#[inline(always)]
pub(super) fn chutes<T>(board: &mut [[T; 8]; 5]) -> &mut [[T; 6]] {
    board.as_flattened_mut().as_chunks_mut().0
}

/// The digits that the two lines other than `line` hold.
#[inline(always)]
pub(super) fn beside<S: Simd>(lines: &[S::u16s; 3], line: usize) -> S::u16s {
    lines[(line + 1) % 3] | lines[(line + 2) % 3]
}

/// Two boards that between them have every solution of `board` but those with one of `digits` in `cell`.
/// It takes two, since routes cannot tell of one cell: a digit leaves the cell's row of the box, or else its column.
#[inline(always)]
pub(super) fn avoiding(board: &Words, cell: Cell, digits: DigitSet) -> [Words; 2] {
    let (row, column, digits) = (cell.row(), cell.column(), digits.bits());
    let [mut other_row, mut same_row] = [*board; 2];
    let (band, stack) = (row / 3, column / 3);
    for route in 0..6 {
        let line = line_of(route, diagonal(band, stack));
        let [in_row, in_column] = [row, column].map(|own| if line == own % 3 { digits } else { 0 });
        chutes(&mut other_row)[band][route] &= !in_row;
        chutes(&mut same_row)[band][route] &= !(in_row ^ digits);
        chutes(&mut same_row)[FIRST_STACK + stack][route] &= !in_column;
    }
    [other_row, same_row]
}

/// Grids in a dock, two cells to a word. The 81st cells do not fit, and travel beside it.
pub(super) struct Grids {
    pub(super) dock: Dock,
    last_cells: [u16; super::lanes::MAX_LANES],
}

impl Grids {
    pub(super) const EMPTY: Grids = Grids { dock: Dock::EMPTY, last_cells: [0; _] };

    #[inline(always)]
    pub(super) fn set<S: Simd>(&mut self, lane: usize, grid: &Grid) {
        let (mut words, values) = (Words::default(), grid.values());
        for (word, pair) in words.as_flattened_mut().iter_mut().zip(values.as_chunks().0) {
            *word = u16::from_le_bytes(*pair);
        }
        self.dock.set::<S>(lane, &words);
        self.last_cells[lane] = values[80].into();
    }

    #[inline(always)]
    pub(super) fn get<S: Simd>(&self, lane: usize) -> Grid {
        let mut values = [self.last_cells[lane] as u8; 81];
        for (pair, word) in values.as_chunks_mut().0.iter_mut().zip(self.dock.get::<S>(lane).as_flattened()) {
            *pair = word.to_le_bytes();
        }
        Grid::from_values(values)
    }
}

/// Replaces each byte, which must be under 16, with its entry in the table.
#[inline(always)]
fn look_up<S: Simd>(simd: S, table: [u8; 16], bytes: S::u16s) -> S::u16s {
    S::u8s::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(bytes.to_bytes()).bitcast()
}

/// Turns the grids into boards, in the same dock.
#[simd]
#[inline(never)]
pub(super) fn to_boards<S: Simd>(simd: S, grids: &mut Grids) {
    let zero = S::u16s::splat(simd, 0);
    let mut clues = [zero; 81];
    for (block, clues) in clues.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let pairs = grids.dock.load(simd, block);
        each!(i < 8 => {
            let low = look_up(simd, [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0], pairs[i]);
            let nines = look_up(simd, [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0], pairs[i]);
            (clues[2 * i], clues[2 * i + 1]) = (low & 0xff | nines << 8, low >> 8 | nines & 0x100);
        });
    }
    clues[80] = S::u16s::splat(simd, 1) << S::u16s::from_slice(simd, &grids.last_cells[..S::u16s::LEN]) >> 1;

    let mut boards = [[S::u16s::splat(simd, u16::MAX); 8]; 5];
    for (chute, routes) in chutes(&mut boards).iter_mut().enumerate() {
        let (across, along) = if chute < FIRST_STACK { (9, 1) } else { (1, 9) };
        let barred = each!(step < 3 => {
            let place = if chute < FIRST_STACK { (chute + step) % 3 } else { (chute - step) % 3 };
            let corner = chute % 3 * 3 * across + place * 3 * along;
            let held = each!(line < 3 => {
                let first = corner + line * across;
                clues[first] | clues[first + along] | clues[first + 2 * along]
            });
            each!(line < 3 => beside::<S>(&held, line))
        });
        *routes = each!(route < 6 => {
            (barred[0][line_of(route, 0)] | barred[1][line_of(route, 1)] | barred[2][line_of(route, 2)]) ^ ALL
        });
    }
    grids.dock.store(simd, &boards);
}

/// Multiplied by this, each digit's bit leaves a different number in the top four bits of a word.
const DE_BRUIJN: u16 = 0x09af;

/// The digit for each such number.
const DIGITS: [u8; 16] = {
    let (mut digits, mut bit) = ([0; 16], 0);
    while bit < 9 {
        digits[(DE_BRUIJN << bit >> 12) as usize] = bit + 1;
        bit += 1;
    }
    digits
};

/// Turns the dock's solved boards into grids.
#[simd]
#[inline(never)]
pub(super) fn to_grids<S: Simd>(simd: S, grids: &mut Grids) {
    let zero = S::u16s::splat(simd, 0);
    let mut vectors = [[zero; 8]; 5];
    for (block, vectors) in vectors.iter_mut().enumerate() {
        *vectors = grids.dock.load(simd, block);
    }
    let mut cells = [zero; 81];
    for (band, cells) in cells.as_chunks_mut::<27>().0.iter_mut().enumerate() {
        let chutes = chutes(&mut vectors);
        each!(step < 3 => {
            let stack = (band + step) % 3;
            let (rows, columns) = (triads::<S>(&chutes[band], step), triads::<S>(&chutes[FIRST_STACK + stack], step));
            each!(i < 9 => cells[i / 3 * 9 + stack * 3 + i % 3] = ((rows[i / 3] & columns[i % 3]) * DE_BRUIJN) >> 12);
        });
    }
    for (word, [first, second]) in vectors.as_flattened_mut().iter_mut().zip(cells.as_chunks().0) {
        *word = look_up(simd, DIGITS, *first | *second << 8);
    }
    grids.dock.store(simd, &vectors);
    look_up(simd, DIGITS, cells[80]).store_slice(&mut grids.last_cells[..S::u16s::LEN]);
}

//! A disguise in the making.

use super::line::{IN_PLACE, look_up, vector};
use super::sheet::{COLUMNS, LineSet, ROWS, Sheet};
use fearless_simd::{prelude::*, u8x16};

/// The label of a digit that has not been met. It is higher than every real one.
pub(super) const UNMET: u8 = 15;

/// A choice of the first few rows, with an order of the columns and labels for the digits.
#[derive(Clone, Copy)]
pub(super) struct Draft<S: Simd> {
    /// The shuffle that puts a line's cells in this draft's order.
    pub columns: u8x16<S>,
    /// Each digit's label. A blank's is 0.
    pub labels: u8x16<S>,
    pub unused: LineSet,
    /// The line that was chosen last.
    pub line: usize,
}

impl<S: Simd> Draft<S> {
    /// The draft that starts with this line, in this order of columns, and has labelled nothing.
    #[inline(always)]
    pub fn new(line: usize, columns: u8x16<S>) -> Draft<S> {
        let labels = vector(columns.simd, (u128::MAX / 0xff * u128::from(UNMET)) << 8);
        Draft { columns, labels, unused: if line < 9 { ROWS } else { COLUMNS }, line }.followed_by(line)
    }

    #[inline(always)]
    pub fn followed_by(self, line: usize) -> Draft<S> {
        Draft { unused: self.unused & !(1 << line), line, ..self }
    }

    /// The lines that may be the row with this number.
    #[inline(always)]
    pub fn next_lines(&self, row: usize) -> LineSet {
        self.unused & if row.is_multiple_of(3) { ROWS | COLUMNS } else { 0b111 << (self.line / 3 * 3) }
    }

    /// The last row, with the digits that the grid has.
    #[inline(always)]
    pub fn digits(&self, sheet: &Sheet<S>) -> u8x16<S> {
        look_up(sheet.lines[self.line], self.columns)
    }

    /// The last row, with labels for its digits.
    #[inline(always)]
    pub fn spelling(&self, sheet: &Sheet<S>) -> u8x16<S> {
        look_up(self.labels, self.digits(sheet))
    }

    /// Labels the digit that is in this byte of `digits`.
    #[inline(always)]
    pub fn label(&mut self, digits: u8x16<S>, byte: usize, label: u8) {
        let simd = digits.simd;
        let is_digit = look_up(digits, u8x16::splat(simd, byte as u8)).simd_eq(u8x16::simd_from(simd, IN_PLACE));
        self.labels = is_digit.select(u8x16::splat(simd, label), self.labels);
    }
}

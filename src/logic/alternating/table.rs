//! A table of bits.

use crate::bits::ones;

/// Rows of equal length.
#[derive(Clone)]
pub(super) struct BitTable {
    words: Vec<u64>,
    width: usize,
}

impl BitTable {
    pub fn new(rows: usize, columns: usize) -> BitTable {
        let width = columns.div_ceil(64);
        BitTable { words: vec![0; rows * width], width }
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }

    #[inline]
    pub fn get(&self, row: usize, column: usize) -> bool {
        self.words[row * self.width + column / 64] >> (column % 64) & 1 != 0
    }

    #[inline]
    pub fn set(&mut self, row: usize, column: usize) {
        self.words[row * self.width + column / 64] |= 1 << (column % 64);
    }

    /// Sets a row's bits that are set in `bits`.
    #[inline]
    pub fn add(&mut self, row: usize, bits: &[u64]) {
        self.row_mut(row).iter_mut().zip(bits).for_each(|(word, bits)| *word |= bits);
    }

    /// The columns that are set in a row, ascending.
    #[inline]
    pub fn columns(&self, row: usize) -> impl Iterator<Item = usize> {
        self.row(row).iter().enumerate().flat_map(|(word, &bits)| ones(bits).map(move |bit| 64 * word + bit))
    }

    #[inline]
    pub fn is_clear(&self, row: usize) -> bool {
        self.row(row).iter().all(|&word| word == 0)
    }

    /// Clears the bits that `seen` has, adds the rest to it, and says whether there were any.
    pub fn keep_new(&mut self, seen: &mut BitTable) -> bool {
        let mut any = 0;
        for (word, seen) in self.words.iter_mut().zip(&mut seen.words) {
            *word &= !*seen;
            *seen |= *word;
            any |= *word;
        }
        any != 0
    }
}

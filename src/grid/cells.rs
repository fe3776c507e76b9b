//! Sets of a board's cells.

use super::{Cell, Rules};
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

/// A bit for each place in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Default)]
pub(crate) struct Cells([u64; 4]);

impl Cells {
    pub fn of(rules: &Rules, cells: &[Cell]) -> Cells {
        cells.iter().map(|&cell| rules.index(cell) as u8).collect()
    }

    pub fn len(self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    pub fn contains(self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn is_within(self, other: Cells) -> bool {
        (self - other).is_empty()
    }

    /// The places, ascending.
    pub fn places(self) -> impl Iterator<Item = u8> {
        let (Cells(mut words), mut word) = (self, 0);
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            Some((64 * word + bit) as u8)
        })
    }
}

impl FromIterator<u8> for Cells {
    fn from_iter<I: IntoIterator<Item = u8>>(places: I) -> Cells {
        let mut words = [0; 4];
        places.into_iter().for_each(|place| words[usize::from(place / 64)] |= 1 << (place % 64));
        Cells(words)
    }
}

impl BitOr for Cells {
    type Output = Cells;
    fn bitor(self, other: Cells) -> Cells {
        Cells(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Cells {
    type Output = Cells;
    fn bitand(self, other: Cells) -> Cells {
        Cells(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Cells {
    type Output = Cells;
    fn sub(self, other: Cells) -> Cells {
        Cells(from_fn(|word| self.0[word] & !other.0[word]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_of_cells_join_meet_and_subtract_across_their_words() {
        let [a, b] = [[0, 64, 255], [64, 130, 255]].map(Cells::from_iter);
        assert!((a | b).places().eq([0, 64, 130, 255]) && (a - b).places().eq([0]));
        assert!((a & b).len() == 2 && (a & b).is_within(a) && !a.is_within(b) && (a - a).is_empty());
    }
}

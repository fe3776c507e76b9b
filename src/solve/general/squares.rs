//! Sets of a board's squares.

use crate::bits::ones;
use crate::grid::{Rules, Square};
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

/// A bit for each place in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Default)]
pub(super) struct Squares([u64; 4]);

impl Squares {
    pub(super) fn of(rules: &Rules, squares: &[Square]) -> Squares {
        squares.iter().map(|&square| rules.index(square) as u8).collect()
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn is_empty(self) -> bool {
        self == Squares::default()
    }

    pub(super) fn is_within(self, other: Squares) -> bool {
        (self - other).is_empty()
    }

    /// The places, ascending.
    pub(super) fn places(self) -> impl Iterator<Item = u8> {
        (0..4).flat_map(move |word| ones(self.0[word]).map(move |bit| (64 * word + bit) as u8))
    }
}

/// Every run of neighbouring lines, and how many it has.
pub(super) fn runs(lines: &[Squares]) -> impl Iterator<Item = (Squares, usize)> {
    (0..lines.len()).flat_map(move |first| {
        let unions = lines[first..].iter().scan(Squares::default(), |run, &line| {
            *run = *run | line;
            Some(*run)
        });
        unions.zip(1..)
    })
}

impl FromIterator<u8> for Squares {
    fn from_iter<I: IntoIterator<Item = u8>>(places: I) -> Squares {
        let mut words = [0; 4];
        places.into_iter().for_each(|place| words[usize::from(place / 64)] |= 1 << (place % 64));
        Squares(words)
    }
}

impl BitOr for Squares {
    type Output = Squares;
    fn bitor(self, other: Squares) -> Squares {
        Squares(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Squares {
    type Output = Squares;
    fn bitand(self, other: Squares) -> Squares {
        Squares(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Squares {
    type Output = Squares;
    fn sub(self, other: Squares) -> Squares {
        Squares(from_fn(|word| self.0[word] & !other.0[word]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_of_squares_join_meet_and_subtract_across_their_words() {
        let [a, b] = [[0, 64, 255], [64, 130, 255]].map(Squares::from_iter);
        assert!((a | b).places().eq([0, 64, 130, 255]) && (a - b).places().eq([0]));
        assert!((a & b).len() == 2 && (a & b).is_within(a) && !a.is_within(b) && (a - a).is_empty());
    }
}

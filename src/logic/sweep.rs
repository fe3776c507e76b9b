//! Places all the singles on a board at once, which is how rating gets through them.
//!
//! A digit's places are three words, one for each band, and the nine digits go side by side through the same
//! branch-free arithmetic, which the compiler turns into vector instructions.
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8     the bits of a band
//!  9 10 11 | 12 13 14 | 15 16 17
//! 18 19 20 | 21 22 23 | 24 25 26
//! ```

use super::{Classic, Score, Technique};
use crate::{Digit, DigitSet, Grid};
use fearless_simd::{Level, dispatch};

type CellSet = super::CellSet<Classic>;
type Candidates = super::Candidates<Classic>;
type Bands = [u32; 3];

impl CellSet {
    /// The three bands, 27 bits each.
    fn bands(self) -> Bands {
        [0, 27, 54].map(|start| (self.0[0] >> start) as u32 & ((1 << 27) - 1))
    }

    fn from_bands([top, middle, bottom]: Bands) -> CellSet {
        Self([u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54])
    }
}

/// Nine digits, padded to whole vectors.
const LANES: usize = 16;
const ROW: u32 = 0o777;
const BOX_STARTS: u32 = 0o111;

#[inline(always)]
fn rows(band: u32) -> [u32; 3] {
    [band & ROW, band >> 9 & ROW, band >> 18]
}

/// The bits that are set in any of the three, and in at least two.
#[inline(always)]
fn tally([a, b, c]: [u32; 3]) -> (u32, u32) {
    (a | b | c, a & b | (a | b) & c)
}

/// The three columns of each box, side by side.
#[inline(always)]
fn box_columns(columns: u32) -> [u32; 3] {
    [columns & BOX_STARTS, columns >> 1 & BOX_STARTS, columns >> 2 & BOX_STARTS]
}

#[inline(always)]
fn whole_columns(columns: u32) -> u32 {
    columns | columns << 9 | columns << 18
}

#[inline(always)]
fn whole_boxes(starts: u32) -> u32 {
    whole_columns((starts << 3) - starts)
}

#[inline(always)]
fn alone_in_box(band: u32) -> u32 {
    let (once, twice) = tally(rows(band));
    band & !whole_boxes(tally(box_columns(once)).1 | tally(box_columns(twice)).0)
}

#[inline(always)]
fn alone_in_boxes([a, b, c]: Bands) -> Bands {
    [alone_in_box(a), alone_in_box(b), alone_in_box(c)]
}

#[inline(always)]
fn alone_in_row(band: u32) -> u32 {
    let alone = |row: u32| if row & row.wrapping_sub(1) == 0 { row } else { 0 };
    alone(band & ROW) | alone(band & ROW << 9) | alone(band & ROW << 18)
}

/// The cells that are the set's only one in their box, row or column.
#[inline(always)]
fn alone_in_house([a, b, c]: Bands) -> Bands {
    let (top, middle, bottom) = (tally(rows(a)), tally(rows(b)), tally(rows(c)));
    let crowded = whole_columns(top.1 | middle.1 | bottom.1 | tally([top.0, middle.0, bottom.0]).1);
    let alone = |band| alone_in_box(band) | alone_in_row(band) | band & !crowded;
    [alone(a), alone(b), alone(c)]
}

/// Every cell of every house that the set touches.
#[inline(always)]
fn houses_touched([a, b, c]: Bands) -> Bands {
    let columns = whole_columns(tally(rows(a | b | c)).0);
    let touched = |band: u32| {
        let row = |row: u32| if band & row == 0 { 0 } else { row };
        columns | whole_boxes(tally(box_columns(tally(rows(band)).0)).0) | row(ROW) | row(ROW << 9) | row(ROW << 18)
    };
    [touched(a), touched(b), touched(c)]
}

/// The cells that are the set's only one in some house.
pub(super) fn loners(cells: CellSet) -> CellSet {
    CellSet::from_bands(alone_in_house(cells.bands()))
}

/// The digits that point somewhere, and those that are claimed somewhere, to some effect. Some more may be among them.
pub(super) fn locked_digits(candidates: &Candidates) -> [DigitSet; 2] {
    let sweep = Sweep::from(candidates);
    let [pointing, claimed, _] = dispatch!(Level::new(), _ => {
        let locked = sweep.map(#[inline(always)] |[a, b, c]| {
            let crowded = tally([tally(rows(a)).0, tally(rows(b)).0, tally(rows(c)).0]).1;
            let (top, middle, bottom) = (locked_in(a, crowded), locked_in(b, crowded), locked_in(c, crowded));
            [top.0 | middle.0 | bottom.0, top.1 | middle.1 | bottom.1, 0]
        });
        locked.each_band(lanes_in_use)
    });
    [pointing, claimed].map(|digits| DigitSet::from_bits(digits as u16) & DigitSet::CLASSIC)
}

/// A digit is locked where a line crosses a box if it has other places in just one of the two. The first word is
/// zero unless it points in this band, and the second unless it is claimed.
#[inline(always)]
fn locked_in(band: u32, crowded_columns: u32) -> (u32, u32) {
    // A bit for each three cells of a row and box that hold the digit, at the first of them.
    let runs = (band | band >> 1 | band >> 2) & whole_columns(BOX_STARTS);
    let (in_row, in_box) = (runs & !alone_in_row(runs), runs & whole_columns(tally(rows(runs)).1));
    let columns = tally(rows(band)).0;
    let (in_column, across_box) = (columns & crowded_columns, columns & whole_boxes(tally(box_columns(columns)).1));
    (in_row & !in_box | in_column & !across_box, in_box & !in_row | across_box & !in_column)
}

#[inline(always)]
fn lanes_in_use(words: &[u32; LANES]) -> u32 {
    (0..LANES).fold(0, |lanes, lane| lanes | u32::from(words[lane] != 0) << lane)
}

/// The kinds of single, the easiest first.
#[derive(Clone, Copy, PartialEq, PartialOrd, Debug)]
pub(super) enum Single {
    LastCell,
    HiddenInBox,
    HiddenInLine,
    Naked,
}

/// Each kind, with its technique and its score.
pub(super) const SINGLES: [(Single, Technique, Score); 4] = [
    (Single::LastCell, Technique::LastCell, Technique::LastCell.base()),
    (Single::HiddenInBox, Technique::HiddenSingle, Technique::HiddenSingle.base()),
    (Single::HiddenInLine, Technique::HiddenSingle, *Technique::HiddenSingle.scores().end()),
    (Single::Naked, Technique::NakedSingle, Technique::NakedSingle.base()),
];

/// A set of candidates, by band and then by digit.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Sweep([[u32; LANES]; 3]);

impl Sweep {
    const NONE: Sweep = Sweep([[0; LANES]; 3]);

    /// Each given of the grid, as a candidate.
    pub fn givens(grid: &Grid) -> Sweep {
        let mut givens = Sweep::NONE;
        for (words, values) in givens.0.iter_mut().zip(grid.values().chunks_exact(27)) {
            // Blanks gather in a word of their own, which saves a branch.
            let mut by_value = [0; 16];
            values.iter().enumerate().for_each(|(bit, &value)| by_value[usize::from(value & 15)] |= 1 << bit);
            words[..9].copy_from_slice(&by_value[1..10]);
        }
        givens
    }

    /// The plain candidates of a puzzle.
    pub fn of(puzzle: &Grid) -> Sweep {
        let mut sweep = Sweep::from(&Candidates::by_digit(|_| CellSet::everywhere()));
        sweep.place(&Sweep::givens(puzzle));
        sweep
    }

    pub fn candidates(&self) -> Candidates {
        Candidates::by_digit(|digit| CellSet::from_bands(self.0.map(|words| words[digit.index()])))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.cells() == [0; 3]
    }

    /// Places these digits, which must not clash.
    #[inline(always)]
    pub fn place(&mut self, placed: &Sweep) {
        let (filled, seen) = (placed.cells(), placed.map(houses_touched));
        for ((words, seen), filled) in self.0.iter_mut().zip(&seen.0).zip(filled) {
            words.iter_mut().zip(seen).for_each(|(word, seen)| *word &= !(seen | filled));
        }
    }

    /// Places singles of this kind and of the easier ones until none is left, and says whether there was any.
    pub fn place_singles(&mut self, hardest: Single) -> bool {
        dispatch!(Level::new(), _ => {
            let mut any = false;
            loop {
                let singles = self.singles(hardest);
                if singles.is_empty() {
                    return any;
                }
                self.place(&singles);
                any = true;
            }
        })
    }

    /// The singles of this kind and of the easier ones.
    #[inline(always)]
    fn singles(&self, hardest: Single) -> Sweep {
        let (mut singles, cells) = match hardest {
            Single::LastCell => (Sweep::NONE, alone_in_house(self.cells())),
            Single::HiddenInBox => (self.map(alone_in_boxes), alone_in_house(self.cells())),
            Single::HiddenInLine => (self.map(alone_in_house), [0; 3]),
            Single::Naked => (self.map(alone_in_house), self.each_band(in_one)),
        };
        for ((found, words), cells) in singles.0.iter_mut().zip(&self.0).zip(cells) {
            found.iter_mut().zip(words).for_each(|(found, word)| *found |= word & cells);
        }
        singles
    }

    #[inline(always)]
    fn each_band(&self, sum_up: impl Fn(&[u32; LANES]) -> u32) -> Bands {
        [sum_up(&self.0[0]), sum_up(&self.0[1]), sum_up(&self.0[2])]
    }

    #[inline(always)]
    fn cells(&self) -> Bands {
        self.each_band(|words| words.iter().fold(0, |cells, word| cells | word))
    }

    #[inline(always)]
    fn map(&self, each_digit: impl Fn(Bands) -> Bands) -> Sweep {
        let ([a, b, c], mut out) = (&self.0, Sweep::NONE);
        for lane in 0..LANES {
            [out.0[0][lane], out.0[1][lane], out.0[2][lane]] = each_digit([a[lane], b[lane], c[lane]]);
        }
        out
    }
}

/// The cells that no two digits have.
#[inline(always)]
fn in_one(words: &[u32; LANES]) -> u32 {
    !words[..9].iter().fold((0, 0), |(once, twice), word| (once | word, twice | once & word)).1
}

impl From<&Candidates> for Sweep {
    fn from(candidates: &Candidates) -> Sweep {
        let mut sweep = Sweep::NONE;
        for digit in Digit::classic() {
            let lane = digit.index();
            [sweep.0[0][lane], sweep.0[1][lane], sweep.0[2][lane]] = candidates.places(digit).bands();
        }
        sweep
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cell;
    use crate::logic::geometry::Geometry;
    use crate::logic::{Candidate, HouseId};
    use crate::samples::{SOLUTION, grid, seeded};
    use proptest::prelude::*;

    /// The sample solution with anything from no blank to about 70.
    fn puzzles() -> impl Strategy<Value = Grid> {
        prop::collection::vec(0..81usize, 0..150).prop_map(|blanks| {
            let mut puzzle = grid(SOLUTION);
            blanks.into_iter().for_each(|index| puzzle.set(Cell::classic(index), None));
            puzzle
        })
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_sweep_finds_the_singles_that_counting_finds(puzzle in puzzles()) {
            let (sweep, geometry) = (Sweep::of(&puzzle), Geometry::classic());
            let all = geometry.unseen(&puzzle.into());
            prop_assert_eq!(sweep.candidates(), all);
            let easiest = |Candidate { cell, digit }| {
                let alone = |cells: CellSet| geometry.main_houses(cell).map(|it| (cells & geometry.house(it)).len() == 1);
                let (last, hidden) = (alone(all.cells()), alone(all.places(digit)));
                let kinds = [last.contains(&true), hidden[0], hidden.contains(&true), all.digits(cell).len() == 1];
                kinds.iter().position(|&is_one| is_one).unwrap_or(4)
            };
            for kind in [Single::LastCell, Single::HiddenInBox, Single::HiddenInLine, Single::Naked] {
                let expected: Candidates = all.iter().filter(|&it| easiest(it) <= kind as usize).collect();
                prop_assert_eq!(sweep.singles(kind).candidates(), expected);
            }
        }

        #[test]
        fn a_digit_is_locked_if_its_places_in_one_house_are_only_some_of_those_in_another(puzzle in puzzles()) {
            let geometry = Geometry::classic();
            let all = geometry.unseen(&puzzle.into());
            let is_locked = |digit, source: HouseId, target: HouseId| {
                let [few, many] = [source, target].map(|house| all.places(digit) & geometry.house(house));
                few.has_several() && (few - many).is_empty() && few != many
            };
            let [pointing, claimed] = locked_digits(&all);
            for (digit, block) in Digit::classic().flat_map(|digit| (18..27).map(move |block| (digit, HouseId(block)))) {
                prop_assert!(pointing.contains(digit) || !geometry.houses().any(|line| is_locked(digit, block, line)));
                prop_assert!(claimed.contains(digit) || !geometry.houses().any(|line| is_locked(digit, line, block)));
            }
        }
    }
}

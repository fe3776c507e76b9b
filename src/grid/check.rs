//! Whether a puzzle keeps its rules, and what they leave open.

use super::{Cage, Digit, DigitSet, Grid, House, MarkedPuzzle, Puzzle, Square};
use crate::bits::ones;
use std::fmt;

impl Puzzle {
    /// Whether the puzzle is full and obeys its rules.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.classic().map_or_else(|| self.is_full() && self.is_sound(), Grid::is_solved)
    }

    /// Whether no house or cage holds a digit twice, and every cage can still reach its sum.
    pub fn is_sound(&self) -> bool {
        let rules = self.rules();
        let differ = |squares: &[Square]| {
            self.held(squares).len() == squares.iter().filter(|&&square| self.get(square).is_some()).count()
        };
        match self.classic() {
            Some(grid) => !grid.has_clash(),
            None => {
                rules.houses().all(|house| differ(house.1))
                    && rules.cages().iter().all(|cage| differ(&cage.squares))
                    && self.missed_sums().next().is_none()
            }
        }
    }

    /// Whether the other puzzle has the same side, and each of its clues stands unchanged in this one.
    #[inline]
    pub fn keeps_clues_of(&self, puzzle: &Puzzle) -> bool {
        let (values, clues) = (self.values(), puzzle.values());
        // Without an early exit this is a few vector instructions.
        let keeps = |kept, (value, &clue): (&u8, &u8)| kept & (clue == 0 || clue == *value);
        values.len() == clues.len() && values.iter().zip(clues).fold(true, keeps)
    }

    /// For each empty square, the digits that its houses lack and that leave its cage a way to its sum.
    pub fn candidates(&self) -> MarkedPuzzle {
        if let Some(grid) = self.classic() {
            return (&grid.candidates()).into();
        }
        let rules = self.rules();
        let held: Vec<DigitSet> = rules.houses().map(|house| self.held(house.1)).collect();
        let caged: Vec<DigitSet> =
            rules.cages().iter().map(|cage| self.completions(cage).unwrap_or_default()).collect();
        MarkedPuzzle::new(self.clone(), |square| {
            let open = rules.cage_of(square).map_or(rules.digits(), |cage| caged[cage]);
            ones(rules.houses_of(square)).fold(open, |open, house| open - held[house])
        })
    }

    /// Every pair of squares that see each other and hold one digit, the earlier square first.
    pub(crate) fn clashes(&self) -> impl Iterator<Item = Clash> {
        let rules = self.rules();
        self.clues().flat_map(move |(first, digit)| {
            let clashing = move |&(second, other): &_| first < second && other == digit && rules.sees(first, second);
            self.clues().filter(clashing).map(move |(second, _)| Clash {
                squares: [first, second],
                digit,
                house: rules.shared_house(first, second),
            })
        })
    }

    /// The cages that no digits in their empty squares can bring to their sums.
    pub(crate) fn missed_sums(&self) -> impl Iterator<Item = &Cage> {
        self.rules().cages().iter().filter(|cage| self.completions(cage).is_none())
    }

    /// The first clash or missed sum, in words.
    pub(crate) fn broken_rule(&self) -> Option<String> {
        let missed = |&Cage { sum, ref squares }: &Cage| match squares.iter().all(|&square| self.get(square).is_some())
        {
            true => format!("the cage at {} adds up to {}, not {sum}", squares[0], self.total(squares)),
            false => format!("the cage at {} cannot add up to {sum} any more", squares[0]),
        };
        self.clashes().next().map(|clash| clash.to_string()).or_else(|| self.missed_sums().next().map(missed))
    }

    /// What the digits in these squares add up to.
    pub(crate) fn total(&self, squares: &[Square]) -> usize {
        squares.iter().filter_map(|&square| self.get(square)).map(|digit| usize::from(digit.get())).sum()
    }

    fn held(&self, squares: &[Square]) -> DigitSet {
        squares.iter().filter_map(|&square| self.get(square)).collect()
    }

    /// The digits that take part in some way to complete a cage, if there is a way.
    fn completions(&self, cage: &Cage) -> Option<DigitSet> {
        let blanks = cage.squares.iter().filter(|&&square| self.get(square).is_none()).count();
        let rest = cage.sum.checked_sub(self.total(&cage.squares))?;
        let ways = (self.rules().digits() - self.held(&cage.squares)).subsets_with_sum(blanks, rest);
        ways.into_iter().reduce(|all, way| all | way)
    }
}

/// Two squares that see each other and hold the same digit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Clash {
    pub squares: [Square; 2],
    pub digit: Digit,
    /// The first house that they share. Without one, they share a cage.
    pub house: Option<House>,
}

impl Clash {
    /// Where the two meet: `row 3`, or `their cage`.
    pub fn place(&self) -> String {
        self.house.map_or("their cage".to_owned(), |house| house.to_string())
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.squares;
        write!(f, "{first} and {second} both hold {} in {}", self.digit, self.place())
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, SOLUTION, digits, puzzle};

    const FOUR: &str = "1234341221434321";

    #[test]
    fn a_solution_is_judged_by_its_own_rules() {
        let broken = |word| (puzzle(FOUR, word).is_solved(), puzzle(FOUR, word).broken_rule().unwrap_or_default());
        assert_eq!([broken("4x4"), broken("4x4+killer:3=00.01")], [(true, String::new()), (true, String::new())]);
        assert_eq!(broken("4x4+diagonal"), (false, "[0][0] and [3][3] both hold 1 in diagonal 0".to_owned()));
        assert_eq!(broken("4x4+killer:4=00.01"), (false, "the cage at [0][0] adds up to 3, not 4".to_owned()));
        assert_eq!(broken("4x4+killer:6=00.11.12"), (false, "[0][0] and [1][2] both hold 1 in their cage".to_owned()));
    }

    #[test]
    fn an_unfinished_cage_is_broken_once_no_digits_can_complete_it() {
        let attempt = puzzle(&format!("{:.<16}", "1"), "4x4+killer:7=00.01");
        assert!(!attempt.is_sound());
        assert_eq!(attempt.broken_rule().unwrap(), "the cage at [0][0] cannot add up to 7 any more");
    }

    #[test]
    fn candidates_keep_to_the_diagonals_and_to_the_ways_of_completing_a_cage() {
        let at = |word, row, column| puzzle(&format!("{:.<81}", "1"), word).candidates().get(Square::at(row, column));
        assert_eq!(at("9x9+diagonal", 8, 8), digits("23456789"));
        assert_eq!(at("9x9+killer:7=44.45.55", 4, 4), digits("124"));
        assert_eq!(at("9x9+killer:17=00.01.02", 0, 1), digits("79"));
    }

    #[test]
    fn the_general_checks_agree_with_the_classic_ones() {
        // A cage around a given digit adds nothing, but keeps the puzzle from the tuned code.
        for line in [PUZZLE, SOLUTION, &PUZZLE.replacen('.', "8", 1), &SOLUTION.replacen('3', "9", 1)] {
            let (classic, general) = (puzzle(line, "9x9"), puzzle(line, "9x9+killer:2=02"));
            assert_eq!((classic.is_solved(), classic.is_sound()), (general.is_solved(), general.is_sound()));
            assert!(classic.candidates().open().eq(general.candidates().open()));
        }
    }

    #[test]
    fn a_grid_of_another_size_keeps_no_clues() {
        assert!(puzzle(FOUR, "4x4").keeps_clues_of(&puzzle(&format!("{:.<16}", "1"), "4x4")));
        assert!(!puzzle(FOUR, "4x4").keeps_clues_of(&puzzle(&format!("{:.<16}", "2"), "4x4")));
        assert!(!puzzle(FOUR, "4x4").keeps_clues_of(&Grid::EMPTY.into()));
    }
}

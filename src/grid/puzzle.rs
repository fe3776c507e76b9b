//! A grid of any size together with its rules, with or without pencil marks.

use super::{Cell, Digit, DigitSet, Grid, Marks, Rules, Square};
use std::fmt;

/// A puzzle or a solution under any rules. It may break them.
///
/// It prints as one line of symbols with `.` for blanks, and then its rules unless the size says it all. Its methods
/// panic if they are given a square or a digit of a larger board.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle(Storage);

/// The tag fills a word, so that the grid after it is copied in a few large pieces, and no padding shifts them.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(u64)]
enum Storage {
    /// Millions of these pass each second, so they allocate nothing.
    Classic(Grid),
    Other(Rules, Box<[u8]>),
}

impl Puzzle {
    /// The puzzle with these values in reading order, one for each square: 0 for a blank, else 1 to the side.
    pub(crate) fn from_values(rules: &Rules, values: &[u8]) -> Puzzle {
        debug_assert!(values.len() == rules.area() && values.iter().all(|&value| usize::from(value) <= rules.side()));
        match values.try_into() {
            Ok(values) if rules.is_classic() => Grid::from_values(values).into(),
            _ => Puzzle(Storage::Other(rules.clone(), values.into())),
        }
    }

    /// The puzzle with no digit in it.
    pub fn empty(rules: &Rules) -> Puzzle {
        Puzzle::from_values(rules, &[0; 256][..rules.area()])
    }

    /// The rules that it is played by.
    #[inline]
    pub fn rules(&self) -> &Rules {
        match &self.0 {
            Storage::Classic(_) => Rules::classic(),
            Storage::Other(rules, _) => rules,
        }
    }

    /// The rules, unless the side says it all.
    #[inline]
    pub(crate) fn special_rules(&self) -> Option<&Rules> {
        match &self.0 {
            Storage::Other(rules, _) if !rules.is_plain() => Some(rules),
            _ => None,
        }
    }

    /// The same puzzle as a [`Grid`], if its rules are the classic ones.
    #[inline]
    pub fn classic(&self) -> Option<&Grid> {
        match &self.0 {
            Storage::Classic(grid) => Some(grid),
            Storage::Other(..) => None,
        }
    }

    /// The values in reading order, with 0 for a blank.
    #[inline]
    pub(crate) fn values(&self) -> &[u8] {
        match &self.0 {
            Storage::Classic(grid) => grid.values(),
            Storage::Other(_, values) => values,
        }
    }

    /// The digit in a square, or `None` for a blank.
    #[inline]
    pub fn get(&self, square: Square) -> Option<Digit> {
        self.rules().digit(self.values()[self.rules().index(square)].into())
    }

    /// Writes a digit in a square, or blanks it.
    pub fn set(&mut self, square: Square, digit: Option<Digit>) {
        assert!(digit.is_none_or(|digit| self.rules().digits().contains(digit)), "a digit of a larger board");
        let index = self.rules().index(square);
        match &mut self.0 {
            Storage::Classic(grid) => grid.set(Cell::from_index(index), digit),
            Storage::Other(_, values) => values[index] = digit.map_or(0, Digit::get),
        }
    }

    /// The filled squares and their digits, in reading order.
    pub fn clues(&self) -> impl Iterator<Item = (Square, Digit)> + Clone {
        let rules = self.rules();
        rules.squares().zip(self.values()).filter_map(|(square, &value)| Some((square, rules.digit(value.into())?)))
    }

    /// The empty squares, in reading order.
    pub fn blanks(&self) -> impl Iterator<Item = Square> + Clone {
        self.rules().squares().zip(self.values()).filter(|(_, value)| **value == 0).map(|(square, _)| square)
    }

    /// Whether no square is blank.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.classic().map_or_else(|| !self.values().contains(&0), Grid::is_full)
    }
}

impl From<Grid> for Puzzle {
    #[inline]
    fn from(grid: Grid) -> Puzzle {
        Puzzle(Storage::Classic(grid))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |square| self.get(square).map_or('.', |digit| digit.symbol().into());
        let rules = self.special_rules().map(|rules| format!(" {rules}"));
        f.pad(&(self.rules().squares().map(symbol).collect::<String>() + &rules.unwrap_or_default()))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A puzzle, and for each of its empty squares the digits that may still go there.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct MarkedPuzzle {
    puzzle: Puzzle,
    marks: Box<[DigitSet]>,
}

impl MarkedPuzzle {
    /// The puzzle, with the given marks in each of its empty squares.
    pub fn new(puzzle: Puzzle, mut marks: impl FnMut(Square) -> DigitSet) -> MarkedPuzzle {
        let mut all = vec![DigitSet::EMPTY; puzzle.rules().area()];
        let rules = puzzle.rules();
        puzzle.blanks().for_each(|square| all[rules.index(square)] = marks(square) & rules.digits());
        MarkedPuzzle { puzzle, marks: all.into() }
    }

    /// The digits placed so far, and the rules.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// A square's marks. A filled square has none.
    #[inline]
    pub fn get(&self, square: Square) -> DigitSet {
        self.marks[self.puzzle.rules().index(square)]
    }

    /// Replaces an empty square's marks. A filled square stays without.
    pub fn set(&mut self, square: Square, marks: DigitSet) {
        if self.puzzle.get(square).is_none() {
            self.marks[self.puzzle.rules().index(square)] = marks & self.puzzle.rules().digits();
        }
    }

    /// Writes a digit in a square, and rubs out its marks in that square's houses and cage.
    pub fn place(&mut self, square: Square, digit: Digit) {
        self.puzzle.set(square, Some(digit));
        let rules = self.puzzle.rules();
        self.marks[rules.index(square)] = DigitSet::EMPTY;
        let peers = rules.squares().filter(|&other| rules.sees(square, other));
        peers.for_each(|peer| self.marks[rules.index(peer)] -= digit);
    }

    /// The empty squares and their marks, in reading order.
    #[inline]
    pub fn open(&self) -> impl Iterator<Item = (Square, DigitSet)> + Clone {
        let all = self.puzzle.rules().squares().zip(&self.marks).zip(self.puzzle.values());
        all.filter(|(_, value)| **value == 0).map(|((square, &digits), _)| (square, digits))
    }

    /// The same as [`Marks`], if the rules are the classic ones.
    pub fn classic(&self) -> Option<Marks> {
        Some(Marks::new(*self.puzzle.classic()?, |cell| self.marks[cell.index()]))
    }
}

impl From<&Marks> for MarkedPuzzle {
    fn from(marks: &Marks) -> MarkedPuzzle {
        MarkedPuzzle { puzzle: (*marks.grid()).into(), marks: marks.candidates.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, digit, grid, puzzle, rules};

    #[test]
    fn only_a_puzzle_under_the_classic_rules_is_handed_to_the_tuned_code() {
        assert_eq!(puzzle(PUZZLE, "9x9").classic(), Some(&grid(PUZZLE)));
        assert_eq!(puzzle(PUZZLE, "9x9+diagonal").classic(), None);
        assert_eq!(MarkedPuzzle::from(&grid(PUZZLE).candidates()).classic(), Some(grid(PUZZLE).candidates()));
    }

    #[test]
    fn a_square_holds_what_was_last_written_in_it_at_any_size() {
        for word in ["4x4", "9x9", "16x16"] {
            let (mut puzzle, square) = (Puzzle::empty(&rules(word)), Square::at(3, 2));
            puzzle.set(square, Some(digit(4)));
            assert_eq!(puzzle.clues().collect::<Vec<_>>(), [(square, digit(4))]);
            assert_eq!((puzzle.blanks().count(), puzzle.is_full()), (puzzle.rules().area() - 1, false));
            puzzle.set(square, None);
            assert_eq!(puzzle, Puzzle::empty(&rules(word)));
        }
    }

    #[test]
    fn a_puzzle_prints_as_one_word_with_letters_above_9_and_then_any_rules_of_its_own() {
        let line = format!("{:.<256}", "19AG");
        assert_eq!(format!("{:?}", puzzle(&line, "16x16")), line);
        assert_eq!(puzzle(&line, "16x16+diagonal").to_string(), format!("{line} sudoku:16x16+diagonal"));
    }

    #[test]
    fn marks_are_edited_one_square_at_a_time_or_by_placing_a_digit() {
        let mut marks = Puzzle::empty(&rules("4x4+diagonal")).candidates();
        marks.place(Square::at(0, 0), digit(1));
        assert_eq!(marks, puzzle(&format!("{:.<16}", "1"), "4x4+diagonal").candidates());
        [0, 1].into_iter().for_each(|column| marks.set(Square::at(0, column), digit(3).into()));
        assert_eq!([0, 1].map(|column| marks.get(Square::at(0, column))), [DigitSet::EMPTY, digit(3).into()]);
    }

    #[test]
    #[should_panic = "a square of a larger board"]
    fn a_square_of_a_larger_board_is_not_taken_for_another() {
        Puzzle::empty(&rules("4x4")).get(Square::at(0, 4));
    }

    #[test]
    fn only_the_empty_squares_have_marks() {
        let marks = MarkedPuzzle::new(puzzle("12343412214343..", "4x4"), |_| digit(1).into());
        assert!(marks.open().eq([2, 3].map(|column| (Square::at(3, column), digit(1).into()))));
        assert_eq!(marks.get(Square::at(0, 0)), DigitSet::EMPTY);
    }
}

//! Pencil marks.

use super::{Cell, Digit, DigitSet, Puzzle};

/// A puzzle, and for each of its empty cells the digits that may still go there.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Marks {
    pub(super) puzzle: Puzzle,
    pub(super) marks: Box<[DigitSet]>,
}

impl Marks {
    /// The puzzle, with the given marks in each of its empty cells.
    pub fn new(puzzle: Puzzle, mut marks: impl FnMut(Cell) -> DigitSet) -> Marks {
        let mut all = vec![DigitSet::EMPTY; puzzle.rules().area()];
        let rules = puzzle.rules();
        puzzle.blanks().for_each(|cell| all[rules.index(cell)] = marks(cell) & rules.digits());
        Marks { puzzle, marks: all.into() }
    }

    /// The digits placed so far, and the rules.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// A cell's marks. A filled cell has none.
    pub fn get(&self, cell: Cell) -> DigitSet {
        self.marks[self.puzzle.rules().index(cell)]
    }

    /// Replaces an empty cell's marks. A filled cell stays without.
    pub fn set(&mut self, cell: Cell, marks: DigitSet) {
        if self.puzzle.get(cell).is_none() {
            self.marks[self.puzzle.rules().index(cell)] = marks & self.puzzle.rules().digits();
        }
    }

    /// Writes a digit in a cell, and rubs out its marks in the cells that it would clash with.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.puzzle.set(cell, Some(digit));
        let rules = self.puzzle.rules();
        self.marks[rules.index(cell)] = DigitSet::EMPTY;
        rules.peers(rules.index(cell)).iter().for_each(|peer| self.marks[peer] -= digit);
    }

    /// The empty cells and their marks, in reading order.
    pub fn open(&self) -> impl Iterator<Item = (Cell, DigitSet)> + Clone {
        let all = self.puzzle.rules().cells().zip(&self.marks).zip(self.puzzle.values());
        all.filter(|(_, value)| **value == 0).map(|((cell, &digits), _)| (cell, digits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{digit, puzzle, rules};

    #[test]
    fn marks_are_edited_one_cell_at_a_time_or_by_placing_a_digit() {
        let mut marks = Puzzle::empty(&rules("4x4+diagonal")).candidates();
        marks.place(Cell::at(0, 0), digit(1));
        assert_eq!(marks, puzzle(&format!("{:.<16}", "1"), "4x4+diagonal").candidates());
        [0, 1].into_iter().for_each(|column| marks.set(Cell::at(0, column), digit(3).into()));
        assert_eq!([0, 1].map(|column| marks.get(Cell::at(0, column))), [DigitSet::EMPTY, digit(3).into()]);
    }

    #[test]
    fn only_the_empty_cells_have_marks() {
        let marks = Marks::new(puzzle("12343412214343..", "4x4"), |_| digit(1).into());
        assert!(marks.open().eq([2, 3].map(|column| (Cell::at(3, column), digit(1).into()))));
        assert_eq!(marks.get(Cell::at(0, 0)), DigitSet::EMPTY);
    }
}

//! Pencil marks, indexed in each way that a technique looks at them.

use super::{AnySize, Candidate, Candidates, CellId, CellSet, Geometry, HouseId, Size, Step, Table, count};
use crate::grid::{Marks, Puzzle};
use crate::{Digit, DigitSet};
use std::ops::Deref;

/// The part of a board that is worth a scan: a pattern that was not there before needs a change to its digit or house.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Scope {
    pub digits: DigitSet,
    /// A bit for each house.
    pub houses: u64,
    /// Whether to give even those sets and fish whose work a smaller one does.
    pub is_thorough: bool,
}

impl Scope {
    pub const NOTHING: Scope = Scope { digits: DigitSet::EMPTY, houses: 0, is_thorough: false };
    pub const EVERYTHING: Scope = Scope { digits: DigitSet::up_to(16), houses: u64::MAX, is_thorough: false };
    pub const THOROUGH: Scope = Scope { is_thorough: true, ..Scope::EVERYTHING };

    /// How many empty cells a set's house must have, or open lines a fish. Below `usual`, a smaller one does its work.
    pub fn least(self, usual: usize) -> usize {
        if self.is_thorough { 0 } else { usual }
    }

    pub fn has(self, house: HouseId) -> bool {
        self.houses >> house.index() & 1 != 0
    }

    pub fn widen(&mut self, other: Scope) {
        self.digits |= other.digits;
        self.houses |= other.houses;
    }
}

/// The candidates by digit, by cell and by house. A board also answers for its [`Geometry`].
#[derive(Clone)]
pub(super) struct Board<'a, S: Size = AnySize> {
    geometry: &'a Geometry<S>,
    candidates: Candidates<S>,
    marks: S::PerCell<DigitSet>,
    positions: S::PerHouse<S::PerDigit<u16>>,
    /// Each cell's placed digit, or 0. It is kept only where there are other constraints than houses.
    values: Vec<u8>,
}

impl<S: Size> Deref for Board<'_, S> {
    type Target = Geometry<S>;

    fn deref(&self) -> &Geometry<S> {
        self.geometry
    }
}

impl<'a, S: Size> Board<'a, S> {
    /// A board that knows nothing of the placed digits. Only cages and ties need them.
    pub fn new(geometry: &'a Geometry<S>, candidates: Candidates<S>) -> Board<'a, S> {
        let (marks, positions) = (Table::filled(DigitSet::EMPTY), Table::filled(Table::filled(0)));
        let mut board = Board { geometry, candidates, marks, positions, values: Vec::new() };
        board.flip_all(&candidates);
        board
    }

    /// The board of a puzzle that has these candidates left.
    pub fn of(geometry: &'a Geometry<S>, puzzle: &Puzzle, candidates: Candidates<S>) -> Board<'a, S> {
        let values = if geometry.rules.has_only_houses() { Vec::new() } else { puzzle.values().to_vec() };
        Board { values, ..Board::new(geometry, candidates) }
    }

    /// The board of some marks, less those that a placed digit sees.
    pub fn of_marks(geometry: &'a Geometry<S>, marks: &Marks) -> Board<'a, S> {
        Board::of(geometry, marks.puzzle(), geometry.marked(marks) & geometry.unseen(marks.puzzle()))
    }

    /// Drops those of these candidates that it has, and says where that changed the board.
    pub fn remove(&mut self, candidates: &Candidates<S>) -> Scope {
        let gone = self.candidates & *candidates;
        self.candidates -= gone;
        self.flip_all(&gone)
    }

    /// Fills a cell with one of its candidates, and says where that changed the board.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) -> Scope {
        let mut scope = Scope { digits: self.marks(cell), ..Scope::NOTHING };
        self.marks(cell).iter().for_each(|own| scope.houses |= self.strike(cell, own));
        (self.places(digit) & self.peers(cell)).iter().for_each(|peer| scope.houses |= self.strike(peer, digit));
        if let Some(value) = self.values.get_mut(cell.index()) {
            *value = digit.get();
        }
        scope
    }

    /// Makes the placement or the removals of a step.
    pub fn take(&mut self, step: &Step<S>) {
        self.remove(&step.remove);
        step.place.into_iter().for_each(|placed| _ = self.place(placed));
    }

    /// Drops one candidate, which it must have, and gives a bit for each of its houses.
    #[inline(always)]
    pub fn strike(&mut self, cell: CellId, digit: Digit) -> u64 {
        self.candidates.remove(cell.into(), digit);
        self.flip(cell, digit)
    }

    fn flip_all(&mut self, candidates: &Candidates<S>) -> Scope {
        let mut scope = Scope::NOTHING;
        for digit in self.each_digit() {
            for cell in candidates.places(digit).iter() {
                scope.digits |= digit;
                scope.houses |= self.flip(cell, digit);
            }
        }
        scope
    }

    /// Changes one candidate in the tables by cell and by house, and gives a bit for each of its houses.
    #[inline(always)]
    fn flip(&mut self, cell: CellId, digit: Digit) -> u64 {
        let mark = &mut self.marks[cell.index()];
        *mark = DigitSet::from_bits(mark.bits() ^ 1 << digit.index());
        self.geometry.homes(cell).iter().fold(0, |houses, &(house, bit)| {
            self.positions[house.index()][digit.index()] ^= bit;
            houses | 1 << house.index()
        })
    }

    pub const fn candidates(&self) -> &Candidates<S> {
        &self.candidates
    }

    pub fn places(&self, digit: Digit) -> CellSet<S> {
        self.candidates.places(digit)
    }

    /// The cells that have all these digits.
    pub fn holders(&self, digits: DigitSet) -> CellSet<S> {
        digits.iter().fold(CellSet::everywhere(), |cells, digit| cells & self.places(digit))
    }

    /// A digit's places in one house.
    pub fn places_in(&self, house: HouseId, digit: Digit) -> CellSet<S> {
        self.places(digit) & self.house(house)
    }

    pub fn marks(&self, cell: CellId) -> DigitSet {
        self.marks[cell.index()]
    }

    /// The digits that any of these cells holds.
    pub fn digits_in(&self, cells: CellSet<S>) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.marks(cell))
    }

    /// A cell's candidates, ascending.
    pub fn candidates_in(&self, cell: CellId) -> impl Iterator<Item = Candidate> + Clone + use<S> {
        self.marks(cell).iter().map(move |digit| Candidate { cell, digit })
    }

    /// The candidates of these cells, but for these digits.
    pub fn all_but(&self, cells: impl Into<CellSet<S>>, digits: impl Into<DigitSet>) -> Candidates<S> {
        self.candidates.within(cells, self.digits() - digits)
    }

    /// For each digit, its places among the house's positions.
    pub fn positions(&self, house: HouseId) -> &S::PerDigit<u16> {
        &self.positions[house.index()]
    }

    /// For each of the house's positions, the bits of its marks.
    pub fn marks_along(&self, house: HouseId) -> S::PerDigit<u16> {
        let members = self.members(house);
        Table::from_fn(|position| members.get(position).map_or(0, |&cell| self.marks(cell).bits()))
    }

    /// The positions of the house's empty cells.
    pub fn open_positions(&self, house: HouseId) -> u16 {
        self.positions(house).as_ref().iter().fold(0, |all, positions| all | positions)
    }

    /// How many of the house's cells are empty.
    pub fn blanks_in(&self, house: HouseId) -> usize {
        count(self.open_positions(house))
    }

    /// A cell's placed digit, on a board with cages or ties.
    pub fn value(&self, cell: CellId) -> Option<Digit> {
        self.rules.digit((*self.values.get(cell.index())?).into())
    }

    /// What the placed digits of these cells add up to, on a board with cages.
    pub fn total(&self, cells: CellSet<S>) -> isize {
        cells.iter().map(|cell| isize::from(self.values[cell.index()])).sum()
    }

    /// The cells with exactly one candidate, exactly two, exactly three, and more.
    pub fn cells_by_size(&self) -> [CellSet<S>; 4] {
        let [one, two, three, four] = self.each_digit().fold([CellSet::EMPTY; 4], |[one, two, three, four], digit| {
            let places = self.places(digit);
            [one | places, two | one & places, three | two & places, four | three & places]
        });
        [one - two, two - three, three - four, four]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, digit, puzzle};

    #[test]
    fn every_index_of_a_board_tells_the_same_marks_before_and_after_a_placement() {
        let mut puzzle = puzzle(PUZZLE, "9x9+diagonal");
        let geometry = Geometry::of(puzzle.rules());
        let mut board = Board::of(&geometry, &puzzle, geometry.unseen(&puzzle));
        for _ in 0..2 {
            assert_eq!(*board.candidates(), geometry.marked(&puzzle.candidates()));
            for house in geometry.houses() {
                let marks = geometry.members(house).iter().map(|&cell| board.candidates().digits(cell).bits());
                assert!(marks.clone().eq(board.marks_along(house).into_iter().take(9)));
                assert_eq!(board.blanks_in(house), marks.filter(|&bits| bits != 0).count());
                for digit in geometry.each_digit() {
                    assert_eq!(
                        geometry.at(house, board.positions(house)[digit.index()]),
                        board.places_in(house, digit)
                    );
                }
            }
            for (size, cells) in (1..).zip(board.cells_by_size()) {
                assert!(cells.iter().eq(geometry.cells().filter(|&cell| board.marks(cell).len().min(4) == size)));
            }
            let placed = board.candidates().iter().next().unwrap();
            board.place(placed);
            puzzle.set(geometry.cell(placed.cell), Some(placed.digit));
        }
    }

    #[test]
    fn a_removal_changes_its_digit_and_its_houses() {
        let geometry = Geometry::classic();
        let mut board = Board::new(geometry, geometry.unseen(&puzzle(PUZZLE, "9x9")));
        let scope = board.remove(&Candidates::all_of(CellId(7), digit(1)));
        assert_eq!(scope.digits, digit(1).into());
        assert!(geometry.scan(scope.houses).eq([20, 16, 0].map(HouseId)));
        assert!(!board.marks(CellId(7)).contains(digit(1)));
    }
}

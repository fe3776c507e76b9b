//! From clues to constraints. Each clue states its own through a [`Lowering`].

use super::{Cell, Cells, Clue, Condition, Constraint, DigitSet, DistinctSum, House, HouseKind, Shape, Table};
use std::sync::Arc;

/// Sets of houses are bits of a word, and the hints' tables have room for so many at a cell.
const MOST_HOUSES: usize = 63;
pub(crate) const MOST_HOUSES_OF_A_CELL: usize = 6;

/// The constraints so far, and tables of them. Once every clue has had its turn, this is what [`super::Rules`] hold.
#[derive(Default)]
pub(super) struct Lowering {
    pub side: usize,
    /// All the clues. A negative rule looks here for the marks that exempt cells from it.
    pub clues: Arc<[Clue]>,
    /// The place of the clue whose turn it is.
    pub clue: Option<usize>,
    pub constraints: Vec<Constraint>,
    pub distinct_sums: Vec<DistinctSum>,
    pub houses: Vec<House>,
    /// The cells of one house after another.
    pub members: Vec<Cell>,
    /// For each cell in reading order, a bit for each house that it lies in.
    pub memberships: Vec<u64>,
    /// The cells of houses that follow from the others, one after another. Only searches use them.
    pub implied: Vec<Cell>,
    /// The rows and columns of a box, if there are boxes.
    pub boxes: Option<(usize, usize)>,
    /// For each cell in reading order, the cells that must hold other digits.
    pub peers: Vec<Cells>,
    pub picture: Vec<Shape>,
}

impl Lowering {
    /// Starts with the rows and the columns.
    pub fn new(side: usize, clues: Arc<[Clue]>) -> Lowering {
        let (memberships, peers) = (vec![0; side * side], vec![Cells::NONE; side * side]);
        let mut lowering = Lowering { side, clues, memberships, peers, ..Lowering::default() };
        for row in 0..side {
            lowering.house(HouseKind::Row, row, (0..side).map(|column| Cell::at(row, column)));
        }
        for column in 0..side {
            lowering.house(HouseKind::Column, column, (0..side).map(|row| Cell::at(row, column)));
        }
        lowering
    }

    /// Cells that hold every digit once. Past the limits on houses they are merely distinct, which comes to the same.
    pub fn house(&mut self, kind: HouseKind, number: usize, cells: impl IntoIterator<Item = Cell>) {
        let cells: Vec<Cell> = cells.into_iter().collect();
        let is_crowded = |&cell: &Cell| self.houses_of(cell).count_ones() as usize == MOST_HOUSES_OF_A_CELL;
        if self.houses.len() >= 3 * self.side && (self.houses.len() == MOST_HOUSES || cells.iter().any(is_crowded)) {
            return self.distinct(&cells);
        }
        for cell in &cells {
            self.memberships[cell.row() * self.side + cell.column()] |= 1 << self.houses.len();
        }
        let house = House { kind, number: number as u8 };
        self.houses.push(house);
        self.members.extend(&cells);
        self.add(cells, Condition::House(house));
    }

    pub fn distinct(&mut self, cells: &[Cell]) {
        self.add(cells.to_vec(), Condition::Distinct);
    }

    /// Two cells whose values are allowed together.
    pub fn pair(&mut self, first: Cell, second: Cell, allows: impl Fn(usize, usize) -> bool) {
        if first == second {
            self.only(first, |value| allows(value, value));
        } else {
            self.add(vec![first, second], Condition::Pair(Table::new(self.side, allows)));
        }
    }

    /// Cells with their weights. A cell that is listed twice counts twice.
    pub fn sum(&mut self, terms: impl IntoIterator<Item = (Cell, i32)>, total: usize) {
        let mut merged: Vec<(Cell, i32)> = Vec::new();
        for (cell, weight) in terms {
            match merged.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += weight,
                None => merged.push((cell, weight)),
            }
        }
        let (cells, weights) = merged.into_iter().filter(|term| term.1 != 0).unzip();
        self.add(cells, Condition::Sum { weights, total: total as i32 });
    }

    /// Different digits with this sum. The cells must be in no other such sum.
    pub fn distinct_sum(&mut self, cells: &[Cell], sum: usize) {
        self.distinct(cells);
        self.distinct_sums.push(DistinctSum { sum, cells: cells.to_vec(), constraint: self.constraints.len() });
        self.add(cells.to_vec(), Condition::Sum { weights: vec![1; cells.len()], total: sum as i32 });
    }

    pub fn one_of(&mut self, cells: &[Cell], sets: impl IntoIterator<Item = DigitSet>) {
        self.add(cells.to_vec(), Condition::OneOf(sets.into_iter().collect()));
    }

    /// One cell, whose value must be allowed.
    pub fn only(&mut self, cell: Cell, allows: impl Fn(usize) -> bool) {
        let digits = DigitSet::up_to(self.side).into_iter().filter(|digit| allows(digit.get().into()));
        self.one_of(&[cell], digits.map(DigitSet::from));
    }

    fn add(&mut self, cells: Vec<Cell>, condition: Condition) {
        if let Condition::House(_) | Condition::Distinct = condition {
            let places = cells.iter().map(|cell| cell.row() * self.side + cell.column());
            let all: Cells = places.clone().collect();
            places.for_each(|place| self.peers[place] |= all - Cells::from_iter([place]));
        }
        self.constraints.push(Constraint { cells, condition, clue: self.clue });
    }

    pub fn houses_of(&self, cell: Cell) -> u64 {
        self.memberships[cell.row() * self.side + cell.column()]
    }

    /// The number of a cell's box or region.
    pub fn block_of(&self, cell: Cell) -> usize {
        (self.houses_of(cell) >> (2 * self.side)).trailing_zeros() as usize
    }
}

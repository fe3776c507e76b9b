//! What clues come down to. The solver, the candidates, the verdicts and the hints know only these five conditions.

use super::{Cell, Digit, DigitSet, House};

/// A condition on some cells.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) struct Constraint {
    /// No cell is listed twice.
    pub cells: Vec<Cell>,
    pub condition: Condition,
    /// The place of its clue among the rules'. Rows, columns and the usual boxes have none.
    pub clue: Option<usize>,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) enum Condition {
    /// The cells hold every digit once.
    House(House),
    /// No digit repeats.
    Distinct,
    /// The digits of two cells are in a table.
    Pair(Table),
    /// The digits, each times its cell's weight, add up to a total. No weight is 0.
    Sum { weights: Vec<i32>, total: i32 },
    /// The digits are all different, and together they are one of these sets.
    OneOf(Vec<DigitSet>),
}

/// For each digit of a pair's first cell, from 1, the digits that its second may hold.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Table(pub [DigitSet; 16]);

impl Table {
    /// The table of the pairs of values, from 1 to the side, that are allowed.
    pub fn new(side: usize, allows: impl Fn(usize, usize) -> bool) -> Table {
        let mut table = [DigitSet::EMPTY; 16];
        for (first, seconds) in (1..=side).zip(&mut table) {
            *seconds = DigitSet::up_to(side).iter().filter(|second| allows(first, second.get().into())).collect();
        }
        Table(table)
    }

    /// The digits of the second cell that go with some of these in the first.
    pub fn partners(&self, firsts: DigitSet) -> DigitSet {
        firsts.iter().fold(DigitSet::EMPTY, |all, first| all | self.0[first.index()])
    }

    /// The same table with its two cells the other way round.
    pub fn reversed(&self) -> Table {
        let mut reversed = [DigitSet::EMPTY; 16];
        for (first, seconds) in self.0.iter().enumerate() {
            seconds.iter().for_each(|second| reversed[second.index()] |= Digit::from_index(first));
        }
        Table(reversed)
    }
}

impl Constraint {
    /// Whether it asks only that digits differ, so that their values do not matter to it.
    pub fn is_about_repeats(&self) -> bool {
        matches!(self.condition, Condition::House(_) | Condition::Distinct)
    }

    /// Whether the blanks among its cells can be filled so that it holds. For a sum, only its bounds are looked at.
    ///
    /// Repeats are found in bulk elsewhere, so a house or a distinct constraint always can.
    pub fn can_hold(&self, side: usize, digit_in: impl Fn(Cell) -> Option<Digit>) -> bool {
        let open = |cell| digit_in(cell).map_or(DigitSet::up_to(side), DigitSet::from);
        match &self.condition {
            Condition::House(_) | Condition::Distinct => true,
            Condition::Pair(table) => !(table.partners(open(self.cells[0])) & open(self.cells[1])).is_empty(),
            Condition::Sum { weights, total } => {
                let (mut least, mut most) = (0, 0);
                for (&cell, weight) in self.cells.iter().zip(weights) {
                    let ends = digit_in(cell).map_or([1, side as i32], |digit| [digit.get().into(); 2]);
                    let [a, b] = ends.map(|value| value * weight);
                    (least, most) = (least + a.min(b), most + a.max(b));
                }
                (least..=most).contains(total)
            }
            Condition::OneOf(sets) => {
                let placed = || self.cells.iter().filter_map(|&cell| digit_in(cell));
                let held: DigitSet = placed().collect();
                held.len() == placed().count() && sets.iter().any(|&set| (held - set).is_empty())
            }
        }
    }
}

/// A sum over just the cells of a distinct constraint. Together the two allow only a few sets of digits, which players
/// and the solver both reason with. Those of one puzzle do not overlap.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) struct DistinctSum {
    pub sum: usize,
    pub cells: Vec<Cell>,
    /// The place of the sum among the rules' constraints.
    pub constraint: usize,
}

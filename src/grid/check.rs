//! Whether a puzzle keeps its rules, and what they leave open.

use super::{Cell, Clue, Condition, Constraint, Digit, DigitSet, DistinctSum, House, Marks, Puzzle};
use crate::bits::ones;
use std::hint::select_unpredictable;

impl Puzzle {
    /// Whether the puzzle is full and obeys its rules.
    pub fn is_solved(&self) -> bool {
        self.is_full() && self.is_sound()
    }

    /// Whether no two digits clash, and each clue can still be kept, taken alone.
    pub fn is_sound(&self) -> bool {
        if let Some(grid) = self.classic() {
            return !grid.has_clash();
        }
        // For each digit, the houses that hold it so far.
        let (rules, mut held, mut twice) = (self.rules(), [0; 17], 0);
        for (&houses, &value) in rules.memberships().iter().zip(self.values()) {
            let (held, houses) = (&mut held[usize::from(value)], select_unpredictable(value == 0, 0, houses));
            (twice, *held) = (twice | *held & houses, *held | houses);
        }
        let has_repeat = |constraint: &Constraint| {
            let filled = constraint.cells.iter().filter(|&&cell| self.get(cell).is_some());
            constraint.condition == Condition::Distinct && self.held(&constraint.cells).len() < filled.count()
        };
        let keeps_others = || !rules.other_constraints().any(has_repeat) && self.broken().next().is_none();
        twice == 0 && (rules.has_only_houses() || keeps_others())
    }

    /// Whether the other puzzle has the same side, and each of its givens stands unchanged in this one.
    pub fn keeps_clues_of(&self, puzzle: impl Into<Puzzle>) -> bool {
        let puzzle = puzzle.into();
        let (values, givens) = (self.values(), puzzle.values());
        // Without an early exit this is a few vector instructions.
        let keeps = |kept, (value, &given): (&u8, &u8)| kept & (given == 0 || given == *value);
        values.len() == givens.len() && values.iter().zip(givens).fold(true, keeps)
    }

    /// For each empty cell, the digits that clash with no placed digit and break no clue, taken alone.
    pub fn candidates(&self) -> Marks {
        if let Some(grid) = self.classic() {
            return grid.candidates();
        }
        let (rules, held) = (self.rules(), Held::of(self));
        let open =
            |(&houses, &value)| select_unpredictable(value == 0u8, rules.digits() - held.seen(houses), DigitSet::EMPTY);
        let marks = rules.memberships().iter().zip(self.values()).map(open).collect();
        let mut marks = Marks { puzzle: self.clone(), marks };
        for sum in rules.distinct_sums() {
            let open = self.completions(sum).unwrap_or_default();
            sum.cells.iter().for_each(|&cell| marks.set(cell, marks.get(cell) & open));
        }
        for constraint in rules.other_constraints() {
            let barred = if constraint.is_about_repeats() { self.held(&constraint.cells) } else { DigitSet::EMPTY };
            for &cell in &constraint.cells {
                let fits = |&digit: &Digit| {
                    constraint.can_hold(rules.side(), |at| self.get(at).or((at == cell).then_some(digit)))
                };
                marks.set(cell, (marks.get(cell) - barred).iter().filter(fits).collect());
            }
        }
        marks
    }

    /// Every two cells that hold one digit though the rules keep them apart, the earlier cell first.
    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        let rules = self.rules();
        self.givens().flat_map(move |(first, digit)| {
            let clashing = move |&(second, other): &_| first < second && other == digit && rules.sees(first, second);
            self.givens().filter(clashing).map(move |(second, _)| Clash {
                cells: [first, second],
                digit,
                house: rules.shared_house(first, second),
            })
        })
    }

    /// The clues that the digits break other than by a [clash](Puzzle::clashes), such as a sum that is out of reach.
    pub fn broken_clues(&self) -> Vec<&Clue> {
        let mut clues: Vec<&Clue> = self.broken().filter_map(|constraint| self.rules().clue_of(constraint)).collect();
        clues.dedup();
        clues
    }

    /// The pair, sum and one-of constraints that no digits in their empty cells can meet.
    pub(crate) fn broken(&self) -> impl Iterator<Item = &Constraint> {
        let rules = self.rules();
        let sums = rules.distinct_sums();
        let is_broken =
            move |(at, constraint): &(usize, &Constraint)| match sums.binary_search_by_key(at, |it| it.constraint) {
                Ok(sum) => self.completions(&sums[sum]).is_none(),
                Err(_) => !constraint.can_hold(rules.side(), |cell| self.get(cell)),
            };
        rules.constraints().iter().enumerate().skip(3 * rules.side()).filter(is_broken).map(|broken| broken.1)
    }

    /// What the digits in these cells add up to.
    pub(crate) fn total(&self, cells: &[Cell]) -> usize {
        cells.iter().filter_map(|&cell| self.get(cell)).map(|digit| usize::from(digit.get())).sum()
    }

    fn held(&self, cells: &[Cell]) -> DigitSet {
        cells.iter().filter_map(|&cell| self.get(cell)).collect()
    }

    /// The digits that take part in some way to complete a sum, if there is a way.
    fn completions(&self, sum: &DistinctSum) -> Option<DigitSet> {
        let blanks = sum.cells.iter().filter(|&&cell| self.get(cell).is_none()).count();
        let rest = sum.sum.checked_sub(self.total(&sum.cells))?;
        let ways = (self.rules().digits() - self.held(&sum.cells)).subsets_with_sum(blanks, rest);
        ways.reduce(|all, way| all | way)
    }
}

/// The digits that each house holds. Its methods take the houses of one cell, as bits.
pub(crate) struct Held([DigitSet; 64]);

impl Held {
    pub fn of(puzzle: &Puzzle) -> Held {
        let mut held = Held([DigitSet::EMPTY; 64]);
        for (&houses, &value) in puzzle.rules().memberships().iter().zip(puzzle.values()) {
            held.add(houses, DigitSet::from_bits((1u32 << value >> 1) as u16));
        }
        held
    }

    pub fn add(&mut self, houses: u64, digits: DigitSet) {
        ones(houses).for_each(|house| self.0[house] |= digits);
    }

    pub fn seen(&self, houses: u64) -> DigitSet {
        ones(houses).fold(DigitSet::EMPTY, |seen, house| seen | self.0[house])
    }
}

/// Two cells that see each other and hold the same digit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Clash {
    /// The earlier one first.
    pub cells: [Cell; 2],
    /// What they both hold.
    pub digit: Digit,
    /// The first house that they share. Without one, a clue keeps them apart.
    pub house: Option<House>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, SOLUTION, digits, puzzle};

    const FOUR: &str = "1234341221434321";

    #[test]
    fn a_solution_is_judged_by_its_own_rules() {
        let rules = ["4x4", "4x4+killer:3=00.01", "4x4+diagonal", "4x4+killer:4=00.01", "4x4+killer:6=00.11.12"];
        assert_eq!(rules.map(|word| puzzle(FOUR, word).is_solved()), [true, true, false, false, false]);
    }

    #[test]
    fn an_unfinished_cage_is_broken_once_no_digits_can_complete_it() {
        let attempt = puzzle(&format!("{:.<16}", "1"), "4x4+killer:7=00.01");
        assert!(!attempt.is_sound());
        assert_eq!(attempt.broken_clues(), [&attempt.rules().clues()[0]]);
    }

    #[test]
    fn candidates_keep_to_the_diagonals_and_to_the_ways_of_completing_a_cage() {
        let at = |word, row, column| puzzle(&format!("{:.<81}", "1"), word).candidates().get(Cell::at(row, column));
        assert_eq!(at("9x9+diagonal", 8, 8), digits("23456789"));
        assert_eq!(at("9x9+killer:7=44.45.55", 4, 4), digits("124"));
        assert_eq!(at("9x9+killer:17=00.01.02", 0, 1), digits("79"));
    }

    #[test]
    fn candidates_keep_to_each_clue_given_the_placed_digits() {
        let at = |word, row, column| puzzle(&format!("{:.<81}", "4"), word).candidates().get(Cell::at(row, column));
        assert_eq!(at("9x9+thermo:00.01.02.03", 0, 2), digits("678"));
        assert_eq!(at("9x9+arrow:00=01.12", 0, 1), digits("123"));
        assert_eq!(at("9x9+renban:00.10.20", 2, 0), digits("2356"));
        assert_eq!(at("9x9+non-consecutive+odd:01", 0, 1), digits("179"));
    }

    #[test]
    fn a_cells_candidates_are_just_the_digits_that_leave_the_puzzle_sound() {
        for puzzle in [puzzle(PUZZLE, "9x9"), puzzle(&format!("{:.<256}", "1G.A"), "16x16+diagonal")] {
            let fits =
                |cell| puzzle.rules().digits().iter().filter(|&it| puzzle.clone().with(cell, it).is_sound()).collect();
            assert_eq!(puzzle.candidates(), Marks::new(puzzle.clone(), fits));
        }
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
    fn a_grid_of_another_size_keeps_no_givens() {
        assert!(puzzle(FOUR, "4x4").keeps_clues_of(puzzle(&format!("{:.<16}", "1"), "4x4")));
        assert!(!puzzle(FOUR, "4x4").keeps_clues_of(puzzle(&format!("{:.<16}", "2"), "4x4")));
        assert!(!puzzle(FOUR, "4x4").keeps_clues_of(crate::Grid::EMPTY));
    }
}

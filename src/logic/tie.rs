//! A *tie* is a constraint other than a house, or a sum that follows from the cages. It tells which
//! digits its cells can still take.

use super::{CellId, CellSet, digit_sets};
use crate::DigitSet;
use crate::bits::ones;
use crate::grid::Condition;

/// How many digits the search may try for one candidate, before it takes that candidate to be usable. This is enough
/// for any four cells.
const PATIENCE: usize = 5000;

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Tie {
    pub cells: Vec<CellId>,
    pub area: CellSet,
    pub condition: Condition,
    /// For each cell, a bit for each of the first 64 cells that it sees.
    pub sight: Vec<u64>,
    /// Whether the cells all see each other, and only their set of digits matters.
    pub is_about_sets: bool,
    /// For a cage of the rules, every set of digits that makes its sum. Other ties have none.
    pub combinations: Vec<DigitSet>,
}

impl Tie {
    pub fn new(cells: Vec<CellId>, condition: Condition, sees: impl Fn(CellId, CellId) -> bool) -> Tie {
        let seen_from = |&cell| cells.iter().take(64).rev().fold(0, |bits, &it| bits << 1 | u64::from(sees(cell, it)));
        let sight: Vec<u64> = cells.iter().map(seen_from).collect();
        let is_about_sets = match &condition {
            _ if sight.iter().any(|seen| seen.count_ones() as usize + 1 != cells.len()) => false,
            Condition::Sum { weights, .. } => [1, -1].iter().any(|sign| weights.iter().all(|it| it == sign)),
            other => matches!(other, Condition::OneOf(_)),
        };
        Tie { area: cells.iter().copied().collect(), cells, condition, sight, is_about_sets, combinations: Vec::new() }
    }

    /// Of each cell's options, those that are in some way to fill all the cells, with no digit twice in sight.
    pub fn usable(&self, options: &[DigitSet]) -> Vec<DigitSet> {
        match options.iter().fold(0, |all, digits| all | digits.bits()) {
            ..512 if self.is_about_sets => digit_sets::usable::<8>(&self.condition, options),
            // With digits above 9 there are so many sets that a few cells are quicker to search.
            _ if self.is_about_sets && options.len() > 4 => digit_sets::usable::<1024>(&self.condition, options),
            _ => self.search(options),
        }
    }

    fn search(&self, options: &[DigitSet]) -> Vec<DigitSet> {
        let none = vec![DigitSet::EMPTY; options.len()];
        let bounds = vec![[0; 2]; options.len() + 1];
        let mut search = Search { tie: self, way: none.clone(), used: none, bounds, patience: 0 };
        for (place, digits) in options.iter().enumerate() {
            for digit in digits.iter() {
                if !search.used[place].contains(digit) && search.finds_way(options, place, digit.into()) {
                    search.used[place] |= digit;
                }
            }
            if search.used[place].is_empty() {
                search.used.fill(DigitSet::EMPTY);
                break;
            }
        }
        search.used
    }
}

/// Looks for ways to fill the cells of any other tie, one cell after another.
struct Search<'a> {
    tie: &'a Tie,
    /// The digit of each cell that is filled so far, and then the options of the others.
    way: Vec<DigitSet>,
    /// The digits of the ways that have been found.
    used: Vec<DigitSet>,
    /// In a sum, the least and the most that the cells from each one on can add.
    bounds: Vec<[i32; 2]>,
    patience: usize,
}

impl Search<'_> {
    /// Whether there may be a way with this one digit in the cell at this place.
    fn finds_way(&mut self, options: &[DigitSet], place: usize, digit: DigitSet) -> bool {
        self.way.copy_from_slice(options);
        ones(self.tie.sight[place]).for_each(|seen| self.way[seen] -= digit);
        self.way[place] = digit;
        if let Condition::Sum { weights, .. } = &self.tie.condition {
            for (at, (digits, weight)) in self.way.iter().zip(weights).enumerate().rev() {
                let ends = [digits.bits().trailing_zeros() + 1, u16::BITS - digits.bits().leading_zeros()];
                let ([a, b], [least, most]) = (ends.map(|value| value as i32 * weight), self.bounds[at + 1]);
                self.bounds[at] = [least + a.min(b), most + a.max(b)];
            }
        }
        self.patience = PATIENCE;
        self.fill(0, 0) || self.patience == 0
    }

    /// Looks for one way to fill the cells from this one on. In a sum, those before it have added `so_far`.
    fn fill(&mut self, at: usize, so_far: i32) -> bool {
        let Some(&options) = self.way.get(at) else {
            self.used.iter_mut().zip(&self.way).for_each(|(used, &digit)| *used |= digit);
            return true;
        };
        let earlier = ones(self.tie.sight[at]).take_while(|&seen| seen < at);
        let open = earlier.fold(options & self.allowed(at), |open, seen| open - self.way[seen]);
        // A way through digits that no other has used tells the most.
        for digit in (open - self.used[at]).iter().chain((open & self.used[at]).iter()) {
            let mut sum = 0;
            if let Condition::Sum { weights, total } = &self.tie.condition {
                let [least, most] = self.bounds[at + 1];
                sum = so_far + weights[at] * i32::from(digit.get());
                if !(least..=most).contains(&(total - sum)) {
                    continue;
                }
            }
            self.patience = self.patience.saturating_sub(1);
            self.way[at] = digit.into();
            if self.patience > 0 && self.fill(at + 1, sum) {
                return true;
            }
        }
        self.way[at] = options;
        false
    }

    /// The digits that a pair or a one-of constraint lets follow those before this cell.
    fn allowed(&self, at: usize) -> DigitSet {
        match &self.tie.condition {
            Condition::Pair(table) if at == 1 => table.partners(self.way[0]),
            Condition::OneOf(sets) => {
                let held = self.way[..at].iter().fold(DigitSet::EMPTY, |held, &digit| held | digit);
                sets.iter().filter(|&&set| (held - set).is_empty()).fold(DigitSet::EMPTY, |all, &set| all | set) - held
            }
            _ => DigitSet::up_to(16),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Table;
    use crate::samples::digits;

    fn usable(condition: Condition, are_apart: bool, options: &[&str]) -> Vec<DigitSet> {
        let tie = Tie::new((0..options.len() as u8).map(CellId).collect(), condition, |a, b| are_apart && a != b);
        tie.usable(&options.iter().map(|it| digits(it)).collect::<Vec<_>>())
    }

    #[test]
    fn a_sum_repeats_a_digit_only_in_cells_that_do_not_see_each_other() {
        let arrow = || Condition::Sum { weights: vec![-1, 1, 1], total: 0 };
        assert_eq!(usable(arrow(), false, &["234", "123", "12"]), ["234", "123", "12"].map(digits));
        assert_eq!(usable(arrow(), true, &["24", "123", "12"]), ["4", "3", "1"].map(digits));
    }

    #[test]
    fn a_pair_keeps_the_digits_that_have_a_partner() {
        let double = Condition::Pair(Table::new(9, |a, b| a == 2 * b || b == 2 * a));
        assert_eq!(usable(double, true, &["2579", "1345"]), ["2", "14"].map(digits));
    }

    #[test]
    fn where_no_set_fits_no_digit_is_usable() {
        let runs = Condition::OneOf(["123", "234"].map(digits).into());
        assert_eq!(usable(runs, true, &["1", "23", "4"]), [DigitSet::EMPTY; 3]);
    }

    #[test]
    fn the_sets_of_digits_give_what_the_search_gives() {
        let cases = (
            proptest::collection::vec(proptest::prop_oneof![4 => 0..512u16, 1 => 0..2048u16], 1..=5),
            1..=35,
            proptest::bool::ANY,
        );
        let agree = |(options, total, is_outside): (Vec<u16>, i32, bool)| {
            let (cells, sign) = ((0..options.len() as u8).map(CellId).collect(), if is_outside { -1 } else { 1 });
            let sum = Condition::Sum { weights: vec![sign; options.len()], total: total * sign };
            let (tie, options) = (Tie::new(cells, sum, |a, b| a != b), options.into_iter().map(DigitSet::from_bits));
            let options: Vec<DigitSet> = options.collect();
            assert!(tie.is_about_sets && tie.usable(&options) == tie.search(&options), "{options:?} {total}");
            Ok(())
        };
        proptest::test_runner::TestRunner::deterministic().run(&cases, agree).unwrap();
    }

    #[test]
    fn a_search_that_would_take_too_long_rules_nothing_out() {
        let odd_total = Condition::Sum { weights: vec![1; 40], total: 201 };
        assert_eq!(usable(odd_total, false, &["2468"; 40]), [digits("2468"); 40]);
    }
}

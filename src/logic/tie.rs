//! A *tie* is a constraint other than a house, or a sum that follows from the cages. It tells which
//! digits its cells can still take.

use super::{CellId, CellSet, count};
use crate::DigitSet;
use crate::bits::ones;
use crate::grid::Condition;
use std::sync::OnceLock;

/// How many digits the search may try for one candidate, before it takes that candidate to be usable. This is enough
/// for any four cells.
const PATIENCE: usize = 5000;

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Tie {
    pub cells: Vec<CellId>,
    pub area: CellSet,
    pub condition: Condition,
    /// For each cell, a bit for each of the first 64 cells that it sees.
    sight: Vec<u64>,
    /// Whether the cells all see each other.
    are_apart: bool,
}

impl Tie {
    pub fn new(cells: Vec<CellId>, condition: Condition, sees: impl Fn(CellId, CellId) -> bool) -> Tie {
        let seen_from = |&cell| cells.iter().take(64).rev().fold(0, |bits, &it| bits << 1 | u64::from(sees(cell, it)));
        let sight: Vec<u64> = cells.iter().map(seen_from).collect();
        let are_apart = sight.iter().all(|seen| seen.count_ones() as usize + 1 == cells.len());
        Tie { area: cells.iter().copied().collect(), cells, condition, sight, are_apart }
    }

    /// If the cells take different digits in any order, as a cage's do: the sets of digits that will do.
    pub fn sets(&self, side: usize) -> Option<&[DigitSet]> {
        match &self.condition {
            Condition::OneOf(sets) if self.are_apart => Some(sets),
            Condition::Sum { weights, total } if self.are_apart => {
                let sign = [1, -1].into_iter().find(|sign| weights.iter().all(|it| it == sign))?;
                Some(sets_with_sum(side, weights.len(), total * sign))
            }
            _ => None,
        }
    }

    /// Of each cell's options, those that are in some way to fill all the cells, with no digit twice in sight.
    pub fn usable(&self, options: &[DigitSet]) -> Vec<DigitSet> {
        let all = options.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
        let Some(sets) = self.sets(if all.bits() < 512 { 9 } else { 16 }) else { return self.search(options) };
        let (used, known) = (vec![DigitSet::EMPTY; options.len()], vec![None; usize::from(all.bits()) + 1]);
        let mut filling = Filling { options, used, known };
        for &set in sets.iter().filter(|&&set| (set - all).is_empty()) {
            if options.iter().zip(&filling.used).any(|(&options, &used)| !((options & set) - used).is_empty()) {
                filling.can_place(set);
            }
        }
        filling.used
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

/// The sets of so many digits with this sum, from those up to 9 or to 16.
fn sets_with_sum(side: usize, size: usize, sum: i32) -> &'static [DigitSet] {
    static SETS: [[[OnceLock<Vec<DigitSet>>; 137]; 17]; 2] =
        [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
    let (by_size, side) = if side <= 9 { (&SETS[0], 9) } else { (&SETS[1], 16) };
    let Some(sets) = usize::try_from(sum).ok().and_then(|sum| by_size.get(size)?.get(sum)) else { return &[] };
    sets.get_or_init(|| DigitSet::up_to(side).subsets_with_sum(size, sum as usize))
}

/// Puts sets of digits into cells that all see each other.
struct Filling<'a> {
    options: &'a [DigitSet],
    used: Vec<DigitSet>,
    /// By the bits of a set of digits: what `can_place` has said of it. Without that, a large cage would take years.
    known: Vec<Option<bool>>,
}

impl Filling<'_> {
    /// Whether these digits can fill as many of the first cells.
    fn can_place(&mut self, digits: DigitSet) -> bool {
        let last = count(digits.bits()) - 1;
        if let Some(known) = self.known[usize::from(digits.bits())] {
            return known;
        }
        let mut fitting = digits & self.options[last];
        for digit in fitting.iter().filter(|_| last > 0) {
            fitting -= if self.can_place(digits - digit) { DigitSet::EMPTY } else { digit.into() };
        }
        self.used[last] |= fitting;
        *self.known[usize::from(digits.bits())].insert(!fitting.is_empty())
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
        let cases = (proptest::collection::vec(0..512u16, 1..=5), 1..=35, proptest::bool::ANY);
        let agree = |(options, total, is_outside): (Vec<u16>, i32, bool)| {
            let (cells, sign) = ((0..options.len() as u8).map(CellId).collect(), if is_outside { -1 } else { 1 });
            let sum = Condition::Sum { weights: vec![sign; options.len()], total: total * sign };
            let (tie, options) = (Tie::new(cells, sum, |a, b| a != b), options.into_iter().map(DigitSet::from_bits));
            let options: Vec<DigitSet> = options.collect();
            assert!(tie.sets(9).is_some() && tie.usable(&options) == tie.search(&options), "{options:?} {total}");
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

//! Telling from an answer which of several puzzles it is meant for.

mod index;

use crate::grid::{DistinctSum, Puzzle};
use index::Index;
use std::cmp::Reverse;
use std::sync::OnceLock;

/// An answer in any order that has changed a given is compared with every handout.
pub const MOST_IN_ANY_ORDER: usize = 100_000;

/// How far from its own place an answer in order is looked for.
const NEARBY: usize = 1000;

/// Puzzles that were given out. Their places count from 0.
pub struct Handouts {
    pub puzzles: Vec<Puzzle>,
    /// Only answers in any order need it.
    index: OnceLock<Index>,
}

impl Handouts {
    pub fn new(puzzles: Vec<Puzzle>) -> Handouts {
        Handouts { puzzles, index: OnceLock::new() }
    }

    /// The handout that the answer keeps best, if it keeps at least half of one. Among equals, a free one comes first.
    pub fn best_for(&self, answer: &Puzzle, is_free: impl Fn(usize) -> bool) -> Option<usize> {
        let preference = |place| (is_free(place), Reverse(place));
        let likely = self.index.get_or_init(|| Index::new(&self.puzzles)).places_for(answer);
        let fitting = likely.filter(|&place| self.fits(answer, place));
        fitting.max_by_key(|&place| preference(place)).or_else(|| {
            let shares = self.puzzles.iter().map(|handout| share_kept(answer, handout)).zip(0..);
            let near = shares.filter(|&(share, _)| share >= WHOLE / 2);
            near.max_by_key(|&(share, place)| (share, preference(place))).map(|(_, place)| place)
        })
    }

    /// The handout nearest to this place that the answer keeps whole. It may be the one at the place.
    pub fn fitting_near(&self, place: usize, answer: &Puzzle) -> Option<usize> {
        let nearby = place.saturating_sub(NEARBY)..self.puzzles.len().min(place + NEARBY + 1);
        nearby.filter(|&other| self.fits(answer, other)).min_by_key(|other| other.abs_diff(place))
    }

    fn fits(&self, answer: &Puzzle, place: usize) -> bool {
        share_kept(answer, &self.puzzles[place]) == WHOLE
    }
}

const WHOLE: usize = 1 << 20;

/// What share of a handout's givens and cage sums the answer has, out of [`WHOLE`].
fn share_kept(answer: &Puzzle, handout: &Puzzle) -> usize {
    if answer.values().len() != handout.values().len() {
        return 0;
    }
    let (mut kept, mut all) = (0_u16, 0_u16);
    for (&value, &given) in answer.values().iter().zip(handout.values()) {
        kept += u16::from(given != 0 && given == value);
        all += u16::from(given != 0);
    }
    let cages = handout.special_rules().map_or(&[][..], |rules| rules.distinct_sums());
    let sums = cages.iter().filter(|DistinctSum { sum, cells, .. }| answer.total(cells) == *sum).count();
    ((usize::from(kept) + sums) * WHOLE).checked_div(usize::from(all) + cages.len()).unwrap_or(WHOLE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::puzzle;

    const ANSWER: &str = "1234341221434321";

    fn handouts(first_rows: &[&str]) -> Handouts {
        Handouts::new(first_rows.iter().map(|row| puzzle(&format!("{row:.<16}"), "4x4")).collect())
    }

    #[test]
    fn the_best_handout_has_the_largest_share_of_its_givens_kept_and_at_least_half() {
        let best = |rows: &[&str]| handouts(rows).best_for(&puzzle(ANSWER, "4x4"), |_| true);
        assert_eq!(best(&["1243", "123.4", "12"]), Some(2));
        assert_eq!(best(&["4321", "1243"]), Some(1));
        assert_eq!(best(&["4321", "1342"]), None);
    }

    #[test]
    fn of_handouts_with_one_solution_the_first_free_one_is_taken() {
        let handouts = handouts(&["12", "..34", "1..4"]);
        assert_eq!(handouts.best_for(&puzzle(ANSWER, "4x4"), |place| place > 0), Some(1));
        assert_eq!(handouts.best_for(&puzzle(ANSWER, "4x4"), |_| false), Some(0));
    }

    #[test]
    fn a_killer_without_givens_is_known_by_its_sums() {
        let killer = |cages| puzzle(&".".repeat(16), &format!("4x4+killer:{cages}"));
        let handouts = Handouts::new(vec![killer("7=00.01/3=02.03"), killer("3=00.01/7=02.03")]);
        assert_eq!(handouts.best_for(&puzzle(ANSWER, "4x4"), |_| true), Some(1));
        assert_eq!(handouts.fitting_near(0, &puzzle(ANSWER, "4x4")), Some(1));
    }

    #[test]
    fn an_answer_out_of_place_is_found_at_the_nearest_handout_that_it_fits() {
        let (handouts, answer) = (handouts(&["12", "4", "4", "4", "..34"]), puzzle(ANSWER, "4x4"));
        assert_eq!([0, 1, 3, 9].map(|place| handouts.fitting_near(place, &answer)), [0, 0, 4, 4].map(Some));
        assert_eq!(handouts.fitting_near(0, &puzzle("2143341212344321", "4x4")), None);
    }
}

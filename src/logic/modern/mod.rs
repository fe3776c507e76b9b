//! The modern ladder: the techniques that players use today, under any rules.
//!
//! [`rungs`] is the table. [`choose`] takes one step from it, and [`climb`] many of the easy ones at once. A rating
//! chooses each step that raises it as a hint does, so the hints for a puzzle keep to its rating.

mod choose;
mod climb;
mod overlay;
mod rungs;
mod singles;

pub(super) use choose::as_placement;
pub(super) use climb::{ALL_STALE, Climb};
pub(crate) use rungs::Edition;
pub(super) use rungs::{ORDER_FREE, RUNGS};

use super::explainer::LazySolution;
use super::{Board, Geometry, Rating, Score, Step, Technique, explainer, trial};
use crate::canon::canonical_grid;
use crate::grid::Puzzle;
use climb::Stale;
use std::cell::LazyCell;

/// The step to take next. The last resort is Explainer's forcing chains for a classic puzzle, and else a trial.
///
/// It leaves `stale` as it will be after the step, so that the next call looks only at what has changed.
pub(super) fn next_step(board: Board, stale: &mut Stale, solution: &Puzzle) -> Option<Step> {
    let mut climb = Climb { board, stale: *stale, rating: Rating::NO_STEP };
    let board = &climb.board;
    let last_resort = || match solution.classic().filter(|_| board.is_classic()) {
        Some(&grid) => explainer::forcing_step(board.candidates(), Score::MAX, &|| Some(grid), true),
        None => trial::shortest(board).or_else(|| trial::nested(board, solution, trial::MOST_TRIALS)),
    };
    let step = choose::easiest(board, 0..RUNGS.len(), &mut climb.stale, Score::MAX).or_else(last_resort)?;
    climb.apply(step.place, &step.remove);
    *stale = climb.stale;
    Some(step)
}

/// The rating of a puzzle with one solution, unless it needs a step above the ceiling.
pub(super) fn rate_up_to(puzzle: &Puzzle, ceiling: Score, edition: Edition) -> Option<Rating> {
    let rate = |puzzle: &Puzzle, so_far| {
        let (geometry, solution) =
            (Geometry::of(puzzle.rules()), LazyCell::new(|| explainer::solve(puzzle.classic()?)));
        let board = Board::of(&geometry, puzzle, geometry.unseen(puzzle));
        finish(Climb::new(board, so_far), ceiling, edition, &|| *solution)
    };
    let Some(grid) = puzzle.classic() else { return rate(puzzle, Rating::NO_STEP) };
    // The ladders agree on the order-free steps, and Explainer's has the sweep for them.
    match explainer::rate_easy_steps(grid, ceiling.min(RUNGS[ORDER_FREE - 1].highest)) {
        (rating, true) => Some(rating),
        _ if ceiling < RUNGS[ORDER_FREE].lowest => None,
        (so_far, false) => rate(&canonical_grid(grid).into(), so_far),
    }
}

/// The rating of a board whose marks are clues, and leave one solution.
pub(super) fn rate_marks(board: Board) -> Rating {
    finish(Climb::new(board, Rating::NO_STEP), Score::MAX, Edition::Latest, &|| None).expect("trials always finish")
}

/// Only the forcing chains of a classic puzzle ask for its `solution`.
fn finish(mut climb: Climb, ceiling: Score, edition: Edition, solution: LazySolution) -> Option<Rating> {
    let may_hurry = edition == Edition::Latest && climb.board.is_classic();
    let mut left_by_trials = None;
    while !climb.take_order_free_steps(ceiling) {
        if ceiling >= RUNGS[ORDER_FREE].lowest {
            climb.skip_settled_digits();
        }
        if may_hurry && climb.rating.ep() > Score::ZERO && hurry(&mut climb, solution) {
            continue;
        }
        let step = match choose::easiest(&climb.board, edition.rungs_from(ORDER_FREE), &mut climb.stale, ceiling) {
            Some(step) => step,
            // The last resort is in order only where no rung has a step, whatever the ceiling.
            None if RUNGS.iter().any(|rung| rung.highest > ceiling) => return None,
            None if climb.board.is_classic() => {
                explainer::forcing_step(climb.board.candidates(), ceiling, solution, false)?
            }
            None if ceiling < Technique::Trial.base() => return None,
            None => {
                // Nothing scores more than a nested trial. Once one is sure to come, only EP and ED can change.
                let left = *left_by_trials.get_or_insert_with(|| blanks_after_plain_trials(&climb.board));
                let is_stuck = climb.rating.ed() > Score::ZERO && left == climb.board.candidates().cells().len();
                let is_settled = left > 0 && (climb.rating.ep() > Score::ZERO || is_stuck);
                let Some(step) = (!is_settled).then(|| trial::shortest(&climb.board)).flatten() else {
                    climb.rating.count(Technique::NestedTrial, Technique::NestedTrial.base(), true);
                    break;
                };
                step
            }
        };
        climb.rating.count(step.technique, step.score, step.place.is_some());
        if step.score > ceiling {
            break;
        }
        climb.apply(step.place, &step.remove);
    }
    Some(climb.rating).filter(|rating| rating.er() <= ceiling)
}

/// How many cells stay empty after all the steps short of a nested trial. It takes them in any order, which is quick.
fn blanks_after_plain_trials(board: &Board) -> usize {
    let mut climb = Climb::new(board.clone(), Rating::NO_STEP.raised_to(Score::MAX));
    while !climb.take_order_free_steps(Score::MAX) {
        let removable = trial::removable(&climb.board);
        climb.apply(None, &removable);
        if removable.is_empty() && !climb.take_harder_steps(ORDER_FREE..RUNGS.len()) {
            break;
        }
    }
    climb.board.candidates().cells().len()
}

/// Takes many steps at once that cannot raise a classic puzzle's rating, and says whether there was any.
///
/// But for a unique loop or a grave, a step that is put off stays available. So the order seldom matters.
fn hurry(climb: &mut Climb, solution: LazySolution) -> bool {
    // Explainer's chains are far quicker to find. Each pair has a score of ours, and Explainer's for chains of the same length.
    const EQUIVALENTS: [(u8, u8); 6] = [(66, 68), (67, 69), (68, 70), (70, 72), (71, 73), (72, 80)];
    if let Some(&(_, tenths)) = EQUIVALENTS.iter().rfind(|(ours, _)| *ours <= climb.rating.er().tenths())
        && let Some(solution) = solution()
    {
        let removable = explainer::removable(climb.board.candidates(), Score::from_tenths(tenths), &solution);
        if !removable.is_empty() {
            climb.apply(None, &removable);
            return true;
        }
    }
    // The harder a rung, the more it finds. But large sets are slow, even beside a forcing chain.
    let (so_far, large_sets) = (climb.rating.er(), RUNGS.partition_point(|rung| rung.lowest.tenths() < 73));
    if climb.take_harder_steps((ORDER_FREE..large_sets).rev()) {
        return true;
    }
    if so_far > Technique::Nishio.base()
        && let Some(step) = explainer::forcing_step(climb.board.candidates(), so_far, solution, false)
    {
        climb.apply(step.place, &step.remove);
        return true;
    }
    climb.take_harder_steps(large_sets..RUNGS.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_never_descends_and_its_order_free_rungs_are_those_under_4_0() {
        assert!(RUNGS.is_sorted_by_key(|rung| rung.lowest));
        assert_eq!(RUNGS.partition_point(|rung| rung.lowest.tenths() < 40), ORDER_FREE);
    }
}

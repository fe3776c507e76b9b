//! Rating: the hardest step on the way that Explainer takes through a puzzle.
//!
//! The easier steps come out the same in any disguise, so a [`Climb`] takes them on the puzzle as it stands. Only a
//! puzzle that needs more is brought to its canonical form, and goes on one step at a time.

use super::climb::{Climb, ORDER_FREE};
use super::ladder::{self, LADDER};
use crate::canon::canonical_grid;
use crate::logic::{Rating, Score, Technique};
use crate::{Grid, Solutions};
use std::cell::LazyCell;

/// The rating of a puzzle known to have one solution, but `None` as soon as it is certain to rate above the ceiling.
pub fn rate_up_to(puzzle: &Grid, ceiling: Score) -> Option<Rating> {
    let (so_far, is_solved) = rate_easy_steps(puzzle, ceiling);
    if is_solved {
        return Some(so_far);
    }
    let form = (LADDER[ORDER_FREE].base() <= ceiling).then(|| canonical_grid(puzzle))?;
    finish(&form, so_far, ceiling)
}

/// A puzzle's solution, if it has just one.
pub fn solve(puzzle: &Grid) -> Option<Grid> {
    if let Solutions::One(solution) = crate::solve(puzzle) { solution.classic().copied() } else { None }
}

/// The rating of the order-free steps up to the ceiling, and whether they solve the puzzle.
pub fn rate_easy_steps(puzzle: &Grid, ceiling: Score) -> (Rating, bool) {
    let mut climb = Climb::new(puzzle, Rating::NO_STEP, ceiling);
    let is_solved = climb.take_order_free_steps();
    (climb.rating, is_solved)
}

/// Rates a canonical form that needs more than the order-free steps, which have rated `so_far`.
fn finish(form: &Grid, so_far: Rating, ceiling: Score) -> Option<Rating> {
    let rungs = ORDER_FREE..LADDER.partition_point(|rung| rung.base() <= ceiling);
    // These steps have been counted, and with a high score in hand they go faster.
    let mut climb = Climb::new(form, so_far.raised_to(LADDER[ORDER_FREE].base()), ceiling);
    climb.take_order_free_steps();
    climb.rating = so_far;
    let (mut scout, solution) = (None, LazyCell::new(|| solve(form)));
    loop {
        let (board, stale) = climb.board();
        let Some(step) = ladder::first_step(board, &mut rungs.clone(), stale, &|| *solution, false) else {
            // Unless the ceiling has cut the ladder short, nothing on it solves this puzzle.
            climb.rating.count(Technique::NestedChains, Score::MAX, true);
            return (ceiling >= Score::MAX).then_some(climb.rating);
        };
        if step.score > ceiling {
            return None;
        }
        climb.rating.count(step.technique, step.score, step.place.is_some());
        climb.apply(step.place.into_iter().collect(), step.remove);
        let is_unforked = matches!(step.technique, Technique::Cycle | Technique::Chain);
        if climb.take_order_free_steps() || is_unforked && climb.is_settled(&mut scout, &|| *solution) {
            return Some(climb.rating);
        }
    }
}

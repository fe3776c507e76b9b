//! Tests of the whole ladder.

mod checker;
mod clue_checker;
mod explainer;
mod modern;
mod modern_checker;
mod public_sets;
mod ratings;
mod steps;
mod trials;

pub(super) use checker::check;

use super::geometry::Geometry;
use super::{Step, chains, hints};
use crate::Grid;
use crate::grid::Marks;
use crate::samples::grid;

/// Every `nth` of the puzzles that Explainer has rated from 1.0 to 9.4, with its `ER EP ED`.
pub(super) fn rated_by_explainer(nth: usize) -> impl Iterator<Item = (Grid, &'static str)> {
    let lines = include_str!("../../../tests/data/rating/se-open.txt").lines();
    lines.step_by(nth).map(|line| (grid(&line[..81]), &line[82..]))
}

/// Puzzles that need other techniques as links of their chains, with Explainer's `ER EP ED` for their canonical form.
pub(super) fn nested() -> impl Iterator<Item = (Grid, &'static str)> {
    include_str!("../../../tests/data/rating/nested.txt").lines().map(|line| (grid(&line[..81]), &line[82..]))
}

/// Each of Explainer's steps from these marks to the solution, with the marks before it.
pub(super) fn path(marks: Marks) -> impl Iterator<Item = (Marks, Step)> {
    hints(&marks).unwrap().map(|hint| (hint.before().clone(), hint.step.clone()))
}

pub(super) fn classic_board(marks: &Marks) -> chains::Board {
    chains::Board::new(Geometry::classic(), Geometry::classic().marked(marks))
}

/// The marks at which a spread of puzzles needs a step that scores at least this many tenths.
pub(super) fn positions(tenths: u8, nth: usize) -> Vec<Marks> {
    let is_hard = |rating: &str| rating[..3].replace('.', "").parse::<u8>().unwrap() >= tenths;
    let puzzles = rated_by_explainer(1).filter(|(_, rating)| is_hard(rating)).step_by(nth);
    let steps = puzzles.flat_map(|(puzzle, _)| path(puzzle.candidates()));
    steps.filter(|(_, step)| step.score.tenths() >= tenths).map(|(marks, _)| marks).collect()
}

/// A puzzle's one solution.
pub(super) fn solution(puzzle: &Grid) -> Grid {
    let crate::Solutions::One(solution) = crate::solve(puzzle) else { panic!("{puzzle} is not proper") };
    *solution.classic().unwrap()
}

//! Rating's short cuts against taking one step at a time.

use super::{path, rated_by_explainer};
use crate::Grid;
use crate::canon::{canonical_grid, shuffled};
use crate::logic::explainer::climb::ORDER_FREE;
use crate::logic::explainer::ladder::{LADDER, Rung};
use crate::logic::explainer::rate_up_to;
use crate::logic::{Grade, Score, Technique, Unrated, rate};
use crate::samples::{PUZZLE, SOLUTION, cell, digit, grid};

/// `ER EP ED` and the hardest technique, by the definition.
fn step_by_step(puzzle: &Grid) -> (String, Option<Technique>) {
    let steps: Vec<_> = path(puzzle.candidates()).map(|(_, step)| step).collect();
    let hardest = steps.iter().rev().max_by_key(|step| step.score).unwrap();
    let placing = steps.iter().position(|step| step.place.is_some()).unwrap();
    let ep = steps[..=placing].iter().map(|step| step.score).max().unwrap();
    (format!("{} {ep} {}", hardest.score, steps[0].score), Some(hardest.technique))
}

#[test]
fn a_puzzle_taken_step_by_step_as_it_stands_gets_explainers_three_numbers() {
    for (puzzle, explainers) in rated_by_explainer(5) {
        assert_eq!(step_by_step(&puzzle).0, explainers, "{puzzle}");
    }
}

#[test]
fn a_rating_is_that_of_the_canonical_form_taken_step_by_step() {
    for (puzzle, _) in rated_by_explainer(6) {
        let rating = rate(puzzle).unwrap();
        let ours = (format!("{} {} {}", rating.er(), rating.ep(), rating.ed()), rating.technique());
        assert_eq!(ours, step_by_step(&canonical_grid(&puzzle)), "{puzzle}");
    }
}

#[test]
fn every_disguise_of_a_puzzle_gets_the_same_rating() {
    for ((puzzle, _), record) in rated_by_explainer(2).zip(0..) {
        let disguises = [0, 1].map(|copy| shuffled(&puzzle, 81, record, copy));
        assert_eq!(disguises.map(rate), [rate(puzzle); 2], "{puzzle}");
    }
}

#[test]
fn a_ceiling_changes_no_rating_under_it_and_refuses_all_above() {
    for (puzzle, _) in rated_by_explainer(3) {
        let rating = rate(puzzle).unwrap();
        let ceilings = [0, rating.er().tenths() - 1, rating.er().tenths()].map(Score::from_tenths);
        assert_eq!(ceilings.map(|ceiling| rate_up_to(&puzzle, ceiling)), [None, None, Some(rating)], "{puzzle}");
    }
}

#[test]
fn the_ladder_never_descends_and_its_order_free_rungs_end_with_the_xyz_wing() {
    assert!(LADDER.is_sorted_by_key(|rung| rung.base()));
    assert!(matches!(LADDER[ORDER_FREE - 1], Rung::Pattern(Technique::XyzWing, _)));
}

#[test]
fn a_full_grid_rates_zero_and_needs_no_technique() {
    let rating = rate(grid(SOLUTION)).unwrap();
    assert_eq!([rating.er(), rating.ep(), rating.ed()], [Score::ZERO; 3]);
    assert_eq!((rating.grade(), rating.technique()), (Grade::Easy, None));
}

#[test]
fn a_puzzle_with_no_solution_or_several_has_no_rating() {
    let mut wrong = grid(PUZZLE);
    wrong.set(cell(0, 0), Some(digit(7)));
    assert_eq!([wrong, Grid::EMPTY].map(rate), [Err(Unrated::NoSolution), Err(Unrated::SeveralSolutions)]);
}

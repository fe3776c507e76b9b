//! Every step is true, and its proof shows it.

use super::{check, nested, path, positions, rated_by_explainer, solution};
use crate::logic::board::{Board, Scope};
use crate::logic::ladder::{LADDER, Rung};
use crate::logic::{Candidate, Candidates, Step, Technique, next_step};
use crate::samples::{PUZZLE, SOLUTION, cell, digit, grid, seeded};
use crate::{DigitSet, Grid, Marks};
use proptest::prelude::*;
use std::collections::HashSet;
use std::ops::ControlFlow;

fn assert_true(marks: &Marks, step: &Step, solution: &Grid) {
    let is_true = |it: Candidate| solution.get(it.cell) == Some(it.digit);
    assert!(step.place.is_none_or(is_true) && !step.remove.iter().any(is_true), "{step:?} on {marks:?}");
    check(marks, step);
}

/// Takes every step to the solution, and returns their techniques.
fn solve_by_steps(marks: Marks) -> Vec<Technique> {
    let (solution, mut last) = (solution(marks.grid()), *marks.grid());
    let take = |(marks, step): (Marks, Step)| {
        assert_true(&marks, &step, &solution);
        last = *step.apply(&marks).grid();
        step.technique
    };
    let techniques = path(marks).map(take).collect();
    assert_eq!(last, solution);
    techniques
}

#[test]
fn true_and_proved_steps_of_every_technique_lead_to_the_solution() {
    let puzzles = rated_by_explainer(7).chain(nested());
    let used: HashSet<Technique> = puzzles.flat_map(|(puzzle, _)| solve_by_steps(puzzle.candidates())).collect();
    // Direct pointing always gets there first.
    assert!(Technique::ALL.iter().filter(|technique| !used.contains(technique)).eq([&Technique::DirectClaiming]));
}

#[test]
fn the_steps_that_a_pattern_finds_after_its_first_are_true_and_proved_too() {
    let mut found = HashSet::new();
    for (puzzle, _) in rated_by_explainer(41) {
        let solution = solution(&puzzle);
        for (marks, _) in path(puzzle.candidates()).step_by(5) {
            for rung in LADDER {
                let Rung::Pattern(_, scan) = rung else { continue };
                let _ = scan(&Board::new((&marks).into()), Scope::EVERYTHING, &mut |step| {
                    assert_true(&marks, &step, &solution);
                    found.insert(step.technique);
                    ControlFlow::Continue(())
                });
            }
        }
    }
    assert!(found.contains(&Technique::DirectClaiming) && found.len() >= 24, "{found:?}");
}

#[test]
fn a_players_own_marks_lead_to_the_solution_by_true_and_proved_steps() {
    let starts = positions(45, 23);
    let crossed_out = prop::collection::vec(any::<prop::sample::Index>(), 0..12);
    proptest!(seeded(400), |(marks in prop::sample::select(starts), crossed_out in crossed_out)| {
        let solution = solution(marks.grid());
        let spare: Vec<_> = Candidates::from(&marks).iter().filter(|it| solution.get(it.cell) != Some(it.digit)).collect();
        let gone: Candidates = crossed_out.iter().map(|index| *index.get(&spare)).collect();
        solve_by_steps(Marks::new(*marks.grid(), |cell| marks.get(cell) - gone.digits(cell)));
    });
}

#[test]
fn there_is_no_step_in_a_full_ambiguous_or_clashing_grid_or_once_a_true_mark_is_lost() {
    let mut clashing = grid(PUZZLE);
    clashing.set(cell(0, 0), Some(digit(8)));
    for grid in [grid(SOLUTION), Grid::EMPTY, clashing] {
        assert_eq!(next_step(&grid.candidates()), None);
    }
    let marks = grid(PUZZLE).candidates();
    assert_eq!(next_step(&Marks::new(grid(PUZZLE), |cell| marks.get(cell) - digit(3))), None);
}

#[test]
fn marks_that_a_filled_peer_rules_out_are_ignored() {
    let step = next_step(&Marks::new(grid(PUZZLE), |_| DigitSet::ALL));
    assert!(step.is_some() && step == next_step(&grid(PUZZLE).candidates()));
}

//! Hints through the library. Their words are tested through the binary.

use super::*;
use crate::grid::Role;
use crate::samples::{PUZZLE, SOLUTION, cell, digit, grid};
use crate::{DigitSet, Grid};

#[test]
fn the_hints_for_a_puzzle_place_its_solution_and_then_end() {
    let mut played = grid(PUZZLE);
    for (cell, digit) in hints(&played.candidates()).unwrap().filter_map(|hint| hint.place()) {
        played.set(cell, Some(digit));
    }
    assert_eq!(played, grid(SOLUTION));
    assert_eq!(hints(&played.candidates()).unwrap().count(), 0);
}

#[test]
fn the_digit_to_place_is_highlighted_but_not_in_a_nudge() {
    let hint = hints(&grid(PUZZLE).candidates()).unwrap().next().unwrap();
    assert_eq!((hint.score().to_string(), hint.remove()), ("1.2".into(), vec![]));
    assert_eq!(hint.highlights().role((cell(2, 1), digit(8))), Some(Role::Placed));
    assert_eq!(hint.nudge(Notation::Brackets).1.marks, []);
}

#[test]
fn marks_that_placed_digits_rule_out_are_crossed_out_once() {
    let plain = grid(PUZZLE).candidates();
    let stale = |at| if at == cell(0, 0) { digit(2).into() } else { DigitSet::EMPTY };
    let mut words =
        hints(&Marks::new(grid(PUZZLE), |at| plain.get(at) | stale(at))).unwrap().map(|hint| hint.to_string());
    assert!(words.next().unwrap().starts_with("First cross out what the placed digits rule out: 2 from [0][0].\n"));
    assert!(!words.next().unwrap().contains("cross out"));
}

#[test]
fn there_is_no_hint_for_a_grid_with_several_solutions() {
    let refusal = hints(&Grid::EMPTY.candidates()).err().unwrap();
    assert!(refusal == NoHint::SeveralSolutions && refusal.to_string().contains("several solutions"));
}

//! `sudoku-canon`, through the real binaries.

mod common;

use common::{AMBIGUOUS, CLASHING, PUZZLE, SOLUTION, assignment, data, lines, run};
use std::collections::HashSet;

const FORM: &str = "..1..2.34..2.56..736.4..5....3.25..6.8..7.49.19.8..7....8..4.655..16..7.62.5..8..";
/// What `--shuffle --seed 1 --copies 2` makes of [`PUZZLE`], given twice.
const DISGUISES: [&str; 4] = [
    "5....291..19.6...2.7.9.5.4.2....158...632...189.5..2..4....683...325...4.67.8...5",
    ".83.7.4..9...23.6..6.8..2.3..813...66.5..9.2..2.6..1.88.6..5.4..9.4..5.11...97.8.",
    ".18..5..29..81.5...6..7.98...2..1.455..93.1..38.5...9..26..9..37..34.2....4..7.59",
    "..9..1.42..53.8.9.34..2.8....74.2.8.2..1..5.449..7.2..56..1.7...7.68...1..3..4.29",
];

#[test]
fn the_form_is_the_one_found_by_trying_every_arrangement() {
    let known = data("minlex.txt");
    let (grids, forms): (Vec<&str>, Vec<&str>) = known.lines().map(|line| line.split_once(' ').unwrap()).unzip();
    assert_eq!((grids.len(), run("sudoku-canon", lines(&grids)).ok()), (200, lines(forms)));
}

#[test]
fn every_shuffle_of_a_grid_gets_one_form_whether_it_is_empty_full_ambiguous_or_clashing() {
    for grid in [PUZZLE, SOLUTION, AMBIGUOUS, CLASHING, &".".repeat(81), &"5".repeat(81), &"123456789".repeat(9)] {
        let forms = run("sudoku-canon --shuffle --copies 50 | sudoku-canon", lines([grid])).ok();
        assert_eq!(forms, run("sudoku-canon", lines([grid])).ok().repeat(50));
    }
}

#[test]
fn the_form_comes_in_the_format_that_the_grid_came_in() {
    assert_eq!(run("sudoku-canon", assignment(1, PUZZLE)).ok(), assignment(1, FORM));
    let table = run("sudoku-canon", format!("id,puzzle\n7,{PUZZLE}\n")).ok();
    assert_eq!(table, format!("id,puzzle,canonical\n7,{PUZZLE},{FORM}\n"));
}

#[test]
fn unique_keeps_the_first_record_of_each_class_as_it_was_given() {
    let records = [(DISGUISES[0], "a"), (SOLUTION, "b"), (PUZZLE, "c"), (CLASHING, "d"), (SOLUTION, "e")]
        .map(|(grid, name)| format!("{grid} # {name}"));
    assert_eq!(run("sudoku-canon --unique", lines(&records)).ok(), lines([0, 1, 3].map(|i| &records[i])));
}

#[test]
fn unique_removes_every_disguised_copy_from_a_large_set() {
    let puzzles = run("sudoku-emit -n 2000 --seed 1 --minimal --to line", "").ok();
    let copies = run("sudoku-canon --shuffle --copies 3", &puzzles).ok();
    assert_eq!(run("sudoku-canon --unique", puzzles.clone() + &copies).ok(), puzzles);
}

#[test]
fn a_seed_stands_for_the_same_shuffles_in_every_release() {
    assert_eq!(run("sudoku-canon --shuffle --seed 1 --copies 2", lines([PUZZLE; 2])).ok(), lines(DISGUISES));
}

#[test]
fn unseeded_shuffles_differ_from_copy_to_copy_and_from_run_to_run() {
    let both = [(); 2].map(|()| run("sudoku-canon --shuffle --copies 20", lines([PUZZLE])).ok()).concat();
    assert_eq!(both.lines().collect::<HashSet<_>>().len(), 40);
}

#[test]
fn options_that_contradict_each_other_are_refused() {
    for options in ["--unique --shuffle", "--seed 1", "--unique --copies 2", "--shuffle --copies 0"] {
        assert!(run(&format!("sudoku-canon {options}"), lines([PUZZLE])).refusal().starts_with("sudoku-canon: "));
    }
}

//! `sudoku-canon` and `sudoku-emit` against the list of all known puzzles with 17 clues.

mod common;

use common::{public_set, run};

fn classes(puzzles: &str) -> usize {
    run("sudoku-canon --unique", puzzles).ok().lines().count()
}

#[test]
#[ignore = "needs the public puzzle sets: set SUDOKU_DATA to their folder"]
fn the_known_puzzles_with_17_clues_are_49158_classes_and_their_shuffles_add_none() {
    let known = public_set("17clue.txt");
    let shuffles = run("sudoku-canon --shuffle --seed 1 --copies 4", &known).ok();
    assert_eq!([classes(&known), classes(&(known + &shuffles))], [49_158; 2]);
}

#[test]
#[ignore = "needs the public puzzle sets: set SUDOKU_DATA to their folder"]
fn emitted_puzzles_with_17_clues_are_known_ones_in_disguise() {
    let emitted = run("sudoku-emit --blanks 64 --seed 1 -n 2 --to line", "").ok();
    assert_eq!([classes(&emitted), classes(&(public_set("17clue.txt") + &emitted))], [2, 49_158]);
}

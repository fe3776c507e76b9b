//! `sudoku-canon` and `sudoku-emit` against the list of all known puzzles with 17 clues.

mod common;

use common::run;

fn classes(puzzles: &str) -> usize {
    run("sudoku-canon --unique", puzzles).ok().lines().count()
}

fn known() -> String {
    let folder = std::env::var_os("SUDOKU_DATA").expect("SUDOKU_DATA is set");
    std::fs::read_to_string(std::path::Path::new(&folder).join("17clue.txt")).unwrap()
}

#[test]
#[ignore = "needs the public puzzle sets: set SUDOKU_DATA to their folder"]
fn the_known_puzzles_with_17_clues_are_49158_classes_and_their_shuffles_add_none() {
    let known = known();
    let shuffles = run("sudoku-canon --shuffle --seed 1 --copies 4", &known).ok();
    assert_eq!([classes(&known), classes(&(known + &shuffles))], [49_158; 2]);
}

#[test]
#[ignore = "needs the public puzzle sets: set SUDOKU_DATA to their folder"]
fn emitted_puzzles_with_17_clues_are_known_ones_in_disguise() {
    let emitted = run("sudoku-emit --blanks 64 --seed 1 -n 2 --to line", "").ok();
    assert_eq!([classes(&emitted), classes(&(known() + &emitted))], [2, 49_158]);
}

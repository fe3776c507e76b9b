//! `sudoku-cands`

mod common;
use common::*;

#[test]
fn the_assignments_puzzle_gives_the_assignments_candidates_from_a_file_or_standard_input() {
    assert_eq!(run("sudoku-cands assignment/puzzle1.txt", "").ok(), data("assignment/puzzle1.cands"));
    assert_eq!(run("sudoku-cands", data("assignment/puzzle1.txt")).ok(), data("assignment/puzzle1.cands"));
}

#[test]
fn an_emitted_puzzle_has_a_line_for_each_of_its_25_blanks() {
    assert_eq!(run("sudoku-emit | sudoku-cands", "").ok().lines().count(), 25);
}

#[test]
fn in_an_empty_grid_every_cell_may_hold_every_digit() {
    let expected = (0..81).map(|i| format!("[{}][{}]: 1, 2, 3, 4, 5, 6, 7, 8, 9", i / 9, i % 9));
    assert_eq!(run("sudoku-cands", ".".repeat(81)).ok(), lines(expected));
}

#[test]
fn an_empty_line_stands_between_puzzles() {
    let one = data("assignment/puzzle1.cands");
    assert_eq!(run("sudoku-cands", lines([PUZZLE, PUZZLE])).ok(), format!("{one}\n{one}"));
}

#[test]
fn a_cell_without_candidates_is_listed_bare_with_a_message_and_status_1() {
    let ran = run("sudoku-cands", format!("{:.<81}", "12345678.........9"));
    assert_eq!((ran.out.lines().next(), ran.status), (Some("[0][8]:"), 1));
    assert_eq!(ran.err, "sudoku-cands: <stdin>:1: no digit can go in [0][8], so the puzzle has no solution\n");
}

#[test]
fn clashing_clues_still_give_candidates_with_a_message_and_status_1() {
    let ran = run("sudoku-cands", CLASHING);
    assert_eq!((ran.out.lines().count(), ran.status), (44, 1));
    assert_eq!(ran.err, "sudoku-cands: <stdin>:1: a clash: [0][0] and [0][6] both hold 8 in row 0\n");
}

#[test]
fn a_full_grid_prints_nothing_and_a_note_points_to_sudoku_valid() {
    let ran = run("sudoku-cands assignment/solution1.txt", "");
    assert_eq!(ran.out_and_status(), ("", 0));
    assert!(ran.err.contains("use sudoku-valid"), "{}", ran.err);
}

#[test]
fn candidates_fit_in_a_tables_cell_or_a_json_list() {
    let puzzle = format!("..{}", &SOLUTION[2..]);
    let table = format!("puzzle,candidates\n{puzzle},[0][0]: 3; [0][1]: 9\n");
    assert_eq!(run("sudoku-cands --to csv", &puzzle).ok(), table);
    let object = format!("{{\"puzzle\":\"{puzzle}\",\"candidates\":[[0,0,[3]],[0,1,[9]]]}}\n");
    assert_eq!(run("sudoku-cands --to jsonl", &puzzle).ok(), object);
}

//! `sudoku-show`

mod common;
use common::*;

#[test]
fn the_assignments_puzzle_is_shown_with_spaces_for_blanks_and_no_lines() {
    assert_eq!(run("sudoku-show assignment/puzzle1.txt", "").ok(), data("assignment/puzzle1.shown"));
    assert_eq!(run("sudoku-show", data("assignment/puzzle1.txt")).ok(), data("assignment/puzzle1.shown"));
}

#[test]
fn an_emitted_puzzle_is_shown_as_nine_lines_of_17_characters() {
    let widths: Vec<usize> = run("sudoku-emit | sudoku-show", "").ok().lines().map(str::len).collect();
    assert_eq!(widths, [17; 9]);
}

#[test]
fn an_empty_line_stands_between_grids() {
    let one = data("assignment/puzzle1.shown");
    assert_eq!(run("sudoku-show", lines([PUZZLE, PUZZLE])).ok(), format!("{one}\n{one}"));
}

#[test]
fn the_assignment_format_is_written_byte_for_byte() {
    assert_eq!(run("sudoku-show --to assignment", PUZZLE).ok(), data("assignment/puzzle1.txt"));
    assert_eq!(run("sudoku-show --to assignment", SOLUTION).ok(), data("assignment/solution1.txt"));
}

#[test]
fn a_record_keeps_the_type_that_it_was_read_with() {
    let records = assignment(2, PUZZLE) + &assignment(1, SOLUTION);
    assert_eq!(run("sudoku-show --to assignment", &records).ok(), records);
}

#[test]
fn the_boxed_form_has_box_drawing_lines_and_no_colour_in_a_pipe() {
    let boxed = run("sudoku-show --to boxed", CLASHING).ok();
    assert!(boxed.starts_with("┌───────┬───────┬───────┐\n│ 8 · 2 │ 4 · 5 │ 8 · · │\n"), "{boxed}");
    assert_eq!(boxed.lines().count(), 13);
}

#[test]
fn the_pencil_form_has_each_empty_cells_candidates_in_it() {
    let pencil = run("sudoku-show --to pencil", PUZZLE).ok();
    let first_row: Vec<&str> =
        pencil.lines().nth(1).unwrap().split([' ', '│']).filter(|cell| !cell.is_empty()).collect();
    assert_eq!(first_row, ["37", "39", "2", "4", "169", "5", "8", "17", "7"]);
}

#[test]
fn every_text_form_but_pencil_reads_back_as_the_same_grids() {
    let grids = lines([PUZZLE, SOLUTION, &".".repeat(81), &format!("{:.<81}", "1"), &format!("{:.>81}", "2")]);
    for to in ["", "--to assignment", "--to line", "--to boxed", "--to csv", "--to jsonl"] {
        assert_eq!(run(&format!("sudoku-show {to} | sudoku-show --to line"), &grids).ok(), grids, "{to}");
    }
}

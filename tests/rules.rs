//! Other sizes and variants, from one tool to the next.

mod common;
use common::*;

const SIZES: [usize; 9] = [4, 6, 8, 9, 10, 12, 14, 15, 16];
const VARIANTS: [&str; 8] = [
    "--variant diagonal",
    "--variant windoku",
    "--variant jigsaw",
    "--variant killer",
    "--size 6 --boxes 3x2",
    "--size 7 --variant jigsaw",
    "--size 12 --variant jigsaw",
    "--size 6 --variant killer --variant jigsaw",
];
/// The options of `sudoku-show` for every form that reads back.
const FORMS: [&str; 6] = ["", "--to assignment", "--to line", "--to csv", "--to jsonl", "--to boxed"];

fn requests() -> impl Iterator<Item = String> {
    SIZES.map(|side| format!("--size {side}")).into_iter().chain(VARIANTS.map(String::from))
}

#[test]
fn a_puzzle_of_any_size_is_shown_and_has_candidates_for_each_blank_with_no_further_option() {
    for side in SIZES {
        let puzzle = run(&format!("sudoku-emit --seed 1 --size {side}"), "").ok();
        let blanks = puzzle.split_whitespace().filter(|&value| value == "0").count();
        assert_eq!(run("sudoku-show", &puzzle).ok().lines().count(), side);
        assert_eq!(run("sudoku-cands", &puzzle).ok().lines().count(), blanks);
        assert!(blanks.abs_diff(25 * side * side / 81) <= 1, "{side}: {blanks}");
    }
}

#[test]
fn every_form_that_is_written_reads_back_as_the_same_puzzles_under_the_same_rules() {
    for request in requests() {
        let puzzles = run(&format!("sudoku-emit --seed 1 -n 3 {request}"), "").ok();
        for form in FORMS {
            assert_eq!(
                run(&format!("sudoku-show {form} | sudoku-show --to assignment"), &puzzles).ok(),
                puzzles,
                "{request} {form}"
            );
        }
    }
}

#[test]
fn a_puzzle_under_any_rules_is_solved_and_found_right_through_every_form() {
    for request in requests() {
        let puzzles = run(&format!("sudoku-emit --seed 2 -n 2 {request}"), "").ok();
        for form in FORMS {
            let verdicts = run(&format!("sudoku-show {form} | sudoku-solve | sudoku-valid"), &puzzles).ok();
            assert_eq!(verdicts, "Yes\nYes\n", "{request} {form}");
        }
    }
}

#[test]
fn a_classic_solution_that_breaks_a_variants_rule_is_no() {
    for variant in ["diagonal", "windoku", "jigsaw", "killer"] {
        let line = run(&format!("sudoku-emit --seed 3 --variant {variant} --to line"), "").ok();
        let (_, rules) = line.split_once(' ').unwrap();
        assert_eq!(run("sudoku-valid", format!("{SOLUTION} {rules}")).out_and_status(), ("No\n", 1), "{variant}");
    }
}

#[test]
fn rules_that_an_option_gave_travel_on_in_every_form() {
    let puzzle = "1..4...........3";
    let inputs = [
        format!("{puzzle}\n"),
        format!("{puzzle},easy\n"),
        format!("id,puzzle\n7,{puzzle}\n"),
        format!(r#"{{"puzzle":"{puzzle}"}}"#),
    ];
    for input in inputs {
        for tool in ["solve --first", "rate", "show --to csv", "show --to jsonl"] {
            let written = run(&format!("sudoku-{tool} --variant diagonal"), &input).out;
            let line = run("sudoku-show --to line", &written).ok();
            assert!(line.ends_with(" sudoku:4x4+diagonal\n"), "{tool}: {written}");
        }
    }
}

#[test]
fn a_table_of_16_digit_puzzles_with_leading_zeros_is_solved() {
    let table = "puzzle\n0034301221434321\n";
    assert_eq!(run("sudoku-solve", table).ok(), "puzzle,solution\n0034301221434321,1234341221434321\n");
}

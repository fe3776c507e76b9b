//! `sudoku-valid`

mod common;
use common::*;

/// A right solution, but of another puzzle.
fn unrelated() -> String {
    SOLUTION.chars().rev().collect()
}

#[test]
fn the_assignments_solution_is_yes_and_its_wrong_solution_is_no() {
    for (file, expected) in [("assignment/solution1.txt", ("Yes\n", 0)), ("assignment/wrong1.txt", ("No\n", 1))] {
        assert_eq!(run(&format!("sudoku-valid {file}"), "").out_and_status(), expected);
        assert_eq!(run("sudoku-valid", data(file)).out_and_status(), expected);
    }
}

#[test]
fn a_latin_square_with_bad_boxes_is_no() {
    let square: String = (0..81).map(|i| ((i / 9 + i % 9) % 9 + 1).to_string()).collect();
    assert_eq!(run("sudoku-valid", assignment(2, &square)).out_and_status(), ("No\n", 1));
}

#[test]
fn a_grid_of_81_fives_is_no_although_every_sum_is_45() {
    assert_eq!(run("sudoku-valid", assignment(2, &"5".repeat(81))).out_and_status(), ("No\n", 1));
}

#[test]
fn an_unfinished_grid_is_no() {
    let ran = run("sudoku-valid", assignment(2, &SOLUTION.replacen('3', ".", 1)));
    assert_eq!(ran, Ran { out: "No\n".into(), err: "".into(), status: 1 });
}

#[test]
fn a_puzzle_is_no_and_a_note_points_to_proper() {
    let ran = run("sudoku-valid assignment/puzzle1.txt", "");
    assert_eq!(ran.out_and_status(), ("No\n", 1));
    assert!(ran.err.contains("--proper"), "{}", ran.err);
}

#[test]
fn with_several_files_each_line_names_its_file_and_an_unreadable_one_is_error() {
    let ran = run("cd assignment; sudoku-valid solution1.txt missing.txt wrong1.txt", "");
    assert_eq!(ran.out_and_status(), ("solution1.txt: Yes\nmissing.txt: Error\nwrong1.txt: No\n", 2));
    assert_eq!(ran.err, "sudoku-valid: missing.txt: No such file or directory\n");
}

#[test]
fn capital_h_names_even_a_single_input() {
    assert_eq!(run("sudoku-valid -H", SOLUTION).ok(), "<stdin>: Yes\n");
}

#[test]
fn quiet_gives_only_the_status_and_still_reads_all_input() {
    assert_eq!(run("sudoku-valid -q", SOLUTION).ok(), "");
    assert_eq!(run("sudoku-valid -q", PUZZLE), Ran { out: "".into(), err: "".into(), status: 1 });
    assert_eq!(run("sudoku-valid -q", lines([PUZZLE, &PUZZLE[1..]])).out_and_status(), ("", 2));
}

#[test]
fn a_class_of_200_gets_one_line_a_file_whatever_was_handed_in() {
    let kinds = [
        (assignment(2, SOLUTION), "Yes"),
        (assignment(2, &unrelated()), "No: [0][2] is 9, but the puzzle's clue there is 2; 30 of 36 clues differ"),
        (assignment(2, &SOLUTION.replacen('3', ".", 1)), "No: [0][0] is still blank"),
        (assignment(1, PUZZLE), "No: this is the puzzle itself, with all 45 blanks still open"),
        (assignment(2, &format!("{}3", &SOLUTION[..80])), "No: [8][8] is 3, but so is [5][8] in column 8"),
        (assignment(2, SOLUTION)[..100].to_owned(), "Error"),
        (String::new(), "Error"),
        (assignment(2, SOLUTION).replace('\n', "\r\n"), "Yes"),
    ];
    let files = (0..200).map(|i| (format!("class/{i:03}.txt"), kinds[i % 8].0.clone()));
    let folder = Folder::with(files.chain([("puzzle.txt".into(), assignment(1, PUZZLE))]));
    let ran = folder.run("sudoku-valid --why --against puzzle.txt class/*.txt");
    assert_eq!((ran.out.lines().count(), ran.err.lines().count(), ran.status), (200, 50, 2));
    for (i, line) in ran.out.lines().enumerate() {
        assert!(line.starts_with(&format!("class/{i:03}.txt: {}", kinds[i % 8].1)), "{line}");
    }
}

#[test]
fn several_puzzles_pair_with_the_answers_in_order_and_unequal_counts_are_an_error() {
    let other = unrelated();
    let folder = Folder::with([
        ("puzzles", lines([PUZZLE, &other])),
        ("both", lines([SOLUTION, &other])),
        ("swapped", lines([&other, SOLUTION])),
        ("one", lines([SOLUTION])),
        ("damaged", lines([&SOLUTION[1..], &other])),
    ]);
    assert_eq!(folder.run("sudoku-valid --against puzzles both").ok(), "Yes\nYes\n");
    assert_eq!(folder.run("sudoku-valid --against puzzles swapped").out_and_status(), ("No\nNo\n", 1));
    assert_eq!(folder.run("sudoku-valid -k --against puzzles damaged").out_and_status(), ("Error\nYes\n", 2));
    assert_eq!(folder.run("cat both one | sudoku-valid --against puzzles").out_and_status(), ("Yes\nYes\nError\n", 2));
    let ran = folder.run("sudoku-valid --against puzzles one");
    assert_eq!((&ran.err[..], ran.status), ("sudoku-valid: --against has 2 puzzles, but there is 1 answer\n", 2));
}

#[test]
fn an_unreadable_puzzle_for_against_is_refused_before_any_answer_is_judged() {
    assert!(run("sudoku-valid --against formats/refuse/value_10.txt", SOLUTION).refusal().contains("value_10.txt:5:9"));
    assert!(run("sudoku-valid --against -", SOLUTION).refusal().contains("twice"));
}

#[test]
fn a_table_of_answers_is_scored_by_the_rules_so_either_of_two_solutions_is_yes() {
    let answers = [SOLUTION, OTHER_SOLUTION, &unrelated(), ""].map(|answer| format!("m,{AMBIGUOUS},{answer}"));
    let ran = run("sudoku-valid", format!("model,question,answer\n{}", lines(answers)));
    assert_eq!(ran, Ran { out: "Yes\nYes\nNo\nNo\n".into(), err: "".into(), status: 1 });
}

#[test]
fn an_answer_that_is_no_grid_is_error_and_keeps_its_row() {
    let table = format!("puzzle,answer,id\n{PUZZLE},no idea,1\n{PUZZLE},{SOLUTION},2\n");
    let ran = run("sudoku-valid -k --to csv | cut -d, -f3-", table);
    assert_eq!(ran.out, "id,valid,why\n1,Error,\"in \"\"answer\"\": there is no grid\"\n2,Yes,\n");
}

#[test]
fn any_column_can_be_named_as_the_solution() {
    let table = format!("puzzle,solution,guess\n{PUZZLE},{SOLUTION},{}\n", unrelated());
    assert_eq!(run("sudoku-valid --solution-column guess", table).out_and_status(), ("No\n", 1));
}

#[test]
fn a_lines_second_grid_is_judged_against_its_first() {
    let ran = run("sudoku-valid", lines([format!("{PUZZLE} {SOLUTION}"), format!("{PUZZLE}:1:{}", unrelated())]));
    assert_eq!(ran.out_and_status(), ("Yes\nNo\n", 1));
}

#[test]
fn proper_asks_whether_a_puzzle_has_exactly_one_solution() {
    let ran = run("sudoku-valid --proper --why", lines([PUZZLE, AMBIGUOUS, CLASHING]));
    let expected = "Yes\nNo: several solutions\nNo: no solution: [0][0] and [0][6] both hold 8 in row 0\n";
    assert_eq!(ran.out_and_status(), (expected, 1));
}

#[test]
fn partial_asks_whether_there_is_no_clash_so_far() {
    let ran = run("sudoku-valid --partial --why --against assignment/puzzle1.txt", lines([PUZZLE, CLASHING]));
    assert_eq!(ran.out_and_status(), ("Yes\nNo: [0][0] is 8, but so is [0][6] in row 0\n", 1));
}

#[test]
fn two_questions_at_once_are_refused() {
    assert!(run("sudoku-valid --proper --partial", PUZZLE).refusal().contains("--partial"));
    assert!(run("sudoku-valid --proper --against assignment/puzzle1.txt", PUZZLE).refusal().contains("--against"));
}

#[test]
fn a_table_of_verdicts_names_each_file_and_no_name_becomes_a_formula() {
    let folder = Folder::with([("=1+1", SOLUTION), ("a,b", "")]);
    let expected = format!("puzzle,file,valid,why\n,\"a,b\",Error,no puzzle in the input\n{SOLUTION},./=1+1,Yes,\n");
    assert_eq!(folder.run("sudoku-valid --to csv a,b =1+1").out_and_status(), (&expected[..], 2));
}

#[test]
fn an_unreadable_first_file_does_not_decide_the_tables_columns() {
    let folder = Folder::with([("b", format!("id,answer\n7,{SOLUTION}\n"))]);
    let expected = format!("id,answer,file,valid,why\n,,a,Error,No such file or directory\n7,{SOLUTION},b,Yes,\n");
    assert_eq!(folder.run("sudoku-valid --to csv a b").out, expected);
}

#[test]
fn a_line_end_in_a_files_name_cannot_forge_a_verdict() {
    let folder = Folder::with([("ann: Yes\nbob", PUZZLE)]);
    assert_eq!(folder.run("sudoku-valid -H ann*").out, "ann: Yes\\nbob: No\n");
}

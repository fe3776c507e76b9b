//! `grade.sh`, on the programs in `tests/data/programs`.

#![cfg(unix)]

mod common;
use common::*;

fn empty_folder() -> Folder {
    Folder::with([("empty", "")])
}

/// Grades one of the programs. The limit on time is long, because the machine may be busy.
fn grade(task: &str, mistake: &str) -> Ran {
    let program = root().join(format!("tests/data/programs/{task}.sh"));
    empty_folder().run(&format!("grade.sh --timeout 100 {task} '{}' {mistake}", program.display()))
}

fn failures(ran: &Ran) -> Vec<&str> {
    assert_eq!((ran.status, &ran.err[..]), (1, ""), "{}", ran.out);
    ran.out.lines().filter_map(|line| line.strip_prefix("FAIL ")).collect()
}

#[test]
fn a_right_checker_passes_despite_trailing_whitespace_and_so_does_inspect() {
    for out in [grade("checker", "none").ok(), run("grade.sh --timeout 100 checker inspect.sh", "").ok()] {
        assert!(out.starts_with("ok   01-solution.txt\n") && out.ends_with("\n26 tests: 26 passed, 0 failed\n"));
    }
}

#[test]
fn a_checker_that_skips_rows_columns_or_boxes_fails_just_those_tests() {
    for (kind, count) in [("rows", 3), ("columns", 3), ("boxes", 5)] {
        let ran = grade("checker", &format!("skips-{kind}"));
        let failures = failures(&ran);
        assert!(failures.len() == count && failures.iter().all(|line| line.contains(kind)), "{}", ran.out);
    }
}

#[test]
fn a_checker_of_only_the_first_box_the_diagonal_boxes_or_the_top_band_fails() {
    for mistake in ["only-first-boxes", "only-diagonal-boxes", "only-top-boxes", "only-top-rows"] {
        assert!(!failures(&grade("checker", mistake)).is_empty(), "{mistake}");
    }
}

#[test]
fn a_checker_that_adds_up_sums_looks_at_eight_cells_or_compares_only_neighbours_fails() {
    let in_one_kind = ["first-eight-rows", "first-eight-columns", "first-eight-boxes", "last-eight-boxes"];
    for mistake in ["sums", "first-eight", "last-eight", "neighbours", "neighbours-boxes"].iter().chain(&in_one_kind) {
        assert!(!failures(&grade("checker", mistake)).is_empty(), "{mistake}");
    }
}

#[test]
fn each_failure_says_what_was_expected_and_why() {
    let first = |mistake| failures(&grade("checker", mistake))[0].to_owned();
    assert_eq!(first("always-no"), r#"01-solution.txt: line 1 should be "Yes", not "No""#);
    assert_eq!(first("allows-blanks"), r#"20-unfinished.txt: line 1 should be "No", not "Yes": [0][0] is still blank"#);
    assert!(first("candidates-without-boxes").contains(r#"-puzzle.txt: line "#));
}

#[test]
fn a_checker_that_never_ends_is_stopped_with_all_that_it_started() {
    let folder = empty_folder();
    let ran = folder.run("grade.sh --timeout 0.2 checker sh -c '(sleep 2; touch survivor) & sleep 200'");
    let failures = failures(&ran);
    assert_eq!((failures.len(), failures[0]), (26, "01-solution.txt: it did not end within 0.2 s"));
    assert_eq!(failures[3], "04-solution.txt: not run, after 3 that did not end");
    assert_eq!(folder.run("sleep 3; ls").ok(), "empty\n");
}

#[test]
fn a_crash_or_endless_output_fails_even_after_the_right_answer() {
    for (ending, fault) in [
        ("kill -SEGV $$", "it crashed with SIGSEGV"),
        ("echo Traceback >&2; echo IndexError >&2; exit 1", "it ended with status 1: IndexError"),
        ("yes", "it printed more than 1000000 bytes"),
        (r#"printf "\033[2J""#, r#"line 2 should be the end, not "?[2J""#),
    ] {
        let ran = empty_folder().run(&format!("grade.sh --timeout 100 checker sh -c 'echo Yes; {ending}'"));
        assert_eq!(failures(&ran)[0], format!("01-solution.txt: {fault}"));
    }
}

#[test]
fn keep_saves_the_same_suite_every_time_with_its_expected_outputs() {
    let folder = empty_folder();
    assert_eq!(folder.run("grade.sh checker --keep 'a suite'").ok(), "");
    let check =
        r#"for f in *.txt; do inspect.sh "$f" | cmp - "${f%.txt}.expected"; done; ls | grep -c .; cat * | cksum"#;
    assert_eq!(folder.run(&format!("cd 'a suite'; {check}")).ok(), "52\n375704891 6936\n");
}

#[test]
fn a_right_generator_passes_with_test_output_around_its_grid_or_a_seed_from_the_clock() {
    for habit in ["none", "chatty", "bars", "gaps", "clock-seed"] {
        assert!(grade("generator", habit).ok().ends_with("\n6 tests: 6 passed, 0 failed\n"), "{habit}");
    }
    run("grade.sh --timeout 100 generator sh -c 'sudoku-emit | sudoku-show'", "").ok();
}

#[test]
fn each_mistake_of_a_generator_fails_its_own_test() {
    for (mistake, failure) in [
        ("repeats-a-blank", "the grid has exactly 25 blanks: in run 1, it has 2"),
        ("across-bands", "the puzzle can be solved: in run 1, no solution: ["),
        ("no-shuffle", "the grid was shuffled: in run 1, its digits stand where the base grid has them"),
        ("zeros", "blanks are shown as spaces: in run 1, print a space"),
        ("dots", "blanks are shown as spaces: in run 1, print a space"),
        ("fixed-seed", "runs differ: in run 1, another run gave the same puzzle"),
    ] {
        let ran = grade("generator", mistake);
        assert!(matches!(failures(&ran)[..], [only] if only.starts_with(failure)), "{}", ran.out);
    }
}

#[test]
fn a_generator_without_a_grid_passes_nothing() {
    let ran = run("grade.sh --timeout 100 generator echo hello", "");
    assert_eq!(
        failures(&ran)[0],
        "it runs and prints a grid: in run 1, its output has no grid of nine rows of nine cells"
    );
    assert!(ran.out.ends_with("6 tests: 0 passed, 6 failed\n"));
}

#[test]
fn our_own_trouble_is_status_2() {
    for (arguments, message) in [
        ("", "usage: "),
        ("checker", "usage: "),
        ("solver true", "usage: "),
        ("checker ./missing", "./missing: not found"),
        ("--timeout soon checker true", "--timeout needs a number"),
        ("--keep suite generator true", "--keep is for the checker"),
        ("--keep empty/suite checker true", "empty"),
    ] {
        assert!(empty_folder().run(&format!("grade.sh {arguments}")).refusal().contains(message), "{arguments}");
    }
}

#[test]
fn every_test_that_the_table_of_demands_names_exists() {
    let page = std::fs::read_to_string(root().join("docs/teachers.md")).unwrap();
    let table = page.split("| demand | command | test |").nth(1).unwrap();
    let names: Vec<&str> = table.lines().filter_map(|row| row.strip_suffix("` |")?.rsplit('`').next()).collect();
    let tests = run("cat ../*.rs", "").ok();
    assert!(names.len() > 10);
    for name in names {
        assert!(tests.contains(&format!("#[test]\nfn {name}()")), "{name}");
    }
}

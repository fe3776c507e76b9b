//! `bench.sh` and `bench-rules.sh`, against peers that are small shell scripts.

mod common;
use common::*;

/// A folder with two sets of puzzles and some peers.
fn bench_folder() -> Folder {
    Folder::with([
        ("proper.txt", lines([PUZZLE, AMBIGUOUS, PUZZLE])),
        ("several.txt", lines([AMBIGUOUS])),
        ("a b|c.txt", lines([PUZZLE])),
        ("empty.txt", String::new()),
        ("right", r#"sudoku-solve --first "$@" | sed 's/^/answer: /'; echo done"#.to_owned()),
        ("wrong", format!("printf '%s\\n' {SOLUTION} {SOLUTION} {OTHER_SOLUTION}")),
        ("short", format!("echo {SOLUTION}")),
        ("broken", "echo out of luck >&2; exit 3".to_owned()),
        ("qqwing", "#!/bin/sh\nexec sudoku-solve".to_owned()),
    ])
}

fn cells(row: &str) -> Vec<&str> {
    row.trim_matches(['|', ' ']).split(" | ").collect()
}

#[test]
fn the_table_has_a_row_for_each_file_and_a_column_for_each_peer() {
    let table = bench_folder().run("bench.sh -r 2 -p 'a=sh right {}' -p 'b=sh right' proper.txt several.txt").ok();
    let rows: Vec<Vec<&str>> = table.lines().map(cells).collect();
    assert_eq!(rows[0], ["set", "puzzles", "sudoku-solve", "a", "b", "ratio"]);
    assert_eq!((rows.len(), &rows[2][..2], &rows[3][..2]), (4, &["proper.txt", "3"][..], &["several.txt", "1"][..]));
    assert!(rows[2..].iter().all(|row| row.len() == 6 && row[2..].iter().all(|cell| cell.parse::<f64>().is_ok())));
}

#[test]
fn with_no_arguments_it_makes_puzzles_and_runs_qqwing() {
    let table = bench_folder().run(r#"chmod +x qqwing && PATH="$PWD:$PATH" bench.sh -r 1 -n 20"#).ok();
    let rows: Vec<Vec<&str>> = table.lines().map(cells).collect();
    assert_eq!((rows[0][3], &rows[2][..2]), ("qqwing", &["minimal", "20"][..]));
}

#[test]
fn a_wrong_missing_or_surplus_answer_is_named_and_gives_status_1() {
    let folder = bench_folder();
    for (peer, file, puzzle) in [("wrong", "proper.txt", 3), ("short", "proper.txt", 2), ("wrong", "several.txt", 2)] {
        let ran = folder.run(&format!("bench.sh -p 'other=sh {peer}' {file}"));
        assert_eq!((ran.status, ran.err), (1, format!("bench.sh: {file}: other disagrees on puzzle {puzzle}\n")));
    }
}

#[test]
fn names_stay_text_in_commands_and_in_the_table() {
    let folder = bench_folder();
    let table =
        folder.run("cp 'a b|c.txt' 'x&y.txt' && bench.sh -r 1 -p '$(id)=sh right {}' 'a b|c.txt' 'x&y.txt'").ok();
    assert!(["| $(id) |", r"| a b\|c.txt | 1 |", "| x&y.txt | 1 |"].iter().all(|cell| table.contains(cell)), "{table}");
}

#[test]
fn a_peer_that_fails_or_a_file_without_puzzles_gives_status_2() {
    let folder = bench_folder();
    let ran = folder.run("bench.sh -p 'other=sh broken' proper.txt");
    assert_eq!((ran.status, &ran.err[..]), (2, "bench.sh: sh ended with status 3: out of luck\n"));
    assert_eq!(folder.run("bench.sh -p 'other=sh right' empty.txt").status, 2);
}

#[test]
fn bad_arguments_are_refused_before_anything_runs() {
    let folder = bench_folder();
    for (arguments, message) in [
        ("-r 0", "-r and -n need a number above zero"),
        ("-n many", "-r and -n need a number above zero"),
        ("-p nameless", "-p needs NAME=COMMAND"),
        ("-x", "-x is unknown or lacks its value; see --help"),
        ("-p other=./absent", "cannot find ./absent"),
        ("-p 'other=sh right' absent.txt", "cannot read absent.txt"),
    ] {
        assert_eq!(folder.run(&format!("bench.sh {arguments}")).refusal(), format!("bench.sh: {message}"));
    }
    assert!(folder.run("bench.sh --help").ok().starts_with("Usage: bench.sh"));
}

#[test]
fn other_rules_get_a_row_for_each_peer_and_file_if_the_peer_agrees() {
    let folder = Folder::with([("small.txt", lines(["1234341221434..."])), ("wrong", "echo 1234".to_owned())]);
    let table = folder.run("bench-rules.sh -r 1 -p 'same=sudoku-solve --first' small.txt").ok();
    let rows: Vec<Vec<&str>> = table.lines().map(cells).collect();
    assert_eq!((rows.len(), &rows[2][..2]), (3, &["small.txt", "same"][..]));
    assert!(rows[2].len() == 5 && rows[2][2..].iter().all(|cell| cell.parse::<f64>().is_ok_and(|figure| figure > 0.0)));

    let ran = folder.run("bench-rules.sh -p 'other=sh wrong' small.txt");
    assert_eq!((ran.status, &ran.err[..]), (1, "bench-rules.sh: small.txt: other disagrees\n"));
    for (arguments, message) in [("-s ./absent", "cannot find ./absent"), ("-p a=b", "-p lacks a value; see --help")] {
        assert_eq!(folder.run(&format!("bench-rules.sh {arguments}")).refusal(), format!("bench-rules.sh: {message}"));
    }
}

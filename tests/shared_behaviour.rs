//! What all the tools share: statuses, messages, streaming and threads.

mod common;
use common::*;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

const READERS: [&str; 7] =
    ["sudoku-cands", "sudoku-valid", "sudoku-show", "sudoku-solve", "sudoku-rate", "sudoku-hint", "sudoku-canon"];

fn all_tools() -> impl Iterator<Item = &'static str> {
    READERS.into_iter().chain(["sudoku-emit"])
}

#[test]
fn bad_input_gives_one_clear_message_and_status_2_in_every_tool() {
    for (file, message) in [
        ("values_80.txt", ":6: this row has 8 values, not 9 (80 in all, not 81)"),
        ("values_82.txt", ":4: this row has 10 values, not 9 (82 in all, not 81)"),
        ("value_10.txt", ":5:9: expected a value from 0 to 9, found \"10\""),
        ("value_minus1.txt", ":8:1: expected a value from 0 to 9, found \"-1\""),
        ("type_3.txt", ":1:1: the type must be 1 (a puzzle) or 2 (a solution), found \"3\""),
        ("empty.txt", ": no puzzle in the input"),
        ("missing.txt", ": No such file or directory"),
        (".", ": Is a directory"),
    ] {
        for tool in READERS {
            let out = if tool == "sudoku-valid" { "Error\n" } else { "" };
            let expected = Ran { out: out.into(), err: format!("{tool}: {file}{message}\n"), status: 2 };
            assert_eq!(run(&format!("cd formats/refuse; {tool} {file}"), ""), expected);
        }
    }
}

#[test]
fn every_tool_has_help_with_an_example_and_a_version() {
    for tool in all_tools() {
        let help = run(&format!("{tool} --help"), "").ok();
        assert!(help.contains(&format!("Usage: {tool} [OPTIONS]")) && help.contains("Examples:"), "{help}");
        assert_eq!(run(&format!("{tool} --version"), "").ok(), format!("{tool} {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn a_mistake_on_the_command_line_gives_one_message_and_status_2() {
    for tool in all_tools() {
        for mistake in ["--colour", "--to word", "-j 0", "-j"] {
            assert!(run(&format!("{tool} {mistake}"), PUZZLE).refusal().starts_with(&format!("{tool}: ")));
        }
    }
}

#[test]
fn a_bad_number_is_told_what_is_wrong_with_it() {
    for (number, words) in [("0", "from 1"), ("1e3", "in digits"), ("99999999999999999999", "too large")] {
        assert!(run(&format!("sudoku-show -j {number}"), PUZZLE).refusal().ends_with(words));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn writing_to_a_full_disk_gives_a_message_and_status_2() {
    for tool in all_tools() {
        let message = run(&format!("{tool} >/dev/full"), PUZZLE).refusal();
        assert_eq!(message, format!("{tool}: cannot write the output: No space left on device"));
    }
}

#[test]
fn a_closed_pipe_ends_a_tool_silently_with_status_141() {
    for tool in READERS.into_iter().chain(["sudoku-emit -n 1000000000"]) {
        let grid = if tool == "sudoku-valid" { SOLUTION } else { PUZZLE };
        let ran = run(&format!("yes {grid} 2>/dev/null | {{ {tool}; echo $? >&2; }} | head -n 1"), "");
        assert_eq!((ran.out.lines().count(), &ran.err[..]), (1, "141\n"), "{tool}");
    }
}

#[test]
fn a_dash_among_the_files_is_standard_input() {
    let ran = run("sudoku-show --to line assignment/puzzle1.txt - assignment/puzzle1.txt", SOLUTION);
    assert_eq!(ran.ok(), lines([PUZZLE, SOLUTION, PUZZLE]));
}

#[test]
fn a_damaged_record_ends_its_file_and_the_next_file_is_read() {
    let folder = Folder::with([("a", lines([PUZZLE, &PUZZLE[1..], PUZZLE])), ("b", lines([SOLUTION]))]);
    assert_eq!(folder.run("sudoku-show --to line a b").out_and_status(), (&lines([PUZZLE, SOLUTION])[..], 2));
    assert_eq!(folder.run("sudoku-show --to line -k a").out_and_status(), (&lines([PUZZLE, PUZZLE])[..], 2));
}

#[test]
fn trouble_wins_over_a_negative_answer() {
    assert_eq!(run("sudoku-solve -k", lines([&PUZZLE[1..], CLASHING])).status, 2);
}

#[test]
fn after_20_messages_of_one_kind_the_rest_are_counted_but_damage_is_always_told() {
    let ran = run("sudoku-solve -k", lines([AMBIGUOUS, &PUZZLE[1..]]).repeat(50));
    assert_eq!((ran.err.matches(": several solutions").count(), ran.err.matches("80 cells").count()), (20, 50));
    assert!(ran.err.ends_with("sudoku-solve: and 30 more puzzles have several solutions (50 in all)\n"));
}

#[test]
fn the_output_and_the_messages_are_the_same_bytes_on_any_number_of_threads() {
    let input = (run("sudoku-emit -n 999 --seed 1 --to line", "").ok() + &lines([AMBIGUOUS, &PUZZLE[1..]])).repeat(20);
    for tool in ["sudoku-solve", "sudoku-valid --proper", "sudoku-canon --unique"] {
        let on = |threads| run(&format!("{tool} -k -j {threads} 2>&1"), &input);
        assert!(on(1) == on(2) && on(1) == on(9), "{tool}");
    }
}

#[test]
fn a_record_is_answered_as_soon_as_its_last_line_has_ended() {
    for (start, record) in [
        ("", format!("{SOLUTION}\n")),
        ("", format!("{SOLUTION}\r")),
        ("", assignment(2, SOLUTION)),
        ("id,answer\n", format!("\"a\nb\",{SOLUTION}\r\n")),
        ("[", format!("{{\"answer\": \"{SOLUTION}\"}}\n")),
    ] {
        let mut tool = command("sudoku-valid")
            .args(["-j", "3"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (mut input, output) = (tool.stdin.take().unwrap(), BufReader::new(tool.stdout.take().unwrap()));
        let (send, answers) = std::sync::mpsc::channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| send.send(line.unwrap())));
        input.write_all(start.as_bytes()).unwrap();
        // The burst in the middle is enough to start the threads.
        for count in [1, 1, 20_000, 1] {
            input.write_all(record.repeat(count).as_bytes()).unwrap();
            assert!((0..count).all(|_| answers.recv_timeout(Duration::from_secs(60)).unwrap() == "Yes"), "{record}");
        }
        drop(input);
        tool.wait().unwrap();
    }
}

#[test]
fn progress_shows_when_it_is_asked_for_and_leaves_the_output_alone() {
    let ran = run("sudoku-solve --progress assignment/puzzle1.txt", "");
    assert_eq!(ran.out_and_status(), (&data("assignment/solution1.txt")[..], 0));
    assert!(ran.err.contains("1 done, ") && ran.err.contains(" a second"), "{}", ran.err);
}

#[test]
fn progress_has_a_bar_if_the_size_is_known_and_is_wiped_before_a_message() {
    let err = run("sudoku-emit -n 1 --progress", "").err;
    let lines: Vec<&str> = err.split('\r').collect();
    assert!(lines.last().unwrap().starts_with("sudoku-emit: 1 done, "), "{err}");
    // A dumb terminal gets only the totals.
    if let [bar, wiped, _] = lines[..] {
        assert!(bar.starts_with("████") && bar.ends_with("0:00 left"), "{bar}");
        assert_eq!(wiped, " ".repeat(bar.chars().count()));
    } else {
        assert_eq!(std::env::var("TERM").unwrap(), "dumb");
    }
}

#[test]
fn the_short_help_fits_a_small_screen_and_the_long_one_has_every_option_within_80_columns() {
    for tool in all_tools() {
        let [short, long] = ["-h", "--help"].map(|option| run(&format!("{tool} {option}"), "").ok());
        assert!(short.lines().count() <= 24 && short.contains("--to") && !short.contains("--jobs"), "{short}");
        assert!(long.contains("--jobs") && long.contains("\nRunning:\n"), "{long}");
        assert_eq!(short.lines().chain(long.lines()).find(|line| line.chars().count() > 80), None);
    }
}

#[test]
fn every_tool_writes_to_the_file_of_o_what_it_would_have_printed() {
    let folder = Folder::with([("in", SOLUTION), ("out", "old")]);
    for tool in READERS.map(|tool| format!("{tool} in")).into_iter().chain(["sudoku-emit --seed 1".to_owned()]) {
        let (printed, ran) = (folder.run(&tool).out, folder.run(&format!("{tool} -o out")));
        assert_eq!((&ran.out[..], std::fs::read_to_string(folder.path("out")).unwrap()), ("", printed), "{tool}");
    }
}

#[test]
fn the_file_of_o_is_replaced_only_by_a_run_without_trouble_or_one_that_keeps_going() {
    let folder = Folder::with([("in", lines([PUZZLE, &PUZZLE[1..]])), ("out", "old\n".to_owned())]);
    let after = |command: &str| folder.run(&format!("{command} -o out 2>/dev/null; cat out; ls -A | wc -l")).out;
    assert_eq!(after("sudoku-show --to line in"), "old\n2\n");
    assert_eq!(after("sudoku-show --to line -k missing"), "old\n2\n");
    assert_eq!(after("sudoku-show --to line -k in"), lines([PUZZLE, "2"]));
    assert_eq!(after("sudoku-solve out"), lines([SOLUTION, "2"]));
    assert!(folder.run("sudoku-emit -o none/out").refusal().contains("cannot write none/out: No such file"));
}

#[test]
#[cfg(unix)]
fn the_file_of_o_keeps_its_permissions_and_its_links_and_a_device_is_only_written_to() {
    let folder = Folder::with([("out", "")]);
    let script =
        "chmod 640 out; ln -s out link; sudoku-emit -o link; sudoku-emit -o /dev/null; wc -l < out; ls -l out link";
    let shown = folder.run(&format!("({script}) | cut -c -10 | tr -d ' '")).ok();
    assert_eq!(shown, "10\nlrwxrwxrwx\n-rw-r-----\n");
}

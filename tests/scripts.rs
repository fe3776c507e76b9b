//! `inspect.sh` and `check-all.sh`

mod common;
use common::*;

#[test]
fn inspect_lists_candidates_for_a_type_1_file() {
    assert_eq!(run("inspect.sh assignment/puzzle1.txt", "").ok(), data("assignment/puzzle1.cands"));
    assert_eq!(run("inspect.sh -", data("assignment/puzzle1.txt")).ok(), data("assignment/puzzle1.cands"));
}

#[test]
fn inspect_says_yes_or_no_for_a_type_2_file() {
    assert_eq!(run("inspect.sh assignment/solution1.txt", "").ok(), "Yes\n");
    assert_eq!(run("inspect.sh assignment/wrong1.txt", "").out_and_status(), ("No\n", 1));
    assert_eq!(run("inspect.sh formats/read/asg_unfinished.txt", "").out_and_status(), ("No\n", 1));
}

#[test]
fn inspect_gives_one_message_and_status_2_for_a_bad_file_or_none() {
    assert!(run("inspect.sh formats/refuse/type_3.txt", "").refusal().contains("type_3.txt:1:1: the type must be"));
    assert_eq!(run("inspect.sh", "").refusal(), "usage: inspect.sh FILE");
}

#[test]
fn check_all_judges_a_folder_and_ends_with_a_tally() {
    let other: String = SOLUTION.chars().rev().collect();
    let folder = Folder::with([("hw/a b", SOLUTION), ("hw/$(id): Yes", &other), ("hw/old/c", ""), ("puzzle", PUZZLE)]);
    assert_eq!(
        folder.run("check-all.sh hw/").ok(),
        "hw/$(id): Yes: Yes\nhw/a b: Yes\n2 checked: 2 Yes, 0 No, 0 Error\n"
    );
    let against = folder.run("check-all.sh hw puzzle");
    assert_eq!((against.out.lines().last(), against.status), (Some("2 checked: 1 Yes, 1 No, 0 Error"), 1));
    let empty_file = folder.run("check-all.sh hw/old");
    assert_eq!(empty_file.out_and_status(), ("hw/old/c: Error\n1 checked: 0 Yes, 0 No, 1 Error\n", 2));
}

#[test]
fn check_all_refuses_a_missing_or_empty_folder_and_an_unreadable_puzzle() {
    let folder = Folder::with([("hw/a", SOLUTION)]);
    assert!(folder.run("check-all.sh none").refusal().contains("not a folder"));
    assert!(folder.run("mkdir empty; check-all.sh empty").refusal().contains("no files"));
    assert!(folder.run("check-all.sh hw none").refusal().contains("No such file"));
}

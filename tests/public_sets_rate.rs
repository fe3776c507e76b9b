//! `sudoku-rate` on the public puzzle sets.

mod common;

use common::{lines, public_set, run};

fn tenths(rating: &str) -> i32 {
    rating.replace('.', "").parse().unwrap()
}

#[test]
#[ignore = "needs the public puzzle sets: set SUDOKU_DATA to their folder"]
fn a_sample_of_the_hardest_puzzles_rates_within_0_2_of_the_published_numbers() {
    let hardest = public_set("hardest-rated.txt");
    let mut published: Vec<(i32, &str)> =
        hardest.lines().map(|line| (tenths(line.split(' ').nth(1).unwrap()), &line[..81])).collect();
    published.sort_unstable_by(|a, b| b.cmp(a));
    let sample: Vec<_> = published.into_iter().step_by(24).collect();
    let ours = run("sudoku-rate | cut -f 2", lines(sample.iter().map(|(_, puzzle)| puzzle))).ok();
    assert_eq!((ours.lines().count(), sample[0].0), (sample.len(), 119));
    for (ours, (published, puzzle)) in ours.lines().zip(sample) {
        assert!((tenths(ours) - published).abs() <= 2, "{puzzle} rates {ours}, not {published} tenths");
    }
}

#[test]
#[ignore = "needs the public puzzle sets: set SUDOKU_DATA to their folder"]
fn every_puzzle_with_17_clues_and_every_one_of_top1465_rates_as_its_shuffle_does() {
    let puzzles = public_set("17clue.txt") + &public_set("top1465.txt");
    let ratings = run("sudoku-rate --full | cut -f 2-", &puzzles).ok();
    assert_eq!(ratings.lines().count(), 49_158 + 1_465);
    assert!(ratings.lines().all(|line| !line.starts_with("20.0")));
    assert!(ratings == run("sudoku-canon --shuffle --seed 1 | sudoku-rate --full | cut -f 2-", &puzzles).ok());
}

#[test]
#[ignore = "needs the public puzzle sets: set SUDOKU_DATA to their folder"]
fn no_puzzle_with_several_solutions_gets_a_rating() {
    let ran = run("sudoku-rate", public_set("serg-multi.txt"));
    assert_eq!((ran.out.lines().filter(|line| line.ends_with("\t-\t-\t-")).count(), ran.status), (10_000, 1));
}

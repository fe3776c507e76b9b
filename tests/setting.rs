//! A setter's tools through the binaries: new variants, true candidates, and finishing a started puzzle.

mod common;
use common::*;
use sudoku_filters::{Clue, Grade, Puzzle, Variant, count_solutions, rate};

const START: &str = "1................................... sudoku:6x6+thermo:11.12.22+white-dot:44.45";

fn emitted(options: &str, input: &str) -> Vec<Puzzle> {
    run(&format!("sudoku-emit --seed 1 --to line {options}"), input)
        .ok()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

/// The givens that could go without letting in a second solution.
fn spare_givens(puzzle: &Puzzle) -> Vec<sudoku_filters::Cell> {
    let is_spare = |&cell: &_| {
        let mut fewer = puzzle.clone();
        fewer.set(cell, None);
        count_solutions(fewer, 2) == 1
    };
    puzzle.givens().map(|given| given.0).filter(is_spare).collect()
}

#[test]
fn every_variant_gives_a_medium_puzzle_with_few_givens() {
    for variant in Variant::ALL {
        let puzzle = &emitted(&format!("--difficulty medium --variant {variant}"), "")[0];
        assert_eq!(rate(puzzle).map(|rating| rating.grade()), Ok(Grade::Medium), "{puzzle}");
        assert!(puzzle.rules().has(*variant) && puzzle.givens().count() < 28, "{puzzle}");
    }
}

#[test]
fn in_a_mix_no_two_clues_share_a_cell_and_no_lines_cross() {
    let variants = ["killer", "thermo", "arrow", "whisper", "renban", "palindrome", "region-sum", "odd-even"];
    for puzzle in emitted(&format!("-n 8 --variant {}", variants.join(" --variant ")), "") {
        let clues = puzzle.rules().clues();
        assert!(
            variants.iter().all(|name| puzzle.rules().has(name.parse().unwrap())) && count_solutions(&puzzle, 2) == 1
        );
        // Cells and the middles of steps, at twice their rows and columns.
        let mut points = Vec::new();
        for (clue, cells) in clues.iter().zip(clues.iter().map(Clue::cells)) {
            points.extend(cells.iter().map(|cell| (2 * cell.row(), 2 * cell.column())));
            for step in cells.windows(2).filter(|_| !matches!(clue, Clue::Cage(_))) {
                assert!(step[0].row().abs_diff(step[1].row()).max(step[0].column().abs_diff(step[1].column())) == 1);
                points.push((step[0].row() + step[1].row(), step[0].column() + step[1].column()));
            }
        }
        points.sort_unstable();
        assert!(points.windows(2).all(|pair| pair[0] != pair[1]), "{puzzle}");
    }
}

#[test]
fn rules_that_allow_no_grid_are_given_up_with_a_message() {
    let message = run("sudoku-emit --size 4 --variant anti-king", "").refusal();
    assert!(message.contains("found no full grid of 4x4 that is anti-king"), "{message}");
}

#[test]
fn a_started_puzzle_keeps_its_rules_and_digits_and_gains_only_givens_that_it_needs() {
    let start: Puzzle = START.parse().unwrap();
    let puzzles = emitted("-n 5 --start -", START);
    for puzzle in &puzzles {
        assert!(puzzle.rules() == start.rules() && puzzle.keeps_clues_of(&start) && count_solutions(puzzle, 2) == 1);
        assert!(spare_givens(puzzle).iter().all(|&cell| start.get(cell).is_some()), "{puzzle}");
    }
    assert!(puzzles[0] != puzzles[1] && emitted("--skip 4 --start -", START) == puzzles[4..]);
}

#[test]
fn a_full_grid_stays_as_it_is_but_becomes_a_minimal_puzzle_on_request() {
    let full = &emitted("--blanks 0 --variant kropki", "")[0];
    assert_eq!(&emitted("--start -", &full.to_string())[0], full);
    let puzzle = &emitted("--minimal --start -", &full.to_string())[0];
    assert!(puzzle.solutions(2) == std::slice::from_ref(full) && spare_givens(puzzle).is_empty());
}

#[test]
fn a_started_puzzle_can_be_finished_at_a_difficulty() {
    let puzzle = &emitted("--difficulty medium --start -", &format!("{:.<81}", "123"))[0];
    assert_eq!(rate(puzzle).map(|rating| rating.grade()), Ok(Grade::Medium));
}

#[test]
fn a_start_that_cannot_be_finished_is_refused_with_the_reason() {
    let refusals = [
        ("", START.replacen("1.", "11", 1), "has no solution"),
        ("", format!("{START}\n{START}\n"), "exactly one puzzle"),
        ("--variant killer", START.to_owned(), "no other option may give them"),
        ("--blanks 36", START.to_owned(), "gave up"),
    ];
    for (options, input, reason) in refusals {
        let message = run(&format!("sudoku-emit --start - {options}"), input).refusal();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn true_candidates_are_only_the_digits_that_some_solution_has() {
    // The even cell cannot be 2, which its row holds. So it is 4, and the third cell is not.
    let puzzle = "12.............. sudoku:4x4+even:03";
    let first = |options| run(&format!("sudoku-cands {options}"), puzzle).ok().lines().next().unwrap().to_owned();
    assert!(first("").ends_with(" 3, 4") && first("--true").ends_with(" 3"), "{}", first("--true"));
}

//! `sudoku-hint`

mod common;
use common::*;
use serde_json::Value;

/// A puzzle whose first step only removes candidates: the position before the naked pair of `hints.txt`.
fn stuck() -> String {
    positions().into_iter().find(|position| position.name == "naked-pair").unwrap().grid
}

/// A section of `hints.txt`: a name, a grid, the marks that differ from its candidates, and the hint for them.
struct Position {
    name: String,
    grid: String,
    marks: String,
}

fn positions() -> Vec<Position> {
    let position = |section: &str| {
        let [name, grid, marks] = std::array::from_fn(|line| section.lines().nth(line).unwrap().to_owned());
        Position { name, grid, marks }
    };
    data("hints.txt").split("== ").skip(1).map(position).collect()
}

impl Position {
    fn hint(&self, options: &str) -> String {
        let folder = Folder::with([("grid", self.grid.clone()), ("marks", self.marks.replace(' ', "\n"))]);
        folder.run(&format!("sudoku-hint --marks marks {options} grid")).ok()
    }
}

fn steps(options: &str, input: &str) -> Vec<Value> {
    run(&format!("sudoku-hint --to jsonl {options}"), input)
        .ok()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// A step's `place` or `remove`, as places in reading order and digits.
fn marks(step: &Value, key: &str) -> Vec<(usize, u8)> {
    let triples: Vec<[usize; 3]> = serde_json::from_value(step[key].clone()).unwrap();
    triples.into_iter().map(|[row, column, digit]| (9 * row + column, b'0' + digit as u8)).collect()
}

#[test]
fn every_technique_is_explained_in_its_own_words_and_has_a_nudge() {
    let section =
        |it: &Position| format!("== {}\n{}\n{}\n{}{}", it.name, it.grid, it.marks, it.hint("--nudge"), it.hint(""));
    assert_pinned("tests/data/hints.txt", &positions().iter().map(section).collect::<String>());
    let mut techniques: Vec<String> = Vec::new();
    for position in positions() {
        let step: Value = serde_json::from_str(&position.hint("--to jsonl")).unwrap();
        techniques.push(step["technique"].as_str().unwrap().to_owned());
        assert!(position.name.starts_with(techniques.last().unwrap()), "{}", position.name);
    }
    techniques.sort();
    techniques.dedup();
    assert_eq!(techniques.len(), 30, "all but direct claiming, which direct pointing always comes before");
}

#[test]
fn every_technique_has_a_picture_with_its_result_pointed_out_and_a_chains_links_as_arrows() {
    for position in positions() {
        let (picture, words) = (position.hint("--to svg"), position.hint(""));
        assert!(picture.starts_with("<svg ") && picture.ends_with("</svg>\n"));
        let (placed, removed) = (picture.contains("#12843c"), picture.contains("#ffb3ab"));
        assert_eq!((placed, removed), (words.contains(" Place "), words.contains(" Remove ")), "{}", position.name);
        assert_eq!(picture.contains("stroke-dasharray"), words.contains("1. Suppose"), "{}", position.name);
    }
}

#[test]
fn all_reaches_the_solution_of_puzzles_of_every_rating_by_true_steps_alone() {
    let every = if cfg!(debug_assertions) { 25 } else { 1 };
    let puzzles: Vec<String> =
        data("rating/se-open.txt").lines().step_by(every).map(|line| line[..81].into()).collect();
    let (solutions, mut steps) =
        (run("sudoku-solve", lines(&puzzles)).ok(), steps("--all", &lines(&puzzles)).into_iter());
    for (puzzle, solution) in std::iter::zip(puzzles, solutions.lines().map(str::as_bytes)) {
        let mut grid = puzzle.into_bytes();
        while grid.contains(&b'.') {
            let step = steps.next().unwrap();
            assert!(marks(&step, "remove").into_iter().all(|(cell, digit)| solution[cell] != digit), "{step}");
            marks(&step, "place").into_iter().for_each(|(cell, digit)| grid[cell] = digit);
        }
        assert_eq!(grid, solution);
    }
    assert_eq!(steps.next(), None);
}

#[test]
fn without_marks_the_hint_goes_on_to_the_first_step_that_places_a_digit() {
    let places: Vec<usize> = steps("", &stuck()).iter().map(|step| marks(step, "place").len()).collect();
    assert!(places.len() > 1 && places.iter().sum::<usize>() == 1 && places.last() == Some(&1), "{places:?}");
}

#[test]
fn with_a_grid_of_pencil_marks_the_hint_is_one_step_and_follows_the_players_own_removals() {
    let pencil = run("sudoku-show --to pencil", stuck()).ok();
    let first = steps("", &pencil);
    assert_eq!((first.len(), marks(&first[0], "remove")), (1, vec![(27, b'7'), (36, b'7')]));
    assert_ne!(steps("", &pencil.replace("│ 457 ", "│ 45 "))[0], first[0]);
}

#[test]
fn edited_candidate_lines_are_audited_and_a_lost_true_digit_is_reported_without_the_digit() {
    let folder =
        Folder::with([("puzzle", PUZZLE), ("marks", &data("assignment/puzzle1.cands").replace("1, 6, 9", "1, 9"))]);
    let ran = folder.run("sudoku-hint --marks marks puzzle");
    assert_eq!(ran.out_and_status(), ("The marks of [0][4] have lost the true digit. Mark it afresh.\n", 1));
}

#[test]
fn a_wrong_entry_is_reported_by_cell_even_though_it_clashes_with_nothing() {
    let attempt = format!("7{}", &PUZZLE[1..]);
    let ran = run("sudoku-hint --against assignment/puzzle1.txt --notation r1c1", &attempt);
    assert_eq!(ran.out_and_status(), ("The entry in r1c1 is wrong. Take it out.\n", 1));
    let ran = run("sudoku-hint --against assignment/puzzle1.txt --to jsonl", &attempt);
    assert!(ran.out.starts_with(r#"{"state":"wrong-entry","cells":[[0,0]],"text":"#), "{}", ran.out);
    let ran = run("sudoku-hint", &attempt);
    assert!(ran.status == 1 && ran.out.contains("no solution") && ran.out.contains("--against"), "{}", ran.out);
}

#[test]
fn changed_clues_are_told_from_wrong_entries() {
    let ran = run("sudoku-hint --against assignment/puzzle1.txt", PUZZLE.replacen("24", "3.", 1));
    assert_eq!(
        ran.out_and_status(),
        ("The puzzle's clues in [0][2] and [0][3] have been changed. Put them back.\n", 1)
    );
}

#[test]
fn a_puzzle_with_no_solution_or_several_is_told_so_with_status_1() {
    for (puzzle, words) in [(CLASHING, "no solution: [0][0] and [0][6] clash"), (AMBIGUOUS, "several solutions")] {
        let ran = run("sudoku-hint", puzzle);
        assert!(ran.status == 1 && ran.out.contains(words), "{}", ran.out);
    }
}

#[test]
fn a_finished_grid_is_told_that_it_is_finished() {
    assert_eq!(run("sudoku-hint", SOLUTION).ok(), "The grid is finished, and it is right.\n");
}

#[test]
fn a_nudge_gives_nothing_away_even_in_json() {
    let expected =
        r#"{"technique":"hidden-single","rating":1.2,"place":[],"remove":[],"text":"Hidden single: look in box 1."}"#;
    assert_eq!(run("sudoku-hint --nudge --notation r1c1 --to jsonl", PUZZLE).ok(), lines([expected]));
}

#[test]
fn an_empty_line_stands_between_the_hints_for_two_puzzles() {
    let one = run("sudoku-hint", PUZZLE).ok();
    assert_eq!(run("sudoku-hint", lines([PUZZLE, PUZZLE])).ok(), format!("{one}\n{one}"));
}

#[test]
fn marks_and_against_each_serve_one_grid() {
    assert_eq!(run("sudoku-hint --marks assignment/puzzle1.cands", lines([PUZZLE, PUZZLE])).status, 2);
    assert!(run("sudoku-hint --against formats/read/line_dots.txt", PUZZLE).refusal().contains("one puzzle"));
    assert!(
        run("sudoku-hint --marks assignment/puzzle1.txt", PUZZLE).refusal().contains("puzzle1.txt:1:1: expected marks")
    );
}

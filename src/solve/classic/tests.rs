//! The solver against plain backtracking, at every level of vectors that this CPU has.

use super::*;
use crate::samples::{PUZZLE, SOLUTION, cell, digit, grid, seeded};
use crate::solve::tests::{self, count_each, levels};
use crate::solve::{Problem, Solutions, Solver, count_solutions, differs_each, lanes, plain, solve, solve_each};
use crate::{Cell, Digit, Grid, Puzzle, Rules};
use fearless_simd::Level;
use proptest::collection::vec;
use proptest::prelude::*;

fn smallest_each(grids: &[Grid]) -> Vec<Option<Grid>> {
    let puzzles: Vec<Puzzle> = grids.iter().map(Puzzle::from).collect();
    let firsts = Solver::default().first_each(&puzzles.iter().map(Problem::from).collect::<Vec<_>>());
    firsts.into_iter().map(|first| first?.solution.classic().copied()).collect()
}

fn ascending(grid: &Grid, wanted: u64, most: usize) -> Vec<Grid> {
    tests::ascending((&Puzzle::from(grid)).into(), wanted, most).iter().map(|it| *it.classic().unwrap()).collect()
}

fn any_cell() -> impl Strategy<Value = Cell> {
    (0..81usize).prop_map(Cell::classic)
}

fn any_digit() -> impl Strategy<Value = Digit> {
    (0..9usize).prop_map(Digit::from_index)
}

/// A grid with those of the entries that clash with no earlier one.
fn scattered(entries: Vec<(Cell, Digit)>) -> Grid {
    entries.into_iter().fold(Grid::EMPTY, |grid, (cell, digit)| {
        let mut next = grid;
        next.set(cell, Some(digit));
        if next.has_clash() { grid } else { next }
    })
}

/// Some cells of a full grid, now and then with a stray digit: a mix of none, one and several solutions.
fn puzzles(givens: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Grid> {
    let cells = Just(Cell::all_classic().collect::<Vec<_>>()).prop_shuffle();
    let stray = proptest::option::weighted(0.25, (any_cell(), any_digit()));
    (vec((any_cell(), any_digit()), 4), cells, givens, stray).prop_map(|(seeds, cells, givens, stray)| {
        let mut puzzle = plain::solutions(&scattered(seeds), 1)[0];
        cells[givens..].iter().for_each(|&cell| puzzle.set(cell, None));
        stray.into_iter().for_each(|(cell, digit)| puzzle.set(cell, Some(digit)));
        puzzle
    })
}

fn all_solutions(puzzle: &Grid) -> Vec<Grid> {
    let mut solutions = plain::solutions(puzzle, usize::MAX);
    solutions.sort();
    solutions
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    solution.is_full()
        && !solution.has_clash()
        && puzzle.givens().all(|(cell, given)| solution.get(cell) == Some(given))
}

fn count_at(level: Level, puzzles: Puzzles, limit: u64) -> Vec<u64> {
    search(level, puzzles, limit, 0, &mut |_, _| panic!("no solution was asked for"))
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_level_finds_each_solution_once(batch in vec(puzzles(30..=50), 0..80)) {
        let expected: Vec<_> = batch.iter().map(all_solutions).collect();
        for level in levels() {
            let mut found = vec![Vec::new(); batch.len()];
            search(level, Puzzles::Plain(&batch), u64::MAX, u64::MAX, &mut |i, solution| found[i].push(solution));
            found.iter_mut().for_each(|solutions| solutions.sort());
            prop_assert_eq!(&found, &expected, "{:?}", level);
        }
    }

    #[test]
    fn every_level_stops_counting_at_the_limit(batch in vec(puzzles(24..=45), 0..80), limit in 0..12usize) {
        let expected: Vec<_> = batch.iter().map(|puzzle| plain::solutions(puzzle, limit).len() as u64).collect();
        for level in levels() {
            prop_assert_eq!(&count_at(level, Puzzles::Plain(&batch), limit as u64), &expected, "{:?}", level);
        }
        prop_assert_eq!(count_each(&batch, limit as u64), expected);
    }

    #[test]
    fn a_puzzle_gets_the_same_answer_alone_as_in_a_batch(batch in vec(puzzles(26..=81), 0..80)) {
        for (puzzle, answer) in batch.iter().zip(solve_each(&Vec::from_iter(batch.iter().map(crate::Puzzle::from)))) {
            let expected = match plain::solutions(puzzle, 2)[..] {
                [] => Solutions::None,
                [only] => Solutions::One(only.into()),
                _ => Solutions::Several,
            };
            prop_assert_eq!((&answer, &solve(puzzle)), (&expected, &expected));
        }
    }

    #[test]
    fn a_lone_puzzle_gets_the_right_answer_at_every_level(batch in vec(puzzles(22..=81), 60)) {
        for level in levels() {
            let lone = |puzzle| fearless_simd::dispatch!(level, simd => solve_lone(simd, puzzle));
            let answers: Vec<_> = batch.iter().filter_map(|puzzle| Some((puzzle, lone(puzzle)?))).collect();
            prop_assert!(answers.len() > 50);
            for (puzzle, (count, solution)) in answers {
                prop_assert_eq!(count, plain::solutions(puzzle, 2).len() as u64, "{:?}", level);
                prop_assert!(count == 0 || solves(&solution, puzzle), "{:?}", level);
            }
        }
    }

    #[test]
    fn the_first_solution_is_the_smallest(batch in vec(puzzles(30..=50), 0..50)) {
        let expected: Vec<_> = batch.iter().map(|puzzle| all_solutions(puzzle).first().copied()).collect();
        prop_assert_eq!(smallest_each(&batch), expected);
    }

    #[test]
    fn solutions_are_visited_in_ascending_order(puzzle in puzzles(27..=32), wanted in 1..40u64) {
        let expected = all_solutions(&puzzle);
        prop_assert_eq!(ascending(&puzzle, wanted, usize::MAX), expected);
    }

    #[test]
    fn a_given_differs_when_another_digit_in_its_cell_has_a_solution(
        batch in vec((puzzles(25..=60), any::<prop::sample::Index>()), 0..80),
    ) {
        let questions: Vec<(Grid, Cell)> =
            batch.iter().map(|(puzzle, pick)| (*puzzle, pick.get(&puzzle.givens().collect::<Vec<_>>()).0)).collect();
        let differs = |&(puzzle, cell): &(Grid, Cell)| {
            Digit::classic().filter(|&digit| Some(digit) != puzzle.get(cell)).any(|digit| {
                let mut other = puzzle;
                other.set(cell, Some(digit));
                !plain::solutions(&other, 1).is_empty()
            })
        };
        let expected: Vec<bool> = questions.iter().map(differs).collect();
        for level in levels() {
            let counts = count_at(level, Puzzles::Differing(&questions), 1);
            prop_assert!(counts.into_iter().eq(expected.iter().map(|&yes| u64::from(yes))), "{:?}", level);
        }
        prop_assert_eq!(differs_each(&questions), expected);
    }

    #[test]
    fn sparse_grids_are_answered_alike_at_every_level(
        batch in vec(vec((any_cell(), any_digit()), 0..30).prop_map(scattered), 8),
    ) {
        let firsts = smallest_each(&batch);
        prop_assert!(firsts.iter().zip(&batch).all(|(first, puzzle)| first.is_none_or(|first| solves(&first, puzzle))));
        for level in levels() {
            let counts = count_at(level, Puzzles::Plain(&batch), 1);
            prop_assert!(counts.into_iter().eq(firsts.iter().map(|first| u64::from(first.is_some()))), "{:?}", level);
        }
    }
}

#[test]
fn the_sample_puzzle_and_its_solution_both_solve_to_that_solution() {
    assert_eq!(
        solve_each(&[grid(PUZZLE).into(), grid(SOLUTION).into()]),
        vec![Solutions::One(grid(SOLUTION).into()); 2]
    );
}

#[test]
fn two_equal_givens_have_no_solution_exactly_when_they_share_a_unit() {
    let pairs = Cell::all_classic().flat_map(|a| Cell::all_classic().filter(move |&b| a < b).map(move |b| (a, b)));
    let (batch, expected): (Vec<Grid>, Vec<u64>) = pairs
        .map(|(a, b)| {
            let mut puzzle = Grid::EMPTY;
            [a, b].into_iter().for_each(|cell| puzzle.set(cell, Some(Digit::from_index(a.classic_place() % 9))));
            (puzzle, u64::from(!Rules::classic().sees(a, b)))
        })
        .unzip();
    assert_eq!(count_each(&batch, 1), expected);
}

#[test]
fn a_full_grid_with_one_wrong_digit_has_no_solution() {
    let wrong = |cell, digit| {
        let mut full = grid(SOLUTION);
        full.set(cell, Some(digit));
        (full != grid(SOLUTION)).then_some(full)
    };
    let batch: Vec<Grid> =
        Cell::all_classic().flat_map(|cell| Digit::classic().filter_map(move |d| wrong(cell, d))).collect();
    for level in levels() {
        assert_eq!(count_at(level, Puzzles::Plain(&batch), 2), [0; 81 * 8], "{level:?}");
    }
}

#[test]
fn the_empty_grid_has_as_many_solutions_as_are_asked_for() {
    assert_eq!([0, 1, 2, 20_000].map(|limit| count_solutions(Grid::EMPTY, limit)), [0, 1, 2, 20_000]);
}

#[test]
fn the_empty_grid_starts_with_the_smallest_full_grid() {
    let smallest = grid("123456789456789123789123456214365897365897214897214365531642978642978531978531642");
    assert_eq!(smallest_each(&[Grid::EMPTY]), [Some(smallest)]);
    let visited = ascending(&Grid::EMPTY, 5000, 5000);
    assert_eq!((visited.len(), visited[0]), (5000, smallest));
    assert!(visited.is_sorted_by(|a, b| a < b) && visited.iter().all(|full| solves(full, &Grid::EMPTY)));
}

#[test]
fn a_blank_cell_differs_whenever_there_is_a_solution() {
    let mut impossible = grid(PUZZLE);
    impossible.set(cell(0, 0), Some(digit(9)));
    assert_eq!(differs_each(&[(grid(PUZZLE), cell(0, 1)), (impossible, cell(0, 1))]), [true, false]);
}

#[test]
fn contradictions_that_hide_from_the_usual_guess_are_found_at_every_level() {
    let hiding = [
        "....8.3....7........6.9..........29........5...2.....69...........62..7..5.......",
        ".....2...8........6...4..5..........7...6...1.....9.4...3..........867...5.......",
        ".8.23.7..............1.....2.9...1..............4..6.........3.17.6.............8",
    ];
    for level in levels() {
        assert_eq!(count_at(level, Puzzles::Plain(&hiding.map(grid)), 1), [0; 3], "{level:?}");
    }
}

#[test]
fn a_fruitless_search_turns_to_every_chute_for_longer_and_longer() {
    let turns: Vec<Option<u16>> = (0..1000).map(|step| guess::focus(step * 1024)).collect();
    let spells: Vec<&[Option<u16>]> = turns.chunk_by(|a, b| a == b).collect();
    assert_eq!(spells[0][0], None);
    assert!((0..6).all(|chute| spells[1..7].iter().any(|spell| spell[0] == Some(chute))));
    assert!(spells[1..20].is_sorted_by(|a, b| a.len() < b.len()));
}

#[test]
fn four_digits_that_need_one_triad_are_refuted_by_the_first_sweep() {
    // 7, 8 and 9 can only lie beside the 1 in the second row.
    let crowded = grid(&format!("{:.<81}", "1234567894561"));
    for level in levels() {
        let dead = fearless_simd::dispatch!(level, simd => swept_dead(simd, &[crowded, grid(PUZZLE)]));
        assert_eq!(dead, 0b01, "{level:?}");
    }
}

/// The lanes that one sweep finds at fault.
fn swept_dead<S: fearless_simd::Simd>(simd: S, puzzles: &[Grid]) -> lanes::LaneSet {
    let mut dock = lanes::Dock::EMPTY;
    let mut grids = convert::Grids::new(&mut dock);
    puzzles.iter().enumerate().for_each(|(lane, puzzle)| grids.set(simd, lane, puzzle));
    narrow::sweep(simd, &mut convert::to_boards(simd, &grids))
}

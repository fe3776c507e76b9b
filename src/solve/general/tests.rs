//! The general solver against plain backtracking and the classic solver, at every level of vectors that this CPU has.

use super::*;
use crate::grid::Cell;
use crate::grid::clues::{Cage, Jigsaw};
use crate::random::{Purpose, Random};
use crate::samples::{puzzle, rules, seeded};
use crate::solve::plain::solutions_under_rules;
use crate::solve::tests::{ascending, count_each, levels};
use crate::solve::{Problem, Solver, solutions_of};
use crate::{Digit, DigitSet};
use proptest::prelude::*;
use proptest::sample::select;

const KINDS: [&str; 12] = [
    "4x4",
    "4x4+windoku",
    "5x5+jigsaw:1112213322133244534455554",
    "6x6",
    "6x6+boxes:3x2+diagonal",
    "8x8",
    "9x9+diagonal",
    "9x9+windoku",
    "10x10",
    "12x12",
    "15x15",
    "16x16+windoku",
];

fn count(puzzle: &Puzzle, marks: Option<&Marks>, limit: u64) -> u64 {
    Solver::default().count_each(&[Problem { puzzle, marks }], limit)[0]
}

fn full_grid(rules: &Rules, random: &mut Random) -> Puzzle {
    let mut start = Puzzle::empty(rules);
    let mut digits: Vec<Digit> = rules.digits().iter().collect();
    random.shuffle(&mut digits);
    rules.cells().zip(digits).for_each(|(cell, digit)| start.set(cell, Some(digit)));
    Solver::default().first_each(&[(&start).into()]).remove(0).unwrap().solution
}

/// The same grid with cages along its rows and columns, which leave some cells out. One sum may be wrong.
fn caged(full: &Puzzle, random: &mut Random) -> Puzzle {
    let (side, mut cages, mut used) = (full.rules().side(), Vec::new(), Vec::new());
    for start in full.rules().cells() {
        let is_down = random.below(2);
        let line = (0..2 + random.below(3)).map(|i| (start.row() + i * is_down, start.column() + i * (1 - is_down)));
        let on_board = line.filter(|&(row, column)| row.max(column) < side).map(|at| Cell::at(at.0, at.1));
        let cells: Vec<Cell> = on_board.take_while(|cell| !used.contains(cell)).collect();
        used.extend(&cells);
        if !cells.is_empty() && random.below(12) > 0 {
            cages.push((full.total(&cells), cells));
        }
    }
    let rules_of = |cages: &[(usize, Vec<Cell>)]| {
        full.rules().with(cages.iter().map(|it| Cage { sum: Some(it.0), cells: it.1.clone() }.into()))
    };
    let right = rules_of(&cages).unwrap();
    cages[0].0 += usize::from(random.below(5) == 0);
    Puzzle::from_values(&rules_of(&cages).unwrap_or(right), full.values())
}

/// Some cells of a full grid, now and then with a stray digit: a mix of none, one and several solutions.
fn thinned(full: &Puzzle, blanks: usize, random: &mut Random) -> Puzzle {
    let (rules, mut puzzle) = (full.rules(), full.clone());
    let mut cells: Vec<Cell> = rules.cells().collect();
    random.shuffle(&mut cells);
    cells.iter().take(blanks).for_each(|&cell| puzzle.set(cell, None));
    if random.below(4) == 0 {
        puzzle.set(random.pick(&cells), rules.digit(1 + random.below(rules.side())));
    }
    puzzle
}

/// Puzzles with the same rules, some with marks, and all the solutions of each in ascending order.
fn cases(kind: &str, is_killer: bool, seed: u64) -> (Rules, Vec<Board>, Vec<Vec<Board>>) {
    let random = &mut Random::new(seed, Purpose::Puzzle(0), 0);
    let full = full_grid(&rules(kind), random);
    let full = if is_killer { caged(&full, random) } else { full };
    let rules = full.rules();
    let case = |_| {
        let puzzle = thinned(&full, (rules.area() / 3 + 20).min(80) - random.below(12), random);
        let mut some = |_| rules.digits() - Digit::from_index(random.below(16));
        let marks = Some(Marks::new(puzzle.clone(), &mut some)).filter(|_| seed.is_multiple_of(3));
        let solutions = solutions_under_rules(&puzzle, marks.as_ref(), usize::MAX);
        let mut solutions: Vec<Board> = solutions.iter().map(|solution| General::board(solution, None)).collect();
        solutions.sort();
        (General::board(&puzzle, marks.as_ref()), solutions)
    };
    let (boards, solutions) = (0..1 + 300 / rules.area() * 3).map(case).unzip();
    (rules.clone(), boards, solutions)
}

fn singles_fill(mut puzzle: Puzzle) -> bool {
    let (marks, rules) = (puzzle.candidates(), puzzle.rules().clone());
    let places = |house: &[Cell], digit| house.iter().filter(|&&at| marks.get(at).contains(digit)).count();
    let is_single = |at: Cell, digit| {
        marks.get(at).len() == 1 || rules.houses().any(|(_, house)| house.contains(&at) && places(house, digit) == 1)
    };
    let mut candidates = rules.cells().flat_map(|at| marks.get(at).iter().map(move |digit| (at, digit)));
    let Some((at, digit)) = candidates.find(|&(at, digit)| is_single(at, digit)) else { return puzzle.is_full() };
    puzzle.set(at, Some(digit));
    singles_fill(puzzle)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_level_finds_each_solution_once(kind in 0..KINDS.len(), is_killer: bool, seed: u64, limit in 0..9u64) {
        let (rules, boards, expected) = cases(KINDS[kind], is_killer, seed);
        for level in levels() {
            let (mut solver, mut found) = (General::new(level, &rules), vec![Vec::new(); boards.len()]);
            solver.search(&boards, u64::MAX, u64::MAX, &mut |index, it| found[index].push(General::board(&it, None)));
            found.iter_mut().for_each(|solutions| solutions.sort());
            prop_assert_eq!(&found, &expected, "{:?}", level);
            let counts = solver.search(&boards, limit, 0, &mut |_, _| panic!("no solution was asked for"));
            prop_assert!(counts.into_iter().eq(expected.iter().map(|all| limit.min(all.len() as u64))), "{:?}", level);
        }
    }

    #[test]
    fn solutions_come_in_ascending_order(kind in 0..KINDS.len(), is_killer: bool, seed: u64, wanted in 1..20u64) {
        let (rules, boards, expected) = cases(KINDS[kind], is_killer, seed);
        for (board, expected) in boards.iter().zip(&expected) {
            let marks = Marks::new(Puzzle::empty(&rules), |cell| DigitSet::from_bits(board[rules.index(cell)]));
            let visited = ascending((&marks).into(), wanted, usize::MAX);
            prop_assert!(visited.iter().map(|solution| General::board(solution, None)).eq(expected.iter().cloned()));
        }
    }

    #[test]
    fn what_only_a_hard_search_uses_is_true_of_every_solution(kind in 0..KINDS.len(), seed: u64) {
        let (rules, _, solutions) = cases(KINDS[kind], false, seed);
        let plan = Plan::new(&rules);
        for solution in solutions.iter().flatten().take(20) {
            let total = |cells: &[u8]| cells.iter().map(|&at| u32::from(solution[usize::from(at)])).sum::<u32>();
            prop_assert!(plan.twins().iter().all(|[a, b]| total(a) == total(b)) && matching::has_room(&plan, solution));
        }
    }

    #[test]
    fn sweeps_alone_fill_just_the_puzzles_that_plain_singles_fill(kind in select(&["6x6", "9x9+diagonal", "12x12"][..]), seed: u64) {
        let random = &mut Random::new(seed, Purpose::Puzzle(0), 0);
        let full = full_grid(&rules(kind), random);
        let mut puzzles: Vec<Puzzle> = (0..12).map(|n| thinned(&full, full.rules().area() * (10 + n) / 30, random)).collect();
        puzzles.retain(|puzzle| full.keeps_clues_of(puzzle));
        let boards: Vec<Board> = puzzles.iter().map(|puzzle| General::board(puzzle, None)).collect();
        let expected: Vec<bool> = puzzles.into_iter().map(singles_fill).collect();
        for level in levels() {
            prop_assert_eq!(&General::new(level, full.rules()).fills_each(&boards), &expected, "{:?}", level);
        }
    }

    #[test]
    fn the_two_solvers_count_alike_on_classic_grids(seed: u64, blanks in 50..75usize) {
        let random = &mut Random::new(seed, Purpose::Puzzle(0), 0);
        let full = full_grid(Rules::classic(), random);
        let puzzles: Vec<Puzzle> = (0..6).map(|_| thinned(&full, blanks, random)).collect();
        let grids: Vec<_> = puzzles.iter().map(|puzzle| *puzzle.classic().unwrap()).collect();
        let boards: Vec<Board> = puzzles.iter().map(|puzzle| General::board(puzzle, None)).collect();
        let counts = General::new(Level::new(), Rules::classic()).search(&boards, 500, 0, &mut |_, _| ());
        prop_assert_eq!(counts, count_each(&grids, 500));
    }
}

#[test]
fn the_published_numbers_of_full_grids_come_out() {
    let counts =
        ["4x4", "6x6", "4x4+diagonal", "6x6+diagonal"].map(|kind| count(&Puzzle::empty(&rules(kind)), None, !0));
    assert_eq!(counts, [288, 28_200_960, 48, 8_640]);
}

#[test]
fn solutions_that_differ_only_in_the_names_of_unused_digits_are_all_shown() {
    let found: std::collections::HashSet<Puzzle> =
        solutions_of(&puzzle("1...............", "4x4"), 99).into_iter().collect();
    assert!(found.len() == 72 && found.iter().all(|solution| solution.is_solved() && solution.values()[0] == 1));
}

#[test]
fn a_batch_may_mix_rules_and_marks() {
    let (small, classic) = (Puzzle::empty(&rules("4x4")), puzzle(crate::samples::PUZZLE, "9x9"));
    let no_ones = Marks::new(classic.clone(), |_| !DigitSet::from(Digit::from_index(0)));
    let problems = [(&small).into(), (&classic).into(), (&no_ones).into(), (&small).into(), (&classic).into()];
    let mut shown = Vec::new();
    let counts =
        Solver::default().search(&problems, 300, 1, |index, solution| shown.push((index, solution.rules().side())));
    assert_eq!((counts, shown), (vec![288, 1, 0, 288, 1], vec![(0, 4), (1, 9), (3, 4), (4, 9)]));
}

#[test]
fn thirteen_cells_with_twelve_digits_among_them_have_no_solution() {
    let (empty, twelve) = (Puzzle::empty(&rules("16x16")), DigitSet::up_to(12));
    let digits = |at: Cell| if at.row() == 7 && at.column() < 13 { twelve } else { DigitSet::up_to(16) };
    assert_eq!(count(&empty, Some(&Marks::new(empty.clone(), digits)), 1), 0);
}

#[test]
fn a_digit_that_twelve_rows_can_hold_only_in_eleven_columns_has_no_solution() {
    let (empty, all) = (Puzzle::empty(&rules("16x16")), DigitSet::up_to(16));
    let is_barred = |at: Cell| !at.row().is_multiple_of(4) && at.column().is_multiple_of(3) && at.column() < 15;
    let digits = |at| if is_barred(at) { all - Digit::from_index(15) } else { all };
    assert_eq!(count(&empty, Some(&Marks::new(empty.clone(), digits)), 1), 0);
}

#[test]
fn a_jigsaw_whose_regions_allow_no_grid_has_no_solution() {
    let regions = "111222333111222233141226333144886636444886666444888969755588999775555559777777999";
    assert_eq!(count(&Puzzle::empty(&Rules::new(9, vec![Jigsaw::Map(regions.into()).into()]).unwrap()), None, 1), 0);
}

#[test]
fn cages_that_fill_a_row_with_the_wrong_sum_have_no_solution() {
    let killer = "16x16+killer:68=00.01.02.03.04.05.06.07/69=08.09.0a.0b.0c.0d.0e.0f";
    assert_eq!(count(&Puzzle::empty(&rules(killer)), None, 1), 0);
    assert_eq!(count(&Puzzle::empty(&rules(&killer.replace("69", "68"))), None, 2), 2);
}

#[test]
fn a_puzzle_lists_its_first_solutions_in_ascending_order_and_counts_them() {
    let empty = Puzzle::empty(&rules("4x4"));
    let listed: Vec<String> = empty.solutions(3).iter().map(Puzzle::to_string).collect();
    assert_eq!(listed, ["1234341221434321", "1234341223414123", "1234341241232341"]);
    assert_eq!([0, 1, usize::MAX].map(|limit| empty.solutions(limit).len()), [0, 1, 288]);
    assert_eq!([0, 7, u64::MAX].map(|limit| crate::count_solutions(&empty, limit)), [0, 7, 288]);
}

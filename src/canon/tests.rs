//! The search, checked against trying every arrangement.

use super::*;
use crate::random::{Purpose, Random};
use crate::samples::{PUZZLE, SOLUTION, grid, seeded};
use crate::solve::plain;
use proptest::prelude::*;
use std::collections::HashMap;

/// Tries all 3,359,232 arrangements, and gives one up at the first row that is worse than the best.
fn by_brute_force(grid: &Grid) -> Grid {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let pick = |n: usize, place: usize| threes[n / 6usize.pow(place as u32) % 6];
    let orders: Vec<[usize; 9]> =
        (0..1296).map(|n| std::array::from_fn(|i| 3 * pick(n, 3)[i / 3] + pick(n, i / 3)[i % 3])).collect();

    let mut best = [10; 81];
    for (row_step, column_step) in [(9, 1), (1, 9)] {
        for rows in &orders {
            'arrangement: for columns in &orders {
                let (mut labels, mut labelled, mut is_better) = ([0; 10], 0, false);
                for (i, best) in best.iter_mut().enumerate() {
                    let value = usize::from(grid.values()[rows[i / 9] * row_step + columns[i % 9] * column_step]);
                    if value != 0 && labels[value] == 0 {
                        labelled += 1;
                        labels[value] = labelled;
                    }
                    if !is_better && labels[value] > *best {
                        continue 'arrangement;
                    }
                    is_better |= labels[value] < *best;
                    *best = labels[value];
                }
            }
        }
    }
    Grid::from_values(best)
}

fn drawn(value: impl Fn(usize, usize) -> usize) -> Grid {
    Grid::from_values(std::array::from_fn(|i| value(i / 9, i % 9) as u8))
}

fn solved_grid(seed: u64) -> Grid {
    let mut random = Random::new(seed, Purpose::Puzzle(0), 0);
    let boxes = [(); 3].map(|()| random.order::<9>());
    let start = drawn(|r, c| if r / 3 == c / 3 { 1 + boxes[r / 3][r % 3 * 3 + c % 3] } else { 0 });
    plain::solutions(&start, 1)[0]
}

fn thinned(grid: &Grid, givens: usize, seed: u64) -> Grid {
    let order = Random::new(seed, Purpose::Puzzle(1), 0).order::<81>();
    drawn(|r, c| if order[9 * r + c] < givens { grid.values()[9 * r + c].into() } else { 0 })
}

fn any_puzzle() -> impl Strategy<Value = Grid> {
    (any::<u64>(), 0..=81usize).prop_map(|(seed, givens)| thinned(&solved_grid(seed), givens, seed))
}

/// Few different digits make many clashes, and many ties.
fn any_scribble() -> impl Strategy<Value = Grid> {
    let full = (1..=9u8).prop_flat_map(|highest| prop::array::uniform(1..=highest)).prop_map(Grid::from_values);
    (full, 0..=100usize, any::<u64>()).prop_map(|(full, givens, seed)| thinned(&full, givens, seed))
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_puzzle_gets_the_smallest_of_all_its_arrangements(puzzle in any_puzzle()) {
        prop_assert_eq!(canonical_grid(&puzzle), by_brute_force(&puzzle));
    }

    #[test]
    fn a_solved_grid_gets_the_smallest_of_all_its_arrangements(solved in any::<u64>().prop_map(solved_grid)) {
        prop_assert_eq!(canonical_grid(&solved), by_brute_force(&solved));
    }

    #[test]
    fn a_clashing_grid_gets_the_smallest_of_all_its_arrangements(scribble in any_scribble()) {
        prop_assert_eq!(canonical_grid(&scribble), by_brute_force(&scribble));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_shuffle_of_a_grid_gets_one_form_and_none_is_smaller(
        grid in prop_oneof![any_puzzle(), any_scribble(), any::<u64>().prop_map(solved_grid)],
    ) {
        let form = canonical_grid(&grid);
        prop_assert_eq!(canonical_grid(&form), form);
        for copy in 0..5 {
            let disguise = shuffled(&grid, 1, 2, copy);
            prop_assert_eq!(canonical_grid(&disguise), form);
            prop_assert!(form <= disguise);
        }
    }

    #[test]
    fn a_processor_without_vectors_finds_the_same_form(grid in prop_oneof![any_puzzle(), any_scribble()]) {
        prop_assert_eq!(dispatch!(Level::baseline(), simd => search::smallest(simd, &grid)), canonical_grid(&grid));
    }
}

#[test]
fn highly_symmetric_grids_get_the_smallest_of_all_their_arrangements() {
    let grids = [
        drawn(|r, c| 1 + (3 * r + r / 3 + c) % 9),
        drawn(|r, c| 1 + (r + c) % 9),
        drawn(|r, c| 1 + (r / 3 + c % 3) % 3 * 3 + (r % 3 + c / 3) % 3),
        drawn(|r, _| 1 + r),
        drawn(|r, c| 1 + r / 3 * 3 + c / 3),
        drawn(|r, c| if r == c { 1 + r } else { 0 }),
        drawn(|r, c| if r == c { 1 } else { 5 }),
        drawn(|r, c| if r == 0 { 1 + c } else { 0 }),
        drawn(|r, c| if r < 6 { 1 + r } else { 1 + (3 * r + c) % 9 }),
    ];
    for grid in grids {
        assert_eq!(canonical_grid(&shuffled(&grid, 0, 0, 0)), by_brute_force(&grid), "{grid}");
    }
}

#[test]
fn the_empty_grid_is_its_own_form_and_81_fives_become_81_ones() {
    assert_eq!(canonical_grid(&Grid::EMPTY), Grid::EMPTY);
    assert_eq!(canonical_grid(&drawn(|_, _| 5)), drawn(|_, _| 1));
}

#[test]
fn a_shuffle_keeps_the_rules_and_moves_a_puzzle_with_its_solution() {
    let [puzzle, solution] = [PUZZLE, SOLUTION].map(|line| shuffled(&grid(line), 7, 8, 9));
    assert!(puzzle != grid(PUZZLE) && solution.is_solved() && solution.keeps_clues_of(&puzzle));
}

#[test]
fn every_equivalent_of_a_grid_is_about_as_likely_as_the_next() {
    // One digit twice in a line, in different boxes: 18 lines, 27 pairs of cells, 9 digits.
    let (pair, equivalents) = (drawn(|r, c| usize::from(r == 0 && (c == 0 || c == 3))), 18 * 27 * 9);
    let mut counts = HashMap::new();
    (0..20 * equivalents).for_each(|copy| *counts.entry(shuffled(&pair, 1, 0, copy)).or_insert(0.0) += 1.0);
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 20.0).powi(2) / 20.0).sum();
    assert_eq!(counts.len() as u64, equivalents);
    assert!((4_000.0..4_750.0).contains(&chi_squared), "{chi_squared}");
}

//! Each option gives what it says, checked with the plain solver and the full rating.

mod levels;
mod variants;

use super::*;
use crate::grid::Rules;
use crate::samples::seeded;
use crate::solve::{plain, solve};
use crate::{Cell, Difficulty, Grid, Solutions, Symmetry, Technique, rate};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::HashSet;

const RECIPE: fn() -> Request = Request::default;

fn puzzles(request: Request, seed: u64, range: Range<u64>) -> Vec<Grid> {
    generate(&request, seed, range).unwrap().map(|puzzle| *puzzle.unwrap().classic().unwrap()).collect()
}

/// A request's first puzzle and its solution, which must be the only one.
fn solved(request: Request, seed: u64) -> (Grid, Grid) {
    let puzzle = puzzles(request, seed, 0..1)[0];
    let [solution] = plain::solutions(&puzzle, 2)[..] else { panic!("{puzzle} has no single solution") };
    (puzzle, solution)
}

/// Whether the grid is the base grid with its rows moved within their bands, and its columns within their stacks.
pub fn is_swapped_base(grid: &Grid) -> bool {
    let value = |row: usize, column: usize| usize::from(grid.values()[9 * row + column]) - 1;
    // Counting from 0, the base grid's row `r` starts with `r % 3 * 3 + r / 3`, and then counts up.
    let fits = |top: usize| {
        let column = |place| (value(0, place) + 9 - top) % 9;
        let start = |row| (value(row, 0) + 9 - column(0)) % 9;
        let stays_at_home = (0..9).all(|line| column(line) / 3 == line / 3 && start(line) % 3 == line / 3);
        stays_at_home && (0..81).all(|place| value(place / 9, place % 9) == (start(place / 9) + column(place % 9)) % 9)
    };
    grid.is_solved() && [0, 3, 6].into_iter().any(fits)
}

fn difficulty(text: &str) -> Difficulty {
    text.parse().unwrap()
}

fn has_symmetry(puzzle: &Grid, symmetry: Symmetry) -> bool {
    is_symmetric(&(*puzzle).into(), symmetry)
}

pub(super) fn is_symmetric(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    puzzle.blanks().all(|cell| puzzle.get(symmetry.image(puzzle.rules().side(), cell)).is_none())
}

fn any_symmetry() -> impl Strategy<Value = Symmetry> {
    select(&Symmetry::ALL[..])
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_recipe_gives_25_blanks_in_a_swapped_base_grid(seed: u64) {
        let (puzzle, solution) = solved(RECIPE(), seed);
        prop_assert!(puzzle.blanks().count() == 25 && is_swapped_base(&solution));
    }

    #[test]
    fn the_kind_of_grid_can_be_chosen_with_or_without_shaping(seed: u64) {
        let (puzzle, solution) = solved(RECIPE().grids(Grids::Random), seed);
        prop_assert!(puzzle.blanks().count() == 25 && !is_swapped_base(&solution));
        prop_assert!(!is_swapped_base(&solved(RECIPE().blanks(25), seed).1));
        prop_assert!(is_swapped_base(&solved(RECIPE().blanks(50).grids(Grids::Base), seed).1));
    }

    #[test]
    fn a_puzzle_has_exactly_the_blanks_and_the_symmetry_asked_for(
        seed: u64, blanks in 0..=57usize, symmetry in any_symmetry(),
    ) {
        prop_assume!(blanks % symmetry.group_size() <= 1);
        let (puzzle, _) = solved(RECIPE().blanks(blanks).symmetry(symmetry), seed);
        prop_assert!(puzzle.blanks().count() == blanks && has_symmetry(&puzzle, symmetry));
    }

    #[test]
    fn a_minimal_puzzle_can_lose_no_symmetric_set_of_givens(seed: u64, symmetry in any_symmetry()) {
        let (puzzle, _) = solved(RECIPE().minimal().symmetry(symmetry), seed);
        prop_assert!(has_symmetry(&puzzle, symmetry));
        for orbit in symmetry.orbits(Rules::classic()).iter().filter(|orbit| puzzle.values()[orbit.place(0)] != 0) {
            let mut fewer = puzzle;
            orbit.places().for_each(|place| fewer.set(Cell::classic(place), None));
            prop_assert_eq!(plain::solutions(&fewer, 2).len(), 2);
        }
    }

    #[test]
    fn a_puzzle_rates_within_the_difficulty_asked_for(
        seed: u64,
        text in select(&["easy", "medium", "hard", "diabolical", "1.0", "2.6-3.0", "6.6-7.2"][..]),
        symmetry in any_symmetry(),
    ) {
        let range = difficulty(text);
        let (puzzle, _) = solved(RECIPE().difficulty(range).symmetry(symmetry), seed);
        prop_assert!(range.contains(rate(puzzle).unwrap().er()) && has_symmetry(&puzzle, symmetry));
    }

    #[test]
    fn a_puzzle_has_the_hardest_technique_asked_for(
        seed: u64,
        name in select(&["last-cell", "hidden-single", "naked-single", "pointing", "xy-wing", "chain"][..]),
    ) {
        let technique = name.parse().unwrap();
        prop_assert_eq!(rate(solved(RECIPE().technique(technique), seed).0).unwrap().technique(), Some(technique));
    }
}

#[test]
fn the_search_finds_puzzles_with_very_few_givens() {
    for (blanks, symmetry) in [(62, Symmetry::None), (59, Symmetry::Rotate180), (57, Symmetry::Rotate90)] {
        let (puzzle, _) = solved(RECIPE().blanks(blanks).symmetry(symmetry), 1);
        assert!(puzzle.blanks().count() == blanks && has_symmetry(&puzzle, symmetry));
    }
}

#[test]
fn the_search_keeps_to_the_base_grid_when_asked() {
    let (puzzle, solution) = solved(RECIPE().blanks(62).grids(Grids::Base), 1);
    assert!(puzzle.blanks().count() == 62 && is_swapped_base(&solution));
}

#[test]
fn the_search_finds_hard_puzzles_with_very_many_givens() {
    let request = RECIPE().blanks(25).symmetry(Symmetry::Mirror).difficulty(difficulty("hard"));
    let (puzzle, _) = solved(request, 1);
    assert!(puzzle.blanks().count() == 25 && has_symmetry(&puzzle, Symmetry::Mirror));
    assert_eq!(rate(puzzle).unwrap().grade().name(), "hard");
}

#[test]
fn the_search_gives_up_when_its_allowance_is_spent_and_the_allowance_does_not_change_what_it_finds() {
    let maker = Maker::new(RECIPE().blanks(61), 1).unwrap();
    let found = [100, 1_000_000, 2_000_000].map(|allowance| nearby::search(&maker, 0, allowance));
    assert!(found[0].is_none() && found[1].is_some() && found[1] == found[2]);
}

#[test]
fn a_puzzle_for_last_cells_is_dug_as_far_as_last_cells_allow() {
    let (puzzle, _) = solved(RECIPE().technique(Technique::LastCell), 1);
    for (cell, _) in puzzle.givens() {
        let mut fewer = puzzle;
        fewer.set(cell, None);
        assert_ne!(rate(fewer).ok().and_then(|rating| rating.technique()), Some(Technique::LastCell));
    }
}

#[test]
fn a_puzzle_is_the_same_in_any_range_that_holds_it() {
    let hard = RECIPE().difficulty(difficulty("hard"));
    for (request, count) in [(RECIPE(), 1_200), (RECIPE().minimal(), 600), (hard, 40), (RECIPE().blanks(60), 6)] {
        let shards = [0..1, 1..count / 3, count / 3..count].map(|range| puzzles(request, 5, range));
        assert_eq!(shards.concat(), puzzles(request, 5, 0..count));
    }
}

#[test]
fn a_range_may_be_empty_or_huge_or_end_at_the_last_number() {
    assert_eq!(puzzles(RECIPE(), 1, 3..3), []);
    assert_eq!(puzzles(RECIPE(), 1, u64::MAX - 2..u64::MAX).len(), 2);
    assert_eq!(generate(&RECIPE(), 1, 0..u64::MAX).unwrap().next(), Some(Ok(puzzles(RECIPE(), 1, 0..1)[0].into())));
}

#[test]
fn different_requests_with_one_seed_share_no_grid_even_in_disguise() {
    let requests = [
        RECIPE().grids(Grids::Random),
        RECIPE().blanks(0),
        RECIPE().blanks(25),
        RECIPE().minimal(),
        RECIPE().symmetry(Symmetry::None),
        RECIPE().symmetry(Symmetry::Flip),
        RECIPE().difficulty(difficulty("medium")),
        RECIPE().difficulty(difficulty("1.5-2.3")),
        RECIPE().technique(Technique::HiddenSingle),
        RECIPE().technique(Technique::DirectHiddenPair),
    ];
    let class =
        |solutions| if let Solutions::One(solution) = solutions { crate::canonical(solution) } else { panic!() };
    let all = requests.map(|request| puzzles(request, 1, 0..30)).concat();
    assert_eq!(all.iter().map(solve).map(class).collect::<HashSet<_>>().len(), all.len());
}

/// How many standard deviations the count that is furthest from its expectation is away.
fn worst_deviation(counts: &[usize], trials: usize) -> f64 {
    let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    let deviation = (mean * (1.0 - mean / trials as f64)).sqrt();
    counts.iter().map(|&count| (count as f64 - mean).abs() / deviation).fold(0.0, f64::max)
}

// Of 729 fair counts, one strays past 4.5 standard deviations in about one run of 200.
const CHANCE: f64 = 4.5;

#[test]
fn no_digit_is_favoured_in_any_cell() {
    for (request, trials) in [(RECIPE().blanks(0), 50_000), (RECIPE().minimal(), 4_000)] {
        let mut counts = [[0; 9]; 81];
        for puzzle in puzzles(request, 1, 0..trials as u64) {
            puzzle.givens().for_each(|(cell, digit)| counts[cell.classic_place()][digit.index()] += 1);
        }
        assert!(worst_deviation(counts.as_flattened(), trials) < CHANCE);
    }
}

fn worst_deviation_of_givens(request: Request) -> f64 {
    let made = puzzles(request, 1, 0..4_000);
    let count = |cell| made.iter().filter(|puzzle| puzzle.get(cell).is_some()).count();
    worst_deviation(&Cell::all_classic().map(count).collect::<Vec<_>>(), made.len())
}

#[test]
fn no_cell_is_favoured_for_a_given() {
    for request in [RECIPE(), RECIPE().blanks(45), RECIPE().minimal()] {
        assert!(worst_deviation_of_givens(request) < CHANCE);
    }
}

#[test]
fn the_same_measure_shows_that_a_mirror_treats_the_cells_on_its_axis_differently() {
    assert!(worst_deviation_of_givens(RECIPE().symmetry(Symmetry::Mirror)) > CHANCE);
}

#[test]
fn an_impossible_request_is_refused_with_its_reason() {
    let swordfish = RECIPE().technique(Technique::Swordfish);
    let refusals = [
        (RECIPE().blanks(65), "at most 64 blanks, not 65"),
        (RECIPE().blanks(usize::MAX), "at most 64 blanks"),
        (RECIPE().blanks(42).symmetry(Symmetry::Rotate90), "there can be 41 or 44 but not 42"),
        (RECIPE().blanks(50).minimal(), "not both"),
        (RECIPE().difficulty(difficulty("13-14")), "rates above 11.9"),
        (RECIPE().difficulty(difficulty("1.3-1.4")), "no puzzle rates 1.3-1.4"),
        (RECIPE().difficulty(difficulty("0-0.9")), "no puzzle rates 0.0-0.9"),
        (RECIPE().difficulty(difficulty("1.9")), "no puzzle rates 1.9"),
        (RECIPE().technique(Technique::DirectClaiming), "never the hardest step"),
        (swordfish.difficulty(difficulty("easy")), "technique is swordfish rates 0.0-1.4"),
        (swordfish.blanks(0), "a full grid"),
        (swordfish.blanks(3), "every puzzle rates 1.0"),
        (RECIPE().technique(Technique::LastCell).blanks(22), "at most 21 blanks"),
        (RECIPE().difficulty(difficulty("1.0")).minimal(), "never minimal"),
    ];
    for (request, reason) in refusals {
        let message = generate(&request, 1, 0..1).err().unwrap().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn every_technique_gives_a_request_its_own_fingerprint() {
    let prints: HashSet<u64> = Technique::ALL.iter().map(|&each| RECIPE().technique(each).fingerprint()).collect();
    assert_eq!(prints.len(), Technique::ALL.len());
}

#[test]
fn giving_up_names_the_puzzle() {
    assert!(GaveUp { index: 7 }.to_string().starts_with("gave up on puzzle 7: "));
}

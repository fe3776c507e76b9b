//! Puzzles of other sizes and variants, checked with the plain solver.

use super::*;
use crate::grid::{Cell, Symmetry, Variant};
use crate::logic::{Grade, Ladder, Technique};
use crate::samples::{is_connected, seeded};
use crate::solve::plain::solutions_under_rules;
use crate::solve::solutions_of;
use proptest::prelude::*;
use proptest::sample::select;

/// A request for the variants whose first letters are given.
fn variety(side: usize, letters: &str) -> Request {
    let variants = [Variant::Diagonal, Variant::Windoku, Variant::Jigsaw, Variant::Killer].into_iter();
    variants
        .filter(|variant| letters.contains(&variant.name()[..1]))
        .fold(Request::default().size(side), Request::variant)
}

/// One request, under the rules that another asks for.
fn under(mut request: Request, rules: Request) -> Request {
    (request.size, request.boxes, request.variants) = (rules.size, rules.boxes, rules.variants);
    request
}

fn first(request: Request, variety: Request, seed: u64) -> Puzzle {
    generate(&under(request, variety), seed, 0..1).unwrap().next().unwrap().unwrap()
}

/// Varieties that are small enough for the plain solver.
fn small_variety() -> impl Strategy<Value = Request> {
    let mixtures = ["", "d", "j", "k", "dj", "dk", "jk", "djk"].into_iter();
    let all = mixtures.flat_map(|letters| [4, 5, 6].map(|side| variety(side, letters)));
    let others = [variety(4, "w"), variety(4, "dwjk"), variety(6, "").boxes(3, 2)];
    select(all.chain(others).filter(|variety| variety.frame().is_ok()).collect::<Vec<_>>())
}

fn keeps_to(puzzle: &Puzzle, variety: Request) -> bool {
    let has = Variant::ALL.iter().copied().filter(|&variant| puzzle.rules().has(variant));
    puzzle.rules().side() == variety.side() && has.eq(variety.variants())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_minimal_puzzle_of_any_mixture_has_one_solution_and_can_lose_no_set_of_givens(
        seed: u64, variety in small_variety(), symmetry in select(&Symmetry::ALL[..]),
    ) {
        let puzzle = first(Request::default().minimal().symmetry(symmetry), variety, seed);
        prop_assert!(keeps_to(&puzzle, variety) && is_symmetric(&puzzle, symmetry));
        prop_assert_eq!(solutions_under_rules(&puzzle, None, 2).len(), 1);
        for orbit in symmetry.orbits(puzzle.rules()).iter().filter(|orbit| puzzle.values()[orbit.place(0)] != 0) {
            let mut fewer = puzzle.clone();
            orbit.places().for_each(|place| fewer.set(puzzle.rules().cell(place), None));
            prop_assert_eq!(solutions_under_rules(&fewer, None, 2).len(), 2);
        }
    }

    #[test]
    fn a_puzzle_of_any_mixture_has_exactly_the_blanks_asked_for(seed: u64, variety in small_variety(), share in 0..=12usize) {
        let blanks = variety.side().pow(2) * share / 20;
        let puzzle = first(Request::default().blanks(blanks), variety, seed);
        prop_assert_eq!((puzzle.blanks().count(), solutions_under_rules(&puzzle, None, 2).len()), (blanks, 1));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_graded_puzzle_of_any_mixture_has_one_solution_and_rates_as_asked(
        seed: u64,
        (side, letters) in select(&[(8, ""), (9, "d"), (9, "w"), (7, "j"), (9, "k"), (9, "dj"), (8, "jk"), (12, "")][..]),
        grade in select(&[Grade::Easy, Grade::Medium, Grade::Hard][..]),
    ) {
        let puzzle = first(Request::default().difficulty(grade.into()), variety(side, letters), seed);
        prop_assert_eq!(Ladder::Modern.rate(&puzzle).map(|rating| rating.grade()), Ok(grade));
    }
}

#[test]
fn every_size_and_variant_gives_a_puzzle_with_one_solution_and_the_recipes_share_of_blanks() {
    let singly = (4..=16).flat_map(|side| ["", "d", "w", "j"].map(|letters| variety(side, letters)));
    for variety in singly.chain([variety(9, "dw"), variety(9, "dwj")]).filter(|variety| variety.frame().is_ok()) {
        let puzzle = first(Request::default(), variety, 1);
        let share = (variety.side().pow(2) as f64 * 25.0 / 81.0).round() as usize;
        assert!(keeps_to(&puzzle, variety) && puzzle.blanks().count() == share, "{puzzle:?}");
        assert_eq!(solutions_under_rules(&puzzle, None, 2).len(), 1, "{puzzle:?}");
    }
}

#[test]
fn a_killer_has_no_given_and_small_connected_cages_that_cover_the_board_and_are_never_one_cell() {
    for (side, letters, seed) in [(6, "k", 1), (9, "k", 1), (9, "k", 2), (9, "dwjk", 1), (12, "k", 1)] {
        let puzzle = first(Request::default(), variety(side, letters), seed);
        let rules = puzzle.rules();
        assert!(puzzle.givens().count() == 0 && solutions_of(&puzzle, 2).len() == 1, "{puzzle:?}");
        assert!(rules.cells().all(|cell| rules.distinct_sums().iter().any(|cage| cage.cells.contains(&cell))));
        for cage in rules.distinct_sums() {
            assert!((2..=5).contains(&cage.cells.len()) && is_connected(&cage.cells), "{puzzle:?}");
        }
    }
}

#[test]
fn a_killers_cages_keep_to_the_symmetry() {
    for symmetry in Symmetry::all() {
        let puzzle = first(Request::default().symmetry(symmetry), variety(9, "k"), 1);
        for cage in puzzle.rules().distinct_sums() {
            let mut image: Vec<Cell> = cage.cells.iter().map(|&cell| symmetry.image(9, cell)).collect();
            image.sort();
            assert!(puzzle.rules().distinct_sums().iter().any(|other| other.cells == image), "{puzzle:?}");
        }
    }
}

#[test]
fn naming_the_usual_size_or_boxes_changes_nothing() {
    for (side, boxes) in [(9, (3, 3)), (6, (2, 3))] {
        let named = variety(side, "").boxes(boxes.0, boxes.1);
        assert_eq!(first(Request::default(), named, 1), first(Request::default(), variety(side, ""), 1));
    }
}

#[test]
fn a_puzzle_of_another_variety_is_the_same_in_any_range_that_holds_it() {
    for (request, variety) in [(Request::default().blanks(27), variety(6, "")), (Request::default(), variety(6, "jk"))]
    {
        let made = |range| generate(&under(request, variety), 5, range).unwrap().collect::<Vec<_>>();
        assert_eq!([0..1, 1..7, 7..20].map(made).concat(), made(0..20));
    }
}

#[test]
fn an_impossible_variety_or_request_is_refused_with_its_reason() {
    let any = Request::default();
    let refusals = [
        (any, variety(17, ""), "outside the sizes"),
        (any, variety(usize::MAX, "j"), "outside the sizes"),
        (any, variety(7, "d"), "must be a jigsaw"),
        (any, variety(6, "w"), "windoku is for 4x4, 9x9 and 16x16"),
        (any, variety(6, "j").boxes(2, 3), "no boxes"),
        (any, variety(6, "").boxes(2, 4), "do not fit"),
        (any.grids(Grids::Base), variety(9, "d"), "the base grid does not fit"),
        (any.technique(Technique::Nishio), variety(6, ""), "nishio is not on the modern ladder"),
        (any.difficulty("10-11".parse().unwrap()), variety(9, "d"), "no technique for these rules"),
        (any.blanks(13), variety(4, ""), "at most 12 blanks"),
        (any.blanks(74), variety(9, "j"), "at least 8 clues"),
        (any.blanks(82), variety(9, "k"), "has 81 cells"),
        (any.blanks(21).symmetry(Symmetry::Mirror), variety(6, ""), "groups of 2, so there can be 20 or 22 but not 21"),
    ];
    for (request, variety, reason) in refusals {
        let message = generate(&under(request, variety), 1, 0..1).err().unwrap().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_minimal_little_killer_does_without_the_four_longest_sums() {
    let sums = |request: Request| {
        let puzzle = generate(&request.variant(Variant::LittleKiller), 1, 0..1).unwrap().next().unwrap().unwrap();
        puzzle.rules().clues().iter().filter(|clue| clue.variant() == Some(Variant::LittleKiller)).count()
    };
    assert_eq!([Request::default().blanks(0), Request::default().minimal()].map(sums), [18, 14]);
}

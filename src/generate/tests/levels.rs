//! Puzzles of a level.

use crate::{Level, Puzzle, Request, Solutions, Symmetry, Variant, effort, generate, solve};
use std::collections::HashSet;

fn made(request: Request, level: u8, numbers: std::ops::Range<u64>) -> Vec<Puzzle> {
    generate(&request.level(Level::new(level).unwrap()), 1, numbers).unwrap().map(Result::unwrap).collect()
}

#[test]
fn a_puzzle_has_the_level_that_was_asked_for_and_a_half_turns_symmetry_under_any_rules() {
    let any = Request::default();
    let kinds = [
        (any, 7),
        (any.size(6), 3),
        (any.size(12), 4),
        (any.variant(Variant::Thermo), 4),
        (any.variant(Variant::Jigsaw), 7),
    ];
    for (request, level) in kinds.into_iter().flat_map(|(request, most)| (1..=most).map(move |it| (request, it))) {
        for puzzle in made(request, level, 0..2) {
            let is_given = || puzzle.values().iter().map(|&value| value != 0);
            assert!(effort(&puzzle).unwrap().level().get() == level && is_given().eq(is_given().rev()), "{puzzle}");
        }
    }
}

#[test]
fn level_1_has_about_38_givens_unless_their_number_is_asked_for() {
    let givens = |request| made(request, 1, 0..20).iter().map(|puzzle| puzzle.givens().count()).sum::<usize>() / 20;
    assert!((37..=40).contains(&givens(Request::default())));
    assert_eq!(givens(Request::default().blanks(30).symmetry(Symmetry::None)), 51);
}

#[test]
fn a_killer_has_givens_only_at_the_first_two_levels() {
    let has_givens = |level| made(Request::default().variant(Variant::Killer), level, 0..1)[0].givens().count() > 0;
    assert_eq!([1, 2, 3, 5].map(has_givens), [true, true, false, false]);
}

#[test]
fn all_288_solutions_of_4x4_come_before_any_comes_again_wherever_a_run_starts() {
    let (request, solution) = (Request::default().size(4), |puzzle: &Puzzle| match solve(puzzle) {
        Solutions::One(solution) => solution,
        _ => panic!("{puzzle} is not proper"),
    });
    let puzzles = made(request, 2, 0..300);
    assert_eq!(puzzles[..288].iter().map(solution).collect::<HashSet<_>>().len(), 288);
    assert_eq!(puzzles[280..], made(request, 2, 280..300));
}

#[test]
fn a_level_that_4x4_lacks_is_refused_with_those_that_it_has() {
    let small = Request::default().size(4);
    for request in
        [small, small.variant(Variant::Diagonal), small.variant(Variant::Jigsaw), small.variant(Variant::Windoku)]
    {
        let refusal = generate(&request.level(Level::new(3).unwrap()), 1, 0..1).err().unwrap();
        assert!(refusal.to_string().ends_with("4x4 puzzles have levels 1 to 2, and none has level 3"), "{refusal}");
        let minimal = generate(&request.minimal(), 1, 0..200).unwrap();
        assert!(minimal.map(Result::unwrap).all(|puzzle| effort(&puzzle).unwrap().level().get() <= 2));
    }
    assert_eq!(
        made(small.variant(Variant::Jigsaw).variant(Variant::Diagonal).symmetry(Symmetry::None), 3, 0..1).len()
            + made(Request::default().size(6), 7, 0..1).len(),
        2
    );
}

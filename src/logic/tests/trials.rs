//! The last resort, marks that are clues, and the further rectangles.

use super::rated_by_explainer;
use super::steps::assert_true;
use crate::grid::{Marks, Notation, Puzzle};
use crate::logic::{Escape, FaultKind, Hint, Ladder, Proof, Technique, Unrated, effort_of_marks};
use crate::samples::{PUZZLE, SOLUTION, grid};
use crate::solve::solutions_of;
use crate::{DigitSet, Request, Variant, generate};
use rand::SeedableRng;
use rand::seq::SliceRandom;

/// The whole walk-through. Panics unless every step is true and proved, and they come to the solution.
pub(super) fn proved_path(marks: &Marks) -> Vec<Hint> {
    let path = Ladder::Modern.walk_through(marks).unwrap();
    let solution = path.last().unwrap().after().puzzle().clone();
    assert!(solution.is_full() && solution.clashes().next().is_none() && path[0].before().puzzle() == marks.puzzle());
    path.iter().for_each(|hint| assert_true(hint.before(), &hint.step, &solution));
    assert!(path.iter().all(|hint| hint.to_string().contains(": ")));
    path
}

fn hardest(path: &[Hint]) -> &Hint {
    path.iter().max_by_key(|hint| hint.score()).unwrap()
}

fn diagonal() -> Puzzle {
    include_str!("../../../tests/data/rating/beyond.txt").parse().unwrap()
}

#[test]
fn a_diagonal_puzzle_that_no_rung_solves_is_finished_and_rated_by_trials() {
    let (path, rating) = (proved_path(&diagonal().unmarked()), Ladder::Modern.rate(&diagonal()).unwrap());
    assert_eq!((hardest(&path).technique(), rating.technique()), (Technique::Trial, Some(Technique::Trial)));
}

#[test]
fn the_trial_that_is_chosen_is_among_the_easiest_and_every_other_is_proved_too() {
    let (mut hints, solution) = (Ladder::Modern.hints(&diagonal().unmarked()).unwrap(), solutions_of(&diagonal(), 1));
    let chosen = hints.find(|hint| hint.technique() == Technique::Trial).unwrap();
    let all = Ladder::Modern.every_hint(Technique::Trial, chosen.before()).unwrap();
    all.iter().for_each(|hint| assert_true(hint.before(), &hint.step, &solution[0]));
    assert!(all.len() > 5 && all[0].score() == chosen.score());
}

#[test]
fn trials_nest_as_deep_as_it_takes_and_are_proved() {
    let marks = Puzzle::from(super::nested().last().unwrap().0).unmarked();
    let solution = solutions_of(&marks, 1).remove(0);
    let geometry = crate::logic::geometry::Geometry::of(solution.rules());
    let (mut board, mut nested) = (crate::logic::board::Board::of_marks(&geometry, &marks), 0);
    for cell in marks.puzzle().blanks() {
        let step = crate::logic::trial::nested(&board, &solution, usize::MAX).unwrap();
        let now = Marks::new(marks.puzzle().clone(), |cell| board.marks(geometry.id(cell)));
        assert_true(&now, &step, &solution);
        nested += usize::from(step.technique == Technique::NestedTrial);
        board.remove(&step.remove);
        if nested > 1 || cell.row() > 2 {
            break;
        }
    }
    assert!(nested > 0);
}

#[test]
fn where_a_proof_would_take_too_many_trials_a_search_places_a_digit_and_says_so() {
    let marks = Puzzle::from(super::nested().last().unwrap().0).unmarked();
    let (solution, mut hint) = (solutions_of(&marks, 1).remove(0), crate::hints(&marks).unwrap().next().unwrap());
    let geometry = crate::logic::Geometry::of(solution.rules());
    hint.step = crate::logic::trial::nested(&crate::logic::Board::of_marks(&geometry, &marks), &solution, 0).unwrap();
    assert_true(&marks, &hint.step, &solution);
    assert!(hint.placement().is_some() && hint.to_string().contains("A search through every way to fill the grid"));
}

#[test]
fn minimal_puzzles_with_lines_and_dots_are_finished_and_one_hint_is_a_proved_way_to_a_digit() {
    for variant in ["thermo", "arrow", "renban", "whisper", "kropki", "little-killer", "killer"] {
        let request = Request::default().size(6).variant(variant.parse::<Variant>().unwrap()).minimal();
        for puzzle in generate(&request, 3, 0..3).unwrap().map(Result::unwrap) {
            let (mut marks, solution) = (puzzle.unmarked(), solutions_of(&puzzle, 1).remove(0));
            let first = proved_path(&marks).iter().position(|hint| hint.placement().is_some()).unwrap();
            let way = Ladder::Modern.next_placement(&marks).unwrap();
            for hint in &way {
                assert_true(&marks, &hint.step, &solution);
                hint.apply(&mut marks);
            }
            assert!(way.len() <= first + 1 && marks.puzzle().givens().count() == puzzle.givens().count() + 1);
        }
    }
}

/// No given, and marks that are put back for as long as one solution is left.
fn sukaku(seed: u64) -> Marks {
    let solution = Puzzle::from(grid(SOLUTION));
    let mut marks = Marks::new(Puzzle::empty(solution.rules()), |cell| solution.get(cell).into_iter().collect());
    let rules = solution.rules();
    let mut all: Vec<_> =
        rules.cells().flat_map(|cell| rules.digits().iter().map(move |digit| (cell, digit))).collect();
    all.shuffle(&mut rand_chacha::ChaCha8Rng::seed_from_u64(seed));
    for (cell, digit) in all.into_iter().take(330) {
        let before = marks.get(cell);
        marks.set(cell, before | digit);
        if solutions_of(&marks, 2).len() > 1 {
            marks.set(cell, before);
        }
    }
    marks
}

#[test]
fn a_sukaku_is_hinted_and_rated_by_its_marks_with_no_step_that_swaps_digits() {
    for marks in (0..3).map(sukaku) {
        let (path, rating) = (proved_path(&marks), Ladder::Explainer.rate_marks(&marks).unwrap());
        assert!(hardest(&path).score() <= rating.er() && effort_of_marks(&marks).unwrap().seconds() > 81 * 3);
        assert!(path.iter().all(|hint| !hint.explain(Notation::R1c1).contains("swapped")));
    }
}

#[test]
fn marks_count_for_a_rating_only_where_the_digits_leave_several_solutions() {
    let (puzzle, solution) = (Puzzle::from(grid(PUZZLE)), grid(SOLUTION));
    let notes = Marks::new(puzzle.clone(), |cell| solution.get(cell).into_iter().collect());
    assert_eq!(Ladder::Explainer.rate_marks(&notes), Ladder::Explainer.rate(&puzzle));
    let empty = Puzzle::empty(puzzle.rules());
    assert_eq!(Ladder::Modern.rate_marks(&empty.candidates()), Err(Unrated::SeveralSolutions));
    let hopeless = Marks::new(empty, |_| DigitSet::up_to(8));
    assert_eq!(Ladder::Modern.hints(&hopeless).err().unwrap().kind(), FaultKind::NoSolution);
}

#[test]
fn rectangles_of_type_6_and_those_with_a_missing_candidate_are_found_and_proved() {
    let (mut of_type_6, mut with_a_gap) = (0, 0);
    for (grid, _) in rated_by_explainer(5) {
        let hard = Ladder::Modern.hints(&grid.candidates()).unwrap().filter(|hint| hint.score().tenths() >= 40).take(4);
        for hint in
            hard.flat_map(|stuck| Ladder::Modern.every_hint(Technique::UniqueRectangle, stuck.before()).unwrap())
        {
            assert_true(hint.before(), &hint.step, &super::solution(&grid).into());
            let Proof::Deadly(ring) = &hint.step.proof else { panic!("{hint}") };
            let marks =
                |cell: &crate::logic::CellId| hint.before().get(hint.before().puzzle().rules().cell(cell.index()));
            of_type_6 += usize::from(matches!(ring.escape, Escape::XWing { .. }));
            with_a_gap += usize::from(ring.cells.iter().any(|cell| !(ring.digits - marks(cell)).is_empty()));
        }
    }
    assert!(of_type_6 > 0 && with_a_gap > 0, "{of_type_6} and {with_a_gap}");
}

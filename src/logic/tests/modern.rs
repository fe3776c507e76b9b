//! The modern ladder at every size, under every variant and under mixtures.

use super::rated_by_explainer;
use super::steps::assert_true;
use crate::canon::{canonical, shuffled};
use crate::grid::{Cell, Clue, Puzzle, Rules};
use crate::logic::modern::RUNGS;
use crate::logic::{Hint, Ladder, Rating, Score, Technique, rate};
use crate::samples::rules;
use crate::solve::solutions_of;
use crate::{Request, Variant, generate};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;

/// Some solution under these rules.
fn filled(rules: &Rules, rng: &mut ChaCha8Rng) -> Puzzle {
    let mut puzzle = Puzzle::empty(rules);
    for _ in 0..2 * rules.side() {
        let cell = rules.cell(rng.random_range(0..rules.area()));
        let before = puzzle.clone();
        puzzle.set(cell, rules.digit(rng.random_range(1..=rules.side())));
        if solutions_of(&puzzle, 1).is_empty() {
            puzzle = before;
        }
    }
    solutions_of(&puzzle, 1).remove(0)
}

/// The same solution with regions in place of its boxes: cells that hold one digit change regions, near or not.
fn with_regions(solution: &Puzzle, rng: &mut ChaCha8Rng) -> Puzzle {
    let (rules, values) = (solution.rules(), solution.values());
    let mut regions: Vec<u8> = rules.cells().map(|cell| rules.block_of(cell) as u8).collect();
    for _ in 0..rules.side() {
        let one = rng.random_range(0..rules.area());
        let alike: Vec<usize> = (0..rules.area()).filter(|&other| values[other] == values[one]).collect();
        regions.swap(one, *alike.choose(rng).unwrap());
    }
    let others = rules.clues().iter().filter(|clue| !matches!(clue, Clue::Boxes(_) | Clue::Jigsaw(_))).cloned();
    Puzzle::from_values(
        &Rules::new(rules.side(), others.chain([Clue::from(crate::clues::Jigsaw::Map(regions))]).collect()).unwrap(),
        values,
    )
}

/// The same solution with cages of up to four cells over about this share of it.
fn with_cages(solution: &Puzzle, share: f64, rng: &mut ChaCha8Rng) -> Puzzle {
    let rules = solution.rules();
    let (mut free, mut cages): (Vec<Cell>, _) = (rules.cells().collect(), Vec::new());
    free.shuffle(rng);
    while let Some(first) = free.pop() {
        let mut cells = vec![first];
        for _ in 0..rng.random_range(1..=3) {
            let touches = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
            let fits = |&new: &Cell| {
                cells.iter().any(|&it| touches(it, new))
                    && cells.iter().all(|&it| solution.get(it) != solution.get(new))
            };
            cells.extend(free.iter().position(fits).map(|place| free.remove(place)));
        }
        cages.extend(
            rng.random_bool(share).then(|| Clue::from(crate::clues::Cage { sum: Some(solution.total(&cells)), cells })),
        );
    }
    Puzzle::from_values(&rules.with(cages).unwrap(), solution.values())
}

/// Blanks cells for as long as one solution is left. To stay quick, a large board stops early and needs no trial.
fn dug(solution: &Puzzle, rng: &mut ChaCha8Rng) -> Puzzle {
    let (mut puzzle, mut cells): (_, Vec<Cell>) = (solution.clone(), solution.rules().cells().collect());
    cells.shuffle(rng);
    for &cell in cells.iter().take(190) {
        puzzle.set(cell, None);
        if solutions_of(&puzzle, 2).len() > 1 {
            puzzle.set(cell, solution.get(cell));
        }
    }
    for some in cells.chunks(4).filter(|_| solution.rules().side() > 6) {
        if Ladder::Modern.rate_up_to(&puzzle, Score::from_tenths(75)).is_some() {
            break;
        }
        some.iter().for_each(|&cell| puzzle.set(cell, solution.get(cell)));
    }
    puzzle
}

/// Puzzles of every kind with their solutions. Set `SUDOKU_ROUNDS` for more.
fn samples() -> Vec<(Puzzle, Puzzle)> {
    let rounds = std::env::var("SUDOKU_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let kinds = [
        ("4x4", 2),
        ("4x4+diagonal+windoku", 1),
        ("6x6", 6),
        ("6x6+boxes:3x2+diagonal", 3),
        ("8x8", 2),
        ("9x9", 3),
        ("9x9+diagonal", 2),
        ("9x9+windoku", 1),
        ("10x10", 1),
    ];
    let (mut rng, mut samples) = (ChaCha8Rng::seed_from_u64(14), Vec::new());
    for (word, count) in kinds {
        for _ in 0..count * rounds {
            let plain = filled(&rules(word), &mut rng);
            let jigsaw = with_regions(&plain, &mut rng);
            let killers = [with_cages(&plain, 1.0, &mut rng), with_cages(&jigsaw, 0.3, &mut rng)];
            samples.extend([plain, jigsaw].into_iter().chain(killers));
        }
    }
    for word in ["12x12", "15x15", "16x16"].repeat(rounds) {
        samples.push(filled(&rules(word), &mut rng));
    }
    for &variant in Variant::ALL.iter().filter(|&&it| it != Variant::Killer && it != Variant::Windoku) {
        let request = Request::default().size(6).variant(variant).blanks(0);
        samples.extend(generate(&request, 5, 0..rounds as u64).unwrap().map(Result::unwrap));
    }
    samples.into_iter().map(|solution| (dug(&solution, &mut rng), solution)).collect()
}

fn classics(nth: usize) -> impl Iterator<Item = (Puzzle, Puzzle)> {
    rated_by_explainer(nth).map(|(grid, _)| (grid.into(), super::solution(&grid).into()))
}

fn hints(puzzle: &Puzzle) -> Vec<Hint> {
    Ladder::Modern.hints(&puzzle.unmarked()).unwrap().collect()
}

#[test]
fn every_step_that_any_technique_finds_is_true_and_proved_and_has_words_under_any_rules() {
    let (mut in_classic, mut elsewhere) = (HashSet::new(), HashSet::new());
    let techniques: HashSet<Technique> =
        Technique::ALL.iter().copied().filter(|&it| RUNGS.iter().any(|rung| rung.gives(it))).collect();
    for (puzzle, solution) in samples().into_iter().chain(classics(97)) {
        let path = hints(&puzzle);
        let hard = path.iter().filter(|hint| hint.score().tenths() >= 40);
        let easy = [path.get(path.len() / 2), path.iter().find(|hint| hint.technique() == Technique::ClueSingle)];
        for marks in hard.step_by(4).take(2).chain(easy.into_iter().flatten()).map(Hint::before) {
            for &technique in &techniques {
                let steps = Ladder::Modern.every_hint(technique, marks).unwrap();
                for hint in steps.iter().step_by(steps.len() / 12 + 1) {
                    assert_true(marks, &hint.step, &solution);
                    assert!(hint.to_string().contains(": ") && hint.nudge(Default::default()).ends_with('.'));
                    assert!(!hint.highlights().marks.is_empty());
                    if puzzle.classic().is_some() { &mut in_classic } else { &mut elsewhere }.insert(technique);
                }
            }
        }
    }
    let missed: Vec<_> = techniques.difference(&elsewhere).collect();
    assert!(missed.iter().all(|technique| in_classic.contains(technique)) && missed.len() <= 2, "{missed:?}");
}

#[test]
fn the_hints_are_true_and_proved_and_come_to_the_rating_under_any_rules() {
    for (puzzle, solution) in samples().into_iter().chain(classics(29)) {
        let path = hints(&puzzle);
        path.iter().for_each(|hint| assert_true(hint.before(), &hint.step, &solution));
        let rating = Ladder::Modern.rate(&puzzle);
        assert_eq!(*path.last().unwrap().after().puzzle(), solution);
        let mut by_steps = Rating::NO_STEP;
        let path = puzzle.classic().map_or(path, |grid| hints(&canonical(grid).unwrap()));
        path.iter().for_each(|hint| by_steps.count(hint.technique(), hint.score(), hint.placement().is_some()));
        assert_eq!(rating, Ok(by_steps), "{puzzle:?}");
        let ceilings = [by_steps.er().tenths() - 1, by_steps.er().tenths()].map(Score::from_tenths);
        assert_eq!(ceilings.map(|it| Ladder::Modern.rate_up_to(&puzzle, it)), [None, Some(by_steps)], "{puzzle:?}");
        assert!(Ladder::Modern.can_score(puzzle.rules(), by_steps.technique().unwrap(), by_steps.er()));
    }
}

#[test]
fn a_pruned_path_is_still_proved_step_by_step_and_places_the_same_digits() {
    let (mut all, mut kept) = (0, 0);
    for (puzzle, solution) in samples().into_iter().chain(classics(29)) {
        let (whole, mut marks) = (hints(&puzzle), puzzle.unmarked());
        let pruned = Ladder::Modern.walk_through(&marks).unwrap();
        for hint in &pruned {
            assert_eq!(hint.before(), &marks);
            assert_true(&marks, &hint.step, &solution);
            marks = hint.after();
        }
        let [before, after] = [&whole, &pruned].map(|path| path.iter().filter_map(Hint::placement));
        assert!(before.eq(after));
        (all, kept) = (all + whole.len(), kept + pruned.len());
    }
    assert!(kept < all);
}

#[test]
fn up_to_the_swordfish_both_ladders_rate_alike_and_every_disguise_gets_one_modern_rating() {
    for ((grid, _), record) in rated_by_explainer(11).zip(0..) {
        let (explainers, modern) = (rate(grid).unwrap(), Ladder::Modern.rate(&grid.into()).unwrap());
        assert!(explainers == modern || explainers.er().min(modern.er()).tenths() >= 40, "{grid}");
        assert_eq!(Ladder::Modern.rate(&shuffled(&grid, 81, record, 0).into()), Ok(modern), "{grid}");
    }
}

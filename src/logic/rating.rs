//! Rating: the hardest step on the way that Explainer takes through a puzzle.
//!
//! Up to the XYZ-wing the order of the steps does not matter: a step that is put off stays available, or turns into
//! an easier one. So those steps are taken many at a time, and in any disguise they end at the same marks with the
//! same scores. Only a puzzle that needs more is brought to its canonical form, and goes on one step at a time.

use super::board::{Board, Scope};
use super::chains::{Chains, Graph};
use super::ladder::{self, LADDER, Rung, Stale};
use super::patterns::single;
use super::sweep::{Single, Sweep};
use super::{Candidates, Grade, Score, Technique};
use crate::canon::canonical;
use crate::{Grid, Solutions, solve, solve_each};
use std::cell::LazyCell;
use std::ops::ControlFlow;

/// How hard a puzzle is, on the Sudoku Explainer 1.2.1 scale.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Rating {
    er: Score,
    ep: Score,
    ed: Score,
    technique: Option<Technique>,
}

impl Rating {
    /// The puzzle's rating, ER: the score of its hardest step.
    pub const fn er(self) -> Score {
        self.er
    }

    /// The pearl rating, EP: the score of the hardest step up to the first that places a digit.
    pub const fn ep(self) -> Score {
        self.ep
    }

    /// The diamond rating, ED: the score of the first step.
    pub const fn ed(self) -> Score {
        self.ed
    }

    /// The grade of [`er`](Rating::er).
    pub fn grade(self) -> Grade {
        self.er.grade()
    }

    /// The technique of the hardest step, or of the first if several are as hard. `None` for a full grid.
    pub const fn technique(self) -> Option<Technique> {
        self.technique
    }

    const NO_STEP: Rating = Rating { er: Score::ZERO, ep: Score::ZERO, ed: Score::ZERO, technique: None };

    fn count(&mut self, technique: Technique, score: Score, places: bool) {
        if score > self.er {
            (self.er, self.technique) = (score, Some(technique));
        }
        if self.ed == Score::ZERO {
            self.ed = score;
        }
        if self.ep == Score::ZERO && places {
            self.ep = self.er;
        }
    }
}

/// Rates a puzzle, if it has exactly one solution.
///
/// The rating is that of the puzzle's [`canonical`] form, so all its disguises get the same. A full grid that obeys the
/// rules needs no step, and scores 0.0.
///
/// ```
/// use sudoku_filters::{Cell, Digit, Grade, Grid, Technique, rate};
///
/// let line = "..24.58...418...2.6...7..392...3..96..96.71..17..5...396..8...1.2...956...83.69..";
/// let mut puzzle = Grid::EMPTY;
/// for (cell, symbol) in Cell::all().zip(line.bytes()) {
///     puzzle.set(cell, symbol.checked_sub(b'0').and_then(Digit::new));
/// }
/// let rating = rate(&puzzle).unwrap();
/// assert_eq!(rating.er().to_string(), "1.2");
/// assert_eq!((rating.grade(), rating.technique()), (Grade::Easy, Some(Technique::HiddenSingle)));
/// assert_eq!(rate(&Grid::EMPTY), None);
/// ```
pub fn rate(puzzle: &Grid) -> Option<Rating> {
    rate_each(std::slice::from_ref(puzzle)).pop()?.ok()
}

/// [`rate`] for many puzzles. One that has no rating gets the reason.
pub(crate) fn rate_each(puzzles: &[Grid]) -> Vec<Result<Rating, Solutions>> {
    let (mut ratings, mut unfinished, mut forms) = (Vec::with_capacity(puzzles.len()), Vec::new(), Vec::new());
    for (puzzle, solutions) in puzzles.iter().zip(solve_each(puzzles)) {
        let Solutions::One(_) = solutions else {
            ratings.push(Err(solutions));
            continue;
        };
        let mut climb = Climb::new(puzzle, Rating::NO_STEP, Score::MAX);
        if !climb.take_order_free_steps() {
            unfinished.push((ratings.len(), climb.rating));
            forms.push(canonical(puzzle));
        }
        ratings.push(Ok(climb.rating));
    }
    for (((index, so_far), form), solutions) in unfinished.into_iter().zip(&forms).zip(solve_each(&forms)) {
        ratings[index] = finish(form, &|| solutions, so_far, Score::MAX).ok_or(solutions);
    }
    ratings
}

/// [`rate`] for a puzzle known to have one solution, but `None` as soon as it is certain to rate above the ceiling.
pub(crate) fn rate_up_to(puzzle: &Grid, ceiling: Score) -> Option<Rating> {
    let mut climb = Climb::new(puzzle, Rating::NO_STEP, ceiling);
    if climb.take_order_free_steps() {
        return Some(climb.rating);
    }
    let form = (LADDER[ORDER_FREE].base() <= ceiling).then(|| canonical(puzzle))?;
    let solutions = LazyCell::new(|| solve(&form));
    finish(&form, &|| *solutions, climb.rating, ceiling)
}

/// Rates a canonical form that needs more than the order-free steps, which have rated `so_far`.
fn finish(form: &Grid, solutions: &dyn Fn() -> Solutions, so_far: Rating, ceiling: Score) -> Option<Rating> {
    let rungs = ORDER_FREE..LADDER.partition_point(|rung| rung.base() <= ceiling);
    // These steps have been counted, and with a high score in hand they go faster.
    let mut climb = Climb::new(form, Rating { er: LADDER[ORDER_FREE].base(), ..so_far }, ceiling);
    climb.take_order_free_steps();
    climb.rating = so_far;
    let mut scout = None;
    loop {
        let (board, stale) = climb.board();
        let Some(step) = ladder::first_step::<()>(board, rungs.clone(), stale, solutions) else {
            climb.rating.count(Technique::NestedChains, Score::MAX, true);
            return (ceiling >= Score::MAX).then_some(climb.rating);
        };
        if step.score > ceiling {
            return None;
        }
        climb.rating.count(step.technique, step.score, step.place.is_some());
        climb.apply(step.place.into_iter().collect(), step.remove);
        let is_unforked = matches!(step.technique, Technique::Cycle | Technique::Chain);
        if climb.take_order_free_steps() || is_unforked && is_settled(&climb, &mut scout, solutions) {
            return Some(climb.rating);
        }
    }
}

/// Whether no step to come can change the rating.
///
/// Unforked chains too stay available when they are put off. So a scout runs ahead, and takes all those that score no
/// more than the rating so far at once. If it reaches the solution, Explainer will always have such a step at hand.
fn is_settled(climb: &Climb, scout: &mut Option<Climb>, solutions: &dyn Fn() -> Solutions) -> bool {
    let Rating { er, ep, .. } = climb.rating;
    if ep == Score::ZERO || er < Technique::Chain.base() {
        return false;
    }
    let Solutions::One(solution) = solutions() else { return false };
    let is_new = scout.is_none();
    let scout = scout.get_or_insert_with(|| Climb { ceiling: Technique::HiddenPair.base(), ..climb.clone() });
    let behind = scout.sweep.candidates() - climb.sweep.candidates();
    if !is_new && behind.is_empty() && scout.rating.er == er {
        return false;
    }
    scout.rating.er = er;
    scout.apply(Candidates::NONE, behind);
    while !scout.take_order_free_steps() {
        let removable = Chains::new(&Graph::new(scout.board().0), &solution).removable(er);
        if removable.is_empty() {
            return false;
        }
        scout.apply(Candidates::NONE, removable);
    }
    true
}

/// How many rungs there are up to the XYZ-wing.
const ORDER_FREE: usize = 17;

/// The singles, which a [`Sweep`] places faster than their rungs would.
const SINGLES: [(Single, Technique, Score); 4] = [
    (Single::LastCell, Technique::LastCell, Technique::LastCell.base()),
    (Single::HiddenInBox, Technique::HiddenSingle, Technique::HiddenSingle.base()),
    (Single::HiddenInLine, Technique::HiddenSingle, single::IN_LINE),
    (Single::Naked, Technique::NakedSingle, Technique::NakedSingle.base()),
];

/// A puzzle on its way to the solution.
#[derive(Clone)]
struct Climb {
    sweep: Sweep,
    /// Made when singles first fail, and brought up to date with `sweep` only when it is needed.
    board: Option<Board>,
    stale: Stale,
    rating: Rating,
    ceiling: Score,
}

impl Climb {
    fn new(puzzle: &Grid, rating: Rating, ceiling: Score) -> Climb {
        Climb { sweep: Sweep::of(puzzle), board: None, stale: [Scope::EVERYTHING; LADDER.len()], rating, ceiling }
    }

    fn board(&mut self) -> (&Board, &mut Stale) {
        let candidates = self.sweep.candidates();
        if let Some(board) = self.board.as_mut().filter(|board| *board.candidates() != candidates) {
            let changed = board.keep(candidates);
            self.stale.iter_mut().for_each(|stale| stale.widen(changed));
        }
        (self.board.get_or_insert_with(|| Board::new(candidates)), &mut self.stale)
    }

    fn apply(&mut self, place: Candidates, remove: Candidates) {
        self.sweep = Sweep::from(&(self.sweep.candidates() - remove));
        if !place.is_empty() {
            self.sweep.place(&Sweep::from(&place));
        }
    }

    /// Goes as far as the order-free steps under the ceiling lead, and says whether that is the solution.
    fn take_order_free_steps(&mut self) -> bool {
        loop {
            self.take_singles();
            if self.sweep.is_empty() {
                return true;
            }
            if !self.take_one_rung() {
                return false;
            }
        }
    }

    /// Places hidden singles, and naked ones too if that cannot raise the rating.
    fn take_singles(&mut self) {
        let usable = if self.rating.er >= Technique::NakedSingle.base() { SINGLES.len() } else { SINGLES.len() - 1 };
        let free = SINGLES.partition_point(|&(.., score)| score <= self.rating.er);
        for &(kind, technique, score) in &SINGLES[free.saturating_sub(1)..usable] {
            if score <= self.ceiling && self.sweep.place_singles(kind) {
                self.rating.count(technique, score, true);
            }
            if self.sweep.is_empty() {
                return;
            }
        }
    }

    /// Takes all the steps of the lowest rung that has any, and says whether there was one.
    fn take_one_rung(&mut self) -> bool {
        let (so_far, ceiling) = (self.rating.er, self.ceiling);
        let (board, stale) = self.board();
        for (rung, stale) in LADDER[..ORDER_FREE].iter().zip(stale) {
            let Rung::Pattern(technique, scan) = *rung else { continue };
            if technique.base() > ceiling {
                break;
            }
            if is_covered(technique, so_far) {
                continue;
            }
            let (mut place, mut remove) = (Candidates::NONE, Candidates::NONE);
            let _ = scan(board, std::mem::replace(stale, Scope::NOTHING), &mut |step| {
                step.place.into_iter().for_each(|placed| place.insert(placed));
                remove = remove | step.remove;
                ControlFlow::Continue(())
            });
            if !(place | remove).is_empty() {
                self.rating.count(technique, technique.base(), !place.is_empty());
                self.apply(place, remove);
                return true;
            }
        }
        false
    }
}

/// Whether a technique's steps come about anyway, by the sweep or by techniques that score no more than `so_far`.
fn is_covered(technique: Technique, so_far: Score) -> bool {
    let by = match technique {
        // Where a line's claim exposes a single in another line, the band's third box points, and exposes it too.
        Technique::LastCell | Technique::HiddenSingle | Technique::DirectClaiming => return true,
        Technique::NakedSingle => Technique::NakedSingle,
        Technique::DirectPointing => Technique::Pointing,
        Technique::DirectHiddenPair => Technique::HiddenPair,
        Technique::DirectHiddenTriple => Technique::HiddenTriple,
        _ => return false,
    };
    by.base() <= so_far
}

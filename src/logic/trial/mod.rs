//! The last resort, under any rules: assume a candidate, and follow the simple steps to a contradiction.
//!
//! The simple steps are singles, a digit's few places in a house, each constraint, and innies and outies. Where no
//! candidate fails by those alone, trials nest. Where even that proof would be too long, the step is the solver's search.

mod proof;
mod sketch;

pub(super) use proof::{Cause, Line, Trial};

use super::chains::length;
use super::{Board, Candidate, Candidates, CellId, Proof, Score, Step, Technique};
use crate::DigitSet;
use crate::grid::Puzzle;
use sketch::{Outcome, Sketch};
use std::sync::Arc;

/// How many of the shortest trials are cut down, to see which is the shortest then.
const RIVALS: usize = 4;
/// How many cells are tried before one is chosen for a nested trial.
const LOOKED_AT: usize = 32;
/// The most trials in one proof. The hardest sukakus would need hundreds of thousands, which nobody could read.
pub(super) const MOST_TRIALS: usize = 2000;

/// The shortest trial that does not nest. Of several, it takes one in a cell with the fewest marks.
pub(super) fn shortest(board: &Board) -> Option<Step> {
    let mut sketch = Sketch::new(board);
    let rivals = plain_trials(&mut sketch).into_iter().take(RIVALS);
    rivals.map(|trial| cut_down(&mut sketch, trial)).min_by_key(|trial| trial.lines.len()).map(step)
}

/// A trial for each candidate that fails without nesting.
pub(super) fn every(board: &Board) -> Vec<Step> {
    let mut sketch = Sketch::new(board);
    plain_trials(&mut sketch).into_iter().map(|trial| step(cut_down(&mut sketch, trial))).collect()
}

/// Removes in one pass each candidate that fails without nesting, with what follows, and gives all that has gone.
pub(super) fn removable(board: &Board) -> Candidates {
    let mut sketch = Sketch::new(board);
    for candidate in board.candidates().iter() {
        let marks = sketch.board.marks(candidate.cell);
        if marks.len() > 1
            && marks.contains(candidate.digit)
            && let Some(trial) = refute(&mut sketch, candidate, &mut 1)
        {
            let _ = sketch.take(&Cause::Trial(Arc::new(trial))).and_then(|()| sketch.follow());
        }
    }
    *board.candidates() - *sketch.board.candidates()
}

/// A trial that may nest, in the cell whose false marks promise to fail soonest. If that takes too many, the step
/// places the digit that helps most.
pub(super) fn nested(board: &Board, solution: &Puzzle, mut most_trials: usize) -> Option<Step> {
    let mut sketch = Sketch::new(board);
    let is_true = |it: Candidate| solution.values()[it.cell.index()] == it.digit.get();
    let assumed = *most_promising(&mut sketch, &|it| !is_true(it)).first()?;
    refute(&mut sketch, assumed, &mut most_trials).map(step).or_else(|| {
        let Candidate { cell, digit } = *most_promising(&mut sketch, &is_true).first()?;
        Some(Step::placing(Technique::NestedTrial, cell, digit, Proof::Omitted))
    })
}

fn step(trial: Trial) -> Step {
    let (technique, for_length) = match trial.is_nested() {
        true => (Technique::NestedTrial, 0),
        // A line is two of Explainer's statements: one mark is off, and so another is on.
        false => (Technique::Trial, length::tenths(2 * trial.lines.len() as u32 + 4)),
    };
    let score = Score::from_tenths(technique.base().tenths() + for_length).min(*technique.scores().end());
    let remove = Candidates::from_iter([trial.assumed]);
    Step { score, ..Step::removing(technique, remove, Proof::Trial(Arc::new(trial))) }
}

/// The shortest first.
fn plain_trials(sketch: &mut Sketch) -> Vec<Trial> {
    let (start, mut trials) = (sketch.bookmark(), Vec::new());
    let mut survivors = [DigitSet::EMPTY; 256];
    for cell in sketch.open_cells() {
        for digit in (sketch.board.marks(cell) - survivors[cell.index()]).iter() {
            sketch.assume(Candidate { cell, digit });
            match sketch.follow() {
                // What follows from a candidate that does not fail will not fail either.
                Ok(()) => sketch.placed_since(&start).for_each(|it| survivors[it.cell.index()] |= it.digit),
                Err(failure) => trials.push(sketch.trial(&start, Candidate { cell, digit }, failure)),
            }
            sketch.go_back(&start);
        }
    }
    trials.sort_by_key(|trial| trial.lines.len());
    trials
}

/// Drops each line without which the others still come to a contradiction.
fn cut_down(sketch: &mut Sketch, mut trial: Trial) -> Trial {
    let start = sketch.bookmark();
    for dropped in (0..trial.lines.len()).rev() {
        sketch.assume(trial.assumed);
        let mut others = trial.causes().enumerate().filter(|&(at, _)| at != dropped);
        let outcome = others.try_for_each(|(_, cause)| sketch.take(cause));
        drop(others);
        if let Err(failure) = outcome {
            trial = sketch.trial(&start, trial.assumed, failure);
        }
        sketch.go_back(&start);
    }
    trial
}

/// The trial of a candidate, if it fails within so many trials, this one included. It counts them down.
fn refute(sketch: &mut Sketch, assumed: Candidate, trials_left: &mut usize) -> Option<Trial> {
    *trials_left = trials_left.checked_sub(1)?;
    let start = sketch.bookmark();
    sketch.assume(assumed);
    let trial = follow_with_trials(sketch, trials_left).err().map(|failure| sketch.trial(&start, assumed, failure));
    sketch.go_back(&start);
    // `removable` allows one trial and throws it away, so that one is not worth cutting down.
    trial.map(|trial| if trial.is_nested() || *trials_left == 0 { trial } else { cut_down(sketch, trial) })
}

/// Whenever the simple steps end, it refutes all but one mark of the most promising cell.
fn follow_with_trials(sketch: &mut Sketch, trials_left: &mut usize) -> Outcome {
    sketch.follow()?;
    while *trials_left > 0
        && let Some((_, others)) = most_promising(sketch, &|_| true).split_last()
    {
        for &candidate in others {
            let marks = sketch.board.marks(candidate.cell);
            if marks.len() > 1 && marks.contains(candidate.digit) {
                let Some(inner) = refute(sketch, candidate, trials_left) else { return Ok(()) };
                sketch.take(&Cause::Trial(Arc::new(inner)))?;
                sketch.follow()?;
            }
        }
    }
    Ok(())
}

/// The wanted candidates of the cell where they leave the least to do, the one that leaves the least first.
fn most_promising(sketch: &mut Sketch, is_wanted: &dyn Fn(Candidate) -> bool) -> Vec<Candidate> {
    let (start, cells) = (sketch.bookmark(), sketch.open_cells());
    let mut best: (u128, Vec<(u128, Candidate)>) = (u128::MAX, Vec::new());
    let mut look_at = |cell: CellId, limit: u128| {
        let (mut total, mut weighed) = (0, Vec::new());
        for candidate in sketch.board.candidates_in(cell).filter(|&it| is_wanted(it)) {
            sketch.assume(candidate);
            // The work that is left grows steeply with the marks that are left.
            let surplus = |marks: &Candidates| (marks.len() - marks.cells().len()) as u128;
            let work = sketch.follow().map_or(0, |()| (1 + surplus(sketch.board.candidates())).pow(8));
            sketch.go_back(&start);
            weighed.push((work, candidate));
            total += work;
            if total >= limit {
                return None;
            }
        }
        Some((total, weighed))
    };
    for cell in cells.into_iter().take(LOOKED_AT) {
        best = look_at(cell, best.0).unwrap_or(best);
        if best.0 == 0 {
            break;
        }
    }
    best.1.sort_unstable();
    best.1.into_iter().map(|(_, candidate)| candidate).collect()
}

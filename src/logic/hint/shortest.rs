//! Leaves out the steps that a path does not need.
//!
//! Clues such as cages offer many small steps, and the easiest is often of no use for the next digit. So for one hint
//! all the easy steps are taken, round by round. Each digit that they come to is traced back to the steps that it rests
//! on, and then every step that it can do without is dropped.

use super::outline::Outline;
use crate::logic::alternating::conclude;
use crate::logic::modern::{ORDER_FREE, RUNGS};
use crate::logic::patterns::{self, innies};
use crate::logic::{Board, Candidates, Proof, Scope, Score, Step};

/// The search ends with the round in which it has this many ways, and cuts down this many of the shortest.
const WAYS: usize = 24;
const RIVALS: usize = 6;

/// A step, with the candidates that it rests on being gone.
struct Found {
    step: Step,
    absent: Candidates,
}

impl Found {
    fn on(board: &Board, step: Step) -> Found {
        Found { absent: Outline::of(board, &step).premises - *board.candidates(), step }
    }

    fn along(mut board: Board, path: Vec<Step>) -> Vec<Found> {
        let take = |step| {
            let found = Found::on(&board, step);
            board.take(&found.step);
            found
        };
        path.into_iter().map(take).collect()
    }
}

/// A path without the removals that no later step rests on. The others may then remove more than they did.
pub(super) fn pruned(board: &Board, path: Vec<Step>) -> Vec<Step> {
    let path = Found::along(board.clone(), path);
    let (kept, mut board) = (needed(board, &mut path.iter()), board.clone());
    let retake = |found: &Found| {
        let step = if found.step.place.is_some() { found.step.clone() } else { again(&board, found)? };
        board.take(&step);
        Some(step)
    };
    kept.into_iter().filter_map(retake).collect()
}

/// Steps that end in a placement, as `path` does. They are no more than its steps, and none is harder.
pub(super) fn way(board: &Board, path: Vec<Step>) -> Vec<Step> {
    let ceiling = path.iter().map(|step| step.score).max().unwrap_or(Score::ZERO);
    let (known, (removals, placements)) = (Found::along(board.clone(), path.clone()), explore(board.clone(), ceiling));
    let mut ways: Vec<_> =
        placements.iter().map(|(last, at)| needed(board, &mut removals[..*at].iter().chain([last]))).collect();
    ways.sort_by_key(Vec::len);
    let ways = std::iter::once(known.iter().collect()).chain(ways.into_iter().take(RIVALS));
    ways.filter_map(|way| cut_down(board, way)).min_by_key(Vec::len).unwrap_or(path)
}

/// The removals of round after round, and the placements, each with the number of removals before its round.
fn explore(mut board: Board, ceiling: Score) -> (Vec<Found>, Vec<(Found, usize)>) {
    let (mut removals, mut placements) = (Vec::new(), Vec::<(Found, usize)>::new());
    while placements.len() < WAYS {
        let (earlier, mut gone) = (removals.len(), Candidates::none());
        for rung in RUNGS[..ORDER_FREE].iter().filter(|rung| rung.lowest <= ceiling && rung.serves(&board.rules)) {
            for mut step in patterns::every(rung.scan, &board, Scope::EVERYTHING) {
                // Each removal is credited to the easiest step that makes it.
                step.remove -= gone;
                gone |= step.remove;
                if !step.remove.is_empty() {
                    removals.push(Found::on(&board, step));
                } else if step.place.is_some() && !placements.iter().any(|it| is_like(&it.0.step, &step)) {
                    placements.push((Found::on(&board, step), earlier));
                }
            }
        }
        if board.remove(&gone) == Scope::NOTHING {
            break;
        }
    }
    (removals, placements)
}

/// The placements among these steps, and the removals that they rest on.
fn needed<'a>(board: &Board, path: &mut dyn DoubleEndedIterator<Item = &'a Found>) -> Vec<&'a Found> {
    let (mut wanted, mut kept) = (Candidates::none(), Vec::new());
    for found in path.rev() {
        if found.step.place.is_some() || !(wanted & found.step.remove).is_empty() {
            wanted = (wanted - found.step.swept(board)) | found.absent;
            kept.push(found);
        }
    }
    kept.reverse();
    kept
}

/// Drops each step without which the others still place the digit.
fn cut_down(board: &Board, mut way: Vec<&Found>) -> Option<Vec<Step>> {
    let mut steps = replayed(board, &way)?;
    for at in (0..way.len() - 1).rev() {
        let fewer = [&way[..at], &way[at + 1..]].concat();
        (steps, way) = replayed(board, &fewer).map_or((steps, way), |steps| (steps, fewer));
    }
    Some(steps)
}

/// What these steps do one after another, if they end in a placement.
fn replayed(board: &Board, way: &[&Found]) -> Option<Vec<Step>> {
    let mut board = board.clone();
    let steps: Vec<Step> = way.iter().filter_map(|it| again(&board, it).inspect(|step| board.take(step))).collect();
    steps.last()?.place.map(|_| steps)
}

/// The same step on other marks, if it still does anything.
fn again(board: &Board, Found { step: old, absent }: &Found) -> Option<Step> {
    let rung = RUNGS.iter().find(|rung| rung.gives(old.technique) && rung.scores().contains(&old.score));
    let holds = (*absent & *board.candidates()).is_empty();
    let found = match (&old.proof, rung) {
        (Proof::Innies(sum), _) => innies::conclude(board, sum.clone()),
        (Proof::Alternating(chain), _) => conclude(board, old.technique, &chain.links).filter(|_| holds),
        (_, Some(rung)) => {
            // Of the cages and other clues, a scan then looks only at those around this cell.
            let cell = old.remove.cells().first().filter(|_| matches!(old.proof, Proof::Clue(_)));
            let houses = cell.map_or(u64::MAX, |cell| board.houses_of(cell).map(|house| 1 << house.index()).sum());
            patterns::find(rung.scan, board, Scope { houses, ..Scope::THOROUGH }, &|new| is_like(old, new))
        }
        _ => None,
    };
    let same = || holds.then(|| Step { remove: old.remove & *board.candidates(), ..old.clone() });
    let step = found.or_else(same).filter(|step| step.place.is_some() || !step.remove.is_empty())?;
    Some(Step { score: old.score, ..step })
}

/// Whether two steps look at the same thing.
fn is_like(one: &Step, other: &Step) -> bool {
    let clue_of = |step: &Step| match &step.proof {
        Proof::Clue(ways) => Some((ways.constraint, None)),
        Proof::CluePointing { ways, digit, .. } => Some((ways.constraint, Some(*digit))),
        _ => None,
    };
    one.place == other.place && clue_of(one).map_or(one.proof == other.proof, |clue| Some(clue) == clue_of(other))
}

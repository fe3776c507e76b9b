//! Chooses the next step: the easiest, and of several as easy the one that lets the puzzle go furthest.

use super::climb::{Climb, Stale};
use super::rungs::{ORDER_FREE, RUNGS};
use super::singles;
use crate::logic::sweep::Single;
use crate::logic::{Board, Candidates, Deadly, Escape, GO_ON, Proof, Rating, Scope, Score, Step, Technique};
use std::ops::ControlFlow;

/// How many equally easy steps are compared. Chains through sets come in thousands.
const RIVALS: usize = 64;

/// The step to take from the rungs at these places, unless it would score above the ceiling.
pub(super) fn easiest(
    board: &Board,
    rungs: impl Iterator<Item = usize>,
    stale: &mut Stale,
    ceiling: Score,
) -> Option<Step> {
    let mut best: Vec<Step> = Vec::new();
    for (index, rung) in rungs.map(|index| (index, &RUNGS[index])).filter(|(_, rung)| rung.serves(&board.rules)) {
        let limit = |best: &[Step]| best.first().map_or(ceiling, |step| step.score);
        if rung.lowest > limit(&best) {
            break;
        }
        if stale[index] == Scope::NOTHING {
            continue;
        }
        let mut found_any = false;
        let _ = (rung.scan)(board, stale[index], &mut |step| {
            let step = as_placement(step);
            found_any = true;
            if step.score > limit(&best) {
                return ControlFlow::Break(());
            }
            best.retain(|rival| rival.score == step.score);
            // Any single lets the puzzle go on.
            let is_enough = index < ORDER_FREE && step.place.is_some() || best.len() + 1 >= RIVALS;
            if !best.iter().any(|rival| rival.place == step.place && rival.remove == step.remove) {
                best.push(step);
            }
            if is_enough { ControlFlow::Break(()) } else { GO_ON }
        });
        if !found_any {
            stale[index] = Scope::NOTHING;
        }
    }
    let (mut chosen, mut least) = (0, (usize::MAX, 0));
    for (index, step) in best.iter().enumerate().filter(|_| best.len() > 1) {
        let left = left_after(board, step);
        if left < least {
            (chosen, least) = (index, left);
        }
        if least == (0, 0) {
            break;
        }
    }
    best.into_iter().nth(chosen)
}

/// Where Explainer would strike a cell's other marks, this ladder places the digit that is proved.
pub fn as_placement(step: Step) -> Step {
    match &step.proof {
        Proof::Deadly(Deadly { extras, escape: Escape::OneCell(_), .. }) if extras.len() == 1 => {
            let place = extras.iter().next();
            Step { place, remove: Candidates::none(), ..step }
        }
        _ => step,
    }
}

/// How many empty cells and candidates are left after a step and the easy ones that follow it.
fn left_after(board: &Board, step: &Step) -> (usize, usize) {
    let mut climb = Climb::new(board.clone(), Rating::NO_STEP);
    climb.apply(step.place, &step.remove);
    singles::place_all(&mut climb.board, Single::Naked, u64::MAX);
    // A chain is worth a longer look, if that may save another.
    if step.score >= Technique::XChain.base() {
        climb.rating.count(step.technique, step.score, true);
        climb.take_order_free_steps(Technique::HiddenPair.base());
    }
    (climb.board.candidates().cells().len(), climb.board.candidates().len())
}

//! The techniques that look for a fixed pattern, one file each.
//!
//! Each is a function that scans a board and hands its steps to a visitor, who may stop it. Those that Explainer's
//! ladder has too are written for any [`Size`], and scan in Explainer's order.

pub(super) mod aligned;
pub(super) mod bug;
pub(super) mod clue;
pub(super) mod colouring;
pub(super) mod common_peers;
pub(super) mod finned_fish;
pub(super) mod fish;
pub(super) mod hidden_rectangle;
pub(super) mod hidden_set;
pub(super) mod innies;
pub(super) mod intersection;
pub(super) mod naked_set;
pub(super) mod rectangle;
pub(super) mod single;
mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod unique_loop;
pub(super) mod wing;

use super::{AnySize, Board, Candidates, Proof, Scope, Score, Size, Step, Technique};
use std::ops::ControlFlow;

/// Whether a scan goes on.
pub(super) type Flow = ControlFlow<()>;
/// Takes the steps that a scan finds.
pub(super) type Visit<'a, S = AnySize> = &'a mut dyn FnMut(Step<S>) -> Flow;
/// A technique. It finds at least the steps whose digit and house are in the scope.
pub(super) type Scan<S = AnySize> = fn(&Board<S>, Scope, Visit<S>) -> Flow;

pub(super) const GO_ON: Flow = ControlFlow::Continue(());

/// Hands on a pattern if it removes anything: one that changes nothing is not a step.
fn offer<S: Size>(visit: Visit<S>, technique: Technique, remove: Candidates<S>, proof: impl FnOnce() -> Proof) -> Flow {
    if remove.is_empty() { GO_ON } else { visit(Step::removing(technique, remove, proof())) }
}

/// The first of a technique's steps that is wanted.
pub(super) fn find<S: Size>(
    scan: Scan<S>,
    board: &Board<S>,
    scope: Scope,
    is_wanted: &dyn Fn(&Step<S>) -> bool,
) -> Option<Step<S>> {
    let mut first = None;
    let _ = scan(board, scope, &mut |step| {
        first = Some(step).filter(is_wanted);
        if first.is_some() { ControlFlow::Break(()) } else { GO_ON }
    });
    first
}

/// All the steps that a technique finds.
pub(super) fn every<S: Size>(scan: Scan<S>, board: &Board<S>, scope: Scope) -> Vec<Step<S>> {
    let mut steps = Vec::new();
    let _ = scan(board, scope, &mut |step| {
        steps.push(step);
        GO_ON
    });
    steps
}

/// What some steps do together.
pub(super) struct Effect<S: Size = AnySize> {
    pub place: Candidates<S>,
    pub remove: Candidates<S>,
    pub steps: usize,
}

/// The effect of a technique's steps up to the ceiling. If that is all of them, nothing is left in the scope.
pub(super) fn effect<S: Size>(scan: Scan<S>, board: &Board<S>, scope: &mut Scope, ceiling: Score) -> Effect<S> {
    let mut all = Effect { place: Candidates::none(), remove: Candidates::none(), steps: 0 };
    let flow = scan(board, *scope, &mut |step| {
        if step.score > ceiling {
            return ControlFlow::Break(());
        }
        step.place.into_iter().for_each(|placed| all.place.insert(placed));
        all.remove |= step.remove;
        all.steps += 1;
        GO_ON
    });
    if flow.is_continue() {
        *scope = Scope::NOTHING;
    }
    all
}

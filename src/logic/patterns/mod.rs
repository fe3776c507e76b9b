//! The techniques that look for a fixed pattern, one file each.
//!
//! Each is a function that scans a board in Explainer's order and hands its steps to a visitor, who may stop it.

pub(super) mod aligned;
pub(super) mod bug;
pub(super) mod fish;
pub(super) mod hidden_set;
pub(super) mod intersection;
pub(super) mod naked_set;
pub(super) mod single;
mod subsets;
pub(super) mod unique_loop;
pub(super) mod wing;

use super::board::{Board, Scope};
use super::{Candidates, Proof, Step, Technique};
use std::ops::ControlFlow;

/// Whether a scan goes on.
pub(super) type Flow = ControlFlow<()>;
/// Takes the steps that a scan finds.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Step) -> Flow;
/// A technique. It finds at least the steps whose digit or unit is in the scope.
pub(super) type Scan = fn(&Board, Scope, Visit) -> Flow;

const GO_ON: Flow = ControlFlow::Continue(());

/// Hands on a pattern if it removes anything: one that changes nothing is not a step.
#[inline]
fn offer(visit: Visit, technique: Technique, remove: Candidates, proof: impl FnOnce() -> Proof) -> Flow {
    if remove.is_empty() { GO_ON } else { visit(Step::removing(technique, remove, proof())) }
}

/// The first step that a technique finds.
pub(super) fn first(scan: Scan, board: &Board, scope: Scope) -> Option<Step> {
    let mut first = None;
    let _ = scan(board, scope, &mut |step| {
        first = Some(step);
        ControlFlow::Break(())
    });
    first
}

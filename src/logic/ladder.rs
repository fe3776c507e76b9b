//! The order in which the techniques are tried. The first that has a step gives it, even if a later one rates lower.

use super::board::{Board, Scope};
use super::chains::{Chains, Evidence, Graph, Level};
use super::patterns::{self, Scan, aligned, bug, fish, hidden_set, intersection, naked_set, single, unique_loop, wing};
use super::{Candidate, Candidates, Score, Step, Technique};
use crate::{Marks, Solutions, solve};
use std::cell::LazyCell;

#[derive(Clone, Copy)]
pub(super) enum Rung {
    /// A pattern, with the easiest technique that it gives.
    Pattern(Technique, Scan),
    Chains(Level),
}

pub(super) const LADDER: [Rung; 33] = {
    use Rung::{Chains, Pattern};
    [
        Pattern(Technique::LastCell, single::last_cell),
        Pattern(Technique::HiddenSingle, single::hidden),
        Pattern(Technique::DirectPointing, intersection::direct_pointing),
        Pattern(Technique::DirectClaiming, intersection::direct_claiming),
        Pattern(Technique::DirectHiddenPair, hidden_set::direct::<2>),
        Pattern(Technique::NakedSingle, single::naked),
        Pattern(Technique::DirectHiddenTriple, hidden_set::direct::<3>),
        Pattern(Technique::Pointing, intersection::pointing),
        Pattern(Technique::Claiming, intersection::claiming),
        Pattern(Technique::NakedPair, naked_set::of_size::<2>),
        Pattern(Technique::XWing, fish::of_size::<2>),
        Pattern(Technique::HiddenPair, hidden_set::of_size::<2>),
        Pattern(Technique::NakedTriple, naked_set::of_size::<3>),
        Pattern(Technique::Swordfish, fish::of_size::<3>),
        Pattern(Technique::HiddenTriple, hidden_set::of_size::<3>),
        Pattern(Technique::XyWing, wing::with_pivot_of::<2>),
        Pattern(Technique::XyzWing, wing::with_pivot_of::<3>),
        Pattern(Technique::UniqueRectangle, unique_loop::easiest),
        Pattern(Technique::NakedQuad, naked_set::of_size::<4>),
        Pattern(Technique::Jellyfish, fish::of_size::<4>),
        Pattern(Technique::HiddenQuad, hidden_set::of_size::<4>),
        Pattern(Technique::Bug, bug::find),
        Pattern(Technique::AlignedPair, aligned::pairs),
        Chains(Level::Simple),
        Pattern(Technique::AlignedTriple, aligned::triples),
        Chains(Level::Nishio),
        Chains(Level::Multiple),
        Chains(Level::Dynamic(0)),
        Chains(Level::Dynamic(1)),
        Chains(Level::Dynamic(2)),
        Chains(Level::Dynamic(3)),
        Chains(Level::Dynamic(4)),
        Chains(Level::Dynamic(5)),
    ]
};

impl Rung {
    /// The lowest score of its steps. It never falls along the ladder.
    pub const fn base(self) -> Score {
        match self {
            Rung::Pattern(technique, _) => technique.base(),
            Rung::Chains(level) => Score::from_tenths(level.base()),
        }
    }
}

/// For each rung, what has changed on the board since it last found nothing.
pub(super) type Stale = [Scope; LADDER.len()];

/// The first step that these rungs give. No lower rung may have one.
pub(super) fn first_step<E: Evidence>(
    board: &Board,
    rungs: std::ops::Range<usize>,
    stale: &mut Stale,
    solutions: &dyn Fn() -> Solutions,
) -> Option<Step<E>> {
    let (graph, mut chains) = (LazyCell::new(|| Graph::new(board)), None);
    rungs.into_iter().find_map(|rung| match LADDER[rung] {
        Rung::Pattern(_, scan) => {
            let step = patterns::first(scan, board, stale[rung]);
            if step.is_none() {
                stale[rung] = Scope::NOTHING;
            }
            step.map(|step| step.with_proof(()).with_proof(E::from_proof(|| step.proof)))
        }
        Rung::Chains(level) => {
            let Solutions::One(solution) = solutions() else { return None };
            chains.get_or_insert_with(|| Chains::new(&graph, &solution)).easiest(level)
        }
    })
}

/// The easiest step from a player's marks, as Explainer would take it. Marks that a filled peer rules out are ignored.
///
/// `None` if the grid is full, if it has no solution or several, or if the marks have lost a digit of the solution.
pub(crate) fn next_step(marks: &Marks) -> Option<Step> {
    let Solutions::One(solution) = solve(marks.grid()) else { return None };
    let plain = marks.grid().candidates();
    let candidates = Candidates::from(&Marks::new(*marks.grid(), |cell| marks.get(cell) & plain.get(cell)));
    let needed: Candidates = solution
        .clues()
        .filter(|&(cell, _)| marks.grid().get(cell).is_none())
        .map(|(cell, digit)| Candidate { cell, digit })
        .collect();
    if needed.is_empty() || !(needed - candidates).is_empty() {
        return None;
    }
    first_step(&Board::new(candidates), 0..LADDER.len(), &mut [Scope::EVERYTHING; LADDER.len()], &|| {
        Solutions::One(solution)
    })
}

//! The order in which the techniques are tried. The first that has a step gives it, even if a later one rates lower.

use crate::Grid;
use crate::logic::chains::{self, Board, Chains, Graph, Level, Step};
use crate::logic::patterns::{
    self, aligned, bug, fish, hidden_set, intersection, naked_set, single, unique_loop, wing,
};
use crate::logic::{self, Classic, Geometry, Scan, Scope, Score, Technique};
use Rung::Pattern;
use std::cell::LazyCell;

#[derive(Clone, Copy)]
pub(in crate::logic) enum Rung {
    /// A pattern, with the easiest technique that it gives.
    Pattern(Technique, Scan<Classic>),
    Chains(Level),
}

pub(in crate::logic) const LADDER: [Rung; 34] = [
    Pattern(Technique::LastCell, single::last_cell),
    Pattern(Technique::HiddenSingle, single::hidden::<_, false>),
    Pattern(Technique::HiddenSingle, single::hidden::<_, true>),
    Pattern(Technique::DirectPointing, intersection::direct::<_, false>),
    Pattern(Technique::DirectClaiming, intersection::direct::<_, true>),
    Pattern(Technique::DirectHiddenPair, hidden_set::direct::<_, 2>),
    Pattern(Technique::NakedSingle, single::naked),
    Pattern(Technique::DirectHiddenTriple, hidden_set::direct::<_, 3>),
    Pattern(Technique::Pointing, intersection::find::<_, false>),
    Pattern(Technique::Claiming, intersection::find::<_, true>),
    Pattern(Technique::NakedPair, naked_set::of_size::<_, 2>),
    Pattern(Technique::XWing, fish::of_size::<_, 2>),
    Pattern(Technique::HiddenPair, hidden_set::of_size::<_, 2>),
    Pattern(Technique::NakedTriple, naked_set::of_size::<_, 3>),
    Pattern(Technique::Swordfish, fish::of_size::<_, 3>),
    Pattern(Technique::HiddenTriple, hidden_set::of_size::<_, 3>),
    Pattern(Technique::XyWing, wing::with_pivot_of::<_, 2>),
    Pattern(Technique::XyzWing, wing::with_pivot_of::<_, 3>),
    Pattern(Technique::UniqueRectangle, unique_loop::easiest),
    Pattern(Technique::NakedQuad, naked_set::of_size::<_, 4>),
    Pattern(Technique::Jellyfish, fish::of_size::<_, 4>),
    Pattern(Technique::HiddenQuad, hidden_set::of_size::<_, 4>),
    Pattern(Technique::Bug, bug::find),
    Pattern(Technique::AlignedPair, aligned::pairs),
    Rung::Chains(Level::Simple),
    Pattern(Technique::AlignedTriple, aligned::triples),
    Rung::Chains(Level::Nishio),
    Rung::Chains(Level::Multiple),
    Rung::Chains(Level::Dynamic(0)),
    Rung::Chains(Level::Dynamic(1)),
    Rung::Chains(Level::Dynamic(2)),
    Rung::Chains(Level::Dynamic(3)),
    Rung::Chains(Level::Dynamic(4)),
    Rung::Chains(Level::Dynamic(5)),
];

impl Rung {
    /// The lowest score of its steps. It never falls along the ladder.
    pub const fn base(self) -> Score {
        match self {
            Pattern(technique, _) => technique.base(),
            Rung::Chains(level) => Score::from_tenths(level.base()),
        }
    }
}

/// For each rung, what has changed on the board since it last found nothing.
pub(super) type Stale = [Scope; LADDER.len()];

/// Gives the puzzle's solution if it has just one. Only chains ask for it, to know where to search.
pub(in crate::logic) type LazySolution<'a> = &'a dyn Fn() -> Option<Grid>;

/// The first step that these rungs give. No lower rung may have one. A chain gets its proof only if `proves`.
pub(super) fn first_step(
    board: &Board,
    rungs: &mut dyn Iterator<Item = usize>,
    stale: &mut Stale,
    solution: LazySolution,
    proves: bool,
) -> Option<Step> {
    let (graph, mut chains) = (LazyCell::new(|| Graph::new(board)), None);
    rungs
        .filter_map(|rung| match LADDER[rung] {
            Pattern(_, scan) => {
                let step = patterns::first(scan, board, stale[rung]);
                if step.is_none() {
                    stale[rung] = Scope::NOTHING;
                }
                step
            }
            Rung::Chains(level) => {
                let solution = solution()?;
                chains.get_or_insert_with(|| Chains::new(&graph, &solution)).easiest(level, proves)
            }
        })
        .next()
}

/// The easiest step, as Explainer would take it. The candidates must include the solution's.
pub(in crate::logic) fn next_step(candidates: &logic::Candidates, solution: &Grid) -> Option<logic::Step> {
    let stale = &mut [Scope::EVERYTHING; _];
    first_step(&classic(candidates), &mut (0..LADDER.len()), stale, &|| Some(*solution), true).map(Step::widen)
}

/// The easiest chain up to the ceiling, for classic marks on which the modern ladder has no step.
pub(in crate::logic) fn forcing_step(
    candidates: &logic::Candidates,
    ceiling: Score,
    solution: LazySolution,
    proves: bool,
) -> Option<logic::Step> {
    let is_wanted = |&rung: &usize| matches!(LADDER[rung], Rung::Chains(_)) && LADDER[rung].base() <= ceiling;
    let (rungs, stale) = (&mut (0..LADDER.len()).filter(is_wanted), &mut [Scope::EVERYTHING; _]);
    first_step(&classic(candidates), rungs, stale, solution, proves)
        .filter(|step| step.score <= ceiling)
        .map(Step::widen)
}

/// Some of the candidates that unforked chains remove, without scoring above the ceiling.
pub(in crate::logic) fn removable(
    candidates: &logic::Candidates,
    ceiling: Score,
    solution: &Grid,
) -> logic::Candidates {
    Chains::new(&Graph::new(&classic(candidates)), solution).removable(ceiling).resize()
}

fn classic(candidates: &logic::Candidates) -> Board {
    Board::new(Geometry::classic(), candidates.resize())
}

/// The steps of a technique that only this ladder has. Of chains, it gives the easiest against each candidate, from
/// the lowest rung that has any.
pub(in crate::logic) fn every_step(candidates: &logic::Candidates, technique: Technique) -> Vec<logic::Step> {
    let (board, mut steps) = (classic(candidates), Vec::new());
    for rung in LADDER {
        match rung {
            Pattern(own, scan) if own == technique => {
                let _ = scan(&board, Scope::EVERYTHING, &mut |step| {
                    steps.push(step.widen());
                    patterns::GO_ON
                });
            }
            // Nesting deeper than plain chains takes minutes from every start.
            Rung::Chains(level @ (Level::Simple | Level::Nishio | Level::Multiple | Level::Dynamic(..=2)))
                if steps.is_empty() && level.gives(technique) =>
            {
                steps = chains::every(&Graph::new(&board), level, technique);
            }
            _ => {}
        }
    }
    steps
}

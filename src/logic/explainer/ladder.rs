//! The order in which the techniques are tried. The first that has a step gives it, even if a later one rates lower.

use crate::Grid;
use crate::logic::chains::{self, Board, Chains, Graph, Tier};
use crate::logic::patterns::{
    self, aligned, bug, fish, hidden_set, intersection, naked_set, single, unique_loop, wing,
};
use crate::logic::{Candidates, Classic, Geometry, Scan, Scope, Score, Step, Technique};
use Rung::Pattern;
use std::cell::LazyCell;

#[derive(Clone, Copy)]
pub enum Rung {
    /// A pattern, with the easiest technique that it gives.
    Pattern(Technique, Scan<Classic>),
    Chains(Tier),
}

pub const LADDER: [Rung; 34] = [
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
    Rung::Chains(Tier::Simple),
    Pattern(Technique::AlignedTriple, aligned::triples),
    Rung::Chains(Tier::Nishio),
    Rung::Chains(Tier::Multiple),
    Rung::Chains(Tier::Dynamic(0)),
    Rung::Chains(Tier::Dynamic(1)),
    Rung::Chains(Tier::Dynamic(2)),
    Rung::Chains(Tier::Dynamic(3)),
    Rung::Chains(Tier::Dynamic(4)),
    Rung::Chains(Tier::Dynamic(5)),
];

impl Rung {
    /// The lowest score of its steps. It never falls along the ladder.
    pub const fn base(self) -> Score {
        match self {
            Pattern(technique, _) => technique.base(),
            Rung::Chains(tier) => Score::from_tenths(tier.base()),
        }
    }
}

/// For each rung, what has changed on the board since it last found nothing.
pub(super) type Stale = [Scope; LADDER.len()];

/// Gives the puzzle's solution if it has just one. Only chains ask for it, to know where to search.
pub type LazySolution<'a> = &'a dyn Fn() -> Option<Grid>;

/// The first step that these rungs give. No lower rung may have one. A chain gets its proof only if `proves`.
pub(super) fn first_step(
    board: &Board,
    rungs: &mut dyn Iterator<Item = usize>,
    stale: &mut Stale,
    solution: LazySolution,
    proves: bool,
) -> Option<Step<Classic>> {
    let (graph, mut chains) = (LazyCell::new(|| Graph::new(board)), None);
    for rung in rungs {
        let step = match LADDER[rung] {
            Pattern(_, scan) => patterns::find(scan, board, stale[rung], &|_| true),
            Rung::Chains(tier) => {
                solution().and_then(|it| chains.get_or_insert_with(|| Chains::new(&graph, &it)).easiest(tier, proves))
            }
        };
        if step.is_some() {
            return step;
        }
        stale[rung] = Scope::NOTHING;
    }
    None
}

/// The easiest step, as Explainer would take it. The candidates must include the solution's.
pub fn next_step(candidates: &Candidates, solution: &Grid) -> Option<Step> {
    let stale = &mut [Scope::EVERYTHING; _];
    first_step(&classic(candidates), &mut (0..LADDER.len()), stale, &|| Some(*solution), true).map(Step::widen)
}

/// The easiest chain up to the ceiling, for classic marks on which the modern ladder has no step.
pub fn forcing_step(candidates: &Candidates, ceiling: Score, solution: LazySolution, proves: bool) -> Option<Step> {
    let is_wanted = |&rung: &usize| matches!(LADDER[rung], Rung::Chains(_)) && LADDER[rung].base() <= ceiling;
    let (rungs, stale) = (&mut (0..LADDER.len()).filter(is_wanted), &mut [Scope::EVERYTHING; _]);
    first_step(&classic(candidates), rungs, stale, solution, proves)
        .filter(|step| step.score <= ceiling)
        .map(Step::widen)
}

/// Some of the candidates that unforked chains remove, without scoring above the ceiling.
pub fn removable(candidates: &Candidates, ceiling: Score, solution: &Grid) -> Candidates {
    Chains::new(&Graph::new(&classic(candidates)), solution).removable(ceiling).resize()
}

fn classic(candidates: &Candidates) -> Board {
    Board::new(Geometry::classic(), candidates.resize())
}

/// The steps of a technique that only this ladder has. Of chains, it gives the easiest against each candidate, from
/// the lowest rung that has any.
pub fn every_step(candidates: &Candidates, technique: Technique) -> Vec<Step> {
    let (board, mut steps) = (classic(candidates), Vec::new());
    for rung in LADDER {
        match rung {
            Pattern(own, scan) if own == technique => {
                steps.extend(patterns::every(scan, &board, Scope::EVERYTHING).into_iter().map(Step::widen));
            }
            // Nesting deeper than plain chains takes minutes from every start.
            Rung::Chains(tier @ (Tier::Simple | Tier::Nishio | Tier::Multiple | Tier::Dynamic(..=2)))
                if steps.is_empty() && tier.gives(technique) =>
            {
                steps = chains::every(&Graph::new(&board), tier, technique);
            }
            _ => {}
        }
    }
    steps
}

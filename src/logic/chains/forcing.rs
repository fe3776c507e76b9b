//! Chains with several branches: Nishio, multiple, dynamic and nested ones.
//!
//! ```text
//! contradiction       double                  cell or unit
//!      ↗ b on         a on  → ... ↘           a1 on → ... ↘
//! a on                              c         a2 on → ... → c
//!      ↘ b off        a off → ... ↗           a3 on → ... ↗
//! So a is off.        So c holds.             One of the group is on, so c holds.
//! ```
//!
//! The step is the one with the fewest nodes in all its branches, inner chains included.

use super::graph::{Graph, Group, Id, Literal, Via};
use super::inner::Inner;
use super::screen::Screen;
use super::trail::{Branch, Entry, Tracker, Trail};
use super::{Evidence, Level, length};
use crate::logic::{Candidates, Chain, ChainKind, Proof, Score, Step};

/// Where a chain's branches start.
#[derive(Clone, Copy, Debug)]
enum Source {
    Double(Id),
    Group(Group),
    Contradiction(Literal),
}

/// The lower rank is the easier step. Past the complexity, it only says which of two Explainer meets first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
struct Rank {
    complexity: u32,
    /// The kind of source, its first candidate, and which of that candidate's sources it is.
    source: (u8, Id, usize),
    /// On before off, each in the order of the first branch.
    conclusion: (bool, u16),
}

#[derive(Clone, Copy)]
struct Found {
    rank: Rank,
    source: Source,
    conclusion: Literal,
}

pub(super) fn easiest<E: Evidence>(screen: &Screen, level: Level) -> Option<Step<E>> {
    let graph = screen.graph;
    let sources: Vec<Source> = match level {
        Level::Nishio => screen.refuted(Via::Units).into_iter().map(Source::Contradiction).collect(),
        Level::Multiple => {
            let tried: Vec<Group> = groups(graph, level).filter(|&group| graph.size(group) > 2).collect();
            let smallest = screen.smallest_multiples(&tried).into_iter().map(Source::Group);
            smallest.min_by_key(|source| source.order(graph)).into_iter().collect()
        }
        _ => sources(graph, level),
    };
    if sources.is_empty() {
        return None;
    }
    let mut search = Search::new(graph, level, 1);
    sources.into_iter().for_each(|source| search.examine(source));
    let found = search.best[0]?;
    Some(search.step(&found).with_proof(E::from_proof(|| search.proof(&found))))
}

/// The easiest step to each conclusion, the easiest first, to serve as links of a nested chain.
pub(super) fn all(graph: &Graph, level: Level, proving: bool, mut visit: impl FnMut(&Step<()>, &dyn Fn() -> Inner)) {
    let mut search = Search::new(graph, level, 2 * graph.len());
    search.everywhere();
    let mut all: Vec<Found> = search.best.iter().flatten().copied().collect();
    all.sort_unstable_by_key(|found| found.rank);
    for found in all {
        let step = search.step(&found);
        visit(&step, &|| {
            let mut entries = Vec::new();
            branches(graph, &search.trails, found.source, found.conclusion)
                .for_each(|branch| branch.gather(graph, &mut entries));
            let own = if let Source::Group(group) = found.source { Some(group) } else { None };
            let groups = entries.iter().filter_map(Entry::last_of).chain(own);
            let footing = groups.fold(Candidates::NONE, |footing, group| footing | graph.span(group));
            let nodes: Vec<_> =
                entries.iter().map(|it| (graph.candidate(it.literal.id()), it.literal.is_on())).collect();
            Inner::chain(footing, &nodes, found.rank.complexity, proving.then(|| step.with_proof(search.proof(&found))))
        });
    }
}

impl Source {
    fn assumptions(self, graph: &Graph) -> impl Iterator<Item = Literal> + Clone {
        let (pair, group) = match self {
            Source::Double(id) => ([Some(Literal::on(id)), Some(Literal::off(id))], None),
            Source::Group(group) => ([None; 2], Some(group)),
            Source::Contradiction(assumption) => ([Some(assumption), None], None),
        };
        pair.into_iter().flatten().chain(group.into_iter().flat_map(|group| graph.members(group)).map(Literal::on))
    }

    fn order(self, graph: &Graph) -> (u8, Id, usize) {
        match self {
            Source::Double(id) => (0, id, 0),
            Source::Group(group) => {
                let first = graph.members(group).next().unwrap_or(0);
                let which = graph.all_groups(first).iter().position(|&own| own == group).unwrap_or(0);
                (if which == 0 { 1 } else { 2 }, first, which)
            }
            Source::Contradiction(assumption) => (3, assumption.id(), usize::from(!assumption.is_on())),
        }
    }
}

/// The trails followed so far, by assumption.
type Trails = [Option<Box<Trail>>];

/// The branches of a chain whose trails have been followed.
fn branches<'a>(
    graph: &'a Graph,
    trails: &'a Trails,
    source: Source,
    conclusion: Literal,
) -> impl Iterator<Item = Branch<'a>> + Clone {
    let trails = source.assumptions(graph).filter_map(|assumption| trails[assumption.index()].as_deref());
    trails
        .flat_map(move |trail| match source {
            Source::Contradiction(_) => trail.contradiction().map_or([None; 2], |both| both.map(Some)),
            _ => [Some(trail.to(conclusion)), None],
        })
        .flatten()
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    level: Level,
    tracker: Tracker<'a>,
    trails: Vec<Option<Box<Trail>>>,
    /// The easiest chain so far: one for the whole board, or one for each conclusion.
    best: Vec<Option<Found>>,
    entries: Vec<Entry>,
    weights: Vec<(u64, u32)>,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>, level: Level, places: usize) -> Search<'a> {
        let trails = std::iter::repeat_with(|| None).take(2 * graph.len()).collect();
        let (entries, weights) = Default::default();
        Search { graph, level, tracker: Tracker::new(graph, level), trails, best: vec![None; places], entries, weights }
    }

    fn everywhere(&mut self) {
        sources(self.graph, self.level).into_iter().for_each(|source| self.examine(source));
    }

    /// Weighs every chain from one source.
    fn examine(&mut self, source: Source) {
        let mut common = None;
        for assumption in source.assumptions(self.graph) {
            let trail =
                self.trails[assumption.index()].get_or_insert_with(|| Box::new(self.tracker.follow(assumption, false)));
            if let Source::Contradiction(_) = source {
                if trail.contradiction().is_some() {
                    self.weigh(source, !assumption);
                }
                return;
            }
            common = Some(common.map_or(trail.holds, |common| common & &trail.holds));
        }
        common.unwrap_or_default().iter().for_each(|conclusion| self.weigh(source, conclusion));
    }

    fn weigh(&mut self, source: Source, conclusion: Literal) {
        let place = if self.best.len() == 1 { 0 } else { conclusion.index() };
        let limit = self.best[place].map_or(u32::MAX, |best| best.rank.complexity);
        let branches = branches(self.graph, &self.trails, source, conclusion);
        if branches.clone().map(|branch| u32::from(branch.end.depth)).sum::<u32>() > limit {
            return;
        }
        self.entries.clear();
        self.weights.clear();
        for branch in branches {
            let start = self.entries.len();
            branch.gather(self.graph, &mut self.entries);
            self.weights.extend(self.entries[start..].iter().filter_map(|entry| branch.inner(entry)?.weight));
        }
        self.weights.sort_unstable();
        self.weights.dedup_by_key(|&mut (chain, _)| chain);
        let complexity = self.entries.len() as u32 + self.weights.iter().map(|&(_, weight)| weight).sum::<u32>();
        let rank = Rank {
            complexity,
            source: source.order(self.graph),
            conclusion: (!conclusion.is_on(), self.entries[0].order),
        };
        if self.best[place].is_none_or(|best| rank < best.rank) {
            self.best[place] = Some(Found { rank, source, conclusion });
        }
    }

    fn step(&self, found: &Found) -> Step<()> {
        let score = Score::from_tenths(self.level.base() + length::tenths(found.rank.complexity));
        self.graph.concluding(found.conclusion, self.level.technique(), score)
    }

    /// Follows a chain's trails again, this time with the proofs of their inner steps.
    fn proof(&self, found: &Found) -> Proof {
        let (graph, mut again) = (self.graph, Search::new(self.graph, self.level, 0));
        for assumption in found.source.assumptions(graph) {
            again.trails[assumption.index()] = Some(Box::new(again.tracker.follow(assumption, true)));
        }
        let branches = branches(graph, &again.trails, found.source, found.conclusion).map(|branch| branch.nodes(graph));
        let kind = match found.source {
            Source::Double(_) => ChainKind::Double,
            Source::Contradiction(_) => ChainKind::Contradiction,
            Source::Group(group) => {
                let first = graph.candidate(found.rank.source.1);
                group.unit().map_or(ChainKind::Cell(first.cell), |unit| ChainKind::Unit(unit, first.digit))
            }
        };
        Proof::Chain(Chain { kind, branches: branches.collect(), complexity: found.rank.complexity })
    }
}

/// The sources that Explainer tries at a level.
fn sources(graph: &Graph, level: Level) -> Vec<Source> {
    let mut sources = Vec::new();
    for id in (0..graph.len()).filter(|&id| level != Level::Multiple && options(graph, id) > 1) {
        sources.extend([Literal::on(id), Literal::off(id)].map(Source::Contradiction));
        if level != Level::Nishio && options(graph, id) > 2 {
            sources.push(Source::Double(id));
        }
    }
    sources.extend(groups(graph, level).filter(|_| level != Level::Nishio).map(Source::Group));
    sources
}

/// The groups that Explainer tries. For multiple chains it passes over cells with two candidates, and so misses a
/// unit whose first place is one.
fn groups(graph: &Graph, level: Level) -> impl Iterator<Item = Group> {
    let least = if level == Level::Multiple { 3 } else { 2 };
    let leads = move |group: &Group| graph.members(*group).next().is_some_and(|first| options(graph, first) >= least);
    Group::all().filter(|&group| graph.size(group) > 1).filter(leads)
}

/// How many candidates a candidate's cell has.
fn options(graph: &Graph, id: Id) -> usize {
    graph.size(graph.all_groups(id)[0])
}

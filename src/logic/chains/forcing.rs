//! Chains with several branches: Nishio, multiple, dynamic and nested ones.
//!
//! ```text
//! contradiction       double                  cell or house
//!      ↗ b on         a on  → ... ↘           a1 on → ... ↘
//! a on                              c         a2 on → ... → c
//!      ↘ b off        a off → ... ↗           a3 on → ... ↗
//! So a is off.        So c holds.             One of the group is on, so c holds.
//! ```
//!
//! The step is the one with the fewest nodes in all its branches, inner chains included.

use super::graph::{Graph, Group, Id, Literal, Literals, Via};
use super::inner::{Harvest, Weight};
use super::screen::Screen;
use super::tracker::Tracker;
use super::trail::{Branch, Entry, Reason};
use super::{Step, Tier, length, survey};
use crate::logic::{Chain, ChainKind, Proof, Score};

/// Where a chain's branches start.
#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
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

/// The sources among which a tier's easiest step must be.
pub(super) fn promising(screen: &Screen, tier: Tier) -> Vec<Source> {
    let graph = screen.graph;
    match tier {
        Tier::Nishio => screen.refuted().into_iter().map(Source::Contradiction).collect(),
        Tier::Multiple => {
            let smallest = screen.smallest_multiples(&crowded_groups(graph)).into_iter().map(Source::Group);
            smallest.min_by_key(|source| source.order(graph)).into_iter().collect()
        }
        _ => sources(graph, tier),
    }
}

pub(super) fn easiest(tracker: &mut Tracker, sources: &[Source], proves: bool) -> Option<Step> {
    let found = Search::best(tracker, sources, 1).pop()??;
    Some(Step { proof: if proves { found.proof(tracker) } else { Proof::Omitted }, ..found.step(tracker) })
}

/// The easiest step to each conclusion, the easiest first, to serve as links of a nested chain.
pub(super) fn all(graph: &Graph, tier: Tier, harvest: &mut Harvest) {
    let multiples = || survey::with_multiples(graph, &crowded_groups(graph)).into_iter().map(Source::Group).collect();
    let sources = if tier == Tier::Multiple { multiples() } else { sources(graph, tier) };
    all_from(graph, tier, &sources, harvest);
}

pub(super) fn all_from(graph: &Graph, tier: Tier, sources: &[Source], harvest: &mut Harvest) {
    if sources.is_empty() {
        return;
    }
    let mut tracker = Tracker::new(graph, tier, false);
    let mut all: Vec<Found> = Search::best(&mut tracker, sources, 2 * graph.len()).into_iter().flatten().collect();
    all.sort_unstable_by_key(|found| found.rank);
    let mut entries = Vec::new();
    for found in all {
        let step = found.step(&tracker);
        let Some(remove) = harvest.news(&step) else { continue };
        entries.clear();
        found
            .source
            .for_each_branch(&tracker, found.conclusion, |branch| branch.gather(graph, &mut entries, usize::MAX));
        let last_of = entries
            .iter()
            .filter_map(|entry| if let Reason::Last(group) = entry.reason() { Some(group) } else { None });
        let own = if let Source::Group(group) = found.source { Some(group) } else { None };
        let weight = Weight::of(graph, entries.iter().map(|entry| entry.literal), found.rank.complexity);
        harvest.add(remove, graph.span(last_of.chain(own)), Some(weight), || Step {
            proof: found.proof(&tracker),
            ..step
        });
    }
}

impl Source {
    fn for_each_assumption(self, graph: &Graph, mut visit: impl FnMut(Literal)) {
        match self {
            Source::Double(id) => [Literal::on(id), Literal::off(id)].into_iter().for_each(visit),
            Source::Group(group) => graph.members(group).map(Literal::on).for_each(visit),
            Source::Contradiction(assumption) => visit(assumption),
        }
    }

    /// Visits the branches to a conclusion. Their trails must have been followed.
    fn for_each_branch<'a>(self, tracker: &'a Tracker, conclusion: Literal, mut visit: impl FnMut(Branch<'a>)) {
        self.for_each_assumption(tracker.graph(), |assumption| match (tracker.trail(assumption), self) {
            (Some(trail), Source::Contradiction(_)) => trail.contradiction().into_iter().flatten().for_each(&mut visit),
            (Some(trail), _) => visit(trail.to(conclusion)),
            (None, _) => {}
        });
    }

    fn order(self, graph: &Graph) -> (u8, Id, usize) {
        match self {
            Source::Double(id) => (0, id, 0),
            Source::Group(group) => {
                let first = graph.members(group).next().unwrap_or(0);
                let which = graph.groups[first].iter().position(|&own| own == group).unwrap_or(0);
                (if which == 0 { 1 } else { 2 }, first, which)
            }
            Source::Contradiction(assumption) => (3, assumption.id(), usize::from(!assumption.is_on())),
        }
    }
}

impl Found {
    fn step(&self, tracker: &Tracker) -> Step {
        let score = Score::from_tenths(tracker.tier.base() + length::tenths(self.rank.complexity));
        tracker.graph().concluding(self.conclusion, tracker.tier.technique(), score)
    }

    /// Follows the chain's trails again, this time with the proofs of their inner steps.
    fn proof(&self, tracker: &Tracker) -> Proof {
        let (graph, mut again, mut branches) =
            (tracker.graph(), Tracker::new(tracker.graph(), tracker.tier, true), Vec::new());
        self.source.for_each_assumption(graph, |assumption| _ = again.follow(assumption));
        self.source.for_each_branch(&again, self.conclusion, |branch| branches.push(branch.nodes(graph)));
        let kind = match self.source {
            Source::Double(_) => ChainKind::Double,
            Source::Contradiction(_) => ChainKind::Contradiction,
            Source::Group(group) => {
                let first = graph.candidate(self.rank.source.1);
                group.house().map_or(ChainKind::Cell(first.cell), |house| ChainKind::House(house, first.digit))
            }
        };
        Proof::Chain(Chain { kind, branches, complexity: self.rank.complexity })
    }
}

struct Search<'a, 'b> {
    tracker: &'b mut Tracker<'a>,
    /// The easiest chain so far: one for the whole board, or one for each conclusion.
    best: Vec<Option<Found>>,
    entries: Vec<Entry>,
    weights: Vec<Weight>,
}

impl Search<'_, '_> {
    fn best(tracker: &mut Tracker, sources: &[Source], places: usize) -> Vec<Option<Found>> {
        let mut search = Search { tracker, best: vec![None; places], entries: Vec::new(), weights: Vec::new() };
        sources.iter().for_each(|&source| search.examine(source));
        search.best
    }

    /// Weighs every chain from one source.
    fn examine(&mut self, source: Source) {
        if let Source::Contradiction(assumption) = source {
            if self.tracker.follow(assumption).clash.is_some() {
                self.weigh(source, !assumption);
            }
            return;
        }
        let mut common = Literals::ALL;
        source.for_each_assumption(self.tracker.graph(), |assumption| common &= self.tracker.follow(assumption).holds);
        if !common.is_empty() {
            common.iter().map(Literal::from_index).for_each(|conclusion| self.weigh(source, conclusion));
        }
    }

    fn weigh(&mut self, source: Source, conclusion: Literal) {
        let (graph, place) = (self.tracker.graph(), if self.best.len() == 1 { 0 } else { conclusion.index() });
        let limit = self.best[place].map_or(usize::MAX, |best| best.rank.complexity as usize);
        // The least that the branches not yet gathered can add.
        let mut rest = 0;
        source.for_each_branch(self.tracker, conclusion, |branch| rest += usize::from(branch.end.depth));
        if rest > limit {
            return;
        }
        let mut is_cut_short = false;
        self.entries.clear();
        self.weights.clear();
        source.for_each_branch(self.tracker, conclusion, |branch| {
            let start = self.entries.len();
            rest -= usize::from(branch.end.depth);
            branch.gather(graph, &mut self.entries, limit - rest);
            self.weights.extend(self.entries[start..].iter().filter_map(|entry| branch.inner(entry)?.weight));
            is_cut_short |= self.entries.len() > limit - rest;
        });
        self.weights.sort_unstable();
        self.weights.dedup();
        let complexity = self.entries.len() as u32 + self.weights.iter().map(|weight| weight.complexity).sum::<u32>();
        if !is_cut_short {
            let conclusion_order = (!conclusion.is_on(), self.entries[0].order);
            let rank = Rank { complexity, source: source.order(graph), conclusion: conclusion_order };
            if self.best[place].is_none_or(|best| rank < best.rank) {
                self.best[place] = Some(Found { rank, source, conclusion });
            }
        }
    }
}

/// The groups that can start a multiple chain. One of two members would have made an unforked chain.
fn crowded_groups(graph: &Graph) -> Vec<Group> {
    groups(graph, Tier::Multiple).filter(|&group| graph.size(group) > 2).collect()
}

/// The sources that Explainer tries at a tier.
pub(super) fn sources(graph: &Graph, tier: Tier) -> Vec<Source> {
    let mut sources = Vec::new();
    for id in (0..graph.len()).filter(|&id| tier != Tier::Multiple && options(graph, id) > 1) {
        sources.push(Source::Contradiction(Literal::on(id)));
        // Without inner steps, a candidate off leads nowhere unless it has a strong link.
        if matches!(tier, Tier::Dynamic(1..)) || graph.partners(id, Via::Both).next().is_some() {
            sources.push(Source::Contradiction(Literal::off(id)));
            sources.extend((tier != Tier::Nishio && options(graph, id) > 2).then_some(Source::Double(id)));
        }
    }
    sources.extend(groups(graph, tier).filter(|_| tier != Tier::Nishio).map(Source::Group));
    sources
}

/// The groups that Explainer tries. For multiple chains it passes over cells with two candidates, and so misses a
/// house whose first place is one.
fn groups(graph: &Graph, tier: Tier) -> impl Iterator<Item = Group> {
    let least = if tier == Tier::Multiple { 3 } else { 2 };
    let leads = move |group: &Group| graph.members(*group).next().is_some_and(|first| options(graph, first) >= least);
    (0..Group::COUNT as u16).map(Group).filter(|&group| graph.size(group) > 1).filter(leads)
}

/// How many candidates a candidate's cell has.
fn options(graph: &Graph, id: Id) -> usize {
    graph.size(graph.groups[id][0])
}

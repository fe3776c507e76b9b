//! Cycles and chains: the techniques that follow implications between candidates.
//!
//! A candidate is *on* if it is true and *off* if it is false. A *group* is the candidates of one cell, or the places
//! of one digit in one house, and exactly one of its members is on. So one on turns the others off (a weak link), and
//! all but one off turn the last on (a strong link).
//!
//! [`simple`] and [`forcing`] search in Explainer's order, which decides the size of each proof. From every start that
//! would be slow, so [`screen`], [`rings`] and [`survey`] first pick the few starts that can matter.

mod forcing;
mod graph;
mod inner;
pub(super) mod length;
mod rings;
mod screen;
mod simple;
mod survey;
#[cfg(test)]
mod tests;
mod tracker;
mod trail;
mod wave;

use super::{Classic, Score, Technique};
use crate::Grid;
pub(super) use graph::Graph;
use graph::Literal;
use inner::Harvest;
use screen::Screen;
use tracker::Tracker;

// These chains are for the classic rules alone.
pub(super) type Board = super::board::Board<'static, Classic>;
type CellSet = super::CellSet<Classic>;
pub(super) type Candidates = super::Candidates<Classic>;
pub(super) type Step = super::Step<Classic>;

/// The kinds of chain, the easiest first. Each is a rung of the ladder.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Tier {
    /// Cycles, and chains without a fork.
    Simple,
    /// One digit followed to a contradiction.
    Nishio,
    /// An unforked chain from each member of a group.
    Multiple,
    /// Links may build on what the chain has turned off. From 1 to 5, ever more techniques may serve as links.
    Dynamic(u8),
}

impl Tier {
    pub const fn technique(self) -> Technique {
        match self {
            Tier::Simple => Technique::Cycle,
            Tier::Nishio => Technique::Nishio,
            Tier::Multiple => Technique::MultipleChains,
            Tier::Dynamic(0 | 1) => Technique::DynamicChains,
            Tier::Dynamic(_) => Technique::NestedChains,
        }
    }

    /// Whether some of its steps are of this technique.
    pub fn gives(self, technique: Technique) -> bool {
        self.technique() == technique || (self, technique) == (Tier::Simple, Technique::Chain)
    }

    /// Whether this tier's trails start with the whole of the other's, because it only has more to try at their end.
    const fn continues(self, other: Tier) -> bool {
        matches!((other, self), (Tier::Dynamic(before), Tier::Dynamic(depth)) if depth == before + 1 && depth != 4)
    }

    /// The score of the shortest chain, in tenths.
    pub const fn base(self) -> u8 {
        match self {
            Tier::Dynamic(depth) => Technique::DynamicChains.base().tenths() + 5 * depth,
            _ => self.technique().base().tenths(),
        }
    }
}

/// A tier's steps of one technique, the easiest first, but for those that remove nothing new. Any board will do.
pub(super) fn every(graph: &Graph, tier: Tier, technique: Technique) -> Vec<super::Step> {
    let mut harvest = Harvest::new(graph.board, Candidates::by_digit(|_| CellSet::everywhere()), true);
    harvest.only = Some(technique);
    if tier == Tier::Simple {
        let starts: Vec<_> =
            (0..graph.len()).flat_map(|id| [(Literal::on(id), true), (Literal::off(id), false)]).collect();
        simple::all_from(graph, &starts, &mut harvest);
    } else {
        forcing::all_from(graph, tier, &forcing::sources(graph, tier), &mut harvest);
    }
    harvest.steps.into_iter().filter_map(|inner| Some(*inner.step?)).collect()
}

/// The chains of one board, on which no easier technique has a step.
pub(super) struct Chains<'a> {
    screen: Screen<'a>,
    /// The trails of the last tier tried.
    tracker: Option<Tracker<'a>>,
}

impl<'a> Chains<'a> {
    /// The solution is never part of a proof. It only tells where a search would be in vain.
    pub fn new(graph: &'a Graph<'a>, solution: &Grid) -> Chains<'a> {
        Chains { screen: Screen::new(graph, solution), tracker: None }
    }

    /// Some of the candidates that unforked chains remove without scoring above the ceiling.
    pub fn removable(&self, ceiling: Score) -> Candidates {
        simple::removable(&self.screen, ceiling)
    }

    /// The step that Explainer would take at this tier. The lower tiers must have none.
    pub fn easiest(&mut self, tier: Tier, proves: bool) -> Option<Step> {
        if tier == Tier::Simple {
            return simple::easiest(&self.screen, proves);
        }
        let sources = forcing::promising(&self.screen, tier);
        if sources.is_empty() {
            return None;
        }
        self.tracker.take_if(|tracker| !tier.continues(tracker.tier));
        let tracker = self.tracker.get_or_insert_with(|| Tracker::new(self.screen.graph, tier, false));
        tracker.tier = tier;
        forcing::easiest(tracker, &sources, proves)
    }
}

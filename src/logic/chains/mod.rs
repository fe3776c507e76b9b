//! Cycles and chains: the techniques that follow implications between candidates.
//!
//! A candidate is *on* if it is true and *off* if it is false. A *group* is the candidates of one cell, or the places
//! of one digit in one unit, and exactly one of its members is on. So one on turns the others off (a weak link), and
//! all but one off turn the last on (a strong link).

mod forcing;
mod graph;
mod inner;
mod length;
mod screen;
mod simple;
mod trail;
mod wave;

use super::board::Board;
use super::{Proof, Step, Technique};
use crate::Grid;
use graph::Graph;
use screen::Screen;

/// The kinds of chain, each a rung of the ladder.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Level {
    /// Cycles, and chains without a fork.
    Simple,
    /// One digit followed to a contradiction.
    Nishio,
    /// An unforked chain from each member of a group.
    Multiple,
    /// Links may build on what the chain has turned off. From 1 to 5, ever more techniques may serve as links.
    Dynamic(u8),
}

impl Level {
    pub const fn technique(self) -> Technique {
        match self {
            Level::Simple => Technique::Cycle,
            Level::Nishio => Technique::Nishio,
            Level::Multiple => Technique::MultipleChains,
            Level::Dynamic(0 | 1) => Technique::DynamicChains,
            Level::Dynamic(_) => Technique::NestedChains,
        }
    }

    /// The score of the shortest chain, in tenths.
    pub const fn base(self) -> u8 {
        match self {
            Level::Dynamic(depth) => Technique::DynamicChains.base().tenths() + 5 * depth,
            _ => self.technique().base().tenths(),
        }
    }
}

/// What a caller wants beside a step: a [`Proof`], or nothing.
pub(super) trait Evidence {
    fn from_proof(prove: impl FnOnce() -> Proof) -> Self;
}

impl Evidence for () {
    fn from_proof(_: impl FnOnce() -> Proof) {}
}

impl Evidence for Proof {
    fn from_proof(prove: impl FnOnce() -> Proof) -> Proof {
        prove()
    }
}

/// The chains of one board, on which no easier technique has a step.
pub(super) struct Chains<'a> {
    graph: Graph<'a>,
    /// Never part of a proof. It only tells where a search would be in vain.
    solution: Grid,
}

impl<'a> Chains<'a> {
    pub fn new(board: &'a Board, solution: Grid) -> Chains<'a> {
        Chains { graph: Graph::new(board), solution }
    }

    /// The step that Explainer would take at this level. The lower levels must have none.
    pub fn easiest<E: Evidence>(&self, level: Level) -> Option<Step<E>> {
        let screen = Screen::new(&self.graph, &self.solution);
        match level {
            Level::Simple => simple::easiest(&screen),
            _ => forcing::easiest(&screen, level),
        }
    }
}

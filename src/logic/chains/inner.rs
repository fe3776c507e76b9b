//! Other techniques as links of a chain. When a dynamic chain runs out of links, it looks for steps on the marks that
//! it has left, and goes on from what they remove.
//!
//! ```text
//! a on → b off → (a naked pair appears) → c off → d on → ...
//! ```

use super::graph::Graph;
use super::{Level, forcing, simple};
use crate::logic::board::{Board, Scope};
use crate::logic::patterns::{Scan, fish, hidden_set, intersection, naked_set};
use crate::logic::{Candidates, CellSet, Proof, Step};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

/// The patterns that every depth tries first. The first rule that has any step gives all that it has.
const RULES: [&[Scan]; 4] = [
    &[intersection::pointing, intersection::claiming],
    &[hidden_set::of_size::<2>],
    &[naked_set::of_size::<2>],
    &[fish::of_size::<2>],
];

/// The chains that each depth tries after those.
const CHAINS: [&[Level]; 6] = [
    &[],
    &[],
    &[Level::Simple],
    &[Level::Simple, Level::Multiple],
    &[Level::Dynamic(0)],
    &[Level::Dynamic(0), Level::Dynamic(2)],
];

/// A step that serves as a link.
pub(super) struct Inner {
    /// The candidates that must be absent for the step to hold.
    pub footing: Candidates,
    /// For a chain: what tells it from other chains, and its complexity.
    pub weight: Option<(u64, u32)>,
    /// Only when a proof is wanted.
    pub step: Option<Box<Step>>,
}

impl Inner {
    pub fn chain(footing: Candidates, nodes: &impl Hash, complexity: u32, step: Option<Step>) -> Inner {
        let mut hasher = DefaultHasher::new();
        nodes.hash(&mut hasher);
        Inner { footing, weight: Some((hasher.finish(), complexity)), step: step.map(Box::new) }
    }
}

/// Finds the inner steps of one trail.
pub(super) struct Deducer<'a> {
    outer: &'a Board,
    board: Board,
    /// For each of the [`RULES`], what has changed since it was last tried.
    stale: [Scope; RULES.len()],
    depth: u8,
    proving: bool,
}

impl<'a> Deducer<'a> {
    pub fn new(outer: &'a Board, depth: u8, proving: bool) -> Deducer<'a> {
        Deducer { outer, board: outer.clone(), stale: [Scope::NOTHING; RULES.len()], depth, proving }
    }

    /// The steps that appear once these candidates are off, each with what it is the first to remove. A step's footing
    /// is cut down to the candidates that are off.
    pub fn steps(&mut self, off: Candidates) -> Vec<(Inner, Candidates)> {
        let changed = self.board.keep(*self.outer.candidates() - off);
        self.stale.iter_mut().for_each(|stale| stale.widen(changed));
        let mut harvest = Harvest { board: &self.board, off, removed: Candidates::NONE, steps: Vec::new() };
        for (rule, stale) in RULES.iter().zip(&mut self.stale) {
            let scope = std::mem::replace(stale, Scope::NOTHING);
            for scan in *rule {
                let _ = scan(&self.board, scope, &mut |step| {
                    harvest.take(&step.with_proof(()), &|| Inner {
                        footing: footing(&step.proof),
                        weight: None,
                        step: self.proving.then(|| Box::new(step.clone())),
                    });
                    ControlFlow::Continue(())
                });
            }
            if !harvest.steps.is_empty() {
                return harvest.steps;
            }
        }
        let mut graph = None;
        for &level in CHAINS[usize::from(self.depth)] {
            let graph = graph.get_or_insert_with(|| Graph::new(&self.board));
            match level {
                Level::Simple => simple::all(graph, self.proving, |step, inner| harvest.take(step, inner)),
                _ => forcing::all(graph, level, self.proving, |step, inner| harvest.take(step, inner)),
            }
            if !harvest.steps.is_empty() {
                break;
            }
        }
        harvest.steps
    }
}

struct Harvest<'a> {
    board: &'a Board,
    off: Candidates,
    removed: Candidates,
    steps: Vec<(Inner, Candidates)>,
}

impl Harvest<'_> {
    fn take(&mut self, step: &Step<()>, inner: &dyn Fn() -> Inner) {
        let others =
            step.place.map(|placed| self.board.candidates().within(placed.cell, !crate::DigitSet::from(placed.digit)));
        let remove = others.unwrap_or(step.remove) - self.removed;
        if remove.is_empty() {
            return;
        }
        let mut inner = inner();
        inner.footing = self.off - (self.off - inner.footing);
        // A step that owes nothing to the assumption is no link from it.
        if !inner.footing.is_empty() {
            self.removed = self.removed | remove;
            self.steps.push((inner, remove));
        }
    }
}

/// The candidates that would spoil a pattern.
fn footing(proof: &Proof) -> Candidates {
    let all = Candidates::by_digit(|_| CellSet::ALL);
    match proof {
        Proof::Intersection(pattern) => all.within(CellSet::from(pattern.source) - pattern.target, pattern.digit),
        Proof::HiddenSet(set) => all.within(CellSet::from(set.unit) - set.cells, set.digits),
        Proof::NakedSet(set) => all.within(set.cells, !set.digits),
        Proof::Fish { digit, bases, covers, .. } => {
            let [bases, covers] = [bases, covers].map(|lines| lines.iter().copied().collect::<CellSet>());
            all.within(bases - covers, *digit)
        }
        _ => Candidates::NONE,
    }
}

//! Other techniques as links of a chain. When a dynamic chain runs out of links, it looks for steps on the marks that
//! it has left, and goes on from what they remove.
//!
//! ```text
//! a on → b off → (a naked pair appears) → c off → d on → ...
//! ```

use super::graph::{Graph, Literal};
use super::{Board, Candidates, Step, Tier, forcing, simple};
use crate::DigitSet;
use crate::logic::patterns::{fish, hidden_set, intersection, naked_set};
use crate::logic::{self, Candidate, Classic, GO_ON, Proof, Scan, Scope, Technique};
use std::cell::LazyCell;

/// The patterns that every depth tries first. The first rule that has any step gives all that it has.
const RULES: [&[Scan<Classic>]; 4] = [
    &[intersection::find::<_, false>, intersection::find::<_, true>],
    &[hidden_set::of_size::<_, 2>],
    &[naked_set::of_size::<_, 2>],
    &[fish::of_size::<_, 2>],
];

/// The chains that each depth tries after those.
const CHAINS: [&[Tier]; 6] = [
    &[],
    &[],
    &[Tier::Simple],
    &[Tier::Simple, Tier::Multiple],
    &[Tier::Dynamic(0)],
    &[Tier::Dynamic(0), Tier::Dynamic(2)],
];

/// A step that serves as a link.
pub(super) struct Inner {
    /// The off candidates that it rests on, and the candidates that it is the first to remove.
    pub parents: Candidates,
    pub remove: Candidates,
    /// Only for a chain.
    pub weight: Option<Weight>,
    /// Only when a proof is wanted.
    pub step: Option<Box<logic::Step>>,
}

/// What an inner chain adds to the outer one. A chain that is used twice counts once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Weight {
    /// A hash of its nodes, in their order.
    fingerprint: u64,
    pub complexity: u32,
}

impl Weight {
    pub fn of(graph: &Graph, nodes: impl Iterator<Item = Literal>, complexity: u32) -> Weight {
        let fingerprint = nodes.fold(0u64, |hash, node| {
            let Candidate { cell, digit } = graph.candidate(node.id());
            let name = 1 + 18 * cell.index() + 2 * digit.index() + usize::from(node.is_on());
            (hash.rotate_left(23) ^ name as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        Weight { fingerprint, complexity }
    }
}

/// Finds the inner steps of one trail.
pub(super) struct Deducer {
    board: Board,
    /// For each of the [`RULES`], what has changed since it was last tried.
    stale: [Scope; RULES.len()],
    depth: usize,
    /// The depth, if any, that is known to find nothing on the marks that come next.
    spent: Option<usize>,
    proving: bool,
}

impl Deducer {
    /// `before` is the tier at which the trail has already run out of steps.
    pub fn new(outer: &Board, depth: u8, before: Option<Tier>, proving: bool) -> Deducer {
        let spent = if let Some(Tier::Dynamic(spent @ 1..)) = before { Some(spent.into()) } else { None };
        Deducer { board: outer.clone(), stale: [Scope::NOTHING; RULES.len()], depth: depth.into(), spent, proving }
    }

    /// The steps that appear once these candidates are off.
    pub fn steps(&mut self, off: Candidates) -> Vec<Inner> {
        let (changed, spent) = (self.board.remove(&off), self.spent.take());
        let mut harvest = Harvest::new(&self.board, off, self.proving);
        if spent.is_none() {
            self.stale.iter_mut().for_each(|stale| stale.widen(changed));
            for (rule, stale) in RULES.iter().zip(&mut self.stale) {
                let scope = std::mem::replace(stale, Scope::NOTHING);
                rule.iter().for_each(|&scan| harvest.add_patterns(scan, scope));
                if !harvest.steps.is_empty() {
                    return harvest.steps;
                }
            }
        }
        let graph = LazyCell::new(|| Graph::new(&self.board));
        for &tier in &CHAINS[self.depth][spent.map_or(0, |spent| CHAINS[spent].len())..] {
            match tier {
                // The outer marks have no unforked chain, so one needs a strong link that they lack.
                Tier::Simple if !off.by_digits().any(|gone| leaves_two(&self.board, gone)) => {}
                Tier::Simple => simple::all(&graph, &mut harvest),
                _ => forcing::all(&graph, tier, &mut harvest),
            }
            if !harvest.steps.is_empty() {
                break;
            }
        }
        harvest.steps
    }
}

/// Whether a candidate that is gone has left two in its cell, or two places for its digit in one of its houses.
fn leaves_two(board: &Board, Candidate { cell, digit }: Candidate) -> bool {
    let left = board.houses_of(cell).map(|house| board.positions(house)[digit.index()]);
    left.chain([board.marks(cell).bits()]).any(|left| logic::count(left) == 2)
}

/// Collects the inner steps of one technique, leaving out those that remove nothing new.
pub(super) struct Harvest<'a> {
    board: &'a Board,
    off: Candidates,
    proving: bool,
    removed: Candidates,
    /// The one technique that is wanted, if not all are.
    pub only: Option<Technique>,
    pub steps: Vec<Inner>,
}

impl<'a> Harvest<'a> {
    pub fn new(board: &'a Board, off: Candidates, proving: bool) -> Harvest<'a> {
        Harvest { board, off, proving, removed: Candidates::none(), only: None, steps: Vec::new() }
    }

    /// What a step removes that no earlier one does, if anything.
    pub fn news(&self, step: &Step) -> Option<Candidates> {
        let others = |placed: Candidate| self.board.candidates().within(placed.cell, DigitSet::CLASSIC - placed.digit);
        Some(step.place.map_or(step.remove, others) - self.removed)
            .filter(|news| !news.is_empty() && self.only.is_none_or(|only| only == step.technique))
    }

    /// Takes a step that holds because the candidates in `premises` are absent.
    pub fn add(
        &mut self,
        remove: Candidates,
        premises: Candidates,
        weight: Option<Weight>,
        prove: impl FnOnce() -> Step,
    ) {
        let parents = premises & self.off;
        // A step that owes nothing to the assumption is no link from it.
        if !parents.is_empty() {
            self.removed |= remove;
            self.steps.push(Inner { parents, remove, weight, step: self.proving.then(|| Box::new(prove().widen())) });
        }
    }

    fn add_patterns(&mut self, scan: Scan<Classic>, scope: Scope) {
        let _ = scan(self.board, scope, &mut |step| {
            if let Some(remove) = self.news(&step) {
                self.add(remove, premises(self.board, &step.proof), None, || step);
            }
            GO_ON
        });
    }
}

/// The candidates that would spoil a pattern.
fn premises(board: &Board, proof: &Proof) -> Candidates {
    match proof {
        Proof::Intersection(it) => Candidates::all_of(board.house(it.source) - board.house(it.target), it.digit),
        Proof::HiddenSet(set) => Candidates::all_of(board.house(set.house) - set.cells.resize(), set.digits),
        Proof::NakedSet(set) => Candidates::all_of(set.cells.resize(), DigitSet::CLASSIC - set.digits),
        Proof::Fish(fish) => Candidates::all_of(board.span(&fish.bases) - board.span(&fish.covers), fish.digit),
        _ => Candidates::none(),
    }
}

//! What follows from one assumption, and the branches that prove each part of it.

use super::graph::{Graph, Group, Id, Literal, Literals, Via};
use super::inner::Inner;
use crate::logic::{Link, Node};

/// Why a node holds.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    Assumed,
    /// It is off because this candidate is on.
    Rival(Id),
    /// It is on because the rest of this group is off.
    Last(Group),
    /// It is off by the trail's inner step with this number.
    Inner(usize),
}

/// A node of a trail.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Entry {
    pub literal: Literal,
    /// The kind of reason in the low two bits, and its number above. That keeps an entry to one word.
    reason: u16,
    /// How many nodes lie on one path from the assumption to here. A proof of this node has no fewer.
    pub depth: u16,
    /// Ascends with the time at which the node was found.
    pub order: u16,
}

impl Entry {
    pub fn new(literal: Literal, reason: Reason, depth: u16, order: usize) -> Entry {
        let reason = match reason {
            Reason::Assumed => 0,
            Reason::Rival(id) => 4 * id + 1,
            Reason::Last(group) => 4 * group.index() + 2,
            Reason::Inner(step) => 4 * step + 3,
        };
        Entry { literal, reason: reason as u16, depth, order: order as u16 }
    }

    pub fn reason(self) -> Reason {
        match (self.reason % 4, self.reason / 4) {
            (0, _) => Reason::Assumed,
            (1, id) => Reason::Rival(id.into()),
            (2, group) => Reason::Last(Group(group)),
            (_, step) => Reason::Inner(step.into()),
        }
    }
}

/// What an assumption leads to.
pub(super) struct Outcome {
    pub holds: Literals,
    /// The node that ended the trail by being the opposite of one in it.
    pub clash: Option<Entry>,
    /// The inner steps, each with the candidates whose removal it rests on.
    pub inner: Vec<(Inner, Vec<Id>)>,
}

/// An outcome, with the reason for each node.
#[derive(Clone, Copy)]
pub(super) struct Trail<'a> {
    pub outcome: &'a Outcome,
    /// By candidate. Only those that the outcome holds mean anything.
    pub entries: &'a [Entry],
}

/// The nodes that prove one node of a trail.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    trail: Trail<'a>,
    pub end: Entry,
}

impl<'a> Trail<'a> {
    /// The branch to a node that the trail holds.
    pub fn to(self, literal: Literal) -> Branch<'a> {
        Branch { trail: self, end: self.entries[literal.id()] }
    }

    /// The branches to a candidate on and to the same off, if the assumption is contradictory.
    pub fn contradiction(self) -> Option<[Branch<'a>; 2]> {
        let end = self.outcome.clash?;
        let (new, old) = (Branch { trail: self, end }, self.to(end.literal));
        Some(if end.literal.is_on() { [new, old] } else { [old, new] })
    }

    fn for_each_parent(self, graph: &Graph, entry: Entry, mut visit: impl FnMut(Literal)) {
        match entry.reason() {
            Reason::Assumed => {}
            Reason::Rival(on) => visit(Literal::on(on)),
            Reason::Last(group) => {
                graph.members(group).filter(|&id| id != entry.literal.id()).map(Literal::off).for_each(visit)
            }
            Reason::Inner(step) => self.outcome.inner[step].1.iter().copied().map(Literal::off).for_each(visit),
        }
    }
}

impl<'a> Branch<'a> {
    /// Adds the branch's nodes to a list, the end first. It may stop once the list is longer than `limit`.
    pub fn gather(self, graph: &Graph, nodes: &mut Vec<Entry>, limit: usize) {
        let (mut seen, mut at) = (Literals::NONE, nodes.len());
        nodes.push(self.end);
        while at < nodes.len() && nodes.len() <= limit {
            self.trail.for_each_parent(graph, nodes[at], |parent| {
                if seen.insert(parent.index()) {
                    nodes.push(self.trail.entries[parent.id()]);
                }
            });
            at += 1;
        }
    }

    /// The inner step behind one of the branch's nodes, if any.
    pub fn inner(self, entry: &Entry) -> Option<&'a Inner> {
        let Reason::Inner(step) = entry.reason() else { return None };
        Some(&self.trail.outcome.inner[step].0)
    }

    /// The branch written out. Its trail must have been followed with proofs.
    pub fn nodes(self, graph: &Graph) -> Vec<Node> {
        let mut entries = Vec::new();
        self.gather(graph, &mut entries, usize::MAX);
        entries.sort_by_key(|entry| entry.order);
        let node = |entry: &Entry| {
            let mut parents = Vec::new();
            self.trail.for_each_parent(graph, *entry, |parent| {
                parents.extend(entries.iter().position(|other| other.literal == parent));
            });
            parents.sort_unstable();
            let link = match entry.reason() {
                Reason::Assumed => None,
                Reason::Rival(on) => graph.group_between(Literal::on(on), entry.literal, Via::Both).map(Group::link),
                Reason::Last(group) => Some(group.link()),
                Reason::Inner(_) => self.inner(entry).and_then(|inner| inner.step.clone()).map(Link::Step),
            };
            let (candidate, on) = (graph.candidate(entry.literal.id()), entry.literal.is_on());
            Node { candidate, on, parents, link: link.unwrap_or(Link::Assumed) }
        };
        entries.iter().map(node).collect()
    }
}

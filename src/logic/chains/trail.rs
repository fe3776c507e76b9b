//! Everything that follows from one assumption, found in Explainer's order.
//!
//! The order matters, because a node keeps the parents that it is first found with, and they make the proof's size.
//! On nodes are followed before off nodes, each in the order found, until a node is the opposite of an earlier one.

use super::Level;
use super::graph::{Graph, Group, Id, Literal, Literals, Via};
use super::inner::{Deducer, Inner};
use crate::logic::{Link, Node};

/// Why a node holds.
#[derive(Clone, Copy, PartialEq, Default)]
enum Cause {
    #[default]
    Assumed,
    /// It is off because this node is on.
    Rival(Literal),
    /// It is on because the rest of this group is off.
    Last(Group),
    /// It is off by the trail's inner step with this number.
    Inner(u16),
}

/// A node of a trail.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub literal: Literal,
    cause: Cause,
    /// How many nodes lie on one path from the assumption to here. A proof of this node has no fewer.
    pub depth: u16,
    /// Ascends with the time at which the node was found.
    pub order: u16,
}

#[derive(Default)]
pub(super) struct Trail {
    pub holds: Literals,
    /// By candidate. Only those in `holds` mean anything.
    entries: Vec<Entry>,
    /// The node that ended the trail by being the opposite of one in it.
    clash: Option<Entry>,
    /// The inner steps, each with the candidates whose removal it rests on.
    inner: Vec<(Inner, Vec<Id>)>,
}

/// The nodes that prove one node of a trail.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    pub trail: &'a Trail,
    pub end: Entry,
}

impl Trail {
    /// The branch to a node that the trail holds.
    #[inline]
    pub fn to(&self, literal: Literal) -> Branch<'_> {
        Branch { trail: self, end: self.entries[literal.id()] }
    }

    /// The branches to a candidate on and to the same off, if the assumption is contradictory.
    pub fn contradiction(&self) -> Option<[Branch<'_>; 2]> {
        let end = self.clash?;
        let (new, old) = (Branch { trail: self, end }, self.to(end.literal));
        Some(if end.literal.is_on() { [new, old] } else { [old, new] })
    }

    #[inline]
    fn for_each_parent(&self, graph: &Graph, entry: Entry, mut visit: impl FnMut(Literal)) {
        match entry.cause {
            Cause::Assumed => {}
            Cause::Rival(on) => visit(on),
            Cause::Last(group) => {
                graph.members(group).filter(|&id| id != entry.literal.id()).map(Literal::off).for_each(visit)
            }
            Cause::Inner(step) => self.inner[usize::from(step)].1.iter().copied().map(Literal::off).for_each(visit),
        }
    }
}

impl<'a> Branch<'a> {
    /// Adds the branch's nodes to a list, the end first.
    #[inline]
    pub fn gather(self, graph: &Graph, nodes: &mut Vec<Entry>) {
        let (mut seen, mut at) = (Literals::default(), nodes.len());
        nodes.push(self.end);
        while let Some(&entry) = nodes.get(at) {
            self.trail.for_each_parent(graph, entry, |parent| {
                if seen.insert(parent) {
                    nodes.push(self.trail.entries[parent.id()]);
                }
            });
            at += 1;
        }
    }

    /// The inner step behind one of the branch's nodes, if any.
    #[inline]
    pub fn inner(self, entry: &Entry) -> Option<&'a Inner> {
        let Cause::Inner(step) = entry.cause else { return None };
        Some(&self.trail.inner[usize::from(step)].0)
    }

    /// The branch written out. Its trail must have been followed with proofs.
    pub fn nodes(self, graph: &Graph) -> Vec<Node> {
        let mut entries = Vec::new();
        self.gather(graph, &mut entries);
        entries.sort_by_key(|entry| entry.order);
        let node = |entry: &Entry| {
            let mut parents = Vec::new();
            self.trail.for_each_parent(graph, *entry, |parent| {
                parents.extend(entries.iter().position(|other| other.literal == parent));
            });
            parents.sort_unstable();
            let link = match entry.cause {
                Cause::Assumed => None,
                Cause::Rival(on) => graph.group_between(on, entry.literal, Via::Both).map(Group::link),
                Cause::Last(group) => Some(group.link()),
                Cause::Inner(_) => self.inner(entry).and_then(|inner| inner.step.clone()).map(Link::Step),
            };
            let (candidate, on) = (graph.candidate(entry.literal.id()), entry.literal.is_on());
            Node { candidate, on, parents, link: link.unwrap_or(Link::Assumed) }
        };
        entries.iter().map(node).collect()
    }
}

impl Entry {
    /// The group in which it was the last left, if that is why it is on.
    pub fn last_of(&self) -> Option<Group> {
        if let Cause::Last(group) = self.cause { Some(group) } else { None }
    }
}

/// The members of a group that are not yet off: how many, and the sum of their numbers, which names the last one.
#[derive(Clone, Copy, Default)]
struct Left {
    count: u16,
    sum: u16,
}

/// Follows assumptions on one board.
pub(super) struct Tracker<'a> {
    graph: &'a Graph<'a>,
    level: Level,
    via: Via,
    /// Each candidate's rivals, once each, one list after the other.
    rivals: Vec<u16>,
    starts: Vec<usize>,
    whole: [Left; Group::COUNT],
    /// The nodes of the current trail in the order found: off, and on.
    queues: [Vec<Literal>; 2],
}

impl<'a> Tracker<'a> {
    pub fn new(graph: &'a Graph<'a>, level: Level) -> Tracker<'a> {
        let via = if level == Level::Nishio { Via::Units } else { Via::Both };
        let (mut rivals, mut starts) = (Vec::with_capacity(12 * graph.len()), Vec::with_capacity(graph.len() + 1));
        let mut whole = [Left::default(); Group::COUNT];
        let mut listed_for = vec![usize::MAX; graph.len()];
        for id in 0..graph.len() {
            starts.push(rivals.len());
            graph.rivals(id, via).for_each(|rival| {
                if std::mem::replace(&mut listed_for[rival], id) != id {
                    rivals.push(rival as u16);
                }
            });
            for group in graph.all_groups(id) {
                whole[group.index()].count += 1;
                whole[group.index()].sum += id as u16;
            }
        }
        starts.push(rivals.len());
        Tracker { graph, level, via, rivals, starts, whole, queues: Default::default() }
    }

    /// Follows an assumption. With `proving`, the inner steps keep their proofs.
    pub fn follow(&mut self, assumption: Literal, proving: bool) -> Trail {
        let mut trail = Trail { entries: vec![Entry::default(); self.graph.len()], ..Trail::default() };
        self.queues.iter_mut().for_each(Vec::clear);
        let (mut left, mut done) = (self.whole, [0; 2]);
        let mut deducer = None;
        add(&mut trail, &mut self.queues, assumption, Cause::Assumed, 1);
        while self.spread(&mut trail, &mut left, &mut done).is_some() {
            let Level::Dynamic(depth @ 1..) = self.level else { break };
            let deducer = deducer.get_or_insert_with(|| Deducer::new(self.graph.board, depth, proving));
            let off = self.queues[0].iter().map(|node| self.graph.candidate(node.id())).collect();
            let steps = deducer.steps(off);
            if steps.is_empty() {
                break;
            }
            for (inner, remove) in steps {
                let parents: Vec<Id> = inner.footing.iter().map(|candidate| self.graph.id(candidate)).collect();
                let depth = parents.iter().map(|&id| trail.entries[id].depth).max().unwrap_or(0) + 1;
                let cause = Cause::Inner(trail.inner.len() as u16);
                for candidate in remove.iter() {
                    add(&mut trail, &mut self.queues, Literal::off(self.graph.id(candidate)), cause, depth);
                }
                trail.inner.push((inner, parents));
            }
        }
        trail
    }

    /// Follows links until none is left, or there is a contradiction and so `None`.
    #[inline]
    fn spread(&mut self, trail: &mut Trail, left: &mut [Left; Group::COUNT], done: &mut [usize; 2]) -> Option<()> {
        let dynamic = self.level != Level::Multiple;
        loop {
            while let Some(&on) = self.queues[1].get(done[1]) {
                done[1] += 1;
                let depth = trail.entries[on.id()].depth + 1;
                for &rival in &self.rivals[self.starts[on.id()]..self.starts[on.id() + 1]] {
                    add(trail, &mut self.queues, Literal::off(rival.into()), Cause::Rival(on), depth)?;
                }
            }
            let Some(off) = self.queues[0].get(done[0]) else { return Some(()) };
            done[0] += 1;
            let (id, depth) = (off.id(), trail.entries[off.id()].depth + 1);
            for &group in self.graph.groups(id, self.via) {
                let rest = Left { count: left[group.index()].count - 1, sum: left[group.index()].sum - id as u16 };
                if dynamic {
                    left[group.index()] = rest;
                }
                if rest.count == 1 {
                    add(trail, &mut self.queues, Literal::on(rest.sum.into()), Cause::Last(group), depth)?;
                }
            }
        }
    }
}

/// Adds a node unless it is known. `None` if its opposite is.
#[inline(always)]
fn add(trail: &mut Trail, queues: &mut [Vec<Literal>; 2], literal: Literal, cause: Cause, depth: u16) -> Option<()> {
    let entry = Entry { literal, cause, depth, order: (queues[0].len() + queues[1].len()) as u16 };
    if trail.holds.contains(!literal) {
        trail.clash = Some(entry);
        return None;
    }
    if trail.holds.insert(literal) {
        trail.entries[literal.id()] = entry;
        queues[usize::from(literal.is_on())].push(literal);
    }
    Some(())
}

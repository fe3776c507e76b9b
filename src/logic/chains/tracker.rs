//! Follows assumptions one by one, in Explainer's order.
//!
//! The order matters, because a node keeps the parents that it is first found with, and they make the proof's size.
//! On nodes are followed before off nodes, each in the order found, until a node is the opposite of an earlier one.

use super::Tier;
use super::graph::{Graph, Group, Id, Literal, Literals, Via};
use super::inner::Deducer;
use super::trail::{Entry, Outcome, Reason, Trail};

/// The trails of one board, each followed when it is first asked for.
pub(super) struct Tracker<'a> {
    pub tier: Tier,
    /// Whether inner steps keep their proofs.
    proving: bool,
    runner: Runner<'a>,
    /// By assumption: where its trail is, and the tier up to which it has been followed.
    followed: Vec<Option<(usize, Tier)>>,
    outcomes: Vec<Outcome>,
    /// One run of entries for each outcome.
    entries: Vec<Entry>,
}

impl<'a> Tracker<'a> {
    pub fn new(graph: &'a Graph<'a>, tier: Tier, proving: bool) -> Tracker<'a> {
        let expected = if matches!(tier, Tier::Dynamic(_)) { 2 * graph.len() } else { 8 };
        let (outcomes, entries) = (Vec::with_capacity(expected), Vec::with_capacity(expected * graph.len()));
        let (runner, followed) = (Runner::new(graph, tier), vec![None; 2 * graph.len()]);
        Tracker { tier, proving, runner, followed, outcomes, entries }
    }

    pub fn graph(&self) -> &'a Graph<'a> {
        self.runner.graph
    }

    /// The trail from an assumption, if it has been followed.
    pub fn trail(&self, assumption: Literal) -> Option<Trail<'_>> {
        let ((place, _), len) = (self.followed[assumption.index()]?, self.graph().len());
        Some(Trail { outcome: &self.outcomes[place], entries: &self.entries[place * len..][..len] })
    }

    /// Follows an assumption as far as the tier allows. A trail from the tier below goes on from where it ended.
    pub fn follow(&mut self, assumption: Literal) -> &Outcome {
        let place = match self.followed[assumption.index()] {
            Some((place, tier)) if tier == self.tier => place,
            before => self.extend(assumption, before),
        };
        &self.outcomes[place]
    }

    fn extend(&mut self, assumption: Literal, before: Option<(usize, Tier)>) -> usize {
        let (graph, runner) = (self.graph(), &mut self.runner);
        let place = before.map_or(self.outcomes.len(), |(place, _)| place);
        self.followed[assumption.index()] = Some((place, self.tier));
        if before.is_none() {
            self.outcomes.push(Outcome { holds: Literals::NONE, clash: None, inner: Vec::new() });
            self.entries.resize(self.entries.len() + graph.len(), Entry::default());
        }
        let (outcome, entries) = (&mut self.outcomes[place], &mut self.entries[place * graph.len()..][..graph.len()]);
        let mut is_loaded = before.is_none();
        if is_loaded {
            runner.load(outcome);
            runner.add(assumption, Reason::Assumed, 1);
            runner.run(outcome, entries);
        }
        let (Tier::Dynamic(depth @ 1..), None) = (self.tier, outcome.clash) else { return place };

        let mut deducer = Deducer::new(graph.board, depth, before.map(|(_, tier)| tier), self.proving);
        while outcome.clash.is_none() {
            let steps = deducer.steps(graph.off(outcome.holds));
            if steps.is_empty() {
                break;
            }
            if !std::mem::replace(&mut is_loaded, true) {
                runner.load(outcome);
            }
            for inner in steps {
                let parents: Vec<Id> = inner.parents.by_digits().map(|candidate| graph.id(candidate)).collect();
                let depth = parents.iter().map(|&id| entries[id].depth).max().unwrap_or(0) + 1;
                let reason = Reason::Inner(outcome.inner.len());
                inner.remove.iter().for_each(|candidate| runner.add(Literal::off(graph.id(candidate)), reason, depth));
                outcome.inner.push((inner, parents));
            }
            runner.run(outcome, entries);
        }
        place
    }
}

/// The members of a group that are not yet off, in one word: their number in the high half, and in the low half the
/// sum of their ids, which names the last one.
type Left = u32;
const ONE_MEMBER: Left = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unknown,
    Off,
    On,
}

/// Takes the links of one trail at a time.
///
/// It writes every node that a link gives at the end of its queue, and moves the end only if the node is new. That is
/// faster than a branch that is seldom foreseen.
struct Runner<'a> {
    graph: &'a Graph<'a>,
    via: Via,
    dynamic: bool,
    /// Each candidate's rivals, once each, one list after the other.
    rivals: Vec<u16>,
    starts: Vec<usize>,
    whole: [Left; Group::COUNT],
    left: [Left; Group::COUNT],
    states: Vec<State>,
    /// The nodes that are not in the outcome yet, off and on, and how many there are.
    queues: [Vec<Entry>; 2],
    ends: [usize; 2],
    /// How many nodes the outcome has.
    earlier: usize,
}

impl<'a> Runner<'a> {
    fn new(graph: &'a Graph<'a>, tier: Tier) -> Runner<'a> {
        let via = if tier == Tier::Nishio { Via::Houses } else { Via::Both };
        let (mut rivals, mut starts) = (vec![0; 28 * graph.len() + 1], vec![0; graph.len() + 1]);
        let (mut whole, mut listed_for, mut end) = ([0; Group::COUNT], vec![usize::MAX; graph.len()], 0);
        for id in 0..graph.len() {
            listed_for[id] = id;
            for &group in graph.groups(id, via) {
                whole[group.index()] += ONE_MEMBER + id as Left;
                for rival in graph.members(group) {
                    rivals[end] = rival as u16;
                    end += usize::from(std::mem::replace(&mut listed_for[rival], id) != id);
                }
            }
            starts[id + 1] = end;
        }
        let (states, queues) =
            (vec![State::Unknown; graph.len()], [(); 2].map(|()| vec![Entry::default(); graph.len() + 1]));
        let dynamic = tier != Tier::Multiple;
        Runner { graph, via, dynamic, rivals, starts, whole, left: whole, states, queues, ends: [0; 2], earlier: 0 }
    }

    /// Takes up a trail that has run out of links, or a new one.
    fn load(&mut self, outcome: &Outcome) {
        (self.left, self.earlier) = (self.whole, 0);
        self.states.fill(State::Unknown);
        outcome.holds.iter().map(Literal::from_index).for_each(|literal| {
            let id = literal.id();
            self.states[id] = if literal.is_on() { State::On } else { State::Off };
            self.earlier += 1;
            for group in self.graph.groups(id, self.via).iter().filter(|_| !literal.is_on()) {
                self.left[group.index()] -= ONE_MEMBER + id as Left;
            }
        });
    }

    /// Queues a node about a candidate of which nothing is known.
    fn add(&mut self, literal: Literal, reason: Reason, depth: u16) {
        let (order, kind) = (self.earlier + self.ends[0] + self.ends[1], usize::from(literal.is_on()));
        self.states[literal.id()] = if literal.is_on() { State::On } else { State::Off };
        self.queues[kind][self.ends[kind]] = Entry::new(literal, reason, depth, order);
        self.ends[kind] += 1;
    }

    /// Takes links until none is left or there is a contradiction, and adds the nodes to the outcome.
    fn run(&mut self, outcome: &mut Outcome, entries: &mut [Entry]) {
        outcome.clash = self.spread();
        for (queue, end) in self.queues.iter().zip(std::mem::take(&mut self.ends)) {
            self.earlier += end;
            for entry in &queue[..end] {
                outcome.holds.insert(entry.literal.index());
                entries[entry.literal.id()] = *entry;
            }
        }
    }

    fn spread(&mut self) -> Option<Entry> {
        let (states, [offs, ons]) = (&mut self.states[..], self.queues.each_mut().map(Vec::as_mut_slice));
        let ([mut off_end, mut on_end], mut off_at, mut on_at) = (self.ends, 0, 0);
        let clash = 'links: loop {
            while on_at < on_end {
                let Entry { literal: on, depth, .. } = ons[on_at];
                on_at += 1;
                for &rival in &self.rivals[self.starts[on.id()]..self.starts[on.id() + 1]] {
                    let (rival, order) = (Id::from(rival), self.earlier + off_end + on_end);
                    let entry = Entry::new(Literal::off(rival), Reason::Rival(on.id()), depth + 1, order);
                    let was = std::mem::replace(&mut states[rival], State::Off);
                    if was == State::On {
                        break 'links Some(entry);
                    }
                    offs[off_end] = entry;
                    off_end += usize::from(was == State::Unknown);
                }
            }
            if off_at == off_end {
                break None;
            }
            let Entry { literal: off, depth, .. } = offs[off_at];
            off_at += 1;
            for &group in self.graph.groups(off.id(), self.via) {
                let rest = self.left[group.index()] - ONE_MEMBER - off.id() as Left;
                if self.dynamic {
                    self.left[group.index()] = rest;
                }
                if rest / ONE_MEMBER == 1 {
                    let (last, order) = ((rest % ONE_MEMBER) as Id, self.earlier + off_end + on_end);
                    let entry = Entry::new(Literal::on(last), Reason::Last(group), depth + 1, order);
                    let was = std::mem::replace(&mut states[last], State::On);
                    if was == State::Off {
                        break 'links Some(entry);
                    }
                    ons[on_end] = entry;
                    on_end += usize::from(was == State::Unknown);
                }
            }
        };
        self.ends = [off_end, on_end];
        clash
    }
}

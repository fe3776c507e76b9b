//! Follows many assumptions at once, one in each bit of a word.
//!
//! A wave keeps no parents and no order, so it proves nothing. It tells what follows and after how many links, and so
//! which few assumptions are worth following one by one.

use super::graph::{Graph, Group, Id, Literal, Via};
use crate::bits::BitSet;

/// A bit for each assumption.
pub(super) type Lanes = BitSet<2>;

/// The lanes in which a candidate is on, and off.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub on: Lanes,
    pub off: Lanes,
    /// The part of `on` that has been entered in its groups' `taken`.
    told: Lanes,
}

pub(super) struct Wave<'a> {
    graph: &'a Graph<'a>,
    /// `Houses` or `Both`.
    via: Via,
    pub states: Vec<State>,
    /// For each group, the lanes in which a member is on.
    taken: Vec<Lanes>,
    /// The lanes that have met a contradiction. What they say after that means nothing.
    pub clashes: Lanes,
}

impl<'a> Wave<'a> {
    /// Starts with one assumption in each lane.
    #[inline(always)]
    pub fn new(graph: &'a Graph<'a>, via: Via, assumptions: &[Literal]) -> Wave<'a> {
        let (states, taken) = (
            vec![State { on: Lanes::NONE, off: Lanes::NONE, told: Lanes::NONE }; graph.len()],
            vec![Lanes::NONE; Group::COUNT],
        );
        let mut wave = Wave { graph, via, states, taken, clashes: Lanes::NONE };
        for (lane, assumption) in assumptions.iter().enumerate() {
            let state = &mut wave.states[assumption.id()];
            if assumption.is_on() {
                state.on.insert(lane);
                state.told.insert(lane);
                graph.groups(assumption.id(), via).iter().for_each(|group| _ = wave.taken[group.index()].insert(lane));
            } else {
                state.off.insert(lane);
            }
        }
        wave
    }

    /// For each group, the lanes in which all its members are off.
    pub fn all_off(&self) -> [Lanes; Group::COUNT] {
        let mut all_off = [Lanes::ALL; Group::COUNT];
        for (state, groups) in self.states.iter().zip(&self.graph.groups) {
            groups.iter().for_each(|group| all_off[group.index()] = all_off[group.index()] & state.off);
        }
        all_off
    }

    /// Takes one weak link from every on node.
    pub fn weak(&mut self) {
        self.weak_among(0..self.graph.len());
    }

    /// [`weak`](Wave::weak) for static chains, which lead on only from candidates that have a strong link.
    pub fn weak_to_linked(&mut self) {
        self.weak_among(self.graph.linked.iter().copied());
    }

    #[inline(always)]
    fn weak_among(&mut self, ids: impl Iterator<Item = Id> + Clone) {
        if self.via == Via::Houses { self.weak_by::<1>(ids) } else { self.weak_by::<0>(ids) }
    }

    /// `FIRST` is the first of a candidate's groups that counts.
    #[inline(always)]
    fn weak_by<const FIRST: usize>(&mut self, ids: impl Iterator<Item = Id> + Clone) {
        let (groups, taken) = (&self.graph.groups[..], &mut self.taken[..Group::COUNT]);
        let (states, mut clashes) = (&mut self.states[..groups.len()], self.clashes);
        for id in ids.clone() {
            let fresh = states[id].on & !states[id].told;
            states[id].told = states[id].on;
            for group in &groups[id][FIRST..] {
                clashes |= taken[group.index()] & fresh;
                taken[group.index()] |= fresh;
            }
        }
        for id in ids {
            let taken = groups[id][FIRST..].iter().fold(Lanes::NONE, |any, group| any | taken[group.index()]);
            let state = &mut states[id];
            state.off |= taken & !state.on;
        }
        self.clashes = clashes;
    }

    /// Takes one strong link from every off node, and says in which lanes that gave anything new.
    pub fn strong(&mut self) -> Lanes {
        let (states, mut news, mut clashes) = (&mut self.states[..], Lanes::NONE, self.clashes);
        for &[a, b] in self.graph.pairs(self.via) {
            let (a, b) = (Id::from(a), Id::from(b));
            let (first, second) = (states[a], states[b]);
            news |= first.off & !second.on | second.off & !first.on;
            clashes |= first.off & second.off;
            (states[a].on, states[b].on) = (first.on | second.off, second.on | first.off);
        }
        self.clashes = clashes;
        news
    }

    /// Takes the link with this number, from 1, in static chains that start on. Says whether they may go on.
    pub fn take_static(&mut self, link: usize) -> bool {
        if link % 2 == 1 {
            self.weak_to_linked();
        }
        link % 2 == 1 || self.strong() != Lanes::NONE
    }

    /// Turns on a digit's last place in any house, and says in which lanes that gave anything new.
    pub fn last_left(&mut self) -> Lanes {
        // For each group, the lanes in which at least one member is left, and at least two.
        let (mut left, mut news, mut clashes) = ([(Lanes::NONE, Lanes::NONE); Group::COUNT], Lanes::NONE, self.clashes);
        for (state, groups) in self.states.iter().zip(&self.graph.groups) {
            for group in &groups[1..] {
                let (one, two) = left[group.index()];
                left[group.index()] = (one | !state.off, two | one & !state.off);
            }
        }
        for (state, groups) in self.states.iter_mut().zip(&self.graph.groups) {
            let around = groups[1..].iter().map(|group| left[group.index()]);
            let (one, two) = around.fold((Lanes::ALL, Lanes::ALL), |(one, two), it| (one & it.0, two & it.1));
            let on = !two & !state.off;
            clashes |= !one;
            news |= on & !state.on;
            state.on |= on;
        }
        self.clashes = clashes;
        news
    }
}

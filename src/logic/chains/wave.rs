//! Follows many assumptions at once, one in each bit of a word.
//!
//! A wave keeps no parents and no order, so it proves nothing. It tells what follows and after how many links, and so
//! which few assumptions are worth following one by one.

use super::graph::{Graph, Group, Id, Literal, Via};
use crate::bits::ones;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

const WORDS: usize = 2;

/// A bit for each assumption.
#[derive(Clone, Copy, PartialEq, Default)]
#[repr(align(16))]
pub(super) struct Lanes([u64; WORDS]);

impl Lanes {
    pub const COUNT: usize = 64 * WORDS;
    pub const NONE: Lanes = Lanes([0; WORDS]);

    #[inline]
    fn only(lane: usize) -> Lanes {
        static EACH: [Lanes; Lanes::COUNT] = {
            let (mut each, mut lane) = ([Lanes::NONE; Lanes::COUNT], 0);
            while lane < Lanes::COUNT {
                each[lane].0[lane / 64] = 1 << (lane % 64);
                lane += 1;
            }
            each
        };
        EACH[lane]
    }

    #[inline]
    pub fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 != 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| ones(self.0[word]).map(move |bit| 64 * word + bit))
    }
}

impl BitAnd for Lanes {
    type Output = Lanes;
    #[inline(always)]
    fn bitand(self, other: Lanes) -> Lanes {
        Lanes(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Lanes {
    type Output = Lanes;
    #[inline(always)]
    fn bitor(self, other: Lanes) -> Lanes {
        Lanes(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign for Lanes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Lanes) {
        *self = *self | other;
    }
}

impl Not for Lanes {
    type Output = Lanes;
    #[inline(always)]
    fn not(self) -> Lanes {
        Lanes(self.0.map(|word| !word))
    }
}

/// The lanes in which at least one member of a group has been counted, and at least two.
#[derive(Clone, Copy, Default)]
struct Tally {
    one: Lanes,
    two: Lanes,
}

impl Tally {
    #[inline(always)]
    fn count(&mut self, lanes: Lanes) {
        *self = Tally { one: self.one | lanes, two: self.two | self.one & lanes };
    }
}

/// The lanes in which a candidate is on, and off.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub on: Lanes,
    pub off: Lanes,
    /// The part of `on` that its groups have been told of.
    told: Lanes,
}

pub(super) struct Wave<'a> {
    graph: &'a Graph<'a>,
    /// `Units` or `Both`.
    via: Via,
    states: Vec<State>,
    /// For each group, the lanes in which a member is on.
    taken: Vec<Lanes>,
    /// The lanes that have met a contradiction. What they say after that means nothing.
    pub clashes: Lanes,
}

impl<'a> Wave<'a> {
    /// Starts with one assumption in each lane.
    #[inline(always)]
    pub fn new(graph: &'a Graph<'a>, via: Via, assumptions: &[Literal]) -> Wave<'a> {
        let (states, taken) = (vec![State::default(); graph.len()], vec![Lanes::NONE; Group::COUNT]);
        let mut wave = Wave { graph, via, states, taken, clashes: Lanes::NONE };
        for (lane, assumption) in assumptions.iter().enumerate() {
            let (state, lane) = (&mut wave.states[assumption.id()], Lanes::only(lane));
            if assumption.is_on() {
                (state.on, state.told) = (state.on | lane, state.on | lane);
                graph.groups(assumption.id(), via).iter().for_each(|group| wave.taken[group.index()] |= lane);
            } else {
                state.off |= lane;
            }
        }
        wave
    }

    #[inline]
    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// For each group, the lanes in which all its members are off.
    pub fn all_off(&self) -> [Lanes; Group::COUNT] {
        let mut all_off = [!Lanes::NONE; Group::COUNT];
        for (state, groups) in self.states.iter().zip(self.graph.groups_by_id()) {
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
        self.weak_among(self.graph.linked());
    }

    #[inline(always)]
    fn weak_among(&mut self, ids: impl Iterator<Item = Id> + Clone) {
        if self.via == Via::Units { self.weak_by::<1>(ids) } else { self.weak_by::<0>(ids) }
    }

    /// `FIRST` is the first of a candidate's groups that counts.
    #[inline(always)]
    fn weak_by<const FIRST: usize>(&mut self, ids: impl Iterator<Item = Id> + Clone) {
        let (groups, taken) = (self.graph.groups_by_id(), &mut self.taken[..Group::COUNT]);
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

    /// Turns on the last member left in any group, and says in which lanes that gave anything new.
    pub fn last_left(&mut self) -> Lanes {
        if self.via == Via::Units { self.last_left_from::<1>() } else { self.last_left_from::<0>() }
    }

    #[inline(always)]
    fn last_left_from<const FIRST: usize>(&mut self) -> Lanes {
        let (mut left, mut news, mut clashes) = ([Tally::default(); Group::COUNT], Lanes::NONE, self.clashes);
        for (state, groups) in self.states.iter().zip(self.graph.groups_by_id()) {
            groups[FIRST..].iter().for_each(|group| left[group.index()].count(!state.off));
        }
        for (state, groups) in self.states.iter_mut().zip(self.graph.groups_by_id()) {
            let around = groups[FIRST..].iter().map(|group| left[group.index()]);
            let (one, two) = around.fold((!Lanes::NONE, !Lanes::NONE), |(one, two), it| (one & it.one, two & it.two));
            let on = !two & !state.off;
            clashes |= !one;
            news |= on & !state.on;
            state.on |= on;
        }
        self.clashes = clashes;
        news
    }
}

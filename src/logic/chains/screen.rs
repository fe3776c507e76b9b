//! Tells where the easiest chain starts, so that the searches in Explainer's order can skip all other starts.
//!
//! The solution helps. A step's conclusion is true, so only an assumption that is *wrong* can be refuted: a false
//! candidate on, or a true one off.

use super::graph::{Graph, Group, Id, Literal, Via, sift};
use super::simple::Pass;
use super::wave::{Lanes, Wave};
use crate::logic::CellSet;
use crate::logic::sets::{count, ones};
use crate::{Cell, Digit, Grid, Unit};
use std::hint::select_unpredictable;

pub(super) struct Screen<'a> {
    pub graph: &'a Graph<'a>,
    /// Each false candidate, on.
    false_on: Vec<Literal>,
    /// The true candidates. There are at most 64, since no puzzle with one solution has under 17 clues.
    truths: Vec<Id>,
    /// For each group, its member's place in `truths`.
    truth_of: [u8; Group::COUNT],
}

impl<'a> Screen<'a> {
    pub fn new(graph: &'a Graph<'a>, solution: &Grid) -> Screen<'a> {
        let (mut truths, mut truth_of) = (Vec::with_capacity(64), [0; Group::COUNT]);
        for cell in graph.board.candidates().cells().iter() {
            let Some(digit) = solution.get(cell) else { continue };
            let id = graph.id(crate::logic::Candidate { cell, digit });
            graph.all_groups(id).iter().for_each(|group| truth_of[group.index()] = truths.len() as u8);
            truths.push(id);
        }
        let is_false = |id, groups: &[Group; 4]| truths[usize::from(truth_of[groups[0].index()])] != id;
        let false_on =
            sift(graph.groups_by_id().iter().enumerate().map(|(id, groups)| (Literal::on(id), is_false(id, groups))));
        Screen { graph, false_on, truths, truth_of }
    }

    #[inline]
    fn is_true(&self, id: Id) -> bool {
        self.truths[self.truth_in(self.graph.all_groups(id)[0])] == id
    }

    #[inline]
    fn truth_in(&self, group: Group) -> usize {
        self.truth_of[group.index()].into()
    }

    /// Adds each true candidate, off, that turns on one of these false ones. It is refuted if that one is.
    fn with_partners(&self, mut refuted: Vec<Literal>, via: Via) -> Vec<Literal> {
        for i in 0..refuted.len() {
            refuted.extend(self.graph.partners(refuted[i].id(), via).map(Literal::off));
        }
        refuted.sort_unstable_by_key(|assumption| assumption.index());
        refuted.dedup();
        refuted
    }

    /// The length of the shortest unforked chain, and in ascending order some starts that include all of theirs.
    ///
    /// A chain from `a on` to `a off`, read backwards, also starts with `a on`. So its halves clash in the middle.
    pub fn shortest_chains(&self, via: Via) -> Option<(usize, Vec<Literal>)> {
        let (mut half, mut starts) = (usize::MAX, Vec::new());
        for assumptions in self.false_on.chunks(Lanes::COUNT) {
            let mut wave = Wave::new(self.graph, via, assumptions);
            for links in 1..=half {
                if links % 2 == 1 {
                    wave.weak_to_linked();
                } else if wave.strong() == Lanes::NONE {
                    break;
                }
                if wave.clashes != Lanes::NONE {
                    if links < half {
                        starts.clear();
                    }
                    half = links;
                    starts.extend(wave.clashes.iter().map(|lane| assumptions[lane]));
                    break;
                }
            }
        }
        (!starts.is_empty()).then(|| (2 * half, self.with_partners(starts, via)))
    }

    /// In ascending order, some candidates that include all those on useful cycles of up to `limit` nodes.
    ///
    /// Read in one of its two directions a cycle has only wrong nodes, so it is a ring of true candidates: each, off,
    /// turns on a false one, which turns off the next. To remove anything, it must have a true candidate and a false
    /// one that both see a third with their digit.
    pub fn cycle_starts(&self, pass: Pass, limit: usize) -> (Vec<Id>, Vec<Id>) {
        let graph = self.graph;
        // Each strong link: its true end, its false one, and the true candidates that the false one turns off.
        let links: Vec<(usize, Id, [u8; 4])> = graph
            .pairs(pass.strong())
            .iter()
            .map(|&[a, b]| {
                let (truth, other) = if self.is_true(a.into()) { (a, b) } else { (b, a) };
                let from = self.truth_of[graph.all_groups(truth.into())[0].index()];
                let mut next = graph.all_groups(other.into()).map(|group| self.truth_of[group.index()]);
                if pass.weak() == Via::Units {
                    next[0] = from;
                }
                (from.into(), other.into(), next)
            })
            .collect();

        // For each number of steps round the ring and each true candidate, those that reach it in no more.
        let steps = (limit / 2).saturating_sub(1);
        let mut layers: Vec<[u64; 64]> = Vec::with_capacity(8);
        layers.push(std::array::from_fn(|truth| 1 << truth));
        while layers.len() <= steps {
            let before = &layers[layers.len() - 1];
            let mut after = *before;
            links.iter().for_each(|&(from, _, next)| {
                next.iter().for_each(|&to| after[usize::from(to) % 64] |= before[from % 64])
            });
            if after == *before {
                break;
            }
            layers.push(after);
        }
        let within = |steps: usize| &layers[steps.min(layers.len() - 1)];
        let reaching = within(steps);

        let mut by_digit = [0u64; 9];
        self.truths
            .iter()
            .enumerate()
            .for_each(|(truth, &id)| by_digit[graph.candidate(id).digit.index()] |= 1 << truth);
        let ring_of =
            |truth: usize| ones(reaching[truth]).fold(0u64, |ring, it| ring | (reaching[it] >> truth & 1) << it);
        let mut on_ring = 0;
        for &(from, other, next) in &links {
            let other = graph.candidate(other);
            let exposed = graph.board.places(other.digit) & CellSet::peers(other.cell);
            for truth in ones(reaching[from] & by_digit[other.digit.index()] & !(1 << from)) {
                if (exposed & CellSet::peers(graph.candidate(self.truths[truth]).cell)).is_empty() {
                    continue;
                }
                let back = layers.iter().take_while(|layer| layer[from] >> truth & 1 == 0).count();
                if next.iter().any(|&to| usize::from(to) != from && within(steps - back)[truth] >> to & 1 != 0) {
                    on_ring |= ring_of(truth);
                }
            }
        }
        if on_ring == 0 {
            return Default::default();
        }
        let members = |ring: u64| {
            let on_ring = links.iter().filter(|&&(from, ..)| ring >> from & 1 != 0);
            on_ring.flat_map(|&(from, other, _)| [self.truths[from], other]).collect::<Vec<Id>>()
        };
        let mut starts = members(on_ring);
        starts.sort_unstable();
        starts.dedup();
        let ends = links.iter().filter(|(_, other, _)| starts.contains(other));
        let nearby = ends.fold(0, |nearby, &(from, ..)| nearby | ring_of(from));
        (starts, members(nearby))
    }

    /// Whether a chain on one digit exists: whether some candidate goes whichever end of a strong link is on.
    pub fn has_one_digit_chain(&self) -> bool {
        let board = self.graph.board;
        // Each link's two ends follow each other. With each, the cells that lose the digit if it is on.
        let mut ends: Vec<(Cell, CellSet)> = Vec::with_capacity(54);
        Digit::all().any(|digit| {
            ends.clear();
            let twice = |unit: &Unit| count(board.positions(*unit)[digit.index()]) == 2;
            let units = Unit::all().fold(0u32, |units, unit| units | u32::from(twice(&unit)) << unit.index());
            for unit in ones(units).filter_map(|index| Unit::all().nth(index)) {
                ends.extend(
                    (board.places(digit) & unit).iter().map(|cell| (cell, CellSet::peers(cell) & board.places(digit))),
                );
            }
            for off in 0..ends.len() {
                let ((cell, _), (_, then)) = (ends[off], ends[off ^ 1]);
                ends.iter_mut().for_each(|(_, losers)| {
                    *losers |= select_unpredictable(losers.contains(cell), then, CellSet::EMPTY)
                });
            }
            ends.chunks_exact(2).any(|link| !(link[0].1 & link[1].1).is_empty())
        })
    }

    /// The assumptions that dynamic links refute.
    pub fn refuted(&self, via: Via) -> Vec<Literal> {
        let mut refuted = Vec::new();
        for assumptions in self.false_on.chunks(Lanes::COUNT) {
            let mut wave = Wave::new(self.graph, via, assumptions);
            wave.weak();
            while wave.last_left() & !wave.clashes != Lanes::NONE {
                wave.weak();
            }
            refuted.extend(wave.clashes.iter().map(|lane| assumptions[lane]));
        }
        self.with_partners(refuted, via)
    }

    /// The groups whose multiple chains are the smallest.
    ///
    /// Read backwards, the branches all start from the opposite of the conclusion, and turn off the whole group.
    pub fn smallest_multiples(&self, tried: &[Group]) -> Vec<Group> {
        let graph = self.graph;
        let true_off = self.truths.iter().filter(|&&id| graph.partners(id, Via::Both).next().is_some());
        let wrong: Vec<Literal> = self.false_on.iter().copied().chain(true_off.map(|&id| Literal::off(id))).collect();
        let (mut least, mut groups) = (usize::MAX, Vec::new());
        for assumptions in wrong.chunks(Lanes::COUNT) {
            let mut wave = Wave::new(graph, Via::Both, assumptions);
            // Where each candidate is off, after each weak link.
            let mut history: Vec<Lanes> = Vec::with_capacity(8 * graph.len());
            let mut weighed = [Lanes::NONE; Group::COUNT];
            wave.strong();
            // A group of two would have made an unforked chain, so two other branches add at least four nodes.
            for round in 1.. {
                if 2 * round + 4 > least {
                    break;
                }
                wave.weak();
                history.extend(wave.states().iter().map(|state| state.off));
                let all_off = wave.all_off();
                for &group in tried {
                    let fresh = all_off[group.index()] & !weighed[group.index()];
                    if fresh == Lanes::NONE {
                        continue;
                    }
                    weighed[group.index()] |= fresh;
                    for lane in fresh.iter() {
                        let branch = |id: Id| {
                            let before =
                                history[id..].iter().step_by(graph.len()).take_while(|off| !off.contains(lane));
                            2 * before.count() + 2 + usize::from(!assumptions[lane].is_on())
                        };
                        let complexity = graph.members(group).map(branch).sum();
                        if complexity < least {
                            groups.clear();
                            least = complexity;
                        }
                        groups.extend((complexity == least).then_some(group));
                    }
                }
                if wave.strong() == Lanes::NONE {
                    break;
                }
            }
        }
        groups
    }
}

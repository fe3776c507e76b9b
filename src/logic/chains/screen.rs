//! Tells where the easiest chain starts, so that the searches in Explainer's order can skip all other starts.
//!
//! The solution helps. A step's conclusion is true, so only an assumption that is *wrong* can be refuted: a false
//! candidate on, or a true one off.

use super::Candidates;
use super::graph::{Graph, Group, Id, Literal, Via, sift};
use super::wave::{Lanes, Wave};
use crate::logic::Candidate;
use crate::{Cell, Grid};

/// The most true candidates that there can be: no puzzle with one solution has under 17 givens.
pub(super) const TRUTHS: usize = 81 - 17;

pub(super) struct Screen<'a> {
    pub graph: &'a Graph<'a>,
    /// Each false candidate, on.
    false_on: Vec<Literal>,
    /// The true candidates.
    pub truths: Vec<Id>,
    /// For each digit, a bit for each of its places in `truths`.
    pub truths_of: [u64; 9],
    /// For each group, its member's place in `truths`.
    truth_in: [u8; Group::COUNT],
}

impl<'a> Screen<'a> {
    pub fn new(graph: &'a Graph<'a>, solution: &Grid) -> Screen<'a> {
        let (mut truths, mut truths_of, mut truth_in) = (Vec::with_capacity(TRUTHS), [0; 9], [0; Group::COUNT]);
        for cell in graph.board.candidates().cells().iter() {
            let Some(digit) = solution.get(Cell::classic(cell.index())) else { continue };
            let id = graph.id(Candidate { cell, digit });
            graph.groups[id].iter().for_each(|group| truth_in[group.index()] = truths.len() as u8);
            truths_of[digit.index()] |= 1 << truths.len();
            truths.push(id);
        }
        let is_false = |id: Id| truths[usize::from(truth_in[graph.groups[id][0].index()])] != id;
        let false_on = sift((0..graph.len()).map(|id| (Literal::on(id), is_false(id))));
        Screen { graph, false_on, truths, truths_of, truth_in }
    }

    /// The places in `truths` of the true members of a candidate's groups.
    pub fn truths_around(&self, id: Id) -> [u8; 4] {
        self.graph.groups[id].map(|group| self.truth_in[group.index()])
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
        for assumptions in self.false_on.chunks(Lanes::ROOM) {
            let mut wave = Wave::new(self.graph, via, assumptions);
            let most = half;
            for links in 1..=most {
                if !wave.take_static(links) {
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

    /// The false candidates that an unforked chain of up to this length refutes.
    pub fn refuted_within(&self, via: Via, length: usize) -> Candidates {
        let mut refuted = Candidates::none();
        for assumptions in self.false_on.chunks(Lanes::ROOM) {
            let mut wave = Wave::new(self.graph, via, assumptions);
            let mut link = 1;
            while link <= length / 2 && wave.take_static(link) {
                link += 1;
            }
            wave.clashes.iter().for_each(|lane| refuted.insert(self.graph.candidate(assumptions[lane].id())));
        }
        refuted
    }

    /// The assumptions that the dynamic links of their own digit refute.
    pub fn refuted(&self) -> Vec<Literal> {
        let (via, mut refuted) = (Via::Houses, Vec::new());
        for assumptions in self.false_on.chunks(Lanes::ROOM) {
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
        for assumptions in wrong.chunks(Lanes::ROOM) {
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
                history.extend(wave.states.iter().map(|state| state.off));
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

//! Tells where the useful cycles are.
//!
//! Read in one of its two directions a cycle has only wrong nodes, so it is a *ring* of true candidates: each, off,
//! turns on a false one, which turns off the next. To remove anything, it must have a true candidate and a false one
//! that both see a third with their digit. There are at most 64 true candidates, so a set of them is one word.

use super::graph::{Id, Via};
use super::screen::{Screen, TRUTHS};
use super::simple::Pass;
use crate::bits::ones;
use std::hint::select_unpredictable;

/// A strong link. True candidates go by their place in the screen's list.
struct StrongLink {
    from: usize,
    false_end: Id,
    /// The true candidates that the false end turns off, `from` among them.
    to: [u8; 4],
}

impl StrongLink {
    /// Where a ring can go from here.
    fn next(&self) -> u64 {
        self.to.iter().fold(0, |next, to| next | 1 << to) & !(1 << self.from)
    }
}

pub(super) struct Rings<'a> {
    screen: &'a Screen<'a>,
    links: Vec<StrongLink>,
    /// How many links a ring may have besides one.
    steps: usize,
    /// For each number of links and each true candidate, those that reach it in no more. The last layer goes on.
    layers: Vec<[u64; TRUTHS]>,
}

impl<'a> Rings<'a> {
    /// The rings of one pass's cycles of up to `limit` nodes.
    pub fn new(screen: &'a Screen<'a>, pass: Pass, limit: usize) -> Rings<'a> {
        let link = |&pair: &[u16; 2]| {
            let [a, b] = pair.map(Id::from);
            let (own, other) = (screen.truths_around(a), screen.truths_around(b));
            let (from, false_end, mut to) =
                select_unpredictable(screen.truths[usize::from(own[0])] == a, (own[0], b, other), (other[0], a, own));
            if pass.weak() == Via::Houses {
                to[0] = from;
            }
            StrongLink { from: from.into(), false_end, to }
        };
        let links: Vec<StrongLink> = screen.graph.pairs(pass.strong()).iter().map(link).collect();
        let (steps, mut layers) = ((limit / 2).saturating_sub(1), Vec::with_capacity(8));
        layers.push(std::array::from_fn(|truth| 1 << truth));
        for before in 0..steps {
            layers.push(layers[before]);
            let [.., before, after] = &mut layers[..] else { break };
            for link in &links {
                link.to.iter().for_each(|&to| after[usize::from(to) % TRUTHS] |= before[link.from % TRUTHS]);
            }
            if after == before {
                break;
            }
        }
        Rings { screen, links, steps, layers }
    }

    fn within(&self, steps: usize) -> &[u64; TRUTHS] {
        &self.layers[steps.min(self.layers.len() - 1)]
    }

    /// How many links lead from one of these true candidates to another, if few enough.
    fn distance(&self, from: u64, to: usize) -> Option<usize> {
        self.layers.iter().position(|layer| layer[to] & from != 0)
    }

    /// Some candidates that include all those on useful cycles. Each comes with a length that no useful cycle through
    /// it is below, and the shortest come first.
    pub fn starts(&self) -> Vec<(Id, usize)> {
        let (graph, mut starts) = (self.screen.graph, Vec::new());
        for link in &self.links {
            let end = graph.candidate(link.false_end);
            let exposed = graph.board.places(end.digit) & graph.board.peers(end.cell);
            let others = !(1 << link.from);
            for truth in ones(self.within(self.steps)[link.from] & self.screen.truths_of[end.digit.index()] & others) {
                if !(exposed & graph.board.peers(graph.candidate(self.screen.truths[truth]).cell)).is_empty() {
                    let next = link.next();
                    if let (Some(out), Some(back)) = (self.distance(next, truth), self.distance(1 << truth, link.from))
                    {
                        self.add_rings(link, (next, out), (truth, back), &mut starts);
                    }
                }
            }
        }
        starts.sort_unstable();
        starts.dedup_by_key(|&mut (id, _)| id);
        starts.sort_unstable_by_key(|&(id, least)| (least, id));
        starts
    }

    /// Adds the candidates of the rings that go over a link to one of `next`, and from there by `truth` back again.
    /// `out` and `back` are the least lengths of those two stretches.
    fn add_rings(
        &self,
        link: &StrongLink,
        (next, out): (u64, usize),
        (truth, back): (usize, usize),
        starts: &mut Vec<(Id, usize)>,
    ) {
        if out + back > self.steps {
            return;
        }
        starts.extend([self.screen.truths[link.from], link.false_end].map(|id| (id, 2 * (1 + out + back))));
        let reaching = self.within(self.steps);
        for other in
            self.links.iter().filter(|it| reaching[link.from] >> it.from & reaching[it.from] >> link.from & 1 != 0)
        {
            let after = other.next();
            let over = |from: u64, to: usize| Some(self.distance(from, other.from)? + 1 + self.distance(after, to)?);
            let ways = [over(next, truth).map(|out| out + back), over(1 << truth, link.from).map(|back| out + back)];
            if let Some(steps) = ways.into_iter().flatten().min().filter(|&steps| steps <= self.steps) {
                starts.extend([self.screen.truths[other.from], other.false_end].map(|id| (id, 2 * (1 + steps))));
            }
        }
    }

    /// Some candidates that include all those on any cycle through this one.
    pub fn around(&self, start: Id) -> impl Iterator<Item = Id> {
        let (reaching, truths) = (self.within(self.steps), &self.screen.truths);
        let ring_of =
            |truth: usize| ones(reaching[truth]).fold(0u64, |ring, it| ring | (reaching[it] >> truth & 1) << it);
        let own = self.links.iter().filter(|link| link.false_end == start || truths[link.from] == start);
        let ring = own.fold(0, |ring, link| ring | ring_of(link.from));
        self.links
            .iter()
            .filter(move |link| ring >> link.from & 1 != 0)
            .flat_map(|link| [truths[link.from], link.false_end])
    }
}

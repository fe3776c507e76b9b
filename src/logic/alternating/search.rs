//! The one search for alternating chains.
//!
//! It goes breadth first from every claim at once. Each layer is a table with a row for each claim, and in it a bit for
//! each start that, being false, makes the claim true over just that many strong links. Where a start and its claim
//! both rule a candidate out, the chain between them is read back from the layers.

use super::links::{Id, Links};
use super::table::{BitTable, Block, Lists};
use crate::logic::{Bond, Candidate, Claim, Flow, GO_ON, Strong, count};
use fearless_simd::{Level, dispatch};
use std::ops::{BitAnd, BitOr, RangeInclusive};

/// Which chains a search is for.
pub(super) struct Plan {
    /// How many strong links they have.
    pub lengths: RangeInclusive<usize>,
    /// Whether a bond may give the strong link at this place in the chain, from 0. It must read the same backwards.
    pub allows: fn(usize, &Bond) -> bool,
    /// Whether a weak link may join two digits in one cell.
    pub across_digits: bool,
    /// Whether to visit loops whose ends rule nothing out, since a set on a loop may.
    pub all_loops: bool,
    /// How many of the shortest chains between two claims to try. They do the same, but may differ in shape.
    pub tries: usize,
}

impl Plan {
    pub const fn of_length(lengths: RangeInclusive<usize>) -> Plan {
        Plan { lengths, allows: |_, _| true, across_digits: false, all_loops: false, tries: 1 }
    }
}

/// Visits the chains whose ends rule something out, the shorter first.
pub(super) fn chains(links: &Links, plan: &Plan, visit: &mut dyn FnMut(&[Strong]) -> Flow) -> Flow {
    let size = links.claims.len();
    if size == 0 {
        return GO_ON;
    }
    let ((weak, useful), mut uses) = (relate(links, plan), BitTable::new(size, links.bonds.len()));
    for (bond, (_, part)) in links.bonds.iter().enumerate() {
        links.members[part.clone()].iter().for_each(|&id| uses.set(id, bond));
    }
    let mut search = Search { links, plan, weak: &weak, uses: &uses, layers: Vec::new(), trail: Vec::new(), tries: 0 };
    let mut seen = BitTable::new(size, size);
    for place in 0..*plan.lengths.end() {
        if !dispatch!(Level::new(), _ => search.add_layer(&mut seen)) {
            break;
        }
        for end in (0..size).filter(|_| plan.lengths.contains(&(place + 1))) {
            // Later starts give the same chains, read backwards.
            for part in 0..=end / Block::ROOM {
                let hits = search.layers[place].on.blocks[part * size + end] & useful.blocks[part * size + end];
                if hits.is_empty() {
                    continue;
                }
                for start in hits.iter().map(|bit| part * Block::ROOM + bit).take_while(|&start| start <= end) {
                    search.tries = plan.tries;
                    search.walk_back(start, end, place, visit)?;
                }
            }
        }
    }
    GO_ON
}

/// For each claim, those that cannot be true with it, and those that would make a chain to it worth reading.
fn relate(links: &Links, plan: &Plan) -> (Lists, BitTable) {
    let (board, size) = (links.board, links.claims.len());
    // The candidates, numbered.
    let (mut first, mut total) = ([0u16; 256], 0);
    for cell in board.candidates().cells().iter() {
        first[cell.index()] = total as u16;
        total += count(board.marks(cell).bits());
    }
    let number = |Candidate { cell, digit }| {
        usize::from(first[cell.index()]) + count(board.marks(cell).bits() & ((1 << digit.index()) - 1))
    };

    // For each claim, its own candidates and those that it rules out. For each candidate, the claims that rule it out.
    let (mut own, mut victims) = (Lists::with_room(size), Lists::with_room(size));
    let mut enemies = BitTable::new(total, size);
    for (id, &Claim { digit, cells }) in links.claims.iter().enumerate() {
        let mut seeing = board.places(digit);
        for cell in cells.iter() {
            own.push(number(Candidate { cell, digit }));
            seeing &= board.peers(cell);
        }
        let mut rule_out = |victim| {
            victims.push(victim);
            enemies.set(victim, id);
        };
        seeing.iter().for_each(|cell| rule_out(number(Candidate { cell, digit })));
        if plan.across_digits
            && let Some(cell) = cells.only()
        {
            board.candidates_in(cell).filter(|it| it.digit != digit).map(number).for_each(rule_out);
        }
        own.end_row();
        victims.end_row();
    }

    let weak = enemies.gather(&own, Block::ALL, Block::bitand);
    let mut useful = enemies.gather(&victims, Block::NONE, Block::bitor);
    if plan.all_loops {
        useful.blocks.iter_mut().zip(&weak.blocks).for_each(|(useful, weak)| *useful |= *weak);
    }
    (weak.lists(), useful)
}

/// One place in a chain: the claims that are false before its link, and those that are true after it.
struct Layer {
    off: BitTable,
    on: BitTable,
}

struct Search<'a> {
    links: &'a Links<'a>,
    plan: &'a Plan,
    weak: &'a Lists,
    /// For each claim, the bonds that have it.
    uses: &'a BitTable,
    layers: Vec<Layer>,
    /// The links of the chain that is being read, from its end, each as its bond and its two claims.
    trail: Vec<(usize, [Id; 2])>,
    tries: usize,
}

impl<'a> Search<'a> {
    /// The claims of a bond, if it may stand at this place in a chain.
    fn members(&self, bond: usize, place: usize) -> &'a [Id] {
        let (bond, part) = &self.links.bonds[bond];
        if (self.plan.allows)(place, bond) { &self.links.members[part.clone()] } else { &[] }
    }

    /// Follows one more weak and strong link, and says whether any start reaches a claim that it has not `seen` yet.
    #[inline(always)]
    fn add_layer(&mut self, seen: &mut BitTable) -> bool {
        let (size, place) = (self.links.claims.len(), self.layers.len());
        let off = match self.layers.last() {
            Some(layer) => layer.on.gather(self.weak, Block::NONE, Block::bitor),
            None => {
                let mut starts = BitTable::new(size, size);
                (0..size).for_each(|start| starts.set(start, start));
                starts
            }
        };
        let (mut on, mut news) = (BitTable::new(size, size), Block::NONE);
        for (on, off) in on.blocks.chunks_mut(size).zip(off.blocks.chunks(size)) {
            for members in (0..self.links.bonds.len()).map(|bond| self.members(bond, place)) {
                // A claim is true if another of its bond is false.
                let tally = |(one, two): (Block, Block), &id: &Id| (one | off[id], two | one & off[id]);
                let (one, two) = members.iter().fold((Block::NONE, Block::NONE), tally);
                members.iter().for_each(|&id| on[id] |= two | one & !off[id]);
            }
        }
        for (on, seen) in on.blocks.iter_mut().zip(&mut seen.blocks) {
            (*on, *seen) = (*on & !*seen, *on | *seen);
            news |= *on;
        }
        self.layers.push(Layer { off, on });
        !news.is_empty()
    }

    /// Reads back the chains from `start` whose link at this place ends in `end`.
    fn walk_back(&mut self, start: Id, end: Id, place: usize, visit: &mut dyn FnMut(&[Strong]) -> Flow) -> Flow {
        for bond in self.uses.columns(end) {
            for &from in self.members(bond, place).iter().filter(|&&from| from != end) {
                if !self.layers[place].off.get(from, start) {
                    continue;
                }
                self.trail.push((bond, [from, end]));
                if place > 0 {
                    for before in self.weak.row(from) {
                        if self.tries > 0 && self.layers[place - 1].on.get(before, start) {
                            self.walk_back(start, before, place - 1, visit)?;
                        }
                    }
                } else {
                    self.offer(visit)?;
                }
                self.trail.pop();
                if self.tries == 0 {
                    return GO_ON;
                }
            }
        }
        GO_ON
    }

    /// Hands on the trail, unless it meets a claim twice on its way: then a part of it is a shorter chain.
    fn offer(&mut self, visit: &mut dyn FnMut(&[Strong]) -> Flow) -> Flow {
        self.tries -= 1;
        let ids: Vec<Id> = self.trail.iter().rev().flat_map(|link| link.1).collect();
        if (1..ids.len()).any(|at| ids[usize::from(at + 1 == ids.len())..at].contains(&ids[at])) {
            return GO_ON;
        }
        let strong = |&(bond, ends): &(usize, [Id; 2])| Strong {
            ends: ends.map(|id| self.links.claims[id]),
            bond: self.links.bonds[bond].0,
        };
        visit(&self.trail.iter().rev().map(strong).collect::<Vec<_>>())
    }
}

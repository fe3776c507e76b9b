//! The one search for alternating chains.
//!
//! It goes breadth first from every claim at once. Each layer is a table with a row for each claim, and in it a bit for
//! each start that, being false, makes the claim true over just that many strong links. Where a start and its claim
//! both rule a candidate out, the chain between them is read back from the layers.

use super::links::{Id, Links};
use super::table::BitTable;
use crate::bits::ones;
use crate::logic::patterns::{Flow, GO_ON};
use crate::logic::sets::count;
use crate::logic::{Bond, Candidate, Claim, Strong};
use std::ops::RangeInclusive;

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
    let mut search = Search {
        links,
        plan,
        weak: &weak,
        uses: &uses,
        offs: Vec::new(),
        layers: Vec::new(),
        trail: Vec::new(),
        tries: 0,
    };
    let (mut off, mut seen) = (BitTable::new(size, size), BitTable::new(size, size));
    (0..size).for_each(|start| off.set(start, start));
    for length in 1..=*plan.lengths.end() {
        let mut on = search.follow_strong(&off, length - 1);
        if !on.keep_new(&mut seen) {
            break;
        }
        search.offs.push(off);
        search.layers.push(on);
        for end in (0..size).filter(|_| plan.lengths.contains(&length)) {
            // Later starts give the same chains, read backwards.
            for word in 0..=end / 64 {
                let hits = search.layers[length - 1].row(end)[word] & useful.row(end)[word];
                for start in ones(hits).map(|bit| 64 * word + bit).take_while(|&start| start <= end) {
                    search.tries = plan.tries;
                    search.walk_back(start, end, length - 1, visit)?;
                }
            }
        }
        if length == *plan.lengths.end() {
            break;
        }
        off = search.follow_weak(&search.layers[length - 1]);
    }
    GO_ON
}

/// For each claim, those that cannot be true with it, and those that would make a chain to it worth reading.
fn relate(links: &Links, plan: &Plan) -> (BitTable, BitTable) {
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

    // Each claim with each candidate that it rules out, and for each candidate the claims that rule it out.
    let (mut victims, mut enemies) = (Vec::with_capacity(6 * size), BitTable::new(total, size));
    for (id, &Claim { digit, cells }) in links.claims.iter().enumerate() {
        for cell in (board.common_peers(cells) & board.places(digit)).iter() {
            victims.push((id, number(Candidate { cell, digit })));
        }
        if let Some(cell) = cells.only().filter(|_| plan.across_digits) {
            victims.extend(board.candidates_in(cell).filter(|it| it.digit != digit).map(|it| (id, number(it))));
        }
    }
    victims.iter().for_each(|&(id, victim)| enemies.set(victim, id));

    let (mut weak, mut useful) = (BitTable::new(size, size), BitTable::new(size, size));
    victims.iter().for_each(|&(id, victim)| useful.add(id, enemies.row(victim)));
    for (id, &Claim { digit, cells }) in links.claims.iter().enumerate() {
        weak.row_mut(id).fill(u64::MAX);
        for cell in cells.iter() {
            let against = enemies.row(number(Candidate { cell, digit }));
            weak.row_mut(id).iter_mut().zip(against).for_each(|(word, against)| *word &= against);
        }
        if plan.all_loops {
            useful.add(id, weak.row(id));
        }
    }
    (weak, useful)
}

struct Search<'a> {
    links: &'a Links<'a>,
    plan: &'a Plan,
    weak: &'a BitTable,
    /// For each claim, the bonds that have it.
    uses: &'a BitTable,
    /// For each place in a chain, the claims that are false before its link, and those that are true after it.
    offs: Vec<BitTable>,
    layers: Vec<BitTable>,
    /// The links of the chain that is being read, from its end, each as its bond and its two claims.
    trail: Vec<(usize, [Id; 2])>,
    tries: usize,
}

impl<'a> Search<'a> {
    /// The claims of a bond, if it may stand at this place in a chain.
    #[inline]
    fn members(&self, bond: usize, place: usize) -> &'a [Id] {
        let (bond, part) = &self.links.bonds[bond];
        if (self.plan.allows)(place, bond) { &self.links.members[part.clone()] } else { &[] }
    }

    /// The claims that are true, for each start, because these are false.
    fn follow_strong(&self, off: &BitTable, place: usize) -> BitTable {
        let size = self.links.claims.len();
        let (mut on, mut passed) = (BitTable::new(size, size), BitTable::new(1, size));
        for members in (0..self.links.bonds.len()).map(|bond| self.members(bond, place)) {
            // A claim is true if one before it in the bond is false, or one after it.
            let mut pass = |ids: &mut dyn Iterator<Item = &Id>| {
                let Some(&first) = ids.next() else { return };
                passed.row_mut(0).copy_from_slice(off.row(first));
                for &id in ids {
                    on.add(id, passed.row(0));
                    passed.add(0, off.row(id));
                }
            };
            if let &[one, other] = members {
                on.add(one, off.row(other));
                on.add(other, off.row(one));
            } else {
                pass(&mut members.iter());
                pass(&mut members.iter().rev());
            }
        }
        on
    }

    /// The claims that are false, for each start, because these are true.
    fn follow_weak(&self, on: &BitTable) -> BitTable {
        let mut off = BitTable::new(self.links.claims.len(), self.links.claims.len());
        for from in (0..self.links.claims.len()).filter(|&from| !on.is_clear(from)) {
            self.weak.columns(from).for_each(|to| off.add(to, on.row(from)));
        }
        off
    }

    /// Reads back the chains from `start` whose link at this place ends in `end`.
    fn walk_back(&mut self, start: Id, end: Id, place: usize, visit: &mut dyn FnMut(&[Strong]) -> Flow) -> Flow {
        for bond in self.uses.columns(end) {
            for &from in self.members(bond, place).iter().filter(|&&from| from != end) {
                if !self.offs[place].get(from, start) {
                    continue;
                }
                self.trail.push((bond, [from, end]));
                if place > 0 {
                    for before in self.weak.columns(from) {
                        if self.tries > 0 && self.layers[place - 1].get(before, start) {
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

//! A board's candidates, numbered, and the groups that link them.

use super::{Board, Candidates, CellSet, Step};
use crate::bits::BitSet;
use crate::logic::{Candidate, CellId, HouseId, Link, Proof, Score, Technique, count};
use std::ops::Not;

/// A candidate's number. They count by cell and then by digit, which is the order of Explainer's scans.
pub(super) type Id = usize;

/// The statement that a candidate is on, or that it is off.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub(super) struct Literal(u16);

impl Literal {
    pub const fn from_index(index: usize) -> Literal {
        Literal(index as u16)
    }

    pub const fn on(id: Id) -> Literal {
        Literal::from_index(2 * id + 1)
    }

    pub const fn off(id: Id) -> Literal {
        Literal::from_index(2 * id)
    }

    pub const fn id(self) -> Id {
        self.index() / 2
    }

    pub const fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    /// Its place in a table with two entries for each candidate.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Literal;
    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}

/// A set of literals, by their indexes.
pub(super) type Literals = BitSet<{ (2 * 729usize).div_ceil(64) }>;

/// The candidates of a cell, or the places of a digit in a house.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Group(pub u16);

impl Group {
    pub const COUNT: usize = 81 + 27 * 9;

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The house, unless it is a cell's group.
    pub fn house(self) -> Option<HouseId> {
        self.index().checked_sub(81).map(|index| HouseId((index / 9) as u8))
    }

    pub fn link(self) -> Link {
        self.house().map_or(Link::Cell, Link::House)
    }
}

/// Which of a candidate's four groups give links.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Via {
    Cell,
    Houses,
    Both,
}

/// The items marked `true`. Writing them all and keeping some is faster than a branch that is seldom foreseen.
#[inline(always)]
pub(super) fn sift<T: Copy + Default>(items: impl ExactSizeIterator<Item = (T, bool)>) -> Vec<T> {
    let (mut kept, mut count) = (vec![T::default(); items.len()], 0);
    for (item, is_kept) in items {
        kept[count] = item;
        count += usize::from(is_kept);
    }
    kept.truncate(count);
    kept
}

pub struct Graph<'a> {
    pub(super) board: &'a Board,
    candidates: Vec<Candidate>,
    /// For each candidate: its cell, box, row and column.
    pub(super) groups: Vec<[Group; 4]>,
    members: Vec<[u16; 9]>,
    sizes: [u8; Group::COUNT],
    /// The members of each group of two. The cells' come first.
    pairs: Vec<[u16; 2]>,
    pairs_in_cells: usize,
    /// The candidates that are in one of them.
    pub(super) linked: Vec<Id>,
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a Board) -> Graph<'a> {
        let (mut candidates, mut groups) = (Vec::with_capacity(256), Vec::with_capacity(256));
        let (mut members, mut sizes) = (vec![[0; 9]; Group::COUNT], [0; Group::COUNT]);
        for cell in board.candidates().cells().iter() {
            let [block, row, column] = board.main_houses(cell).map(|house| 81 + 9 * u16::from(house.0));
            for candidate in board.candidates_in(cell) {
                let digit = candidate.digit.index() as u16;
                let its_groups = [cell.0.into(), block + digit, row + digit, column + digit].map(Group);
                for group in its_groups.map(Group::index) {
                    members[group][usize::from(sizes[group])] = candidates.len() as u16;
                    sizes[group] += 1;
                }
                candidates.push(candidate);
                groups.push(its_groups);
            }
        }
        let pairs = sift(members.iter().zip(sizes).map(|(&[first, second, ..], size)| ([first, second], size == 2)));
        let pairs_in_cells = sizes[..81].iter().filter(|&&size| size == 2).count();
        let is_linked = |groups: &[Group; 4]| groups.iter().fold(false, |any, group| any | (sizes[group.index()] == 2));
        let linked = sift(groups.iter().map(is_linked).enumerate());
        Graph { board, candidates, groups, members, sizes, pairs, pairs_in_cells, linked }
    }

    /// The strong links that hold before anything is off.
    pub(super) fn pairs(&self, via: Via) -> &[[u16; 2]] {
        match via {
            Via::Cell => &self.pairs[..self.pairs_in_cells],
            Via::Houses => &self.pairs[self.pairs_in_cells..],
            Via::Both => &self.pairs,
        }
    }

    /// How many candidates there are.
    pub(super) fn len(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn candidate(&self, id: Id) -> Candidate {
        self.candidates[id]
    }

    /// The candidates that some literals have off.
    pub(super) fn off(&self, literals: Literals) -> Candidates {
        (literals & BitSet([u64::MAX / 3; _])).iter().map(|index| self.candidates[index / 2]).collect()
    }

    /// The number of one of the board's candidates.
    pub(super) fn id(&self, Candidate { cell, digit }: Candidate) -> Id {
        let lower = self.board.marks(cell).bits() & ((1 << digit.index()) - 1);
        usize::from(self.members[cell.index()][0]) + count(lower)
    }

    /// Those of a candidate's groups that give links.
    pub(super) fn groups(&self, id: Id, via: Via) -> &[Group] {
        match via {
            Via::Cell => &self.groups[id][..1],
            Via::Houses => &self.groups[id][1..],
            Via::Both => &self.groups[id],
        }
    }

    pub(super) fn size(&self, group: Group) -> usize {
        self.sizes[group.index()].into()
    }

    /// A group's members, ascending.
    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Id> + Clone {
        self.members[group.index()][..self.size(group)].iter().map(|&id| id.into())
    }

    /// The candidates that this one turns off by being on, in Explainer's order. Some come twice.
    pub(super) fn rivals(&self, id: Id, via: Via) -> impl Iterator<Item = Id> {
        self.groups(id, via).iter().flat_map(|&group| self.members(group)).filter(move |&other| other != id)
    }

    /// The candidates that this one turns on by being off, in Explainer's order. Some come twice.
    pub(super) fn partners(&self, id: Id, via: Via) -> impl Iterator<Item = Id> {
        self.groups(id, via).iter().filter(|&&group| self.size(group) == 2).map(move |&group| self.other(group, id))
    }

    /// In a group of two, the member that is not this one.
    pub(super) fn other(&self, group: Group, id: Id) -> Id {
        let [first, second, ..] = self.members[group.index()].map(Id::from);
        std::hint::select_unpredictable(first == id, second, first)
    }

    /// The first group by which one statement gives the next.
    pub(super) fn group_between(&self, from: Literal, to: Literal, via: Via) -> Option<Group> {
        let links = |group: &Group| self.groups[to.id()].contains(group) && (from.is_on() || self.size(*group) == 2);
        self.groups(from.id(), via).iter().copied().find(links)
    }

    /// The candidates that would belong to these groups, whether or not they are still on the board.
    pub(super) fn span(&self, groups: impl Iterator<Item = Group>) -> Candidates {
        let (mut cells, mut places) = (CellSet::EMPTY, [CellSet::EMPTY; 9]);
        groups.for_each(|group| match group.house() {
            Some(house) => places[group.index() % 9] |= self.board.house(house),
            None => cells |= CellId(group.0 as u8),
        });
        Candidates::by_digit(|digit| places[digit.index()] | cells)
    }

    /// The step that makes a conclusion true.
    pub(super) fn concluding(&self, conclusion: Literal, technique: Technique, score: Score) -> Step {
        let candidate = self.candidate(conclusion.id());
        let (place, remove) = if conclusion.is_on() { (Some(candidate), None) } else { (None, Some(candidate)) };
        Step { technique, score, place, remove: remove.into_iter().collect(), proof: Proof::Omitted }
    }
}

//! The strong links of a board.

use crate::logic::{Board, Bond, CellSet, Claim, Subset, count};
use crate::{Digit, DigitSet};
use std::ops::Range;

/// A search takes memory by the square of the number of its claims. A 9x9 board has a few hundred sets.
const MOST_SETS: usize = 1000;

/// A claim's place in [`Links::claims`].
pub(super) type Id = usize;

/// Strong links, gathered by their bond: if one claim of a bond is false, all its others are true.
pub(super) struct Links<'a> {
    pub board: &'a Board<'a>,
    /// The digits whose links in houses are wanted.
    digits: DigitSet,
    pub claims: Vec<Claim>,
    /// Each with its part of `members`.
    pub bonds: Vec<(Bond, Range<usize>)>,
    pub members: Vec<Id>,
    /// To find a claim again: for each cell, the last claim that starts there, and for each claim the one before it.
    latest: [Option<u16>; 256],
    earlier: Vec<Option<u16>>,
}

impl<'a> Links<'a> {
    pub fn none(board: &'a Board<'a>) -> Links<'a> {
        Links::of_digits(board, board.digits())
    }

    /// None yet, and in houses only those of these digits. A chain of one digit is new only if that digit has changed.
    pub fn of_digits(board: &'a Board<'a>, digits: DigitSet) -> Links<'a> {
        let digits = digits & board.digits();
        let (claims, bonds, members) = (Vec::with_capacity(128), Vec::with_capacity(64), Vec::with_capacity(128));
        Links { board, digits, claims, bonds, members, latest: [None; 256], earlier: Vec::with_capacity(128) }
    }

    /// Adds those inside these cells, each of which must have two candidates.
    pub fn in_cells(mut self, cells: CellSet) -> Links<'a> {
        for cell in cells.iter() {
            self.add(Bond::Cell, self.board.marks(cell).iter().map(|digit| Claim { digit, cells: cell.into() }));
        }
        self
    }

    /// Adds those between the two places of a digit in one of the houses that have a bit here.
    pub fn in_houses(mut self, houses: u64) -> Links<'a> {
        let (board, digits) = (self.board, self.digits);
        for house in board.houses().filter(|house| houses >> house.index() & 1 != 0) {
            for digit in digits.iter().filter(|digit| count(board.positions(house)[digit.index()]) == 2) {
                let places = board.places_in(house, digit).iter();
                self.add(Bond::House(house), places.map(|cell| Claim { digit, cells: cell.into() }));
            }
        }
        self
    }

    /// Adds those of these houses in which a digit's places fall into two groups, each inside another house.
    pub fn grouped(mut self, houses: u64) -> Links<'a> {
        let board = self.board;
        for house in board.houses().filter(|house| houses >> house.index() & 1 != 0) {
            let parts = &board.crossed_parts[house.index()];
            let is_group =
                |places: u16| count(places) == 1 || places != 0 && parts.iter().any(|part| places & !part == 0);
            for digit in self.digits.iter().filter(|digit| count(board.positions(house)[digit.index()]) > 2) {
                let (places, mut done) = (board.positions(house)[digit.index()], Vec::new());
                for group in parts.iter().map(|part| places & part) {
                    if count(group) > 1 && is_group(places ^ group) && !done.contains(&group) {
                        done.extend([group, places ^ group]);
                        let claims = [group, places ^ group].map(|it| Claim { digit, cells: board.at(house, it) });
                        self.add(Bond::House(house), claims.into_iter());
                    }
                }
            }
        }
        self
    }

    /// Adds those inside the almost locked sets of two cells up to `largest`, the smaller first.
    pub fn in_sets(mut self, largest: usize) -> Links<'a> {
        let (board, mut by_size, mut parts) = (self.board, vec![Vec::new(); largest + 1], Vec::new());
        for house in board.houses() {
            let largest = largest.min(board.blanks_in(house).saturating_sub(1));
            parts_of(&board.marks_along(house)[..board.side()], largest, &mut parts);
            for &[positions, digits] in
                parts.iter().filter(|it| (count(it[0]) > 1) & (count(it[1]) == count(it[0]) + 1))
            {
                // Cells that share several houses are one set, which belongs to the first. A row or column is that.
                let cells = board.at(house, positions);
                if house.index() < 2 * board.side() || board.shared_houses(cells).min() == Some(house) {
                    by_size[count(positions)].push(Subset { house, cells, digits: DigitSet::from_bits(digits) });
                }
            }
        }
        for &set in by_size.iter().flatten().take(MOST_SETS) {
            let claim = |digit: Digit| Claim { digit, cells: board.places(digit) & set.cells };
            // A claim that rules nothing out is on no chain.
            let has_victims =
                |it: &Claim| !it.cells.has_several() || board.common_peers(it.cells).meets(board.places(it.digit));
            self.add(Bond::Set(set), set.digits.iter().map(claim).filter(has_victims));
        }
        self
    }

    fn add(&mut self, bond: Bond, claims: impl Iterator<Item = Claim>) {
        let start = self.members.len();
        for claim in claims {
            let id = self.id_of(claim);
            self.members.push(id);
        }
        self.bonds.push((bond, start..self.members.len()));
    }

    /// Adds the claim unless it is known.
    fn id_of(&mut self, claim: Claim) -> Id {
        let latest = &mut self.latest[claim.cells.first().map_or(0, |cell| cell.index())];
        let mut alike = std::iter::successors(*latest, |&id| self.earlier[usize::from(id)]).map(Id::from);
        alike.find(|&id| self.claims[id] == claim).unwrap_or_else(|| {
            self.earlier.push(latest.replace(self.claims.len() as u16));
            self.claims.push(claim);
            self.claims.len() - 1
        })
    }
}

/// Lists as (positions, digits) the parts of a house that have up to `largest` cells, and up to one digit more.
fn parts_of(marks: &[u16], largest: usize, parts: &mut Vec<[u16; 2]>) {
    parts.clear();
    parts.push([0, 0]);
    for (position, &own) in marks.iter().enumerate().filter(|&(_, &own)| (2..=largest + 1).contains(&count(own))) {
        // Writing each part and keeping only some is faster than a branch that is seldom foreseen.
        let (known, mut end) = (parts.len(), parts.len());
        parts.resize(2 * known, [0, 0]);
        for at in 0..known {
            let [positions, digits] = [parts[at][0] | 1 << position, parts[at][1] | own];
            parts[end] = [positions, digits];
            end += usize::from((count(positions) <= largest) & (count(digits) <= largest + 1));
        }
        parts.truncate(end);
    }
}

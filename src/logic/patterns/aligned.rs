//! Aligned pair and triple exclusion. List the ways to fill two or three cells. A way fails if it repeats a digit in
//! a unit, or uses every candidate of an *excluder*: a cell that sees them all. A candidate goes if all its ways fail.
//!
//! ```text
//! 134  256  . | 12  .  15
//! .    .    . | .   .  .      1 with 2, 5 or 6 in the first two cells would empty another, so the first is not 1.
//! .    16   . | .   .  .
//! ```

use super::{Board, Flow, GO_ON, Scope, Visit, offer};
use crate::logic::{Aligned, Candidate, Candidates, CellSet, FailedWay, Failure, Proof, Technique};
use crate::{Cell, Digit, DigitSet};

pub(in crate::logic) fn pairs(board: &Board, _: Scope, visit: Visit) -> Flow {
    let excluders = board.cells_by_size()[1];
    let mut suspects = suspect_pairs(board, excluders);
    suspects.sort_unstable_by_key(|&[first, second]| (second, first));
    suspects.into_iter().try_for_each(|cells| examine(board, Technique::AlignedPair, &cells, excluders, visit))
}

/// The pairs in which some candidate of one cell, through the excluders that it forces, leaves the other nothing.
fn suspect_pairs(board: &Board, excluders: CellSet) -> Vec<[Cell; 2]> {
    let (mut suspects, blanks) = (Vec::new(), board.candidates().cells());
    for digit in Digit::all() {
        let forced = excluders & board.places(digit);
        let (_, seeing_two) = forced
            .iter()
            .map(CellSet::peers)
            .fold((CellSet::EMPTY, CellSet::EMPTY), |(one, two), peers| (one | peers, two | one & peers));
        for cell in (seeing_two & board.places(digit)).iter() {
            let mut barred = [CellSet::EMPTY; 9];
            barred[digit.index()] = CellSet::peers(cell);
            for excluder in (forced & CellSet::peers(cell)).iter() {
                (board.marks(excluder) - digit)
                    .iter()
                    .for_each(|other| barred[other.index()] |= CellSet::peers(excluder));
            }
            let alive: CellSet = Digit::all().map(|digit| board.places(digit) - barred[digit.index()]).collect();
            suspects.extend((blanks - alive - cell).iter().map(|other| [cell.min(other), cell.max(other)]));
        }
    }
    suspects
}

pub(in crate::logic) fn triples(board: &Board, _: Scope, visit: Visit) -> Flow {
    let [_, two, three, more] = board.cells_by_size();
    let (excluders, blanks) = (two | three, two | three | more);
    for second in blanks.iter() {
        for first in blanks.before(second).iter() {
            let common = excluders & CellSet::peers(first) & CellSet::peers(second);
            if !common.has_several() {
                continue;
            }
            let (_, seeing_two) = common
                .iter()
                .map(CellSet::peers)
                .fold((CellSet::EMPTY, CellSet::EMPTY), |(one, two), peers| (one | peers, two | one & peers));
            let thirds = (excluders & seeing_two) - first - second;
            for third in thirds.around(first).chain((thirds - CellSet::peers(first)).around(second)) {
                let cells = [first, second, third];
                if may_exclude(board, cells, common & CellSet::peers(third)) {
                    examine(board, Technique::AlignedTriple, &cells, excluders, visit)?;
                }
            }
        }
    }
    GO_ON
}

/// A cell can take a digit that neither an excluder nor another of the three holds, whatever the other two do. If
/// two cells can, then no candidate of any of the three is excluded, unless an easier technique would show it.
#[inline]
fn may_exclude(board: &Board, cells: [Cell; 3], excluders: CellSet) -> bool {
    let watched = excluders.iter().fold(DigitSet::EMPTY, |all, cell| all | board.marks(cell));
    let [a, b, c] = cells.map(|cell| board.marks(cell) - watched);
    [a - b - c, b - a - c, c - a - b].iter().filter(|own| !own.is_empty()).count() < 2
}

fn examine(board: &Board, technique: Technique, cells: &[Cell], excluders: CellSet, visit: Visit) -> Flow {
    let base: CellSet = cells.iter().copied().collect();
    let excluders = excluders & base.common_peers();
    if !excluders.has_several() {
        return GO_ON;
    }
    let failure = |digits: &[Digit]| {
        let mut pairs = (1..cells.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        let repeat = pairs.find(|&(i, j)| digits[i] == digits[j] && CellSet::peers(cells[i]).contains(cells[j]));
        let used: DigitSet = digits.iter().copied().collect();
        let emptied = || excluders.iter().find(|&cell| (board.marks(cell) - used).is_empty());
        repeat.map(|(i, j)| Failure::Repeats([cells[i], cells[j]])).or_else(|| emptied().map(Failure::Empties))
    };
    let mut possible = Candidates::NONE;
    each_way(board, cells, &mut Vec::new(), &mut |digits| {
        if failure(digits).is_none() {
            cells.iter().zip(digits).for_each(|(&cell, &digit)| possible.insert(Candidate { cell, digit }));
        }
    });
    let remove = board.candidates().within(base, DigitSet::ALL) - possible;
    offer(visit, technique, remove, || {
        let mut ways = Vec::new();
        each_way(board, cells, &mut Vec::new(), &mut |digits| {
            if cells.iter().zip(digits).any(|(&cell, &digit)| remove.places(digit).contains(cell)) {
                ways.extend(failure(digits).map(|failure| FailedWay { digits: digits.to_vec(), failure }));
            }
        });
        Proof::Aligned(Aligned { cells: cells.to_vec(), ways })
    })
}

fn each_way(board: &Board, cells: &[Cell], digits: &mut Vec<Digit>, visit: &mut impl FnMut(&[Digit])) {
    let Some(&cell) = cells.get(digits.len()) else { return visit(digits) };
    for digit in board.marks(cell).iter() {
        digits.push(digit);
        each_way(board, cells, digits, visit);
        digits.pop();
    }
}

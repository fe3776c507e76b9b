//! Aligned pair and triple exclusion. List the ways to fill two or three cells. A way fails if it repeats a digit in
//! a house, or uses every candidate of an *excluder*: a cell that sees them all. A candidate goes if all its ways fail.
//!
//! ```text
//! 134  256  . | 12  .  15
//! .    .    . | .   .  .      1 with 2, 5 or 6 in the first two cells would empty another, so the first is not 1.
//! .    16   . | .   .  .
//! ```

use super::offer;
use crate::logic::{Aligned, Candidate, CellId, Classic, Failure, Flow, GO_ON, Proof, Scope, Technique};
use crate::{Digit, DigitSet};

// Only Explainer's ladder has this technique. On the modern one, almost locked sets do its work.
type Board<'a> = crate::logic::Board<'a, Classic>;
type Visit<'a> = super::Visit<'a, Classic>;
type CellSet = crate::logic::CellSet<Classic>;
type Candidates = crate::logic::Candidates<Classic>;

pub fn pairs(board: &Board, _: Scope, visit: Visit) -> Flow {
    let (excluders, blanks) = (board.cells_by_size()[1], board.candidates().cells());
    let mut suspects = Vec::new();
    for digit in Digit::classic() {
        // With only one excluder to force, a candidate could do no more than a naked pair or a wing does.
        let forced = excluders & board.places(digit);
        for cell in (seeing_two(board, forced) & board.places(digit)).iter() {
            let mut left = *board.candidates();
            left.remove(board.peers(cell), digit);
            for excluder in (forced & board.peers(cell)).iter() {
                (board.marks(excluder) - digit).iter().for_each(|other| left.remove(board.peers(excluder), other));
            }
            suspects.extend((blanks - left.cells()).iter().map(|other| [cell.min(other), cell.max(other)]));
        }
    }
    suspects.sort_unstable_by_key(|&[first, second]| (second, first));
    suspects.into_iter().try_for_each(|cells| examine(board, Technique::AlignedPair, &cells, excluders, visit))
}

pub fn triples(board: &Board, _: Scope, visit: Visit) -> Flow {
    let [_, two, three, more] = board.cells_by_size();
    let (excluders, blanks) = (two | three, two | three | more);
    let mut suspects = Vec::new();
    for cell in blanks.iter() {
        let near = excluders & board.peers(cell);
        let partners = (seeing_two(board, near) & blanks) - cell;
        for digit in board.marks(cell).iter() {
            let assumed = Assumption::new(board, Candidate { cell, digit }, near & (two | board.places(digit)));
            for second in (assumed.cornered() & partners).iter() {
                for third in assumed.emptied_with(second, partners - second).iter() {
                    suspects.extend(as_explainer_meets(board, [cell, second, third], excluders));
                }
            }
        }
    }
    suspects.sort_unstable();
    suspects.dedup();
    suspects.into_iter().try_for_each(|(_, cells)| examine(board, Technique::AlignedTriple, &cells, excluders, visit))
}

/// The cells that are in two or more of these sets.
fn in_several(sets: impl Iterator<Item = CellSet>) -> CellSet {
    sets.fold((CellSet::EMPTY, CellSet::EMPTY), |(one, two), set| (one | set, two | one & set)).1
}

/// The cells that see two or more of these.
fn seeing_two(board: &Board, cells: CellSet) -> CellSet {
    in_several(cells.iter().map(|cell| board.peers(cell)))
}

/// When Explainer first meets a triple, and in which order it has the cells. It extends each pair by the excluders
/// that see one of the two, so some triples it never meets.
fn as_explainer_meets(
    board: &Board,
    [a, b, c]: [CellId; 3],
    excluders: CellSet,
) -> Option<((CellId, CellId, usize), [CellId; 3])> {
    let meet = |[a, b, third]: [CellId; 3]| {
        let (first, second) = (a.min(b), a.max(b));
        let turn =
            board.around(first, excluders).chain(board.around(second, excluders)).position(|cell| cell == third)?;
        Some(((second, first, turn), [first, second, third]))
    };
    [[a, b, c], [a, c, b], [b, c, a]].into_iter().filter_map(meet).min()
}

/// One candidate taken as true, to find the two other cells that could not then be filled.
struct Assumption<'a> {
    board: &'a Board<'a>,
    digit: Digit,
    left: Candidates,
    /// The candidate's excluders that two more digits could empty.
    excluders: CellSet,
}

impl<'a> Assumption<'a> {
    fn new(board: &'a Board<'a>, Candidate { cell, digit }: Candidate, excluders: CellSet) -> Assumption<'a> {
        let mut left = *board.candidates();
        left.remove(board.peers(cell), digit);
        Assumption { board, digit, left, excluders }
    }

    /// At least one of any two such cells is among these: each of its digits is in an excluder that it sees, or all
    /// but one are forced into them.
    fn cornered(&self) -> CellSet {
        let (mut unwatched, mut unforced) = (self.left, self.left);
        for excluder in self.excluders.iter() {
            let (rest, peers) = (self.board.marks(excluder) - self.digit, self.board.peers(excluder));
            let (Some(low), Some(high)) = (rest.first(), rest.iter().last()) else { continue };
            unwatched.remove(peers, low);
            unwatched.remove(peers, high);
            unforced.remove(if low == high { peers } else { CellSet::EMPTY }, low);
        }
        CellSet::everywhere() - (unwatched.cells() & in_several(Digit::classic().map(|digit| unforced.places(digit))))
    }

    /// Those of the cells that are left with nothing, whatever the second cell takes.
    fn emptied_with(&self, second: CellId, mut cells: CellSet) -> CellSet {
        for digit in self.board.marks(second).iter().filter(|&digit| self.left.places(digit).contains(second)) {
            let (mut left, mut doomed) = (self.left, CellSet::EMPTY);
            left.remove(self.board.peers(second), digit);
            for excluder in (self.excluders & self.board.peers(second)).iter() {
                let (rest, peers) = (self.board.marks(excluder) - self.digit - digit, self.board.peers(excluder));
                match rest.first() {
                    Some(low) => left.remove(if (rest - low).is_empty() { peers } else { CellSet::EMPTY }, low),
                    None => doomed |= peers,
                }
            }
            cells -= left.cells() - doomed;
            if cells.is_empty() {
                break;
            }
        }
        cells
    }
}

fn examine(board: &Board, technique: Technique, cells: &[CellId], excluders: CellSet, visit: Visit) -> Flow {
    let base: CellSet = cells.iter().copied().collect();
    let excluders = excluders & board.common_peers(base);
    if !excluders.has_several() {
        return GO_ON;
    }
    let failure = |digits: &[Digit]| {
        let mut pairs = (1..cells.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        let repeat = pairs.find(|&(i, j)| digits[i] == digits[j] && board.peers(cells[i]).contains(cells[j]));
        let used: DigitSet = digits.iter().copied().collect();
        let emptied = || excluders.iter().find(|&cell| (board.marks(cell) - used).is_empty());
        repeat.map(|(i, j)| Failure::Repeats([cells[i], cells[j]])).or_else(|| emptied().map(Failure::Empties))
    };
    let mut ways: Vec<Vec<Digit>> = vec![Vec::new()];
    for &cell in cells {
        ways =
            ways.iter().flat_map(|way| board.marks(cell).iter().map(|digit| [&way[..], &[digit]].concat())).collect();
    }
    let used = |way: &[Digit]| cells.iter().zip(way).map(|(&cell, &digit)| Candidate { cell, digit }).collect();
    let mut remove = board.candidates().within(base, DigitSet::CLASSIC);
    ways.iter().filter(|way| failure(way).is_none()).for_each(|way| remove -= used(way));
    offer(visit, technique, remove, || {
        let ways = ways.into_iter().filter(|way| !(remove & used(way)).is_empty());
        let ways = ways.filter_map(|way| failure(&way).map(|failure| (way, failure))).collect();
        Proof::Aligned(Aligned { cells: cells.to_vec(), ways })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::patterns::{Scan, find};
    use crate::logic::tests::{classic_board, positions};

    fn every_pair(board: &Board) -> impl Iterator<Item = [CellId; 2]> {
        let blanks = board.candidates().cells().iter();
        blanks.clone().flat_map(move |second| {
            blanks.clone().filter(move |&first| first < second).map(move |first| [first, second])
        })
    }

    fn plain_pairs(board: &Board, _: Scope, visit: Visit) -> Flow {
        every_pair(board)
            .try_for_each(|cells| examine(board, Technique::AlignedPair, &cells, board.cells_by_size()[1], visit))
    }

    fn plain_triples(board: &Board, _: Scope, visit: Visit) -> Flow {
        let excluders = board.cells_by_size()[1] | board.cells_by_size()[2];
        every_pair(board).try_for_each(|[a, b]| {
            let thirds = excluders - a - b;
            let mut thirds = board.around(a, thirds).chain(board.around(b, thirds));
            thirds.try_for_each(|c| examine(board, Technique::AlignedTriple, &[a, b, c], excluders, visit))
        })
    }

    #[test]
    fn the_first_exclusion_is_the_one_that_trying_every_pair_or_triple_finds() {
        let searches: [(Scan<Classic>, Scan<Classic>, u8); 2] =
            [(pairs, plain_pairs, 62), (triples, plain_triples, 75)];
        for (fast, plain, tenths) in searches {
            let boards = positions(tenths, 16).into_iter().map(|marks| classic_board(&marks));
            let steps =
                boards.take(60).map(|board| [fast, plain].map(|scan| find(scan, &board, Scope::EVERYTHING, &|_| true)));
            assert!(
                steps.inspect(|[fast, plain]| assert_eq!(fast, plain)).filter(|[step, _]| step.is_some()).count() > 1
            );
        }
    }
}

//! Naked pairs, triples and quads. If n cells of a house hold only n digits between them, they use those digits up,
//! and no other cell of the house can have one.
//!
//! ```text
//! 57  .  57 | 257  .  . | 178  .  .     The pair takes 5 and 7 from 257, and 7 from 178.
//! ```

use super::{offer, subsets};
use crate::DigitSet;
use crate::logic::{Board, Flow, Proof, Scope, Size, Subset, Technique, Visit};

pub fn of_size<S: Size, const N: usize>(board: &Board<S>, scope: Scope, visit: Visit<S>) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][N - 2];
    // With fewer empty cells, the others form a smaller hidden set that removes the same.
    board.scan(scope.houses).filter(|&house| board.blanks_in(house) >= scope.least(2 * N)).try_for_each(|house| {
        subsets::closed(&board.marks_along(house), N, |positions, digits| {
            let (cells, digits) = (board.at(house, positions), DigitSet::from_bits(digits));
            let remove = board.candidates().within(board.house(house) - cells, digits);
            offer(visit, technique, remove, || Proof::NakedSet(Subset { house, cells: cells.resize(), digits }))
        })
    })
}

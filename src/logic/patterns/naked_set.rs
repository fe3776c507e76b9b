//! Naked pairs, triples and quads. If n cells of a unit hold only n digits between them, they use those digits up,
//! and no other cell of the unit can have one.
//!
//! ```text
//! 57  .  57 | 257  .  . | 178  .  .     The pair takes 5 and 7 from 257, and 7 from 178.
//! ```

use super::{Board, Flow, Scope, Visit, offer, subsets};
use crate::DigitSet;
use crate::logic::{CellSet, Proof, Subset, Technique};

pub(in crate::logic) fn of_size<const N: usize>(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][N - 2];
    // With fewer empty cells, the others form a smaller hidden set that removes the same.
    scope.units().filter(|&unit| board.blanks_in(unit) >= 2 * N).try_for_each(|unit| {
        subsets::closed(&board.marks_along(unit), N, |positions, digits| {
            let set = Subset { unit, cells: CellSet::at(unit, positions), digits: DigitSet::from_bits(digits) };
            let remove = board.candidates().within(CellSet::from(unit) - set.cells, set.digits);
            offer(visit, technique, remove, || Proof::NakedSet(set))
        })
    })
}

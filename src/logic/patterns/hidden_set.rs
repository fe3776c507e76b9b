//! Hidden pairs, triples and quads. If n digits have only n places in a unit between them, they fill those cells,
//! and no other digit can be there.
//!
//! ```text
//! 1257  .  357 | 12  23  . | 134  14  .     Only two cells have 5 and 7, so they lose 1, 2 and 3.
//! ```
//!
//! The direct forms place a hidden single that the removals would expose in that unit, and keep no removal.

use super::single::only;
use super::{Board, Flow, GO_ON, Scope, Visit, offer, subsets};
use crate::DigitSet;
use crate::logic::{CellSet, Proof, Step, Subset, Technique};

pub(in crate::logic) fn of_size<const N: usize>(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][N - 2];
    // With fewer empty cells, the others form a naked set that is no larger and removes the same.
    sets(board, scope, N, 2 * N + 1, |set| {
        offer(visit, technique, board.candidates().within(set.cells, !set.digits), || Proof::HiddenSet(set))
    })
}

pub(in crate::logic) fn direct<const N: usize>(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][N - 2];
    sets(board, scope, N, N + 1, |set| {
        let exposed = (!set.digits).iter().find_map(|digit| {
            let places = board.places(digit) & set.unit;
            let (cell, ruled_out) = (only(places - set.cells)?, places & set.cells);
            (!ruled_out.is_empty()).then_some((cell, digit, ruled_out))
        });
        let Some((cell, digit, ruled_out)) = exposed else { return GO_ON };
        visit(Step::placing(technique, cell, digit, Proof::DirectHiddenSet { set, ruled_out }))
    })
}

#[inline]
fn sets(board: &Board, scope: Scope, size: usize, least_blanks: usize, mut visit: impl FnMut(Subset) -> Flow) -> Flow {
    scope.units().filter(|&unit| board.blanks_in(unit) >= least_blanks).try_for_each(|unit| {
        subsets::closed(board.positions(unit), size, |digits, positions| {
            visit(Subset { unit, cells: CellSet::at(unit, positions), digits: DigitSet::from_bits(digits) })
        })
    })
}

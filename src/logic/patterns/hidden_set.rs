//! Hidden pairs, triples and quads. If n digits have only n places in a house between them, they fill those cells,
//! and no other digit can be there.
//!
//! ```text
//! 1257  .  357 | 12  23  . | 134  14  .     Only two cells have 5 and 7, so they lose 1, 2 and 3.
//! ```
//!
//! The direct forms place a hidden single that the removals would expose in that house, and keep no removal.

use super::{offer, subsets};
use crate::DigitSet;
use crate::logic::{Board, Flow, GO_ON, Proof, Scope, Size, Step, Subset, Technique, Visit};

pub fn of_size<S: Size, const N: usize>(board: &Board<S>, scope: Scope, visit: Visit<S>) -> Flow {
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][N - 2];
    // With fewer empty cells, the others form a naked set that is no larger and removes the same.
    sets(board, scope, N, scope.least(2 * N + 1), |set| {
        offer(visit, technique, board.all_but(set.cells.resize(), set.digits), || Proof::HiddenSet(set))
    })
}

pub fn direct<S: Size, const N: usize>(board: &Board<S>, scope: Scope, visit: Visit<S>) -> Flow {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][N - 2];
    sets(board, scope, N, N + 1, |set| {
        let exposed = (board.digits() - set.digits).iter().find_map(|digit| {
            let (places, filled) = (board.places_in(set.house, digit), set.cells.resize());
            let (cell, ruled_out) = ((places - filled).only()?, places & filled);
            (!ruled_out.is_empty()).then_some((cell, digit, ruled_out.resize()))
        });
        let Some((cell, digit, ruled_out)) = exposed else { return GO_ON };
        visit(Step::placing(technique, cell, digit, Proof::DirectHiddenSet { set, ruled_out }))
    })
}

#[inline]
fn sets<S: Size>(
    board: &Board<S>,
    scope: Scope,
    size: usize,
    least_blanks: usize,
    mut visit: impl FnMut(Subset) -> Flow,
) -> Flow {
    board.scan(scope.houses).filter(|&house| board.blanks_in(house) >= least_blanks).try_for_each(|house| {
        subsets::closed(board.positions(house), size, |digits, positions| {
            visit(Subset { house, cells: board.at(house, positions).resize(), digits: DigitSet::from_bits(digits) })
        })
    })
}

//! XY-wings and XYZ-wings. A pivot that holds x or y sees a wing that holds x or z, and one that holds y or z.
//! Whichever the pivot takes, a wing is left with z. So z leaves the cells that see both wings.
//!
//! ```text
//! xy .  .  | .  xz .
//! .  .  .  | .  .  .      *: cannot be z
//! .  yz .  | *  *  *
//! ```
//!
//! In an XYZ-wing the pivot may be z as well, so z leaves only the cells that see all three.

use crate::DigitSet;
use crate::logic::{Board, CellSet, Flow, GO_ON, Proof, Scope, Size, Step, Technique, Visit};

/// The wings whose pivot has `N` candidates.
pub fn with_pivot_of<S: Size, const N: usize>(board: &Board<S>, scope: Scope, visit: Visit<S>) -> Flow {
    let technique = [Technique::XyWing, Technique::XyzWing][N - 2];
    let by_size = board.cells_by_size();
    for pivot in by_size[N - 1].iter() {
        // A new wing has a cell that has changed, and the pivot shares a house or a distinct constraint with it.
        if board.groups.is_empty() && !board.houses_of(pivot).any(|house| scope.has(house)) {
            continue;
        }
        let held = board.marks(pivot);
        // A wing shares exactly one digit with a pivot of two, and both its digits with a pivot of three.
        let (any, two) = held.iter().fold((CellSet::<S>::EMPTY, CellSet::<S>::EMPTY), |(any, two), digit| {
            (any | board.places(digit), two | any & board.places(digit))
        });
        let wings = by_size[1] & board.peers(pivot) & if N == 2 { any - two } else { two };
        if !wings.has_several() {
            continue;
        }
        let in_reach = if N == 2 { CellSet::everywhere() } else { board.peers(pivot) };
        for first in board.around(pivot, wings) {
            let own = board.marks(first);
            // The second wing has the pivot's digit that the first lacks, and one of the first's: not the pivot's
            // other digit in an XY-wing, and either in an XYZ-wing.
            let Some(y) = (held - own).first() else { continue };
            let shared = if N == 2 { own - held } else { own };
            let seconds = wings & board.places(y) & shared.iter().map(|z| board.places(z)).collect::<CellSet<S>>();
            if seconds.is_empty() {
                continue;
            }
            for second in board.around(pivot, seconds) {
                let other = board.marks(second);
                let [Some(x), Some(digit)] = [own - other, own & other].map(DigitSet::first) else { continue };
                let losers = board.places(digit) & in_reach & board.peers(first) & board.peers(second);
                if !losers.is_empty() {
                    let proof = Proof::Wing { pivot, wings: [(first, x), (second, y)], digit };
                    visit(Step::removing(technique, board.candidates().within(losers, digit), proof))?;
                }
            }
        }
    }
    GO_ON
}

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

use super::{Board, Flow, GO_ON, Scope, Visit, offer};
use crate::logic::sets::count;
use crate::logic::{CellSet, Proof, Technique};
use crate::{Cell, DigitSet};

/// The wings whose pivot has `N` candidates.
pub(in crate::logic) fn with_pivot_of<const N: usize>(board: &Board, _: Scope, visit: Visit) -> Flow {
    let technique = [Technique::XyWing, Technique::XyzWing][N - 2];
    let by_size = board.cells_by_size();
    for pivot in by_size[N - 1].iter() {
        let held = board.marks(pivot);
        // A wing shares exactly one digit with a pivot of two, and both its digits with a pivot of three.
        let (any, two) = held.iter().fold((CellSet::EMPTY, CellSet::EMPTY), |(any, two), digit| {
            (any | board.places(digit), two | any & board.places(digit))
        });
        let wings = by_size[1] & CellSet::peers(pivot) & if N == 2 { any - two } else { two };
        if !wings.has_several() {
            continue;
        }
        for first in wings.around(pivot) {
            let seeing = if N == 2 { CellSet::peers(first) } else { CellSet::peers(first) & CellSet::peers(pivot) };
            let is_wing = |second: &Cell| {
                let (a, b) = (board.marks(first), board.marks(*second));
                a != b && count((a | b | held).bits()) == 3 && (held - a - b).is_empty()
            };
            for second in wings.around(pivot).filter(is_wing) {
                let (a, b) = (board.marks(first), board.marks(second));
                if let [Some(x), Some(y), Some(digit)] = [a - b, b - a, a & b].map(DigitSet::first) {
                    let remove = board.candidates().within(seeing & CellSet::peers(second), digit);
                    offer(visit, technique, remove, || Proof::Wing { pivot, wings: [(first, x), (second, y)], digit })?;
                }
            }
        }
    }
    GO_ON
}

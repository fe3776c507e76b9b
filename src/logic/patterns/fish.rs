//! X-wings, swordfish and jellyfish. If a digit's places in n parallel lines all lie on n crossing lines, then each
//! crossing line gets its digit from one of them, and has it nowhere else.
//!
//! ```text
//! . 5 . | . . . | . 5 .     5: the digit's only places in two rows
//! . x . | . . . | . x .     x: where it cannot be
//! . 5 . | . . . | . 5 .
//! ```

use super::{Board, Flow, GO_ON, Scope, Visit, offer, subsets};
use crate::Unit;
use crate::bits::ones;
use crate::logic::{CellSet, Proof, Technique};

pub(in crate::logic) fn of_size<const N: usize>(board: &Board, scope: Scope, visit: Visit) -> Flow {
    along::<N>(board, scope, Unit::column, Unit::row, visit)?;
    along::<N>(board, scope, Unit::row, Unit::column, visit)
}

#[inline]
fn along<const N: usize>(
    board: &Board,
    scope: Scope,
    base: impl Fn(usize) -> Unit + Copy,
    cover: impl Fn(usize) -> Unit + Copy,
    visit: Visit,
) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][N - 2];
    let mut found = Vec::new();
    for digit in scope.digits.iter() {
        let lines: [u16; 9] = std::array::from_fn(|number| board.positions(base(number))[digit.index()]);
        // With fewer open lines, the others form a smaller fish that removes the same.
        if lines.iter().filter(|&&places| places != 0).count() >= 2 * N {
            subsets::closed(&lines, N, |bases, covers| {
                if ones(511 & !bases).any(|other| lines[other] & covers != 0) {
                    found.push((bases, digit, covers));
                }
                GO_ON
            })?;
        }
    }
    // Explainer goes by the lines first, and only then by the digit.
    found.sort_unstable();
    found.into_iter().try_for_each(|(bases, digit, covers)| {
        let (bases, covers): (Vec<Unit>, Vec<Unit>) = ones(bases).map(base).zip(ones(covers).map(cover)).unzip();
        let cells = board.places(digit) & CellSet::from_iter(bases.iter().copied());
        let remove = board.candidates().within(CellSet::from_iter(covers.iter().copied()) - cells, digit);
        offer(visit, technique, remove, || Proof::Fish { digit, bases, covers, cells })
    })
}

//! X-wings, swordfish and jellyfish. If a digit's places in n parallel lines all lie on n crossing lines, then each
//! crossing line gets its digit from one of them, and has it nowhere else.
//!
//! ```text
//! . 5 . | . . . | . 5 .     5: the digit's only places in two rows
//! . x . | . . . | . x .     x: where it cannot be
//! . 5 . | . . . | . 5 .
//! ```

use super::{offer, subsets};
use crate::Digit;
use crate::bits::ones;
use crate::logic::{Board, CellSet, Fish, Flow, GO_ON, HouseId, Proof, Scope, Size, Table, Technique, Visit};

pub fn of_size<S: Size, const N: usize>(board: &Board<S>, scope: Scope, visit: Visit<S>) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][N - 2];
    for direction in Direction::both(board) {
        let mut found = Vec::new();
        for digit in (scope.digits & board.digits()).iter() {
            let lines = direction.lines(board, digit);
            // With fewer open lines, the others form a smaller fish that removes the same.
            if lines.as_ref().iter().filter(|&&places| places != 0).count() >= scope.least(2 * N) {
                subsets::closed(&lines, N, |bases, covers| {
                    if ones(board.digits().bits() & !bases).any(|other| lines[other] & covers != 0) {
                        found.push((bases, digit, covers));
                    }
                    GO_ON
                })?;
            }
        }
        // Explainer goes by the lines first, and only then by the digit.
        found.sort_unstable();
        for (bases, digit, covers) in found {
            let fish = direction.fish(board, digit, bases, covers);
            let remove = board.candidates().within(board.span(&fish.covers) - fish.cells.resize(), digit);
            offer(visit, technique, remove, || Proof::Fish(fish))?;
        }
    }
    GO_ON
}

/// Which way a fish lies: the first of the lines that may be its bases, and of those that may be its covers.
#[derive(Clone, Copy)]
pub(super) struct Direction {
    pub base: HouseId,
    pub cover: HouseId,
}

impl Direction {
    pub fn both<S: Size>(board: &Board<S>) -> [Direction; 2] {
        let (row, column) = (HouseId(0), HouseId(board.side() as u8));
        [Direction { base: column, cover: row }, Direction { base: row, cover: column }]
    }

    /// For each line that may be a base, the crossing lines on which it has the digit.
    pub fn lines<S: Size>(self, board: &Board<S>, digit: Digit) -> S::PerDigit<u16> {
        let places = |number| board.positions(HouseId(self.base.0 + number as u8))[digit.index()];
        Table::from_fn(|number| if number < board.side() { places(number) } else { 0 })
    }

    /// The fish on the lines that have a bit here.
    pub fn fish<S: Size>(self, board: &Board<S>, digit: Digit, bases: u16, covers: u16) -> Fish {
        let [bases, covers]: [Vec<HouseId>; 2] = [(self.base, bases), (self.cover, covers)]
            .map(|(first, lines)| ones(lines).map(|number| HouseId(first.0 + number as u8)).collect());
        let places: CellSet = (board.places(digit) & board.span(&bases)).resize();
        let cells = places & board.span(&covers).resize();
        Fish { digit, bases, covers, cells, fins: places - cells }
    }
}

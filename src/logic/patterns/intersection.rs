//! Pointing and claiming. If a digit's places in a box all lie on one line, the line has its digit there, and nowhere
//! else (pointing). The same holds with box and line exchanged (claiming).
//!
//! ```text
//! 5 . 5 | x x x | x x x     5: the digit's places in the first box
//! . . . | . . . | . . .     x: where it cannot be
//! . . . | . . . | . . .
//! ```
//!
//! The direct forms place a hidden single that the removals would expose, and keep no removal.

use super::single::only;
use super::{Board, Flow, GO_ON, Scope, Visit};
use crate::bits::ones;
use crate::logic::sweep::locked_digits;
use crate::logic::{CellSet, Intersection, Proof, Step, Technique};
use crate::{Digit, DigitSet, Unit};

/// One of the four ways in which a source unit crosses three targets.
struct Crossing {
    source: fn(usize) -> Unit,
    /// The target, from the source's number and which third of the source is meant.
    target: fn(usize, usize) -> Unit,
    /// The source's positions in each third.
    thirds: [u16; 3],
}

const RUNS: [u16; 3] = [0o007, 0o070, 0o700];

const POINTING: [Crossing; 2] = [
    Crossing { source: Unit::block, target: |b, third| Unit::column(b % 3 * 3 + third), thirds: [0o111, 0o222, 0o444] },
    Crossing { source: Unit::block, target: |b, third| Unit::row(b / 3 * 3 + third), thirds: RUNS },
];

const CLAIMING: [Crossing; 2] = [
    Crossing { source: Unit::column, target: |column, third| Unit::block(third * 3 + column / 3), thirds: RUNS },
    Crossing { source: Unit::row, target: |row, third| Unit::block(row / 3 * 3 + third), thirds: RUNS },
];

pub(in crate::logic) fn pointing(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let digits = scope.digits & locked_digits(board.candidates())[0];
    POINTING.iter().try_for_each(|crossing| crossing.remove(board, digits, Technique::Pointing, visit))
}

pub(in crate::logic) fn claiming(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let digits = scope.digits & locked_digits(board.candidates())[1];
    CLAIMING.iter().try_for_each(|crossing| crossing.remove(board, digits, Technique::Claiming, visit))
}

pub(in crate::logic) fn direct_pointing(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let digits = scope.digits & locked_digits(board.candidates())[0];
    POINTING.iter().try_for_each(|crossing| crossing.place(board, digits, Technique::DirectPointing, visit))
}

pub(in crate::logic) fn direct_claiming(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let digits = scope.digits & locked_digits(board.candidates())[1];
    CLAIMING.iter().try_for_each(|crossing| crossing.place(board, digits, Technique::DirectClaiming, visit))
}

impl Crossing {
    #[inline(always)]
    fn remove(&self, board: &Board, digits: DigitSet, technique: Technique, visit: Visit) -> Flow {
        self.patterns(board, digits, |pattern, losers| {
            let remove = board.candidates().within(losers, pattern.digit);
            visit(Step::removing(technique, remove, Proof::Intersection(pattern)))
        })
    }

    #[inline(always)]
    fn place(&self, board: &Board, digits: DigitSet, technique: Technique, visit: Visit) -> Flow {
        self.patterns(board, digits, |pattern, losers| {
            for unit in (0..9).map(self.source).filter(|&unit| !(losers & unit).is_empty()) {
                if let Some(cell) = only((board.places(pattern.digit) & unit) - losers) {
                    let proof = Proof::DirectIntersection { pattern, unit, ruled_out: losers & unit };
                    visit(Step::placing(technique, cell, pattern.digit, proof))?;
                }
            }
            GO_ON
        })
    }

    /// Visits each pattern that would remove something, with the cells that would lose its digit.
    #[inline(always)]
    fn patterns(&self, board: &Board, digits: DigitSet, mut visit: impl FnMut(Intersection, CellSet) -> Flow) -> Flow {
        for number in (0..9).filter(|_| !digits.is_empty()) {
            let source = (self.source)(number);
            let positions = board.positions(source);
            // Bit 9 * third + digit, for the digits that have several places in the source and all in that third.
            let confined = digits.iter().fold(0, |confined: u32, digit| {
                let places = positions[digit.index()];
                let in_third = |third: usize| u32::from(places & !self.thirds[third] == 0) << (9 * third);
                let several = u32::from(places & places.wrapping_sub(1) != 0);
                confined | (several * (in_third(0) | in_third(1) | in_third(2))) << digit.index()
            });
            for bit in ones(confined) {
                let (target, digit) = ((self.target)(number, bit / 9), Digit::from_index(bit % 9));
                let losers = (board.places(digit) & target) - source;
                if !losers.is_empty() {
                    visit(Intersection { digit, source, target, cells: board.places(digit) & source }, losers)?;
                }
            }
        }
        GO_ON
    }
}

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

use crate::logic::geometry::Crossing;
use crate::logic::sweep::locked_digits;
use crate::logic::{Board, CellSet, Flow, GO_ON, Intersection, Proof, Scope, Size, Step, Technique, Visit};

/// Pointing, or with `CLAIMS` claiming.
pub fn find<S: Size, const CLAIMS: bool>(board: &Board<S>, scope: Scope, visit: Visit<S>) -> Flow {
    let technique = if CLAIMS { Technique::Claiming } else { Technique::Pointing };
    patterns(board, scope, CLAIMS.into(), |pattern, losers| {
        let remove = board.candidates().within(losers, pattern.digit);
        visit(Step::removing(technique, remove, Proof::Intersection(pattern)))
    })
}

pub fn direct<S: Size, const CLAIMS: bool>(board: &Board<S>, scope: Scope, visit: Visit<S>) -> Flow {
    let technique = if CLAIMS { Technique::DirectClaiming } else { Technique::DirectPointing };
    // An old pattern may expose a single after a change to another house.
    patterns(board, Scope { houses: u64::MAX, ..scope }, CLAIMS.into(), |pattern, losers| {
        // The single must be in a house of the source's kind.
        let source = board.name(pattern.source);
        let alike = board.houses().skip(pattern.source.index() - usize::from(source.number));
        for house in alike.take_while(|&house| board.name(house).kind == source.kind) {
            let ruled_out = losers & board.house(house);
            if !ruled_out.is_empty()
                && let Some(cell) = (board.places_in(house, pattern.digit) - losers).only()
            {
                let proof = Proof::DirectIntersection { pattern, house, ruled_out: ruled_out.resize() };
                visit(Step::placing(technique, cell, pattern.digit, proof))?;
            }
        }
        GO_ON
    })
}

/// Visits each pattern on one list of crossings that would remove something, with the cells that would lose its digit.
#[inline(always)]
fn patterns<S: Size>(
    board: &Board<S>,
    scope: Scope,
    from: usize,
    mut visit: impl FnMut(Intersection, CellSet<S>) -> Flow,
) -> Flow {
    let suspects = if S::IS_CLASSIC || board.rules.is_classic() {
        locked_digits(&board.candidates().resize())[from]
    } else {
        board.digits()
    };
    let digits = scope.digits & suspects;
    if digits.is_empty() {
        return GO_ON;
    }
    for &Crossing { source, target, in_source, in_target } in &board.crossings[from] {
        if !scope.has(source) {
            continue;
        }
        for digit in digits.iter() {
            let places = board.positions(source)[digit.index()];
            let is_confined = places & !in_source == 0 && places & places.wrapping_sub(1) != 0;
            if is_confined && board.positions(target)[digit.index()] & !in_target != 0 {
                let cells = board.places_in(source, digit);
                let losers = board.places_in(target, digit) - cells;
                visit(Intersection { digit, source, target, cells: cells.resize() }, losers)?;
            }
        }
    }
    GO_ON
}

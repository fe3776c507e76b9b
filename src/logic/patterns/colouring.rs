//! Simple colouring. Where a digit has just two places in a house, give them opposite colours, and go on from each.
//! The digit fills all the cells of one colour. So it leaves the cells that see both (a trap), and it leaves a colour
//! that has two cells that see each other (a wrap).
//!
//! ```text
//! a . . | . b . | . . .
//! . . . | . . a | . . b     x: sees an a and a b
//! x . . | . . . | . a .
//! b . . | . . . | . . .
//! ```

use super::offer;
use crate::Digit;
use crate::logic::{Board, CellId, CellSet, Colouring, Flow, GO_ON, Proof, Scope, Technique, Visit, count};

pub fn simple(board: &Board, scope: Scope, visit: Visit) -> Flow {
    for digit in (scope.digits & board.digits()).iter() {
        let mut left = board.places(digit);
        while let Some(start) = left.first() {
            let mut colouring = Colouring { digit, colours: [CellSet::EMPTY; 2], pairs: Vec::new(), clash: None };
            spread(board, digit, start, 0, &mut colouring);
            left -= colouring.colours[0] | colouring.colours[1];
            // Fewer links do no more than pointing does.
            if colouring.pairs.len() >= 3 {
                let losers = conclude(board, &mut colouring);
                let remove = board.candidates().within(losers, digit);
                offer(visit, Technique::SimpleColouring, remove, || Proof::Colouring(colouring))?;
            }
        }
    }
    GO_ON
}

fn spread(board: &Board, digit: Digit, cell: CellId, colour: usize, colouring: &mut Colouring) {
    colouring.colours[colour] |= cell;
    for house in board.houses_of(cell).filter(|&house| count(board.positions(house)[digit.index()]) == 2) {
        if let Some(other) = (board.places_in(house, digit) - colouring.colours[0] - colouring.colours[1]).first() {
            colouring.pairs.push(house);
            spread(board, digit, other, 1 - colour, colouring);
        }
    }
}

/// The cells that lose the digit. A colour that clashes is put first.
fn conclude(board: &Board, colouring: &mut Colouring) -> CellSet {
    for colour in 0..2 {
        let cells = colouring.colours[colour];
        colouring.clash = cells.iter().find_map(|cell| Some([cell, (board.peers(cell) & cells).first()?]));
        if colouring.clash.is_some() {
            colouring.colours.swap(0, colour);
            return cells;
        }
    }
    board.any_peers(colouring.colours[0]) & board.any_peers(colouring.colours[1])
}

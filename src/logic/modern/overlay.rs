//! Tells the digits on which no technique of one digit can have a step, so that their scans can be skipped.
//!
//! In the solution, a digit has one place in each house, and no two see each other. If each of its places is in some such
//! choice, then nothing that looks at that digit alone can rule a place out.

use crate::Digit;
use crate::logic::{Board, CellSet};

/// Whether each of the digit's places is in some choice. It is for boards up to 9x9, where there are few to try.
pub(super) fn is_settled(board: &Board, digit: Digit) -> bool {
    let places = board.places(digit);
    let rows = board.houses().take(board.side()).map(|row| board.house(row) & places).filter(|row| !row.is_empty());
    let (rows, mut unused): (Vec<CellSet>, _) = (rows.collect(), places);
    while let Some(cell) = unused.first() {
        let Some(choice) = choose(board, digit, &rows, places - board.peers(cell), CellSet::EMPTY) else {
            return false;
        };
        unused -= choice;
    }
    true
}

/// Adds one of the open cells from each of these rows, with no two in sight.
fn choose(board: &Board, digit: Digit, rows: &[CellSet], open: CellSet, chosen: CellSet) -> Option<CellSet> {
    let Some((&row, others)) = rows.split_first() else {
        // Each column and box is bound to have a place by now, but a diagonal or a window is not.
        let mut needs = board.houses().skip(3 * board.side()).map(|house| board.places_in(house, digit));
        return needs.all(|places| places.is_empty() || places.meets(chosen)).then_some(chosen);
    };
    (row & open).iter().find_map(|cell| choose(board, digit, others, open - board.peers(cell), chosen | cell))
}

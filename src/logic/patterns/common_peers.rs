//! Common peers. A cell that sees all of a digit's places in a house cannot hold that digit. Under the classic rules
//! that is pointing or claiming. With diagonals, windows, regions or cages, it may see each place in another way.
//!
//! ```text
//! 5 . . | . . .
//! . . . | . . .     5: the digit's only places in the first column
//! 5 . x | . . .     x: sees one along the diagonal, and one along its row
//! ```

use crate::logic::{Board, Candidates, Flow, GO_ON, Proof, Scope, Step, Technique, Visit};

pub fn find(board: &Board, scope: Scope, visit: Visit) -> Flow {
    for house in board.scan(scope.houses) {
        for digit in (scope.digits & board.digits()).iter() {
            let cells = board.places_in(house, digit);
            let losers = board.common_peers(cells) & board.places(digit);
            if cells.has_several() && !losers.is_empty() {
                let proof = Proof::CommonPeers { digit, house, cells };
                visit(Step::removing(Technique::CommonPeers, Candidates::all_of(losers, digit), proof))?;
            }
        }
    }
    GO_ON
}

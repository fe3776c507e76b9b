//! Hidden rectangles. One corner of a unique rectangle holds only a and b. In the row and the column of the opposite
//! corner, a has no place outside the rectangle. If that corner were b, its neighbours would be a and the first corner
//! b, and the two digits could be swapped.
//!
//! ```text
//! ab   .  . | abc  .  .
//! abd  .  . | abe  .  .     If a is nowhere else in this row and that column, abe is not b.
//! ```

use crate::logic::{Board, Candidates, CellSet, Flow, GO_ON, HiddenRectangle, Proof, Scope, Step, Technique, Visit};

pub fn find(board: &Board, _: Scope, visit: Visit) -> Flow {
    for pair in board.cells_by_size()[1].iter() {
        let [_, row, column] = board.main_houses(pair).map(|house| board.house(house));
        for locked in board.marks(pair).iter() {
            let Some(other) = (board.marks(pair) - locked).first() else { continue };
            let places = board.places(locked);
            for side in ((places & column) - pair).iter() {
                let Some(opposite) = (board.places_in(board.main_houses(side)[1], locked) - side).only() else {
                    continue;
                };
                let Some(far) = (board.places_in(board.main_houses(opposite)[2], locked) - opposite).only() else {
                    continue;
                };
                if row.contains(far)
                    && board.marks(opposite).contains(other)
                    && board.can_swap([CellSet::from(pair) | opposite, CellSet::from(side) | far])
                {
                    let proof =
                        Proof::HiddenRectangle(HiddenRectangle { pair, sides: [side, far], opposite, locked, other });
                    visit(Step::removing(Technique::HiddenRectangle, Candidates::all_of(opposite, other), proof))?;
                }
            }
        }
    }
    GO_ON
}

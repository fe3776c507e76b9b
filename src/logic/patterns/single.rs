//! Singles: a house has one empty cell, a digit has one place in a house, or a cell has one candidate.
//!
//! ```text
//! . . . | 5 . . | . . .
//! . . . | . . . | . 5 .     The other 5s leave one place for a 5 in the first box.
//! 1 * 2 | . . . | . . .
//! ```

use crate::logic::{Board, Candidate, Flow, GO_ON, HouseId, Proof, Scope, Size, Step, Technique, Visit};

pub fn last_cell<S: Size>(board: &Board<S>, scope: Scope, visit: Visit<S>) -> Flow {
    for house in board.scan(scope.houses).filter(|&house| board.blanks_in(house) == 1) {
        for Candidate { cell, digit } in only_places(board, house) {
            visit(Step::placing(Technique::LastCell, cell, digit, Proof::LastCell(house)))?;
        }
    }
    GO_ON
}

/// Hidden singles in blocks, or in lines, where they are harder to see.
pub fn hidden<S: Size, const IN_LINES: bool>(board: &Board<S>, scope: Scope, visit: Visit<S>) -> Flow {
    let (in_block, in_line) = Technique::HiddenSingle.scores().into_inner();
    let (houses, score) = if IN_LINES { (!board.blocks, in_line) } else { (board.blocks, in_block) };
    for house in board.scan(scope.houses & houses) {
        for Candidate { cell, digit } in only_places(board, house) {
            visit(Step { score, ..Step::placing(Technique::HiddenSingle, cell, digit, Proof::HiddenSingle(house)) })?;
        }
    }
    GO_ON
}

pub fn naked<S: Size>(board: &Board<S>, _: Scope, visit: Visit<S>) -> Flow {
    let [singles, ..] = board.cells_by_size();
    let mut only_candidates = singles.iter().flat_map(|cell| board.candidates_in(cell));
    only_candidates
        .try_for_each(|it| visit(Step::placing(Technique::NakedSingle, it.cell, it.digit, Proof::NakedSingle)))
}

/// The candidates that are their digit's only one in a house.
pub fn only_places<S: Size>(board: &Board<S>, house: HouseId) -> impl Iterator<Item = Candidate> {
    board.each_digit().filter_map(move |digit| {
        let places = board.positions(house)[digit.index()];
        let cell = || board.members(house)[places.trailing_zeros() as usize];
        (places != 0 && places & (places - 1) == 0).then(|| Candidate { cell: cell(), digit })
    })
}

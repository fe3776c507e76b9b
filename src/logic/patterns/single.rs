//! Singles: a unit has one empty cell, a digit has one place in a unit, or a cell has one candidate.
//!
//! ```text
//! . . . | 5 . . | . . .
//! . . . | . . . | . 5 .     The other 5s leave one place for a 5 in the first box.
//! 1 * 2 | . . . | . . .
//! ```

use super::{Board, Flow, GO_ON, Scope, Visit};
use crate::logic::{CellSet, Proof, Score, Step, Technique};
use crate::{Cell, Digit, Unit};

/// A single is harder to see in a line than in a box.
pub(in crate::logic) const IN_LINE: Score = *Technique::HiddenSingle.scores().end();

pub(in crate::logic) fn last_cell(board: &Board, scope: Scope, visit: Visit) -> Flow {
    for unit in scope.units().filter(|&unit| board.blanks_in(unit) == 1) {
        for (cell, digit) in only_places(board, unit) {
            visit(Step::placing(Technique::LastCell, cell, digit, Proof::LastCell(unit)))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn hidden(board: &Board, scope: Scope, visit: Visit) -> Flow {
    for unit in scope.units() {
        for (cell, digit) in only_places(board, unit) {
            let step = Step::placing(Technique::HiddenSingle, cell, digit, Proof::HiddenSingle(unit));
            visit(if unit == Unit::block(cell.block()) { step } else { Step { score: IN_LINE, ..step } })?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn naked(board: &Board, _: Scope, visit: Visit) -> Flow {
    let [singles, ..] = board.cells_by_size();
    let mut only_candidates = singles.iter().flat_map(|cell| board.candidates_in(cell));
    only_candidates
        .try_for_each(|it| visit(Step::placing(Technique::NakedSingle, it.cell, it.digit, Proof::NakedSingle)))
}

fn only_places(board: &Board, unit: Unit) -> impl Iterator<Item = (Cell, Digit)> {
    Digit::all().filter_map(move |digit| Some((only(board.places(digit) & unit)?, digit)))
}

/// The set's cell, if it has exactly one.
#[inline]
pub(super) fn only(cells: CellSet) -> Option<Cell> {
    cells.first().filter(|_| !cells.has_several())
}

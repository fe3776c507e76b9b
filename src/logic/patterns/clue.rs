//! The steps of a cage or any other clue. Each looks at one constraint, and at all the ways to fill its cells.
//!
//! ```text
//! ┌7───────────────┐
//! │ 1234  125  345 │     Only 1 + 2 + 4 makes 7, so 3 and 5 go. Then the last cell must be the 4.
//! └────────────────┘     And a cell that sees the first two cannot be 1, which the cage needs (cage pointing).
//!
//! 248 ● 1345             One digit beside a black dot is twice the other. Only 2 and 1, 2 and 4, or 8 and 4 fit.
//! ```
//!
//! With `CAGES` a scan looks at the cages, and otherwise at the other clues.

use super::offer;
use crate::DigitSet;
use crate::logic::tie::Tie;
use crate::logic::{Board, Candidate, Candidates, ClueWays, Flow, GO_ON, Proof, Scope, Step, Technique, Visit};

/// A constraint with one empty cell, which only one digit fits.
pub fn last_cell<const CAGES: bool>(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let (technique, blanks) =
        (if CAGES { Technique::CageSum } else { Technique::ClueSingle }, board.candidates().cells());
    for (constraint, tie) in open_ties(board, scope, CAGES) {
        let Some(cell) = (tie.area & blanks).only() else { continue };
        let ways = ways(board, *constraint, tie, false);
        let fitting = tie.cells.iter().position(|&it| it == cell).map_or(DigitSet::EMPTY, |at| ways.usable[at]);
        if let Some(digit) = (fitting & board.marks(cell)).first().filter(|_| fitting.len() == 1) {
            visit(Step::placing(technique, cell, digit, Proof::Clue(ways)))?;
        }
    }
    GO_ON
}

/// The digits that the constraint and its placed digits rule out, or with `BY_MARKS` its cells' marks too.
pub fn combinations<const CAGES: bool, const BY_MARKS: bool>(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let technique = if CAGES { Technique::CageCombination } else { Technique::ClueCombination };
    let score = if BY_MARKS { *technique.scores().end() } else { technique.base() };
    for (constraint, tie) in open_ties(board, scope, CAGES) {
        let ways = ways(board, *constraint, tie, BY_MARKS);
        if let Some(remove) = unusable(board, tie, &ways.usable).filter(|_| !CAGES || ways.blanks.has_several()) {
            visit(Step { score, ..Step::removing(technique, remove, Proof::Clue(ways)) })?;
        }
    }
    GO_ON
}

/// A digit that every way uses.
pub fn pointing<const CAGES: bool>(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let technique = if CAGES { Technique::CagePointing } else { Technique::CluePointing };
    for (constraint, tie) in open_ties(board, scope, CAGES) {
        for digit in board.digits_in(tie.area).iter() {
            let cells = board.places(digit) & tie.area;
            let losers = board.common_peers(cells) & board.places(digit);
            if losers.is_empty() || tie.cells.iter().any(|&cell| board.value(cell) == Some(digit)) {
                continue;
            }
            let without: Vec<DigitSet> = options(board, tie, true).into_iter().map(|open| open - digit).collect();
            if tie.usable(&without)[0].is_empty() {
                let proof = || Proof::CluePointing { ways: ways(board, *constraint, tie, true), digit, cells };
                offer(visit, technique, Candidates::all_of(losers, digit), proof)?;
            }
        }
    }
    GO_ON
}

/// The marks of a tie's cells that are not usable, if there are any.
pub(super) fn unusable(board: &Board, tie: &Tie, usable: &[DigitSet]) -> Option<Candidates> {
    let by_cell = tie.cells.iter().zip(usable).map(|(&cell, &usable)| (cell, board.marks(cell) - usable));
    let marks = by_cell.flat_map(|(cell, digits)| digits.iter().map(move |digit| Candidate { cell, digit }));
    marks.clone().next().map(|_| marks.collect())
}

/// The ties with an empty cell that may have changed.
fn open_ties<'a>(board: &'a Board, scope: Scope, of_cages: bool) -> impl Iterator<Item = &'a (usize, Tie)> {
    let (ties, blanks) = (if of_cages { &board.cages } else { &board.ties }, board.candidates().cells());
    let has_changed = move |&cell: &_| board.houses_of(cell).all(|house| scope.has(house));
    ties.iter().filter(move |(_, tie)| tie.area.meets(blanks) && tie.cells.iter().any(has_changed))
}

fn options(board: &Board, tie: &Tie, by_marks: bool) -> Vec<DigitSet> {
    let if_empty = |cell| if by_marks { board.marks(cell) } else { board.digits() };
    tie.cells.iter().map(|&cell| board.value(cell).map_or(if_empty(cell), DigitSet::from)).collect()
}

fn ways(board: &Board, constraint: usize, tie: &Tie, by_marks: bool) -> ClueWays {
    let (options, placed) = (options(board, tie, by_marks), tie.cells.iter().filter_map(|&cell| board.value(cell)));
    let usable = if by_marks || tie.combinations.is_empty() {
        tie.usable(&options)
    } else {
        // Without their marks a cage's empty cells are all alike, which spares a search.
        let placed: DigitSet = placed.collect();
        let completions = tie.combinations.iter().filter(|&&set| (placed - set).is_empty());
        let open = completions.fold(DigitSet::EMPTY, |open, &set| open | set) - placed;
        options.iter().map(|&digits| if digits == board.digits() { open } else { digits }).collect()
    };
    let blanks = tie.cells.iter().copied().filter(|&cell| board.value(cell).is_none()).collect();
    ClueWays { constraint, cells: tie.area, blanks, options, usable, by_marks }
}

//! The bivalue universal grave. If every empty cell had two candidates, and every digit two places or none in each
//! unit, then the candidates that one solution leaves out would form a second. So where a few *extras* are all that
//! keep the marks from that state, one of them is true.
//!
//! ```text
//! 12  23  13  | . . .
//! 12  .   .   | . . .     If all other empty cells have two candidates, and 3 has three places in the units of 123,
//! .   23  123 | . . .     then that cell is 3.
//! ```
//!
//! [`Escape`] lists what can follow.

use super::subsets::{self, Choice};
use super::{Board, Flow, GO_ON, Scope, Visit};
use crate::bits::ones;
use crate::logic::board::shared_units;
use crate::logic::sets::count;
use crate::logic::{Bug, Candidate, Candidates, CellSet, Escape, Proof, Score, Step, Subset, Technique};
use crate::{Cell, Digit, DigitSet, Unit};

pub(in crate::logic) fn find(board: &Board, _: Scope, visit: Visit) -> Flow {
    let Some((first, extras)) = extras(board) else { return GO_ON };
    let (all, cells) = (board.candidates(), extras.cells());
    let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    let mut offer = |escape, remove: Candidates| {
        let tenths = match escape {
            Escape::OneCell(_) => 0,
            Escape::OneDigit(_) | Escape::Locked { .. } => 1,
            Escape::NakedSet(set) | Escape::HiddenSet(set) => set.digits.len() as u8,
        };
        let step = Step::removing(Technique::Bug, remove, Proof::Bug(Bug { extras, escape }));
        if remove.is_empty() {
            GO_ON
        } else {
            visit(Step { score: Score::from_tenths(step.score.tenths() + tenths), ..step })
        }
    };
    if !cells.has_several() {
        return offer(Escape::OneCell(first), all.within(first, !digits));
    }
    if let (1, Some(digit)) = (digits.len(), digits.first()) {
        offer(Escape::OneDigit(digit), all.within(cells.common_peers(), digit))?;
    }
    let shared = cells.iter().fold(!digits, |shared, cell| shared & board.marks(cell));
    if let (2, 1, Some(digit), Some(unit)) = (cells.len(), shared.len(), shared.first(), shared_units(cells).next()) {
        offer(Escape::Locked { unit, digit }, all.within(cells, !shared) - extras)?;
    }
    for unit in shared_units(cells).filter(|_| digits.len() > 1) {
        let others = CellSet::from(unit) - cells;
        let order: Vec<Cell> = others.around(first).collect();
        let marks = std::array::from_fn(|i| order.get(i).map_or(0, |&cell| board.marks(cell).bits()));
        for size in 2..=6 {
            let among = subsets::eligible(&marks, size);
            subsets::extend(&marks, among, size - 1, Choice::of(0, size), &mut |chosen, held| {
                let cells = ones(chosen).map(|i| order[i]).collect();
                let set = Subset { unit, cells, digits: DigitSet::from_bits(held) };
                if (digits - set.digits).is_empty() {
                    offer(Escape::NakedSet(set), all.within(others - cells, set.digits))?;
                }
                GO_ON
            })?;
        }
    }
    GO_ON
}

/// The candidates without which the board would be a grave, and the cell of the first that Explainer meets.
fn extras(board: &Board) -> Option<(Cell, Candidates)> {
    let [_, _, three, more] = board.cells_by_size();
    let crowded = three | more;
    // Every type needs a cell that sees all the extras.
    crowded
        .iter()
        .try_fold(CellSet::ALL, |seeing, cell| Some(seeing & CellSet::peers(cell)).filter(|it| !it.is_empty()))?;

    let (mut first, mut extras) = (None, Candidates::NONE);
    for (unit, digit) in unpaired(board) {
        let suspects = board.places(digit) & unit & crowded;
        let cell = suspects.first()?;
        if !suspects.has_several() {
            first = first.or(Some(cell));
            extras.insert(Candidate { cell, digit });
        }
    }
    let grave = Board::new(*board.candidates() - extras);
    let is_grave = grave.cells_by_size()[1] == board.candidates().cells() && unpaired(&grave).next().is_none();
    is_grave.then_some((first?, extras))
}

/// The units in which a digit has places, but not two.
fn unpaired(board: &Board) -> impl Iterator<Item = (Unit, Digit)> {
    let units = [Unit::block, Unit::row, Unit::column].into_iter().flat_map(|kind| (0..9).map(kind));
    units
        .flat_map(|unit| Digit::all().map(move |digit| (unit, digit)))
        .filter(|(unit, digit)| !matches!(count(board.positions(*unit)[digit.index()]), 0 | 2))
}

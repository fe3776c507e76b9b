//! The bivalue universal grave. If every empty cell had two candidates, and every digit two places or none in each
//! house, then the candidates that one solution leaves out would form a second. So where a few *extras* are all that
//! keep the marks from that state, one of them is true.
//!
//! ```text
//! 12  23  13  | . . .
//! 12  .   .   | . . .     If all other empty cells have two candidates, and 3 has three places in the houses of 123,
//! .   23  123 | . . .     then that cell is 3.
//! ```
//!
//! [`Escape`] lists what can follow.

use super::subsets;
use crate::bits::ones;
use crate::logic::{
    Board, Candidate, Candidates, CellId, CellSet, Deadly, Escape, Flow, GO_ON, HouseId, Proof, Scope, Size, Step,
    Subset, Table, Technique, Visit, count,
};
use crate::{Digit, DigitSet};

pub fn find<S: Size>(board: &Board<S>, _: Scope, visit: Visit<S>) -> Flow {
    let Some((first, extras)) = extras(board) else { return GO_ON };
    let (all, cells) = (board.candidates(), extras.cells());
    let digits = extras.all_digits();
    let mut offer = |escape, remove: Candidates<S>| {
        let tenths = match escape {
            Escape::OneCell(_) => 0,
            Escape::OneDigit(_) | Escape::Locked { .. } | Escape::XWing { .. } => 1,
            Escape::NakedSet(set) | Escape::HiddenSet(set) => set.digits.len() as u8,
        };
        if remove.is_empty() {
            return GO_ON;
        }
        let proof = Proof::Deadly(Deadly {
            cells: Vec::new(),
            digits: DigitSet::EMPTY,
            extras: Box::new(extras.resize()),
            escape,
        });
        visit(Step::removing(Technique::Bug, remove, proof).scoring(Technique::Bug.base().tenths() + tenths))
    };
    if !cells.has_several() {
        return offer(Escape::OneCell(first), board.all_but(first, digits));
    }
    if let (1, Some(digit)) = (digits.len(), digits.first()) {
        offer(Escape::OneDigit(digit), all.within(board.common_peers(cells), digit))?;
    }
    let shared = cells.iter().fold(board.digits() - digits, |shared, cell| shared & board.marks(cell));
    if let (2, 1, Some(digit), Some(house)) =
        (cells.len(), shared.len(), shared.first(), board.shared_houses(cells).next())
    {
        offer(Escape::Locked { house, digit }, board.all_but(cells, shared) - extras)?;
    }
    for house in board.shared_houses(cells).filter(|_| digits.len() > 1) {
        let others = board.house(house) - cells;
        let order: Vec<CellId> = board.around(first, others).collect();
        let marks = S::PerDigit::<u16>::from_fn(|i| order.get(i).map_or(0, |&cell| board.marks(cell).bits()));
        for size in 2..=6 {
            subsets::extend(&marks, subsets::eligible(&marks, size), size - 1, [0, 0], size, &mut |chosen, held| {
                let cells: CellSet<S> = ones(chosen).map(|i| order[i]).collect();
                let set = Subset { house, cells: cells.resize(), digits: DigitSet::from_bits(held) };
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
fn extras<S: Size>(board: &Board<S>) -> Option<(CellId, Candidates<S>)> {
    let [_, _, three, more] = board.cells_by_size();
    let crowded = three | more;
    // Every type needs a cell that sees all the extras.
    crowded.iter().try_fold(CellSet::<S>::everywhere(), |seeing, cell| {
        Some(seeing & board.peers(cell)).filter(|it| !it.is_empty())
    })?;

    let (mut first, mut extras) = (None, Candidates::none());
    for (house, digit) in unpaired(board) {
        let suspects = board.places_in(house, digit) & crowded;
        let cell = suspects.first()?;
        if !suspects.has_several() {
            first = first.or(Some(cell));
            extras.insert(Candidate { cell, digit });
        }
    }
    let grave = Board::new(board, *board.candidates() - extras);
    let is_grave = grave.cells_by_size()[1] == board.candidates().cells() && unpaired(&grave).next().is_none();
    // The second solution must keep the sums too, as it does if it has the same digits in each group.
    let keeps_sum = |&group| board.each_digit().all(|digit| matches!((grave.places(digit) & group).len(), 0 | 2));
    (is_grave && board.groups.iter().all(keeps_sum) && !board.valued.meets(board.candidates().cells()))
        .then_some((first?, extras))
}

/// The houses in which a digit has places, but not two.
fn unpaired<S: Size>(board: &Board<S>) -> impl Iterator<Item = (HouseId, Digit)> {
    let houses = board.houses().skip(2 * board.side()).chain(board.houses().take(2 * board.side()));
    houses
        .flat_map(|house| board.each_digit().map(move |digit| (house, digit)))
        .filter(|(house, digit)| !matches!(count(board.positions(*house)[digit.index()]), 0 | 2))
}

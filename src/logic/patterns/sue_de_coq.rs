//! Sue de Coq. Some cells where a box and a line cross hold at least two digits more than they are. A *wing* of cells in
//! the line takes some of those digits, and a wing in the box takes others, until there are as many cells as digits.
//! No digit can be there twice, so each is there once, and leaves the rest of its line or box.
//!
//! ```text
//! 1234  1234  . | 12  x  x     x: not 1 or 2
//! 34    y     y | .   .  .     y: not 3 or 4
//! ```

use super::{Board, Flow, GO_ON, Scope, Visit, offer};
use crate::DigitSet;
use crate::logic::sets::count;
use crate::logic::{CellSet, Proof, Subset, SueDeCoq, Technique};

/// The most cells in a wing. Nobody finds a larger one, and on a large board there would be too many to try.
const WING: usize = 4;

pub(in crate::logic) fn find(board: &Board, scope: Scope, visit: Visit) -> Flow {
    let blanks = board.candidates().cells();
    let mut wings = [Vec::new(), Vec::new()];
    for crossing in board.crossings[0].iter().filter(|it| scope.has(it.source) || scope.has(it.target)) {
        let open = board.positions(crossing.source).iter().fold(0, |all, it| all | it) & crossing.in_source;
        let parts = std::iter::successors(Some(open), |&part| Some(part.checked_sub(1)? & open));
        for cells in parts.filter(|&part| (2..=WING).contains(&count(part))).map(|it| board.at(crossing.source, it)) {
            let digits = board.digits_in(cells);
            let spare = digits.len().saturating_sub(cells.len());
            if spare < 2 {
                continue;
            }
            for (wings, house) in wings.iter_mut().zip([crossing.target, crossing.source]) {
                wings.clear();
                let search = Search { board, digits, spare };
                search.grow((board.house(house) & blanks) - cells, Wing::NONE, wings);
            }
            for (one, other) in wings[0].iter().flat_map(|one| wings[1].iter().map(move |other| (one, other))) {
                if one.takes + other.takes == spare as isize
                    && (one.digits & other.digits & digits).is_empty()
                    && !one.cells.meets(other.cells)
                {
                    let wings = [(one, crossing.target), (other, crossing.source)];
                    let wings = wings.map(|(wing, house)| Subset { house, cells: wing.cells, digits: wing.digits });
                    conclude(board, SueDeCoq { cells, digits, wings }, visit)?;
                }
            }
        }
    }
    GO_ON
}

fn conclude(board: &Board, pattern: SueDeCoq, visit: Visit) -> Flow {
    let [one, other] = [0, 1].map(|side| {
        let (wing, far) = (pattern.wings[side], pattern.wings[1 - side]);
        let rest = board.house(wing.house) - pattern.cells - wing.cells;
        board.candidates().within(rest, wing.digits | (pattern.digits - far.digits))
    });
    offer(visit, Technique::SueDeCoq, one | other, || Proof::SueDeCoq(Box::new(pattern)))
}

#[derive(Clone, Copy)]
struct Wing {
    cells: CellSet,
    size: usize,
    digits: DigitSet,
    /// How many of the crossing's digits it must hold: its cells, less its other digits.
    takes: isize,
}

impl Wing {
    const NONE: Wing = Wing { cells: CellSet::EMPTY, size: 0, digits: DigitSet::EMPTY, takes: 0 };
}

/// The search for the wings in one house, beside a crossing with these digits and this many too many.
struct Search<'a> {
    board: &'a Board<'a>,
    digits: DigitSet,
    spare: usize,
}

impl Search<'_> {
    fn grow(&self, mut among: CellSet, so_far: Wing, wings: &mut Vec<Wing>) {
        for cell in among.iter() {
            among -= cell;
            let (digits, size) = (so_far.digits | self.board.marks(cell), so_far.size + 1);
            let outside = count((digits - self.digits).bits());
            // The other wing needs two of the crossing's digits to itself.
            if count((self.digits - digits).bits()) < 2 || outside >= WING {
                continue;
            }
            let wing = Wing { cells: so_far.cells | cell, size, digits, takes: size as isize - outside as isize };
            if (1..self.spare as isize).contains(&wing.takes) {
                wings.push(wing);
            }
            if size < WING {
                self.grow(among, wing, wings);
            }
        }
    }
}

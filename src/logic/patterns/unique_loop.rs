//! Unique rectangles and loops. Take empty cells that all hold a and b, two in each unit that they touch. If the
//! solution had only a and b there, swapping them would give a second one. So some cell holds one of its *extras*.
//!
//! ```text
//! ab  .  . | ab   .  .
//! ab  .  . | abc  .  .     The last corner must be c.
//! ```
//!
//! [`Escape`] lists what can follow. Of all the loops, the one with the lowest rating gives the step.

use super::subsets::{self, Choice};
use super::{Board, Flow, GO_ON, Scope, Visit};
use crate::logic::board::{shared_units, units_of};
use crate::logic::sets::count;
use crate::logic::sweep::loners;
use crate::logic::{Candidates, CellSet, Escape, Proof, Score, Step, Subset, Technique, UniqueLoop};
use crate::{Cell, DigitSet, Unit};

pub(in crate::logic) fn easiest(board: &Board, _: Scope, visit: Visit) -> Flow {
    let mut search = Search {
        board,
        digits: DigitSet::EMPTY,
        both: CellSet::EMPTY,
        core: CellSet::EMPTY,
        path: Vec::new(),
        best: None,
    };
    for start in board.cells_by_size()[1].iter() {
        search.start_at(start);
    }
    search.best.map_or(GO_ON, |(_, step)| visit(step))
}

struct Search<'a> {
    board: &'a Board,
    digits: DigitSet,
    /// The cells that hold both digits.
    both: CellSet,
    /// Those of them that can be on a loop.
    core: CellSet,
    path: Vec<Cell>,
    /// The best step so far, by its rating and type.
    best: Option<((f64, u8), Step)>,
}

/// What is known at the end of a path.
#[derive(Clone, Copy, Default)]
struct Walk {
    cells: CellSet,
    /// The units that the path has touched at even places and at odd ones, a bit each.
    touched: [u32; 2],
    came_by: Option<Unit>,
    cells_with_extras: usize,
    extra_digits: DigitSet,
}

impl Search<'_> {
    fn start_at(&mut self, start: Cell) {
        self.digits = self.board.marks(start);
        self.both = self.digits.iter().fold(CellSet::ALL, |both, digit| both & self.board.places(digit));
        if start.units().into_iter().any(|unit| !(self.both & unit).has_several()) {
            return;
        }
        self.core = self.both;
        while self.core.contains(start) {
            match loners(self.core) {
                CellSet::EMPTY => return self.walk(start, Walk::default()),
                loners => self.core -= loners,
            }
        }
    }

    fn walk(&mut self, cell: Cell, mut walk: Walk) {
        let units = cell.units().iter().fold(0, |units, unit| units | 1 << unit.index());
        let parity = self.path.len() % 2;
        if walk.touched[parity] & units != 0 {
            return;
        }
        walk.touched[parity] |= units;
        walk.cells |= cell;
        self.path.push(cell);
        if walk.touched[0] == walk.touched[1] {
            // Every unit touched is full, so no longer loop starts this way.
            if units_of(cell).iter().any(|&unit| Some(unit) != walk.came_by && self.path[0].units().contains(&unit)) {
                self.examine(walk.cells);
            }
        } else {
            self.go_on(cell, walk);
        }
        self.path.pop();
    }

    fn go_on(&mut self, cell: Cell, mut walk: Walk) {
        for unit in units_of(cell) {
            if Some(unit) == walk.came_by {
                continue;
            }
            for next in ((self.both & unit) - walk.cells).iter() {
                // Explainer keeps the extras of neighbours that it has tried and left, and so misses some loops.
                let extras = self.board.marks(next) - self.digits;
                walk.extra_digits |= extras;
                let allowed = extras.is_empty() || walk.cells_with_extras < 2 || count(walk.extra_digits.bits()) == 1;
                if allowed && self.core.contains(next) {
                    let cells_with_extras = walk.cells_with_extras + usize::from(!extras.is_empty());
                    self.walk(next, Walk { came_by: Some(unit), cells_with_extras, ..walk });
                }
            }
        }
    }

    /// Tries each type on the loop that the path has closed.
    fn examine(&mut self, cells: CellSet) {
        let (board, all) = (self.board, self.board.candidates());
        let extras = all.within(cells, !self.digits);
        let roof = extras.cells();
        let extra_digits = roof.iter().fold(DigitSet::EMPTY, |all, cell| all | board.marks(cell)) - self.digits;
        let (Some(cell), Some(digit)) = (roof.first(), extra_digits.first()) else { return };
        if !roof.has_several() {
            return self.consider(extras, Escape::OneCell(cell), all.within(cell, self.digits));
        }
        if extra_digits.len() == 1 {
            self.consider(extras, Escape::OneDigit(digit), all.within(roof.common_peers(), digit));
        }
        if roof.len() > 2 {
            return;
        }
        for size in (2..=4).filter(|size| (2..=*size).contains(&extra_digits.len())) {
            for unit in shared_units(roof) {
                self.naked_sets(extras, extra_digits, unit, size);
                self.hidden_sets(extras, extra_digits, unit, size);
            }
        }
        let locked = self.digits.iter().find_map(|digit| {
            Some((shared_units(roof).filter(|&unit| board.places(digit) & unit == roof).last()?, digit))
        });
        if let Some((unit, digit)) = locked {
            self.consider(extras, Escape::Locked { unit, digit }, all.within(roof, self.digits - digit));
        }
    }

    fn naked_sets(&mut self, extras: Candidates, extra_digits: DigitSet, unit: Unit, size: usize) {
        let (board, roof) = (self.board, extras.cells());
        if board.blanks_in(unit) < 2 * size {
            return;
        }
        let marks = unit.cells().map(|cell| if roof.contains(cell) { 0 } else { board.marks(cell).bits() });
        let in_both = roof.iter().fold(extra_digits, |common, cell| common & board.marks(cell));
        let start = Choice::of(in_both.bits(), size);
        let _ = subsets::extend(&marks, subsets::eligible(&marks, size), size - 1, start, &mut |positions, digits| {
            let set = Subset { unit, cells: CellSet::at(unit, positions), digits: DigitSet::from_bits(digits) };
            if (extra_digits - set.digits).is_empty() {
                let remove = board.candidates().within(CellSet::from(unit) - set.cells - roof, set.digits);
                self.consider(extras, Escape::NakedSet(set), remove);
            }
            GO_ON
        });
    }

    fn hidden_sets(&mut self, extras: Candidates, extra_digits: DigitSet, unit: Unit, size: usize) {
        let (board, pair) = (self.board, self.digits);
        if board.blanks_in(unit) <= 2 * size {
            return;
        }
        let places = board.positions(unit);
        let open = (!pair - extra_digits).iter().filter(|digit| places[digit.index()] != 0).collect::<DigitSet>();
        // The two cells with extras count as one.
        let start = Choice::of(pair.iter().fold(0, |all, digit| all | places[digit.index()]), size + 1);
        let _ = subsets::extend(places, open.bits(), size - 2, start, &mut |digits, positions| {
            let cells = CellSet::at(unit, positions) - extras.cells();
            let set = Subset { unit, cells, digits: DigitSet::from_bits(digits) | pair };
            self.consider(extras, Escape::HiddenSet(set), board.candidates().within(cells, !set.digits));
            GO_ON
        });
    }

    fn consider(&mut self, extras: Candidates, escape: Escape, remove: Candidates) {
        let (technique, for_length) = match self.path.len() {
            4 => (Technique::UniqueRectangle, 4.5),
            6 => (Technique::UniqueLoop, 4.5 + 0.1),
            8 => (Technique::UniqueLoop, 4.5 + 0.2),
            _ => (Technique::UniqueLoop, 4.5 + 0.3 + 0.2),
        };
        let (tenths, kind) = match escape {
            Escape::OneCell(_) => (0, 1),
            Escape::OneDigit(_) => (0, 2),
            Escape::NakedSet(set) => (set.digits.len() - 1, 3),
            Escape::HiddenSet(set) => (set.digits.len() - 2, 3),
            Escape::Locked { .. } => (0, 4),
        };
        let rank = (for_length + tenths as f64 * 0.1, kind);
        if !remove.is_empty() && self.best.as_ref().is_none_or(|(best, _)| rank < *best) {
            let proof = Proof::UniqueLoop(UniqueLoop { cells: self.path.clone(), digits: self.digits, extras, escape });
            self.best =
                Some((rank, Step { score: Score::rounded(rank.0), ..Step::removing(technique, remove, proof) }));
        }
    }
}

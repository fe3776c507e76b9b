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
    let [_, two, three, _] = board.cells_by_size();
    let (mut best, mut earlier) = (None, CellSet::EMPTY);
    for start in two.iter() {
        let digits = board.marks(start);
        let both = digits.iter().fold(CellSet::ALL, |both, digit| both & board.places(digit));
        let (plain, one_extra) = (both & two, both & three);
        // A loop with up to two cells with extras has two without, and is found from the first of those.
        let mut core = if (plain - earlier).has_several() { core_of(both - earlier, start) } else { CellSet::EMPTY };
        // A loop with more has the same one extra in all of them.
        for digit in (board.digits_in(one_extra) - digits).iter() {
            let roof = one_extra & board.places(digit);
            if roof.first().is_some_and(|first| (roof - first).has_several()) {
                core |= core_of(plain | roof, start);
            }
        }
        if !core.is_empty() {
            let (path, examined) = (Vec::with_capacity(18), Vec::new());
            Search { board, digits, both, core, plain, one_extra, path, examined, best: &mut best }
                .walk(start, &Walk::default());
        }
        earlier |= start;
    }
    best.map_or(GO_ON, |(_, step)| visit(step))
}

/// What is left of these cells once all that are alone in a unit have gone, if the start is still among them.
fn core_of(mut cells: CellSet, start: Cell) -> CellSet {
    while start.units().into_iter().fold(true, |paired, unit| paired & (cells & unit).has_several()) {
        match loners(cells) {
            CellSet::EMPTY => return cells,
            loners => cells -= loners,
        }
    }
    CellSet::EMPTY
}

/// The search from one cell with two candidates.
struct Search<'a> {
    board: &'a Board,
    digits: DigitSet,
    /// The cells that hold both digits.
    both: CellSet,
    /// Those of them that can be on a loop.
    core: CellSet,
    /// Those of them that hold nothing else, and one digit more.
    plain: CellSet,
    one_extra: CellSet,
    path: Vec<Cell>,
    examined: Vec<CellSet>,
    /// The best step so far, by its rating and type.
    best: &'a mut Option<((f64, u8), Step)>,
}

/// What is known on the way to a cell.
#[derive(Clone, Copy, Default)]
struct Walk {
    cells: CellSet,
    /// The units that the path has touched at places as even or odd as this cell's, and at the others.
    touched: [CellSet; 2],
    came_by: Option<Unit>,
    cells_with_extras: usize,
    extra_digits: DigitSet,
}

impl Search<'_> {
    fn walk(&mut self, cell: Cell, so_far: &Walk) {
        let touched = [so_far.touched[1], so_far.touched[0] | CellSet::peers(cell) | cell];
        let walk = Walk { cells: so_far.cells | cell, touched, ..*so_far };
        self.path.push(cell);
        let is_paired = |cell: &Cell| cell.units().into_iter().all(|unit| (walk.cells & unit).has_several());
        if touched[0] != touched[1] || !self.path.iter().all(is_paired) {
            self.go_on(cell, walk);
        } else if self.path[0].units().iter().any(|&unit| Some(unit) != walk.came_by && cell.units().contains(&unit))
            && !self.examined.contains(&walk.cells)
        {
            self.examined.push(walk.cells);
            self.examine(walk.cells);
        }
        self.path.pop();
    }

    fn go_on(&mut self, cell: Cell, mut walk: Walk) {
        let mut open = self.core - walk.touched[0] - walk.cells;
        if walk.cells_with_extras >= 2 {
            let only_extra = walk.extra_digits.first().filter(|_| count(walk.extra_digits.bits()) == 1);
            open &= only_extra.map_or(self.plain, |digit| self.plain | self.one_extra & self.board.places(digit));
        }
        // Each of the cell's units needs a second cell of the loop.
        let usable = open | walk.cells;
        if !cell.units().into_iter().fold(true, |paired, unit| paired & (usable & unit).has_several()) {
            return;
        }
        let came_by = walk.came_by;
        for unit in units_of(cell).into_iter().filter(|&unit| Some(unit) != came_by) {
            for next in ((self.both & unit) - walk.cells).iter() {
                // Explainer keeps the extras of neighbours that it has tried and left, and so misses some loops.
                let extras = self.board.marks(next) - self.digits;
                walk.extra_digits |= extras;
                let allowed = extras.is_empty() | (walk.cells_with_extras < 2) | (count(walk.extra_digits.bits()) == 1);
                if allowed & open.contains(next) {
                    let cells_with_extras = walk.cells_with_extras + usize::from(!extras.is_empty());
                    self.walk(next, &Walk { came_by: Some(unit), cells_with_extras, ..walk });
                }
            }
        }
    }

    /// Tries each type on the loop that the path has closed.
    fn examine(&mut self, cells: CellSet) {
        let (board, all) = (self.board, self.board.candidates());
        let extras = all.within(cells, !self.digits);
        let roof = extras.cells();
        let extra_digits = board.digits_in(roof) - self.digits;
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
            *self.best =
                Some((rank, Step { score: Score::rounded(rank.0), ..Step::removing(technique, remove, proof) }));
        }
    }
}

//! Unique rectangles and loops. Take empty cells that all hold a and b, two in each house that they touch. If the
//! solution had only a and b there, swapping them would give a second one. So some cell holds one of its *extras*.
//!
//! ```text
//! ab  .  . | ab   .  .
//! ab  .  . | abc  .  .     The last corner must be c.
//! ```
//!
//! [`Escape`] lists what can follow. Under other rules, a loop must also have two cells or none in each diagonal, window
//! and cage.

use super::subsets;
use crate::DigitSet;
use crate::logic::sweep::loners;
use crate::logic::{
    Board, Candidates, CellId, CellSet, Deadly, Escape, Flow, GO_ON, HouseId, Proof, Scope, Score, Size, Step, Subset,
    Technique, Visit, count,
};

/// Steps, each after its rating and its type. The lower is the easier.
type Ranked<S> = Vec<((f64, u8), Step<S>)>;

/// The one step that Explainer takes.
pub fn easiest<S: Size>(board: &Board<S>, _: Scope, visit: Visit<S>) -> Flow {
    let easiest = search(board).into_iter().reduce(|best, next| if next.0 < best.0 { next } else { best });
    easiest.map_or(GO_ON, |(_, step)| visit(step))
}

/// Every step, the easiest first.
pub fn every(board: &Board, _: Scope, visit: Visit) -> Flow {
    let mut found = search(board);
    found.sort_by_key(|((_, kind), step)| (step.score, *kind));
    found.into_iter().try_for_each(|(_, step)| visit(step))
}

fn search<S: Size>(board: &Board<S>) -> Ranked<S> {
    let [_, two, three, _] = board.cells_by_size();
    let (mut found, mut earlier) = (Vec::new(), CellSet::<S>::EMPTY);
    for start in two.iter() {
        let digits = board.marks(start);
        let both = board.holders(digits);
        let (plain, one_extra) = (both & two, both & three);
        // A loop with up to two cells with extras has two without, and is found from the first of those.
        let mut core =
            if (plain - earlier).has_several() { core_of(board, both - earlier, start) } else { CellSet::EMPTY };
        // A loop with more has the same one extra in all of them.
        for digit in (board.digits_in(one_extra) - digits).iter() {
            let roof = one_extra & board.places(digit);
            if roof.first().is_some_and(|first| (roof - first).has_several()) {
                core |= core_of(board, plain | roof, start);
            }
        }
        if !core.is_empty() {
            let (path, examined) = (Vec::with_capacity(18), Vec::new());
            Search { board, digits, both, core, plain, one_extra, path, examined, found: &mut found }
                .walk(start, &Walk::START);
        }
        earlier |= start;
    }
    found
}

/// What is left of these cells once all that are alone in a house have gone, if the start is still among them.
fn core_of<S: Size>(board: &Board<S>, mut cells: CellSet<S>, start: CellId) -> CellSet<S> {
    while is_paired(board, start, cells) {
        let alone: CellSet<S> = match S::IS_CLASSIC {
            true => loners(cells.resize()).resize(),
            false => cells.iter().filter(|&cell| !is_paired(board, cell, cells)).collect(),
        };
        if alone.is_empty() {
            return cells;
        }
        cells -= alone;
    }
    CellSet::EMPTY
}

/// Whether each of a cell's houses has two of these cells or more.
fn is_paired<S: Size>(board: &Board<S>, cell: CellId, cells: CellSet<S>) -> bool {
    board.houses_of(cell).fold(true, |paired, house| paired & (cells & board.house(house)).has_several())
}

/// The search from one cell with two candidates.
struct Search<'a, S: Size> {
    board: &'a Board<'a, S>,
    digits: DigitSet,
    /// The cells that hold both digits.
    both: CellSet<S>,
    /// Those of them that can be on a loop.
    core: CellSet<S>,
    /// Those of them that hold nothing else, and one digit more.
    plain: CellSet<S>,
    one_extra: CellSet<S>,
    path: Vec<CellId>,
    examined: Vec<CellSet<S>>,
    found: &'a mut Ranked<S>,
}

/// What is known on the way to a cell.
#[derive(Clone, Copy)]
struct Walk<S: Size> {
    cells: CellSet<S>,
    /// The houses that the path has touched at places as even or odd as this cell's, and at the others.
    touched: [CellSet<S>; 2],
    came_by: Option<HouseId>,
    cells_with_extras: usize,
    extra_digits: DigitSet,
}

impl<S: Size> Walk<S> {
    const START: Walk<S> = Walk {
        cells: CellSet::EMPTY,
        touched: [CellSet::EMPTY; 2],
        came_by: None,
        cells_with_extras: 0,
        extra_digits: DigitSet::EMPTY,
    };
}

impl<S: Size> Search<'_, S> {
    fn walk(&mut self, cell: CellId, so_far: &Walk<S>) {
        let board = self.board;
        let touched = [so_far.touched[1], so_far.touched[0] | board.peers(cell) | cell];
        let walk = Walk { cells: so_far.cells | cell, touched, ..*so_far };
        self.path.push(cell);
        if touched[0] != touched[1] || !self.path.iter().all(|&cell| is_paired(board, cell, walk.cells)) {
            self.go_on(cell, walk);
        } else if board
            .houses_of(self.path[0])
            .any(|house| Some(house) != walk.came_by && board.house(house).contains(cell))
            && !self.examined.contains(&walk.cells)
        {
            self.examined.push(walk.cells);
            let every_other = |from| self.path.iter().copied().skip(from).step_by(2).collect();
            if S::IS_CLASSIC || board.can_swap([0, 1].map(every_other)) {
                examine(board, &self.path, self.digits, self.found);
            }
        }
        self.path.pop();
    }

    fn go_on(&mut self, cell: CellId, mut walk: Walk<S>) {
        let mut open = self.core - walk.touched[0] - walk.cells;
        if walk.cells_with_extras >= 2 {
            let only_extra = walk.extra_digits.first().filter(|_| count(walk.extra_digits.bits()) == 1);
            open &= only_extra.map_or(self.plain, |digit| self.plain | self.one_extra & self.board.places(digit));
        }
        // Each of the cell's houses needs a second cell of the loop.
        if !is_paired(self.board, cell, open | walk.cells) {
            return;
        }
        let came_by = walk.came_by;
        for house in self.board.houses_of(cell).filter(|&house| Some(house) != came_by) {
            for next in ((self.both & self.board.house(house)) - walk.cells).iter() {
                // Explainer keeps the extras of neighbours that it has tried and left, and so misses some loops.
                let extras = self.board.marks(next) - self.digits;
                walk.extra_digits |= extras;
                let allowed = extras.is_empty() | (walk.cells_with_extras < 2) | (count(walk.extra_digits.bits()) == 1);
                if allowed & open.contains(next) {
                    let cells_with_extras = walk.cells_with_extras + usize::from(!extras.is_empty());
                    self.walk(next, &Walk { came_by: Some(house), cells_with_extras, ..walk });
                }
            }
        }
    }
}

/// Adds the steps of types 1 to 4 on the loop along this path.
pub(super) fn examine<S: Size>(board: &Board<S>, path: &[CellId], pair: DigitSet, found: &mut Ranked<S>) {
    let (all, extras) = (board.candidates(), board.all_but(CellSet::from_iter(path.iter().copied()), pair));
    // Players call the cells with extras the roof.
    let (roof, extra_digits) = (extras.cells(), extras.all_digits());
    let (technique, for_length) = match path.len() {
        4 => (Technique::UniqueRectangle, 4.5),
        6 => (Technique::UniqueLoop, 4.5 + 0.1),
        8 => (Technique::UniqueLoop, 4.5 + 0.2),
        _ => (Technique::UniqueLoop, 4.5 + 0.3 + 0.2),
    };
    let mut add = |kind: u8, tenths: usize, escape, remove: Candidates<S>| {
        if !remove.is_empty() {
            let proof = Deadly { cells: path.to_vec(), digits: pair, extras: Box::new(extras.resize()), escape };
            let (rating, step) =
                (for_length + tenths as f64 * 0.1, Step::removing(technique, remove, Proof::Deadly(proof)));
            found.push(((rating, kind), Step { score: Score::rounded(rating), ..step }));
        }
        GO_ON
    };
    let (Some(cell), Some(digit)) = (roof.first(), extra_digits.first()) else { return };
    if !roof.has_several() {
        _ = add(1, 0, Escape::OneCell(cell), all.within(cell, pair));
        return;
    } else if extra_digits.len() == 1 {
        _ = add(2, 0, Escape::OneDigit(digit), all.within(board.common_peers(roof), digit));
    }
    if roof.len() > 2 {
        return;
    }
    let sizes = (2..=4).filter(|size| (2..=*size).contains(&extra_digits.len()));
    for (size, house) in sizes.flat_map(|size| board.shared_houses(roof).map(move |house| (size, house))) {
        if board.blanks_in(house) >= 2 * size {
            let (marks, others) = (board.marks_along(house), !board.positions_of(roof, house));
            let in_both = roof.iter().fold(extra_digits, |common, cell| common & board.marks(cell));
            let among = subsets::eligible(&marks, size) & others;
            _ = subsets::extend(&marks, among, size - 1, [0, in_both.bits()], size, &mut |positions, digits| {
                let (cells, digits) = (board.at(house, positions), DigitSet::from_bits(digits));
                let escape = Escape::NakedSet(Subset { house, cells: cells.resize(), digits });
                let losers =
                    if (extra_digits - digits).is_empty() { board.house(house) - cells - roof } else { CellSet::EMPTY };
                add(3, size - 1, escape, all.within(losers, digits))
            });
        }
        let (places, open) = (board.positions(house), board.digits_in(board.house(house)));
        if board.blanks_in(house) > 2 * size && (pair - open).is_empty() {
            // The two cells with extras count as one.
            let start = [pair.bits(), pair.iter().fold(0, |all, digit| all | places[digit.index()])];
            _ = subsets::extend(
                places,
                (open - pair - extra_digits).bits(),
                size - 2,
                start,
                size + 1,
                &mut |digits, at| {
                    let (cells, digits) = (board.at(house, at) - roof, DigitSet::from_bits(digits));
                    let escape = Escape::HiddenSet(Subset { house, cells: cells.resize(), digits });
                    add(3, size - 2, escape, board.all_but(cells, digits))
                },
            );
        }
    }
    let locks = |digit| Some((board.shared_houses(roof).rfind(|&house| board.places_in(house, digit) == roof)?, digit));
    if let Some((house, digit)) = pair.iter().find_map(locks) {
        _ = add(4, 0, Escape::Locked { house, digit }, all.within(roof, pair - digit));
    }
}

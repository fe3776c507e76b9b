//! Takes the steps whose order does not matter, many at a time.
//!
//! Up to the XYZ-wing, a step that is put off stays available or turns into an easier one. So in any order, and in
//! any disguise of the puzzle, those steps end at the same marks with the same scores.

use super::ladder::{LADDER, LazySolution, Rung, Stale};
use crate::Grid;
use crate::logic::chains::{Board, Candidates, Chains, Graph};
use crate::logic::sweep::{SINGLES, Sweep};
use crate::logic::{Geometry, Rating, Scope, Score, Technique, patterns};

/// How many rungs there are up to the XYZ-wing.
pub const ORDER_FREE: usize = 18;

/// A puzzle on its way to the solution.
#[derive(Clone)]
pub(super) struct Climb {
    sweep: Sweep,
    /// Made when singles first fail, and brought up to date with `sweep` only when it is needed.
    board: Option<Board>,
    stale: Stale,
    pub rating: Rating,
    ceiling: Score,
}

impl Climb {
    pub fn new(puzzle: &Grid, rating: Rating, ceiling: Score) -> Climb {
        Climb { sweep: Sweep::of(puzzle), board: None, stale: [Scope::EVERYTHING; LADDER.len()], rating, ceiling }
    }

    pub fn board(&mut self) -> (&Board, &mut Stale) {
        let candidates = self.sweep.candidates();
        if let Some(board) = self.board.as_mut().filter(|board| *board.candidates() != candidates) {
            let changed = board.remove(&(*board.candidates() - candidates));
            self.stale.iter_mut().for_each(|stale| stale.widen(changed));
        }
        (self.board.get_or_insert_with(|| Board::new(Geometry::classic(), candidates)), &mut self.stale)
    }

    pub fn apply(&mut self, place: Candidates, remove: Candidates) {
        self.sweep = Sweep::from(&(self.sweep.candidates() - remove));
        if !place.is_empty() {
            self.sweep.place(&Sweep::from(&place));
        }
    }

    /// Goes as far as the order-free steps under the ceiling lead, and says whether that is the solution.
    pub fn take_order_free_steps(&mut self) -> bool {
        loop {
            self.take_singles();
            if self.sweep.is_empty() {
                return true;
            }
            if !self.take_one_rung() {
                return false;
            }
        }
    }

    /// Whether no step to come can change the rating.
    ///
    /// Unforked chains too stay available when they are put off. So a scout runs ahead, and takes all those that score no
    /// more than the rating so far at once. If it reaches the solution, Explainer will always have such a step at hand.
    pub fn is_settled(&self, scout: &mut Option<Climb>, solution: LazySolution) -> bool {
        let (er, ep) = (self.rating.er(), self.rating.ep());
        if ep == Score::ZERO || er < Technique::Chain.base() {
            return false;
        }
        let Some(solution) = solution() else { return false };
        let is_new = scout.is_none();
        let scout = scout.get_or_insert_with(|| Climb { ceiling: Technique::HiddenPair.base(), ..self.clone() });
        let behind = scout.sweep.candidates() - self.sweep.candidates();
        if !is_new && behind.is_empty() && scout.rating == self.rating {
            return false;
        }
        scout.rating = self.rating;
        scout.apply(Candidates::none(), behind);
        while !scout.take_order_free_steps() {
            let removable = Chains::new(&Graph::new(scout.board().0), &solution).removable(er);
            if removable.is_empty() {
                return false;
            }
            scout.apply(Candidates::none(), removable);
        }
        true
    }

    /// Places hidden singles, and naked ones too if that cannot raise the rating.
    fn take_singles(&mut self) {
        let usable = if self.rating.er() >= Technique::NakedSingle.base() { SINGLES.len() } else { SINGLES.len() - 1 };
        let free = SINGLES.partition_point(|&(.., score)| score <= self.rating.er());
        for &(kind, technique, score) in &SINGLES[free.saturating_sub(1)..usable] {
            if score <= self.ceiling && self.sweep.place_singles(kind) {
                self.rating.count(technique, score, true);
            }
            if self.sweep.is_empty() {
                return;
            }
        }
    }

    /// Takes all the steps of the lowest rung that has any, and says whether there was one.
    fn take_one_rung(&mut self) -> bool {
        let (so_far, ceiling) = (self.rating.er(), self.ceiling);
        let (board, stale) = self.board();
        for (rung, stale) in LADDER[..ORDER_FREE].iter().zip(stale) {
            let Rung::Pattern(technique, scan) = *rung else { continue };
            if technique.base() > ceiling {
                break;
            }
            let is_swept = match technique {
                // Where a line's claim exposes a single in another line, the band's third box points, and exposes it too.
                Technique::LastCell | Technique::HiddenSingle | Technique::DirectClaiming => true,
                _ => technique == Technique::NakedSingle && technique.base() <= so_far,
            };
            if is_swept || technique.comes_about_by(so_far) {
                continue;
            }
            let effect = patterns::effect(scan, board, stale, ceiling);
            if effect.steps > 0 {
                self.rating.count(technique, technique.base(), !effect.place.is_empty());
                self.apply(effect.place, effect.remove);
                return true;
            }
        }
        false
    }
}

//! Takes the modern ladder's order-free steps, many at a time.

use super::rungs::{ORDER_FREE, RUNGS, Rung};
use super::{overlay, singles};
use crate::DigitSet;
use crate::logic::sweep::{SINGLES, Single};
use crate::logic::{Board, Candidate, Candidates, Rating, Scope, Score, patterns};

/// For each rung, what has changed on the board since it last found nothing.
pub type Stale = [Scope; RUNGS.len()];

pub const ALL_STALE: Stale = [Scope::EVERYTHING; RUNGS.len()];

/// A puzzle on its way to the solution.
pub struct Climb<'a> {
    pub board: Board<'a>,
    pub stale: Stale,
    pub rating: Rating,
}

impl<'a> Climb<'a> {
    pub fn new(board: Board<'a>, rating: Rating) -> Climb<'a> {
        Climb { board, stale: ALL_STALE, rating }
    }

    pub fn apply(&mut self, place: impl IntoIterator<Item = Candidate>, remove: &Candidates) {
        let mut changed = self.board.remove(remove);
        for placed in place {
            if self.board.marks(placed.cell).contains(placed.digit) {
                changed.widen(self.board.place(placed));
            }
        }
        self.note(changed);
    }

    /// Goes as far as the order-free steps up to the ceiling lead, and says whether that is the solution.
    pub fn take_order_free_steps(&mut self, ceiling: Score) -> bool {
        loop {
            // The singles that cannot raise the rating come first, since they are the cheapest.
            let so_far = self.rating.er();
            if let Some(&(kind, _, score)) = SINGLES.iter().rfind(|single| single.2 <= so_far) {
                self.take_singles(RUNGS.partition_point(|rung| rung.lowest < score), kind);
            }
            if self.board.candidates().is_empty() {
                return true;
            }
            let takes = |(index, rung): (usize, &Rung)| match SINGLES.iter().find(|single| single.2 == rung.lowest) {
                Some(&(kind, ..)) => rung.lowest > so_far && self.take_singles(index, kind),
                None => !rung.technique.comes_about_by(so_far) && self.take_rung(index, ceiling) > 0,
            };
            if !RUNGS[..ORDER_FREE].iter().take_while(|rung| rung.lowest <= ceiling).enumerate().any(takes) {
                return false;
            }
        }
    }

    /// Spares the harder rungs of one digit those digits on which they can find nothing.
    pub fn skip_settled_digits(&mut self) {
        let rungs = (ORDER_FREE..RUNGS.len()).filter(|&index| RUNGS[index].technique.has_one_digit());
        let changed = rungs.clone().fold(DigitSet::EMPTY, |all, index| all | self.stale[index].digits);
        let changed = (changed & self.board.digits()).iter().filter(|_| self.board.side() <= 9);
        let settled: DigitSet = changed.filter(|&digit| overlay::is_settled(&self.board, digit)).collect();
        for index in rungs {
            self.stale[index].digits &= self.board.digits() - settled;
            if self.stale[index].digits.is_empty() {
                self.stale[index] = Scope::NOTHING;
            }
        }
    }

    /// Takes all the steps of the first of these rungs that has any within the rating so far, and says whether one has.
    pub fn take_harder_steps(&mut self, rungs: impl Iterator<Item = usize>) -> bool {
        let so_far = self.rating.er();
        rungs.filter(|&index| RUNGS[index].lowest <= so_far).any(|index| self.take_rung(index, so_far) > 0)
    }

    /// Takes all the steps of a rung up to the ceiling, and says how many there were.
    pub fn take_rung(&mut self, index: usize, ceiling: Score) -> usize {
        let rung = &RUNGS[index];
        if self.stale[index] == Scope::NOTHING || !rung.serves(&self.board.rules) {
            return 0;
        }
        let effect = patterns::effect(rung.scan, &self.board, &mut self.stale[index], ceiling);
        if effect.steps > 0 {
            self.rating.count(rung.technique, rung.lowest, !effect.place.is_empty());
            self.apply(effect.place.by_digits(), &effect.remove);
        }
        effect.steps
    }

    fn take_singles(&mut self, rung: usize, kind: Single) -> bool {
        let changed = singles::place_all(&mut self.board, kind, self.stale[rung].houses);
        if changed != Scope::NOTHING {
            self.rating.count(RUNGS[rung].technique, RUNGS[rung].lowest, true);
            self.note(changed);
        }
        self.stale[rung] = Scope::NOTHING;
        changed != Scope::NOTHING
    }

    fn note(&mut self, changed: Scope) {
        if changed != Scope::NOTHING {
            self.stale.iter_mut().for_each(|stale| stale.widen(changed));
        }
    }
}

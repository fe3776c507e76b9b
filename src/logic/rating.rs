//! A rating: the hardest step on the way through a puzzle.

use super::{Grade, Score, Technique};

/// How hard a puzzle is, on the Sudoku Explainer 1.2.1 scale.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Rating {
    er: Score,
    ep: Score,
    ed: Score,
    technique: Option<Technique>,
}

impl Rating {
    /// The puzzle's rating, ER: the score of its hardest step.
    pub const fn er(self) -> Score {
        self.er
    }

    /// The pearl rating, EP: the score of the hardest step up to the first that places a digit.
    pub const fn ep(self) -> Score {
        self.ep
    }

    /// The diamond rating, ED: the score of the first step.
    pub const fn ed(self) -> Score {
        self.ed
    }

    /// The grade of [`er`](Rating::er).
    pub fn grade(self) -> Grade {
        self.er.grade()
    }

    /// The technique of the hardest step, or of the first if several are as hard. `None` for a full grid.
    pub const fn technique(self) -> Option<Technique> {
        self.technique
    }

    pub(super) const NO_STEP: Rating = Rating { er: Score::ZERO, ep: Score::ZERO, ed: Score::ZERO, technique: None };

    /// The same, as if a step with this score had been taken.
    pub(super) const fn raised_to(self, er: Score) -> Rating {
        Rating { er, ..self }
    }

    /// Takes account of one more step.
    pub(super) fn count(&mut self, technique: Technique, score: Score, places: bool) {
        if score > self.er {
            (self.er, self.technique) = (score, Some(technique));
        }
        if self.ed == Score::ZERO {
            self.ed = score;
        }
        if self.ep == Score::ZERO && places {
            self.ep = self.er;
        }
    }
}

//! The choice between the two ladders, and rating on either.

use super::modern::{self, Edition, RUNGS};
use super::{Board, Geometry, Rating, Score, Technique, explainer};
use crate::grid::{Marks, Puzzle, Rules};
use crate::solve::solutions_of;
use crate::{Solutions, solve};
use std::sync::Arc;

/// The techniques that a hint or a rating may use, in their order.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum Ladder {
    /// Those of Sudoku Explainer 1.2.1. It is for the classic rules: under any other, [`Ladder::Modern`] stands in.
    #[default]
    Explainer,
    /// Those that players use today, such as the skyscraper and the W-wing, on the same scale.
    Modern,
}

/// Why a puzzle has no rating.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unrated {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has more than one.
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
}

/// Rates a puzzle under any rules: [`Ladder::rate`] on the default ladder.
///
/// A classic puzzle gets the rating of its [`canonical`](crate::canonical) form, so all its disguises get the same. A
/// full grid that obeys the rules needs no step, and scores 0.0.
///
/// # Errors
///
/// If it does not have exactly one solution.
///
/// ```
/// use sudoku_filters::{Grade, Grid, Technique, Unrated, rate};
///
/// let puzzle: Grid = "..24.58...418...2.6...7..392...3..96..96.71..17..5...396..8...1.2...956...83.69..".parse()?;
/// let rating = rate(puzzle)?;
/// assert_eq!(rating.er().to_string(), "1.2");
/// assert_eq!((rating.grade(), rating.technique()), (Grade::Easy, Some(Technique::HiddenSingle)));
/// assert_eq!(rate(Grid::EMPTY), Err(Unrated::SeveralSolutions));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: impl Into<Puzzle>) -> Result<Rating, Unrated> {
    Ladder::default().rate(&puzzle.into())
}

impl Ladder {
    /// Rates a puzzle under any rules: the hardest step that it needs on this ladder.
    ///
    /// # Errors
    ///
    /// If it does not have exactly one solution.
    pub fn rate(self, puzzle: &Puzzle) -> Result<Rating, Unrated> {
        only_solution(puzzle)?;
        Ok(self.rate_up_to(puzzle, Score::MAX).expect("no step scores above the highest score"))
    }

    /// Rates a puzzle with marks. If its digits alone leave several solutions, the marks are clues, as in a sukaku, and the
    /// modern ladder rates it. Otherwise they are a player's notes, and do not count.
    ///
    /// # Errors
    ///
    /// If there is not exactly one solution, even with the marks.
    pub fn rate_marks(self, marks: &Marks) -> Result<Rating, Unrated> {
        let (_, geometry) = solved(marks)?;
        if geometry.has_clue_marks {
            Ok(modern::rate_marks(Board::of_marks(&geometry, marks)))
        } else {
            self.rate(marks.puzzle())
        }
    }

    /// The rating of a puzzle with one solution, unless it needs a step above the ceiling.
    ///
    /// No step under 4.5 assumes that there is only one solution, so a rating under such a ceiling proves it.
    pub(crate) fn rate_up_to(self, puzzle: &Puzzle, ceiling: Score) -> Option<Rating> {
        self.rate_by(Edition::Latest, puzzle, ceiling)
    }

    /// The same by some edition of the rungs. They can differ only from 4.0 up.
    pub(crate) fn rate_by(self, edition: Edition, puzzle: &Puzzle, ceiling: Score) -> Option<Rating> {
        match (self, puzzle.classic()) {
            (Ladder::Explainer, Some(grid)) => explainer::rate_up_to(grid, ceiling),
            _ => modern::rate_up_to(puzzle, ceiling, edition),
        }
    }

    /// The ladder that serves under these rules.
    pub(crate) fn under(self, rules: &Rules) -> Ladder {
        if rules.is_classic() { self } else { Ladder::Modern }
    }

    /// The techniques that it has under these rules.
    pub(crate) fn techniques(self, rules: &Rules) -> Vec<Technique> {
        let has = |technique: &Technique| match self.under(rules) {
            Ladder::Explainer => technique.ladder() == Ladder::Explainer,
            Ladder::Modern if technique.is_forcing() => rules.is_classic(),
            Ladder::Modern if matches!(technique, Technique::Trial | Technique::NestedTrial) => !rules.is_classic(),
            Ladder::Modern => RUNGS.iter().any(|rung| rung.gives(*technique) && rung.serves(rules)),
        };
        Technique::ALL.iter().copied().filter(has).collect()
    }

    /// Whether, as far as the tables tell, a puzzle's hardest step can be of this technique and have this score.
    pub(crate) fn can_score(self, rules: &Rules, technique: Technique, score: Score) -> bool {
        let mut rungs = RUNGS.iter().filter(|rung| rung.gives(technique)).peekable();
        let on_a_rung =
            rungs.peek().is_none() || rungs.any(|rung| rung.serves(rules) && rung.scores().contains(&score));
        self.techniques(rules).contains(&technique) && technique.scores().contains(&score) && on_a_rung
    }
}

impl Technique {
    /// Explainer's ladder if it has this technique, and else the modern one.
    pub(crate) fn ladder(self) -> Ladder {
        if self as usize <= Technique::NestedChains as usize { Ladder::Explainer } else { Ladder::Modern }
    }
}

/// A puzzle's solution, if it has exactly one.
pub(super) fn only_solution(puzzle: &Puzzle) -> Result<Puzzle, Unrated> {
    match solve(puzzle) {
        Solutions::One(solution) => Ok(solution),
        Solutions::None => Err(Unrated::NoSolution),
        Solutions::Several => Err(Unrated::SeveralSolutions),
    }
}

/// The one solution of a puzzle with marks, and the tables for it. The marks count only if the digits leave several.
pub(super) fn solved(marks: &Marks) -> Result<(Puzzle, Arc<Geometry>), Unrated> {
    let rules = marks.puzzle().rules();
    match only_solution(marks.puzzle()) {
        Err(Unrated::SeveralSolutions) => match &solutions_of(marks, 2)[..] {
            [] => Err(Unrated::NoSolution),
            [solution] => Ok((solution.clone(), Geometry::with_clue_marks(rules))),
            _ => Err(Unrated::SeveralSolutions),
        },
        solution => Ok((solution?, Geometry::of(rules))),
    }
}

//! Hints: the steps of the ladder, in words and as highlights, after an audit of what the player has done.

mod audit;
mod chain_words;
mod highlights;
mod nudge;
mod pattern_words;
#[cfg(test)]
mod tests;
mod words;

pub use audit::NoHint;
pub(crate) use audit::audit_entries;
pub use words::Notation;

use super::{Candidates, Score, Step, Technique, next_step};
use crate::grid::Highlights;
use crate::{Cell, Digit, Marks};
use std::fmt;

/// One step that a player can take. It prints as its explanation.
#[derive(Clone, PartialEq, Debug)]
pub struct Hint {
    step: Step,
    /// The marks that the step is taken from.
    marks: Marks,
    /// The player's marks that a placed digit already rules out.
    stale: Candidates,
}

/// The steps from a player's marks to the solution, each the easiest that there is. A finished grid has none.
///
/// # Errors
///
/// If the grid does not have exactly one solution, or the marks have lost one of its digits.
///
/// ```
/// let puzzle: sudoku_filters::Grid = "
///     . . 2  4 . 5  8 . .
///     . 4 1  8 . .  . 2 .
///     6 . .  . 7 .  . 3 9
///     2 . .  . 3 .  . 9 6
///     . . 9  6 . 7  1 . .
///     1 7 .  . 5 .  . . 3
///     9 6 .  . 8 .  . . 1
///     . 2 .  . . 9  5 6 .
///     . . 8  3 . 6  9 . .
/// ".parse()?;
/// let hint = sudoku_filters::hints(&puzzle.candidates())?.next().unwrap();
/// assert_eq!(hint.technique().name(), "hidden-single");
/// assert!(hint.to_string().ends_with("Place 8 in [2][1]."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hints(marks: &Marks) -> Result<impl Iterator<Item = Hint> + use<>, NoHint> {
    audit::audit_marks(marks)?;
    let plain = marks.grid().candidates();
    let mut stale = Candidates::from(marks) - Candidates::from(&plain);
    let mut marks = Marks::new(*marks.grid(), |cell| marks.get(cell) & plain.get(cell));
    Ok(std::iter::from_fn(move || {
        let step = next_step(&marks)?;
        let after = step.apply(&marks);
        let (marks, stale) = (std::mem::replace(&mut marks, after), std::mem::replace(&mut stale, Candidates::NONE));
        Some(Hint { step, marks, stale })
    }))
}

impl Hint {
    /// The kind of reasoning.
    pub fn technique(&self) -> Technique {
        self.step.technique
    }

    /// How hard the step is.
    pub fn score(&self) -> Score {
        self.step.score
    }

    /// The digit that the step places, if it places one.
    pub fn place(&self) -> Option<(Cell, Digit)> {
        self.step.place.map(|placed| (placed.cell, placed.digit))
    }

    /// The marks that the step removes, in reading order.
    pub fn remove(&self) -> Vec<(Cell, Digit)> {
        let mut removed: Vec<_> = self.step.remove.iter().map(|mark| (mark.cell, mark.digit)).collect();
        removed.sort_unstable();
        removed
    }

    pub(crate) fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The technique, the reason and what to do. A chain takes one line for each link.
    pub(crate) fn explain(&self, notation: Notation) -> String {
        let explanation = notation.step(&self.step, "");
        if self.stale.is_empty() {
            return explanation;
        }
        format!("First cross out what the placed digits rule out: {}.\n{explanation}", notation.removals(&self.stale))
    }

    pub(crate) fn highlights(&self) -> Highlights {
        highlights::of(&self.step, &self.marks)
    }

    /// Only the technique and where to look, in words and as highlights.
    pub(crate) fn nudge(&self, notation: Notation) -> (String, Highlights) {
        nudge::of(&self.step, notation)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Notation::Brackets))
    }
}

//! One step, with the marks that it is taken from.

use super::outline::Outline;
use super::words::{Notation, Words};
use super::{eureka, highlights};
use crate::Digit;
use crate::grid::{Cell, Highlights, Marks};
use crate::logic::{Candidate, Candidates, Geometry, Ladder, Proof, Score, Step, Technique};
use std::sync::Arc;

/// One step that a player can take, under any rules. It prints as its explanation.
#[derive(Clone, PartialEq, Debug)]
pub struct Hint {
    pub(in crate::logic) step: Step,
    pub(super) position: Position,
}

/// The marks as they stand before a step.
#[derive(Clone, PartialEq, Debug)]
pub(super) struct Position {
    pub geometry: Arc<Geometry>,
    pub ladder: Ladder,
    pub marks: Marks,
    pub candidates: Candidates,
    /// The player's marks that a placed digit already rules out. The first hint says to cross them out.
    pub ruled_out: Option<Box<Candidates>>,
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
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        self.step.place.map(|placed| self.spot(placed))
    }

    /// The marks that the step removes, in reading order.
    pub fn removals(&self) -> Vec<(Cell, Digit)> {
        self.step.remove.iter().map(|mark| self.spot(mark)).collect()
    }

    /// The marks that the step is taken from.
    pub fn before(&self) -> &Marks {
        &self.position.marks
    }

    /// The marks after the step. A placed digit leaves the marks of the cells that see it.
    pub fn after(&self) -> Marks {
        let mut marks = self.before().clone();
        self.apply(&mut marks);
        marks
    }

    /// The technique, the reason and what to do. A chain takes one line for each link.
    pub fn explain(&self, notation: Notation) -> String {
        let words = self.words(notation);
        let explanation = words.step(&self.step, "");
        let Some(ruled_out) = &self.position.ruled_out else { return explanation };
        format!("First cross out what the placed digits rule out: {}.\n{explanation}", words.removals(ruled_out))
    }

    /// Only the technique and where to look, and on the modern ladder the digit.
    pub fn nudge(&self, notation: Notation) -> String {
        self.words(notation).nudge(&self.step)
    }

    /// An alternating chain on one line, in the Eureka notation of the players' forums.
    pub fn eureka(&self) -> Option<String> {
        let Proof::Alternating(chain) = &self.step.proof else { return None };
        Some(eureka::of(&self.position.geometry, &self.step, chain))
    }

    /// What a picture of the step should point out.
    pub fn highlights(&self) -> Highlights {
        highlights::of(&self.position.geometry, &self.step, &self.position.candidates)
    }

    /// What a picture of the nudge should point out.
    pub fn nudge_highlights(&self) -> Highlights {
        let geometry = &self.position.geometry;
        let houses = Outline::of(geometry, &self.step).places_to_look().into_iter().map(|house| geometry.name(house));
        Highlights { houses: houses.collect(), ..Highlights::default() }
    }

    /// Takes the step on a player's marks, which must be under the same rules.
    pub fn apply(&self, marks: &mut Marks) {
        for (cell, digit) in self.step.remove.by_digits().map(|mark| self.spot(mark)) {
            marks.set(cell, marks.get(cell) - digit);
        }
        if let Some((cell, digit)) = self.placement() {
            marks.place(cell, digit);
        }
    }

    fn spot(&self, Candidate { cell, digit }: Candidate) -> (Cell, Digit) {
        (self.position.geometry.cell(cell), digit)
    }

    fn words(&self, notation: Notation) -> Words<'_> {
        Words { geometry: &self.position.geometry, notation, ladder: self.position.ladder }
    }
}

prints!(Display for Hint, |hint| hint.explain(Notation::Brackets));

//! The ways to ask for hints: step by step, up to a placement, to the solution, or all of one technique.

use super::audit::{Fault, audit_marks};
use super::one::{Hint, Position};
use super::shortest;
use crate::grid::{Marks, Puzzle};
use crate::logic::modern::{self, RUNGS};
use crate::logic::{
    Board, Candidate, Candidates, Geometry, Ladder, Scope, Step, Technique, explainer, patterns, trial,
};
use std::collections::HashSet;

/// The steps from a player's marks to the solution, each the easiest that there is: [`Ladder::hints`] on the default
/// ladder.
///
/// # Errors
///
/// If the puzzle does not have exactly one solution, or the marks have lost one of its digits.
///
/// ```
/// let line = "..24.58...418...2.6...7..392...3..96..96.71..17..5...396..8...1.2...956...83.69..";
/// let puzzle: sudoku_filters::Puzzle = line.parse()?;
/// let hint = sudoku_filters::hints(&puzzle.candidates())?.next().unwrap();
/// assert_eq!(hint.technique().name(), "hidden-single");
/// assert!(hint.to_string().ends_with("Place 8 in [2][1]."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hints(marks: &Marks) -> Result<impl Iterator<Item = Hint> + use<>, Fault> {
    Ladder::default().hints(marks)
}

impl Ladder {
    /// The steps from a player's marks to the solution, each the easiest that there is. A finished grid has none.
    /// If the placed digits alone leave several solutions, the marks are clues, as in a sukaku.
    ///
    /// # Errors
    ///
    /// If the puzzle does not have exactly one solution, or the marks have lost one of its digits.
    pub fn hints(self, marks: &Marks) -> Result<impl Iterator<Item = Hint> + use<>, Fault> {
        let (mut position, solution) = Position::audited(self, marks)?;
        let mut stale = modern::ALL_STALE;
        Ok(std::iter::from_fn(move || {
            let step = match (position.ladder, solution.classic()) {
                _ if position.candidates.is_empty() => return None,
                (Ladder::Explainer, Some(grid)) => explainer::next_step(&position.candidates, grid)?,
                _ => modern::next_step(position.board(), &mut stale, &solution)?,
            };
            Some(position.take(step))
        }))
    }

    /// The [hints](Ladder::hints) up to the first that places a digit, for a player who keeps no marks. The modern ladder
    /// leaves out those that the placement does not depend on. With cages or other such clues, it looks for a shorter
    /// way too, with no harder step.
    ///
    /// # Errors
    ///
    /// As for [`Ladder::hints`].
    pub fn next_placement(self, marks: &Marks) -> Result<Vec<Hint>, Fault> {
        let mut path = Vec::new();
        for hint in self.hints(marks)? {
            path.push(hint);
            if path.last().is_some_and(|hint| hint.step.place.is_some()) {
                break;
            }
        }
        let path = retold(path, shortest::pruned);
        let has_clues = !marks.puzzle().rules().has_only_houses();
        Ok(if has_clues && path.len() > 2 { retold(path, shortest::way) } else { path })
    }

    /// All the [hints](Ladder::hints). The modern ladder leaves out those that no placement depends on.
    ///
    /// # Errors
    ///
    /// As for [`Ladder::hints`].
    pub fn walk_through(self, marks: &Marks) -> Result<Vec<Hint>, Fault> {
        Ok(retold(self.hints(marks)?.collect(), shortest::pruned))
    }

    /// Every step of one technique that the marks allow, the easiest first, whether or not there is an easier step. Of
    /// several that do the same, it gives one. This ladder chooses the words, and need not have the technique.
    ///
    /// # Errors
    ///
    /// As for [`Ladder::hints`].
    pub fn every_hint(self, technique: Technique, marks: &Marks) -> Result<Vec<Hint>, Fault> {
        let ladder = if technique.ladder() == Ladder::Modern { Ladder::Modern } else { self };
        let (mut position, solution) = Position::audited(ladder, marks)?;
        let board = position.board();
        let mut steps = match technique {
            Technique::Trial => trial::every(&board),
            Technique::NestedTrial => Vec::from_iter(trial::nested(&board, &solution, trial::MOST_TRIALS)),
            _ if RUNGS.iter().all(|rung| !rung.gives(technique)) && board.rules.is_classic() => {
                explainer::every_step(&position.candidates, technique)
            }
            _ => {
                let rungs = RUNGS.iter().filter(|rung| rung.gives(technique));
                rungs
                    .flat_map(|rung| patterns::every(rung.scan, &board, Scope::THOROUGH))
                    .map(modern::as_placement)
                    .collect()
            }
        };
        steps.retain(|step| step.technique == technique);
        let mut effects = HashSet::new();
        steps.retain(|step| effects.insert((step.place, step.remove.by_digits().collect::<Vec<Candidate>>())));
        steps.sort_by_key(|step| step.score);
        Ok(steps.into_iter().map(|step| position.hint(step)).collect())
    }
}

impl Puzzle {
    /// Where hints start for a player who keeps no marks. Unlike [`Puzzle::candidates`], it takes no account of sums
    /// and the like, so that the hints explain what those rule out.
    pub fn unmarked(&self) -> Marks {
        if self.rules().has_only_houses() {
            return self.candidates();
        }
        let geometry = Geometry::of(self.rules());
        written(&geometry, self, &geometry.unseen(self))
    }
}

impl Position {
    /// A player's marks less those that a placed digit sees, and the solution.
    fn audited(ladder: Ladder, marks: &Marks) -> Result<(Position, Puzzle), Fault> {
        let (puzzle, (solution, geometry)) = (marks.puzzle(), audit_marks(marks)?);
        let ladder = if geometry.is_classic() { ladder } else { Ladder::Modern };
        let own = geometry.marked(marks);
        let candidates = own & geometry.unseen(puzzle);
        let ruled_out = (own != candidates).then(|| Box::new(own - candidates));
        Ok((
            Position { marks: written(&geometry, puzzle, &candidates), geometry, ladder, candidates, ruled_out },
            solution,
        ))
    }

    fn board(&self) -> Board<'_> {
        Board::of(&self.geometry, self.marks.puzzle(), self.candidates)
    }

    fn hint(&mut self, step: Step) -> Hint {
        let hint = Hint { step, position: self.clone() };
        self.ruled_out = None;
        hint
    }

    /// Takes a step, and gives it as a hint.
    fn take(&mut self, step: Step) -> Hint {
        let hint = self.hint(step);
        self.candidates -= hint.step.swept(&self.geometry);
        hint.apply(&mut self.marks);
        hint
    }
}

fn written(geometry: &Geometry, puzzle: &Puzzle, candidates: &Candidates) -> Marks {
    let board = Board::new(geometry, *candidates);
    Marks::new(puzzle.clone(), |cell| board.marks(geometry.id(cell)))
}

/// A path of the modern ladder, made shorter in some way. Explainer's stays as it is.
fn retold(path: Vec<Hint>, shorten: fn(&Board, Vec<Step>) -> Vec<Step>) -> Vec<Hint> {
    let start = path.first().map(|first| first.position.clone());
    let Some(mut position) = start.filter(|start| start.ladder == Ladder::Modern) else { return path };
    let steps = shorten(&position.board(), path.into_iter().map(|hint| hint.step).collect());
    steps.into_iter().map(|step| position.take(step)).collect()
}

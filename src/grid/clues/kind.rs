//! What each kind of clue says about itself, and the tools for saying it.

pub(super) use super::Clue;
pub(super) use crate::grid::layout::Layout;
pub(super) use crate::grid::lowering::Lowering;
pub(super) use crate::grid::picture::{Ink, Point, Shape};
pub(super) use crate::grid::spelling::{Fields, Spelling};
pub(super) use crate::grid::{BadRules, Cell, HouseKind, Notation, Rules};
pub(super) use crate::random::Random;
use std::ops::RangeInclusive;

/// A kind of clue. The rest of the program reaches it through the enum [`Clue`].
pub(super) trait Kind: Sized {
    /// A line of the sheet for each name that the kind is spelled with. They tell the reader the names, and show in its
    /// messages. If the first is the name alone, the name says it all, as `windoku` does.
    const EXAMPLES: &[&str];
    /// What a player calls one, such as `cage`.
    const NOUN: &str;
    /// The rule of the kind, for a player. Boxes and regions have none, since the sentence about rows covers them.
    const SENTENCE: &str = "";
    /// What follows "both hold 5", for two cells that one of its distinct constraints keeps apart.
    const MEETING: &str = "";
    /// Whether it stands in for the usual boxes.
    const DIVIDES_THE_BOARD: bool = false;
    /// Whether it stays the same when the board is turned or mirrored, or the digits are renamed.
    const IS_SYMMETRIC: bool = false;
    /// The one clue of a kind that has no fields, and so needs neither `read` nor `spell`.
    const ALONE: Option<Self> = None;

    /// The clues that the fields after one of those names stand for.
    fn read(_name: &str, _fields: &mut Fields) -> Option<Vec<Self>> {
        Self::ALONE.map(|clue| vec![clue])
    }

    /// How it is written in the word.
    fn spell(&self) -> Spelling {
        Spelling::new(Self::EXAMPLES[0])
    }

    /// Its lines on the sheet.
    fn sheet(&self) -> Vec<Spelling> {
        vec![self.spell()]
    }

    /// Puts it in a standard form, so that equal rules compare equal.
    fn tidy(&mut self, _side: usize) {}

    /// Does the same for a kind whose clues may be given in pieces, by joining those among all the clues.
    fn merge(_clues: &mut Vec<Clue>, _side: usize) -> Result<(), BadRules> {
        Ok(())
    }

    /// States its constraints, or why it makes no sense. Its cells are known to be on the board.
    fn lower(&self, to: &mut Lowering) -> Result<(), BadRules>;

    /// Looks for a typo that only the finished rules show.
    fn check_together(_rules: &Rules) -> Result<(), BadRules> {
        Ok(())
    }

    /// The sentence, for a kind whose clues do not all have the same.
    fn sentence(&self, _side: usize) -> String {
        Self::SENTENCE.to_owned()
    }

    /// Such as `the cage at r1c1`.
    fn name(&self, notation: Notation) -> String {
        let first = self.spell().all_cells().next();
        format!("the {}{}", Self::NOUN, first.map(|cell| format!(" at {}", notation.cell(cell))).unwrap_or_default())
    }

    /// What follows its name, to say what one of its pair, sum or one-of constraints asks of these cells.
    fn demand(&self, _cells: &[Cell], _rules: &Rules, _notation: Notation) -> String {
        "allows no digit twice".to_owned()
    }

    /// What is drawn for it.
    fn picture(&self, _side: usize) -> Vec<Shape> {
        Vec::new()
    }

    /// For a kind whose clues are not all alike in that.
    fn is_symmetric(&self) -> bool {
        Self::IS_SYMMETRIC
    }

    /// A random clue for an empty board. Later attempts are to be easier to fill. With no attempt, it is the easiest.
    fn shape(_side: usize, _attempt: Option<(usize, &mut Random)>) -> Option<Self> {
        None
    }

    /// Random clues that a solution keeps to. Every choice here is part of what a seed stands for.
    fn lay(_layout: &mut Layout) -> Vec<Self> {
        Vec::new()
    }
}

/// Refuses areas that share a cell.
pub(super) fn require_apart<'a>(nouns: &str, areas: impl Iterator<Item = &'a Vec<Cell>>) -> Result<(), BadRules> {
    let mut is_taken = [[false; 16]; 16];
    let shared = areas.flatten().find(|cell| std::mem::replace(&mut is_taken[cell.row()][cell.column()], true));
    shared.map_or(Ok(()), |&cell| Err(BadRules(format!("{nouns} overlap at {}", Notation::R1c1.cell(cell)))))
}

/// Refuses a clue, with what is wrong with it, unless the condition holds.
pub(super) fn require(clue: &impl Kind, condition: bool, fault: &str) -> Result<(), BadRules> {
    if condition { Ok(()) } else { refuse(clue, fault) }
}

pub(super) fn refuse(clue: &impl Kind, fault: &str) -> Result<(), BadRules> {
    Err(BadRules(format!("{} {fault}", clue.name(Notation::R1c1))))
}

/// Refuses a clue unless it lists different cells, and so many of them.
pub(super) fn require_cells(clue: &impl Kind, cells: &[Cell], counts: RangeInclusive<usize>) -> Result<(), BadRules> {
    require(clue, are_different(cells), "lists a cell twice")?;
    if counts.contains(&cells.len()) {
        return Ok(());
    }
    let (fewest, most) = counts.into_inner();
    let wanted = if fewest == most { most.to_string() } else { format!("from {fewest} to {most}") };
    let found = if cells.len() == 1 { "one cell".to_owned() } else { format!("{} cells", cells.len()) };
    refuse(clue, &format!("has {found}, not {wanted}"))
}

pub(super) fn are_different<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(place, item)| !items[..place].contains(item))
}

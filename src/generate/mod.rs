//! Making puzzles.

mod bare;
mod broken;
mod classic_givens;
mod classic_grid;
mod deck;
mod dig;
mod fill;
mod frame;
mod givens;
mod maker;
mod nearby;
mod recipe;
mod refusal;
mod request;
mod solutions;
mod start;
mod target;
#[cfg(test)]
mod tests;

pub(crate) use broken::{Flaw, spoil};
pub use request::{Grids, Impossible, Request};
pub use start::generate_from;

use crate::grid::Puzzle;
use maker::Maker;
use std::ops::Range;

/// The puzzles with these numbers, in order. Each has exactly one solution, and carries its rules.
///
/// Without shaping, a puzzle has the recipe's share of blanks, and a killer has no given. Ratings are those of the modern
/// ladder, unless the rules are the classic ones.
///
/// Puzzle `i` depends only on the request, the seed and `i`, on every processor and in every release. They are made
/// in batches as they are taken, so the range may be huge.
///
/// # Errors
///
/// A request that no puzzle can meet is refused at once. One that is only very rare gives [`GaveUp`] in place of a
/// puzzle, after a fixed amount of work.
///
/// ```
/// use sudoku_filters::{Request, Symmetry, Variant, generate};
///
/// let request = Request::default().blanks(50).symmetry(Symmetry::Rotate180);
/// for puzzle in generate(&request, 7, 0..3)? {
///     assert_eq!(puzzle?.blanks().count(), 50);
/// }
/// for killer in generate(&Request::default().size(6).variant(Variant::Killer), 7, 0..3)? {
///     assert_eq!(killer?.givens().count(), 0);
/// }
/// assert!(generate(&Request::default().blanks(65), 7, 0..3).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(
    request: &Request,
    seed: u64,
    range: Range<u64>,
) -> Result<impl Iterator<Item = Result<Puzzle, GaveUp>> + use<>, Impossible> {
    let maker = Maker::new(*request, seed)?;
    let mut drawn = Vec::new().into_iter();
    let end = range.end;
    Ok(range.map(move |index| {
        if drawn.len() == 0 {
            drawn = maker.draw_each(index..end.min(index.saturating_add(maker.batch))).into_iter();
        }
        drawn.next().flatten().or_else(|| nearby::search(&maker, index, nearby::ALLOWANCE)).ok_or(GaveUp { index })
    }))
}

/// The search for a puzzle used up its allowance of work.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("gave up on puzzle {index}: such puzzles are too rare to find, if there are any")]
pub struct GaveUp {
    index: u64,
}

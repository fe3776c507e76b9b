//! The board: digits, places, grids and pencil marks, and the rules that bind them.
//!
//! [`Rules`] are a side and some [`clues`]. Each clue lowers to constraints, and those are all that the algorithms know.

mod batch;
mod cell;
mod check;
mod classic;
mod classic_grid;
pub mod clues;
mod constraint;
mod digit;
mod highlights;
mod layout;
mod lowering;
mod marks;
mod notation;
mod picture;
mod puzzle;
mod rules;
mod spelling;
mod symmetry;
#[cfg(test)]
mod tests;
mod text;

pub use cell::{Cell, House, HouseKind};
pub use check::Clash;
pub use classic_grid::Grid;
pub use clues::{Clue, Variant};
pub use digit::{Digit, DigitSet, Digits};
pub use highlights::{Arrow, Highlights, Role};
pub use marks::Marks;
pub use notation::Notation;
pub use puzzle::Puzzle;
pub use rules::{BadRules, Rules};
pub use symmetry::Symmetry;

pub(crate) use batch::solved_each;
pub(crate) use cell::Cells;
pub(crate) use check::Held;
pub(crate) use clues::{Laid, usual_boxes};
pub(crate) use constraint::{Condition, Constraint, DistinctSum, Table};
pub(crate) use highlights::Spot;
pub(crate) use layout::Layout;
pub(crate) use lowering::MOST_HOUSES_OF_A_CELL;
pub(crate) use notation::{list, number};
pub(crate) use picture::{Ink, Shape};
pub(crate) use rules::SIDES;
pub(crate) use symmetry::Orbit;

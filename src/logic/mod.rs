//! Solving as people do, one technique at a time.
//!
//! A technique scans a [`board`] and yields [`Step`]s. They live in [`patterns`], [`alternating`], [`chains`] and
//! [`trial`]. A ladder, [`explainer`] or [`modern`], gives their order. A [`hint`] is the next step in words.
//! A [`Rating`] and an [`Effort`] sum up all of them. `docs/architecture.md` has a map.

mod alternating;
mod board;
mod chains;
mod digit_sets;
mod effort;
mod explainer;
mod geometry;
mod hint;
mod ladder;
mod level;
mod modern;
mod patterns;
mod rating;
mod scale;
mod sets;
mod size;
mod step;
mod sweep;
mod technique;
#[cfg(test)]
mod tests;
mod tie;
mod trial;
mod zones;

pub use effort::{Effort, effort, effort_of_marks};
pub(crate) use hint::audit_attempt;
pub use hint::{Fault, FaultKind, Hint, audit, hints};
pub use ladder::{Ladder, Unrated, rate};
pub use level::Level;
pub(crate) use modern::Edition;
pub use rating::Rating;
pub use scale::{Difficulty, Grade, ParseScaleError, Score};
pub use technique::Technique;

// The words that every part uses.
use board::{Board, Scope};
use geometry::Geometry;
use patterns::{Flow, GO_ON, Scan, Visit};
use sets::{Candidate, Candidates, CellId, CellSet, HouseId, count};
use size::{AnySize, Classic, Size, Table};
use step::{
    Aligned, Alternating, Bond, Chain, ChainKind, Claim, ClueWays, Colouring, Deadly, Escape, Failure, Fish,
    HiddenRectangle, Innies, Intersection, Link, Node, Proof, Step, Strong, Subset, SueDeCoq,
};

//! Solving as people do, one technique at a time.
//!
//! [`ladder`] gives the order of the techniques, which live in [`patterns`] and [`chains`]. Each yields [`Step`]s.
//! A hint is the next step, and a [`Rating`] sums up all of them.

mod board;
mod chains;
mod climb;
mod hint;
mod ladder;
mod patterns;
mod rating;
mod scale;
mod sets;
mod step;
mod sweep;
mod technique;
#[cfg(test)]
mod tests;

pub use hint::{Hint, NoHint, Notation, hints};
pub use rating::{Rating, rate};
pub use scale::{Difficulty, Grade, ParseScaleError, Score};
pub use technique::Technique;

pub(crate) use hint::audit_entries;
pub(crate) use ladder::next_step;
pub(crate) use rating::{rate_each, rate_up_to};
pub(crate) use sets::{Candidate, Candidates, CellSet};
pub(crate) use step::{
    Aligned, Bug, Chain, ChainKind, Escape, FailedWay, Failure, Intersection, Link, Node, Proof, Step, Subset,
    UniqueLoop,
};

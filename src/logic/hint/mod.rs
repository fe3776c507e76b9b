//! Hints: the steps of a ladder, in words and as highlights, after an audit of what the player has done.

mod audit;
mod chain_words;
mod clue_words;
mod eureka;
mod highlights;
mod link_words;
mod one;
mod outline;
mod path;
mod pattern_words;
mod shortest;
#[cfg(test)]
mod tests;
mod trial_words;
mod words;

pub(crate) use audit::audit_attempt;
pub use audit::{Fault, FaultKind, audit};
pub use one::Hint;
pub use path::hints;

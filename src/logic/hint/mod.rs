//! Hints: the steps of a ladder, in words and as highlights, after an audit of what the player has done.

mod audit;
mod chain_words;
mod classic;
mod eureka;
mod footing;
mod highlights;
mod killer_words;
mod link_words;
mod nudge;
mod path;
mod pattern_words;
mod puzzle_hint;
#[cfg(test)]
mod tests;
mod words;

pub use audit::{Fault, FaultKind};
pub use classic::{Hint, NoHint, audit, hints};
pub use puzzle_hint::PuzzleHint;
pub use words::Notation;

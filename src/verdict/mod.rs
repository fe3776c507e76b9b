//! Judging an answer beyond Yes or No: why it is wrong, how much of it is right, and which handout it answers.

mod handouts;
mod score;
mod why;

pub use handouts::{Handouts, MOST_IN_ANY_ORDER};
pub use score::Key;
pub use why::{broken_rule, why_not, why_unsolvable, why_unsound};

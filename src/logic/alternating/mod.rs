//! Alternating chains, and the many techniques that are shapes of one.
//!
//! A *strong* link joins two claims of which one is true: the two marks of a cell, the two places of a digit in a house,
//! or two digits of an almost locked set. A *weak* link joins two that cannot both be true. Where they take turns, from
//! a strong link to a strong link, the first claim or the last is true.
//!
//! ```text
//! a = b - c = d - e = f     If a is false, b is true, so c is false, so d is true ... so f is true.
//! ```
//!
//! [`links`] lists the strong links, [`search`] finds the chains, and [`conclude`] says what one shows. Each technique
//! in [`shapes`] only chooses the links, the length, and which chains it wants.

mod conclude;
mod links;
mod search;
pub(super) mod shapes;
mod table;

pub(super) use conclude::{conclude, rule_out};

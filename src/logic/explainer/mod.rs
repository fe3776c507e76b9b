//! Sudoku Explainer's ladder, step for step, under the classic rules.
//!
//! [`ladder`] is the table, and takes one step from it. [`climb`] takes many of the easy ones at once, for [`rate`].

pub(super) mod climb;
pub(super) mod ladder;
mod rate;

pub(super) use ladder::{LazySolution, every_step, forcing_step, next_step, removable};
pub(super) use rate::{rate_easy_steps, rate_up_to, solve};

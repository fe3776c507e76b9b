//! What the tools share: options, files, threads, messages and exit statuses. Not a public API.
//!
//! A [`Tool`] parses its options, and calls one of the [`jobs`]. A job gives the [`Stream`] a function to
//! apply to batches of records in parallel, and a report that writes each answer in order.

#![allow(missing_docs)]

mod files;
pub mod jobs;
mod options;
mod output;
mod pipeline;
mod progress;
mod stream;
mod tool;

pub use options::{Pace, Stream, To, choice, number, pace, stream, to};
pub use tool::Tool;

pub use crate::logic::Notation;
pub use crate::write::draw::{Paper, PerPage};

/// The exit statuses, as grep's. The greater one wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Status {
    Fine = 0,
    /// Some answer was No, or the like.
    Negative = 1,
    Trouble = 2,
}

/// How a job ends: with a status, or with a message about why it could not start or go on.
pub type Outcome = Result<Status, String>;

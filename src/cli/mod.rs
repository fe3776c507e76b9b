//! The command-line tools. Not a public API.
//!
//! Each of the [`tools`] is one file: its help, its options and its `run`. That gives `InputOptions::run` some
//! work to do on batches of records in parallel, and a report that turns each result into answers, in order.

#![allow(missing_docs)]

mod console;
mod files;
mod input;
mod notes;
mod options;
mod output;
mod pipeline;
mod progress;
mod report;
mod status;
mod tool;
pub mod tools;

pub use tool::Tool;

//! The command-line tools. Not a public API.
//!
//! Each of the [`tools`] is one file: its help, its options and its `run`. That is a plain loop, which takes each record
//! from `records` and gives its answer to `output`. Batches and threads are behind the loop.

#![allow(missing_docs)]

mod console;
mod destination;
mod files;
mod io;
mod notes;
mod options;
mod output;
mod pipeline;
mod progress;
mod records;
mod status;
mod tool;
pub mod tools;

pub use tool::Tool;
use tool::job;

//! Bytes to records. Start with `assignment`, which is the format that the tools were made for.
//!
//! | step | where |
//! |---|---|
//! | bytes to lines | `source`, `input` |
//! | what each line is | `line`, `words`, `prose` |
//! | lines to a grid | `assignment`, `layouts`, `rows`, `in_fields`, `spaced`, `one_line`, `lists`, `solo`; then `cells` and `marks` |
//! | a grid's rules | `sheet`, `variants`, `stated` |
//! | records in a file | `text` and its `headings`; `table`, and `json` with its `search`, which share `fields`; `extract` for replies; `step`, `reader` |
//!
//! Three laws hold.
//!
//! 1. Every line is accounted for. It is part of a record, a drawn line, a comment or prose. What is left is damage.
//! 2. Nothing is chosen for the user. Two readings that would give different answers are an error.
//! 3. The same bytes give the same result, however they arrive.

mod assignment;
mod cells;
mod error;
mod extract;
mod fast;
mod fields;
mod headings;
mod in_fields;
mod input;
mod json;
mod layouts;
mod line;
mod lists;
mod marks;
mod one_line;
mod prose;
mod reader;
mod rows;
mod search;
mod settings;
mod sheet;
mod solo;
mod source;
mod spaced;
mod stated;
mod step;
mod table;
#[cfg(any(test, fuzzing))]
pub(crate) mod tests;
mod text;
mod variants;
mod words;

pub use error::{ReadError, ReadErrorKind};
pub(crate) use error::{bad_rules, describe, quoted};
pub(crate) use marks::MarkList;
pub(crate) use reader::{Batch, Reader};
pub use settings::{Format, RuleOptions};
pub(crate) use settings::{Settings, disagreement};

use crate::record::{Context, Record};

/// A record that cannot be read, with its text so that it can keep its place in the output.
#[derive(Debug)]
pub(crate) struct Damage {
    pub error: ReadError,
    pub text: Vec<u8>,
    pub context: Context,
    /// It is not clear where the next record starts, so only `--keep-going` reads on.
    pub ends_file: bool,
}

impl Damage {
    pub fn new(error: ReadError, text: &[u8], context: Context) -> Box<Damage> {
        Box::new(Damage { error, text: text.to_vec(), context, ends_file: true })
    }

    /// Damage that is no record's, and so has no place in the output.
    pub fn alone(error: ReadError) -> Box<Damage> {
        Damage::new(error, b"", Context::None)
    }
}

pub(crate) type Item = Result<Record, Box<Damage>>;

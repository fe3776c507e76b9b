//! Why input is refused, in words that name the cause and, where there is one, the remedy.

use crate::grid::BadRules;
pub(crate) use crate::quote::quoted;
use std::{fmt, io};

/// Input that cannot be read as a grid. It prints as `5:13: expected a value from 0 to 9, found "10"`.
#[derive(Debug, thiserror::Error)]
pub struct ReadError {
    kind: ReadErrorKind,
    line: Option<u64>,
    column: Option<usize>,
    pub(crate) cause: String,
    source: Option<io::Error>,
}

/// What sort of thing a [`ReadError`] is.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source failed. The error's `source` is the [`std::io::Error`].
    Io,
    /// The input is an image, an archive or some other binary file.
    NotText,
    /// The input holds no grid at all.
    NoGrid,
    /// A record is too long, too wide or too deeply nested.
    Limit,
    /// The stated rules cannot be read, or make no sense.
    Rules,
    /// A grid, or the table or JSON around it, is damaged.
    Damaged,
}

impl ReadError {
    /// What sort of error it is.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line at fault, from 1, unless it is the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The character at fault in that line, from 1, unless it is the line as a whole.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    pub(crate) fn new(kind: ReadErrorKind, cause: impl Into<String>) -> ReadError {
        ReadError { kind, line: None, column: None, cause: cause.into(), source: None }
    }

    pub(crate) fn no_puzzle() -> ReadError {
        ReadError::new(ReadErrorKind::NoGrid, "no puzzle in the input")
    }

    /// Blames this line, unless a line is blamed already.
    pub(crate) fn on_line(self, line: u64) -> ReadError {
        ReadError { line: self.line.or(Some(line)), ..self }
    }

    pub(super) fn in_column(self, column: usize) -> ReadError {
        ReadError { column: Some(column), ..self }
    }

    /// Blames a field of a row or an object. A place within the field means nothing in the file, so it is dropped.
    pub(super) fn in_field(self, name: &str) -> ReadError {
        ReadError { line: None, column: None, cause: format!("in {}: {}", quoted(name), self.cause), ..self }
    }
}

pub(super) fn damaged(cause: impl Into<String>) -> ReadError {
    ReadError::new(ReadErrorKind::Damaged, cause)
}

pub(crate) fn bad_rules(cause: impl Into<String>) -> ReadError {
    ReadError::new(ReadErrorKind::Rules, cause)
}

/// The deepest that brackets may nest.
pub(super) const DEPTH_LIMIT: usize = 64;

pub(super) fn too_deep() -> ReadError {
    ReadError::new(ReadErrorKind::Limit, format!("brackets are nested deeper than the limit of {DEPTH_LIMIT}"))
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "{line}:{column}: {}", self.cause),
            (Some(line), None) => write!(f, "{line}: {}", self.cause),
            (None, _) => f.write_str(&self.cause),
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> ReadError {
        let cause = describe(&error);
        ReadError { source: Some(error), ..ReadError::new(ReadErrorKind::Io, cause) }
    }
}

impl From<BadRules> for ReadError {
    fn from(error: BadRules) -> ReadError {
        bad_rules(error.to_string())
    }
}

/// The system's words for an error, without its number.
pub(crate) fn describe(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_owned()
}

/// `1 row`, or `2 rows`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

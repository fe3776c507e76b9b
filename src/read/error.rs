//! Why input is refused, in words that name the cause and, where there is one, the remedy.

use crate::grid::BadRules;
use crate::record::printable;
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

/// Input that cannot be read as a grid. It prints as `5:13: expected a value from 0 to 9, found "10"`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct ReadError {
    pub(crate) line: Option<u64>,
    pub(crate) column: Option<usize>,
    pub(crate) cause: Cause,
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
        use Cause::*;
        match self.cause.innermost() {
            Io(_) => ReadErrorKind::Io,
            NotText { .. } => ReadErrorKind::NotText,
            NoGrid => ReadErrorKind::NoGrid,
            TooLong | TooDeep | TooWide => ReadErrorKind::Limit,
            Rules(_) => ReadErrorKind::Rules,
            _ => ReadErrorKind::Damaged,
        }
    }

    /// The line at fault, from 1, unless it is the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The character at fault in that line, from 1, unless it is the line as a whole.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    pub(crate) fn on_line(self, line: u64) -> ReadError {
        ReadError { line: Some(line), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "{line}:{column}: {}", self.cause),
            (Some(line), None) => write!(f, "{line}: {}", self.cause),
            (None, _) => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Cause::Io(error) = &self.cause { Some(&error.0.0) } else { None }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { line: None, column: None, cause }
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> ReadError {
        Cause::Io(IoError(Arc::new(AssertUnwindSafe(error)))).into()
    }
}

/// A system's error that can be cloned and compared, as a [`ReadError`] can.
#[derive(Clone, Debug)]
pub(crate) struct IoError(Arc<AssertUnwindSafe<std::io::Error>>);

impl PartialEq for IoError {
    fn eq(&self, other: &IoError) -> bool {
        describe(&self.0) == describe(&other.0)
    }
}

impl Eq for IoError {}

/// The system's words for an error, without its number.
pub(crate) fn describe(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

/// A piece of the input in quotes, cut short and made safe to show.
pub(crate) fn quoted(text: &str) -> String {
    let end = text.char_indices().nth(40).map_or(text.len(), |(at, _)| at);
    format!("\"{}{}\"", printable(&text[..end]), if end < text.len() { "..." } else { "" })
}

/// `1 row`, or `2 rows`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A cause has a name of its own if some code looks for it, or raises it in several places.
/// The others are put in words where they are found.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) enum Cause {
    Io(IoError),
    NoGrid,
    NotText {
        what: String,
        remedy: &'static str,
    },
    TooLong,
    TooDeep,
    TooWide,
    Rules(String),
    Damaged(String),
    /// Only a warning.
    Doubt(String),
    NoColumn(Option<String>),
    InField(String, Box<Cause>),
    SeveralGrids,
    OtherHeader,
    OpenQuote,
}

impl Cause {
    pub fn at(self, line: u64) -> ReadError {
        ReadError::from(self).on_line(line)
    }

    /// The error for a line's character at this place, from 0.
    pub fn at_place(self, line: u64, place: usize) -> ReadError {
        ReadError { line: Some(line), column: Some(place + 1), cause: self }
    }

    pub fn innermost(&self) -> &Cause {
        if let Cause::InField(_, cause) = self { cause } else { self }
    }
}

impl From<BadRules> for Cause {
    fn from(error: BadRules) -> Cause {
        Cause::Rules(error.to_string())
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Cause::*;
        match self {
            Io(error) => f.write_str(&describe(&error.0)),
            NoGrid => write!(f, "no puzzle in the input"),
            NotText { what, remedy } => write!(f, "this is {what}, not plain text; {remedy}"),
            TooLong => write!(f, "this record is longer than the limit of 16 MiB"),
            TooDeep => write!(f, "brackets are nested deeper than the limit of 64"),
            TooWide => write!(f, "this record has more fields than the limit of 16,384"),
            Rules(words) | Damaged(words) => f.write_str(words),
            Doubt(words) => write!(f, "warning: {words}"),
            NoColumn(Some(name)) => write!(f, "there is no column named {}", quoted(name)),
            NoColumn(None) => write!(f, "no column is named puzzle or solution; name one with --puzzle-column"),
            InField(name, cause) => write!(f, "in {}: {cause}", quoted(name)),
            SeveralGrids => write!(f, "there is more than one grid"),
            OtherHeader => write!(f, "the header differs from the first; tables read together need the same one"),
            OpenQuote => write!(f, "a quote in this row is never closed"),
        }
    }
}

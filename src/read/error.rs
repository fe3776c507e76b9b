//! Why input is refused, in words that name the cause and, where there is one, the remedy.

use crate::record::printable;
use std::fmt;

/// Input that cannot be read as a grid. It prints as `5:13: expected a value from 0 to 9, found "10"`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct ReadError {
    pub(crate) line: Option<u64>,
    pub(crate) column: Option<usize>,
    pub(crate) cause: Cause,
}

impl ReadError {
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

impl std::error::Error for ReadError {}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { line: None, column: None, cause }
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> ReadError {
        Cause::Io(describe(&error)).into()
    }
}

/// The system's words for an error, without its number.
pub(crate) fn describe(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

/// A piece of the input, cut short and made safe to show.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) struct Quoted(String);

impl From<&str> for Quoted {
    fn from(text: &str) -> Quoted {
        let end = text.char_indices().nth(40).map_or(text.len(), |(at, _)| at);
        Quoted(format!("\"{}{}\"", printable(&text[..end]), if end < text.len() { "..." } else { "" }))
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) enum Cause {
    Io(String),
    NoGrid,
    NotText { what: &'static str, remedy: &'static str },
    TooLong,
    TooDeep,
    TooWide,

    BadValue(Quoted),
    LetterO(Quoted),
    BadType(Quoted),
    ExtraValue(Quoted),
    NotATitle(Quoted),
    Rounded(Quoted),
    RunLength { cells: usize, only_digits: bool },
    GameId,
    SavedGame,

    RowLength { values: usize, total: Option<usize> },
    FirstRow(usize),
    OtherSize(usize),
    LineLength(usize),
    TypeOrValue,
    TypeAlone,
    MissingRows(usize),
    ValueCount(usize),
    UnevenList,
    SpareRow,

    NoColumn(Option<Quoted>),
    InField(Quoted, Box<Cause>),
    EmptyField,
    SeveralGrids,
    ExtraFields { found: usize, expected: usize },
    OtherHeader,
    OpenQuote,
    Json(String),

    BadMarks(Quoted),
    MarkedTwice(crate::Cell),
    NoMarks,
}

impl Cause {
    pub fn at(self, line: u64) -> ReadError {
        ReadError::from(self).on_line(line)
    }

    /// The error for a part of a line. `part` must be a slice of `line`.
    pub fn within(self, line: &str, part: &str) -> ReadError {
        let column = line[..offset(line, part)].chars().count() + 1;
        ReadError { line: None, column: Some(column), cause: self }
    }

    /// The cause for something that stands where a cell's value should.
    pub fn bad_value(found: &str) -> Cause {
        if matches!(found, "O" | "o") { Cause::LetterO(found.into()) } else { Cause::BadValue(found.into()) }
    }
}

/// Where a slice of a line starts in it.
pub(super) fn offset(line: &str, part: &str) -> usize {
    nom::Offset::offset(line, part)
}

/// From here on, values are not counted exactly.
const MANY: usize = super::grammar::MOST_WORDS - 1;
const AS_TEXT: &str = "export the column as text";

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Cause::*;
        let plural = |count: &usize| if *count == 1 { "" } else { "s" };
        match self {
            Io(words) => f.write_str(words),
            NoGrid => write!(f, "no puzzle in the input"),
            NotText { what, remedy } => write!(f, "this is {what}, not plain text; {remedy}"),
            TooLong => write!(f, "this record is longer than the limit of 16 MiB"),
            TooDeep => write!(f, "brackets are nested deeper than the limit of 64"),
            TooWide => write!(f, "this record has more fields than the limit of 16,384"),

            BadValue(found) => write!(f, "expected a value from 0 to 9, found {found}"),
            LetterO(found) => write!(f, "expected a value from 0 to 9, found the letter {found}; a blank is a zero"),
            BadType(found) => write!(f, "the type must be 1 (a puzzle) or 2 (a solution), found {found}"),
            ExtraValue(found) => {
                write!(f, "{found} is an 82nd value after a full grid, or a type that is not 1 or 2")
            }
            NotATitle(found) => {
                write!(f, "{found} is not a row of values from 0 to 9; if it is a title, put # in front")
            }
            Rounded(found) => write!(f, "a spreadsheet has rounded the grid to the number {found}; {AS_TEXT}"),
            RunLength { cells: 729, .. } => {
                write!(f, "729 cells on the line, not 81; write pencil marks as nine rows of nine")
            }
            RunLength { cells: cells @ 65..81, only_digits: true } => {
                write!(f, "{cells} digits, not 81; if a spreadsheet dropped leading zeros, {AS_TEXT}")
            }
            RunLength { cells, .. } => write!(f, "{cells} cells on the line, but a grid has 81"),
            GameId => write!(f, "this is a game ID of Tatham's Solo, not a grid; copy the puzzle as text"),
            SavedGame => write!(f, "[State] starts a saved game, not a second puzzle; keep only one of the two grids"),

            RowLength { values, total: None } => write!(f, "this row has {values} value{}, not 9", plural(values)),
            RowLength { values, total: Some(total) } => {
                write!(f, "this row has {values} value{}, not 9 ({total} in all, not 81)", plural(values))
            }
            FirstRow(values) => {
                write!(f, "this row has {values} value{}, not 9; if it is a title, put # in front", plural(values))
            }
            OtherSize(n) => write!(f, "this row has {n} values, as in a {n}x{n} grid; only 9x9 is supported"),
            LineLength(MANY..) | ValueCount(MANY..) => write!(f, "there are far more than 81 values here"),
            LineLength(values) => write!(f, "this line has {values} values, but a row has 9 and a grid has 81"),
            TypeOrValue => write!(
                f,
                "this line is a type and only 80 values, or else 81 values without a type; \
                 if it has no type, use --from bare"
            ),
            TypeAlone => write!(f, "a type number with no grid after it"),
            MissingRows(rows) => write!(f, "the grid that starts here stops after {rows} row{} of 9", plural(rows)),
            ValueCount(values) => write!(f, "the grid that starts here has {values} value{}, not 81", plural(values)),
            UnevenList => write!(f, "the rows of this list do not all have 9 values"),
            SpareRow => write!(f, "this row, or the empty one that starts the grid above, is one too many; delete it"),

            NoColumn(Some(name)) => write!(f, "there is no column named {name}"),
            NoColumn(None) => write!(f, "no column is named puzzle or solution; name one with --puzzle-column"),
            InField(name, cause) => write!(f, "in {name}: {cause}"),
            EmptyField => write!(f, "there is no grid"),
            SeveralGrids => write!(f, "there is more than one grid"),
            ExtraFields { found, expected } => write!(f, "this row has {found} fields, but the header has {expected}"),
            OtherHeader => write!(f, "the header differs from the first; tables read together need the same one"),
            OpenQuote => write!(f, "a quote in this row is never closed"),
            Json(words) => write!(f, "bad JSON: {words}"),

            BadMarks(found) => write!(f, "expected marks such as [0][4]: 1, 6, 9, but found {found}"),
            MarkedTwice(cell) => write!(f, "{cell} is listed twice; give the marks of one grid"),
            NoMarks => write!(f, "no marks in the input"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_gives_its_line_and_its_column_in_characters() {
        let line = "· · 10";
        let error = Cause::bad_value("10").within(line, &line[6..]).on_line(5);
        assert_eq!(error.to_string(), "5:5: expected a value from 0 to 9, found \"10\"");
        assert_eq!((error.line(), error.column()), (Some(5), Some(5)));
    }

    #[test]
    fn quoted_input_is_cut_short_and_escaped() {
        assert_eq!(Quoted::from(&"\x07".repeat(99)[..]).to_string(), format!("\"{}...\"", "\\u{7}".repeat(40)));
    }

    #[test]
    fn a_system_error_is_given_without_its_number() {
        assert!(!describe(&std::io::Error::from_raw_os_error(2)).contains("os error"));
    }
}

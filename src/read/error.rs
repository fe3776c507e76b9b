//! Why input is refused, in words that name the cause and, where there is one, the remedy.

use crate::grid::{BadRules, Square};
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
            NoGrid | NoMarks => ReadErrorKind::NoGrid,
            TooLong | TooDeep | TooWide => ReadErrorKind::Limit,
            Rules(_) | RulesWord(_) | RulesWithoutSize | BlocksTwice | Unstated { .. } | Disagreement { .. } => {
                ReadErrorKind::Rules
            }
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
    Io(IoError),
    NoGrid,
    NotText { what: String, remedy: &'static str },
    TooLong,
    TooDeep,
    TooWide,

    BadValue { found: Quoted, side: usize },
    BadSymbol { found: Quoted, first: char, last: char },
    MixedSymbols,
    BadType(Quoted),
    LoneDigit(Quoted),
    ExtraValue { found: Quoted, side: usize },
    Rounded(Quoted),
    WordLength { cells: usize, side: usize, only_digits: bool },
    GameId(&'static str),
    SavedGame,

    RowLength { values: usize, side: usize, total: Option<usize> },
    NoStart { values: usize, side: usize },
    LineLength { values: usize, side: usize },
    TypeOrValue(usize),
    BadTypeOrValue(usize),
    TypeAlone,
    MissingRows { rows: usize, side: usize },
    ValueCount { values: usize, side: usize },
    UnevenList(usize),
    SpareRow,
    OtherSide { found: usize, side: usize },

    Rules(BadRules),
    RulesWord(Quoted),
    RulesWithoutSize,
    BlocksTwice,
    RulesAlone,
    Unstated { variant: &'static str, parts: &'static str },
    Disagreement { own: Quoted, option: String },

    NoColumn(Option<Quoted>),
    InField(Quoted, Box<Cause>),
    EmptyField,
    SeveralGrids,
    ExtraFields { found: usize, expected: usize },
    OtherHeader,
    OpenQuote,
    Json(String),

    BadMarks(Quoted),
    MarkedTwice(Square),
    NoMarks,

    // These two are only warnings.
    WrongCount { said: usize, found: usize },
    LoneNumber(Quoted),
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
        Cause::Rules(error)
    }
}

/// From here on, values are not counted exactly.
const MANY: usize = 999;
const AS_TEXT: &str = "export the column as text";

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Cause::*;
        let some = |count: &usize, noun: &str| format!("{count} {noun}{}", if *count == 1 { "" } else { "s" });
        match self {
            Io(error) => f.write_str(&describe(&error.0)),
            NoGrid => write!(f, "no puzzle in the input"),
            NotText { what, remedy } => write!(f, "this is {what}, not plain text; {remedy}"),
            TooLong => write!(f, "this record is longer than the limit of 16 MiB"),
            TooDeep => write!(f, "brackets are nested deeper than the limit of 64"),
            TooWide => write!(f, "this record has more fields than the limit of 16,384"),

            BadValue { found, side } if found.0.eq_ignore_ascii_case("\"O\"") => {
                write!(f, "expected a value from 0 to {side}, found the letter {found}; a blank is a zero")
            }
            BadValue { found, side } => write!(f, "expected a value from 0 to {side}, found {found}"),
            BadSymbol { found, first, last } => write!(f, "expected a blank or {first} to {last}, found {found}"),
            MixedSymbols => write!(f, "these symbols fit none of 1-G, 0-F and A-P beyond doubt; choose with --symbols"),
            BadType(found) => write!(f, "the type must be 1 (a puzzle) or 2 (a solution), found {found}"),
            LoneDigit(found) => write!(f, "no grid starts with this lone {found}; if it is a title, put # in front"),
            ExtraValue { found, side: 9 } => {
                write!(f, "{found} is an 82nd value after a full grid, or a type that is not 1 or 2")
            }
            ExtraValue { found, .. } => {
                write!(f, "{found} is a value too many after a full grid, or a type that is not 1 or 2")
            }
            Rounded(found) => write!(f, "a spreadsheet has rounded the grid to the number {found}; {AS_TEXT}"),
            WordLength { cells: 729, side: 9, .. } => {
                write!(f, "729 cells, but not pencil marks with each digit in its place")
            }
            WordLength { cells, side, only_digits: true } if (side * side * 4 / 5..side * side).contains(cells) => {
                write!(f, "{cells} digits, not {}; if a spreadsheet dropped leading zeros, {AS_TEXT}", side * side)
            }
            WordLength { cells, side, .. } => write!(f, "{cells} cells on the line, but a grid has {}", side * side),
            GameId(part) => write!(f, "the {part} of this Solo game ID cannot be read"),
            SavedGame => write!(f, "[State] starts a saved game, not a second puzzle; keep only one of the two grids"),

            RowLength { values, side, total: None } => write!(f, "this row has {}, not {side}", some(values, "value")),
            RowLength { values, side, total: Some(total) } => {
                write!(f, "this row has {}, not {side} ({total} in all, not {})", some(values, "value"), side * side)
            }
            NoStart { values, side } => {
                write!(f, "no grid starts here: the line has {}, and a row has {side}", some(values, "value"))
            }
            LineLength { values: MANY.., side } | ValueCount { values: MANY.., side } => {
                write!(f, "there are far more than {} values here", side * side)
            }
            LineLength { values, side } => {
                write!(f, "this line has {values} values, but a row has {side} and a grid has {}", side * side)
            }
            TypeOrValue(area) => write!(
                f,
                "this is a type and only {} values, or else {area} values without a type; if it has no type, use --from bare",
                area - 1
            ),
            BadTypeOrValue(area) => {
                write!(f, "these are {} values, not {area}, or else a grid after a type that is not 1 or 2", area + 1)
            }
            TypeAlone => write!(f, "a type number with no grid after it"),
            MissingRows { rows, side } => {
                write!(f, "the grid that starts here stops after {} of {side}", some(rows, "row"))
            }
            ValueCount { values, side } => {
                write!(f, "the grid that starts here has {}, not {}", some(values, "value"), side * side)
            }
            UnevenList(side) => write!(f, "the rows of this list do not all have {side} values"),
            SpareRow => write!(f, "this grid has an empty row at each end, and one is too many; delete it"),
            OtherSide { found, side } => write!(
                f,
                "this has the size of {found}x{found}, but the first grid or --size says {side}x{side}; \
                 give each size its own file"
            ),

            Rules(error) => error.fmt(f),
            RulesWord(rest) => {
                write!(f, "expected +boxes:, +jigsaw:, +diagonal, +windoku or +killer: in the rules, found {rest}")
            }
            RulesWithoutSize => write!(f, "rules start with the size of a square grid, as in sudoku:9x9"),
            BlocksTwice => write!(f, "the rules give boxes or regions twice"),
            RulesAlone => write!(f, "rules with no grid after them"),
            Unstated { variant, parts } => {
                write!(
                    f,
                    "--variant {variant} needs {parts}, and this grid has none; state them as sudoku:9x9+{variant}:..."
                )
            }
            Disagreement { own, option } => write!(f, "this record's rules are {own}, which disagrees with {option}"),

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
            MarkedTwice(square) => write!(f, "{square} is listed twice; give the marks of one grid"),
            NoMarks => write!(f, "no marks in the input"),

            WrongCount { said, found } => {
                write!(f, "warning: the count here is {said}, but it is followed by {}", some(found, "grid"))
            }
            LoneNumber(found) => {
                write!(f, "warning: {found} could be a piece of a grid, but is passed over as a title")
            }
        }
    }
}

//! The options that tools share.

use crate::read::Format;
use crate::write::{Drawn, Form};
use bpaf::{Bpaf, Parser, long};
use std::num::{IntErrorKind, NonZeroUsize, ParseIntError};
use std::path::PathBuf;
use std::str::FromStr;

// The input, and how to read it.
#[derive(Bpaf, Clone, Debug, Default)]
#[bpaf(ignore_rustdoc)]
pub struct Stream {
    #[bpaf(external)]
    pub(super) from: Option<Format>,
    /// Take puzzles from the column or key with this name
    #[bpaf(argument("NAME"))]
    pub(super) puzzle_column: Option<String>,
    /// Take solutions from the column or key with this name
    #[bpaf(argument("NAME"))]
    pub(super) solution_column: Option<String>,
    /// Go on after a damaged record, and keep its place
    #[bpaf(short, long)]
    pub(super) keep_going: bool,
    #[bpaf(external)]
    pub(super) pace: Pace,
    /// Files to read; none, or -, is standard input
    #[bpaf(positional("FILE"), many)]
    pub(super) files: Vec<PathBuf>,
}

// Threads and progress.
#[derive(Bpaf, Clone, Copy, Debug, Default)]
#[bpaf(ignore_rustdoc)]
pub struct Pace {
    /// Use N threads (default: all cores)
    #[bpaf(short('j'), long("jobs"), argument::<String>("N"), parse(number), optional)]
    pub(super) threads: Option<NonZeroUsize>,
    /// Show progress on standard error, wherever that goes
    pub(super) progress: bool,
}

/// A whole number, with plainer messages than the standard library's.
pub fn number<T: FromStr<Err = ParseIntError>>(text: String) -> Result<T, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::Zero => "expected a whole number from 1",
        IntErrorKind::PosOverflow => "the number is too large",
        _ => "expected a whole number, in digits",
    })
}

fn from() -> impl Parser<Option<Format>> {
    const FORMATS: [(&str, Format); 5] = [
        ("assignment", Format::Assignment),
        ("bare", Format::Bare),
        ("csv", Format::Table),
        ("json", Format::Json),
        ("jsonl", Format::Json),
    ];
    choice("from", "FORMAT", "Read this format, whatever the input looks like", FORMATS.to_vec())
}

/// A form of output that `--to` can name.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum To {
    Assignment,
    Line,
    Csv,
    Jsonl,
    Boxed,
    Pencil,
    Svg,
    Pdf,
}

impl To {
    /// The forms that hold any number of grids and read back.
    pub const DATA: &[To] = &[To::Assignment, To::Line, To::Csv, To::Jsonl];
    /// The forms that have room for any answer.
    pub const FIELDS: &[To] = &[To::Csv, To::Jsonl];

    fn name_and_form(self) -> (&'static str, Form) {
        match self {
            To::Assignment => ("assignment", Form::Assignment),
            To::Line => ("line", Form::Line),
            To::Csv => ("csv", Form::Table),
            To::Jsonl => ("jsonl", Form::JsonLines),
            To::Boxed => ("boxed", Form::Drawn(Drawn::Boxed)),
            To::Pencil => ("pencil", Form::Drawn(Drawn::Pencil)),
            To::Svg => ("svg", Form::Own),
            To::Pdf => ("pdf", Form::Own),
        }
    }

    /// The form that the user chose, or else the tool's.
    pub(super) fn or(to: Option<To>, default: Form) -> Form {
        to.map_or(default, |to| to.name_and_form().1)
    }
}

/// `--to`, with the forms that make sense for one tool.
pub fn to(forms: &[To]) -> impl Parser<Option<To>> + use<> {
    choice("to", "FORM", "Write this form", forms.iter().map(|&to| (to.name_and_form().0, to)).collect())
}

/// An option that takes one of a few words.
pub fn choice<T: Copy + 'static>(
    name: &'static str,
    placeholder: &'static str,
    help: &str,
    choices: Vec<(&'static str, T)>,
) -> impl Parser<Option<T>> + use<T> {
    let list = choices.iter().map(|choice| choice.0).collect::<Vec<_>>().join(", ");
    long(name)
        .help(&format!("{help}: {list}")[..])
        .argument::<String>(placeholder)
        .parse(move |word| {
            let chosen = choices.iter().find(|choice| choice.0 == word);
            chosen.map(|choice| choice.1).ok_or_else(|| format!("--{name} takes one of {list}"))
        })
        .optional()
}

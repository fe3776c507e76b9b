//! `sudoku-show`: each grid in the chosen form.

mod gather;
mod print;
mod print_options;
mod split;

use crate::cli::io::{Io, io};
use crate::cli::options::to;
use crate::cli::status::Exit;
use crate::cli::{Tool, job};
use crate::link;
use crate::read::Settings;
use crate::record::{Context, Record};
use crate::write::{Answer, Form};
use bpaf::{Parser, construct};
use print::print;
use print_options::{PrintOptions, print_options};

pub const TOOL: Tool = Tool {
    name: "sudoku-show",
    operands: "[FILE]...",
    about: "Display grids, convert them, or print them as a booklet.\n\n\
        Without --to, a grid is its rows, with spaces for its blanks.",
    everyday: &["--to", "--answers", "--title", "--per-page"],
    examples: &["sudoku-emit | sudoku-show", "sudoku-emit -n 8 | sudoku-show --to pdf --answers -o puzzles.pdf"],
    negative: None,
    job: || job(options(), run),
};

struct Options {
    to: Option<Form>,
    printing: PrintOptions,
    io: Io,
}

fn options() -> impl Parser<Options> {
    let forms = [Form::DATA, &[Form::Boxed, Form::Pencil, Form::Link, Form::Svg, Form::Pdf]].concat();
    let to = to(&forms).group_help("Displaying and converting:");
    let printing = print_options().group_help("Printing, with --to pdf or --to svg:");
    construct!(Options { to, printing, io() })
}

fn run(Options { to, io, printing }: Options) -> Exit {
    let form = to.unwrap_or(Form::Spaced);
    printing.check(form)?;
    if matches!(form, Form::Pdf | Form::Svg) {
        return print(&io, printing, form);
    }
    let mut out = io.output(form, &[])?;
    let mut records = io.records(Settings { keeps_unread: keeps_unread(form), ..io.settings.clone() });
    while let Some(record) = records.next(&mut out) {
        match form {
            Form::Link => match link::write(record) {
                Ok(link) => out.give(Answer::Line(&link)),
                Err(cause) => out.refuse(record, cause),
            },
            Form::Assignment if record.clue_marks().is_some() => out.refuse(record, NO_PLACE_FOR_MARKS),
            _ => out.give(Answer::Record(record)),
        }
    }
    out.finish()
}

const NO_PLACE_FOR_MARKS: &str = "this puzzle's clues are pencil marks, and the assignment format has no place for them; try --to line or --to pencil";

/// Rules that we do not read do no harm in a form that passes them on.
fn keeps_unread(form: Form) -> Option<fn(&Record) -> bool> {
    match form {
        Form::Link => Some(|_| true),
        Form::Csv | Form::Jsonl => Some(|record| {
            let details = record.details();
            let has_fields = matches!(details.context, Context::Row(_) | Context::Object(_));
            details.link.is_some() || (has_fields && details.unread.as_ref().is_some_and(|unread| !unread.is_apart))
        }),
        _ => None,
    }
}

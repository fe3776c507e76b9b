//! `sudoku-show`: each grid in the chosen form.

mod print;
mod split;

use crate::cli::input::{InputOptions, input_options};
use crate::cli::output::Output;
use crate::cli::report::no_work;
use crate::cli::status::Exit;
use crate::cli::{Tool, options};
use crate::record::Record;
use crate::write::{Answer, Form};
use bpaf::{Bpaf, Parser};
use print::{PrintOptions, print, print_options};
use std::process::ExitCode;

pub const TOOL: Tool = Tool {
    name: "sudoku-show",
    operands: "[FILE]...",
    about: "Display grids, convert them, or print them as a booklet.\n\n\
        Without --to, a grid is its rows, with spaces for its blanks.",
    examples: &["sudoku-emit | sudoku-show", "sudoku-emit -n 8 | sudoku-show --to pdf --answers > puzzles.pdf"],
    negative: None,
};

#[derive(Bpaf)]
pub struct Options {
    #[bpaf(external, group_help("Displaying and converting:"))]
    to: Option<Form>,
    #[bpaf(external(print_options), group_help("Printing, with --to pdf or --to svg:"))]
    printing: PrintOptions,
    #[bpaf(external(input_options))]
    input: InputOptions,
}

fn to() -> impl Parser<Option<Form>> {
    options::to(&[Form::DATA, &[Form::Boxed, Form::Pencil, Form::Svg, Form::Pdf]].concat())
}

pub fn main() -> ExitCode {
    TOOL.run(options(), run)
}

fn run(Options { to, input, printing }: Options) -> Exit {
    let form = to.unwrap_or(Form::Spaced);
    printing.check(form)?;
    if matches!(form, Form::Pdf | Form::Svg) {
        return print(&input, printing, form);
    }
    let mut out = Output::new(form, &[]);
    input.run(&mut out, no_work, &mut |record: &Record, (): &(), out: &mut Output| out.give(Answer::Record(record)));
    Ok(out.finish())
}

//! `sudoku-show`: each grid in the chosen form.

use super::print::{Print, print};
use crate::cli::input::{InputOptions, input_options};
use crate::cli::output::Output;
use crate::cli::report::no_work;
use crate::cli::status::Exit;
use crate::cli::{Tool, options};
use crate::record::Record;
use crate::write::draw::{Paper, PerPage};
use crate::write::{Answer, Form};
use bpaf::{Bpaf, Parser};
use std::process::ExitCode;

pub const TOOL: Tool = Tool {
    name: "sudoku-show",
    operands: "[FILE]...",
    about: "Display grids, convert them, or print them as a booklet.\n\n\
        Without --to, a grid is nine rows with spaces for its blanks.",
    examples: &["sudoku-emit | sudoku-show", "sudoku-emit -n 8 | sudoku-show --to pdf --answers > puzzles.pdf"],
    negative: None,
};

#[derive(Bpaf)]
pub struct Options {
    #[bpaf(external)]
    to: Option<Form>,
    /// Head a PDF or an SVG with this text
    #[bpaf(argument("TEXT"))]
    title: Option<String>,
    /// Caption each puzzle from this column (default: its grade, or its title)
    #[bpaf(argument("COLUMN"))]
    caption: Option<String>,
    #[bpaf(external)]
    per_page: Option<PerPage>,
    #[bpaf(external)]
    paper: Option<Paper>,
    /// End a PDF with the solutions
    answers: bool,
    #[bpaf(external(input_options))]
    input: InputOptions,
}

fn to() -> impl Parser<Option<Form>> {
    options::to(&[Form::DATA, &[Form::Boxed, Form::Pencil, Form::Svg, Form::Pdf]].concat())
}

fn per_page() -> impl Parser<Option<PerPage>> {
    let counts = vec![("1", PerPage::ONE), ("2", PerPage::TWO), ("4", PerPage::FOUR), ("6", PerPage::SIX)];
    options::choice("per-page", "N", "Put N puzzles on each page of a PDF", counts)
}

fn paper() -> impl Parser<Option<Paper>> {
    options::choice("paper", "SIZE", "Make a PDF's pages this size", vec![("a4", Paper::A4), ("letter", Paper::Letter)])
}

pub fn main() -> ExitCode {
    TOOL.run(options(), run)
}

fn run(Options { to, title, caption, per_page, paper, answers, input }: Options) -> Exit {
    let page = Print { title, caption, per_page, paper, answers };
    if matches!(to, Some(Form::Pdf | Form::Svg)) {
        return print(&input, page, to == Some(Form::Pdf));
    } else if page != Print::default() {
        return Err("--title, --caption, --per-page, --paper and --answers go with --to pdf".to_owned());
    }
    let mut out = Output::new(to.unwrap_or(Form::Spaced), &[]);
    input.run(&mut out, no_work, &mut |record: &Record, (), out: &mut Output| out.give(Answer::Record(record)));
    Ok(out.finish())
}

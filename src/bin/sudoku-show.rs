//! Displays, converts and prints grids.

use bpaf::{Bpaf, Parser};
use std::process::ExitCode;
use sudoku_filters::cli::{self, Paper, PerPage, Stream, To, Tool, jobs};

pub(crate) const TOOL: Tool = Tool {
    name: "sudoku-show",
    operands: "[FILE]...",
    about: "Display grids, convert them, or print them as a booklet.\n\n\
        Without --to, a grid is nine rows with spaces for its blanks.",
    examples: &["sudoku-emit | sudoku-show", "sudoku-emit -n 8 | sudoku-show --to pdf --answers > puzzles.pdf"],
    negative: None,
};

#[derive(Bpaf)]
pub(crate) struct Options {
    #[bpaf(external)]
    to: Option<To>,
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
    #[bpaf(external(cli::stream))]
    stream: Stream,
}

fn to() -> impl Parser<Option<To>> {
    cli::to(&[To::DATA, &[To::Boxed, To::Pencil, To::Svg, To::Pdf]].concat())
}

fn per_page() -> impl Parser<Option<PerPage>> {
    let counts = vec![("1", PerPage::ONE), ("2", PerPage::TWO), ("4", PerPage::FOUR), ("6", PerPage::SIX)];
    cli::choice("per-page", "N", "Put N puzzles on each page of a PDF", counts)
}

fn paper() -> impl Parser<Option<Paper>> {
    cli::choice("paper", "SIZE", "Make a PDF's pages this size", vec![("a4", Paper::A4), ("letter", Paper::Letter)])
}

fn main() -> ExitCode {
    TOOL.run(options(), |Options { to, title, caption, per_page, paper, answers, stream }| {
        jobs::show(&stream, to, jobs::Print { title, caption, per_page, paper, answers })
    })
}

//! Lists each empty cell's candidates.

use bpaf::Bpaf;
use std::process::ExitCode;
use sudoku_filters::cli::{self, Stream, To, Tool, jobs};

pub(crate) const TOOL: Tool = Tool {
    name: "sudoku-cands",
    operands: "[FILE]...",
    about: "List each empty cell's candidates.\n\n\
        A candidate is a digit that is absent from the cell's row, column and box. Cells are [row][column], from 0.",
    examples: &["sudoku-emit | sudoku-cands"],
    negative: Some("clues clash or a cell has no candidate"),
};

#[derive(Bpaf)]
pub(crate) struct Options {
    #[bpaf(external)]
    to: Option<To>,
    #[bpaf(external(cli::stream))]
    stream: Stream,
}

fn to() -> impl bpaf::Parser<Option<To>> {
    cli::to(To::FIELDS)
}

fn main() -> ExitCode {
    TOOL.run(options(), |options| jobs::cands(&options.stream, options.to))
}

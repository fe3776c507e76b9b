//! Displays and converts grids.

use bpaf::Bpaf;
use std::process::ExitCode;
use sudoku_filters::cli::{self, Stream, To, Tool, jobs};

pub(crate) const TOOL: Tool = Tool {
    name: "sudoku-show",
    operands: "[FILE]...",
    about: "Display grids, or convert them.\n\nWithout --to, a grid is nine rows with spaces for its blanks.",
    examples: &["sudoku-emit | sudoku-show", "sudoku-emit -n 3 | sudoku-show --to line"],
    negative: None,
};

#[derive(Bpaf)]
pub(crate) struct Options {
    #[bpaf(external)]
    to: Option<To>,
    #[bpaf(external(cli::stream))]
    stream: Stream,
}

fn to() -> impl bpaf::Parser<Option<To>> {
    cli::to(&[To::DATA, &[To::Boxed, To::Pencil]].concat())
}

fn main() -> ExitCode {
    TOOL.run(options(), |options| jobs::show(&options.stream, options.to))
}

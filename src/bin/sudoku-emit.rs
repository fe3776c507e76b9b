//! Makes puzzles.

use bpaf::Bpaf;
use std::process::ExitCode;
use sudoku_filters::Request;
use sudoku_filters::cli::{self, Pace, To, Tool, jobs};

pub(crate) const TOOL: Tool = Tool {
    name: "sudoku-emit",
    operands: "",
    about: "Make puzzles that have exactly one solution.\n\n\
        With no option, it swaps rows and columns of a base grid 50 to 100 times, and blanks 25 cells.",
    examples: &["sudoku-emit | sudoku-show", "sudoku-emit -n 100 --seed 7 --to line"],
    negative: None,
};

#[derive(Bpaf)]
pub(crate) struct Options {
    /// Make N puzzles (default: 1)
    #[bpaf(short, long, argument::<String>("N"), parse(cli::number), fallback(1))]
    number: u64,
    /// Make the same puzzles on every run
    #[bpaf(argument::<String>("N"), parse(cli::number), optional)]
    seed: Option<u64>,
    /// Start at the seed's puzzle N, counting from 0
    #[bpaf(argument::<String>("N"), parse(cli::number), optional)]
    skip: Option<u64>,
    #[bpaf(external)]
    to: Option<To>,
    #[bpaf(external(cli::pace))]
    pace: Pace,
}

fn to() -> impl bpaf::Parser<Option<To>> {
    cli::to(To::DATA)
}

fn main() -> ExitCode {
    TOOL.run(options(), |Options { number, seed, skip, to, pace }| {
        jobs::emit(&Request::default(), number, seed, skip, to, pace)
    })
}

//! Solves puzzles.

use bpaf::Bpaf;
use std::num::NonZeroU64;
use std::process::ExitCode;
use sudoku_filters::cli::{self, Stream, To, Tool, jobs};

pub(crate) const TOOL: Tool = Tool {
    name: "sudoku-solve",
    operands: "[FILE]...",
    about: "Solve each puzzle, and prove that the solution is the only one.\n\n\
        A puzzle with no solution or several passes through unchanged, with a message.",
    examples: &["sudoku-emit | sudoku-solve", "sudoku-solve --count --limit 100 puzzles.txt"],
    negative: Some("some puzzle has no solution or, unless an option allows it, several"),
};

#[derive(Bpaf)]
pub(crate) struct Options {
    #[bpaf(external, optional)]
    mode: Option<Mode>,
    /// Stop --count or --all after N solutions (default: 1000000)
    #[bpaf(argument::<String>("N"), parse(cli::number), optional)]
    limit: Option<NonZeroU64>,
    #[bpaf(external)]
    to: Option<To>,
    #[bpaf(external(cli::stream))]
    stream: Stream,
}

#[derive(Bpaf, Clone)]
enum Mode {
    /// Accept a puzzle with several solutions, and print the first
    First,
    /// Print the number of solutions
    Count,
    /// Print every solution
    All,
}

fn to() -> impl bpaf::Parser<Option<To>> {
    cli::to(To::DATA)
}

fn main() -> ExitCode {
    TOOL.run(options(), |options| {
        let mode = match options.mode {
            None => jobs::Solve::Only,
            Some(Mode::First) => jobs::Solve::First,
            Some(Mode::Count) => jobs::Solve::Count,
            Some(Mode::All) => jobs::Solve::All,
        };
        jobs::solve(&options.stream, mode, options.limit, options.to)
    })
}

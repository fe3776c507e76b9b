//! Says Yes or No to a solution.

use bpaf::Bpaf;
use std::path::PathBuf;
use std::process::ExitCode;
use sudoku_filters::cli::{self, Stream, To, Tool, jobs};

pub(crate) const TOOL: Tool = Tool {
    name: "sudoku-valid",
    operands: "[FILE]...",
    about: "Say Yes or No to each solution.\n\n\
        Yes is for a full grid that obeys the rules, and keeps the clues of the puzzle that came with it.",
    examples: &["sudoku-emit | sudoku-solve | sudoku-valid", "sudoku-valid --why --against puzzle.txt class/*.txt"],
    negative: Some("some answer is No"),
};

#[derive(Bpaf)]
pub(crate) struct Options {
    #[bpaf(external, optional)]
    question: Option<Question>,
    /// Require the clues of this puzzle; several puzzles pair with the answers in order
    #[bpaf(argument("FILE"))]
    against: Option<PathBuf>,
    /// Give the reason after each No
    why: bool,
    /// Start each line with the file's name, even for one file
    #[bpaf(short('H'), long)]
    with_filename: bool,
    /// Print no answers; only set the exit status
    #[bpaf(short, long)]
    quiet: bool,
    #[bpaf(external)]
    to: Option<To>,
    #[bpaf(external(cli::stream))]
    stream: Stream,
}

#[derive(Bpaf, Clone)]
enum Question {
    /// Ask instead: has the puzzle exactly one solution?
    Proper,
    /// Ask instead: is there no clash so far?
    Partial,
}

fn to() -> impl bpaf::Parser<Option<To>> {
    cli::to(To::FIELDS)
}

fn main() -> ExitCode {
    TOOL.run(options(), |Options { question, against, why, with_filename, quiet, to, stream }| {
        let question = match question {
            None => jobs::Question::Solved,
            Some(Question::Proper) => jobs::Question::Proper,
            Some(Question::Partial) => jobs::Question::Partial,
        };
        jobs::valid(&stream, jobs::Valid { question, against, why, with_filename, quiet, to })
    })
}

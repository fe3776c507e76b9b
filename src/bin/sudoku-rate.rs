//! Grades puzzles.

use bpaf::Bpaf;
use std::process::ExitCode;
use sudoku_filters::Difficulty;
use sudoku_filters::cli::{self, Stream, To, Tool, jobs};

pub(crate) const TOOL: Tool = Tool {
    name: "sudoku-rate",
    operands: "[FILE]...",
    about: "Grade each puzzle by the hardest step that a person needs to solve it.\n\n\
        It prints the puzzle, its rating on the Sudoku Explainer 1.2.1 scale, its grade, and that step's technique.",
    examples: &["sudoku-emit --minimal | sudoku-rate", "sudoku-rate --difficulty 4.0-6.5 puzzles.txt"],
    negative: Some("some puzzle has no solution or several, or none matches --difficulty"),
};

#[derive(Bpaf)]
pub(crate) struct Options {
    /// Keep only puzzles that are easy, medium, hard or diabolical, or rated from A to B
    #[bpaf(argument("GRADE|A-B"))]
    difficulty: Option<Difficulty>,
    /// Print the rating as ER/EP/ED: the hardest step, the hardest before a digit is placed, and the first
    full: bool,
    #[bpaf(external)]
    to: Option<To>,
    #[bpaf(external(cli::stream))]
    stream: Stream,
}

fn to() -> impl bpaf::Parser<Option<To>> {
    cli::to(&[&[To::Line], To::FIELDS].concat())
}

fn main() -> ExitCode {
    TOOL.run(options(), |options| jobs::rate(&options.stream, options.difficulty, options.full, options.to))
}

//! Explains the next step.

use bpaf::{Bpaf, Parser};
use std::path::PathBuf;
use std::process::ExitCode;
use sudoku_filters::cli::{self, Notation, Stream, To, Tool, jobs};

pub(crate) const TOOL: Tool = Tool {
    name: "sudoku-hint",
    operands: "[FILE]...",
    about: "Explain the easiest next step, or say where a player went wrong.\n\n\
        It takes a puzzle, a half-done attempt, or a grid of pencil marks. \
        Without marks, it goes on to the first step that places a digit.",
    examples: &["sudoku-emit --minimal | sudoku-hint", "sudoku-hint --against puzzle.txt --notation r1c1 attempt.txt"],
    negative: Some("an entry or a mark is wrong, or the puzzle has no solution or several"),
};

#[derive(Bpaf)]
pub(crate) struct Options {
    /// Take the player's marks from this file, in the lines that sudoku-cands prints
    #[bpaf(argument("FILE"))]
    marks: Option<PathBuf>,
    /// Tell the player's entries from the clues of this puzzle
    #[bpaf(argument("PUZZLE"))]
    against: Option<PathBuf>,
    /// Give only the technique and where to look
    nudge: bool,
    /// Give every step to the solution
    all: bool,
    #[bpaf(external)]
    notation: Option<Notation>,
    #[bpaf(external)]
    to: Option<To>,
    #[bpaf(external(cli::stream))]
    stream: Stream,
}

fn notation() -> impl Parser<Option<Notation>> {
    let names = vec![("brackets", Notation::Brackets), ("r1c1", Notation::R1c1)];
    cli::choice("notation", "STYLE", "Write cells as [0][0], or as players do", names)
}

fn to() -> impl Parser<Option<To>> {
    cli::to(&[To::Jsonl, To::Svg])
}

fn main() -> ExitCode {
    TOOL.run(options(), |Options { marks, against, nudge, all, notation, to, stream }| {
        jobs::hint(&stream, jobs::Advise { marks, against, nudge, all, notation, to })
    })
}

//! Makes puzzles.

use bpaf::{Bpaf, Parser};
use std::process::ExitCode;
use sudoku_filters::cli::{self, Pace, To, Tool, jobs};
use sudoku_filters::{Difficulty, Grids, Request, Symmetry, Technique};

pub(crate) const TOOL: Tool = Tool {
    name: "sudoku-emit",
    operands: "",
    about: "Make puzzles that have exactly one solution.\n\n\
        With no option, it swaps rows and columns of a base grid 50 to 100 times, and blanks 25 cells. \
        With --blanks, --minimal, --symmetry, --difficulty or --technique, it starts from a random full grid, \
        and removes as many clues as the request allows.",
    examples: &[
        "sudoku-emit | sudoku-show",
        "sudoku-emit -n 100 --seed 7 --minimal --to line",
        "sudoku-emit -n 12 --difficulty hard --symmetry rotate180",
    ],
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
    shape: Shape,
    #[bpaf(external)]
    to: Option<To>,
    #[bpaf(external(cli::pace))]
    pace: Pace,
}

#[derive(Bpaf)]
struct Shape {
    /// Leave exactly N cells blank; 0 gives full grids
    #[bpaf(argument::<String>("N"), parse(cli::number), optional)]
    blanks: Option<usize>,
    /// Leave no clue, or symmetric set of clues, that could go
    minimal: bool,
    #[bpaf(external)]
    symmetry: Option<Symmetry>,
    /// Make puzzles that are easy, medium, hard or diabolical, or rated from A to B
    #[bpaf(argument("GRADE|A-B"))]
    difficulty: Option<Difficulty>,
    /// Make puzzles whose hardest technique is NAME, such as x-wing
    #[bpaf(argument("NAME"))]
    technique: Option<Technique>,
    #[bpaf(external)]
    grid: Option<Grids>,
}

impl Shape {
    fn request(self) -> Request {
        let request = if self.minimal { Request::default().minimal() } else { Request::default() };
        let request = self.blanks.into_iter().fold(request, Request::blanks);
        let request = self.symmetry.into_iter().fold(request, Request::symmetry);
        let request = self.difficulty.into_iter().fold(request, Request::difficulty);
        let request = self.technique.into_iter().fold(request, Request::technique);
        self.grid.into_iter().fold(request, Request::grids)
    }
}

fn symmetry() -> impl Parser<Option<Symmetry>> {
    cli::choice(
        "symmetry",
        "NAME",
        "Place the clues in this pattern",
        Symmetry::all().map(|each| (each.name(), each)).collect(),
    )
}

fn grid() -> impl Parser<Option<Grids>> {
    cli::choice(
        "grid",
        "KIND",
        "Start from this kind of full grid",
        vec![("base", Grids::Base), ("random", Grids::Random)],
    )
}

fn to() -> impl Parser<Option<To>> {
    cli::to(To::DATA)
}

fn main() -> ExitCode {
    TOOL.run(options(), |Options { number, seed, skip, shape, to, pace }| {
        jobs::emit(&shape.request(), number, seed, skip, to, pace)
    })
}

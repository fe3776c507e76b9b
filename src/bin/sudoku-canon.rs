//! Finds puzzles that are the same in disguise.

use bpaf::Bpaf;
use std::num::NonZeroU64;
use std::process::ExitCode;
use sudoku_filters::cli::{self, Stream, To, Tool, jobs};

pub(crate) const TOOL: Tool = Tool {
    name: "sudoku-canon",
    operands: "[FILE]...",
    about: "Print each grid's canonical form, which is the same for all its disguises.\n\n\
        It is the smallest grid that transposing, reordering rows and columns, and relabelling can make.",
    examples: &["sudoku-canon --unique puzzles.txt", "sudoku-emit | sudoku-canon --shuffle --copies 3"],
    negative: None,
};

#[derive(Bpaf)]
pub(crate) struct Options {
    /// Keep only the first record of each class, as it was given
    unique: bool,
    /// Print a random disguise instead
    shuffle: bool,
    /// Make --shuffle repeatable
    #[bpaf(argument::<String>("N"), parse(cli::number), optional)]
    seed: Option<u64>,
    /// Make --shuffle print N disguises of each grid
    #[bpaf(argument::<String>("N"), parse(cli::number), optional)]
    copies: Option<NonZeroU64>,
    #[bpaf(external)]
    to: Option<To>,
    #[bpaf(external(cli::stream))]
    stream: Stream,
}

fn to() -> impl bpaf::Parser<Option<To>> {
    cli::to(To::DATA)
}

fn main() -> ExitCode {
    TOOL.run(options(), |Options { unique, shuffle, seed, copies, to, stream }| {
        let mode = match (unique, shuffle) {
            (true, true) => return Err("--unique and --shuffle cannot be used together".into()),
            (_, true) => jobs::Canon::Shuffle { seed, copies: copies.unwrap_or(NonZeroU64::MIN) },
            _ if seed.is_some() || copies.is_some() => return Err("--seed and --copies go with --shuffle".into()),
            (true, _) => jobs::Canon::Unique,
            (false, _) => jobs::Canon::Form,
        };
        jobs::canon(&stream, mode, to)
    })
}

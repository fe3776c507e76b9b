//! `sudoku-canon`: each grid's canonical form, the first of each class, or random disguises.

use super::classic;
use crate::canon::{Classes, shuffled};
use crate::cli::input::{InputOptions, input_options};
use crate::cli::output::Output;
use crate::cli::report::{InPlace, no_work};
use crate::cli::status::Exit;
use crate::cli::{Tool, options};
use crate::record::Record;
use crate::write::{Answer, Form};
use crate::{Grid, canonical};
use bpaf::{Bpaf, Parser};
use std::num::NonZeroU64;
use std::process::ExitCode;

pub const TOOL: Tool = Tool {
    name: "sudoku-canon",
    operands: "[FILE]...",
    about: "Print each grid's canonical form, which is the same for all its disguises.\n\n\
        It is the smallest grid that transposing, reordering rows and columns, and relabelling can make.",
    examples: &["sudoku-canon --unique puzzles.txt", "sudoku-emit | sudoku-canon --shuffle --copies 3"],
    negative: None,
};

#[derive(Bpaf)]
pub struct Options {
    /// Keep only the first record of each class, as it was given
    unique: bool,
    /// Print a random disguise instead
    shuffle: bool,
    /// Make --shuffle repeatable
    #[bpaf(argument::<String>("N"), parse(options::number), optional)]
    seed: Option<u64>,
    /// Make --shuffle print N disguises of each grid
    #[bpaf(argument::<String>("N"), parse(options::number), optional)]
    copies: Option<NonZeroU64>,
    #[bpaf(external)]
    to: Option<Form>,
    #[bpaf(external(input_options))]
    input: InputOptions,
}

fn to() -> impl Parser<Option<Form>> {
    options::to(Form::DATA)
}

pub fn main() -> ExitCode {
    TOOL.run(options(), run)
}

fn run(Options { unique, shuffle, seed, copies, to, input }: Options) -> Exit {
    if unique && shuffle {
        return Err("--unique and --shuffle cannot be used together".into());
    } else if !shuffle && (seed.is_some() || copies.is_some()) {
        return Err("--seed and --copies go with --shuffle".into());
    }
    let mut out = Output::new(to, if unique { &[] } else { &["canonical"] });
    let forms = |records: &[Record]| records.iter().map(|record| canonical(classic(&record.puzzle))).collect();
    let give =
        |record: &Record, grid: Grid, out: &mut Output| out.give(Answer::Grid(record, &grid.into(), record.kind()));
    if shuffle {
        let (seed, mut index) = (options::seed_or_random(seed)?, 0);
        let report = |record: &Record, (), out: &mut Output| {
            for copy in 0..copies.map_or(1, NonZeroU64::get) {
                give(record, shuffled(classic(&record.puzzle), seed, index, copy), out);
            }
            index += 1;
        };
        input.run(&mut out, no_work, &mut InPlace::<_>(report));
    } else if unique {
        let mut classes = Classes::default();
        let report = |record: &Record, form: Grid, out: &mut Output| {
            if classes.insert(&form) {
                out.give(Answer::Unchanged(record));
            }
        };
        input.run(&mut out, forms, &mut InPlace::<_>(report));
    } else {
        input.run(&mut out, forms, &mut InPlace::<_>(give));
    }
    Ok(out.finish())
}

//! `sudoku-canon`: each grid's canonical form, the first of each class, or random disguises.

mod replace;

use crate::canon::Classes;
use crate::cli::io::{Io, io};
use crate::cli::options::{number, random_number, switch, to};
use crate::cli::output::{Output, Topic};
use crate::cli::status::{Exit, Status};
use crate::cli::{Tool, job};
use crate::grid::{Digit, Marks, Puzzle};
use crate::read::Settings;
use crate::record::Record;
use crate::write::{Answer, Form};
use bpaf::{Parser, construct};
use replace::replaced;
use std::collections::HashSet;
use std::num::NonZeroU64;

pub const TOOL: Tool = Tool {
    name: "sudoku-canon",
    operands: "[FILE]...",
    about: "Print each grid's canonical form, which is the same for all its disguises.\n\n\
        It is the smallest grid that transposing, reordering rows and columns, and relabelling can make. \
        Forms are for 4x4, 6x6 and 9x9, and --shuffle is for every size.",
    everyday: &["--unique", "--shuffle", "--copies", "--seed", "--to"],
    examples: &["sudoku-canon --unique puzzles.txt", "sudoku-emit | sudoku-canon --shuffle --copies 3"],
    negative: None,
    job: || job(options(), run),
};

const REFUSED: Topic = Topic { summary: "grids were refused", status: Status::Trouble };
const NO_FORM: &str = "has no canonical form here: only 4x4, 6x6 and 9x9 grids without a variant or marks do";
const NO_DISGUISE: &str = "has no disguise, because its regions or cages would have to move";
const NO_PLACE: &str =
    "is not written cell by cell, so a disguise cannot take its place; pass it through sudoku-show --to csv";

struct Options {
    unique: bool,
    shuffle: bool,
    seed: Option<u64>,
    copies: Option<NonZeroU64>,
    to: Option<Form>,
    io: Io,
}

fn options() -> impl Parser<Options> {
    let unique = switch("--unique", "Keep only the first record of each class, as it was given");
    let shuffle = switch("--shuffle", "Put a random disguise in place of each puzzle, and of its solution");
    let seed = number("--seed N", "Make --shuffle repeatable");
    let copies = number("--copies N", "Make --shuffle print N disguises of each grid");
    let to = to(Form::DATA);
    construct!(Options { unique, shuffle, seed, copies, to, io() })
}

fn run(Options { unique, shuffle, seed, copies, to, io }: Options) -> Exit {
    if unique && shuffle {
        return Err("--unique and --shuffle cannot be used together".into());
    } else if !shuffle && (seed.is_some() || copies.is_some()) {
        return Err("--seed and --copies go with --shuffle".into());
    }
    let mut out = io.output_in_kind(to, if unique || shuffle { &[] } else { &["canonical"] })?;
    if shuffle {
        give_disguises(&io, seed.unwrap_or_else(random_number), copies.map_or(1, NonZeroU64::get), &mut out);
        return out.finish();
    }
    let form = |record: &Record| if record.clue_marks().is_some() { None } else { crate::canonical(&record.puzzle) };
    let mut records = io.records_with(io.settings.clone(), 512, move |batch| batch.iter().map(form).collect());
    // Where there is no canonical form, only an exact repeat is known to be the same puzzle.
    let (mut classes, mut others) = (Classes::default(), HashSet::new());
    while let Some((record, form)) = records.next_with_result(&mut out) {
        let as_written = || (record.puzzle.to_string(), record.clue_marks().map(|it| it.open().collect::<Vec<_>>()));
        match (form, unique) {
            (Some(form), false) => out.give(Answer::Grid(record, form, record.kind())),
            (None, false) => refuse(record, NO_FORM, true, &mut out),
            (Some(form), true) if classes.insert(form) => out.give(Answer::Unchanged(record)),
            (None, true) if others.insert(as_written()) => out.give(Answer::Unchanged(record)),
            (_, true) => {}
        }
    }
    out.finish()
}

fn give_disguises(io: &Io, seed: u64, copies: u64, out: &mut Output) {
    let mut records = io.records(Settings { with_solutions: true, ..io.settings.clone() });
    for index in 0.. {
        let Some(record) = records.next(out) else { break };
        for copy in 0..copies {
            let disguise = |grid: &Puzzle| grid.shuffled(seed, index, copy);
            let Some(puzzle) = disguise(&record.puzzle) else {
                refuse(record, NO_DISGUISE, false, out);
                break;
            };
            let marks = record.details().marks.as_deref().and_then(|marks| disguised_marks(marks, &puzzle, disguise));
            let Some(disguised) = replaced(record, puzzle, marks, disguise) else {
                refuse(record, NO_PLACE, false, out);
                break;
            };
            out.give(Answer::Unchanged(&disguised));
        }
    }
}

/// The marks of each digit move as a grid would that had the digit in all those cells.
fn disguised_marks(marks: &Marks, puzzle: &Puzzle, disguise: impl Fn(&Puzzle) -> Option<Puzzle>) -> Option<Marks> {
    let layer = |digit: Digit| {
        let mut layer = Puzzle::empty(puzzle.rules());
        marks.open().filter(|(_, digits)| digits.contains(digit)).for_each(|(cell, _)| layer.set(cell, Some(digit)));
        disguise(&layer)
    };
    let layers: Vec<Puzzle> = puzzle.rules().digits().iter().map(layer).collect::<Option<_>>()?;
    Some(Marks::new(puzzle.clone(), |cell| layers.iter().filter_map(|layer| layer.get(cell)).collect()))
}

/// Says that the job cannot be done for a record. Where answers have a column, its row stays, with none.
fn refuse(record: &Record, why: &str, has_column: bool, out: &mut Output) {
    let rules = record.puzzle.rules().to_string();
    // Regions and cages make the word very long.
    let kinds = rules.trim_start_matches("sudoku:").split('+').filter_map(|part| part.split(':').next());
    let kinds: Vec<&str> = kinds.filter(|&kind| kind != "boxes").collect();
    out.note(record, REFUSED, || format!("this {} grid {why}", kinds.join(" ")));
    if has_column && out.has_fields() {
        out.give(Answer::Fields(record, &[]));
    }
}

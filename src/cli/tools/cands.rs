//! `sudoku-cands`: each empty cell's candidates.

use crate::cli::io::{Io, io};
use crate::cli::options::{switch, to};
use crate::cli::output::{Output, Topic};
use crate::cli::status::{Exit, Status};
use crate::cli::{Tool, job};
use crate::grid::{Marks, Notation};
use crate::record::Record;
use crate::solve::Solver;
use crate::verdict::broken_rule;
use crate::write::{Answer, Form};
use bpaf::{Parser, construct};

pub const TOOL: Tool = Tool {
    name: "sudoku-cands",
    operands: "[FILE]...",
    about: "List each empty cell's candidates.\n\n\
        A candidate is a digit that is absent from the cell's row, column and box. Cells are [row][column], from 0.",
    everyday: &["--true", "--to"],
    examples: &["sudoku-emit | sudoku-cands"],
    negative: Some("clues clash or a cell has no candidate"),
    job: || job(options(), run),
};

struct Options {
    only_true: bool,
    to: Option<Form>,
    io: Io,
}

fn options() -> impl Parser<Options> {
    let only_true = switch("--true", "List only the digits that some solution has");
    let to = to(Form::FIELDS);
    construct!(Options { only_true, to, io() })
}

fn run(Options { only_true, to, io }: Options) -> Exit {
    let mut out = io.output(to.unwrap_or(Form::Words), &["candidates"])?;
    let mut records = io.records(io.settings.clone());
    let mut solver = Solver::default();
    while let Some(record) = records.next(&mut out) {
        let marks = if only_true { solver.true_candidates(record.into()) } else { candidates(record) };
        out.give(Answer::Candidates(record, &marks));
        note_faults(record, &marks, &mut out);
    }
    out.finish()
}

/// Where pencil marks are a puzzle's clues, a candidate must be among them.
fn candidates(record: &Record) -> Marks {
    let all = record.puzzle.candidates();
    match record.clue_marks() {
        Some(marks) => Marks::new(record.puzzle.clone(), |cell| all.get(cell) & marks.get(cell)),
        None => all,
    }
}

const CLASH: Topic = Topic { summary: "puzzles have clues that clash", status: Status::Negative };
const DEAD_END: Topic = Topic { summary: "puzzles have a cell without candidates", status: Status::Negative };
const FULL: Topic = Topic { summary: "grids are full", status: Status::Fine };

fn note_faults(record: &Record, marks: &Marks, out: &mut Output) {
    let puzzle = &record.puzzle;
    if puzzle.is_full() {
        out.note(record, FULL, || "the grid is full, so it has no candidates; to check it, use sudoku-valid");
    }
    if !puzzle.is_sound() {
        out.note(record, CLASH, || format!("a clash: {}", broken_rule(puzzle, Notation::Brackets).unwrap_or_default()));
    } else if let Some((cell, _)) = marks.open().find(|(_, digits)| digits.is_empty()) {
        out.note(record, DEAD_END, || format!("no digit can go in {cell}, so the puzzle has no solution"));
    }
}

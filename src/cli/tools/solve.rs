//! `sudoku-solve`: the solution, any solution, how many, or all of them.

use crate::cli::io::{Io, io};
use crate::cli::notes::{note_no_solution, note_several_solutions};
use crate::cli::options::{number, one_of, switch, to};
use crate::cli::output::{Output, Topic};
use crate::cli::status::{Exit, Status};
use crate::cli::{Tool, job};
use crate::read::Settings;
use crate::record::{Kind, Record};
use crate::solve::{Problem, Solved, Solver};
use crate::write::{Answer, Form, Value};
use bpaf::{Parser, construct};
use std::num::NonZeroU64;
use std::ops::ControlFlow;

pub const TOOL: Tool = Tool {
    name: "sudoku-solve",
    operands: "[FILE]...",
    about: "Solve each puzzle, and prove that the solution is the only one.\n\n\
        A puzzle with no solution or several passes through unchanged, with a message.",
    everyday: &["--first", "--count", "--all", "--to", "--keep-going"],
    examples: &["sudoku-emit | sudoku-solve", "sudoku-solve --count --limit 100 puzzles.txt"],
    negative: Some("some puzzle has no solution or, unless an option allows it, several"),
    job: || job(options(), run),
};

struct Options {
    mode: Option<Mode>,
    limit: Option<NonZeroU64>,
    use_marks: bool,
    to: Option<Form>,
    io: Io,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    First,
    Count,
    All,
}

fn options() -> impl Parser<Options> {
    let mode = one_of(&[
        ("--first", "Accept a puzzle with several solutions, and print the first", Mode::First),
        ("--count", "Print the number of solutions", Mode::Count),
        ("--all", "Print every solution", Mode::All),
    ]);
    let limit = number("--limit N", "Stop --count or --all after N solutions (default: 1000000)");
    let use_marks = switch("--use-marks", "Keep to pencil marks even where the placed digits have one solution");
    let to = to(Form::DATA);
    construct!(Options { mode, limit, use_marks, to, io() })
}

const DEFAULT_LIMIT: u64 = 1_000_000;
const STOPPED: Topic = Topic { summary: "puzzles reached the limit", status: Status::Fine };

fn run(Options { mode, limit, use_marks, to, io }: Options) -> Exit {
    if limit.is_some() && matches!(mode, None | Some(Mode::First)) {
        return Err("--limit goes with --count or --all".to_owned());
    }
    let (limit, settings) =
        (limit.map_or(DEFAULT_LIMIT, NonZeroU64::get), Settings { use_marks, ..io.settings.clone() });
    let mut out = io.output_in_kind(to, if mode == Some(Mode::Count) { &["count"] } else { &["solution"] })?;
    if mode == Some(Mode::Count) {
        let mut records =
            io.records_with(settings, 512, move |batch| Solver::default().count_each(&problems(batch), limit));
        while let Some((record, &count)) = records.next_with_result(&mut out) {
            give_count(record, count, limit, &mut out);
        }
        return out.finish();
    }
    let mut records = io.records_with(settings, 512, move |batch| match mode {
        None => Solver::default().solve_each(&problems(batch)),
        Some(_) => Solver::default().first_each(&problems(batch)),
    });
    let mut solver = Solver::default();
    while let Some((record, solved)) = records.next_with_result(&mut out) {
        match (solved, mode) {
            (None, _) => {
                out.give(Answer::Unchanged(record));
                note_no_solution(record, &mut out);
            }
            (Some(Solved { is_only: false, .. }), None) => {
                out.give(Answer::Unchanged(record));
                note_several_solutions(record, &mut out);
            }
            (Some(first), Some(Mode::All)) => give_all(record, first, limit, &mut solver, &mut out),
            (Some(first), _) => out.give(Answer::Grid(record, &first.solution, Kind::Solution)),
        }
    }
    out.finish()
}

/// The check on unread rules may have found the only solution already. That then stands in, and needs no search.
fn problems(records: &[Record]) -> Vec<Problem<'_>> {
    records.iter().map(|record| record.details().proved.as_deref().map_or(record.into(), Problem::from)).collect()
}

fn give_count(record: &Record, count: u64, limit: u64, out: &mut Output) {
    let mut text = count.to_string();
    text.extend((count >= limit).then_some('+'));
    if out.has_fields() {
        let value = if count < limit { Value::Json(text.into()) } else { Value::Text(text.into()) };
        out.give(Answer::Fields(record, &[value]));
    } else {
        out.give(Answer::Line(&text));
    }
    if count == 0 {
        note_no_solution(record, out);
    }
}

/// A million solutions do not fit in memory, so those after the first are found as they are written.
fn give_all(record: &Record, first: &Solved, limit: u64, solver: &mut Solver, out: &mut Output) {
    let mut count = 0;
    let listing = solver.visit_from(record.into(), first, limit, &mut |solution| {
        if count < limit {
            out.give(Answer::Grid(record, solution, Kind::Solution));
        }
        count += 1;
        // One solution past the limit shows that the list is cut short. With a limit of 1, `first` knows that already.
        if count > limit || (limit == 1 && !first.is_only) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if listing.is_break() {
        out.note(record, STOPPED, || format!("stopped after {limit} solutions; raise --limit for more"));
    }
}

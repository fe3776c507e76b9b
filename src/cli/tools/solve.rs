//! `sudoku-solve`: the solution, any solution, how many, or all of them.

use super::{classic, grids};
use crate::cli::input::{InputOptions, input_options};
use crate::cli::notes::{note_no_solution, note_several_solutions};
use crate::cli::output::{Output, Topic};
use crate::cli::report::{InPlace, no_work};
use crate::cli::status::{Exit, Status};
use crate::cli::{Tool, options};
use crate::record::{Kind, Record};
use crate::solve::{count_each, first_each, visit_solutions};
use crate::write::{Answer, Form, Value};
use crate::{Grid, Solutions, solve_each};
use bpaf::{Bpaf, Parser};
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::process::ExitCode;

pub const TOOL: Tool = Tool {
    name: "sudoku-solve",
    operands: "[FILE]...",
    about: "Solve each puzzle, and prove that the solution is the only one.\n\n\
        A puzzle with no solution or several passes through unchanged, with a message.",
    examples: &["sudoku-emit | sudoku-solve", "sudoku-solve --count --limit 100 puzzles.txt"],
    negative: Some("some puzzle has no solution or, unless an option allows it, several"),
};

#[derive(Bpaf)]
pub struct Options {
    #[bpaf(external, optional)]
    mode: Option<Mode>,
    /// Stop --count or --all after N solutions (default: 1000000)
    #[bpaf(argument::<String>("N"), parse(options::number), optional)]
    limit: Option<NonZeroU64>,
    #[bpaf(external)]
    to: Option<Form>,
    #[bpaf(external(input_options))]
    input: InputOptions,
}

#[derive(Bpaf, Clone, Copy, PartialEq)]
enum Mode {
    /// Accept a puzzle with several solutions, and print the first
    First,
    /// Print the number of solutions
    Count,
    /// Print every solution
    All,
}

fn to() -> impl Parser<Option<Form>> {
    options::to(Form::DATA)
}

pub fn main() -> ExitCode {
    TOOL.run(options(), run)
}

const DEFAULT_LIMIT: u64 = 1_000_000;
const STOPPED: Topic = Topic { summary: "puzzles reached the limit", status: Status::Fine };

fn run(Options { mode, limit, to, input }: Options) -> Exit {
    if limit.is_some() && matches!(mode, None | Some(Mode::First)) {
        return Err("--limit goes with --count or --all".to_owned());
    }
    let limit = limit.map_or(DEFAULT_LIMIT, NonZeroU64::get);
    let mut out = Output::new(to, if mode == Some(Mode::Count) { &["count"] } else { &["solution"] });
    match mode {
        None => input.run(&mut out, |records| solve_each(&grids(records)), &mut InPlace::<_>(give_solution)),
        Some(Mode::First) => {
            let work = |records: &[Record]| {
                first_each(&grids(records))
                    .into_iter()
                    .map(|first| first.map_or(Solutions::None, Solutions::One))
                    .collect()
            };
            input.run(&mut out, work, &mut InPlace::<_>(give_solution));
        }
        Some(Mode::Count) => {
            let report = |record: &Record, count, out: &mut Output| give_count(record, count, limit, out);
            input.run(&mut out, |records| count_each(&grids(records), limit), &mut InPlace::<_>(report));
        }
        // A million solutions do not fit in memory, so they are found as they are written.
        Some(Mode::All) => {
            let report = |record: &Record, (), out: &mut Output| give_all(record, limit, out);
            input.run(&mut out, no_work, &mut InPlace::<_>(report));
        }
    }
    Ok(out.finish())
}

#[inline]
fn give_solution(record: &Record, solutions: Solutions, out: &mut Output) {
    match solutions {
        Solutions::One(solution) => out.give(Answer::Grid(record, &solution.into(), Kind::Solution)),
        Solutions::None => {
            out.give(Answer::Unchanged(record));
            note_no_solution(record, out);
        }
        Solutions::Several => {
            out.give(Answer::Unchanged(record));
            note_several_solutions(record, out);
        }
    }
}

fn give_count(record: &Record, count: u64, limit: u64, out: &mut Output) {
    let mut text = count.to_string();
    text.extend((count >= limit).then_some('+'));
    if out.has_fields() {
        out.give(Answer::Fields(
            record,
            &[if count < limit { Value::Json(text.into()) } else { Value::Text(text.into()) }],
        ));
    } else {
        out.give(Answer::Line(&text));
    }
    if count == 0 {
        note_no_solution(record, out);
    }
}

fn give_all(record: &Record, limit: u64, out: &mut Output) {
    let mut count = 0;
    visit_solutions(classic(&record.puzzle), |solution: &Grid| {
        count += 1;
        if count > limit {
            return ControlFlow::Break(());
        }
        give_solution(record, Solutions::One(*solution), out);
        ControlFlow::Continue(())
    });
    if count == 0 {
        give_solution(record, Solutions::None, out);
    } else if count > limit {
        out.note(record, STOPPED, || format!("stopped after {limit} solutions; raise --limit for more"));
    }
}

//! `sudoku-solve`: the solution, any solution, how many, or all of them.

use super::{grids, no_work, note_improper};
use crate::cli::output::{Output, Topic};
use crate::cli::stream::InPlace;
use crate::cli::{Outcome, Status, Stream, To};
use crate::record::{Kind, Record, Value};
use crate::solve::{count_each, first_each, visit_solutions};
use crate::write::Form;
use crate::{Grid, Solutions, solve_each};
use std::num::NonZeroU64;
use std::ops::ControlFlow;

const DEFAULT_LIMIT: u64 = 1_000_000;
const STOPPED: Topic = Topic { summary: "puzzles reached the limit", status: Status::Fine };

/// What to find.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Solve {
    Only,
    First,
    Count,
    All,
}

pub fn solve(stream: &Stream, mode: Solve, limit: Option<NonZeroU64>, to: Option<To>) -> Outcome {
    if limit.is_some() && matches!(mode, Solve::Only | Solve::First) {
        return Err("--limit goes with --count or --all".to_owned());
    }
    let limit = limit.map_or(DEFAULT_LIMIT, NonZeroU64::get);
    let mut out = Output::new(To::or(to, Form::InKind), if mode == Solve::Count { &["count"] } else { &["solution"] });
    match mode {
        Solve::Only => stream.run(&mut out, |records| solve_each(&grids(records)), &mut InPlace::<_>(write_solution)),
        Solve::First => {
            let work = |records: &[Record]| {
                first_each(&grids(records))
                    .into_iter()
                    .map(|first| first.map_or(Solutions::None, Solutions::One))
                    .collect()
            };
            stream.run(&mut out, work, &mut InPlace::<_>(write_solution));
        }
        Solve::Count => {
            let report = |record: &Record, count, out: &mut Output| write_count(record, count, limit, out);
            stream.run(&mut out, |records| count_each(&grids(records), limit), &mut InPlace::<_>(report));
        }
        // A million solutions do not fit in memory, so they are found as they are written.
        Solve::All => {
            let report = |record: &Record, (), out: &mut Output| write_all(record, limit, out);
            stream.run(&mut out, no_work, &mut InPlace::<_>(report));
        }
    }
    Ok(out.finish())
}

#[inline]
fn write_solution(record: &Record, solutions: Solutions, out: &mut Output) {
    if let Solutions::One(solution) = &solutions {
        out.writer.grid(record, solution, || Kind::Solution);
    } else {
        out.writer.unchanged(record);
        note_improper(record, &solutions, out);
    }
}

fn write_count(record: &Record, count: u64, limit: u64, out: &mut Output) {
    let mut text = count.to_string();
    text.extend((count >= limit).then_some('+'));
    if out.writer.has_fields() {
        out.writer.fields(record, &[if count < limit { Value::Json(text.into()) } else { Value::Text(text.into()) }]);
    } else {
        out.writer.line(text);
    }
    if count == 0 {
        note_improper(record, &Solutions::None, out);
    }
}

fn write_all(record: &Record, limit: u64, out: &mut Output) {
    let mut count = 0;
    visit_solutions(&record.grid, |solution: &Grid| {
        count += 1;
        if count > limit {
            return ControlFlow::Break(());
        }
        write_solution(record, Solutions::One(*solution), out);
        out.flush_if_full();
        ControlFlow::Continue(())
    });
    if count == 0 {
        write_solution(record, Solutions::None, out);
    } else if count > limit {
        out.note(record, STOPPED, || format!("stopped after {limit} solutions; raise --limit for more"));
    }
}

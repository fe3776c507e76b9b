//! `sudoku-solve`: the solution, any solution, how many, or all of them.

use crate::cli::input::{InputOptions, input_options};
use crate::cli::notes::{note_no_solution, note_several_solutions};
use crate::cli::output::{Output, Topic};
use crate::cli::report::InPlace;
use crate::cli::status::{Exit, Status};
use crate::cli::{Tool, options};
use crate::grid::Puzzle;
use crate::record::{Kind, Record};
use crate::solve::{Problem, Solved, Solver};
use crate::write::{Answer, Form, Value};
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
    /// Keep to each grid's pencil marks, as a sukaku needs
    use_marks: bool,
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
const AGAINST_MARKS: Topic =
    Topic { summary: "puzzles have no solution that keeps to their marks", status: Status::Negative };
const WITHOUT_MARKS: Topic =
    Topic { summary: "puzzles have several solutions without their marks", status: Status::Negative };
const MARKS_UNUSED: Topic = Topic { summary: "grids had pencil marks that were not used", status: Status::Fine };

fn run(Options { mode, limit, use_marks, to, input }: Options) -> Exit {
    if limit.is_some() && matches!(mode, None | Some(Mode::First)) {
        return Err("--limit goes with --count or --all".to_owned());
    }
    let job = Job { limit: limit.map_or(DEFAULT_LIMIT, NonZeroU64::get), use_marks };
    let mut out = Output::new(to, if mode == Some(Mode::Count) { &["count"] } else { &["solution"] });
    let first_each = |records: &[Record]| Solver::default().first_each(&job.problems(records));
    match mode {
        None => {
            let report = |record: &Record, solved: &_, out: &mut Output| job.give_only(record, solved, out);
            input.run(
                &mut out,
                |records| Solver::default().solve_each(&job.problems(records)),
                &mut InPlace::<_>(report),
            );
        }
        Some(Mode::Count) => {
            let report = |record: &Record, &count: &u64, out: &mut Output| job.give_count(record, count, out);
            let work = |records: &[Record]| Solver::default().count_each(&job.problems(records), job.limit);
            input.run(&mut out, work, &mut InPlace::<_>(report));
        }
        Some(Mode::First) => {
            let report = |record: &Record, first: &_, out: &mut Output| job.give_first(record, first, out);
            input.run(&mut out, first_each, &mut InPlace::<_>(report));
        }
        // A million solutions do not fit in memory, so those after the first are found as they are written.
        Some(Mode::All) => {
            let mut solver = Solver::default();
            let report = |record: &Record, first: &_, out: &mut Output| job.give_all(record, first, &mut solver, out);
            input.run(&mut out, first_each, &mut InPlace::<_>(report));
        }
    }
    Ok(out.finish())
}

struct Job {
    limit: u64,
    use_marks: bool,
}

impl Job {
    fn problem<'a>(&self, record: &'a Record) -> Problem<'a> {
        Problem { puzzle: &record.puzzle, marks: if self.use_marks { record.details().marks.as_deref() } else { None } }
    }

    fn problems<'a>(&self, records: &'a [Record]) -> Vec<Problem<'a>> {
        records.iter().map(|record| self.problem(record)).collect()
    }

    #[inline]
    fn give_only(&self, record: &Record, solved: &Option<Solved<Puzzle>>, out: &mut Output) {
        match solved {
            Some(Solved { solution, is_only: true }) => out.give(Answer::Grid(record, solution, Kind::Solution)),
            Some(_) if self.ignores_marks(record) => {
                out.give(Answer::Unchanged(record));
                out.note(record, WITHOUT_MARKS, || "several solutions; --use-marks keeps to the pencil marks");
            }
            Some(_) => {
                out.give(Answer::Unchanged(record));
                note_several_solutions(record, out);
            }
            None => self.give_none(record, out),
        }
    }

    fn give_first(&self, record: &Record, first: &Option<Solved<Puzzle>>, out: &mut Output) {
        let Some(first) = first else { return self.give_none(record, out) };
        out.give(Answer::Grid(record, &first.solution, Kind::Solution));
        self.note_unused_marks(record, !first.is_only, out);
    }

    fn give_count(&self, record: &Record, count: u64, out: &mut Output) {
        let mut text = count.to_string();
        text.extend((count >= self.limit).then_some('+'));
        if out.has_fields() {
            let value = if count < self.limit { Value::Json(text.into()) } else { Value::Text(text.into()) };
            out.give(Answer::Fields(record, &[value]));
        } else {
            out.give(Answer::Line(&text));
        }
        if count == 0 {
            self.note_none(record, out);
        }
        self.note_unused_marks(record, count > 1, out);
    }

    fn give_all(&self, record: &Record, first: &Option<Solved<Puzzle>>, solver: &mut Solver, out: &mut Output) {
        let Some(first) = first else { return self.give_none(record, out) };
        let (limit, mut count) = (self.limit, 0);
        let listing = solver.visit_from(self.problem(record), first, limit, |solution| {
            if count < limit {
                out.give(Answer::Grid(record, solution, Kind::Solution));
            }
            count += 1;
            // One more shows that the list is not whole, unless that is known already.
            if count > limit || (limit == 1 && !first.is_only) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if listing.is_break() {
            out.note(record, STOPPED, || format!("stopped after {limit} solutions; raise --limit for more"));
        }
        self.note_unused_marks(record, !first.is_only, out);
    }

    fn give_none(&self, record: &Record, out: &mut Output) {
        out.give(Answer::Unchanged(record));
        self.note_none(record, out);
    }

    fn note_none(&self, record: &Record, out: &mut Output) {
        if self.problem(record).marks.is_some() && record.puzzle.is_sound() {
            out.note(record, AGAINST_MARKS, || "no solution keeps to the pencil marks");
        } else {
            note_no_solution(record, out);
        }
    }

    fn ignores_marks(&self, record: &Record) -> bool {
        !self.use_marks && record.details().marks.is_some()
    }

    fn note_unused_marks(&self, record: &Record, has_several: bool, out: &mut Output) {
        if has_several && self.ignores_marks(record) {
            out.note(record, MARKS_UNUSED, || "warning: several solutions; --use-marks keeps to the pencil marks");
        }
    }
}

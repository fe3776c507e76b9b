//! `sudoku-valid`: Yes or No for each record.

use super::{classic, grids};
use crate::cli::input::{InputOptions, input_options};
use crate::cli::output::{Output, Topic};
use crate::cli::report::Report;
use crate::cli::status::{Exit, Status};
use crate::cli::{Tool, options};
use crate::grid::solved_each;
use crate::read::Damage;
use crate::record::{Kind, Record};
use crate::write::{Answer, Form, Value, is_formula};
use crate::{Grid, Solutions, solve, solve_each, verdict};
use bpaf::{Bpaf, Parser};
use std::path::PathBuf;
use std::process::ExitCode;

pub const TOOL: Tool = Tool {
    name: "sudoku-valid",
    operands: "[FILE]...",
    about: "Say Yes or No to each solution.\n\n\
        Yes is for a full grid that obeys the rules, and keeps the clues of the puzzle that came with it.",
    examples: &["sudoku-emit | sudoku-solve | sudoku-valid", "sudoku-valid --why --against puzzle.txt class/*.txt"],
    negative: Some("some answer is No"),
};

#[derive(Bpaf)]
pub struct Options {
    #[bpaf(external, fallback(Question::Solved))]
    question: Question,
    /// Require the clues of this puzzle; several puzzles pair with the answers in order
    #[bpaf(argument("FILE"))]
    against: Option<PathBuf>,
    /// Give the reason after each No
    why: bool,
    /// Start each line with the file's name, even for one file
    #[bpaf(short('H'), long)]
    with_filename: bool,
    /// Print no answers; only set the exit status
    #[bpaf(short, long)]
    quiet: bool,
    #[bpaf(external)]
    to: Option<Form>,
    #[bpaf(external(input_options))]
    input: InputOptions,
}

#[derive(Bpaf, Clone, Copy, PartialEq)]
enum Question {
    /// Is the grid full and right?
    #[bpaf(skip)]
    Solved,
    /// Ask instead: has the puzzle exactly one solution?
    Proper,
    /// Ask instead: is there no clash so far?
    Partial,
}

fn to() -> impl Parser<Option<Form>> {
    options::to(Form::FIELDS)
}

pub fn main() -> ExitCode {
    TOOL.run(options(), run)
}

const PUZZLES: Topic = Topic { summary: "records are puzzles", status: Status::Negative };

fn run(options: Options) -> Exit {
    let input = &options.input;
    if options.question == Question::Proper && options.against.is_some() {
        return Err("--proper judges puzzles and --against judges answers; give one of them".to_owned());
    }
    let puzzles = options.against.as_ref().map(|path| input.read_puzzles(path)).transpose()?;
    let to = options.to.filter(|_| !options.quiet);
    let names_files = options.with_filename || input.named_files() > usize::from(to.is_none());
    let columns: &[&str] = if names_files { &["file", "valid", "why"] } else { &["valid", "why"] };
    let mut out = Output::new(to.unwrap_or(Form::Words), columns);
    let question = options.question;
    let mut judge = Judge {
        options: &options,
        puzzles: puzzles.iter().flatten().map(classic).copied().collect(),
        names_files,
        answers: 0,
    };
    input.run(&mut out, |records| question.ask_each(records), &mut judge);
    let (puzzles, answers) = (judge.puzzles.len(), judge.answers);
    if puzzles > 1 && puzzles != answers {
        let answers = if answers == 1 { "is 1 answer".to_owned() } else { format!("are {answers} answers") };
        out.trouble(format_args!("--against has {puzzles} puzzles, but there {answers}"));
    }
    Ok(out.finish())
}

/// The grid to judge, and the puzzle that came with it.
#[inline]
fn answer_and_puzzle(record: &Record) -> (&Grid, Option<&Grid>) {
    record
        .details()
        .solution
        .as_ref()
        .map_or((classic(&record.puzzle), None), |answer| (classic(answer), Some(classic(&record.puzzle))))
}

impl Question {
    /// The answers by the rules alone, whatever puzzles the grids were meant for.
    fn ask_each(self, records: &[Record]) -> Vec<bool> {
        let answers = records.iter().map(|record| answer_and_puzzle(record).0);
        match self {
            Question::Solved => solved_each(answers),
            Question::Partial => answers.map(|attempt| !attempt.has_clash()).collect(),
            Question::Proper => {
                solve_each(&grids(records)).iter().map(|solutions| matches!(solutions, Solutions::One(_))).collect()
            }
        }
    }

    /// The reason for a No.
    fn why_not(self, record: &Record, against: Option<&Grid>) -> String {
        let (answer, own) = answer_and_puzzle(record);
        let puzzle = own.filter(|own| !answer.keeps_clues_of(own)).or(against).or(own);
        match self {
            Question::Solved => verdict::why_not(answer, puzzle),
            Question::Partial => verdict::why_unsound(answer, puzzle),
            Question::Proper if solve(classic(&record.puzzle)) == Solutions::Several => "several solutions".to_owned(),
            Question::Proper => verdict::why_unsolvable(&record.puzzle),
        }
    }
}

struct Judge<'a> {
    options: &'a Options,
    /// From `--against`.
    puzzles: Vec<Grid>,
    names_files: bool,
    /// How many records have been judged, damaged ones included.
    answers: usize,
}

impl Judge<'_> {
    /// Writes a verdict as a line, or gives it as a table's cells.
    #[inline(always)]
    fn write(&self, out: &mut Output, verdict: &str, why: &str, row: impl FnOnce(&mut Output, &[Value])) {
        if self.options.quiet {
        } else if out.has_fields() {
            let file = format!("{}{}", if is_formula(&out.file) { "./" } else { "" }, out.file);
            let why = if why.is_empty() { Value::Empty } else { Value::Text(why.into()) };
            row(out, &[Value::Text(file.into()), Value::Text(verdict.into()), why][usize::from(!self.names_files)..]);
        } else if self.names_files || !why.is_empty() {
            let parts = [if self.names_files { &out.file[..] } else { "" }, verdict, why];
            let line = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ");
            out.give(Answer::Line(&line));
        } else {
            out.give(Answer::Line(verdict));
        }
    }
}

impl Report<bool> for Judge<'_> {
    fn reads_solutions(&self) -> bool {
        self.options.question != Question::Proper
    }

    #[inline(always)]
    fn answer(&mut self, record: &Record, is_right: bool, out: &mut Output) {
        let against = self.puzzles.get(if self.puzzles.len() > 1 { self.answers } else { 0 });
        self.answers += 1;
        let row = |out: &mut Output, cells: &[Value]| out.give(Answer::Fields(record, cells));
        let (answer, own) = answer_and_puzzle(record);
        let keeps = |puzzle: Option<&Grid>| puzzle.is_none_or(|puzzle| answer.keeps_clues_of(puzzle));
        if against.is_none() && !self.puzzles.is_empty() {
            let why =
                if self.options.why || out.has_fields() { "--against has no puzzle left for this answer" } else { "" };
            return self.write(out, "Error", why, row);
        } else if is_right && keeps(against) && (keeps(own) || self.options.question == Question::Proper) {
            return self.write(out, "Yes", "", row);
        }
        let Options { question, why, quiet, .. } = *self.options;
        let wants_why = !quiet && (why || out.has_fields());
        self.write(out, "No", &if wants_why { question.why_not(record, against) } else { String::new() }, row);
        out.raise(Status::Negative);
        let is_lone_puzzle = own.or(against).is_none() && record.kind() == Kind::Puzzle;
        if question == Question::Solved && is_lone_puzzle && !quiet {
            out.note(record, PUZZLES, || "this is a puzzle, not a solution; to check a puzzle, use --proper");
        }
    }

    fn damage(&mut self, damage: &Damage, _: bool, out: &mut Output) {
        self.answers += 1;
        // On a line of its own, the verdict stands alone: standard error has the cause.
        let why = if out.has_fields() { damage.error.cause.to_string() } else { String::new() };
        self.write(out, "Error", &why, |out, values| {
            out.give(Answer::Damage { text: &damage.text, context: &damage.context, values })
        });
    }
}

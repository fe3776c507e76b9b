//! `sudoku-valid`: Yes or No for each record.

use super::grids;
use crate::cli::output::{Output, Topic};
use crate::cli::stream::Report;
use crate::cli::{Outcome, Status, Stream, To};
use crate::grid::solved_each;
use crate::read::Damage;
use crate::record::{Kind, Record, Value};
use crate::write::{Form, is_formula};
use crate::{Grid, Solutions, solve, solve_each, verdict};
use std::path::PathBuf;

const PUZZLES: Topic = Topic { summary: "records are puzzles", status: Status::Negative };

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Question {
    /// Is the grid full and right?
    Solved,
    /// Has the puzzle exactly one solution?
    Proper,
    /// Is there no clash so far?
    Partial,
}

pub struct Valid {
    pub question: Question,
    pub against: Option<PathBuf>,
    pub why: bool,
    pub with_filename: bool,
    pub quiet: bool,
    pub to: Option<To>,
}

pub fn valid(stream: &Stream, options: Valid) -> Outcome {
    if options.question == Question::Proper && options.against.is_some() {
        return Err("--proper judges puzzles and --against judges answers; give one of them".to_owned());
    }
    let puzzles = options.against.as_ref().map(|path| stream.read_puzzles(path)).transpose()?;
    let to = options.to.filter(|_| !options.quiet);
    let names_files = options.with_filename || stream.named_files() > usize::from(to.is_none());
    let columns: &[&str] = if names_files { &["file", "valid", "why"] } else { &["valid", "why"] };
    let mut out = Output::new(To::or(to, Form::Own), columns);
    let question = options.question;
    let mut judge = Judge { options, puzzles: puzzles.unwrap_or_default(), names_files, answers: 0 };
    stream.run(&mut out, |records| question.ask_each(records), &mut judge);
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
    record.details().solution.as_ref().map_or((&record.grid, None), |answer| (answer, Some(&record.grid)))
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
            Question::Proper if solve(&record.grid) == Solutions::Several => "several solutions".to_owned(),
            Question::Proper => verdict::why_unsolvable(&record.grid),
        }
    }
}

struct Judge {
    options: Valid,
    /// From `--against`.
    puzzles: Vec<Grid>,
    names_files: bool,
    /// How many records have been judged, damaged ones included.
    answers: usize,
}

impl Judge {
    /// Writes a verdict as a line, or gives it as a table's cells.
    #[inline(always)]
    fn write(&self, out: &mut Output, verdict: &str, why: &str, row: impl FnOnce(&mut Output, &[Value])) {
        if self.options.quiet {
        } else if out.writer.has_fields() {
            let file = format!("{}{}", if is_formula(&out.file) { "./" } else { "" }, out.file);
            let why = if why.is_empty() { Value::Empty } else { Value::Text(why.into()) };
            row(out, &[Value::Text(file.into()), Value::Text(verdict.into()), why][usize::from(!self.names_files)..]);
        } else {
            let bytes = &mut out.writer.bytes;
            if self.names_files {
                bytes.extend_from_slice(format!("{}: ", out.file).as_bytes());
            }
            bytes.extend_from_slice(verdict.as_bytes());
            if self.options.why && !why.is_empty() {
                bytes.extend_from_slice(format!(": {why}").as_bytes());
            }
            bytes.push(b'\n');
        }
    }
}

impl Report<bool> for Judge {
    fn reads_solutions(&self) -> bool {
        self.options.question != Question::Proper
    }

    #[inline(always)]
    fn answer(&mut self, record: &Record, is_right: bool, out: &mut Output) {
        let against = self.puzzles.get(if self.puzzles.len() > 1 { self.answers } else { 0 });
        self.answers += 1;
        let row = |out: &mut Output, cells: &[Value]| out.writer.fields(record, cells);
        let (answer, own) = answer_and_puzzle(record);
        let keeps = |puzzle: Option<&Grid>| puzzle.is_none_or(|puzzle| answer.keeps_clues_of(puzzle));
        if against.is_none() && !self.puzzles.is_empty() {
            return self.write(out, "Error", "--against has no puzzle left for this answer", row);
        } else if is_right && keeps(against) && (keeps(own) || self.options.question == Question::Proper) {
            return self.write(out, "Yes", "", row);
        }
        let Valid { question, why, quiet, .. } = self.options;
        let wants_why = !quiet && (why || out.writer.has_fields());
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
        let why = if out.writer.has_fields() { damage.error.cause.to_string() } else { String::new() };
        self.write(out, "Error", &why, |out, cells| out.writer.damaged(&damage.text, &damage.context, cells));
    }
}

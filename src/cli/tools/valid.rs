//! `sudoku-valid`: Yes or No for each record.

mod folders;
mod judge;
mod pairing;
mod question;
mod report;

use crate::cli::io::{Io, io};
use crate::cli::options::{choice, one_of, switch, to, value};
use crate::cli::status::Exit;
use crate::cli::{Tool, job};
use crate::grid::{Notation, Rules};
use crate::read::Settings;
use crate::verdict::{Handouts, Key, MOST_IN_ANY_ORDER};
use crate::write::{Answer, Form};
use bpaf::{Parser, construct};
use judge::Judge;
use pairing::Pairing;
use question::Question;
use report::{Columns, Report};
use std::path::PathBuf;

pub const TOOL: Tool = Tool {
    name: "sudoku-valid",
    operands: "[FILE]...",
    about: "Say Yes or No to each solution.\n\n\
        Yes is for a full grid that obeys the rules, and keeps the clues of the puzzle that came with it.",
    everyday: &["--against", "--why", "--proper", "--score", "--extract", "--recursive", "--to"],
    examples: &["sudoku-emit | sudoku-solve | sudoku-valid", "sudoku-valid --why --against puzzle.txt class/*.txt"],
    negative: Some("some answer is No"),
    job: || job(options(), run),
};

struct Options {
    question: Question,
    use_marks: bool,
    against: Option<PathBuf>,
    any_order: bool,
    why: bool,
    notation: Option<Notation>,
    score: bool,
    extract: bool,
    recursive: bool,
    with_filename: bool,
    tally: bool,
    quiet: bool,
    to: Option<Form>,
    io: Io,
}

fn options() -> impl Parser<Options> {
    let proper = ("--proper", "Ask instead: has the puzzle exactly one solution?", Question::Proper);
    let partial = ("--partial", "Ask instead: is there no clash so far?", Question::Partial);
    let question = one_of(&[proper, partial]).map(|asked| asked.unwrap_or(Question::Solved));
    let help = "With --proper, keep to pencil marks even where the placed digits have one solution";
    let use_marks = switch("--use-marks", help);
    let help = "Require the clues of this puzzle; several puzzles pair with the answers in order";
    let against = value("--against FILE", help);
    let any_order = switch("--any-order", "Pair each answer with the puzzle that it fits best, and name it");
    let why = switch("--why", "Give the reason after each No");
    let styles = [("brackets", Notation::Brackets), ("r1c1", Notation::R1c1)];
    let notation = choice("--notation STYLE", "Write cells as [0][0], or as players do", &styles);
    let score = switch("--score", "Say how many of the puzzle's blanks were filled rightly");
    let extract = switch("--extract", "Take the last full grid of a text as its answer, whatever is around it");
    let recursive = switch("-r --recursive", "Judge the files in each folder and its subfolders");
    let with_filename = switch("-H --with-filename", "Start each line with the file's name, even for one file");
    let tally = switch("--tally", "End with a count of the verdicts, by file if lines name files");
    let quiet = switch("-q --quiet", "Print no answers; only set the exit status");
    let to = to(Form::FIELDS);
    construct!(Options {
        question, use_marks, against, any_order, why, notation, score, extract, recursive, with_filename, tally, quiet,
        to, io()
    })
}

impl Options {
    fn conflict(&self) -> Option<&'static str> {
        Some(match (self.question == Question::Proper, self.against.is_some()) {
            (true, true) => "--proper judges puzzles and --against judges answers; give one of them",
            (true, _) if self.score => "--proper judges puzzles and --score marks answers; give one of them",
            (true, _) if self.extract => "--proper judges puzzles and --extract finds answers; give one of them",
            (false, _) if self.use_marks => "--use-marks goes with --proper",
            (_, false) if self.any_order => "--any-order needs --against, with the puzzles",
            _ if self.tally && self.to.is_some() => "--tally ends the plain lines, and cannot go with --to",
            _ => return None,
        })
    }

    fn judge(&self) -> Result<Judge, String> {
        let Options { question, any_order, score, extract, recursive, quiet, ref io, .. } = *self;
        let puzzles = self.against.as_ref().map(|path| io.read_puzzles(path)).transpose()?.unwrap_or_default();
        if any_order && puzzles.len() > MOST_IN_ANY_ORDER {
            return Err(format!("--any-order takes up to {MOST_IN_ANY_ORDER} puzzles, not {}", puzzles.len()));
        }
        let has_fields = self.to.is_some() && !quiet;
        let columns = Columns {
            file: self.with_filename || io.named_files() > usize::from(!has_fields && !recursive),
            handout: any_order,
            score,
            why: !quiet && (self.why || has_fields),
        };
        let handout_marks = puzzles.iter().map(|record| record.clue_marks().cloned().map(Box::new)).collect();
        let handouts = Handouts::new(puzzles.into_iter().map(|record| record.puzzle).collect());
        Ok(Judge {
            question,
            notation: self.notation.unwrap_or_default(),
            extract,
            is_plain: columns == Columns::default() && self.against.is_none() && !(self.tally || extract),
            pairing: Pairing::new(&handouts, any_order, io.named_files()),
            handouts,
            handout_marks,
            key: Key::default(),
            searches_left: 1000,
            report: Report::new(columns, quiet),
        })
    }

    fn settings(&self, judge: &Judge) -> Settings {
        // Some sides have no rules but a jigsaw's. Those of the first handout then serve to read any answer.
        let first = judge.handouts.puzzles.first().map(|first| first.rules());
        let assumed = first.map(|rules| Rules::plain(rules.side()).unwrap_or(rules).clone());
        let Options { extract, use_marks, question, .. } = *self;
        Settings {
            with_solutions: question != Question::Proper,
            extract,
            use_marks,
            assumed,
            ..self.io.settings.clone()
        }
    }
}

fn run(mut options: Options) -> Exit {
    if let Some(conflict) = options.conflict() {
        return Err(conflict.to_owned());
    } else if options.recursive {
        options.io.files = folders::files_in(&options.io.files)?;
    }
    let (mut judge, question) = (options.judge()?, options.question);
    let form = options.to.filter(|_| !options.quiet).unwrap_or(Form::Words);
    let mut out = options.io.output(form, &judge.report.columns.names())?;
    out.lists_every_record = judge.report.columns.file;

    let mut records = options.io.records_with(options.settings(&judge), 512, move |batch| question.ask_each(batch));
    while let Some(read) = records.next_or_damage(&mut out) {
        match read {
            Ok((record, &keeps_rules)) => judge.give_verdict(record, keeps_rules, &mut out),
            Err(damage) => judge.give_error(*damage, &mut out),
        }
    }

    judge.pairing.finish(&judge.handouts, &mut out);
    if options.tally {
        out.give(Answer::Line(&judge.report.tally()));
    }
    out.finish()
}

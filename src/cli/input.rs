//! The options that say what to read and how, and the run that reads it.

use super::console;
use super::files::{Files, Part, locate, open};
use super::options::{Pace, choice, given_rules, pace};
use super::output::Output;
use super::pipeline;
use super::progress::Progress;
use super::report::{Order, Report};
use crate::grid::Puzzle;
use crate::read::{Complaint, Cut, Format, GivenRules, MarkList, ReadError, Reader, Settings, read_marks};
use crate::record::{Record, Symbols};
use bpaf::{Bpaf, Parser};
use std::io::Read;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

#[derive(Bpaf, Clone, Debug, Default)]
#[bpaf(ignore_rustdoc)]
pub struct InputOptions {
    #[bpaf(external)]
    from: Option<Format>,
    /// Take puzzles from the column or key with this name
    #[bpaf(argument("NAME"))]
    puzzle_column: Option<String>,
    /// Take solutions from the column or key with this name
    #[bpaf(argument("NAME"))]
    solution_column: Option<String>,
    #[bpaf(external)]
    given: GivenRules,
    #[bpaf(external)]
    symbols: Option<Symbols>,
    /// Go on after a damaged record, and keep its place
    #[bpaf(short, long)]
    keep_going: bool,
    #[bpaf(external)]
    pace: Pace,
    /// Files to read; none, or -, is standard input
    #[bpaf(positional("FILE"), many)]
    pub(super) files: Vec<PathBuf>,
}

fn from() -> impl Parser<Option<Format>> {
    const FORMATS: [(&str, Format); 5] = [
        ("assignment", Format::Assignment),
        ("bare", Format::Bare),
        ("csv", Format::Table),
        ("json", Format::Json),
        ("jsonl", Format::Json),
    ];
    choice("from", "FORMAT", "Read this format, whatever the input looks like", FORMATS.to_vec())
}

fn symbols() -> impl Parser<Option<Symbols>> {
    let alphabets = [("1-G", b'1'), ("0-F", b'0'), ("A-P", b'A')];
    let alphabets = alphabets.map(|(name, first)| (name, Symbols { first, is_lower_case: false }));
    choice("symbols", "RANGE", "Read digits in this alphabet, as far as the size needs", alphabets.to_vec())
}

fn given() -> impl Parser<GivenRules> {
    given_rules("Insist on grids of N by N, from 4 to 16")
}

impl InputOptions {
    /// Applies `work` to batches of records on all threads, and gives each record and its result to the report.
    pub(super) fn run<T: Send, R: Report<T>>(
        &self,
        out: &mut Output,
        work: impl Fn(&[Record]) -> Vec<T> + Sync,
        report: &mut R,
    ) {
        let mut files = Files::new(self.files.clone(), report.settings(self.settings(report.reads_solutions())));
        out.progress = Progress::start(self.pace.progress, || files.size());
        let mut order = Order::new(out, self.keep_going);
        let parse_and_work = |cut: Part<Cut>| {
            let batch = cut.parse();
            let results = work(&batch.content.records);
            (batch, results)
        };
        pipeline::run(
            self.pace.threads,
            R::BATCH,
            |most| files.cut(most),
            parse_and_work,
            |(batch, results)| {
                order.write(batch, &results, report);
                ControlFlow::Continue(())
            },
        );
        order.release(report);
    }

    fn settings(&self, with_solutions: bool) -> Settings {
        let InputOptions { from: format, puzzle_column, solution_column, keep_going, given, symbols, .. } =
            self.clone();
        Settings {
            format,
            puzzle_column,
            solution_column,
            with_solutions,
            keep_going,
            given,
            symbols,
            ..Settings::default()
        }
    }

    /// How many files the user named.
    pub(super) fn named_files(&self) -> usize {
        if self.files == [Path::new("-")] { 0 } else { self.files.len() }
    }

    /// Reads a file that an option names, or gives the message for its first error.
    fn read_option<T>(
        &self,
        path: &Path,
        read: impl FnOnce(&str, Box<dyn Read + Send>) -> Result<T, ReadError>,
    ) -> Result<T, String> {
        if path == Path::new("-") && (self.files.is_empty() || self.files.iter().any(|file| file == path)) {
            return Err("standard input cannot be read twice; name a file".to_owned());
        }
        let (file, source) = open(path);
        source.and_then(|source| read(&file, source)).map_err(|error| locate(&file, &error))
    }

    /// The puzzles of `--against`.
    pub(super) fn read_puzzles(&self, path: &Path) -> Result<Vec<Puzzle>, String> {
        self.read_option(path, |file, source| {
            let settings = Settings { given: self.given.clone(), symbols: self.symbols, ..Settings::default() };
            let mut puzzles = Vec::new();
            for item in Reader::new(source, settings).into_items() {
                match item {
                    Ok(record) => {
                        if let Some(warning) = &record.details().warning {
                            console::say(format_args!("{file}:{}: warning: {warning}", record.line));
                        }
                        puzzles.push(record.puzzle);
                    }
                    Err(Complaint::Warning(warning)) => console::say(format_args!("{}", locate(file, &warning))),
                    Err(Complaint::Damage(damage)) => return Err(damage.error),
                }
            }
            Ok(puzzles)
        })
    }

    /// The marks of `--marks`.
    pub(super) fn read_mark_list(&self, path: &Path) -> Result<MarkList, String> {
        self.read_option(path, |_, source| read_marks(source))
    }
}

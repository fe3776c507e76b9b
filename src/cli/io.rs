//! The options that say what to read and where to write, and the input and output that they make.

use super::console;
use super::files::{Files, locate, open};
use super::options::{Running, choice, rule_options, running, switch, value};
use super::output::Output;
use super::records::Records;
use crate::load::check;
use crate::read::{Format, ReadError, Reader, Settings};
use crate::record::{Record, Symbols};
use crate::write::Form;
use bpaf::{Parser, construct, positional};
use std::io::Read;
use std::path::{Path, PathBuf};

/// The options of every tool that reads.
pub(super) struct Io {
    /// How the options say to read. A tool may add to it.
    pub settings: Settings,
    pub running: Running,
    pub files: Vec<PathBuf>,
}

pub(super) fn io() -> Box<dyn Parser<Io>> {
    let rules =
        rule_options("Insist on grids of N by N, from 4 to 16").group_help("Rules, for input that states none:");
    let settings = construct!(reading(), rules).map(|(settings, rules)| Settings { rules, ..settings });
    let files = positional("FILE").help("Files to read; none, or -, is standard input").many();
    construct!(Io { settings, running(), files }).boxed()
}

fn reading() -> impl Parser<Settings> {
    use Format::{Assignment, Bare, Json, Table};
    let formats = [("assignment", Assignment), ("bare", Bare), ("csv", Table), ("json", Json), ("jsonl", Json)];
    let alphabets = ["1-G", "0-F", "A-P"].map(|it| (it, Symbols { first: it.as_bytes()[0], is_lower_case: false }));
    let keep_going = switch("-k --keep-going", "Go on after a damaged record, and keep its place");
    let format = choice("--from FORMAT", "Read this format, whatever the input looks like", &formats);
    let puzzles = value("--puzzle-column NAME", "Take puzzles from the column or key with this name");
    let solutions = value("--solution-column NAME", "Take solutions from the column or key with this name");
    let symbols = choice("--symbols RANGE", "Read digits in this alphabet, as far as the size needs", &alphabets);
    let ignore_unread = switch("--ignore-unread", "Answer even if a record has rules that we do not read");
    let all = construct!(keep_going, format, puzzles, solutions, symbols, ignore_unread).group_help("Reading:");
    all.map(|(keep_going, format, puzzle_column, solution_column, symbols, ignore_unread)| {
        let usual = Settings { check: Some(check), ..Settings::default() };
        Settings { keep_going, format, puzzle_column, solution_column, symbols, ignore_unread, ..usual }
    })
}

impl Io {
    /// The output of a tool whose answers have a form of their own. `columns` are their names in a table.
    pub fn output(&self, form: Form, columns: &[&'static str]) -> Result<Output, String> {
        let mut out = self.output_in_kind(Some(form), columns)?;
        out.copies_damage = false;
        Ok(out)
    }

    /// The output of a tool that passes records on: as they came, unless a form is asked for, and damaged ones too.
    pub fn output_in_kind(&self, to: Option<Form>, columns: &[&'static str]) -> Result<Output, String> {
        let mut out = Output::new(to, columns, &self.running)?;
        (out.keeps_going, out.copies_damage) = (self.settings.keep_going, true);
        Ok(out)
    }

    pub fn records(&self, settings: Settings) -> Records<()> {
        self.records_with(settings, 512, |records| vec![(); records.len()])
    }

    /// The records, each with its result. `work` is done on all threads, on batches of up to `largest` records.
    pub fn records_with<T: Send + 'static>(
        &self,
        settings: Settings,
        largest: usize,
        work: impl Fn(&[Record]) -> Vec<T> + Send + Sync + 'static,
    ) -> Records<T> {
        Records::new(Files::new(self.files.clone(), settings), &self.running, largest, work)
    }

    /// How many files the user named.
    pub fn named_files(&self) -> usize {
        if self.files == [Path::new("-")] { 0 } else { self.files.len() }
    }

    /// Reads a file that an option names, or gives the message for its first error.
    pub fn read_option<T>(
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
    pub fn read_puzzles(&self, path: &Path) -> Result<Vec<Record>, String> {
        let settings = Settings { format: None, puzzle_column: None, solution_column: None, ..self.settings.clone() };
        self.read_option(path, |file, source| {
            let records = Reader::new(source, settings).items().map(|item| item.map_err(|damage| damage.error));
            let records = records.collect::<Result<Vec<Record>, _>>()?;
            for (record, warning) in records.iter().filter_map(|it| Some((it, it.details().warning.as_ref()?))) {
                console::say(format_args!("{file}:{}: warning: {warning}", record.line));
            }
            Ok(records)
        })
    }
}

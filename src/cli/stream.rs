//! From the files on the command line to answers in order.

use super::output::{self, Output, Topic};
use super::progress::Progress;
use super::{Status, Stream, pipeline};
use crate::read::{Damage, ReadError, Reader, Settings, read_marks};
use crate::record::{Record, printable};
use crate::write::Misfit;
use crate::{DigitSet, Grid};
use std::fs::File;
use std::io::{IsTerminal, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LOST_NOTES: Topic = Topic { summary: "lines lost the text beside their grid", status: Status::Fine };

/// A job's last stage. It gets the answers one by one, in the order of the input.
pub(super) trait Report<Answer>: Send {
    /// The most records that one batch should have: fewer if one record can take long.
    const BATCH: usize = 2048;

    /// Whether the job looks at a record's solution field.
    fn reads_solutions(&self) -> bool {
        false
    }

    fn answer(&mut self, record: &Record, answer: Answer, out: &mut Output);

    /// Writes what stands for a damaged record. `kept` says that the user asked to go on after it.
    fn damage(&mut self, _damage: &Damage, _kept: bool, _out: &mut Output) {}
}

/// A report that is one function, and passes over damaged records.
impl<Answer, F: FnMut(&Record, Answer, &mut Output) + Send> Report<Answer> for F {
    #[inline]
    fn answer(&mut self, record: &Record, answer: Answer, out: &mut Output) {
        self(record, answer, out);
    }
}

/// A report that is one function, and keeps the place of a damaged record by passing its text through.
pub(super) struct InPlace<F, const BATCH: usize = 2048>(pub F);

impl<Answer, F: Report<Answer>, const BATCH: usize> Report<Answer> for InPlace<F, BATCH> {
    const BATCH: usize = BATCH;

    #[inline]
    fn answer(&mut self, record: &Record, answer: Answer, out: &mut Output) {
        self.0.answer(record, answer, out);
    }

    fn damage(&mut self, damage: &Damage, kept: bool, out: &mut Output) {
        if kept && !damage.text.is_empty() {
            out.writer.damaged(&damage.text, &damage.context, &[]);
        }
    }
}

/// Records of one file, and the damaged one after them.
struct Batch {
    file: Arc<str>,
    records: Vec<Record>,
    damage: Option<Damage>,
    /// How many bytes of all the files have been read.
    position: u64,
}

/// The first stage: it reads one file after another.
struct Files<'a> {
    waiting: std::slice::Iter<'a, PathBuf>,
    settings: Settings,
    current: Option<(Arc<str>, Reader<'static>)>,
    finished_bytes: u64,
}

impl Files<'_> {
    fn cut(&mut self, most: usize) -> Option<Batch> {
        loop {
            let (file, reader) = match &mut self.current {
                Some(current) => current,
                None => match open(self.waiting.next()?) {
                    (file, Ok(source)) => self.current.insert((file, Reader::new(source, self.settings.clone()))),
                    (file, Err(error)) => {
                        let (damage, position) = (Some(error.into()), self.finished_bytes);
                        return Some(Batch { file, records: Vec::new(), damage, position });
                    }
                },
            };
            let mut records = Vec::with_capacity(most);
            let damage = reader.read(&mut records, most);
            let batch = Batch { file: file.clone(), records, damage, position: self.finished_bytes + reader.taken() };
            if reader.is_finished() {
                (self.current, self.finished_bytes) = (None, batch.position);
            }
            if !batch.records.is_empty() || batch.damage.is_some() {
                return Some(batch);
            }
        }
    }
}

/// A file's name for messages, and its bytes.
fn open(path: &Path) -> (Arc<str>, Result<Box<dyn Read + Send>, ReadError>) {
    if path != Path::new("-") {
        let file = File::open(path).map(|file| Box::new(file) as _);
        return (printable(&path.to_string_lossy()).into(), file.map_err(ReadError::from));
    }
    if std::io::stdin().is_terminal() {
        output::say(format_args!("reading from the terminal: paste a grid, and end with Ctrl-D (or see --help)"));
    }
    ("<stdin>".into(), Ok(Box::new(std::io::stdin())))
}

/// An error as a message that names its file.
pub(super) fn locate(file: &str, error: &ReadError) -> String {
    format!("{file}:{}{error}", if error.line.is_some() { "" } else { " " })
}

impl Stream {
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
    pub(super) fn read_puzzles(&self, path: &Path) -> Result<Vec<Grid>, String> {
        self.read_option(path, |file, source| {
            let grid = |record: Record| {
                if let Some(warning) = &record.details().warning {
                    output::say(format_args!("{file}:{}: warning: {warning}", record.line));
                }
                record.grid
            };
            Reader::new(source, Settings::default()).map(|record| record.map(grid)).collect()
        })
    }

    /// The marks of `--marks`.
    pub(super) fn read_marks(&self, path: &Path) -> Result<[Option<DigitSet>; 81], String> {
        self.read_option(path, |_, source| read_marks(source))
    }

    /// Applies `work` to batches of records on all threads, and gives each record and its answer to the report.
    pub(super) fn run<Answer: Send, R: Report<Answer>>(
        &self,
        out: &mut Output,
        work: impl Fn(&[Record]) -> Vec<Answer> + Sync,
        report: &mut R,
    ) {
        let stdin = [PathBuf::from("-")];
        let paths = if self.files.is_empty() { &stdin[..] } else { &self.files };
        let settings = Settings {
            format: self.from,
            puzzle_column: self.puzzle_column.clone(),
            solution_column: self.solution_column.clone(),
            with_solutions: report.reads_solutions(),
            keep_going: self.keep_going,
        };
        out.progress = Progress::start(self.pace.progress, || paths.iter().map(|path| size(path)).sum());
        let mut files = Files { waiting: paths.iter(), settings, current: None, finished_bytes: 0 };
        let mut order = Order { out, keep_going: self.keep_going, abandoned: None, held: Vec::new() };
        let write = |batch, answers| {
            order.write(batch, answers, report);
            ControlFlow::Continue(())
        };
        pipeline::run(self.pace.threads, R::BATCH, |most| files.cut(most), |batch| work(&batch.records), write);
        order.release(report);
    }
}

/// The length of a regular file.
fn size(path: &Path) -> Option<u64> {
    let path = if path == Path::new("-") { Path::new("/dev/stdin") } else { path };
    std::fs::metadata(path).ok().filter(|file| file.is_file()).map(|file| file.len())
}

/// The last stage: what every job does for a batch, around its report.
struct Order<'a> {
    out: &'a mut Output,
    keep_going: bool,
    /// A file whose records do not fit the table that is being written.
    abandoned: Option<Arc<str>>,
    /// Damaged records that came before any record had given the table its columns.
    held: Vec<(Arc<str>, Damage)>,
}

impl Order<'_> {
    fn write<Answer>(&mut self, batch: Batch, answers: Vec<Answer>, report: &mut impl Report<Answer>) {
        if self.abandoned.as_ref().is_some_and(|file| Arc::ptr_eq(file, &batch.file)) {
            return;
        }
        self.out.file = batch.file;
        for (record, answer) in batch.records.iter().zip(answers) {
            let admitted = self.out.writer.admit(record);
            if !self.held.is_empty() {
                self.release(report);
            }
            if let Some(warning) = &record.details().warning {
                let file = self.out.file.clone();
                self.out.say(format_args!("{file}:{}: warning: {warning}", record.line));
            }
            match admitted.map_err(|misfit| self.refuse(record, misfit)) {
                Ok(()) | Err(true) => report.answer(record, answer, self.out),
                Err(false) if self.abandoned.as_ref().is_some_and(|file| Arc::ptr_eq(file, &self.out.file)) => return,
                Err(false) => {}
            }
            self.out.flush_if_full();
        }
        if let Some(damage) = batch.damage {
            self.out.trouble(format_args!("{}", locate(&self.out.file.clone(), &damage.error)));
            self.held.push((self.out.file.clone(), damage));
            if !self.out.writer.awaits_columns() || self.held.len() > 100 {
                self.release(report);
            }
        }
        self.out.flush();
        self.out.progress.advance(batch.records.len() as u64, batch.position);
    }

    /// Reports a record that does not fit the table. Gives whether it is to be answered all the same.
    fn refuse(&mut self, record: &Record, misfit: Misfit) -> bool {
        let cause = match &misfit {
            Misfit::Note => {
                self.out.note(record, LOST_NOTES, || "warning: the table has no column for the rest of this line");
                return true;
            }
            Misfit::Header => {
                "this table's header differs from the first; tables read together need the same one".into()
            }
            Misfit::Field(name) => format!("the first record gave the table no column {name:?}; try --to jsonl"),
        };
        let file = self.out.file.clone();
        self.out.trouble(format_args!("{file}:{}: {cause}", record.line));
        if misfit == Misfit::Header || !self.keep_going {
            self.abandoned = Some(file);
        }
        false
    }

    fn release<Answer>(&mut self, report: &mut impl Report<Answer>) {
        let current = self.out.file.clone();
        for (file, damage) in self.held.drain(..) {
            self.out.file = file;
            report.damage(&damage, self.keep_going, self.out);
        }
        self.out.file = current;
    }
}

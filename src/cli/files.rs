//! The files on the command line, as batches of records.

use super::{Stream, output};
use crate::read::{Damage, ReadError, Reader, Settings, read_marks};
use crate::record::{Record, printable};
use crate::{DigitSet, Grid};
use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Records of one file, and the damaged one after them.
pub(super) struct Batch {
    pub file: Arc<str>,
    pub records: Vec<Record>,
    pub damage: Option<Damage>,
    /// How many bytes of all the files have been read.
    pub position: u64,
}

/// Reads one file after another.
pub(super) struct Files {
    waiting: std::vec::IntoIter<PathBuf>,
    settings: Settings,
    current: Option<(Arc<str>, Reader<'static>)>,
    finished_bytes: u64,
}

impl Files {
    /// The files of the command line. `with_solutions` says whether the job looks at solution fields.
    pub fn new(stream: &Stream, with_solutions: bool) -> Files {
        let Stream { from: format, puzzle_column, solution_column, keep_going, files, .. } = stream.clone();
        let settings = Settings { format, puzzle_column, solution_column, with_solutions, keep_going };
        let files = if files.is_empty() { vec!["-".into()] } else { files };
        Files { waiting: files.into_iter(), settings, current: None, finished_bytes: 0 }
    }

    /// The bytes that are still to be read, if all are in regular files.
    pub fn size(&self) -> Option<u64> {
        let size = |path: &PathBuf| {
            let path = if path == Path::new("-") { Path::new("/dev/stdin") } else { path };
            std::fs::metadata(path).ok().filter(|file| file.is_file()).map(|file| file.len())
        };
        self.waiting.as_slice().iter().map(size).sum()
    }

    /// The next batch, of `most` records at most.
    pub fn cut(&mut self, most: usize) -> Option<Batch> {
        loop {
            let (file, reader) = match &mut self.current {
                Some(current) => current,
                None => match open(&self.waiting.next()?) {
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
}

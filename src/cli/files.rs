//! The files on the command line, as batches of records.

use super::console;
use crate::read::{Damage, ReadError, Reader, Settings};
use crate::record::{Record, printable};
use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A stretch of one file, which was cut off in order and may be parsed on any thread.
pub(super) struct Cut(Batch);

impl Cut {
    pub fn parse(self) -> Batch {
        self.0
    }
}

/// Records of one file, and the damaged ones among them.
pub(super) struct Batch {
    pub file: Arc<str>,
    pub records: Vec<Record>,
    /// Each with the number of the batch's records that come before it.
    pub damage: Vec<(usize, Damage)>,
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
    /// No file at all is standard input.
    pub fn new(files: Vec<PathBuf>, settings: Settings) -> Files {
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
    pub fn cut(&mut self, most: usize) -> Option<Cut> {
        loop {
            let (file, reader) = match &mut self.current {
                Some(current) => current,
                None => match open(&self.waiting.next()?) {
                    (file, Ok(source)) => self.current.insert((file, Reader::new(source, self.settings.clone()))),
                    (file, Err(error)) => {
                        let (damage, position) = (vec![(0, error.into())], self.finished_bytes);
                        return Some(Cut(Batch { file, records: Vec::new(), damage, position }));
                    }
                },
            };
            let mut records = Vec::with_capacity(most);
            let damage = reader.read(&mut records, most).map(|damage| (records.len(), damage)).into_iter().collect();
            let batch = Batch { file: file.clone(), records, damage, position: self.finished_bytes + reader.taken() };
            if reader.is_finished() {
                (self.current, self.finished_bytes) = (None, batch.position);
            }
            if !batch.records.is_empty() || !batch.damage.is_empty() {
                return Some(Cut(batch));
            }
        }
    }
}

/// A file's name for messages, and its bytes.
pub(super) fn open(path: &Path) -> (Arc<str>, Result<Box<dyn Read + Send>, ReadError>) {
    if path != Path::new("-") {
        let file = File::open(path).map(|file| Box::new(file) as _);
        return (printable(&path.to_string_lossy()).into(), file.map_err(ReadError::from));
    }
    if std::io::stdin().is_terminal() {
        console::say(format_args!("reading from the terminal: paste a grid, and end with Ctrl-D (or see --help)"));
    }
    ("<stdin>".into(), Ok(Box::new(std::io::stdin())))
}

/// An error as a message that names its file.
pub(super) fn locate(file: &str, error: &ReadError) -> String {
    format!("{file}:{}{error}", if error.line.is_some() { "" } else { " " })
}

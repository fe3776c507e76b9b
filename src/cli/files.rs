//! The files on the command line, as batches of records.

use super::console;
use crate::read::{Batch, Cut, ReadError, Reader, Settings};
use crate::record::printable;
use same_file::Handle;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

/// Records of one file, as a [`Cut`] or as its [`Batch`].
pub(super) struct Part<T> {
    pub file: Arc<str>,
    pub content: T,
    /// How many bytes of all the files have been read.
    pub position: u64,
}

impl Part<Cut> {
    pub fn parse(self) -> Part<Batch> {
        Part { file: self.file, content: self.content.parse(), position: self.position }
    }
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

    /// The next records, `most` at most.
    pub fn cut(&mut self, most: usize) -> Option<Part<Cut>> {
        loop {
            let (file, reader) = match &mut self.current {
                Some(current) => current,
                None => match open(&self.waiting.next()?) {
                    (file, Ok(source)) => self.current.insert((file, Reader::new(source, self.settings.clone()))),
                    (file, Err(error)) => {
                        return Some(Part { file, content: Batch::from(error).into(), position: self.finished_bytes });
                    }
                },
            };
            let (cut, position) = (reader.cut(most), self.finished_bytes + reader.taken());
            match cut {
                Some(content) => return Some(Part { file: file.clone(), content, position }),
                None => (self.current, self.finished_bytes) = (None, position),
            }
        }
    }
}

/// A file's name for messages, and its bytes.
pub(super) fn open(path: &Path) -> (Arc<str>, Result<Box<dyn Read + Send>, ReadError>) {
    if path != Path::new("-") {
        let file = File::open(path).and_then(|file| {
            refuse_output(|| Handle::from_file(file.try_clone()?))?;
            Ok(Box::new(file) as _)
        });
        return (printable(&path.to_string_lossy()).into(), file.map_err(ReadError::from));
    }
    if std::io::stdin().is_terminal() {
        console::say(format_args!("reading from the terminal: paste a grid, and end with Ctrl-D (or see --help)"));
    }
    ("<stdin>".into(), refuse_output(Handle::stdin).map(|()| Box::new(std::io::stdin()) as _).map_err(ReadError::from))
}

/// A tool that read its own output would fill the disk.
fn refuse_output(input: impl FnOnce() -> io::Result<Handle>) -> io::Result<()> {
    static OUTPUT: LazyLock<Option<Handle>> = LazyLock::new(|| {
        Handle::stdout().ok().filter(|output| output.as_file().metadata().is_ok_and(|file| file.is_file()))
    });
    match &*OUTPUT {
        Some(output) if input().is_ok_and(|input| input == *output) => {
            Err(io::Error::other("input file is also the output"))
        }
        _ => Ok(()),
    }
}

/// An error as a message that names its file.
pub(super) fn locate(file: &str, error: &ReadError) -> String {
    format!("{file}:{}{error}", if error.line.is_some() { "" } else { " " })
}

//! The files on the command line, as batches of records.

use super::console;
use crate::quote::printable;
use crate::read::{Batch, Damage, ReadError, Reader, Settings};
use same_file::Handle;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

/// A batch, and where it is from.
#[derive(Default)]
pub(super) struct FileBatch {
    pub file: Arc<str>,
    pub batch: Batch,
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
        let size = |path: &PathBuf| match path == Path::new("-") {
            true => Handle::stdin().ok().filter(|it| is_regular(it.as_file()))?.as_file().metadata().ok(),
            false => path.metadata().ok().filter(|file| file.is_file()),
        };
        self.waiting.as_slice().iter().map(|path| Some(size(path)?.len())).sum()
    }

    /// The next records, `most` at most.
    pub fn batch(&mut self, most: usize) -> Option<FileBatch> {
        loop {
            let (file, reader) = match &mut self.current {
                Some(current) => current,
                None => match open(&self.waiting.next()?) {
                    (file, Ok(source)) => self.current.insert((file, Reader::new(source, self.settings.clone()))),
                    (file, Err(error)) => {
                        let batch = Batch { records: Vec::new(), damage: Some(Damage::alone(error)) };
                        return Some(FileBatch { file, batch, position: self.finished_bytes });
                    }
                },
            };
            let (batch, position) = (reader.batch(most), self.finished_bytes + reader.taken());
            match batch {
                Some(batch) => return Some(FileBatch { file: file.clone(), batch, position }),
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
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        console::say(format_args!("reading from the terminal: paste a grid, and end with {keys} (or see --help)"));
    }
    ("<stdin>".into(), refuse_output(Handle::stdin).map(|()| Box::new(std::io::stdin()) as _).map_err(ReadError::from))
}

/// A tool that read its own output would fill the disk.
fn refuse_output(input: impl FnOnce() -> io::Result<Handle>) -> io::Result<()> {
    static OUTPUT: LazyLock<Option<Handle>> =
        LazyLock::new(|| Handle::stdout().ok().filter(|it| is_regular(it.as_file())));
    match &*OUTPUT {
        Some(output) if input().is_ok_and(|input| is_regular(input.as_file()) && input == *output) => {
            Err(io::Error::other("input file is also the output"))
        }
        _ => Ok(()),
    }
}

/// Whether it is a file on a disk. On Windows the metadata call a pipe a file too, though it has no identity.
pub(super) fn is_regular(file: &File) -> bool {
    #[cfg(windows)]
    return winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk());
    #[cfg(not(windows))]
    file.metadata().is_ok_and(|file| file.is_file())
}

/// An error as a message that names its file.
pub(super) fn locate(file: &str, error: &ReadError) -> String {
    format!("{file}:{}{error}", if error.line().is_some() { "" } else { " " })
}

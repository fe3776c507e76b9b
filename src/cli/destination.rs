//! Where the answers go: standard output, or the file of `-o`.

use super::console::say;
use super::files::is_regular;
use super::options::random_number;
use super::status::Status;
use crate::read::describe;
use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// What a shell reports for a process that a closed pipe ended.
const CLOSED_PIPE: i32 = 141;

/// The default is standard output.
#[derive(Default)]
pub(super) struct Destination {
    file: Option<File>,
    /// The name of our draft, and of the user's file that it will replace. A device or a pipe is written directly.
    replacing: Option<(PathBuf, PathBuf)>,
}

impl Destination {
    pub fn open(path: Option<&Path>) -> Result<Destination, String> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else { return Ok(Destination::default()) };
        draft_beside(path).map_err(|error| cannot_write(path, &error))
    }

    pub fn is_terminal(&self) -> bool {
        self.file.is_none() && io::stdout().is_terminal()
    }

    pub fn is_file(&self) -> bool {
        let is_redirected = || same_file::Handle::stdout().is_ok_and(|stdout| is_regular(stdout.as_file()));
        self.file.as_ref().map_or_else(is_redirected, is_regular)
    }

    /// Writes, or ends the process. Other threads may be waiting for input that never comes.
    pub fn write(&mut self, bytes: &[u8]) {
        let out: &mut dyn Write = if let Some(file) = &mut self.file { file } else { &mut io::stdout() };
        let Err(error) = out.write_all(bytes).and_then(|()| out.flush()) else { return };
        // `exit` drops nothing, so the draft must go now.
        *self = Destination::default();
        if error.kind() == ErrorKind::BrokenPipe {
            std::process::exit(CLOSED_PIPE);
        }
        say(format_args!("cannot write the output: {}", describe(&error)));
        std::process::exit(Status::Trouble as i32)
    }

    /// Replaces the user's file. Without this call it stays as it was.
    pub fn keep(self) -> Result<(), String> {
        let Some((draft, path)) = &self.replacing else { return Ok(()) };
        fs::rename(draft, path).map_err(|error| cannot_write(path, &error))
    }
}

impl Drop for Destination {
    fn drop(&mut self) {
        let _ = self.replacing.take().map(|(draft, _)| fs::remove_file(draft));
    }
}

fn draft_beside(path: &Path) -> io::Result<Destination> {
    // Opening a file that exists shows whether the user may write it, and changes nothing.
    let old = match File::options().write(true).open(path) {
        Ok(file) if !is_regular(&file) => return Ok(Destination { file: Some(file), replacing: None }),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        old => old.ok(),
    };
    // Through a link, it is the file that is replaced.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let draft = path.with_file_name(format!(".sudoku-{:016x}", random_number()));
    let destination = Destination { file: Some(File::create_new(&draft)?), replacing: Some((draft.clone(), path)) };
    if let Some(old) = old {
        fs::set_permissions(draft, old.metadata()?.permissions())?;
    }
    Ok(destination)
}

pub(super) fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {}", path.display(), describe(error))
}

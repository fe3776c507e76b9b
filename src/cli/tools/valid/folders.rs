//! `--recursive`: the files in folders.

use crate::cli::console::say;
use crate::quote::printable;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The paths, with each folder replaced by the files in and below it, by name. Whatever is passed over is reported.
pub fn files_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        let mut entries = WalkDir::new(path).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            match entry {
                // It fails again when it is opened, and so gets its line of Error.
                Err(error) => files.extend(error.path().map(Path::to_owned)),
                Ok(entry) => match passed_over(&entry).filter(|_| entry.depth() > 0) {
                    Some(what) => {
                        say(format_args!("{}: passed over {what}", entry.path().display()));
                        if entry.file_type().is_dir() {
                            entries.skip_current_dir();
                        }
                    }
                    None if entry.path().is_dir() => {}
                    None => files.push(entry.into_path()),
                },
            }
        }
        if files.len() == before {
            return Err(format!("{}: no files", printable(&path.to_string_lossy())));
        }
    }
    Ok(files)
}

/// What an entry is, if it is not to be judged or searched.
fn passed_over(entry: &DirEntry) -> Option<&'static str> {
    match entry.path().metadata() {
        _ if entry.file_name().as_encoded_bytes().starts_with(b".") => Some("a hidden name"),
        Ok(found) if found.is_dir() && entry.path_is_symlink() => Some("a link to a folder"),
        Ok(found) if found.is_dir() => entry.path().read_dir().ok()?.next().is_none().then_some("an empty folder"),
        Ok(found) if !found.is_file() => Some("a pipe, socket or device"),
        _ => None,
    }
}

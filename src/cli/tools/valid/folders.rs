//! `--recursive`: the files in folders.

use crate::cli::console::say;
use crate::record::printable;
use std::path::{Path, PathBuf};

/// The paths, with each folder replaced by the files in and below it, by name. Whatever is passed over is reported.
pub fn files_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        descend(path, &mut files);
        if files.len() == before {
            return Err(format!("{}: no files", printable(&path.to_string_lossy())));
        }
    }
    Ok(files)
}

/// Adds a folder's files, and says whether it has any entry.
fn descend(folder: &Path, files: &mut Vec<PathBuf>) -> bool {
    let listed = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let Ok::<Vec<PathBuf>, _>(mut paths) = listed else {
        // It is a file, or else opening it will give the error its line.
        files.push(folder.to_owned());
        return true;
    };
    paths.sort_unstable();
    for path in &paths {
        let pass_over = |what| say(format_args!("{}: passed over {what}", path.display()));
        match path.metadata() {
            _ if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) => {
                pass_over("a hidden name");
            }
            Ok(found) if found.is_dir() && path.is_symlink() => pass_over("a link to a folder"),
            Ok(found) if found.is_dir() => {
                if !descend(path, files) {
                    pass_over("an empty folder");
                }
            }
            Ok(found) if !found.is_file() => pass_over("a pipe, socket or device"),
            _ => files.push(path.clone()),
        }
    }
    !paths.is_empty()
}

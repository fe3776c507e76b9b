//! `sudoku-show --split`: a file for each grid.

use crate::cli::destination::cannot_write;
use crate::write::Form;
use crate::write::draw::{Entry, Fonts, Part, cropped};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

/// Writes `puzzle-0001.svg`, `answer-0001.svg` and so on: all of them, or none.
pub(super) fn split(entries: &[Entry], folder: &Path, form: Form, fonts: Fonts) -> Result<(), String> {
    let mut files = Vec::new();
    for (part, stem) in [(Part::Puzzles, "puzzle"), (Part::Answers, "answer")] {
        let path = |entry: &Entry| folder.join(format!("{stem}-{:04}.{}", entry.number, form.name()));
        files.extend(part.of(entries).iter().map(|entry| (path(entry), entry, part)));
    }
    if let Some(taken) = files.iter().find(|file| file.0.symlink_metadata().is_ok()).map(|file| file.0.display()) {
        return Err(format!(
            "{taken} exists, so no file was written; choose another folder, or another --first-number"
        ));
    }
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    let mut made = 0;
    let written = files.iter().try_for_each(|(path, entry, part)| {
        let (bytes, file) = (cropped(entry, *part, fonts, form), File::create_new(path).inspect(|_| made += 1));
        file.and_then(|mut file| file.write_all(&bytes)).map_err(|error| cannot_write(path, &error))
    });
    written.inspect_err(|_| files[..made].iter().for_each(|(path, ..)| drop(fs::remove_file(path))))
}

//! `sudoku-show --to pdf|svg`: all the puzzles as one document, or a file for each.

use super::gather::{gather, in_lines, on_one_line};
use super::print_options::PrintOptions;
use super::split::split;
use crate::cli::io::Io;
use crate::cli::status::Exit;
use crate::read::describe;
use crate::write::draw::{Booklet, Font, Fonts, TALLEST, check_text, svg_of_all};
use crate::write::{Answer, Form};
use std::io::Read;
use std::path::Path;

/// The most that is read of a font's file. The largest collections of Chinese fonts have about half as much.
const LARGEST_FONT: u64 = 256 << 20;

pub(super) fn print(io: &Io, mut options: PrintOptions, form: Form) -> Exit {
    if options.split.is_some() && io.running.output.is_some() {
        return Err("-o does not go with --split, which names its own files".to_owned());
    }
    let mut out = io.output(form, &[])?;
    if form == Form::Pdf && options.split.is_none() && out.is_terminal() {
        return Err("a PDF is not written to a terminal; add -o puzzles.pdf".to_owned());
    }
    let fonts: Fonts = options.fonts.iter().map(|path| read_font(path)).collect::<Result<Vec<_>, _>>()?.leak();
    let Booklet { title, notes, .. } = &mut options.booklet;
    (*title, *notes) = (title.as_deref().map(on_one_line), notes.iter().map(|note| in_lines(note)).collect());
    // An SVG's text is in the viewer's fonts.
    let embedded = (form == Form::Pdf).then_some(fonts);
    for (option, texts) in [("--title", title.as_slice()), ("--note", notes)] {
        check_text(embedded, &texts.join("\n")).map_err(|cause| format!("{option} has {cause}"))?;
    }
    // The puzzles are gathered first: pages are counted before they are drawn, and one bad puzzle stops them all.
    let entries = gather(io, &options, embedded, &mut out);
    let (booklet, sink) = (Booklet { fonts, ..options.booklet }, &mut |bytes: &[u8]| out.give(Answer::Document(bytes)));
    match &options.split {
        _ if entries.is_empty() => {}
        Some(folder) => split(&entries, folder, form, fonts)?,
        None if form == Form::Pdf => booklet.pdf(&entries, sink)?,
        None => {
            if svg_of_all(&entries, booklet.title.as_deref(), &booklet.notes, sink) > TALLEST {
                out.say(format_args!(
                    "warning: the SVG is taller than many viewers accept; try --to pdf, or --split DIR"
                ));
            }
        }
    }
    out.finish()
}

/// The font is needed to the end of the run, so its bytes are never freed.
fn read_font(path: &Path) -> Result<Font, String> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(LARGEST_FONT).read_to_end(&mut bytes));
    read.map_err(|error| format!("cannot read --font {}: {}", path.display(), describe(&error)))?;
    Font::new(bytes.leak()).map_err(|cause| format!("--font {} {cause}", path.display()))
}

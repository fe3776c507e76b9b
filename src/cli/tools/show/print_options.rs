//! The options of `sudoku-show --to pdf|svg`.

use crate::cli::options::{argument, is_given, number, switch, value, whole_number};
use crate::write::Form;
use crate::write::draw::{Booklet, Paper};
use bpaf::{Parser, construct, pure};
use std::path::PathBuf;

pub struct PrintOptions {
    pub answers: bool,
    pub caption: Option<String>,
    pub first_number: Option<u32>,
    pub split: Option<PathBuf>,
    pub section: Option<String>,
    pub fonts: Vec<PathBuf>,
    pub booklet: Booklet,
}

pub fn print_options() -> impl Parser<PrintOptions> {
    let answers = switch("--answers", "Add the solutions, with the clues in bold");
    let caption = value("--caption COLUMN", "Caption each puzzle from this column (default: its level, or its grade)");
    let first_number = number("--first-number N", "Number the puzzles from N");
    let split = value("--split DIR", "Write a file for each grid into this folder, cropped to the grid");
    let section = value("--section COLUMN", "Start a section, on a new page, at each new value in this column");
    let help = "Set words in this TrueType or OpenType font; repeat it for more scripts, or for a bold";
    let fonts = argument("--font FILE", help).many();
    construct!(PrintOptions { answers, caption, first_number, split, section, fonts, booklet() })
}

/// The booklet, but for its fonts, whose files are still to be read.
fn booklet() -> impl Parser<Booklet> {
    let title = value("--title TEXT", "Head each page with this text");
    let notes = argument("--note TEXT", "Put this line under the heading; repeat it for more lines").many();
    let has_contents = switch("--contents", "Start with a title page and the contents");
    let help = "Make a PDF's pages a4 (the default), a5, letter, legal, or a size such as 6x9in or 148x210mm";
    let paper = argument("--paper SIZE", help).fallback(Paper::default());
    let margin = value("--margin LENGTH", "Keep this much clear at each edge of a page, such as 15mm or 0.5in");
    let gutter =
        value("--gutter LENGTH", "Add this much to the margin at the binding (default: by the number of pages)");
    let per_page = argument("--per-page N", "Put N puzzles on each page, or with NAME=N on those of one section");
    let per_page = per_page.parse(|text: String| match text.rsplit_once('=') {
        Some((name, count)) => whole_number(count).map(|count| (Some(name.trim().to_owned()), count)),
        None => whole_number(&text).map(|count| (None, count)),
    });
    let answers_per_page = number("--answers-per-page N", "Put N solutions on each page of the key");
    let first_page = number("--first-page N", "Number the pages from N; odd pages are bound on the left");
    let (per_page, fonts) = (per_page.many(), pure(&[][..]));
    construct!(Booklet {
        title,
        notes,
        has_contents,
        paper,
        margin,
        gutter,
        per_page,
        answers_per_page,
        first_page,
        fonts
    })
}

impl PrintOptions {
    /// Refuses an option that would have no effect in this form.
    pub fn check(&self, form: Form) -> Result<(), String> {
        let (for_grids, for_words) = ("--answers --first-number --split", "--title --note --caption");
        let for_pages = "--section --contents --paper --margin --gutter --per-page --answers-per-page --first-page";
        let refuse = |applies: bool, lists: &[&str], why: &str| {
            let given = lists.iter().flat_map(|list| list.split(' ')).find(|name| applies && is_given(name));
            given.map_or(Ok(()), |name| Err(format!("{name} {why}")))
        };
        refuse(form != Form::Pdf, &[for_pages, "--font"], "goes with --to pdf")?;
        refuse(!matches!(form, Form::Pdf | Form::Svg), &[for_grids, for_words], "goes with --to pdf or --to svg")?;
        let (is_split, why) = (self.split.is_some(), "does not go with --split, whose files hold only the grid");
        refuse(is_split, &[for_words, for_pages], why)?;
        refuse(!self.answers, &["--answers-per-page"], "goes with --answers")
    }
}

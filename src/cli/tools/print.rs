//! `sudoku-show --to pdf|svg`: all the puzzles as one document.

use super::{classic, grids};
use crate::cli::input::InputOptions;
use crate::cli::output::Output;
use crate::cli::report::Report;
use crate::cli::status::Exit;
use crate::read::{Damage, same_name};
use crate::record::{Context, Record};
use crate::write::draw::{Booklet, Entry, Paper, PerPage, lacks, puzzles_svg};
use crate::write::{Answer, Form, own_fields};
use crate::{Grade, Solutions, solve_each, verdict};
use std::collections::BTreeSet;
use std::io::IsTerminal;

#[derive(Default, PartialEq)]
pub struct Print {
    pub title: Option<String>,
    pub caption: Option<String>,
    pub per_page: Option<PerPage>,
    pub paper: Option<Paper>,
    pub answers: bool,
}

pub(super) fn print(input: &InputOptions, options: Print, is_pdf: bool) -> Exit {
    if is_pdf && std::io::stdout().is_terminal() {
        return Err("a PDF is not written to a terminal; add > puzzles.pdf".to_owned());
    } else if !is_pdf && (options.per_page.is_some() || options.paper.is_some() || options.answers) {
        return Err("--per-page, --paper and --answers go with --to pdf".to_owned());
    }
    let mut out = Output::new(if is_pdf { Form::Pdf } else { Form::Svg }, &[]);
    let mut pages = Pages { caption: options.caption, entries: Vec::new(), count: 0, is_spoiled: false };
    let work = |records: &[Record]| match options.answers {
        true => solve_each(&grids(records)).into_iter().map(Some).collect(),
        false => vec![None; records.len()],
    };
    input.run(&mut out, work, &mut pages);
    if pages.is_spoiled || pages.entries.is_empty() {
        return Ok(out.finish());
    }
    let title = options.title.as_deref().map(on_one_line);
    let document = if is_pdf {
        let texts = pages.entries.iter().map(|entry| &entry.caption).chain(&title);
        let mut lacking: BTreeSet<char> = texts.flat_map(|text| text.chars()).collect();
        lacking.retain(|&c| lacks(c));
        if !lacking.is_empty() {
            let names: Vec<String> = lacking.iter().map(|&c| format!("\"{c}\" (U+{:04X})", u32::from(c))).collect();
            out.say(format_args!("warning: the font lacks {}, so the PDF has a box for each", names.join(", ")));
        }
        Booklet { title, paper: options.paper.unwrap_or_default(), per_page: options.per_page }.pdf(&pages.entries)
    } else {
        puzzles_svg(&pages.entries, title.as_deref())
    };
    out.give(Answer::Document(&document));
    Ok(out.finish())
}

struct Pages {
    /// The column to take captions from.
    caption: Option<String>,
    entries: Vec<Entry>,
    /// Damaged records count too, so that a puzzle's number is its place in the input.
    count: usize,
    /// Something that was asked for cannot be printed, so nothing is.
    is_spoiled: bool,
}

impl Pages {
    fn spoil(&mut self, record: &Record, cause: &str, out: &mut Output) {
        self.is_spoiled = true;
        out.refuse(record, format_args!("puzzle {} has {cause}", self.count));
    }
}

impl Report<Option<Solutions>> for Pages {
    fn answer(&mut self, record: &Record, solutions: Option<Solutions>, out: &mut Output) {
        self.count += 1;
        let answer = match solutions {
            None => None,
            Some(Solutions::One(solution)) => Some(solution),
            Some(Solutions::Several) => return self.spoil(record, "several solutions", out),
            Some(Solutions::None) => return self.spoil(record, &verdict::why_unsolvable(&record.puzzle), out),
        };
        let caption = match &self.caption {
            None => usual_caption(record).unwrap_or_default(),
            Some(name) => match field(record, name) {
                Some(caption) => caption,
                None if self.is_spoiled => return,
                None => return self.spoil(record, &format!("no column named {name:?}"), out),
            },
        };
        self.entries.push(Entry {
            number: self.count,
            puzzle: *classic(&record.puzzle),
            caption: on_one_line(&caption),
            answer,
        });
    }

    fn damage(&mut self, _: &Damage, _: bool, _: &mut Output) {
        self.count += 1;
    }
}

fn field(record: &Record, name: &str) -> Option<String> {
    let fields = own_fields(&record.details().context);
    fields.iter().find(|field| same_name(field.0, name)).map(|field| field.1.to_text().into_owned())
}

/// The grade, in its column or on a line from `sudoku-rate`, or else the record's title.
fn usual_caption(record: &Record) -> Option<String> {
    let on_line = match &record.details().context {
        Context::Line(line) => line.note.split(char::from(line.delimiter)).find(|word| word.parse::<Grade>().is_ok()),
        _ => None,
    };
    field(record, "grade").or(on_line.map(String::from)).or_else(|| record.details().title.clone())
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

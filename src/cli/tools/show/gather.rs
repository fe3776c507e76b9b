//! From the input's records to the entries of a document.

use super::print_options::PrintOptions;
use crate::Grade;
use crate::cli::io::Io;
use crate::cli::notes::why_no_solution;
use crate::cli::output::Output;
use crate::grid::Notation;
use crate::read::Settings;
use crate::record::{Context, Record};
use crate::solve::{Problem, Solved, Solver};
use crate::write::draw::{Entry, Fonts, check_text};

const NOT_UTF8: &str = "text that is not UTF-8; save the file as UTF-8";

/// The puzzles to print. One that cannot be printed is reported, and then there are none, unless the user keeps going.
/// With `fonts`, all text must be in them or in ours.
pub(super) fn gather(io: &Io, options: &PrintOptions, fonts: Option<Fonts>, out: &mut Output) -> Vec<Entry> {
    let answers = options.answers;
    let solve = move |batch: &[Record]| match answers {
        true => Solver::default().solve_each(&batch.iter().map(Problem::from).collect::<Vec<_>>()),
        false => vec![None; batch.len()],
    };
    // A printed page keeps unread rules, but its key cannot.
    let keeps_unread: Option<fn(&Record) -> bool> = if answers { None } else { Some(|_| true) };
    let mut records = io.records_with(Settings { keeps_unread, ..io.settings.clone() }, 512, solve);
    let (mut entries, mut section) = (Vec::new(), String::new());
    // Records that are left out count too, so that a puzzle's number tells its place in the input.
    for number in u64::from(options.first_number.unwrap_or(1)).. {
        let Some(read) = records.next_or_damage(out) else { break };
        let entry = read.ok().and_then(|(record, solved)| {
            let entry = entry(number, record, solved.as_ref(), options, fonts, &mut section);
            entry.map_err(|cause| out.refuse(record, format_args!("puzzle {number} has {cause}"))).ok()
        });
        if entry.is_none() && !out.keeps_going {
            return Vec::new();
        }
        entries.extend(entry);
    }
    entries
}

/// An error ends the sentence "puzzle 7 has ...". `section` is the last name that the column of `--section` gave.
fn entry(
    number: u64,
    record: &Record,
    solved: Option<&Solved>,
    options: &PrintOptions,
    fonts: Option<Fonts>,
    section: &mut String,
) -> Result<Entry, String> {
    let column = |name: &str| match record.field(name).or(Err(NOT_UTF8))? {
        Some(text) => Ok(on_one_line(&text)),
        None => Err(format!("no column named {name:?}")),
    };
    if let Some(name) = options.section.as_deref().map(column).transpose()?.filter(|name| !name.is_empty()) {
        *section = name;
    }
    let answer = match solved {
        None if options.answers => return Err(why_no_solution(record, Notation::Brackets)),
        Some(Solved { is_only: false, .. }) => return Err("several solutions".to_owned()),
        _ => solved.map(|solved| solved.solution.clone()),
    };
    let mut entry = Entry::new(number, record.puzzle.clone(), answer);
    entry.marks = record.clue_marks().cloned().map(Box::new);
    entry.prose = record.details().unread.as_ref().map(|unread| in_lines(unread.text.trim())).unwrap_or_default();
    // The files of --split have no labels.
    if options.split.is_none() {
        entry.section = section.clone();
        entry.caption =
            options.caption.as_deref().map_or_else(|| usual_caption(record).or(Err(NOT_UTF8.into())), column)?;
        for (text, place) in [(record.title(), &mut entry.title), (record.author(), &mut entry.author)] {
            let text = on_one_line(&text.or(Err(NOT_UTF8))?.unwrap_or_default());
            *place = if text == entry.caption || text == entry.section { String::new() } else { text };
        }
    }
    let texts = [&entry.section, &entry.caption, &entry.title, &entry.author, &entry.prose];
    texts.iter().try_for_each(|text| check_text(fonts, text))?;
    Ok(entry)
}

/// The level in its column, or else the grade, in its column or on a line from `sudoku-rate`.
fn usual_caption(record: &Record) -> Result<String, &'static str> {
    let is_grade = |word: &&str| word.parse::<Grade>().is_ok();
    let on_line = match &record.details().context {
        Context::Line(line) => line.note.split(|&byte| byte == line.delimiter).flat_map(str::from_utf8).find(is_grade),
        _ => None,
    };
    let level = record.field("level")?.filter(|level| !level.is_empty());
    let level = level.map(|level| if level.parse::<u8>().is_ok() { format!("level {level}") } else { level });
    Ok(on_one_line(&level.or(record.field("grade")?).or(on_line.map(String::from)).unwrap_or_default()))
}

pub(super) fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text with its line ends, and with a space for each other blank character.
pub(super) fn in_lines(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() && c != '\n', " ")
}

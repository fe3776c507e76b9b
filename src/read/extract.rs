//! The last full grid in a text that is mostly other things, such as a language model's reply.
//!
//! The markup is taken out. Then a row is N cells in a run on one line, whatever stands beside them, and a grid is N
//! rows with no prose between them, or N x N cells in one run.

use super::cells::Written;
use super::error::ReadError;
use super::input::Input;
use super::line::to_ascii;
use super::settings::Settings;
use super::words::{self, Lexed, is_blank, is_null, is_symbol};
use super::{prose, rows, stated, text};
use crate::grid::{Puzzle, Rules};
use crate::record::{Layout, Record};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, tag_no_case, take};
use nom::character::complete::{alpha1, char, one_of, satisfy};
use nom::combinator::{iterator, opt, value};

/// The answer in a text, under these rules if they are known. If it has no whole grid, that is an empty one.
pub fn last_grid(text: &[u8], settings: &Settings, rules: Option<&Rules>) -> Result<Record, ReadError> {
    let ascii = to_ascii(text);
    let own = || {
        ascii.rsplit(|&byte| byte == b'\n').find_map(|line| {
            Some(stated::rules_word(&line[words::rules_word(line).filter(|it| Rules::is_word(&line[it.clone()]))?]))
        })
    };
    let own = if rules.is_none() { own().transpose()? } else { None };
    let rules = rules.or(own.as_ref());
    let plain: Vec<u8> = iterator(&ascii[..], without_markup).flatten().copied().collect();
    let sides = match rules.map(Rules::side).or(settings.rules.side()) {
        Some(side) => vec![side],
        None => settings.assumed.iter().map(Rules::side).chain([9, 16, 15, 14, 12, 10, 8, 6, 4]).collect(),
    };
    for side in sides {
        let mut input = Input::whole(&plain, settings);
        input.side = Some(side);
        let mut grids = grids(input, side);
        // The puzzle may be quoted after its solution.
        let last = grids.iter().rposition(|grid| !grid.values.contains(&0)).map(|place| grids.remove(place));
        if let Some(grid) = last.or(grids.pop()) {
            return grid.record(rules, settings, Layout::Block);
        }
    }
    // Some layouts, such as a value on each line, are known only to the strict reader.
    let strict = text::all(text, settings, rules).ok().and_then(|mut records| records.pop());
    let side = rules.or(settings.assumed.as_ref()).map(Rules::side).or(settings.rules.side()).unwrap_or(9);
    let empty = || settings.rules_for(side, rules).map(|rules| Puzzle::empty(&rules));
    Ok(Record::new(strict.map_or_else(empty, |record| Ok(record.puzzle))?, Layout::Block, 0))
}

/// What the next piece of the text becomes, without its HTML, LaTeX or Markdown.
fn without_markup(text: &[u8]) -> Lexed<'_, &[u8]> {
    let row_end =
        alt((tag("\\\\"), tag_no_case("</tr>"), tag_no_case("<br>"), tag_no_case("<br/>"), tag("\r\n"), tag("\r")));
    let escaped_line_end = (tag("\\n"), nom::combinator::not(tag("ewline")));
    let element = (char('<'), satisfy(|c| c.is_alphabetic() || "/|".contains(c)), opt(is_not("<>\n")), char('>'));
    let colour = (opt(tag("text")), tag("color{"), is_not("}")).map(drop);
    let command = (char('\\'), alt((colour, alpha1.map(drop), take(1usize).map(drop))));
    alt((
        value(&b"\n"[..], alt((row_end.map(drop), escaped_line_end.map(drop)))),
        value(&b" "[..], alt((element.map(drop), command.map(drop), tag("**").map(drop), one_of("&$`@").map(drop)))),
        take(1usize),
    ))
    .parse(text)
}

fn grids(input: Input, side: usize) -> Vec<Written> {
    let (mut grids, mut rows) = (Vec::new(), Vec::new());
    // Where a grid may start or end among the rows: at a gap, and where words beside the rows begin or stop.
    let (mut breaks, mut had_words) = (vec![0], false);
    for line in input.bytes.split(|&byte| byte == b'\n').chain([&b"end"[..]]) {
        let (mut runs, has_words) = (runs(line, side), prose::has_word(line));
        let is_gap = !line.iter().any(|&byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte));
        breaks.extend((is_gap || std::mem::replace(&mut had_words, has_words) != has_words).then_some(rows.len()));
        let found: Vec<_> = runs.iter().filter(|_| !is_gap).filter_map(|run| as_row(run, side)).collect();
        if found.is_empty() && !is_gap {
            breaks.push(rows.len());
            let whole = whole_grids(&rows, &breaks, side).chunks(side);
            grids.extend(whole.filter_map(|rows| of_rows(rows, input)));
            (rows, breaks) = (Vec::new(), vec![0]);
        } else if found.len() == side {
            // Rows in round brackets, all on one line.
            runs = vec![found.concat()];
        } else {
            rows.extend(found.into_iter().take(1));
        }
        let wholes = runs.iter().filter(|run| run.len() == side * side);
        grids.extend(wholes.filter_map(|run| Written::of(run, input)));
    }
    grids
}

/// The longest run of rows, from one break to another, that is a whole number of grids. That leaves out stray rows.
fn whole_grids<'r, 'a>(rows: &'r [Vec<&'a [u8]>], breaks: &[usize], side: usize) -> &'r [Vec<&'a [u8]>] {
    let under_labels = rows.first().filter(|first| rows::counts(first.iter().copied())).map(|_| &1);
    let starts = breaks.iter().chain(under_labels).take(50);
    let spans = starts.flat_map(|&start| breaks.iter().rev().take(50).map(move |&end| start..end));
    &rows
        [spans.filter(|span| span.len().is_multiple_of(side)).max_by_key(|span| (span.len(), span.end)).unwrap_or(0..0)]
}

/// A run as a row, without a bullet or a dash before a remark. It may still have a label in front.
fn as_row<'a>(mut run: &[&'a [u8]], side: usize) -> Option<Vec<&'a [u8]>> {
    while let ([b"-" | b"*", rest @ ..] | [rest @ .., b"-" | b"*" | b"."], true) = (run, run.len() > side) {
        run = rest;
    }
    (side..=side + 1).contains(&run.len()).then(|| run.to_vec())
}

fn of_rows(rows: &[Vec<&[u8]>], input: Input) -> Option<Written> {
    let labels = usize::from(rows[0].len() > rows.len() && rows::counts(rows.iter().map(|row| row[0])));
    let cells: Vec<&[u8]> = rows.iter().flat_map(|row| &row[labels..]).copied().collect();
    rows.iter().all(|row| row.len() == rows.len() + labels).then(|| Written::of(&cells, input))?
}

/// The cells of a line, in runs that words and punctuation end.
fn runs(line: &[u8], side: usize) -> Vec<Vec<&[u8]>> {
    let mut runs = Vec::new();
    for part in line[words::after_label(line)..].split(|byte| b"():=<>#/".contains(byte)) {
        runs.push(Vec::new());
        for word in part.split(|&byte| words::is_separator(byte)).filter(|word| !word.is_empty()) {
            // A full stop or emphasis after the last digit is no blank.
            let digits = word.strip_suffix(b".").or(word.strip_prefix(b"*").and_then(|it| it.strip_suffix(b"*")));
            let is_stop = |digits: &&[u8]| {
                digits.iter().all(u8::is_ascii_digit) && [1, side, side * side].contains(&digits.len())
            };
            let word = digits.filter(is_stop).unwrap_or(word);
            let is_cells = word.iter().all(|&byte| is_symbol(byte) || (side > 9 && byte.is_ascii_alphabetic()))
                && !prose::has_word(word);
            let is_number = side > 9 && word.len() == 2 && !word.iter().any(|&byte| byte != b'0' && is_blank(byte));
            match runs.last_mut() {
                Some(run)
                    if is_null(word) || (is_cells && is_number) || matches!(word, [b'A'..=b'I']) && run.is_empty() =>
                {
                    run.push(word)
                }
                Some(_) if is_cells && word.len() == side * side => runs.extend([word.chunks(1).collect(), Vec::new()]),
                Some(run) if is_cells => run.extend(word.chunks(1)),
                _ => runs.push(Vec::new()),
            }
        }
    }
    runs
}

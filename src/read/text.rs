//! Plain text, one entry at a time. Every line belongs to some entry, or is damage.
//!
//! ```text
//! entry   = sheet | records | number | prose | gap
//! records = list | one_line | grid
//! ```

use super::error::{ReadError, ReadErrorKind, damaged};
use super::headings::{self, Entry};
use super::input::{Input, OTHER_LAYOUT, Parsed, outcome, require};
use super::line::{Line, Shape};
use super::settings::{Format, Settings};
use super::{assignment, layouts, lists, one_line, rows, sheet, variants};
use crate::grid::Rules;
use crate::record::{Layout, Record};
use nom::Parser;
use nom::branch::alt;

/// The next entry, with the input after it. `around` are the rules that a row or an object states for its field.
pub fn entry<'a>(input: Input<'a>, around: Option<&Rules>) -> Option<(Input<'a>, Result<Entry, ReadError>)> {
    let (rest, line) = &input.next_line()?;
    let is_strict = input.settings.format == Some(Format::Assignment);
    let records = |input| match line.shape {
        Shape::Comment => Err(OTHER_LAYOUT),
        Shape::Rules => sheet::headed(input, around),
        _ if around.is_none() && sheet::is_unheaded(input, line) => sheet::unheaded(input),
        _ => records(input, line, around),
    };
    let number = |input| require(!is_strict).and_then(|()| headings::number(input, line));
    let found = outcome(alt((records.map(Entry::Records), number)).parse(input));
    let (rest, entry) = match found {
        Some((rest, Ok(entry))) => (rest, Ok(entry)),
        None if line.is_gap() => (*rest, Ok(Entry::Gap)),
        None if is_strict => (*rest, Err(damaged(format!("expected a type, 1 or 2, found {}", line.quoted())))),
        failure => outcome(headings::unasked(input, line).unwrap_or_else(|| match failure {
            Some((rest, error)) => rest.give(error),
            None if line.shape == Shape::Prose => headings::prose(input, line),
            None => headings::no_grid(input, line),
        }))?,
    };
    Some((rest, entry.map_err(|error| error.on_line(input.line))))
}

/// The records that start with this line.
pub fn records<'a>(input: Input<'a>, line: &Line, rules: Option<&Rules>) -> Parsed<'a, Vec<Record>> {
    let (after, _) = input.raw_line().ok_or(OTHER_LAYOUT)?;
    let (rest, mut grid) = if input.settings.format == Some(Format::Assignment) {
        assignment::strictly_typed(input)?
    } else if let Some((rest, records)) = outcome(lists::records(input, line, rules)) {
        return rest.give(records);
    } else if line.shape == Shape::OneLine || (line.is_one_word() && rows::is_small_grid(line, after)) {
        return after.give(one_line::records(line, input, rules));
    } else {
        layouts::grid(input, line)?
    };
    if rules.is_none() && variants::is_map(&grid.values) {
        grid.warning = Some(variants::LIKE_A_MAP.to_owned());
    }
    rest.give(grid.record(rules, input.settings, Layout::Block).map(|record| vec![record]))
}

/// Every record of a text that is all there, such as a field.
pub fn all(text: &[u8], settings: &Settings, around: Option<&Rules>) -> Result<Vec<Record>, ReadError> {
    let mut input = Input::whole(text, settings).with_side(around.map(Rules::side).or(settings.rules.side()));
    let mut all = Vec::new();
    while let Some((rest, entry)) = entry(input, around) {
        if let Entry::Records(records) = entry? {
            all.extend(records);
        }
        input = rest;
    }
    if all.is_empty() { Err(ReadError::new(ReadErrorKind::NoGrid, "there is no grid")) } else { Ok(all) }
}

//! One step through a file: an entry of text, a row of a table, or a value of JSON. They may follow in any order.

use super::error::{DEPTH_LIMIT, damaged, too_deep};
use super::headings::{self, Entry};
use super::input::Input;
use super::line::Shape;
use super::settings::Format;
use super::source::not_text;
use super::table::Table;
use super::{Damage, Item, extract, fields, json, text};
use crate::record::{Context, Record};

/// What the lines ahead are part of.
pub enum Within {
    Start,
    Text,
    Table(Box<Table>),
    /// A JSON array that opened on this line.
    Array(u64),
}

/// What a step found, besides the records and the damage that it adds to the items.
pub enum Step {
    Nothing,
    Prose(Vec<u8>),
    Count(usize),
    Enter(Within),
    End,
}

pub fn step<'a>(input: Input<'a>, within: &mut Within, items: &mut Vec<Item>) -> (Input<'a>, Step) {
    if let (Within::Text, true) = (&within, input.bytes.starts_with(&[b'['; DEPTH_LIMIT + 1])) {
        items.push(Err(Damage::alone(too_deep().on_line(input.line))));
        return (input.raw_line().map_or(input, |(rest, _)| rest), Step::Nothing);
    }
    let start = matches!(within, Within::Text | Within::Table(_)).then(|| json::start(input)).flatten();
    match (start, within) {
        (_, Within::Start) => first(input, items),
        (_, Within::Array(opened)) => in_array(input, *opened, items),
        (Some(start), _) if start.bytes[0] == b'{' => (json::value(start, items), Step::Nothing),
        (_, Within::Table(table)) => in_table(input, table, items),
        (Some(start), _) => (start.at(&start.bytes[1..]), Step::Enter(Within::Array(input.line))),
        (None, _) => in_text(input, items),
    }
}

/// Refuses a file that is no text. With `--extract`, it reads a file that is neither a table nor JSON as one reply.
fn first<'a>(input: Input<'a>, items: &mut Vec<Item>) -> (Input<'a>, Step) {
    let has_fields = || {
        let start = input.skip_lines(|line| matches!(line.shape, Shape::Empty | Shape::Comment | Shape::EmptyFields));
        input.settings.wants_fields() || json::start(start).is_some() || table(start).is_some()
    };
    let read = match not_text(input) {
        Some(error) => Err(error),
        None if !input.settings.extract || has_fields() => return (input, Step::Enter(Within::Text)),
        None => extract::last_grid(input.all(), input.settings, None).map_err(|error| error.on_line(1)),
    };
    items.push(read.map(|record| Record { line: 1, ..record }).map_err(Damage::alone));
    (input.at(&[]), Step::End)
}

fn in_array<'a>(input: Input<'a>, opened: u64, items: &mut Vec<Item>) -> (Input<'a>, Step) {
    let between = input.bytes.iter().take_while(|&&byte| byte.is_ascii_whitespace() || byte == b',').count();
    let start = input.at(&input.bytes[between..]);
    match start.bytes {
        [] => {
            let error = damaged("bad JSON: the array that opens here is never closed").on_line(opened);
            items.push(Err(Damage::new(error, start.all(), Context::None)));
            (start, Step::Enter(Within::Text))
        }
        [b']', rest @ ..] => (start.at(rest), Step::Enter(Within::Text)),
        _ => (json::value(start, items), Step::Nothing),
    }
}

fn in_table<'a>(input: Input<'a>, table: &mut Table, items: &mut Vec<Item>) -> (Input<'a>, Step) {
    let Some((rest, item)) = table.row(input) else { return (input, Step::End) };
    if let Some(Ok(_)) = item {
        items.extend(item);
        return (rest, Step::Nothing);
    }
    // What is no row may be a comment or a drawn line, or after `cat` another table or other records.
    let Some((after, line)) = input.next_line() else { return (input, Step::End) };
    let entry = (!table.claims(line.raw, line.shape == Shape::Comment)).then(|| text::entry(input, None)).flatten();
    match (entry, Table::start(input).filter(|_| item.is_some())) {
        (Some((_, Ok(Entry::Records(_)))), _) if !input.settings.wants_fields() => (input, Step::Enter(Within::Text)),
        // A lone dash is no drawn line, but a row without an answer.
        (Some((_, Ok(Entry::Gap))), _) if line.raw.len() != 1 && line.is_gap() => (after, Step::Nothing),
        (_, Some((rest, Ok(table)))) if line.shape == Shape::Prose => (rest, Step::Enter(Within::Table(table))),
        _ => {
            items.extend(item);
            (rest, Step::Nothing)
        }
    }
}

fn in_text<'a>(input: Input<'a>, items: &mut Vec<Item>) -> (Input<'a>, Step) {
    let Some((mut rest, mut entry)) = text::entry(input, None) else { return (input, Step::End) };
    let (settings, may_be_header) = (input.settings, matches!(entry, Ok(Entry::Prose(_) | Entry::Count(_)) | Err(_)));
    match may_be_header.then(|| table(input)).flatten() {
        Some((below, Ok(table))) => return (below, Step::Enter(Within::Table(table))),
        Some((below, Err(error))) => (rest, entry) = (below, Err(error)),
        None if !settings.wants_fields() || matches!(entry, Ok(Entry::Gap | Entry::Prose(_))) => {}
        None if settings.format != Some(Format::Json) => {
            entry = Err(fields::require_columns([].into_iter(), settings).err().unwrap_or_else(fields::no_column));
        }
        None if input.bytes.trim_ascii_start().starts_with(b"[") => {}
        None => entry = Err(damaged("bad JSON: expected an object or an array")),
    }
    match entry {
        Ok(Entry::Gap) => {}
        Ok(Entry::Prose(text)) => return (rest, Step::Prose(text)),
        Ok(Entry::Count(count)) => return (rest, Step::Count(count)),
        Ok(Entry::Records(found)) => items.extend(found.into_iter().map(|it| Ok(Record { line: input.line, ..it }))),
        Err(error) => items.push(Err(Damage::new(error.on_line(input.line), input.up_to(rest), Context::None))),
    }
    (rest, Step::Nothing)
}

/// The table that starts here, unless its header, such as `Answer`, is only the title of a grid of several lines.
fn table(input: Input) -> Option<(Input, Result<Box<Table>, super::ReadError>)> {
    let (below, mut table) = Table::start(input)?;
    let is_title = input.settings.format.is_none()
        && table.as_mut().is_ok_and(|table| !table.has_row(below))
        && headings::next_block(below).is_some();
    (!is_title).then_some((below, table))
}

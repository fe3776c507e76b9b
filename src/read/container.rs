//! Which container the input is: JSON, a table, or text.

use super::encoding::without_marks;
use super::error::{Cause, ReadError};
use super::field::Columns;
use super::grammar::{self, Line};
use super::input::Input;
use super::json::{self, Cutter, End, Json};
use super::table::Table;
use super::text::Text;
use super::{Format, Settings, spaced};
use crate::record::decode;

pub(super) enum Container {
    Text(Box<Text>),
    Table(Table),
    Json(Json),
}

/// Looks past any titles and comments, and leaves the input where the container should start to read.
pub(super) fn detect(input: &mut Input, settings: &Settings) -> Result<Container, ReadError> {
    let text = || Container::Text(Box::new(Text::new(settings.format, settings.keep_going)));
    let may_be_json = match settings.format {
        Some(Format::Assignment | Format::Bare) => return Ok(text()),
        Some(Format::Json) => {
            let is_list = matches!(peek(input, 0, is_margin)?, Some((_, b'['))) && !starts_json(input)?;
            return Ok(if is_list { text() } else { Container::Json(Json::default()) });
        }
        format => format.is_none(),
    };
    let (start, mut titles) = (input.position(), 0);
    loop {
        if may_be_json && starts_json(input)? {
            return Ok(Container::Json(Json::default()));
        }
        let Some(span) = input.await_line()? else { break };
        let raw = without_marks(input.bytes(&span));
        let (has_words, is_prose) = classify(&decode(raw));
        // Trying a line as a header is slow, and no table has a thousand titles or a megabyte of names.
        titles += usize::from(has_words);
        if has_words
            && titles < 1000
            && raw.len() < 1 << 20
            && let Ok(table) = Table::with_header(raw, settings)
            && !(may_be_json && rows_follow(input)?)
        {
            return Ok(Container::Table(table));
        } else if !is_prose {
            break;
        }
    }
    let wants_table = settings.puzzle_column.is_some() || settings.solution_column.is_some() || !may_be_json;
    let is_empty = input.record().trim_ascii().is_empty();
    input.go_back(start);
    match Columns::find(std::iter::empty(), settings) {
        Err(cause) if wants_table && !is_empty => Err(cause.at(1)),
        _ => Ok(text()),
    }
}

/// Whether the line could be a header, and whether one could still follow it.
fn classify(text: &str) -> (bool, bool) {
    match grammar::line(text) {
        Line::Empty | Line::Filler | Line::Rule => (false, true),
        Line::Title => (true, true),
        // Above a table, a title may be mostly a date.
        Line::BadRow(error) => (true, matches!(error.cause, Cause::NotATitle(_))),
        Line::Values { .. } | Line::Grids { .. } | Line::BadRecord(_) => (false, false),
    }
}

/// Whether a grid in rows comes next, so that "Puzzle" above it is a title and no header.
fn rows_follow(input: &mut Input) -> Result<bool, ReadError> {
    let after_header = input.position();
    let mut follow = false;
    while let Some(span) = input.await_line()? {
        let text = decode(without_marks(input.bytes(&span)));
        let opens_field = text.matches('"').count() % 2 == 1;
        follow = match grammar::line(&text) {
            Line::Empty | Line::Filler => continue,
            Line::Rule => true,
            Line::Values { words, .. } => {
                let is_row = words.len() == 9 && words.iter().all(|word| word.len() < 9);
                let is_compact = words.iter().map(|word| word.chars().count()).sum::<usize>() == 9;
                let is_type = matches!(words[..], ["1" | "2"]);
                !opens_field && (is_row || is_compact || is_type || spaced::row(&text).is_some())
            }
            _ => false,
        };
        break;
    }
    input.go_back(after_header);
    Ok(follow)
}

/// Whether the next line starts an object, or an array whose first element is a whole record.
/// Other brackets, such as those of a list of rows, are text.
fn starts_json(input: &mut Input) -> Result<bool, ReadError> {
    let Some((at, opener @ (b'{' | b'['))) = peek(input, 0, is_margin)? else { return Ok(false) };
    let Some((start, next)) = peek(input, at + 1, |byte| byte.is_ascii_whitespace())? else {
        return Ok(opener == b'{');
    };
    match (opener, next) {
        (b'{', next) => return Ok(!matches!(next, b'{' | b'0'..=b'9')),
        (_, b'{') => return Ok(true),
        (_, b'"' | b'[') => {}
        _ => return Ok(false),
    }
    let (mut cutter, mut end) = (Cutter::default(), start);
    loop {
        let (length, ended) = cutter.scan(&input.rest()[end..]);
        end += length;
        match ended {
            Some(End::Value) => return Ok(json::element(&decode(&input.rest()[start..end])).is_ok()),
            Some(End::TooDeep) => return Err(Cause::TooDeep.at(input.line_number())),
            None if input.has_ended() => return Ok(false),
            None => input.fill()?,
        }
    }
}

/// Indentation, or a part of a byte-order mark.
fn is_margin(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0xef | 0xbb | 0xbf)
}

/// The first byte from a place on that is not to be skipped, and its place. Nothing is taken.
fn peek(input: &mut Input, mut at: usize, skip: impl Fn(u8) -> bool) -> Result<Option<(usize, u8)>, ReadError> {
    loop {
        match input.rest().get(at).copied() {
            Some(byte) if skip(byte) => at += 1,
            None if !input.has_ended() => input.fill()?,
            found => return Ok(found.map(|byte| (at, byte))),
        }
    }
}

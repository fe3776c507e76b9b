//! JSON: objects one after another, or the elements of one array. This cuts them out, and `search` reads each.

use super::error::{damaged, quoted};
use super::input::Input;
use super::search::records;
use super::settings::Format;
use super::{Damage, Item, text};
use crate::record::{Context, Members, NOT_UTF8, unquoted};
use serde::Deserialize;
use serde_json::value::RawValue;

/// The input from the first bracket of the next line, if that opens an object, or an array of whole records, which may
/// be of any length. Other brackets, such as those of a list of rows, are text.
pub fn start(input: Input) -> Option<Input> {
    let text = &input.bytes[input.bytes.iter().take_while(|byte| b" \t\xef\xbb\xbf".contains(byte)).count()..];
    let [opener @ (b'{' | b'['), inside @ ..] = text else { return None };
    let (input, inside) = (input.at(text), inside.trim_ascii_start());
    let is_json = match (opener, inside) {
        _ if !matches!(input.settings.format, None | Some(Format::Json)) => false,
        (_, []) => !input.all().is_empty() && *opener == b'{',
        (b'{', [b'"', b'a'..=b'w' | b'A'..=b'W', b'a'..=b'z', ..]) => true,
        // A row in braces starts with a cell, and a comma follows that.
        (b'{', _) => *inside.iter().find(|byte| b":,{}".contains(byte)).unwrap_or_else(|| &input.all()[0]) == b':',
        (_, [b'{', ..]) => start(input.at(inside)).is_some(),
        (_, [b'"' | b'[', ..]) => parse::<&RawValue>(input.at(inside)).is_ok_and(|(_, first)| {
            let grids = || text::all(unquoted(first.get()).as_bytes(), input.settings, None);
            first.get().contains("\":") || grids().is_ok_and(|grids| grids[0].puzzle.values().len() > 16)
        }),
        _ => false,
    };
    (is_json || text.starts_with(b"{}")).then_some(input)
}

/// One JSON value, and the input after it.
fn parse<'a, T: Deserialize<'a>>(input: Input<'a>) -> Result<(Input<'a>, T), serde_json::Error> {
    let mut values = serde_json::Deserializer::from_slice(input.bytes).into_iter();
    let value = values.next().unwrap_or_else(|| serde_json::from_slice(b""));
    let rest = &input.bytes[values.byte_offset()..];
    // A number that touches the end of the bytes may go on.
    if value.as_ref().map_or_else(serde_json::Error::is_eof, |_| rest.is_empty() && !input.bytes.ends_with(b"}")) {
        input.all();
    }
    Ok((input.at(rest), value?))
}

/// Reads the object, or the array's element, that starts here.
pub fn value<'a>(input: Input<'a>, items: &mut Vec<Item>) -> Input<'a> {
    let parsed = match input.bytes.starts_with(b"{") {
        true => parse::<Members>(input).map(|(rest, members)| (rest, Some(members))),
        false => parse::<&RawValue>(input).map(|(rest, _)| (rest, None)),
    };
    let (rest, members) = match parsed {
        Ok(parsed) => parsed,
        Err(error) => return damage(input, &error, items),
    };
    records(str::from_utf8(input.up_to(rest)).unwrap_or_default(), members, input, items);
    rest.bytes.strip_prefix(b"\n").map_or(rest, |next_line| rest.at(next_line))
}

/// Reports text that is no JSON, and gives the input from where the next object may start.
fn damage<'a>(input: Input<'a>, error: &serde_json::Error, items: &mut Vec<Item>) -> Input<'a> {
    let (mut rest, first) = input.raw_line().unwrap_or((input, b""));
    if !first.trim_ascii_end().ends_with(b"}") {
        let is_inside = |line: &[u8]| matches!(line, [b' ' | b'\t' | b'"' | b'}' | b']', ..]);
        rest = rest.skip_lines(|line| is_inside(line.raw) && !line.raw.trim_ascii_start().starts_with(b"{"));
    }
    let (text, words) = (input.up_to(rest), error.to_string());
    let line = text.split(|&byte| byte == b'\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let error = match line.trim_ascii_end().get(error.column().wrapping_sub(1)..).filter(|_| !error.is_eof()) {
        _ if str::from_utf8(text).is_err() => damaged(NOT_UTF8),
        // A fault at a line's last byte means a cut, unless that byte closes the object.
        Some(found @ ([_, _, ..] | [b'}'])) => {
            let cause =
                format!("bad JSON: {} at {}", words.split(" at line").next().unwrap_or_default(), quoted(found));
            damaged(cause).on_line(input.line + error.line() as u64 - 1)
        }
        _ => damaged("bad JSON: the object is cut short"),
    };
    items.push(Err(Damage::new(error.on_line(input.line), text, Context::None)));
    rest
}

//! Shortcuts for plain puzzles in the layouts that come by the million. They accept only what the grammar would read
//! the same way, and leave all else to it.

use super::fields::{self, Role};
use super::input::Input;
use super::settings::{Format, Settings};
use super::step::Within;
use super::table::{FIELD_LIMIT, Table};
use super::variants::is_map;
use crate::grid::{Grid, Puzzle, Rules};
use crate::record::{Context, Details, Kind, Layout, Object, Record, Row};

/// A record, and its length in bytes.
type Taken = Option<(Record, usize)>;

/// Takes records for as long as they come in one of those layouts, until there are `most`.
pub fn take<'a>(mut input: Input<'a>, within: &Within, records: &mut Vec<Record>, most: usize) -> Input<'a> {
    let (settings, input) = (input.settings, &mut input);
    let names_columns = settings.puzzle_column.is_some() || settings.solution_column.is_some();
    let allows = |format| !names_columns && settings.format.is_none_or(|named| named == format);
    match within {
        _ if settings.extract || !settings.takes_classic() => {}
        Within::Table(table) => take_each(input, records, most, 1, |bytes| row(bytes, table, settings)),
        Within::Text => {
            if allows(Format::Bare) {
                take_each(input, records, most, 1, one_line);
                take_each(input, records, most, 1, |bytes| other_size(bytes).filter(|_| settings.rules.size.is_none()));
                take_each(input, records, most, 9, untyped);
                take_each(input, records, most, 14, boxed);
            }
            if allows(Format::Assignment) {
                take_each(input, records, most, 10, typed);
            }
            if allows(Format::Json) {
                take_each(input, records, most, 1, |bytes| object(bytes, settings));
            }
        }
        Within::Start | Within::Array(_) => {}
    }
    *input
}

/// Each record has so many lines, and `parse` numbers them from 0.
#[inline]
fn take_each(input: &mut Input, records: &mut Vec<Record>, most: usize, lines: u64, parse: impl Fn(&[u8]) -> Taken) {
    let (mut bytes, mut line) = (input.bytes, input.line);
    while records.len() < most
        && let Some((record, length)) = parse(bytes)
    {
        records.push(Record { line: line + record.line, ..record });
        (bytes, line) = (&bytes[length..], line + lines);
    }
    (input.bytes, input.line) = (bytes, line);
}

/// A grid of digits with either dots or zeros for blanks, and which of the two. The loop has no branch, so it
/// compiles to vector code.
#[inline]
pub fn grid(text: &[u8]) -> Option<(Grid, u8)> {
    const DOT: u8 = 1;
    const ZERO: u8 = 2;
    const OTHER: u8 = 4;
    let (mut values, mut seen) = ([0; 81], 0);
    for (value, &byte) in values.iter_mut().zip(<&[u8; 81]>::try_from(text).ok()?) {
        let flag = |holds: bool, flag: u8| u8::from(holds).wrapping_neg() & flag;
        let is_other = (byte.wrapping_sub(b'0') > 9) & (byte != b'.');
        seen |= flag(byte == b'.', DOT) | flag(byte == b'0', ZERO) | flag(is_other, OTHER);
        *value = byte.saturating_sub(b'0');
    }
    (seen <= ZERO).then(|| (Grid::from_values(values), if seen == ZERO { b'0' } else { b'.' }))
}

/// The length of the line end that the bytes start with.
#[inline]
fn line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        _ => None,
    }
}

/// A line that is only a grid.
#[inline]
fn one_line(bytes: &[u8]) -> Taken {
    let (text, rest) = bytes.split_at_checked(81)?;
    let ending = line_end(rest)?;
    let (grid, blank) = grid(text)?;
    Some((Record::new(grid, Layout::Line { blank }, 0), 81 + ending))
}

/// The same at another size from 6x6, if it has dots for blanks, and its highest digit twice. That settles its alphabet.
fn other_size(bytes: &[u8]) -> Taken {
    let (text, rest) = bytes.split_at(memchr::memchr2(b'\n', b'\r', bytes)?);
    let side = Some(text.len().isqrt()).filter(|side| *side > 4 && side * side == text.len())?;
    let (rules, mut values) = (Rules::plain(side).ok()?, [0; 256]);
    for (value, &byte) in values.iter_mut().zip(text) {
        let digit = if byte <= b'9' { byte.wrapping_sub(b'1') } else { byte.wrapping_sub(b'A').saturating_add(9) };
        *value = if byte == b'.' { 0 } else { digit.saturating_add(1) };
    }
    let is_plain = values.iter().max() == Some(&(side as u8)) && memchr::memchr_iter(side as u8, &values).count() > 1;
    let puzzle = is_plain.then(|| Puzzle::from_values(rules, &values[..text.len()]))?;
    Some((Record::new(puzzle, Layout::Line { blank: b'.' }, 0), text.len() + line_end(rest)?))
}

/// A record of the assignment format as we write it.
#[inline]
fn typed(bytes: &[u8]) -> Taken {
    let kind = match bytes.first()? {
        b'1' => Kind::Puzzle,
        b'2' => Kind::Solution,
        _ => return None,
    };
    let start = 1 + line_end(&bytes[1..])?;
    let (values, length) = rows::<9>(&bytes[start..])?;
    let grid = Grid::from_values(values.as_flattened().try_into().ok()?);
    Some((Record { declared: Some(kind), ..Record::new(grid, Layout::Block, 0) }, start + length))
}

/// The same rows with no type, if an empty line or more such rows follow.
#[inline]
fn untyped(bytes: &[u8]) -> Taken {
    let (values, length) = rows::<9>(bytes)?;
    let rest = &bytes[length..];
    let is_whole = line_end(rest).is_some() || rows::<2>(rest).is_some();
    Some((block(values.as_flattened().try_into().ok().filter(|_| is_whole)?, 0)?, length))
}

/// A grid in the frame that we draw, and the empty line after it.
fn boxed(bytes: &[u8]) -> Taken {
    let (mut rest, mut values) = (bytes, [0; 81]);
    for (place, value) in values.iter_mut().enumerate() {
        let frame = match place {
            0 => "┌───────┬───────┬───────┐\n│ ",
            27 | 54 => " │\n├───────┼───────┼───────┤\n│ ",
            _ => [" │\n│ ", " ", " ", " │ ", " ", " ", " │ ", " ", " "][place % 9],
        };
        (*value, rest) = match rest.strip_prefix(frame.as_bytes())? {
            [digit @ b'1'..=b'9', rest @ ..] => (digit - b'0', rest),
            blank => (0, blank.strip_prefix("·".as_bytes())?),
        };
    }
    let rest = rest.strip_prefix(" │\n└───────┴───────┴───────┘\n\n".as_bytes())?;
    Some((block(values, 1)?, bytes.len() - rest.len()))
}

/// The record of an untyped grid, unless it could be a map, or its first row or column could be labels.
#[inline]
fn block(values: [u8; 81], line: u64) -> Option<Record> {
    let counts = |step: usize| (1..4).all(|place| values[place * step] == values[0] + place as u8);
    (!counts(1) && !counts(9) && !is_map(&values)).then(|| Record::new(Grid::from_values(values), Layout::Block, line))
}

/// A table's row that starts as no other kind of line does. Quotes may stand around a field, but not in one.
#[inline]
fn row(bytes: &[u8], table: &Table, settings: &Settings) -> Taken {
    let (text, rest) = bytes.split_at(memchr::memchr2(b'\n', b'\r', bytes)?);
    let is_plain = matches!(text, [b'!'..=b'z', .., b' '..=0xff]) && text.len() < FIELD_LIMIT;
    let ending = line_end(rest).filter(|_| is_plain && text != table.header.text && table.header.delimiter != b'"')?;
    let (mut left, delimiter) = (Some(text), table.header.delimiter);
    let fields = table.roles.iter().map(|&role| Some((role, field(&mut left, delimiter)?)));
    let mut record = of_fields(fields, settings).filter(|_| left.is_none())?;
    let (has_quotes, mut again) = (memchr::memchr(b'"', text).is_some(), Some(text));
    let unquoted = has_quotes.then(|| std::iter::from_fn(|| field(&mut again, delimiter)).map(Vec::from).collect());
    record.details_mut().context = Context::Row(Row { header: table.header.clone(), text: text.to_vec(), unquoted });
    Some((record, text.len() + ending))
}

/// Takes a field and the delimiter after it. After the row's last field, nothing is left.
#[inline]
fn field<'a>(left: &mut Option<&'a [u8]>, delimiter: u8) -> Option<&'a [u8]> {
    let (field, rest) = match left.take()? {
        [b'"', inside @ ..] => memchr::memchr(b'"', inside).map(|end| (&inside[..end], &inside[end + 1..]))?,
        text => text.split_at(memchr::memchr2(delimiter, b'"', text).unwrap_or(text.len())),
    };
    *left = if rest.is_empty() { None } else { Some(rest.strip_prefix(&[delimiter])?) };
    Some(field)
}

/// A JSON object that has a line to itself.
#[inline]
fn object(bytes: &[u8], settings: &Settings) -> Taken {
    let [b'{', b'"', b'a'..=b'w' | b'A'..=b'W', b'a'..=b'z', ..] = bytes else { return None };
    let (text, rest) = bytes.split_at(memchr::memchr(b'\n', bytes)?);
    let (length, text) = (text.len() + line_end(rest)?, text.strip_suffix(b"\r").unwrap_or(text));
    let text = str::from_utf8(text).ok().filter(|_| text.iter().copied().fold(b' ', u8::min) == b' ')?;
    let mut members = &text[1..];
    let fields = std::iter::from_fn(|| (!members.is_empty()).then(|| member(&mut members, settings)));
    let mut record = of_fields(fields, settings)?;
    record.details_mut().context = Context::Object(Object { text: text.into() });
    Some((record, length))
}

/// Takes `"name": value` and the sign after it. A value that is no string, or has escapes, counts as empty.
#[inline]
fn member<'a>(text: &mut &'a str, settings: &Settings) -> Option<(Role, &'a [u8])> {
    let string = |text: &'a str| {
        let (inside, rest) = text.split_at(memchr::memchr2(b'"', b'\\', text.as_bytes())?);
        Some((inside, rest.strip_prefix('"')?))
    };
    let (name, rest) = string(text.trim_ascii_start().strip_prefix('"')?)?;
    let rest = rest.strip_prefix(':')?.trim_ascii_start();
    let (value, rest) = rest.strip_prefix('"').and_then(string).or_else(|| Some(("", after_value(rest)?)))?;
    *text = if rest == "}" { "" } else { rest.strip_prefix(',').filter(|more| !more.is_empty())? };
    // An object with a `grid` may be that of a link.
    (name != "grid").then(|| (fields::role(name, settings), value.as_bytes()))
}

fn after_value(json: &str) -> Option<&str> {
    let mut values = serde_json::Deserializer::from_str(json).into_iter::<serde::de::IgnoredAny>();
    values.next()?.ok().map(|_| &json[values.byte_offset()..])
}

/// The record of some fields, if just one is named as the puzzle, at most one as the solution, and none as rules.
#[inline]
fn of_fields<'a>(fields: impl Iterator<Item = Option<(Role, &'a [u8])>>, settings: &Settings) -> Option<Record> {
    let (mut details, mut puzzle) = (Box::<Details>::default(), None);
    for (place, field) in fields.enumerate() {
        match field? {
            (Role::Puzzle, text) if details.grid_fields[0].replace(place).is_none() => puzzle = grid(text),
            (Role::Solution, _) if !settings.with_solutions => {}
            (Role::Solution, text) if details.grid_fields[1].replace(place).is_none() => {
                details.solution = Some(grid(text)?.0.into())
            }
            (Role::Other | Role::Passed, _) => {}
            _ => return None,
        }
    }
    puzzle.map(|(grid, blank)| Record { details: Some(details), ..Record::new(grid, Layout::Line { blank }, 0) })
}

/// Rows of nine digits with single spaces, and their length in bytes.
#[inline(always)]
fn rows<const COUNT: usize>(bytes: &[u8]) -> Option<([[u8; 9]; COUNT], usize)> {
    let (mut rows, mut worst, mut at) = ([[0; 9]; COUNT], [0; 8], 0);
    for row in &mut rows {
        let (text, rest) = bytes.get(at..)?.split_first_chunk::<17>()?;
        // A digit and a space, less "0 ", leave the digit's value. Any other pair leaves more than 9.
        for (column, &pair) in text.as_chunks().0.iter().enumerate() {
            let value = u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
            worst[column] |= value.saturating_sub(9);
            row[column] = value as u8;
        }
        row[8] = Some(text[16] ^ b'0').filter(|&value| value <= 9)?;
        // Many programs print a space after every value.
        at += 17 + line_end(rest).or_else(|| Some(1 + line_end(rest.strip_prefix(b" ")?)?))?;
    }
    (worst == [0; 8]).then_some((rows, at))
}

//! Shortcuts for the two layouts that come by the million. They accept only what the grammar would read the
//! same way, and leave all else to it. Their loops have no branch, so they compile to vector code.

use super::stretch::Stretch;
use crate::Grid;
use crate::record::{Kind, Layout, Record};

/// A grid of digits with either dots or zeros for blanks, and which of the two.
#[inline]
pub(super) fn grid(text: &[u8; 81]) -> Option<(Grid, u8)> {
    const DOT: u8 = 1;
    const ZERO: u8 = 2;
    const OTHER: u8 = 4;
    let (mut values, mut seen) = ([0; 81], 0);
    for (value, &byte) in values.iter_mut().zip(text) {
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

/// A line that is only a grid, and its length in bytes.
#[inline]
fn one_line(bytes: &[u8], line: u64) -> Option<(Record, usize)> {
    let (text, rest) = bytes.split_first_chunk()?;
    let ending = line_end(rest)?;
    let (grid, blank) = grid(text)?;
    Some((Record::new(grid, Layout::Line { blank }, line), 81 + ending))
}

/// A record of the assignment format as we write it, and its length in bytes.
#[inline]
fn assignment(bytes: &[u8], line: u64) -> Option<(Record, usize)> {
    let kind = match bytes.first()? {
        b'1' => Kind::Puzzle,
        b'2' => Kind::Solution,
        _ => return None,
    };
    let mut at = 1 + line_end(&bytes[1..])?;
    let (mut values, mut worst) = ([0; 81], [0; 8]);
    for row in values.as_chunks_mut::<9>().0 {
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
    let record =
        |values| Record { declared: Some(kind), ..Record::new(Grid::from_values(values), Layout::Block, line) };
    (worst == [0; 8]).then(|| (record(values), at))
}

/// Takes up to `most` one-line grids for as long as they come, and says how many.
pub(super) fn take_lines(stretch: &mut Stretch, records: &mut Vec<Record>, most: usize) -> usize {
    take(stretch, records, most, 1, one_line)
}

/// The same for records of the assignment format.
pub(super) fn take_assignments(stretch: &mut Stretch, records: &mut Vec<Record>, most: usize) -> usize {
    take(stretch, records, most, 10, assignment)
}

#[inline]
fn take(
    stretch: &mut Stretch,
    records: &mut Vec<Record>,
    most: usize,
    lines_each: u64,
    parse: impl Fn(&[u8], u64) -> Option<(Record, usize)>,
) -> usize {
    let (mut rest, mut count) = (*stretch, 0);
    while count < most
        && let Some((record, length)) = parse(rest.bytes, rest.line)
    {
        records.push(record);
        rest.skip(length, lines_each);
        count += 1;
    }
    *stretch = rest;
    count
}

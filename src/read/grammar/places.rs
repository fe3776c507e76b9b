//! The cells of a line on which a blank has no symbol, so that only its place says which cell a digit is in.
//!
//! ```text
//! 5,3,,,7,,,,                fields
//! 5 3     7                  spaced, with its trailing spaces
//! | 5 3   |   7   |       |  between bars
//! ```

use super::cells::cell;
use crate::read::lex::Line;
use crate::read::lex::characters::{is_bar, is_space};
use crate::read::lex::words::without_point;

const DELIMITERS: &[u8] = b",;\t";

/// The text of each place, if the line is laid out in this many and one of them is empty.
pub fn places<'a>(line: &'a Line, count: usize) -> Option<Vec<&'a [u8]>> {
    // Even 256 quoted fields are shorter than this.
    let code = Some(line.code()).filter(|code| !code.is_empty() && code.len() < 2000 && line.rules.is_none())?;
    // A spreadsheet's `#N/A` in a field is no comment.
    let with_errors = fields(&line.text, count).filter(|_| DELIMITERS.contains(&code[code.len() - 1]));
    let places = with_errors.or_else(|| fields(code, count)).or_else(|| spaced(&line.text, count));
    let places = places.or_else(|| between_bars(code, count))?;
    let places: Vec<&[u8]> = places.into_iter().map(contents).collect();
    places.iter().any(|place| place.is_empty()).then_some(places)
}

/// A place without its spaces and quotes. In a sheet `5.0` is 5, but `1.` may well be a heading.
fn contents(place: &[u8]) -> &[u8] {
    let place = place.trim_ascii();
    let place = place.strip_prefix(b"\"").and_then(|inner| inner.strip_suffix(b"\"")).unwrap_or(place).trim_ascii();
    if place.ends_with(b".0") { without_point(place) } else { place }
}

pub fn cells_of(places: &[&[u8]], side: usize) -> Option<Vec<u8>> {
    places.iter().map(|place| cell(place, side)).collect()
}

/// How many fields the line has, as a row of a sheet.
pub fn width(line: &Line) -> usize {
    DELIMITERS.iter().map(|&delimiter| memchr::memchr_iter(delimiter, line.code()).count() + 1).max().unwrap_or(1)
}

/// A sheet's row.
fn fields(code: &[u8], count: usize) -> Option<Vec<&[u8]>> {
    let delimiter = DELIMITERS.iter().find(|&&delimiter| memchr::memchr_iter(delimiter, code).count() + 1 == count)?;
    Some(code.split(|byte| byte == delimiter).collect())
}

/// Exactly this many places of one character or of two, with a space between each two, as `sudoku-show` prints them.
fn spaced(text: &[u8], count: usize) -> Option<Vec<&[u8]>> {
    let step = [2, 3]
        .into_iter()
        .find(|step| step * count == text.len() + 1 && (count > 9 || *step == 2) && !text.contains(&b'\t'))?;
    text.chunks(step).map(|place| if place.len() < step { Some(place) } else { place.strip_suffix(b" ") }).collect()
}

/// A bar around every cell, or around every box. Without a frame, the spaces at the ends are places.
fn between_bars(code: &[u8], count: usize) -> Option<Vec<&[u8]>> {
    let framed = match code.trim_ascii() {
        [first, inner @ .., last] if is_bar(*first) && is_bar(*last) => Some(inner),
        _ => None,
    };
    [framed, Some(code)].into_iter().flatten().find_map(|inner| {
        let parts: Vec<&[u8]> = inner.split(|&byte| is_bar(byte)).filter(|part| !part.is_empty()).collect();
        let width = Some(count / parts.len().max(1)).filter(|&width| width * parts.len() == count && width < count)?;
        let places = parts.iter().enumerate().map(|(place, &part)| {
            // Without a frame, the first and the last box may lack the margin on their outer side.
            let left = usize::from(framed.is_some() || place > 0 || part.len() != 2 * width);
            let right = usize::from(framed.is_some() || place + 1 < parts.len() || part.len() != 2 * width);
            let has_margins = part[..left].iter().chain(&part[part.len() - right..]).all(|&byte| is_space(byte));
            match part.len() {
                _ if width == 1 => Some(vec![part]),
                length if length == width && count <= 9 => Some(part.chunks(1).collect()),
                length => spaced(part.get(left..length - right).filter(|_| has_margins)?, width),
            }
        });
        places.collect::<Option<Vec<_>>>().map(|boxes| boxes.concat())
    })
}

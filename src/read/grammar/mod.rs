//! The grammar of a record. Every grid, in any container, is read by it. `docs/formats.md` has it in words.
//!
//! ```text
//! record   = typed | list | one_line | rows | column | aligned
//! typed    = kind values
//! list     = grids in brackets, or in the elements of a line of XML
//! one_line = with_notes | spread
//! rows     = header? body
//! column   = one value a line
//! aligned  = digits in columns, with spaces for blanks
//! ```
//!
//! The input is [`lines`] that have been lexed. What is [`expected`], such as the side, is a parameter.

pub mod aligned;
pub mod cells;
pub mod expected;
pub mod lines;
pub mod list;
pub mod numbering;
pub mod one_line;
pub mod rows;
pub mod sides;

use crate::read::lex::Line;
use crate::read::lex::words::{is_space, pieces, word, words};
use crate::read::settings::Format;
use crate::record::Kind;
use aligned::aligned;
use cells::{cell, places, written, written_in};
use expected::{Expected, Reading};
use lines::*;
use list::list;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, not, peek, verify};
use nom::multi::count;
use nom::sequence::terminated;
use numbering::numbering;
use one_line::one_line;
use rows::rows;

/// The first reading that fits. Only a list has several grids.
pub fn record<'a>(expected: Expected) -> impl Parse<'a, Vec<Reading>> {
    let one = |reading| vec![reading];
    let untyped = alt((one_line(expected), rows(expected), column(expected), aligned(expected)));
    let others = alt((list(expected), untyped.map(one)));
    alt((typed(expected).map(one), only_if(expected.format != Some(Format::Assignment), others)))
}

/// The assignment format: a type, then the values in any arrangement.
fn typed<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    (peek(kind(expected)), values(expected)).map(|(kind, reading)| Reading { declared: Some(kind), ..reading })
}

/// A 1 or 2 at the start of a line, unless it is a row's first cell or a line's id.
fn kind<'a>(expected: Expected) -> impl Parse<'a, Kind> {
    let first_word = map_opt(next_line, move |line: &Line| {
        let is_whole = line.count == expected.side || line.count == expected.area();
        let first = words(line.code()).next().filter(|_| !is_whole || expected.format == Some(Format::Assignment))?;
        expected.kind(first).filter(|_| !line.is_listed())
    });
    terminated(peek(first_word), (not(at_hand(aligned(expected))), not(numbering(expected))))
}

/// As many values as the grid has cells, from the type's line on. They end with a line.
fn values<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    move |input| {
        let (mut rest, (first, mut cells)) =
            map_opt(next_line, |line| Some((line, beside_type(line, expected)?))).parse(input)?;
        // The number of each line that has values, and how many words that makes.
        let mut widths = Vec::from_iter((!cells.is_empty()).then_some((first.number, cells.len() + 1)));
        while cells.len() < expected.area() {
            // After a whole row, a lone 1 or 2 starts the next record. So no record borrows from the next.
            let is_next = |line: &Line| is_type(line, expected) && widths.iter().any(|row| row.1 == expected.side);
            let (after, line) = verify(next_line, |line: &Line| !is_next(line)).parse(rest)?;
            let before = cells.len();
            under_type(line, expected, &mut cells).ok_or(MISFIT)?;
            widths.push((line.number, cells.len() - before));
            rest = after;
        }
        shows_side(&widths, expected).parse(rest)?;
        let reading = Some(cells)
            .filter(|cells| cells.len() == expected.area())
            .and_then(|cells| expected.read(cells, first.number));
        Ok((rest, Reading { warning: uneven(&widths, expected), ..reading.ok_or(MISFIT)? }))
    }
}

/// One value a line, without a type.
fn column<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    let value = move || {
        map_opt(next_line, move |line: &Line| {
            cell(pieces(line.code()).next()?, expected.side).filter(|_| line.count == 1 && line.rules.is_none())
        })
    };
    let first = peek(verify(next_line, move |line: &Line| !is_type(line, expected)));
    // With just one value more, the first was a bad type.
    let one_more = (at_hand(value()), not(at_hand(value())));
    let values = (first, count(value(), expected.area()), not(one_more));
    let is_possible = !expected.past.has_type && (expected.side == 9 || !expected.is_guess);
    only_if(is_possible, values.map_opt(move |(first, cells, ())| expected.read(cells, first.number)))
}

/// Whether the line is a type and nothing else. A spreadsheet pads it with empty fields.
pub fn is_type(line: &Line, expected: Expected) -> bool {
    line.count == 1
        && words(line.code()).all(|word| expected.kind(word).is_some())
        && !(line.is_listed() || line.rules.is_some())
}

/// The cells after a type on its line: none, a grid as one word, or some values.
fn beside_type(line: &Line, expected: Expected) -> Option<Vec<u8>> {
    let (after, mut cells) = (word(line.code()).ok()?.0, Vec::with_capacity(expected.area()));
    match words(after).next() {
        None => is_type(line, expected).then_some(())?,
        Some(grid) if grid.len() == expected.area() => {
            let is_alone = line.count == 2 && after.trim_ascii_start().starts_with(grid) && is_space(after[0]);
            is_alone.then(|| cells.extend(grid))?;
        }
        Some(_) if line.rules.is_some() || places(line, expected.side).is_some() => return None,
        Some(_) => written_in(after, expected.side, &mut cells)?,
    }
    Some(cells)
}

/// Adds the cells of a later line. After a type, a blank needs a symbol.
fn under_type(line: &Line, expected: Expected, cells: &mut Vec<u8>) -> Option<()> {
    let has_empty_place = (2..expected.side).contains(&line.count) && places(line, expected.side).is_some();
    let is_word = line.code().trim_ascii().len() == expected.area() && line.count == 1 && line.rules.is_none();
    is_word
        .then(|| cells.extend(line.code().trim_ascii()))
        .or_else(|| written(line, expected.side, cells).filter(|()| !has_empty_place))
}

/// Any arrangement is 9x9. Another side must show, as one line or as a square with no further row.
fn shows_side<'a>(widths: &[(u64, usize)], expected: Expected) -> impl Parse<'a, ()> {
    let must_show = expected.is_guess && expected.side != 9 && widths.len() > 1;
    let is_square = widths.iter().all(|row| row.1 == expected.side);
    let further_row = at_hand(verify(any_line, move |line: &Line| line.count == expected.side));
    only_if(!must_show || is_square, not(only_if(must_show, further_row)))
}

/// The warning for rows of different lengths.
fn uneven(widths: &[(u64, usize)], expected: Expected) -> Option<String> {
    widths.iter().find(|row| row.1 != widths[0].1)?;
    let (line, count) = widths.iter().find(|row| row.1 != expected.side)?;
    let area = expected.area();
    Some(format!("the rows are uneven (line {line} has {count} values); the {area} values are read in order"))
}

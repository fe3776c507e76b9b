//! A record that is one line: a grid, and whatever stands beside it.

use super::cells::{cells_of, places, written_in};
use super::expected::{Expected, Reading};
use super::lines::{Parse, next_line};
use super::rows::with_marks;
use crate::read::lex::solo::read_game_id;
use crate::read::lex::words::{grid_words, is_blank, is_cells, is_separator, is_space, number, rounded, words};
use crate::read::lex::{Line, Shape};
use crate::record::{Annotated, Context, Layout, Symbols, decode};
use crate::{Cell, Digit, DigitSet, Grid};
use nom::Parser;
use std::ops::Range;

pub fn one_line<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    next_line.map_opt(move |line: &Line| match line.shape {
        Shape::Words if line.has_only_singles && line.rules.is_none() => spread(line, expected),
        Shape::Words => with_notes(line, expected).or_else(|| spread(line, expected)),
        _ => None,
    })
}

/// A word of as many symbols as the grid has cells, or of nine places for each cell's pencil marks.
pub fn grid_word(word: &[u8], line: &Line, expected: Expected) -> Option<Reading> {
    let mut cells = word.to_vec();
    if word.contains(&b'+') {
        cells.retain(|&byte| byte != b'+');
    }
    let reading = match cells.len() {
        length if length == expected.area() => expected.read(cells, line.number)?,
        729 if expected.side == 9 => {
            with_marks(cells.chunks(9).map(places_of_marks).collect::<Option<_>>()?, expected, line.number)?
        }
        _ => return None,
    };
    let blank = word.iter().find(|&&byte| is_blank(byte) && (byte != b'0' || reading.symbols.first != b'0'));
    Some(Reading { layout: Layout::Line { blank: blank.copied().unwrap_or(b'.') }, ..reading })
}

/// Each digit in its own place, or a blank there.
fn places_of_marks(places: &[u8]) -> Option<DigitSet> {
    let marked = Digit::all().zip(places).filter(|(_, place)| !is_blank(**place));
    marked.map(|(digit, &place)| (place == digit.symbol()).then_some(digit)).collect()
}

/// The puzzle is a game ID or the first grid, and its solution is the next grid.
fn with_notes(line: &Line, expected: Expected) -> Option<Reading> {
    let mut grids = Vec::new();
    if let Some((place, Ok((_, values)))) =
        line.rules.clone().map(|place| (place.clone(), read_game_id(line.original(place))))
    {
        let reading = expected.read(Vec::new(), line.number)?;
        grids.push((
            place,
            Reading { values, symbols: Symbols::USUAL, layout: Layout::Line { blank: b'.' }, ..reading },
        ));
    }
    for word in grid_words(line.code(), expected.side) {
        grids.push((line.place(word), grid_word(word, line, expected)?));
    }
    let places: Vec<Range<usize>> = grids.iter().take(2).map(|grid| grid.0.clone()).collect();
    let (count, mut grids) = (grids.len(), grids.into_iter().map(|grid| grid.1));
    let (mut reading, before) = (grids.next()?, &line.code()[..places[0].start]);
    if line.text[..places[0].start].iter().chain(&line.text[places[0].end..]).all(|&byte| is_separator(byte)) {
        return Some(reading);
    }
    // A spoiled puzzle must not make way for the solution beside it, nor a row of dots in a title pass for a grid.
    let is_spoiled = words(before).any(|word| rounded(&line.code()[line.place(word).start..]).is_ok());
    if is_spoiled || (expected.is_guess && expected.side != 9 && reading.values.iter().all(|&value| value == 0)) {
        return None;
    }
    reading.solution = grids.next().map(|solution| solution.values);
    reading.marks = reading.marks.take().or_else(|| deleted_candidates(line, &reading.values));
    let solves = |second: &Vec<u8>| {
        let keeps = reading.values.iter().zip(second).all(|(value, clue)| *value != 0 && (clue == value || *clue == 0));
        keeps && second.contains(&0)
    };
    let warning = if reading.solution.as_ref().is_some_and(solves) {
        Some("the first grid on a line is read as the puzzle, but here it solves the second".to_owned())
    } else if count > 2 {
        Some(format!(
            "this line has {count} grids; only a puzzle and its solution are read, so put each record on its own line"
        ))
    } else {
        let values = || words(line.code()).filter(|word| word.len() <= 9 && is_cells(word)).count();
        let has_cells = line.count > expected.area() && reading.marks.is_none() && values() >= expected.area();
        has_cells.then(|| format!("{} values beside the grid are not read", values()))
    };
    Some(Reading { warning, context: Some(Box::new(Context::Line(annotated(line, places)))), ..reading })
}

/// The marks of a line of HoDoKu's library, `:CODE:DIGITS:GRID:DELETED:...`, where `436` is the 4 in r3c6.
fn deleted_candidates(line: &Line, values: &[u8]) -> Option<Vec<DigitSet>> {
    let mut fields = line.code().trim_ascii().strip_prefix(b":")?.split(|&byte| byte == b':');
    let deleted = fields.nth(2).filter(|grid| grid.len() >= 81).and(fields.next()).filter(|list| !list.is_empty())?;
    let candidates = Grid::from_values(values.try_into().ok()?).candidates();
    let mut marks: Vec<DigitSet> = Cell::all().map(|cell| candidates.get(cell)).collect();
    for candidate in words(deleted) {
        let candidate = number(candidate).filter(|_| candidate.len() == 3)?;
        let cell = Cell::new((candidate / 10 % 10).checked_sub(1)?, (candidate % 10).checked_sub(1)?)?;
        marks[cell.index()] -= Digit::new((candidate / 100) as u8)?;
    }
    Some(marks)
}

/// The line as the writer needs it, given the places of its one or two grids.
fn annotated(line: &Line, mut places: Vec<Range<usize>>) -> Annotated {
    let (before, after) = (&line.text[..places[0].start], &line.text[places[0].end..]);
    let next = after.iter().find(|&&byte| byte != b'"').filter(|_| !after.trim_ascii().is_empty());
    let previous = before.iter().rev().skip_while(|&&byte| byte == b'"').find(|&&byte| byte != b' ');
    let delimiter = [next, previous, before.last()].into_iter().flatten().find(|byte| b",;\t:| ".contains(byte));
    let delimiter = delimiter.copied().unwrap_or(b'\t');
    // Tabs at the end are empty fields.
    let is_kept = |byte: &u8| !is_space(*byte) || (*byte == b'\t' && delimiter == b'\t' && !line.has_comment());
    let end = line.code().iter().rposition(is_kept).map_or(0, |last| last + 1);

    places.extend(line.rules.clone().filter(|rules| *rules != places[0]));
    places.sort_by_key(|place| place.start);
    let (starts, ends) = (places.iter().map(|place| place.end), places.iter().map(|place| place.start));
    let pieces = [0].into_iter().chain(starts).zip(ends.chain([line.code().len()])).map(|(start, end)| {
        let text = decode(line.original(start..end));
        let text = text.strip_prefix('"').filter(|_| start > 0).unwrap_or(&text);
        let text = text.strip_suffix('"').filter(|_| end < line.code().len()).unwrap_or(text);
        text.trim_matches(|c: char| c == char::from(delimiter) || c.is_whitespace()).to_owned()
    });
    let note = pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(&char::from(delimiter).to_string());
    Annotated { text: line.raw.to_vec(), end: line.original(0..end).len(), delimiter, note }
}

/// A whole grid's values, with separators between them.
fn spread(line: &Line, expected: Expected) -> Option<Reading> {
    let (side, area) = (expected.side, expected.area());
    // Sixteen values are rather a row of 16x16.
    if line.text.len() < area || (expected.is_guess && side == 4 && line.count > 4) {
        return None;
    }
    let mut cells = Vec::new();
    match places(line, area) {
        Some(places) => cells = cells_of(&places, side)?,
        None => written_in(line.values(), side, &mut cells)?,
    }
    let mut lengths =
        line.values().split(|&byte| byte == b']').map(|row| words(row).count()).filter(|&count| count > 0);
    let first = lengths.next();
    let is_even = lengths.all(|length| Some(length) == first);
    (cells.len() == area && is_even && !may_be_typed(line, expected)).then(|| expected.read(cells, line.number))?
}

/// Whether a line of 81 values may be a type and only 80.
pub fn may_be_typed(line: &Line, expected: Expected) -> bool {
    let starts_with_type = words(line.code()).next().is_some_and(|first| expected.kind(first).is_some());
    line.count == expected.area() && starts_with_type && !line.is_listed() && !expected.past.has_bare_lines
}

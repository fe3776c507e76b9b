//! After the grammar has failed: where the damaged record ends, and what is wrong with it.

use super::decode::binary;
use super::error::{Cause, Quoted, ReadError};
use super::grammar::cells::{cell, marks, places, written};
use super::grammar::expected::{Expected, MINUS_ONE, PLAIN_SIDES};
use super::grammar::lines::*;
use super::grammar::one_line::{grid_word, may_be_typed};
use super::grammar::{is_type, record};
use super::lex::words::*;
use super::lex::{Line, Shape};
use super::prose::{extent, has_grid, is_numeric, is_prose, is_saved_game};
use super::settings::Format;
use crate::grid::Rules;
use crate::record::{Symbols, decode};
use nom::Parser;
use nom::combinator::opt;
use nom::multi::count;

/// Takes the lines of one damaged record, and gives its first fault.
pub(super) fn damage<'a>(expected: Expected) -> impl Parse<'a, ReadError> {
    move |input| {
        let (rest, first) = next_line(input)?;
        let has_type = is_type(first, expected);
        let (after, line) = if has_type { opt(next_line).parse(rest)? } else { (rest, Some(first)) };
        if let Some(error) = line.and_then(|line| line_fault(line, expected)) {
            return Ok((after, error));
        }
        if is_saved_game(first) {
            return Ok((rows(expected, true).parse(input)?.0, Cause::SavedGame.at(first.number)));
        }
        let shown = shown_side(if has_type { rest } else { input })?;
        if let Some(found) =
            shown.filter(|found| !expected.is_guess && *found != expected.side && PLAIN_SIDES.contains(found))
            && let (rest, Some(_)) = opt(record(Expected { side: found, is_guess: true, ..expected })).parse(input)?
        {
            return Ok((rest, Cause::OtherSide { found, side: expected.side }.at(first.number)));
        }
        let side = shown.filter(|_| expected.is_guess).unwrap_or(expected.side);
        let expected = Expected { side, ..expected };
        let starts_with_type = words(first.code()).next().is_some_and(|word| expected.kind(word).is_some());
        let is_typed = has_type
            || (starts_with_type
                && first.count != side
                && !first.is_listed()
                && first.has_only_singles
                && places(first, side).is_none());
        let (rest, mut rows) = rows(expected, is_typed).parse(input)?;
        rows.drain(..usize::from(has_type));
        let grid = Damaged { first, is_typed, rows, expected, margin: gaps(input)?.1 };
        Ok((rest, grid.bad_start().or_else(|| grid.bad_value()).unwrap_or_else(|| grid.bad_count())))
    }
}

fn quoted(line: &Line, part: &[u8]) -> Quoted {
    decode(line.original(line.place(part)))[..].into()
}

/// The error for something that stands where a cell should.
fn bad_value(line: &Line, part: &[u8], expected: Expected) -> ReadError {
    let (found, side) = (quoted(line, part), expected.side);
    let is_letter = side > 9 && part.len() == 1 && part[0].is_ascii_alphabetic();
    let cause = match expected.symbols.or(is_letter.then_some(Symbols::USUAL)) {
        Some(symbols) => Cause::BadSymbol { found, first: symbols.of(1).into(), last: symbols.of(side as u8).into() },
        None => Cause::BadValue { found, side },
    };
    cause.at_place(line.number, line.place(part).start)
}

/// What is wrong with a line that is a record by itself.
fn line_fault(line: &Line, expected: Expected) -> Option<ReadError> {
    let code = line.code();
    if line.shape == Shape::Unreadable && line.raw.contains(&0) {
        return Some(binary().on_line(line.number));
    } else if line.shape == Shape::Unreadable {
        return (expected.format != Some(Format::Assignment)).then(|| Cause::TooDeep.at(line.number));
    } else if !has_grid(line, expected.side) {
        return None;
    }
    let grid = grid_words(code, expected.side).find(|word| grid_word(word, line, expected).is_none());
    let number = words(code).find_map(|word| Some(rounded(&code[line.place(word).start..]).ok()?.1));
    let piece = || pieces(&line.text).max_by_key(|piece| piece.len());
    let at = |cause: Cause, part| Some(cause.at_place(line.number, line.place(part).start));
    if let Some(number) =
        number.filter(|number| grid.is_none_or(|grid| line.place(number).start < line.place(grid).start))
    {
        return at(Cause::Rounded(quoted(line, number)), number);
    }
    let word = grid.or_else(piece)?;
    let cells = word.iter().filter(|&&byte| byte != b'+').count();
    let (root, has_letters) = ((cells + 8).isqrt(), word.iter().filter(|&&byte| is_letter(byte)).count() > 4);
    let is_square = root * root == cells && root != expected.side && cells != 729;
    let side = if expected.is_guess && root > 9 && has_letters { root } else { expected.side };
    match (
        Rules::plain(root),
        word.chunks(1).find(|byte| byte != b"+" && !Expected { side, ..expected }.allows(byte[0])),
    ) {
        (Err(error), _) if is_square && (root > 16 || expected.is_guess) => at(error.into(), word),
        (_, _) if is_square && !expected.is_guess => at(Cause::OtherSide { found: root, side }, word),
        (_, Some(stray)) => Some(bad_value(line, stray, Expected { side, ..expected })),
        _ if cells == side * side && side > 9 => at(Cause::MixedSymbols, word),
        _ if cells == side * side => at(Cause::SeveralGrids, word),
        _ => at(Cause::WordLength { cells, side, only_digits: word.iter().all(u8::is_ascii_digit) }, word),
    }
}

/// The length that three of the first four rows have, if their values fit that.
fn shown_side(input: Lines) -> Result<Option<usize>, nom::Err<()>> {
    let lines = count(opt(at_hand(next_line)), 4).parse(input)?.1;
    let is_common = |&width: &usize| {
        let is_value = |word: &[u8]| is_in_word(word[0]) && number(word).is_none_or(|value| value <= width);
        let fits = |line: &&&Line| line.count == width && words(line.code()).all(is_value);
        (4..=40).contains(&width) && lines.iter().flatten().filter(fits).count() >= 3
    };
    Ok(lines.iter().flatten().map(|line| line.count).find(is_common))
}

struct Row<'a> {
    line: &'a Line<'a>,
    values: usize,
}

/// The lines that belong to a damaged grid. It ends when it is about whole, or where something else starts.
fn rows<'a>(expected: Expected, is_typed: bool) -> impl Parse<'a, Vec<Row<'a>>> {
    let (side, area) = (expected.side, expected.area());
    move |mut input| {
        let (mut rows, mut total) = (Vec::<Row>::new(), 0);
        while let (rest, Some(line)) = opt(next_line).parse(input)? {
            let is_column = rows.iter().all(|row| row.values == 1);
            let wants_values = is_column || (is_typed && rows.iter().all(|row| row.values != side));
            let is_in_band = rows.len() % side.isqrt() != 0 || rows.len() >= side;
            let is_parted = !is_typed && is_in_band && input.up_to(rest).iter().any(|line| line.shape == Shape::Empty);
            let is_record = (is_type(line, expected) && !wants_values) || (line.count >= area && total > 1);
            if !rows.is_empty() && (is_parted || is_record || line.rules.is_some() || !may_be_row(line, expected)) {
                break;
            }
            let values = count_values(line, expected, is_typed);
            (input, total) = (rest, total + values);
            rows.push(Row { line, values });
            let is_about_whole = !is_typed && rows.len() >= side && total + side / 2 >= area && !is_column;
            if is_about_whole || values > 40.max(area / 2) || total >= area + usize::from(is_typed || is_column) {
                break;
            }
        }
        Ok((input, rows))
    }
}

/// Inside a grid, a number, a word of about a row's length, or a character or two is a spoiled row.
fn may_be_row(line: &Line, expected: Expected) -> bool {
    let (side, (groups, length)) = (expected.side, extent(line));
    let is_spoiled = is_numeric(line)
        || length <= 2
        || (groups == 1 && length.abs_diff(side) <= 1 && !pieces(line.code()).flatten().all(|&byte| is_letter(byte)));
    match line.shape {
        Shape::Words => !has_grid(line, side) && (is_spoiled || !is_prose(line, side)),
        _ => expected.format == Some(Format::Assignment),
    }
}

fn count_values(line: &Line, expected: Expected, is_typed: bool) -> usize {
    let mut cells = Vec::new();
    match places(line, expected.side).filter(|_| !is_typed) {
        Some(places) => places.len(),
        None if is_compact(line) => extent(line).1,
        None if line.count != expected.side && written(line, expected.side, &mut cells).is_some() => cells.len(),
        None => line.count.min(1000),
    }
}

/// Whether its cells touch.
fn is_compact(line: &Line) -> bool {
    let (groups, length) = extent(line);
    groups <= 3 && length > 2 * groups && !pieces(line.code()).any(|piece| matches!(piece, b"null" | b"None"))
}

struct Damaged<'a> {
    margin: &'a [Line<'a>],
    first: &'a Line<'a>,
    is_typed: bool,
    /// Without the type's line, if it has one of its own.
    rows: Vec<Row<'a>>,
    expected: Expected,
}

impl Damaged<'_> {
    fn total(&self) -> usize {
        self.rows.iter().map(|row| row.values).sum::<usize>() - usize::from(self.shares_type())
    }

    fn shares_type(&self) -> bool {
        self.is_typed && self.rows.first().is_some_and(|row| row.line.number == self.first.number)
    }

    /// What is wrong with the first line as the start of a record.
    fn bad_start(&self) -> Option<ReadError> {
        let Damaged { first, expected, .. } = *self;
        let (side, area, word) = (expected.side, expected.area(), words(first.code()).next()?);
        let (found, has_types) = (quoted(first, word), expected.format != Some(Format::Bare));
        let is_strict = expected.format == Some(Format::Assignment) && expected.kind(word).is_none();
        let is_lone = first.count == 1 && word.len() == 1 && word[0].is_ascii_digit() && !self.is_typed;
        let is_column = self.rows.len() > 2 && self.rows.iter().all(|row| row.values == 1);
        let follows_grid = expected.past.end.is_some_and(|(end, _)| end + 1 == first.number);
        let cause = match () {
            _ if is_strict => Cause::BadType(found),
            _ if (may_be_typed(first, expected) || (self.is_typed && is_column)) && self.total() + 1 == area => {
                return self.bad_value().or(Some(Cause::TypeOrValue(area).at(first.number)));
            }
            _ if has_types
                && !self.is_typed
                && self.total() == area + 1
                && (is_column || first.count > area)
                && !first.is_listed() =>
            {
                return self.bad_value().or(Some(Cause::BadTypeOrValue(area).at(first.number)));
            }
            _ if !is_lone || is_column || self.rows[0].values > 1 => return None,
            _ if has_types && follows_grid => Cause::ExtraValue { found, side },
            _ if has_types && self.rows.len() > 1 => Cause::BadType(found),
            _ => Cause::LoneDigit(found),
        };
        Some(cause.at_place(first.number, first.place(word).start))
    }

    /// The first word that can be no cell of this grid.
    fn bad_value(&self) -> Option<ReadError> {
        let (expected, side) = (self.expected, self.expected.side);
        let all = || self.rows.iter().flat_map(|row| words(row.line.values()).take(1000));
        let has_blanks = all().any(|word| cell(word, side).is_some_and(|cell| cell != MINUS_ONE && is_blank(cell)));
        let is_good = |word: &[u8]| match cell(word, side) {
            Some(MINUS_ONE) => !has_blanks,
            Some(cell) => expected.allows(cell),
            None => !self.is_typed && !has_blanks && marks(word, side).is_some(),
        };
        Some(&self.rows).filter(|_| Rules::plain(side).is_ok() || !expected.is_guess)?.iter().find_map(|row| {
            let line = row.line;
            let is_split = row.values > line.count || is_compact(line);
            let bad = match places(line, side).filter(|_| !self.is_typed) {
                _ if line.shape == Shape::Unreadable => {
                    line.text.split(|&byte| is_space(byte)).find(|word| !word.is_empty() && number(word).is_none())
                }
                Some(places) => places.into_iter().find(|place| !is_good(place)),
                None if is_split => words(line.values()).flat_map(|word| word.chunks(1)).find(|cell| !is_good(cell)),
                None => pieces(line.values()).find(|word| !is_good(word)),
            };
            Some(bad_value(line, bad?, expected))
        })
    }

    /// The error for too few or too many values. It points at the odd row out, if there is one.
    fn bad_count(&self) -> ReadError {
        let (side, total, start) = (self.expected.side, self.total(), self.first.number);
        let odd: Vec<&Row> = self.rows.iter().filter(|row| row.values != side).collect();
        let width = self.rows.last().map_or(0, |row| row.values);
        let is_void = |line: &Line| places(line, side).is_some();
        let cause = match (&odd[..], Rules::plain(side)) {
            (_, Err(error)) if self.expected.is_guess => error.into(),
            _ if self.rows.is_empty() => Cause::TypeAlone,
            ([], _) if total == side * side && side > 9 => Cause::MixedSymbols,
            ([], _) if self.rows.len() + 1 == side && self.margin.last().is_some_and(is_void) => Cause::SpareRow,
            ([], _) => Cause::MissingRows { rows: self.rows.len(), side },
            ([row], _) if self.first.is_listed() && row.values == side * side => Cause::UnevenList(side),
            ([row, ..], _) if 2 * odd.len() < self.rows.len() => {
                let total = self.is_typed.then_some(total);
                return Cause::RowLength { values: row.values, side, total }.at(row.line.number);
            }
            _ if self.is_typed || (self.rows.len() > 2 && (width == 1 || self.first.is_listed())) => {
                Cause::ValueCount { values: total, side }
            }
            ([row, ..], _) if row.values >= 2 * side => {
                return Cause::LineLength { values: row.values, side }.at(row.line.number);
            }
            ([row, ..], _) if row.line.number == start => Cause::NoStart { values: row.values, side },
            ([row, ..], _) => return Cause::RowLength { values: row.values, side, total: None }.at(row.line.number),
        };
        cause.at(start)
    }
}

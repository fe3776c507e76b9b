//! Grids as lists in source code or JSON, on one line or many: `[[5, 3, 0, ...], ...]`, or `['53..7...', ...]`.

use super::cells::{Written, unexpected};
use super::error::{DEPTH_LIMIT, ReadError, counted, damaged, too_deep};
use super::input::{Input, OTHER_LAYOUT, Parsed, line_ends, require};
use super::line::{Line, Shape};
use super::words::{self, Lexed, is_null, is_separator};
use super::{one_line, prose};
use crate::grid::Rules;
use crate::record::{Layout, Record};
use nom::branch::alt;
use nom::bytes::streaming::{tag, take_till, take_till1, take_while1};
use nom::character::streaming::{char, one_of};
use nom::combinator::verify;
use nom::multi::{many0, many0_count};
use nom::sequence::{delimited, terminated};
use nom::{Offset, Parser};

enum Item<'a> {
    /// A cell, a row whose cells touch, or a whole grid, without its quotes.
    Word(&'a [u8]),
    List(Vec<Item<'a>>),
}

/// The list that starts on this line, after any label such as `board = `, if it holds grids.
pub fn records<'a>(input: Input<'a>, line: &Line, rules: Option<&Rules>) -> Parsed<'a, Vec<Record>> {
    let first_of = |text: &[u8]| memchr::memchr2(b'[', b'{', text).or_else(|| memchr::memchr(b'(', text));
    let first = first_of(line.raw).ok_or(OTHER_LAYOUT)?;
    let after_name = memchr::memchr(b'=', line.raw).and_then(|equals| Some(equals + first_of(&line.raw[equals..])?));
    let start = after_name.unwrap_or(first);
    let label = Line::new(&line.raw[..start], line.number);
    require(label.shape != Shape::OneLine && label.cells.len() < 80 && words::rules_word(&line.ascii).is_none())?;
    match list(&input.bytes[input.bytes.offset(line.raw) + start..], 0) {
        Ok((rest, list)) => {
            let mut records = Vec::new();
            let read = Grids { input, rules }.read(&list, 0, &mut records);
            require(read.is_err() || !records.is_empty())?;
            input.at(rest).give(read.map(|()| records))
        }
        Err(nom::Err::Failure(())) => input.next_line().ok_or(OTHER_LAYOUT)?.0.fail(too_deep()),
        Err(nom::Err::Incomplete(_)) => {
            input.all();
            Err(OTHER_LAYOUT)
        }
        Err(nom::Err::Error(())) => Err(OTHER_LAYOUT),
    }
}

fn list(text: &[u8], depth: usize) -> Lexed<'_, Item<'_>> {
    let (text, _) = one_of("[{(").parse(text)?;
    if depth >= DEPTH_LIMIT {
        return Err(nom::Err::Failure(()));
    }
    let item = terminated(alt((word.map(Item::Word), |text| list(text, depth + 1))), between);
    delimited(between, many0(item), one_of("]})")).map(Item::List).parse(text)
}

fn word(text: &[u8]) -> Lexed<'_, &[u8]> {
    let quoted =
        |quote| delimited(char(quote), take_till(move |it| [quote as u8, b'\n', b'\r'].contains(&it)), char(quote));
    let bare = take_till1(|byte: u8| is_separator(byte) || byte.is_ascii_whitespace());
    let is_cells = |word: &[u8]| word.is_ascii() && (!prose::has_word(word) || is_null(word) || word.len() > 50);
    verify(alt((quoted('"'), quoted('\''), bare)), is_cells).map(<[u8]>::trim_ascii).parse(text)
}

/// Separators and comments.
fn between(text: &[u8]) -> Lexed<'_, usize> {
    let separators = take_while1(|byte: u8| byte.is_ascii_whitespace() || b",;|".contains(&byte));
    let comment = terminated(alt((tag("#"), tag("//"))), take_till(|byte| byte == b'\n' || byte == b'\r'));
    many0_count(alt((separators, comment))).parse(text)
}

struct Grids<'a, 'r> {
    input: Input<'a>,
    rules: Option<&'r Rules>,
}

impl<'a> Grids<'a, '_> {
    /// Adds an item's grids. An item that is too small for a grid adds none.
    fn read(&self, item: &Item<'a>, depth: usize, records: &mut Vec<Record>) -> Result<(), ReadError> {
        let items = match item {
            Item::Word(word) if word.len() < 15 => return Ok(()),
            Item::Word(word) => {
                let found = one_line::records(&Line::new(word, 0), self.input, self.rules);
                let found = found.map_err(|error| damaged(error.cause).on_line(self.line_of(word)))?;
                records.extend(found.into_iter().map(|record| Record { layout: Layout::Block, ..record }));
                return Ok(());
            }
            Item::List(items) => items,
        };
        if let Some(cells) = self.cells(items)? {
            let blame = |at: usize, what: &str| damaged(unexpected(what, cells[at])).on_line(self.line_of(cells[at]));
            let grid = Written::new(&cells, self.input, &blame)?;
            records.push(grid.record(self.rules, self.input.settings, Layout::Block)?);
            return Ok(());
        }
        let (start, mut others) = (records.len(), 0);
        for item in items {
            let before = records.len();
            self.read(item, depth + 1, records)?;
            others += usize::from(records.len() == before);
        }
        let has_only_words = items.iter().all(|item| matches!(item, Item::Word(_)));
        match &mut records[start..] {
            [] => {}
            // An id or a rating beside a grid makes a line with a note.
            [_] | [_, _] if others > 0 && has_only_words && depth == 0 => records.clear(),
            found if others > 0 && (found.len() > 2 || !has_only_words) => {
                return Err(damaged("this list has grids, and also something that is none"));
            }
            [puzzle, solution] if depth > 0 && !puzzle.puzzle.is_full() && solution.puzzle.is_full() => {
                puzzle.details_mut().solution = Some(solution.puzzle.clone());
                records.pop();
            }
            _ => {}
        }
        Ok(())
    }

    /// The cells of a list that is one grid: all of them side by side, or N rows of N.
    fn cells(&self, items: &[Item<'a>]) -> Result<Option<Vec<&'a [u8]>>, ReadError> {
        let is_small = |cells: &Vec<&[u8]>| cells.len() == 16 && Written::of(cells, self.input).is_some();
        if let Some(cells) = items.iter().map(Item::cell).collect::<Option<Vec<_>>>() {
            return match cells.len() {
                count @ 26.. if count.isqrt().pow(2) != count => Err(damaged(format!("{count} values make no grid"))),
                count => Ok((count > 25 || (is_small(&cells) && self.input.side != Some(16))).then_some(cells)),
            };
        }
        let Some(rows) = items.iter().map(Item::row).collect::<Option<Vec<_>>>() else { return Ok(None) };
        // Pairs of numbers are no rows, and rows that are each a 4x4 grid are so many grids.
        if rows.len() < 3 || rows[0].len() < 3 || (rows.iter().all(is_small) && self.input.side != Some(16)) {
            return Ok(None);
        }
        let Some(odd) = rows.iter().find(|row| row.len() != rows.len()) else { return Ok(Some(rows.concat())) };
        Err(damaged(format!("this list has {} rows, but one of them has {}", rows.len(), counted(odd.len(), "value"))))
    }

    fn line_of(&self, word: &[u8]) -> u64 {
        self.input.line + line_ends(&self.input.bytes[..self.input.bytes.offset(word)])
    }
}

impl<'a> Item<'a> {
    fn cell(&self) -> Option<&'a [u8]> {
        let Item::Word(word) = *self else { return None };
        (word.len() < 4 || is_null(word) || words::whole_float(word).is_some()).then_some(word)
    }

    fn row(&self) -> Option<Vec<&'a [u8]>> {
        match self {
            Item::List(cells) => cells.iter().map(Item::cell).collect::<Option<_>>().filter(|_| cells.len() <= 25),
            Item::Word(word) => (4..=16).contains(&word.len()).then(|| word.chunks(1).collect()),
        }
    }
}

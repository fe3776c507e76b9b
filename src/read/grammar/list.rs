//! Grids in brackets, as in source code, or in the elements of a line of XML.
//!
//! ```text
//! board = [[5, 3, 0, ...],        one grid, value by value
//!          [6, 0, 0, ...], ...]
//! [("53..7....", "534678912"), ...]  grids as words; an inner pair is a puzzle and its solution
//! <game data="530070000..."/>
//! ```

use super::cells::written_in;
use super::expected::Expected;
use super::lines::*;
use super::one_line::grid_word;
use super::reading::Reading;
use crate::read::lex::characters::{is_bracket, is_opener};
use crate::read::lex::words::{grid_words, words};
use crate::read::lex::{Line, Shape};
use crate::record::Layout;

/// The grids up to a line that ends in the outermost brackets.
pub fn list(input: Lines) -> Parsed<Vec<Reading>> {
    let (mut rest, first) = next_line(input)?;
    if first.shape == Shape::Words && first.text.trim_ascii_start().starts_with(b"<") {
        return Ok((rest, elements(first, input.expected).ok_or(NO_FIT)?));
    }
    require(first.is_listed)?;
    let (mut list, mut line) = (List::default(), first);
    loop {
        require(line.shape != Shape::Unreadable && (line.rules.is_none() || line.number == first.number))?;
        if line.shape != Shape::Rule || line.count == 0 {
            list.take_line(line, input.expected).ok_or(NO_FIT)?;
        }
        // More than a pair need not wait for the inner brackets to close.
        if list.cells.is_empty() && (line.below.depth <= 1 || list.grids.len() > 2) {
            break;
        }
        require(line.below.depth > 0)?;
        (rest, line) = any_line(rest)?;
    }
    // One grid or one pair on a line keeps the rest of that line, which is for `one_line`.
    let is_one_line = list.has_words && line.number == first.number;
    let is_one_record = list.grids.len() == 1 || matches!(&list.grids[..], [a, b] if is_pair(a, b));
    require(!(list.grids.is_empty() || (is_one_line && is_one_record)))?;
    if list.has_notes {
        list.grids[0].warning = Some("only the grids of this list are read, and not the text among them".into());
    }
    Ok((rest, list.grids))
}

/// An XML element has no place for an answer, so its grid counts as a block.
fn elements(line: &Line, expected: &Expected) -> Option<Vec<Reading>> {
    let mut list = List { depth: 2, ..List::default() };
    for word in grid_words(line.code(), expected.side) {
        list.add(Reading { layout: Layout::Block, ..grid_word(word, line, expected)? });
    }
    Some(list.grids).filter(|grids| !grids.is_empty())
}

#[derive(Default)]
struct List {
    grids: Vec<Reading>,
    /// The brackets that are open.
    depth: usize,
    /// The last grid stands in inner brackets that are still open.
    may_pair: bool,
    /// The grid that is being listed value by value, the line that it starts on, and where its row starts.
    cells: Vec<u8>,
    line: u64,
    row_start: usize,
    /// Some grid is one word, and some other text stands beside such a grid.
    has_words: bool,
    has_notes: bool,
}

impl List {
    /// Takes a line piece by piece, each up to a bracket.
    fn take_line(&mut self, line: &Line, expected: &Expected) -> Option<()> {
        let has_words = grid_words(line.code(), expected.side).next().is_some();
        (self.depth, self.has_words) = (line.above.depth.into(), self.has_words | has_words);
        for piece in if has_words { line.code() } else { line.values() }.split_inclusive(|&byte| is_bracket(byte)) {
            if has_words {
                self.take_words(piece, line, expected)?;
            } else if words(piece).next().is_some() {
                self.line = if self.cells.is_empty() { line.number } else { self.line };
                written_in(piece, expected.side, &mut self.cells).filter(|()| self.depth > 0)?;
            }
            let bracket = piece.last().copied().filter(|&byte| is_bracket(byte));
            if bracket.is_some() || self.cells.len() >= expected.area() {
                self.end_row(expected)?;
            }
            if let Some(bracket) = bracket {
                self.depth = if is_opener(bracket) { self.depth + 1 } else { self.depth.saturating_sub(1) };
            }
            self.may_pair &= self.depth > 1;
        }
        Some(())
    }

    fn take_words(&mut self, piece: &[u8], line: &Line, expected: &Expected) -> Option<()> {
        self.has_notes |= self.depth > 0 && words(piece).count() > grid_words(piece, expected.side).count();
        for word in grid_words(piece, expected.side) {
            self.add(grid_word(word, line, expected).filter(|_| self.depth > 0 && self.cells.is_empty())?);
        }
        Some(())
    }

    /// Brackets hold nothing, a row, or a whole grid.
    fn end_row(&mut self, expected: &Expected) -> Option<()> {
        [0, expected.side, expected.area()].contains(&(self.cells.len() - self.row_start)).then_some(())?;
        if self.cells.len() >= expected.area() {
            let cells = std::mem::take(&mut self.cells);
            self.add(expected.read(cells, self.line)?);
        }
        self.row_start = self.cells.len();
        Some(())
    }

    fn add(&mut self, grid: Reading) {
        match self.grids.last_mut().filter(|last| self.may_pair && is_pair(last, &grid)) {
            Some(last) => last.solution = Some(grid.values),
            None => self.grids.push(grid),
        }
        self.may_pair = self.depth > 1;
    }
}

fn is_pair(first: &Reading, second: &Reading) -> bool {
    first.solution.is_none() && !first.is_full() && second.is_full()
}

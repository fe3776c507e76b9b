//! Grids in brackets, as in source code, or in the elements of a line of XML.

use super::cells::written_in;
use super::expected::{Expected, Reading};
use super::lines::*;
use super::one_line::grid_word;
use crate::read::lex::words::{grid_words, is_bracket, is_opener, words};
use crate::read::lex::{Line, Shape};
use crate::record::Layout;

/// The grids up to a line that ends in the outermost brackets. An inner pair is a puzzle and its solution.
pub fn list<'a>(expected: Expected) -> impl Parse<'a, Vec<Reading>> {
    move |input| {
        let (mut rest, first) = next_line(input)?;
        if first.shape == Shape::Words && first.text.trim_ascii_start().starts_with(b"<") {
            return Ok((rest, elements(first, expected).ok_or(MISFIT)?));
        }
        require(first.is_listed())?;
        let (mut list, mut line) = (List::default(), first);
        loop {
            require(line.shape != Shape::Unreadable && (line.rules.is_none() || line.number == first.number))?;
            if line.shape != Shape::Rule || line.count == 0 {
                list.take(line, expected).ok_or(MISFIT)?;
            }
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
}

#[derive(Default)]
struct List {
    grids: Vec<Reading>,
    /// The last grid stands in inner brackets that are still open.
    may_pair: bool,
    /// The grid that is being listed value by value, the line that it starts on, and where its row starts.
    cells: Vec<u8>,
    line: u64,
    row_start: usize,
    has_words: bool,
    has_notes: bool,
}

impl List {
    fn take(&mut self, line: &Line, expected: Expected) -> Option<()> {
        let has_words = grid_words(line.code(), expected.side).next().is_some();
        let mut depth = line.depth;
        for piece in if has_words { line.code() } else { line.values() }.split_inclusive(|&byte| is_bracket(byte)) {
            if has_words {
                self.has_notes |= depth > 0 && words(piece).count() > grid_words(piece, expected.side).count();
                for word in grid_words(piece, expected.side) {
                    (depth > 0 && self.cells.is_empty()).then_some(())?;
                    self.add(grid_word(word, line, expected)?, depth);
                }
            } else if words(piece).next().is_some() {
                self.line = if self.cells.is_empty() { line.number } else { self.line };
                written_in(piece, expected.side, &mut self.cells).filter(|()| depth > 0)?;
            }
            let bracket = piece.last().copied().filter(|&byte| is_bracket(byte));
            let is_whole = self.cells.len() >= expected.area();
            if bracket.is_some() || is_whole {
                [0, expected.side, expected.area()].contains(&(self.cells.len() - self.row_start)).then_some(())?;
                if is_whole {
                    let cells = Some(std::mem::take(&mut self.cells)).filter(|cells| cells.len() == expected.area())?;
                    self.add(expected.read(cells, self.line)?, depth);
                }
                self.row_start = self.cells.len();
            }
            depth = bracket.map_or(depth, |byte| if is_opener(byte) { depth + 1 } else { depth.saturating_sub(1) });
            self.may_pair &= depth > 1;
        }
        self.has_words |= has_words;
        Some(())
    }

    fn add(&mut self, grid: Reading, depth: usize) {
        match self.grids.last_mut().filter(|last| self.may_pair && is_pair(last, &grid)) {
            Some(last) => last.solution = Some(grid.values),
            None => self.grids.push(grid),
        }
        self.may_pair = depth > 1;
    }
}

fn is_pair(first: &Reading, second: &Reading) -> bool {
    first.solution.is_none() && first.values.contains(&0) && !second.values.contains(&0)
}

/// An XML element has no place for an answer, so its grid counts as a block.
fn elements(line: &Line, expected: Expected) -> Option<Vec<Reading>> {
    let mut list = List::default();
    for word in grid_words(line.code(), expected.side) {
        list.add(Reading { layout: Layout::Block, ..grid_word(word, line, expected)? }, 2);
    }
    Some(list.grids).filter(|grids| !grids.is_empty())
}

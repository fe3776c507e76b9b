//! From a whole grid's cells to its values, in whichever alphabet they are.

use super::expected::Expected;
use crate::DigitSet;
use crate::read::lex::characters::is_blank;
use crate::record::{Annotated, Kind, Layout, Symbols};

/// A cell is held as its character. These stand for the cells that are no one character.
pub const EMPTY_PLACE: u8 = b' ';
pub const MINUS_ONE: u8 = 0xa0;
/// The numbers from 10 to 16 are added to this.
pub const NUMBER: u8 = 0xb0;

/// A grid as it was read, before it has rules.
pub struct Reading {
    /// 0 for a blank, else 1 to the side.
    pub values: Vec<u8>,
    pub symbols: Symbols,
    pub line: u64,
    pub declared: Option<Kind>,
    pub layout: Layout,
    pub has_labels: bool,
    pub solution: Option<Vec<u8>>,
    pub marks: Option<Vec<DigitSet>>,
    pub warning: Option<String>,
    pub annotated: Option<Box<Annotated>>,
}

impl Reading {
    pub fn new(values: Vec<u8>, line: u64) -> Reading {
        let (declared, solution, marks, warning, annotated) = (None, None, None, None, None);
        let (symbols, layout) = (Symbols::USUAL, Layout::Block);
        Reading { values, symbols, line, declared, layout, has_labels: false, solution, marks, warning, annotated }
    }

    /// The reading of every cell's pencil marks. A single digit is a placed one.
    pub fn of_marks(marks: Vec<DigitSet>, line: u64) -> Reading {
        let placed = |marks: &DigitSet| marks.first().filter(|_| marks.len() == 1).map_or(0, |digit| digit.get());
        let values = marks.iter().map(placed).collect();
        Reading { marks: Some(marks), ..Reading::new(values, line) }
    }

    pub fn is_empty(&self) -> bool {
        self.values.iter().all(|&value| value == 0)
    }

    pub fn is_full(&self) -> bool {
        !self.values.contains(&0)
    }
}

/// A cell's value in an alphabet, with 0 for a blank.
pub fn value(cell: u8, symbols: Symbols) -> Option<u8> {
    match (cell.to_ascii_uppercase(), symbols.first) {
        (digit @ b'0'..=b'9', b'0') => Some(digit - b'0' + 1),
        (letter @ b'A'..=b'F', b'0') => Some(letter - b'A' + 11),
        (digit @ b'1'..=b'9', b'1') => Some(digit - b'0'),
        (letter @ b'A'..=b'G', b'1') => Some(letter - b'A' + 10),
        (number @ NUMBER.., b'1') => Some(number - NUMBER),
        (letter @ b'A'..=b'P', b'A') => Some(letter - b'A' + 1),
        _ => (is_blank(cell) || matches!(cell, EMPTY_PLACE | MINUS_ONE)).then_some(0),
    }
}

impl Expected<'_> {
    /// The reading of a whole grid's cells, in the first alphabet that fits them.
    pub fn read(&self, mut cells: Vec<u8>, line: u64) -> Option<Reading> {
        if cells.len() != self.area() {
            return None;
        }
        // Most grids are digits and dots. Without an early exit, these two loops are vector code.
        let is_usual = |cell: u8| (cell.wrapping_sub(b'0') <= self.side as u8) | (cell == b'.');
        if self.side <= 9 && self.settings.symbols.is_none() && cells.iter().fold(true, |all, &c| all & is_usual(c)) {
            cells.iter_mut().for_each(|cell| *cell = cell.saturating_sub(b'0'));
            return Some(Reading::new(cells, line));
        }
        let mut symbols = self.alphabets().find(|&symbols| self.fits(&cells, symbols))?;
        symbols.is_lower_case = cells.iter().any(|cell| (b'a'..=b'p').contains(cell));
        cells.iter_mut().for_each(|cell| *cell = value(*cell, symbols).unwrap_or(0));
        // What has no value above 9, and repeats one in a row, is likelier a damaged 9x9 grid than a larger one.
        let repeats = |row: &[u8]| (1..row.len()).any(|at| row[at] != 0 && row[..at].contains(&row[at]));
        let is_classic = || cells.iter().all(|&value| value <= 9) && cells.chunks(self.side).any(repeats);
        (!(self.is_guess && self.side > 9 && is_classic())).then(|| Reading { symbols, ..Reading::new(cells, line) })
    }

    /// Whether some alphabet that is possible here has this cell.
    pub fn allows(&self, cell: u8) -> bool {
        self.alphabets().any(|symbols| self.has_symbol(cell, symbols))
    }

    fn has_symbol(&self, cell: u8, symbols: Symbols) -> bool {
        value(cell, symbols).is_some_and(|value| usize::from(value) <= self.side)
    }

    /// Whether the alphabet is for the grid to show.
    fn has_choice(&self) -> bool {
        self.side > 9 && self.settings.symbols.is_none()
    }

    fn alphabets(&self) -> impl Iterator<Item = Symbols> {
        let named = self.settings.symbols.unwrap_or(Symbols::USUAL);
        let firsts = if self.has_choice() { [self.first_symbols.first, b'1', b'0', b'A'] } else { [named.first; 4] };
        firsts.into_iter().map(|first| Symbols { first, is_lower_case: false })
    }

    fn fits(&self, cells: &[u8], symbols: Symbols) -> bool {
        let count = |wanted: u8| cells.iter().filter(|&&cell| cell == wanted).count();
        let blanks = || cells.iter().filter(|&&cell| value(cell, symbols) == Some(0)).count();
        // Zeros are digits where they are few, among letters, and the highest of the usual symbols is absent.
        let zero_is_digit = || {
            count(b'0') <= 2 * self.side
                && cells.iter().any(|cell| matches!(cell.to_ascii_uppercase(), b'A'..=b'P'))
                && !cells.iter().any(|&cell| value(cell, Symbols::USUAL) == Some(self.side as u8))
        };
        cells.iter().all(|&cell| self.has_symbol(cell, symbols))
            && (count(MINUS_ONE) == 0 || count(MINUS_ONE) == blanks())
            && (!self.has_choice() || count(b'0') == 0 || (symbols.first == b'0') == zero_is_digit())
    }
}

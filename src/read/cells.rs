//! From the texts of N x N cells to a grid, whatever layout they came in.

use super::error::{ReadError, bad_rules, damaged, quoted};
use super::input::Input;
use super::settings::Settings;
use super::words::{is_blank, is_null, whole_float};
use crate::grid::clues::Boxes;
use crate::grid::{BadRules, Digit, DigitSet, Marks, Puzzle, Rules, SIDES};
use crate::record::{Kind, Layout, Record, Symbols};

/// A grid as it was written, before it has rules.
#[derive(Default)]
pub struct Written {
    pub side: usize,
    /// In reading order, with 0 for a blank.
    pub values: Vec<u8>,
    pub marks: Option<Vec<DigitSet>>,
    pub symbols: Symbols,
    pub kind: Option<Kind>,
    /// The rows and columns of the boxes that were drawn.
    pub boxes: Option<(usize, usize)>,
    pub warning: Option<String>,
}

/// The error for the cell at a place, given the words for what was expected there.
pub type Blame<'a> = &'a dyn Fn(usize, &str) -> ReadError;

/// The cause for a cell that is no value.
pub fn unexpected(expected: &str, found: &[u8]) -> String {
    match found {
        b"O" | b"o" => format!("{expected}, found the letter {}; a blank is a zero", quoted(found)),
        _ => format!("{expected}, found {}", quoted(found)),
    }
}

impl Written {
    /// The grid of these cells, if they make one.
    pub fn of(cells: &[&[u8]], input: Input) -> Option<Written> {
        Written::new(cells, input, &|_, expected| damaged(expected)).ok()
    }

    /// The grid of these cells, whose number is a square.
    pub fn new(cells: &[&[u8]], input: Input, blame: Blame) -> Result<Written, ReadError> {
        let side = cells.len().isqrt();
        if !SIDES.contains(&side) {
            return Err(BadRules::side(side).into());
        }
        let symbols = input.settings.symbols.map_or_else(|| alphabet(cells, side), |given| in_case_of(given, cells));
        let mut values = Vec::with_capacity(cells.len());
        for (place, &cell) in cells.iter().enumerate() {
            let value = if let [symbol] = cell { value(*symbol, symbols) } else { long_value(cell, cells) };
            let expected = || blame(place, &format!("expected a value from 0 to {side}"));
            values.push(value.filter(|&value| usize::from(value) <= side).ok_or_else(expected)?);
        }
        let grid = Written { side, values, symbols, ..Written::default() };
        if input.side.is_none() && side > 9 && grid.may_be_smaller_grids() {
            let doubt = "but one with no large digits, and with clashes; if it is one, use --size";
            return Err(bad_rules(format!("these cells would make a grid of {side}x{side}, {doubt} {side}")));
        }
        Ok(grid)
    }

    /// A cell with just one mark holds that digit.
    pub fn from_marks(marks: Vec<DigitSet>) -> Written {
        let value = |marks: &DigitSet| marks.first().filter(|_| marks.len() == 1).map_or(0, Digit::get);
        let values = marks.iter().map(value).collect();
        Written { side: marks.len().isqrt(), values, marks: Some(marks), ..Written::default() }
    }

    /// Sixteen lines that are 4x4 grids have the shape of a 16x16, and a 9x9 with labels has that of a 10x10.
    fn may_be_smaller_grids(&self) -> bool {
        let repeats = |row: &[u8]| (1..row.len()).any(|place| row[place] != 0 && row[..place].contains(&row[place]));
        self.values.iter().filter(|&&value| value > 9).count() < 2 && self.values.chunks(self.side).any(repeats)
    }

    /// The record, under the rules that its text states, if it states any.
    pub fn record(self, stated: Option<&Rules>, settings: &Settings, layout: Layout) -> Result<Record, ReadError> {
        let mut rules = settings.rules_for(self.side, stated)?;
        if let (Some((rows, columns)), Some((own_rows, own_columns))) = (self.boxes, rules.boxes())
            && rows != own_rows
        {
            if stated.is_some() || settings.rules.boxes.is_some() {
                let drawn = format!("this grid is drawn with boxes of {rows}x{columns}");
                return Err(bad_rules(format!("{drawn}, but its rules have {own_rows}x{own_columns}")));
            }
            rules = rules.with([Boxes { rows, columns }.into()])?;
        }
        let puzzle = Puzzle::from_values(&rules, &self.values);
        let mut record = Record { declared: self.kind, symbols: self.symbols, ..Record::new(puzzle, layout, 0) };
        if let Some(marks) = self.marks {
            let marks = Marks::new(record.puzzle.clone(), |cell| marks[rules.index(cell)]);
            record.details_mut().marks = Some(Box::new(marks));
        }
        if self.warning.is_some() {
            record.details_mut().warning = self.warning;
        }
        Ok(record)
    }
}

/// What a character stands for, with 0 for a blank.
pub fn value(symbol: u8, symbols: Symbols) -> Option<u8> {
    let letter = || symbol.to_ascii_uppercase().checked_sub(b'A').filter(|&place| place < 16);
    match (symbols.first, symbol) {
        (b'0', b'0'..=b'9') => Some(symbol - b'0' + 1),
        (b'1', b'0'..=b'9') => Some(symbol - b'0'),
        _ if is_blank(symbol) => Some(0),
        (b'0', _) => Some(letter()? + 11),
        (b'1', _) => Some(letter()? + 10),
        _ => Some(letter()? + 1),
    }
}

/// The value of a cell that is not one character. `-1` and floats count only if the whole grid is written so.
fn long_value(cell: &[u8], all: &[&[u8]]) -> Option<u8> {
    let number = |digits: &[u8]| str::from_utf8(digits).ok().filter(|it| it.len() <= 2)?.parse().ok();
    let is_number = |cell: &[u8]| !cell.is_empty() && cell.iter().all(u8::is_ascii_digit);
    match (cell, whole_float(cell)) {
        (b"-1", _) => (!all.iter().any(|other| matches!(other, [symbol] if is_blank(*symbol)))).then_some(0),
        (_, Some(digits)) => number(digits).filter(|_| !all.iter().any(|other| is_number(other))),
        _ if cell.is_empty() || is_null(cell) => Some(0),
        _ => number(cell),
    }
}

/// The alphabet that the cells show. Only above 9x9 is there a choice.
fn alphabet(cells: &[&[u8]], side: usize) -> Symbols {
    if side <= 9 {
        return Symbols::USUAL;
    }
    let count = |test: &dyn Fn(u8) -> bool| cells.iter().filter(|cell| matches!(cell, [it] if test(*it))).count();
    let letters = count(&|symbol| symbol.is_ascii_alphabetic() && !is_blank(symbol));
    let highest = Symbols::USUAL.of(side as u8);
    let first = if letters == 0 {
        b'1'
    } else if count(&|symbol| matches!(symbol, b'1'..=b'9')) == 0 {
        if count(&|symbol| !is_blank(symbol) && symbol.to_ascii_uppercase() > highest) > 0 { b'A' } else { b'1' }
    } else {
        // Zeros are digits if they are too few for blanks, and the digit that they would stand in for is absent.
        let is_zero_a_digit = (1..=2 * side).contains(&count(&|symbol| symbol == b'0'));
        if is_zero_a_digit && count(&|symbol| symbol.to_ascii_uppercase() == highest) == 0 { b'0' } else { b'1' }
    };
    in_case_of(Symbols { first, is_lower_case: false }, cells)
}

fn in_case_of(symbols: Symbols, cells: &[&[u8]]) -> Symbols {
    Symbols { is_lower_case: cells.iter().any(|cell| matches!(cell, [b'a'..=b'p'])), ..symbols }
}

/// The digits of a word such as `169`, if they ascend.
pub fn marks(word: &[u8], side: usize) -> Option<DigitSet> {
    word.iter().try_fold(DigitSet::EMPTY, |marks, &symbol| {
        let digit = Digit::new(value(symbol, Symbols::USUAL)?).filter(|digit| usize::from(digit.get()) <= side)?;
        (marks.bits() >> digit.index() == 0).then(|| marks | digit)
    })
}

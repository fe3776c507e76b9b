//! What the grammar is told before it reads a record, and what it gives back.

use crate::DigitSet;
use crate::grid::{Blocks, MarkedPuzzle, Puzzle, Rules};
use crate::read::error::Cause;
use crate::read::lex::words::is_blank;
use crate::read::settings::{Format, Settings};
use crate::record::{Context, Kind, Layout, Record, Symbols};

/// A cell is held as its character. These stand for the cells that are no one character.
pub const EMPTY_PLACE: u8 = b' ';
pub const MINUS_ONE: u8 = 0xa0;
/// The numbers from 10 to 16 are added to this.
pub const NUMBER: u8 = 0xb0;

/// The sides that show in a grid's shape. Larger ones come first, since a row of 16x16 can pass for a 4x4 grid.
pub const PLAIN_SIDES: [usize; 9] = [9, 16, 15, 14, 12, 10, 8, 6, 4];

/// All that the reading of a record depends on, besides its lines.
#[derive(Clone, Copy)]
pub struct Expected {
    pub side: usize,
    /// The side is only being tried, so the grid must show it beyond doubt.
    pub is_guess: bool,
    /// A jigsaw's borders may run between any two rows.
    pub has_regions: bool,
    /// The alphabet that the user named, and the one of the file's first record.
    pub symbols: Option<Symbols>,
    pub first_symbols: Symbols,
    pub format: Option<Format>,
    pub past: Past,
}

/// What the records so far say about the next one.
#[derive(Clone, Copy, Default)]
pub struct Past {
    /// A line of 81 values came before, so a first value of 1 or 2 is no type.
    pub has_bare_lines: bool,
    /// A grid with labels came before, so a row that counts is worth waiting for the row after the ninth.
    pub has_labels: bool,
    /// A size line came before, so a lone 9 under a grid is one more, and no value too many.
    pub has_size_lines: bool,
    /// The last record was a line with a note, so a 1 or 2 in front of a grid is one more note.
    pub has_note: bool,
    /// The last record had a type, so values without one on lines of their own are what it left over.
    pub has_type: bool,
    /// The line that the last record ended on, and whether its cells touched.
    pub end: Option<(u64, bool)>,
}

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
    pub context: Option<Box<Context>>,
}

impl Expected {
    pub fn area(self) -> usize {
        self.side * self.side
    }

    /// The type that a word stands for.
    pub fn kind(self, word: &[u8]) -> Option<Kind> {
        match word {
            _ if self.format == Some(Format::Bare) => None,
            b"1" => Some(Kind::Puzzle),
            b"2" => Some(Kind::Solution),
            _ => None,
        }
    }

    /// Whether some alphabet that is possible here has this cell.
    pub fn allows(self, cell: u8) -> bool {
        self.alphabets().any(|symbols| value(cell, symbols).is_some_and(|value| usize::from(value) <= self.side))
    }

    fn alphabets(self) -> impl Iterator<Item = Symbols> {
        let all = [self.first_symbols.first, b'1', b'0', b'A'].map(|first| Symbols { first, is_lower_case: false });
        let count = if self.side > 9 && self.symbols.is_none() { 4 } else { 0 };
        all.into_iter().take(count).chain([self.symbols.unwrap_or(Symbols::USUAL)])
    }

    /// The reading of a whole grid's cells, in the first alphabet that fits them.
    pub fn read(self, mut cells: Vec<u8>, line: u64) -> Option<Reading> {
        let mut symbols = Symbols::USUAL;
        let is_usual = |cell: u8| (cell.wrapping_sub(b'0') <= self.side as u8) | (cell == b'.');
        if self.side <= 9 && self.symbols.is_none() && cells.iter().fold(true, |all, &cell| all & is_usual(cell)) {
            cells.iter_mut().for_each(|cell| *cell = cell.saturating_sub(b'0'));
        } else {
            symbols = self.alphabets().find(|&symbols| self.fits(&cells, symbols))?;
            symbols.is_lower_case = cells.iter().any(|cell| (b'a'..=b'p').contains(cell));
            cells.iter_mut().for_each(|cell| *cell = value(*cell, symbols).unwrap_or(0));
        }
        // What has no value above 9, and repeats one in a row, is likelier a damaged 9x9 grid than a larger one.
        let repeats = |row: &[u8]| (1..row.len()).any(|at| row[at] != 0 && row[..at].contains(&row[at]));
        if self.is_guess
            && self.side > 9
            && cells.iter().all(|&value| value <= 9)
            && cells.chunks(self.side).any(repeats)
        {
            return None;
        }
        let (declared, solution, marks, warning, context) = (None, None, None, None, None);
        let (values, layout) = (cells, Layout::Block);
        Some(Reading { values, symbols, line, declared, layout, has_labels: false, solution, marks, warning, context })
    }

    fn fits(self, cells: &[u8], symbols: Symbols) -> bool {
        let values = || cells.iter().map(|&cell| value(cell, symbols));
        let count = |wanted: u8| cells.iter().filter(|&&cell| cell == wanted).count();
        let blanks = values().filter(|&value| value == Some(0)).count();
        let has_letters = || cells.iter().any(|cell| matches!(cell.to_ascii_uppercase(), b'A'..=b'P'));
        // Zeros are digits beside other blanks, or where they are few and the highest of the usual symbols is absent.
        let zero_is_digit = || {
            let has_highest = cells.iter().any(|&cell| value(cell, Symbols::USUAL) == Some(self.side as u8));
            count(b'0') <= 2 * self.side && has_letters() && !has_highest
        };
        let is_doubtful = self.side > 9 && self.symbols.is_none() && count(b'0') > 0;
        values().all(|value| value.is_some_and(|value| usize::from(value) <= self.side))
            && [0, blanks].contains(&count(MINUS_ONE))
            && (!is_doubtful || (symbols.first == b'0') == zero_is_digit())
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

/// What a file's first record settles for the others.
#[derive(Clone, Default)]
pub struct Settled {
    pub side: Option<usize>,
    symbols: Option<Symbols>,
    /// The rules of a grid that has none, once there has been such a grid.
    rules: Option<Rules>,
}

impl Settled {
    pub fn on(side: usize) -> Settled {
        Settled { side: Some(side), ..Settled::default() }
    }

    /// What to expect of a record that has these rules of its own, or none.
    #[inline]
    pub fn expected(&self, settings: &Settings, own: Option<&Rules>, past: Past) -> Expected {
        let side = own.map(Rules::side).or(settings.given.side()).or(self.side);
        let (symbols, first_symbols) = (settings.symbols, self.symbols.unwrap_or(Symbols::USUAL));
        let (format, has_regions) =
            (settings.format, own.is_some_and(|own| matches!(own.terms().blocks, Blocks::Regions(_))));
        Expected {
            side: side.unwrap_or(9),
            is_guess: side.is_none(),
            has_regions,
            symbols,
            first_symbols,
            format,
            past,
        }
    }

    /// Whether 81 digits and dots are a classic grid, so that a shortcut may read them.
    #[inline]
    pub fn takes_classic(&self, settings: &Settings) -> bool {
        settings.given.side().or(self.side).is_none_or(|side| side == 9)
            && settings.given.are_plain()
            && settings.symbols.is_none()
            && settings.assumed.as_ref().is_none_or(|assumed| assumed.side() != 9 || assumed.is_classic())
    }

    /// Notes that a record has this side and these symbols.
    #[inline]
    pub fn settle(&mut self, side: usize, symbols: Symbols) {
        self.side.get_or_insert(side);
        self.symbols.get_or_insert(symbols);
    }

    /// The rules for a grid of this side, which has these of its own, or none.
    pub fn rules(&mut self, settings: &Settings, own: Option<&Rules>, side: usize) -> Result<Rules, Cause> {
        let assumed = settings.assumed.as_ref().filter(|rules| rules.side() == side && settings.given.are_plain());
        match (own, assumed.or(self.rules.as_ref().filter(|rules| rules.side() == side))) {
            (Some(own), _) => settings.given.check(own).map(|()| own.clone()),
            (None, Some(known)) => Ok(known.clone()),
            (None, None) => Ok(self.rules.insert(settings.given.for_side(side)?).clone()),
        }
    }

    /// Gives a reading its rules.
    pub fn record(&mut self, settings: &Settings, own: Option<&Rules>, reading: Reading) -> Result<Record, Cause> {
        let Reading { values, symbols, line, declared, layout, solution, marks, warning, context, .. } = reading;
        let rules = self.rules(settings, own, values.len().isqrt())?;
        self.settle(rules.side(), symbols);
        let mut record =
            Record { declared, symbols, ..Record::new(Puzzle::from_values(&rules, &values), layout, line) };
        if solution.is_some() || marks.is_some() || warning.is_some() || context.is_some() {
            let marks =
                marks.map(|marks| MarkedPuzzle::new(record.puzzle.clone(), |square| marks[rules.index(square)]));
            let details = record.details_mut();
            details.solution = solution.map(|values| Puzzle::from_values(&rules, &values));
            (details.marks, details.warning, details.rules_are_apart) = (marks, warning, own.is_none());
            details.context = context.map_or(Context::None, |context| *context);
        }
        Ok(record)
    }
}

//! A grid that is being put together from several lines.

use super::error::{Cause, ReadError};
use super::grammar::{self, is_blank, is_null};
use super::input::Numbered;
use super::spaced::is_place;
use crate::record::{Kind, Layout, Record};
use crate::{Cell, DigitSet, Grid, Marks};

struct Row {
    line: u64,
    values: usize,
}

#[derive(Default)]
pub(super) struct Draft {
    pub line: u64,
    pub kind: Option<Kind>,
    /// The first error. The draft still takes lines after it, to find where the damaged record ends.
    pub error: Option<ReadError>,
    /// The draft is a count of one-line grids, and this is the error if anything else follows.
    count: Option<ReadError>,
    /// A blank has no digit, a clue has one, and pencil marks are several.
    cells: Vec<DigitSet>,
    rows: Vec<Row>,
    /// The type number stands on the first row's line.
    shares_type: bool,
    /// The last row is a list whose bracket has not closed yet.
    row_is_open: bool,
    has_blank_symbol: bool,
    has_empty_place: bool,
    /// The error for the first cell with several digits, should the grid turn out not to be pencil marks.
    first_marks: Option<ReadError>,
    /// Bit n is set if an empty line or a rule follows the first n rows.
    gaps: u16,
}

impl Draft {
    pub fn new(line: u64, kind: Option<Kind>, shares_type: bool) -> Draft {
        Draft { line, kind, shares_type, ..Draft::default() }
    }

    pub fn failed(self, error: ReadError) -> Draft {
        Draft { error: Some(error), ..self }
    }

    pub fn counting(self, otherwise: ReadError) -> Draft {
        Draft { count: Some(otherwise), ..self }
    }

    pub fn values(&self) -> usize {
        self.cells.len()
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    pub fn has_empty_place(&self) -> bool {
        self.has_empty_place
    }

    pub fn has_blank_symbol(&self) -> bool {
        self.has_blank_symbol
    }

    /// Whether all that it holds is rows with nothing in them, which may be a sheet's margin.
    pub fn is_margin(&self) -> bool {
        self.has_empty_place && !self.has_blank_symbol && self.error.is_none() && self.is_blank_up_to(81)
    }

    pub fn starts_with_margin(&self) -> bool {
        self.has_empty_place && self.is_blank_up_to(9)
    }

    fn is_blank_up_to(&self, count: usize) -> bool {
        self.cells.iter().take(count).all(|cell| cell.is_empty())
    }

    /// Whether a lone 1 or 2 is one of its values, rather than the next record's type.
    pub fn wants_lone_values(&self) -> bool {
        let loose = self.kind.is_some() && self.rows.iter().take(81).all(|row| row.values != 9);
        (loose || self.row_is_open) && self.values() < 81
    }

    pub fn is_complete(&self) -> bool {
        self.error.is_none() && self.values() == 81
    }

    fn fail(&mut self, error: ReadError) {
        self.error.get_or_insert(error);
    }

    /// Takes a line that has the right to be a row, but cannot be read.
    pub fn add_bad_row(&mut self, line: &Numbered, error: ReadError) {
        self.push_row(line.number, vec![DigitSet::EMPTY; grammar::words(line.text).take(82).count().max(1)]);
        self.fail(error.on_line(line.number));
    }

    /// Takes an empty line or a rule. After eight rows, one that fits no pattern shows that a row is missing.
    pub fn add_gap(&mut self) {
        self.gaps |= 1 << self.rows().min(15);
        if self.rows() == 8 && self.odd_gap().is_some() {
            self.fail(self.count_error());
        }
    }

    /// Gaps in an untyped grid come between bands, or else after every row.
    fn odd_gap(&self) -> Option<usize> {
        let gaps = || (1..=self.rows().min(8)).filter(|rows| self.gaps >> rows & 1 != 0);
        let after_every_row = gaps().count() == self.rows().min(8);
        gaps().rfind(|rows| rows % 3 != 0).filter(|_| self.kind.is_none() && !after_every_row)
    }

    /// Takes a row whose empty places are blanks.
    pub fn add_places(&mut self, &Numbered { number: line, text, .. }: &Numbered, places: &[&str]) {
        if let Some(stray) = places.iter().find(|place| !is_place(place)) {
            self.fail(Cause::bad_value(stray).within(text, stray).on_line(line));
        }
        self.has_empty_place = true;
        self.has_blank_symbol |= places.iter().any(|place| place.contains(is_blank));
        self.push_row(line, places.iter().map(|place| place.chars().next().map_or(DigitSet::EMPTY, grammar::cell)));
        self.check(line);
    }

    /// Takes a line's values. With `in_list`, a bracket is still open after them, so their row goes on.
    pub fn add_words(&mut self, line: &Numbered, words: &[&str], in_list: bool) {
        match self.cells_of(line, words) {
            Ok(cells) => self.push_row(line.number, cells),
            Err(error) => return self.add_bad_row(line, error),
        }
        self.has_blank_symbol |= words.iter().any(|word| is_null(word) || word.contains(is_blank));
        self.row_is_open = in_list && self.kind.is_none();
        self.check(line.number);
    }

    pub fn close_list(&mut self, line: u64) {
        if std::mem::take(&mut self.row_is_open) {
            self.check(line);
        }
    }

    /// A line's words are one cell each, or pencil marks, or groups of three or nine cells that fill whole rows.
    fn cells_of(&mut self, line: &Numbered, words: &[&str]) -> Result<Vec<DigitSet>, ReadError> {
        let width = |word: &str| if is_null(word) { 1 } else { word.chars().count() };
        let split = || {
            let cells = words.iter().flat_map(|word| word.chars().take(width(word)));
            Ok(cells.map(grammar::cell).collect())
        };
        let Some(wide) = words.iter().find(|word| width(word) > 1) else { return split() };
        let bad_value = Cause::bad_value(wide).within(line.text, wide).on_line(line.number);
        let total: usize = words.iter().map(|word| width(word)).sum();
        let marks: Option<Vec<DigitSet>> = words.iter().map(|word| grammar::marks(word)).collect();
        match marks.filter(|marks| marks.len() == 9 && self.kind.is_none()) {
            Some(marks) => {
                self.first_marks.get_or_insert(bad_value);
                Ok(marks)
            }
            None if [3, 9].iter().any(|&n| words.iter().all(|word| width(word) == n)) && total.is_multiple_of(9) => {
                split()
            }
            None if words.len() == 16 && self.rows.is_empty() => Err(Cause::OtherSize(16).into()),
            None if words.len() <= 3 && total > 3 && total != 9 => {
                let is_first = self.rows.is_empty() && self.kind.is_none();
                Err(if is_first { Cause::FirstRow(total) } else { Cause::RowLength { values: total, total: None } }
                    .into())
            }
            None => Err(bad_value),
        }
    }

    fn push_row(&mut self, line: u64, cells: impl IntoIterator<Item = DigitSet>) {
        self.error = self.error.take().or(self.count.take());
        let before = self.cells.len();
        self.cells.extend(cells);
        let values = self.cells.len() - before;
        match self.rows.last_mut().filter(|_| self.row_is_open) {
            Some(row) => row.values += values,
            None => self.rows.push(Row { line, values }),
        }
        // A damaged record may run on for millions of lines, and only its first ones matter.
        self.rows.truncate(100);
        self.cells.truncate(2000);
    }

    /// Fails the draft if the row just added shows that it cannot be a grid.
    fn check(&mut self, line: u64) {
        let (values, start) = self.rows.last().map_or((0, line), |row| (row.values, row.line));
        let is_first = self.rows() == 1;
        if self.kind.is_none() && !self.row_is_open && values != 9 && !(is_first && values == 81) {
            let cause = match values {
                4 | 6 | 16 if is_first => Cause::OtherSize(values),
                18.. => Cause::LineLength(values),
                _ if is_first => Cause::FirstRow(values),
                _ => Cause::RowLength { values, total: None },
            };
            self.fail(cause.at(start));
        } else if self.values() > 81 {
            self.fail(self.count_error());
        } else if let Some(error) = self.first_marks.clone().filter(|_| self.has_blank_symbol || self.has_empty_place) {
            self.fail(error);
        }
    }

    /// The error for too few or too many values. It points at the odd row out, if there is one.
    pub fn count_error(&self) -> ReadError {
        let total = self.values();
        let odd: Vec<&Row> = self.rows.iter().filter(|row| row.values != 9).collect();
        let side = self.rows();
        let is_square =
            side * side == total + usize::from(self.shares_type) && odd.iter().skip(1).all(|row| row.values == side);
        match odd[..] {
            _ if total == 0 => self.count.clone().unwrap_or(Cause::TypeAlone.at(self.line)),
            [] => Cause::MissingRows(side).at(self.line),
            _ if is_square && side >= 4 && odd.len() == side => Cause::OtherSize(side).at(self.line),
            [row, ..] if 2 * odd.len() < side => {
                Cause::RowLength { values: row.values, total: Some(total) }.at(row.line)
            }
            _ => Cause::ValueCount(total).at(self.line),
        }
    }

    /// What is legal about the grid, but more likely a slip than meant.
    fn doubt(&self) -> Option<String> {
        let width = |(index, row): (usize, &Row)| row.values + usize::from(index == 0 && self.shares_type);
        let widths: Vec<usize> = self.rows.iter().enumerate().map(width).collect();
        if widths.iter().any(|&width| width != widths[0]) {
            let (row, values) = self.rows.iter().zip(widths).find(|&(_, width)| width != 9)?;
            Some(format!(
                "the rows are uneven (line {} has {values} values); the 81 values are read in order",
                row.line
            ))
        } else if self.has_blank_symbol && self.has_empty_place {
            Some("this grid has both blank symbols and empty places; each is read as a blank".to_owned())
        } else if self.cells.iter().filter(|cell| cell.len() > 1).count() == 1 {
            Some("one cell has several digits; they are read as pencil marks in an empty cell".to_owned())
        } else {
            self.odd_gap().map(|rows| format!("this grid has a gap after {rows} of its rows; it is read as one grid"))
        }
    }

    /// The record of a complete draft.
    pub fn finish(self) -> Record {
        let mut grid = Grid::EMPTY;
        for (cell, digits) in Cell::all().zip(&self.cells) {
            grid.set(cell, digits.first().filter(|_| digits.len() == 1));
        }
        let mut record = Record { declared: self.kind, ..Record::new(grid, Layout::Block, self.line) };
        if self.first_marks.is_some() {
            record.details_mut().marks = Some((&Marks::new(grid, |cell| self.cells[cell.index()])).into());
        }
        if let Some(doubt) = self.doubt() {
            record.details_mut().warning = Some(doubt);
        }
        record
    }
}

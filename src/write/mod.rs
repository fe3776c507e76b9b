//! Answers to bytes.

mod boxed;
pub(crate) mod draw;
mod field;
mod form;
mod json;
mod line;
mod table;
mod text;

pub(crate) use field::Value;
pub use form::Form;
pub(crate) use json::{as_object, object_of};
pub(crate) use line::places;
pub(crate) use table::{is_formula, quoted};

use crate::DigitSet;
use crate::grid::{Highlights, Marks, Puzzle};
use crate::record::{Context, Kind, Record, Symbols};
use field::Subject;
use table::Table;

/// What a job has to say. The writer gives it the shape of the output's form.
pub(crate) enum Answer<'a> {
    /// The record itself.
    Record(&'a Record),
    /// The same, but a line keeps its own symbol for blanks.
    Unchanged(&'a Record),
    /// A grid that stands for the record: beside its fields if there are such, else alone.
    Grid(&'a Record, &'a Puzzle, Kind),
    /// The record with a value for each of the tool's columns. Those that are left out are empty.
    Fields(&'a Record, &'a [Value<'a>]),
    /// The candidates of the record's empty cells.
    Candidates(&'a Record, &'a Marks),
    /// What could not be read as a record, in its place: its text, or its fields and these values.
    Damage { text: &'a [u8], context: &'a Context, values: &'a [Value<'a>] },
    /// A line of the tool's own.
    Line(&'a str),
    /// The start of a block of lines. An empty line parts it from the one before.
    Block,
    /// A grid of pencil marks, with the highlights in colour if colour is on.
    Board(&'a Marks, &'a Highlights),
    /// A piece of a drawn document.
    Document(&'a [u8]),
}

/// What the output has no place for.
#[derive(PartialEq, Debug)]
pub(crate) enum NoRoom {
    Field(String),
    /// The text beside a grid on its line. It goes into the puzzle's cell.
    Note,
    /// Text that is not UTF-8, in JSON.
    Bytes,
}

/// Gathers the bytes of answers.
#[derive(Default)]
pub(crate) struct Writer {
    pub bytes: Vec<u8>,
    /// The form that was asked for, or else that of the first record.
    usual: Option<Form>,
    /// The form of the current record.
    form: Option<Form>,
    is_in_kind: bool,
    /// The names of the tool's answers.
    columns: Vec<&'static str>,
    table: Option<Table>,
    has_block: bool,
    has_colour: bool,
}

impl Writer {
    /// Without a form, it answers in kind.
    pub fn new(form: Option<Form>, columns: &[&'static str], has_colour: bool) -> Writer {
        let (is_in_kind, columns) = (form.is_none(), columns.to_vec());
        Writer { usual: form, form, is_in_kind, columns, has_colour, ..Writer::default() }
    }

    /// Whether answers go beside the record's own fields.
    #[inline]
    pub fn has_fields(&self) -> bool {
        matches!(self.form, Some(Form::Annotated | Form::Csv | Form::Jsonl))
    }

    /// Whether a table is wanted, and no record has yet given it its columns.
    pub fn awaits_columns(&self) -> bool {
        self.form == Some(Form::Csv) && self.table.is_none()
    }

    /// Comes before any answer about a record. The first one settles the form, and a table's columns.
    #[inline(always)]
    pub fn admit(&mut self, record: &Record) -> Result<(), NoRoom> {
        match self.usual {
            None | Some(Form::Csv | Form::Jsonl) => self.settle(record),
            _ if self.is_in_kind && (record.details.is_some() || self.form != self.usual) => self.settle(record),
            _ => Ok(()),
        }
    }

    fn settle(&mut self, record: &Record) -> Result<(), NoRoom> {
        let (usual, context) = (*self.usual.get_or_insert_with(|| Form::of(record)), &record.details().context);
        // In kind, a record with text of its own keeps that, whatever the first record was like.
        let has_room = matches!(usual, Form::Csv | Form::Jsonl) || matches!(context, Context::None);
        match self.form.insert(if has_room { usual } else { Form::of(record) }) {
            Form::Csv => self.table(Subject::Record(record)).admit(Subject::Record(record)),
            Form::Jsonl if !context.is_utf8() => Err(NoRoom::Bytes),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    pub fn write(&mut self, answer: Answer) {
        match answer {
            Answer::Record(record) => self.record(record, b'.'),
            Answer::Unchanged(record) => self.record(record, line::own_blank(record)),
            Answer::Grid(record, grid, _) if self.has_fields() => {
                self.fields(Subject::Record(record), &[Value::Grid(grid, self.symbols(record))]);
            }
            Answer::Grid(record, grid, kind) => self.grid(record, grid, kind),
            Answer::Fields(record, values) => self.fields(Subject::Record(record), values),
            Answer::Candidates(record, marks) => self.candidates(record, marks),
            Answer::Damage { text, context, values } => self.damage(text, context, values),
            Answer::Line(text) => self.line(text.as_bytes()),
            Answer::Block => self.start_block(),
            Answer::Board(marks, highlights) => {
                boxed::boxed(&mut self.bytes, marks, Some(highlights).filter(|_| self.has_colour));
            }
            Answer::Document(bytes) => self.bytes.extend_from_slice(bytes),
        }
    }

    /// The table, which starts with columns for this subject if it has not started yet.
    fn table(&mut self, subject: Subject) -> &Table {
        self.table.get_or_insert_with(|| Table::start(&mut self.bytes, subject, &self.columns, self.is_in_kind))
    }

    /// The input's own symbols wherever the input's own text, or a line in kind, is written.
    #[inline]
    fn symbols(&self, record: &Record) -> Symbols {
        let has_own_grid = || matches!(record.details().context, Context::Row(_) | Context::Object(_));
        if self.is_in_kind || (self.has_fields() && has_own_grid()) { record.symbols } else { Symbols::USUAL }
    }

    #[inline]
    fn record(&mut self, record: &Record, blank: u8) {
        let (puzzle, symbols) = (&record.puzzle, self.symbols(record));
        match (self.form, record.clue_marks()) {
            _ if self.has_fields() => self.fields(Subject::Record(record), &[]),
            (Some(Form::Line), _) => {
                line::record(&mut self.bytes, record, symbols, blank, b' ');
                self.bytes.push(b'\n');
            }
            // No other form of rows has a place for marks.
            (_, Some(marks)) => self.picture(marks),
            (Some(Form::Pencil), _) => {
                self.picture(&record.details().marks.as_deref().cloned().unwrap_or_else(|| puzzle.candidates()))
            }
            (Some(Form::Boxed), _) => self.picture(&Marks::new(puzzle.clone(), |_| DigitSet::EMPTY)),
            (Some(Form::Spaced), _) => {
                self.start_block();
                text::spaced(&mut self.bytes, puzzle);
            }
            _ => text::assignment(&mut self.bytes, puzzle, record.kind()),
        }
    }

    /// A grid in place of the record's own, in a form without fields.
    #[inline]
    fn grid(&mut self, record: &Record, grid: &Puzzle, kind: Kind) {
        if self.form != Some(Form::Line) {
            return text::assignment(&mut self.bytes, grid, kind);
        }
        let symbols = self.symbols(record);
        line::word(&mut self.bytes, grid, symbols, b'.');
        line::rules(&mut self.bytes, grid.special_rules(), b' ');
        self.bytes.push(b'\n');
    }

    /// A boxed grid, with its clashes in red if colour is on.
    fn picture(&mut self, marks: &Marks) {
        let wrong = || marks.puzzle().clashes().flat_map(|clash| clash.cells).collect();
        let highlights = self.has_colour.then(|| Highlights { wrong: wrong(), ..Highlights::default() });
        self.start_block();
        boxed::boxed(&mut self.bytes, marks, highlights.as_ref());
    }

    /// In a form without fields, they follow the grid on one line.
    fn fields(&mut self, subject: Subject, values: &[Value]) {
        let padded = (0..self.columns.len()).map(|place| values.get(place).unwrap_or(&Value::Empty));
        match (&self.table, self.form, subject) {
            (Some(table), Some(Form::Csv), _) => table.row(&mut self.bytes, subject, padded),
            (_, Some(Form::Jsonl), _) => {
                json::object(&mut self.bytes, subject, self.columns.iter().copied().zip(padded))
            }
            (_, form, Subject::Record(record)) => {
                let symbols = self.symbols(record);
                text::with_answers(&mut self.bytes, record, symbols, form == Some(Form::Annotated), values);
            }
            (_, _, Subject::Damage(text, _)) => self.line(text),
        }
    }

    fn candidates(&mut self, record: &Record, marks: &Marks) {
        let value = match self.form {
            Some(Form::Jsonl) => {
                let values = |digits: DigitSet| digits.iter().map(crate::Digit::get).collect::<Vec<_>>();
                let entries = marks.open().map(|(cell, digits)| (cell.row(), cell.column(), values(digits)));
                Value::json(&entries.collect::<Vec<_>>())
            }
            Some(Form::Csv) => {
                let mut lines = Vec::new();
                text::candidates(&mut lines, marks);
                Value::Text(String::from_utf8_lossy(&lines).trim_end().replace('\n', "; ").into())
            }
            _ if record.puzzle.is_full() => return,
            _ => {
                self.start_block();
                return text::candidates(&mut self.bytes, marks);
            }
        };
        self.fields(Subject::Record(record), &[value]);
    }

    fn damage(&mut self, text: &[u8], context: &Context, values: &[Value]) {
        let subject = Subject::Damage(text, context);
        match (context, self.form) {
            (Context::Row(_), None) => (self.usual, self.form) = (Some(Form::Csv), Some(Form::Csv)),
            (Context::Object(_), None) => (self.usual, self.form) = (Some(Form::Jsonl), Some(Form::Jsonl)),
            // Broken JSON stays as it came, unless there is an answer to put beside it.
            (Context::None | Context::Line(_), Some(Form::Jsonl)) if text.starts_with(b"{") && values.is_empty() => {
                return self.line(text);
            }
            _ => {}
        }
        if self.form == Some(Form::Csv) {
            // Even what does not fit the table gets a row, so that the table stays one.
            self.table(subject);
        }
        self.fields(subject, values);
    }

    #[inline]
    fn line(&mut self, text: &[u8]) {
        self.bytes.extend_from_slice(text);
        self.bytes.push(b'\n');
    }

    fn start_block(&mut self) {
        if std::mem::replace(&mut self.has_block, true) {
            self.bytes.push(b'\n');
        }
    }
}

#[cfg(test)]
mod tests;

//! Records and answers to bytes.

pub(crate) mod draw;
mod json;
mod table;
mod text;

use crate::grid::Highlights;
use crate::record::{Context, Kind, Layout, Record, Value, decode};
use crate::{Grid, Marks};
use table::Table;
pub(crate) use table::is_formula;
pub(crate) use text::Drawn;

/// A form of output that the user, or else the tool, asks for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Form {
    /// Whichever matches the first record.
    InKind,
    /// The tool writes its own text.
    Own,
    Assignment,
    Line,
    Drawn(Drawn),
    /// Each line as it came, with the answer added.
    Annotated,
    Table,
    JsonLines,
}

/// Why a record has no place in the table that is being written.
#[derive(PartialEq, Debug)]
pub(crate) enum Misfit {
    Header,
    Field(String),
    /// The grid fits, but not the text beside it.
    Note,
}

/// Gathers output in `bytes`.
pub(crate) struct Writer {
    pub bytes: Vec<u8>,
    form: Form,
    /// The names of the tool's answers.
    columns: &'static [&'static str],
    table: Option<Table>,
    has_block: bool,
    pub colour: bool,
}

impl Writer {
    pub fn new(form: Form, columns: &'static [&'static str]) -> Writer {
        Writer { bytes: Vec::new(), form, columns, table: None, has_block: false, colour: false }
    }

    /// Whether answers go beside the record's own fields.
    #[inline]
    pub fn has_fields(&self) -> bool {
        matches!(self.form, Form::Annotated | Form::Table | Form::JsonLines)
    }

    /// Whether a table is wanted, and no record has yet given it its columns.
    pub fn awaits_columns(&self) -> bool {
        self.form == Form::Table && self.table.is_none()
    }

    /// Comes before anything is written for a record. The first one settles the form, and a table's columns.
    #[inline]
    pub fn admit(&mut self, record: &Record) -> Result<(), Misfit> {
        if matches!(self.form, Form::InKind | Form::Table) { self.settle(record) } else { Ok(()) }
    }

    fn settle(&mut self, record: &Record) -> Result<(), Misfit> {
        let keeps_delimiter = self.form == Form::InKind;
        if keeps_delimiter {
            self.form = match (&record.details().context, record.layout) {
                (Context::None, Layout::Block) | (Context::Unreadable(_), _) => Form::Assignment,
                (Context::None, Layout::Line { .. }) => Form::Line,
                (Context::Line(_), _) => Form::Annotated,
                (Context::Row(_), _) => Form::Table,
                (Context::Object(_), _) => Form::JsonLines,
            };
        }
        if self.awaits_columns() {
            self.table = Some(Table::start(&mut self.bytes, record, self.columns, keeps_delimiter));
        }
        self.table.as_ref().map_or(Ok(()), |table| table.admit(record))
    }

    /// Writes a grid that stands for the record: beside its fields if there are such, else alone.
    #[inline]
    pub fn grid(&mut self, record: &Record, grid: &Grid, kind: impl FnOnce() -> Kind) {
        match self.form {
            Form::Line => text::line(&mut self.bytes, grid, b'.'),
            Form::Annotated | Form::Table | Form::JsonLines => self.fields(record, &[Value::Grid(grid)]),
            Form::Drawn(drawn) => {
                self.start_block();
                drawn.write(&mut self.bytes, grid, record.details().marks.as_deref(), self.colour);
            }
            Form::Assignment | Form::Own | Form::InKind => text::assignment(&mut self.bytes, grid, kind()),
        }
    }

    /// Writes the record in this form, with no answer.
    #[inline]
    pub fn record(&mut self, record: &Record) {
        if self.has_fields() { self.fields(record, &[]) } else { self.grid(record, &record.grid, || record.kind()) }
    }

    /// Like [`Writer::record`], but a line keeps its own symbol for blanks.
    pub fn unchanged(&mut self, record: &Record) {
        match (self.form, record.layout) {
            (Form::Line, Layout::Line { blank }) => text::line(&mut self.bytes, &record.grid, blank),
            _ => self.record(record),
        }
    }

    /// Writes the record with the answers beside it. Answers that are left out are empty.
    /// In a form without fields, that is the grid on one line and the answers after it, with tabs between.
    pub fn fields(&mut self, record: &Record, answers: &[Value]) {
        let answers = (0..self.columns.len()).map(|place| answers.get(place).unwrap_or(&Value::Empty));
        match (&self.table, self.form) {
            (Some(table), _) => table.row(&mut self.bytes, record, answers),
            (None, Form::JsonLines) => json::object(&mut self.bytes, record, self.columns.iter().copied().zip(answers)),
            (None, form) => text::annotated(&mut self.bytes, record, form == Form::Annotated, answers),
        }
    }

    /// Keeps the place of a record that could not be read: its text, or its fields and these answers.
    pub fn damaged(&mut self, text: &[u8], context: &Context, answers: &[Value]) {
        let context = match (context, self.form) {
            (Context::Row(_) | Context::Object(_), _) => context.clone(),
            // Broken JSON stays as it came, unless there is an answer to put beside it.
            (_, Form::JsonLines) if text.starts_with(b"{") && answers.is_empty() => return self.line(text),
            (_, Form::Table | Form::JsonLines) => Context::Unreadable(decode(text).into()),
            _ => return self.line(text),
        };
        let mut record = Record::new(Grid::EMPTY, Layout::Block, 0);
        record.details_mut().context = context;
        // Even a record that does not fit the table gets a row, so that the table stays one.
        let _ = self.admit(&record);
        if matches!(self.form, Form::Table | Form::JsonLines) { self.fields(&record, answers) } else { self.line(text) }
    }

    /// Writes a grid of pencil marks, with the highlights in colour if colour is on.
    pub fn marks(&mut self, marks: &Marks, highlights: &Highlights) {
        text::pencil(&mut self.bytes, marks, Some(highlights).filter(|_| self.colour));
    }

    /// Writes a line of the tool's own.
    #[inline]
    pub fn line(&mut self, text: impl AsRef<[u8]>) {
        self.bytes.extend_from_slice(text.as_ref());
        self.bytes.push(b'\n');
    }

    /// Puts an empty line between one block of lines and the next.
    pub fn start_block(&mut self) {
        if std::mem::replace(&mut self.has_block, true) {
            self.bytes.push(b'\n');
        }
    }
}

/// A record's fields by name. One that came without names has `puzzle`, and maybe `solution` and `note`.
fn named_fields(record: &Record) -> Vec<(&str, Value<'_>)> {
    let details = record.details();
    let note = match &details.context {
        Context::Row(_) | Context::Object(_) => return details.context.fields(),
        Context::Unreadable(text) => return vec![("puzzle", Value::Loose(text))],
        Context::Line(line) if !line.note.is_empty() => Some(("note", Value::Loose(&line.note))),
        Context::Line(_) | Context::None => None,
    };
    let solution = details.solution.as_ref().map(|solution| ("solution", Value::Grid(solution)));
    [Some(("puzzle", Value::Grid(&record.grid))), solution, note].into_iter().flatten().collect()
}

/// The name, or `name_2` and so on if the user has a field by that name.
fn free_name<'a>(name: &str, taken: impl Iterator<Item = &'a str> + Clone) -> String {
    let (mut free, mut number) = (name.to_owned(), 1);
    while taken.clone().any(|other| other.trim().eq_ignore_ascii_case(&free)) {
        number += 1;
        free = format!("{name}_{number}");
    }
    free
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_whose_name_is_taken_gets_the_next_free_number() {
        assert_eq!(free_name("rating", ["id"].into_iter()), "rating");
        assert_eq!(free_name("rating", [" Rating", "rating_2"].into_iter()), "rating_3");
    }
}

//! Tables: the user's columns as they came, then the tool's.

use super::field::{Subject, Value, free_name};
use super::line;
use crate::grid::Puzzle;
use crate::record::{Context, Header, Row, Symbols};
use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

/// Why a record has no place in the table that is being written.
#[derive(PartialEq, Debug)]
pub(crate) enum Misfit {
    Header,
    Field(String),
    /// The grid fits, but not the text beside it.
    Note,
}

pub(super) struct Table {
    /// Each name's columns, among those that come from the records. Two may share a name.
    places: HashMap<String, Vec<usize>>,
    width: usize,
    has_only_puzzles: bool,
    /// The next column is for rules that the records' own fields do not state.
    has_rules: bool,
    delimiter: u8,
    /// The first record's header, if it came from a table.
    header: Option<Arc<Header>>,
}

impl Table {
    /// Writes the header of a table for records like this one.
    pub fn start(out: &mut Vec<u8>, first: Subject, columns: &[&str], keep_delimiter: bool) -> Table {
        let header = source_row(first).map(|row| row.header.clone());
        let delimiter = header.as_ref().filter(|_| keep_delimiter).map_or(b',', |header| header.delimiter);
        let names: Vec<&str> = first.fields().iter().map(|field| field.0).collect();
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        names.iter().enumerate().for_each(|(place, &name)| places.entry(name.into()).or_default().push(place));
        let table = Table {
            places,
            width: names.len(),
            has_only_puzzles: names == ["puzzle"],
            has_rules: first.unstated_rules().is_some(),
            delimiter,
            header,
        };
        if let Some(header) = &table.header {
            out.extend_from_slice(if header.has_mark { "\u{feff}".as_bytes() } else { b"" });
            out.extend(
                header.has_separator_line.then_some([b's', b'e', b'p', b'=', delimiter, b'\n']).iter().flatten(),
            );
        }
        match &table.header {
            Some(header) if header.delimiter == delimiter => out.extend_from_slice(&header.text),
            Some(header) => table.cells(out, header.fields.iter().map(Value::Cell)),
            None => table.cells(out, names.iter().map(|&name| Value::Loose(name.into()))),
        }
        let ours = table.has_rules.then_some(&"rules").into_iter().chain(columns);
        ours.for_each(|name| table.next_cell(out, &Value::Text(free_name(name, names.iter().copied()))));
        out.push(b'\n');
        table
    }

    pub fn admit(&self, subject: Subject) -> Result<(), Misfit> {
        if subject.unstated_rules().is_some() && !self.has_rules && !self.places.contains_key("rules") {
            return Err(Misfit::Field("rules".to_owned()));
        } else if let (Some(_), Some(row)) = (&self.header, source_row(subject)) {
            return if self.has_header_of(row) { Ok(()) } else { Err(Misfit::Header) };
        }
        if self.bare_puzzle(subject).is_some() {
            return Ok(());
        }
        let fields = subject.fields();
        match fields.iter().position(|field| !self.places.contains_key(field.0)) {
            None => Ok(()),
            Some(1..) if matches!(subject.context(), Context::Line(_)) => Err(Misfit::Note),
            Some(place) => Err(Misfit::Field(fields[place].0.to_owned())),
        }
    }

    pub fn row<'a>(&self, out: &mut Vec<u8>, subject: Subject, answers: impl Iterator<Item = &'a Value<'a>>) {
        let mut rules = subject.unstated_rules().map(|rules| Value::Text(rules.to_string().into()));
        let fits = |row: &&Row| self.has_header_of(row) && row.header.delimiter == self.delimiter;
        let row = source_row(subject).filter(fits).filter(|_| self.has_rules || rules.is_none());
        match (row, self.bare_puzzle(subject)) {
            (Some(row), _) => out.extend_from_slice(&row.text),
            (_, Some(puzzle)) => line::word(out, puzzle, Symbols::USUAL, b'.'),
            _ => {
                let mut fields = subject.fields();
                if let (Subject::Damage(_, Context::None | Context::Line(_)), Some(header)) = (subject, &self.header) {
                    fields[0].0 = &header.names[header.grid];
                } else if let Some(rules) = rules.take_if(|_| !self.has_rules) {
                    fields.insert(0, ("rules", rules));
                }
                self.cells(out, self.in_order(fields).into_iter());
            }
        }
        if self.has_rules {
            self.next_cell(out, &rules.unwrap_or(Value::Empty));
        }
        answers.for_each(|answer| self.next_cell(out, answer));
        out.push(b'\n');
    }

    /// The puzzle of a record that has nothing else, if the table has no other column of the user's.
    fn bare_puzzle<'a>(&self, subject: Subject<'a>) -> Option<&'a Puzzle> {
        let Subject::Record(record) = subject else { return None };
        (self.has_only_puzzles && record.details.is_none()).then_some(&record.puzzle)
    }

    fn has_header_of(&self, row: &Row) -> bool {
        self.header.as_ref().is_some_and(|header| Arc::ptr_eq(header, &row.header) || header.names == row.header.names)
    }

    /// The fields' values, each in the next free column of its name.
    fn in_order<'a>(&self, fields: Vec<(&str, Value<'a>)>) -> Vec<Value<'a>> {
        let mut cells = vec![Value::Empty; self.width];
        // For each name's first column, how many of its columns are taken.
        let mut taken = vec![0; self.width];
        for (name, value) in fields {
            let Some(places) = self.places.get(name) else { continue };
            if let Some(&place) = places.get(taken[places[0]]) {
                cells[place] = value;
                taken[places[0]] += 1;
            }
        }
        cells
    }

    fn cells<'a>(&self, out: &mut Vec<u8>, mut values: impl Iterator<Item = Value<'a>>) {
        self.cell(out, &values.next().unwrap_or(Value::Empty));
        values.for_each(|value| self.next_cell(out, &value));
    }

    fn next_cell(&self, out: &mut Vec<u8>, value: &Value) {
        out.push(self.delimiter);
        self.cell(out, value);
    }

    fn cell(&self, out: &mut Vec<u8>, value: &Value) {
        match value {
            Value::Grid(puzzle, symbols) => line::word(out, puzzle, *symbols, b'.'),
            Value::Cell(bytes) => self.quoted(out, bytes),
            Value::Loose(_) | Value::Json(_) => self.quoted(out, defused(value.to_text()).as_bytes()),
            Value::Empty | Value::Missing | Value::Text(_) => self.quoted(out, value.to_text().as_bytes()),
        }
    }

    fn quoted(&self, out: &mut Vec<u8>, bytes: &[u8]) {
        if !bytes.iter().any(|byte| [b'"', b'\n', b'\r', self.delimiter].contains(byte)) {
            return out.extend_from_slice(bytes);
        }
        let start = out.len() + 1;
        out.resize(start + 2 * bytes.len() + 1, b'"');
        let (_, _, written) = csv_core::quote(bytes, &mut out[start..], b'"', b'\\', true);
        out.truncate(start + written);
        out.push(b'"');
    }
}

/// Text that was no cell before, such that a spreadsheet does not run it. Numbers and grids stay as they are.
fn defused(text: Cow<str>) -> Cow<str> {
    let is_grid = || text.len() >= 16 && text.bytes().all(|byte| byte == b'-' || byte.is_ascii_alphanumeric());
    let is_harmless = || text == "-" || text.parse::<f64>().is_ok() || is_grid();
    if is_formula(&text) && !is_harmless() { format!("'{text}").into() } else { text }
}

/// Whether a spreadsheet would take the text for a formula.
pub(crate) fn is_formula(text: &str) -> bool {
    text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@'])
}

fn source_row(subject: Subject<'_>) -> Option<&Row> {
    if let Context::Row(row) = subject.context() { Some(row) } else { None }
}

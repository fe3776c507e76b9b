//! Tables: the user's columns as they came, then the tool's.

use super::field::{Field, Subject, Value, free_name};
use super::{NoRoom, line};
use crate::grid::Puzzle;
use crate::record::{Context, Header, Row, Symbols};
use std::collections::HashMap;
use std::sync::Arc;

pub(super) struct Table {
    /// Each name's columns, among those that come from the records. Two may share a name.
    places: HashMap<String, Vec<usize>>,
    width: usize,
    /// The column of the puzzle.
    grid: usize,
    /// The next column is for rules that the records' own fields do not state.
    has_rules: bool,
    delimiter: u8,
    /// The first record's header, if it came from a table.
    header: Option<Arc<Header>>,
}

impl Table {
    /// Writes the header of a table for records like this one.
    pub fn start(out: &mut Vec<u8>, first: Subject, columns: &[&str], keep_delimiter: bool) -> Table {
        let (header, fields) = (source_row(first).map(|row| row.header.clone()), first.fields());
        let delimiter = header.as_ref().filter(|_| keep_delimiter).map_or(b',', |header| header.delimiter);
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, (name, _)) in fields.iter().enumerate() {
            places.entry(name.to_string()).or_default().push(place);
        }
        let source = first.record().and_then(|record| record.details().grid_fields.into_iter().flatten().next());
        let (grid, width) = (source.or(header.as_ref().map(|header| header.grid)).unwrap_or(0), fields.len());
        let table = Table { places, width, grid, has_rules: first.unstated_rules().is_some(), delimiter, header };
        if let Some(header) = &table.header {
            out.extend_from_slice(if header.has_mark { "\u{feff}".as_bytes() } else { b"" });
            out.extend(
                header.has_separator_line.then_some([b's', b'e', b'p', b'=', delimiter, b'\n']).iter().flatten(),
            );
        }
        match &table.header {
            Some(header) if header.delimiter == delimiter => out.extend_from_slice(&header.text),
            Some(header) => table.cells(out, header.cells.iter().map(|name| Value::Cell(name)).collect()),
            None => table.cells(out, fields.iter().map(|(name, _)| Value::Loose(name.as_bytes().into())).collect()),
        }
        let ours = table.has_rules.then_some(&"rules").into_iter().chain(columns);
        ours.for_each(|name| table.cell(out, true, &Value::Text(free_name(name, &fields))));
        out.push(b'\n');
        table
    }

    pub fn admit(&self, subject: Subject) -> Result<(), NoRoom> {
        if self.own_row(subject).is_some() || self.bare_puzzle(subject).is_some() {
            return Ok(());
        }
        let left_over = self.arrange(subject).1;
        match left_over.iter().find(|field| !stays_beside_puzzle(field, subject)) {
            Some((name, _)) => Err(NoRoom::Field(name.to_string())),
            None if left_over.iter().any(|(name, _)| name != "rules") => Err(NoRoom::Note),
            None => Ok(()),
        }
    }

    pub fn row<'a>(&self, out: &mut Vec<u8>, subject: Subject, answers: impl Iterator<Item = &'a Value<'a>>) {
        let mut rules =
            subject.unstated_rules().filter(|_| self.has_rules).map(|rules| Value::Text(rules.to_string().into()));
        match (self.own_row(subject), self.bare_puzzle(subject)) {
            (Some(row), _) => out.extend_from_slice(&row.text),
            (_, Some(puzzle)) => line::word(out, puzzle, Symbols::USUAL, b'.'),
            _ => {
                let (mut cells, mut left_over) = self.arrange(subject);
                left_over.retain(|field| stays_beside_puzzle(field, subject));
                if self.has_rules {
                    rules = rules.or(left_over.extract_if(.., |(name, _)| name == "rules").next().map(|field| field.1));
                }
                if !left_over.is_empty() {
                    let parts = [&cells[self.grid]].into_iter().chain(left_over.iter().map(|field| &field.1));
                    cells[self.grid] = Value::Loose(parts.map(Value::to_bytes).collect::<Vec<_>>().join(&b' ').into());
                }
                self.cells(out, cells);
            }
        }
        if self.has_rules {
            self.cell(out, true, &rules.unwrap_or(Value::Empty));
        }
        answers.for_each(|answer| self.cell(out, true, answer));
        out.push(b'\n');
    }

    /// The subject's row, if its bytes can be copied as they are.
    fn own_row<'a>(&self, subject: Subject<'a>) -> Option<&'a Row> {
        let (header, row) = (self.header.as_ref()?, source_row(subject)?);
        let fits = Arc::ptr_eq(header, &row.header) || header.names == row.header.names;
        (fits && row.header.delimiter == self.delimiter && (self.has_rules || subject.unstated_rules().is_none()))
            .then_some(row)
    }

    /// The puzzle of a record that has nothing else, if the table has no other column of the user's.
    fn bare_puzzle<'a>(&self, subject: Subject<'a>) -> Option<&'a Puzzle> {
        let record = subject.record()?;
        let has_room = self.has_rules || record.puzzle.special_rules().is_none();
        (self.width == 1 && record.details.is_none() && has_room).then_some(&record.puzzle)
    }

    /// Puts each of the subject's fields in the next free column of its name. It gives the cells, and what is left over.
    fn arrange<'a>(&self, subject: Subject<'a>) -> (Vec<Value<'a>>, Vec<Field<'a>>) {
        let mut fields = subject.fields();
        if let Some(rules) = subject.unstated_rules().filter(|_| !self.has_rules) {
            fields.retain(|(name, value)| name != "rules" || !value.to_bytes().is_empty());
            fields.push(("rules".into(), Value::Text(rules.to_string().into())));
        }
        let (mut cells, mut left_over) = (vec![Value::Empty; self.width], Vec::new());
        // For each name's first column, how many of its columns are taken.
        let mut taken = vec![0; self.width];
        let is_text = matches!(subject.context(), Context::None | Context::Line(_));
        for (name, value) in fields {
            match self.places.get(&name[..]) {
                Some(places) if taken[places[0]] < places.len() => {
                    cells[places[taken[places[0]]]] = value;
                    taken[places[0]] += 1;
                }
                None if is_text && name == "puzzle" && self.header.is_some() => cells[self.grid] = value,
                _ if value.to_bytes().is_empty() => {}
                _ => left_over.push((name, value)),
            }
        }
        (cells, left_over)
    }

    fn cells(&self, out: &mut Vec<u8>, values: Vec<Value>) {
        values.iter().enumerate().for_each(|(place, value)| self.cell(out, place > 0, value));
    }

    fn cell(&self, out: &mut Vec<u8>, follows_another: bool, value: &Value) {
        out.extend(follows_another.then_some(self.delimiter));
        if let Value::Grid(puzzle, symbols) = value {
            return line::word(out, puzzle, *symbols, b'.');
        }
        let mut bytes = value.to_bytes();
        if matches!(value, Value::Loose(_) | Value::Json(_)) && needs_defusing(&bytes) {
            bytes.to_mut().insert(0, b'\'');
        }
        let needs_quotes = bytes.iter().any(|byte| [b'"', b'\n', b'\r', self.delimiter].contains(byte));
        out.extend_from_slice(&if needs_quotes { quoted(&bytes).into() } else { bytes });
    }
}

/// A cell in quotes, with those that it holds doubled.
pub(crate) fn quoted(cell: &[u8]) -> Vec<u8> {
    let mut quoted = vec![b'"'; 2 * cell.len() + 2];
    let (.., written) = csv_core::quote(cell, &mut quoted[1..], b'"', b'\\', true);
    quoted.truncate(written + 2);
    quoted
}

/// What may stand beside a grid on a line does so in its cell, if the table has no column for it. That reads back.
fn stays_beside_puzzle((name, value): &Field, subject: Subject) -> bool {
    match &name[..] {
        "rules" => value.to_bytes().starts_with(b"sudoku:"),
        "solution" | "note" => matches!(subject.context(), Context::None | Context::Line(_)),
        _ => false,
    }
}

/// Whether a spreadsheet would run a text that was no cell before. Numbers and grids are harmless.
fn needs_defusing(text: &[u8]) -> bool {
    let is_grid = || text.len() >= 16 && text.iter().all(|&byte| byte == b'-' || byte.is_ascii_alphanumeric());
    let is_number = || str::from_utf8(text).is_ok_and(|text| text.parse::<f64>().is_ok());
    is_formula(text) && text != b"-" && !is_number() && !is_grid()
}

/// Whether a spreadsheet would take the text for a formula.
pub(crate) fn is_formula(text: &[u8]) -> bool {
    matches!(text.first(), Some(b'\t' | b'\r'))
        || matches!(text.trim_ascii_start().first(), Some(b'=' | b'+' | b'-' | b'@'))
}

fn source_row(subject: Subject<'_>) -> Option<&Row> {
    if let Context::Row(row) = subject.context() { Some(row) } else { None }
}

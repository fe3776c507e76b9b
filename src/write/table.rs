//! Tables: the user's columns as they came, then the tool's.

use super::{Misfit, free_name, named_fields};
use crate::record::{Context, Header, Record, Row, Value};
use std::sync::Arc;

pub(super) struct Table {
    /// The columns that come from the records.
    names: Vec<String>,
    delimiter: u8,
    /// The first record's header, if it came from a table.
    header: Option<Arc<Header>>,
}

impl Table {
    /// Writes the header of a table for records like this one.
    pub fn start(out: &mut Vec<u8>, record: &Record, columns: &[&str], keep_delimiter: bool) -> Table {
        let header = source_row(record).map(|row| row.header.clone());
        let delimiter = header.as_ref().filter(|_| keep_delimiter).map_or(b',', |header| header.delimiter);
        let names = named_fields(record).iter().map(|&(name, _)| name.to_owned()).collect();
        let table = Table { names, delimiter, header };
        match table.header.as_ref().filter(|header| header.delimiter == delimiter) {
            Some(header) => out.extend_from_slice(&header.text),
            None => table.cells(out, table.names.iter().map(|name| Value::Text(name.into()))),
        }
        let taken = table.names.iter().map(String::as_str);
        table.end_row(out, columns.iter().map(|name| Value::Text(free_name(name, taken.clone()).into())));
        table
    }

    pub fn admit(&self, record: &Record) -> Result<(), Misfit> {
        if let (Some(header), Some(row)) = (&self.header, source_row(record)) {
            let same = Arc::ptr_eq(header, &row.header) || header.names == row.header.names;
            return if same { Ok(()) } else { Err(Misfit::Header) };
        }
        let fields = named_fields(record);
        match fields.iter().position(|(name, _)| !self.names.iter().any(|known| known == name)) {
            None => Ok(()),
            Some(1..) if matches!(record.details().context, Context::Line(_)) => Err(Misfit::Note),
            Some(place) => Err(Misfit::Field(fields[place].0.to_owned())),
        }
    }

    pub fn row<'a>(&self, out: &mut Vec<u8>, record: &Record, answers: impl Iterator<Item = &'a Value<'a>>) {
        match source_row(record).filter(|row| self.header.is_some() && row.header.delimiter == self.delimiter) {
            Some(row) => out.extend_from_slice(&row.text),
            None => {
                let mut fields = named_fields(record);
                if let (Context::Unreadable(_), Some(header)) = (&record.details().context, &self.header) {
                    fields[0].0 = &header.names[header.grid];
                }
                // Each field is taken once, since two may share a name.
                let cells = self.names.iter().map(|name| {
                    let place = fields.iter().position(|(other, _)| other == name);
                    place.map_or(Value::Empty, |place| fields.remove(place).1)
                });
                self.cells(out, cells);
            }
        }
        self.end_row(out, answers.cloned());
    }

    fn cells<'a>(&self, out: &mut Vec<u8>, mut values: impl Iterator<Item = Value<'a>>) {
        self.cell(out, &values.next().unwrap_or(Value::Empty));
        self.more_cells(out, values);
    }

    fn more_cells<'a>(&self, out: &mut Vec<u8>, values: impl Iterator<Item = Value<'a>>) {
        for value in values {
            out.push(self.delimiter);
            self.cell(out, &value);
        }
    }

    fn end_row<'a>(&self, out: &mut Vec<u8>, values: impl Iterator<Item = Value<'a>>) {
        self.more_cells(out, values);
        out.push(b'\n');
    }

    fn cell(&self, out: &mut Vec<u8>, value: &Value) {
        let text = match value {
            Value::Grid(grid) => return out.extend_from_slice(&grid.to_line()),
            // This text was no cell before, and a spreadsheet must not run it.
            Value::Loose(text) if is_formula(text) && text.parse::<f64>().is_err() => format!("'{text}").into(),
            _ => value.to_text(),
        };
        if text.contains(['"', '\n', '\r', char::from(self.delimiter)]) {
            out.extend_from_slice(format!("\"{}\"", text.replace('"', "\"\"")).as_bytes());
        } else {
            out.extend_from_slice(text.as_bytes());
        }
    }
}

/// Whether a spreadsheet would take the text for a formula.
pub(crate) fn is_formula(text: &str) -> bool {
    text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@'])
}

fn source_row(record: &Record) -> Option<&Row> {
    if let Context::Row(row) = &record.details().context { Some(row) } else { None }
}

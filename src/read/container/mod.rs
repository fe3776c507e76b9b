//! The container that the records are in: text, a table or JSON.
//!
//! `detect` tells them apart. `table` with `splitter` cuts rows, and `json` with `values` finds objects. For both,
//! `columns` goes by the fields' names, `records` makes a record of them, and `field` hands each grid to the grammar.

pub mod columns;
pub mod detect;
mod field;
mod json;
mod records;
mod splitter;
mod table;
mod values;

use crate::read::batch::Batch;
use crate::read::settings::Settings;
use crate::read::stretch::Stretch;
use crate::read::text::Text;
use json::Json;
use table::Table;

#[derive(Clone)]
pub enum Container {
    Text(Text),
    Table(Table),
    Json(Json),
}

impl Container {
    /// Takes up to `most` whole records that any thread can read, if their ends are quick to find.
    pub fn cut<'a>(&self, stretch: &mut Stretch<'a>, most: usize) -> Option<&'a [u8]> {
        match self {
            // Only the grammar can tell where a record of text ends.
            Container::Text(_) => None,
            Container::Table(table) => table.cut(stretch, most),
            Container::Json(json) => json.cut(stretch, most),
        }
    }

    /// Takes records until the batch is full, or more bytes are needed.
    pub fn read(&mut self, stretch: &mut Stretch, settings: &Settings, batch: &mut Batch, shortcuts: bool) {
        match self {
            Container::Text(text) => text.read(stretch, settings, batch, shortcuts),
            Container::Table(table) => table.read(stretch, settings, batch),
            Container::Json(json) => json.read(stretch, settings, batch),
        }
    }
}

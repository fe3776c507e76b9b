//! The records in a JSON value: the value itself, or else those further down in it, in order.

use super::columns::Columns;
use super::field::FieldReader;
use super::records::{Named, Records};
use super::splitter::FIELD_LIMIT;
use crate::read::batch::Batch;
use crate::read::error::Cause;
use crate::read::lex::DEPTH_LIMIT;
use crate::read::settings::Settings;
use crate::read::stretch::line_ends;
use crate::record::{Context, Layout, Members, Object, Record};
use nom::Offset;
use serde_json::value::RawValue;
use std::borrow::Cow;

/// A value's text, and where it stands.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    json: &'a str,
    line: u64,
    depth: usize,
}

pub struct Finder<'a> {
    pub records: &'a mut Records,
    pub settings: &'a Settings,
    pub batch: &'a mut Batch,
}

impl<'a> Value<'a> {
    pub fn new(json: &'a str, line: u64) -> Value<'a> {
        Value { json, line, depth: 0 }
    }

    /// Values inside this one, given as slices of its text, in order.
    fn parts(self, parts: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = Value<'a>> {
        let (mut line, mut counted) = (self.line, 0);
        parts.into_iter().map(move |json| {
            line += line_ends(&self.json.as_bytes()[counted..self.json.offset(json)]);
            counted = self.json.offset(json);
            Value { json, line, depth: self.depth + 1 }
        })
    }
}

impl Finder<'_> {
    /// Takes an object at the top.
    #[inline]
    pub fn object(&mut self, value: Value, members: &Members) {
        if let Err(cause) = self.members(value, members) {
            self.damaged_object(value, members, cause);
        }
    }

    /// Takes a string or a list at the top.
    pub fn string_or_list(&mut self, value: Value) -> Result<(), Cause> {
        match self.reader().grid(&grid_text(value.json)) {
            Ok(record) => self.grid(value, record),
            Err(_) if value.json.starts_with('[') && self.search(value) => {}
            Err(cause) => return Err(cause),
        }
        Ok(())
    }

    /// Takes an object as a record, or else the records further down in it.
    #[inline]
    fn members(&mut self, value: Value, members: &Members) -> Result<(), Cause> {
        if members.len() > FIELD_LIMIT && members.0.iter().any(|member| member.1.len() < 16) {
            return Err(Cause::TooWide);
        }
        let values = members.0.iter().map(|member| member.1);
        let columns = match self.records.columns(members, self.settings) {
            Ok(columns) => columns,
            // The user has named a field, and only objects can have it.
            Err(cause) => {
                return self.search_each(value, values.filter(|json| json.contains('{'))).then_some(()).ok_or(cause);
            }
        };
        let cause = match self.records.read(members, &columns, self.settings) {
            Ok(mut record) => {
                record.line = value.line;
                if !self.settings.drops_context {
                    record.details_mut().context = Context::Object(Object::new(value.json, members));
                }
                self.batch.push(Ok(record));
                return Ok(());
            }
            Err(cause) => cause,
        };
        let found = match columns.grid() {
            None => self.search_each(value, values),
            Some(place) => has_many(members.0[place].1, &cause) && self.many(value, members, place, &columns)?,
        };
        found.then_some(()).ok_or(cause)
    }

    /// Takes the many puzzles of one member, each with its solution from another. Says whether there was one.
    fn many(&mut self, value: Value, members: &Members, place: usize, columns: &Columns) -> Result<bool, Cause> {
        let solutions = columns.solution.taken.filter(|&other| other != place && self.settings.with_solutions);
        let mut records_of = |place: usize| {
            let mut batch = Batch::new(0, true);
            let mut finder = Finder { records: self.records, settings: self.settings, batch: &mut batch };
            finder.search_each(value, [members.0[place].1]);
            batch
        };
        let mut puzzles = records_of(place);
        if let Some(solutions) = solutions.map(records_of) {
            if !(puzzles.complaints.is_empty() && solutions.complaints.is_empty() && puzzles.len() == solutions.len()) {
                return Err(bad_json("the puzzles and the solutions of this object do not pair up"));
            }
            for (record, solution) in puzzles.records.iter_mut().zip(solutions.records) {
                record.details_mut().solution = Some(solution.puzzle);
            }
        }
        let found = puzzles.len() > 0;
        puzzles.into_items().for_each(|item| self.batch.push(item));
        Ok(found)
    }

    /// Takes the records in these parts of a value, and says whether there was one.
    fn search_each<'a>(&mut self, value: Value<'a>, parts: impl IntoIterator<Item = &'a str>) -> bool {
        value.parts(parts).filter(|&part| self.search(part)).count() > 0
    }

    /// Takes the records in a value, sound or damaged, and says whether there was one.
    fn search(&mut self, value: Value) -> bool {
        if value.json.len() < 16 || self.batch.is_final() {
            return false;
        } else if value.depth > DEPTH_LIMIT {
            self.batch.fail(Cause::TooDeep.at(value.line));
            return true;
        } else if let Ok(members) = serde_json::from_str(value.json) {
            match self.members(value, &members) {
                Ok(()) => {}
                Err(Cause::NoColumn(_)) => return false,
                Err(cause) => self.damaged_object(value, &members, cause),
            }
            return true;
        }
        let elements: Vec<&RawValue> = serde_json::from_str(value.json).unwrap_or_default();
        match self.grid_or_pair(value.json) {
            Some(Ok(record)) => self.grid(value, record),
            _ if self.search_each(value, elements.iter().map(|element| element.get())) => {}
            Some(Err(cause)) => self.batch.damage(cause.at(value.line), value.json.as_bytes(), Context::None),
            None => return false,
        }
        true
    }

    /// The record of a string or a list, if it is meant as a grid, or as a puzzle and its solution.
    fn grid_or_pair(&self, json: &str) -> Option<Result<Record, Cause>> {
        let text = Some(json).filter(|json| !json.contains('{')).map(grid_text)?;
        let read = self.reader().unnamed_grid(&text)?;
        // In one more pair of brackets, the grammar finds a pair.
        let pair =
            || self.reader().grids(&[b"[", &text[..], b"]"].concat()).ok().filter(|found| found.len() == 1)?.pop();
        Some(read.or_else(|cause| if cause == Cause::SeveralGrids { pair().ok_or(cause) } else { Err(cause) }))
    }

    /// Takes the record of a string or a list.
    fn grid(&mut self, value: Value, mut record: Record) {
        self.records.settled.settle(record.puzzle.rules().side(), record.symbols);
        record.line = value.line;
        if value.json.starts_with('[') {
            record.layout = Layout::Block;
            record.details.iter_mut().for_each(|details| details.context = Context::None);
        }
        self.batch.push(Ok(record));
    }

    fn damaged_object(&mut self, Value { json, line, .. }: Value, members: &Members, cause: Cause) {
        self.batch.damage(cause.at(line), json.as_bytes(), Context::Object(Object::new(json, members)));
    }

    fn reader(&self) -> FieldReader<'_> {
        FieldReader { settings: self.settings, settled: &self.records.settled, own: None }
    }
}

pub fn bad_json(words: &str) -> Cause {
    Cause::Damaged(format!("bad JSON: {words}"))
}

/// Whether a field that is not one grid may hold records.
fn has_many(json: &str, cause: &Cause) -> bool {
    let is_of_records = json.contains('{')
        || *cause.innermost() == Cause::SeveralGrids
        || json.len() > 1000
        || json.split(',').filter(|part| part.len() > 64).count() > 1;
    json.starts_with(['[', '{']) && is_of_records
}

impl Named for Members<'_> {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn name(&self, place: usize) -> &str {
        &self.0[place].0
    }

    #[inline]
    fn text(&self, place: usize) -> Cow<'_, [u8]> {
        grid_text(self.0[place].1)
    }
}

/// A value as the grammar should see it: a string's contents, or anything else on one line.
#[inline]
pub fn grid_text(json: &str) -> Cow<'_, [u8]> {
    match json.as_bytes() {
        b"null" => Cow::default(),
        [b'"', inner @ .., b'"'] if memchr::memchr(b'\\', inner).is_none() => inner.into(),
        [b'"', ..] => {
            serde_json::from_str(json).map_or(json.as_bytes().into(), |text: String| text.into_bytes().into())
        }
        _ => json.replace(['\n', '\r'], " ").into_bytes().into(),
    }
}

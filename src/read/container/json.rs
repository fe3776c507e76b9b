//! JSON: objects one after another, or an array of them. An array may also hold grids themselves.

use super::columns::{Named, Records};
use super::field;
use super::table::FIELD_LIMIT;
use crate::read::batch::Batch;
use crate::read::decode::without_marks;
use crate::read::error::{Cause, Quoted, ReadError};
use crate::read::lex::DEPTH_LIMIT;
use crate::read::lex::words::comment_start;
use crate::read::settings::Settings;
use crate::read::stretch::{More, Stretch, line_ends};
use crate::record::{Context, Layout, Members, Object, Record, decode};
use nom::Offset;
use serde_json::value::RawValue;
use std::borrow::Cow;

#[derive(Clone, Default)]
pub struct Json {
    /// The line where the array of records opened, until it closes.
    array: Option<u64>,
    /// An object has ended on this line, so no array of records starts here.
    object_line: u64,
    records: Records,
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

impl Json {
    /// Up to `most` lines of whole objects, which any thread can read.
    pub fn cut<'a>(&self, stretch: &mut Stretch<'a>, most: usize) -> Option<&'a [u8]> {
        let is_object =
            |line: &[u8], after: &[u8]| line.starts_with(b"{") && line.ends_with(b"}") && after.starts_with(b"{");
        (self.records.has_first && self.array.is_none()).then(|| stretch.take_lines(most, is_object))?
    }

    /// Takes values until the batch is full, or more bytes are needed.
    pub fn read(&mut self, stretch: &mut Stretch, settings: &Settings, batch: &mut Batch) {
        let all = stretch.bytes;
        let valid =
            str::from_utf8(all).or_else(|error| str::from_utf8(&all[..error.valid_up_to()])).unwrap_or_default();
        while self.skip_between(stretch) && batch.room() > 0 {
            let (line, rest) = (stretch.line, valid.get(all.len() - stretch.bytes.len()..).unwrap_or_default());
            let mut objects = serde_json::Deserializer::from_str(rest).into_iter::<Members>();
            if let Some(Ok(members)) = rest.starts_with('{').then(|| objects.next()).flatten() {
                stretch.take(objects.byte_offset());
                self.object(&rest[..objects.byte_offset()], &members, line, settings, batch);
            } else {
                match value_end(stretch.bytes) {
                    Err(end) => return batch.fail(Cause::TooDeep.at(line + line_ends(&stretch.bytes[..end]))),
                    Ok(None) if stretch.more != More::Nothing => return,
                    Ok(end) => {
                        self.array = self.array.filter(|_| end.is_some());
                        self.value(stretch.take(end.unwrap_or(stretch.bytes.len())), line, settings, batch);
                    }
                }
            }
            self.object_line = if self.array.is_none() { stretch.line } else { 0 };
        }
        if let Some(line) = self.array.take_if(|_| stretch.bytes.is_empty() && stretch.more == More::Nothing) {
            batch.fail(Cause::Json("the array that opens here is never closed".into()).at(line));
        }
    }

    /// Takes what stands between values, and says whether a value starts.
    #[inline]
    fn skip_between(&mut self, stretch: &mut Stretch) -> bool {
        loop {
            match *stretch.bytes {
                [] => return false,
                [0xef] | [0xef, 0xbb] if stretch.more != More::Nothing => return false,
                [0xef, 0xbb, 0xbf, ..] => stretch.skip(3, 0),
                [b'\r', b'\n', ..] => stretch.skip(2, 1),
                [b'\r' | b'\n', ..] => stretch.skip(1, 1),
                [b' ' | b'\t' | b',' | 0x1a, ..] => stretch.skip(1, 0),
                [b'[', ..] if self.array.is_none() && self.object_line != stretch.line => {
                    self.array = Some(stretch.line);
                    stretch.skip(1, 0);
                }
                [b']', ..] if self.array.take().is_some() => stretch.skip(1, 0),
                _ => return true,
            }
        }
    }

    /// Takes a value that is no sound object in UTF-8.
    fn value(&mut self, bytes: &[u8], line: u64, settings: &Settings, batch: &mut Batch) {
        let bytes = without_marks(bytes.trim_ascii());
        // A bad byte spoils no other character.
        let text: String = bytes
            .utf8_chunks()
            .flat_map(|chunk| [chunk.valid().into(), decode(chunk.invalid())])
            .collect::<Vec<Cow<str>>>()
            .concat();
        let error = match text.as_bytes() {
            b"```" => return,
            _ if comment_start(bytes) == 0 => return,
            [b'{', ..] => match serde_json::from_str(&text) {
                Ok(members) => return self.object(&text, &members, line, settings, batch),
                Err(error) => syntax_error(&text, &error, line),
            },
            [b'"' | b'[', ..] => match field::grid(&grid_text(&text), settings, &self.records.settled, None) {
                Ok(record) => return self.grid(record, &text, line, batch),
                Err(_) if text.starts_with('[') && self.search(&text, line, 0, settings, batch) => return,
                Err(cause) => cause.at(line),
            },
            _ => Cause::Json("expected an object".into()).at(line),
        };
        batch.damage(error, bytes, Context::None);
    }

    /// Takes the record of a string or a list.
    fn grid(&mut self, record: Record, json: &str, line: u64, batch: &mut Batch) {
        self.records.settled.settle(record.puzzle.rules().side(), record.symbols);
        let mut record = Record { line, ..record };
        if json.starts_with('[') {
            record.layout = Layout::Block;
            record.details.iter_mut().for_each(|details| details.context = Context::None);
        }
        batch.push(Ok(record));
    }

    fn object(&mut self, text: &str, members: &Members, line: u64, settings: &Settings, batch: &mut Batch) {
        if let Err(cause) = self.members(text, members, line, 0, settings, batch) {
            batch.damage(cause.at(line), text.as_bytes(), Context::Object(Object::new(text, members)));
        }
    }

    /// Takes an object as a record, or else the records further down in it.
    #[inline]
    fn members(
        &mut self,
        text: &str,
        members: &Members,
        line: u64,
        depth: usize,
        settings: &Settings,
        batch: &mut Batch,
    ) -> Result<(), Cause> {
        if members.0.len() > FIELD_LIMIT && members.0.iter().any(|member| member.1.len() < 16) {
            return Err(Cause::TooWide);
        }
        let columns = self.records.columns(members, settings);
        let cause = match columns
            .as_ref()
            .map_err(Cause::clone)
            .and_then(|columns| self.records.read(members, columns, settings))
        {
            Ok(mut record) => {
                record.line = line;
                if !settings.drops_context {
                    record.details_mut().context = Context::Object(Object::new(text, members));
                }
                batch.push(Ok(record));
                return Ok(());
            }
            Err(cause) => cause,
        };
        // Where the user has named a field, only objects can have it.
        let values = members.0.iter().map(|member| member.1).filter(|value| columns.is_ok() || value.contains('{'));
        let found = match columns.as_ref().ok().and_then(|columns| Some((columns.grid()?, columns.solution))) {
            None => self.search_each(text, values, line, depth, settings, batch),
            // Many puzzles in one field pair with as many solutions in another.
            Some((grid, solution)) if has_many(members.0[grid].1, &cause) => {
                let mut found = [grid, solution.unwrap_or(grid)].map(|_| Batch::new(0, true));
                let wanted = [Some(grid), solution.filter(|&solution| solution != grid && settings.with_solutions)];
                for (place, found) in wanted.into_iter().zip(&mut found) {
                    self.search_each(
                        text,
                        place.map(|place| members.0[place].1).into_iter(),
                        line,
                        depth,
                        settings,
                        found,
                    );
                }
                let [mut puzzles, solutions] = found;
                let is_paired =
                    puzzles.faults.is_empty() && solutions.faults.is_empty() && puzzles.len() == solutions.len();
                if wanted[1].is_some() && !is_paired {
                    return Err(Cause::Json("the puzzles and the solutions of this object do not pair up".into()));
                }
                puzzles
                    .records
                    .iter_mut()
                    .zip(solutions.records)
                    .for_each(|(record, solution)| record.details_mut().solution = Some(solution.puzzle));
                puzzles.into_items().map(|item| batch.push(item)).count() > 0
            }
            Some(_) => false,
        };
        if found { Ok(()) } else { Err(cause) }
    }

    /// Takes the records in these values, which are slices of the text, and says whether there was one.
    fn search_each<'a>(
        &mut self,
        text: &str,
        values: impl Iterator<Item = &'a str>,
        mut line: u64,
        depth: usize,
        settings: &Settings,
        batch: &mut Batch,
    ) -> bool {
        let (mut counted, mut found) = (0, false);
        for value in values {
            line += line_ends(&text.as_bytes()[counted..text.offset(value)]);
            counted = text.offset(value);
            found |= self.search(value, line, depth + 1, settings, batch);
        }
        found
    }

    fn search(&mut self, json: &str, line: u64, depth: usize, settings: &Settings, batch: &mut Batch) -> bool {
        if json.len() < 16 || batch.is_final() {
            return false;
        } else if depth > DEPTH_LIMIT {
            batch.fail(Cause::TooDeep.at(line));
            return true;
        } else if let Ok(members) = serde_json::from_str::<Members>(json) {
            let Err(cause) = self.members(json, &members, line, depth, settings, batch) else { return true };
            let is_damage = !matches!(cause, Cause::NoColumn(_));
            is_damage
                .then(|| batch.damage(cause.at(line), json.as_bytes(), Context::Object(Object::new(json, &members))));
            return is_damage;
        }
        let (text, settled) = (grid_text(json), self.records.settled.clone());
        let elements: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
        let read = field::unnamed_grid(&text, settings, &settled, None).filter(|_| !json.contains('{'));
        // The grammar finds the pairs in a short list.
        let pair = || {
            field::grids(&[b"[", &text[..], b"]"].concat(), settings, &settled, None)
                .ok()
                .filter(|found| found.len() == 1)?
                .pop()
        };
        match read.map(|read| read.or_else(|cause| (cause == Cause::SeveralGrids).then(pair).flatten().ok_or(cause))) {
            Some(Ok(record)) => self.grid(record, json, line, batch),
            _ if self.search_each(json, elements.iter().map(|element| element.get()), line, depth, settings, batch) => {
            }
            Some(Err(cause)) => batch.damage(cause.at(line), json.as_bytes(), Context::None),
            None => return false,
        }
        true
    }
}

/// Whether a field that is not one grid may hold records.
fn has_many(json: &str, cause: &Cause) -> bool {
    let is_of_records = json.contains('{')
        || *cause.innermost() == Cause::SeveralGrids
        || json.len() > 1000
        || json.split(',').filter(|part| part.len() > 64).count() > 1;
    json.starts_with(['[', '{']) && is_of_records
}

fn syntax_error(text: &str, error: &serde_json::Error, line: u64) -> ReadError {
    let words = error.to_string();
    let words = words.rsplit_once(" at line ").map_or(&words[..], |(words, _)| words);
    let spot =
        text.lines().nth(error.line().saturating_sub(1)).and_then(|line| line.get(error.column().checked_sub(1)?..));
    let near = spot.map(|spot| format!(" at {}", Quoted::from(spot))).unwrap_or_default();
    let words = if error.is_eof() { "the object is cut short".to_owned() } else { format!("{words}{near}") };
    Cause::Json(words).at(line + error.line().saturating_sub(1) as u64)
}

/// Where a value ends by its brackets and quotes, though it may be damaged. The error is where it gets too deep.
pub fn value_end(bytes: &[u8]) -> Result<Option<usize>, usize> {
    if !matches!(bytes.first(), Some(b'{' | b'[' | b'"')) {
        // It may be a comment, so it runs to the end of its line.
        return Ok(memchr::memchr2(b'\n', b'\r', bytes));
    }
    let (mut open, mut in_string, mut is_escaped, mut last) = (Vec::new(), false, false, 0);
    for (at, &byte) in bytes.iter().enumerate() {
        let takes_value = || last == b':' || (open.last() == Some(&b'[') && last != b'}');
        match byte {
            b'\n' | b'\r' if in_string => return Ok(Some(at)),
            _ if in_string => (in_string, is_escaped) = (is_escaped || byte != b'"', !is_escaped && byte == b'\\'),
            // A record that was cut short must not swallow the next one.
            b'{' if at > 0 && matches!(bytes[at - 1], b'\n' | b'\r') && !takes_value() => return Ok(Some(at)),
            b'"' => in_string = true,
            b'[' | b'{' if open.len() == DEPTH_LIMIT => return Err(at),
            b'[' | b'{' => open.push(byte),
            b']' | b'}' => drop(open.pop()),
            _ => {}
        }
        if open.is_empty() && !in_string {
            return Ok(Some(at + 1));
        }
        last = if byte.is_ascii_whitespace() { last } else { byte };
    }
    Ok(None)
}

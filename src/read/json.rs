//! JSON: objects one after another, or an array of them. An array may also hold grids themselves.

use super::encoding::without_marks;
use super::error::{Cause, Quoted, ReadError};
use super::field::{self, Columns};
use super::input::Input;
use super::{DEPTH_LIMIT, Damage, FIELD_LIMIT, Settings, Step, grammar};
use crate::record::{Context, Layout, Object, Record, decode};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

#[derive(Default)]
pub(super) struct Json {
    /// The line where the array of records opened, until it closes.
    array: Option<u64>,
    /// The value that is being cut out.
    value: Option<Cutter>,
}

impl Json {
    /// Takes one value, or what there is of it.
    pub fn step(&mut self, input: &mut Input, settings: &Settings) -> Step {
        let Some(cutter) = &mut self.value else { return self.between_values(input) };
        let (length, end) = cutter.scan(input.rest());
        let lines = count_lines(&input.rest()[..length]);
        input.skip(length, lines);
        match end {
            Some(End::TooDeep) => return Step::Fatal(Cause::TooDeep.at(input.line_number())),
            None if !input.has_ended() => return Step::Starved,
            None => self.array = None,
            Some(End::Value) => {}
        }
        self.value = None;
        let (text, line) = (input.record().trim_ascii(), input.record_line());
        if text == b"```" || grammar::before_comment(&decode(&text[..text.len().min(2)])).is_empty() {
            return Step::Nothing;
        }
        let mut context = Context::None;
        match read(&decode(text), line, settings, &mut context) {
            Ok(mut record) => {
                record.line = line;
                if context != Context::None {
                    record.details_mut().context = context;
                }
                Step::Record(record)
            }
            Err(error) => Step::Damage(Damage { error, text: text.to_vec(), context }),
        }
    }

    fn between_values(&mut self, input: &mut Input) -> Step {
        let (line, ended) = (input.line_number(), input.has_ended());
        let rest = input.rest();
        let (length, lines) = match rest.first() {
            None if ended => {
                let unclosed = Cause::Json("the array that opens here is never closed".into());
                return self.array.take().map_or(Step::End, |line| Step::Fatal(unclosed.at(line)));
            }
            Some(0xef) if rest.len() < 3 && !ended => return Step::Starved,
            None => return Step::Starved,
            Some(b'\n' | b'\r') => (1, 1),
            Some(b' ' | b'\t' | b',' | 0x1a) => (1, 0),
            Some(0xef) if without_marks(&rest[..rest.len().min(3)]).is_empty() => (3, 0),
            Some(b'[') if self.array.is_none() => {
                self.array = Some(line);
                (1, 0)
            }
            Some(b']') if self.array.take().is_some() => (1, 0),
            Some(_) => {
                self.value = Some(Cutter::default());
                (0, 0)
            }
        };
        input.skip(length, lines);
        input.start_record();
        Step::Nothing
    }
}

fn count_lines(bytes: &[u8]) -> u64 {
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    ends.filter(|&at| bytes[at] == b'\r' || at == 0 || bytes[at - 1] != b'\r').count() as u64
}

pub(super) enum End {
    Value,
    TooDeep,
}

/// Finds where a value ends, by its brackets and quotes. Whether it is good JSON is for the parser to say.
#[derive(Default)]
pub(super) struct Cutter {
    /// The brackets that are open.
    open: Vec<u8>,
    in_string: bool,
    escaped: bool,
    /// The last byte outside strings, and the last of those that was no space.
    previous: u8,
    significant: u8,
}

impl Cutter {
    /// Takes more of the value. Gives how many bytes belong to it, and whether it has ended.
    pub fn scan(&mut self, bytes: &[u8]) -> (usize, Option<End>) {
        for (at, &byte) in bytes.iter().enumerate() {
            if self.in_string && !self.escaped && byte > b'"' && byte != b'\\' {
                continue;
            }
            let is_line_end = matches!(byte, b'\n' | b'\r');
            // What is no string, list or object runs to the end of its line: it may be a comment.
            if self.open.is_empty() && !self.in_string && self.significant != 0 {
                if is_line_end {
                    return (at, Some(End::Value));
                }
                continue;
            }
            if self.in_string && !is_line_end {
                self.in_string = self.escaped || byte != b'"';
                self.escaped = !self.escaped && byte == b'\\';
                if !self.in_string && self.open.is_empty() {
                    return (at + 1, Some(End::Value));
                }
                continue;
            }
            // A record that was cut short must not swallow the next one.
            let takes_value = self.significant == b':' || self.open.last() == Some(&b'[');
            let starts_next = byte == b'{' && matches!(self.previous, b'\n' | b'\r') && !takes_value;
            if self.in_string || starts_next {
                return (at, Some(End::Value));
            }
            match byte {
                b'"' => self.in_string = true,
                b'[' | b'{' if self.open.len() == DEPTH_LIMIT => return (at, Some(End::TooDeep)),
                b'[' | b'{' => self.open.push(byte),
                b']' | b'}' if self.open.pop().is_some() && self.open.is_empty() => return (at + 1, Some(End::Value)),
                _ => {}
            }
            self.previous = byte;
            self.significant = if byte.is_ascii_whitespace() { self.significant } else { byte };
        }
        (bytes.len(), None)
    }
}

/// Reads one value. `context` gets the object, if it is one, even when its grid is damaged.
fn read(text: &str, line: u64, settings: &Settings, context: &mut Context) -> Result<Record, ReadError> {
    if !text.starts_with('{') {
        return element(text).map_err(|cause| cause.at(line));
    }
    let mut parser = serde_json::Deserializer::from_str(text);
    let members = parser.deserialize_map(Members).and_then(|members| parser.end().map(|()| members));
    let members = members.map_err(|error| {
        let words = error.to_string();
        let words = words.rsplit_once(" at line ").map_or(&words[..], |(words, _)| words);
        let spot = text
            .lines()
            .nth(error.line().saturating_sub(1))
            .and_then(|line| line.get(error.column().checked_sub(1)?..));
        let near = spot.map(|spot| format!(" at {}", Quoted::from(spot))).unwrap_or_default();
        let words = if error.is_eof() { "the object is cut short".to_owned() } else { format!("{words}{near}") };
        Cause::Json(words).at(line + error.line().saturating_sub(1) as u64)
    })?;
    let columns = Columns::find(members.iter().map(|(key, _)| &key[..]), settings);
    let field = |place: usize| (&members[place].0[..], grid_text(&members[place].1));
    let record = columns.and_then(|columns| columns.read(settings, field));
    *context = Context::Object(Object { text: on_one_line(text), members });
    record.map_err(|cause| cause.at(line))
}

/// An element of the array that is itself a grid: a string, or a list.
pub(super) fn element(json: &str) -> Result<Record, Cause> {
    if !json.starts_with(['"', '[']) {
        return Err(Cause::Json("expected an object".into()));
    }
    let record = field::grid(grid_text(json).as_bytes())?;
    Ok(if json.starts_with('[') { Record { layout: Layout::Block, ..record } } else { record })
}

/// A value as the grammar should see it: a string's contents, or a list on one line.
fn grid_text(json: &str) -> String {
    let text = serde_json::from_str::<Option<String>>(json).map_or(json.to_owned(), Option::unwrap_or_default);
    if json.starts_with('"') { text } else { text.replace(['\n', '\r'], " ") }
}

/// JSON has no line end inside a string, so its lines can be joined without a look at them.
fn on_one_line(json: &str) -> String {
    if memchr::memchr2(b'\n', b'\r', json.as_bytes()).is_none() {
        return json.to_owned();
    }
    json.split(['\n', '\r']).map(|line| line.trim_matches([' ', '\t'])).collect()
}

/// Collects an object's members in order, each value as it was written.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, String)>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            if members.len() == FIELD_LIMIT {
                return Err(serde::de::Error::custom(Cause::TooWide));
            }
            members.push((key, on_one_line(value.get())));
        }
        Ok(members)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_value(text: &str) -> &str {
        &text[..Cutter::default().scan(text.as_bytes()).0]
    }

    #[test]
    fn brackets_and_quotes_inside_a_string_do_not_end_a_value() {
        assert_eq!(first_value(r#"{"a": "}\"\\", "b": [{}]} {"#), r#"{"a": "}\"\\", "b": [{}]}"#);
    }

    #[test]
    fn an_object_that_was_cut_short_ends_before_the_next_line() {
        assert_eq!(first_value("{\"a\": \"12\n{\"a\": 1}"), "{\"a\": \"12");
        assert_eq!(first_value("{\"a\": 1,\n{\"a\": 1}"), "{\"a\": 1,\n");
    }

    #[test]
    fn joining_the_lines_of_json_leaves_its_strings_alone() {
        assert_eq!(on_one_line("{\r\n  \"a\": \" b \",\n  \"c\": 1.50\n}"), "{\"a\": \" b \",\"c\": 1.50}");
    }
}

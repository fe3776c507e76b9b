//! JSON, cut into its values: objects one after another, or the elements of an array.

use super::records::Records;
use super::values::{Finder, Value, bad_json};
use crate::read::batch::Batch;
use crate::read::decode::without_marks;
use crate::read::error::{Cause, ReadError, quoted};
use crate::read::lex::DEPTH_LIMIT;
use crate::read::lex::words::comment_start;
use crate::read::settings::Settings;
use crate::read::stretch::{More, Stretch, line_ends};
use crate::record::{Context, Members, decode};

#[derive(Clone, Default)]
pub struct Json {
    /// The line where the array of records opened, until it closes.
    array: Option<u64>,
    /// An object has ended on this line, so no array of records starts here.
    object_line: u64,
    records: Records,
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
            let mut finder = Finder { records: &mut self.records, settings, batch };
            let mut objects = serde_json::Deserializer::from_str(rest).into_iter::<Members>();
            if let Some(Ok(members)) = rest.starts_with('{').then(|| objects.next()).flatten() {
                stretch.take(objects.byte_offset());
                finder.object(Value::new(&rest[..objects.byte_offset()], line), &members);
            } else {
                match value_end(stretch.bytes) {
                    Err(end) => return batch.fail(Cause::TooDeep.at(line + line_ends(&stretch.bytes[..end]))),
                    Ok(None) if stretch.more != More::Nothing => return,
                    Ok(end) => {
                        self.array = self.array.filter(|_| end.is_some());
                        other_value(stretch.take(end.unwrap_or(stretch.bytes.len())), line, finder);
                    }
                }
            }
            self.object_line = if self.array.is_none() { stretch.line } else { 0 };
        }
        if let Some(line) = self.array.take_if(|_| stretch.bytes.is_empty() && stretch.more == More::Nothing) {
            batch.fail(bad_json("the array that opens here is never closed").at(line));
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
}

/// Takes a value that is no sound object in UTF-8.
fn other_value(bytes: &[u8], line: u64, mut finder: Finder) {
    let bytes = without_marks(bytes.trim_ascii());
    // A bad byte spoils no other character.
    let text: String = bytes.utf8_chunks().flat_map(|chunk| [chunk.valid().into(), decode(chunk.invalid())]).collect();
    let value = Value::new(&text, line);
    let taken = match text.as_bytes() {
        b"```" => Ok(()),
        _ if comment_start(bytes) == 0 => Ok(()),
        [b'{', ..] => match serde_json::from_str(&text) {
            Ok(members) => return finder.object(value, &members),
            Err(error) => Err(syntax_error(&text, &error, line)),
        },
        [b'"' | b'[', ..] => finder.string_or_list(value).map_err(|cause| cause.at(line)),
        _ => Err(bad_json("expected an object").at(line)),
    };
    if let Err(error) = taken {
        finder.batch.damage(error, bytes, Context::None);
    }
}

fn syntax_error(text: &str, error: &serde_json::Error, line: u64) -> ReadError {
    let words = error.to_string();
    let words = words.rsplit_once(" at line ").map_or(&words[..], |(words, _)| words);
    let spot =
        text.lines().nth(error.line().saturating_sub(1)).and_then(|line| line.get(error.column().checked_sub(1)?..));
    let near = spot.map(|spot| format!(" at {}", quoted(spot))).unwrap_or_default();
    let words = if error.is_eof() { "the object is cut short".to_owned() } else { format!("{words}{near}") };
    bad_json(&words).at(line + error.line().saturating_sub(1) as u64)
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

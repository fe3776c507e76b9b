//! The bytes of one file. This is the only place that knows of pauses in the input.
//!
//! A parser runs on the bytes that have arrived. If it asks for more than those, whatever it found is thrown away, and
//! it runs again when there are more. So its result never depends on how the bytes arrive.

use super::error::{ReadError, ReadErrorKind};
use super::input::Input;
use super::settings::Settings;
use encoding_rs_io::DecodeReaderBytesBuilder;
use infer::MatcherType;
use std::cell::Cell;
use std::io::{ErrorKind, Read};

/// The most bytes that one record may have.
const RECORD_LIMIT: usize = 16 << 20;
/// A record that has grown this long is parsed again only when it has doubled, so that the time stays linear.
const LONG_RECORD: usize = 1 << 20;

pub struct Source<'a> {
    bytes: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    /// The part of the buffer that is yet to be parsed.
    start: usize,
    end: usize,
    line: u64,
    has_ended: bool,
    /// How many bytes have been parsed.
    pub taken: u64,
}

impl<'a> Source<'a> {
    pub fn new(bytes: Box<dyn Read + Send + 'a>) -> Source<'a> {
        let bytes = Box::new(decoded(bytes));
        Source { bytes, buffer: vec![0; 16 << 10], start: 0, end: 0, line: 1, has_ended: false, taken: 0 }
    }

    /// Runs a parser, unless it needs bytes that have not arrived.
    pub fn parse<T>(&mut self, settings: &Settings, parser: impl FnOnce(Input) -> (Input, T)) -> Option<T> {
        let ran_out = Cell::new(false);
        let bytes = &self.buffer[self.start..self.end];
        let (rest, found) = parser(Input::new(bytes, self.line, settings, (!self.has_ended).then_some(&ran_out)));
        if ran_out.get() {
            return None;
        }
        let length = bytes.len() - rest.bytes.len();
        (self.start, self.line, self.taken) = (self.start + length, rest.line, self.taken + length as u64);
        Some(found)
    }

    /// Waits for more bytes, or for the end.
    pub fn wait(&mut self) -> Result<(), ReadError> {
        let held = self.end - self.start;
        if held >= RECORD_LIMIT {
            let cause = "this record is longer than the limit of 16 MiB";
            return Err(ReadError::new(ReadErrorKind::Limit, cause).on_line(self.line));
        }
        let ended_in_return = held == 0 && self.buffer[..self.end].ends_with(b"\r");
        // A short input touches little memory, and a long one is read in large pieces.
        let is_busy = self.end == self.buffer.len() && self.end < 256 << 10;
        self.buffer.copy_within(self.start..self.end, 0);
        let size = if is_busy { 4 * self.buffer.len() } else { self.buffer.len() };
        self.buffer.resize(size.max(2 * held).min(RECORD_LIMIT), 0);
        (self.start, self.end) = (0, held);
        let wanted = if held < LONG_RECORD { held + 1 } else { RECORD_LIMIT.min(2 * held) };
        while self.end < wanted && !self.has_ended {
            match self.bytes.read(&mut self.buffer[self.end..]) {
                Ok(count) => (self.end, self.has_ended) = (self.end + count, count == 0),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        // The two bytes of one line end may arrive apart.
        self.start = usize::from(ended_in_return && self.buffer[..self.end].starts_with(b"\n"));
        Ok(())
    }
}

/// UTF-16 with a byte-order mark becomes UTF-8. Any other bytes stay as they are.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes)
}

/// The error for a file that is no text, going by its first bytes. No record is shorter than those.
pub fn not_text(input: Input) -> Option<ReadError> {
    const TYPE_IT: &str = "type the grid into a text file";
    const SAVE_IT: &str = "save it as plain text or CSV";
    let start = input.bytes.get(..16).unwrap_or_else(|| input.all());
    let is_binary = start.iter().any(|byte| matches!(byte, 0..=8 | 0x1f));
    let (what, remedy) = match infer::get(start).map(|kind| (kind.matcher_type(), kind.extension())) {
        Some((_, "rtf")) => ("an RTF document".into(), "save it as plain text"),
        Some((_, "pdf")) => ("a PDF document".into(), TYPE_IT),
        _ if !is_binary => return None,
        Some((_, "zip")) => ("a zip file, such as a Word or Excel document".into(), SAVE_IT),
        Some((_, "msi")) | Some((MatcherType::Doc, _)) => ("a Word or Excel document".into(), SAVE_IT),
        Some((MatcherType::Image, name)) => (format!("a {} image", name.to_uppercase()), TYPE_IT),
        Some((MatcherType::Archive, name)) => (format!("a .{name} file"), "unpack it first"),
        _ if start.starts_with(b"PAR1") => ("a Parquet table".into(), "export it as CSV"),
        _ => ("a binary file".into(), "save it as text in UTF-8"),
    };
    let error = ReadError::new(ReadErrorKind::NotText, format!("this is {what}, not plain text; {remedy}"));
    Some(if start.starts_with(b"{") { error.on_line(1) } else { error })
}

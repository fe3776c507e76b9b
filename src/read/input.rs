//! A buffer that hands out lines, keeps the current record whole, and reads only when told to.
//!
//! Reading may block, so the caller decides when: it first hands on the records that it has.

use super::encoding::Source;
use super::error::{Cause, ReadError};
use std::io::ErrorKind;
use std::ops::Range;

const RECORD_LIMIT: usize = 16 << 20;
/// The buffer starts small, since most runs read one grid, and grows to this while reads fill it.
const FULL_SIZE: usize = 64 << 10;

#[derive(Clone, Copy)]
pub(super) struct Position {
    offset: usize,
    /// The number of the line that `offset` is in.
    line: u64,
    /// A line feed here would only finish a CRLF.
    after_cr: bool,
}

pub(super) struct Input<'a> {
    source: Source<'a>,
    buffer: Vec<u8>,
    filled: usize,
    /// The start of the current record. Nothing from here on is dropped.
    start: Position,
    at: Position,
    /// No line ends between `at` and here.
    searched: usize,
    ended: bool,
    dropped: u64,
}

/// A line without its ending.
pub(super) struct Span {
    pub number: u64,
    pub bytes: Range<usize>,
}

/// A line's number, its bytes, and their text.
pub(super) struct Numbered<'a> {
    pub number: u64,
    pub raw: &'a [u8],
    pub text: &'a str,
}

impl<'a> Input<'a> {
    pub fn new(source: Source<'a>) -> Input<'a> {
        let at = Position { offset: 0, line: 1, after_cr: false };
        Input { source, buffer: vec![0; 2048], filled: 0, start: at, at, searched: 0, ended: false, dropped: 0 }
    }

    /// Reads once more.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        let (kept, was_full) = (self.filled - self.start.offset, self.filled == self.buffer.len());
        if kept > RECORD_LIMIT {
            return Err(Cause::TooLong.at(self.start.line));
        }
        let dropped = std::mem::take(&mut self.start.offset);
        if dropped > 0 {
            self.buffer.copy_within(dropped..self.filled, 0);
        }
        (self.filled, self.searched) = (kept, self.searched.saturating_sub(dropped));
        self.at.offset -= dropped;
        self.dropped += dropped as u64;
        if was_full && (self.buffer.len() < FULL_SIZE || kept > self.buffer.len() / 2) {
            self.buffer.resize((self.buffer.len() * 2).min(RECORD_LIMIT + 2), 0);
        }
        let count = loop {
            match self.source.read(&mut self.buffer[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.filled += count;
        self.ended = count == 0;
        Ok(())
    }

    /// Whether the source has nothing more to give.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// The next line, if all of it has been read.
    pub fn line(&mut self) -> Option<Span> {
        self.finish_crlf();
        let (from, number) = (self.at.offset, self.at.line);
        let searched = self.searched.max(from);
        let Some(found) = memchr::memchr2(b'\n', b'\r', &self.buffer[searched..self.filled]) else {
            self.searched = self.filled;
            return (self.ended && from < self.filled).then(|| {
                self.at.offset = self.filled;
                Span { number, bytes: from..self.filled }
            });
        };
        let end = searched + found;
        self.at = Position { offset: end + 1, line: number + 1, after_cr: self.buffer[end] == b'\r' };
        self.finish_crlf();
        Some(Span { number, bytes: from..end })
    }

    /// The next line, however long the wait for it.
    pub fn await_line(&mut self) -> Result<Option<Span>, ReadError> {
        loop {
            match self.line() {
                None if !self.ended => self.fill()?,
                line => return Ok(line),
            }
        }
    }

    fn finish_crlf(&mut self) {
        if self.at.after_cr && self.at.offset < self.filled {
            let skip = usize::from(self.buffer[self.at.offset] == b'\n');
            if self.start.offset == self.at.offset {
                self.start = Position { offset: self.at.offset + skip, after_cr: false, ..self.at };
            }
            self.at = Position { offset: self.at.offset + skip, after_cr: false, ..self.at };
        }
    }

    pub fn bytes(&self, span: &Span) -> &[u8] {
        &self.buffer[span.bytes.clone()]
    }

    /// What has been read but not yet taken.
    #[inline]
    pub fn rest(&mut self) -> &[u8] {
        self.finish_crlf();
        &self.buffer[self.at.offset..self.filled]
    }

    /// Takes this many bytes of [`Input::rest`], which hold this many line ends.
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.at.offset += bytes;
        self.at.line += lines;
        self.at.after_cr |= bytes > 0 && self.buffer[self.at.offset - 1] == b'\r';
    }

    pub fn line_number(&self) -> u64 {
        self.at.line
    }

    /// Starts a record here, and lets go of all that came before.
    #[inline]
    pub fn start_record(&mut self) {
        self.start = self.at;
    }

    /// What has been taken since the record started.
    pub fn record(&self) -> &[u8] {
        &self.buffer[self.start.offset..self.at.offset]
    }

    pub fn record_line(&self) -> u64 {
        self.start.line
    }

    /// A place to go back to. It is relative to the record's start, so it outlasts a [`Input::fill`].
    pub fn position(&mut self) -> Position {
        self.finish_crlf();
        Position { offset: self.at.offset - self.start.offset, ..self.at }
    }

    pub fn go_back(&mut self, to: Position) {
        self.at = Position { offset: self.start.offset + to.offset, ..to };
        self.searched = 0;
    }

    /// How many bytes have been taken in all.
    pub fn taken(&self) -> u64 {
        self.dropped + self.at.offset as u64
    }
}

/// The bytes without the line ends after them.
pub(super) fn without_line_end(mut bytes: &[u8]) -> &[u8] {
    while let [rest @ .., b'\n' | b'\r'] = bytes {
        bytes = rest;
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::check::Trickle;

    #[test]
    fn lines_end_at_lf_cr_or_crlf_however_the_reads_fall() {
        for size in 1..5 {
            let mut input = Input::new(Box::new(Trickle(b"a\r\nb\rc\n\r\nd", size)));
            let mut lines = Vec::new();
            while let Some(line) = input.await_line().unwrap() {
                lines.push((line.number, String::from_utf8_lossy(input.bytes(&line)).into_owned()));
                input.start_record();
            }
            assert_eq!(lines, [(1, "a"), (2, "b"), (3, "c"), (4, ""), (5, "d")].map(|(n, text)| (n, text.into())));
            assert_eq!(input.taken(), 10);
        }
    }

    #[test]
    fn an_endless_line_is_refused_at_the_limit() {
        let mut input = Input::new(Box::new(std::io::repeat(b'1')));
        assert_eq!(input.await_line().err(), Some(Cause::TooLong.at(1)));
    }
}

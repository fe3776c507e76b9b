//! A buffer that keeps the current record whole, and reads only when told to.
//!
//! Reading may block, so the caller decides when: it first hands on the records that it has.

use super::decode::Source;
use super::error::{Cause, ReadError};
use super::stretch::{More, Stretch};
use std::io::ErrorKind;

const RECORD_LIMIT: usize = 16 << 20;
/// The buffer starts small, since most runs read one grid, and grows to this while reads fill it.
const FULL_SIZE: usize = 256 << 10;
/// An unfinished record is parsed again from its start. From this length on, that waits until it has doubled.
const LONG_RECORD: usize = 1 << 20;

pub(super) struct Input<'a> {
    source: Source<'a>,
    buffer: Vec<u8>,
    start: usize,
    filled: usize,
    line: u64,
    pub more: More,
    sees_pauses: bool,
    /// A line feed here would only finish a CRLF.
    is_after_cr: bool,
    /// How many bytes have been taken in all.
    pub taken: u64,
}

impl<'a> Input<'a> {
    pub fn new(source: Source<'a>, sees_pauses: bool) -> Input<'a> {
        let (buffer, more) = (vec![0; 2048], More::Coming);
        Input { source, buffer, start: 0, filled: 0, line: 1, more, sees_pauses, is_after_cr: false, taken: 0 }
    }

    /// Lets a parser take what it can of the bytes at hand.
    #[inline]
    pub fn parse<T>(&mut self, parser: impl FnOnce(&mut Stretch) -> T) -> T {
        let bytes = &self.buffer[self.start..self.filled];
        let skipped = usize::from(self.is_after_cr && bytes.starts_with(b"\n"));
        let mut stretch = Stretch { bytes: &bytes[skipped..], line: self.line, more: self.more };
        let parsed = parser(&mut stretch);
        let taken = &bytes[..bytes.len() - stretch.bytes.len()];
        self.is_after_cr = taken.last().map_or(self.is_after_cr, |&last| last == b'\r');
        (self.start, self.line, self.taken) = (self.start + taken.len(), stretch.line, self.taken + taken.len() as u64);
        parsed
    }

    /// Reads more.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        let (kept, was_full) = (self.filled - self.start, self.filled == self.buffer.len());
        if kept > RECORD_LIMIT {
            return Err(Cause::TooLong.at(self.line));
        }
        self.buffer.copy_within(self.start..self.filled, 0);
        (self.start, self.filled) = (0, kept);
        if kept > self.buffer.len() / 2 || (was_full && self.buffer.len() < FULL_SIZE) {
            self.buffer.resize((self.buffer.len() * 2).min(RECORD_LIMIT + 2), 0);
        }
        loop {
            let count = match self.source.read(&mut self.buffer[self.filled..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                count => count?,
            };
            self.filled += count;
            let is_full = self.filled == self.buffer.len();
            self.more = match self.buffer[..self.filled].last() {
                _ if count == 0 => More::Nothing,
                Some(b'\n' | b'\r') if !is_full && self.sees_pauses => More::Paused,
                _ => More::Coming,
            };
            if count == 0 || is_full || kept < LONG_RECORD || self.filled >= 2 * kept {
                return Ok(());
            }
        }
    }

    /// All that is left, as one record.
    pub fn read_all(&mut self) -> Result<&[u8], ReadError> {
        while self.more != More::Nothing {
            self.fill()?;
        }
        self.taken += (self.filled - self.start) as u64;
        Ok(&self.buffer[std::mem::replace(&mut self.start, self.filled)..self.filled])
    }
}

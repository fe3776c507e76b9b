//! What must hold of the reader on any bytes. The property tests and the fuzzer both check it.

use super::{Format, Reader, Settings};
use std::io::Read;

/// A source that gives only a few bytes at a time.
pub(super) struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

/// Panics unless the reader ends, and reads the same with and without its shortcuts, at once and in pieces.
pub fn check_reader(bytes: &[u8]) {
    let forced = [Format::Assignment, Format::Bare, Format::Table, Format::Json][bytes.len() % 4];
    for (format, keep_going) in [(None, false), (None, true), (Some(forced), true)] {
        let read = |size, shortcuts| {
            let settings = Settings { format, keep_going, with_solutions: keep_going, ..Settings::default() };
            let reader = Reader { shortcuts, ..Reader::new(Trickle(bytes, size), settings) };
            reader.take(bytes.len() + 3).collect::<Vec<_>>()
        };
        let whole = read(usize::MAX, true);
        assert!((1..bytes.len() + 3).contains(&whole.len()), "there is a record or an error, and an end");
        assert_eq!(whole, read(1 + bytes.len() % 7, false));
    }
}

//! What must hold of the reader on any bytes. The property tests and the fuzzer both check it.

use super::reader::Reader;
use super::settings::{Format, Settings};
use std::io::Read;

/// A source that gives only a few bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

/// Panics unless the reader ends, and reads the same with and without its shortcuts, at once and in pieces.
pub fn check_reader(bytes: &[u8]) {
    let forced = [Format::Assignment, Format::Bare, Format::Table, Format::Json][bytes.len() % 4];
    let going = Settings { keep_going: true, with_solutions: true, ..Settings::default() };
    let (forced, extracting) =
        (Settings { format: Some(forced), ..going.clone() }, Settings { extract: true, ..going.clone() });
    for settings in [Settings::default(), going, if bytes.len().is_multiple_of(3) { extracting } else { forced }] {
        let read = |size, shortcuts| {
            let mut reader = Reader::new(Trickle(bytes, size), settings.clone());
            (reader.shortcuts, reader.sees_pauses) = (shortcuts, false);
            reader.into_items().take(2 * bytes.len() + 3).collect::<Vec<_>>()
        };
        let whole = read(usize::MAX, true);
        assert!((1..2 * bytes.len() + 3).contains(&whole.len()), "there is a record or an error, and an end");
        assert_eq!(whole, read(1 + bytes.len() % 7 + bytes.len() / 16, false));
    }
}

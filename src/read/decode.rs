//! Bytes to text: what a file's first bytes say about it.

use super::error::{Cause, ReadError};
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use infer::MatcherType;
use std::io::{Cursor, Read};

pub(super) type Source<'a> = Box<dyn Read + Send + 'a>;

pub(super) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The source with UTF-16 turned into UTF-8, or the reason why it is no text at all. A byte-order mark stays.
pub(super) fn as_text(mut source: Source<'_>) -> Result<Source<'_>, ReadError> {
    // No record is shorter, so this holds no answer back.
    let mut start = Vec::with_capacity(16);
    (&mut source).take(16).read_to_end(&mut start)?;
    let (utf16, mark) = match start[..] {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(not_text("UTF-32", "save it as UTF-8")),
        [0xff, 0xfe, ..] => (Some(UTF_16LE), BYTE_ORDER_MARK),
        [0xfe, 0xff, ..] => (Some(UTF_16BE), BYTE_ORDER_MARK),
        [1..=255, 0, 1..=255, 0, ..] => (Some(UTF_16LE), &[][..]),
        [0, 1..=255, 0, 1..=255, ..] => (Some(UTF_16BE), &[][..]),
        [b'%', b'P', b'D', b'F', b'-', ..] | [b'{', b'\\', b'r', ..] => return Err(named(&start)),
        _ if start.iter().any(|byte| matches!(byte, 0..=8 | 0x1f)) => return Err(named(&start)),
        _ => (None, &[][..]),
    };
    // A terminal would wait again if it were asked for more after its end.
    let more = if start.len() < 16 { 0 } else { u64::MAX };
    let whole = Cursor::new(start).chain(source.take(more));
    Ok(match utf16 {
        Some(_) => Box::new(mark.chain(DecodeReaderBytesBuilder::new().encoding(utf16).build(whole))),
        None => Box::new(whole),
    })
}

/// The error for a file that starts so.
fn named(start: &[u8]) -> ReadError {
    const TYPE_IT: &str = "type the grid into a text file";
    const SAVE_IT: &str = "save it as plain text or CSV";
    match infer::get(start).map(|kind| (kind.matcher_type(), kind.extension())) {
        // Only RTF has lines that its author could look at.
        Some((_, "rtf")) => not_text("an RTF document", "save it as plain text").on_line(1),
        Some((_, "pdf")) => not_text("a PDF document", TYPE_IT),
        Some((_, "zip")) => not_text("a zip file, such as a Word or Excel document", SAVE_IT),
        Some((_, "msi")) | Some((MatcherType::Doc, _)) => not_text("a Word or Excel document", SAVE_IT),
        Some((MatcherType::Image, name)) => not_text(&format!("a {} image", name.to_uppercase()), TYPE_IT),
        Some((MatcherType::Archive, name)) => not_text(&format!("a .{name} file"), "unpack it first"),
        _ if start.starts_with(b"PAR1") => not_text("a Parquet table", "export it as CSV"),
        _ => binary(),
    }
}

pub(super) fn binary() -> ReadError {
    not_text("a binary file", "save it as plain text")
}

fn not_text(what: &str, remedy: &'static str) -> ReadError {
    Cause::NotText { what: what.to_owned(), remedy }.into()
}

/// The bytes without the marks that editors put at a file's ends, and `cat` leaves in the middle.
#[inline]
pub(super) fn without_marks(mut bytes: &[u8]) -> &[u8] {
    while let [0xef, 0xbb, 0xbf, rest @ ..] | [0x1a, rest @ ..] = bytes {
        bytes = rest;
    }
    bytes.strip_suffix(b"\x1a").unwrap_or(bytes)
}

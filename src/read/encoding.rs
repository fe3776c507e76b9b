//! Bytes to text: what a file's first bytes say about it.

use super::error::{Cause, ReadError};
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{Cursor, Read};

pub(super) type Source<'a> = Box<dyn Read + Send + 'a>;

const TYPE_IT: &str = "type the grid into a text file";
const SAVE: &str = "save it as plain text";
const UNPACK: &str = "unpack it first";

pub(super) const BINARY: Cause = Cause::NotText { what: "a binary file", remedy: SAVE };

const SIGNATURES: [(&[u8], &str, &str); 14] = [
    (b"\x89PNG", "a PNG image", TYPE_IT),
    (b"\xff\xd8\xff", "a JPEG image", TYPE_IT),
    (b"GIF87a", "a GIF image", TYPE_IT),
    (b"GIF89a", "a GIF image", TYPE_IT),
    (b"%PDF-", "a PDF document", TYPE_IT),
    (b"{\\rtf", "an RTF document", SAVE),
    (b"PK\x03\x04", "a zip file, such as a Word or Excel document", "save it as plain text or CSV"),
    (b"\xd0\xcf\x11\xe0", "an old Word or Excel document", "save it as plain text or CSV"),
    (b"PAR1", "a Parquet table", "export it as CSV"),
    (b"\x1f\x8b", "a gzip archive", UNPACK),
    (b"\xfd7zXZ", "an xz archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
    (b"\xff\xfe\0\0", "UTF-32", "save it as UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32", "save it as UTF-8"),
];

/// The source with UTF-16 turned into UTF-8, or the reason why it is no text at all.
pub(super) fn as_text(mut source: Source<'_>) -> Result<Source<'_>, ReadError> {
    let mut start = Vec::with_capacity(8);
    (&mut source).take(8).read_to_end(&mut start)?;
    if let Some(&(signature, what, remedy)) = SIGNATURES.iter().find(|known| start.starts_with(known.0)) {
        // Only RTF has lines that its author could look at.
        let line = signature.starts_with(b"{").then_some(1);
        return Err(ReadError { line, column: None, cause: Cause::NotText { what, remedy } });
    }
    let utf16 = match start[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ if start.contains(&0) => return Err(BINARY.into()),
        _ => None,
    };
    // A terminal would wait again if it were asked for more after its end.
    let more = if start.len() < 8 { 0 } else { u64::MAX };
    let whole = Cursor::new(start).chain(source.take(more));
    Ok(match utf16 {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(whole)),
        None => Box::new(whole),
    })
}

/// The bytes without the marks that editors put at a file's ends, and `cat` leaves in the middle.
pub(super) fn without_marks(mut bytes: &[u8]) -> &[u8] {
    while let [0xef, 0xbb, 0xbf, rest @ ..] | [0x1a, rest @ ..] = bytes {
        bytes = rest;
    }
    bytes.strip_suffix(b"\x1a").unwrap_or(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(bytes: &[u8]) -> Result<String, String> {
        let source = as_text(Box::new(bytes)).map_err(|error| error.to_string())?;
        Ok(std::io::read_to_string(source).unwrap())
    }

    #[test]
    fn utf16_is_read_in_either_byte_order_with_or_without_its_mark() {
        for bytes in [&b"\xff\xfe1\0\n\0"[..], b"\xfe\xff\x001\0\n", b"1\0\n\0", b"\x001\0\n"] {
            assert_eq!(text(bytes).unwrap(), "1\n");
        }
    }

    #[test]
    fn every_known_kind_of_file_is_refused_by_name() {
        for (signature, what, _) in SIGNATURES {
            assert!(text(signature).unwrap_err().contains(what));
        }
        assert!(text(&[0; 100]).unwrap_err().contains("binary"));
    }

    #[test]
    fn byte_order_marks_and_ctrl_z_are_dropped() {
        assert_eq!(without_marks(b"\x1a\xef\xbb\xbf1\x1a"), b"1");
    }
}

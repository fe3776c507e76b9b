//! The user's bytes as text, and their text made safe to show.

use std::borrow::Cow;

/// The bytes as UTF-8, or else as Windows-1252, which takes in Latin-1 and cannot fail.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

/// The text with its control characters escaped, so that it cannot drive a terminal or break a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    let hidden = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(hidden) {
        return text.into();
    }
    text.chars().map(|c| if hidden(c) { c.escape_debug().to_string() } else { c.to_string() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_that_are_not_utf8_are_read_as_windows_1252() {
        assert_eq!(decode("Übung".as_bytes()), "Übung");
        assert_eq!(decode(b"\xdcbung \x80"), "Übung €");
    }

    #[test]
    fn control_characters_are_escaped_for_display() {
        assert_eq!(printable("é\x1b[2J\n"), "é\\u{1b}[2J\\n");
    }
}

//! The user's text, made safe to show.

use std::borrow::Cow;

/// The text with its control characters escaped, so that it cannot drive a terminal or break a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    let hidden = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(hidden) {
        return text.into();
    }
    text.chars().map(|c| if hidden(c) { c.escape_debug().to_string() } else { c.to_string() }).collect()
}

/// A piece of the input in quotes, cut short and made safe to show.
pub fn quoted(text: impl AsRef<[u8]>) -> String {
    let text = text.as_ref();
    let text = String::from_utf8_lossy(&text[..text.len().min(200)]);
    let end = text.char_indices().nth(40).map_or(text.len(), |(at, _)| at);
    format!("\"{}{}\"", printable(&text[..end]), if end < text.len() { "..." } else { "" })
}

#[cfg(test)]
mod tests {
    #[test]
    fn characters_that_could_drive_a_terminal_are_escaped_and_others_are_kept() {
        assert_eq!(super::printable("Zoë\x1b[2J\n\u{202e}"), "Zoë\\u{1b}[2J\\n\\u{202e}");
    }

    #[test]
    fn a_long_text_is_quoted_by_its_first_forty_characters() {
        assert_eq!(super::quoted("é".repeat(41)), format!("\"{}...\"", "é".repeat(40)));
    }
}

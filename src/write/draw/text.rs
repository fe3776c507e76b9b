//! Measuring a text, and making it fit.

use super::canvas::{Canvas, Point, SMALL_PRINT, Type};
use super::font::CAP_HEIGHT;

impl Type {
    pub(super) fn width(self, text: &str) -> f32 {
        self.size * self.glyphs(text).iter().map(|glyph| glyph.advance).sum::<f32>()
    }

    /// Makes a text fit a width: in smaller type, and if that is not enough, cut short with an ellipsis.
    pub(super) fn fit(self, text: &str, width: f32) -> (Type, String) {
        let (needed, smallest) = (self.width(text), (0.55 * self.size).max(SMALL_PRINT).min(self.size));
        let style = Type { size: (self.size * width / needed).max(smallest).min(self.size), ..self };
        if needed * style.size / self.size <= width + 0.1 {
            return (style, text.to_owned());
        }
        let room = width - style.width("…");
        let end = style.letters(text).into_iter().take_while(|letter| letter.1 <= room).last();
        (style, format!("{}…", &text[..end.map_or(0, |letter| letter.0)]))
    }

    /// Breaks a text into lines that fit a width: where Unicode allows, and inside a word that is wider than a line.
    pub(super) fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let breaks: Vec<usize> = unicode_linebreak::linebreaks(text).map(|(place, _)| place).collect();
        // These are places between letters, as `letters` gives them.
        let (mut start, mut last_break, mut previous) = ((0, 0.0), (0, 0.0), (0, 0.0));
        let mut lines = Vec::new();
        for next in self.letters(text) {
            if breaks.binary_search(&previous.0).is_ok() {
                last_break = previous;
            }
            while next.1 - start.1 > width && previous.0 > start.0 && &text[previous.0..next.0] != " " {
                let end = if last_break.0 > start.0 { last_break } else { previous };
                lines.push(text[start.0..end.0].trim_end());
                start = end;
            }
            previous = next;
        }
        lines.push(text[start.0..].trim_end());
        lines
    }

    /// For each letter in reading order, where it ends in the text, and the width up to there.
    fn letters(self, text: &str) -> Vec<(usize, f32)> {
        let (mut glyphs, mut width) = (self.glyphs(text), 0.0);
        glyphs.sort_by_key(|glyph| glyph.source.start);
        let letters = glyphs.chunk_by(|a, b| a.source == b.source).map(|letter| {
            width += self.size * letter.iter().map(|glyph| glyph.advance).sum::<f32>();
            (letter[0].source.end, width)
        });
        letters.collect()
    }

    /// Sets a number or a letter with half its height above the point.
    pub(super) fn centre(self, canvas: &mut dyn Canvas, centre: Point, text: impl ToString) {
        canvas.text(centre.moved(0.0, CAP_HEIGHT * self.size / 2.0), self, &text.to_string());
    }
}

/// Sets two texts on one baseline, at the two ends of a width. Each has at least half of it, if it needs that.
pub(super) fn draw_ends(canvas: &mut dyn Canvas, start: Point, width: f32, left: (Type, &str), right: (Type, &str)) {
    let room = width - if right.1.is_empty() { 0.0 } else { left.0.size };
    let (style, text) = left.0.fit(left.1, room - right.0.width(right.1).min(room / 2.0));
    canvas.text(start, style, &text);
    let (style, text) = right.0.fit(right.1, (room - style.width(&text)).max(0.0));
    canvas.text(start.moved(width, 0.0), style, &text);
}

#[cfg(test)]
mod tests {
    use super::super::canvas::Align;
    use super::*;

    const STYLE: Type = Type::plain(10.0, Align::Left);

    #[test]
    fn a_long_text_is_first_set_smaller_but_not_under_7_points_and_then_cut_short() {
        let (text, width) = ("a rather long caption", STYLE.width("a rather long caption"));
        let [whole, smaller, cut] = [1.5, 0.8, 0.3].map(|share| STYLE.fit(text, share * width));
        assert!(whole.0.size == 10.0 && smaller.0.size < 8.1 && smaller.1 == text);
        assert!(cut.1.ends_with('…') && cut.0.width(&cut.1) <= 0.3 * width && cut.0.size == 7.0);
    }

    #[test]
    fn a_word_that_is_wider_than_a_line_is_broken_and_runs_of_spaces_are_kept() {
        assert_eq!(STYLE.wrap("a  b 0000000", STYLE.width("0000") + 0.1), ["a  b", "0000", "000"]);
        assert_eq!((STYLE.wrap("ée\u{301}", 0.0), STYLE.wrap("", 9.0)), (vec!["é", "e\u{301}"], vec![""]));
    }

    #[test]
    fn text_wraps_between_words_in_reading_order() {
        assert_eq!(STYLE.wrap("one two three four", STYLE.width("three four ")), ["one two", "three four"]);
        assert_eq!(STYLE.wrap("אב גד הו", STYLE.width("אב גד ")), ["אב גד", "הו"]);
    }

    #[test]
    fn japanese_wraps_without_spaces_but_never_before_a_full_stop() {
        assert_eq!(STYLE.wrap("数字を書く。", 50.5), ["数字を書", "く。"]);
    }
}

//! The typeface, DejaVu Sans Condensed: which characters it has, and how wide they are.

use super::canvas::{Canvas, Point, Type};
use std::sync::LazyLock;
use ttf_parser::{Face, GlyphId};

/// How tall digits and capitals are, as a share of the font's size.
pub(super) const CAP_HEIGHT: f32 = 0.729;

pub(super) struct Font {
    pub name: &'static str,
    pub file: &'static [u8],
    pub face: Face<'static>,
}

impl Font {
    pub fn get(bold: bool) -> &'static Font {
        fn load(name: &'static str, file: &'static [u8]) -> Font {
            Font { name, file, face: Face::parse(file, 0).expect("the built-in fonts are sound") }
        }
        static REGULAR: LazyLock<Font> =
            LazyLock::new(|| load("DejaVuSansCondensed", dejavu::sans_condensed::regular()));
        static BOLD: LazyLock<Font> =
            LazyLock::new(|| load("DejaVuSansCondensed-Bold", dejavu::sans_condensed::bold()));
        if bold { &BOLD } else { &REGULAR }
    }

    /// The character's glyph, or the empty box that stands for a missing one.
    pub fn glyph(&self, c: char) -> GlyphId {
        // We set glyphs from left to right, one by one, which would garble Hebrew, Arabic and their neighbours.
        let needs_shaping = matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}');
        self.face.glyph_index(c).filter(|_| !needs_shaping && !c.is_control()).unwrap_or(GlyphId(0))
    }

    /// A length in the font's own units, as a share of its size.
    pub fn scaled(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    pub fn advance(&self, glyph: GlyphId) -> f32 {
        self.scaled(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }
}

/// Whether a PDF can only show a box for the character.
pub(crate) fn lacks(c: char) -> bool {
    [false, true].into_iter().any(|bold| Font::get(bold).glyph(c) == GlyphId(0))
}

impl Type {
    pub(super) fn width(self, text: &str) -> f32 {
        let font = Font::get(self.bold);
        self.size * text.chars().map(|c| font.advance(font.glyph(c))).sum::<f32>()
    }

    /// Makes a text fit a width: in smaller type, and if that is not enough, cut short with an ellipsis.
    pub(super) fn fit(self, text: &str, width: f32) -> (Type, String) {
        let style = Type { size: self.size * (width / self.width(text)).clamp(0.55, 1.0), ..self };
        if style.width(text) <= width + 0.1 {
            return (style, text.to_owned());
        }
        let mut left = width - style.width("…");
        let fits = |c: &char| {
            left -= style.width(c.encode_utf8(&mut [0; 4]));
            left >= 0.0
        };
        (style, text.chars().take_while(fits).chain(['…']).collect())
    }

    /// Breaks a text into lines that fit a width: at spaces, and inside a word that is wider than a line.
    pub(super) fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let (mut lines, mut rest) = (Vec::new(), text.trim_end());
        loop {
            let mut left = width;
            let mut overflows = rest.char_indices().filter(|(_, c)| {
                left -= self.width(c.encode_utf8(&mut [0; 4]));
                left < 0.0
            });
            let Some((end, next)) = overflows.find(|&(place, _)| place > 0) else {
                lines.push(rest);
                return lines;
            };
            let end = if next == ' ' { end } else { rest[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end) };
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
    }

    /// Sets a number or a letter with half its height above the point.
    pub(super) fn centre(self, canvas: &mut impl Canvas, centre: Point, text: impl ToString) {
        canvas.text(centre.moved(0.0, CAP_HEIGHT * self.size / 2.0), self, &text.to_string());
    }
}

#[cfg(test)]
mod tests {
    use super::super::canvas::Align;
    use super::*;

    const STYLE: Type = Type::plain(10.0, Align::Left);

    #[test]
    fn the_font_has_european_letters_but_not_chinese_or_what_reads_from_the_right() {
        assert!(!"Łódź, Győr, Ελλάδα, Київ — €".chars().any(lacks));
        assert!("数א\u{7}".chars().all(lacks));
    }

    #[test]
    fn a_long_text_is_first_set_smaller_and_then_cut_short() {
        let (text, width) = ("a rather long caption", STYLE.width("a rather long caption"));
        let [whole, smaller, cut] = [1.5, 0.8, 0.3].map(|share| STYLE.fit(text, share * width));
        assert!(whole.0.size == 10.0 && smaller.0.size < 8.1 && smaller.1 == text);
        assert!(cut.1.ends_with('…') && cut.0.width(&cut.1) <= 0.3 * width);
    }

    #[test]
    fn a_word_that_is_wider_than_a_line_is_broken_and_runs_of_spaces_are_kept() {
        assert_eq!(STYLE.wrap("a  b 0000000", STYLE.width("0000") + 0.1), ["a  b", "0000", "000"]);
        assert_eq!((STYLE.wrap("éé", 0.0), STYLE.wrap("", 9.0)), (vec!["é", "é"], vec![""]));
    }

    #[test]
    fn text_wraps_between_words() {
        assert_eq!(STYLE.wrap("one two three four", STYLE.width("three four ")), ["one two", "three four"]);
    }
}

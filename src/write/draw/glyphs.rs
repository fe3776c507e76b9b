//! From a line of text to its glyphs, in any script: their fonts, their forms and their order.

use super::canvas::{Align, Point, Type, at};
use super::font::{Font, Fonts};
use rustybuzz::{Direction, UnicodeBuffer};
use std::ops::Range;
use std::sync::LazyLock;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

/// Lengths are shares of the type's size.
pub(super) struct Glyph {
    pub font: &'static Font,
    /// Its number in the font, or 0 if no font has it.
    pub id: u16,
    /// The bytes of the text that it stands for. A letter and its accents may be several glyphs for the same bytes.
    pub source: Range<usize>,
    pub advance: f32,
    /// How far right of its place it is drawn, and how far up.
    pub offset: Point,
}

/// Refuses a text that a PDF could only show with a box in it. Without fonts to embed, any text will do.
pub(crate) fn check_text(fonts: Option<Fonts>, text: &str) -> Result<(), String> {
    let Some(fonts) = fonts else { return Ok(()) };
    let styles = [Type::plain(1.0, Align::Left), Type::bold(1.0, Align::Left)].map(|style| style.in_fonts(fonts));
    let lacking = |line: &str| {
        let missing = styles.iter().flat_map(|style| style.glyphs(line)).find(|glyph| glyph.id == 0)?;
        Some(line[missing.source].to_owned())
    };
    let Some(letter) = text.lines().find_map(lacking) else { return Ok(()) };
    let codes: Vec<String> = letter.chars().map(|c| format!("U+{:04X}", u32::from(c))).collect();
    Err(format!("{letter:?} ({}), which the font cannot set; add --font FILE, with a font that can", codes.join(" ")))
}

impl Type {
    /// The glyphs of one line, from left to right.
    pub(super) fn glyphs(self, text: &str) -> Vec<Glyph> {
        if self.fonts.is_empty() && text.chars().all(is_plain) {
            return plain_glyphs(self.bold, text);
        }
        let (bidi, mut glyphs) = (ParagraphBidiInfo::new(text, None), Vec::new());
        let (levels, runs) = if text.is_empty() { Default::default() } else { bidi.visual_runs(0..text.len()) };
        for run in runs {
            let direction = if levels[run.start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
            let mut pieces = self.pieces(text, run);
            if direction == Direction::RightToLeft {
                pieces.reverse();
            }
            glyphs.extend(pieces.into_iter().flat_map(|(font, piece)| shape(font, text, piece, direction)));
        }
        glyphs
    }

    /// Cuts a part of the text wherever its font or its script changes, since a shaper takes one of each.
    fn pieces(self, text: &str, part: Range<usize>) -> Vec<(&'static Font, Range<usize>)> {
        let (mut pieces, mut current) = (Vec::<(&Font, Range<usize>)>::new(), None);
        for (place, c) in text[part.clone()].char_indices() {
            let bytes = part.start + place..part.start + place + c.len_utf8();
            let script = Some(c.script()).filter(|script| !matches!(script, Script::Common | Script::Inherited));
            let (font, is_same_script) = (self.font_for(c), script.is_none() || current.is_none() || script == current);
            // An accent stays with its letter.
            let goes_on = |last| c.script() == Script::Inherited || (is_same_script && std::ptr::eq(last, font));
            match pieces.last_mut() {
                Some((last, piece)) if goes_on(*last) => piece.end = bytes.end,
                _ => pieces.push((font, bytes)),
            }
            current = script.or(current);
        }
        pieces
    }

    /// The first of the user's fonts that has the character, in the right weight if there is a choice, or else ours.
    fn font_for(self, c: char) -> &'static Font {
        let able = self.fonts.iter().filter(|font| font.has(c));
        able.min_by_key(|font| font.face.is_bold() != self.bold).unwrap_or(Font::built_in(self.bold))
    }
}

/// Whether it is a Latin, Greek or Cyrillic letter or a common sign, which looks the same whatever is beside it.
fn is_plain(c: char) -> bool {
    matches!(c, ' '..='~' | '\u{a0}'..='¬' | '®'..='ɏ' | 'Ά'..='ώ' | 'Ѐ'..='ҁ' | 'Ґ'..='ӿ' | '–'..='…' | '€')
}

/// A glyph of our font for each character. Nearly all that we set is plain, and a shaper is slow.
fn plain_glyphs(bold: bool, text: &str) -> Vec<Glyph> {
    fn id_and_advance(font: &Font, c: char) -> (u16, f32) {
        let id = font.face.glyph_index(c).unwrap_or_default().0;
        (id, font.advance(id))
    }
    static ASCII: LazyLock<[Vec<(u16, f32)>; 2]> = LazyLock::new(|| {
        [false, true].map(|bold| ('\0'..='~').map(|c| id_and_advance(Font::built_in(bold), c)).collect())
    });
    let font = Font::built_in(bold);
    let glyph = |(place, c): (usize, char)| {
        let known = ASCII[usize::from(bold)].get(c as usize).copied();
        let (id, advance) = known.unwrap_or_else(|| id_and_advance(font, c));
        Glyph { font, id, source: place..place + c.len_utf8(), advance, offset: at(0.0, 0.0) }
    };
    text.char_indices().map(glyph).collect()
}

fn shape(font: &'static Font, text: &str, piece: Range<usize>, direction: Direction) -> Vec<Glyph> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&text[piece.clone()]);
    buffer.set_direction(direction);
    let shaped = rustybuzz::shape(&font.face, &[], buffer);
    let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| piece.start + info.cluster as usize).collect();
    starts.sort_unstable();
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| {
        // A damaged font may name a glyph that it does not have.
        let id = if info.glyph_id < font.face.number_of_glyphs().into() { info.glyph_id as u16 } else { 0 };
        let start = piece.start + info.cluster as usize;
        let end = *starts.get(starts.partition_point(|&other| other <= start)).unwrap_or(&piece.end);
        // An SVG's viewer finds a font for what ours lacks, so that is given the room of a Chinese character.
        let advance = if id == 0 { 1.0 } else { font.scaled(place.x_advance) };
        let offset = at(font.scaled(place.x_offset), font.scaled(place.y_offset));
        Glyph { font, id, source: start..end, advance, offset }
    });
    glyphs.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Type = Type::plain(10.0, Align::Left);

    fn from_the_left(text: &str) -> String {
        STYLE.glyphs(text).into_iter().map(|glyph| &text[glyph.source]).collect()
    }

    fn fonts(files: &[&'static [u8]]) -> Fonts {
        files.iter().map(|file| Font::new(file).unwrap()).collect::<Vec<_>>().leak()
    }

    #[test]
    fn our_font_sets_european_letters_hebrew_and_arabic_but_not_chinese() {
        assert_eq!(check_text(Some(&[]), "Łódź, Győr, Ελλάδα, Київ — €\n\nסודוקו سودوكو e\u{301}\u{200b}"), Ok(()));
        assert!(check_text(Some(&[]), "a 数").unwrap_err().starts_with("\"数\" (U+6570), which the font cannot set"));
        assert!(check_text(Some(&[]), "\u{7}").unwrap_err().contains("U+0007"));
    }

    #[test]
    fn hebrew_runs_from_the_right_and_a_number_in_it_from_the_left() {
        assert_eq!(from_the_left("אב 12 גד"), "דג 12 בא");
        assert_eq!(from_the_left("No. אב"), "No. בא");
    }

    #[test]
    fn an_arabic_letter_has_a_form_for_each_place_in_a_word() {
        let ids: Vec<u16> = STYLE.glyphs("ببب ب").iter().map(|glyph| glyph.id).collect();
        assert_eq!(ids.iter().collect::<std::collections::BTreeSet<_>>().len(), 5);
    }

    #[test]
    fn a_letter_with_a_separate_accent_is_set_as_the_accented_letter() {
        let ids = |text| STYLE.glyphs(text).iter().map(|glyph| glyph.id).collect::<Vec<_>>();
        assert_eq!(ids("Zoe\u{308}"), ids("Zoë"));
    }

    #[test]
    fn plain_text_gets_the_glyphs_and_widths_that_the_shaper_gives_each_character() {
        let font = Font::built_in(false);
        for text in (' '..='€').filter(|&c| is_plain(c) && font.has(c)).map(String::from) {
            let [plain, shaped] =
                [plain_glyphs(false, &text), shape(font, &text, 0..text.len(), Direction::LeftToRight)]
                    .map(|glyphs| (glyphs.len(), glyphs[0].id, glyphs[0].advance, glyphs[0].source.clone()));
            assert_eq!(plain, shaped, "{text}");
        }
    }

    #[test]
    fn words_take_the_users_font_in_the_right_weight_and_ours_for_what_it_lacks() {
        let fonts = fonts(&[dejavu::serif::regular(), dejavu::serif::bold()]);
        let names =
            |style: Type| style.in_fonts(fonts).glyphs("aא").iter().map(|it| it.font.name()).collect::<Vec<_>>();
        assert_eq!(names(STYLE), ["DejaVuSerif", "DejaVuSansCondensed"]);
        assert_eq!(names(Type { bold: true, ..STYLE }), ["DejaVuSerif-Bold", "DejaVuSansCondensed-Bold"]);
    }
}

//! The part of a font that a PDF uses, and how it is embedded (ISO 32000-1, 9.7 to 9.10).

use super::canvas::rounded;
use super::font::{CAP_HEIGHT, Font};
use super::objects::Objects;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use std::collections::BTreeMap;
use subsetter::GlyphRemapper;

const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Subset {
    bold: bool,
    numbers: GlyphRemapper,
    /// Each character's glyph number in the embedded font, and its width.
    known: BTreeMap<char, (u16, f32)>,
}

impl Subset {
    pub fn new(bold: bool) -> Subset {
        Subset { bold, numbers: GlyphRemapper::new(), known: BTreeMap::new() }
    }

    /// Takes the character in, and gives its number and its width.
    pub fn get(&mut self, c: char) -> (u16, f32) {
        *self.known.entry(c).or_insert_with(|| {
            let font = Font::get(self.bold);
            let glyph = font.glyph(c);
            (self.numbers.remap(glyph.0), font.advance(glyph))
        })
    }

    /// Embeds the glyphs, if there are any, with the table that lets a reader search and copy the text.
    pub fn embed(self, objects: &mut Objects) -> Option<Ref> {
        if self.known.is_empty() {
            return None;
        }
        let font = Font::get(self.bold);
        let file = subsetter::subset(font.file, 0, &self.numbers).expect("the built-in fonts are sound");
        let name = format!("{}+{}", self.tag(&file), font.name);
        let name = Name(name.as_bytes());
        let file = objects.add_stream(&file, |stream| {
            stream.pair(Name(b"Length1"), file.len() as i32);
        });

        let descriptor = objects.add(|chunk, id| {
            let (units, all) = (|length: i16| rounded(1000.0 * font.scaled(length)), font.face.global_bounding_box());
            let mut descriptor = chunk.font_descriptor(id);
            descriptor.name(name).flags(FontFlags::SYMBOLIC).italic_angle(0.0).stem_v(80.0).font_file2(file);
            descriptor.bbox(Rect::new(units(all.x_min), units(all.y_min), units(all.x_max), units(all.y_max)));
            descriptor.ascent(units(font.face.ascender())).descent(units(font.face.descender()));
            descriptor.cap_height(1000.0 * CAP_HEIGHT);
        });
        let glyphs = objects.add(|chunk, id| {
            let mut glyphs = chunk.cid_font(id);
            glyphs.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
            glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
            let mut widths = glyphs.widths();
            for (number, width) in self.known.values().copied().collect::<BTreeMap<u16, f32>>() {
                widths.consecutive(number, [rounded(1000.0 * width)]);
            }
        });

        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.known.iter().filter(|(_, glyph)| glyph.0 != 0).for_each(|(&c, glyph)| characters.pair(glyph.0, c));
        let characters = objects.add_stream(&characters.finish(), |_| {});
        Some(objects.add(|chunk, id| {
            let mut whole = chunk.type0_font(id);
            whole.base_font(name).encoding_predefined(Name(b"Identity-H"));
            whole.descendant_font(glyphs).to_unicode(characters);
        }))
    }

    /// Six capitals that tell this subset from others, also once several of our files are placed in one document.
    fn tag(&self, file: &[u8]) -> String {
        let hash = file.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let letters = (0..5).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8));
        letters.chain([if self.bold { 'B' } else { 'R' }]).collect()
    }
}

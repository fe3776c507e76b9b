//! A canvas that becomes a PDF, page by page. It has no date or random number in it, so it repeats exactly.

use super::font::{CAP_HEIGHT, Font};
use super::{Align, Canvas, Colour, Paint, Point, Segment, Type, rounded};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use std::collections::BTreeMap;
use subsetter::GlyphRemapper;

const PAGES: Ref = Ref::new(1);
/// The regular font, then the bold.
const FONTS: [(Name, Ref); 2] = [(Name(b"R"), Ref::new(2)), (Name(b"B"), Ref::new(3))];
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Document {
    pdf: Pdf,
    next: Ref,
    size: Point,
    pages: Vec<Ref>,
    content: Content,
    used: [Glyphs; 2],
}

/// The characters that a font has been asked for. Only those are embedded.
struct Glyphs {
    font: &'static Font,
    numbers: GlyphRemapper,
    /// Each character's glyph number in the embedded font, and its width.
    known: BTreeMap<char, (u16, f32)>,
}

impl Glyphs {
    fn get(&mut self, c: char) -> (u16, f32) {
        *self.known.entry(c).or_insert_with(|| {
            let glyph = self.font.glyph(c);
            (self.numbers.remap(glyph.0), self.font.advance(glyph))
        })
    }
}

impl Document {
    pub fn new(size: Point, title: &str) -> Document {
        let used = [false, true].map(|bold| Glyphs {
            font: Font::get(bold),
            numbers: GlyphRemapper::new(),
            known: BTreeMap::new(),
        });
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(4));
        pdf.catalog(next.bump()).pages(PAGES);
        pdf.document_info(next.bump()).title(TextStr(title)).producer(TextStr(env!("CARGO_PKG_NAME")));
        Document { pdf, next, size, pages: Vec::new(), content: Content::new(), used }
    }

    pub fn end_page(&mut self) {
        let content = std::mem::replace(&mut self.content, Content::new()).finish();
        let (page, content) = (self.next.bump(), self.stream(&content));
        let mut writer = self.pdf.page(page);
        writer.parent(PAGES).media_box(Rect::new(0.0, 0.0, self.size.x, self.size.y)).contents(content);
        writer.resources().fonts().pairs(FONTS);
        self.pages.push(page);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.pdf.pages(PAGES).kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        self.embed(0);
        self.embed(1);
        self.pdf.finish()
    }

    fn stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.next.bump();
        self.pdf.stream(id, &miniz_oxide::deflate::compress_to_vec_zlib(bytes, 3)).filter(Filter::FlateDecode);
        id
    }

    /// Embeds the glyphs of one font, with the table that lets a reader search and copy the text.
    fn embed(&mut self, weight: usize) {
        let Glyphs { font, numbers, known } = &self.used[weight];
        let (font, widths) = (*font, known.values().copied().collect::<BTreeMap<u16, f32>>());
        let file = subsetter::subset(font.file, 0, numbers).expect("the built-in fonts are sound");
        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        known.iter().filter(|(_, glyph)| glyph.0 != 0).for_each(|(&c, glyph)| characters.pair(glyph.0, c));
        let (file, characters) = (self.stream(&file), self.stream(&characters.finish()));

        let (glyphs, descriptor, name) = (self.next.bump(), self.next.bump(), format!("SUDOKU+{}", font.name));
        let name = Name(name.as_bytes());
        let mut whole = self.pdf.type0_font(FONTS[weight].1);
        whole.base_font(name).encoding_predefined(Name(b"Identity-H")).descendant_font(glyphs).to_unicode(characters);
        whole.finish();

        let mut glyphs = self.pdf.cid_font(glyphs);
        glyphs.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
        let mut list = glyphs.widths();
        for (number, width) in widths {
            list.consecutive(number, [rounded(1000.0 * width)]);
        }
        list.finish();
        glyphs.finish();

        let (units, bounds) = (|length: i16| rounded(1000.0 * font.scaled(length)), font.face.global_bounding_box());
        let mut descriptor = self.pdf.font_descriptor(descriptor);
        descriptor.name(name).flags(FontFlags::SYMBOLIC).italic_angle(0.0).stem_v(80.0).font_file2(file);
        descriptor.bbox(Rect::new(units(bounds.x_min), units(bounds.y_min), units(bounds.x_max), units(bounds.y_max)));
        descriptor
            .ascent(units(font.face.ascender()))
            .descent(units(font.face.descender()))
            .cap_height(1000.0 * CAP_HEIGHT);
    }

    /// A PDF measures upwards, from the bottom of the page.
    fn place(&self, point: Point) -> (f32, f32) {
        (rounded(point.x), rounded(self.size.y - point.y))
    }

    /// Sets the colour for what is filled, or for lines. Greys are black ink alone, so that they print sharp.
    fn colour(&mut self, Colour(colour): Colour, fill: bool) {
        let [_, red, green, blue] = colour.to_be_bytes().map(|byte| rounded(f32::from(byte) / 255.0));
        match (red == green && green == blue, fill) {
            (true, true) => self.content.set_fill_gray(red),
            (true, false) => self.content.set_stroke_gray(red),
            (false, true) => self.content.set_fill_rgb(red, green, blue),
            (false, false) => self.content.set_stroke_rgb(red, green, blue),
        };
    }
}

impl Canvas for Document {
    fn path(&mut self, segments: &[Segment], paint: Paint) {
        match paint {
            Paint::Fill(colour) => self.colour(colour, true),
            Paint::Stroke(colour, width) | Paint::Dashed(colour, width) => {
                self.colour(colour, false);
                let dashes = matches!(paint, Paint::Dashed(..)).then_some(rounded(3.0 * width));
                self.content.set_line_width(rounded(width)).set_dash_pattern(dashes, 0.0);
            }
        }
        for &segment in segments {
            match segment {
                Segment::Move(to) | Segment::Line(to) => {
                    let (x, y) = self.place(to);
                    if matches!(segment, Segment::Move(_)) {
                        self.content.move_to(x, y)
                    } else {
                        self.content.line_to(x, y)
                    }
                }
                Segment::Curve(points) => {
                    let [first, second, to] = points.map(|point| self.place(point));
                    self.content.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1)
                }
                Segment::Close => self.content.close_path(),
            };
        }
        if matches!(paint, Paint::Fill(_)) {
            self.content.fill_nonzero()
        } else {
            self.content.stroke()
        };
    }

    fn text(&mut self, at: Point, style: Type, text: &str) {
        let (weight, mut codes, mut width) = (usize::from(style.bold), Vec::new(), 0.0);
        for (number, advance) in text.chars().map(|c| self.used[weight].get(c)) {
            codes.extend(number.to_be_bytes());
            width += advance * style.size;
        }
        let before = match style.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        let (x, y) = self.place(at.moved(-before, 0.0));
        self.colour(style.colour, true);
        self.content
            .begin_text()
            .set_font(FONTS[weight].0, rounded(style.size))
            .next_line(x, y)
            .show(Str(&codes))
            .end_text();
    }
}

//! A canvas that becomes a PDF, page by page. It has no date or random number in it, so it repeats exactly.

use super::canvas::{Canvas, Ink, Paint, Point, Segment, Sink, Type, rounded};
use super::glyphs::Glyph;
use super::objects::Objects;
use super::subset::Subset;
use pdf_writer::types::LineCapStyle::{ProjectingSquareCap, RoundCap};
use pdf_writer::types::{LineJoinStyle::RoundJoin, NumberingStyle};
use pdf_writer::writers::{Catalog, DocumentInfo, PageLabel, Resources};
use pdf_writer::{Content, Name, Rect, Ref, Str, TextStr};

pub(super) struct Document<'a> {
    objects: Objects<'a>,
    /// Each page names these two, which can be written only at the end.
    page_tree: Ref,
    resources: Ref,
    size: Point,
    pages: Vec<Ref>,
    content: Content,
    fonts: Vec<Subset>,
    /// Whether colours become greys, for a press that has only black ink.
    is_black: bool,
}

impl<'a> Document<'a> {
    pub fn new(size: Point, is_black: bool, out: Sink<'a>) -> Document<'a> {
        let mut objects = Objects::new(out);
        let (page_tree, resources, content) = (objects.reserve(), objects.reserve(), Content::new());
        Document { objects, page_tree, resources, size, pages: Vec::new(), content, fonts: Vec::new(), is_black }
    }

    /// Ends the file. A viewer will show this title, count the pages from `first_page`, and list the bookmarks, each
    /// of which is a name and a page's number.
    pub fn finish(self, title: &str, first_page: usize, bookmarks: &[(&str, usize)]) {
        let Document { mut objects, pages, fonts, .. } = self;
        let fonts: Vec<Ref> = fonts.into_iter().map(|font| font.embed(&mut objects)).collect();
        objects.write(self.resources, |chunk, id| {
            let mut resources = chunk.indirect(id).start::<Resources>();
            let mut names = resources.fonts();
            for (place, &font) in fonts.iter().enumerate() {
                names.pair(Name(font_name(place).as_bytes()), font);
            }
        });
        let bookmarks: Vec<_> = bookmarks.iter().map(|&(name, number)| (name, pages[number - first_page])).collect();
        let outline = write_bookmarks(&mut objects, &bookmarks);
        objects.write(self.page_tree, |chunk, id| {
            chunk.pages(id).count(pages.len() as i32).kids(pages);
        });
        let label = objects.add(|chunk, id| {
            chunk.indirect(id).start::<PageLabel>().style(NumberingStyle::Arabic).offset(first_page as i32);
        });
        let catalog = objects.add(|chunk, id| {
            let mut catalog = chunk.indirect(id).start::<Catalog>();
            catalog.pages(self.page_tree).page_labels().nums().insert(0, label);
            catalog.pairs(outline.map(|outline| (Name(b"Outlines"), outline)));
        });
        let info = objects.add(|chunk, id| {
            chunk.indirect(id).start::<DocumentInfo>().title(TextStr(title)).producer(TextStr(env!("CARGO_PKG_NAME")));
        });
        objects.finish(catalog, info);
    }

    /// Sets the colour for what is filled, or for lines. Greys are black ink alone, so that they print sharp.
    fn colour(&mut self, Ink(colour): Ink, fill: bool) {
        let [_, red, green, blue] = colour.to_be_bytes().map(|byte| rounded(f32::from(byte) / 255.0));
        let grey = rounded(0.3 * red + 0.59 * green + 0.11 * blue);
        // Presses ask for at least a tenth of black in a grey.
        let grey = if self.is_black && grey > 0.9 { 1.0 } else { grey };
        match (self.is_black || (red == green && green == blue), fill) {
            (true, true) => self.content.set_fill_gray(grey),
            (true, false) => self.content.set_stroke_gray(grey),
            (false, true) => self.content.set_fill_rgb(red, green, blue),
            (false, false) => self.content.set_stroke_rgb(red, green, blue),
        };
    }

    /// Shows the glyphs that stand for one letter, from this point, and gives the point after them.
    fn letter(&mut self, glyphs: &[Glyph], letter: &str, size: f32, mut pen: Point) -> Point {
        let font = glyphs[0].font;
        let known = self.fonts.iter().position(|subset| std::ptr::eq(subset.font, font));
        let place = known.unwrap_or_else(|| {
            self.fonts.push(Subset::new(font));
            self.fonts.len() - 1
        });
        // No one of several glyphs means the letter, so it is stated for them all, for searching and copying.
        let is_several = glyphs.len() > 1;
        if is_several {
            self.content.begin_marked_content_with_properties(Name(b"Span")).properties().actual_text(TextStr(letter));
        }
        for glyph in glyphs {
            let number = self.fonts[place].take(glyph.id, if is_several { "" } else { letter });
            let at = pen.moved(size * glyph.offset.x, -size * glyph.offset.y);
            let (x, y) = (rounded(at.x), rounded(self.size.y - at.y));
            self.content.begin_text().set_font(Name(font_name(place).as_bytes()), rounded(size));
            self.content.next_line(x, y).show(Str(&number.to_be_bytes())).end_text();
            pen.x += size * glyph.advance;
        }
        if is_several {
            self.content.end_marked_content();
        }
        pen
    }
}

/// What pages call the font that was met in this place.
fn font_name(place: usize) -> String {
    format!("F{place}")
}

/// Writes the list of these names and pages, if there are any (ISO 32000-1, 12.3.3).
fn write_bookmarks(objects: &mut Objects, bookmarks: &[(&str, Ref)]) -> Option<Ref> {
    let items: Vec<Ref> = bookmarks.iter().map(|_| objects.reserve()).collect();
    let (&first, &last) = items.first().zip(items.last())?;
    let outline = objects.add(|chunk, id| {
        chunk.outline(id).first(first).last(last).count(items.len() as i32);
    });
    for (place, &(name, page)) in bookmarks.iter().enumerate() {
        objects.write(items[place], |chunk, id| {
            let mut item = chunk.outline_item(id);
            item.title(TextStr(name)).parent(outline).dest().page(page).fit();
            item.pairs(items[..place].last().map(|&before| (Name(b"Prev"), before)));
            item.pairs(items.get(place + 1).map(|&after| (Name(b"Next"), after)));
        });
    }
    Some(outline)
}

impl Canvas for Document<'_> {
    fn end_page(&mut self) {
        let content = std::mem::replace(&mut self.content, Content::new()).finish();
        let content = self.objects.add_stream(&content, |_| {});
        let paper = Rect::new(0.0, 0.0, rounded(self.size.x), rounded(self.size.y));
        self.pages.push(self.objects.add(|chunk, id| {
            let mut page = chunk.page(id);
            page.parent(self.page_tree).media_box(paper).trim_box(paper).contents(content);
            page.pair(Name(b"Resources"), self.resources);
        }));
    }

    fn path(&mut self, segments: &[Segment], paint: Paint) {
        if let Paint::Stroke(_, width) | Paint::Dashed(_, width, _) | Paint::Round(_, width) = paint {
            let phase = paint.dashes().map_or(0.0, |[dash, _]| rounded(dash / 2.0));
            let cap = if matches!(paint, Paint::Round(..)) { RoundCap } else { ProjectingSquareCap };
            self.content.set_line_width(rounded(width)).set_line_cap(cap).set_line_join(RoundJoin);
            self.content.set_dash_pattern(paint.dashes().into_iter().flatten(), phase);
        }
        let (Paint::Fill(colour) | Paint::Stroke(colour, _) | Paint::Dashed(colour, ..) | Paint::Round(colour, _)) =
            paint;
        let (is_filled, height) = (paint == Paint::Fill(colour), self.size.y);
        self.colour(colour, is_filled);
        // A PDF measures upwards, from the bottom of the page.
        let (x, y) = (|point: Point| rounded(point.x), |point: Point| rounded(height - point.y));
        for &segment in segments {
            match segment {
                Segment::Move(to) => self.content.move_to(x(to), y(to)),
                Segment::Line(to) => self.content.line_to(x(to), y(to)),
                Segment::Curve([a, b, to]) => self.content.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
                Segment::Close => self.content.close_path(),
            };
        }
        let end = if is_filled { Content::fill_nonzero } else { Content::stroke };
        end(&mut self.content);
    }

    fn text(&mut self, at: Point, style: Type, text: &str) {
        let glyphs = style.glyphs(text);
        let width = style.size * glyphs.iter().map(|glyph| glyph.advance).sum::<f32>();
        let mut pen = at.moved(-width * [0.0, 0.5, 1.0][style.align as usize], 0.0);
        self.colour(style.colour, true);
        for letter in glyphs.chunk_by(|a, b| a.source == b.source) {
            pen = self.letter(letter, &text[letter[0].source.clone()], style.size, pen);
        }
    }
}

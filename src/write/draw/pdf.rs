//! A canvas that becomes a PDF, page by page. It has no date or random number in it, so it repeats exactly.

use super::canvas::{Align, Canvas, Colour, Pages, Paint, Point, Segment, Sink, Type, rounded};
use super::objects::Objects;
use super::subset::Subset;
use pdf_writer::types::{LineCapStyle, NumberingStyle};
use pdf_writer::writers::{Catalog, DocumentInfo, PageLabel, Resources};
use pdf_writer::{Content, Name, Rect, Ref, Str, TextStr};

/// What pages call the regular font and the bold.
const FONTS: [Name; 2] = [Name(b"R"), Name(b"B")];

pub(super) struct Document<'a> {
    objects: Objects<'a>,
    /// Each page names these two, which can be written only at the end.
    page_tree: Ref,
    resources: Ref,
    size: Point,
    pages: Vec<Ref>,
    content: Content,
    fonts: [Subset; 2],
}

impl Pages for Document<'_> {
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
}

impl<'a> Document<'a> {
    pub fn new(size: Point, out: Sink<'a>) -> Document<'a> {
        let mut objects = Objects::new(out);
        let (page_tree, resources, fonts) = (objects.reserve(), objects.reserve(), [false, true].map(Subset::new));
        Document { objects, page_tree, resources, size, pages: Vec::new(), content: Content::new(), fonts }
    }

    /// Ends the file. A viewer will show this title, and count the pages from `first_page`.
    pub fn finish(self, title: &str, first_page: u16) {
        let Document { mut objects, pages, fonts, .. } = self;
        let fonts: Vec<(Name, Ref)> =
            FONTS.into_iter().zip(fonts).filter_map(|(name, font)| Some((name, font.embed(&mut objects)?))).collect();
        objects.write(self.resources, |chunk, id| {
            chunk.indirect(id).start::<Resources>().fonts().pairs(fonts);
        });
        objects.write(self.page_tree, |chunk, id| {
            chunk.pages(id).count(pages.len() as i32).kids(pages);
        });
        let label = objects.add(|chunk, id| {
            chunk.indirect(id).start::<PageLabel>().style(NumberingStyle::Arabic).offset(first_page.into());
        });
        let catalog = objects.add(|chunk, id| {
            chunk.indirect(id).start::<Catalog>().pages(self.page_tree).page_labels().nums().insert(0, label);
        });
        let info = objects.add(|chunk, id| {
            chunk.indirect(id).start::<DocumentInfo>().title(TextStr(title)).producer(TextStr(env!("CARGO_PKG_NAME")));
        });
        objects.finish(catalog, info);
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

impl Canvas for Document<'_> {
    fn path(&mut self, segments: &[Segment], paint: Paint) {
        match paint {
            Paint::Fill(colour) => self.colour(colour, true),
            Paint::Stroke(colour, width) | Paint::Dashed(colour, width, _) => {
                self.colour(colour, false);
                let phase = paint.dashes().map_or(0.0, |[dash, _]| rounded(dash / 2.0));
                self.content.set_line_width(rounded(width)).set_line_cap(LineCapStyle::ProjectingSquareCap);
                self.content.set_dash_pattern(paint.dashes().into_iter().flatten(), phase);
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
        if text.is_empty() {
            return;
        }
        let (weight, mut codes, mut width) = (usize::from(style.bold), Vec::new(), 0.0);
        for (number, advance) in text.chars().map(|c| self.fonts[weight].get(c)) {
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
            .set_font(FONTS[weight], rounded(style.size))
            .next_line(x, y)
            .show(Str(&codes))
            .end_text();
    }
}

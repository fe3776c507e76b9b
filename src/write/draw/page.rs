//! What every page has: margins, a heading with its notes, and a number.

use super::canvas::{Align, BLACK, Canvas, HAIRLINE, Paint, Point, Type, at};
use super::font::Fonts;
use super::paper::{Length, Paper};
use super::text::draw_ends;

/// The types for the user's notes and for rules, each with the step from one line to the next.
/// There is room to write a name on a note.
pub(super) const NOTE: (Type, f32) = (Type::plain(13.0, Align::Left), 21.0);
pub(super) const RULE: (Type, f32) = (Type::plain(10.5, Align::Left), 14.5);
const FOLIO: Type = Type::plain(10.0, Align::Centre);

/// One line under a heading.
#[derive(Clone)]
pub(super) struct Line {
    text: String,
    style: Type,
    pub height: f32,
}

/// A title on the left, a word on the right, a heavy rule and a light one, and lines of text under them.
/// With an empty title and aside, there are only the lines.
#[derive(Clone)]
pub(super) struct Heading<'a> {
    pub title: &'a str,
    pub aside: &'a str,
    pub lines: Vec<Line>,
    width: f32,
    fonts: Fonts,
}

impl<'a> Heading<'a> {
    pub fn new(title: &'a str, aside: &'a str, width: f32, fonts: Fonts) -> Heading<'a> {
        Heading { title, aside, lines: Vec::new(), width, fonts }
    }

    /// The same with these paragraphs after its lines.
    pub fn with(mut self, paragraphs: &[String], (style, height): (Type, f32)) -> Heading<'a> {
        for paragraph in paragraphs.iter().flat_map(|text| text.split('\n')) {
            let is_from_right = unicode_bidi::get_base_direction(paragraph) == unicode_bidi::Direction::Rtl;
            let style = Type { align: if is_from_right { Align::Right } else { Align::Left }, ..style };
            let style = style.in_fonts(self.fonts);
            let lines = style.wrap(paragraph, self.width);
            self.lines.extend(lines.into_iter().map(|text| Line { text: text.to_owned(), style, height }));
        }
        self
    }

    /// With the space that follows it.
    pub fn height(&self) -> f32 {
        let lines: f32 = self.lines.iter().map(|line| line.height).sum();
        self.ruled_height() + lines + if self.lines.is_empty() { 0.0 } else { 14.0 }
    }

    fn ruled_height(&self) -> f32 {
        match (self.title.is_empty() && self.aside.is_empty(), self.lines.is_empty()) {
            (true, _) => 0.0,
            (false, true) => 2.05 * self.type_size(),
            (false, false) => 1.75 * self.type_size(),
        }
    }

    fn type_size(&self) -> f32 {
        (self.width / 18.0).clamp(14.0, 24.0)
    }

    pub fn draw(&self, canvas: &mut dyn Canvas, corner: Point) {
        let (size, width) = (self.type_size(), self.width);
        if self.ruled_height() > 0.0 {
            let title = (Type::bold(size, Align::Left).in_fonts(self.fonts), self.title);
            let aside = (Type::plain(0.65 * size, Align::Right).in_fonts(self.fonts), self.aside);
            draw_ends(canvas, corner.moved(0.0, 0.93 * size), width, title, aside);
            double_rule(canvas, corner.moved(0.0, 1.33 * size), width);
        }
        let mut baseline = corner.moved(0.0, self.ruled_height() - 3.0);
        for Line { text, style, height } in &self.lines {
            baseline.y += height;
            canvas.text(baseline.moved(if style.align == Align::Right { width } else { 0.0 }, 0.0), *style, text);
        }
    }
}

pub(super) fn double_rule(canvas: &mut dyn Canvas, start: Point, width: f32) {
    for (down, weight) in [(0.0, 2.5), (3.75, HAIRLINE)] {
        let ends = [weight / 2.0, width - weight / 2.0].map(|right| start.moved(right, down));
        canvas.lines([ends], Paint::Stroke(BLACK, weight));
    }
}

/// The paper and its margins. No ink is in them, not even a page's number.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub paper: Point,
    pub margin: f32,
    /// What is added to the margin at the binding.
    pub gutter: f32,
}

impl Frame {
    pub fn new(Paper(paper): Paper, margin: Option<Length>) -> Frame {
        // Presses ask for half an inch. Paper under four inches wide is not for them, and cannot spare that.
        let shorter = paper.x.min(paper.y);
        let usual = (shorter / 12.0).clamp(if shorter < 4.0 * 72.0 { 0.0 } else { 36.0 }, 46.0);
        Frame { paper, margin: margin.map_or(usual, |margin| margin.0), gutter: 0.0 }
    }

    pub fn width(self) -> f32 {
        self.paper.x - 2.0 * self.margin - self.gutter
    }

    /// The room between a heading and the page's number.
    pub fn room(self, heading: &Heading) -> Point {
        at(self.width(), self.paper.y - 2.0 * self.margin - heading.height() - 2.6 * FOLIO.size)
    }

    /// The corner inside a page's margins. An odd page is on the right of an open book, and is bound on its left.
    pub fn corner(self, number: usize) -> Point {
        at(self.margin + if number % 2 == 1 { self.gutter } else { 0.0 }, self.margin)
    }

    /// Draws a page's heading and its number, and gives the corner of the room between them.
    pub fn start_page(self, canvas: &mut dyn Canvas, heading: &Heading, number: usize) -> Point {
        let corner = self.corner(number);
        heading.draw(canvas, corner);
        canvas.text(at(corner.x + self.width() / 2.0, self.paper.y - self.margin - 0.5), FOLIO, &number.to_string());
        corner.moved(0.0, heading.height())
    }
}

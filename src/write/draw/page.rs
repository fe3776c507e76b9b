//! What every page has: margins, a heading with its notes, and a number.

use super::canvas::{Align, BLACK, Canvas, HAIRLINE, Paint, Point, Type, at};
use super::paper::{Length, Paper};

const NOTE: Type = Type::plain(13.0, Align::Left);
/// From one line of a note to the next. There is room to write a name on one.
const NOTE_PITCH: f32 = 21.0;
const FOLIO: Type = Type::plain(10.0, Align::Centre);

/// A title on the left, a word on the right, a heavy rule and a light one, and the notes under them.
pub(super) struct Heading<'a> {
    title: &'a str,
    aside: &'a str,
    notes: Vec<&'a str>,
    width: f32,
}

impl<'a> Heading<'a> {
    /// With an empty title and aside, there are only the notes.
    pub fn new(title: &'a str, aside: &'a str, notes: &'a [String], width: f32) -> Heading<'a> {
        Heading { title, aside, notes: notes.iter().flat_map(|note| NOTE.wrap(note, width)).collect(), width }
    }

    /// With the space that follows it.
    pub fn height(&self) -> f32 {
        self.ruled_height() + self.notes.len() as f32 * NOTE_PITCH + if self.notes.is_empty() { 0.0 } else { 14.0 }
    }

    fn ruled_height(&self) -> f32 {
        match (self.title.is_empty() && self.aside.is_empty(), self.notes.is_empty()) {
            (true, _) => 0.0,
            (false, true) => 2.05 * self.type_size(),
            (false, false) => 1.75 * self.type_size(),
        }
    }

    fn type_size(&self) -> f32 {
        (self.width / 18.0).clamp(14.0, 24.0)
    }

    pub fn draw(&self, canvas: &mut impl Canvas, corner: Point) {
        let (size, width) = (self.type_size(), self.width);
        if self.ruled_height() > 0.0 {
            let aside = Type::plain(0.65 * size, Align::Right);
            let (style, title) = Type::bold(size, Align::Left).fit(self.title, width - aside.width(self.aside) - 12.0);
            canvas.text(corner.moved(0.0, 0.93 * size), style, &title);
            canvas.text(corner.moved(width, 0.93 * size), aside, self.aside);
            for (down, weight) in [(1.33 * size, 2.5), (1.33 * size + 3.75, HAIRLINE)] {
                let ends = [weight / 2.0, width - weight / 2.0].map(|right| corner.moved(right, down));
                canvas.lines([ends], Paint::Stroke(BLACK, weight));
            }
        }
        for (line, note) in (1..).zip(&self.notes) {
            canvas.text(corner.moved(0.0, self.ruled_height() + line as f32 * NOTE_PITCH - 3.0), NOTE, note);
        }
    }
}

/// The paper and its margins. No ink is in them, not even a page's number.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub paper: Point,
    margin: f32,
    gutter: f32,
}

impl Frame {
    pub fn new(Paper(paper): Paper, margin: Option<Length>, gutter: Option<Length>) -> Frame {
        let usual = (paper.x.min(paper.y) / 12.0).min(46.0);
        Frame { paper, margin: margin.map_or(usual, |margin| margin.0), gutter: gutter.map_or(0.0, |gutter| gutter.0) }
    }

    pub fn width(self) -> f32 {
        self.paper.x - 2.0 * self.margin - self.gutter
    }

    /// The room between a heading and the page's number.
    pub fn room(self, heading: &Heading) -> Point {
        at(self.width(), self.paper.y - 2.0 * self.margin - heading.height() - 2.6 * FOLIO.size)
    }

    /// Draws a page's heading and its number, and gives the corner of the room between them.
    pub fn start_page(self, canvas: &mut impl Canvas, heading: &Heading, number: usize) -> Point {
        // An odd page is on the right of an open book, and is bound on its left.
        let corner = at(self.margin + if number % 2 == 1 { self.gutter } else { 0.0 }, self.margin);
        heading.draw(canvas, corner);
        canvas.text(at(corner.x + self.width() / 2.0, self.paper.y - self.margin - 0.5), FOLIO, &number.to_string());
        corner.moved(0.0, heading.height())
    }
}

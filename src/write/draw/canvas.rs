//! What a drawing is made of: paths and lines of text, on a surface that knows its own file format.

use super::font::Fonts;
pub(super) use crate::grid::Ink;

/// Takes a file's bytes, a piece at a time as they are drawn.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(&[u8]);

/// The thinnest line that presses promise to print.
pub(super) const HAIRLINE: f32 = 0.75;
/// The smallest type that presses accept.
pub(super) const SMALL_PRINT: f32 = 7.0;

/// In points, from the top left corner.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn moved(self, right: f32, down: f32) -> Point {
        at(self.x + right, self.y + down)
    }
}

pub(super) const BLACK: Ink = Ink(0x000000);
pub(super) const GREY: Ink = Ink(0x444444);
pub(super) const WHITE: Ink = Ink(0xffffff);

#[derive(Clone, Copy)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points, and the end.
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Paint {
    Fill(Ink),
    /// A line of this width. Its ends are square, and reach half that width past their points.
    Stroke(Ink, f32),
    /// The same in dashes, one to each such length. A line starts in the middle of a dash.
    Dashed(Ink, f32, f32),
    /// A line of this width with round ends and bends.
    Round(Ink, f32),
}

impl Paint {
    /// The lengths of a dash and of a gap, without the square ends.
    pub fn dashes(self) -> Option<[f32; 2]> {
        let Paint::Dashed(_, width, period) = self else { return None };
        let dash = (0.6 * period - width).max(0.02);
        Some([dash, period - dash].map(rounded))
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub(super) struct Type {
    pub size: f32,
    pub bold: bool,
    pub colour: Ink,
    pub align: Align,
    pub fonts: Fonts,
}

impl Type {
    pub const fn plain(size: f32, align: Align) -> Type {
        Type { size, bold: false, colour: BLACK, align, fonts: &[] }
    }

    pub const fn bold(size: f32, align: Align) -> Type {
        Type { bold: true, ..Type::plain(size, align) }
    }

    pub const fn coloured(self, colour: Ink) -> Type {
        Type { colour, ..self }
    }

    pub const fn in_fonts(self, fonts: Fonts) -> Type {
        Type { fonts, ..self }
    }
}

pub(super) trait Canvas {
    fn path(&mut self, segments: &[Segment], paint: Paint);

    /// One line of text, with its baseline at the point.
    fn text(&mut self, at: Point, style: Type, text: &str);

    /// Goes on to the next page, in a format that has pages.
    fn end_page(&mut self) {}
}

impl dyn Canvas + '_ {
    pub fn lines(&mut self, ends: impl IntoIterator<Item = [Point; 2]>, paint: Paint) {
        let segments: Vec<_> =
            ends.into_iter().flat_map(|[from, to]| [Segment::Move(from), Segment::Line(to)]).collect();
        if !segments.is_empty() {
            self.path(&segments, paint);
        }
    }

    /// A line through the points, with round ends and bends. One point alone makes a disc.
    pub fn round_line(&mut self, points: &[Point], width: f32, colour: Ink) {
        // Some viewers leave out a line of no length.
        let steps = points.iter().map(|point| Segment::Line(point.moved(0.02, 0.0)));
        self.path(&Vec::from_iter([Segment::Move(points[0])].into_iter().chain(steps)), Paint::Round(colour, width));
    }

    pub fn rectangle(&mut self, from: Point, to: Point, paint: Paint) {
        let [right, far, below] = [at(to.x, from.y), to, at(from.x, to.y)].map(Segment::Line);
        self.path(&[Segment::Move(from), right, far, below, Segment::Close], paint);
    }
}

/// A length without the digits that no printer could show.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

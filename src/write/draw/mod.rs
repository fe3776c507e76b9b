//! Drawings. A [`board`] is drawn on a [`Canvas`], which [`svg`] and [`pdf`] turn into files.

mod board;
mod booklet;
mod font;
mod pdf;
mod sheets;
mod svg;

pub(crate) use booklet::{Booklet, Entry};
pub use booklet::{Paper, PerPage};
pub(crate) use font::lacks;
pub(crate) use sheets::{Panel, panels_svg, puzzles_svg};

/// In points, from the top left corner.
#[derive(Clone, Copy, PartialEq, Debug)]
struct Point {
    x: f32,
    y: f32,
}

const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    fn moved(self, right: f32, down: f32) -> Point {
        at(self.x + right, self.y + down)
    }
}

/// As `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq, Debug)]
struct Colour(u32);

const BLACK: Colour = Colour(0x000000);
const GREY: Colour = Colour(0x555555);
const WHITE: Colour = Colour(0xffffff);

#[derive(Clone, Copy)]
enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points, and the end.
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Copy)]
enum Paint {
    Fill(Colour),
    /// A line of this width.
    Stroke(Colour, f32),
    Dashed(Colour, f32),
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, PartialEq)]
enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
struct Type {
    size: f32,
    bold: bool,
    colour: Colour,
    align: Align,
}

impl Type {
    const fn plain(size: f32, align: Align) -> Type {
        Type { size, bold: false, colour: BLACK, align }
    }

    const fn bold(size: f32, align: Align) -> Type {
        Type { bold: true, ..Type::plain(size, align) }
    }

    const fn coloured(self, colour: Colour) -> Type {
        Type { colour, ..self }
    }
}

trait Canvas {
    fn path(&mut self, segments: &[Segment], paint: Paint);

    /// One line of text, with its baseline at the point.
    fn text(&mut self, at: Point, style: Type, text: &str);

    fn line(&mut self, from: Point, to: Point, paint: Paint) {
        self.path(&[Segment::Move(from), Segment::Line(to)], paint);
    }

    fn square(&mut self, corner: Point, side: f32, paint: Paint) {
        let [right, far, below] =
            [(side, 0.0), (side, side), (0.0, side)].map(|(x, y)| Segment::Line(corner.moved(x, y)));
        self.path(&[Segment::Move(corner), right, far, below, Segment::Close], paint);
    }

    fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        // With its control points this far along the tangents, a curve is very nearly a quarter circle.
        const PULL: f32 = 0.5523;
        let quarter = |(x, y): (f32, f32)| {
            let points = [(x - y * PULL, y + x * PULL), (x * PULL - y, y * PULL + x), (-y, x)];
            Segment::Curve(points.map(|(x, y)| centre.moved(x * radius, y * radius)))
        };
        let [a, b, c, d] = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(quarter);
        self.path(&[Segment::Move(centre.moved(radius, 0.0)), a, b, c, d, Segment::Close], Paint::Fill(colour));
    }
}

/// A length without the digits that no printer could show.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

//! One board: a puzzle, its answer, or a player's marks with a step pointed out.

use super::font::CAP_HEIGHT;
use super::{Align, BLACK, Canvas, Colour, GREY, Paint, Point, Segment, Type, WHITE};
use crate::grid::{Arrow, Highlights, Role, Rules, Spot, Square};
use crate::{Cell, Grid, Marks};

const UNIT: Colour = Colour(0xe6eef8);
const PATTERN: Colour = Colour(0xfff1b8);
const WRONG: Colour = Colour(0xffc9c2);
const ARROW: Colour = Colour(0x5b3fa8);

#[derive(Clone, Copy)]
pub(super) struct Board {
    pub corner: Point,
    pub side: f32,
}

impl Board {
    /// The puzzle's clues in bold, and the rest of `filled` in lighter type.
    pub fn draw(self, canvas: &mut impl Canvas, puzzle: &Grid, filled: &Grid) {
        self.lines(canvas);
        let size = 0.66 * self.cell_side();
        for (cell, digit) in filled.clues() {
            let is_clue = puzzle.get(cell).is_some();
            let style =
                if is_clue { Type::bold(size, Align::Centre) } else { Type::plain(size, Align::Centre).coloured(GREY) };
            centred(canvas, self.within(cell.into(), 0.5, 0.5), style, digit);
        }
    }

    /// The marks and the highlights. Rows and columns are numbered outside the board, from `first`.
    pub fn draw_step(self, canvas: &mut impl Canvas, marks: &Marks, highlights: &Highlights, first: usize) {
        let units = highlights.houses.iter().flat_map(|&house| Rules::classic().squares_of(house)).copied().collect();
        for (cells, colour) in [(&units, UNIT), (&highlights.squares, PATTERN), (&highlights.wrong, WRONG)] {
            for cell in Rules::classic().squares().filter(|cell| cells.contains(cell)) {
                canvas.square(self.within(cell, 0.0, 0.0), self.cell_side(), Paint::Fill(colour));
            }
        }
        self.draw(canvas, marks.grid(), marks.grid());
        let label = Type::plain(0.26 * self.cell_side(), Align::Centre).coloured(GREY);
        for line in 0..9 {
            let (along, outside) = ((line as f32 + 0.5) * self.cell_side(), -0.26 * self.cell_side());
            centred(canvas, self.corner.moved(along, outside), label, line + first);
            centred(canvas, self.corner.moved(outside, along), label, line + first);
        }
        highlights.arrows.iter().for_each(|arrow| self.arrow(canvas, arrow));
        for cell in Cell::all() {
            marks
                .get(cell)
                .iter()
                .for_each(|digit| self.mark(canvas, (cell.into(), digit), highlights.role((cell.into(), digit))));
        }
    }

    fn cell_side(self) -> f32 {
        self.side / 9.0
    }

    fn mark_radius(self) -> f32 {
        0.145 * self.cell_side()
    }

    /// A point in a cell, by shares of its side.
    fn within(self, cell: Square, right: f32, down: f32) -> Point {
        self.corner
            .moved((cell.column() as f32 + right) * self.cell_side(), (cell.row() as f32 + down) * self.cell_side())
    }

    /// Marks stand as on a telephone's keypad.
    fn spot(self, (cell, digit): Spot) -> Point {
        let share = |place: usize| 0.2 + 0.3 * place as f32;
        self.within(cell, share(digit.index() % 3), share(digit.index() / 3))
    }

    fn lines(self, canvas: &mut impl Canvas) {
        let thick = (self.side / 150.0).clamp(1.25, 3.0);
        for (between_boxes, paint) in [(false, Paint::Stroke(GREY, thick / 4.5)), (true, Paint::Stroke(BLACK, thick))] {
            let offsets =
                (1..9).filter(|line| (line % 3 == 0) == between_boxes).map(|line| line as f32 * self.cell_side());
            let ends = offsets.flat_map(|at| [[(at, 0.0), (at, self.side)], [(0.0, at), (self.side, at)]]);
            let ends = ends.map(|ends| ends.map(|(right, down)| self.corner.moved(right, down)));
            canvas
                .path(&ends.flat_map(|[from, to]| [Segment::Move(from), Segment::Line(to)]).collect::<Vec<_>>(), paint);
        }
        canvas.square(self.corner, self.side, Paint::Stroke(BLACK, 1.3 * thick));
    }

    fn mark(self, canvas: &mut impl Canvas, spot: Spot, role: Option<Role>) {
        let (centre, radius, size) = (self.spot(spot), self.mark_radius(), 0.24 * self.cell_side());
        let Some(role) = role else {
            return centred(canvas, centre, Type::plain(size, Align::Centre).coloured(GREY), spot.1);
        };
        let (disc, ink) = match role {
            Role::Off => (Colour(0xffc266), BLACK),
            Role::On => (Colour(0x1f66c1), WHITE),
            Role::Removed => (Colour(0xffb3ab), Colour(0x8f0000)),
            Role::Placed => (Colour(0x12843c), WHITE),
        };
        canvas.disc(centre, radius, disc);
        if role == Role::Removed {
            // Struck out, so that it does not depend on colour.
            canvas.line(
                centre.moved(-radius, radius),
                centre.moved(radius, -radius),
                Paint::Stroke(Colour(0xe5372b), radius / 7.0),
            );
        }
        centred(canvas, centre, Type::bold(size, Align::Centre).coloured(ink), spot.1);
    }

    /// A bowed arrow, so that links along one line do not hide each other or the marks between them.
    fn arrow(self, canvas: &mut impl Canvas, arrow: &Arrow) {
        let (from, to, radius) = (self.spot(arrow.from), self.spot(arrow.to), self.mark_radius());
        let (right, down) = (to.x - from.x, to.y - from.y);
        let length = right.hypot(down).max(1.0);
        let bow = if arrow.from.0 == arrow.to.0 { 3.2 * radius } else { (0.12 * length).min(5.0 * radius) } / length;
        let bend = from.moved(right / 2.0 + down * bow, down / 2.0 - right * bow);
        // A point on the way from an end to the bend, and to one side of it.
        let near = |end: Point, along: f32, aside: f32| {
            let distance = (bend.x - end.x).hypot(bend.y - end.y);
            let (x, y) = ((bend.x - end.x) / distance * radius, (bend.y - end.y) / distance * radius);
            end.moved(x * along - y * aside, y * along + x * aside)
        };
        let (start, end) = (near(from, 1.0, 0.0), near(to, 1.8, 0.0));
        let pulled = |end: Point| end.moved((bend.x - end.x) * 2.0 / 3.0, (bend.y - end.y) * 2.0 / 3.0);
        let paint = if arrow.turns_on { Paint::Stroke } else { Paint::Dashed };
        canvas.path(
            &[Segment::Move(start), Segment::Curve([pulled(start), pulled(end), end])],
            paint(ARROW, radius / 5.5),
        );
        let [left, right] = [-0.45, 0.45].map(|aside| Segment::Line(near(to, 2.0, aside)));
        canvas.path(&[Segment::Move(near(to, 1.0, 0.0)), left, right, Segment::Close], Paint::Fill(ARROW));
    }
}

/// A number with its middle at the point.
fn centred(canvas: &mut impl Canvas, centre: Point, style: Type, number: impl ToString) {
    canvas.text(centre.moved(0.0, CAP_HEIGHT * style.size / 2.0), style, &number.to_string());
}

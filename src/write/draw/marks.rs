//! A board with a player's pencil marks, and a step pointed out on it.

use super::board::Board;
use super::canvas::{Align, BLACK, Canvas, HAIRLINE, Ink, Paint, Point, Segment, Type, WHITE, at};
use super::shapes::has_outlines;
use crate::grid::{Arrow, Cell, Highlights, Marks, Role, Rules, Spot};

const HOUSE: Ink = Ink(0xdfeafa);
const PATTERN: Ink = Ink(0xfff1b8);
const WRONG: Ink = Ink(0xffc9c2);
const ARROW: Ink = Ink(0x5b3fa8);

/// The size of a cage's sum above marks, as a share of a cell's side.
const SUM_SIZE: f32 = 0.21;

/// Where marks stand in a cell, as on a telephone's keypad. Lengths are shares of the cell's side.
pub(super) struct Keypad {
    across: usize,
    corner: Point,
    key: Point,
    pub type_size: f32,
}

impl Keypad {
    pub fn new(rules: &Rules) -> Keypad {
        let side = rules.side();
        // A cage takes the cell's edges for its outline, and the top for its sum.
        let (corner, room) = match (!has_outlines(rules), side) {
            (true, ..=6) => (at(0.06, 0.12), at(0.88, 0.76)),
            (true, _) => (at(0.06, 0.06), at(0.88, 0.88)),
            (false, _) => (at(0.12, 0.27), at(0.76, 0.61)),
        };
        let across = (side - 1).isqrt() + 1;
        let key = at(room.x / across as f32, room.y / side.div_ceil(across) as f32);
        let type_size = (0.92 * key.y).min(if side > 9 { 0.7 } else { 0.9 } * key.x).min(0.28);
        Keypad { across, corner, key, type_size }
    }
}

impl Board<'_> {
    /// Draws the board with its highlights, and with the marks that have no role in this ink.
    pub(super) fn draw_marked(self, canvas: &mut dyn Canvas, marks: &Marks, highlights: &Highlights, ink: Ink) {
        let tint = |cell: Cell| match () {
            () if highlights.wrong.contains(&cell) => WRONG,
            () if highlights.cells.contains(&cell) => PATTERN,
            () if highlights.houses.iter().any(|&house| self.rules.cells_of(house).contains(&cell)) => HOUSE,
            () => WHITE,
        };
        self.draw(canvas, [marks.puzzle(); 2], &tint, SUM_SIZE * self.cell());
        let pencil = Pencil { board: self, keypad: Keypad::new(self.rules) };
        highlights.arrows.iter().for_each(|arrow| pencil.arrow(canvas, arrow));
        for spot in marks.open().flat_map(|(cell, digits)| digits.iter().map(move |digit| (cell, digit))) {
            pencil.mark(canvas, spot, highlights.role(spot), ink);
        }
    }
}

struct Pencil<'a> {
    board: Board<'a>,
    keypad: Keypad,
}

impl Pencil<'_> {
    /// The radius of the disc behind a mark.
    fn radius(&self) -> f32 {
        let Keypad { key, type_size, .. } = self.keypad;
        (0.52 * key.x.min(key.y)).min(0.7 * type_size) * self.board.cell()
    }

    fn spot(&self, (cell, digit): Spot) -> Point {
        let Keypad { across, corner, key, .. } = self.keypad;
        let (column, row) = ((digit.index() % across) as f32, (digit.index() / across) as f32);
        self.board.within(cell, corner.x + (column + 0.5) * key.x, corner.y + (row + 0.5) * key.y)
    }

    fn mark(&self, canvas: &mut dyn Canvas, spot: Spot, role: Option<Role>, ink: Ink) {
        let (centre, radius, size) = (self.spot(spot), self.radius(), self.keypad.type_size * self.board.cell());
        let Some(role) = role else {
            return Type::plain(size, Align::Centre).coloured(ink).centre(canvas, centre, spot.1);
        };
        let (disc, ink) = match role {
            Role::Off => (Ink(0xffc266), BLACK),
            Role::On => (Ink(0x1f66c1), WHITE),
            Role::Removed => (Ink(0xffb3ab), Ink(0x8f0000)),
            Role::Placed => (Ink(0x12843c), WHITE),
        };
        canvas.round_line(&[centre], 2.0 * radius, disc);
        if role == Role::Removed {
            // Struck out, so that it does not depend on colour.
            let ends = [-0.85, 0.85].map(|share| centre.moved(share * radius, -share * radius));
            canvas.lines([ends], Paint::Stroke(Ink(0xe5372b), (radius / 7.0).max(HAIRLINE)));
        }
        let size = if spot.1.get() > 9 { size.min(1.35 * radius) } else { size };
        Type::bold(size, Align::Centre).coloured(ink).centre(canvas, centre, spot.1);
    }

    /// A bowed arrow, so that links along one line do not hide each other or the marks between them.
    fn arrow(&self, canvas: &mut dyn Canvas, arrow: &Arrow) {
        let (from, to, radius) = (self.spot(arrow.from), self.spot(arrow.to), self.radius());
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
        let width = (radius / 5.5).max(HAIRLINE);
        let paint = if arrow.turns_on { Paint::Stroke(ARROW, width) } else { Paint::Dashed(ARROW, width, 5.0 * width) };
        canvas.path(&[Segment::Move(start), Segment::Curve([pulled(start), pulled(end), end])], paint);
        let [left, right] = [-0.45, 0.45].map(|aside| Segment::Line(near(to, 2.0, aside)));
        canvas.path(&[Segment::Move(near(to, 1.0, 0.0)), left, right, Segment::Close], Paint::Fill(ARROW));
    }
}

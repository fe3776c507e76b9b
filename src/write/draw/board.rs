//! One board under any rules: its clues, lines and digits.

use super::canvas::{Align, BLACK, Canvas, HAIRLINE, Ink, Paint, Point, SMALL_PRINT, Type, WHITE, at};
use super::outline::{outline, scattered};
use super::shapes::{has_outlines, margin, shaded};
use crate::grid::{Cell, Puzzle, Rules, Shape};

/// The most that a cage's sum or a region's letter may take of a cell's side.
pub(super) const SMALL_SHARE: f32 = 1.0 / 3.0;

/// The size of the digits, as a share of a cell's side.
pub(super) fn digit_size(rules: &Rules) -> f32 {
    match (rules.side() > 9, !has_outlines(rules)) {
        (false, true) => 0.68,
        (false, false) | (true, true) => 0.56,
        (true, false) => 0.46,
    }
}

/// A board's place. All its ink is inside this square.
#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub rules: &'a Rules,
    pub corner: Point,
    pub width: f32,
}

impl Board<'_> {
    /// All that shows the rules, with each cell in a colour of the caller's, and sums of this size. Then the puzzle's
    /// clues in bold, and the rest of `filled` in lighter type.
    pub fn draw(self, canvas: &mut dyn Canvas, [puzzle, filled]: [&Puzzle; 2], tint: &dyn Fn(Cell) -> Ink, sums: f32) {
        let rules = self.rules;
        let ground = |cell| shaded(tint(cell), rules, cell);
        for cell in rules.cells().filter(|&cell| ground(cell) != WHITE) {
            let [from, to] = [0.0, 1.0].map(|share| self.within(cell, share, share));
            canvas.rectangle(from, to, Paint::Fill(ground(cell)));
        }
        self.shapes(canvas, rules.picture());
        self.outlines(canvas, ground, Type::plain(sums, Align::Left));
        self.lines(canvas);
        for shape in rules.picture() {
            if let Shape::OnTop(shapes) = shape {
                self.shapes(canvas, shapes);
            }
        }
        // Borders cannot show that several pieces are one region, so those share a capital.
        for (firsts, letter) in scattered(rules).into_iter().zip('A'..) {
            let style = Type::plain(self.small_type(0.2), Align::Right);
            firsts.into_iter().for_each(|cell| style.centre(canvas, self.within(cell, 0.93, 0.19), letter));
        }
        let plain = Type::plain(digit_size(self.rules) * self.cell(), Align::Centre);
        let down = if has_outlines(self.rules) { 0.56 } else { 0.5 };
        for (cell, digit) in filled.givens() {
            Type { bold: puzzle.get(cell).is_some(), ..plain }.centre(canvas, self.within(cell, 0.5, down), digit);
        }
    }

    /// The side of a cell.
    pub fn cell(self) -> f32 {
        (self.width - self.heavy()) / (self.rules.side() as f32 + 2.0 * margin(self.rules))
    }

    /// The size of type that has this share of a cell's side, or more in a small cell, so that presses accept it.
    pub fn small_type(self, share: f32) -> f32 {
        (share * self.cell()).max(SMALL_PRINT.min(SMALL_SHARE * self.cell()))
    }

    /// A point in a cell, by shares of its side.
    pub fn within(self, cell: Cell, right: f32, down: f32) -> Point {
        self.place(at(cell.column() as f32 + right, cell.row() as f32 + down))
    }

    /// The point that is so many cells from the top left.
    pub fn place(self, cells: Point) -> Point {
        let cell = self.cell();
        let edge = self.heavy() / 2.0 + margin(self.rules) * cell;
        self.corner.moved(edge + cells.x * cell, edge + cells.y * cell)
    }

    /// The width of the frame and of the borders.
    fn heavy(self) -> f32 {
        // The eye cannot guess where a jigsaw's borders run, so they are heavier, unless cages need the room.
        let is_bare_jigsaw = self.rules.boxes().is_none() && !has_outlines(self.rules);
        (0.08 * self.width / self.rules.side() as f32).clamp(1.8, 3.6) * if is_bare_jigsaw { 1.35 } else { 1.0 }
    }

    fn lines(self, canvas: &mut dyn Canvas) {
        let (end, placed) = (self.rules.side() as f32, |line: [Point; 2]| line.map(|point| self.place(point)));
        let both_ways = |line: f32| [[at(line, 0.0), at(line, end)], [at(0.0, line), at(end, line)]];
        let all = (1..self.rules.side()).flat_map(|line| both_ways(line as f32));
        canvas.lines(all.map(placed), Paint::Stroke(BLACK, (self.cell() / 45.0).clamp(HAIRLINE, 1.0)));
        let blocks = self.rules.houses().skip(2 * self.rules.side()).take(self.rules.side());
        let borders = blocks.flat_map(|(_, cells)| outline(cells, 0.0));
        canvas.lines(borders.map(placed), Paint::Stroke(BLACK, self.heavy()));
    }
}

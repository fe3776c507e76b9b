//! The shapes that the clues are drawn with.

use super::board::Board;
use super::canvas::{Align, BLACK, Canvas, HAIRLINE, Ink, Paint, Type, at};
use super::font::CAP_HEIGHT;
use super::outline::{outline, pieces};
use crate::grid::{Cell, Rules, Shape};

/// How far inside its cells an outline runs, as a share of a cell's side. With dashes twice this far apart, each corner
/// gets one.
const INSET: f32 = 0.1;

/// Whether some cells have an outline, and so less room.
pub(super) fn has_outlines(rules: &Rules) -> bool {
    rules.picture().iter().any(|shape| matches!(shape, Shape::Outline { .. }))
}

/// The room around the grid, in cells, for any text that stands outside it.
pub(super) fn margin(rules: &Rules) -> f32 {
    let is_outside = |&along: &f32| !(0.0..rules.side() as f32).contains(&along);
    let stands_outside = |shape: &Shape| matches!(shape, Shape::Text { centre, .. } if centre.iter().any(is_outside));
    if rules.picture().iter().any(stands_outside) { 0.9 } else { 0.0 }
}

/// A cell's colour, darker by a seventh for each shade that it is in, up to three.
pub(super) fn shaded(Ink(colour): Ink, rules: &Rules, cell: Cell) -> Ink {
    let shades = rules.picture().iter().filter(|shape| matches!(shape, Shape::Shade(cells) if cells.contains(&cell)));
    let layers = shades.take(3).count() as u32;
    let darker = |level: u8| (u32::from(level) * (7 - layers) / 7) as u8;
    Ink(u32::from_be_bytes(colour.to_be_bytes().map(darker)))
}

impl Board<'_> {
    /// Draws the lines, squares and texts among these shapes.
    pub(super) fn shapes(self, canvas: &mut dyn Canvas, shapes: &[Shape]) {
        let (cell, place) = (self.cell(), |&[x, y]: &[f32; 2]| self.place(at(x, y)));
        for shape in shapes {
            match *shape {
                Shape::Line { ref points, width, ink } => {
                    canvas.round_line(&Vec::from_iter(points.iter().map(place)), (width * cell).max(HAIRLINE), ink);
                }
                Shape::Square { ref centre, width, ink } => {
                    let [from, to] = [-0.5, 0.5].map(|way| place(centre).moved(way * width * cell, way * width * cell));
                    canvas.rectangle(from, to, Paint::Fill(ink));
                }
                Shape::Text { ref centre, size, ref text } => {
                    Type::plain(size * cell, Align::Centre).centre(canvas, place(centre), text);
                }
                Shape::Shade(_) | Shape::Outline { .. } | Shape::OnTop(_) => {}
            }
        }
    }

    pub(super) fn outlines(self, canvas: &mut dyn Canvas, ground: impl Fn(Cell) -> Ink, style: Type) {
        let areas = self.rules.picture().iter().filter_map(|shape| match shape {
            Shape::Outline { cells, label } => Some((cells, label)),
            _ => None,
        });
        let outlines = areas.clone().flat_map(|(cells, _)| outline(cells, INSET));
        let dashed = Paint::Dashed(BLACK, HAIRLINE, 2.0 * INSET * self.cell());
        canvas.lines(outlines.map(|line| line.map(|point| self.place(point))), dashed);
        let mut scattered = 0..;
        for (cells, label) in areas {
            // An area in several pieces has its label in each, with a letter that they share.
            let firsts = pieces(cells);
            let letter = if firsts.len() > 1 { scattered.next().map(letters) } else { None };
            let label = format!("{label}{}", letter.unwrap_or_default());
            // The outline is wiped out behind the label, as far as a gap between two dashes.
            let (start, height) = (0.85 * INSET, CAP_HEIGHT * style.size / self.cell());
            let [right, down] = [style.width(&label) / self.cell() - 0.02, height]
                .map(|length| ((start + length) / (2.0 * INSET)).ceil() * 2.0 * INSET);
            for cell in firsts.into_iter().filter(|_| !label.is_empty()) {
                let (from, to) = (self.within(cell, 0.0, 0.0), self.within(cell, right, down));
                canvas.rectangle(from, to, Paint::Fill(ground(cell)));
                canvas.text(self.within(cell, start, start + height), style, &label);
            }
        }
    }
}

/// `a` to `z`, and then `aa`, `ab` and so on.
fn letters(number: usize) -> String {
    let first = (number / 26).checked_sub(1);
    first.into_iter().chain([number % 26]).map(|place| char::from(b'a' + (place % 26) as u8)).collect()
}

//! Pictures for the screen: a sheet of puzzles, or the steps of a hint. Each is one SVG, as tall as it needs to be.

use super::board::Board;
use super::booklet::{Entry, heading};
use super::svg::Svg;
use super::{Align, Canvas, Type, at};
use crate::Marks;
use crate::grid::Highlights;

const MARGIN: f32 = 16.0;

pub(crate) fn puzzles_svg(entries: &[Entry], title: Option<&str>) -> Vec<u8> {
    const SIDE: f32 = 324.0;
    const GAP: f32 = 32.0;
    let (numbered, across) = (entries.len() > 1, entries.len().clamp(1, 2));
    let label = if numbered || entries.iter().any(|entry| !entry.caption.is_empty()) { 24.0 } else { 0.0 };
    let (width, top) = (across as f32 * (SIDE + GAP) - GAP, MARGIN + title.map_or(0.0, |_| 48.0) + label);
    let mut svg = Svg::default();
    if let Some(title) = title {
        heading(&mut svg, at(MARGIN, MARGIN), width, title, "");
    }
    let mut bottom = top;
    for (place, entry) in entries.iter().enumerate() {
        let (column, row) = ((place % across) as f32, (place / across) as f32);
        let corner = at(MARGIN + column * (SIDE + GAP), top + row * (SIDE + GAP + label));
        entry.draw(&mut svg, Board { corner, side: SIDE }, &entry.puzzle, numbered);
        bottom = corner.y + SIDE;
    }
    svg.finish(at(width + 2.0 * MARGIN, bottom + MARGIN), title.unwrap_or("Sudoku"))
}

/// A board with something pointed out, and the words for it.
pub(crate) struct Panel {
    pub marks: Marks,
    pub highlights: Highlights,
    pub text: String,
}

/// The panels, one under another. Rows and columns are numbered from `first`.
pub(crate) fn panels_svg(panels: &[Panel], first: usize) -> Vec<u8> {
    const SIDE: f32 = 540.0;
    const RULER: f32 = 24.0;
    const WORDS: Type = Type::plain(14.0, Align::Left);
    let (mut svg, left, mut y) = (Svg::default(), MARGIN + RULER, 0.0);
    for panel in panels {
        y += MARGIN + RULER;
        Board { corner: at(left, y), side: SIDE }.draw_step(&mut svg, &panel.marks, &panel.highlights, first);
        y += SIDE + 10.0;
        for paragraph in panel.text.lines() {
            let indent = (4.0 * (paragraph.len() - paragraph.trim_start().len()) as f32).min(SIDE / 2.0);
            // The viewer may lack our font, and choose a wider one.
            for line in WORDS.wrap(paragraph, 0.9 * SIDE - indent) {
                y += 20.0;
                svg.text(at(left + indent, y), WORDS, &line);
            }
        }
    }
    svg.finish(at(left + SIDE + MARGIN + RULER, y + MARGIN), "Sudoku hint")
}

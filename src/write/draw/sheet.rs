//! Puzzles without pages: all of them in one picture, or each cropped to its grid.

use super::canvas::{Canvas, Sink, at};
use super::entry::{Entry, Label, Part};
use super::font::Fonts;
use super::page::{Heading, NOTE, RULE};
use super::pdf::Document;
use super::shapes::has_outlines;
use super::svg::write_svg;
use super::words::{own_rules, shared_prose, shared_rules};
use crate::grid::Clue;
use crate::write::Form;

const MARGIN: f32 = 16.0;
const GAP: f32 = 32.0;

/// Writes one SVG of the puzzles, two across, and under them any answers. It gives the picture's height.
pub(crate) fn svg_of_all(entries: &[Entry], title: Option<&str>, notes: &[String], out: Sink) -> f32 {
    let (across, numbered) = (entries.len().clamp(1, 2), entries.iter().any(|entry| entry.number != 1));
    let (width, label) =
        (entries.iter().map(Entry::natural_width).fold(0.0, f32::max), Label::new(Part::Puzzles, entries));
    let is_labelled = numbered || label.has_credit || entries.iter().any(|entry| !entry.words().is_empty());
    let above = if is_labelled { label.height(width) } else { 0.0 };
    // From one board to the next, and the room for all the boards of one part with a gap after each.
    let step = at(width + GAP, width + above + GAP);
    let room = at(across as f32 * step.x, entries.len().div_ceil(across) as f32 * step.y);

    let heading = |title| Heading::new(title, "", room.x - GAP, &[]);
    let mut rules = shared_rules(entries);
    if shared_prose(entries).is_none() {
        rules.extend(own_rules(entries));
    }
    let puzzles = heading(title.unwrap_or_default()).with(notes, NOTE).with(&rules, RULE);
    let mut parts = vec![(Part::Puzzles, puzzles), (Part::Answers, heading("Answers"))];
    parts.retain(|(part, _)| !part.of(entries).is_empty());

    let height = parts.iter().map(|(_, heading)| heading.height() + room.y).sum();
    let size = at(room.x, height).moved(2.0 * MARGIN - GAP, 2.0 * MARGIN - GAP);
    write_svg(size, title.unwrap_or("Sudoku"), out, |svg| {
        let mut top = MARGIN;
        for (part, heading) in parts {
            heading.draw(svg, at(MARGIN, top));
            let (label, first) = (Label::new(part, entries), at(MARGIN, top + heading.height() + above));
            for (place, entry) in entries.iter().enumerate() {
                let corner = first.moved((place % across) as f32 * step.x, (place / across) as f32 * step.y);
                label.draw(svg, entry, entry.board(corner, width), numbered, &[]);
                entry.draw(svg, part, entry.board(corner, width));
            }
            top += heading.height() + room.y;
        }
    });
    size.y
}

/// A PDF or an SVG of one grid, with only such words above it as it cannot be solved without.
pub(crate) fn cropped(entry: &Entry, part: Part, fonts: Fonts, form: Form) -> Vec<u8> {
    let (rules, width, is_puzzle) = (entry.puzzle.rules(), entry.natural_width(), part == Part::Puzzles);
    let is_unseen = |clue: &Clue| !clue.sentence(rules.side()).is_empty() && clue.picture(rules.side()).is_empty();
    let needs_words = is_puzzle && (!entry.prose.is_empty() || rules.clues().iter().any(is_unseen));
    let words = if needs_words { shared_rules(std::slice::from_ref(entry)) } else { Vec::new() };
    let words = Heading::new("", "", width, fonts).with(&words, RULE);
    let draw = |canvas: &mut dyn Canvas| {
        words.draw(canvas, at(0.0, 0.0));
        entry.draw(canvas, part, entry.board(at(0.0, words.height()), width));
    };
    let name = format!("{}Sudoku No. {}", if is_puzzle { "" } else { "Answer to " }, entry.number);
    let (size, mut file) = (at(width, width + words.height()), Vec::new());
    let out = &mut |bytes: &[u8]| file.extend_from_slice(bytes);
    if form == Form::Pdf {
        let mut document = Document::new(size, false, out);
        draw(&mut document);
        document.end_page();
        document.finish(&name, 1, &[]);
    } else {
        write_svg(size, &name, out, draw);
    }
    file
}

impl Entry {
    /// The width of the board where no page sets one.
    fn natural_width(&self) -> f32 {
        let rules = self.puzzle.rules();
        rules.side().max(9) as f32 * if has_outlines(rules) { 44.0 } else { 36.0 }
    }
}

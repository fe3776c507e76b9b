//! The pages of a booklet: the puzzles, then the key.

use super::board::Board;
use super::pdf::Document;
use super::{Align, BLACK, Canvas, GREY, Paint, Point, Type, at};
use crate::Grid;

const MARGIN: f32 = 46.0;
/// The room for a page's heading and its number, inside the margins.
const HEAD: f32 = 48.0;
const FOOT: f32 = 12.0;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[allow(missing_docs)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// Boards across a page, and down it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct PerPage(usize, usize);

#[allow(missing_docs)]
impl PerPage {
    pub const ONE: PerPage = PerPage(1, 1);
    pub const TWO: PerPage = PerPage(1, 2);
    pub const FOUR: PerPage = PerPage(2, 2);
    pub const SIX: PerPage = PerPage(2, 3);
    const KEY: PerPage = PerPage(3, 4);

    /// Four, unless there are too few puzzles to fill half a page that way.
    fn suiting(puzzles: usize) -> PerPage {
        [PerPage::ONE, PerPage::ONE, PerPage::TWO].get(puzzles).copied().unwrap_or(PerPage::FOUR)
    }
}

pub(crate) struct Entry {
    pub number: usize,
    pub puzzle: Grid,
    pub caption: String,
    pub answer: Option<Grid>,
}

impl Entry {
    /// The board, under a line with its number on the left and its caption on the right.
    pub(super) fn draw(&self, canvas: &mut impl Canvas, board: Board, filled: &Grid, numbered: bool) {
        let size = label_size(board.side);
        let baseline = board.corner.moved(0.0, -0.55 * size);
        let (number, bold) = (format!("No. {}", self.number), Type::bold(size, Align::Left));
        if numbered {
            canvas.text(baseline, bold, &number);
        }
        let (style, caption) =
            Type::plain(0.9 * size, Align::Right).fit(&self.caption, board.side - bold.width(&number) - size);
        canvas.text(baseline.moved(board.side, 0.0), style, &caption);
        board.draw(canvas, &self.puzzle, filled);
    }
}

fn label_size(side: f32) -> f32 {
    (side / 19.0).clamp(9.0, 16.0)
}

/// A title on the left, a word on the right, and a heavy rule and a light one under them.
pub(super) fn heading(canvas: &mut impl Canvas, corner: Point, width: f32, title: &str, aside: &str) {
    let aside_style = Type::plain(14.0, Align::Right);
    let (style, title) = Type::bold(24.0, Align::Left).fit(title, width - aside_style.width(aside) - 12.0);
    canvas.text(corner.moved(0.0, 19.0), style, &title);
    canvas.text(corner.moved(width, 19.0), aside_style, aside);
    for (down, weight) in [(29.0, 2.5), (33.0, 0.5)] {
        canvas.line(corner.moved(0.0, down), corner.moved(width, down), Paint::Stroke(BLACK, weight));
    }
}

pub(crate) struct Booklet {
    pub title: Option<String>,
    pub paper: Paper,
    pub per_page: Option<PerPage>,
}

impl Booklet {
    /// The puzzles, and after them the answers of those that have one.
    pub fn pdf(&self, entries: &[Entry]) -> Vec<u8> {
        let title = self.title.as_deref().unwrap_or("Sudoku");
        let size = if self.paper == Paper::A4 { at(595.28, 841.89) } else { at(612.0, 792.0) };
        let mut document = Document::new(size, title);
        let puzzles: Vec<(&Entry, Grid)> = entries.iter().map(|entry| (entry, entry.puzzle)).collect();
        let key: Vec<(&Entry, Grid)> = entries.iter().filter_map(|entry| Some((entry, entry.answer?))).collect();
        let per_page = self.per_page.unwrap_or(PerPage::suiting(entries.len()));
        let mut page_number = 0;
        for (section, per_page, aside) in [(puzzles, per_page, ""), (key, PerPage::KEY, "Answers")] {
            for page in section.chunks(per_page.0 * per_page.1) {
                page_number += 1;
                heading(&mut document, at(MARGIN, MARGIN), size.x - 2.0 * MARGIN, title, aside);
                for ((entry, filled), board) in page.iter().zip(boards(size, per_page)) {
                    entry.draw(&mut document, board, filled, true);
                }
                let folio = Type::plain(9.0, Align::Centre).coloured(GREY);
                document.text(at(size.x / 2.0, size.y - MARGIN + FOOT), folio, &page_number.to_string());
                document.end_page();
            }
        }
        document.finish()
    }
}

/// The largest boards that fit on a page, in reading order.
fn boards(page: Point, PerPage(across, down): PerPage) -> impl Iterator<Item = Board> {
    const GAP: f32 = 26.0;
    const LABEL: f32 = 22.0;
    let (width, height) = (page.x - 2.0 * MARGIN, page.y - 2.0 * MARGIN - HEAD - FOOT);
    let slot = at((width + GAP) / across as f32, height / down as f32);
    let side = (slot.x - GAP).min(0.95 * slot.y - LABEL);
    // Spare height goes mostly below each board, where a player has room for notes.
    let (left, top) = (MARGIN + (slot.x - GAP - side) / 2.0, MARGIN + HEAD + LABEL + (slot.y - LABEL - side) / 5.0);
    let corner =
        move |place: usize| at(left + (place % across) as f32 * slot.x, top + (place / across) as f32 * slot.y);
    (0..across * down).map(move |place| Board { corner: corner(place), side })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_stay_inside_the_margins_and_clear_of_each_other() {
        for page in [at(595.28, 841.89), at(612.0, 792.0)] {
            for per_page in [PerPage::ONE, PerPage::TWO, PerPage::FOUR, PerPage::SIX, PerPage::KEY] {
                let all: Vec<Board> = boards(page, per_page).collect();
                for (place, Board { corner, side }) in all.iter().enumerate() {
                    assert!(corner.x >= MARGIN && corner.x + side <= page.x - MARGIN + 0.01);
                    assert!(corner.y >= MARGIN + HEAD && corner.y + side <= page.y - MARGIN);
                    let is_clear =
                        |other: &Board| other.corner.x > corner.x + side || other.corner.y > corner.y + side + 20.0;
                    assert!(all[place + 1..].iter().all(is_clear));
                }
            }
        }
    }
}

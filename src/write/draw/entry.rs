//! One puzzle of a collection, under its label.

use super::board::Board;
use super::canvas::{Align, BLACK, Canvas, Point, Type, WHITE};
use super::font::Fonts;
use super::text::draw_ends;
use crate::grid::{Clue, Highlights, Marks, Puzzle};

/// A text that a puzzle does not have is empty.
pub(crate) struct Entry {
    pub number: u64,
    pub puzzle: Puzzle,
    /// A sukaku's marks, which are its clues.
    pub marks: Option<Box<Marks>>,
    pub answer: Option<Puzzle>,
    pub section: String,
    pub caption: String,
    pub title: String,
    pub author: String,
    /// Rules that we cannot read, in the setter's words.
    pub prose: String,
}

/// The two parts of a collection.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Part {
    Puzzles,
    Answers,
}

impl Part {
    /// The entries that appear in this part. Either all have an answer, or none has.
    pub(crate) fn of(self, entries: &[Entry]) -> &[Entry] {
        if self == Part::Puzzles || entries.iter().all(|entry| entry.answer.is_some()) { entries } else { &[] }
    }
}

/// What stands above each of some boards.
#[derive(Clone, Copy)]
pub(super) struct Label {
    /// Whether there is a second line, for the setter's title and name.
    pub has_credit: bool,
}

impl Label {
    pub fn new(part: Part, entries: &[Entry]) -> Label {
        let is_credited = |entry: &Entry| !(entry.title.is_empty() && entry.author.is_empty());
        Label { has_credit: part == Part::Puzzles && entries.iter().any(is_credited) }
    }

    /// Its height above a board of this width.
    pub fn height(self, width: f32) -> f32 {
        Label::type_size(width) * if self.has_credit { 2.7 } else { 1.5 }
    }

    fn type_size(width: f32) -> f32 {
        (width / 19.0).clamp(9.0, 16.0)
    }

    /// Draws the number on the left, and on the right the variant and the caption. The credit is under them.
    pub fn draw(self, canvas: &mut dyn Canvas, entry: &Entry, board: Board, numbered: bool, fonts: Fonts) {
        let size = Label::type_size(board.width);
        let start = board.corner.moved(0.0, size - self.height(board.width));
        let (bold, right) = (Type::bold(size, Align::Left), Type::plain(0.9 * size, Align::Right).in_fonts(fonts));
        let number = if numbered { format!("No. {}", entry.number) } else { String::new() };
        draw_ends(canvas, start, board.width, (bold, &number), (right, &entry.words()));
        if self.has_credit {
            let left = Type { align: Align::Left, ..right };
            draw_ends(canvas, start.moved(0.0, 1.2 * size), board.width, (left, &entry.title), (right, &entry.author));
        }
    }
}

impl Entry {
    /// An entry without marks or words.
    pub(crate) fn new(number: u64, puzzle: Puzzle, answer: Option<Puzzle>) -> Entry {
        let [section, caption, title, author, prose] = Default::default();
        Entry { number, puzzle, marks: None, answer, section, caption, title, author, prose }
    }

    pub(super) fn board(&self, corner: Point, width: f32) -> Board<'_> {
        Board { rules: self.puzzle.rules(), corner, width }
    }

    pub(super) fn draw(&self, canvas: &mut dyn Canvas, part: Part, board: Board) {
        let filled = self.answer.as_ref().filter(|_| part == Part::Answers);
        match self.marks.as_ref().filter(|_| filled.is_none()) {
            Some(marks) => board.draw_marked(canvas, marks, &Highlights::default(), BLACK),
            None => {
                board.draw(canvas, [&self.puzzle, filled.unwrap_or(&self.puzzle)], &|_| WHITE, board.small_type(0.28))
            }
        }
    }

    /// What the label says besides the number, such as `diagonal killer · hard`.
    pub(super) fn words(&self) -> String {
        let variants = self.puzzle.rules().clues().iter().filter_map(Clue::variant);
        let mut names: Vec<&str> = variants.map(|variant| variant.name()).collect();
        names.sort_unstable();
        names.dedup();
        let parts = [names.join(" "), self.caption.clone()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }
}

//! A walk-through: one marked board after another, each with its words.

use super::board::Board;
use super::canvas::{Align, Canvas, GREY, Point, Sink, Type, at};
use super::marks::Keypad;
use super::page::{Frame, Heading};
use super::paper::Paper;
use super::pdf::Document;
use super::svg::write_svg;
use crate::grid::{Cell, Highlights, Marks, Rules};

const TITLE: &str = "Sudoku, step by step";
/// The size of pencil marks on paper, in points: what we aim for, and the least.
const MARK_TYPE: f32 = 5.6;
const LEAST_MARK_TYPE: f32 = 3.0;
const SMALLEST_BOARD: f32 = 150.0;
const SVG_MARGIN: f32 = 16.0;
const COLUMN_GAP: f32 = 16.0;

/// A board with something pointed out, and the words for it.
pub(crate) struct Figure {
    /// Such as `Step 3`, or nothing.
    pub heading: String,
    pub marks: Marks,
    pub highlights: Highlights,
    pub text: String,
}

pub(crate) struct WalkThrough<'a> {
    pub figures: &'a [Figure],
    /// The number of the first row and column.
    pub first: usize,
}

/// The measures of a column of figures.
#[derive(Clone, Copy)]
pub(super) struct Column {
    words: Type,
    /// The widths of a board and of the words.
    board: f32,
    text: f32,
    /// Whether the words stand to the right of the board, and not under it.
    is_beside: bool,
}

impl Column {
    /// The room for the numbers of rows and columns, above a board and to its left.
    fn ruler(self) -> f32 {
        1.3 * self.words.size
    }

    fn pitch(self) -> f32 {
        1.35 * self.words.size
    }

    /// From the top of a figure to the top of its board.
    fn above(self, figure: &Figure) -> f32 {
        self.ruler() + if figure.heading.is_empty() { 0.0 } else { self.pitch() }
    }

    /// From the top of a figure to the top of its words.
    fn above_words(self, figure: &Figure) -> f32 {
        self.above(figure) + if self.is_beside { 0.0 } else { self.board + 0.3 * self.pitch() }
    }

    /// The figure's words in lines, each with its indent.
    fn lines(self, figure: &Figure) -> impl Iterator<Item = (f32, &str)> {
        figure.text.lines().flat_map(move |paragraph| {
            let spaces = (paragraph.len() - paragraph.trim_start().len()) as f32;
            let indent = (0.3 * self.words.size * spaces).min(self.text / 2.0);
            let lines = self.words.wrap(paragraph.trim_start(), self.text - indent);
            lines.into_iter().map(move |line| (indent, line))
        })
    }

    fn height(self, figure: &Figure) -> f32 {
        let words = self.above_words(figure) + self.lines(figure).count() as f32 * self.pitch();
        words.max(self.above(figure) + self.board)
    }

    fn draw_board(self, canvas: &mut dyn Canvas, figure: &Figure, first: usize, corner: Point) {
        let (style, heading) = Type { bold: true, ..self.words }.fit(&figure.heading, self.board);
        canvas.text(corner.moved(self.ruler(), self.words.size), style, &heading);
        let corner = corner.moved(self.ruler(), self.above(figure));
        let board = Board { rules: figure.marks.puzzle().rules(), corner, width: self.board };
        board.draw_marked(canvas, &figure.marks, &figure.highlights, GREY);
        let number = Type::plain(0.6 * self.ruler(), Align::Centre).coloured(GREY);
        for line in 0..board.rules.side() {
            let middle = board.within(Cell::at(line, line), 0.5, 0.5);
            number.centre(canvas, at(middle.x, corner.y - 0.5 * self.ruler()), line + first);
            number.centre(canvas, at(corner.x - 0.55 * self.ruler(), middle.y), line + first);
        }
    }

    fn draw_line(self, canvas: &mut dyn Canvas, (indent, line): (f32, &str), corner: Point) {
        let left = self.ruler() + if self.is_beside { self.board + COLUMN_GAP } else { 0.0 };
        canvas.text(corner.moved(left + indent, self.words.size), self.words, line);
    }
}

impl WalkThrough<'_> {
    /// One picture, with the figures one under another. It gives the picture's height.
    pub fn svg(&self, out: Sink) -> f32 {
        let board = self.width_for_marks(12.0).clamp(540.0, 1080.0).round();
        // The viewer may lack our font, and choose a wider one.
        let column = Column { words: Type::plain(15.0, Align::Left), board, text: 0.9 * board, is_beside: false };
        let height: f32 = self.figures.iter().map(|figure| column.height(figure) + SVG_MARGIN).sum();
        let size = at(board + 2.0 * (SVG_MARGIN + column.ruler()), height + SVG_MARGIN);
        write_svg(size, "Sudoku hint", out, |svg| {
            let mut corner = at(SVG_MARGIN, SVG_MARGIN);
            for figure in self.figures {
                column.draw_board(svg, figure, self.first, corner);
                corner.y += column.above_words(figure);
                for line in column.lines(figure) {
                    column.draw_line(svg, line, corner);
                    corner.y += column.pitch();
                }
                corner.y += SVG_MARGIN;
            }
        });
        size.y
    }

    /// Pages with a few figures each. If the paper is too small it writes nothing, and says so.
    pub fn pdf(&self, paper: Paper, out: Sink) -> Result<(), String> {
        let frame = Frame::new(paper, None);
        let (column, across) = self.on_paper(frame)?;
        let mut document = Document::new(frame.paper, false, out);
        self.draw_pages(&mut document, frame, column, across);
        document.finish(TITLE, 1, &[]);
        Ok(())
    }

    /// The width of a board on which every figure's marks have this size.
    fn width_for_marks(&self, size: f32) -> f32 {
        let width = |rules: &Rules| rules.side() as f32 * size / Keypad::new(rules).type_size;
        self.figures.iter().map(|figure| width(figure.marks.puzzle().rules())).fold(0.0, f32::max)
    }

    /// The column for this paper, and how many of them stand side by side.
    pub(super) fn on_paper(&self, frame: Frame) -> Result<(Column, usize), String> {
        let room = frame.room(&Heading::new(TITLE, "", frame.width(), &[]));
        let bare = Column { words: Type::plain(9.5, Align::Left), board: 0.0, text: 0.0, is_beside: false };
        let (whole, half) = (room.x - bare.ruler(), (room.x - COLUMN_GAP) / 2.0 - bare.ruler());
        // The board that leaves room for so many lines, with so many figures down a column.
        let board = |down: f32, lines: f32| room.y / down - bare.ruler() - lines * bare.pitch();
        let shared = board(2.0, 2.5).min(0.66 * whole);
        // Four to a page, two, or one: the first whose marks are large enough.
        let four = Column { board: half.min(board(2.0, 7.5)), text: half, ..bare };
        let two = Column { board: shared, text: whole - shared - COLUMN_GAP, is_beside: true, ..bare };
        let one = Column { board: whole.min(board(1.0, 5.5)), text: whole, ..bare };
        let [wanted, least] = [MARK_TYPE, LEAST_MARK_TYPE].map(|size| self.width_for_marks(size).max(SMALLEST_BOARD));
        let mut choices = [(four, 2, wanted), (two, 1, wanted), (one, 1, least)].into_iter();
        let chosen = choices.find_map(|(column, across, needs)| (column.board >= needs).then_some((column, across)));
        chosen.ok_or_else(|| "the paper is too small for a grid with pencil marks; try a larger --paper".to_owned())
    }

    /// Figures run down each column. One that is taller than a column has its words go on in the next.
    pub(super) fn draw_pages(&self, pages: &mut dyn Canvas, frame: Frame, column: Column, across: usize) {
        let heading = Heading::new(TITLE, "", frame.width(), &[]);
        let (mut start, room) = (frame.start_page(pages, &heading, 1), frame.room(&heading).y);
        // The corner for something this tall, given how many columns are full and how much of the current one is.
        let mut find_room = |pages: &mut dyn Canvas, (columns, used): &mut (usize, f32), height: f32| {
            if *used > 0.0 && *used + height > room {
                (*columns, *used) = (*columns + 1, 0.0);
                if columns.is_multiple_of(across) {
                    pages.end_page();
                    start = frame.start_page(pages, &heading, 1 + *columns / across);
                }
            }
            start.moved((*columns % across) as f32 * (frame.width() + COLUMN_GAP) / across as f32, *used)
        };
        let mut reached = (0, 0.0_f32);
        for figure in self.figures {
            let height = column.height(figure);
            // A figure that fits the lower half of a column starts there, so that boards stand level.
            if reached.1 > 0.0 && height <= room / 2.0 {
                reached.1 = reached.1.max(room / 2.0);
            }
            let corner = find_room(pages, &mut reached, height);
            column.draw_board(pages, figure, self.first, corner);
            let (own_column, bottom) = (reached.0, reached.1 + height);
            reached.1 += column.above_words(figure);
            for line in column.lines(figure) {
                let corner = find_room(pages, &mut reached, column.pitch());
                column.draw_line(pages, line, corner);
                reached.1 += column.pitch();
            }
            reached.1 = column.pitch() + if reached.0 == own_column { bottom } else { reached.1 };
        }
        pages.end_page();
    }
}

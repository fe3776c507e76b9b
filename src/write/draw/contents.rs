//! The front of a book: its title page and its contents.

use super::canvas::{Align, Canvas, Type};
use super::font::Fonts;
use super::page::{Frame, Heading, double_rule};
use super::text::draw_ends;

const ROW_HEIGHT: f32 = 26.0;

/// A line of the contents.
pub(super) struct Row<'a> {
    pub name: &'a str,
    /// Such as `Nos. 1–40`.
    pub puzzles: String,
    pub page: usize,
}

pub(super) struct Front<'a> {
    pub title: &'a str,
    pub frame: Frame,
    pub fonts: Fonts,
}

impl Front<'_> {
    /// How many pages it has, with so many rows in the contents.
    pub fn pages(&self, rows: usize) -> usize {
        1 + rows.div_ceil(self.rows_to_a_page())
    }

    pub fn draw(&self, pages: &mut dyn Canvas, first_page: usize, puzzles: usize, rows: &[Row]) {
        self.title_page(pages, first_page, puzzles);
        pages.end_page();
        let width = self.frame.width();
        let (name, small) = (Type::plain(13.0, Align::Left).in_fonts(self.fonts), Type::plain(10.0, Align::Right));
        for (rows, number) in rows.chunks(self.rows_to_a_page()).zip(first_page + 1..) {
            let mut start = self.frame.start_page(pages, &self.heading(), number);
            for row in rows {
                start.y += ROW_HEIGHT;
                draw_ends(pages, start, width - 48.0, (name, row.name), (small, &row.puzzles));
                pages.text(start.moved(width, 0.0), Type::bold(13.0, Align::Right), &row.page.to_string());
            }
            pages.end_page();
        }
    }

    fn title_page(&self, canvas: &mut dyn Canvas, number: usize, puzzles: usize) {
        let (width, height) = (self.frame.width(), self.frame.room(&self.heading()).y);
        let style = Type::bold(width.min(height) / 10.0, Align::Centre).in_fonts(self.fonts);
        // A long title is set smaller, and cut short at last, so that it has about four lines at most.
        let (style, title) = style.fit(self.title, 3.0 * width);
        let mut start = self.frame.corner(number).moved(0.0, height / 4.0);
        for line in style.wrap(&title, width) {
            start.y += 1.3 * style.size;
            canvas.text(start.moved(width / 2.0, 0.0), style, line);
        }
        start.y += 0.8 * style.size;
        double_rule(canvas, start, width);
        let count = format!("{puzzles} {}", if puzzles == 1 { "puzzle" } else { "puzzles" });
        canvas.text(start.moved(width / 2.0, 32.0), Type::plain(15.0, Align::Centre).in_fonts(self.fonts), &count);
    }

    fn heading(&self) -> Heading<'_> {
        Heading::new("Contents", self.title, self.frame.width(), self.fonts)
    }

    fn rows_to_a_page(&self) -> usize {
        ((self.frame.room(&self.heading()).y / ROW_HEIGHT) as usize).max(1)
    }
}

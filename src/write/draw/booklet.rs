//! The pages of a booklet: the puzzles, then the key.

use super::canvas::{Pages, Sink};
use super::entry::{Entry, Part};
use super::page::{Frame, Heading};
use super::paper::{Length, Paper};
use super::pdf::Document;
use super::tiling::Tiling;
use std::num::NonZeroU16;

/// What is `None` is chosen to suit the puzzles and the paper.
#[derive(Default)]
pub(crate) struct Booklet {
    pub title: Option<String>,
    /// Lines under the heading of each page of puzzles.
    pub notes: Vec<String>,
    pub paper: Paper,
    pub margin: Option<Length>,
    pub gutter: Option<Length>,
    pub per_page: Option<NonZeroU16>,
    pub answers_per_page: Option<NonZeroU16>,
    pub first_page: Option<NonZeroU16>,
}

/// The pages of one part.
pub(super) struct Section<'a> {
    part: Part,
    entries: Vec<&'a Entry>,
    heading: Heading<'a>,
    tiling: Tiling,
}

impl Booklet {
    /// Writes the puzzles, and after them the answers of those that have one. If they do not fit it writes nothing,
    /// and says why.
    pub fn pdf(&self, entries: &[Entry], out: Sink) -> Result<(), String> {
        let sections = self.plan(entries)?;
        let mut document = Document::new(self.frame().paper, out);
        self.draw(&mut document, &sections);
        document.finish(self.title(), self.first_page());
        Ok(())
    }

    pub(super) fn plan<'a>(&'a self, entries: &'a [Entry]) -> Result<[Section<'a>; 2], String> {
        let section = |part: Part, aside, notes, asked: Option<NonZeroU16>| {
            let (entries, heading) = (part.of(entries), Heading::new(self.title(), aside, notes, self.frame().width()));
            let asked = asked.map(|count| count.get().into());
            let tiling = Tiling::choose(self.frame().room(&heading), part, &entries, asked)?;
            Ok::<_, String>(Section { part, entries, heading, tiling })
        };
        Ok([
            section(Part::Puzzles, "", &self.notes, self.per_page)?,
            section(Part::Answers, "Answers", &[], self.answers_per_page)?,
        ])
    }

    pub(super) fn draw(&self, pages: &mut impl Pages, sections: &[Section]) {
        let mut numbers = usize::from(self.first_page())..;
        for Section { part, entries, heading, tiling } in sections {
            for (page, number) in entries.chunks(tiling.count).zip(&mut numbers) {
                let room = self.frame().start_page(pages, heading, number);
                for (entry, corner) in page.iter().zip(tiling.corners(room)) {
                    entry.draw_label(pages, true, corner, tiling.width);
                    entry.draw_board(pages, *part, corner, tiling.width);
                }
                pages.end_page();
            }
        }
    }

    fn title(&self) -> &str {
        self.title.as_deref().unwrap_or("Sudoku")
    }

    fn frame(&self) -> Frame {
        Frame::new(self.paper, self.margin, self.gutter)
    }

    fn first_page(&self) -> u16 {
        self.first_page.map_or(1, NonZeroU16::get)
    }
}

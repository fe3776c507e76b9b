//! A booklet or a book: any title page and contents, the sections, and the key.

use super::canvas::{Canvas, SMALL_PRINT, Sink};
use super::chapter::{Chapter, Page};
use super::contents::{Front, Row};
use super::entry::{Entry, Part};
use super::font::Fonts;
use super::page::{Frame, Heading, NOTE};
use super::paper::{Length, Paper};
use super::pdf::Document;
use super::words::list;
use std::num::NonZeroU16;

/// The margin at the binding, in inches, for up to so many pages. A book has what KDP asks for and an eighth of an
/// inch more, which still holds once its owner has added some pages.
const BINDINGS: [(usize, f32); 6] = [(23, 0.0), (150, 0.5), (300, 0.625), (500, 0.75), (700, 0.875), (usize::MAX, 1.0)];

/// What is `None` is chosen to suit the puzzles and the paper.
#[derive(Default)]
pub(crate) struct Booklet {
    pub title: Option<String>,
    /// Lines under the heading of each page of puzzles.
    pub notes: Vec<String>,
    pub fonts: Fonts,
    pub has_contents: bool,
    pub paper: Paper,
    pub margin: Option<Length>,
    pub gutter: Option<Length>,
    /// Numbers of puzzles to a page: each for the section of that name, or for all the others.
    pub per_page: Vec<(Option<String>, NonZeroU16)>,
    pub answers_per_page: Option<NonZeroU16>,
    pub first_page: Option<NonZeroU16>,
}

pub(super) struct Plan<'a> {
    frame: Frame,
    puzzles: usize,
    /// Where each section starts, and the key.
    rows: Vec<Row<'a>>,
    /// The pages after the contents, with their numbers.
    pages: Vec<(Page<'a>, usize)>,
}

impl Booklet {
    /// Writes the puzzles, and after them any answers. If they do not fit it writes nothing, and says why.
    pub fn pdf(&self, entries: &[Entry], out: Sink) -> Result<(), String> {
        let mut names = self.per_page.iter().filter_map(|given| given.0.as_ref());
        if let Some(name) = names.find(|&name| entries.iter().all(|entry| entry.section != *name)) {
            return Err(format!("--per-page names {name:?}, but no section has that name"));
        }
        let plan = self.plan(entries)?;
        let mut document = Document::new(plan.frame.paper, true, out);
        self.draw(&mut document, &plan);
        let mut bookmarks = Vec::from_iter(self.has_contents.then_some(("Contents", self.first_page() + 1)));
        if self.has_contents || has_sections(entries) {
            bookmarks.extend(plan.rows.iter().map(|row| (row.name, row.page)));
        }
        document.finish(self.title(), self.first_page(), &bookmarks);
        Ok(())
    }

    /// A wider gutter may make more pages, so each is tried until it is wide enough for the pages that it makes.
    pub(super) fn plan<'a>(&'a self, entries: &'a [Entry]) -> Result<Plan<'a>, String> {
        let frame = Frame::new(self.paper, self.margin);
        let mut plan = self.plan_in(Frame { gutter: self.gutter.map_or(0.0, |gutter| gutter.0), ..frame }, entries)?;
        loop {
            let last = plan.pages.last().map_or(0, |page| page.1);
            let inches = BINDINGS.iter().find(|binding| last <= binding.0).map_or(0.0, |binding| binding.1);
            let gutter = 72.0 * inches - frame.margin;
            if self.gutter.is_some() || gutter <= plan.frame.gutter {
                return Ok(plan);
            }
            plan = self.plan_in(Frame { gutter, ..frame }, entries)?;
        }
    }

    fn plan_in<'a>(&'a self, frame: Frame, entries: &'a [Entry]) -> Result<Plan<'a>, String> {
        let chapters = self.chapters(entries, frame.width());
        let first = self.first_page() + self.front(frame).map_or(0, |front| front.pages(chapters.len()));
        let mut plan = Plan { frame, puzzles: entries.len(), rows: Vec::new(), pages: Vec::new() };
        for chapter in chapters {
            let (page, numbers) = (first + plan.pages.len(), chapter.entries.iter().map(|entry| entry.number));
            plan.rows.push(Row { name: chapter.name, puzzles: list(&numbers.collect::<Vec<_>>()), page });
            plan.pages.extend(chapter.pages(frame)?.into_iter().zip(page..));
        }
        Ok(plan)
    }

    fn chapters<'a>(&'a self, entries: &'a [Entry], width: f32) -> Vec<Chapter<'a>> {
        let (title, has_sections) = (self.title(), has_sections(entries));
        let heading = |title, aside| Heading::new(title, aside, width, self.fonts);
        // A book is for a press. At home, a user who asks for a crowded page may have it.
        let least_small = if self.has_contents { SMALL_PRINT } else { 4.5 };
        let chapter = |name, part, entries, heading, asked: Option<NonZeroU16>| Chapter {
            name,
            part,
            entries,
            heading,
            asked: asked.map(|count| count.get().into()),
            least_small,
        };
        let sections = entries.chunk_by(|a, b| a.section == b.section).map(|entries| {
            let (name, heading) = match &entries[0].section[..] {
                "" => ("Puzzles", heading(title, "")),
                name => (name, heading(name, title)),
            };
            let given = |name| self.per_page.iter().rfind(|given| given.0.as_deref() == name).map(|given| given.1);
            chapter(name, Part::Puzzles, entries, heading.with(&self.notes, NOTE), given(Some(name)).or(given(None)))
        });
        let key_heading = if has_sections { heading("Answers", title) } else { heading(title, "Answers") };
        let key = chapter("Answers", Part::Answers, Part::Answers.of(entries), key_heading, self.answers_per_page);
        sections.chain([key]).filter(|chapter| !chapter.entries.is_empty()).collect()
    }

    pub(super) fn draw(&self, pages: &mut dyn Canvas, plan: &Plan) {
        if let Some(front) = self.front(plan.frame) {
            front.draw(pages, self.first_page(), plan.puzzles, &plan.rows);
        }
        for (page, number) in &plan.pages {
            page.draw(pages, plan.frame, *number, self.fonts);
            pages.end_page();
        }
    }

    fn front(&self, frame: Frame) -> Option<Front<'_>> {
        self.has_contents.then(|| Front { title: self.title(), frame, fonts: self.fonts })
    }

    fn title(&self) -> &str {
        self.title.as_deref().unwrap_or("Sudoku")
    }

    fn first_page(&self) -> usize {
        self.first_page.map_or(1, |number| number.get().into())
    }
}

fn has_sections(entries: &[Entry]) -> bool {
    entries.iter().any(|entry| !entry.section.is_empty())
}

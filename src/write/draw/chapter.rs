//! One section of a booklet, or its key, divided into pages.

use super::canvas::Canvas;
use super::entry::{Entry, Part};
use super::font::Fonts;
use super::page::{Frame, Heading, RULE};
use super::tiling::Tiling;
use super::words::{own_rules, shared_prose, shared_rules};

/// The smallest digits, in points. A layout that needs less is refused.
const LEAST_DIGITS: f32 = 7.0;

pub(super) struct Chapter<'a> {
    /// What the contents call it.
    pub name: &'a str,
    pub part: Part,
    pub entries: &'a [Entry],
    /// What each of its pages starts with.
    pub heading: Heading<'a>,
    /// How many boards to a page were asked for.
    pub asked: Option<usize>,
    /// The smallest sums and marks, in points.
    pub least_small: f32,
}

pub(super) struct Page<'a> {
    heading: Heading<'a>,
    part: Part,
    entries: &'a [Entry],
    /// How many boards it has room for.
    count: usize,
}

impl<'a> Chapter<'a> {
    /// The rules stand on the first page, and a setter's own on the page of their puzzle.
    pub fn pages(&self, frame: Frame) -> Result<Vec<Page<'a>>, String> {
        let has_rules = self.part == Part::Puzzles;
        let has_own_rules = has_rules && shared_prose(self.entries).is_none();
        let mut shared = if has_rules { shared_rules(self.entries) } else { Vec::new() };
        let (mut pages, mut rest) = (Vec::new(), self.entries);
        while !rest.is_empty() {
            let bare = |count: usize| Page {
                heading: self.heading.clone(),
                part: self.part,
                entries: &rest[..count.min(rest.len())],
                count,
            };
            self.check(&bare(self.asked.unwrap_or(1)), frame)?;
            let worded = |count: usize| {
                let page = bare(count);
                let own = if has_own_rules { own_rules(page.entries) } else { Vec::new() };
                Page { heading: page.heading.with(&shared, RULE).with(&own, RULE), ..page }
            };
            // Words that leave no room for a board have pages of their own, before it.
            let page = match self.counts().into_iter().map(worded).find(|page| self.suits(page, frame)) {
                Some(page) => page,
                None if !shared.is_empty() => {
                    pages.extend(self.words_alone(self.heading.clone().with(&shared, RULE), frame));
                    shared.clear();
                    continue;
                }
                None => {
                    pages.extend(self.words_alone(worded(1).heading, frame));
                    bare(1)
                }
            };
            rest = &rest[page.entries.len()..];
            pages.push(page);
            shared.clear();
        }
        Ok(pages)
    }

    /// The numbers of boards to try on a page, from the most. Fewer than were asked for make room for rules.
    fn counts(&self) -> Vec<usize> {
        match (self.asked, self.part, self.entries.len()) {
            (Some(asked), ..) => {
                std::iter::successors(Some(asked), |&count| (count > 1).then_some(count / 2)).collect()
            }
            (_, Part::Answers, _) => vec![12, 9, 6, 4, 2, 1],
            (.., 1) => vec![1],
            (.., 2) => vec![2, 1],
            _ => vec![4, 2, 1],
        }
    }

    /// Whether the boards are easy to use. If there is no choice of their number, it is enough that they are legible.
    fn suits(&self, page: &Page, frame: Frame) -> bool {
        let width = page.tiling(frame).width;
        let alone = Page { heading: self.heading.clone(), count: 1, ..*page }.tiling(frame).width;
        page.entries.iter().all(|entry| match (self.asked, page.count) {
            (None, 2..) => width >= entry.easy_width(self.part),
            // Rules may take a third of a board's width, but no more.
            (_, 1) => width >= self.least_width(entry).max(entry.easy_width(self.part).min(alone * 2.0 / 3.0)),
            _ => width >= self.least_width(entry),
        })
    }

    fn least_width(&self, entry: &Entry) -> f32 {
        entry.width_for_type(self.part, LEAST_DIGITS, self.least_small)
    }

    /// Refuses a page whose boards would not be legible.
    fn check(&self, page: &Page, frame: Frame) -> Result<(), String> {
        let (width, count) = (page.tiling(frame).width, page.count);
        let Some(entry) = page.entries.iter().find(|entry| width < self.least_width(entry)) else { return Ok(()) };
        let (noun, option) = match self.part {
            Part::Puzzles => ("puzzle", "--per-page"),
            Part::Answers => ("answer", "--answers-per-page"),
        };
        let side = entry.puzzle.rules().side();
        let (subject, remedy) = match count {
            1 => (format!("one {noun} of {side}x{side} does"), String::new()),
            _ => (format!("{count} {noun}s of {side}x{side} do"), format!("a lower {option}, ")),
        };
        let millimetres = |points: f32| points.max(0.0) * 25.4 / 72.0;
        let (has, needs) = (millimetres(width).floor(), millimetres(self.least_width(entry)).ceil());
        Err(format!(
            "{subject} not fit on a page: the margins and the heading leave {has} mm for a grid, and No. {} needs \
             {needs} mm to be legible; try {remedy}larger paper or smaller margins",
            entry.number
        ))
    }

    /// Pages without boards, for the lines that this heading has beyond the usual.
    fn words_alone(&self, heading: Heading<'a>, frame: Frame) -> Vec<Page<'a>> {
        let to_a_page = (frame.room(&self.heading).y / RULE.1) as usize;
        let pages = heading.lines[self.heading.lines.len()..].chunks(to_a_page.max(1)).map(|lines| {
            let mut heading = self.heading.clone();
            heading.lines.extend_from_slice(lines);
            Page { heading, part: self.part, entries: &[], count: 1 }
        });
        pages.collect()
    }
}

impl Page<'_> {
    fn tiling(&self, frame: Frame) -> Tiling {
        Tiling::new(frame.room(&self.heading), self.count, self.part, self.entries)
    }

    pub fn draw(&self, canvas: &mut dyn Canvas, frame: Frame, number: usize, fonts: Fonts) {
        let (room, tiling) = (frame.start_page(canvas, &self.heading, number), self.tiling(frame));
        for (entry, corner) in self.entries.iter().zip(tiling.corners(room)) {
            let board = entry.board(corner, tiling.width);
            tiling.label.draw(canvas, entry, board, true, fonts);
            entry.draw(canvas, self.part, board);
        }
    }
}

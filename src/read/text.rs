//! Runs the grammar over a text, and makes records of its entries.

use super::batch::Batch;
use super::decode::without_marks;
use super::entry::{Entry, entry};
use super::error::{Cause, counted, quoted};
use super::fast;
use super::grammar::expected::{Expected, Past};
use super::grammar::lines::{Lines, NO_FIT};
use super::grammar::reading::Reading;
use super::lex::characters::is_space;
use super::lex::{self, Above, Line, Shape};
use super::prose;
use super::settings::{Format, Settings};
use super::settled::Settled;
use super::stretch::{More, Stretch, without_line_end};
use crate::grid::Rules;
use crate::record::{Context, Symbols};

/// Lines are lexed this many at a time. No record has more than the larger number.
const WINDOWS: [usize; 2] = [256, 4096];

#[derive(Clone, Default)]
pub(super) struct Text {
    settled: Settled,
    /// The rules of the row or the object that the text is a field of.
    own: Option<Rules>,
    past: Past,
    above: Above,
    /// How many titles there have been since the last record, and the last of them.
    titles: usize,
    title: String,
    count: Option<Count>,
    pub is_lenient: bool,
}

/// A line that says how many grids follow.
#[derive(Clone)]
struct Count {
    line: u64,
    said: usize,
    found: usize,
}

impl Text {
    /// For a field of a table or an object, where 81 values are a grid whatever the first one is.
    pub fn for_field(settled: Settled, own: Option<&Rules>) -> Text {
        Text { settled, own: own.cloned(), past: Past { has_bare_lines: true, ..Past::default() }, ..Text::default() }
    }

    /// Takes entries until the batch is full, or more bytes are needed.
    pub fn read(&mut self, stretch: &mut Stretch, settings: &Settings, batch: &mut Batch, shortcuts: bool) {
        while batch.room() > 0 {
            if shortcuts {
                self.take_shortcuts(stretch, settings, batch);
            }
            if batch.room() > 0 && !WINDOWS.into_iter().any(|size| self.take_window(stretch, size, settings, batch)) {
                break;
            }
        }
        if stretch.bytes.is_empty() && stretch.more == More::Nothing {
            self.check_count(batch);
        }
    }

    fn take_shortcuts(&mut self, stretch: &mut Stretch, settings: &Settings, batch: &mut Batch) {
        if self.titles > 0 || self.above.depth > 0 || self.own.is_some() || !self.settled.takes_classic(settings) {
            return;
        }
        let room_unless = |format| if settings.format == Some(format) { 0 } else { batch.room() };
        let (for_lines, for_typed) = (room_unless(Format::Assignment), room_unless(Format::Bare));
        let lines = fast::take_lines(stretch, &mut batch.records, for_lines);
        let typed = fast::take_assignments(stretch, &mut batch.records, for_typed.saturating_sub(lines));
        if lines + typed > 0 {
            self.settled.settle(9, Symbols::USUAL);
            let (has_type, line_below) = (typed > 0, Some(stretch.line));
            self.past = Past { has_note: false, has_type, cells_touch: !has_type, line_below, ..self.past };
            self.above = Above::default();
            self.add_up(lines + typed);
        }
    }

    /// Lexes up to this many lines, and takes the entries that are whole in them. Says whether there was one.
    fn take_window(&mut self, stretch: &mut Stretch, size: usize, settings: &Settings, batch: &mut Batch) -> bool {
        let (lines, more) = window(*stretch, self.above, size, settings);
        let mut rest = &lines[..];
        while batch.room() > 0 && !rest.is_empty() {
            let expected = Expected { past: self.past, is_lenient: self.is_lenient, ..self.settled.expected(settings) };
            let expected = &self.own.as_ref().map_or(expected, |own| expected.under(own));
            let input = Lines { rest, more: if rest.len() == WINDOWS[1] { More::Nothing } else { more }, expected };
            let parsed = entry(input);
            debug_assert!(!matches!(parsed, Err(NO_FIT)), "whatever is no record is prose or damage");
            let Ok((after, (entry, own))) = parsed else { break };
            let taken;
            (taken, rest) = rest.split_at(input.up_to(after).len());
            let length = taken.iter().map(|line| line.length).sum();
            self.take(entry, own, Taken { lines: taken, bytes: &stretch.bytes[..length] }, settings, batch);
            stretch.skip(length, taken.len() as u64);
        }
        rest.len() < lines.len()
    }

    fn take(&mut self, entry: Entry, own: Option<Rules>, taken: Taken, settings: &Settings, batch: &mut Batch) {
        let Some(last) = taken.lines.last() else { return };
        self.above = last.below;
        match entry {
            Entry::Nothing => {}
            Entry::Size => self.past.has_size_lines = true,
            Entry::Count(said) => {
                self.check_count(batch);
                self.count = Some(Count { line: last.number, said, found: 0 });
            }
            Entry::Prose => self.take_prose(last, batch),
            Entry::Damage(error) => {
                batch.damage(error, taken.text(), Context::None);
                self.past.has_note = false;
                self.add_up(1);
            }
            Entry::Grids(grids) => {
                self.remember(&grids[0], last);
                let (is_list, rules_are_above) = (grids.len() > 1, own.is_some() && last.rules.is_none());
                for grid in grids {
                    let line = grid.line;
                    match self.settled.record(settings, own.as_ref().or(self.own.as_ref()), grid) {
                        Ok(mut record) => {
                            // Of several lines of prose, some belong to the grid above, and there is no telling which.
                            if self.titles == 1 {
                                record.details_mut().title = Some(std::mem::take(&mut self.title));
                            }
                            record.details.iter_mut().for_each(|details| details.rules_are_apart |= rules_are_above);
                            batch.push(Ok(record));
                        }
                        Err(cause) => {
                            batch.damage(cause.at(line), if is_list { b"" } else { taken.text() }, Context::None)
                        }
                    }
                    self.add_up(1);
                }
            }
        }
    }

    /// Notes what a record that ends on this line says about the next.
    fn remember(&mut self, grid: &Reading, last: &Line) {
        let past = &mut self.past;
        past.has_bare_lines |= last.count == grid.values.len() && grid.declared.is_none();
        past.has_labels |= grid.has_labels;
        (past.has_note, past.has_type) = (grid.annotated.is_some(), grid.declared.is_some());
        (past.cells_touch, past.line_below) = (last.count <= 3 && !last.has_only_singles, Some(last.number + 1));
    }

    fn take_prose(&mut self, line: &Line, batch: &mut Batch) {
        let Some(title) = prose::title(line) else { return };
        let is_date = title.len() <= 10 && title.matches(['.', '-']).count() == 2;
        if line.count == 1 && prose::is_numeric(line) && title.len() >= 9 && !is_date {
            let doubt = format!("{} could be a piece of a grid, but is passed over as a title", quoted(&title));
            batch.warn(Cause::Doubt(doubt).at(line.number));
        }
        (self.titles, self.title) = (self.titles + 1, title);
    }

    /// Takes account of this many more records, sound or damaged.
    fn add_up(&mut self, records: usize) {
        self.titles = 0;
        self.count.iter_mut().for_each(|count| count.found += records);
    }

    fn check_count(&mut self, batch: &mut Batch) {
        if let Some(Count { line, said, found }) = self.count.take().filter(|count| count.said != count.found) {
            let doubt = format!("the count here is {said}, but it is followed by {}", counted(found, "grid"));
            batch.warn(Cause::Doubt(doubt).at(line));
        }
    }
}

/// The lines of one entry, and their bytes.
struct Taken<'a> {
    lines: &'a [Line<'a>],
    bytes: &'a [u8],
}

impl Taken<'_> {
    /// The bytes without the gaps above them and the line end after them.
    fn text(&self) -> &[u8] {
        let margin: usize = self.lines.iter().take_while(|line| line.is_gap()).map(|line| line.length).sum();
        without_line_end(without_marks(&self.bytes[margin..]))
    }
}

/// Up to this many lines, and what comes after them.
fn window<'a>(mut stretch: Stretch<'a>, mut above: Above, size: usize, settings: &Settings) -> (Vec<Line<'a>>, More) {
    let mut lines = Vec::with_capacity(size.min(stretch.bytes.len() / 8 + 1));
    while lines.len() < size
        && let Some(mut line) = lex::line(&mut stretch, above)
    {
        if settings.format == Some(Format::Assignment) && !is_strict(&line) {
            line.shape = Shape::Unreadable;
        }
        above = line.below;
        lines.push(line);
    }
    let is_cut = lines.len() == size && !stretch.bytes.is_empty();
    (lines, if is_cut { More::Coming } else { stretch.more })
}

/// Whether `--from assignment` allows the line: rules, or numbers and whitespace.
fn is_strict(line: &Line) -> bool {
    let is_value = |word: &[u8]| word.len() <= 2 && word.iter().all(u8::is_ascii_digit);
    (line.rules.is_some() && line.count == 0) || line.text.split(|&byte| is_space(byte)).all(is_value)
}

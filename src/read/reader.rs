//! A file as batches of records.

use super::error::{ReadError, counted, damaged};
use super::settings::Settings;
use super::source::Source;
use super::step::{Step, Within, step};
use super::{Damage, Item, fast, stated};
use crate::record::{Context, Layout, Record};
use std::collections::VecDeque;
use std::io::Read;

/// Records, and the damage that comes after them if any does.
#[derive(Default)]
pub struct Batch {
    pub records: Vec<Record>,
    pub damage: Option<Box<Damage>>,
}

pub struct Reader<'a> {
    source: Source<'a>,
    settings: Settings,
    within: Within,
    is_finished: bool,
    /// What has been read and not handed out.
    waiting: VecDeque<Item>,
    /// The lines of prose since the last record, and the last of them.
    prose: (usize, Vec<u8>),
    count: Option<Count>,
    /// How many records there have been, sound or not, and the side of the last.
    total: usize,
    last_side: usize,
    pub(super) takes_shortcuts: bool,
}

/// A line that says how many grids follow.
struct Count {
    line: u64,
    said: usize,
    before: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: impl Read + Send + 'a, settings: Settings) -> Reader<'a> {
        Reader {
            source: Source::new(Box::new(bytes)),
            settings,
            within: Within::Start,
            is_finished: false,
            waiting: VecDeque::new(),
            prose: (0, Vec::new()),
            count: None,
            total: 0,
            last_side: 0,
            takes_shortcuts: true,
        }
    }

    /// How many bytes have been read.
    pub fn taken(&self) -> u64 {
        self.source.taken
    }

    /// The next records, `most` at most. It waits for input only while it has none, so none is held back.
    pub fn batch(&mut self, most: usize) -> Option<Batch> {
        let mut records = Vec::with_capacity(most);
        while records.len() < most {
            match self.waiting.pop_front() {
                Some(Ok(record)) => records.push(record),
                Some(Err(damage)) => {
                    if damage.ends_file && !self.settings.keep_going {
                        (self.is_finished, self.waiting) = (true, VecDeque::new());
                    }
                    return Some(Batch { records, damage: Some(damage) });
                }
                None if self.is_finished => break,
                None if self.take_shortcut(&mut records, most) || self.advance().is_some() => {}
                None if !records.is_empty() => break,
                None => self.source.wait().unwrap_or_else(|error| self.give_up(error)),
            }
        }
        (!records.is_empty()).then_some(Batch { records, damage: None })
    }

    /// The records and the damage, one by one.
    pub fn items(mut self) -> impl Iterator<Item = Item> + 'a {
        std::iter::from_fn(move || self.batch(64))
            .flat_map(|it| it.records.into_iter().map(Ok).chain(it.damage.map(Err)))
    }

    /// Adds the records that a shortcut reads, and says whether there were any.
    fn take_shortcut(&mut self, records: &mut Vec<Record>, most: usize) -> bool {
        let before = records.len();
        if self.takes_shortcuts && self.prose.0 == 0 {
            self.source.parse(&self.settings, |input| (fast::take(input, &self.within, records, most), ()));
        }
        if let [.., last] = &records[before..] {
            (self.total, self.last_side) = (self.total + records.len() - before, last.puzzle.rules().side());
        }
        records.len() > before
    }

    /// Takes a step by the grammar, unless there are too few bytes for that.
    fn advance(&mut self) -> Option<()> {
        let mut found = Vec::new();
        let (line, step, has_line_end) = self.source.parse(&self.settings, |input| {
            let (rest, step) = step(input, &mut self.within, &mut found);
            (rest, (input.line, step, !rest.bytes.is_empty() || input.up_to(rest).len() < input.bytes.len()))
        })?;
        for item in found {
            let item = item.and_then(|record| self.finish(record, has_line_end));
            self.waiting.push_back(item);
            (self.total, self.prose.0) = (self.total + 1, 0);
        }
        match step {
            Step::Nothing => {}
            Step::Prose(text) => self.prose = (self.prose.0 + 1, text),
            Step::Count(said) => {
                self.check_count();
                self.count = Some(Count { line, said, before: self.total });
            }
            Step::Enter(within) => (self.within, self.prose.0) = (within, 0),
            Step::End if self.total == 0 && self.count.is_none() => self.give_up(ReadError::no_puzzle()),
            Step::End => {
                self.check_count();
                self.is_finished = true;
            }
        }
        Some(())
    }

    /// Gives a record its title, and has it checked.
    fn finish(&mut self, mut record: Record, has_line_end: bool) -> Item {
        let side = record.puzzle.rules().side();
        let is_smaller = side < std::mem::replace(&mut self.last_side, side);
        let is_bare_line = matches!(record.layout, Layout::Line { .. }) && record.puzzle.special_rules().is_none();
        if is_smaller && !has_line_end && is_bare_line && !matches!(record.details().context, Context::Object(_)) {
            let cause = "the last line has no line end, and is smaller than the grid before it, so it was cut off";
            let text = record.puzzle.to_string();
            return Err(Damage::new(damaged(cause).on_line(record.line), text.as_bytes(), Context::None));
        }
        if self.prose.0 > 0 {
            stated::note_variants(&mut record, "the title", &self.prose.1);
        }
        // Of several lines of prose, some belong to the grid above, and there is no telling which.
        if self.prose.0 == 1 {
            record.details_mut().title.get_or_insert(std::mem::take(&mut self.prose.1));
        }
        if let Some(check) =
            self.settings.check.filter(|_| record.details().marks.is_some() || record.details().unread.is_some())
            && let Err(error) = check(&mut record, &self.settings)
        {
            let context = std::mem::take(&mut record.details_mut().context);
            let text = match &context {
                Context::Line(line) => line.text.clone(),
                Context::Row(row) => row.text.clone(),
                Context::Object(object) => object.text.clone().into(),
                Context::None => Vec::new(),
            };
            return Err(Box::new(Damage { error: error.on_line(record.line), text, context, ends_file: false }));
        }
        Ok(record)
    }

    /// A count that is wrong may be all that is left of a grid, or may show that grids are missing.
    fn check_count(&mut self) {
        if let Some(Count { line, said, before }) = self.count.take().filter(|it| it.before + it.said != self.total) {
            let follow = counted(self.total - before, "grid");
            let cause =
                format!("the count here is {said}, but it is followed by {follow}; if it is no count, put # before it");
            self.waiting.push_back(Err(Damage::alone(damaged(cause).on_line(line))));
        }
    }

    fn give_up(&mut self, error: ReadError) {
        self.waiting.push_back(Err(Damage::alone(error)));
        self.is_finished = true;
    }
}

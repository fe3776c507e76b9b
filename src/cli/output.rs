//! Answers and messages in their order, and the status that they add up to.

use super::console::{say, wants_colour};
use super::destination::Destination;
use super::options::Running;
use super::progress::Progress;
use super::status::{Exit, Status};
use crate::read::Damage;
use crate::record::{NOT_UTF8, Record};
use crate::write::{Answer, Form, NoRoom, Value, Writer};
use std::fmt::{Arguments, Display};
use std::sync::Arc;

/// After this many messages of one kind, the rest are only counted.
const MESSAGES_OF_A_KIND: u64 = 20;

/// A kind of message about puzzles.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Topic {
    /// Finishes the sentence "and 12 more ...".
    pub summary: &'static str,
    pub status: Status,
}

const BESIDE_PUZZLE: Topic = Topic { summary: "lines have their text in the puzzle's cell", status: Status::Fine };
const LOST_FIELDS: Topic = Topic { summary: "records lost some of their fields", status: Status::Fine };

#[derive(Default)]
pub(super) struct Output {
    writer: Writer,
    destination: Destination,
    /// The name of the file that the current record is from.
    pub file: Arc<str>,
    pub progress: Progress,
    pub keeps_going: bool,
    /// A damaged record's text is passed on, even in a form that has no fields.
    pub copies_damage: bool,
    /// A record gets its row even if the table has no column for some of its fields.
    pub lists_every_record: bool,
    /// Damaged records that came before any record had given the table its columns, each with its answers.
    held: Vec<(Damage, Vec<Value<'static>>)>,
    has_written: bool,
    status: Status,
    topics: Vec<(Topic, u64)>,
}

impl Output {
    /// Without a form, it answers in that of the input. `columns` are the names of the tool's answers in a table.
    pub fn new(form: Option<Form>, columns: &[&'static str], running: &Running) -> Result<Output, String> {
        let destination = Destination::open(running.output.as_deref())?;
        let is_colourful = matches!(form, Some(Form::Spaced | Form::Boxed | Form::Pencil | Form::Words));
        let writer = Writer::new(form, columns, is_colourful && destination.is_terminal() && wants_colour());
        Ok(Output { writer, destination, progress: Progress::new(running.progress), ..Output::default() })
    }

    pub fn is_terminal(&self) -> bool {
        self.destination.is_terminal()
    }

    /// `total` is the size of the whole run, in any unit, if it is known.
    pub fn start_progress(&mut self, total: Option<u64>) {
        self.progress.start(total, || self.destination.is_file());
    }

    /// Comes before any answer about a record. If the output has no room for the record, it says so and gives `false`.
    #[inline(always)]
    pub fn admit(&mut self, record: &Record) -> bool {
        let admitted = self.writer.admit(record);
        (admitted.is_ok() && record.details().warning.is_none() && self.held.is_empty())
            || self.admit_with_messages(record, admitted)
    }

    fn admit_with_messages(&mut self, record: &Record, admitted: Result<(), NoRoom>) -> bool {
        self.write_held();
        if let Some(warning) = &record.details().warning {
            self.say_of(record, format_args!("warning: {warning}"));
        }
        match admitted {
            Ok(()) => {}
            Err(NoRoom::Note) => self.note(record, BESIDE_PUZZLE, || {
                "warning: the first record gave the table no column for the rest of this line, so it stays beside the puzzle"
            }),
            Err(NoRoom::Field(_)) if self.lists_every_record => {
                self.note(record, LOST_FIELDS, || "warning: the table has no column for some of these fields");
            }
            Err(NoRoom::Field(name)) => {
                self.refuse(record, format_args!("the first record gave the table no column {name:?}; try --to jsonl"));
                return false;
            }
            Err(NoRoom::Bytes) => {
                self.refuse(record, NOT_UTF8);
                return false;
            }
        }
        true
    }

    /// Whether answers go beside the record's own fields.
    #[inline]
    pub fn has_fields(&self) -> bool {
        self.writer.has_fields()
    }

    #[inline(always)]
    pub fn give(&mut self, answer: Answer) {
        self.writer.write(answer);
        if self.writer.bytes.len() >= 256 << 10 {
            self.flush();
        }
    }

    /// Writes a damaged record in its place, with these answers, if the form has a place for it.
    pub fn keep_place(&mut self, damage: Damage, values: Vec<Value<'static>>) {
        self.held.extend((self.copies_damage || self.has_fields()).then_some((damage, values)));
        if !self.writer.awaits_columns() || self.held.len() > 100 {
            self.write_held();
        }
    }

    fn write_held(&mut self) {
        for (Damage { text, context, .. }, values) in std::mem::take(&mut self.held) {
            self.give(Answer::Damage { text: &text, context: &context, values: &values });
        }
    }

    pub fn flush(&mut self) {
        if !self.writer.bytes.is_empty() {
            self.destination.write(&self.writer.bytes);
            self.writer.bytes.clear();
            self.has_written = true;
        }
    }

    #[inline]
    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Writes a message after the answers that come before it.
    pub fn say(&mut self, message: Arguments) {
        self.flush();
        self.progress.show("");
        say(message);
    }

    /// Writes a message that starts with a record's file and line.
    pub fn say_of(&mut self, record: &Record, message: impl Display) {
        let file = self.file.clone();
        self.say(format_args!("{file}:{}: {message}", record.line));
    }

    /// Reports a record that the job cannot take.
    pub fn refuse(&mut self, record: &Record, cause: impl Display) {
        self.raise(Status::Trouble);
        self.say_of(record, cause);
    }

    /// Reports input that could not be used. These messages are never left out.
    pub fn trouble(&mut self, message: Arguments) {
        self.raise(Status::Trouble);
        self.say(message);
    }

    /// Says something about a puzzle, unless enough has been said on the topic.
    #[inline]
    pub fn note<T: Display>(&mut self, record: &Record, topic: Topic, message: impl FnOnce() -> T) {
        self.raise(topic.status);
        let place = self.topics.iter().position(|(known, _)| *known == topic).unwrap_or_else(|| {
            self.topics.push((topic, 0));
            self.topics.len() - 1
        });
        self.topics[place].1 += 1;
        if self.topics[place].1 <= MESSAGES_OF_A_KIND {
            self.say_of(record, message());
        }
    }

    /// Writes what is left, sums up the messages that were left out, and gives the status.
    pub fn finish(mut self) -> Exit {
        self.write_held();
        self.flush();
        self.progress.finish();
        for (topic, count) in self.topics.iter().filter(|(_, count)| *count > MESSAGES_OF_A_KIND) {
            say(format_args!("and {} more {} ({count} in all)", count - MESSAGES_OF_A_KIND, topic.summary));
        }
        // A run in trouble leaves the file of -o as it was, unless it was asked to go on and wrote something.
        if self.status != Status::Trouble || (self.keeps_going && self.has_written) {
            self.destination.keep()?;
        }
        Ok(self.status)
    }
}

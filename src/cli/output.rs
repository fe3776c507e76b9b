//! Answers and messages in their order, and the status that they add up to.

use super::console::{print, say, wants_colour};
use super::progress::Progress;
use super::status::Status;
use crate::record::Record;
use crate::write::{Answer, Form, Misfit, Writer};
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

pub(super) struct Output {
    writer: Writer,
    /// The name of the file that the current record is from.
    pub file: Arc<str>,
    pub progress: Progress,
    status: Status,
    topics: Vec<(Topic, u64)>,
}

impl Output {
    /// Without a form, it answers in kind. `columns` are the names of the tool's answers in a table.
    pub fn new(form: impl Into<Option<Form>>, columns: &[&'static str]) -> Output {
        let form = form.into();
        let has_colour = matches!(form, Some(Form::Boxed | Form::Pencil | Form::Words)) && wants_colour();
        let writer = Writer::new(form, columns, has_colour);
        Output { writer, file: "".into(), progress: Progress::default(), status: Status::Fine, topics: Vec::new() }
    }

    /// Comes before any answer about a record, and says whether it fits the table that is being written.
    #[inline]
    pub fn admit(&mut self, record: &Record) -> Result<(), Misfit> {
        self.writer.admit(record)
    }

    /// Whether answers go beside the record's own fields.
    #[inline]
    pub fn has_fields(&self) -> bool {
        self.writer.has_fields()
    }

    /// Whether a table is wanted, and no record has yet given it its columns.
    pub fn awaits_columns(&self) -> bool {
        self.writer.awaits_columns()
    }

    #[inline(always)]
    pub fn give(&mut self, answer: Answer) {
        self.writer.write(answer);
        if self.writer.bytes().len() >= 256 << 10 {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        if !self.writer.bytes().is_empty() {
            print(self.writer.bytes());
            self.writer.clear();
        }
    }

    #[inline]
    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Writes a message after the answers that come before it.
    pub fn say(&mut self, message: Arguments) {
        self.flush();
        self.progress.suspend(|| say(message));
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
    pub fn finish(mut self) -> Status {
        self.flush();
        self.progress.finish();
        for (topic, count) in self.topics.iter().filter(|(_, count)| *count > MESSAGES_OF_A_KIND) {
            say(format_args!("and {} more {} ({count} in all)", count - MESSAGES_OF_A_KIND, topic.summary));
        }
        self.status
    }
}

//! Standard output, messages on standard error, and the status that they add up to.

use super::Status;
use super::progress::Progress;
use crate::read::describe;
use crate::record::{Record, printable};
use crate::write::{Form, Writer};
use std::fmt::{Arguments, Display};
use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::{Arc, OnceLock};

/// The name that starts each message.
pub(super) static TOOL: OnceLock<&str> = OnceLock::new();

/// After this many messages of one kind, the rest are only counted.
const MESSAGES_OF_A_KIND: u64 = 20;
/// What a shell reports for a process that a closed pipe ended.
const CLOSED_PIPE: i32 = 141;

/// Writes to standard output, or ends the process. Other threads may be waiting for input that never comes.
pub(super) fn print(bytes: &[u8]) {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(CLOSED_PIPE),
        Err(error) => {
            say(format_args!("cannot write the output: {}", describe(&error)));
            std::process::exit(Status::Trouble as i32)
        }
    }
}

/// Writes one line to standard error. If that fails, there is nobody left to tell.
pub(super) fn say(message: Arguments) {
    let line = format!("{}: {}\n", TOOL.get().unwrap_or(&"sudoku"), printable(&message.to_string()));
    let _ = std::io::stderr().write_all(line.as_bytes());
}

/// Whether standard output is a terminal whose user has not turned colour off.
pub(super) fn wants_colour() -> bool {
    std::io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// A kind of message about puzzles.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Topic {
    /// Finishes the sentence "and 12 more ...".
    pub summary: &'static str,
    pub status: Status,
}

pub(super) struct Output {
    pub writer: Writer,
    /// The name of the file that the current record is from.
    pub file: Arc<str>,
    pub progress: Progress,
    status: Status,
    topics: Vec<(Topic, u64)>,
}

impl Output {
    /// `columns` are the names of the tool's answers in a table.
    pub fn new(form: Form, columns: &'static [&'static str]) -> Output {
        let writer = Writer::new(form, columns);
        Output { writer, file: "".into(), progress: Progress::default(), status: Status::Fine, topics: Vec::new() }
    }

    pub fn flush(&mut self) {
        if !self.writer.bytes.is_empty() {
            print(&self.writer.bytes);
            self.writer.bytes.clear();
        }
    }

    /// Keeps the buffer small, for a job that writes much for one record.
    #[inline]
    pub fn flush_if_full(&mut self) {
        if self.writer.bytes.len() >= 256 << 10 {
            self.flush();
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

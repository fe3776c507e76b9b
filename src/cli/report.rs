//! The last stage of a run: each record and its result go to the tool's report, in the order of the input.

use super::files::{Part, locate};
use super::output::{Output, Topic};
use super::status::Status;
use crate::read::{Batch, Cause, Complaint, Damage, Settings};
use crate::record::Record;
use crate::write::{Answer, Misfit};
use std::sync::Arc;

const LOST_NOTES: Topic = Topic { summary: "lines lost the text beside their grid", status: Status::Fine };
const LOST_FIELDS: Topic = Topic { summary: "records lost some of their fields", status: Status::Fine };

/// Turns the results of a tool's work into answers.
pub(super) trait Report<T>: Send {
    /// The most records that one batch should have: fewer if one record can take long.
    const BATCH: usize = 512;

    /// Whether the tool looks at a record's solution field.
    fn reads_solutions(&self) -> bool {
        false
    }

    /// How to read, given what the shared options say.
    fn settings(&self, shared: Settings) -> Settings {
        shared
    }

    /// Whether a record that does not fit the table still gets a row, with those of its fields that have a column.
    fn answers_misfits(&self) -> bool {
        false
    }

    fn answer(&mut self, record: &Record, result: &T, out: &mut Output);

    /// Answers a damaged record. If it is `kept`, because the user asked to go on, it has its row in a table.
    fn damage(&mut self, damage: &Damage, kept: bool, out: &mut Output) {
        if kept && out.has_fields() {
            keep_place(damage, out);
        }
    }
}

/// A report that is one function.
impl<T, F: FnMut(&Record, &T, &mut Output) + Send> Report<T> for F {
    #[inline]
    fn answer(&mut self, record: &Record, result: &T, out: &mut Output) {
        self(record, result, out);
    }
}

/// A report that is one function, and keeps the place of a damaged record in every form.
pub(super) struct InPlace<F, const BATCH: usize = 512>(pub F);

impl<T, F: Report<T>, const BATCH: usize> Report<T> for InPlace<F, BATCH> {
    const BATCH: usize = BATCH;

    fn reads_solutions(&self) -> bool {
        self.0.reads_solutions()
    }

    fn settings(&self, shared: Settings) -> Settings {
        self.0.settings(shared)
    }

    fn answers_misfits(&self) -> bool {
        self.0.answers_misfits()
    }

    #[inline]
    fn answer(&mut self, record: &Record, result: &T, out: &mut Output) {
        self.0.answer(record, result, out);
    }

    fn damage(&mut self, damage: &Damage, kept: bool, out: &mut Output) {
        if kept {
            keep_place(damage, out);
        }
    }
}

fn keep_place(Damage { text, context, .. }: &Damage, out: &mut Output) {
    if !text.is_empty() {
        out.give(Answer::Damage { text, context, values: &[] });
    }
}

/// The work of a tool that has nothing to do in parallel.
pub(super) fn no_work(records: &[Record]) -> Vec<()> {
    vec![(); records.len()]
}

/// What every tool does for a batch, around its report.
pub(super) struct Order<'a> {
    out: &'a mut Output,
    keep_going: bool,
    /// A file whose later records go unanswered, because one was damaged or did not fit the table.
    abandoned: Option<Arc<str>>,
    /// Damaged records that came before any record had given the table its columns.
    held: Vec<(Arc<str>, Damage)>,
}

impl Order<'_> {
    pub fn new(out: &mut Output, keep_going: bool) -> Order<'_> {
        Order { out, keep_going, abandoned: None, held: Vec::new() }
    }

    pub fn write<T>(&mut self, part: Part<Batch>, results: &[T], report: &mut impl Report<T>) {
        let Part { file, content: batch, position } = part;
        self.out.file = file;
        let (mut records, mut done) = (batch.records.iter().zip(results), 0);
        let breaks = batch.complaints.into_iter().map(|(place, complaint)| (place, Some(complaint)));
        for (place, complaint) in breaks.chain([(batch.records.len(), None)]) {
            records.by_ref().take(place - done).for_each(|(record, result)| self.record(record, result, report));
            match complaint.filter(|_| !self.is_abandoned()) {
                Some(Complaint::Damage(damage)) => self.damage(*damage, report),
                Some(Complaint::Warning(warning)) => {
                    self.out.say(format_args!("{}", locate(&self.out.file.clone(), &warning)))
                }
                None => {}
            }
            done = place;
        }
        self.out.flush();
        self.out.progress.advance(batch.records.len() as u64, position);
    }

    #[inline(always)]
    fn record<T>(&mut self, record: &Record, result: &T, report: &mut impl Report<T>) {
        if self.is_abandoned() {
            return;
        }
        let admitted = self.out.admit(record);
        if !self.held.is_empty() {
            self.release(report);
        }
        if let Some(warning) = &record.details().warning {
            self.out.say_of(record, format_args!("warning: {warning}"));
        }
        if admitted.err().is_none_or(|misfit| self.bear(record, misfit, report.answers_misfits())) {
            report.answer(record, result, self.out);
        }
    }

    fn damage<T>(&mut self, damage: Damage, report: &mut impl Report<T>) {
        let file = self.out.file.clone();
        self.out.trouble(format_args!("{}", locate(&file, &damage.error)));
        self.abandoned = Some(file.clone()).filter(|_| damage.is_final);
        self.held.push((file, damage));
        if !self.out.awaits_columns() || self.held.len() > 100 {
            self.release(report);
        }
    }

    #[inline]
    fn is_abandoned(&self) -> bool {
        self.abandoned.as_ref().is_some_and(|file| Arc::ptr_eq(file, &self.out.file))
    }

    /// Reports a record that does not fit the table, and says whether it is to be answered all the same.
    fn bear(&mut self, record: &Record, misfit: Misfit, is_answered: bool) -> bool {
        let cause = match &misfit {
            Misfit::Header | Misfit::Field(_) if is_answered => {
                self.out.note(record, LOST_FIELDS, || "warning: the table has no column for some of these fields");
                return true;
            }
            Misfit::Note => {
                self.out.note(record, LOST_NOTES, || "warning: the table has no column for the rest of this line");
                return true;
            }
            Misfit::Header => Cause::OtherHeader.to_string(),
            Misfit::Field(name) => format!("the first record gave the table no column {name:?}; try --to jsonl"),
        };
        self.out.refuse(record, cause);
        if misfit == Misfit::Header || !self.keep_going {
            self.abandoned = Some(self.out.file.clone());
        }
        false
    }

    /// Gives the report the damaged records that were held back.
    pub fn release<T>(&mut self, report: &mut impl Report<T>) {
        let current = self.out.file.clone();
        for (file, damage) in self.held.drain(..) {
            self.out.file = file;
            report.damage(&damage, self.keep_going, self.out);
        }
        self.out.file = current;
    }
}

//! What every job does around its own work: batches in, answers and messages out, in order.

use super::files::{Batch, Files, locate};
use super::output::{Output, Topic};
use super::progress::Progress;
use super::{Status, Stream, pipeline};
use crate::read::{Cause, Damage};
use crate::record::Record;
use crate::write::Misfit;
use std::ops::ControlFlow;
use std::sync::Arc;

const LOST_NOTES: Topic = Topic { summary: "lines lost the text beside their grid", status: Status::Fine };

/// A job's last stage. It gets the answers one by one, in the order of the input.
pub(super) trait Report<Answer>: Send {
    /// The most records that one batch should have: fewer if one record can take long.
    const BATCH: usize = 512;

    /// Whether the job looks at a record's solution field.
    fn reads_solutions(&self) -> bool {
        false
    }

    fn answer(&mut self, record: &Record, answer: Answer, out: &mut Output);

    /// Writes what stands for a damaged record. `kept` says that the user asked to go on after it.
    fn damage(&mut self, _damage: &Damage, _kept: bool, _out: &mut Output) {}
}

/// A report that is one function, and passes over damaged records.
impl<Answer, F: FnMut(&Record, Answer, &mut Output) + Send> Report<Answer> for F {
    #[inline]
    fn answer(&mut self, record: &Record, answer: Answer, out: &mut Output) {
        self(record, answer, out);
    }
}

/// A report that is one function, and keeps the place of a damaged record by passing its text through.
pub(super) struct InPlace<F, const BATCH: usize = 512>(pub F);

impl<Answer, F: Report<Answer>, const BATCH: usize> Report<Answer> for InPlace<F, BATCH> {
    const BATCH: usize = BATCH;

    #[inline]
    fn answer(&mut self, record: &Record, answer: Answer, out: &mut Output) {
        self.0.answer(record, answer, out);
    }

    fn damage(&mut self, damage: &Damage, kept: bool, out: &mut Output) {
        if kept && !damage.text.is_empty() {
            out.writer.damaged(&damage.text, &damage.context, &[]);
        }
    }
}

impl Stream {
    /// Applies `work` to batches of records on all threads, and gives each record and its answer to the report.
    pub(super) fn run<Answer: Send, R: Report<Answer>>(
        &self,
        out: &mut Output,
        work: impl Fn(&[Record]) -> Vec<Answer> + Sync,
        report: &mut R,
    ) {
        let mut files = Files::new(self, report.reads_solutions());
        out.progress = Progress::start(self.pace.progress, || files.size());
        let mut order = Order { out, keep_going: self.keep_going, abandoned: None, held: Vec::new() };
        let write = |batch, answers| {
            order.write(batch, answers, report);
            ControlFlow::Continue(())
        };
        pipeline::run(self.pace.threads, R::BATCH, |most| files.cut(most), |batch| work(&batch.records), write);
        order.release(report);
    }
}

/// The last stage: what every job does for a batch, around its report.
struct Order<'a> {
    out: &'a mut Output,
    keep_going: bool,
    /// A file whose records do not fit the table that is being written.
    abandoned: Option<Arc<str>>,
    /// Damaged records that came before any record had given the table its columns.
    held: Vec<(Arc<str>, Damage)>,
}

impl Order<'_> {
    fn write<Answer>(&mut self, batch: Batch, answers: Vec<Answer>, report: &mut impl Report<Answer>) {
        self.out.file = batch.file;
        for (record, answer) in batch.records.iter().zip(answers) {
            if self.is_abandoned() {
                break;
            }
            let admitted = self.out.writer.admit(record);
            if !self.held.is_empty() {
                self.release(report);
            }
            if let Some(warning) = &record.details().warning {
                self.out.say_of(record, format_args!("warning: {warning}"));
            }
            if admitted.err().is_none_or(|misfit| self.bear(record, misfit)) {
                report.answer(record, answer, self.out);
            }
            self.out.flush_if_full();
        }
        if let Some(damage) = batch.damage.filter(|_| !self.is_abandoned()) {
            self.out.trouble(format_args!("{}", locate(&self.out.file.clone(), &damage.error)));
            self.held.push((self.out.file.clone(), damage));
            if !self.out.writer.awaits_columns() || self.held.len() > 100 {
                self.release(report);
            }
        }
        self.out.flush();
        self.out.progress.advance(batch.records.len() as u64, batch.position);
    }

    #[inline]
    fn is_abandoned(&self) -> bool {
        self.abandoned.as_ref().is_some_and(|file| Arc::ptr_eq(file, &self.out.file))
    }

    /// Reports a record that does not fit the table, and says whether it is to be answered all the same.
    fn bear(&mut self, record: &Record, misfit: Misfit) -> bool {
        let cause = match &misfit {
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
    fn release<Answer>(&mut self, report: &mut impl Report<Answer>) {
        let current = self.out.file.clone();
        for (file, damage) in self.held.drain(..) {
            self.out.file = file;
            report.damage(&damage, self.keep_going, self.out);
        }
        self.out.file = current;
    }
}

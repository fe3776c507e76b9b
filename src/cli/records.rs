//! The input's records one by one, as a tool's loop takes them. Damage is reported on the way.

use super::files::{FileBatch, Files, locate};
use super::options::Running;
use super::output::Output;
use super::pipeline;
use crate::read::Damage;
use crate::record::Record;
use std::sync::Arc;

pub(super) struct Records<T> {
    batches: Box<dyn Iterator<Item = (FileBatch, Vec<T>)>>,
    current: (FileBatch, Vec<T>),
    /// The place in the current batch of the next record.
    next: usize,
    /// The size of the input, until the progress bar has been told.
    size: Option<Option<u64>>,
    /// A file whose later records go unanswered, because one did not fit the output.
    abandoned: Option<Arc<str>>,
}

impl<T: Send + 'static> Records<T> {
    pub fn new(
        mut files: Files,
        running: &Running,
        largest: usize,
        work: impl Fn(&[Record]) -> Vec<T> + Send + Sync + 'static,
    ) -> Records<T> {
        let size = Some(files.size());
        let with_results = move |read: FileBatch| {
            let results = work(&read.batch.records);
            (read, results)
        };
        let batches =
            Box::new(pipeline::in_order(running.threads, largest, move |most| files.batch(most), with_results));
        Records { batches, current: Default::default(), next: 0, size, abandoned: None }
    }

    pub fn next(&mut self, out: &mut Output) -> Option<&Record> {
        self.next_with_result(out).map(|(record, _)| record)
    }

    /// The next record and its result. Under `--keep-going`, a damaged one keeps its place in the output.
    #[inline]
    pub fn next_with_result(&mut self, out: &mut Output) -> Option<(&Record, &T)> {
        loop {
            match self.advance(out)? {
                Ok(place) => return Some((&self.current.0.batch.records[place], &self.current.1[place])),
                Err(damage) if (out.keeps_going || !damage.ends_file) && !damage.text.is_empty() => {
                    out.keep_place(*damage, Vec::new())
                }
                Err(_) => {}
            }
        }
    }

    /// The same for a tool that has its own answer to damage.
    #[inline(always)]
    pub fn next_or_damage(&mut self, out: &mut Output) -> Option<Result<(&Record, &T), Box<Damage>>> {
        Some(self.advance(out)?.map(|place| (&self.current.0.batch.records[place], &self.current.1[place])))
    }

    /// The next record's place in the current batch.
    #[inline(always)]
    fn advance(&mut self, out: &mut Output) -> Option<Result<usize, Box<Damage>>> {
        loop {
            let Some(record) = self.current.0.batch.records.get(self.next) else {
                match self.current.0.batch.damage.take() {
                    Some(damage) => return Some(Err(report(damage, out))),
                    None => self.next_batch(out)?,
                }
                continue;
            };
            self.next += 1;
            if out.admit(record) {
                return Some(Ok(self.next - 1));
            } else if !out.keeps_going {
                self.abandoned = Some(out.file.clone());
                self.current.0.batch = Default::default();
            }
        }
    }

    /// The answers so far are written first, since the input may keep us waiting.
    fn next_batch(&mut self, out: &mut Output) -> Option<()> {
        out.flush();
        match self.size.take() {
            Some(size) => out.start_progress(size),
            None => out.progress.advance(self.current.1.len() as u64, self.current.0.position),
        }
        (self.current, self.next) = (Default::default(), 0);
        let is_abandoned =
            |file: &Arc<str>| self.abandoned.as_ref().is_some_and(|abandoned| Arc::ptr_eq(abandoned, file));
        self.current = self.batches.find(|(read, _)| !is_abandoned(&read.file))?;
        out.file = self.current.0.file.clone();
        Some(())
    }
}

fn report(damage: Box<Damage>, out: &mut Output) -> Box<Damage> {
    let message = locate(&out.file, &damage.error);
    out.trouble(format_args!("{message}"));
    damage
}

//! What `sudoku-valid` prints: a line or a row for each verdict, and their tally.

use crate::cli::output::Output;
use crate::cli::status::Status;
use crate::write::{Answer, Value, is_formula};
use std::borrow::Cow;
use std::sync::Arc;

/// From best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Yes,
    No,
    Error,
}

/// All that is said of one record.
pub struct Finding {
    pub verdict: Verdict,
    /// The handout's number, from 1.
    pub handout: Option<usize>,
    /// The blanks that were filled rightly, and all the blanks.
    pub score: Option<[usize; 2]>,
    pub why: Cow<'static, str>,
}

impl Finding {
    #[inline]
    pub fn new(verdict: Verdict, why: impl Into<Cow<'static, str>>) -> Finding {
        Finding { verdict, handout: None, score: None, why: why.into() }
    }
}

/// What is wanted beside the verdict.
#[derive(Clone, Copy, PartialEq, Default)]
pub struct Columns {
    pub file: bool,
    pub handout: bool,
    pub score: bool,
    pub why: bool,
}

impl Columns {
    pub fn names(self) -> Vec<&'static str> {
        self.select(["file", "valid", "why", "handout", "right", "blanks"])
    }

    fn select<T>(self, all: [T; 6]) -> Vec<T> {
        let wanted = [self.file, true, self.why, self.handout, self.score, self.score];
        all.into_iter().zip(wanted).filter_map(|(item, is_wanted)| is_wanted.then_some(item)).collect()
    }
}

pub struct Report {
    pub columns: Columns,
    pub is_quiet: bool,
    file: Option<Arc<str>>,
    /// The current file's worst verdict so far, if the tally is of files.
    worst: Option<Verdict>,
    counts: [u64; 3],
}

impl Report {
    pub fn new(columns: Columns, is_quiet: bool) -> Report {
        Report { columns, is_quiet, file: None, worst: None, counts: [0; 3] }
    }

    /// Comes before each finding, and says whether it is the first of its file. A file that is named twice is two.
    #[inline]
    pub fn note_file(&mut self, file: &Arc<str>) -> bool {
        let is_new = self.file.as_ref().is_none_or(|current| !Arc::ptr_eq(current, file));
        if is_new {
            (self.file, self.worst) = (Some(file.clone()), None);
        }
        is_new
    }

    /// Writes a finding as a line, or gives its values to `row`.
    #[inline(always)]
    pub fn write(&mut self, finding: Finding, out: &mut Output, row: impl FnOnce(&mut Output, Vec<Value<'static>>)) {
        // A file counts once, by its worst verdict.
        self.worst.inspect(|&before| self.counts[before as usize] -= 1);
        let counted = self.worst.unwrap_or(Verdict::Yes).max(finding.verdict);
        self.counts[counted as usize] += 1;
        self.worst = self.columns.file.then_some(counted);
        let (word, status) = match finding.verdict {
            Verdict::Yes => ("Yes", Status::Fine),
            Verdict::No => ("No", Status::Negative),
            Verdict::Error => ("Error", Status::Trouble),
        };
        out.raise(status);
        if self.is_quiet {
            return;
        }
        if self.columns == Columns::default() {
            out.give(Answer::Line(word));
        } else if out.has_fields() {
            let values = self.values(finding, word, &out.file);
            row(out, values);
        } else {
            out.give(Answer::Line(&self.line(&finding, word, &out.file)));
        }
    }

    /// A value for each of the columns' names.
    fn values(&self, finding: Finding, word: &'static str, file: &str) -> Vec<Value<'static>> {
        let file = [if is_formula(file.as_bytes()) { "./" } else { "" }, file].concat();
        let why = if finding.why.is_empty() { Value::Empty } else { Value::Text(finding.why) };
        let numbers = [finding.handout, finding.score.map(|score| score[0]), finding.score.map(|score| score[1])];
        let [handout, right, blanks] = numbers.map(|number| number.as_ref().map_or(Value::Empty, Value::json));
        self.columns.select([Value::Text(file.into()), Value::Text(word.into()), why, handout, right, blanks])
    }

    fn line(&self, finding: &Finding, word: &str, file: &str) -> String {
        let parts: [Option<Cow<str>>; 5] = [
            self.columns.file.then_some(file.into()),
            Some(word.into()),
            finding.handout.map(|number| format!("handout {number}").into()),
            finding.score.map(|[right, blanks]| format!("{right} of {blanks} right").into()),
            (self.columns.why && !finding.why.is_empty()).then_some(finding.why[..].into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(": ")
    }

    pub fn tally(&self) -> String {
        let [yes, no, error] = self.counts;
        format!("{} checked: {yes} Yes, {no} No, {error} Error", yes + no + error)
    }
}

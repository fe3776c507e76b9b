//! A record's verdict by its handout, with the reason and the score.

use super::pairing::Pairing;
use super::question::Question;
use super::report::{Finding, Report, Verdict};
use crate::cli::output::{Output, Topic};
use crate::cli::status::Status;
use crate::grid::{Marks, Notation, Puzzle};
use crate::read::Damage;
use crate::record::Record;
use crate::verdict::{Handouts, Key};
use crate::write::Answer;

const PUZZLES: Topic = Topic { summary: "records are like that", status: Status::Negative };
const REPEATS: Topic = Topic { summary: "answers are to a handout that has one already", status: Status::Fine };
const UNSCORED: Topic = Topic { summary: "answers have no puzzle", status: Status::Trouble };

pub struct Judge {
    pub question: Question,
    pub notation: Notation,
    pub extract: bool,
    /// The verdict is a bare Yes or No, which is neither counted nor paired with a handout.
    pub is_plain: bool,
    /// From `--against`.
    pub handouts: Handouts,
    /// For each handout, its pencil marks if they are its clues.
    pub handout_marks: Vec<Option<Box<Marks>>>,
    pub pairing: Pairing,
    pub key: Key,
    /// Looking for the handout that a wrong answer fits is slow. It is done this many more times, to suggest `--any-order`.
    pub searches_left: usize,
    pub report: Report,
}

impl Judge {
    /// `keeps_rules` is the answer to the question for the record's grid by itself.
    #[inline(always)]
    pub fn give_verdict(&mut self, record: &Record, keeps_rules: bool, out: &mut Output) {
        // The commonest case takes a short cut, since millions of records pass each second.
        if keeps_rules && self.is_plain && record.details.is_none() {
            if !self.report.is_quiet {
                out.give(Answer::Line("Yes"));
            }
        } else {
            self.give_full_verdict(record, keeps_rules, out);
        }
    }

    pub fn give_error(&mut self, damage: Damage, out: &mut Output) {
        self.pairing.damage(self.report.note_file(&out.file));
        // On a line of its own, the verdict stands alone: standard error has the cause.
        let why = if out.has_fields() { damage.error.cause.clone() } else { String::new() };
        self.report.write(Finding::new(Verdict::Error, why), out, |out, values| out.keep_place(damage, values));
    }

    fn give_full_verdict(&mut self, record: &Record, keeps_rules: bool, out: &mut Output) {
        let starts_file = self.report.note_file(&out.file);
        let (answer, own) = self.question.subject(record);
        let is_missing = self.extract && answer.givens().next().is_none();
        let is_right = keeps_rules
            && !is_missing
            && own.is_none_or(|own| answer.keeps_clues_of(own))
            && broken_marks(answer, record.clue_marks(), self.notation).is_none();
        let mut finding = match self.pairing.answer(&self.handouts, answer, starts_file) {
            Ok(None) if is_right && !self.report.columns.score => Finding::new(Verdict::Yes, ""),
            Ok(None) if self.is_plain => Finding::new(Verdict::No, ""),
            Ok(place) => self.judge(record, is_right, place, out),
            Err(unpaired) => unpaired,
        };
        if is_missing && finding.verdict != Verdict::Error {
            (finding.verdict, finding.why) = (Verdict::No, "there is no whole grid in the text".into());
        }
        self.report.write(finding, out, |out, values| out.give(Answer::Fields(record, &values)));
        let may_advise = !is_right && self.handouts.puzzles.is_empty() && !self.extract && !self.report.is_quiet;
        if may_advise && let Some(advice) = self.question.missing_option(record) {
            out.note(record, PUZZLES, || advice);
        }
    }

    /// Judges a record by the handout at this place, if any. `is_right` is the verdict on the record by itself.
    fn judge(&mut self, record: &Record, is_right: bool, place: Option<usize>, out: &mut Output) -> Finding {
        let (given, own) = self.question.subject(record);
        let handout = place.map(|place| &self.handouts.puzzles[place]);
        // The answer is put under its handout's rules. If those are plain, it must keep any rules of its own as well.
        let ruling = handout.filter(|handout| is_right || handout.special_rules().is_some());
        let differs =
            |it: &&Puzzle| it.special_rules() != given.special_rules() && it.rules().side() == given.rules().side();
        let under_handout = ruling.filter(differs).map(|handout| Puzzle::from_values(handout.rules(), given.values()));
        let answer = under_handout.as_ref().unwrap_or(given);
        let keeps = |puzzle: &Puzzle| answer.keeps_clues_of(puzzle);
        let marks = place.and_then(|place| self.handout_marks[place].as_deref()).or(record.clue_marks());
        let against_marks =
            broken_marks(answer, marks, self.notation).or(broken_marks(answer, record.clue_marks(), self.notation));
        let ask_again = || self.question.ask(answer) && own.is_none_or(keeps);
        let is_right = if under_handout.is_some() { ask_again() } else { is_right };
        let is_right = is_right && handout.is_none_or(keeps) && against_marks.is_none();

        let mut finding = Finding::new(if is_right { Verdict::Yes } else { Verdict::No }, "");
        if !is_right && self.report.columns.why {
            let puzzle = own.filter(|own| !keeps(own)).or(handout).or(own);
            finding.why =
                against_marks.unwrap_or_else(|| self.question.why_not(record, answer, puzzle, self.notation)).into();
        }
        if self.report.columns.score {
            finding.score = handout.or(own).map(|puzzle| {
                let (blanks, is_whole) = (puzzle.blanks().count(), is_right && answer.is_full());
                [if is_whole { blanks } else { self.key.right(answer, puzzle, marks) }, blanks]
            });
            if finding.score.is_none() {
                out.note(record, UNSCORED, || "--score needs the puzzle, beside the answer or from --against");
            }
        }
        match (place, &mut self.pairing) {
            (Some(place), Pairing::AnyOrder(firsts)) => {
                let number = *finding.handout.insert(place + 1);
                match &firsts[place] {
                    Some(first) => {
                        out.note(record, REPEATS, || format!("handout {number} was also answered at {first}"))
                    }
                    None => firsts[place] = Some(format!("{}:{}", out.file, record.line)),
                }
            }
            (Some(place), Pairing::InOrder(_)) if !is_right => self.seek_handout(record, place, &mut finding, out),
            _ => {}
        }
        finding
    }

    /// Says so if a wrong answer fits another handout than the one at its place.
    fn seek_handout(&mut self, record: &Record, place: usize, finding: &mut Finding, out: &mut Output) {
        let may_advise = self.searches_left > 0 && !self.report.is_quiet;
        if !may_advise && !self.report.columns.why {
            return;
        }
        self.searches_left = self.searches_left.saturating_sub(1);
        let fitting = self.handouts.fitting_near(place, self.question.subject(record).0);
        let Some(other) = fitting.filter(|&other| other != place) else { return };
        let fits = format!("it fits handout {}, not {}", other + 1, place + 1);
        if may_advise {
            out.say_of(record, format_args!("{fits}; if answers are missing or out of order, use --any-order"));
            self.searches_left = 0;
        }
        finding.why = format!("{}; {fits}", finding.why).into();
    }
}

/// Says which of an answer's digits is not among its cell's marks, if one is not.
fn broken_marks(answer: &Puzzle, marks: Option<&Marks>, notation: Notation) -> Option<String> {
    let marks = marks.filter(|marks| marks.puzzle().values().len() == answer.values().len())?;
    marks.open().find_map(|(cell, digits)| {
        let digit = answer.get(cell).filter(|&digit| !digits.contains(digit))?;
        Some(format!("{} is {digit}, but the puzzle allows only {digits} there", notation.cell(cell)))
    })
}

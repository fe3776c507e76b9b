//! Lines of text to records: where a record starts, and where it ends.

use super::draft::Draft;
use super::encoding::without_marks;
use super::error::{Cause, ReadError};
use super::grammar::{self, Line, Whole};
use super::input::{Input, Numbered, without_line_end};
use super::opening::{History, Last};
use super::{Damage, Format, Step, fast, one_line, spaced};
use crate::record::{Context, Layout, Record, decode};

#[derive(Default)]
pub(super) struct Text {
    history: History,
    keep_going: bool,
    draft: Option<Draft>,
    /// The titles since the last record: how many, and the last of them.
    titles: (usize, String),
    /// A bracket is open, so a row may go on over several lines.
    in_list: bool,
}

/// What a line brings about.
pub(super) enum Outcome {
    Record(Record),
    /// The damaged record ends with this line.
    Damage(ReadError),
    /// The damaged record ended before this line, which must be taken again.
    DamageBefore(ReadError),
}

impl Text {
    pub fn new(format: Option<Format>, keep_going: bool) -> Text {
        Text { history: History { format, ..History::default() }, keep_going, ..Text::default() }
    }

    /// For a field of a table or an object, where 81 values are a grid whatever the first one is.
    pub fn for_field() -> Text {
        Text { history: History { format: None, last: Last::Other, has_bare_lines: true }, ..Text::default() }
    }

    /// Takes as many records as it can by the shortcuts.
    pub fn take_plain(&mut self, input: &mut Input, records: &mut Vec<Record>, most: usize) {
        let History { format, last, .. } = &mut self.history;
        if self.draft.is_some() || self.titles.0 > 0 || self.in_list {
            return;
        }
        if *format != Some(Format::Assignment) && fast::take_lines(input, records, most) {
            *last = Last::Other;
        }
        if *format != Some(Format::Bare) && fast::take_assignments(input, records, most) {
            *last = Last::Rows(input.line_number() - 1);
        }
    }

    /// Takes the input's next line.
    pub fn step(&mut self, input: &mut Input) -> Step {
        if self.draft.is_none() {
            input.start_record();
        }
        let before = input.position();
        let outcome = match input.line() {
            Some(span) => self.take(span.number, input.bytes(&span)),
            None if input.has_ended() => match self.interrupt() {
                Some(error) => Some(Outcome::Damage(error)),
                None => return Step::End,
            },
            None => return Step::Starved,
        };
        let error = match outcome {
            None => return Step::Nothing,
            Some(Outcome::Record(record)) => return Step::Record(record),
            Some(Outcome::Damage(error)) => error,
            Some(Outcome::DamageBefore(error)) => {
                input.go_back(before);
                error
            }
        };
        let text = without_line_end(without_marks(input.record())).to_vec();
        Step::Damage(Damage { error, text, context: Context::None })
    }

    /// Takes a line.
    pub fn take(&mut self, number: u64, raw: &[u8]) -> Option<Outcome> {
        let raw = without_marks(raw);
        let mut outcome = self.read(&Numbered { number, raw, text: &decode(raw) }).or_else(|| self.settle(number))?;
        // Of several lines of prose, some belong to the grid above, and there is no telling which.
        match (&mut outcome, std::mem::take(&mut self.titles)) {
            (Outcome::Record(record), (1, title)) => record.details_mut().title = Some(title),
            (Outcome::Record(_), _) => {}
            _ => (self.history.last, self.in_list) = (Last::Other, false),
        }
        Some(outcome)
    }

    /// Ends the draft before its time. Empty rows around a sheet are let go.
    pub fn interrupt(&mut self) -> Option<ReadError> {
        let draft = self.draft.take()?;
        let is_spare = draft.is_margin() || (draft.rows() == 1 && draft.has_empty_place());
        match &draft.error {
            Some(error) => Some(error.clone()),
            None if is_spare && self.history.last == Last::SheetWithMargin => Some(Cause::SpareRow.at(draft.line)),
            None => (!draft.is_margin()).then(|| draft.count_error()),
        }
    }

    fn read(&mut self, line: &Numbered) -> Option<Outcome> {
        let (text, strict) = (line.text, self.history.format == Some(Format::Assignment));
        let parsed = if strict { grammar::assignment_line(text) } else { grammar::line(text) };
        let may_be_row = !strict && !matches!(parsed, Line::Grids { .. } | Line::BadRecord(_));
        if may_be_row && let Some(places) = spaced::row(text).filter(|places| self.takes_places(text, places)) {
            self.draft(line).add_places(line, &places);
            return None;
        }
        match parsed {
            Line::Empty | Line::Rule => return self.gap(parsed == Line::Empty),
            Line::Filler => self.follow_brackets(line),
            // Inside a grid, a character or two is a spoiled value.
            Line::Title if self.draft.is_some() && text.trim().chars().count() <= 2 => {
                self.draft(line).add_bad_row(line, Cause::bad_value(text.trim()).within(text, text.trim()));
            }
            Line::Title => return self.title(line),
            Line::Values { code, words } => return self.values(line, code, &words),
            Line::BadRow(error) => self.draft(line).add_bad_row(line, error),
            Line::Grids { code, grids } => return Some(self.one_line(line, Ok((code, &grids)))),
            Line::BadRecord(error) => return Some(self.one_line(line, Err(error))),
        }
        None
    }

    /// Only in an untyped grid are empty places blanks.
    fn takes_places(&self, text: &str, places: &[&str]) -> bool {
        let draft = self.draft.as_ref().filter(|draft| !draft.is_margin());
        if draft.is_some_and(|draft| draft.kind.is_some()) {
            return false;
        } else if draft.is_some_and(Draft::has_empty_place) || places[1..].iter().any(|place| !place.is_empty()) {
            return true;
        }
        // A spreadsheet pads the type's row with empty fields, and may have empty rows between those with zeros.
        let is_type = self.history.kind(places[0]).is_some() && text.contains([',', ';', '\t']);
        let is_spacer = places[0].is_empty() && draft.is_some_and(Draft::has_blank_symbol);
        !is_type && !is_spacer
    }

    /// Takes a line that is a record by itself: its text without the comment and its grids, or what is wrong with it.
    fn one_line(&mut self, line: &Numbered, read: Result<(&str, &[Whole]), ReadError>) -> Outcome {
        // A type or a count may stand on the line before.
        let above = self.draft.take_if(|draft| draft.values() == 0 && draft.error.is_none());
        let (code, grids) = match (self.interrupt(), read) {
            (Some(error), _) => return Outcome::DamageBefore(error),
            (None, Err(error)) => return Outcome::Damage(error.on_line(line.number)),
            (None, Ok(read)) => read,
        };
        let (word, grid) = grids[0];
        let above = above.filter(|_| code.trim() == word).and_then(|draft| Some((draft.kind?, draft.line)));
        let record = match self.history.kind_before(code, word).map(|kind| (kind, line.number)).or(above) {
            Some((kind, start)) => Record { declared: Some(kind), ..Record::new(grid, Layout::Block, start) },
            None => one_line::record(line, code, grids),
        };
        self.history.last = if record.details().context == Context::None { Last::Other } else { Last::AnnotatedLine };
        self.in_list = false;
        Outcome::Record(record)
    }

    fn title(&mut self, line: &Numbered) -> Option<Outcome> {
        if let Some(error) = self.interrupt() {
            return Some(Outcome::DamageBefore(error));
        }
        if let Some(title) = grammar::title(line.text) {
            self.titles = (self.titles.0 + 1, title.to_owned());
        }
        self.in_list = false;
        self.follow_brackets(line);
        None
    }

    fn gap(&mut self, is_empty: bool) -> Option<Outcome> {
        let draft = self.draft.as_mut()?;
        draft.add_gap();
        // After a band, more of the damaged grid is to come.
        let ends_damage =
            draft.error.is_some() && !matches!(draft.rows(), 0 | 3 | 6) && (is_empty || draft.rows() >= 8);
        if ends_damage || (is_empty && draft.is_margin()) { self.interrupt().map(Outcome::Damage) } else { None }
    }

    fn follow_brackets(&mut self, line: &Numbered) {
        let code = grammar::before_comment(line.text);
        self.in_list = grammar::leaves_list_open(code).unwrap_or(self.in_list);
        if let Some(draft) = self.draft.as_mut().filter(|_| !self.in_list) {
            draft.close_list(line.number);
        }
    }

    fn values(&mut self, line: &Numbered, code: &str, mut words: &[&str]) -> Option<Outcome> {
        let is_list = self.in_list || code.contains(['[', '{', '(']);
        let is_type = words.len() == 1 && !is_list && self.history.kind(words[0]).is_some();
        let ends = |draft: &Draft| {
            let has_blank_symbol = || words.iter().any(|word| word.contains(grammar::is_blank));
            (is_type && !draft.wants_lone_values())
                || (words.len() >= 81 && draft.values() > 0)
                || (draft.is_margin() && has_blank_symbol())
        };
        if self.draft.as_ref().is_some_and(ends)
            && let Some(error) = self.interrupt()
        {
            return Some(Outcome::DamageBefore(error));
        }
        if self.draft.is_none() {
            let draft;
            (draft, words) = self.history.open(line, words, is_list);
            self.draft = Some(draft);
        }
        if !words.is_empty() {
            let in_list = grammar::leaves_list_open(code).unwrap_or(self.in_list);
            self.in_list = in_list;
            self.draft(line).add_words(line, words, in_list);
        }
        None
    }

    /// Ends the draft if the last line completed it, or spoiled it for good.
    fn settle(&mut self, number: u64) -> Option<Outcome> {
        let draft = self.draft.as_ref()?;
        let is_one_line = draft.rows() == 1 && draft.values() > 40;
        if draft.error.is_some() && (!self.keep_going || is_one_line) {
            return self.interrupt().map(Outcome::Damage);
        }
        let draft = self.draft.take_if(|draft| draft.is_complete())?;
        self.history.last = if draft.starts_with_margin() { Last::SheetWithMargin } else { Last::Rows(number) };
        Some(Outcome::Record(draft.finish()))
    }

    /// The draft, or a new one without a type.
    fn draft(&mut self, line: &Numbered) -> &mut Draft {
        self.draft.get_or_insert_with(|| Draft::new(line.number, None, false))
    }
}

//! Lines of text to records: where a record starts, where it ends, and what a lone number means.

use super::draft::Draft;
use super::encoding::without_marks;
use super::error::{Cause, ReadError};
use super::grammar::{self, Line};
use super::input::{Input, without_line_end};
use super::{Damage, Format, Step, fast, one_line, spaced};
use crate::Grid;
use crate::record::{Context, Kind, Layout, Record, decode};

#[derive(Default)]
pub(super) struct Text {
    format: Option<Format>,
    keep_going: bool,
    draft: Option<Draft>,
    /// The titles since the last record: how many, and the last of them.
    titles: (usize, String),
    /// A number before all else, and the error that it is unless a whole grid follows.
    count: Option<ReadError>,
    /// A bracket is open, so a row may go on over several lines.
    in_list: bool,
    last: Last,
    /// A line of 81 values came before, so a first value of 1 or 2 is no type.
    has_bare_lines: bool,
}

/// What came before the current line.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Nothing,
    /// A grid that ended on this line.
    Rows(u64),
    /// A sheet whose first row is empty.
    SheetWithMargin,
    AnnotatedLine,
    Other,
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
        Text { format, keep_going, has_bare_lines: format == Some(Format::Bare), ..Text::default() }
    }

    /// For a field of a table or an object, where 81 values are a grid whatever the first one is.
    pub fn for_field() -> Text {
        Text { has_bare_lines: true, last: Last::Other, ..Text::default() }
    }

    /// Takes as many records as it can by the shortcuts.
    pub fn take_plain(&mut self, input: &mut Input, records: &mut Vec<Record>, most: usize) {
        if self.draft.is_none() && self.titles.0 == 0 && !self.in_list {
            let before = records.len();
            if self.format != Some(Format::Assignment) {
                fast::take_lines(input, records, most);
            }
            let lines = records.len();
            if self.format != Some(Format::Bare) {
                fast::take_assignments(input, records, most);
            }
            if records.len() > before {
                self.last = if records.len() > lines { Last::Rows(input.line_number() - 1) } else { Last::Other };
            }
        }
    }

    /// Takes one line.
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

    pub fn take(&mut self, number: u64, raw: &[u8]) -> Option<Outcome> {
        let raw = without_marks(raw);
        let text = decode(raw);
        let outcome = self.read(number, raw, &text).or_else(|| self.settle(number));
        if !matches!(outcome, None | Some(Outcome::Record(_))) {
            (self.last, self.in_list) = (Last::Other, false);
        }
        let Some(Outcome::Record(mut record)) = outcome else { return outcome };
        // Of several lines of prose, some belong to the grid above, and there is no telling which.
        if let (1, title) = std::mem::take(&mut self.titles) {
            record.details_mut().title = Some(title);
        }
        Some(Outcome::Record(record))
    }

    /// Ends the draft before its time. Empty rows around a sheet are let go.
    pub fn interrupt(&mut self) -> Option<ReadError> {
        let draft = self.draft.take()?;
        if draft.is_margin() {
            return (self.last == Last::SheetWithMargin).then(|| Cause::SpareRow.at(draft.line));
        }
        Some(self.count.take().or(draft.error.clone()).unwrap_or_else(|| draft.count_error()))
    }

    fn read(&mut self, number: u64, raw: &[u8], text: &str) -> Option<Outcome> {
        if self.format == Some(Format::Assignment) {
            return self.apply(number, raw, text, grammar::assignment_line(text));
        }
        let line = match grammar::line(text) {
            // Inside a grid, a character or two is a spoiled value.
            Line::Title if self.draft.is_some() && text.trim().chars().count() <= 2 => {
                Line::BadRow(Cause::bad_value(text.trim()).within(text, text.trim()))
            }
            line => line,
        };
        let is_one_line = matches!(line, Line::Grids { .. } | Line::BadRecord(_));
        match spaced::row(text).filter(|places| !is_one_line && self.takes_places(text, places)) {
            Some(places) => self.open(number, None, false).add_places(number, text, &places),
            None => return self.apply(number, raw, text, line),
        }
        None
    }

    /// Only in an untyped grid are empty places blanks.
    fn takes_places(&self, text: &str, places: &[&str]) -> bool {
        let draft = self.draft.as_ref();
        let rest_is_empty = places[1..].iter().all(|place| place.is_empty());
        let in_sheet = draft.is_some_and(|draft| draft.has_empty_place() && !draft.is_margin());
        // A spreadsheet pads the type's row with empty fields.
        let is_type = rest_is_empty && self.kind(places[0]).is_some() && text.contains([',', ';', '\t']) && !in_sheet;
        let is_spacer = rest_is_empty
            && places[0].is_empty()
            && !in_sheet
            && draft.is_some_and(|draft| !draft.is_margin() && draft.has_blank_symbol());
        !is_type && !is_spacer && draft.is_none_or(|draft| draft.kind.is_none())
    }

    fn apply(&mut self, number: u64, raw: &[u8], text: &str, line: Line) -> Option<Outcome> {
        let is_record = matches!(line, Line::Grids { .. } | Line::BadRecord(_));
        // A type or a count may stand on the line before a whole grid.
        let announced = self.draft.take_if(|draft| is_record && draft.values() == 0 && draft.error.is_none());
        if announced.is_some() {
            self.count = None;
        }
        if (is_record || line == Line::Title)
            && let Some(error) = self.interrupt()
        {
            return Some(Outcome::DamageBefore(error));
        }
        match line {
            Line::Empty | Line::Rule => return self.gap(line == Line::Empty),
            Line::Filler => self.follow_brackets(number, grammar::before_comment(text)),
            Line::Title => self.title(text),
            Line::Values { code, words } => return self.values(number, text, code, &words),
            Line::BadRow(error) => self.open(number, None, false).add_bad_row(number, text, error),
            Line::BadRecord(error) => return Some(Outcome::Damage(error.on_line(number))),
            Line::Grids { code, grids } => {
                let announced = announced.and_then(|draft| Some((draft.kind?, draft.line)));
                return Some(Outcome::Record(self.whole_grid(number, raw, text, code, &grids, announced)));
            }
        }
        None
    }

    fn whole_grid(
        &mut self,
        number: u64,
        raw: &[u8],
        text: &str,
        code: &str,
        grids: &[(&str, Grid)],
        announced: Option<(Kind, u64)>,
    ) -> Record {
        let words: Vec<&str> = code.split_whitespace().take(3).collect();
        // Among lines with other numbers in front, a 1 or 2 is one more of those.
        let is_typed = words.len() == 2 && words[1] == grids[0].0 && self.last != Last::AnnotatedLine;
        let beside = self.kind(words[0]).filter(|_| is_typed).map(|kind| (kind, number));
        let mut record = one_line::record(number, raw, text, code, grids);
        if let Some((kind, line)) = beside.or(announced.filter(|_| words.len() == 1 && grids.len() == 1)) {
            record = Record { declared: Some(kind), ..Record::new(record.grid, Layout::Block, line) };
        }
        self.last = if record.details().context == Context::None { Last::Other } else { Last::AnnotatedLine };
        self.in_list = false;
        record
    }

    fn title(&mut self, text: &str) {
        let title = grammar::before_comment(text).trim_matches(|c| grammar::is_space(c) || matches!(c, ',' | ';'));
        let is_markup = title.starts_with(['<', '[', '`']) || title.ends_with(['[', '(', '{']);
        // The number in "Puzzle #3" belongs to the title.
        let title = if text.contains('#') { text.trim() } else { title };
        if !is_markup {
            self.titles = (self.titles.0 + 1, title.to_owned());
        }
        self.in_list = false;
        self.follow_brackets(0, grammar::before_comment(text));
    }

    fn gap(&mut self, is_empty: bool) -> Option<Outcome> {
        let draft = self.draft.as_mut()?;
        draft.add_gap();
        // After a band, more of the damaged grid is to come.
        let ends_damage =
            draft.error.is_some() && !matches!(draft.rows(), 0 | 3 | 6) && (is_empty || draft.rows() >= 8);
        if ends_damage || (is_empty && draft.is_margin()) { self.interrupt().map(Outcome::Damage) } else { None }
    }

    fn follow_brackets(&mut self, number: u64, code: &str) {
        if let Some(bracket) = code.matches(['[', ']']).next_back() {
            self.in_list = bracket == "[";
        }
        if let Some(draft) = self.draft.as_mut().filter(|_| code.contains(']')) {
            draft.close_list(number);
        }
    }

    fn values(&mut self, number: u64, text: &str, code: &str, words: &[&str]) -> Option<Outcome> {
        let is_listed = self.in_list || code.contains(['[', '{', '(']);
        let kind = self.kind(words[0]).filter(|_| !is_listed);
        let ends_draft = self.draft.as_ref().is_some_and(|draft| {
            let is_type = words.len() == 1 && kind.is_some() && !draft.wants_lone_values();
            let is_whole = words.len() >= 81 && draft.values() > 0;
            is_type || is_whole || (draft.is_margin() && words.iter().any(|word| word.contains(grammar::is_blank)))
        });
        if (ends_draft || self.count.is_some())
            && let Some(error) = self.count.clone().or_else(|| self.interrupt())
        {
            if ends_draft && self.count.is_none() {
                return Some(Outcome::DamageBefore(error));
            }
            self.count = None;
            self.open(number, None, false).fail(error);
        }
        let words = if self.draft.is_none() { self.start(number, text, words, kind, is_listed) } else { words };
        if !words.is_empty() {
            let in_list = code.rfind(['[', ']']).map_or(self.in_list, |at| code[at..].starts_with('['));
            let draft = self.open(number, None, false);
            draft.add_words(number, text, words, in_list);
            if let Some(cause) = list_fault(code) {
                draft.error = Some(cause.at(number));
            }
            self.in_list = in_list;
            self.has_bare_lines |= words.len() == 81 && self.draft.as_ref().is_some_and(|draft| draft.kind.is_none());
        }
        None
    }

    /// Opens a draft for a record's first line, and gives the words that are values.
    fn start<'w>(
        &mut self,
        number: u64,
        text: &str,
        words: &'w [&'w str],
        kind: Option<Kind>,
        is_listed: bool,
    ) -> &'w [&'w str] {
        let first = words[0];
        let here = |cause: Cause| cause.within(text, first).on_line(number);
        let (strict, last) = (self.format == Some(Format::Assignment), self.last);
        let is_number = first.len() < 8 && first.bytes().all(|byte| byte.is_ascii_digit());
        let may_be_type = !is_listed && self.format != Some(Format::Bare);
        match (words.len(), kind) {
            (9, _) if !strict => {}
            (81, Some(_)) if self.has_bare_lines && !strict => {}
            (81, Some(_)) if !strict => self.open(number, None, false).fail(Cause::TypeOrValue.at(number)),
            (count, Some(kind)) => {
                self.open(number, Some(kind), count > 1);
                return &words[1..];
            }
            (1, None) if is_number && !is_listed && !strict && last == Last::Nothing => {
                self.count = Some(here(Cause::BadType(first.into())));
                self.open(number, None, false);
                return &[];
            }
            (1, None) if is_number && last == Last::Rows(number - 1) => {
                self.open(number, None, false).fail(here(Cause::ExtraValue(first.into())));
            }
            (count, None) if strict || (is_number && may_be_type && matches!(count, 1 | 82)) => {
                self.open(number, Some(Kind::Puzzle), false).fail(here(Cause::BadType(first.into())));
                return &words[1..];
            }
            _ => {}
        }
        words
    }

    /// Ends the draft if the last line completed it, or spoiled it for good.
    fn settle(&mut self, number: u64) -> Option<Outcome> {
        let draft = self.draft.as_ref()?;
        let is_one_line = draft.rows() == 1 && draft.values() > 40;
        if draft.error.is_some() && (!self.keep_going || is_one_line) {
            return self.interrupt().map(Outcome::Damage);
        }
        let draft = self.draft.take_if(|draft| draft.is_complete())?;
        self.last = if draft.starts_with_margin() { Last::SheetWithMargin } else { Last::Rows(number) };
        Some(Outcome::Record(draft.finish()))
    }

    fn open(&mut self, number: u64, kind: Option<Kind>, shares_type: bool) -> &mut Draft {
        self.draft.get_or_insert_with(|| Draft::new(number, kind, shares_type))
    }

    /// The type that a word stands for.
    fn kind(&self, word: &str) -> Option<Kind> {
        match word {
            _ if self.format == Some(Format::Bare) => None,
            "1" => Some(Kind::Puzzle),
            "2" => Some(Kind::Solution),
            _ => None,
        }
    }
}

/// What is wrong with a list of lists on one line, where counting the values would not show it.
fn list_fault(code: &str) -> Option<Cause> {
    let mut depths = code.matches(['[', ']']).scan(0, |depth, bracket| {
        *depth += if bracket == "[" { 1 } else { -1 };
        Some(*depth)
    });
    let mut lengths = code.split(']').map(|row| grammar::words(row).count()).filter(|&length| length > 0);
    if depths.any(|depth| depth > super::DEPTH_LIMIT as i64) {
        Some(Cause::TooDeep)
    } else {
        let first = lengths.next()?;
        lengths.any(|length| length != first).then_some(Cause::UnevenList)
    }
}

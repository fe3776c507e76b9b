//! Lines of text to records.
//!
//! ```text
//! text    = (gap* entry)* gap*
//! entry   = rules? record | heading | prose | damage
//! heading = a number above a record: its side, or the count of the one-line grids that follow
//! ```

use super::batch::{Batch, Fault};
use super::decode::without_marks;
use super::diagnose::damage;
use super::error::{Cause, ReadError};
use super::fast;
use super::grammar::expected::{Expected, Past, Reading, Settled};
use super::grammar::lines::*;
use super::grammar::sides::record_of_any_side;
use super::lex::rules_word::read_rules;
use super::lex::solo::{is_game_id, read_game_id};
use super::lex::words::{is_space, number, words};
use super::lex::{self, Above, Line, Shape};
use super::prose::{self, prose};
use super::settings::{Format, Settings};
use super::stretch::{More, Stretch, without_line_end};
use crate::grid::Rules;
use crate::record::{Context, Layout, Symbols, decode};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, opt, peek};

/// Lines are lexed this many at a time. No record has more than the larger number.
const WINDOWS: [usize; 2] = [256, 4096];
/// No more than this many gaps above a grid can be its empty rows.
const MARGIN: usize = 32;

enum Entry<'a> {
    /// The grids of a record or a list, and their own rules.
    Grids(Vec<Reading>, Option<Rules>),
    Size,
    Count(u64, usize),
    Prose(&'a Line<'a>),
    Damage(ReadError),
    Nothing,
}

#[derive(Clone, Default)]
pub(super) struct Text {
    pub settled: Settled,
    /// The rules of the row or the object that the text is a field of.
    own: Option<Rules>,
    past: Past,
    above: Above,
    /// The titles since the last record: how many, and the last of them.
    titles: (usize, String),
    /// The line of a count, what it said, and how many grids have followed.
    count: Option<(u64, usize, usize)>,
    /// Pass over all that is no sure grid, a line at a time.
    pub is_lenient: bool,
}

impl Text {
    /// For a field of a table or an object, where 81 values are a grid whatever the first one is.
    pub fn for_field(settled: Settled, own: Option<&Rules>) -> Text {
        Text { settled, own: own.cloned(), past: Past { has_bare_lines: true, ..Past::default() }, ..Text::default() }
    }

    /// Takes entries until the batch is full, or more bytes are needed.
    pub fn read(&mut self, stretch: &mut Stretch, settings: &Settings, batch: &mut Batch, shortcuts: bool) {
        while batch.room() > 0 {
            if shortcuts {
                self.take_shortcuts(stretch, settings, batch);
            }
            if batch.room() > 0 && !WINDOWS.into_iter().any(|size| self.take_window(stretch, size, settings, batch)) {
                break;
            }
        }
        if stretch.bytes.is_empty() && stretch.more == More::Nothing {
            self.check_count(batch);
        }
    }

    fn take_shortcuts(&mut self, stretch: &mut Stretch, settings: &Settings, batch: &mut Batch) {
        if self.titles.0 > 0 || self.above.depth > 0 || self.own.is_some() || !self.settled.takes_classic(settings) {
            return;
        }
        let room = |format| if settings.format == Some(format) { 0 } else { batch.room() };
        let (for_lines, for_typed) = (room(Format::Assignment), room(Format::Bare));
        let lines = fast::take_lines(stretch, &mut batch.records, for_lines);
        let typed = fast::take_assignments(stretch, &mut batch.records, for_typed.saturating_sub(lines));
        if lines + typed > 0 {
            self.settled.settle(9, Symbols::USUAL);
            self.count.iter_mut().for_each(|count| count.2 += lines + typed);
            self.past =
                Past { has_note: false, has_type: typed > 0, end: Some((stretch.line - 1, typed == 0)), ..self.past };
            self.above = Above::default();
        }
    }

    /// Lexes up to this many lines, and takes the entries that are whole in them. Says whether there was one.
    fn take_window(&mut self, stretch: &mut Stretch, size: usize, settings: &Settings, batch: &mut Batch) -> bool {
        let (mut ahead, mut above) = (*stretch, self.above);
        let mut lines = Vec::with_capacity(size.min(stretch.bytes.len() / 8 + 1));
        while lines.len() < size
            && let Some(mut line) = lex::line(&mut ahead, above)
        {
            if settings.format == Some(Format::Assignment) && !is_strict(&line) {
                line.shape = Shape::Unreadable;
            }
            above = line.below;
            lines.push(line);
        }
        let is_cut = lines.len() == size && !ahead.bytes.is_empty();
        let mut input = Lines { rest: &lines, more: if is_cut { More::Coming } else { stretch.more } };
        while batch.room() > 0 && !input.rest.is_empty() {
            let is_stuck = input.rest.len() == WINDOWS[1];
            let start = Lines { more: if is_stuck { More::Nothing } else { input.more }, ..input };
            let parsed = self.entry(start, settings);
            debug_assert!(!matches!(parsed, Err(MISFIT)), "whatever is no record is prose or damage");
            let Ok((rest, entry)) = parsed else { break };
            let taken = input.up_to(rest);
            let bytes = &stretch.bytes[..taken.iter().map(|line| line.length).sum()];
            self.take(entry, taken, bytes, settings, batch);
            stretch.skip(bytes.len(), taken.len() as u64);
            input = input.skip(taken.len());
        }
        input.rest.len() < lines.len()
    }

    fn entry<'a>(&self, input: Lines<'a>, settings: &Settings) -> Parsed<'a, Entry<'a>> {
        let (below, margin) = gaps(input)?;
        if margin.len() > MARGIN {
            return Ok((input.skip(margin.len() - MARGIN), Entry::Nothing));
        }
        let head = opt(any_line).parse(below)?.1;
        let own = match head.and_then(|line| Some((line, line.rules.clone()?))) {
            Some((line, place)) => match own_rules(line.original(place.clone())) {
                Ok(rules) => Some(rules),
                Err(cause) => return self.without_rules(below, cause.at_place(line.number, place.start), settings),
            },
            None => None,
        };
        let expected = self.settled.expected(settings, own.as_ref().or(self.own.as_ref()), self.past);
        let mut record = record_of_any_side(expected, settings.assumed.as_ref().map(Rules::side));
        let is_above = own.is_some() && head.is_some_and(|line| holds_only_rules(line, expected));
        let start = if is_above { below.skip(1) } else { input };
        let is_sure = |grid: &Reading| grid.warning.is_none() || grid.layout != Layout::Block;
        match (record.parse(start), head) {
            (Ok((rest, grids)), _)
                if (!self.is_lenient || is_sure(&grids[0])) && !(is_above && has_rules(start.up_to(rest))) =>
            {
                Ok((rest, Entry::Grids(grids, own)))
            }
            (Err(starved @ nom::Err::Incomplete(_)), _) => Err(starved),
            (_, None) => Ok((below, Entry::Nothing)),
            (_, Some(_)) if self.is_lenient => Ok((below.skip(1), Entry::Nothing)),
            (_, Some(line)) if is_above => match opt(next_line).parse(start)?.1 {
                Some(next) if next.rules.is_none() && !prose::is_prose(next, expected.side) => {
                    damage(expected).map(Entry::Damage).parse(start)
                }
                _ => Ok((start, Entry::Damage(Cause::RulesAlone.at(line.number)))),
            },
            _ => alt((heading(expected), prose(expected).map(Entry::Prose), damage(expected).map(Entry::Damage)))
                .parse(input),
        }
    }

    /// A record whose rules cannot be read is damage as a whole. It must not be read without them.
    fn without_rules<'a>(&self, input: Lines<'a>, error: ReadError, settings: &Settings) -> Parsed<'a, Entry<'a>> {
        let ((rest, line), expected) = (any_line(input)?, Settled::default().expected(settings, None, self.past));
        let is_above =
            holds_only_rules(line, expected) && opt(next_line).parse(rest)?.1.is_some_and(|next| next.rules.is_none());
        let mut grid = alt((record_of_any_side(expected, None).map(drop), damage(expected).map(drop)));
        Ok((if is_above { grid.parse(rest)?.0 } else { rest }, Entry::Damage(error)))
    }

    fn take(&mut self, entry: Entry, lines: &[Line], bytes: &[u8], settings: &Settings, batch: &mut Batch) {
        let Some(last) = lines.last() else { return };
        let text = || {
            let margin: usize = lines.iter().take_while(|line| line.is_gap()).map(|line| line.length).sum();
            without_line_end(without_marks(&bytes[margin..]))
        };
        self.above = last.below;
        let found = match entry {
            Entry::Nothing => return,
            Entry::Size => return self.past.has_size_lines = true,
            Entry::Count(line, said) => {
                self.check_count(batch);
                self.count = Some((line, said, 0));
                return;
            }
            Entry::Prose(line) => return self.take_prose(line, batch),
            Entry::Damage(error) => {
                batch.damage(error, text(), Context::None);
                self.past.has_note = false;
                1
            }
            Entry::Grids(grids, own) => {
                let (found, is_above) = (grids.len(), last.rules.is_none() && own.is_some());
                self.past.has_labels |= grids[0].has_labels;
                (self.past.has_note, self.past.has_type) = (grids[0].context.is_some(), grids[0].declared.is_some());
                self.past.has_bare_lines |= last.count == grids[0].values.len() && grids[0].declared.is_none();
                self.past.end = Some((last.number, last.count <= 3 && !last.has_only_singles));
                for grid in grids {
                    let line = grid.line;
                    match self.settled.record(settings, own.as_ref().or(self.own.as_ref()), grid) {
                        Ok(mut record) => {
                            // Of several lines of prose, some belong to the grid above, and there is no telling which.
                            if let (1, title) = std::mem::take(&mut self.titles) {
                                record.details_mut().title = Some(title);
                            }
                            record.details.iter_mut().for_each(|details| details.rules_are_apart |= is_above);
                            batch.push(Ok(record));
                        }
                        Err(cause) => {
                            batch.damage(cause.at(line), if found == 1 { text() } else { b"" }, Context::None)
                        }
                    }
                }
                found
            }
        };
        self.titles.0 = 0;
        self.count.iter_mut().for_each(|count| count.2 += found);
    }

    fn take_prose(&mut self, line: &Line, batch: &mut Batch) {
        if let Some(title) = prose::title(line) {
            let is_date = title.len() <= 10 && title.matches(['.', '-']).count() == 2;
            if line.count == 1 && prose::is_numeric(line) && title.len() >= 9 && !is_date {
                batch.push(Err(Fault::Warning(Cause::LoneNumber(title[..].into()).at(line.number))));
            }
            self.titles = (self.titles.0 + 1, title);
        }
    }

    fn check_count(&mut self, batch: &mut Batch) {
        if let Some((line, said, found)) = self.count.take().filter(|&(_, said, found)| said != found) {
            batch.push(Err(Fault::Warning(Cause::WrongCount { said, found }.at(line))));
        }
    }
}

/// A number above a record: its side, or the count of the one-line grids that follow.
fn heading<'a>(expected: Expected) -> impl Parse<'a, Entry<'a>> {
    let said = map_opt(next_line, move |line: &Line| {
        let first = words(line.code()).next().filter(|first| first[0] != b'0' && line.shape == Shape::Words)?;
        let is_cut_grid = first.len() > 3 && expected.past.end.is_some();
        let is_alone = line.count <= 2 && words(line.code()).all(|word| word == first);
        (is_alone && !is_cut_grid).then_some((line.number, number(first)?))
    });
    (said, peek(record_of_any_side(expected, None))).map_opt(move |((line, said), grids)| {
        let is_left_over = expected.past.end.is_some_and(|(end, _)| end + 1 == line) && !expected.past.has_size_lines;
        match grids[0].layout {
            _ if said * said == grids[0].values.len() && !is_left_over => Some(Entry::Size),
            Layout::Line { .. } => Some(Entry::Count(line, said)),
            Layout::Block => None,
        }
    })
}

fn own_rules(word: &[u8]) -> Result<Rules, Cause> {
    if is_game_id(word) { read_game_id(word).map(|id| id.0) } else { read_rules(&decode(word)) }
}

/// Whether a line's rules are for the record under it.
fn holds_only_rules(line: &Line, expected: Expected) -> bool {
    let is_id = line.rules.clone().is_some_and(|place| is_game_id(line.original(place)));
    !is_id && (line.count == 0 || prose::is_prose(line, expected.side))
}

fn has_rules(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.rules.is_some())
}

/// Whether `--from assignment` allows the line: rules, or numbers and whitespace.
fn is_strict(line: &Line) -> bool {
    let is_value = |word: &[u8]| word.len() <= 2 && word.iter().all(u8::is_ascii_digit);
    (line.rules.is_some() && line.count == 0) || line.text.split(|&byte| is_space(byte)).all(is_value)
}

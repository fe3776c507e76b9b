//! A grid with its rules written out around it.
//!
//! ```text
//! sudoku:6x6
//! anti-knight
//! cage 7 r3c1 r3c2
//! . . . . . 2
//! ```

use super::error::{ReadError, bad_rules, quoted};
use super::input::{Input, OTHER_LAYOUT, Parsed, outcome, require};
use super::line::{Line, Shape};
use super::variants::{self, Clues};
use super::{layouts, stated, text, words};
use crate::grid::{BadRules, Clue, Puzzle, Rules, SIDES};
use crate::record::{Layout, Record};
use nom::Parser;
use nom::branch::alt;

/// The clues that have been read so far.
#[derive(Default)]
struct Sheet {
    side: Option<usize>,
    clues: Vec<Clue>,
    /// The clues cover the board, so there need be no grid.
    is_covered: bool,
    /// The first error. Reading goes on after it, so that the grid is not left to be read without its rules.
    error: Option<ReadError>,
}

/// A `sudoku:` word, any lines of clues, and then the grid.
pub fn headed<'a>(input: Input<'a>, around: Option<&Rules>) -> Parsed<'a, Vec<Record>> {
    let (rest, line) = input.next_line().ok_or(OTHER_LAYOUT)?;
    let mut sheet = Sheet::default();
    let in_word = sheet.heading(&line).map_err(|error| sheet.error = Some(error.on_line(line.number))).unwrap_or(None);
    let mut rest = sheet.read(rest.with_side(sheet.side), |_| true);
    let rules = sheet.rules(in_word).and_then(|own| stated::joined(around, Some(&own)));
    let stated = rules.as_ref().ok().and_then(Option::as_ref);
    let (rest, read) = loop {
        let next = rest.next_line().filter(|(_, line)| line.shape != Shape::Rules);
        match (next.as_ref().and_then(|(_, line)| outcome(text::records(rest, line, stated))), next, stated) {
            (Some(found), ..) => break found,
            (None, Some((after, line)), _) if line.is_gap() => rest = after,
            (None, _, Some(rules)) if sheet.is_covered => {
                let rules = input.settings.rules_for(rules.side(), stated);
                break (rest, rules.map(|rules| vec![Record::new(Puzzle::empty(&rules), Layout::Block, 0)]));
            }
            (None, Some((after, line)), _) => {
                // Reading goes on to the grid, so that it is not left to pass as a record without rules.
                sheet.error.get_or_insert(line.damage(format!("expected a clue or the grid, found {}", line.quoted())));
                rest = after;
            }
            (None, None, _) => break (rest, Err(bad_rules("rules with no grid after them"))),
        }
    };
    let read = sheet.error.map_or(rules.and(read), Err);
    rest.with_side(input.side).give(read)
}

/// Whether this line may start a sheet with no heading: `--variant` asks for clues, and the line is no link or the like.
pub fn is_unheaded(input: Input, line: &Line) -> bool {
    let is_one_word = line.is_one_word() && !line.ascii.contains(&b':');
    input.settings.rules.needed().next().is_some() && (line.shape != Shape::OneLine || is_one_word)
}

/// With `--variant killer` or the like, the clues need no heading, and may stand before the grid or after it.
pub fn unheaded(input: Input) -> Parsed<Vec<Record>> {
    let options = &input.settings.rules;
    let is_lacking = |clues: &[Clue]| options.needed().any(|it| !clues.iter().any(|clue| clue.variant() == Some(it)));
    let is_passed =
        |line: &Line| line.is_gap() || (line.shape == Shape::Prose && line.ascii.trim_ascii().ends_with(b":"));
    let (_, first) = input.next_line().filter(|(_, line)| !line.is_gap()).ok_or(OTHER_LAYOUT)?;
    let mut sheet = Sheet { side: input.side, ..Sheet::default() };
    let mut rest = sheet.read(input, is_lacking);
    let has_clues = rest.line > input.line;
    require(has_clues || first.shape != Shape::Prose)?;

    let start = rest.skip_lines(is_passed).with_side(sheet.side);
    let line = start.next_line().map(|(_, line)| line).filter(|_| clues(start, true).is_err());
    let grid = match line.and_then(|line| outcome(layouts::grid(start, &line))) {
        Some((after, grid)) => {
            let (after, grid) = after.give(grid)?;
            (rest, sheet.side) = (after, Some(grid.side));
            Some(grid)
        }
        None if has_clues => None,
        None => return Err(OTHER_LAYOUT),
    };
    if is_lacking(&sheet.clues) {
        let start = rest.skip_lines(is_passed);
        let after = sheet.read(start.with_side(sheet.side), is_lacking);
        rest = if after.line > start.line { after } else { rest };
    }
    let record = sheet.error.map_or(Ok(()), Err).and_then(|()| {
        let has_own = !sheet.clues.is_empty();
        let rules = has_own.then(|| options.with(sheet.side.unwrap_or(9), sheet.clues)).transpose()?;
        match (grid, rules) {
            (Some(grid), rules) => grid.record(rules.as_ref(), input.settings, Layout::Block),
            (None, Some(rules)) => Ok(Record::new(Puzzle::empty(&rules), Layout::Block, 0)),
            (None, None) => Err(bad_rules("rules with no grid after them")),
        }
    });
    rest.with_side(input.side).give(record.map(|record| vec![record]))
}

impl Sheet {
    /// Takes in the heading, and gives its rules if the word says more than a size.
    fn heading(&mut self, line: &Line) -> Result<Option<Rules>, ReadError> {
        let word = words::rules_word(&line.ascii).unwrap_or_default();
        let others = [&line.ascii[..word.start], &line.ascii[word.end..]].concat();
        let others: Vec<&[u8]> = others.split(|&byte| words::is_separator(byte)).filter(|it| !it.is_empty()).collect();
        // A side such as 5 makes sense only with the regions that come later.
        let is_only = |side: &usize| line.text(&word).eq_ignore_ascii_case(format!("sudoku:{side}x{side}").as_bytes());
        self.side = SIDES.into_iter().find(is_only);
        let in_word = if self.side.is_none() { Some(stated::rules_word(line.text(&word))?) } else { None };
        self.side = self.side.or(in_word.as_ref().map(Rules::side));
        for other in others {
            let clues = Clue::from_sheet(&String::from_utf8_lossy(other), self.side.unwrap_or(9));
            let no_clue = || bad_rules(format!("expected only rules on this line, found {}", quoted(other)));
            self.clues.extend(clues.ok_or_else(no_clue)??);
        }
        Ok(in_word)
    }

    /// Takes in lines of clues for as long as they come. Maps and lists of cages count only while they are `wanted`.
    fn read<'a>(&mut self, mut input: Input<'a>, wanted: impl Fn(&[Clue]) -> bool) -> Input<'a> {
        // A line of spaces may be the first row of the grid.
        let is_passed = |line: &Line| {
            (line.shape == Shape::Comment || (line.is_gap() && line.cells.is_empty() && line.raw.len() < 7))
                || is_subheading(line)
        };
        loop {
            let start = input.skip_lines(is_passed).with_side(self.side);
            match outcome(clues(start, wanted(&self.clues))) {
                Some((rest, Ok((clues, covered)))) => {
                    self.is_covered |= covered.is_some() && clues.len() > 1;
                    (input, self.side) = (rest, self.side.or(covered));
                    self.clues.extend(clues);
                }
                Some((rest, Err(error))) => {
                    self.error.get_or_insert(error.on_line(start.line));
                    input = rest;
                }
                None => return input,
            }
        }
    }

    /// The rules of all the clues, with those of the heading's word if it had any.
    fn rules(&mut self, in_word: Option<Rules>) -> Result<Rules, ReadError> {
        let (side, clues) = (self.side.unwrap_or(9), std::mem::take(&mut self.clues));
        Ok(match in_word {
            Some(rules) if clues.is_empty() => rules,
            Some(rules) => rules.with(clues)?,
            None => Rules::new(side, clues)?,
        })
    }
}

fn is_subheading(line: &Line) -> bool {
    let text = line.ascii.trim_ascii();
    ["cages", "regions", "grid", "givens"]
        .iter()
        .any(|it| text.strip_suffix(b":").unwrap_or(text).eq_ignore_ascii_case(it.as_bytes()))
}

fn clues(input: Input, takes_maps: bool) -> Parsed<Clues> {
    if takes_maps { alt((variants::cage_list, clue_line, variants::map)).parse(input) } else { clue_line(input) }
}

/// One line that names a kind of clue. Without a heading, one that makes no sense and names no cell is a title.
fn clue_line(input: Input) -> Parsed<Clues> {
    let (rest, line) = input.next_line().ok_or(OTHER_LAYOUT)?;
    let clues = as_clues(&line, input.side).ok_or(OTHER_LAYOUT)?;
    require(clues.is_ok() || input.side.is_some() || names_cells(&line))?;
    rest.give(clues.map(|clues| (clues, None)).map_err(ReadError::from))
}

pub fn as_clues(line: &Line, side: Option<usize>) -> Option<Result<Vec<Clue>, BadRules>> {
    let text = str::from_utf8(line.ascii.trim_ascii()).ok().filter(|text| text.starts_with(char::is_alphabetic))?;
    Clue::from_sheet(text, side.unwrap_or(*SIDES.end()))
}

pub fn names_cells(line: &Line) -> bool {
    line.ascii.split(|&byte| words::is_separator(byte)).any(|word| super::marks::cell(word, 16).is_ok())
}

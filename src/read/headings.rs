//! The lines between records: numbers that stand alone, prose, and what is neither and so is damage.

use super::error::{ReadError, bad_rules, counted, damaged, quoted};
use super::input::{Input, OTHER_LAYOUT, Parsed, outcome, require};
use super::line::{Line, Shape};
use super::{layouts, one_line, rows, sheet, variants, words};
use crate::record::Record;

/// What a line of text starts.
pub enum Entry {
    /// An empty line, a drawn line, a comment, or a grid's side above it.
    Gap,
    Prose(Vec<u8>),
    /// How many one-line grids follow.
    Count(usize),
    Records(Vec<Record>),
}

/// A number alone above a record: a count, the next grid's side, or somebody's id.
pub fn number<'a>(input: Input<'a>, line: &Line) -> Parsed<'a, Entry> {
    let digits = words::trimmed(&line.ascii);
    require(line.shape == Shape::Row && digits.len() <= 12 && digits.iter().all(u8::is_ascii_digit))?;
    let number: usize = String::from_utf8_lossy(digits).parse().map_err(|_| OTHER_LAYOUT)?;
    let (rest, _) = input.raw_line().ok_or(OTHER_LAYOUT)?;
    let (after, next) = rest.skip_lines(|line| line.is_gap()).next_line().ok_or(OTHER_LAYOUT)?;
    if next.shape == Shape::OneLine || rows::is_small_grid(&next, after) {
        return require(digits[0] != b'0').map(|()| (rest, Entry::Count(number)));
    }
    let (after, side) = next_block(rest).ok_or(OTHER_LAYOUT)?;
    match digits.len() {
        // An indented number may be the only digit in a row whose blanks are spaces.
        _ if number == side && !line.raw.starts_with(b"  ") => Ok((rest, Entry::Gap)),
        length @ 3.. if length != side => Ok((rest, Entry::Prose(digits.to_vec()))),
        1 if next.cells.len() == side && input.settings.format.is_none() => {
            let cause = format!("the type must be 1 (a puzzle) or 2 (a solution), found {}", quoted(digits));
            after.fail(line.damage_at(&line.cells[0], cause))
        }
        _ => Err(OTHER_LAYOUT),
    }
}

/// The end and the side of the next grid, if it has several lines and only headings come before it.
pub fn next_block(mut input: Input) -> Option<(Input, usize)> {
    for (rest, line) in input.lines().take(50) {
        match outcome(layouts::grid(input, &line)) {
            Some((end, Ok(grid))) => return Some((end, grid.side)).filter(|_| end.line > rest.line),
            _ if line.shape == Shape::OneLine || (line.shape == Shape::Row && line.cells.len() > 12) => return None,
            _ => input = rest,
        }
    }
    None
}

/// A title or a remark, unless it shows that it belongs to a puzzle.
pub fn prose<'a>(input: Input<'a>, line: &Line) -> Parsed<'a, Entry> {
    let (rest, _) = input.raw_line().ok_or(OTHER_LAYOUT)?;
    let is_like = |other: &Line| other.is_one_word() && other.has_digits() && other.cells.len() == line.cells.len();
    let rows = || input.lines().take(line.cells.len()).take_while(|(_, other)| is_like(other));
    if line.ascii.trim_ascii().eq_ignore_ascii_case(b"[state]") {
        with_its_grid(rest, damaged("[State] starts a saved game, not a second puzzle; keep only one of the two grids"))
    } else if sheet::names_cells(line) && sheet::as_clues(line, None).is_some_and(|clues| clues.is_ok()) {
        with_its_grid(rest, bad_rules(format!("the clue {} needs a line such as sudoku:9x9 above it", line.quoted())))
    } else if let Some((end, _)) = rows().last().filter(|(end, _)| end.line >= input.line + 6) {
        end.fail(damaged(format!("expected digits and blanks in this row, found {}", line.quoted())))
    } else {
        Ok((rest, Entry::Prose(words::trimmed(line.raw_text(&(0..line.ascii.len()))).to_vec())))
    }
}

/// Fails on a killer's cages or a jigsaw's map that no option has asked for.
pub fn unasked<'a, T>(input: Input<'a>, line: &Line) -> Option<Parsed<'a, T>> {
    let (rest, error) = outcome(variants::unasked(input, line))?;
    error.err().map(|error| with_its_grid(rest, error))
}

/// Blames the grid below too, so that `--keep-going` does not read it without what belongs to it.
fn with_its_grid<T>(rest: Input, error: ReadError) -> Parsed<T> {
    next_block(rest).map_or(rest, |(end, _)| end).fail(error)
}

/// The error for a row that starts no grid in any layout. It blames the rows that follow too.
pub fn no_grid<'a, T>(input: Input<'a>, first: &Line) -> Parsed<'a, T> {
    let is_blamed = |line: &Line| line.shape == Shape::Row && (2..16).contains(&line.cells.len());
    let rest = input.skip_lines(|line| line.number == first.number || is_blamed(line));
    let (text, count, rows) = (first.ascii.trim_ascii(), first.cells.len(), rest.line - input.line);
    let is_cells = text.iter().all(|&byte| words::is_symbol(byte) || words::is_separator(byte));
    rest.fail(if one_line::is_rounded(text) {
        one_line::rounded(text)
    } else if first.is_one_word() && count > 12 {
        one_line::wrong_length(first, &(first.cells[0].start..first.cells[count - 1].end), input.side)
    } else if (5..9).contains(&rows) && first.ascii.windows(3).any(|three| three == b"   ") {
        damaged(format!("this grid has {rows} rows; if blanks are spaces, an empty first or last row must keep them"))
    } else if is_cells && text.len() == 1 && rows == 1 && input.line > 9 && input.settings.format.is_none() {
        let alone = first.quoted();
        damaged(format!(
            "{alone} stands alone: it is a value too many for the grid above, or a type that is not 1 or 2"
        ))
    } else if is_cells && rows == 1 && count > 3 {
        damaged(format!("{} is a row of {} with no grid around it", first.quoted(), counted(count, "value")))
    } else {
        damaged(format!("no grid starts here, and this is no title or comment: {}", first.quoted()))
    })
}

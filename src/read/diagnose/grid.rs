//! What is wrong with a grid in rows: its start, a value, or how many values it has.

use super::extent::{Row, is_compact, rows, sheet_row};
use super::line::{MIXED_SYMBOLS, bad_value};
use crate::grid::Rules;
use crate::read::error::{Cause, ReadError, counted};
use crate::read::grammar::cells::{MOST_WORDS, cell, has_floats, marks};
use crate::read::grammar::expected::Expected;
use crate::read::grammar::lines::*;
use crate::read::grammar::one_line::may_be_typed;
use crate::read::grammar::places::places;
use crate::read::grammar::reading::MINUS_ONE;
use crate::read::grammar::typed::is_type;
use crate::read::lex::characters::{is_blank, is_space};
use crate::read::lex::words::{number, pieces, without_point, words};
use crate::read::lex::{Line, Shape};

struct Damaged<'a> {
    /// The gaps above it, and its first line.
    margin: &'a [Line<'a>],
    first: &'a Line<'a>,
    is_typed: bool,
    /// Without the type's line, if it has one of its own.
    rows: Vec<Row<'a>>,
    /// How many values there are, besides the type.
    total: usize,
    expected: &'a Expected<'a>,
}

pub fn fault(input: Lines) -> Parsed<ReadError> {
    let (expected, (_, margin), (_, first)) = (input.expected, gaps(input)?, next_line(input)?);
    let is_values = first.has_only_singles && first.count != expected.side && sheet_row(first, expected.side).is_none();
    let starts_with_type = !first.is_listed && first.words().next().is_some_and(|word| expected.kind(word).is_some());
    let is_typed = is_type(first, expected) || (starts_with_type && is_values);
    let (rest, mut rows) = rows(input, is_typed)?;
    let total = rows.iter().map(|row| row.values).sum::<usize>().saturating_sub(is_typed.into());
    rows.drain(..usize::from(is_type(first, expected)));
    let grid = Damaged { margin, first, is_typed, rows, total, expected };
    Ok((rest, grid.bad_start().or_else(|| grid.bad_value()).unwrap_or_else(|| grid.bad_count())))
}

impl Damaged<'_> {
    /// What is wrong with the first line as the start of a record.
    fn bad_start(&self) -> Option<ReadError> {
        let Damaged { first, is_typed, total, expected, .. } = *self;
        let (area, word) = (expected.area(), first.words().next()?);
        let found = first.quoted(word);
        let bad_type = || format!("the type must be 1 (a puzzle) or 2 (a solution), found {found}");
        if expected.is_strict() && expected.kind(word).is_none() {
            return Some(first.damage_at(word, bad_type()));
        }
        // Values that are not in rows do not show whether the first is a type.
        let is_column = self.rows.len() > 2 && self.rows.iter().all(|row| row.values == 1);
        let in_doubt = |words| self.bad_value().or(Some(Cause::Damaged(words).at(first.number)));
        if total + 1 == area && (may_be_typed(first, expected) || (is_typed && is_column)) {
            let readings = format!("this is a type and only {total} values, or else {area} values without a type");
            return in_doubt(format!("{readings}; if it has no type, use --from bare"));
        }
        let may_have_type = expected.allows_types() && !is_typed && !first.is_listed;
        if total == area + 1 && may_have_type && (is_column || first.count > area) {
            return in_doubt(format!(
                "these are {total} values, not {area}, or else a grid after a type that is not 1 or 2"
            ));
        }
        let is_lone_digit = !is_typed && first.count == 1 && matches!(word, [b'0'..=b'9']) && self.rows[0].values <= 1;
        let words = if !is_lone_digit || is_column {
            return None;
        } else if expected.allows_types() && expected.past.line_below == Some(first.number) {
            let surplus = if area == 81 { "an 82nd value" } else { "a value too many" };
            format!("{found} is {surplus} after a full grid, or a type that is not 1 or 2")
        } else if expected.allows_types() && self.rows.len() > 1 {
            bad_type()
        } else {
            format!("no grid starts with this lone {found}; if it is a title, put # in front")
        };
        Some(first.damage_at(word, words))
    }

    /// The first word that can be no cell of this grid.
    fn bad_value(&self) -> Option<ReadError> {
        let (expected, side) = (self.expected, self.expected.side);
        if expected.is_guess && Rules::plain(side).is_err() {
            return None;
        }
        let mut all = self.rows.iter().flat_map(|row| words(row.line.values()).take(MOST_WORDS));
        let has_blanks = all.any(|word| cell(word, side).is_some_and(is_blank));
        let is_bad = |word: &&[u8]| match cell(word, side) {
            Some(MINUS_ONE) => has_blanks,
            Some(cell) => !expected.allows(cell),
            None => self.is_typed || has_blanks || marks(word, side).is_none(),
        };
        self.rows.iter().find_map(|&Row { line, values }| {
            let bad = if line.shape == Shape::Unreadable {
                line.text.split(|&byte| is_space(byte)).find(|word| !word.is_empty() && number(word).is_none())
            } else if let Some(places) = places(line, side).filter(|_| !self.is_typed) {
                places.into_iter().find(is_bad)
            } else if has_floats(line.values(), side) {
                pieces(line.values()).map(without_point).find(is_bad)
            } else if values > line.count || is_compact(line) {
                words(line.values()).flat_map(|word| word.chunks(1)).find(is_bad)
            } else {
                pieces(line.values()).find(is_bad)
            };
            Some(bad_value(line, bad?, expected))
        })
    }

    /// The error for too few or too many values. It points at the odd row out, if there is one.
    fn bad_count(&self) -> ReadError {
        let Damaged { first, is_typed, total, expected, ref rows, .. } = *self;
        let (side, area) = (expected.side, expected.area());
        if let (true, Err(error)) = (expected.is_guess, Rules::plain(side)) {
            return Cause::from(error).at(first.number);
        }
        let odd: Vec<&Row> = rows.iter().filter(|row| row.values != side).collect();
        let Some(&&Row { line, values }) = odd.first() else {
            return Cause::Damaged(self.bad_row_count()).at(first.number);
        };
        let row_length = format!("this row has {}, not {side}", counted(values, "value"));
        let far_too_many =
            |count: usize| (count + 1 >= MOST_WORDS).then(|| format!("there are far more than {area} values here"));
        let is_in_any_arrangement = rows.len() > 2 && (first.is_listed || rows[rows.len() - 1].values == 1);
        let (line, words) = if odd.len() == 1 && first.is_listed && values == area {
            (first, format!("the rows of this list do not all have {side} values"))
        } else if 2 * odd.len() < rows.len() {
            (line, if is_typed { format!("{row_length} ({total} in all, not {area})") } else { row_length })
        } else if is_typed || is_in_any_arrangement {
            let words = format!("the grid that starts here has {}, not {area}", counted(total, "value"));
            (first, far_too_many(total).unwrap_or(words))
        } else if values >= 2 * side {
            let words = format!("this line has {values} values, but a row has {side} and a grid has {area}");
            (line, far_too_many(values).unwrap_or(words))
        } else if line.number == first.number {
            (line, format!("no grid starts here: the line has {}, and a row has {side}", counted(values, "value")))
        } else {
            (line, row_length)
        };
        Cause::Damaged(words).at(line.number)
    }

    /// What is wrong with rows that are all whole.
    fn bad_row_count(&self) -> String {
        let (rows, side) = (self.rows.len(), self.expected.side);
        if rows == 0 {
            "a type number with no grid after it".into()
        } else if side > 9 && self.total == side * side {
            MIXED_SYMBOLS.into()
        } else if rows + 1 == side && self.margin.last().is_some_and(|line| places(line, side).is_some()) {
            "this grid has an empty row at each end, and one is too many; delete it".into()
        } else {
            format!("the grid that starts here stops after {} of {side}", counted(rows, "row"))
        }
    }
}

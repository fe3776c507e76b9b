//! The grammar of a record. Every grid, in any container, is read by it. `docs/formats.md` has it in words.
//!
//! ```text
//! record   = typed | list | one_line | rows | column | aligned
//! typed    = type value{area}
//! list     = (bracket | value{area} | grid_word)+
//! one_line = note* grid_word (note* grid_word)? note* | value{area}
//! rows     = header? (label? value{side}){side}
//! column   = value{area}, one a line
//! aligned  = row{side}, where digits stand in columns and spaces are blanks
//! ```

use super::aligned::aligned;
use super::cells::{fields, places, written, written_in};
use super::expected::{Expected, PLAIN_SIDES, Reading};
use super::lex::Line;
use super::lines::*;
use super::list::list;
use super::one_line::one_line;
use super::rows::rows;
use super::settings::Format;
use super::stretch::More;
use super::words::{grid_words, is_bar, is_space, number, word, words};
use crate::record::{Kind, Layout};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, not, opt, verify};

/// The first reading that fits. Only a list has several grids.
pub(super) fn record<'a>(expected: Expected) -> impl Parse<'a, Vec<Reading>> {
    let one = |reading| vec![reading];
    let untyped = alt((one_line(expected), rows(expected), column(expected), aligned(expected)));
    let mut any = alt((typed(expected).map(one), list(expected), untyped.map(one)));
    move |input| match expected.format {
        Some(Format::Assignment) => typed(expected).map(one).parse(input),
        _ => any.parse(input),
    }
}

/// The assignment format: a type, then the values in any arrangement.
fn typed<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    move |input| {
        let (mut rest, (kind, first, mut cells)) = kind(expected).parse(input)?;
        // How many words each line of values has.
        let mut widths = Vec::from_iter((!cells.is_empty()).then_some((first.number, cells.len() + 1)));
        while cells.len() < expected.area() {
            let (line, before);
            ((rest, line), before) = (next_line(rest)?, cells.len());
            // After a whole row, a lone 1 or 2 starts the next record. So no record borrows from the next.
            require(!is_type(line, expected) || widths.iter().all(|row| row.1 != expected.side))?;
            values(line, expected, &mut cells).ok_or(MISFIT)?;
            widths.push((line.number, cells.len() - before));
        }
        require(cells.len() == expected.area())?;
        if expected.is_guess && expected.side != 9 && widths.len() > 1 {
            require(widths.iter().all(|row| row.1 == expected.side))?;
            not(at_hand(verify(any_line, |next: &Line| next.count == expected.side))).parse(rest)?;
        }
        let reading = expected.read(cells, first.number).ok_or(MISFIT)?;
        Ok((rest, Reading { declared: Some(kind), warning: uneven(&widths, expected), ..reading }))
    }
}

/// A 1 or 2 that is a type, its line, and the cells that follow it there.
fn kind<'a>(expected: Expected) -> impl Parse<'a, (Kind, &'a Line<'a>, Vec<u8>)> {
    move |input| {
        let (rest, line) = next_line(input)?;
        let is_whole = line.count == expected.side || line.count == expected.area();
        require(!is_whole || expected.format == Some(Format::Assignment))?;
        let (after, first) = word(line.code()).map_err(|_| MISFIT)?;
        let (kind, mut cells) = (expected.kind(first).ok_or(MISFIT)?, Vec::with_capacity(expected.area()));
        // A row whose blanks have no symbol may start with a 1 or 2.
        not(at_hand(aligned(expected))).parse(input)?;
        if line.count == 1 {
            require(is_type(line, expected))?;
        } else if grid_words(after, expected.side).next().is_some() {
            require(line.count == 2 && words(after).all(|grid| grid == after.trim_ascii()) && is_space(after[0]))?;
            not(numbering(expected)).parse(input)?;
            cells.extend(after.trim_ascii().iter().take_while(|&&byte| byte != b':'));
        } else {
            require(!line.is_listed() && line.rules.is_none() && places(line, expected.side).is_none())?;
            written_in(after, expected.side, &mut cells).ok_or(MISFIT)?;
        }
        Ok((rest, (kind, line, cells)))
    }
}

/// Whether the line is a type and nothing else. A spreadsheet pads it with empty fields.
pub(super) fn is_type(line: &Line, expected: Expected) -> bool {
    line.count == 1
        && words(line.code()).all(|word| expected.kind(word).is_some())
        && !(line.is_listed() || line.rules.is_some() || line.code().iter().any(|&byte| is_bar(byte)))
}

/// Adds the values on a line of a typed record. There, a blank needs a symbol.
fn values(line: &Line, expected: Expected, cells: &mut Vec<u8>) -> Option<()> {
    let code = line.code().trim_ascii();
    if code.len() == expected.area() && line.count == 1 && line.rules.is_none() {
        cells.extend(code);
        return Some(());
    }
    let has_empty_field = (2..expected.side).contains(&line.count) && fields(line.code(), expected.side).is_some();
    written(line, expected.side, cells).filter(|()| !has_empty_field)
}

/// The warning for rows of different lengths.
fn uneven(widths: &[(u64, usize)], expected: Expected) -> Option<String> {
    widths.iter().find(|row| row.1 != widths[0].1)?;
    let (line, count) = widths.iter().find(|row| row.1 != expected.side)?;
    let area = expected.area();
    Some(format!("the rows are uneven (line {line} has {count} values); the {area} values are read in order"))
}

/// Lines such as `1 GRID`, `2 GRID`, whose numbers are the user's ids. Only a puzzle and then a solution have types.
fn numbering<'a>(expected: Expected) -> impl Parse<'a, ()> {
    let numbered = move || {
        at_hand(map_opt(next_line, move |line: &Line| {
            let grid = grid_words(line.code(), expected.side).next()?;
            Some((number(words(line.code()).next()?)?, expected.read(grid.to_vec(), 0)?.values.contains(&0)))
        }))
    };
    move |input| {
        let (rest, first) = numbered().parse(input)?;
        let counts_on = expected.past.has_note
            || match (first, opt(numbered()).parse(rest)?) {
                ((1, true), (rest, Some((2, false)))) => matches!(opt(numbered()).parse(rest)?.1, Some((3, _))),
                ((number, _), (_, next)) => next.is_some_and(|next| next.0 == number + 1),
            };
        require(counts_on).map(|()| (rest, ()))
    }
}

/// One value a line, without a type.
fn column<'a>(expected: Expected) -> impl Parse<'a, Reading> {
    move |input| {
        let (mut rest, first) = next_line(input)?;
        require(first.count == 1 && !is_type(first, expected) && !(expected.is_guess && expected.side != 9))?;
        let (mut line, mut cells) = (first, Vec::new());
        loop {
            let before = cells.len();
            require(written(line, expected.side, &mut cells).is_some() && cells.len() == before + 1)?;
            if cells.len() == expected.area() {
                break;
            }
            (rest, line) = next_line(rest)?;
        }
        // With one value more, the first was a bad type.
        let value = || at_hand(verify(any_line, |line: &Line| line.count == 1 && line.has_only_singles));
        not((value(), not(value()))).parse(rest)?;
        Ok((rest, expected.read(cells, first.number).ok_or(MISFIT)?))
    }
}

/// A record of the expected side. If that is not settled yet, it is the first side that the record shows.
pub(super) fn record_of_any_side<'a>(expected: Expected, likely: Option<usize>) -> impl Parse<'a, Vec<Reading>> {
    move |input: Lines<'a>| {
        if !expected.is_guess {
            return record(expected).parse(input);
        }
        let mut failure = MISFIT;
        let guesses = likely.into_iter().chain(PLAIN_SIDES).map(|side| Expected { side, ..expected });
        for guess in guesses.chain([Expected { is_guess: false, ..expected }]) {
            match record(guess).parse(input) {
                // 81 values in uneven rows may be the start of several smaller grids.
                Ok((_, readings))
                    if guess.is_guess
                        && guess.side == 9
                        && readings[0].declared.is_some()
                        && readings[0].warning.is_some() => {}
                Ok((rest, readings)) if guess.side < 9 && is_cut_short(&readings[0], rest)? => {}
                Err(nom::Err::Error(())) => {}
                Err(starved) if input.more == More::Paused => failure = starved,
                parsed => return parsed,
            }
        }
        Err(failure)
    }
}

/// Whether a small one-line grid is rather a piece of a 9x9 one, or a long number, as the next line shows.
fn is_cut_short(reading: &Reading, rest: Lines) -> Result<bool, nom::Err<()>> {
    let is_classic = |line: &Line| {
        let lengths = [81, 81 - reading.values.len()];
        line.rules.is_none() && (line.count == 9 || words(line.code()).any(|word| lengths.contains(&word.len())))
    };
    let after_type = (opt(verify(next_line, |line: &Line| line.code().trim_ascii().len() == 1)), next_line);
    let classic = verify(after_type, |(_, line): &(_, &Line)| {
        is_classic(line)
            && grid_words(line.code(), reading.values.len().isqrt()).all(|word| word.len() != reading.values.len())
    });
    Ok(reading.layout != Layout::Block && opt(at_hand(classic)).parse(rest)?.1.is_some())
}

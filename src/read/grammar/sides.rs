//! The side of a file's first record, which only its shape can tell.

use super::expected::{Expected, PLAIN_SIDES, Reading};
use super::lines::*;
use super::record;
use super::rows::is_row;
use crate::read::lex::Line;
use crate::read::lex::words::words;
use crate::read::stretch::More;
use crate::record::Layout;
use nom::Parser;
use nom::combinator::{opt, verify};

/// A record of the expected side. If that is not settled yet, it is the first side that the record shows.
pub fn record_of_any_side<'a>(expected: Expected, likely: Option<usize>) -> impl Parse<'a, Vec<Reading>> {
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
                Ok((rest, readings)) if guess.side < 9 && is_cut_short(&readings[0], rest, expected)? => {}
                Err(nom::Err::Error(())) => {}
                Err(starved) if input.more == More::Paused => failure = starved,
                parsed => return parsed,
            }
        }
        Err(failure)
    }
}

/// Whether a small one-line grid is rather a piece of a 9x9 one, or a long number, as the next record shows.
fn is_cut_short(reading: &Reading, rest: Lines, classic: Expected) -> Result<bool, nom::Err<()>> {
    let is_classic = |line: &Line| {
        let has_grid = words(line.code()).any(|word| [81, 81 - reading.values.len()].contains(&word.len()));
        line.rules.is_none() && (has_grid || is_row(line, classic))
    };
    let type_line = verify(next_line, |line: &Line| line.count == 1 && line.has_only_singles);
    let record = at_hand((opt(type_line), verify(next_line, is_classic)));
    Ok(reading.layout != Layout::Block && opt(record).parse(rest)?.1.is_some())
}

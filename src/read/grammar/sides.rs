//! The side of a file's first record, which only its shape can tell.

use super::expected::Expected;
use super::lines::*;
use super::reading::Reading;
use super::record;
use super::rows::is_row;
use crate::read::lex::Line;
use crate::read::stretch::More;
use crate::record::Layout;
use nom::Parser;
use nom::combinator::{opt, verify};

/// The sides that show in a grid's shape. Larger ones come first, since a row of 16x16 can pass for a 4x4 grid.
pub const PLAIN_SIDES: [usize; 9] = [9, 16, 15, 14, 12, 10, 8, 6, 4];

/// A record of the expected side. If that is not settled, it is the first side that the record shows, or else 9.
pub fn record_of_any_side(input: Lines) -> Parsed<Vec<Reading>> {
    let expected = *input.expected;
    if !expected.is_guess {
        return record(input);
    }
    let likely = expected.settings.assumed.as_ref().map(|rules| rules.side());
    let guesses = likely.into_iter().chain(PLAIN_SIDES).map(|side| Expected { side, ..expected });
    let mut failure = NO_FIT;
    for guess in guesses.chain([Expected { is_guess: false, ..expected }]) {
        // 81 values in uneven rows may be the start of several smaller grids, so those get their turn first.
        let is_uneven = |grid: &Reading| guess.side == 9 && grid.declared.is_some() && grid.warning.is_some();
        match expecting(guess, record).parse(input) {
            Ok((_, grids)) if guess.is_guess && is_uneven(&grids[0]) => {}
            Ok((rest, grids)) if guess.side < 9 && is_cut_short(&grids[0], rest)? => {}
            Err(NO_FIT) => {}
            Err(starved) if input.more == More::Paused => failure = starved,
            parsed => return parsed,
        }
    }
    Err(failure)
}

/// Whether a small one-line grid is rather a piece of a 9x9 one, or a long number, as the next record shows.
fn is_cut_short(small: &Reading, rest: Lines) -> Result<bool, nom::Err<()>> {
    let is_classic = |line: &Line| {
        let has_grid = line.words().any(|word| [81, 81 - small.values.len()].contains(&word.len()));
        line.rules.is_none() && (has_grid || is_row(line, rest.expected))
    };
    let type_line = verify(next_line, |line: &Line| line.count == 1 && line.has_only_singles);
    let classic_record = at_hand((opt(type_line), verify(next_line, is_classic)));
    Ok(small.layout != Layout::Block && opt(classic_record).parse(rest)?.1.is_some())
}

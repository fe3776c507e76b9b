//! After the grammar has failed: where the damaged record ends, and what is wrong with it.

mod extent;
mod grid;
mod line;

use super::error::{Cause, ReadError};
use super::grammar::expected::Expected;
use super::grammar::lines::*;
use super::grammar::record;
use super::grammar::sides::PLAIN_SIDES;
use super::grammar::typed::is_type;
use super::lex::Line;
use super::lex::characters::is_in_word;
use super::lex::words::number;
use super::prose::is_saved_game;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, opt, peek, verify};
use nom::multi::count;
use nom::sequence::preceded;

/// Takes the lines of one damaged record, and gives its first fault.
pub fn damage(input: Lines) -> Parsed<ReadError> {
    alt((bad_line, saved_game, bad_rows)).parse(input)
}

fn type_line(input: Lines<'_>) -> Parsed<'_, &Line<'_>> {
    verify(next_line, |line: &Line| is_type(line, input.expected)).parse(input)
}

/// A line that is a record by itself.
fn bad_line(input: Lines) -> Parsed<ReadError> {
    preceded(opt(type_line), map_opt(next_line, |line| line::fault(line, input.expected))).parse(input)
}

fn saved_game(input: Lines) -> Parsed<ReadError> {
    let words = "[State] starts a saved game, not a second puzzle; keep only one of the two grids";
    let (_, first) = verify(next_line, is_saved_game).parse(input)?;
    Ok((extent::rows(input, true)?.0, Cause::Damaged(words.into()).at(first.number)))
}

/// Rows are judged by the side that they show, unless one is settled.
fn bad_rows(input: Lines) -> Parsed<ReadError> {
    let expected = *input.expected;
    let (_, (first, shown)) = (peek(next_line), preceded(opt(type_line), shown_side)).parse(input)?;
    match shown {
        Some(side) if expected.is_guess => expecting(Expected { side, ..expected }, grid::fault).parse(input),
        Some(side) if side != expected.side && PLAIN_SIDES.contains(&side) => {
            let sound = expecting(Expected { side, is_guess: true, ..expected }, record);
            let error = Cause::Damaged(line::other_side(side, expected.side)).at(first.number);
            alt((sound.map(|_| error.clone()), grid::fault)).parse(input)
        }
        _ => grid::fault(input),
    }
}

/// The length that three of the first four rows have, if their values fit that.
fn shown_side(input: Lines) -> Parsed<Option<usize>> {
    let (rest, lines) = count(opt(at_hand(next_line)), 4).parse(input)?;
    let is_common = |&width: &usize| {
        let is_value = |word: &[u8]| is_in_word(word[0]) && number(word).is_none_or(|value| value <= width);
        let fitting = lines.iter().flatten().filter(|line| line.count == width && line.words().all(is_value));
        (4..=extent::WIDEST_ROW).contains(&width) && fitting.count() >= 3
    };
    Ok((rest, lines.iter().flatten().map(|line| line.count).find(is_common)))
}

//! Numbers in front of one-line grids.

use super::expected::Expected;
use super::lines::*;
use crate::read::lex::Line;
use crate::read::lex::words::{grid_words, number, words};
use nom::Parser;
use nom::combinator::{map_opt, opt};

/// Lines such as `1 GRID`, `2 GRID`, whose numbers are the user's ids. Only a puzzle and then a solution have types.
pub fn numbering<'a>(expected: Expected) -> impl Parse<'a, ()> {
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

//! One value a line, without a type.

use super::cells::cell;
use super::lines::*;
use super::reading::Reading;
use super::typed::is_type;
use crate::read::lex::words::pieces;
use nom::Parser;
use nom::combinator::not;
use nom::multi::count;
use nom::sequence::terminated;

pub fn column(input: Lines) -> Parsed<Reading> {
    let expected = input.expected;
    require(!expected.past.has_type && !expected.needs_proof())?;
    let (_, first) = next_line(input)?;
    require(!is_type(first, expected))?;
    // With just one value more, the first was a bad type.
    let one_more = (at_hand(lone_cell), not(at_hand(lone_cell)));
    let cells = terminated(count(lone_cell, expected.area()), not(one_more));
    cells.map_opt(|cells| expected.read(cells, first.number)).parse(input)
}

fn lone_cell(input: Lines) -> Parsed<u8> {
    let (rest, line) = next_line(input)?;
    require(line.count == 1 && line.rules.is_none())?;
    let cell = pieces(line.code()).next().and_then(|piece| cell(piece, input.expected.side));
    Ok((rest, cell.ok_or(NO_FIT)?))
}

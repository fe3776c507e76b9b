//! The one word that carries a record's rules, such as `sudoku:6x6+boxes:3x2+diagonal`.

use crate::grid::{Blocks, Cage, Rules, Square, Terms};
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, one_of, satisfy, usize};
use nom::combinator::value;
use nom::multi::{many0, many1, separated_list1};
use nom::sequence::{preceded, separated_pair};
use nom::{IResult, Parser};

#[derive(Clone)]
enum Part {
    Blocks(Blocks),
    Diagonal,
    Windoku,
    Killer(Vec<Cage>),
}

/// `6x6`
fn dimensions(text: &str) -> IResult<&str, (usize, usize)> {
    separated_pair(usize, one_of("xX"), usize).parse(text)
}

/// One character, as a digit in this base.
fn figure<'a>(base: u32) -> impl Parser<&'a str, Output = usize, Error = nom::error::Error<&'a str>> {
    satisfy(char::is_alphanumeric).map_opt(move |c| Some(c.to_digit(base)? as usize))
}

/// `16=00.01.10`
fn cage(text: &str) -> IResult<&str, Cage> {
    let square = (figure(16), figure(16)).map(|(row, column)| Square::at(row, column));
    let squares = separated_list1(char('.'), square);
    separated_pair(usize, char('='), squares).map(|(sum, squares)| Cage { sum, squares }).parse(text)
}

fn part(text: &str) -> IResult<&str, Part> {
    let boxes = dimensions.map(|(rows, columns)| Part::Blocks(Blocks::Boxes { rows, columns }));
    let regions = many1(figure(36).map(|region| region as u8)).map(|regions| Part::Blocks(Blocks::Regions(regions)));
    alt((
        preceded(tag_no_case("boxes:"), boxes),
        preceded(tag_no_case("jigsaw:"), regions),
        value(Part::Diagonal, tag_no_case("diagonal")),
        value(Part::Windoku, tag_no_case("windoku")),
        preceded(tag_no_case("killer:"), separated_list1(char('/'), cage)).map(Part::Killer),
    ))
    .parse(text)
}

/// The rules that a word states, or what is wrong with it.
pub(crate) fn read_rules(word: &str) -> Result<Rules, String> {
    let mut whole = (preceded(tag_no_case("sudoku:"), dimensions), many0(preceded(char('+'), part)));
    let (rest, ((side, width), parts)) = whole.parse(word).map_err(|_| "rules start with a size, as in sudoku:9x9")?;
    if !rest.is_empty() || side != width {
        return Err(format!("the rules cannot be read from {rest:.20} on"));
    }
    let blocks = parts.iter().find_map(|part| if let Part::Blocks(blocks) = part { Some(blocks) } else { None });
    let terms = blocks.map_or(Terms::plain(side), |blocks| Ok(Terms::new(side, blocks.clone())));
    let mut terms = terms.map_err(|error| error.to_string())?;
    for part in parts {
        match part {
            Part::Blocks(_) => {}
            Part::Diagonal => terms.diagonals = true,
            Part::Windoku => terms.windows = true,
            Part::Killer(cages) => terms.cages.extend(cages),
        }
    }
    Rules::new(terms).map_err(|error| error.to_string())
}

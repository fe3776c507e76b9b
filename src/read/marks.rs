//! A player's marks, in the lines that `sudoku-cands` prints: `[0][4]: 1, 6, 9`.

use super::encoding::{as_text, without_marks};
use super::error::{Cause, ReadError};
use super::grammar::{self, before_comment, is_space};
use super::input::Input;
use crate::record::decode;
use crate::{Cell, DigitSet};
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{anychar, char, one_of};
use nom::combinator::{map_opt, opt};
use nom::multi::fold_many0;
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};
use std::io::Read;

/// The marks of each cell that the file lists, by the cell's place in reading order.
pub(crate) fn read_marks(source: impl Read + Send) -> Result<[Option<DigitSet>; 81], ReadError> {
    let (mut input, mut listed) = (Input::new(as_text(Box::new(source))?), [None; 81]);
    while let Some(span) = input.await_line()? {
        let text = decode(without_marks(input.bytes(&span)));
        let code = before_comment(&text).trim_matches(is_space);
        if code.is_empty() {
            continue;
        }
        let bad = |rest: &str| Cause::BadMarks(rest.into()).within(&text, rest).on_line(span.number);
        let (rest, (cell, digits)) = (terminated(cell, opt(char(':'))), digits).parse(code).map_err(|_| bad(code))?;
        if !rest.is_empty() {
            return Err(bad(rest));
        } else if listed[cell.index()].replace(digits).is_some() {
            return Err(Cause::MarkedTwice(cell).at(span.number));
        }
    }
    if listed == [None; 81] { Err(Cause::NoMarks.into()) } else { Ok(listed) }
}

/// `[0][4]`, or `r1c5`.
fn cell(input: &str) -> IResult<&str, Cell, ()> {
    let number = |first| map_opt(anychar, move |c| c.to_digit(10)?.checked_sub(first).map(|number| number as usize));
    let bracketed = || delimited(char('['), number(0), char(']'));
    let players = (preceded(one_of("rR"), number(1)), preceded(one_of("cC"), number(1)));
    map_opt(alt(((bracketed(), bracketed()), players)), |(row, column)| Cell::new(row, column)).parse(input)
}

fn digits(input: &str) -> IResult<&str, DigitSet, ()> {
    let gap = || take_while(|c| c == ',' || is_space(c));
    let digit = terminated(one_of("123456789"), gap());
    preceded(gap(), fold_many0(digit, DigitSet::default, |digits, c| digits | grammar::cell(c))).parse(input)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples;

    #[test]
    fn marks_are_read_however_the_editing_left_their_commas() {
        let listed = read_marks(&b"# mine\r\n[0][4]: 1, , 9,\r\n\r\nr9c9 73\r\n[0][0]:\r\n"[..]).unwrap();
        assert_eq!(
            [0, 1, 4, 80].map(|at| listed[at]),
            [Some(""), None, Some("19"), Some("37")].map(|d| d.map(samples::digits))
        );
    }

    #[test]
    fn a_line_that_is_not_a_cell_and_its_marks_is_refused() {
        let error = |text: &str| read_marks(text.as_bytes()).unwrap_err().to_string();
        assert_eq!(error("[0][4]: 1, 10"), "1:13: expected marks such as [0][4]: 1, 6, 9, but found \"0\"");
        assert!(error("\n[9][4]: 1").starts_with("2:1: expected marks"));
        assert!(error("[0][4]: 1\n[0][4]: 2").starts_with("2: [0][4] is listed twice"));
        assert_eq!(error("\n"), "no marks in the input");
    }
}

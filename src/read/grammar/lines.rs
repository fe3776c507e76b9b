//! Lexed lines as nom's input, and the few parsers that all others are made of.

use super::expected::Expected;
use crate::read::lex::Line;
use crate::read::stretch::More;
use nom::{IResult, Needed, Parser};

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub rest: &'a [Line<'a>],
    pub more: More,
    pub expected: &'a Expected<'a>,
}

/// A failure has no cause: finding one is for `diagnose`. `Incomplete` asks for more lines.
pub type Parsed<'a, T> = IResult<Lines<'a>, T, ()>;

pub trait Parse<'a, T>: Parser<Lines<'a>, Output = T, Error = ()> {}
impl<'a, T, P: Parser<Lines<'a>, Output = T, Error = ()>> Parse<'a, T> for P {}

pub const NO_FIT: nom::Err<()> = nom::Err::Error(());

impl<'a> Lines<'a> {
    #[inline]
    pub fn skip(self, count: usize) -> Lines<'a> {
        Lines { rest: &self.rest[count..], ..self }
    }

    /// The lines from here up to a later place.
    #[inline]
    pub fn up_to(self, later: Lines) -> &'a [Line<'a>] {
        &self.rest[..self.rest.len() - later.rest.len()]
    }
}

#[inline]
pub fn any_line(input: Lines<'_>) -> Parsed<'_, &Line<'_>> {
    match (input.rest.first(), input.more) {
        (Some(line), _) => Ok((input.skip(1), line)),
        (None, More::Nothing) => Err(NO_FIT),
        (None, _) => Err(nom::Err::Incomplete(Needed::Unknown)),
    }
}

/// Empty lines, comments and drawn lines.
#[inline]
pub fn gaps(input: Lines<'_>) -> Parsed<'_, &[Line<'_>]> {
    let count = input.rest.iter().take_while(|line| line.is_gap()).count();
    Ok((input.skip(count), &input.rest[..count]))
}

/// The next line that is no gap.
#[inline]
pub fn next_line(input: Lines<'_>) -> Parsed<'_, &Line<'_>> {
    any_line(gaps(input)?.0)
}

/// Fails unless this holds.
#[inline]
pub fn require(holds: bool) -> Result<(), nom::Err<()>> {
    if holds { Ok(()) } else { Err(NO_FIT) }
}

/// Fails unless this holds, and else runs the parser.
pub fn only_if<'a, T>(holds: bool, mut parser: impl Parse<'a, T>) -> impl Parse<'a, T> {
    move |input| require(holds).and_then(|()| parser.parse(input))
}

/// Runs a parser that is to expect something else, such as another side.
pub fn expecting<'a, T>(expected: Expected, parser: fn(Lines) -> Parsed<T>) -> impl Parse<'a, T> {
    move |input: Lines<'a>| {
        let (rest, value) = parser(Lines { expected: &expected, ..input })?;
        Ok((input.skip(input.up_to(rest).len()), value))
    }
}

/// Fails where the parser would wait for a source that has paused. Its writer may be waiting for our answer.
pub fn at_hand<'a, T>(mut parser: impl Parse<'a, T>) -> impl Parse<'a, T> {
    move |input: Lines<'a>| match parser.parse(input) {
        Err(nom::Err::Incomplete(_)) if input.more == More::Paused => Err(NO_FIT),
        parsed => parsed,
    }
}

/// What a parser gives at each of these starts where it fits. Once one fits, it waits through no pause.
pub fn each_fit<'a, T>(
    starts: impl Iterator<Item = Lines<'a>>,
    mut parser: impl Parse<'a, T>,
) -> Result<Vec<(Lines<'a>, T)>, nom::Err<()>> {
    let mut fits = Vec::new();
    for start in starts {
        match parser.parse(start) {
            Err(starved @ nom::Err::Incomplete(_)) if fits.is_empty() || start.more != More::Paused => {
                return Err(starved);
            }
            parsed => fits.extend(parsed.ok()),
        }
    }
    Ok(fits)
}

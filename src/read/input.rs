//! What the parsers work on, and how they fail.

use super::error::ReadError;
use super::line::Line;
use super::settings::Settings;
use nom::error::{ErrorKind, ParseError};
use std::cell::Cell;

/// The text that is yet to be read, and what is known about it. To look ahead, copy it.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub bytes: &'a [u8],
    /// The number of the next line.
    pub line: u64,
    pub settings: &'a Settings,
    /// The next grid's side, if its rules or an option give it.
    pub side: Option<usize>,
    /// If more bytes may come, this is set when a parser wants them.
    ran_out: Option<&'a Cell<bool>>,
}

impl<'a> Input<'a> {
    pub fn new(bytes: &'a [u8], line: u64, settings: &'a Settings, ran_out: Option<&'a Cell<bool>>) -> Input<'a> {
        Input { bytes, line, settings, side: settings.rules.side(), ran_out }
    }

    /// A text that is all there, such as a field.
    pub fn whole(bytes: &'a [u8], settings: &'a Settings) -> Input<'a> {
        Input::new(bytes, 1, settings, None)
    }

    pub fn with_side(self, side: Option<usize>) -> Input<'a> {
        Input { side, ..self }
    }

    /// All the bytes to the end of the input.
    pub fn all(self) -> &'a [u8] {
        self.ran_out.inspect(|ran_out| ran_out.set(true));
        self.bytes
    }

    /// The next line's bytes, without its line end.
    pub fn raw_line(self) -> Option<(Input<'a>, &'a [u8])> {
        let (end, next) = match memchr::memchr2(b'\n', b'\r', self.bytes) {
            // The result will be thrown away, so no other layout need be tried.
            _ if self.ran_out.is_some_and(Cell::get) => return None,
            Some(end) => (end, end + if self.bytes[end..].starts_with(b"\r\n") { 2 } else { 1 }),
            None if self.all().is_empty() || self.ran_out.is_some() => return None,
            None => (self.bytes.len(), self.bytes.len()),
        };
        Some((Input { bytes: &self.bytes[next..], line: self.line + 1, ..self }, without_marks(&self.bytes[..end])))
    }

    pub fn next_line(self) -> Option<(Input<'a>, Line<'a>)> {
        self.raw_line().map(|(rest, raw)| (rest, Line::new(raw, self.line)))
    }

    /// The lines from here on, each with the input that follows it.
    pub fn lines(mut self) -> impl Iterator<Item = (Input<'a>, Line<'a>)> {
        std::iter::from_fn(move || self.next_line().inspect(|(rest, _)| self = *rest))
    }

    /// The input after the lines, from here on, that pass a test.
    pub fn skip_lines(self, test: impl Fn(&Line) -> bool) -> Input<'a> {
        self.lines().take_while(|(_, line)| test(line)).last().map_or(self, |(rest, _)| rest)
    }

    /// The input from the point where only these bytes are left.
    pub fn at(self, left: &'a [u8]) -> Input<'a> {
        Input { bytes: left, line: self.line + line_ends(&self.bytes[..self.bytes.len() - left.len()]), ..self }
    }

    /// The text from here to there, without the last line end.
    pub fn up_to(self, rest: Input) -> &'a [u8] {
        let text = &self.bytes[..self.bytes.len() - rest.bytes.len()];
        let text = text.strip_suffix(b"\n").unwrap_or(text);
        text.strip_suffix(b"\r").unwrap_or(text)
    }

    /// Fails, and blames all the text before this input.
    pub fn fail<T>(self, error: ReadError) -> Parsed<'a, T> {
        Err(nom::Err::Error(Fault(Some(Box::new((self, error))))))
    }

    /// Succeeds or fails, with this input left.
    pub fn give<T>(self, result: Result<T, ReadError>) -> Parsed<'a, T> {
        result.map_or_else(|error| self.fail(error), |found| Ok((self, found)))
    }
}

pub fn line_ends(text: &[u8]) -> u64 {
    memchr::memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n")).count() as u64
}

/// The bytes without a byte-order mark or a Ctrl-Z. Editors put those at a file's ends, and `cat` leaves them between.
pub fn without_marks(mut bytes: &[u8]) -> &[u8] {
    while let [0xef, 0xbb, 0xbf, rest @ ..] | [0x1a, rest @ ..] = bytes {
        bytes = rest;
    }
    bytes.strip_suffix(b"\x1a").unwrap_or(bytes)
}

pub type Parsed<'a, T> = nom::IResult<Input<'a>, T, Fault<'a>>;

/// A parser's failure: the error and where to go on, or nothing if the text is not meant as its layout.
pub struct Fault<'a>(pub Option<Box<(Input<'a>, ReadError)>>);

/// The text is not meant as this layout, so another may try.
pub const OTHER_LAYOUT: nom::Err<Fault<'static>> = nom::Err::Error(Fault(None));

/// Goes on only if the text may be meant as this layout.
pub fn require(holds: bool) -> Result<(), nom::Err<Fault<'static>>> {
    if holds { Ok(()) } else { Err(OTHER_LAYOUT) }
}

/// A parser's result, with `None` for text that is not meant as its layout.
pub fn outcome<T>(parsed: Parsed<'_, T>) -> Option<(Input<'_>, Result<T, ReadError>)> {
    match parsed {
        Ok((rest, found)) => Some((rest, Ok(found))),
        Err(nom::Err::Error(Fault(Some(fault)))) => Some((fault.0, Err(fault.1))),
        Err(_) => None,
    }
}

impl<'a> ParseError<Input<'a>> for Fault<'a> {
    fn from_error_kind(_: Input<'a>, _: ErrorKind) -> Fault<'a> {
        Fault(None)
    }

    fn append(_: Input<'a>, _: ErrorKind, fault: Fault<'a>) -> Fault<'a> {
        fault
    }

    /// If every layout fails, the first that took the text for its own gives the cause.
    fn or(self, later: Fault<'a>) -> Fault<'a> {
        Fault(self.0.or(later.0))
    }
}

//! The grammar of a record. Every grid, in any container, is read by it. `docs/formats.md` has it in words.
//!
//! ```text
//! record   = typed | list | one_line | rows | column | aligned
//! typed    = kind values
//! list     = grids in brackets, or in the elements of a line of XML
//! one_line = with_notes | spread
//! rows     = header? body
//! column   = one value a line
//! aligned  = digits in columns, with spaces for blanks
//! ```
//!
//! Each parser takes [`Lines`] that have been lexed. With them comes what is [`expected`], such as the side.

// The layouts. Start with the first.
pub mod typed;

mod aligned;
mod column;
mod list;
pub mod one_line;
pub mod rows;

// What they are made of.
pub mod cells;
pub mod expected;
pub mod lines;
pub mod places;
pub mod reading;
mod stack;

// The side of a file's first record.
pub mod sides;

use aligned::aligned;
use column::column;
use lines::{Lines, Parsed, only_if};
use list::list;
use nom::Parser;
use nom::branch::alt;
use one_line::one_line;
use reading::Reading;
use rows::rows;
use typed::typed;

/// The first reading that fits. Only a list has several grids.
pub fn record(input: Lines) -> Parsed<Vec<Reading>> {
    let one = |reading| vec![reading];
    let untyped = alt((list, alt((one_line, rows, column, aligned)).map(one)));
    alt((typed.map(one), only_if(!input.expected.is_strict(), untyped))).parse(input)
}

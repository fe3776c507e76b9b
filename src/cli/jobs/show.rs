//! `sudoku-show`: each grid in the chosen form.

use super::no_work;
use crate::cli::output::{Output, wants_colour};
use crate::cli::{Outcome, Stream, To};
use crate::record::Record;
use crate::write::{Drawn, Form};

pub fn show(stream: &Stream, to: Option<To>) -> Outcome {
    let mut out = Output::new(To::or(to, Form::Drawn(Drawn::Spaced)), &[]);
    out.writer.colour = matches!(to, Some(To::Boxed | To::Pencil)) && wants_colour();
    stream.run(&mut out, no_work, &mut |record: &Record, (), out: &mut Output| out.writer.record(record));
    Ok(out.finish())
}

//! `sudoku-show`: each grid in the chosen form.

use super::no_work;
use super::print::{Print, print};
use crate::cli::output::{Output, wants_colour};
use crate::cli::{Outcome, Stream, To};
use crate::record::Record;
use crate::write::{Drawn, Form};

pub fn show(stream: &Stream, to: Option<To>, page: Print) -> Outcome {
    if matches!(to, Some(To::Pdf | To::Svg)) {
        return print(stream, page, to == Some(To::Pdf));
    } else if page != Print::default() {
        return Err("--title, --caption, --per-page, --paper and --answers go with --to pdf".to_owned());
    }
    let mut out = Output::new(To::or(to, Form::Drawn(Drawn::Spaced)), &[]);
    out.writer.colour = matches!(to, Some(To::Boxed | To::Pencil)) && wants_colour();
    stream.run(&mut out, no_work, &mut |record: &Record, (), out: &mut Output| out.writer.record(record));
    Ok(out.finish())
}

//! `sudoku-canon`: each grid's canonical form, the first of each class, or random disguises.

use super::{no_work, seed_or_random};
use crate::canon::{Classes, shuffled};
use crate::cli::output::Output;
use crate::cli::stream::InPlace;
use crate::cli::{Outcome, Stream, To};
use crate::record::Record;
use crate::write::Form;
use crate::{Grid, canonical};
use std::num::NonZeroU64;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Canon {
    Form,
    Unique,
    Shuffle { seed: Option<u64>, copies: NonZeroU64 },
}

pub fn canon(stream: &Stream, mode: Canon, to: Option<To>) -> Outcome {
    let mut out = Output::new(To::or(to, Form::InKind), if mode == Canon::Unique { &[] } else { &["canonical"] });
    let forms = |records: &[Record]| records.iter().map(|record| canonical(&record.grid)).collect();
    let write = |record: &Record, grid: Grid, out: &mut Output| out.writer.grid(record, &grid, || record.kind());
    match mode {
        Canon::Form => stream.run(&mut out, forms, &mut InPlace::<_>(write)),
        Canon::Unique => {
            let mut classes = Classes::default();
            let report = |record: &Record, form: Grid, out: &mut Output| {
                if classes.insert(&form) {
                    out.writer.unchanged(record);
                }
            };
            stream.run(&mut out, forms, &mut InPlace::<_>(report));
        }
        Canon::Shuffle { seed, copies } => {
            let (seed, mut index) = (seed_or_random(seed)?, 0);
            let report = |record: &Record, (), out: &mut Output| {
                for copy in 0..copies.get() {
                    write(record, shuffled(&record.grid, seed, index, copy), out);
                    out.flush_if_full();
                }
                index += 1;
            };
            stream.run(&mut out, no_work, &mut InPlace::<_>(report));
        }
    }
    Ok(out.finish())
}

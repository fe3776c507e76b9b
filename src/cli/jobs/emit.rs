//! `sudoku-emit`: new puzzles, in the order of their numbers.

use super::seed_or_random;
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::cli::{Outcome, Pace, To, pipeline};
use crate::record::{Layout, Record};
use crate::write::Form;
use crate::{Request, generate};
use std::ops::{ControlFlow, Range};

pub fn emit(
    request: &Request,
    number: u64,
    seed: Option<u64>,
    skip: Option<u64>,
    to: Option<To>,
    pace: Pace,
) -> Outcome {
    if skip.is_some() && seed.is_none() {
        return Err("--skip needs --seed".to_owned());
    }
    let (seed, first) = (seed_or_random(seed)?, skip.unwrap_or(0));
    let end = first.checked_add(number).ok_or("--skip and --number together are too large")?;
    request.check().map_err(|impossible| impossible.to_string())?;

    let mut out = Output::new(To::or(to, Form::Assignment), &[]);
    out.progress = Progress::start(pace.progress, || Some(number));
    let mut next = first;
    let cut = |most: usize| {
        let start = next;
        next = end.min(start.saturating_add(most as u64));
        Some(start..next).filter(|range| !range.is_empty())
    };
    let work = |range: &Range<u64>| {
        // Nothing is written after a puzzle that was given up, so nothing is searched for.
        let mut puzzles = Vec::new();
        let mut made = generate(request, seed, range.clone()).into_iter().flatten();
        let ending = made.try_for_each(|puzzle| puzzle.map(|puzzle| puzzles.push(puzzle)));
        (puzzles, ending)
    };
    pipeline::run(pace.threads, 1024, cut, work, |range, (puzzles, ending)| {
        for puzzle in puzzles {
            let record = Record::new(puzzle, Layout::Block, 0);
            if out.writer.admit(&record).is_ok() {
                out.writer.record(&record);
            }
        }
        if let Err(gave_up) = ending {
            out.trouble(format_args!("{gave_up}"));
            return ControlFlow::Break(());
        }
        out.flush();
        out.progress.advance(range.end - range.start, range.end - first);
        ControlFlow::Continue(())
    });
    Ok(out.finish())
}

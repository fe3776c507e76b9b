//! `sudoku-rate`: each puzzle's rating, grade and hardest technique.

use super::{grids, note_improper};
use crate::cli::output::Output;
use crate::cli::stream::InPlace;
use crate::cli::{Outcome, Status, Stream, To};
use crate::logic::{rate_each, rate_up_to};
use crate::record::{Record, Value};
use crate::write::Form;
use crate::{Difficulty, Grid, Rating, Solutions, Technique, solve_each};

/// A hard puzzle takes a million times as long as an easy one, so batches stay small to keep all threads busy.
const BATCH: usize = 256;

/// A rating, nothing for a puzzle that is not wanted, or the reason why it has none.
type Answer = Result<Option<Rating>, Solutions>;

pub fn rate(stream: &Stream, difficulty: Option<Difficulty>, full: bool, to: Option<To>) -> Outcome {
    let mut out = Output::new(To::or(to, Form::InKind), &["rating", "grade", "technique"]);
    let mut matches = 0;
    let report = |record: &Record, answer: Answer, out: &mut Output| match answer {
        Ok(None) => {}
        Ok(Some(rating)) => {
            matches += 1;
            out.writer.fields(record, &cells(rating, full));
        }
        Err(solutions) => {
            if difficulty.is_none() {
                out.writer.fields(record, &[Value::Missing, Value::Missing, Value::Missing]);
            }
            note_improper(record, &solutions, out);
        }
    };
    stream.run(&mut out, |records| answers(&grids(records), difficulty), &mut InPlace::<_, BATCH>(report));
    if matches == 0 {
        out.raise(Status::Negative);
    }
    Ok(out.finish())
}

fn answers(puzzles: &[Grid], wanted: Option<Difficulty>) -> Vec<Answer> {
    let Some(wanted) = wanted else { return rate_each(puzzles).into_iter().map(|rating| rating.map(Some)).collect() };
    let answer = |(puzzle, solutions)| match solutions {
        Solutions::One(_) => Ok(rate_up_to(puzzle, wanted.highest()).filter(|rating| wanted.contains(rating.er()))),
        improper => Err(improper),
    };
    puzzles.iter().zip(solve_each(puzzles)).map(answer).collect()
}

fn cells(rating: Rating, full: bool) -> [Value<'static>; 3] {
    let score = if full {
        Value::Text(format!("{}/{}/{}", rating.er(), rating.ep(), rating.ed()).into())
    } else {
        Value::Json(rating.er().to_string().into())
    };
    let technique = rating.technique().map(Technique::name).map_or(Value::Missing, |name| Value::Text(name.into()));
    [score, Value::Text(rating.grade().name().into()), technique]
}

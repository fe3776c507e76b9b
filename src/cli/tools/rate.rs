//! `sudoku-rate`: each puzzle's rating, grade and hardest technique.

use super::grids;
use crate::cli::input::{InputOptions, input_options};
use crate::cli::notes::{note_no_solution, note_several_solutions};
use crate::cli::output::Output;
use crate::cli::report::InPlace;
use crate::cli::status::{Exit, Status};
use crate::cli::{Tool, options};
use crate::logic::{rate_each, rate_up_to};
use crate::record::Record;
use crate::write::{Answer, Form, Value};
use crate::{Difficulty, Grid, Rating, Solutions, Technique, solve_each};
use bpaf::{Bpaf, Parser};
use std::process::ExitCode;

pub const TOOL: Tool = Tool {
    name: "sudoku-rate",
    operands: "[FILE]...",
    about: "Grade each puzzle by the hardest step that a person needs to solve it.\n\n\
        It prints the puzzle, its rating on the Sudoku Explainer 1.2.1 scale, its grade, and that step's technique.",
    examples: &["sudoku-emit --minimal | sudoku-rate", "sudoku-rate --difficulty 4.0-6.5 puzzles.txt"],
    negative: Some("some puzzle has no solution or several, or none matches --difficulty"),
};

#[derive(Bpaf)]
pub struct Options {
    /// Keep only puzzles that are easy, medium, hard or diabolical, or rated from A to B
    #[bpaf(argument("GRADE|A-B"))]
    difficulty: Option<Difficulty>,
    /// Print the rating as ER/EP/ED: the hardest step, the hardest before a digit is placed, and the first
    full: bool,
    #[bpaf(external)]
    to: Option<Form>,
    #[bpaf(external(input_options))]
    input: InputOptions,
}

fn to() -> impl Parser<Option<Form>> {
    options::to(&[&[Form::Line], Form::FIELDS].concat())
}

pub fn main() -> ExitCode {
    TOOL.run(options(), run)
}

/// A hard puzzle takes a million times as long as an easy one, so batches stay small to keep all threads busy.
const BATCH: usize = 256;

/// A rating, nothing for a puzzle that is not wanted, or the reason why it has none.
type Rated = Result<Option<Rating>, Solutions>;

fn run(Options { difficulty, full, to, input }: Options) -> Exit {
    let mut out = Output::new(to, &["rating", "grade", "technique"]);
    let mut matches = 0;
    let report = |record: &Record, answer: Rated, out: &mut Output| match answer {
        Ok(None) => {}
        Ok(Some(rating)) => {
            matches += 1;
            out.give(Answer::Fields(record, &cells(rating, full)));
        }
        Err(solutions) => {
            if difficulty.is_none() {
                out.give(Answer::Fields(record, &[Value::Missing, Value::Missing, Value::Missing]));
            }
            if solutions == Solutions::None {
                note_no_solution(record, out)
            } else {
                note_several_solutions(record, out)
            }
        }
    };
    input.run(&mut out, |records| answers(&grids(records), difficulty), &mut InPlace::<_, BATCH>(report));
    if matches == 0 {
        out.raise(Status::Negative);
    }
    Ok(out.finish())
}

fn answers(puzzles: &[Grid], wanted: Option<Difficulty>) -> Vec<Rated> {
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

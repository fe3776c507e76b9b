//! `sudoku-rate`: each puzzle's rating, grade and hardest technique.

use crate::cli::io::{Io, io};
use crate::cli::notes::{note_no_solution, note_several_solutions};
use crate::cli::options::{switch, to, value};
use crate::cli::status::{Exit, Status};
use crate::cli::{Tool, job};
use crate::record::Record;
use crate::solve::{Problem, Solver};
use crate::write::{Answer, Form, Value};
use crate::{Difficulty, Effort, Ladder, Rating, Score, Technique, Unrated, effort, effort_of_marks};
use bpaf::{Parser, construct};

pub const TOOL: Tool = Tool {
    name: "sudoku-rate",
    operands: "[FILE]...",
    about: "Grade each puzzle by the hardest step that a person needs to solve it.\n\n\
        It prints the puzzle, its rating on the Sudoku Explainer 1.2.1 scale, its grade, and that step's technique.",
    everyday: &["--effort", "--modern", "--difficulty", "--to", "--keep-going"],
    examples: &["sudoku-emit --minimal | sudoku-rate --effort", "sudoku-rate --difficulty 4.0-6.5 puzzles.txt"],
    negative: Some("some puzzle has no solution or several, or none matches --difficulty"),
    job: || job(options(), run),
};

struct Options {
    modern: bool,
    effort: bool,
    difficulty: Option<Difficulty>,
    full: bool,
    to: Option<Form>,
    io: Io,
}

fn options() -> impl Parser<Options> {
    let help =
        "Rate by the techniques that players know today, such as the skyscraper. Other sizes and rules always are";
    let modern = switch("--modern", help);
    let help = "Add the effort, which is about how many seconds a person takes, and the level from 1 to 7";
    let effort = switch("--effort", help);
    let help = "Keep only puzzles that are easy, medium, hard or diabolical, or rated from A to B";
    let difficulty = value("--difficulty GRADE|A-B", help);
    let help = "Print the rating as ER/EP/ED: the hardest step, the hardest before a digit is placed, and the first";
    let full = switch("--full", help);
    let to = to(&[Form::Line, Form::Csv, Form::Jsonl]);
    construct!(Options { modern, effort, difficulty, full, to, io() })
}

/// A hard puzzle takes a million times as long as an easy one, so batches stay small to keep all threads busy.
const BATCH: usize = 256;

/// A rating and perhaps the effort, nothing for a puzzle that is not wanted, or the reason why it has no rating.
type Rated = Result<Option<(Rating, Option<Effort>)>, Unrated>;

fn run(Options { modern, effort, difficulty, full, to, io }: Options) -> Exit {
    let ladder = if modern { Ladder::Modern } else { Ladder::Explainer };
    let names = &["rating", "grade", "technique", "effort", "level"][..if effort { 5 } else { 3 }];
    let mut out = io.output_in_kind(to, names)?;
    let mut records =
        io.records_with(io.settings.clone(), BATCH, move |batch| answers(ladder, batch, difficulty, effort));
    let mut matches = 0;
    while let Some((record, &answer)) = records.next_with_result(&mut out) {
        match answer {
            Ok(None) => {}
            Ok(Some((rating, effort))) => {
                matches += 1;
                out.give(Answer::Fields(record, &cells(rating, full, effort)[..names.len()]));
            }
            Err(why) => {
                if difficulty.is_none() {
                    out.give(Answer::Fields(record, &[const { Value::Missing }; 5][..names.len()]));
                }
                match why {
                    Unrated::NoSolution => note_no_solution(record, &mut out),
                    Unrated::SeveralSolutions => note_several_solutions(record, &mut out),
                }
            }
        }
    }
    if matches == 0 {
        out.raise(Status::Negative);
    }
    out.finish()
}

fn answers(ladder: Ladder, records: &[Record], wanted: Option<Difficulty>, with_effort: bool) -> Vec<Rated> {
    let puzzles: Vec<Problem> = records.iter().map(|record| Problem::from(&record.puzzle)).collect();
    let answer = |(record, solutions): (&Record, u64)| {
        let rating = match (record.clue_marks(), solutions) {
            (Some(marks), _) => Some(ladder.rate_marks(marks)?),
            (None, 0) => return Err(Unrated::NoSolution),
            (None, 1) => ladder.rate_up_to(&record.puzzle, wanted.map_or(Score::MAX, Difficulty::highest)),
            (None, _) => return Err(Unrated::SeveralSolutions),
        };
        let Some(rating) = rating.filter(|it| wanted.is_none_or(|wanted| wanted.contains(it.er()))) else {
            return Ok(None);
        };
        let effort = with_effort.then(|| match record.clue_marks() {
            Some(marks) => effort_of_marks(marks),
            None if ladder.under(record.puzzle.rules()) == Ladder::Modern => {
                Ok(Effort::of_rated(&record.puzzle, rating.er()))
            }
            None => effort(&record.puzzle),
        });
        Ok(Some((rating, effort.transpose()?)))
    };
    records.iter().zip(Solver::default().count_each(&puzzles, 2)).map(answer).collect()
}

fn cells(rating: Rating, full: bool, effort: Option<Effort>) -> [Value<'static>; 5] {
    let [er, ep, ed] = [rating.er(), rating.ep(), rating.ed()];
    let score = if full { Value::Text(format!("{er}/{ep}/{ed}").into()) } else { Value::Json(er.to_string().into()) };
    let technique = rating.technique().map(Technique::name).map_or(Value::Missing, |name| Value::Text(name.into()));
    let numbers = effort.map(|effort| [effort.seconds(), effort.level().get().into()]);
    let [effort, level] = numbers.map_or([Value::Missing, Value::Missing], |it| it.map(|number| Value::json(&number)));
    [score, Value::Text(rating.grade().name().into()), technique, effort, level]
}

//! `sudoku-hint`: the next step for each grid, or what its player has got wrong.

use super::tutor::{Advice, Extent, Facts, Tutor};
use crate::Technique;
use crate::cli::files::locate;
use crate::cli::input::{InputOptions, input_options};
use crate::cli::output::Output;
use crate::cli::report::Report;
use crate::cli::status::Exit;
use crate::cli::{Tool, options};
use crate::logic::{Ladder, Notation};
use crate::record::{Context, Record, Symbols};
use crate::write::draw::{Figure, Paper, WalkThrough};
use crate::write::{Answer, Form, Value, own_fields};
use bpaf::{Bpaf, Parser};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

pub const TOOL: Tool = Tool {
    name: "sudoku-hint",
    operands: "[FILE]...",
    about: "Explain the easiest next step, or say where a player went wrong.\n\n\
        It takes a puzzle, a half-done attempt, or a grid of pencil marks. \
        Without marks, it goes on to the first step that places a digit.",
    examples: &[
        "sudoku-emit --minimal | sudoku-hint --modern",
        "sudoku-hint --against puzzle.txt --notation r1c1 attempt.txt",
    ],
    negative: Some("an entry or a mark is wrong, the puzzle has no solution or several, or --technique finds nothing"),
};

#[derive(Bpaf)]
pub struct Options {
    /// Use the techniques that players know today, such as the skyscraper, and show only the steps that are needed
    modern: bool,
    /// Take the player's marks from this file, in the lines that sudoku-cands prints
    #[bpaf(argument("FILE"))]
    marks: Option<PathBuf>,
    /// Tell the player's entries from the clues of this puzzle
    #[bpaf(argument("PUZZLE"))]
    against: Option<PathBuf>,
    /// Give only the technique and where to look
    nudge: bool,
    /// Give every step to the solution
    all: bool,
    /// List every step of this kind in the position, such as w-wing
    #[bpaf(argument("NAME"))]
    technique: Option<Technique>,
    #[bpaf(external)]
    notation: Option<Notation>,
    #[bpaf(external)]
    to: Option<Form>,
    /// Make a PDF's pages a4 (the default), a5, letter, legal, or a size such as 6x9in
    #[bpaf(argument("SIZE"))]
    paper: Option<Paper>,
    #[bpaf(external(input_options))]
    input: InputOptions,
}

pub(super) fn notation() -> impl Parser<Option<Notation>> {
    let names = vec![("brackets", Notation::Brackets), ("r1c1", Notation::R1c1)];
    options::choice("notation", "STYLE", "Write cells as [0][0], or as players do", names)
}

fn to() -> impl Parser<Option<Form>> {
    options::to(&[Form::Jsonl, Form::Svg, Form::Pdf])
}

pub fn main() -> ExitCode {
    TOOL.run(options(), run)
}

fn run(Options { modern, marks, against, nudge, all, technique, notation, to, paper, input }: Options) -> Exit {
    let on_terminal = std::io::stdout().is_terminal();
    let extent = match technique {
        Some(_) if all => return Err("--technique looks at one position, so it does not go with --all".into()),
        Some(technique) => Extent::EveryOf(technique),
        None if all => Extent::All,
        None => Extent::Next,
    };
    if to == Some(Form::Pdf) && on_terminal {
        return Err("a PDF is not written to a terminal; add > steps.pdf".into());
    } else if paper.is_some() && to != Some(Form::Pdf) {
        return Err("--paper goes with --to pdf".into());
    }
    let listed = marks.as_deref().map(|path| input.read_mark_list(path)).transpose()?;
    let puzzle = match against.map(|path| input.read_puzzles(&path)).transpose()? {
        Some(all) if all.len() != 1 => {
            return Err(format!("--against takes one puzzle here, but its file has {}", all.len()));
        }
        all => all.into_iter().flatten().next(),
    };
    let (ladder, notation) = (if modern { Ladder::Modern } else { Ladder::Explainer }, notation.unwrap_or_default());
    let tutor =
        Tutor { ladder, extent, puzzle, nudge, notation, draws: to.map_or(on_terminal, |to| to != Form::Jsonl) };

    let mut out = Output::new(Form::Words, &[]);
    let mut page = Page { to, has_marks_file: listed.is_some(), records: 0, figures: Vec::new() };
    let advise = |record: &Record| {
        let listed = listed.as_ref().map(|list| list.under(record.puzzle.rules())).transpose();
        let listed = listed.map_err(|error| locate(&marks.clone().unwrap_or_default().to_string_lossy(), &error))?;
        tutor.advise(record, listed.as_deref())
    };
    input.run(&mut out, |records| records.iter().map(advise).collect(), &mut page);
    page.draw(paper.unwrap_or_default(), notation, &mut out)?;
    Ok(out.finish())
}

struct Page {
    to: Option<Form>,
    has_marks_file: bool,
    records: usize,
    /// For a picture, which is drawn at the end: each record's number and its figures.
    figures: Vec<(usize, Vec<Figure>)>,
}

impl Report<Result<Vec<Advice>, String>> for Page {
    /// A whole path may be megabytes of words.
    const BATCH: usize = 4;

    fn answer(&mut self, record: &Record, advice: Result<Vec<Advice>, String>, out: &mut Output) {
        self.records += 1;
        let advice = match advice {
            _ if self.has_marks_file && self.records > 1 => {
                return out.refuse(record, "--marks is for one grid, and this is another");
            }
            Err(cause) => return out.refuse(record, cause),
            Ok(advice) => advice,
        };
        advice.iter().for_each(|advice| out.raise(advice.status));
        match self.to {
            None => write_words(&advice, out),
            Some(Form::Jsonl) => write_json(&advice, record, self.records, out),
            Some(_) => {
                let figure = |Advice { text, picture, .. }| {
                    picture.map(|(marks, highlights)| Figure { heading: String::new(), marks, highlights, text })
                };
                self.figures.push((self.records, advice.into_iter().filter_map(figure).collect()));
            }
        }
    }
}

impl Page {
    fn draw(self, paper: Paper, notation: Notation, out: &mut Output) -> Result<(), String> {
        let mut figures = Vec::new();
        for (number, steps) in self.figures {
            let has_steps = steps.len() > 1;
            figures.extend(steps.into_iter().zip(1..).map(|(figure, step)| {
                let heading = match (self.records > 1, has_steps) {
                    (true, true) => format!("Puzzle {number}, step {step}"),
                    (true, false) => format!("Puzzle {number}"),
                    (false, true) => format!("Step {step}"),
                    (false, false) => String::new(),
                };
                Figure { heading, ..figure }
            }));
        }
        let walk = WalkThrough { figures: &figures, first: notation.first() };
        if figures.is_empty() {
            return Ok(());
        } else if self.to == Some(Form::Pdf) {
            return walk.pdf(paper, &mut |bytes| out.give(Answer::Document(bytes)));
        } else if walk.is_too_tall_for_svg() {
            let count = figures.len();
            out.say(format_args!(
                "warning: {count} steps make a picture taller than most viewers accept; try --to pdf"
            ));
        }
        walk.svg(&mut |bytes| out.give(Answer::Document(bytes)));
        Ok(())
    }
}

/// On a terminal, each piece of advice comes under its grid.
fn write_words(advice: &[Advice], out: &mut Output) {
    for (place, Advice { text, picture, .. }) in advice.iter().enumerate() {
        if place == 0 || picture.is_some() {
            out.give(Answer::Block);
        }
        if let Some((marks, highlights)) = picture {
            out.give(Answer::Board(marks, highlights));
        }
        out.give(Answer::Line(text));
    }
}

/// One line of `--to jsonl`.
#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    facts: &'a Facts,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<&'a str>,
    /// Which grid of the input it is about, from 1.
    number: usize,
    record: Option<&'a RawValue>,
}

fn write_json(advice: &[Advice], record: &Record, number: usize, out: &mut Output) {
    let fields = serde_json::value::to_raw_value(&Fields(record)).ok();
    for Advice { facts, text, eureka, .. } in advice {
        let object = Object { facts, text, eureka: eureka.as_deref(), number, record: fields.as_deref() };
        out.give(Answer::Line(&Value::json(&object).to_text()));
    }
}

/// A row's own fields. A grid that came without any has `puzzle`, and maybe `rules` and `note`.
struct Fields<'a>(&'a Record);

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Record { puzzle, .. } = self.0;
        let context = &self.0.details().context;
        let mut fields = own_fields(context);
        if fields.is_empty() {
            fields.push(("puzzle", Value::Grid(puzzle, Symbols::USUAL)));
            fields.extend(puzzle.special_rules().map(|rules| ("rules", Value::Text(rules.to_string().into()))));
        }
        if let Context::Line(line) = context
            && !line.note.is_empty()
        {
            fields.push(("note", Value::Text(line.note[..].into())));
        }
        serializer.collect_map(fields.into_iter().map(|(name, value)| match value {
            Value::Json(json) => (name, RawValue::from_string(json.replace(['\n', '\r'], " ")).ok()),
            _ => (name, serde_json::value::to_raw_value(&value.to_text()).ok()),
        }))
    }
}

//! `sudoku-hint`: the next step for each grid, or what its player has got wrong.

use super::classic;
use crate::cli::input::{InputOptions, input_options};
use crate::cli::output::Output;
use crate::cli::report::Report;
use crate::cli::status::{Exit, Status};
use crate::cli::{Tool, options};
use crate::grid::Highlights;
use crate::logic::{Notation, audit_entries};
use crate::record::Record;
use crate::write::draw::{Panel, panels_svg};
use crate::write::{Answer, Form};
use crate::{Cell, Digit, DigitSet, Grid, Hint, Marks, NoHint, hints};
use bpaf::{Bpaf, Parser};
use serde_json::json;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

pub const TOOL: Tool = Tool {
    name: "sudoku-hint",
    operands: "[FILE]...",
    about: "Explain the easiest next step, or say where a player went wrong.\n\n\
        It takes a puzzle, a half-done attempt, or a grid of pencil marks. \
        Without marks, it goes on to the first step that places a digit.",
    examples: &["sudoku-emit --minimal | sudoku-hint", "sudoku-hint --against puzzle.txt --notation r1c1 attempt.txt"],
    negative: Some("an entry or a mark is wrong, or the puzzle has no solution or several"),
};

#[derive(Bpaf)]
pub struct Options {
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
    #[bpaf(external)]
    notation: Option<Notation>,
    #[bpaf(external)]
    to: Option<Form>,
    #[bpaf(external(input_options))]
    input: InputOptions,
}

fn notation() -> impl Parser<Option<Notation>> {
    let names = vec![("brackets", Notation::Brackets), ("r1c1", Notation::R1c1)];
    options::choice("notation", "STYLE", "Write cells as [0][0], or as players do", names)
}

fn to() -> impl Parser<Option<Form>> {
    options::to(&[Form::Jsonl, Form::Svg])
}

pub fn main() -> ExitCode {
    TOOL.run(options(), run)
}

fn run(options: Options) -> Exit {
    let input = &options.input;
    let listed = options.marks.as_ref().map(|path| input.read_marks(path)).transpose()?;
    let puzzles = options.against.as_ref().map(|path| input.read_puzzles(path)).transpose()?;
    let puzzle = match puzzles.as_deref() {
        None => None,
        Some([puzzle]) => Some(*classic(puzzle)),
        Some(several) => return Err(format!("--against takes one puzzle here, but its file has {}", several.len())),
    };
    let tutor = Tutor {
        listed,
        puzzle,
        nudge: options.nudge,
        all: options.all,
        notation: options.notation.unwrap_or_default(),
    };
    let mut out = Output::new(Form::Words, &[]);
    let shows_grid = std::io::stdout().is_terminal();
    let mut page =
        Page { to: options.to, shows_grid, has_marks_file: listed.is_some(), records: 0, panels: Vec::new() };
    input.run(&mut out, |records| records.iter().map(|record| tutor.advise(record)).collect(), &mut page);
    if !page.panels.is_empty() {
        out.give(Answer::Document(&panels_svg(&page.panels, tutor.notation.first())));
    }
    Ok(out.finish())
}

/// One thing to tell the player.
struct Advice {
    panel: Panel,
    /// The JSON object's members, all but its text.
    facts: String,
    status: Status,
}

struct Tutor {
    /// From `--marks`.
    listed: Option<[Option<DigitSet>; 81]>,
    puzzle: Option<Grid>,
    nudge: bool,
    all: bool,
    notation: Notation,
}

impl Tutor {
    fn advise(&self, record: &Record) -> Vec<Advice> {
        let (grid, own) = (classic(&record.puzzle), record.details().marks.as_ref());
        let written = own.and_then(|marks| marks.classic()).unwrap_or_else(|| grid.candidates());
        let listed = |cell: Cell| self.listed.and_then(|listed| listed[cell.index()]);
        let marks = Marks::new(*grid, |cell| listed(cell).unwrap_or(written.get(cell)));
        let audited = self.puzzle.map_or(Ok(()), |puzzle| audit_entries(grid, &puzzle));
        let steps = match audited.and_then(|()| hints(&marks)) {
            Ok(steps) => steps,
            Err(fault) => return vec![self.fault(&fault, marks)],
        };
        // A player without marks cannot write down a removal, and would be given the same one for ever.
        let keeps_marks = own.is_some() || self.listed.is_some();
        let mut advice = Vec::new();
        for step in steps {
            advice.push(self.step(&step));
            if !self.all && (keeps_marks || step.place().is_some()) {
                break;
            }
        }
        if advice.is_empty() {
            let (text, status, name) = match grid.is_full() {
                true => ("The grid is finished, and it is right.", Status::Fine, "finished"),
                false => ("No known technique finds a step here.", Status::Trouble, "no-technique"),
            };
            let panel = Panel { marks, highlights: Highlights::default(), text: text.to_owned() };
            advice.push(Advice { panel, facts: format!("\"state\":\"{name}\",\"cells\":[]"), status });
        }
        advice
    }

    fn step(&self, step: &Hint) -> Advice {
        let (text, highlights) =
            if self.nudge { step.nudge(self.notation) } else { (step.explain(self.notation), step.highlights()) };
        let triples = |marks: Vec<(Cell, Digit)>| {
            let told = marks.into_iter().filter(|_| !self.nudge);
            json!(told.map(|(cell, digit)| [cell.row(), cell.column(), digit.get().into()]).collect::<Vec<_>>())
        };
        let (place, remove) = (triples(step.place().into_iter().collect()), triples(step.remove()));
        let facts = format!(
            "\"technique\":\"{}\",\"rating\":{},\"place\":{place},\"remove\":{remove}",
            step.technique(),
            step.score()
        );
        Advice { panel: Panel { marks: step.marks().clone(), highlights, text }, facts, status: Status::Fine }
    }

    fn fault(&self, fault: &NoHint, marks: Marks) -> Advice {
        let mut text = fault.explain(self.notation);
        if matches!(fault, NoHint::NoSolution(_)) && self.puzzle.is_none() {
            text += " If some digits are your own, give the puzzle with --against to learn which are wrong.";
        }
        let cells = json!(fault.cells().iter().map(|cell| [cell.row(), cell.column()]).collect::<Vec<_>>());
        let highlights =
            Highlights { wrong: fault.cells().iter().map(|&cell| cell.into()).collect(), ..Highlights::default() };
        let facts = format!("\"state\":\"{}\",\"cells\":{cells}", fault.name());
        Advice { panel: Panel { marks, highlights, text }, facts, status: Status::Negative }
    }
}

struct Page {
    to: Option<Form>,
    shows_grid: bool,
    has_marks_file: bool,
    records: usize,
    /// For a picture, which is drawn at the end.
    panels: Vec<Panel>,
}

impl Report<Vec<Advice>> for Page {
    /// A whole path may be megabytes of words.
    const BATCH: usize = 4;

    fn answer(&mut self, record: &Record, advice: Vec<Advice>, out: &mut Output) {
        self.records += 1;
        if self.has_marks_file && self.records > 1 {
            return out.refuse(record, "--marks is for one grid, and this is another");
        }
        for (place, Advice { panel, facts, status }) in advice.into_iter().enumerate() {
            out.raise(status);
            match self.to {
                Some(Form::Svg) => self.panels.push(panel),
                Some(_) => out.give(Answer::Line(&format!("{{{facts},\"text\":{}}}", json!(panel.text)))),
                None => {
                    if place == 0 || self.shows_grid {
                        out.give(Answer::Block);
                    }
                    if self.shows_grid {
                        out.give(Answer::Board(&(&panel.marks).into(), &panel.highlights));
                    }
                    out.give(Answer::Line(&panel.text));
                }
            }
        }
    }
}

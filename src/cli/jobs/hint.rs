//! `sudoku-hint`: the next step for each grid, or what its player has got wrong.

use crate::cli::output::{Output, wants_colour};
use crate::cli::stream::Report;
use crate::cli::{Outcome, Status, Stream, To};
use crate::grid::Highlights;
use crate::logic::{Notation, audit_entries};
use crate::record::Record;
use crate::write::Form;
use crate::write::draw::{Panel, panels_svg};
use crate::{Cell, Digit, DigitSet, Grid, Hint, Marks, NoHint, hints};
use serde_json::json;
use std::io::IsTerminal;
use std::path::PathBuf;

pub struct Advise {
    pub marks: Option<PathBuf>,
    pub against: Option<PathBuf>,
    pub nudge: bool,
    pub all: bool,
    pub notation: Option<Notation>,
    pub to: Option<To>,
}

pub fn hint(stream: &Stream, options: Advise) -> Outcome {
    let listed = options.marks.as_ref().map(|path| stream.read_marks(path)).transpose()?;
    let puzzles = options.against.as_ref().map(|path| stream.read_puzzles(path)).transpose()?;
    let puzzle = match puzzles.as_deref() {
        None => None,
        Some(&[puzzle]) => Some(puzzle),
        Some(several) => return Err(format!("--against takes one puzzle here, but its file has {}", several.len())),
    };
    let tutor = Tutor {
        listed,
        puzzle,
        nudge: options.nudge,
        all: options.all,
        notation: options.notation.unwrap_or_default(),
    };
    let mut out = Output::new(Form::Own, &[]);
    out.writer.colour = wants_colour();
    let shows_grid = std::io::stdout().is_terminal();
    let mut page =
        Page { to: options.to, shows_grid, has_marks_file: listed.is_some(), records: 0, panels: Vec::new() };
    stream.run(&mut out, |records| records.iter().map(|record| tutor.advise(record)).collect(), &mut page);
    if !page.panels.is_empty() {
        out.writer.bytes = panels_svg(&page.panels, tutor.notation.first());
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
        let own = record.details().marks.as_deref();
        let written = own.cloned().unwrap_or_else(|| record.grid.candidates());
        let listed = |cell: Cell| self.listed.and_then(|listed| listed[cell.index()]);
        let marks = Marks::new(record.grid, |cell| listed(cell).unwrap_or(written.get(cell)));
        let audited = self.puzzle.map_or(Ok(()), |puzzle| audit_entries(&record.grid, &puzzle));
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
            let (text, status, name) = match record.grid.is_full() {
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
    to: Option<To>,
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
                Some(To::Svg) => self.panels.push(panel),
                Some(_) => out.writer.line(format!("{{{facts},\"text\":{}}}", json!(panel.text))),
                None => {
                    if place == 0 || self.shows_grid {
                        out.writer.start_block();
                    }
                    if self.shows_grid {
                        out.writer.marks(&panel.marks, &panel.highlights);
                    }
                    out.writer.line(panel.text);
                }
            }
        }
    }
}

//! The advice in words, as JSON Lines, or in pictures.

use super::tutor::Advice;
use crate::cli::output::Output;
use crate::grid::Notation;
use crate::record::{NOT_UTF8, Record};
use crate::write::draw::{Figure, Paper, TALLEST, WalkThrough};
use crate::write::{Answer, Form, Value, as_object, object_of};

pub struct Page {
    to: Option<Form>,
    has_marks_file: bool,
    records: usize,
    /// For a picture, which is drawn at the end: each record's number and its figures.
    figures: Vec<(usize, Vec<Figure>)>,
}

impl Page {
    pub fn new(to: Option<Form>, has_marks_file: bool) -> Page {
        Page { to, has_marks_file, records: 0, figures: Vec::new() }
    }

    pub(super) fn add(&mut self, record: &Record, advice: &Result<Vec<Advice>, String>, out: &mut Output) {
        self.records += 1;
        let advice = match advice {
            _ if self.has_marks_file && self.records > 1 => {
                return out.refuse(record, "--marks is for one grid, and this is another");
            }
            Err(cause) => return out.refuse(record, cause),
            Ok(advice) => advice,
        };
        out.raise(advice[0].status);
        match self.to {
            None => write_words(advice, out),
            Some(Form::Jsonl) if !record.details().context.is_utf8() => out.refuse(record, NOT_UTF8),
            Some(Form::Jsonl) => write_json(advice, record, self.records, out),
            Some(_) => {
                let figure = |advice: &Advice| {
                    let (marks, highlights) = advice.picture.clone()?;
                    Some(Figure { heading: String::new(), marks, highlights, text: advice.text.clone() })
                };
                self.figures.push((self.records, advice.iter().filter_map(figure).collect()));
            }
        }
    }

    /// Draws the figures, if there are any.
    pub fn draw(self, paper: Paper, notation: Notation, out: &mut Output) -> Result<(), String> {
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
        } else if walk.svg(&mut |bytes| out.give(Answer::Document(bytes))) > TALLEST {
            let count = figures.len();
            out.say(format_args!(
                "warning: {count} steps make a picture taller than most viewers accept; try --to pdf"
            ));
        }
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

/// `number` says which grid of the input the advice is about, from 1.
fn write_json(advice: &[Advice], record: &Record, number: usize, out: &mut Output) {
    let source = [("number", Value::json(&number)), ("record", Value::Json(as_object(record).into()))];
    advice.iter().for_each(|advice| out.give(Answer::Line(&object_of(advice.facts.iter().chain(&source)))));
}

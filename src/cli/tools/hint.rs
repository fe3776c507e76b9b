//! `sudoku-hint`: the next step for each grid, or what its player has got wrong.

mod page;
mod tutor;

use crate::Technique;
use crate::cli::files::locate;
use crate::cli::io::{Io, io};
use crate::cli::options::{choice, one_of, switch, to, value};
use crate::cli::status::Exit;
use crate::cli::{Tool, job, pipeline};
use crate::read::MarkList;
use crate::record::Record;
use crate::write::Form;
use crate::write::draw::Paper;
use crate::{Ladder, Notation};
use bpaf::{Parser, construct};
use page::Page;
use std::path::PathBuf;
use tutor::{Extent, Tutor};

pub const TOOL: Tool = Tool {
    name: "sudoku-hint",
    operands: "[FILE]...",
    about: "Explain the easiest next step, or say where a player went wrong.\n\n\
        It takes a puzzle, a half-done attempt, or a grid of pencil marks. \
        Without marks, it goes on to the first step that places a digit.",
    everyday: &["--against", "--marks", "--nudge", "--all", "--to"],
    examples: &["sudoku-emit --minimal | sudoku-hint", "sudoku-hint --against puzzle.txt --nudge attempt.txt"],
    negative: Some("an entry or a mark is wrong, the puzzle has no solution or several, or --technique finds nothing"),
    job: || job(options(), run),
};

struct Options {
    ladder: Option<Ladder>,
    marks: Option<PathBuf>,
    against: Option<PathBuf>,
    nudge: bool,
    all: bool,
    technique: Option<Technique>,
    notation: Option<Notation>,
    to: Option<Form>,
    paper: Option<Paper>,
    io: Io,
}

fn options() -> impl Parser<Options> {
    let modern = "Use the techniques that players know today, and only the steps that are needed (the default)";
    let explainer = "Take Sudoku Explainer's own steps, with none left out";
    let ladder = one_of(&[("--modern", modern, Ladder::Modern), ("--explainer", explainer, Ladder::Explainer)]);
    let marks = value("--marks FILE", "Take the player's marks from this file, in the lines that sudoku-cands prints");
    let against = value("--against PUZZLE", "Tell the player's entries from the clues of this puzzle");
    let nudge = switch("--nudge", "Give one line: the technique that matters most, and where to look");
    let all = switch("--all", "Give every step to the solution");
    let technique = value("--technique NAME", "List every step of this kind in the position, such as w-wing");
    let styles = [("r1c1", Notation::R1c1), ("brackets", Notation::Brackets)];
    let notation = choice("--notation STYLE", "Write cells as players do (the default), or as [0][0]", &styles);
    let to = to(&[Form::Jsonl, Form::Svg, Form::Pdf]);
    let paper =
        value("--paper SIZE", "Make a PDF's pages a4 (the default), a5, letter, legal, or a size such as 6x9in");
    construct!(Options { ladder, marks, against, nudge, all, technique, notation, to, paper, io() })
}

fn run(Options { ladder, marks, against, nudge, all, technique, notation, to, paper, io }: Options) -> Exit {
    let mut out = io.output(Form::Words, &[])?;
    let on_terminal = out.is_terminal();
    let extent = match technique {
        Some(_) if all => return Err("--technique looks at one position, so it does not go with --all".into()),
        Some(technique) => Extent::EveryOf(technique),
        None if all => Extent::All,
        None => Extent::Next,
    };
    if to == Some(Form::Pdf) && on_terminal {
        return Err("a PDF is not written to a terminal; add -o steps.pdf".into());
    } else if paper.is_some() && to != Some(Form::Pdf) {
        return Err("--paper goes with --to pdf".into());
    }
    let listed = marks.as_deref().map(|path| io.read_option(path, |_, source| MarkList::read(source))).transpose()?;
    let puzzle = match against.map(|path| io.read_puzzles(&path)).transpose()? {
        Some(all) if all.len() != 1 => {
            return Err(format!("--against takes one puzzle here, but its file has {}", all.len()));
        }
        all => all.into_iter().flatten().next(),
    };
    let (ladder, notation) = (ladder.unwrap_or(Ladder::Modern), notation.unwrap_or(Notation::R1c1));
    let (draws, writes_json) = (to.map_or(on_terminal, |to| to != Form::Jsonl), to == Some(Form::Jsonl));
    let tutor = Tutor { ladder, extent, puzzle, nudge, notation, draws, writes_json };

    // Even one hint makes and drops many large tables.
    pipeline::keep_freed_memory();
    let mut page = Page::new(to, listed.is_some());
    let advise = move |record: &Record| {
        let listed = listed.as_ref().map(|list| list.under(record.puzzle.rules())).transpose();
        let listed = listed.map_err(|error| locate(&marks.clone().unwrap_or_default().to_string_lossy(), &error))?;
        tutor.advise(record, listed.as_deref())
    };
    // A whole path may be megabytes of words, so batches stay small.
    let mut records = io.records_with(io.settings.clone(), 4, move |batch| batch.iter().map(&advise).collect());
    while let Some((record, advice)) = records.next_with_result(&mut out) {
        page.add(record, advice, &mut out);
    }
    page.draw(paper.unwrap_or_default(), notation, &mut out)?;
    out.finish()
}

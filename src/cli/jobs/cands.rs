//! `sudoku-cands`: each empty cell's candidates.

use crate::Marks;
use crate::cli::output::{Output, Topic};
use crate::cli::{Outcome, Status, Stream, To};
use crate::record::{Record, Value};
use crate::write::Form;

const CLASH: Topic = Topic { summary: "puzzles have clues that clash", status: Status::Negative };
const DEAD_END: Topic = Topic { summary: "puzzles have a cell without candidates", status: Status::Negative };
const FULL: Topic = Topic { summary: "grids are full", status: Status::Fine };

pub fn cands(stream: &Stream, to: Option<To>) -> Outcome {
    let mut out = Output::new(To::or(to, Form::Own), &["candidates"]);
    let work = |records: &[Record]| records.iter().map(|record| record.grid.candidates()).collect();
    stream.run(&mut out, work, &mut |record: &Record, marks: Marks, out: &mut Output| {
        match to {
            Some(To::Jsonl) => out.writer.fields(record, &[Value::Json(as_json(&marks).into())]),
            Some(_) => {
                let mut lines = Vec::new();
                write_lines(&mut lines, &marks);
                let text = String::from_utf8_lossy(&lines).trim_end().replace('\n', "; ");
                out.writer.fields(record, &[Value::Text(text.into())]);
            }
            None if record.grid.is_full() => {}
            None => {
                out.writer.start_block();
                write_lines(&mut out.writer.bytes, &marks);
            }
        }
        note_faults(record, &marks, out);
    });
    Ok(out.finish())
}

/// A line such as `[0][4]: 1, 6, 9` for each empty cell.
fn write_lines(out: &mut Vec<u8>, marks: &Marks) {
    for cell in marks.grid().blanks() {
        let numeral = |number: usize| b'0' + number as u8;
        out.extend_from_slice(&[b'[', numeral(cell.row()), b']', b'[', numeral(cell.column()), b']', b':']);
        marks.get(cell).iter().for_each(|digit| out.extend_from_slice(&[b' ', b'0' + digit.get(), b',']));
        out.pop_if(|last| *last == b',');
        out.push(b'\n');
    }
}

/// `[row, column, [digits]]` for each empty cell.
fn as_json(marks: &Marks) -> String {
    let entry = |cell: crate::Cell| format!("[{},{},[{}]]", cell.row(), cell.column(), marks.get(cell));
    format!("[{}]", marks.grid().blanks().map(entry).collect::<Vec<_>>().join(",").replace(' ', ""))
}

fn note_faults(record: &Record, marks: &Marks, out: &mut Output) {
    let grid = &record.grid;
    if grid.is_full() {
        out.note(record, FULL, || "the grid is full, so it has no candidates; to check it, use sudoku-valid");
    }
    if grid.has_clash() {
        out.note(record, CLASH, || {
            crate::grid::Puzzle::from(*grid)
                .clashes()
                .next()
                .map(|clash| format!("a clash: {clash}"))
                .unwrap_or_default()
        });
    } else if let Some(cell) = grid.blanks().find(|&cell| marks.get(cell).is_empty()) {
        out.note(record, DEAD_END, || format!("no digit can go in {cell}, so the puzzle has no solution"));
    }
}

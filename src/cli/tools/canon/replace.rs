//! `sudoku-canon --shuffle`: other grids in the places of a record's own, written as those were.

use crate::grid::{Marks, Puzzle};
use crate::record::{Context, Object, Record, Row, Symbols};
use crate::write::{places, quoted};
use std::ops::Range;

/// The record with another puzzle and its solution changed to match, and the rest of the user's text as it was.
/// `None` if a grid stands among other text on its line, in a notation that we do not write.
pub(super) fn replaced(
    record: &Record,
    puzzle: Puzzle,
    marks: Option<Marks>,
    change: impl Fn(&Puzzle) -> Option<Puzzle>,
) -> Option<Record> {
    let (mut new, details) = (Record { puzzle: puzzle.clone(), ..record.clone() }, record.details());
    let [puzzle_field, solution_field] = details.grid_fields;
    let has_puzzle = puzzle_field.is_some() || solution_field.is_none();
    if record.details.is_none() {
        return Some(new);
    }
    let (old_marks, symbols) = (details.marks.as_deref().map(places), record.symbols);
    let swap = Swap { old: &record.puzzle, new: &puzzle, marks: old_marks.zip(marks.as_ref().map(places)), symbols };
    // A link's own JSON is that of the old puzzle.
    (new.details_mut().marks, new.details_mut().link) = (marks.map(Box::new), None);
    if details.link.is_some() && matches!(details.context, Context::Line(_)) {
        new.details_mut().context = Context::None;
    }
    let context = &mut new.details_mut().context;
    if has_puzzle {
        swap.apply(context, puzzle_field)?;
    }
    // An empty field stays empty.
    if let Some(old) = details.solution.as_ref().filter(|old| old.givens().next().is_some()) {
        let solution = change(old)?;
        Swap { old, new: &solution, marks: None, symbols }.apply(context, solution_field)?;
        if !has_puzzle {
            // A form without fields shows the record's only grid.
            new.puzzle = solution.clone();
        }
        new.details_mut().solution = Some(solution);
    }
    Some(new)
}

struct Swap<'a> {
    old: &'a Puzzle,
    new: &'a Puzzle,
    /// The old marks and the new, each as the long word of `--to line`.
    marks: Option<(String, String)>,
    symbols: Symbols,
}

impl Swap<'_> {
    fn apply(&self, context: &mut Context, field: Option<usize>) -> Option<()> {
        match context {
            Context::None => {}
            Context::Line(line) => {
                let text = self.respelled(&line.text[..line.end])?;
                let end = std::mem::replace(&mut line.end, text.len());
                line.text.splice(..end, text);
            }
            Context::Row(row) => {
                let cell = self.respelled(row.fields().get(field?)?).unwrap_or_else(|| self.word().into());
                set_cell(row, field?, &cell);
            }
            Context::Object(object) => {
                let json = object.members().get(field?)?.1;
                let start = json.as_ptr().addr() - object.text.as_ptr().addr();
                // A grid that was one long number might now start with a zero.
                let value = self.respelled(json.as_bytes()).filter(|_| json.starts_with(['"', '[']));
                let value =
                    value.map_or_else(|| serde_json::to_string(&self.word()).ok(), |v| String::from_utf8(v).ok())?;
                *object = Object::parse(&[&object.text[..start], &value, &object.text[start + json.len()..]].concat())?;
            }
        }
        Some(())
    }

    /// The new grid as `--to line` has it.
    fn word(&self) -> String {
        self.marks.as_ref().map_or_else(|| self.new.to_string(), |(_, new)| format!("{new} {}", self.new.rules()))
    }

    /// The text with the old grid's cells overwritten, if it has a character or a number for each of them.
    fn respelled(&self, text: &[u8]) -> Option<Vec<u8>> {
        if let Some((old, new)) = &self.marks {
            let start = memchr::memmem::find(text, old.as_bytes())?;
            return Some([&text[..start], new.as_bytes(), &text[start + old.len()..]].concat());
        }
        let as_symbol = |value: u8| vec![self.symbols.of(value)];
        let as_number = |value: u8| value.to_string().into_bytes();
        self.overwritten(text, &cells(text, false), as_symbol)
            .or_else(|| self.overwritten(text, &cells(text, true), as_number))
    }

    fn overwritten(&self, text: &[u8], cells: &[Range<usize>], spell: impl Fn(u8) -> Vec<u8>) -> Option<Vec<u8>> {
        const BLANKS: [&str; 10] = ["0", ".", "_", "-", "*", "x", "?", "-1", "null", "none"];
        let (old, new) = (self.old.values(), self.new.values());
        let spells = |(cell, &value): (&Range<usize>, &u8)| match value {
            0 => BLANKS.iter().any(|blank| text[cell.clone()].eq_ignore_ascii_case(blank.as_bytes())),
            _ => text[cell.clone()].eq_ignore_ascii_case(&spell(value)),
        };
        let cells = cells.windows(old.len()).find(|cells| cells.iter().zip(old).all(spells))?;
        // In a list such as [".", 7] the quotes would have to move with the blanks.
        let is_quoted =
            |cell: &Range<usize>| text[..cell.start].ends_with(b"\"") && text[cell.end..].starts_with(b"\"");
        if cells.iter().any(is_quoted) && !cells.iter().all(is_quoted) {
            return None;
        }
        let blank = old.iter().position(|&value| value == 0).map_or(&b"."[..], |place| &text[cells[place].clone()]);
        let (mut out, mut done) = (Vec::with_capacity(text.len()), 0);
        for (cell, &value) in cells.iter().zip(new) {
            out.extend_from_slice(&text[done..cell.start]);
            out.extend(if value == 0 { blank.to_vec() } else { spell(value) });
            done = cell.end;
        }
        out.extend_from_slice(&text[done..]);
        Some(out)
    }
}

/// The places of all that may be a cell: each such character, or each run of them.
fn cells(text: &[u8], in_runs: bool) -> Vec<Range<usize>> {
    let mut cells: Vec<Range<usize>> = Vec::new();
    for (place, byte) in text.iter().enumerate() {
        // The letter of an escape such as \n is no cell.
        if (byte.is_ascii_alphanumeric() || b"._-*?".contains(byte)) && !text[..place].ends_with(b"\\") {
            match cells.last_mut().filter(|last| in_runs && last.end == place) {
                Some(last) => last.end += 1,
                None => cells.push(place..place + 1),
            }
        }
    }
    cells
}

/// Changes one field of a row. The others keep their bytes, and their quotes.
fn set_cell(row: &mut Row, index: usize, cell: &[u8]) {
    let (delimiter, mut fields) = (row.header.delimiter, row.fields());
    fields[index] = cell;
    row.unquoted = Some(fields.into_iter().map(<[u8]>::to_vec).collect());
    let start = (0..index).fold(0, |start, _| field_end(&row.text, start, delimiter) + 1).min(row.text.len());
    let end = field_end(&row.text, start, delimiter);
    let needs_quotes = row.text[start..].starts_with(b"\"") || cell.contains(&delimiter);
    row.text.splice(start..end, if needs_quotes { quoted(cell) } else { cell.to_vec() });
}

/// Where the field ends that starts here. Quotes count only in a field that starts with one.
fn field_end(text: &[u8], start: usize, delimiter: u8) -> usize {
    let (has_quotes, mut is_inside) = (text.get(start) == Some(&b'"'), false);
    let ends = |&place: &usize| {
        is_inside ^= has_quotes && text[place] == b'"';
        !is_inside && text[place] == delimiter
    };
    (start..text.len()).find(ends).unwrap_or(text.len())
}

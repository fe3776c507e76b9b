//! Grids in a spreadsheet or between bars, where a blank is an empty field.

use super::cells::Written;
use super::error::damaged;
use super::input::{Input, OTHER_LAYOUT, Parsed, require};
use super::line::{Line, Shape};
use super::rows::{self, Row};
use super::words::{self, Span};

pub fn in_fields(input: Input) -> Parsed<Written> {
    let mut rows = rows::gather(input, split_into_fields);
    // A type in the first cell of a sheet is no row, even if a row is missing.
    let is_type = |row: &Row| matches!(row.cell(0), b"1" | b"2") && row.line.cell_texts().skip(1).all(<[u8]>::is_empty);
    let body = &rows[usize::from(rows.first().is_some_and(is_type))..];
    require(body.iter().any(|row| row.line.cell_texts().any(<[u8]>::is_empty)))?;
    // A 9x9 with margins has the shape of a larger grid, but no larger digit.
    let has_large_digit = rows.iter().any(|row| row.line.cell_texts().any(|cell| matches!(cell, [b'1', b'0'..=b'6'])));
    let has_labels = rows::counts(rows.iter().take(9).map(|row| row.cell(0)));
    if rows::usual_length(&rows) > 9 && rows.len() > 8 && input.side.is_none() && !has_large_digit && !has_labels {
        let rest = rows[rows.len() - 1].rest;
        if cut_margins(&mut rows).is_none() {
            return rest.fail(damaged("this grid has empty columns beside it, so it is not clear where it lies"));
        }
    }
    rows::labelled(rows, input)
}

/// Leaves the first nine rows and nine columns of them, if digits stand along all four edges of those.
fn cut_margins(rows: &mut Vec<Row>) -> Option<()> {
    rows.truncate(9);
    let filled = |row: &Row| (0..row.len()).filter(|&column| !row.cell(column).is_empty()).collect::<Vec<_>>();
    let columns: Vec<usize> = rows.iter().flat_map(filled).collect();
    let (first, last) = (*columns.iter().min()?, *columns.iter().max()?);
    let is_clear = last == first + 8 && !filled(&rows[0]).is_empty() && !filled(&rows[8]).is_empty();
    rows.iter_mut().for_each(|row| row.line.cells = row.line.cells.iter().skip(first).take(9).cloned().collect());
    is_clear.then_some(())
}

/// A grid under empty rows. They are a margin, except those that the grid needs as its own first rows.
pub fn under_empty_rows(input: Input) -> Parsed<Written> {
    let empty_rows = input.lines().take(17).take_while(|(_, line)| line.shape == Shape::EmptyFields);
    let starts: Vec<Input> = std::iter::once(input).chain(empty_rows.map(|(rest, _)| rest)).collect();
    require(rows::written(starts[starts.len() - 1]).is_err())?;
    let is_empty = |values: &[u8]| values.iter().all(|&value| value == 0);
    let mut readings = starts.iter().rev().filter_map(|&start| in_fields(start).ok());
    let (rest, grid) = readings.next().filter(|(_, grid)| !is_empty(&grid.values)).ok_or(OTHER_LAYOUT)?;
    if is_empty(&grid.values[grid.values.len() - grid.side..]) && readings.next().is_some() {
        return rest.fail(damaged("this grid has an empty row at each end, and only one is part of it; delete one"));
    }
    Ok((rest, grid))
}

fn split_into_fields(line: &mut Line) -> bool {
    let text = &line.ascii;
    let delimiter = [b'|', b'\t', b';', b','].into_iter().find(|delimiter| text.contains(delimiter));
    let mut start = words::after_label(text);
    let ends = (start..text.len()).filter(|&at| Some(text[at]) == delimiter).chain([text.len()]).take(100);
    let mut fields: Vec<Span> = ends.map(|end| std::mem::replace(&mut start, end + 1)..end).collect();
    if delimiter == Some(b'|') {
        let is_outside = |field: &Span| text[field.clone()].trim_ascii().is_empty();
        fields.pop_if(|last| is_outside(last));
        fields.drain(..usize::from(fields.first().is_some_and(is_outside)));
        // Between the bars of a drawn grid, as in `|   1 4 |`, every second character is a cell.
        if (2..6).contains(&fields.len()) && fields.iter().all(|it| it.len() > 4 && it.len() == fields[0].len()) {
            fields = fields.iter().flat_map(|it| it.clone().skip(1).step_by(2).map(|at| at - 1..at + 1)).collect();
        }
    }
    let trimmed = |field: Span| {
        let content = || field.clone().filter(|&at| !b" \"".contains(&text[at]));
        content().next().unwrap_or(field.end)..content().next_back().map_or(field.end, |last| last + 1)
    };
    line.cells = fields.into_iter().map(trimmed).collect();
    line.cells.len() > 1 && matches!(line.shape, Shape::Row | Shape::EmptyFields)
}

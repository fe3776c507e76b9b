//! A grid in box-drawing lines, for a terminal.

use super::text::sheet_above;
use crate::grid::{Cell, Highlights, Marks, Role, Rules};
use crate::record::STILL_OPEN;
use crate::{Digit, DigitSet, Notation};
use anstyle::{AnsiColor, Style};
use std::fmt::{Display, Write};
use std::iter::repeat_n;

/// Draws the grid with each empty cell's marks in it, or a dot for none. With highlights, it is in colour.
pub(super) fn boxed(out: &mut Vec<u8>, marks: &Marks, highlights: Option<&Highlights>) {
    let (puzzle, rules) = (marks.puzzle(), marks.puzzle().rules());
    // Marks stand side by side, so each needs a single character.
    let has_letters = rules.side() > 9 && marks.open().any(|(_, digits)| !digits.is_empty());
    let cell = |cell| {
        let (mut text, mut width) = (String::new(), 0);
        for digit in puzzle.get(cell).map_or(marks.get(cell), DigitSet::from) {
            let style = highlights.map_or(Style::new(), |highlights| style(highlights, marks, cell, digit));
            let (name, columns): (&dyn Display, _) = match digit.get() {
                10.. if !has_letters => (&digit, 2),
                _ => (&char::from(digit.symbol()), 1),
            };
            let _ = if style.is_plain() { write!(text, "{name}") } else { write!(text, "{style}{name}{style:#}") };
            width += columns;
        }
        if width == 0 {
            (text, width) = ("·".to_owned(), 1);
        }
        if rules.side() > 9 && !has_letters && width == 1 { (format!(" {text}"), 2) } else { (text, width) }
    };
    sheet_above(out, puzzle);
    let mut text = framed(rules, &rules.cells().map(cell).collect::<Vec<_>>());
    text.extend(still_open(marks));
    if has_letters {
        let key = rules.digits().iter().skip(9).map(|digit| format!("{} = {digit}", char::from(digit.symbol())));
        text += &format!("# {}\n", key.collect::<Vec<_>>().join(", "));
    }
    out.extend_from_slice(text.as_bytes());
}

/// A line that lists the empty cells whose marks could pass for a placed digit, or for a number.
fn still_open(marks: &Marks) -> Option<String> {
    let are_clear = |digits: DigitSet| digits.len() > 2 || (digits.len() == 2 && marks.puzzle().rules().side() <= 9);
    let has_clear = marks.open().any(|(_, digits)| are_clear(digits));
    let listed = marks.open().filter(|(_, digits)| digits.len() < 2 || !has_clear);
    let cells: Vec<String> = listed.map(|(cell, _)| Notation::R1c1.cell(cell)).collect();
    let has_marks = marks.open().any(|(_, digits)| !digits.is_empty());
    (has_marks && !cells.is_empty()).then(|| format!("{STILL_OPEN} {}\n", cells.join(" ")))
}

fn style(highlights: &Highlights, marks: &Marks, cell: Cell, digit: Digit) -> Style {
    match highlights.role((cell, digit)) {
        Some(Role::Off) => AnsiColor::Yellow.on_default().invert(),
        Some(Role::On) => AnsiColor::Blue.on_default().invert(),
        Some(Role::Removed) => AnsiColor::Red.on_default().invert().strikethrough(),
        Some(Role::Placed) => AnsiColor::Green.on_default().invert(),
        None if highlights.wrong.contains(&cell) => AnsiColor::Red.on_default().bold(),
        None => {
            let rules = marks.puzzle().rules();
            let is_in_view = highlights.houses.iter().any(|&house| rules.cells_of(house).contains(&cell));
            let style = if is_in_view { AnsiColor::Cyan.on_default() } else { Style::new() };
            if marks.puzzle().get(cell).is_some() { style.bold() } else { style }
        }
    }
}

/// The cells' texts, each with its width on the screen, inside the borders of the boxes or regions.
fn framed(rules: &Rules, cells: &[(String, usize)]) -> String {
    // Outside the board there is no box or region. Before row or column 0 comes one that is far outside.
    let (side, block) = (rules.side(), |row, column| rules.cell_at(row, column).map(|cell| rules.block_of(cell)));
    let is_border_above = |row: usize, column| block(row, column) != block(row.wrapping_sub(1), column);
    let is_border_before = |row, column: usize| block(row, column) != block(row, column.wrapping_sub(1));
    // The character where the borders meet, above and before a cell.
    let corner = |row: usize, column: usize| {
        let (up, down) = (is_border_before(row.wrapping_sub(1), column), is_border_before(row, column));
        let (left, right) = (is_border_above(row, column.wrapping_sub(1)), is_border_above(row, column));
        let shape = [up, down, left, right].iter().fold(0, |shape, &arm| 2 * shape + usize::from(arm));
        [' ', '─', '─', '─', '│', '┌', '┐', '┬', '│', '└', '┘', '┴', '│', '├', '┤', '┼'][shape]
    };
    // For each column: its number, its width, and whether any row may have a border before it.
    let columns = Vec::from_iter((0..side).map(|column| {
        let width = cells.iter().skip(column).step_by(side).map(|cell| cell.1).fold(1, usize::max);
        (column, width, rules.boxes().is_none_or(|(_, across)| column.is_multiple_of(across)))
    }));
    let mut text = String::new();
    for row in 0..=side {
        if (0..side).any(|column| is_border_above(row, column)) {
            for &(column, width, has_room) in &columns {
                let stroke = if is_border_above(row, column) { '─' } else { ' ' };
                text.extend(has_room.then(|| corner(row, column)));
                text.extend(repeat_n(stroke, usize::from(has_room) + width + 1));
            }
            text.extend([corner(row, side), '\n']);
        }
        for (&(column, width, has_room), (cell, used)) in columns.iter().zip(&cells[row * side..]) {
            text.extend(has_room.then(|| if is_border_before(row, column) { "│ " } else { "  " }));
            text += cell;
            text.extend(repeat_n(' ', width - used + 1));
        }
        text += if row < side { "│\n" } else { "" };
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::puzzle;

    fn drawn(marks: &Marks) -> String {
        let mut out = Vec::new();
        boxed(&mut out, marks, None);
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn a_jigsaw_is_drawn_with_the_borders_of_its_regions_and_a_killer_lists_its_cages() {
        let puzzle = puzzle("1..............4", "4x4+jigsaw:1112132233243444+killer:3=00.01");
        let picture = "\
sudoku:4x4
region r1c1 r1c2 r1c3 r2c1
region r1c4 r2c3 r2c4 r3c3
region r2c2 r3c1 r3c2 r4c1
region r3c4 r4c2 r4c3 r4c4
cage 3 r1c1 r1c2
┌───────────┬───┐
│ 1   ·   · │ · │
│   ┌───┬───┘   │
│ · │ · │ ·   · │
├───┘   │   ┌───┤
│ ·   · │ · │ · │
│   ┌───┴───┘   │
│ · │ ·   ·   4 │
└───┴───────────┘
";
        assert_eq!(drawn(&Marks::new(puzzle, |_| DigitSet::EMPTY)), picture);
    }

    #[test]
    fn marks_read_back_the_same_and_a_lone_cell_of_several_marks_is_not_listed() {
        for (word, lone) in [("4x4", 2), ("9x9", 2), ("9x9", 3), ("12x12", 2), ("12x12", 3)] {
            let rules = crate::samples::rules(word);
            let request = crate::Request::default().size(rules.side());
            let puzzle = crate::generate(&request, 1, 0..1).unwrap().next().unwrap().unwrap();
            let first = puzzle.blanks().next().unwrap();
            let marks =
                Marks::new(puzzle, |at| rules.digits().iter().take(if at == first { lone } else { 1 }).collect());
            let text = drawn(&marks);
            let mut records = crate::read::Reader::new(Box::new(text.as_bytes()), Default::default()).items();
            assert_eq!(records.next().unwrap().unwrap().details().marks.as_deref(), Some(&marks), "{text}");
            let is_listed = text.contains(&format!("{STILL_OPEN} {} ", Notation::R1c1.cell(first)));
            assert_eq!(is_listed, (word, lone) == ("12x12", 2), "{text}");
        }
    }

    #[test]
    fn large_digits_are_numbers_but_letters_with_a_key_among_pencil_marks() {
        let puzzle = puzzle(&format!("{:.<144}", "C1"), "12x12");
        let (plain, pencil) = (drawn(&Marks::new(puzzle.clone(), |_| DigitSet::EMPTY)), drawn(&puzzle.candidates()));
        assert!(plain.contains("\n│ 12  1  ·  · │  · "), "{plain}");
        assert!(pencil.contains(" 23456789AB ") && pencil.ends_with("# A = 10, B = 11, C = 12\n"), "{pencil}");
    }
}

use super::*;
use crate::record::Layout;
use crate::samples::{PUZZLE, grid, puzzle};

fn written(form: Form, has_colour: bool, puzzles: &[Puzzle]) -> String {
    let mut writer = Writer::new(Some(form), &[], has_colour);
    for puzzle in puzzles {
        let record = Record::new(puzzle.clone(), Layout::Block, 1);
        writer.admit(&record).unwrap();
        writer.write(Answer::Record(&record));
    }
    String::from_utf8(writer.bytes).unwrap()
}

#[test]
fn on_a_terminal_only_the_clashing_digits_are_red() {
    let text = written(Form::Boxed, true, &[grid(&PUZZLE.replacen('.', "8", 1)).into()]);
    assert_eq!(text.matches("\x1b[31m").count(), 2);
    assert_eq!(text.lines().nth(1).unwrap().matches("\x1b[31m8").count(), 2);
}

#[test]
fn every_form_keeps_the_rules_of_a_variant() {
    let diagonal = [puzzle("1..............4", "4x4+diagonal")];
    let text = |form| written(form, false, &diagonal);
    assert_eq!(text(Form::Assignment), "sudoku:4x4+diagonal\n1\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 4\n");
    assert_eq!(text(Form::Spaced), "sudoku:4x4\ndiagonal\n1 . . .\n. . . .\n. . . .\n. . . 4\n");
    assert_eq!(text(Form::Line), "1..............4 sudoku:4x4+diagonal\n");
    assert_eq!(text(Form::Csv), "puzzle,rules\n1..............4,sudoku:4x4+diagonal\n");
    assert_eq!(text(Form::Jsonl), "{\"puzzle\":\"1..............4\",\"rules\":\"sudoku:4x4+diagonal\"}\n");
    assert!([Form::Boxed, Form::Pencil].map(text).iter().all(|text| text.starts_with("sudoku:4x4\ndiagonal\n┌")));
}

#[test]
fn a_plain_size_needs_no_word_and_its_numbers_stand_in_columns() {
    let text = written(Form::Assignment, false, &[puzzle(&format!("{:.<100}", "A1"), "10x10")]);
    assert!(text.starts_with("1\n10  1  0  0  0  0  0  0  0  0\n 0  0 "), "{text}");
}

#[test]
fn in_a_table_that_began_without_rules_a_variants_rules_stand_beside_its_grid() {
    let text = written(Form::Csv, false, &["4x4", "4x4+diagonal"].map(|word| puzzle("1..............4", word)));
    assert_eq!(text, "puzzle\n1..............4\n1..............4 sudoku:4x4+diagonal\n");
}

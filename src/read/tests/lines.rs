//! The grammar of one line.

use crate::Grid;
use crate::read::grammar::*;
use crate::samples::{PUZZLE, SOLUTION, digits, grid};

fn error(text: &str) -> String {
    match line(text) {
        Line::BadRecord(error) | Line::BadRow(error) => error.on_line(1).to_string(),
        other => panic!("{text:?} was read as {other:?}"),
    }
}

fn grids(text: &str) -> Vec<Grid> {
    match line(text) {
        Line::Grids { grids, .. } => grids.into_iter().map(|(_, grid)| grid).collect(),
        other => panic!("{text:?} was read as {other:?}"),
    }
}

#[test]
fn hash_slashes_and_percent_start_comments() {
    for text in ["# 1 2 3", " // 1 2 3", "% 1 2 3", &format!("#{PUZZLE}")] {
        assert_eq!(line(text), Line::Filler, "{text}");
    }
    assert_eq!(before_comment("1/2 // 3"), "1/2 ");
}

#[test]
fn borders_are_rules_but_a_row_of_dashes_for_blanks_is_not() {
    for text in ["+-------+---+", "*-----------*", ".------.------.------.", "├───┼───┤", "=====", "************"]
    {
        assert_eq!(line(text), Line::Rule, "{text}");
    }
    for text in ["- - - | - - - | - - -", "--3---5--", "*********"] {
        assert!(matches!(line(text), Line::Values { .. }), "{text}");
    }
}

#[test]
fn a_line_is_a_title_if_under_half_of_it_is_cells() {
    for text in ["Grid 01", "Box 1", "Homework 3, puzzle 2 (due 10/14)", "board1 = [", "<name>Set 1</name>"] {
        assert_eq!(line(text), Line::Title, "{text}");
    }
    assert!(error("Set 2026-01-02").contains("put # in front"));
}

#[test]
fn a_title_keeps_its_number_but_not_its_comment_and_markup_is_none() {
    let titles = ["Puzzle #3", " Week 3,,", "May # draft", "[code]"].map(title);
    assert_eq!(titles, [Some("Puzzle #3"), Some("Week 3"), Some("May"), None]);
}

#[test]
fn a_row_with_one_stray_letter_is_no_title_whatever_its_separators() {
    assert_eq!(error("\"0\", \"l\", \"3\", \"0\""), "1:7: expected a value from 0 to 9, found \"l\"");
}

#[test]
fn a_grid_is_found_among_labels_links_and_hashes() {
    let hash = "da39012345678901234567890123bfef";
    for text in [format!("Puzzle #3: {PUZZLE} # ok"), format!("https://a.org/#{PUZZLE}"), format!("{hash} {PUZZLE}")] {
        assert_eq!(grids(&text), [grid(PUZZLE)], "{text}");
    }
    assert_eq!(grids(&format!("{PUZZLE},{SOLUTION}")), [grid(PUZZLE), grid(SOLUTION)]);
}

#[test]
fn a_damaged_puzzle_never_makes_way_for_the_solution_beside_it() {
    let lettered: String = PUZZLE.char_indices().map(|(i, c)| if i % 15 == 7 { 'l' } else { c }).collect();
    assert!(error(&format!("{lettered},{SOLUTION}")).starts_with("1:8: expected a value"));
    assert!(error(&format!("{},{SOLUTION}", &PUZZLE[1..])).contains("80 cells"));
    assert!(error(&format!("2.4E+78,{SOLUTION}")).contains("export the column as text"));
}

#[test]
fn a_list_in_source_code_is_read_without_its_label() {
    for label in ["board = [[", "a = np.array([[", "array([[", "int g[9][9] = {{"] {
        let text = format!("{label}5, 3, 0, 0, 7, 0, 0, 0, None],");
        assert!(matches!(line(&text), Line::Values { words, .. } if words.len() == 9), "{text}");
    }
}

#[test]
fn pencil_marks_are_ascending_digits() {
    assert_eq!(["159", "951", "10", "55"].map(marks), [Some(digits("159")), None, None, None]);
}

#[test]
fn the_strict_assignment_format_has_only_digits_and_whitespace() {
    assert!(matches!(assignment_line(" 1\t0 "), Line::Values { words, .. } if words == ["1", "0"]));
    assert!(matches!(assignment_line("1, 0"), Line::BadRow(_)));
}

//! The reader as a whole: what it reads, what it refuses, and that its shortcuts change nothing.

mod lines;

use super::*;
use crate::record::{Kind, Layout};
use crate::samples::{PUZZLE, SOLUTION, cell, digits, grid, seeded};
use crate::write::{Answer, Form, Writer};
use proptest::prelude::*;

fn records(text: &str) -> Vec<Result<Record, ReadError>> {
    Reader::new(text.as_bytes(), Settings { keep_going: true, ..Settings::default() }).collect()
}

/// Each record's grid, or its error, with `--keep-going`.
fn outcomes(text: &str) -> Vec<String> {
    records(text)
        .into_iter()
        .map(|read| read.map_or_else(|e| e.to_string(), |record| record.puzzle.classic().copied().unwrap().to_string()))
        .collect()
}

fn warning(text: &str) -> String {
    records(text).remove(0).unwrap().details().warning.clone().unwrap_or_default()
}

/// Nine rows, with this between the cells and this for a blank.
fn rows(line: &str, between: &str, blank: &str) -> Vec<String> {
    let cells: Vec<String> = line.chars().map(|c| if c == '.' { blank.into() } else { c.into() }).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

fn block(line: &str, between: &str, blank: &str) -> String {
    rows(line, between, blank).join("\n") + "\n"
}

fn written(grids: &[Grid], form: Form) -> String {
    let mut writer = Writer::new(Some(form), &[], false);
    for &grid in grids {
        let record = Record::new(grid, Layout::Block, 0);
        writer.admit(&record).unwrap();
        writer.write(Answer::Record(&record));
    }
    String::from_utf8(writer.bytes().to_vec()).unwrap()
}

#[test]
fn a_string_parses_if_it_holds_exactly_one_grid() {
    assert_eq!(block(PUZZLE, " ", "0").parse(), Ok(grid(PUZZLE)));
    assert_eq!(format!("{PUZZLE}\n{PUZZLE}").parse::<Grid>(), Err(Cause::SeveralGrids.at(2)));
    assert_eq!("".parse::<Grid>(), Err(Cause::NoGrid.into()));
}

#[test]
fn after_a_type_the_values_may_be_arranged_in_any_way() {
    let values = rows(PUZZLE, " ", "0").join(" ");
    let three_a_line = values.as_bytes().chunks(6).map(|three| str::from_utf8(three).unwrap()).collect::<Vec<_>>();
    for text in [
        format!("2 {values}"),
        format!("2\n{values}"),
        format!("2\n{}", three_a_line.join("\n")),
        format!("2\n{PUZZLE}"),
    ] {
        let record = records(&text).remove(0).unwrap();
        assert_eq!(
            (record.puzzle.classic().copied().unwrap(), record.kind(), &record.details().warning),
            (grid(PUZZLE), Kind::Solution, &None)
        );
    }
}

#[test]
fn a_type_on_the_first_rows_line_is_read_with_a_warning() {
    assert!(warning(&format!("1 {}", block(PUZZLE, " ", "0"))).contains("line 1 has 10 values"));
}

#[test]
fn a_list_may_be_wrapped_anywhere_and_may_start_with_1_or_2() {
    let line = &PUZZLE.replacen('.', "1", 1);
    let nested = format!("[[{}]]", rows(line, ",", "0").join("],["));
    let flat = format!("[{}]", rows(line, ",", "null").join(","));
    for text in [nested.replace(',', ",\n").replace('[', "[\n").replace(']', "\n]"), flat.replace("6,", "6,\n"), flat] {
        assert_eq!(outcomes(&text), [&line[..]], "{text}");
    }
}

#[test]
fn a_list_whose_rows_are_uneven_is_refused_although_it_has_81_values() {
    let text = format!("[[{}]]", rows(PUZZLE, ",", "0").join("],[")).replacen("0],[0", "0,0],[", 1);
    assert_eq!(outcomes(&text), ["1: the rows of this list do not all have 9 values"]);
}

#[test]
fn an_array_of_strings_or_of_lists_is_many_records() {
    let list = |line| format!("[[{}]]", rows(line, ",", "0").join("],["));
    for text in [format!("[\"{PUZZLE}\",\"{SOLUTION}\"]"), format!("[{},\n{}]", list(PUZZLE), list(SOLUTION))] {
        assert_eq!(outcomes(&text), [PUZZLE, SOLUTION]);
    }
}

#[test]
fn the_word_puzzle_above_a_grid_is_its_title_and_no_header() {
    let text = format!("Puzzle\n{}Solution\n{}", block(PUZZLE, " ", "."), block(SOLUTION, "", "."));
    assert_eq!(outcomes(&text), [PUZZLE, SOLUTION]);
    assert_eq!(records(&text)[0].as_ref().unwrap().details().title.as_deref(), Some("Puzzle"));
}

#[test]
fn pencil_marks_survive_as_marks_of_empty_cells() {
    let record = records(&written(&[grid(PUZZLE)], Form::Pencil)).remove(0).unwrap();
    assert_eq!(record.puzzle.classic().copied().unwrap().get(cell(0, 4)), None);
    assert_eq!(record.details().marks.as_ref().unwrap().get(cell(0, 4).into()), digits("169"));
}

#[test]
fn two_digits_in_one_cell_of_a_solution_do_not_pass_quietly_as_pencil_marks() {
    assert!(warning(&block(SOLUTION, " ", "").replacen('3', "13", 1)).contains("pencil marks"));
    assert!(outcomes(&block(PUZZLE, " ", "0").replacen("9 6 0", "9 16 0", 1))[0].contains("found \"16\""));
}

#[test]
fn empty_rows_around_a_sheet_with_zeros_are_let_go() {
    let sheet = block(PUZZLE, ",", "0");
    assert_eq!(outcomes(&format!("Week 3,,,,,,,,\n,,,,,,,,\n{sheet},,,,,,,,\n{sheet},,,,,,,,\n")), [PUZZLE, PUZZLE]);
}

#[test]
fn a_sheet_of_ten_rows_is_refused_when_its_first_row_could_be_a_margin() {
    for line in [PUZZLE, &format!("{:.<81}", &PUZZLE[..72])] {
        let error = outcomes(&format!(",,,,,,,,\n{}", block(line, ",", ""))).remove(1);
        assert!(error.starts_with("10: ") && error.contains("one too many"), "{error}");
    }
}

#[test]
fn a_sheets_row_that_holds_only_a_1_is_no_type() {
    let line = format!("{}1........{}", &PUZZLE[..9], &PUZZLE[18..]);
    assert_eq!(outcomes(&block(&line, ",", "")), [line]);
}

#[test]
fn a_spreadsheets_error_or_word_in_any_cell_of_a_sheet_is_refused_and_named() {
    for (before, after, found) in [(",,2,4,,5,8,,\n", ",,2,4,,5,8,,#N/A\n", "#N/A"), (",,2,4,", "NaN,,2,4,", "NaN")] {
        let error = outcomes(&block(PUZZLE, ",", "").replacen(before, after, 1)).remove(0);
        assert!(error.starts_with("1:") && error.ends_with(&format!("found \"{found}\"")), "{error}");
    }
}

#[test]
fn a_table_or_json_may_stand_in_a_markdown_fence_and_among_comments() {
    for text in [format!("puzzle,id\n# \"a\" [\n{PUZZLE},1"), format!("{{\"puzzle\": \"{PUZZLE}\"}}\n// \"a {{")] {
        assert_eq!(outcomes(&format!("```\n{text}\n```\n")), [PUZZLE]);
    }
}

#[test]
fn bad_json_is_quoted_from_where_it_goes_wrong() {
    assert_eq!(outcomes("{\n\"rating\": NaN}"), ["2: bad JSON: expected value at \"NaN}\""]);
}

#[test]
fn a_grid_that_lacks_a_row_does_not_borrow_from_the_next() {
    let short = rows(PUZZLE, " ", ".")[..8].join("\n");
    let read = outcomes(&format!("{short}\n\n{}", block(SOLUTION, " ", ".")));
    assert_eq!(read, ["1: the grid that starts here stops after 8 rows of 9", SOLUTION]);
}

#[test]
fn keeping_going_counts_a_damaged_grid_once_even_with_empty_lines_between_its_bands() {
    let banded = |line: &str| rows(line, " ", ".").chunks(3).map(|band| band.join("\n") + "\n\n").collect::<String>();
    let read = outcomes(&(banded(&PUZZLE.replacen('2', "?", 1)) + &banded(SOLUTION)));
    assert_eq!(read, ["1:5: expected a value from 0 to 9, found \"?\"", SOLUTION]);
}

#[test]
fn keeping_going_does_not_take_a_damaged_records_values_for_types() {
    let one_a_line = |line: &str| format!("1\n{}", block(line, "\n", "0"));
    let read = outcomes(&(one_a_line(&PUZZLE.replacen('4', "?", 1)) + &one_a_line(SOLUTION)));
    assert_eq!(read, ["5:1: expected a value from 0 to 9, found \"?\"", SOLUTION]);
}

#[test]
fn a_stray_quote_in_a_table_does_not_swallow_rows_in_silence() {
    for end in ["", "\"b"] {
        let text = format!("puzzle,note\n{PUZZLE},\"a\n{PUZZLE},{end}\n");
        assert_eq!(outcomes(&text), ["2: a quote in this row is never closed"]);
    }
}

#[test]
fn in_a_table_a_row_that_starts_with_a_hash_is_a_comment_unless_it_has_a_grid() {
    let read = outcomes(&format!("id,puzzle\n# one, two, three\n#1,{PUZZLE}\n#2,4.3E+78\n"));
    assert!(read.len() == 2 && read[0] == PUZZLE && read[1].contains("rounded"), "{read:?}");
    assert_eq!(outcomes(&format!("puzzle,solution\n#{SOLUTION},{SOLUTION}\n{PUZZLE},\n")), [PUZZLE]);
}

#[test]
fn a_record_with_more_fields_than_a_spreadsheet_has_columns_is_refused() {
    let (row, object) = (",".repeat(20_000), "\"a\":0,".repeat(20_000));
    for text in [format!("puzzle\n{PUZZLE}{row}"), format!("puzzle\n\"\"{row}"), format!("{{{object}\"b\":0}}")] {
        assert!(outcomes(&text)[0].contains("the limit of 16,384"));
    }
}

#[test]
fn a_second_header_with_its_columns_in_another_order_ends_the_table() {
    let read = outcomes(&format!("puzzle,solution\n{PUZZLE},{SOLUTION}\nsolution,puzzle\n{SOLUTION},{PUZZLE}\n"));
    assert!(read.len() == 2 && read[1].starts_with("3: the header differs"), "{read:?}");
}

#[test]
fn a_solution_before_its_puzzle_on_a_line_gets_a_warning() {
    assert!(warning(&format!("{SOLUTION} {PUZZLE}")).contains("solves the second"));
}

#[test]
fn keeping_going_resumes_after_a_line_of_json_that_was_cut_short() {
    let object = format!("{{\"puzzle\": \"{PUZZLE}\"}}\n");
    let read = outcomes(&format!("{}\n{}\n{object}", &object[..30], &object[..9]));
    assert_eq!(read, ["1: bad JSON: the object is cut short", "2: bad JSON: the object is cut short", PUZZLE]);
}

#[test]
fn an_array_that_is_never_closed_is_an_error_after_its_records() {
    let read = outcomes(&format!("[{{\"puzzle\": \"{PUZZLE}\"}},\n"));
    assert_eq!(read, [PUZZLE, "1: bad JSON: the array that opens here is never closed"]);
}

fn any_grid() -> impl Strategy<Value = Grid> {
    let values = |blanks: u32| prop::collection::vec(prop_oneof![blanks => Just(0), 9 => 1..10u8], 81);
    prop_oneof![values(0), values(15), values(400)].prop_map(|values| Grid::from_values(values.try_into().unwrap()))
}

fn any_form() -> impl Strategy<Value = Form> {
    let drawn = [Form::Spaced, Form::Boxed];
    prop::sample::select([&[Form::Assignment, Form::Line, Form::Csv, Form::Jsonl][..], &drawn].concat())
}

/// Pieces of every layout, for texts that are nearly right.
fn any_jumble() -> impl Strategy<Value = String> {
    let mut pieces: Vec<String> =
        ["1", "2", "3", " ", ",", "\"", "[", "]", "{", "}", "#", "é", "\u{feff}", "---", "|"].map(String::from).into();
    pieces
        .extend(["\n", "\n", "\n", "\n", "\r\n", "\r", "puzzle", "\"puzzle\":", ",,,,,,,,", "Title"].map(String::from));
    pieces.extend([
        PUZZLE.into(),
        format!("{PUZZLE}\n"),
        PUZZLE.replace('.', "0") + "\r\n",
        PUZZLE.replacen('.', "0", 1),
    ]);
    let assignment = written(&[grid(PUZZLE)], Form::Assignment);
    pieces.push(assignment.replace("0\n", "0 \n"));
    pieces.extend([assignment.replace('\n', "\r\n"), assignment[..56].into(), assignment, block(PUZZLE, ",", "")]);
    prop::collection::vec(prop::sample::select(pieces), 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn whatever_we_write_reads_back_with_any_line_end(
        grids in prop::collection::vec(any_grid(), 1..4),
        form in any_form(),
        end in prop::sample::select(&["\n", "\r\n", "\r"]),
    ) {
        let text = written(&grids, form).replace('\n', end);
        let read: Vec<Record> = records(&text).into_iter().collect::<Result<_, _>>()?;
        prop_assert!(read.iter().all(|record| record.details().warning.is_none()));
        prop_assert_eq!(read.iter().map(|record| record.puzzle.classic().copied().unwrap()).collect::<Vec<_>>(), grids);
    }

    #[test]
    fn a_stream_with_one_value_dropped_added_or_spoiled_is_never_quietly_read_as_other_grids(
        grids in prop::collection::vec(any_grid(), 1..4),
        layout in 0..9,
        place: prop::sample::Index,
        change in prop::sample::select(&["", "& 7", "&7", "7 &", "O", "10", "-1", "?", "&&"]),
    ) {
        let each = |write: &dyn Fn(&str) -> String| grids.iter().map(|grid| write(&grid.to_string())).collect();
        let text: String = match layout {
            0 => written(&grids, Form::Assignment),
            1 => written(&grids, Form::Line),
            2 => written(&grids, Form::Csv),
            3 => written(&grids, Form::Jsonl),
            4 => written(&grids, Form::Boxed),
            5 => each(&|line| block(line, " ", "0") + "\n"),
            6 => each(&|line| block(line, "", ".")),
            7 => each(&|line| format!("1 {}\n", rows(line, " ", "0").join(" "))),
            _ => each(&|line| format!("[[{}]]\n", rows(line, ", ", "0").join("],\n ["))),
        };
        // A digit that stands apart from a one-line grid is a label, and no value.
        let change = if matches!(layout, 1..=3) { &change.replace(' ', "") } else { change };
        let values: Vec<(usize, &str)> = text.match_indices(grammar::is_cell).collect();
        let &(at, value) = place.get(&values);
        let changed = format!("{}{}{}", &text[..at], change.replace('&', value), &text[at + value.len()..]);
        if let Ok(read) = Reader::new(changed.as_bytes(), Settings::default()).collect::<Result<Vec<_>, _>>()
            && read.iter().all(|record| record.details().warning.is_none())
        {
            prop_assert_eq!(read.iter().map(|record| record.puzzle.classic().copied().unwrap()).collect::<Vec<_>>(), grids, "{}", changed);
        }
    }

    #[test]
    fn neither_the_shortcuts_nor_the_size_of_the_reads_change_what_is_read(
        text in any_jumble(),
        place: prop::sample::Index,
        byte in prop::option::of(any::<u8>()),
    ) {
        let mut bytes = text.into_bytes();
        if let (Some(byte), false) = (byte, bytes.is_empty()) {
            *place.get_mut(&mut bytes) = byte;
        }
        check_reader(&bytes);
    }
}

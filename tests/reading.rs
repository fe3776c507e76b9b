//! The reader's rules one by one, on 9x9 grids. `$P` stands for the sample puzzle, and `$S` for its solution.

mod common;
use common::*;
use std::error::Error;
use sudoku_filters::{Cell, Grid, Marks, ReadErrorKind, read_grids};

/// What a command says for a text, output and messages together, without the start of each message.
fn said(command: &str, text: &str) -> Vec<String> {
    let ran = run(&format!("{command} 2>&1"), text.replace("$P", PUZZLE).replace("$S", SOLUTION));
    let out = ran.out.replace(PUZZLE, "$P").replace(SOLUTION, "$S");
    out.lines().map(|line| line.split_once("<stdin>:").map_or(line, |(_, message)| message).to_owned()).collect()
}

/// Each record's grid or message, with `--keep-going`.
fn read(text: &str) -> Vec<String> {
    said("sudoku-show -k --to line", text)
}

#[track_caller]
fn assert_says(text: &str, starts: &[&str]) {
    let read = read(text);
    let fits = read.len() == starts.len() && read.iter().zip(starts).all(|(line, start)| line.starts_with(start));
    assert!(fits, "{text}\n{read:#?}");
}

/// Nine rows, with this between the cells and this for a blank.
fn rows(line: &str, between: &str, blank: &str) -> Vec<String> {
    let cells: Vec<String> = line.chars().map(|c| if c == '.' { blank.into() } else { c.into() }).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

fn block(line: &str, between: &str, blank: &str) -> String {
    lines(rows(line, between, blank))
}

fn nested(line: &str) -> String {
    format!("[[{}]]", rows(line, ",", "0").join("],["))
}

#[test]
fn after_a_type_the_values_may_be_arranged_in_any_way() {
    let values: Vec<String> = PUZZLE.replace('.', "0").chars().map(String::from).collect();
    for width in [1, 3, 4, 6, 8, 10, 16, 27, 81] {
        let text = format!("2\n{}", lines(values.chunks(width).map(|line| line.join(" "))));
        assert_eq!(run("sudoku-show --to assignment", &text).out, assignment(2, PUZZLE), "{text}");
    }
    assert_eq!(said("sudoku-show --to assignment | grep -x .", "2 $P\n2\n$P\n1 $P\n2 $S"), ["2", "2", "1", "2"]);
    assert_says(&format!("1 {}", block(PUZZLE, " ", "0")), &["$P"]);
}

#[test]
fn numbers_that_count_on_in_front_of_grids_are_ids_and_are_kept() {
    assert_eq!(said("sudoku-solve", "1 $P\n2 $P\n3 $P\n"), ["1 $P $S", "2 $P $S", "3 $P $S"]);
    assert_eq!(said("sudoku-solve", "1 $P\n2 $S\n3 $P\n"), ["1 $P $S", "2 $S $S", "3 $P $S"]);
    assert_eq!(said("sudoku-solve", "0 $P\n1 $P\n"), ["0 $P $S", "1 $P $S"]);
}

#[test]
fn from_bare_never_speaks_of_a_type() {
    for text in [assignment(3, PUZZLE), assignment(1, PUZZLE), block(PUZZLE, " ", "0") + "7\n", "3\n".into()] {
        let ran = run("sudoku-show --from bare", &text);
        assert!(ran.status == 2 && !ran.err.contains("type"), "{}", ran.err);
    }
    let column = block(&PUZZLE.replacen('.', "1", 1), "\n", "0");
    assert!(run("sudoku-show", &column).refusal().ends_with("use --from bare"));
    assert!(run("sudoku-show --from bare --to line", &column).ok().starts_with("1.24"));
}

#[test]
fn words_dates_and_ids_above_a_grid_are_prose() {
    let headings =
        "Ann Lee 20271234|20271234|2027-01-15|15.01.2027|Q1|12:30|1.|Box 1|ID: 2021001200340001|Sudoku:easy|3x3:hard";
    for heading in headings.split('|').chain(["Name: ................", "~~~~~~~~~~~~", "<name>Set 1</name>"]) {
        for grid in [assignment(1, PUZZLE), block(PUZZLE, "", "."), block(PUZZLE, " ", "0")] {
            assert_says(&format!("{heading}\n{grid}\nTime: 12:30\n"), &["$P"]);
        }
    }
    assert_says(
        &format!("202712345\n{}", assignment(1, PUZZLE)),
        &["1: \"202712345\" is a row of 9 values with no grid around it", "$P"],
    );
}

#[test]
fn a_row_or_a_grid_in_unknown_symbols_is_an_error_that_names_one() {
    for between in ["", " "] {
        let text = format!("$S\n{}$S\n", block(PUZZLE, between, "@"));
        assert_says(&text, &["$S", "2:1: expected a value from 0 to 9, found \"@", "$S"]);
    }
    assert_says(&PUZZLE.replace('.', "$"), &["1:1: expected a value from 0 to 9, found \"$\""]);
}

#[test]
fn a_grid_is_found_among_labels_links_and_hashes() {
    let hash = "da39012345678901234567890123bfef";
    assert_says(&format!("Puzzle #3: $P # ok\nhttps://a.org/#$P\n{hash} $P\nhttps://a.org/?$P\n#$P\n"), &["$P"; 4]);
}

#[test]
fn a_damaged_puzzle_never_makes_way_for_the_solution_beside_it() {
    let lettered: String = PUZZLE.char_indices().map(|(i, c)| if i % 15 == 7 { 'l' } else { c }).collect();
    let text = format!("{lettered},$S\n{},$S\n2.4E+78,$S\n", &PUZZLE[1..]);
    assert_says(&text, &["1:8: expected a value", "2:1: 80 cells", "3: a spreadsheet has rounded"]);
}

#[test]
fn a_solution_may_stand_before_its_puzzle_on_a_line() {
    assert_eq!(said("sudoku-show --to jsonl", "$S $P"), ["{\"puzzle\":\"$P\",\"solution\":\"$S\"}"]);
}

#[test]
fn a_list_may_have_a_label_may_be_wrapped_anywhere_and_may_start_with_1() {
    let line = &PUZZLE.replacen('.', "1", 1);
    let (list, flat) = (nested(line), format!("[{}]", rows(line, ",", "null").join(",")));
    let labelled = ["board = ", "a = np.array(", "int g[9][9] = "].map(|label| format!("{label}{list}"));
    let wrapped = [list.replace(',', ",\n").replace('[', "[\n").replace(']', "\n]"), flat.replace("6,", "6,\n")];
    for text in labelled.into_iter().chain(wrapped).chain([list.replace('0', "' '"), list.replace('0', "\"\""), flat]) {
        assert_says(&text, &[line]);
    }
}

#[test]
fn a_list_whose_rows_are_uneven_is_refused_although_it_has_81_values() {
    assert_says(
        &nested(PUZZLE).replacen("0],[0", "0,0],[", 1),
        &["1: this list has 9 rows, but one of them has 10 values"],
    );
}

#[test]
fn the_grids_of_a_list_are_records_and_an_inner_pair_is_a_puzzle_and_its_solution() {
    let (puzzle, solution) = (nested(PUZZLE), nested(SOLUTION));
    for text in ["[\"$P\",\"$S\"]".into(), format!("[{puzzle},\n{solution}]"), "x = ['$P',\n '$S']".into()] {
        assert_says(&text, &["$P", "$S"]);
    }
    let pair = "{\"puzzle\":\"$P\",\"solution\":\"$S\"}";
    for text in [
        "[('$P',\n  '$S'),\n ('$P',\n  '$S')]".into(),
        "[\n [\n  \"$P\",\n  \"$S\"\n ],\n [\n  \"$P\",\n  \"$S\"\n ]\n]".into(),
        format!("[[{puzzle},{solution}],[{puzzle},{solution}]]"),
        "<g p=\"$P\" s=\"$S\"/><g p=\"$P\" s=\"$S\"/>".into(),
        "{\"pairs\": [[\"$P\", \"$S\"], [\"$P\", \"$S\"]]}".into(),
    ] {
        assert_eq!(said("sudoku-show --to jsonl", &text), [pair; 2], "{text}");
    }
    assert_says("[['$S'], [], ['$P']]", &["1: this list has grids, and also something that is none"]);
}

#[test]
fn the_word_puzzle_above_a_grid_is_its_title_and_no_header() {
    let text = format!("Puzzle\n{}Solution\n{}", block(PUZZLE, " ", "."), block(SOLUTION, "", "."));
    assert_says(&text, &["$P", "$S"]);
}

#[test]
fn labels_are_left_out_of_grid_after_grid_and_a_first_row_that_counts_is_kept() {
    let labelled = |line| lines(rows(line, " ", ".").iter().zip(1..).map(|(row, label)| format!("Row {label}: {row}")));
    assert_says(&(labelled(PUZZLE) + &labelled(SOLUTION)), &["$P", "$S"]);
    let headed = |line| format!("1 2 3 4 5 6 7 8 9\n{}", block(line, " ", "0"));
    assert_says(&(headed(PUZZLE) + &headed(SOLUTION) + &headed(PUZZLE)), &["$P", "$S", "$P"]);
    let counting = format!("123456789{}", &SOLUTION[9..]);
    assert_says(&block(&counting, " ", "").repeat(3), &[&counting[..]; 3]);
    assert_says(&lines(rows(PUZZLE, ",", "").iter().map(|row| format!(",{row}"))), &["$P"]);
}

#[test]
fn what_sudoku_show_prints_reads_back_without_its_trailing_spaces_unless_an_outer_row_is_empty() {
    let puzzles = run("sudoku-emit -n 300 --seed 1 --minimal --to line", "").ok();
    assert_eq!(run("sudoku-show | sudoku-show --to line", &puzzles).ok(), puzzles);
    let is_open = |line: &&str| line.starts_with(".........") || line.ends_with(".........");
    let (open, closed): (Vec<&str>, Vec<&str>) = puzzles.lines().partition(is_open);
    let stripped = "sudoku-show | sed 's/ *$//' | sudoku-show --to line";
    assert_eq!(run(stripped, lines(&closed)).ok(), lines(&closed));
    assert!(run(stripped, open[0]).refusal().contains("an empty first or last row must keep them"));
}

#[test]
fn spaces_are_blanks_where_the_digits_stand_in_nine_columns() {
    let stacks = |row: &String| format!("{}  {}  {}", &row[..5], &row[6..11], &row[12..]);
    let banded = rows(PUZZLE, " ", " ").chunks(3).map(|band| lines(band.iter().map(stacks)) + "\n").collect();
    for text in [banded, block(PUZZLE, "", " "), block(PUZZLE, "  ", " ").replace('\n', "\n\n")] {
        assert_says(&text, &["$P"]);
    }
}

#[test]
fn two_digits_in_one_cell_of_a_solution_do_not_pass_quietly_as_pencil_marks() {
    assert_says(&block(SOLUTION, " ", "").replacen('3', "13", 1), &["1:1: expected a value from 0 to 9, found \"13\""]);
    let text = block(PUZZLE, " ", "0").replacen("9 6 0", "9 16 0", 1);
    assert_says(&text, &["5:7: expected a value from 0 to 9, found \"16\""]);
}

#[test]
fn a_stored_grid_of_marks_opens_even_if_just_one_cell_has_several() {
    let stored = "\
┌──────┬─────┐
│ 3  4 │ 2 1 │
│ 1  2 │ 4 3 │
├──────┼─────┤
│ 24 1 │ 3 2 │
│ 2  3 │ 1 4 │
└──────┴─────┘
";
    assert_eq!(read(stored), ["34211243.1322314"]);
}

#[test]
fn pencil_marks_come_from_a_grid_from_729_places_and_from_hodokus_deleted_candidates() {
    let marks_at = |text: &str| text.parse::<Marks>().unwrap().get(Cell::new(0, 4).unwrap()).to_string();
    assert_eq!(marks_at(PUZZLE), "1, 6, 9");
    assert_eq!(marks_at(&run("sudoku-show --to pencil", PUZZLE).ok().replacen("169", "19", 1)), "1, 9");
    assert_eq!(marks_at(&format!(":0000:x:..+2{}:115 911:::", &PUZZLE[3..])), "6, 9");
    assert_eq!(marks_at(&format!("{}.2....7..{}", "123456789".repeat(4), "123456789".repeat(76))), "2, 7");
}

#[test]
fn empty_rows_around_a_sheet_are_let_go_unless_either_could_be_a_row() {
    for blank in ["0", ""] {
        let sheet = block(PUZZLE, ",", blank);
        assert_says(&format!("Week 3,,,,,,,,\n,,,,,,,,\n{sheet},,,,,,,,\n{sheet},,,,,,,,\n"), &["$P", "$P"]);
    }
    let text = format!(",,,,,,,,\n{}", block(&format!("{:.<81}", &PUZZLE[..72]), ",", ""));
    assert_says(&text, &["1: this grid has an empty row at each end"]);
}

#[test]
fn a_sheet_with_a_margin_column_is_neither_shifted_nor_enlarged_by_an_empty_row_at_each_end() {
    let sheet = lines(rows(&format!("{:.>81}", &PUZZLE[9..]), ",", "").iter().map(|row| format!(",{row}")));
    assert_eq!(run("sudoku-show", sheet + ",,,,,,,,,\n").out_and_status(), ("", 2));
}

#[test]
fn a_grid_anywhere_in_a_wider_sheet_is_read_if_its_digits_show_where_it_lies() {
    let sheet = |line: &str, left: &str, right: &str| {
        lines(rows(line, ",", "").iter().map(|row| format!("{left}{row}{right}")))
    };
    for (left, right) in [("", ","), (",,", ""), (",", ",,,")] {
        let margin = format!("{left},,,,,,,,{right}\n");
        assert_says(
            &format!("Week 3{margin}{margin}{}", (sheet(PUZZLE, left, right) + &margin).repeat(2)),
            &["$P", "$P"],
        );
        assert_says(&sheet(PUZZLE, left, right).replace(',', "\t"), &["$P"]);
    }
    let without_a_column: String = rows(PUZZLE, "", ".").iter().map(|row| format!("{}.", &row[..8])).collect();
    assert_says(&sheet(&without_a_column, "", ",,"), &["1: this grid has empty columns beside it"]);
}

#[test]
fn a_sheets_row_with_a_field_too_many_or_too_few_is_told_how_many_it_has() {
    for (row, count) in [(",,9,6,,7,1,,,\n", 10), (",9,6,,7,1,,\n", 8)] {
        let text = block(PUZZLE, ",", "").replacen(",,9,6,,7,1,,\n", row, 1);
        assert_says(&text, &[&format!("5: this row has {count} values, not 9")]);
    }
}

#[test]
fn whole_numbers_that_pandas_or_numpy_wrote_as_floats_are_digits() {
    let floats = |text: String, point: &str| -> String {
        text.chars().map(|c| format!("{c}{}", if c.is_ascii_digit() { point } else { "" })).collect()
    };
    for text in [
        floats(block(PUZZLE, ",", ""), ".0"),
        floats(block(PUZZLE, ",", "0"), ".0"),
        floats(nested(PUZZLE), ".0"),
        floats(nested(PUZZLE).replace("],", "]\n ").replace(',', " "), "."),
    ] {
        assert_says(&text, &["$P"]);
        assert!(read(&text.replacen("4.", "4.5", 1))[0].contains("found \"4.5"), "{text}");
    }
    assert_says(&block(PUZZLE, " ", "0").replacen('2', "2.", 1), &["1:5: expected a value from 0 to 9, found \"2.\""]);
    assert_says(&format!("1.,,,,,,,,\n{}", block(PUZZLE, ",", "")), &["$P"]);
}

#[test]
fn a_padded_type_above_a_damaged_sheet_is_not_its_first_row() {
    let sheet = rows(SOLUTION, ",", "");
    assert_says(&format!("2,,,,,,,,\n{}", lines(&sheet[1..])), &["1: the grid that starts here stops after 8"]);
    assert_says(&format!("2,,,,,,,,\n{}", lines(&sheet).replacen(",9,", ",,", 1)), &["10: a row too many"]);
}

#[test]
fn a_spreadsheets_error_or_word_in_any_cell_of_a_sheet_is_refused_and_named() {
    for (before, after, found) in [(",,2,4,,5,8,,\n", ",,2,4,,5,8,,#N/A\n", "#N/A"), (",,2,4,", "NaN,,2,4,", "NaN")] {
        let read = read(&block(PUZZLE, ",", "").replacen(before, after, 1));
        assert!(read.len() == 1 && read[0].ends_with(&format!("found \"{found}\"")), "{read:?}");
    }
}

#[test]
fn keeping_going_counts_a_damaged_grid_once_and_lets_it_borrow_nothing() {
    let banded = |line: &str| rows(line, " ", ".").chunks(3).map(|band| band.join("\n") + "\n\n").collect::<String>();
    let column = |line: &str| format!("1\n{}", block(line, "\n", "0"));
    let spoiled = &PUZZLE.replacen('2', "y", 1);
    assert_says(&(banded(spoiled) + &banded(SOLUTION)), &["1:5: expected a value", "$S"]);
    assert_says(&(column(spoiled) + &column(SOLUTION)), &["4:1: expected a value", "$S"]);
    assert_says(&(block(spoiled, " ", ".") + &block(SOLUTION, " ", "")), &["1:5: expected a value", "$S"]);
    let short = lines(&rows(PUZZLE, " ", ".")[..8]);
    assert_says(
        &format!("{short}\n{}", block(SOLUTION, " ", "")),
        &["1: the grid that starts here stops after 8", "$S"],
    );
}

#[test]
fn a_table_or_json_may_stand_in_a_markdown_fence_and_among_comments() {
    for text in ["puzzle,id\n# \"a\" [\n$P,1", "{\"puzzle\": \"$P\"}\n// \"a {", "puzzle\n# two\n#$S\n$P"] {
        assert_says(&format!("```\n{text}\n```\n"), &["$P"]);
    }
}

#[test]
fn a_stray_quote_in_a_table_does_not_swallow_rows_in_silence() {
    for end in ["", "\"b"] {
        assert_says(
            &format!("puzzle,note\n$P,\"a\n$P,{end}\n"),
            &["2: a quote in this row is never closed", if end.is_empty() { "$P" } else { "3: a quote" }],
        );
    }
}

#[test]
fn a_row_that_runs_over_two_lines_stays_one_row_even_with_two_quotes_on_each() {
    assert_says(&format!("size,puzzle,note\n{}", "9\",$P,\"a\nb\"\n".repeat(99)), &["$P"; 99]);
}

#[test]
fn a_header_keeps_its_quoted_line_break_its_byte_order_mark_and_its_separator_line() {
    for start in ["\"a\nb\";", "\u{feff}a;", "\u{feff}sep=;\na;"] {
        let ran = run("sudoku-solve", format!("{start}puzzle\n1;{PUZZLE}\n"));
        assert_eq!(ran.ok(), format!("{start}puzzle;solution\n1;{PUZZLE};{SOLUTION}\n"));
    }
    assert_eq!(said("sudoku-show --to csv", "sep=|\nid|puzzle\n1,5|$P\n"), ["sep=,", "id,puzzle", "\"1,5\",$P"]);
}

#[test]
fn a_table_in_windows_1251_goes_to_another_delimiter_as_the_bytes_that_it_was() {
    let table = [b"\xc8\xec\xff;puzzle\n\xc0\xed\xff;", PUZZLE.as_bytes()].concat();
    let ran = run("sudoku-show --to csv | LC_ALL=C cut -d, -f1 | od -An -tx1 | tr -d ' '", table);
    assert_eq!(ran.ok(), "c8ecff0ac0edff0a\n");
}

#[test]
fn json_that_is_not_utf8_is_told_to_be_saved_so() {
    let object = [format!("{{\"puzzle\":\"{PUZZLE}\",\"x\":\"").as_bytes(), b"\xe9\"}"].concat();
    assert!(run("sudoku-show", object).refusal().ends_with("save the file as UTF-8"));
}

#[test]
fn a_question_that_is_only_a_number_is_no_puzzle() {
    assert_eq!(said("sudoku-valid", "question,answer\n1,$S\n2,$S\nQ3,$S\n"), ["Yes"; 3]);
    assert_says("question,quiz\n1,$P\n2,$P\n", &["$P", "$P"]);
    assert_says("{\"question\": 1, \"grid\": \"$P\"}\n{\"question\": 2, \"grid\": \"$P\"}", &["$P", "$P"]);
}

#[test]
fn a_field_with_blanks_is_the_puzzle_whatever_its_name_and_stays_so_when_it_is_damaged() {
    assert_says("givens,solution\n$P,$S\n#REF!,$S\n", &["$P", "3: in \"givens\": no grid starts here"]);
    assert_says("canonical,id,solution\n$P,12345678901234567890123,$S\n", &["$S"]);
    assert_says(&format!("a,b,solution\n$P,{AMBIGUOUS},$S\n"), &["2: \"a\" and \"b\" could each be the puzzle"]);
}

#[test]
fn json_is_searched_downwards_and_many_puzzles_pair_with_as_many_solutions() {
    let wrong: String = SOLUTION.chars().rev().collect();
    let columns = format!(
        "{{\"quizzes\": {{\"0\": \"$P\", \"1\": \"$P\"}}, \"solutions\": {{\"0\": \"$S\", \"1\": \"{wrong}\"}}}}"
    );
    assert_eq!(said("sudoku-valid", &columns), ["Yes", "No"]);
    assert!(said("sudoku-valid", "{\"puzzles\": [\"$P\", \"$P\"], \"solutions\": [\"$S\"]}")[0].ends_with("pair up"));
    assert_says(
        &format!("{{\"a\": \"$P\",\n\"b\": \"{}\",\n\"c\": [\"$S\"]}}", &PUZZLE[1..]),
        &["$P", "2: 80 cells", "$S"],
    );
}

#[test]
fn damaged_json_is_quoted_and_keeping_going_resumes_after_it() {
    assert_says("[{\n\"rating\": NaN},\n{\"puzzle\": \"$P\"}]", &["2: bad JSON: expected value at \"NaN},\"", "$P"]);
    let cut = "bad JSON: the object is cut short";
    assert_says(
        "{\"puzzle\": \"12\n{\"puzzle\"\n{\"puzzle\": \"$P\"}",
        &[&format!("1: {cut}"), &format!("2: {cut}"), "$P"],
    );
    assert_says("[{\"puzzle\": \"$P\"},\n", &["$P", "1: bad JSON: the array that opens here is never closed"]);
}

#[test]
fn damaged_json_is_given_the_same_cause_under_either_line_ending() {
    for end in ["\n", "\r\n"] {
        let text = format!("{{\"puzzle\": \"$P\",}}{end}{{\"puzzle\": \"12{end}{{\"puzzle\": \"$P\"}}");
        assert_says(&text, &["1: bad JSON: trailing comma at \"}\"", "2: bad JSON: the object is cut short", "$P"]);
    }
}

#[test]
fn a_row_with_more_fields_than_a_spreadsheet_has_columns_is_refused() {
    for first in ["$P", "\"$P\""] {
        assert!(read(&format!("puzzle\n{first}{}", ",".repeat(20_000)))[0].contains("the limit of 16,384"));
    }
}

#[test]
fn damage_far_into_a_table_or_json_lines_ends_the_file_on_any_number_of_threads() {
    for (header, row) in [("puzzle\n", "$P\n"), ("a,puzzle\n", "\"b\"\",\",\"$P\"\n"), ("", "{\"puzzle\":\"$P\"}\n")] {
        let text = format!("{header}{}{}{}", row.repeat(3000), row.replace("$P", "12"), row.repeat(3000));
        let read = said("sudoku-show -j 3 --to line", &text);
        assert!(read.len() == 3001 && read[3000].starts_with(&format!("{}: ", 3001 + header.lines().count())));
    }
    assert_says("puzzle,solution\n$P,$S\nsolution,puzzle\n$S,$P\n", &["$P", "$P"]);
}

#[test]
fn a_tool_refuses_to_read_its_own_output_and_still_reads_the_other_files() {
    let folder = Folder::with([("a.txt", lines([PUZZLE])), ("out.txt", String::new())]);
    let ran = folder.run("sudoku-solve *.txt >out.txt; echo $?; cat out.txt; sudoku-solve <a.txt >>a.txt");
    assert_eq!(ran.out_and_status(), (&lines(["2", SOLUTION])[..], 2));
    assert_eq!(
        ran.err,
        lines(["out.txt", "<stdin>"].map(|file| format!("sudoku-solve: {file}: input file is also the output")))
    );
}

#[test]
fn what_is_not_text_is_refused_by_name() {
    for (start, name) in [
        (&b"\xff\xd8\xff\xe0\0\x10JFIF"[..], "JPG image"),
        (b"GIF89a\x10\0", "GIF image"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x1f\x8b\x08\0", ".gz file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "Word or Excel"),
        (b"PAR1\x15\x04", "Parquet"),
        (b"1\0\n\0", "save it as text in UTF-8"),
    ] {
        assert!(run("sudoku-show", start).refusal().contains(name), "{name}");
    }
}

#[test]
fn a_read_error_has_a_kind_and_the_systems_error_as_its_source() {
    let kind = |text: &str| text.parse::<Grid>().unwrap_err().kind();
    let texts = ["", "\0", &PUZZLE[1..], &format!("{PUZZLE}\n{PUZZLE}"), &"[".repeat(99), "1..4.41.2..3.32."];
    use ReadErrorKind::*;
    assert_eq!(texts.map(kind), [NoGrid, NotText, Damaged, Damaged, Limit, Rules]);

    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::ErrorKind::TimedOut.into())
        }
    }
    let error = read_grids(Broken).next().unwrap().unwrap_err();
    let source = error.source().and_then(|source| source.downcast_ref::<std::io::Error>());
    assert_eq!((error.kind(), source.map(std::io::Error::kind)), (Io, Some(std::io::ErrorKind::TimedOut)));
}

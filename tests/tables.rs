//! What every tool does when it writes a table.

mod common;
use common::*;

#[test]
fn a_damaged_row_keeps_its_place_in_every_tool_that_writes_fields() {
    let table = format!("id,puzzle\n1,{PUZZLE}\n2,{}\n3,{PUZZLE}\n", &PUZZLE[1..]);
    for tool in ["cands", "show", "valid", "solve", "rate", "canon"] {
        let ran = run(&format!("sudoku-{tool} -k --to csv"), &table);
        let ids: Vec<&str> = ran.out.lines().map(|row| row.split(',').next().unwrap()).collect();
        assert_eq!((ids, ran.status), (vec!["id", "1", "2", "3"], 2), "{tool}");
        let objects = run(&format!("sudoku-{tool} -k --to jsonl"), &table).out;
        assert!(objects.lines().nth(1).unwrap().starts_with(r#"{"id":"2","#), "{tool}: {objects}");
    }
}

#[test]
fn json_text_that_a_spreadsheet_would_run_stays_text_and_numbers_stay_numbers() {
    let object = format!(r#"{{"puzzle":"{PUZZLE}","=key":"=1+1","b":"@SUM(A1)","c":-5,"d":"-2.5","e":"-1+2"}}"#);
    let table = format!("puzzle,'=key,b,c,d,e\n{PUZZLE},'=1+1,'@SUM(A1),-5,-2.5,'-1+2\n");
    assert_eq!(run("sudoku-show --to csv", object).ok(), table);
}

#[test]
fn a_grid_with_dashes_for_blanks_goes_from_json_to_a_table_unchanged() {
    let dashed = PUZZLE.replace('.', "-");
    assert_eq!(run("sudoku-show --to csv", format!(r#"{{"puzzle":"{dashed}"}}"#)).ok(), format!("puzzle\n{dashed}\n"));
}

#[test]
fn the_keys_of_a_wide_object_find_their_columns_in_any_order() {
    let members: Vec<String> = (0..16_000).map(|key| format!(r#""k{key}":{key}"#)).collect();
    let object = |members: Vec<&str>| format!(r#"{{"puzzle":"{PUZZLE}",{}}}"#, members.join(","));
    let forwards = object(members.iter().map(String::as_str).collect());
    let backwards = object(members.iter().map(String::as_str).rev().collect());
    let table = run("sudoku-show --to csv", lines([forwards, backwards])).ok();
    let rows: Vec<&str> = table.lines().collect();
    assert!(rows.len() == 3 && rows[1] == rows[2] && rows[1].ends_with(",15998,15999"));
}

//! Rules from clues, their two spellings, and what is refused.

use super::clues::{Arrow, Cage, Clones, Jigsaw, Palindrome, Parity, RegionSum, Renban, Thermo, Whisper, Windoku};
use super::*;
use crate::samples::{cell, rules};

/// A sheet with a clue of every kind.
const SHEET: &str = "\
boxes 2x2
diagonal rising
windoku
disjoint-groups
extra-region r1c1 r2c3
anti-knight
anti-king
non-consecutive
clone r1c1 r1c2 = r4c3 r4c4
cage 3 r1c1 r1c2
cage r1c2 r1c3
arrow r1c1 r1c2 = r2c2 r3c3
region-sum r1c1 r1c2 r1c3
palindrome r1c2 r2c3
thermo r4c4 r3c3
renban r1c1 r2c1
whisper r1c1 r1c2
whisper 3 r2c1 r2c2
even r1c2
odd r1c1
little-killer 5 down-left r1c2
xv V r1c1 r1c2
negative-xv
white-dot r1c1 r2c1
white-dot 2 r1c2 r2c2
black-dot r1c3 r2c3
negative-ratio";

fn from_sheet(side: usize, sheet: &str) -> Result<Rules, BadRules> {
    let lines = sheet.lines().map(|line| Clue::from_sheet(line, side).expect("a kind of clue"));
    Rules::new(side, lines.collect::<Result<Vec<_>, _>>()?.concat())
}

#[test]
fn every_kind_of_clue_reads_back_from_its_sheet_and_its_word_in_any_order_and_letter_case() {
    let rules = from_sheet(4, SHEET).unwrap();
    assert!(rules.sheet_lines().iter().eq(SHEET.lines().skip(1)));
    assert_eq!(rules.to_string().to_uppercase().parse(), Ok(rules.clone()));
    let twice_backwards: Vec<&str> = SHEET.lines().rev().chain(SHEET.lines()).collect();
    assert_eq!(from_sheet(4, &twice_backwards.join("\n").to_uppercase().replace(" R", ", R")), Ok(rules));
}

#[test]
fn the_word_joins_clues_of_one_name_with_slashes() {
    let sheet = "thermo r1c1 r1c2\narrow r2c2 = r3c3\nthermo r4c1 r4c2\nodd r1c1 r1c3\ndiagonal falling";
    let word = "sudoku:4x4+diagonal:falling+arrow:11=22+thermo:00.01/30.31+odd:00/02";
    assert_eq!(from_sheet(4, sheet).unwrap().to_string(), word);
}

#[test]
fn a_jigsaw_is_a_line_for_each_region_on_the_sheet() {
    let jigsaw = rules("4x4+jigsaw:1112132233243444");
    assert_eq!(jigsaw.sheet_lines()[1], "region r1c4 r2c3 r2c4 r3c3");
    assert_eq!(from_sheet(4, &jigsaw.sheet_lines().join("\n")), Ok(jigsaw.clone()));
    assert_eq!(Rules::new(4, vec![Jigsaw::Map(b"zzzazqaaqqa!q!!!".into()).into()]), Ok(jigsaw));
}

#[test]
fn a_cages_sum_may_stand_last_and_two_single_diagonals_are_both() {
    assert_eq!(from_sheet(4, "Cage: r1c1, r1c2 = 3"), Ok(rules("4x4+killer:3=00.01")));
    assert_eq!(from_sheet(4, "diagonal falling\ndiagonal rising"), Ok(rules("4x4+diagonal")));
}

#[test]
fn a_line_whose_first_word_names_no_clue_is_left_to_the_caller() {
    for line in ["", "x x 3 x", "Puzzle 3", "r1c1 r1c2", "cages r0c0", "----"] {
        assert_eq!(Clue::from_sheet(line, 9), None, "{line}");
    }
}

#[test]
fn a_sheet_that_makes_no_sense_is_refused_with_the_reason() {
    let refusals = [
        (17, "anti-king", "17x17 is outside the sizes"),
        (7, "anti-king", "so it must be a jigsaw"),
        (6, "boxes 1x6", "boxes of 1x6 do not fit 6x6"),
        (6, "boxes 2x3\nboxes 3x2", "boxes or regions twice"),
        (6, "windoku", "windoku is for 4x4, 9x9 and 16x16"),
        (4, "jigsaw 111122223333444", "a region for 15 cells, but 4x4 has 16"),
        (4, "jigsaw 1111122233334444", "the region at r1c1 has 5 cells, not 4"),
        (4, "region r1c1 r1c2 r1c3 r1c4", "r2c1 is in no region"),
        (4, "region r1c1 r1c2 r1c3 r1c4\nregion r1c4 r2c2 r2c3 r2c4", "regions overlap at r1c4"),
        (4, "cage 1 r1c5", "the cage at r1c5 holds r1c5, which is outside 4x4"),
        (4, "cage 1 r0c1", "\"r0c1\" is no cell of 4x4"),
        (4, "cage 3", "expected a line such as \"cage 7 r1c1 r1c2\", found \"cage 3\""),
        (4, "cage 3 4 r1c1", "expected a line such as"),
        (4, "cage 3 r1c1 r1c2\ncage 1 r1c2", "cages overlap at r1c2"),
        (4, "cage 8 r1c1 r1c2", "cannot add up to 8 with 2 different digits from 1 to 4"),
        (4, "thermo r1c1", "has one cell, not from 2 to 4"),
        (4, "thermo r1c1 r1c2 r1c1", "the thermometer from r1c1 lists a cell twice"),
        (4, "arrow r1c1 r1c2", "such as \"arrow r2c1 = r1c1 r1c2\""),
        (4, "arrow r1c1 = r1c2 r1c1", "runs through its own bulb"),
        (12, "arrow r1c1 r1c2 = r2c2", "has a pill"),
        (4, "white-dot r1c1 r2c2", "needs two cells that share an edge"),
        (4, "black-dot 5 r1c1 r1c2", "has a number that no two digits fit"),
        (4, "whisper 4 r1c1 r1c2", "needs a gap from 1 to 3"),
        (4, "clone r1c1 = r2c3 r2c4", "needs as many cells in its copy"),
        (4, "little-killer 4 down-right r2c2", "must start where its diagonal enters the board"),
        (4, "little-killer 9 down-left r1c2", "cannot add up to 9 with 2 cells"),
    ];
    for (side, sheet, reason) in refusals {
        let message = from_sheet(side, sheet).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_word_that_makes_no_sense_is_refused_with_the_reason() {
    let refusals = [
        ("sudoku:4x6", "the size of a square grid"),
        ("sudoku:4x4+sandwich:7", "no kind of clue is called \"sandwich\""),
        ("sudoku:4x4+killer:3=00.0", "such as +killer:7=00.01 in the rules, found \"3=00.0\""),
        ("sudoku:4x4+windoku:00", "such as +windoku in the rules"),
        ("sudoku:4x4+killer", "such as +killer:"),
    ];
    for (word, reason) in refusals {
        let message = word.parse::<Rules>().unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_clue_with_no_cells_or_rules_with_too_many_clues_are_refused() {
    let none = Vec::new;
    let empty: [Clue; 8] = [
        Cage { cells: none(), sum: Some(0) }.into(),
        Thermo { cells: none() }.into(),
        Arrow { bulb: none(), shaft: none() }.into(),
        Whisper { cells: none(), gap: None }.into(),
        Renban { cells: none() }.into(),
        Clones { cells: none(), copies: none() }.into(),
        RegionSum { cells: none() }.into(),
        Palindrome { cells: none() }.into(),
    ];
    for clue in empty {
        assert!(Rules::new(4, vec![clue]).is_err());
    }
    assert!(
        Rules::new(4, vec![Parity { is_odd: true, cell: cell(0, 0) }.into(); 2001])
            .unwrap_err()
            .to_string()
            .contains("more than 2000")
    );
}

#[test]
fn cages_that_cover_the_board_with_the_wrong_total_name_the_house_that_shows_the_typo() {
    let fault = |cages: &str| format!("sudoku:4x4+killer:{cages}").parse::<Rules>().unwrap_err().to_string();
    assert_eq!(
        fault("3=00.01/7=02.03/7=10.11/4=12.13/10=20.21.22.23/10=30.31.32.33"),
        "the cages cover the board, but their sums add up to 41, not 40; those within box 2 add up to 11, not 10"
    );
    assert!(fault("6=00.01.12/7=02.03.10/7=11.22.33/8=13.20.21/9=23.30.31/2=32").ends_with("add up to 39, not 40"));
}

#[test]
fn a_variant_is_known_by_its_name_and_found_in_the_rules() {
    assert!(Variant::ALL.iter().all(|variant| variant.to_string().to_uppercase().parse() == Ok(*variant)));
    assert!("sandwich".parse::<Variant>().unwrap_err().to_string().contains("killer"));
    assert_eq!((Variant::Windoku.clues(), Variant::Thermo.clues()), (Some(vec![Windoku.into()]), None));
    let all = from_sheet(4, SHEET).unwrap();
    assert!(Variant::ALL.iter().filter(|variant| !all.has(**variant)).eq(&[Variant::Jigsaw, Variant::Diagonal]));
}

#[test]
fn the_rules_have_one_sentence_for_each_kind_of_clue() {
    let expected = [
        "Each row, column and box holds the digits 1 to 6 once each.",
        "The digits on a thermometer rise from its bulb.",
    ];
    assert_eq!(rules("6x6+boxes:3x2+thermo:00.01/10.11").sentences(), expected);
}

#[test]
fn houses_past_the_limits_still_keep_their_digits_apart() {
    let rules = rules("16x16+diagonal+windoku+disjoint-groups");
    assert!(rules.houses().len() <= 63 && rules.sees(cell(3, 3), cell(15, 11)));
}

#[test]
fn a_title_is_not_taken_for_the_word() {
    let words = ["sudoku:9x9", "SUDOKU:6X6+bad", "sudoku:killer", "Sudoku:easy", "sudoku:9", "9x9"];
    assert_eq!(words.map(|word| Rules::is_word(word.as_bytes())), [true, true, true, false, false, false]);
}

//! `sudoku-show --to pdf` and `--to svg`

mod common;
use common::*;

fn pdf(options: &str, input: &str) -> Vec<u8> {
    let folder = Folder::with([("in", input)]);
    folder.run(&format!("sudoku-show --to pdf {options} in > out.pdf")).ok();
    std::fs::read(folder.path("out.pdf")).unwrap()
}

fn count(pdf: &[u8], text: &str) -> usize {
    String::from_utf8_lossy(pdf).matches(text).count()
}

/// The texts of an SVG that are not a cell's digit.
fn labels(options: &str, input: &str) -> Vec<String> {
    let svg = run(&format!("sudoku-show --to svg {options}"), input).ok();
    let texts = svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1));
    texts.filter(|text| text.len() > 1).map(String::from).collect()
}

#[test]
fn a_pdf_has_as_many_pages_as_its_puzzles_and_its_key_need() {
    let thirteen = lines([PUZZLE; 13]);
    for (options, pages) in [("", 4), ("--per-page 1", 13), ("--per-page 2", 7), ("--per-page 6", 3), ("--answers", 6)]
    {
        let pdf = pdf(options, &thirteen);
        assert_eq!((pdf.starts_with(b"%PDF-"), count(&pdf, "/Type /Page\n")), (true, pages), "{options}");
    }
}

#[test]
fn the_paper_is_a4_unless_letter_is_asked_for() {
    assert_eq!(count(&pdf("", PUZZLE), "/MediaBox [0 0 595.28 841.89]"), 1);
    assert_eq!(count(&pdf("--paper letter", PUZZLE), "/MediaBox [0 0 612 792]"), 1);
}

#[test]
fn the_same_input_gives_the_same_pdf() {
    let puzzles = run("sudoku-emit -n 200 --seed 1", "").ok();
    assert!(pdf("--answers --title Été -j 1", &puzzles) == pdf("--answers --title Été -j 3", &puzzles));
}

#[test]
fn a_character_that_the_font_lacks_gets_a_warning() {
    let ran = run("sudoku-show --to pdf --title 'Łódź 数'", PUZZLE);
    assert_eq!(ran.err, "sudoku-show: warning: the font lacks \"数\" (U+6570), so the PDF has a box for each\n");
    assert!(ran.status == 0 && ran.out.starts_with("%PDF-"));
}

#[test]
fn with_answers_a_puzzle_without_exactly_one_solution_is_an_error_that_gives_its_number() {
    let message = run("sudoku-show --to pdf --answers", lines(["# mine", PUZZLE, AMBIGUOUS])).refusal();
    assert_eq!(message, "sudoku-show: <stdin>:3: puzzle 2 has several solutions");
    assert!(run("sudoku-show --to pdf --answers", CLASHING).refusal().contains("puzzle 1 has no solution"));
}

#[test]
fn input_without_a_grid_gives_no_document() {
    assert!(run("sudoku-show --to pdf", "").refusal().contains("no puzzle"));
}

#[test]
fn an_svg_holds_each_clue_once() {
    let svg = run("sudoku-show --to svg", PUZZLE).ok();
    let clues: String = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.chars().last()).collect();
    assert_eq!(clues, PUZZLE.replace('.', ""));
}

#[test]
fn puzzles_are_numbered_and_captioned_by_their_grade_a_chosen_column_or_their_title() {
    let table = format!("puzzle,Grade,by\n{PUZZLE},easy,Zoë\n{PUZZLE},hard,Ann\n");
    assert_eq!(labels("", &table), ["No. 1", "easy", "No. 2", "hard"]);
    assert_eq!(labels("--caption by --title May", &table), ["May", "No. 1", "Zoë", "No. 2", "Ann"]);
    assert_eq!(labels("", &format!("Week 3\n{}", assignment(1, PUZZLE))), ["Week 3"]);
    assert_eq!(labels("", &run("sudoku-rate", PUZZLE).ok()), ["easy"]);
    assert!(run("sudoku-show --to svg --caption setter", table).refusal().contains("no column named \"setter\""));
}

#[test]
fn markup_in_a_title_or_caption_stays_text() {
    let object = format!(r#"{{"puzzle": "{PUZZLE}", "grade": "<b>\n&"}}"#);
    assert_eq!(labels("--title '</svg>'", &object), ["&lt;/svg&gt;", "&lt;b&gt; &amp;"]);
}

#[test]
fn options_for_pages_are_refused_where_there_are_no_pages() {
    for options in ["--title May", "--to line --answers", "--to svg --per-page 2", "--to pdf --per-page 3"] {
        assert!(run(&format!("sudoku-show {options}"), PUZZLE).refusal().contains("--"), "{options}");
    }
}

//! Seeded property tests of the three laws, at every size and in every layout.

use super::check_reader;
use crate::generate::{Request, generate};
use crate::grid::{DigitSet, Marks, Puzzle, Rules, Variant};
use crate::load::check;
use crate::read::{Reader, Settings};
use crate::record::{Layout, Record};
use crate::write::{Answer, Form, Writer};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng as Dice;
use std::sync::LazyLock;

const SIDES: [usize; 9] = [4, 6, 8, 9, 10, 12, 14, 15, 16];
const FORMS: [Form; 7] =
    [Form::Assignment, Form::Line, Form::Csv, Form::Jsonl, Form::Spaced, Form::Boxed, Form::Pencil];

/// Tries a property on many seeded cases, and shows the shortest that fail. A longer run sets `CASES`.
fn holds(property: impl Fn(&mut Dice) -> Result<(), String>) {
    let seeds = 0..std::env::var("CASES").map_or(1000, |count| count.parse().unwrap());
    let mut failures: Vec<String> = seeds.filter_map(|seed| property(&mut Dice::seed_from_u64(seed)).err()).collect();
    failures.sort_by_key(String::len);
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures[..failures.len().min(6)].join("\n=====\n"));
}

/// A right grid of this side, with none, some, most or all of its cells blank.
fn plain(side: usize, dice: &mut Dice) -> Puzzle {
    let rules = Rules::plain(side).unwrap();
    let (rows, columns) = rules.boxes().unwrap();
    let value = |at: usize| ((at / side % rows * columns + at / side / rows + at) % side + 1) as u8;
    let mut grid = Puzzle::from_values(rules, &(0..side * side).map(value).collect::<Vec<_>>());
    grid = grid.disguised(dice.random()).unwrap();
    let share = *[0.0, 0.0, 0.1, 0.3, 0.6, 0.7, 0.95, 1.0].choose(dice).unwrap();
    rules.cells().filter(|_| dice.random_bool(share)).for_each(|cell| grid.set(cell, None));
    grid
}

fn variant(dice: &mut Dice) -> Puzzle {
    static MADE: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let sized = |side| Request::default().size(side);
        let each =
            Variant::ALL.iter().map(|&variant| sized(if variant == Variant::Windoku { 4 } else { 6 }).variant(variant));
        let others = [sized(5).variant(Variant::Jigsaw), sized(6).boxes(3, 2), sized(12).variant(Variant::Jigsaw)];
        let made = each.chain(others).map(|request| generate(&request, 1, 0..1).unwrap().next().unwrap().unwrap());
        made.flat_map(|puzzle| [puzzle.solutions(1).remove(0), puzzle]).collect()
    });
    MADE.choose(dice).unwrap().clone()
}

/// A record whose clues are marks: each cell has two digits or more, and lacks some.
fn sukaku(dice: &mut Dice) -> Record {
    let rules = Rules::plain(*[4, 6, 9].choose(dice).unwrap()).unwrap();
    let mut record = Record::new(Puzzle::empty(rules), Layout::Block, 0);
    let marks =
        Marks::new(record.puzzle.clone(), |_| rules.digits().iter().sample(dice, 3).into_iter().collect::<DigitSet>());
    (record.details_mut().marks, record.details_mut().marks_are_clues) = (Some(Box::new(marks)), true);
    record
}

fn written(records: &[Record], form: Form) -> String {
    let mut writer = Writer::new(Some(form), &[], false);
    for record in records {
        writer.admit(record).unwrap();
        writer.write(Answer::Record(record));
    }
    String::from_utf8(writer.bytes).unwrap()
}

/// Each record's puzzle, and its marks if they are clues; or the first error.
fn read(text: &str) -> Result<Vec<(Puzzle, Option<Marks>)>, String> {
    let items = Reader::new(text.as_bytes(), Settings { check: Some(check), ..Settings::default() }).items();
    items.map(|item| item.map(|record| essence(&record)).map_err(|damage| damage.error.to_string())).collect()
}

fn essence(record: &Record) -> (Puzzle, Option<Marks>) {
    (record.puzzle.clone(), record.clue_marks().cloned())
}

fn reads_as(text: &str, expected: &[Record]) -> Result<(), String> {
    match read(text) {
        Ok(found) if found.iter().cloned().eq(expected.iter().map(essence)) => Ok(()),
        found => Err(format!("{:?} from\n{text}", found.map(|found| found.len()))),
    }
}

fn bare(grid: Puzzle) -> Record {
    Record::new(grid, Layout::Block, 0)
}

#[test]
fn any_records_in_any_forms_that_we_write_read_back_the_same_when_they_are_joined() {
    let any = |dice: &mut Dice| match dice.random_range(0..10) {
        0 => sukaku(dice),
        1..=3 => bare(variant(dice)),
        _ => bare(plain(*[4, 4, 9, 9].iter().chain(&SIDES).choose(dice).unwrap(), dice)),
    };
    holds(|dice| {
        let files: Vec<Vec<Record>> =
            (0..3).map(|_| (0..dice.random_range(1..3)).map(|_| any(dice)).collect()).collect();
        let text: String = files.iter().map(|records| written(records, *FORMS.choose(dice).unwrap())).collect();
        reads_as(&text, &files.concat())
    });
}

/// A layout as people and other programs write it: what stands before a grid, between its cells, around each row and
/// after the grid, and what a blank is. With nothing between them, cells are single symbols.
const LAYOUTS: [[&str; 6]; 14] = [
    ["", " ", "", "\n", "", "0"],
    ["", " ", "", "\n", "\n", "."],
    ["", "", "", "\n", "", "."],
    ["", "", "", "\n", "\n", "0"],
    ["Grid 01\n", "", "", "\r\n", "", "0"],
    ["1\n", "\t", "", "\n", "", "0"],
    ["", ",", "", "\n", "\n", "0"],
    ["", " | ", "| ", " |\n", "\n", "."],
    ["", " ", "", "\n", "\n", "-"],
    ["board = [\n", ", ", "  [", "],\n", "]\n", "0"],
    ["", "", "", "", "\n", "."],
    ["id-7 ", "", "", "", " hard\n", "."],
    ["{\"puzzle\": \"", "", "", "", "\"}\n", "0"],
    ["{\"puzzle\": [", ",", "[", "],", "]}\n", "null"],
];

/// A grid's rows, each as the texts of its cells.
fn cells(grid: &Puzzle, [_, between, .., blank]: [&str; 6]) -> Vec<Vec<String>> {
    let text = |cell| match grid.get(cell) {
        None => blank.to_owned(),
        Some(digit) if between.is_empty() => char::from(digit.symbol()).to_string(),
        Some(digit) => digit.to_string(),
    };
    let all: Vec<String> = grid.rules().cells().map(text).collect();
    all.chunks(grid.rules().side()).map(<[String]>::to_vec).collect()
}

fn laid_out(rows: &[Vec<String>], [before, between, left, right, after, _]: [&str; 6]) -> String {
    let rows: String = rows.iter().map(|row| format!("{left}{}{right}", row.join(between))).collect();
    format!("{before}{rows}{after}").replace(",]}", "]}")
}

/// Changes, drops or doubles one symbol or one row, or cuts a row off.
fn damage(rows: &mut Vec<Vec<String>>, dice: &mut Dice) {
    let (row, column) = (dice.random_range(0..rows.len()), dice.random_range(0..rows.len()));
    let (cell, whole_row) = (rows[row][column].clone(), rows[row].clone());
    match dice.random_range(0..6) {
        0 => rows[row][column] = "Ol@z7G#é/:".chars().choose(dice).unwrap().into(),
        1 => _ = rows[row].remove(column),
        2 => rows[row].insert(column, cell),
        3 => _ = rows.remove(row),
        4 => rows.insert(row, whole_row),
        _ => rows[row].truncate(column.max(1)),
    }
}

/// Three grids of one size with at least a fifth of their digits, as puzzles and solutions have.
fn three(dice: &mut Dice) -> Vec<Record> {
    let side = *SIDES.choose(dice).unwrap();
    let has_many = |grid: &Puzzle| 5 * grid.givens().count() >= side * side;
    std::iter::repeat_with(|| plain(side, dice)).filter(has_many).take(3).map(bare).collect()
}

fn is_refused_or_spares_the_others(text: &str, records: &[Record], damaged: usize) -> Result<(), String> {
    let Ok(found) = read(text) else { return Ok(()) };
    let is_kept = |place: usize| place == damaged || found[place].0 == records[place].puzzle;
    let is_fine = found.len() == records.len() && (0..records.len()).all(is_kept);
    is_fine.then_some(()).ok_or_else(|| format!("{} records, with number {damaged} damaged, from\n{text}", found.len()))
}

#[test]
fn sound_grids_are_read_in_every_layout_and_damage_to_one_is_refused_or_spares_the_others() {
    holds(|dice| {
        let (records, layout) = (three(dice), *LAYOUTS.choose(dice).unwrap());
        let mut all: Vec<_> = records.iter().map(|record| cells(&record.puzzle, layout)).collect();
        let text = |all: &[Vec<Vec<String>>]| all.iter().map(|rows| laid_out(rows, layout)).collect::<String>();
        // Where the first two rows of a 16x16 have no digit above 4, they are 4x4 grids, and its others are refused.
        let starts_small = |grid: &Puzzle| grid.values().len() == 256 && grid.values()[..32].iter().all(|&it| it <= 4);
        if !records.iter().any(|record| starts_small(&record.puzzle)) {
            reads_as(&text(&all), &records)?;
        }
        let place = dice.random_range(0..3);
        damage(&mut all[place], dice);
        is_refused_or_spares_the_others(&text(&all), &records, place)
    });
}

#[test]
fn damage_to_a_symbol_or_a_line_of_our_own_output_is_refused_or_spares_the_other_records() {
    holds(|dice| {
        let records = if dice.random_bool(0.8) { three(dice) } else { (0..3).map(|_| bare(variant(dice))).collect() };
        let (form, place) = (*FORMS.choose(dice).unwrap(), dice.random_range(0..3));
        let text = written(&records, form);
        let header = if form == Form::Csv { text.find('\n').unwrap() } else { 0 };
        let own = written(&records[..place], form).len().max(header)..written(&records[..=place], form).len();
        let is_symbol = |&(at, c): &(usize, char)| own.contains(&at) && (c.is_alphanumeric() || ".·".contains(c));
        let (at, symbol) = text.char_indices().filter(is_symbol).choose(dice).unwrap();
        let (start, end) = (text[..at].rfind('\n').map_or(0, |it| it + 1), at + text[at..].find('\n').unwrap() + 1);
        let (after, has_lines) = (at + symbol.len_utf8(), text[own].trim().contains('\n'));
        let damaged = match dice.random_range(0..7) {
            0 => [&text[..at], &text[after..]].concat(),
            1 => [&text[..after], &text[at..]].concat(),
            2 if has_lines => [&text[..start], &text[end..]].concat(),
            3 if has_lines => [&text[..end], &text[start..]].concat(),
            // Up to three characters alone on a line may be a type, a count or a heading.
            4 if has_lines || after > start + 3 => [&text[..after], &text[end - 1..]].concat(),
            5 if place == 2 => text[..after].to_owned(),
            _ => [&text[..at], ["O", "@", "7", "z"].choose(dice).unwrap(), &text[after..]].concat(),
        };
        is_refused_or_spares_the_others(&damaged, &records, place)
    });
}

#[test]
fn a_shortcut_reads_what_we_write_as_the_grammar_does_whatever_byte_is_changed() {
    for mut dice in (0..2500).map(Dice::seed_from_u64) {
        let side = *[9; 9].iter().chain(&SIDES).choose(&mut dice).unwrap();
        let records = [(); 3].map(|()| bare(plain(side, &mut dice)));
        let [a, b, c] = records.each_ref().map(|record| record.puzzle.to_string());
        let text = match dice.random_range(0..10) {
            0 => format!("id,puzzle,solution\n1,{a},{b}\n2,{b},{c}\r\n3,{c},{a}\n"),
            1 => {
                format!("{{\"puzzle\":\"{a}\",\"tags\":[1],\"solution\": \"{b}\"}}\r\n{{\"quiz\":\"{c}\"}}\n").repeat(2)
            }
            2 => written(&records, Form::Line),
            3 => format!("\"\",\"puzzle\"\n\"1\",\"{a}\"\n\"x,y\",{b}\r\n\"\",\"{c}\"\n\"\"\"\",\"{a}\"\n"),
            4 => format!("\"puzzle\"\n\"{a}\"\n\"{b}\"\n{c}\n\"{a}\"\n"),
            5 => format!("puzzle;by;\n{a};\"A; B\";\n\"{b}\";\"\";\";\"\n{c};\"C\"x;\n{a};D\"E\";\"\n\"\n"),
            6 => {
                let members = [
                    r#""by":"\u00e9 \"x\\""#,
                    r#""meta":{"rules":"diagonal","puzzle":"B"}"#,
                    r#""answer":{"a":"B"}"#,
                    r#""size":9,"grid":[[{}]]"#,
                    r#""solution":"B\n""#,
                    r#""r\u0075les":"diagonal""#,
                ];
                let mut object =
                    |puzzle| format!("{{\"puzzle\":\"{puzzle}\",{}}}\n", members.choose(&mut dice).unwrap());
                [&a, &b, &c].map(&mut object).concat().replace('B', &b)
            }
            _ => written(&records, *FORMS.choose(&mut dice).unwrap()),
        };
        let mut bytes = text.into_bytes();
        bytes.extend(b"\n".repeat(dice.random_range(0..8)));
        check_reader(&bytes);
        let at = dice.random_range(0..bytes.len());
        bytes[at] = *b"\n\r\"\\10Aa: ,[{}#\x1a\xff".choose(&mut dice).unwrap();
        check_reader(&bytes);
    }
}

#[test]
fn neither_the_shortcuts_nor_pauses_in_the_input_change_what_is_read() {
    let formats = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/formats");
    let folders = ["read", "refuse", "verdicts", "rules"].map(|folder| formats.join(folder).read_dir().unwrap());
    let mut paths: Vec<_> = folders.into_iter().flatten().map(|file| file.unwrap().path()).collect();
    paths.sort();
    let files: Vec<Vec<u8>> = paths.iter().map(|path| std::fs::read(path).unwrap()).collect();
    files.iter().for_each(|bytes| check_reader(bytes));
    for mut dice in (0..300).map(Dice::seed_from_u64) {
        let layout = *LAYOUTS.choose(&mut dice).unwrap();
        let mut bytes = files.choose(&mut dice).unwrap().clone();
        (0..3).for_each(|_| bytes.extend(laid_out(&cells(&plain(9, &mut dice), layout), layout).bytes()));
        bytes.extend(files.choose(&mut dice).unwrap());
        let at = dice.random_range(0..bytes.len());
        bytes[at] = *b"\n\r\"1 ,[{".choose(&mut dice).unwrap();
        check_reader(&bytes);
    }
}

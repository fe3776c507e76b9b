//! Properties of the reader as a whole. `tests/formats.rs` and `tests/reading.rs` have the examples.

use super::*;
use crate::samples::{PUZZLE, SOLUTION, seeded};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const LAYOUTS: usize = 14;
/// What stands between two cells of a row in each layout.
const BETWEEN: [&str; LAYOUTS] = [" ", " ", "\n", "", "", " ", "", "", " | ", ", ", ", ", ";", "", ""];

/// A record in one of the layouts, given the text of each cell. There may be too few cells, or too many.
fn laid_out(cells: &[String], side: usize, layout: usize) -> String {
    let rows = |between: &str| cells.chunks(side).map(|row| row.join(between)).collect::<Vec<_>>();
    let (word, banded) =
        (cells.concat(), |rows: Vec<String>| rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>());
    match layout {
        0 => format!("1\n{}\n", rows(" ").join("\n")),
        1 => format!("2 {}\n", cells.join(" ")),
        2 => format!("1\n{}\n", cells.join("\n")),
        3 => format!("{word}\n"),
        4 => format!("a7 {word} 1.2 # note\n"),
        5 => format!("{}\n", rows(" ").join("\n")),
        6 => format!("{}\n\n", rows("").join("\n")),
        7 => format!("Grid 01\n{}\n", rows("").join("\n")),
        8 => format!("| {} |\n\n", banded(rows(" | ")).join(" |\n+---+---+\n| ")),
        9 => format!("[[{}]]\n", rows(", ").join("],\n [")),
        10 => format!("x = [[{}]]\n", rows(", ").join("], [")),
        11 => format!("{}\n", rows(";").join("\n")),
        12 => format!("{{\"puzzle\": \"{word}\"}}\n"),
        _ => format!("7,{word}\n"),
    }
}

/// The texts of the records as one stream.
fn stream(records: &[String], layout: usize) -> String {
    format!("{}{}", if layout == LAYOUTS - 1 { "id,puzzle\n" } else { "" }, records.concat())
}

/// The grids that are read, unless there is a message.
fn quietly_read(text: &str) -> Option<Vec<String>> {
    let items = Reader::new(text.as_bytes(), Settings::default()).into_items();
    items
        .map(|item| {
            item.ok().filter(|record| record.details().warning.is_none()).map(|record| record.puzzle.to_string())
        })
        .collect()
}

/// A sound grid of this side with some cells blanked, as the text of each cell.
fn any_grid(side: usize) -> impl Strategy<Value = Vec<String>> {
    let band = (2..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap();
    let symbols = Just(b"123456789ABCDEFG"[..side].to_vec()).prop_shuffle();
    let blanks = select(&[0.0, 0.3, 0.7])
        .prop_flat_map(move |share| prop::collection::vec(prop::bool::weighted(share), side * side));
    (symbols, blanks).prop_map(move |(symbols, blanks)| {
        let symbol = |row: usize, column: usize| symbols[(row % band * (side / band) + row / band + column) % side];
        (0..side * side)
            .map(|at| if blanks[at] { '.' } else { symbol(at / side, at % side).into() }.to_string())
            .collect()
    })
}

/// Pieces of every layout, for texts that are nearly right.
fn any_jumble() -> impl Strategy<Value = String> {
    let small =
        "1|2|3| |,|\"|[|]|{|}|#|é|\u{feff}|---|\n|\n|\n|\r\n|\r|puzzle|\"puzzle\":|,,,,,,,,|Title|sudoku:4x4+diagonal";
    let mut pieces: Vec<String> =
        small.split('|').chain([PUZZLE, "1..4.41.2..3.32.", "|-|-|"]).map(String::from).collect();
    for (grid, blank) in [(PUZZLE, "0"), (PUZZLE, " "), (SOLUTION, "")] {
        let cells: Vec<String> = grid.chars().map(|c| c.to_string().replace('.', blank)).collect();
        pieces.extend((0..LAYOUTS).map(|layout| laid_out(&cells, 9, layout)));
    }
    prop::collection::vec(select(pieces), 0..8).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_layout_is_read_at_every_size_with_any_line_end(
        grids in select(&[4, 6, 8, 9, 10, 12, 14, 15, 16]).prop_flat_map(|side| prop::collection::vec(any_grid(side), 1..4)),
        layout in 0..LAYOUTS,
        end in select(&["\n", "\r\n", "\r"]),
    ) {
        let side = grids[0].len().isqrt();
        // One value a line shows no size, and bands of three rows suit only 9x9.
        prop_assume!(side == 9 || !matches!(layout, 2 | 8));
        let records: Vec<String> = grids.iter().map(|cells| laid_out(cells, side, layout)).collect();
        let text = stream(&records, layout).replace('\n', end);
        prop_assert_eq!(quietly_read(&text), Some(grids.iter().map(|cells| cells.concat()).collect()), "{}", text);
    }

    #[test]
    fn with_one_of_k_records_garbled_as_a_whole_there_are_k_answers_or_a_message(
        grids in prop::collection::vec(any_grid(9), 1..5),
        layout in 0..LAYOUTS,
        place: Index,
        garbling in 0..5,
        symbol in select(&["o", "O", "@", "$", "~", "b", "□", "•", "?", "_", "-1", "99"]),
        digits in select(&["ABCDEFGHI", "abcdefghi", "１２３４５６７８９", "一二三四五六七八九", "١٢٣٤٥٦٧٨٩", "①②③④⑤⑥⑦⑧⑨"]),
        length in 9..81usize,
    ) {
        let mut records: Vec<String> = grids.iter().map(|cells| laid_out(cells, 9, layout)).collect();
        let mut cells = place.get(&grids).clone();
        match garbling {
            0 => cells.iter_mut().filter(|cell| *cell == ".").for_each(|cell| *cell = symbol.into()),
            1 => for cell in &mut cells {
                *cell = cell.parse().map_or(cell.clone(), |value: usize| digits.chars().nth(value - 1).unwrap().into());
            },
            // Beside other text, fewer than 20 digits are an id.
            2 => cells.truncate(if layout == 4 { length.max(20) } else { length }),
            3 => cells = cells.iter().map(|cell| cell.repeat(2)).collect(),
            _ => {}
        }
        let garbled = laid_out(&cells, 9, layout);
        *place.get_mut(&mut records) = if garbling == 4 { garbled.trim_end().replace('\n', " ") + "\n" } else { garbled };
        let text = stream(&records, layout);
        prop_assert!(quietly_read(&text).is_none_or(|read| read.len() == grids.len()), "{}", text);
    }

    #[test]
    fn a_stream_with_one_value_dropped_added_or_spoiled_is_never_quietly_read_as_other_grids(
        mut grids in prop::collection::vec(any_grid(9), 1..4),
        layout in 0..LAYOUTS,
        place: Index,
        change in select(vec![&[][..], &["&", "7"], &["7", "&"], &["O"], &["10"], &["&", "&"]]),
    ) {
        let wanted: Vec<String> = grids.iter().map(|cells| cells.concat()).collect();
        let (grid, at) = (place.index(81 * grids.len()) / 81, place.index(81 * grids.len()) % 81);
        grids[grid][at] = change.join(BETWEEN[layout]).replace('&', &grids[grid][at]);
        // An empty field of a sheet is a blank.
        prop_assume!(!change.is_empty() || !matches!(layout, 8 | 11));
        let text = stream(&grids.iter().map(|cells| laid_out(cells, 9, layout)).collect::<Vec<_>>(), layout);
        prop_assert!(quietly_read(&text).is_none_or(|read| read == wanted), "{}", text);
    }

    #[test]
    fn neither_the_shortcuts_nor_the_size_of_the_reads_change_what_is_read(
        text in any_jumble(),
        place: Index,
        byte in prop::option::of(any::<u8>()),
    ) {
        let mut bytes = text.into_bytes();
        if let (Some(byte), false) = (byte, bytes.is_empty()) {
            *place.get_mut(&mut bytes) = byte;
        }
        check_reader(&bytes);
    }
}

#[test]
fn a_header_with_a_stray_quote_and_a_quoted_line_break_is_read_however_its_bytes_arrive() {
    // The note's second line is no title, so the header cannot pass for titles that still go on.
    let note = format!("\"a note on\n1 2 3 4 5 6 7 8 9\nthat goes on{}\"", " and on".repeat(200));
    for delimiter in [",", ";", "\t"] {
        let header = ["width in \"", &note, "puzzle"];
        let table = format!("{}\n{}\n", header.join(delimiter), ["4", "none", PUZZLE].join(delimiter));
        assert_eq!(quietly_read(&table), Some(vec![PUZZLE.to_string()]));
        check_reader(table.as_bytes());
    }
}

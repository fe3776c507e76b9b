//! What is wrong with a line that is a record by itself.

use crate::grid::Rules;
use crate::read::decode::binary;
use crate::read::error::{Cause, ReadError};
use crate::read::grammar::expected::Expected;
use crate::read::grammar::one_line::grid_word;
use crate::read::lex::characters::is_letter;
use crate::read::lex::words::{grid_words, is_digits, pieces};
use crate::read::lex::{Line, Shape};
use crate::read::prose::has_grid;
use crate::record::Symbols;

const AS_TEXT: &str = "export the column as text";
pub const MIXED_SYMBOLS: &str = "these symbols fit none of 1-G, 0-F and A-P beyond doubt; choose with --symbols";

pub fn fault(line: &Line, expected: &Expected) -> Option<ReadError> {
    if line.shape == Shape::Unreadable && line.raw.contains(&0) {
        return Some(binary().on_line(line.number));
    } else if line.shape == Shape::Unreadable {
        return (!expected.is_strict()).then(|| Cause::TooDeep.at(line.number));
    } else if !has_grid(line, expected.side) {
        return None;
    }
    let bad = grid_words(line.code(), expected.side).find(|word| grid_word(word, line, expected).is_none());
    let is_first = |number: &&[u8]| bad.is_none_or(|bad| line.place(number).start < line.place(bad).start);
    if let Some(number) = line.rounded().filter(is_first) {
        let words = format!("a spreadsheet has rounded the grid to the number {}; {AS_TEXT}", line.quoted(number));
        return Some(line.damage_at(number, words));
    }
    Some(bad_word(line, bad.or_else(|| pieces(&line.text).max_by_key(|piece| piece.len()))?, expected))
}

/// Why a word that is meant as a grid is none.
fn bad_word(line: &Line, word: &[u8], expected: &Expected) -> ReadError {
    let at_word = |cause: Cause| cause.at_place(line.number, line.place(word).start);
    let cells = word.iter().filter(|&&byte| byte != b'+').count();
    // The side that its length suggests, even if a few cells are missing.
    let root = (cells + 8).isqrt();
    if root * root == cells && root != expected.side && cells != 729 {
        match Rules::plain(root) {
            Err(error) if root > 16 || expected.is_guess => return at_word(error.into()),
            _ if !expected.is_guess => return line.damage_at(word, other_side(root, expected.side)),
            _ => {}
        }
    }
    let has_letters = word.iter().filter(|&&byte| is_letter(byte)).count() > 4;
    let side = if expected.is_guess && root > 9 && has_letters { root } else { expected.side };
    let (expected, area) = (Expected { side, ..*expected }, side * side);
    if let Some(stray) = word.chunks(1).find(|byte| byte != b"+" && !expected.allows(byte[0])) {
        return bad_value(line, stray, &expected);
    }
    at_word(match cells {
        _ if cells == area && side > 9 => Cause::Damaged(MIXED_SYMBOLS.into()),
        _ if cells == area => Cause::SeveralGrids,
        729 if side == 9 => Cause::Damaged("729 cells, but not pencil marks with each digit in its place".into()),
        _ if is_digits(word) && (area * 4 / 5..area).contains(&cells) => {
            Cause::Damaged(format!("{cells} digits, not {area}; if a spreadsheet dropped leading zeros, {AS_TEXT}"))
        }
        _ => Cause::Damaged(format!("{cells} cells on the line, but a grid has {area}")),
    })
}

/// The error for something that stands where a cell should.
pub fn bad_value(line: &Line, part: &[u8], expected: &Expected) -> ReadError {
    let (found, side) = (line.quoted(part), expected.side);
    let is_letter = side > 9 && part.len() == 1 && part[0].is_ascii_alphabetic();
    let words = match expected.settings.symbols.or(is_letter.then_some(Symbols::USUAL)) {
        Some(symbols) => {
            let [first, last] = [1, side as u8].map(|value| char::from(symbols.of(value)));
            format!("expected a blank or {first} to {last}, found {found}")
        }
        None if matches!(part, b"o" | b"O") => {
            format!("expected a value from 0 to {side}, found the letter {found}; a blank is a zero")
        }
        None => format!("expected a value from 0 to {side}, found {found}"),
    };
    line.damage_at(part, words)
}

pub fn other_side(found: usize, side: usize) -> String {
    let remedy = "give each size its own file";
    format!("this has the size of {found}x{found}, but the first grid or --size says {side}x{side}; {remedy}")
}

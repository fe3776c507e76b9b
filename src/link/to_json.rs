//! From a record to the JSON of f-puzzles, which SudokuPad reads too.

use crate::grid::clues::{Diagonal, Direction, Relation};
use crate::grid::{Cell, Clue, HouseKind, Notation, Rules, usual_boxes};
use crate::record::Record;
use serde_json::{Value, json};

pub(super) const DIRECTIONS: [(&str, Direction); 4] =
    [("UL", Direction::UpLeft), ("UR", Direction::UpRight), ("DL", Direction::DownLeft), ("DR", Direction::DownRight)];

pub(super) fn to_json(record: &Record) -> Result<Value, String> {
    let (rules, details, marks) = (record.puzzle.rules(), record.details(), record.clue_marks());
    let (side, regions) = (rules.side(), default_regions(rules.side()));
    let cell = |cell: Cell| {
        let mut json = record.puzzle.get(cell).map_or(json!({}), |digit| json!({"value": digit.get(), "given": true}));
        if rules.block_of(cell) != usize::from(regions[rules.index(cell)]) {
            json["region"] = rules.block_of(cell).into();
        }
        if let Some(marks) = marks.filter(|_| record.puzzle.get(cell).is_none()) {
            let digits: Value = marks.get(cell).iter().map(|digit| digit.get()).collect();
            // SudokuPad shows only the second kind.
            (json["givenPencilMarks"], json["centerPencilMarks"]) = (digits.clone(), digits);
        }
        json
    };
    let grid: Value =
        (0..side).map(|row| (0..side).map(|column| cell(Cell::at(row, column))).collect::<Value>()).collect();
    let unread = details.unread.iter().map(|unread| format!("\n{}", unread.text));
    let ruleset = wording(rules, marks.is_some()) + &unread.collect::<String>();
    let mut json = json!({"size": side, "grid": grid, "ruleset": ruleset});
    for (key, text) in [("title", record.title()?), ("author", record.author()?)] {
        text.into_iter().for_each(|text| json[key] = text.into());
    }
    // SudokuPad checks a player's answer by it, but knows no digit above 9.
    if let Some(solution) =
        details.solution.as_ref().filter(|it| it.is_solved() && it.keeps_clues_of(&record.puzzle) && side <= 9)
    {
        json["solution"] = solution.values().into();
    }
    rules.clues().iter().try_for_each(|clue| add(&mut json, clue, side))?;
    Ok(json)
}

/// Our own words for the rules. A link that has just these says no more than its data do.
pub(super) fn wording(rules: &Rules, has_marks: bool) -> String {
    let mut sentences = rules.sentences();
    sentences.extend(has_marks.then(|| "Each cell holds one of the digits that are marked in it.".to_owned()));
    sentences.join("\n")
}

fn add(json: &mut Value, clue: &Clue, side: usize) -> Result<(), String> {
    let mut push = |key: &str, entry: Value| match &mut json[key] {
        Value::Array(entries) if entry != true => entries.push(entry),
        other => *other = if entry == true { entry } else { json!([entry]) },
    };
    let valued = |mut entry: Value, value: Option<usize>| {
        value.into_iter().for_each(|value| entry["value"] = value.to_string().into());
        entry
    };
    let line = |cells: &[Cell]| json!({"lines": [names(cells)]});
    // Only an add-on to f-puzzles knows some kinds of line, so each comes with a drawing of itself.
    let drawing = |cells: &[Cell], name: &str, colour: &str, width: f64| json!({"lines": [names(cells)], "outlineC": colour, "width": width, "fromConstraint": name});
    match clue {
        // The cells have these.
        Clue::Boxes(_) | Clue::Jigsaw(_) => {}
        Clue::Diagonal(which) => {
            let keys = [("diagonal+", Diagonal::Falling), ("diagonal-", Diagonal::Rising)];
            keys.into_iter().filter(|(_, other)| which != other).for_each(|(key, _)| push(key, true.into()));
        }
        Clue::AntiKnight(_) => push("antiknight", true.into()),
        Clue::AntiKing(_) => push("antiking", true.into()),
        Clue::DisjointGroups(_) => push("disjointgroups", true.into()),
        Clue::NonConsecutive(_) => push("nonconsecutive", true.into()),
        Clue::NegativeRatio(_) => push("negative", "ratio".into()),
        Clue::NegativeXv(_) => push("negative", "xv".into()),
        Clue::Windoku(_) => windows(side).iter().for_each(|cells| push("extraregion", json!({"cells": names(cells)}))),
        Clue::ExtraRegion(region) => push("extraregion", json!({"cells": names(&region.cells)})),
        Clue::Cage(cage) => push("killercage", valued(json!({"cells": names(&cage.cells)}), cage.sum)),
        Clue::Clones(it) => push("clone", json!({"cells": names(&it.cells), "cloneCells": names(&it.copies)})),
        Clue::Parity(it) => push(if it.is_odd { "odd" } else { "even" }, json!({"cell": name(it.cell, (0, 0))})),
        Clue::Xv(it) => push("xv", json!({"cells": names(&it.cells), "value": if it.sum == 10 { "X" } else { "V" }})),
        Clue::Dot(dot) => {
            let (key, value) = match dot.relation {
                Relation::Difference(difference) => ("difference", Some(difference).filter(|&it| it != 1)),
                Relation::Ratio(ratio) => ("ratio", Some(ratio).filter(|&it| it != 2)),
            };
            push(key, valued(json!({"cells": names(&dot.cells)}), value));
        }
        Clue::Thermo(it) => push("thermometer", line(&it.cells)),
        Clue::Palindrome(it) => push("palindrome", line(&it.cells)),
        Clue::Renban(it) => {
            push("renban", line(&it.cells));
            push("line", drawing(&it.cells, "Renban", "#F067F0", 0.25));
        }
        Clue::RegionSum(it) => {
            push("regionsumline", line(&it.cells));
            push("line", drawing(&it.cells, "Region Sum Line", "#2ECBFF", 0.15625));
        }
        Clue::Whisper(it) => {
            push("whispers", valued(line(&it.cells), Some(it.gap(side))));
            let mut drawn = drawing(&it.cells, "German Whispers", "#67F067", 0.1875);
            // The add-on drops a whisper with any other gap, and with it a drawing that is tagged as its own.
            match side.div_ceil(2).checked_sub(it.gap(side)) {
                Some(0) => {}
                Some(1) => drawn["fromConstraint"] = "Dutch Whispers".into(),
                _ => drawn["fromConstraint"] = Value::Null,
            }
            push("line", drawn);
        }
        Clue::Arrow(it) => push("arrow", json!({"cells": names(&it.bulb), "lines": [names(&it.line())]})),
        Clue::LittleKiller(it) => {
            let ((down, right), way) = (it.direction.step(), DIRECTIONS.iter().find(|way| way.1 == it.direction));
            let entry = json!({"cell": name(it.first, (-down, -right)), "direction": way.map(|way| way.0), "cells": names(&it.cells(side))});
            push("littlekillersum", valued(entry, Some(it.sum)));
        }
        #[allow(unreachable_patterns, reason = "a new kind of clue need not have a key here")]
        _ => return Err(format!("a link has no place for {}", clue.name(Notation::R1c1))),
    }
    Ok(())
}

/// The region of each cell that names none. A prime side has its rows.
pub(super) fn default_regions(side: usize) -> Vec<u8> {
    let (rows, columns) = usual_boxes(side).unwrap_or((1, side));
    Cell::all(side).map(|cell| (cell.row() / rows * rows + cell.column() / columns) as u8).collect()
}

/// The windows of windoku, if the side has any.
pub(super) fn windows(side: usize) -> Vec<Vec<Cell>> {
    let Ok(rules) = Rules::new(side, vec![crate::grid::clues::Windoku.into()]) else { return Vec::new() };
    rules.houses().filter(|(house, _)| house.kind == HouseKind::Window).map(|(_, cells)| cells.to_vec()).collect()
}

/// The name of the place that is one step from a cell.
fn name(cell: Cell, (down, right): (isize, isize)) -> String {
    format!("R{}C{}", cell.row() as isize + 1 + down, cell.column() as isize + 1 + right)
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| name(cell, (0, 0))).collect()
}

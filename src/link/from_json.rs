//! From the JSON of f-puzzles to a record. What is not understood becomes the record's unread rules.

use super::to_json::{default_regions, windows, wording};
use crate::grid::clues::*;
use crate::grid::{BadRules, Cell, DigitSet, Marks, Puzzle, Rules, SIDES};
use crate::record::{Layout, Record, Unread};
use serde_json::{Map, Value};

/// Keys that say nothing about the rules.
const HARMLESS: [&str; 12] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "foglight",
    "fogofwar",
];
const HARMLESS_IN_A_CELL: [&str; 10] = [
    "value",
    "given",
    "region",
    "parity",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "cArray",
    "highlight",
];

pub fn from_json(json: &str) -> Result<Record, String> {
    let puzzle: Map<String, Value> =
        serde_json::from_str(json).map_err(|error| format!("this link's puzzle is bad JSON: {error}"))?;
    let side = puzzle.get("size").and_then(number).ok_or("this link's puzzle has no size")?;
    if !SIDES.contains(&side) {
        return Err(BadRules::side(side).to_string());
    }
    let rows = puzzle.get("grid").map_or(&[][..], items);
    if rows.len() != side || rows.iter().any(|row| items(row).len() != side) {
        return Err(format!("this link's grid does not have {side} rows of {side} cells"));
    }
    let cells: Vec<&Value> = rows.iter().flat_map(items).collect();

    let mut found = Found { side, clues: Vec::new(), unread: Vec::new() };
    found.in_cells(&cells)?;
    for (key, value) in puzzle.iter().filter(|(key, value)| !HARMLESS.contains(&&key[..]) && says_something(value)) {
        found.under_key(key, value).ok_or_else(|| format!("this link's {key:?} cannot be read"))?;
    }
    let Found { clues, mut unread, .. } = found;
    // An untagged drawing is a twin too, if it runs just where a whisper does.
    let lines = |key| {
        puzzle.get(key).map_or(&[][..], items).iter().filter(|entry| !is_twin(entry)).map(|entry| &entry["lines"])
    };
    if lines("line").all(|drawn| lines("whispers").any(|whisper| whisper == drawn)) {
        unread.retain(|key| key != "line");
    }
    let rules = Rules::new(side, with_windoku(clues, side)).map_err(|error| error.to_string())?;

    let given = |cell: &&Value| match cell["given"] == true && says_something(&cell["value"]) {
        true => number(&cell["value"]).and_then(|value| rules.digit(value)).map(|digit| digit.get()),
        false => Some(0),
    };
    let values: Option<Vec<u8>> = cells.iter().map(given).collect();
    let values = values.ok_or_else(|| format!("this link has a given that is no digit from 1 to {side}"))?;
    let mut record = Record::new(Puzzle::from_values(&rules, &values), Layout::Line { blank: b'.' }, 0);
    let marks = given_marks(&cells, &record.puzzle);

    let text = |key| puzzle.get(key).and_then(Value::as_str).map(str::trim).filter(|text| !text.is_empty());
    let ruleset =
        text("ruleset").map(|text| text.strip_prefix(&wording(&rules, marks.is_some())).unwrap_or(text).trim());
    if let Some(solution) = puzzle.get("solution").and_then(|solution| full_grid(solution, &rules))
        && !(solution.is_solved() && solution.keeps_clues_of(&record.puzzle))
    {
        return Err("this link's own solution breaks the rules as we read them, so its words must change those".into());
    }
    unread.sort_unstable();
    unread.dedup();
    let others = (!unread.is_empty()).then(|| format!("The link also has: {}.", unread.join(", ")));
    let place = unread.first().map_or("ruleset", String::as_str);
    let words: Vec<&str> = ruleset.into_iter().filter(|text| !text.is_empty()).chain(others.as_deref()).collect();

    let details = record.details_mut();
    details.unread = (!words.is_empty()).then(|| Unread {
        place: format!("the link's {place:?}"),
        text: words.join("\n"),
        is_apart: true,
    });
    details.title = text("title").map(Into::into);
    details.author = text("author").map(Into::into);
    details.marks = marks.map(Box::new);
    details.link = Some(json.to_owned());
    Ok(record)
}

struct Found {
    side: usize,
    clues: Vec<Clue>,
    /// The keys that may stand for rules that we do not read.
    unread: Vec<String>,
}

impl Found {
    /// The regions, and what else single cells say.
    fn in_cells(&mut self, cells: &[&Value]) -> Result<(), String> {
        let (side, mut regions) = (self.side, default_regions(self.side));
        for ((cell, json), region) in Cell::all(side).zip(cells).zip(&mut regions) {
            if let Some(own) = json.get("region") {
                *region = number(own).and_then(|it| it.try_into().ok()).ok_or("a cell of this link is in no region")?;
            }
            if let Some(parity @ ("Odd" | "Even")) = json["parity"].as_str() {
                self.clues.push(Parity { is_odd: parity == "Odd", cell }.into());
            }
            let others = json.as_object().into_iter().flatten().filter(|(key, value)| {
                !HARMLESS_IN_A_CELL.contains(&&key[..]) && says_something(value) && **value != "#FFFFFF"
            });
            self.unread.extend(others.map(|(key, _)| if key == "c" { "colours".to_owned() } else { key.clone() }));
        }
        let is_boxes = |&rows: &usize| {
            let of_cell = |cell: Cell| cell.row() / rows * rows + cell.column() / (side / rows);
            side.is_multiple_of(rows) && Cell::all(side).map(of_cell).eq(regions.iter().map(|&it| usize::from(it)))
        };
        let boxes = (2..=side / 2).find(is_boxes).map(|rows| Boxes { rows, columns: side / rows }.into());
        self.clues.push(boxes.unwrap_or(Jigsaw::Map(regions).into()));
        Ok(())
    }

    /// Adds the clues under one key. `None` if they do not have that key's shape.
    fn under_key(&mut self, key: &str, value: &Value) -> Option<()> {
        let whole = match key {
            "diagonal+" => Diagonal::Rising.into(),
            "diagonal-" => Diagonal::Falling.into(),
            "antiknight" => AntiKnight.into(),
            "antiking" => AntiKing.into(),
            "disjointgroups" => DisjointGroups.into(),
            "nonconsecutive" => NonConsecutive.into(),
            _ if value.is_array() => return items(value).iter().try_for_each(|entry| self.in_entry(key, entry)),
            _ => return self.leave_unread(key),
        };
        self.clues.push(whole);
        (*value == true).then_some(())
    }

    fn in_entry(&mut self, key: &str, entry: &Value) -> Option<()> {
        let value = number(&entry["value"]);
        if value.is_none() && says_something(&entry["value"]) && !matches!(key, "xv" | "cage") {
            // Programs differ on what a text such as "<20" means.
            self.leave_unread(key);
        }
        let pair = || cells(&entry["cells"])?.try_into().ok();
        let lines = || items(&entry["lines"]).iter().map(cells).collect::<Option<Vec<_>>>();
        let each_line = |clue: &dyn Fn(Vec<Cell>) -> Clue| {
            Some(lines()?.into_iter().filter(|line| line.len() > 1).map(clue).collect())
        };
        let clues: Vec<Clue> = match (key, entry["value"].as_str().or(entry.as_str())) {
            ("killercage", _) => vec![Cage { cells: cells(&entry["cells"])?, sum: value }.into()],
            ("extraregion", _) => vec![ExtraRegion { cells: cells(&entry["cells"])? }.into()],
            ("clone", _) => {
                vec![Clones { cells: cells(&entry["cells"])?, copies: cells(&entry["cloneCells"])? }.into()]
            }
            ("odd" | "even", _) => vec![Parity { is_odd: key == "odd", cell: cell(&entry["cell"], (0, 0))? }.into()],
            ("difference", _) => {
                vec![Dot { relation: Relation::Difference(value.unwrap_or(1)), cells: pair()? }.into()]
            }
            ("ratio", _) => vec![Dot { relation: Relation::Ratio(value.unwrap_or(2)), cells: pair()? }.into()],
            ("xv", Some("X" | "x")) => vec![Xv { cells: pair()?, sum: 10 }.into()],
            ("xv", Some("V" | "v")) => vec![Xv { cells: pair()?, sum: 5 }.into()],
            ("negative", Some("ratio")) => vec![NegativeRatio.into()],
            ("negative", Some("xv")) => vec![NegativeXv.into()],
            ("thermometer", _) => each_line(&|cells| Thermo { cells }.into())?,
            ("palindrome", _) => each_line(&|cells| Palindrome { cells }.into())?,
            ("renban", _) => each_line(&|cells| Renban { cells }.into())?,
            ("regionsumline", _) => each_line(&|cells| RegionSum { cells }.into())?,
            ("whispers", _) => each_line(&|cells| Whisper { cells, gap: value }.into())?,
            ("arrow", _) => {
                let bulb = cells(&entry["cells"])?;
                each_line(&|line| Arrow { bulb: bulb.clone(), shaft: line[1..].to_vec() }.into())?
            }
            ("littlekillersum", _) => {
                let direction = super::to_json::DIRECTIONS.iter().find(|(name, _)| entry["direction"] == *name)?.1;
                let first = cell(&entry["cell"], Direction::step(direction))?;
                value.map(|sum| LittleKiller { first, direction, sum }.into()).into_iter().collect()
            }
            // The drawing of a rule that has its own key, and a message for the solver.
            ("line", _) if is_twin(entry) => Vec::new(),
            ("cage", Some(text)) if text.starts_with("msgcorrect:") => Vec::new(),
            _ => return self.leave_unread(key),
        };
        self.clues.extend(clues);
        Some(())
    }

    fn leave_unread(&mut self, key: &str) -> Option<()> {
        self.unread.push(key.to_owned());
        Some(())
    }
}

/// Links have no word for windoku. It is the extra regions that are its windows.
fn with_windoku(mut clues: Vec<Clue>, side: usize) -> Vec<Clue> {
    let windows: Vec<Clue> = windows(side).into_iter().map(|cells| ExtraRegion { cells }.into()).collect();
    if !windows.is_empty() && windows.iter().all(|window| clues.contains(window)) {
        clues.retain(|clue| !windows.contains(clue));
        clues.push(Windoku.into());
    }
    clues
}

fn given_marks(cells: &[&Value], puzzle: &Puzzle) -> Option<Marks> {
    let rules = puzzle.rules();
    let listed = |cell: &Value| -> Option<DigitSet> {
        let marks = Some(&cell["givenPencilMarks"]).filter(|marks| says_something(marks))?;
        Some(items(marks).iter().filter_map(|mark| rules.digit(number(mark)?)).collect())
    };
    let marks = |cell| listed(cells[rules.index(cell)]).unwrap_or(rules.digits());
    cells.iter().any(|cell| listed(cell).is_some()).then(|| Marks::new(puzzle.clone(), marks))
}

fn full_grid(list: &Value, rules: &Rules) -> Option<Puzzle> {
    let values: Vec<u8> = items(list).iter().map(|it| Some(rules.digit(number(it)?)?.get())).collect::<Option<_>>()?;
    (values.len() == rules.area()).then(|| Puzzle::from_values(rules, &values))
}

fn is_twin(line: &Value) -> bool {
    says_something(&line["fromConstraint"]) || line["isNewConstraint"] == true
}

fn says_something(value: &Value) -> bool {
    !(value.is_null() || *value == false || *value == "" || value.as_array().is_some_and(Vec::is_empty))
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A number, with or without quotes.
fn number(value: &Value) -> Option<usize> {
    value.as_u64().and_then(|number| number.try_into().ok()).or_else(|| value.as_str()?.trim().parse().ok())
}

/// The cell that is one step from the one called `R1C2`. A little killer's is called by a place outside the board.
fn cell(name: &Value, (down, right): (isize, isize)) -> Option<Cell> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let place = |number: &str, step| number.parse::<usize>().ok()?.checked_add_signed(step - 1);
    Cell::new(place(row, down)?, place(column, right)?)
}

fn cells(names: &Value) -> Option<Vec<Cell>> {
    names.as_array()?.iter().map(|name| cell(name, (0, 0))).collect()
}

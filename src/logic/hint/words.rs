//! The parts of speech: how cells, units, lists and removals are written.

use crate::logic::{Candidate, Candidates, CellSet, Step, Technique};
use crate::{Cell, Digit, DigitSet, Unit};
use std::fmt::Display;

/// How cells and units are named.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub enum Notation {
    /// `[0][4]` and `row 0`, as in the other tools.
    #[default]
    Brackets,
    /// `r1c5` and `row 1`, as players write.
    R1c1,
}

/// `a`, `a and b`, or `a, b and c`.
pub(super) fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

pub(super) fn digits(digits: DigitSet, conjunction: &str) -> String {
    list(digits.iter(), conjunction)
}

/// `a 5`, or `an 8`.
pub(super) fn one(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// A small number as a word, so that it is not taken for a digit.
pub(super) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or(count.to_string(), |word| (*word).to_owned())
}

/// The technique's name as a heading.
pub(super) fn heading(technique: Technique) -> String {
    let name = technique.name();
    match name.strip_suffix("-wing") {
        Some(letters) => format!("{}-wing", letters.to_uppercase()),
        None if technique == Technique::Bug => "BUG".to_owned(),
        None => name[..1].to_uppercase() + &name[1..].replace('-', " "),
    }
}

impl Notation {
    /// The number of the first row, column and box.
    pub fn first(self) -> usize {
        usize::from(self == Notation::R1c1)
    }

    pub(super) fn cell(self, cell: Cell) -> String {
        match self {
            Notation::Brackets => cell.to_string(),
            Notation::R1c1 => format!("r{}c{}", cell.row() + 1, cell.column() + 1),
        }
    }

    pub(super) fn cells(self, cells: CellSet, conjunction: &str) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), conjunction)
    }

    pub(super) fn unit(self, unit: Unit) -> String {
        format!("{} {}", unit.kind(), unit.number() + self.first())
    }

    /// Parallel lines: `rows 1 and 4`.
    pub(super) fn lines(self, lines: &[Unit]) -> String {
        let kind = lines.first().map_or("line", |line| line.kind());
        format!("{kind}s {}", list(lines.iter().map(|line| line.number() + self.first()), "and"))
    }

    /// `[0][4] is 5`, or `[0][4] is not 5`.
    pub(super) fn claim(self, Candidate { cell, digit }: Candidate, on: bool) -> String {
        format!("{} is {}{digit}", self.cell(cell), if on { "" } else { "not " })
    }

    /// `5 from [3][6] and 7 from [3][8]`. Digits that leave the same cells are named together.
    pub(super) fn removals(self, removed: &Candidates) -> String {
        let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in Digit::all().filter(|&digit| !removed.places(digit).is_empty()) {
            match groups.iter_mut().find(|group| group.1 == removed.places(digit)) {
                Some(group) => group.0 |= digit,
                None => groups.push((digit.into(), removed.places(digit))),
            }
        }
        let phrases =
            groups.iter().map(|&(set, cells)| format!("{} from {}", digits(set, "and"), self.cells(cells, "and")));
        if groups.iter().all(|(set, cells)| set.len() == 1 && cells.len() == 1) {
            list(phrases, "and")
        } else {
            phrases.collect::<Vec<_>>().join("; ")
        }
    }

    /// A whole step: its technique, the reason, and what to do. The lines of a chain are numbered after `prefix`.
    pub(super) fn step(self, step: &Step, prefix: &str) -> String {
        let reason = self.reason(step, prefix);
        let action = match step.place {
            Some(Candidate { cell, digit }) => format!("Place {digit} in {}.", self.cell(cell)),
            None => format!("Remove {}.", self.removals(&step.remove)),
        };
        // Inside a chain, a step holds only under the chain's assumption, so the player must not act on it.
        let action = if prefix.is_empty() { &action } else { "" };
        format!("{}: {reason} {action}", heading(step.technique)).trim_end().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{cell, digit};

    fn removals(marks: &[(usize, u8)]) -> String {
        let marks = marks.iter().map(|&(column, value)| Candidate { cell: cell(3, column), digit: digit(value) });
        Notation::Brackets.removals(&marks.collect())
    }

    #[test]
    fn a_list_has_commas_and_one_conjunction() {
        assert_eq!([0, 1, 2, 3].map(|count| list(1..=count, "or")), ["", "1", "1 or 2", "1, 2 or 3"]);
    }

    #[test]
    fn removals_are_grouped_by_the_cells_that_they_leave() {
        assert_eq!(removals(&[(6, 5), (8, 7)]), "5 from [3][6] and 7 from [3][8]");
        assert_eq!(removals(&[(6, 5), (6, 7), (1, 9), (2, 9)]), "5 and 7 from [3][6]; 9 from [3][1] and [3][2]");
    }

    #[test]
    fn players_notation_counts_cells_and_units_from_1() {
        assert_eq!(
            (Notation::R1c1.cell(cell(0, 4)), Notation::R1c1.unit(Unit::block(8))),
            ("r1c5".into(), "box 9".into())
        );
    }

    #[test]
    fn headings_are_spelled_as_players_spell_them() {
        let techniques = [Technique::XyWing, Technique::Bug, Technique::DirectHiddenPair];
        assert_eq!(techniques.map(heading), ["XY-wing", "BUG", "Direct hidden pair"]);
    }
}

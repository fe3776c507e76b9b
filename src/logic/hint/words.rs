//! The parts of speech: how cells, units, lists and removals are written.

use super::outline::Outline;
use crate::grid::{House, HouseKind};
use crate::logic::{
    Candidate, Candidates, CellId, CellSet, ClueWays, Geometry, HouseId, Ladder, Proof, Step, Technique,
};
use crate::{Digit, DigitSet};

pub(super) use crate::grid::{Notation, list, number};

pub(super) fn digits(digits: DigitSet, conjunction: &str) -> String {
    list(digits.iter(), conjunction)
}

/// `a 5`, or `an 8`.
pub(super) fn one(digit: Digit) -> String {
    format!("{} {digit}", if matches!(digit.get(), 8 | 11) { "an" } else { "a" })
}

/// The technique's name as a heading.
pub(super) fn heading(technique: Technique) -> String {
    let name = technique.name();
    match (technique, name.strip_suffix("-wing").or(name.strip_suffix("-chain"))) {
        (Technique::FinnedXWing, _) => "Finned X-wing".to_owned(),
        (Technique::TwoStringKite, _) => "Two-string kite".to_owned(),
        (Technique::SueDeCoq, _) => "Sue de Coq".to_owned(),
        (Technique::InniesOuties, _) => "Innies and outies".to_owned(),
        (Technique::Bug | Technique::Aic | Technique::AlsXz, _) => name.to_uppercase(),
        (_, Some(letters)) => letters.to_uppercase() + &name[letters.len()..],
        (_, None) => name[..1].to_uppercase() + &name[1..].replace('-', " "),
    }
}

/// What it takes to put a step into words.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub geometry: &'a Geometry,
    pub notation: Notation,
    pub ladder: Ladder,
}

impl Words<'_> {
    pub(super) fn cell(self, cell: CellId) -> String {
        self.notation.cell(self.geometry.cell(cell))
    }

    pub(super) fn cells(self, cells: CellSet, conjunction: &str) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), conjunction)
    }

    /// `row 3`. Regions and diagonals have no numbers that a player could see.
    pub(super) fn house(self, house: HouseId) -> String {
        let House { kind, number } = self.geometry.name(house);
        match kind {
            HouseKind::Region => format!("the region at {}", self.cell(self.geometry.members(house)[0])),
            HouseKind::Diagonal => format!("the {} diagonal", if number == 0 { "falling" } else { "rising" }),
            _ => format!("{} {}", kind.name(), usize::from(number) + self.notation.first()),
        }
    }

    /// `row 1`, `rows 1 and 4`, or `row 1 and box 2`.
    pub(super) fn houses(self, houses: &[HouseId]) -> String {
        let names = || houses.iter().map(|&house| self.geometry.name(house));
        let plural = match names().next().map(|first| first.kind) {
            kind if houses.len() == 1 || names().any(|house| Some(house.kind) != kind) => None,
            Some(HouseKind::Row) => Some("rows"),
            Some(HouseKind::Column) => Some("columns"),
            Some(HouseKind::Box) => Some("boxes"),
            _ => None,
        };
        let Some(plural) = plural else { return list(houses.iter().map(|&house| self.house(house)), "and") };
        format!("{plural} {}", list(names().map(|house| usize::from(house.number) + self.notation.first()), "and"))
    }

    /// Where cells that see each other meet: the first house that holds them all, or else a clue.
    pub(super) fn meeting(self, cells: CellSet) -> String {
        let in_a_clue = || {
            let clue =
                self.geometry.rules.clue_apart(&cells.iter().map(|cell| self.geometry.cell(cell)).collect::<Vec<_>>());
            clue.map(|clue| clue.name(self.notation)).unwrap_or_else(|| "the rules".to_owned())
        };
        self.geometry.shared_houses(cells).min().map_or_else(in_a_clue, |house| self.house(house))
    }

    /// `[0][4] is 5`, or `[0][4] is not 5`.
    pub(super) fn claim(self, Candidate { cell, digit }: Candidate, on: bool) -> String {
        format!("{} is {}{digit}", self.cell(cell), if on { "" } else { "not " })
    }

    /// `5 from [3][6] and 7 from [3][8]`. Digits that leave the same cells are named together.
    pub(super) fn removals(self, removed: &Candidates) -> String {
        let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in self.geometry.each_digit().filter(|&digit| !removed.places(digit).is_empty()) {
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

    /// The least help: the technique and where to look, with no result. The modern ladder names the digit too.
    pub(super) fn nudge(self, step: &Step) -> String {
        let outline = Outline::of(self.geometry, step);
        let (place, sought) = (self.houses(&outline.places_to_look()), digits(outline.sought, "and"));
        let reaches_further = outline.start.is_some() && step.technique != Technique::NakedSingle;
        let clue = |ways: &ClueWays| match self.cage_total(ways).is_some() {
            true => self.clue(ways.constraint),
            false => format!("{}, in {place}", self.clue(ways.constraint)),
        };
        let advice = match &step.proof {
            _ if self.ladder == Ladder::Explainer => {
                format!("{} in {place}", if reaches_further { "start" } else { "look" })
            }
            Proof::Clue(ways) => format!("look at {}", clue(ways)),
            Proof::CluePointing { ways, .. } => {
                format!(
                    "look for {sought} {} {}",
                    if self.cage_total(ways).is_some() { "in" } else { "at" },
                    clue(ways)
                )
            }
            Proof::Innies(_) => format!("add up {place}"),
            Proof::Omitted => format!("try the marks in {place}"),
            _ if reaches_further => format!("start with {sought} in {place}"),
            _ => format!("look for {sought} in {place}"),
        };
        format!("{}: {advice}.", heading(step.technique))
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
        let below =
            if let Proof::Alternating(chain) = &step.proof { self.eureka_line(step, chain) } else { String::new() };
        format!("{}: {reason} {action}{below}", heading(step.technique)).trim_end().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{digit, rules};

    fn removals(marks: &[(usize, u8)]) -> String {
        let marks =
            marks.iter().map(|&(column, value)| Candidate { cell: CellId(27 + column as u8), digit: digit(value) });
        Words { geometry: &Geometry::of(&rules("9x9")), notation: Notation::Brackets, ladder: Ladder::Modern }
            .removals(&marks.collect())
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
        let geometry = Geometry::of(&rules("16x16+diagonal"));
        let words = Words { geometry: &geometry, notation: Notation::R1c1, ladder: Ladder::Modern };
        let houses = [&[47][..], &[0, 9], &[32, 33], &[16, 49]]
            .map(|ids| words.houses(&ids.iter().copied().map(HouseId).collect::<Vec<_>>()));
        assert_eq!(houses, ["box 16", "rows 1 and 10", "boxes 1 and 2", "column 1 and the rising diagonal"]);
        assert_eq!(words.cell(CellId(255)), "r16c16");
    }

    #[test]
    fn headings_are_spelled_as_players_spell_them() {
        let techniques =
            [Technique::XyWing, Technique::Bug, Technique::DirectHiddenPair, Technique::AlsXyWing, Technique::XChain];
        assert_eq!(techniques.map(heading), ["XY-wing", "BUG", "Direct hidden pair", "ALS-XY-wing", "X-chain"]);
    }
}

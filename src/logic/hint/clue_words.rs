//! The reason for each step that rests on one constraint or sum. The clue says what it asks, in its own words.

use super::words::{Words, digits, list};
use crate::DigitSet;
use crate::grid::{Condition, Constraint};
use crate::logic::{CellSet, ClueWays, Innies, Step};

/// More cells' marks, or more sets, than this are not worth reading.
const LISTED: usize = 4;
/// Nor are more combinations of a cage than this.
const COMBINATIONS: usize = 6;

impl Words<'_> {
    /// Such as `the thermometer from r1c1`.
    pub(super) fn clue(self, constraint: usize) -> String {
        let rules = &self.geometry.rules;
        rules.clue_of(&rules.constraints()[constraint]).map(|clue| clue.name(self.notation)).unwrap_or_default()
    }

    /// Such as `the thermometer from r1c1 must rise from r1c1 to r1c2`.
    pub(super) fn demand(self, constraint: usize) -> String {
        let rules = &self.geometry.rules;
        match &rules.constraints()[constraint] {
            Constraint { cells, condition: Condition::Distinct, .. } => {
                format!("{} needs different digits in {}", self.clue(constraint), self.notation.cells(cells))
            }
            constraint => rules.reason(constraint, self.notation),
        }
    }

    pub(super) fn clue_ways(self, step: &Step, ways: &ClueWays) -> String {
        let cells = self.geometry.rules.constraints()[ways.constraint].cells.iter().map(|&it| self.geometry.id(it));
        // Cells with the same result are named together.
        let mut results: Vec<(CellSet, String)> = Vec::new();
        for (cell, &usable) in cells.zip(&ways.usable) {
            let lost = step.remove.digits(cell);
            let result = match step.place {
                Some(placed) if placed.cell == cell => format!("must be {}", placed.digit),
                _ if lost.is_empty() => continue,
                _ if lost.len() < usable.len() => format!("cannot be {}", digits(lost, "or")),
                _ => format!("can only be {}", digits(usable, "or")),
            };
            match results.iter_mut().find(|known| known.1 == result) {
                Some(known) => known.0 |= cell,
                None => results.push((cell.into(), result)),
            }
        }
        let results = results.iter().map(|(cells, result)| format!("{} {result}", self.cells(*cells, "and")));
        format!("{} {}.", self.premises(ways), results.collect::<Vec<_>>().join("; "))
    }

    /// What the clue asks and what is known of its cells, up to the word before the conclusion.
    pub(super) fn premises(self, ways: &ClueWays) -> String {
        if self.cage_total(ways).is_some() {
            return self.combinations(ways).0 + " So";
        }
        let (demand, constraint) = (self.demand(ways.constraint), &self.geometry.rules.constraints()[ways.constraint]);
        let known: Vec<String> = (constraint.cells.iter().zip(&ways.options))
            .filter(|(_, options)| **options != self.geometry.digits())
            .map(|(&cell, &options)| format!("{} is {}", self.notation.cell(cell), digits(options, "or")))
            .collect();
        let held = ways.usable.iter().fold(DigitSet::EMPTY, |all, &usable| all | usable);
        let mut facts = match known.len() {
            0 => return format!("{demand}, so"),
            count if count > LISTED && ways.by_marks => "Try the marks of its cells".to_owned(),
            _ if ways.by_marks => format!("Now {}", known.join("; ")),
            _ => format!("Now {}", list(known, "and")),
        };
        if let Condition::OneOf(sets) = &constraint.condition {
            let meets_all = |set: DigitSet| ways.usable.iter().all(|&usable| !(usable & set).is_empty());
            let fitting = sets.iter().filter(|&&set| (set - held).is_empty() && meets_all(set));
            let sets: Vec<String> = fitting.map(|set| format!("{set:?}")).collect();
            if sets.len() <= LISTED {
                facts += &format!(". That leaves {}", list(sets, "or"));
            }
        }
        format!("{demand}. {facts}. So")
    }

    /// The sum of the constraint, if it is a cage.
    pub(super) fn cage_total(self, ways: &ClueWays) -> Option<usize> {
        self.geometry.rules.distinct_sums().iter().find(|cage| cage.constraint == ways.constraint).map(|cage| cage.sum)
    }

    pub(super) fn cage_ways(self, step: &Step, ways: &ClueWays) -> String {
        let ((combinations, sets), removed) = (self.combinations(ways), step.remove.all_digits());
        match (step.place, self.cage_total(ways)) {
            (Some(placed), Some(total)) => format!(
                "{} is the only empty cell of {}, which needs {} to make {total}.",
                self.cell(placed.cell),
                self.clue(ways.constraint),
                placed.digit
            ),
            _ if sets.iter().any(|&set| !(set & removed).is_empty()) => {
                combinations + " However those are placed, some marks go unused."
            }
            _ if sets.len() > COMBINATIONS => format!("{combinations} None has {}.", digits(removed, "or")),
            _ => combinations,
        }
    }

    /// What a cage needs from its empty cells, and the sets of digits that can give it.
    fn combinations(self, ways: &ClueWays) -> (String, Vec<DigitSet>) {
        let tie = self.geometry.tie(ways.constraint);
        let filled = tie.cells.iter().zip(&ways.options).filter(|(cell, _)| !ways.blanks.contains(**cell));
        let placed = filled.fold(DigitSet::EMPTY, |all, (_, &digit)| all | digit);
        let sum = self.cage_total(ways).unwrap_or(0) - placed.sum();
        let mut sets = Vec::from_iter((self.geometry.digits() - placed).subsets_with_sum(ways.blanks.len(), sum));
        sets.retain(|&set| {
            !tie.usable(&ways.options.iter().map(|&it| it & (set | placed)).collect::<Vec<_>>())[0].is_empty()
        });
        let sums = sets.iter().map(|set| set.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+"));
        let needs = format!("{} needs {sum} from {}", self.clue(ways.constraint), self.cells(ways.blanks, "and"));
        let words = match (sets.len() <= COMBINATIONS, ways.by_marks) {
            (true, true) => format!("{needs}. Their marks allow only {}.", list(sums, "or")),
            (true, false) => format!("{needs}, which can only be {}.", list(sums, "or")),
            (false, true) => format!("{needs}. Try the {} combinations that their marks allow.", sets.len()),
            (false, false) => format!("{needs}, for which there are {} combinations.", sets.len()),
        };
        (words, sets)
    }

    pub(super) fn innies(self, step: &Step, innies @ Innies { houses, inside, outside, sum }: &Innies) -> String {
        let side = self.geometry.side();
        let total = (houses.len() * side * (side + 1) / 2) as isize;
        let counted = match [inside, outside].map(|cells| self.cells(*cells, "and")) {
            [innies, _] if outside.is_empty() => format!("Without {innies}"),
            [_, outies] if inside.is_empty() => format!("With {outies} from outside"),
            [innies, outies] => format!("Without {innies}, and with {outies} from outside"),
        };
        format!(
            "{} {} up to {total}. {counted}, the cages and placed digits there make {}. So {}{}.",
            self.houses(houses),
            if houses.len() == 1 { "adds" } else { "add" },
            total - sum,
            self.equation(innies),
            if step.place.is_some() { "" } else { ", which some of their marks cannot make" },
        )
    }

    /// Such as `r1c1 + r1c2 - r2c5 = 7`.
    pub(super) fn equation(self, &Innies { inside, outside, sum, .. }: &Innies) -> String {
        let terms = |cells: CellSet, sign| cells.iter().map(|cell| self.cell(cell)).collect::<Vec<_>>().join(sign);
        match (inside.is_empty(), outside.is_empty()) {
            (_, true) => format!("{} = {sum}", terms(inside, " + ")),
            (true, _) => format!("{} = {}", terms(outside, " + "), -sum),
            _ => format!("{} - {} = {sum}", terms(inside, " + "), terms(outside, " - ")),
        }
    }
}

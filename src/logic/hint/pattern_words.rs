//! The reason for each step that is a pattern, for a player who has never met it.

use super::words::{Notation, digits, list, number, one};
use crate::logic::{Aligned, Candidate, Candidates, CellSet, Escape, Failure, Intersection, Proof, Step, Subset};
use crate::{Cell, Digit, DigitSet, Unit};

impl Notation {
    /// The reason, from a small letter to a full stop. The lines of a chain are numbered after `prefix`.
    pub(super) fn reason(self, step: &Step, prefix: &str) -> String {
        let placed = step.place.or_else(|| step.remove.iter().next());
        let Some(Candidate { cell, digit }) = placed else { return String::new() };
        let here = self.cell(cell);
        let leaves = |unit: Unit| format!("That leaves {here} as the only place for {digit} in {}.", self.unit(unit));
        match &step.proof {
            Proof::LastCell(unit) => {
                format!("{here} is the only empty cell of {}, which still needs {}.", self.unit(*unit), one(digit))
            }
            Proof::HiddenSingle(unit) => {
                format!("{} needs {}, and none of its cells but {here} can take one.", self.unit(*unit), one(digit))
            }
            Proof::NakedSingle => format!("every digit but {digit} is ruled out of {here}."),
            Proof::Intersection(pattern) => {
                format!(
                    "{}, so no other cell of {} can hold {digit}.",
                    self.intersection(pattern),
                    self.unit(pattern.target)
                )
            }
            Proof::DirectIntersection { pattern, unit, ruled_out } => {
                let (pattern, cells) = (self.intersection(pattern), self.cells(*ruled_out, "and"));
                format!("{pattern}, so {cells} cannot hold {digit}. {}", leaves(*unit))
            }
            Proof::NakedSet(set) => format!("{}, so no other cell of {} can.", self.naked(set), self.unit(set.unit)),
            Proof::HiddenSet(set) => format!("{}, so those cells have no room for other digits.", self.hidden(set)),
            Proof::DirectHiddenSet { set, ruled_out } => {
                let cells = self.cells(*ruled_out, "or");
                format!("{}, so there is no room for {digit} in {cells}. {}", self.hidden(set), leaves(set.unit))
            }
            Proof::Fish { digit, bases, covers, .. } => self.fish(*digit, bases, covers),
            Proof::Wing { pivot, wings, digit } => self.wing(step, *pivot, *wings, *digit),
            Proof::UniqueLoop(ring) => format!(
                "if {} each held {}, the two digits could be swapped there, and the puzzle would have two solutions. \
                 It has only one, so {}",
                list(ring.cells.iter().map(|&cell| self.cell(cell)), "and"),
                digits(ring.digits, "or"),
                self.escape(&ring.extras, ring.escape),
            ),
            Proof::Bug(grave) => format!(
                "without the {} {}, every empty cell would have two marks, and every missing digit two places in each \
                 row, column and box. Such a grid (a bivalue universal grave) never has exactly one solution, so {}",
                if grave.extras.iter().count() == 1 { "mark" } else { "marks" },
                list(grave.extras.iter().map(|extra| format!("{} in {}", extra.digit, self.cell(extra.cell))), "and"),
                self.escape(&grave.extras, grave.escape),
            ),
            Proof::Aligned(aligned) => self.aligned(step, aligned),
            Proof::Chain(chain) => self.chain(step, chain, prefix),
        }
    }

    fn intersection(self, &Intersection { digit, source, target, cells }: &Intersection) -> String {
        let (places, all) = (self.cells(cells, "and"), if cells.len() == 2 { "Both" } else { "All three" });
        format!("the only places for {digit} in {} are {places}. {all} lie in {}", self.unit(source), self.unit(target))
    }

    fn naked(self, set: &Subset) -> String {
        let between = if set.cells.len() > 2 { " between them" } else { "" };
        format!("{} hold only {}{between}", self.cells(set.cells, "and"), digits(set.digits, "and"))
    }

    fn hidden(self, set: &Subset) -> String {
        format!(
            "the only places for {} in {} are {}",
            digits(set.digits, "and"),
            self.unit(set.unit),
            self.cells(set.cells, "and")
        )
    }

    fn fish(self, digit: Digit, bases: &[Unit], covers: &[Unit]) -> String {
        let kind = |lines: &[Unit]| lines.first().map_or("line", |line| line.kind());
        format!(
            "the only places for {digit} in {} lie in {}. Each of these {}s needs {} in a different {}, so together they use up the \
             {digit}s of those {} {}s, and no other cell there can hold one.",
            self.lines(bases),
            self.lines(covers),
            kind(bases),
            one(digit),
            kind(covers),
            number(covers.len()),
            kind(covers),
        )
    }

    fn wing(self, step: &Step, pivot: Cell, wings: [(Cell, Digit); 2], digit: Digit) -> String {
        let mut options: DigitSet = wings.iter().map(|wing| wing.1).collect();
        let mut holders: CellSet = wings.iter().map(|wing| wing.0).collect();
        if step.technique == crate::Technique::XyzWing {
            options |= digit;
            holders |= pivot;
        }
        let [first, second] = wings.map(|(wing, shared)| {
            format!(
                "If it is {shared}, then {} ({}) is {digit}.",
                self.cell(wing),
                digits(DigitSet::from(shared) | digit, "or")
            )
        });
        format!(
            "{} is {}. {first} {second} So {}",
            self.cell(pivot),
            digits(options, "or"),
            self.one_holds(holders, digit)
        )
    }

    /// One of the cells holds the digit, and what follows for the cells that see them all.
    fn one_holds(self, cells: CellSet, digit: Digit) -> String {
        format!(
            "{} is {digit}, and no cell that shares a row, column or box with each of them can be.",
            self.cells(cells, "or")
        )
    }

    /// That one of the extra marks is true, and what follows from it.
    fn escape(self, extras: &Candidates, escape: Escape) -> String {
        let cells = extras.cells();
        let claims = cells.iter().map(|cell| format!("{} is {}", self.cell(cell), digits(extras.digits(cell), "or")));
        let either = claims.collect::<Vec<_>>().join(", or ");
        match escape {
            Escape::OneCell(_) => format!("{either}."),
            Escape::OneDigit(digit) => self.one_holds(cells, digit),
            Escape::NakedSet(set) => format!(
                "{either}. That cell, together with {}, makes {} cells of {} that hold only {}. \
                 So its other cells cannot.",
                self.cells(set.cells, "and"),
                number(set.digits.len()),
                self.unit(set.unit),
                digits(set.digits, "and"),
            ),
            Escape::HiddenSet(set) => format!(
                "{either}. But {}. With one of those places taken, the digits fill the rest, so {} no room for other digits.",
                self.hidden(&Subset { cells: set.cells | cells, ..set }),
                self.cells(set.cells, "and") + if set.cells.len() == 1 { " has" } else { " have" },
            ),
            Escape::Locked { unit, digit } => format!(
                "{either}. The other of the two is {digit}, which has no other place in {}. That leaves no room for \
                 their other marks.",
                self.unit(unit),
            ),
        }
    }

    fn aligned(self, step: &Step, aligned: &Aligned) -> String {
        let cells = list(aligned.cells.iter().map(|&cell| self.cell(cell)), "and");
        let uses = list(step.remove.iter().map(|mark| format!("{} in {}", mark.digit, self.cell(mark.cell))), "or");
        let ways = aligned.ways.iter().map(|way| {
            let failure = match way.failure {
                Failure::Repeats([first, second]) => {
                    let unit = first.units().into_iter().find(|unit| second.units().contains(unit));
                    format!("repeat a digit in {}", unit.map(|unit| self.unit(unit)).unwrap_or_default())
                }
                Failure::Empties(cell) => format!("leave no mark in {}", self.cell(cell)),
            };
            format!("  {} would {failure}.\n", list(&way.digits, "and"))
        });
        format!(
            "try every way to fill {cells}, in that order, with {uses}.\n{}They all fail.",
            ways.collect::<String>()
        )
    }
}

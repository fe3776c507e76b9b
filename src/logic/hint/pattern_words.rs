//! The reason for each step that is a pattern, for a player who has never met it.

use super::words::{Words, digits, list, number, one};
use crate::logic::{
    Aligned, Candidate, Candidates, CellId, CellSet, Colouring, Escape, Failure, Fish, HiddenRectangle, HouseId,
    Intersection, Ladder, Proof, Step, Subset, SueDeCoq,
};
use crate::{Digit, DigitSet};

impl Words<'_> {
    /// The reason, from a small letter to a full stop. The lines of a chain are numbered after `prefix`.
    pub(super) fn reason(self, step: &Step, prefix: &str) -> String {
        let placed = step.place.or_else(|| step.remove.iter().next());
        let Some(Candidate { cell, digit }) = placed else { return String::new() };
        let here = self.cell(cell);
        let leaves =
            |house: HouseId| format!("That leaves {here} as the only place for {digit} in {}.", self.house(house));
        match &step.proof {
            Proof::LastCell(house) => {
                format!("{here} is the only empty cell of {}, which still needs {}.", self.house(*house), one(digit))
            }
            Proof::HiddenSingle(house) => {
                format!("{} needs {}, and none of its cells but {here} can take one.", self.house(*house), one(digit))
            }
            Proof::NakedSingle => format!("every digit but {digit} is ruled out of {here}."),
            Proof::Intersection(pattern) => {
                format!(
                    "{}, so no other cell of {} can hold {digit}.",
                    self.intersection(pattern),
                    self.house(pattern.target)
                )
            }
            Proof::DirectIntersection { pattern, house, ruled_out } => {
                let (pattern, cells) = (self.intersection(pattern), self.cells(*ruled_out, "and"));
                format!("{pattern}, so {cells} cannot hold {digit}. {}", leaves(*house))
            }
            Proof::NakedSet(set) => format!("{}, so no other cell of {} can.", self.naked(set), self.house(set.house)),
            Proof::HiddenSet(set) => format!("{}, so those cells have no room for other digits.", self.hidden(set)),
            Proof::DirectHiddenSet { set, ruled_out } => {
                let cells = self.cells(*ruled_out, "or");
                format!("{}, so there is no room for {digit} in {cells}. {}", self.hidden(set), leaves(set.house))
            }
            Proof::Fish(fish) if fish.fins.is_empty() => self.fish(fish),
            Proof::Fish(fish) => self.finned_fish(fish),
            Proof::Wing { pivot, wings, digit } => self.wing(step, *pivot, *wings, *digit),
            Proof::Deadly(ring) if !ring.cells.is_empty() => format!(
                "if {} each held {}, the two digits could be swapped there, and the puzzle would have two solutions. \
                 It has only one, so {}",
                list(ring.cells.iter().map(|&cell| self.cell(cell)), "and"),
                digits(ring.digits, "or"),
                self.escape(&ring.extras, ring.escape),
            ),
            Proof::Deadly(grave) => format!(
                "without the {} {}, every empty cell would have two marks, and every missing digit two places in each \
                 {}. Such a grid (a bivalue universal grave) never has exactly one solution, so {}",
                if grave.extras.iter().count() == 1 { "mark" } else { "marks" },
                list(grave.extras.iter().map(|extra| format!("{} in {}", extra.digit, self.cell(extra.cell))), "and"),
                self.areas(),
                self.escape(&grave.extras, grave.escape),
            ),
            Proof::Aligned(aligned) => self.aligned(step, aligned),
            Proof::Chain(chain) => self.chain(step, chain, prefix),
            Proof::CommonPeers { house, cells, .. } => {
                format!("{} needs {}. So {}", self.house(*house), one(digit), self.one_holds(*cells, digit))
            }
            Proof::Colouring(colouring) => self.colouring(colouring),
            Proof::HiddenRectangle(rectangle) => self.hidden_rectangle(rectangle),
            Proof::SueDeCoq(pattern) => self.sue_de_coq(pattern),
            Proof::Alternating(chain) => self.alternating(step, chain),
            Proof::Innies(innies) => self.innies(step, innies),
            Proof::Trial(trial) => self.trial(trial, prefix),
            Proof::Omitted => format!(
                "no trial that is short enough to write out was found here. A search through every way to fill the grid \
                 shows that each mark of {here} fails but {digit}."
            ),
            Proof::Clue(ways) if self.cage_total(ways).is_some() => self.cage_ways(step, ways),
            Proof::Clue(ways) => self.clue_ways(step, ways),
            Proof::CluePointing { ways, cells, .. } => {
                format!("{} {}", self.premises(ways), self.one_holds(*cells, digit))
            }
        }
    }

    fn intersection(self, &Intersection { digit, source, target, cells }: &Intersection) -> String {
        let places = self.cells(cells, "and");
        let all = if cells.len() == 2 { "Both".to_owned() } else { format!("All {}", number(cells.len())) };
        format!(
            "the only places for {digit} in {} are {places}. {all} lie in {}",
            self.house(source),
            self.house(target)
        )
    }

    fn naked(self, set: &Subset) -> String {
        let between = if set.cells.len() > 2 { " between them" } else { "" };
        format!("{} hold only {}{between}", self.cells(set.cells, "and"), digits(set.digits, "and"))
    }

    fn hidden(self, set: &Subset) -> String {
        format!(
            "the only places for {} in {} are {}",
            digits(set.digits, "and"),
            self.house(set.house),
            self.cells(set.cells, "and")
        )
    }

    fn fish(self, &Fish { digit, ref bases, ref covers, .. }: &Fish) -> String {
        let kind = |lines: &[HouseId]| lines.first().map_or("line", |&line| self.geometry.name(line).kind.name());
        format!(
            "the only places for {digit} in {} lie in {}. Each of these {}s needs {} in a different {}, so together they use up the \
             {digit}s of those {} {}s, and no other cell there can hold one.",
            self.houses(bases),
            self.houses(covers),
            kind(bases),
            one(digit),
            kind(covers),
            number(covers.len()),
            kind(covers),
        )
    }

    fn finned_fish(self, &Fish { digit, ref bases, ref covers, fins, .. }: &Fish) -> String {
        let (fin, none, every) =
            if fins.has_several() { ("fins", "no fin is", "every") } else { ("fin", "the fin is not", "the") };
        let [base, cover] = [bases, covers].map(|lines| self.geometry.name(lines[0]).kind.name());
        format!(
            "the only places for {digit} in {} lie in {}, but for the {fin} at {}. If {none} {digit}, those {base}s use up \
             the {digit}s of those {cover}s. So no other cell of those {cover}s that sees {every} fin can be {digit}.",
            self.houses(bases),
            self.houses(covers),
            self.cells(fins, "and"),
        )
    }

    fn colouring(self, &Colouring { digit, colours, ref pairs, clash }: &Colouring) -> String {
        let (mut houses, [first, second]) = (pairs.clone(), colours.map(|cells| self.cells(cells, "and")));
        houses.sort_unstable();
        let result = match clash.map(CellSet::from_iter) {
            Some(cells) => {
                format!("{} share {}, so their colour is not the one", self.cells(cells, "and"), self.meeting(cells))
            }
            None => format!("So no cell that sees both colours can be {digit}"),
        };
        format!(
            "{digit} has just two places in each of {}. Give the two opposite colours each time: {first} get one, and \
             {second} the other. The cells of one colour are all {digit}. {result}.",
            self.houses(&houses),
        )
    }

    fn hidden_rectangle(self, &HiddenRectangle { pair, sides, opposite, locked, other }: &HiddenRectangle) -> String {
        let [_, row, column] = self.geometry.main_houses(opposite).map(|house| self.house(house));
        let [pair, in_row, in_column, opposite] = [pair, sides[0], sides[1], opposite].map(|cell| self.cell(cell));
        format!(
            "if {opposite} were {other}, the {locked} of {row} would be in {in_row}, and that of {column} in {in_column}. \
             Then {pair} ({}) would be {other}. The two digits could be swapped in those four cells, and the puzzle \
             would have two solutions. It has only one.",
            digits(DigitSet::from(locked) | other, "or"),
        )
    }

    fn sue_de_coq(self, pattern: &SueDeCoq) -> String {
        let [one, other] = pattern.wings;
        let [(first, in_first), (second, in_second)] = [(one, other), (other, one)].map(|(wing, far)| {
            let (house, verb) = (self.house(wing.house), if wing.cells.has_several() { "hold" } else { "holds" });
            let holding =
                format!("{} in {house} {verb} only {}", self.cells(wing.cells, "and"), digits(wing.digits, "and"));
            (holding, format!("{} in {house}", digits(wing.digits | (pattern.digits - far.digits), "and")))
        });
        let twice = one.digits & other.digits;
        let counting = if twice.is_empty() {
            "and none".into()
        } else {
            format!("counting {} twice, and no other", digits(twice, "and"))
        };
        format!(
            "{} lie in both {}, and hold only {}. {first}, and {second}. That is {} cells for as many digits, {counting} \
             can repeat. So they use up {in_first}, and {in_second}.",
            self.cells(pattern.cells, "and"),
            self.houses(&[one.house, other.house]),
            digits(pattern.digits, "and"),
            number((pattern.cells | one.cells | other.cells).len()),
        )
    }

    /// The kinds of house that the rules have, and their cages: `row, column and box`.
    fn areas(self) -> String {
        let mut kinds: Vec<&str> = self.geometry.houses().map(|house| self.geometry.name(house).kind.name()).collect();
        kinds.dedup();
        list(kinds.into_iter().chain(self.geometry.cages.first().map(|_| "cage")), "and")
    }

    fn wing(self, step: &Step, pivot: CellId, wings: [(CellId, Digit); 2], digit: Digit) -> String {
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
    pub(super) fn one_holds(self, cells: CellSet, digit: Digit) -> String {
        let sees = match (self.ladder, cells.len()) {
            (Ladder::Explainer, _) => "shares a row, column or box with each of them",
            (Ladder::Modern, 1) => "sees it",
            (Ladder::Modern, 2) => "sees both",
            (Ladder::Modern, _) => "sees them all",
        };
        format!("{} is {digit}, and no cell that {sees} can be.", self.cells(cells, "or"))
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
                self.house(set.house),
                digits(set.digits, "and"),
            ),
            Escape::HiddenSet(set) => format!(
                "{either}. But {}. With one of those places taken, the digits fill the rest, so {} no room for other digits.",
                self.hidden(&Subset { cells: set.cells | cells, ..set }),
                self.cells(set.cells, "and") + if set.cells.len() == 1 { " has" } else { " have" },
            ),
            Escape::XWing { lines, digit } => format!(
                "{either}. But in {}, {digit} has no place outside the rectangle. So if one of those two cells were \
                 {digit}, both would be.",
                self.houses(&lines),
            ),
            Escape::Locked { house, digit } => format!(
                "{either}. The other of the two is {digit}, which has no other place in {}. That leaves no room for \
                 their other marks.",
                self.house(house),
            ),
        }
    }

    fn aligned(self, step: &Step, aligned: &Aligned) -> String {
        let cells = list(aligned.cells.iter().map(|&cell| self.cell(cell)), "and");
        let uses = list(step.remove.iter().map(|mark| format!("{} in {}", mark.digit, self.cell(mark.cell))), "or");
        let ways = aligned.ways.iter().map(|(digits, failure)| {
            let failure = match *failure {
                Failure::Repeats(cells) => format!("repeat a digit in {}", self.meeting(CellSet::from_iter(cells))),
                Failure::Empties(cell) => format!("leave no mark in {}", self.cell(cell)),
            };
            format!("  {} would {failure}.\n", list(digits, "and"))
        });
        format!(
            "try every way to fill {cells}, in that order, with {uses}.\n{}They all fail.",
            ways.collect::<String>()
        )
    }
}

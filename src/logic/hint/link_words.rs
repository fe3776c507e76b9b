//! The reason for each step that is an alternating chain. The shapes that players know by sight have their own words.

use super::eureka;
use super::words::{Words, digits, list};
use crate::DigitSet;
use crate::logic::alternating::rule_out;
use crate::logic::{Alternating, Board, Bond, Candidates, CellSet, Claim, Step, Strong, Technique};

impl Words<'_> {
    pub(super) fn alternating(self, step: &Step, chain: &Alternating) -> String {
        let (is_open, shown) = (!chain.is_loop && step.place.is_none(), self.shown(step, chain));
        match (step.technique, &chain.links[..]) {
            (Technique::EmptyRectangle, [one, other]) => self.empty_rectangle(one, other) + &shown,
            (technique, [one, other]) if technique.is_turbot() => self.turbot(one, other) + &shown,
            (Technique::WWing, [one, middle, other]) if is_open => self.w_wing(one, middle, other) + &shown,
            (Technique::RemotePair, links) => self.remote_pair(links),
            (Technique::AlsXz, [one, other]) if step.place.is_none() => self.als_xz(step, chain, [one, other]),
            (Technique::AlsXyWing, [one, middle, other]) if is_open => self.als_xy_wing(step, [one, middle, other]),
            (_, links) => format!("follow the links.\n{}{shown}", self.lines(links)),
        }
    }

    /// The line that follows the step of a chain that is too long to take in by sight.
    pub(super) fn eureka_line(self, step: &Step, chain: &Alternating) -> String {
        let is_long = step.technique.base() >= Technique::XChain.base();
        if is_long { format!("\nEureka: {}", eureka::of(self.geometry, step, chain)) } else { String::new() }
    }

    fn turbot(self, one: &Strong, other: &Strong) -> String {
        let (digit, inner) = (one.ends[0].digit, one.ends[1].cells | other.ends[0].cells);
        let [first, second] = [one, other].map(|link| self.cells(link.ends[0].cells | link.ends[1].cells, "or"));
        format!(
            "the {digit} of {} is in {first}, and that of {} in {second}. {} share {}, so they cannot both be {digit}. ",
            self.bond(one),
            self.bond(other),
            self.cells(inner, "and"),
            self.meeting(inner),
        )
    }

    /// It is told from the line to the box.
    fn empty_rectangle(self, one: &Strong, other: &Strong) -> String {
        let reversed = |link: &Strong| Strong { ends: [link.ends[1], link.ends[0]], ..*link };
        let starts_in_block = matches!(one.bond, Bond::House(house) if self.geometry.is_block(house));
        let [line, block] = if starts_in_block { [reversed(other), reversed(one)] } else { [*one, *other] };
        let ([far, near], [crossed, left]) = (line.ends.map(|end| end.cells), block.ends.map(|end| end.cells));
        format!(
            "the {} of {} is in {}. If it is in {}, it is not in {}, so {} has it in {}. ",
            line.ends[0].digit,
            self.bond(&line),
            self.cells(far | near, "or"),
            self.cells(near, "or"),
            self.cells(crossed, "or"),
            self.bond(&block),
            self.cells(left, "or"),
        )
    }

    fn w_wing(self, one: &Strong, middle: &Strong, other: &Strong) -> String {
        let [kept, linking] = one.ends.map(|end| end.digit);
        let [first, near_first, near_last, last] =
            [one.ends[0], middle.ends[0], middle.ends[1], other.ends[0]].map(|end| self.cells(end.cells, "or"));
        format!(
            "{first} and {last} both hold only {}. The {linking} of {} is in {near_first}, which sees the first, or in \
             {near_last}, which sees the second. That keeps {linking} out of one of the two. ",
            digits(DigitSet::from(kept) | linking, "and"),
            self.bond(middle),
        )
    }

    fn remote_pair(self, links: &[Strong]) -> String {
        let every_other = |from| links.iter().skip(from).step_by(2).map(|link| link.ends[0].cells).collect();
        let pair: DigitSet = links.iter().take(1).flat_map(|link| link.ends).map(|end| end.digit).collect();
        format!(
            "{} hold only {}, and each sees the next. So {} take one digit, and {} the other. A cell that sees both \
             kinds can be neither.",
            list(links.iter().map(|link| self.cells(link.ends[0].cells, "and")), "and"),
            digits(pair, "and"),
            self.cells(every_other(0), "and"),
            self.cells(every_other(1), "and"),
        )
    }

    fn als_xz(self, step: &Step, chain: &Alternating, links: [&Strong; 2]) -> String {
        let (sets, [z, x]) = (self.sets(&links), links[0].ends.map(|end| end.digit));
        if !chain.is_loop {
            return format!(
                "{sets} Their {x}s all see each other, so one set must spare {x}. {}",
                self.in_outer_sets(step)
            );
        }
        format!(
            "{sets} Their {x}s all see each other, and so do their {z}s. So one set spares {x} and the other {z}, and \
             each holds all its other digits. No cell can be {x} or {z} if it sees all their places in both sets, or \
             another digit if it sees all its places in one."
        )
    }

    fn als_xy_wing(self, step: &Step, links: [&Strong; 3]) -> String {
        let [x, y] = links[1].ends.map(|end| end.digit);
        format!(
            "{} The middle one holds {x} or {y}. Its {x}s see those of the first, and its {y}s those of the last, so \
             one of those two must spare that digit. {}",
            self.sets(&links),
            self.in_outer_sets(step),
        )
    }

    /// The almost locked sets, a line each.
    fn sets(self, links: &[&Strong]) -> String {
        let line = |link: &&Strong| {
            let (cells, held) = match link.bond {
                Bond::Set(set) => (set.cells, set.digits),
                _ => (link.ends[0].cells, link.ends.iter().map(|end| end.digit).collect()),
            };
            format!("  {}, with {}.\n", self.cells(cells, "and"), digits(held, "and"))
        };
        let lines: String = links.iter().map(line).collect();
        format!("each of these sets has one digit more than it has cells.\n{lines}Each can spare only one digit.")
    }

    fn in_outer_sets(self, step: &Step) -> String {
        let removed = step.remove.all_digits();
        let theirs = if removed.len() == 1 {
            format!("their {removed}s can be {removed}")
        } else {
            "their places for one of those can take it".into()
        };
        format!("That set then holds {}, so no cell that sees all {theirs}.", digits(removed, "and"))
    }

    /// A line for each strong link.
    fn lines(self, links: &[Strong]) -> String {
        let line = |(index, link): (usize, &Strong)| {
            let [from, to] = link.ends;
            let denied = match from.cells.has_several() {
                true => format!("{} are not {}", self.cells(from.cells, "and"), from.digit),
                false => format!("{} is not {}", self.cells(from.cells, "and"), from.digit),
            };
            let (digit, places) = (to.digit, self.cells(to.cells, "or"));
            let follows = match link.bond {
                Bond::Cell => format!("it is {digit}"),
                Bond::House(house) => format!("the {digit} of {} is in {places}", self.house(house)),
                Bond::Set(set) => format!(
                    "{} must hold {}, with the {digit} in {places}",
                    self.cells(set.cells, "and"),
                    digits(set.digits - from.digit, "and")
                ),
            };
            let (opening, so) = if index == 0 { ("If", "") } else { ("Then", "so ") };
            format!("  {}. {opening} {denied}, {so}{follows}.\n", index + 1)
        };
        links.iter().enumerate().map(line).collect()
    }

    /// What the chain shows.
    fn shown(self, step: &Step, chain: &Alternating) -> String {
        let (Some(first), Some(last)) = (chain.links.first(), chain.links.last()) else { return String::new() };
        let ends = [first.ends[0], last.ends[1]];
        let (either, cells) = (self.either(ends), ends[0].cells | ends[1].cells);
        if step.place.is_some() {
            format!("So {either} in any case.")
        } else if chain.is_loop {
            let facts = self.loop_facts(step, chain, ends).join("; ");
            format!("So {either}, but not both, which closes a loop. In a loop, every link has a true side: {facts}.")
        } else if ends[0].digit != ends[1].digit {
            format!("So {either}. Either way, {}.", list(step.remove.iter().map(|it| self.claim(it, false)), "and"))
        } else {
            format!("So {}", self.one_holds(cells, ends[0].digit))
        }
    }

    /// What a loop shows, as far as it removes anything.
    fn loop_facts(self, step: &Step, chain: &Alternating, ends: [Claim; 2]) -> Vec<String> {
        // On a board of the removed marks alone, a pair rules out just what it adds to the step.
        let removed = Board::new(self.geometry, step.remove);
        let mut facts = Vec::new();
        for pair in std::iter::once(ends).chain(chain.weak_links().take(chain.links.len() - 1)) {
            let mut own = Candidates::none();
            rule_out(&removed, pair, &mut own);
            facts.extend((!own.is_empty()).then(|| self.either(pair)));
        }
        for link in &chain.links {
            let Bond::Set(set) = link.bond else { continue };
            let mut locked = set.digits - link.ends[0].digit - link.ends[1].digit;
            if !step.remove.cells().meets(set.cells) {
                locked &= step.remove.all_digits();
            }
            facts.extend(
                (!locked.is_empty())
                    .then(|| format!("{} hold {}", self.cells(set.cells, "and"), digits(locked, "and"))),
            );
        }
        facts
    }

    /// That one of two claims is true.
    fn either(self, [one, other]: [Claim; 2]) -> String {
        let said = |cells: CellSet, held: DigitSet| format!("{} is {}", self.cells(cells, "or"), digits(held, "or"));
        if one.digit == other.digit || !(one.cells | other.cells).has_several() {
            said(one.cells | other.cells, DigitSet::from(one.digit) | other.digit)
        } else {
            format!("{}, or {}", said(one.cells, one.digit.into()), said(other.cells, other.digit.into()))
        }
    }

    fn bond(self, link: &Strong) -> String {
        if let Bond::House(house) = link.bond { self.house(house) } else { String::new() }
    }
}

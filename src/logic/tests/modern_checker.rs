//! The half of the proof checker for the techniques that Explainer lacks.

use super::checker::{Checker, single};
use super::clue_checker::{check_trial, has_way};
use crate::grid::Marks;
use crate::logic::*;
use crate::{Digit, DigitSet};

impl Checker<'_> {
    /// What the proof allows the step to place or remove.
    pub(super) fn modern_conclusions(&self) -> Candidates {
        match &self.step.proof {
            Proof::CommonPeers { digit, house, cells } => {
                assert_eq!(self.places(*digit, *house), *cells);
                self.seeing(*cells, *digit)
            }
            Proof::Colouring(colouring) => self.colouring(colouring),
            Proof::HiddenRectangle(rectangle) => self.hidden_rectangle(rectangle),
            Proof::SueDeCoq(pattern) => self.sue_de_coq(pattern),
            Proof::Alternating(chain) => self.alternating(chain),
            Proof::Innies(innies) => self.innies(innies),
            Proof::Trial(trial) => {
                let own =
                    |cell| self.puzzle.get(self.geometry.cell(cell)).map_or(self.all.digits(cell), DigitSet::from);
                let marks = self.geometry.cells().map(own).collect();
                check_trial(self.geometry, marks, trial, &|innies| self.assert_adds_up(innies));
                assert_eq!(trial.is_nested(), self.step.technique == Technique::NestedTrial);
                Candidates::from_iter([trial.assumed])
            }
            Proof::Omitted => {
                let (placed, rules) = (self.step.place.unwrap(), &self.geometry.rules);
                let others = self.all - Candidates::from_iter([placed]);
                let marks = Marks::new(self.puzzle.clone(), |cell| others.digits(CellId(rules.index(cell) as u8)));
                assert!(crate::solve::solutions_of(&marks, 1).is_empty());
                Candidates::from_iter([placed])
            }
            Proof::Clue(ways) => {
                let cells = self.clue_cells(ways);
                let usable = cells.iter().zip(&ways.usable).map(|(&cell, &digits)| Candidates::all_of(cell, digits));
                let usable = usable.fold(Candidates::none(), |all, more| all | more);
                match self.step.place {
                    Some(placed) => single(usable.within(placed.cell, self.geometry.digits())),
                    None => self.all.within(ways.cells, self.geometry.digits()) - usable,
                }
            }
            Proof::CluePointing { ways, digit, cells } => {
                let (all, condition) =
                    (self.clue_cells(ways), &self.geometry.rules.constraints()[ways.constraint].condition);
                let without =
                    |(&cell, &open): (&CellId, &DigitSet)| if cells.contains(cell) { open - *digit } else { open };
                assert!(!has_way(self.geometry, condition, &all, all.iter().zip(&ways.options).map(without).collect()));
                self.seeing(*cells, *digit)
            }
            proof => panic!("{proof:?} is one of Explainer's"),
        }
    }

    fn colouring(&self, &Colouring { digit, colours, ref pairs, clash }: &Colouring) -> Candidates {
        let mut reached: CellSet = colours[0].first().into_iter().collect();
        for pair in pairs.iter().cycle().take(pairs.len().pow(2)).map(|&house| self.places(digit, house)) {
            assert!(pair.len() == 2 && colours.iter().all(|&colour| (pair & colour).len() == 1));
            reached |= if pair.meets(reached) { pair } else { CellSet::EMPTY };
        }
        assert!(reached == colours[0] | colours[1] && !colours[0].meets(colours[1]));
        let Some([a, b]) = clash else {
            let [one, other] = colours.map(|cells| self.geometry.any_peers(cells));
            return self.all.within(one & other, digit);
        };
        assert!(self.geometry.sees(a, b) && colours[0].contains(a) && colours[0].contains(b));
        self.all.within(colours[0], digit)
    }

    fn hidden_rectangle(
        &self,
        &HiddenRectangle { pair, sides, opposite, locked, other }: &HiddenRectangle,
    ) -> Candidates {
        self.assert_swappable(CellSet::from_iter(sides) | pair | opposite, CellSet::from_iter(sides));
        assert_eq!(self.all.digits(pair), DigitSet::from(locked) | other);
        for (side, &line) in sides.into_iter().zip(&self.geometry.main_houses(opposite)[1..]) {
            assert!(self.places(locked, line) - opposite == side.into() && self.geometry.sees(side, pair));
        }
        self.all.within(opposite, other)
    }

    fn sue_de_coq(&self, &SueDeCoq { cells, digits, wings: [one, other] }: &SueDeCoq) -> Candidates {
        let all = cells | one.cells | other.cells;
        assert!(
            self.held(cells) == digits
                && all.is_within(self.all.cells())
                && (digits & one.digits & other.digits).is_empty()
        );
        assert_eq!(all.len(), cells.len() + one.cells.len() + other.cells.len());
        assert_eq!(all.len(), (digits | one.digits | other.digits).len() + (one.digits & other.digits).len());
        let [first, second] = [(one, other), (other, one)].map(|(wing, far)| {
            assert!((cells | wing.cells).is_within(self.house(wing.house)) && self.held(wing.cells) == wing.digits);
            self.all.within(self.house(wing.house) - cells - wing.cells, wing.digits | (digits - far.digits))
        });
        first | second
    }

    /// The marks that each of a claim's candidates rules out.
    fn against(&self, Claim { digit, cells }: Claim) -> Candidates {
        let in_cell =
            cells.only().map_or(Candidates::none(), |cell| self.all.within(cell, self.geometry.digits() - digit));
        self.seeing(cells, digit) | in_cell
    }

    fn alternating(&self, Alternating { links, is_loop }: &Alternating) -> Candidates {
        let excludes = |a: Claim, b: Claim| (Candidates::all_of(b.cells, b.digit) - self.against(a)).is_empty();
        let said = |claim: Claim| Candidates::all_of(claim.cells, claim.digit);
        // For each link, the claims of its set that are not its ends.
        let mut spare: Vec<Vec<Claim>> = Vec::new();
        for &Strong { ends: [a, b], bond } in links {
            let (group, others) = match bond {
                Bond::Cell => (self.all.within(a.cells.only().unwrap(), self.geometry.digits()), Vec::new()),
                Bond::House(house) => (self.all.within(self.house(house), a.digit), Vec::new()),
                Bond::Set(Subset { house, cells, digits }) => {
                    assert!(cells.is_within(self.house(house) & self.all.cells()) && a.digit != b.digit);
                    assert_eq!((self.held(cells), cells.len() + 1), (digits, digits.len()));
                    let others = (digits - a.digit - b.digit)
                        .iter()
                        .map(|digit| Claim { digit, cells: self.all.places(digit) & cells });
                    (self.all.within(cells, DigitSet::from(a.digit) | b.digit), others.collect())
                }
            };
            assert_eq!(group, said(a) | said(b));
            spare.push(others);
        }
        assert!(links.windows(2).all(|pair| excludes(pair[0].ends[1], pair[1].ends[0])));
        self.assert_named_rightly(links);

        let (start, end) = (links[0].ends[0], links[links.len() - 1].ends[1]);
        assert_eq!(*is_loop, excludes(end, start));
        if self.step.place.is_some() {
            assert!(start == end && start.cells.len() == 1);
            return said(start);
        }
        let mut pairs = vec![[start, end]];
        if *is_loop {
            pairs.extend(links.windows(2).map(|pair| [pair[0].ends[1], pair[1].ends[0]]));
            pairs.extend(spare.iter().flatten().map(|&claim| [claim; 2]));
        }
        if self.step.technique == Technique::RemotePair {
            for (at, link) in links.iter().enumerate() {
                for other in links[at..].iter().skip(1).step_by(2) {
                    pairs.extend(link.ends.map(|end| [end, Claim { cells: other.ends[0].cells, ..end }]));
                }
            }
        } else if matches!(self.step.technique, Technique::AlsXz | Technique::AlsXyWing) {
            let both = spare[0].iter().flat_map(|&a| spare[links.len() - 1].iter().map(move |&b| [a, b]));
            pairs.extend(both.filter(|[a, b]| a.digit == b.digit));
        }
        let allowed = pairs.into_iter().fold(Candidates::none(), |all, [a, b]| all | self.against(a) & self.against(b));
        assert_eq!(allowed, self.step.remove, "a chain makes every removal that it allows");
        allowed
    }

    fn assert_named_rightly(&self, links: &[Strong]) {
        let kinds: Vec<&str> = links
            .iter()
            .map(|link| match link.bond {
                Bond::Cell => "cell",
                Bond::House(house) => self.geometry.name(house).kind.name(),
                Bond::Set(_) => "set",
            })
            .collect();
        let claims = || links.iter().flat_map(|link| link.ends);
        let digits = claims().map(|claim| claim.digit).collect::<DigitSet>().len();
        let (is_plain, in_cells) = (claims().all(|claim| claim.cells.len() == 1), kinds.iter().all(|&it| it == "cell"));
        let in_sets = kinds.iter().all(|&it| it == "cell" || it == "set");
        assert!(
            match self.step.technique {
                Technique::Skyscraper =>
                    digits == 1 && is_plain && matches!(kinds[..], ["row", "row"] | ["column", "column"]),
                Technique::TwoStringKite =>
                    digits == 1 && is_plain && matches!(kinds[..], ["row", "column"] | ["column", "row"]),
                Technique::TurbotFish => digits == 1 && is_plain && kinds.len() == 2,
                Technique::EmptyRectangle => digits == 1 && kinds.len() == 2,
                Technique::WWing =>
                    digits == 2 && is_plain && matches!(kinds[..], ["cell", house, "cell"] if house != "cell"),
                Technique::RemotePair => digits == 2 && in_cells && kinds.len() >= 4,
                Technique::XChain => digits == 1,
                Technique::XyChain => in_cells,
                Technique::AlsXz => in_sets && kinds.len() == 2,
                Technique::AlsXyWing => in_sets && kinds.len() == 3,
                technique => technique == Technique::Aic,
            },
            "{:?}",
            self.step
        );
    }

    /// Each way to give the cells one of their options each, with no digit twice in sight, that `wanted` takes.
    fn fillings(
        &self,
        cells: CellSet,
        options: &dyn Fn(CellId) -> DigitSet,
        wanted: &dyn Fn(&[Digit]) -> bool,
    ) -> Vec<Vec<Digit>> {
        let mut ways: Vec<Vec<Digit>> = vec![Vec::new()];
        for cell in cells.iter() {
            let longer = |way: &Vec<Digit>| {
                let seen: DigitSet =
                    cells.iter().zip(way).filter(|it| self.geometry.sees(it.0, cell)).map(|it| *it.1).collect();
                (options(cell) - seen).iter().map(|digit| [&way[..], &[digit]].concat()).collect::<Vec<_>>()
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        ways.retain(|way| wanted(way));
        ways
    }

    /// What follows if these are all the ways to fill the cells.
    fn outcome(&self, cells: CellSet, ways: &[Vec<Digit>]) -> Candidates {
        let used =
            ways.iter().flat_map(|way| cells.iter().zip(way).map(|(cell, &digit)| Candidate { cell, digit })).collect();
        if self.step.place.is_some() {
            assert_eq!((cells.len(), ways.len()), (1, 1));
            return used;
        }
        self.all.within(cells, self.geometry.digits()) - used
    }

    fn value(&self, cell: CellId) -> isize {
        self.puzzle.values()[cell.index()].into()
    }

    /// The cells of a constraint. Panics unless their options are as stated, and no way uses any but the usable ones.
    fn clue_cells(&self, ClueWays { constraint, cells, blanks, options, usable, by_marks }: &ClueWays) -> Vec<CellId> {
        let constraint = &self.geometry.rules.constraints()[*constraint];
        let all: Vec<CellId> = constraint.cells.iter().map(|&cell| self.geometry.id(cell)).collect();
        assert_eq!(CellSet::from_iter(all.iter().copied()), *cells);
        assert_eq!(*cells & self.all.cells(), *blanks);
        for (at, &cell) in all.iter().enumerate() {
            let if_empty = if *by_marks { self.all.digits(cell) } else { self.geometry.digits() };
            assert_eq!(options[at], self.puzzle.get(constraint.cells[at]).map_or(if_empty, DigitSet::from));
            let mut unusable = options.clone();
            unusable[at] -= usable[at];
            assert!(!has_way(self.geometry, &constraint.condition, &all, unusable));
        }
        all
    }

    fn assert_adds_up(&self, Innies { houses, inside, outside, sum }: &Innies) {
        let (zone, side, blanks) = (self.geometry.span(houses), self.geometry.side(), self.all.cells());
        assert!(
            zone.len() == side * houses.len() && inside.is_within(zone & blanks) && outside.is_within(blanks - zone)
        );
        // The other empty cells of the zone, and the outies, must be all the empty cells of some cages.
        let mut left = ((zone & blanks) - *inside) | *outside;
        let mut rest =
            (houses.len() * side * (side + 1) / 2) as isize - zone.iter().map(|it| self.value(it)).sum::<isize>();
        for cage in self.geometry.rules.distinct_sums() {
            let cells: CellSet = cage.cells.iter().map(|&cell| self.geometry.id(cell)).collect();
            if cells.meets(left) {
                assert!((cells & blanks).is_within(left));
                rest -= cage.sum as isize - cells.iter().map(|it| self.value(it)).sum::<isize>();
                left -= cells;
            }
        }
        assert_eq!((left, rest), (CellSet::EMPTY, *sum));
    }

    fn innies(&self, innies @ Innies { inside, outside, sum, .. }: &Innies) -> Candidates {
        self.assert_adds_up(innies);
        let cells = *inside | *outside;
        let signed =
            |(cell, digit): (CellId, &Digit)| isize::from(digit.get()) * if inside.contains(cell) { 1 } else { -1 };
        let ways = self.fillings(cells, &|cell| self.all.digits(cell), &|way| {
            cells.iter().zip(way).map(signed).sum::<isize>() == *sum
        });
        self.outcome(cells, &ways)
    }
}

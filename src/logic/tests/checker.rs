//! Checks a proof as a player would: against the marks alone, by what its types' documentation says.
//! This half has Explainer's techniques.

use crate::grid::{Marks, Puzzle};
use crate::logic::geometry::Geometry;
use crate::logic::*;
use crate::{Digit, DigitSet};

/// Panics unless the proof's claims hold on the marks and give what the step does.
pub fn check(marks: &Marks, step: &Step) {
    let geometry = Geometry::of(marks.puzzle().rules());
    Checker { geometry: &geometry, puzzle: marks.puzzle(), all: geometry.marked(marks), step }.check();
}

/// The candidates, if there is just one, and else none.
pub(super) fn single(left: Candidates) -> Candidates {
    if left.len() == 1 { left } else { Candidates::none() }
}

#[derive(Clone, Copy)]
pub(super) struct Checker<'a> {
    pub geometry: &'a Geometry,
    pub puzzle: &'a Puzzle,
    pub all: Candidates,
    pub step: &'a Step,
}

impl Checker<'_> {
    fn check(&self) {
        let step = self.step;
        assert!(step.technique.scores().contains(&step.score));
        assert_eq!(step.place.is_some(), step.remove.is_empty());
        let effect = step.remove | step.place.into_iter().collect();
        assert!((effect - self.all).is_empty(), "the step touches a mark that is not there");
        let allowed = self.conclusions();
        assert!((effect - allowed).is_empty(), "the proof gives only {allowed:?} for {step:?}");
    }

    pub fn house(&self, house: HouseId) -> CellSet {
        self.geometry.house(house)
    }

    pub fn places(&self, digit: Digit, house: HouseId) -> CellSet {
        self.all.places(digit) & self.house(house)
    }

    pub fn held(&self, cells: CellSet) -> DigitSet {
        self.all.within(cells, self.geometry.digits()).all_digits()
    }

    /// The marks of a digit that see all these cells.
    pub fn seeing(&self, cells: CellSet, digit: Digit) -> Candidates {
        assert!(!cells.is_empty());
        let sees = |a, b| self.geometry.rules.sees(self.geometry.cell(a), self.geometry.cell(b));
        self.all
            .places(digit)
            .iter()
            .filter(|&it| cells.iter().all(|cell| sees(it, cell)))
            .map(|cell| Candidate { cell, digit })
            .collect()
    }

    /// Every house and distinct constraint.
    fn areas(&self) -> impl Iterator<Item = CellSet> {
        self.geometry.houses().map(|house| self.house(house)).chain(self.geometry.groups.iter().copied())
    }

    /// Panics unless the cells are empty, and swapping a digit in the `even` ones with one in the others keeps the rules.
    pub fn assert_swappable(&self, cells: CellSet, even: CellSet) {
        assert!(cells.is_within(self.all.cells() - self.geometry.valued));
        assert!(self.areas().all(|area| matches!([(cells & area).len(), (even & area).len()], [0, 0] | [2, 1])));
    }

    /// What the proof allows the step to place or remove.
    fn conclusions(&self) -> Candidates {
        let placed = || self.step.place.unwrap();
        let exposed = |house, ruled_out, removed: Candidates| {
            assert_eq!(removed.places(placed().digit) & self.house(house), ruled_out);
            single((self.all - removed).within(self.house(house), placed().digit))
        };
        match &self.step.proof {
            Proof::LastCell(house) => single(self.all.within(self.house(*house), self.geometry.digits())),
            Proof::HiddenSingle(house) => single(self.all.within(self.house(*house), placed().digit)),
            Proof::NakedSingle => single(self.all.within(placed().cell, self.geometry.digits())),
            Proof::DirectIntersection { pattern, house, ruled_out } => {
                exposed(*house, *ruled_out, self.intersection(pattern))
            }
            Proof::DirectHiddenSet { set, ruled_out } => {
                exposed(set.house, *ruled_out, self.hidden(set, CellSet::EMPTY))
            }
            Proof::Intersection(pattern) => self.intersection(pattern),
            Proof::NakedSet(set) => self.naked(set, CellSet::EMPTY),
            Proof::HiddenSet(set) => self.hidden(set, CellSet::EMPTY),
            Proof::Fish(Fish { digit, bases, covers, cells, fins }) => {
                let [under, over] = [bases, covers].map(|lines| self.geometry.span(lines));
                assert_eq!([under.len(), over.len()], [self.geometry.side() * bases.len(); 2]);
                assert!(bases.iter().all(|&base| !self.places(*digit, base).is_empty()));
                assert_eq!([*cells, *fins], [under & over, under - over].map(|it| it & self.all.places(*digit)));
                assert_eq!(fins.is_empty(), !self.step.technique.name().starts_with("finned"));
                let cleared = self.all.within(over - under, *digit);
                if fins.is_empty() { cleared } else { cleared & self.seeing(*fins, *digit) }
            }
            Proof::Wing { pivot, wings, digit } => {
                assert!(wings.iter().all(|&(wing, own)| self.geometry.sees(*pivot, wing)
                    && self.all.digits(wing) == DigitSet::from(own) | *digit));
                assert_eq!(self.all.digits(*pivot) - *digit, wings.iter().map(|wing| wing.1).collect());
                let holders = (CellSet::from(*pivot) | wings[0].0 | wings[1].0) & self.all.places(*digit);
                self.seeing(holders, *digit)
            }
            Proof::Deadly(ring) if self.step.technique != Technique::Bug => self.unique_loop(ring),
            Proof::Deadly(bug) => {
                assert!(!self.all.cells().meets(self.geometry.valued));
                let grave = self.all - *bug.extras;
                assert!(self.all.cells().iter().all(|cell| grave.digits(cell).len() == 2));
                assert!(self.areas().all(|area| grave.layers().all(|it| matches!((it.1 & area).len(), 0 | 2))));
                self.escape(bug.escape, *bug.extras)
            }
            Proof::Aligned(aligned) => self.aligned(aligned),
            Proof::Chain(chain) => self.chain(chain),
            _ => self.modern_conclusions(),
        }
    }

    fn intersection(&self, &Intersection { digit, source, target, cells }: &Intersection) -> Candidates {
        assert!(
            self.places(digit, source).is_within(self.house(target)) && cells.is_within(self.places(digit, source))
        );
        assert!(cells.has_several());
        self.all.within(self.house(target) - self.house(source), digit)
    }

    /// One of `roof`, if there is any, counts as a cell of the set.
    fn naked(&self, set: &Subset, roof: CellSet) -> Candidates {
        assert_eq!(set.cells.len() + usize::from(!roof.is_empty()), set.digits.len());
        assert!(((set.cells | roof) - self.house(set.house)).is_empty() && (set.cells & roof).is_empty());
        assert!((self.held(set.cells) - set.digits).is_empty() && (set.cells - self.all.cells()).is_empty());
        self.all.within(self.house(set.house) - set.cells - roof, set.digits)
    }

    /// One of `roof`, if there is any, counts as a cell of the set.
    fn hidden(&self, set: &Subset, roof: CellSet) -> Candidates {
        assert_eq!(set.cells.len() + roof.len() / 2, set.digits.len());
        assert!((self.all.within(self.house(set.house), set.digits).cells() - set.cells - roof).is_empty());
        assert!(
            (set.digits - self.held(self.house(set.house))).is_empty()
                && ((set.cells | roof) - self.house(set.house)).is_empty()
        );
        self.all.within(set.cells, self.geometry.digits() - set.digits)
    }

    fn unique_loop(&self, ring: &Deadly) -> Candidates {
        let cells: CellSet = ring.cells.iter().copied().collect();
        let even: CellSet = ring.cells.iter().copied().step_by(2).collect();
        assert!(
            ring.cells
                .iter()
                .zip(ring.cells.iter().cycle().skip(1))
                .all(|(cell, next)| self.geometry.sees(*cell, *next))
        );
        self.assert_swappable(cells, even);
        assert!(cells.iter().all(|cell| !(self.all.digits(cell) & ring.digits).is_empty()));
        if let Escape::XWing { lines, digit } = ring.escape {
            let (places, roof) = (lines.map(|line| self.places(digit, line)), ring.extras.cells());
            assert!(places[0] | places[1] == cells && cells.len() == 4 && [even, cells - even].contains(&roof));
            assert!(ring.digits.contains(digit) && places.iter().all(|&pair| pair.len() == 2));
        }
        assert_eq!(
            (ring.digits.len(), *ring.extras),
            (2, self.all.within(cells, self.geometry.digits() - ring.digits))
        );
        self.escape(ring.escape, *ring.extras)
    }

    fn escape(&self, escape: Escape, extras: Candidates) -> Candidates {
        let (roof, digits) = (extras.cells(), extras.iter().map(|extra| extra.digit).collect::<DigitSet>());
        match escape {
            Escape::OneCell(_) if self.step.place.is_some() && extras.len() == 1 => extras,
            _ if self.step.place.is_some() => Candidates::none(),
            Escape::OneCell(cell) if roof == cell.into() => self.all.within(cell, self.geometry.digits() - digits),
            Escape::OneDigit(digit) if digits == digit.into() => self.seeing(roof, digit),
            Escape::NakedSet(set) if (digits - set.digits).is_empty() => self.naked(&set, roof),
            Escape::HiddenSet(set) if (digits & set.digits).is_empty() && roof.len() == 2 => self.hidden(&set, roof),
            Escape::Locked { house, digit }
                if self.places(digit, house) == roof && roof.len() == 2 && !digits.contains(digit) =>
            {
                self.all.within(roof, self.geometry.digits() - digit) - extras
            }
            Escape::XWing { digit, .. } => self.all.within(roof, digit),
            _ => Candidates::none(),
        }
    }

    fn aligned(&self, aligned: &Aligned) -> Candidates {
        let digit_of =
            |way: &(Vec<Digit>, Failure), cell| way.0[aligned.cells.iter().position(|&it| it == cell).unwrap()];
        assert!(aligned.ways.is_sorted_by(|a, b| a.0 < b.0));
        for way in &aligned.ways {
            assert!(aligned.cells.iter().all(|&cell| self.all.digits(cell).contains(digit_of(way, cell))));
            assert!(match way.1 {
                Failure::Repeats([a, b]) => self.geometry.sees(a, b) && digit_of(way, a) == digit_of(way, b),
                Failure::Empties(cell) => {
                    let emptied = self.all.digits(cell).iter().all(|digit| way.0.contains(&digit));
                    emptied
                        && self.all.cells().contains(cell)
                        && aligned.cells.iter().all(|&it| self.geometry.sees(it, cell))
                }
            });
        }
        let ways: usize = aligned.cells.iter().map(|&cell| self.all.digits(cell).len()).product();
        let all_fail = |it: &Candidate| {
            aligned.ways.iter().filter(|way| digit_of(way, it.cell) == it.digit).count()
                * self.all.digits(it.cell).len()
                == ways
        };
        self.all.iter().filter(|it| aligned.cells.contains(&it.cell)).filter(all_fail).collect()
    }

    fn chain(&self, chain: &Chain) -> Candidates {
        chain.branches.iter().for_each(|branch| self.branch(branch));
        let said = |node: &Node| (node.candidate, node.on);
        let starts: Vec<_> = chain.branches.iter().map(|branch| said(&branch[0])).collect();
        let ends: Vec<_> = chain.branches.iter().map(|branch| said(branch.last().unwrap())).collect();
        let ((start, start_on), (end, end_on)) = (starts[0], ends[0]);
        let each_on = |group: Candidates| starts.iter().copied().eq(group.iter().map(|it| (it, true)));
        let alike = ends.iter().all(|&other| other == ends[0]);
        let (holds, (candidate, on)) = match chain.kind {
            ChainKind::Cycle => {
                assert!(
                    starts == ends && start_on && chain.branches[0][1..].iter().all(|node| node.parents.len() == 1)
                );
                let seen = |it: &Candidate, on| {
                    chain.branches[0].iter().any(|node| {
                        node.on == on
                            && node.candidate.digit == it.digit
                            && self.geometry.sees(node.candidate.cell, it.cell)
                    })
                };
                return self.all.iter().filter(|it| seen(it, true) && seen(it, false)).collect();
            }
            ChainKind::Forcing => (ends == [(start, !start_on)], ends[0]),
            ChainKind::Contradiction => {
                (starts == [starts[0]; 2] && ends == [(end, true), (end, false)], (start, !start_on))
            }
            ChainKind::Double => (starts == [(start, true), (start, false)] && alike, (end, end_on)),
            ChainKind::Cell(cell) => (each_on(self.all.within(cell, self.geometry.digits())) && alike, (end, end_on)),
            ChainKind::House(house, digit) => {
                (each_on(self.all.within(self.house(house), digit)) && alike, (end, end_on))
            }
        };
        (holds && on == self.step.place.is_some()).then_some(candidate).into_iter().collect()
    }

    fn branch(&self, branch: &[Node]) {
        for (at, node) in branch.iter().enumerate() {
            let is_needed = at + 1 == branch.len() || branch[at..].iter().any(|later| later.parents.contains(&at));
            assert!(is_needed && node.parents.is_sorted() && node.parents.iter().all(|&parent| parent < at));
            let parents: Candidates = node.parents.iter().map(|&parent| branch[parent].candidate).collect();
            let parents_are = |on| node.parents.iter().all(|&parent| branch[parent].on == on);
            let (Candidate { cell, digit }, own) = (node.candidate, Candidates::from_iter([node.candidate]));
            let group = match &node.link {
                Link::Assumed => {
                    assert_eq!(at, 0);
                    continue;
                }
                Link::Step(step) => {
                    Checker { all: self.all - parents, step, ..*self }.check();
                    let displaced = step.place.is_some_and(|placed| placed.cell == cell && placed.digit != digit);
                    assert!(!node.on && parents_are(false) && (displaced || (own - step.remove).is_empty()));
                    continue;
                }
                Link::Cell => self.all.within(cell, self.geometry.digits()),
                Link::House(house) => self.all.within(self.house(*house), digit),
            };
            assert!(parents_are(!node.on) && ((parents | own) - group).is_empty());
            assert!(if node.on { parents == group - own } else { node.parents.len() == 1 && parents != own });
        }
    }
}

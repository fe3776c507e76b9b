//! Checks a proof as a player would: against the marks alone, by what its types' documentation says.

use crate::logic::*;
use crate::{Cell, Digit, DigitSet, Marks, Unit};

/// Panics unless the proof's claims hold on the marks and give what the step does.
pub fn check(marks: &Marks, step: &Step) {
    assert!(step.technique.scores().contains(&step.score));
    assert_eq!(step.place.is_some(), step.remove.is_empty());
    let all = Candidates::from(marks);
    let effect = step.remove | step.place.into_iter().collect();
    assert!((effect - all).is_empty(), "the step touches a mark that is not there");
    let allowed = Checker { marks, all, step }.conclusions();
    assert!((effect - allowed).is_empty(), "the proof gives only {allowed:?} for {step:?}");
}

struct Checker<'a> {
    marks: &'a Marks,
    all: Candidates,
    step: &'a Step,
}

impl Checker<'_> {
    fn places(&self, digit: Digit, unit: Unit) -> CellSet {
        self.all.places(digit) & unit
    }

    fn held(&self, cells: CellSet) -> DigitSet {
        cells.iter().flat_map(|cell| self.marks.get(cell).iter()).collect()
    }

    /// What the proof allows the step to place or remove.
    fn conclusions(&self) -> Candidates {
        let placed = || self.step.place.unwrap();
        let single = |left: Candidates| left.iter().take_while(|_| left.iter().count() == 1).collect();
        let exposed = |unit, ruled_out, removed: Candidates| {
            assert_eq!(removed.places(placed().digit) & unit, ruled_out);
            single((self.all - removed).within(unit, placed().digit))
        };
        match &self.step.proof {
            Proof::LastCell(unit) => single(self.all.within(*unit, DigitSet::ALL)),
            Proof::HiddenSingle(unit) => single(self.all.within(*unit, placed().digit)),
            Proof::NakedSingle => single(self.all.within(placed().cell, DigitSet::ALL)),
            Proof::DirectIntersection { pattern, unit, ruled_out } => {
                exposed(*unit, *ruled_out, self.intersection(pattern))
            }
            Proof::DirectHiddenSet { set, ruled_out } => {
                exposed(set.unit, *ruled_out, self.hidden(set, CellSet::EMPTY))
            }
            Proof::Intersection(pattern) => self.intersection(pattern),
            Proof::NakedSet(set) => self.naked(set, CellSet::EMPTY),
            Proof::HiddenSet(set) => self.hidden(set, CellSet::EMPTY),
            Proof::Fish { digit, bases, covers, cells } => {
                let [under, over] = [bases, covers].map(|lines| lines.iter().copied().collect::<CellSet>());
                assert_eq!([under.len(), over.len()], [9 * bases.len(); 2]);
                assert!(((self.all.places(*digit) & under | *cells) - (under & over)).is_empty());
                self.all.within(over - under, *digit)
            }
            Proof::Wing { pivot, wings, digit } => {
                assert!(
                    wings
                        .iter()
                        .all(|&(wing, own)| pivot.sees(wing) && self.marks.get(wing) == DigitSet::from(own) | *digit)
                );
                assert_eq!(self.marks.get(*pivot) - *digit, wings.iter().map(|wing| wing.1).collect());
                let holders = (CellSet::from(*pivot) | wings[0].0 | wings[1].0) & self.all.places(*digit);
                self.all.within(holders.common_peers(), *digit)
            }
            Proof::UniqueLoop(ring) => self.unique_loop(ring),
            Proof::Bug(bug) => {
                let grave = self.all - bug.extras;
                assert!(self.all.cells().iter().all(|cell| grave.digits(cell).len() == 2));
                assert!(
                    Unit::all().all(|unit| Digit::all().all(|it| matches!((grave.places(it) & unit).len(), 0 | 2)))
                );
                self.escape(bug.escape, bug.extras)
            }
            Proof::Aligned(aligned) => self.aligned(aligned),
            Proof::Chain(chain) => self.chain(chain),
        }
    }

    fn intersection(&self, &Intersection { digit, source, target, cells }: &Intersection) -> Candidates {
        assert!((self.places(digit, source) - target).is_empty() && (cells - self.places(digit, source)).is_empty());
        assert!(cells.has_several());
        self.all.within(CellSet::from(target) - source, digit)
    }

    /// One of `roof`, if there is any, counts as a cell of the set.
    fn naked(&self, set: &Subset, roof: CellSet) -> Candidates {
        assert_eq!(set.cells.len() + usize::from(!roof.is_empty()), set.digits.len());
        assert!(((set.cells | roof) - set.unit).is_empty() && (set.cells & roof).is_empty());
        assert!((self.held(set.cells) - set.digits).is_empty() && (set.cells - self.all.cells()).is_empty());
        self.all.within(CellSet::from(set.unit) - set.cells - roof, set.digits)
    }

    /// One of `roof`, if there is any, counts as a cell of the set.
    fn hidden(&self, set: &Subset, roof: CellSet) -> Candidates {
        assert_eq!(set.cells.len() + roof.len() / 2, set.digits.len());
        assert!((self.all.within(set.unit, set.digits).cells() - set.cells - roof).is_empty());
        assert!((set.digits - self.held(set.unit.into())).is_empty() && ((set.cells | roof) - set.unit).is_empty());
        self.all.within(set.cells, !set.digits)
    }

    fn unique_loop(&self, ring: &UniqueLoop) -> Candidates {
        let cells: CellSet = ring.cells.iter().copied().collect();
        let even: CellSet = ring.cells.iter().copied().step_by(2).collect();
        assert!(ring.cells.iter().zip(ring.cells.iter().cycle().skip(1)).all(|(cell, next)| cell.sees(*next)));
        assert!(Unit::all().all(|unit| matches!([(cells & unit).len(), (even & unit).len()], [0, 0] | [2, 1])));
        assert_eq!(self.all.within(cells, ring.digits).iter().count(), 2 * ring.cells.len());
        assert_eq!((ring.digits.len(), ring.extras), (2, self.all.within(cells, !ring.digits)));
        self.escape(ring.escape, ring.extras)
    }

    fn escape(&self, escape: Escape, extras: Candidates) -> Candidates {
        let (roof, digits) = (extras.cells(), extras.iter().map(|extra| extra.digit).collect::<DigitSet>());
        match escape {
            Escape::OneCell(cell) if roof == cell.into() => self.all.within(cell, !digits),
            Escape::OneDigit(digit) if digits == digit.into() => self.all.within(roof.common_peers(), digit),
            Escape::NakedSet(set) if (digits - set.digits).is_empty() => self.naked(&set, roof),
            Escape::HiddenSet(set) if (digits & set.digits).is_empty() && roof.len() == 2 => self.hidden(&set, roof),
            Escape::Locked { unit, digit }
                if self.places(digit, unit) == roof && roof.len() == 2 && !digits.contains(digit) =>
            {
                self.all.within(roof, DigitSet::ALL - digit) - extras
            }
            _ => Candidates::NONE,
        }
    }

    fn aligned(&self, aligned: &Aligned) -> Candidates {
        let digit_of = |way: &FailedWay, cell| way.digits[aligned.cells.iter().position(|&it| it == cell).unwrap()];
        assert!(aligned.ways.is_sorted_by(|a, b| a.digits < b.digits));
        for way in &aligned.ways {
            assert!(aligned.cells.iter().all(|&cell| self.marks.get(cell).contains(digit_of(way, cell))));
            assert!(match way.failure {
                Failure::Repeats([a, b]) => a.sees(b) && digit_of(way, a) == digit_of(way, b),
                Failure::Empties(cell) => {
                    let emptied = self.marks.get(cell).iter().all(|digit| way.digits.contains(&digit));
                    emptied && self.all.cells().contains(cell) && aligned.cells.iter().all(|it| it.sees(cell))
                }
            });
        }
        let ways: usize = aligned.cells.iter().map(|&cell| self.marks.get(cell).len()).product();
        let all_fail = |it: &Candidate| {
            aligned.ways.iter().filter(|way| digit_of(way, it.cell) == it.digit).count() * self.marks.get(it.cell).len()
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
                        node.on == on && node.candidate.digit == it.digit && node.candidate.cell.sees(it.cell)
                    })
                };
                return self.all.iter().filter(|it| seen(it, true) && seen(it, false)).collect();
            }
            ChainKind::Forcing => (ends == [(start, !start_on)], ends[0]),
            ChainKind::Contradiction => {
                (starts == [starts[0]; 2] && ends == [(end, true), (end, false)], (start, !start_on))
            }
            ChainKind::Double => (starts == [(start, true), (start, false)] && alike, (end, end_on)),
            ChainKind::Cell(cell) => (each_on(self.all.within(cell, DigitSet::ALL)) && alike, (end, end_on)),
            ChainKind::Unit(unit, digit) => (each_on(self.all.within(unit, digit)) && alike, (end, end_on)),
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
                    let left = Marks::new(*self.marks.grid(), |cell: Cell| self.marks.get(cell) - parents.digits(cell));
                    check(&left, step);
                    let displaced = step.place.is_some_and(|placed| placed.cell == cell && placed.digit != digit);
                    assert!(!node.on && parents_are(false) && (displaced || (own - step.remove).is_empty()));
                    continue;
                }
                Link::Cell => self.all.within(cell, DigitSet::ALL),
                Link::Unit(unit) => self.all.within(*unit, digit),
            };
            assert!(parents_are(!node.on) && ((parents | own) - group).is_empty());
            assert!(if node.on { parents == group - own } else { node.parents.len() == 1 && parents != own });
        }
    }
}
